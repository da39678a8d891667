//! Facts, hints, lessons, slips and clue puzzles, against a twin that tries every secret.

use std::collections::BTreeSet;

use fourfold_core::Status;
use fourfold_core::code::{
    Advice, ClueError, ClueGenerator, CluePuzzle, Code, Fact, FactKind, Game, Hint, Level, Rules,
    Slip, Turn,
};
use fourfold_core::random::Random;
use fourfold_core::tools::Assistance;

fn all_rules() -> [Rules; 6] {
    let (bulls, mastermind) = (Rules::bulls(), Rules::mastermind());
    [
        bulls,
        mastermind,
        bulls.with_size(3, 10).unwrap().with_leading_zero(),
        bulls.with_size(5, 7).unwrap(),
        mastermind.with_size(5, 4).unwrap(),
        mastermind.with_size(3, 6).unwrap().with_alphabet("rgbycm").unwrap(),
    ]
}

fn turns(rules: Rules, text: &str) -> Vec<Turn> {
    text.split(' ').map(|turn| rules.turn(turn).unwrap()).collect()
}

fn random_turns(rules: Rules, count: usize, random: &mut Random) -> Vec<Turn> {
    let secret = rules.draw(random);
    let guesses = (0..count).map(|_| rules.with_leading_zero().draw(random));
    guesses.map(|guess| Turn::new(guess, secret.feedback(&guess))).collect()
}

/// Every secret as text, with a bit for each turn that it fits.
struct Twin(Vec<(Vec<char>, u32)>);

impl Twin {
    fn new(rules: Rules, turns: &[Turn]) -> Self {
        let fits =
            |secret: &Code, at: usize| secret.feedback(&turns[at].guess()) == turns[at].feedback();
        let entry = |secret: Code| {
            let mask = (0..turns.len()).map(|at| u32::from(fits(&secret, at)) << at).sum();
            (secret.to_string().chars().collect(), mask)
        };
        Self(rules.secrets_fitting(&[]).unwrap().into_iter().map(entry).collect())
    }

    fn fitting(&self, turns: u32) -> impl Iterator<Item = &[char]> {
        self.0.iter().filter(move |(_, mask)| mask & turns == turns).map(|(secret, _)| &secret[..])
    }

    fn proves(&self, turns: u32, (kind, symbol, place): (FactKind, char, Option<usize>)) -> bool {
        self.fitting(turns).all(|secret| match place {
            None => secret.contains(&symbol) == (kind == FactKind::Present),
            Some(place) => (secret[place - 1] == symbol) == (kind == FactKind::At),
        })
    }
}

#[test]
fn the_facts_are_all_that_is_true_and_each_cites_the_fewest_turns_that_prove_it() {
    let (mut random, mut named, mut all) = (Random::new(15), 0, 0);
    for (rules, count) in all_rules().into_iter().flat_map(|rules| (0..6).map(move |n| (rules, n)))
    {
        let turns = random_turns(rules, count, &mut random);
        let (twin, facts) = (Twin::new(rules, &turns), Fact::all(rules, &turns).unwrap());
        let mut claims = Vec::new();
        for symbol in rules.alphabet().chars() {
            claims.extend([FactKind::Absent, FactKind::Present].map(|kind| (kind, symbol, None)));
            for place in 1..=rules.length() as usize {
                claims.extend(
                    [FactKind::At, FactKind::NotAt].map(|kind| (kind, symbol, Some(place))),
                );
            }
        }
        claims.retain(|&claim| twin.proves((1 << count) - 1, claim));
        assert_eq!(facts.len(), claims.len(), "{turns:?}");
        for fact in facts {
            let claim = (fact.kind(), fact.symbol(), fact.place());
            let cited: u32 = fact.turns().iter().map(|turn| 1 << (turn - 1)).sum();
            assert!(claims.contains(&claim) && twin.proves(cited, claim), "{fact}");
            let mut fewer =
                (0..1u32 << count).filter(|set| set.count_ones() + 1 == cited.count_ones());
            assert!(!fewer.any(|set| twin.proves(set, claim)), "{fact}");
            named += usize::from(!fact.to_string().starts_with("In every code"));
            all += 1;
        }
    }
    assert!(all > 300 && 10 * named > 7 * all, "{named} of {all}");
}

#[test]
fn a_long_game_still_cites_no_turn_that_it_can_spare() {
    let rules = Rules::bulls().with_size(6, 10).unwrap();
    let turns = random_turns(rules, 30, &mut Random::new(1));
    let (twin, facts) = (Twin::new(rules, &turns), Fact::all(rules, &turns).unwrap());
    assert_eq!(facts.len(), 70);
    for fact in facts.iter().step_by(9) {
        let claim = (fact.kind(), fact.symbol(), fact.place());
        let cited: u32 = fact.turns().iter().map(|turn| 1 << (turn - 1)).sum();
        assert!(twin.proves(cited, claim), "{fact}");
        assert!(fact.turns().iter().all(|turn| !twin.proves(cited ^ 1 << (turn - 1), claim)));
    }
}

#[test]
fn facts_are_explained_by_the_steps_that_people_use() {
    for (text, kind, symbol, words) in [
        ("1234=0,0", FactKind::Absent, '3', "Turn 1 scored nothing, so 1, 2, 3 and 4 are out."),
        (
            "1234=0,1 1235=0,2",
            FactKind::Present,
            '5',
            "Turn 2 has the same digits as turn 1, but with 5 instead of 4. \
             It has one more right, so 5 is in the code and 4 is out.",
        ),
        (
            "1234=1,1 5678=1,1",
            FactKind::Absent,
            '9',
            "Turns 1 and 2 have four right digits between them, with none in both. \
             That is the whole code, so 0 and 9 are out.",
        ),
    ] {
        let facts = Fact::all(Rules::bulls(), &turns(Rules::bulls(), text)).unwrap();
        let fact = facts.iter().find(|fact| (fact.kind(), fact.symbol()) == (kind, symbol));
        assert_eq!(fact.unwrap().to_string(), words);
    }
}

fn hints(game: &mut Game) -> Vec<Hint> {
    let mut hints = vec![game.hint().unwrap()];
    while !matches!(hints.last(), Some(Hint::Guess(_))) {
        hints.push(game.hint().unwrap());
    }
    hints
}

fn mastermind_after(guesses: &[&str]) -> Game {
    let rules = Rules::mastermind();
    let mut game = Game::new(rules, rules.secret("2111").unwrap()).unwrap();
    for guess in guesses {
        game.guess(guess).unwrap();
    }
    game
}

#[test]
fn hints_offer_a_fact_until_a_guess_has_used_it() {
    let dead = "Turn 1 scored nothing, so 4, 5, 6 and 3 are out.";
    let says_dead =
        |guesses| hints(&mut mastermind_after(guesses)).iter().any(|it| it.to_string() == dead);
    assert!(says_dead(&["4563"]) && says_dead(&["4563", "4321"]));
    assert!(!says_dead(&["4563", "1122"]));
    // As good a probe as the one that is advised is no fault either.
    assert!(!says_dead(&["4563", "1124"]));
}

#[test]
fn hints_never_fault_their_own_advice() {
    let (mut random, mut probes) = (Random::new(2), 0);
    for rules in [Rules::bulls(), Rules::mastermind()].repeat(8) {
        let mut game = Game::new(rules, rules.draw(&mut random)).unwrap();
        loop {
            let hints = hints(&mut game);
            assert!(!hints.iter().any(|hint| matches!(hint, Hint::Contradicts { .. })));
            let Some(Hint::Guess(advice)) = hints.last() else { unreachable!() };
            probes += usize::from(!advice.is_possible());
            if game.guess(&advice.suggestion().to_string()).unwrap().is_win() {
                break;
            }
        }
        assert!(game.review().unwrap().iter().all(|row| row.ignored_turn().is_none()));
    }
    assert!(probes > 3, "{probes}");
}

#[test]
fn a_review_says_what_each_turn_taught_and_ignored() {
    let review = mastermind_after(&["4563", "4321", "2111"]).review().unwrap();
    assert_eq!(
        Vec::from_iter(review.iter().map(|row| row.explanation())),
        [
            "It cannot tell apart 312 secrets, such as 1134 and 1145, which 1123 would have split into 9 groups. It taught that 4, 5, 6 and 3 are out.",
            "It ignored turn 1, which showed that 4 and 3 are out. It taught that 2 and 1 are in the code.",
            "It found the secret."
        ]
    );
    let probe = mastermind_after(&["4563", "1123"]).review().unwrap()[1];
    assert_eq!((probe.is_useful_probe(), probe.ignored_turn()), (true, None));
}

#[test]
fn a_review_gives_a_reason_for_every_poor_guess_and_no_idle_bound() {
    let (mut random, mut confusions) = (Random::new(5), 0);
    for rules in [Rules::mastermind(), Rules::mastermind().with_size(5, 4).unwrap()].repeat(4) {
        let mut game = Game::new(rules, rules.draw(&mut random)).unwrap();
        for same in ["1", "2"] {
            game.guess(&same.repeat(rules.length() as usize)).unwrap();
        }
        while game.status() == Status::Playing {
            let first = rules.secrets_fitting(game.turns()).unwrap()[0];
            game.guess(&first.to_string()).unwrap();
        }
        for row in game.review().unwrap().iter().filter(|it| it.loss() > 0.0 && !it.is_best_known())
        {
            let words = row.explanation();
            confusions += usize::from(row.ignored_turn().is_none());
            assert!(row.ignored_turn().is_some() || words.starts_with("It cannot tell"), "{words}");
            assert!(!words.contains("at most"), "{words}");
        }
    }
    assert!(confusions > 10, "{confusions}");
}

#[test]
fn a_slip_is_found_and_the_game_is_won() {
    let (mut random, mut games, mut guesses) = (Random::new(4), 0, 0);
    for rules in [Rules::bulls(), Rules::mastermind()].repeat(20) {
        let (secret, slip_at) = (rules.draw(&mut random), random.integer(1, 2).unwrap() as usize);
        let (mut played, mut right) = (Vec::<Turn>::new(), None);
        while !played.last().is_some_and(|turn| turn.feedback().is_win()) {
            let guess = match Advice::new(rules, &played) {
                Ok(advice) => advice.suggestion(),
                Err(_) => Slip::find(rules, &played).unwrap().unwrap().suggestion(),
            };
            let mut feedback = secret.feedback(&guess);
            if played.len() == slip_at && !feedback.is_win() {
                right = Some((slip_at + 1, Turn::new(guess, feedback)));
                while feedback == secret.feedback(&guess) || feedback.is_win() {
                    feedback = rules.draw(&mut random).feedback(&guess);
                }
            }
            played.push(Turn::new(guess, feedback));
            assert!(played.len() <= 11, "{played:?}");
        }
        let Some(right) = right else { continue };
        let slip = Slip::find(rules, &played).unwrap().unwrap();
        assert_eq!((slip.is_won(), slip.corrections()), (true, &[right][..]));
        (games, guesses) = (games + 1, guesses + played.len());
    }
    assert!(games > 30 && guesses < 7 * games, "{guesses} in {games}");
    let rules = Rules::bulls();
    assert_eq!(Slip::find(rules, &turns(rules, "1234=1,1")), Ok(None));
}

/// The `X is out`, `X is in the code`, `X is third` and `X is not third` that end each step.
fn assert_conclusions_hold(puzzle: &CluePuzzle) -> usize {
    let (secret, mut checked) = (puzzle.secret().to_string(), 0);
    let places = ["first", "second", "third", "fourth", "fifth"];
    for step in puzzle.steps() {
        let end = &step[[", so ", ". So ", " unless "]
            .map(|it| step.rfind(it))
            .into_iter()
            .flatten()
            .max()
            .unwrap_or(0)..];
        let words: Vec<&str> =
            end.split([' ', ',', ';', '.']).filter(|word| !word.is_empty()).collect();
        let at = |place| secret.chars().nth(places.iter().position(|it| it == place)?);
        for (before, window) in [words.clone(), vec![""]].concat().windows(4).enumerate() {
            let (symbol, is_copy) = (
                window[0].chars().next().unwrap(),
                before > 0 && places.contains(&words[before - 1]),
            );
            let holds = match &window[1..] {
                _ if window[0].len() > 1 || is_copy => continue,
                ["is" | "are", "out", _] => !secret.contains(symbol),
                ["is" | "are", "in", _] if end.contains("at most") => continue,
                ["is" | "are", "in", _] => secret.contains(symbol),
                ["is", "not", place] => at(place) != Some(symbol),
                ["is", place, _] => at(place) == Some(symbol),
                _ => continue,
            };
            assert!(holds, "{secret}: {step}");
            checked += 1;
        }
    }
    checked
}

#[test]
fn every_puzzle_has_one_answer_and_above_easy_no_spare_clue() {
    let mut checked = 0;
    for (rules, level) in all_rules().into_iter().flat_map(|rules| Level::ALL.map(|it| (rules, it)))
    {
        let mut generator = ClueGenerator::new(rules, Some(level), Random::new(5)).unwrap();
        let mut seen = BTreeSet::new();
        for _ in 0..25 {
            let puzzle = generator.generate(&()).unwrap();
            let (clues, steps) = (puzzle.clues(), puzzle.steps().concat());
            let (twin, all) = (Twin::new(rules, clues), (1 << clues.len()) - 1);
            assert_eq!(
                Vec::from_iter(twin.fitting(all).map(String::from_iter)),
                [puzzle.secret().to_string()]
            );
            let is_spare = |at: usize| twin.fitting(all ^ 1 << at).count() == 1;
            assert!(level == Level::Easy || !(0..clues.len()).any(is_spare), "{clues:?}");
            assert_eq!(steps.contains("Suppose"), level == Level::Expert, "{steps}");
            assert!(!steps.contains("In every code") && !steps.contains("that ,"), "{steps}");
            assert_eq!((puzzle.level(), &CluePuzzle::new(rules, clues).unwrap()), (level, &puzzle));
            assert!(seen.insert(BTreeSet::from_iter(clues.iter().map(Turn::to_string))));
            checked += assert_conclusions_hold(&puzzle);
        }
    }
    assert!(checked > 2000, "{checked}");
}

#[test]
fn any_clues_with_one_answer_are_reasoned_to_it() {
    let (mut random, mut solved) = (Random::new(6), 0);
    for rules in all_rules().repeat(25) {
        match CluePuzzle::new(rules, &random_turns(rules, 5, &mut random)) {
            Ok(puzzle) => solved += usize::from(assert_conclusions_hold(&puzzle) > 0),
            Err(error) => assert!(matches!(error, ClueError::Answers(2..)), "{error}"),
        }
    }
    assert!(solved > 40, "{solved}");
}

#[test]
fn a_game_from_elsewhere_is_reasoned_once_one_secret_fits() {
    let is_reasoned = |rules, turns: &[Turn]| {
        let written = Vec::from_iter(turns.iter().map(Turn::to_string));
        match Assistance::new(rules, &written) {
            Ok(Assistance::Advice { reasoning, .. }) => !reasoning.is_empty(),
            _ => panic!("no advice on {written:?}"),
        }
    };
    // A clue puzzle may have neither so many codes nor so many turns.
    let (large, mut random) = (Rules::mastermind().with_size(7, 5).unwrap(), Random::new(7));
    for rules in all_rules().into_iter().chain([large]) {
        assert!(is_reasoned(rules, &random_turns(rules, 25, &mut random)));
    }
    let rules = Rules::mastermind();
    assert!(!is_reasoned(rules, &turns(rules, "1123=2,2")));
}

#[test]
fn rules_with_few_puzzles_run_out_and_say_so() {
    let rules = Rules::mastermind().with_size(1, 2).unwrap();
    let mut generator = ClueGenerator::new(rules, None, Random::new(1)).unwrap();
    let made: Vec<_> = (0..3).map(|_| generator.generate(&()).map(|_| ())).collect();
    assert_eq!(made, [Ok(()), Ok(()), Err(ClueError::GaveUp { found: 2, level: None })]);
}
