//! Reported turns, advice, the book, hints and the adversary.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicU64, Ordering};

use fourfold_core::code::{
    Advice, Code, CodeError, Game, Hint, Method, Rules, SolveError, Strategy, Turn,
};
use fourfold_core::random::Random;
use fourfold_core::{Status, Watch};

fn secrets(rules: Rules) -> Vec<Code> {
    let width = rules.length() as usize;
    let texts = (0..10u32.pow(rules.length())).map(|number| format!("{number:0width$}"));
    texts.filter_map(|text| rules.secret(&text).ok()).collect()
}

fn fitting(secrets: &[Code], turns: &[Turn]) -> usize {
    let fits = |secret: &&Code| turns.iter().all(|t| secret.feedback(&t.guess()) == t.feedback());
    secrets.iter().filter(fits).count()
}

fn played(rules: Rules, secret: &str, guesses: &[&str]) -> Game {
    let mut game = Game::new(rules, rules.secret(secret).unwrap()).unwrap();
    for guess in guesses {
        game.guess(guess).unwrap();
    }
    game
}

#[test]
fn feedback_is_read_just_when_some_pair_of_codes_gives_it() {
    let sizes = (1..=5).flat_map(|length| (2..=6).map(move |symbols| (length, symbols)));
    let both = |(l, s)| [Rules::bulls(), Rules::mastermind()].map(|rules| rules.with_size(l, s));
    for rules in sizes.flat_map(both).flatten().map(Rules::with_leading_zero) {
        let codes = secrets(rules);
        if codes.len() <= 1100 {
            let given = codes.iter().flat_map(|a| codes.iter().map(|b| a.feedback(b)));
            let texts = (0..49).map(|n| format!("{},{}", n / 7, n % 7));
            let read: BTreeSet<_> = texts.filter_map(|text| rules.feedback(&text).ok()).collect();
            assert_eq!(read, given.collect(), "{rules:?}");
        }
    }
}

#[test]
fn malformed_turns_are_refused() {
    let rules = Rules::bulls();
    assert_eq!(rules.turn(" 1234 = 1  2 ").unwrap().to_string(), "1234=1,2");
    assert_eq!(rules.turn("1234"), Err(CodeError::TurnForm));
    for text in ["", "12", "1,", "1,2,1", "1 2 1", "-1,2", "+1,2", "1,99999999999", "a,b"] {
        assert_eq!(rules.feedback(text), Err(CodeError::FeedbackForm), "{text}");
    }
    let foreign = Rules::mastermind().turn("1122=1,0").unwrap();
    assert_eq!(Advice::new(rules, &[foreign]), Err(CodeError::Repeated(1).into()));
}

#[test]
fn the_suspects_are_the_turns_whose_removal_leaves_a_secret() {
    let (rules, mut random, mut contradictions) = (Rules::mastermind(), Random::new(3), 0);
    let secrets = secrets(rules);
    for _ in 0..60 {
        let mut draw = || rules.draw(&mut random);
        let turns = [(); 5].map(|()| Turn::new(draw(), draw().feedback(&draw())));
        match Advice::new(rules, &turns) {
            Ok(advice) => assert_eq!(advice.remaining(), fitting(&secrets, &turns)),
            Err(error) => {
                let without = |n: usize| [&turns[..n - 1], &turns[n..]].concat();
                let suspect_turns =
                    (1..=5).filter(|&n| fitting(&secrets, &without(n)) > 0).collect();
                assert_eq!(error, SolveError::Contradiction { suspect_turns });
                assert_eq!(fitting(&secrets, &turns), 0);
                contradictions += 1;
            }
        }
    }
    assert!(contradictions > 20);
}

/// Follows the advice against every one of `secrets`, and gives the total of its guesses.
fn total_by_advice(rules: Rules, turns: &[Turn], secrets: &[Code]) -> usize {
    let advice = Advice::new(rules, turns).unwrap();
    assert_eq!((advice.remaining(), advice.is_exact()), (secrets.len(), true), "{turns:?}");
    total_after(rules, turns, secrets, advice.suggestion())
}

fn total_after(rules: Rules, turns: &[Turn], secrets: &[Code], guess: Code) -> usize {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &secret in secrets.iter().filter(|&&secret| secret != guess) {
        parts.entry(secret.feedback(&guess)).or_default().push(secret);
    }
    let later = parts.iter().map(|(&feedback, part)| {
        total_by_advice(rules, &[turns, &[Turn::new(guess, feedback)]].concat(), part)
    });
    secrets.len() + later.sum::<usize>()
}

#[test]
fn advice_is_optimal_from_the_first_move_in_mastermind() {
    assert_eq!(total_by_advice(Rules::mastermind(), &[], &secrets(Rules::mastermind())), 5625);
}

#[test]
#[ignore = "asks for advice in every position of four whole trees"]
fn advice_is_optimal_in_bulls_after_any_kind_of_opening() {
    let (rules, secrets) = (Rules::bulls(), secrets(Rules::bulls()));
    assert_eq!(total_by_advice(rules, &[], &secrets), 23_283);
    for opening in ["9471", "0865", "7350"] {
        let total = total_after(rules, &[], &secrets, rules.guess(opening).unwrap());
        let reviewed = played(rules, "1234", &[opening]).review().unwrap()[0];
        assert_eq!(reviewed.expected(), total as f64 / 4536.0);
    }
}

#[test]
fn the_book_serves_every_opening_and_only_the_default_rules() {
    let opening = |guess| played(Rules::bulls(), "5678", &[guess]).review().unwrap()[0];
    assert_eq!((opening("9471").expected(), opening("9471").loss()), (23_283.0 / 4536.0, 0.0));
    for (one, alike) in [("0123", "0865"), ("1023", "7350"), ("1023", "9806")] {
        assert!(opening(alike).is_exact() && opening(alike).loss() > 0.0);
        assert_eq!(opening(one).expected(), opening(alike).expected());
    }
    let exact = |rules| Advice::new(rules, &[]).unwrap().is_exact();
    assert!(exact(Rules::bulls().with_attempts(7).unwrap()));
    assert!(!exact(Rules::bulls().with_leading_zero()));
}

#[test]
fn every_review_of_the_default_game_is_exact_and_blind_to_names() {
    let (rules, mut random) = (Rules::bulls(), Random::new(6));
    let mut games = vec![vec!["5671".to_owned(), "1234".into(), "2134".into(), "1243".into()]];
    games.extend((0..12).map(|_| (0..4).map(|_| rules.draw(&mut random).to_string()).collect()));
    for codes in games {
        // The last two places change over, and so do the digits from 1 to 9.
        let other = |code: &String| {
            let renamed = |at: usize| (10 - code[at..=at].parse::<u8>().unwrap()) % 10;
            [0, 1, 3, 2].map(|at| renamed(at).to_string()).concat()
        };
        let [ours, theirs] = [codes.clone(), codes.iter().map(other).collect()].map(|codes| {
            let guesses: Vec<&str> = codes[1..].iter().map(String::as_str).collect();
            let review = played(rules, &codes[0], &guesses).review().unwrap();
            assert!(review.iter().all(|turn| turn.is_exact() && turn.loss() >= 0.0), "{codes:?}");
            Vec::from_iter(review.iter().map(|turn| (turn.expected(), turn.best_expected())))
        });
        assert_eq!(ours, theirs, "{codes:?}");
    }
}

#[test]
fn an_estimate_never_says_that_nothing_was_lost() {
    let rules = Rules::mastermind().with_size(4, 9).unwrap();
    let advised = Advice::new(rules, &[]).unwrap().suggestion().to_string();
    let review = played(rules, "9998", &[&advised, "1111"]).review().unwrap();
    assert!(review[0].is_best_known() && !review[1].is_best_known());
    assert!(review.iter().all(|turn| !turn.is_exact() && turn.loss() > 0.0));
}

#[test]
fn hints_go_deeper_until_the_next_guess() {
    let rules = Rules::bulls();
    let mut game = played(rules, "5831", &["1234", "5678", "1243"]);
    let remaining = fitting(&secrets(rules), game.turns());
    assert_eq!(game.hint(), Ok(Hint::Remaining(remaining)));
    assert!(matches!(game.hint(), Ok(Hint::Contradicts { number: 1, .. })));
    assert!(matches!(game.hint(), Ok(Hint::Deduction(_))));
    let advice = Hint::Guess(Advice::new(rules, game.turns()).unwrap());
    assert_eq!((game.hint(), game.hint(), game.hints_used()), (Ok(advice), Ok(advice), 4));

    // 5832 fits the first turn, so there is no contradiction to tell of.
    let mut game = played(rules, "5831", &["1234", "5832"]);
    assert!(matches!((game.hint(), game.hint()), (Ok(Hint::Remaining(_)), Ok(Hint::Deduction(_)))));
    game.guess("9876").unwrap();
    assert!(matches!(game.hint(), Ok(Hint::Remaining(_))));
    game.guess("5831").unwrap();
    assert_eq!((game.hint(), game.hints_used()), (Err(CodeError::GameOver.into()), 3));
}

#[test]
fn the_adversary_keeps_the_most_secrets_and_never_lies() {
    let mut random = Random::new(5);
    for rules in [Rules::bulls(), Rules::mastermind()] {
        let (mut game, mut left) = (Game::adversary(rules).unwrap(), secrets(rules));
        while game.status() == Status::Playing {
            let guess = if game.turns().len() < 3 { rules.draw(&mut random) } else { left[0] };
            let mut sizes = BTreeMap::<_, usize>::new();
            left.iter().for_each(|secret| *sizes.entry(secret.feedback(&guess)).or_default() += 1);
            let feedback = game.guess(&guess.to_string()).unwrap();
            left.retain(|secret| secret.feedback(&guess) == feedback);
            assert_eq!(Some(&left.len()), sizes.values().max());
            assert_eq!(feedback.is_win(), sizes.len() == 1 && left == [guess]);
            assert_eq!(game.secret(), left[0]);
        }
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn rules_past_a_limit_are_refused() {
    let sized = |length, symbols| Rules::mastermind().with_size(length, symbols).unwrap();
    let too_many = |error| matches!(error, Some(SolveError::TooManyCodes { .. }));
    assert!(too_many(Game::adversary(sized(10, 10)).err()));
    assert!(too_many(Advice::new(sized(7, 9), &[]).err()));
    assert!(too_many(Strategy::new(sized(5, 10), Method::Parts, &()).err()));
    let mut game = played(sized(10, 10), "1234567890", &["1111111111"]);
    assert!(!game.can_review() && too_many(game.review().err()));
    // Named steps need no list of secrets.
    assert!(matches!(game.hint(), Ok(Hint::Deduction(_))) && too_many(game.hint().err()));
    let long = played(sized(10, 3), "1231231231", &["1111111111"]);
    assert!(!long.can_review() && too_many(long.review().err()));
    let refusal = Strategy::new(sized(5, 8), Method::Optimal, &());
    assert!(matches!(refusal, Err(SolveError::TooHardToProve { length: 5, .. })));
    // Too large to index, but not to list.
    let advice = Advice::new(sized(5, 10), &[sized(5, 10).turn("12345=0,0").unwrap()]).unwrap();
    assert_eq!((advice.remaining(), advice.is_possible(), advice.is_exact()), (3125, true, false));
}

/// Cancels once it has been asked this many times.
struct Impatient(AtomicU64);

impl Watch for Impatient {
    fn cancelled(&self) -> bool {
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |n| n.checked_sub(1)).is_err()
    }
}

#[test]
fn a_watch_can_stop_any_method_midway() {
    for method in [Method::Optimal, Method::Beam, Method::Entropy] {
        let stopped = Strategy::new(Rules::bulls(), method, &Impatient(50.into()));
        assert_eq!(stopped, Err(SolveError::Cancelled));
    }
    let game = played(Rules::mastermind(), "1234", &["1111"]);
    assert_eq!(game.review_watched(&Impatient(5.into())), Err(SolveError::Cancelled));
    let advice = Advice::watched(game.rules(), game.turns(), &Impatient(5.into()));
    assert_eq!(advice, Err(SolveError::Cancelled));
}
