//! Worksheets, read back as text by another PDF library.

use std::collections::BTreeSet;

use fourfold_core::arithmetic::{Deal, DealError, Level, Puzzle, Rules};
use fourfold_print::{Paper, Shape, Worksheet, WorksheetError};

fn sheet() -> Worksheet {
    Worksheet::new(Deal::new(Rules::twenty_four()), 7)
}

fn pages(sheet: &Worksheet) -> Vec<String> {
    pdf_extract::extract_text_from_mem_by_pages(&sheet.render(&()).unwrap()).unwrap()
}

/// The puzzles of the answer key, after checking each answer.
fn key(pages: &[String], rules: Rules) -> Vec<Puzzle> {
    let rows = pages.iter().flat_map(|page| page.lines());
    let is_numbered =
        |line: &&str| line.split_whitespace().next().is_some_and(|it| it.ends_with('.'));
    let rows = rows.filter(is_numbered).filter(|line| line.contains(" = "));
    let puzzle = |row: &str| {
        let words: Vec<&str> = row.split_whitespace().skip(1).collect();
        let (hand, answer) =
            words.split_at(words.iter().position(|word| !word.ends_with(',')).unwrap() + 1);
        let puzzle = Puzzle::new(
            rules,
            hand.concat().parse().unwrap(),
            answer.last().unwrap().parse().unwrap(),
        )
        .unwrap();
        assert_eq!(puzzle.check(&answer.join(" ")), Ok(()), "{row}");
        puzzle
    };
    rows.map(puzzle).collect()
}

fn levels(puzzles: &[Puzzle]) -> Vec<Level> {
    puzzles.iter().map(|puzzle| puzzle.rate().unwrap().unwrap().level()).collect()
}

#[test]
fn the_key_is_right_and_has_pages_of_its_own() {
    for (rules, paper) in [(Rules::twenty_four(), Paper::A4), (Rules::countdown(), Paper::Letter)] {
        let pages = pages(&Worksheet::new(Deal::new(rules), 7).with_paper(paper));
        assert_eq!(pages.len(), 2);
        assert!(
            ["Name", "Date", "using", "seed 7"].iter().all(|word| pages[0].contains(word))
                && !pages[0].contains('=')
        );
        assert_eq!(key(&pages, rules).len(), if rules.is_countdown() { 6 } else { 8 });
    }
}

#[test]
fn versions_share_no_puzzle_and_rise_through_the_same_levels() {
    let puzzles = key(&pages(&sheet().with_count(20).with_versions(3)), Rules::twenty_four());
    let sorted = |puzzle: &Puzzle| {
        let mut numbers = puzzle.hand().numbers().to_vec();
        numbers.sort_unstable();
        numbers
    };
    assert_eq!(puzzles.iter().map(sorted).collect::<BTreeSet<_>>().len(), 60);
    for version in puzzles.chunks(20) {
        assert_eq!(levels(version), Level::ALL.map(|level| [level; 5]).concat());
    }
}

#[test]
fn a_level_and_a_small_pool_are_respected() {
    let hard = Worksheet::new(Deal::new(Rules::twenty_four()).with_level(Some(Level::Hard)), 7);
    assert_eq!(levels(&key(&pages(&hard), Rules::twenty_four())), [Level::Hard; 8]);
    let adding = Rules::twenty_four().with_operators("+".parse().unwrap());
    let young = Worksheet::new(Deal::new(adding).with_max(Some(7)).with_targets(Some(10..=10)), 7);
    // There are nine ways to write 10 as a sum of four.
    assert_eq!(key(&pages(&young.clone().with_count(3).with_versions(3)), adding).len(), 9);
    let too_few = DealError::TooFew { exist: 9, wanted: 10, kind: "solvable" };
    assert_eq!(young.with_count(10).render(&()), Err(too_few.into()));
}

#[test]
fn a_title_stays_text() {
    let title = r"Zoë’s Łódź) Tj \ <b> Ω";
    assert!(pages(&sheet().with_title(title))[0].contains(title));
    assert_eq!(sheet().with_title("Zoe\u{308}").render(&()), sheet().with_title("Zoë").render(&()));
    assert_eq!(sheet().with_title("Maths 🎉").render(&()), Err(WorksheetError::Unprintable('🎉')));
    assert_eq!(sheet().with_title(&"x".repeat(121)).render(&()), Err(WorksheetError::TitleTooLong));
}

#[test]
fn format_and_control_characters_leave_no_mark_in_a_title() {
    let sheet =
        |title| Worksheet::new(Deal::new(Rules::twenty_four()), 1).with_title(title).render(&());
    assert!(
        sheet("\u{200f}Class\u{1b} fi\u{ad}ve\u{202e}").unwrap() == sheet("Class five").unwrap()
    );
}

#[test]
fn a_sheet_of_clues_has_an_example_and_a_key_with_the_reasoning() {
    use fourfold_core::code::{CluePuzzle, Rules};

    let rules = Rules::bulls();
    let pages = pages(&Worksheet::of_clues(rules, None, 1).with_versions(2));
    let (sheet, key) = (&pages[0], pages[2..].concat());
    assert!(sheet.contains("Worked example") && pages[1].contains("Version B"));
    // The clues of the first question, as a pupil reads them.
    let lines = sheet.lines().skip_while(|line| line.trim() != "1.").filter(|it| !it.is_empty());
    let clue = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().skip(2).collect();
        let text = words.concat().replace("nothingright", "0inplace");
        let count = |name| text.find(name).map_or("0", |at| &text[at - 1..at]);
        rules.turn(&format!("{}={},{}", &text[..4], count("inplace"), count("outofplace"))).unwrap()
    };
    let clues: Vec<_> = lines.skip(1).take_while(|it| it.starts_with("Clue")).map(clue).collect();
    let puzzle = CluePuzzle::new(rules, &clues).unwrap();
    assert!(key.contains(&format!("Version A, 1.  The code is {}", puzzle.secret())), "{key}");
    assert!(key.contains(&puzzle.steps()[0]), "{key}");
}

#[test]
fn levels_and_an_example_are_on_the_pupils_page_only_if_asked_for() {
    let (plain, asked) =
        (pages(&sheet()), pages(&sheet().with_levels_shown(true).with_example(true)));
    assert!(!plain[0].contains("easy") && plain[1].contains("easy") && plain[1].contains("or  "));
    assert!(
        asked[0].contains("easy")
            && asked[0].contains("Worked example")
            && asked[0].contains("= 24")
    );
    assert_eq!((asked.len(), key(&asked, Rules::twenty_four()).len()), (2, 7));
}

#[test]
fn versions_agree_on_which_questions_need_a_fraction() {
    let mut fractions = 0;
    for (seed, level) in (0..6).flat_map(|seed| [(seed, None), (seed, Some(Level::Expert))]) {
        let deal = Deal::new(Rules::twenty_four()).with_level(level);
        let puzzles =
            key(&pages(&Worksheet::new(deal, seed).with_versions(3)), Rules::twenty_four());
        let needs = |puzzle: &Puzzle| puzzle.solve().unwrap().unwrap().has_fraction();
        let needs: Vec<bool> = puzzles.iter().map(needs).collect();
        assert!(
            needs.len() == 24 && needs.chunks(8).all(|version| *version == needs[..8]),
            "{seed}"
        );
        fractions += needs.iter().filter(|&&needs| needs).count();
    }
    assert!(fractions > 0);
}

/// The bold text of the first page that lies left of `right` and above `bottom`, with its size.
fn bold(sheet: &Worksheet, (right, bottom): (f32, f32)) -> Vec<(String, f32)> {
    let text = |shape| match shape {
        Shape::Text { x, y, bold: true, size, text, .. } if x < right && y < bottom => {
            Some((text, size))
        }
        _ => None,
    };
    sheet
        .first_page(fourfold_words::english(), &())
        .unwrap()
        .2
        .into_iter()
        .filter_map(text)
        .collect()
}

#[test]
fn a_card_has_each_number_once_with_its_rule_and_its_solution_behind_it() {
    let deck = Worksheet::deck(Deal::new(Rules::twenty_four()), 7).with_count(13);
    let first = Vec::from_iter(bold(&deck, (209.0, 244.0)).into_iter().map(|(text, _)| text));
    let [target, hand @ .., operators] = &first[..] else { panic!("{first:?}") };
    assert_eq!((&**target, hand.len(), &**operators), ("24", 4, "+  −  ×  ÷"));
    let sides = pages(&deck);
    assert!(sides.len() == 4 && !sides[0].contains('=') && sides[1].contains(&hand.join(", ")));
    let settings = [("ops", "+*"), ("allow", "powers"), ("in-order", "")];
    let front = words(&pages(&Worksheet::deck(edition(&settings), 1))[0]);
    let rule = "+ × Use every number once, in order. You may also use powers.";
    assert_eq!(front.matches(rule).count(), 12, "{front}");
}

#[test]
fn a_target_is_as_large_as_the_cards() {
    for (address, target) in [
        ("24?numbers=3,3,8,8", "24"),
        ("countdown?numbers=25,50,75,100,3,6&target=952", "952"),
        ("24?numbers=999,999,1,-1&target=-998001&spare", "−998001"),
    ] {
        for is_deck in [false, true] {
            let sheet = given(&[address], is_deck).unwrap().with_title("Class five");
            let mut numbers = bold(&sheet, (999.0, 999.0));
            numbers.retain(|(text, _)| text.ends_with(|c: char| c.is_ascii_digit()));
            let size = numbers.iter().find(|(text, _)| text == target).unwrap().1;
            assert!(size >= 20.0 && numbers.len() > 4, "{numbers:?}");
            assert!(numbers.iter().all(|number| number.1 <= size), "{numbers:?}");
        }
    }
}

#[test]
fn on_two_sides_each_version_and_the_key_start_a_sheet() {
    let clues = Worksheet::of_clues(fourfold_core::code::Rules::bulls(), None, 1);
    let outline = |sheet: Worksheet| {
        let name = |page: String| match page.split_once("Version ") {
            _ if page.trim().is_empty() => '_',
            _ if page.contains("Answer key") => 'k',
            version => version.map_or('q', |(_, rest)| rest.chars().next().unwrap()),
        };
        String::from_iter(pages(&sheet).into_iter().map(name)).replace("kk", "k")
    };
    assert_eq!(outline(sheet().with_versions(2)), "ABk");
    assert_eq!(outline(sheet().with_two_sides(true)), "q_k");
    assert_eq!(outline(sheet().with_versions(2).with_two_sides(true)), "A_B_k");
    assert_eq!(outline(sheet().with_versions(2).with_count(9).with_two_sides(true)), "AABBk");
    assert_eq!(outline(clues.with_versions(2).with_two_sides(true)), "A_B_k");
    assert!(pages(&sheet().with_count(17).with_two_sides(true))[2].contains("Page 3 of 3"));
}

#[test]
fn the_pdf_tells_the_printer_its_sides_and_its_size() {
    for (sheet, duplex) in [
        (sheet(), "Simplex"),
        (sheet().with_two_sides(true), "DuplexFlipLongEdge"),
        (Worksheet::deck(Deal::new(Rules::twenty_four()), 1), "DuplexFlipLongEdge"),
    ] {
        let pdf = pdf_extract::Document::load_mem(&sheet.render(&()).unwrap()).unwrap();
        let preferences = pdf.catalog().unwrap().get(b"ViewerPreferences").unwrap();
        let name = |key: &[u8]| preferences.as_dict().unwrap().get(key).unwrap().as_name().unwrap();
        assert_eq!((name(b"Duplex"), name(b"PrintScaling")), (duplex.as_bytes(), &b"None"[..]));
    }
}

fn given(addresses: &[&str], is_deck: bool) -> Result<Worksheet, fourfold_core::play::Refusal> {
    let setups = Vec::from_iter(addresses.iter().map(|address| address.parse().unwrap()));
    Worksheet::of_puzzles(&setups, is_deck)
}

/// Text with one space wherever it has any.
fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn given_puzzles_print_once_in_their_order_with_no_seed() {
    let list = ["24?numbers=3,3,8,8", "24?numbers=7,8,2&target=58", "24?numbers=6,1,4,1,1"];
    let sheet = given(&list, false).unwrap().with_title("Monday").with_levels_shown(true);
    let text = pages(&sheet);
    let hands = key(&text, Rules::twenty_four()).into_iter().map(|it| it.hand().to_string());
    assert_eq!(Vec::from_iter(hands), ["3 3 8 8", "7 8 2", "6 1 4 1 1"]);
    assert!(text[0].contains("Monday") && text[0].contains("expert"), "{text:?}");
    let unmoved = sheet.clone().with_count(0).with_versions(99).with_example(true);
    assert!(unmoved.render(&()).unwrap() == sheet.render(&()).unwrap());
    let deck = pages(&given(&list, true).unwrap());
    assert!(deck.len() == 2 && deck[1].contains("7, 8, 2"));
    assert!(!text.concat().contains("seed") && !deck.concat().contains("seed"));
}

#[test]
fn given_puzzles_keep_their_own_rules_targets_and_workings() {
    let list = [
        "24?numbers=7,8,2&ops=%2B-*&table=8&whole&target=58&entry=results",
        "24?numbers=2,3&allow=powers&in-order&target=8",
        "24?numbers=1,2&target=1/2",
    ];
    let text = pages(&given(&list, false).unwrap());
    for rule in [
        "1. Make 58 with + − ×, using every number exactly once, in any order. 7 8 2",
        "in the order shown, with any brackets. You may also use powers (2, 3 → 2³). 2 3",
        "3. Make 1/2 with + − × ÷,",
    ] {
        assert!(words(&text[0]).contains(rule), "{text:?}");
    }
    assert!(text[1].contains("2³ = 8") && text[1].contains("1 ÷ 2 = 1/2"), "{text:?}");
    let key_of = |address| pages(&given(&[address], false).unwrap()).remove(1);
    assert!(key_of("24?numbers=2,2&target=4&table=2").contains("2, 2 2 × 2 = 4"));
    assert!(key_of("24?numbers=2,2&target=4&whole").contains("2, 2 2 + 2 = 4"));
    assert!(key_of("24?numbers=3,3,8,8&whole").contains("8 ÷ (3 − 8 ÷ 3) = 24"));
}

#[test]
fn a_target_out_of_reach_is_told_in_the_key_and_not_given_away() {
    let list = ["24?numbers=3,3,8,8", "24?numbers=1,1,1,1&unsolvable=0.5"];
    let text = pages(&given(&list, false).unwrap().with_levels_shown(true));
    assert!(text[0].contains("Some hands have no solution.") && !text[0].contains("expert"));
    assert!(text[1].contains("1, 1, 1, 1 No solution makes 24"), "{text:?}");
    let deck = pages(&given(&list, true).unwrap());
    assert_eq!(words(&deck[0]).matches("Some hands have no solution.").count(), 2);
    let text = pages(&given(&["countdown?numbers=2,3,4&target=100"], false).unwrap());
    assert!(text[0].contains("as near as you can"));
    assert!(text[1].contains("= 24") && text[1].contains("Nothing gets nearer to 100"), "{text:?}");
}

const LOCK: &str =
    "bulls-clues?length=3&leading-zero&clues=682=1,0 614=0,1 206=0,2 738=0,0 780=0,1";

#[test]
fn given_clues_follow_an_example_and_state_rules_that_differ() {
    let text = pages(&given(&[LOCK], false).unwrap());
    assert!(text[0].contains("Worked example") && text[0].contains("Only one code"));
    assert!(text[1].contains("1.  The code is 042") && !text.concat().contains("seed"));
    let text = pages(&given(&[LOCK, "mastermind-clues?clues=1123=4,0"], false).unwrap());
    assert!(text[0].contains("In each puzzle") && text[1].contains("2.  The code is 1123"));
    assert!(words(&text[0]).contains("2. The code is 4 digits"), "{text:?}");
}

#[test]
fn puzzles_that_cannot_be_printed_are_refused_by_their_number() {
    let hand = "24?numbers=3,3,8,8";
    for (list, is_deck, cause) in [
        (&[][..], false, "no puzzles"),
        (&[hand; 2001], false, "more than 2000"),
        (
            &[hand, "24?numbers=1,1,1,1"],
            false,
            "puzzle 2 cannot be printed: No solution: 1 1 1 1 cannot make",
        ),
        (&["24?numbers=24"], true, "one number"),
        (&["bulls?secret=1234"], false, "paper takes only"),
        (&["24?level=hard"], false, "paper takes only"),
        (&["24?numbers=4,4,4,4&targets=1..9"], false, "paper takes only"),
        (&["bulls-clues?clues=1234=0,0"], false, "puzzle 1 cannot be printed"),
        (&[hand, LOCK], false, "cannot share"),
        (&[LOCK], true, "do not fit on cards"),
    ] {
        let refusal = given(list, is_deck).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn with_no_count_a_small_pool_gives_what_it_has() {
    let rules = Rules::twenty_four().with_operators("+".parse().unwrap());
    let deal = Deal::new(rules).with_cards(Some(2)).with_max(Some(4)).with_targets(Some(5..=5));
    let deck = Worksheet::deck(deal, 1);
    assert_eq!(pages(&deck)[1].matches("= 5").count(), 2 * 2);
    assert!(deck.with_count(3).render(&()).is_err());
}

#[test]
fn no_puzzle_on_paper_is_won_with_no_step() {
    let small = Deal::new(Rules::countdown()).with_cards(Some(3)).with_max(Some(10));
    let small = small.with_targets(Some(1..=20));
    for deal in [small.clone().with_whole(true), small.clone().with_level(Some(Level::Easy))] {
        for seed in 0..4 {
            let pages = pages(&Worksheet::new(deal.clone(), seed));
            let puzzles = key(&pages, Rules::countdown());
            let needs_a_step = |it: &Puzzle| !it.hand().numbers().contains(&it.target());
            assert!(puzzles.len() == 6 && puzzles.iter().all(needs_a_step), "{puzzles:?}");
        }
    }
    // Of the pairs up to 2 that make 2, only 1 and 1 has no 2 in it.
    let pairs = small.with_cards(Some(2)).with_max(Some(2)).with_targets(Some(2..=2));
    let too_few = DealError::TooFew { exist: 1, wanted: 4, kind: "solvable" };
    assert_eq!(Worksheet::deck(pairs, 1).with_count(4).render(&()), Err(too_few.into()));
    let one = Deal::new(Rules::twenty_four()).with_cards(Some(1)).with_targets(Some(1..=13));
    for sheet in [Worksheet::new(one.clone(), 1), Worksheet::deck(one, 1)] {
        assert_eq!(sheet.render(&()), Err(WorksheetError::OneNumber));
    }
}

/// The puzzles that this sheet is chosen from include some that need no step.
#[test]
fn a_seed_keeps_a_sheet_on_which_every_puzzle_needs_a_step() {
    let deal = Deal::new(Rules::countdown()).with_cards(Some(3)).with_max(Some(10));
    let sheet = Worksheet::new(deal.with_targets(Some(8..=40)), 3);
    let puzzles = key(&pages(&sheet), Rules::countdown());
    assert_eq!(Vec::from_iter(puzzles.iter().map(Puzzle::target)), [10, 16, 17, 26, 40, 32]);
}

fn edition(settings: &[(&str, &str)]) -> Deal {
    let setup = fourfold_core::play::Setup::new("24", settings.iter().copied()).unwrap();
    fourfold_core::tools::deal(&setup).unwrap()
}

/// The targets of an edition's key, after checking each answer as it is printed.
fn targets(pages: &[String], rules: Rules) -> Vec<i64> {
    use fourfold_core::arithmetic::{Marking, Position};

    let target = |row: &str| {
        let (number, row) = row.trim().split_once(". ")?;
        let (row, target) = number.parse::<u32>().ok().and(row.split_once(" = "))?;
        let words: Vec<&str> = row.split_whitespace().collect();
        let (hand, answer) = words.split_at(words.iter().position(|it| !it.ends_with(','))? + 1);
        let target = target.replace('−', "-").parse().unwrap();
        let position = Position::new(rules, hand.join(" ").parse().unwrap(), target).unwrap();
        let verdict = position.mark(&answer.join(" "), &Marking::default());
        assert!(verdict.fault().is_none(), "{row}: {verdict:?}");
        Some(target)
    };
    pages.iter().flat_map(|page| page.lines()).filter_map(target).collect()
}

#[test]
fn each_edition_states_its_rules_and_has_a_right_key() {
    for (settings, rule, in_key) in [
        (&[("preset", "integers")][..], "every number", "(−"),
        (&[("preset", "fraction-cards")], "every number", "/"),
        (&[("preset", "decimal-cards")], "every number", "0."),
        (&[("preset", "powers")], "also use powers", "²"),
        (&[("preset", "bonds-10")], "some of the numbers", "= 10"),
        (&[("in-order", "")], "in the order shown", "keeps the numbers in order"),
        (&[("preset", "table-2"), ("table", "2,5,10")], "2, 5 and 10 times tables", "×"),
    ] {
        let deal = edition(settings);
        let sheet = pages(&Worksheet::new(deal.clone(), 1));
        assert!(sheet[0].contains(rule) && sheet[1].contains(in_key), "{sheet:?}");
        // A card's fraction is stacked, and so has no slash.
        assert!(!sheet[0].contains('/'), "{sheet:?}");
        assert_eq!(targets(&sheet[1..], deal.rules()).len(), 8, "{sheet:?}");
        assert!(pages(&Worksheet::deck(deal, 1))[1].contains(" = "));
    }
}

#[test]
fn a_run_has_each_target_that_can_be_made_in_order() {
    let deal = edition(&[("numbers", "4,4,4,4"), ("targets", "1..20")]);
    let (rules, run) = (deal.rules(), Worksheet::new(deal, 1));
    assert_eq!(targets(&pages(&run), rules), [1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 15, 16, 17, 20]);
    assert_eq!(targets(&pages(&run.clone().with_count(2).with_example(true)), rules), [2, 3]);
    let too_few = DealError::TooFew { exist: 14, wanted: 15, kind: "solvable" };
    assert_eq!(run.clone().with_count(15).render(&()), Err(too_few.into()));
    assert_eq!(run.with_versions(2).render(&()), Err(WorksheetError::VersionsOfARun));
    let allow = ("allow", "roots,factorials,joining");
    let deal = edition(&[("numbers", "4,4,4,4"), ("targets", "1..20"), allow]);
    let sheet = pages(&Worksheet::new(deal.clone(), 1));
    assert_eq!(targets(&sheet, deal.rules()), Vec::from_iter(1..=20));
}
