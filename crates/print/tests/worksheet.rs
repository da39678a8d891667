//! Worksheets, read back as text by another PDF library.

use std::collections::BTreeSet;

use fourfold_core::arithmetic::{Deal, DealError, Level, Puzzle, Rules};
use fourfold_print::{Paper, Worksheet, WorksheetError};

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

#[test]
fn a_deck_has_each_hand_four_times_and_its_solution_behind_it() {
    use fourfold_print::Shape;

    let deck = Worksheet::deck(Deal::new(Rules::twenty_four()), 7).with_count(13);
    let (width, _, front) = deck.first_page(&()).unwrap();
    let in_first_card = |shape: &Shape, wanted| match shape {
        Shape::Text { x, y, turns, bold: true, text, .. }
            if *x < width / 2.0 - 88.0 && *y < 244.0 && *turns == wanted =>
        {
            Some(text.clone())
        }
        _ => None,
    };
    let sides = [0, 1, 2, 3]
        .map(|turns| Vec::from_iter(front.iter().filter_map(|it| in_first_card(it, turns))));
    assert!(sides[0].len() == 4 && sides.iter().all(|side| *side == sides[0]), "{sides:?}");
    let pages = pages(&deck);
    assert!(pages.len() == 4 && !pages[0].contains('=') && pages[1].contains(&sides[0].join(", ")));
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
