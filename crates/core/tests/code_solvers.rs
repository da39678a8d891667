//! Strategies, advice and reviews against slow twins that use no symmetry and no bounds.

use std::collections::{BTreeMap, HashMap};

use fourfold_core::code::{Advice, Code, Feedback, Game, Method, Plan, Rules, Strategy};
use fourfold_core::random::Random;

const HEURISTICS: [Method; 3] = [Method::Entropy, Method::Minimax, Method::Parts];

fn mastermind(length: u32, symbols: u32) -> Rules {
    Rules::mastermind().with_size(length, symbols).unwrap()
}

fn bulls(length: u32, symbols: u32) -> Rules {
    Rules::bulls().with_size(length, symbols).unwrap()
}

/// Every legal guess and every secret, in numerical order.
fn codes(rules: Rules) -> (Vec<Code>, Vec<Code>) {
    let mut texts = vec![String::new()];
    for _ in 0..rules.length() {
        texts = texts.iter().flat_map(|t| rules.digits().map(move |d| format!("{t}{d}"))).collect();
    }
    let guesses = texts.iter().filter_map(|text| rules.guess(text).ok()).collect();
    (guesses, texts.iter().filter_map(|text| rules.secret(text).ok()).collect())
}

fn parts(secrets: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    secrets
        .iter()
        .for_each(|&secret| parts.entry(secret.feedback(guess)).or_default().push(secret));
    parts
}

/// The guesses that the rules allow in a position.
fn allowed<'a>(rules: Rules, guesses: &'a [Code], secrets: &'a [Code]) -> &'a [Code] {
    if rules.is_consistent() { secrets } else { guesses }
}

fn in_both_modes(games: &[Rules]) -> impl Iterator<Item = Rules> {
    games.iter().flat_map(|&rules| [rules, rules.with_consistent_guesses()])
}

/// Tries every guess in every position.
struct Twin {
    rules: Rules,
    guesses: Vec<Code>,
    known: HashMap<Vec<Code>, (usize, Code)>,
}

impl Twin {
    fn new(rules: Rules) -> Self {
        Self { rules, guesses: codes(rules).0, known: HashMap::new() }
    }

    fn best(&mut self, secrets: &[Code]) -> (usize, Code) {
        if let [only] = secrets {
            return (1, *only);
        }
        if !self.known.contains_key(secrets) {
            let useful = allowed(self.rules, &self.guesses, secrets)
                .to_vec()
                .into_iter()
                .filter(|g| parts(secrets, g).len() > 1);
            let ranked = useful.map(|g| (self.total(secrets, &g), !secrets.contains(&g), g));
            let (total, _, guess) = ranked.min().unwrap();
            self.known.insert(secrets.to_vec(), (total, guess));
        }
        self.known[secrets]
    }

    fn total(&mut self, secrets: &[Code], guess: &Code) -> usize {
        let open = parts(secrets, guess).into_iter().filter(|(feedback, _)| !feedback.is_win());
        secrets.len() + open.map(|(_, part)| self.best(&part).0).sum::<usize>()
    }
}

fn slow_heuristic(method: Method, guesses: &[Code], secrets: &[Code]) -> Code {
    let score = |guess: &Code| {
        let sizes = parts(secrets, guess).into_values().map(|part| part.len() as f64);
        match method {
            Method::Entropy => (sizes.map(|n| n * n.ln()).sum::<f64>() * 1e6).round() as i64,
            Method::Minimax => sizes.fold(0.0, f64::max) as i64,
            _ => -(sizes.count() as i64),
        }
    };
    *guesses.iter().min_by_key(|guess| (score(guess), !secrets.contains(guess))).unwrap()
}

/// Asserts that every guess in the tree is the one that `choose` makes.
fn assert_follows(tree: &Strategy, secrets: &[Code], choose: &mut impl FnMut(&[Code]) -> Code) {
    assert_eq!(tree.guess(), choose(secrets), "{secrets:?}");
    let mut parts = parts(secrets, &tree.guess());
    parts.retain(|feedback, _| !feedback.is_win());
    assert!(tree.branches().map(|(feedback, _)| feedback).eq(parts.keys().copied()));
    tree.branches().for_each(|(feedback, next)| assert_follows(next, &parts[&feedback], choose));
}

/// Plays a strategy against every secret, checks its own figures, and gives the total.
fn replayed_total(rules: Rules, method: Method) -> usize {
    replay(rules, &Strategy::new(rules, method, &()).unwrap())
}

fn replay(rules: Rules, strategy: &Strategy) -> usize {
    let mut lengths = vec![0; strategy.worst_case()];
    for secret in codes(rules).1 {
        let (mut node, mut misses) = (strategy, 0);
        let mut game = Game::new(rules.with_attempts(100).unwrap(), secret).unwrap();
        while node.guess() != secret {
            let feedback = game.guess(&node.guess().to_string()).unwrap();
            node = node.branches().find(|branch| branch.0 == feedback).unwrap().1;
            misses += 1;
        }
        lengths[misses] += 1;
    }
    assert_eq!(lengths, strategy.game_lengths());
    let total = (1..).zip(lengths).map(|(guesses, secrets)| guesses * secrets).sum();
    assert_eq!(total, strategy.total_guesses());
    total
}

fn assert_optimal_trees_match(games: &[Rules]) {
    assert_optimal_trees_match_in(&Vec::from_iter(in_both_modes(games)));
}

fn assert_optimal_trees_match_in(games: &[Rules]) {
    for &rules in games {
        let (strategy, mut twin) = (Strategy::new(rules, Method::Optimal, &()), Twin::new(rules));
        assert_follows(&strategy.unwrap(), &codes(rules).1, &mut |secrets| twin.best(secrets).1);
    }
}

#[test]
fn optimal_trees_match_the_twin_guess_for_guess() {
    let repeating = [(1, 2), (1, 10), (2, 2), (2, 6), (3, 3), (3, 4), (4, 2), (5, 2)];
    assert_optimal_trees_match(&repeating.map(|(length, symbols)| mastermind(length, symbols)));
    let distinct = [(1, 2), (1, 7), (2, 2), (2, 6), (3, 3), (3, 4), (3, 5), (4, 4)];
    let distinct = distinct.map(|(length, symbols)| bulls(length, symbols));
    assert_optimal_trees_match(&distinct);
    assert_optimal_trees_match(&distinct.map(Rules::with_leading_zero));
}

#[test]
#[ignore = "the twin is slow on these"]
fn larger_optimal_trees_match_the_twin() {
    assert_optimal_trees_match(&[
        mastermind(4, 3),
        mastermind(6, 2),
        mastermind(2, 7),
        bulls(2, 7),
    ]);
}

fn assert_heuristic_trees_match(games: &[Rules]) {
    for rules in in_both_modes(games) {
        let (guesses, secrets) = codes(rules);
        for method in HEURISTICS {
            let strategy = Strategy::new(rules, method, &()).unwrap();
            assert_follows(&strategy, &secrets, &mut |left| {
                slow_heuristic(method, allowed(rules, &guesses, left), left)
            });
        }
    }
}

#[test]
fn heuristic_trees_match_the_twin_guess_for_guess() {
    assert_heuristic_trees_match(&[mastermind(1, 5), mastermind(3, 8), mastermind(8, 2)]);
    assert_heuristic_trees_match(&[mastermind(4, 4), bulls(3, 7), bulls(4, 6), bulls(5, 5)]);
}

#[test]
#[ignore = "the twin is slow on these"]
fn larger_heuristic_trees_match_the_twin() {
    assert_heuristic_trees_match(&[Rules::mastermind(), mastermind(7, 3), mastermind(10, 2)]);
    assert_heuristic_trees_match(&[bulls(4, 8), bulls(5, 7), bulls(6, 6)]);
}

#[test]
fn trees_replay_to_the_published_totals() {
    assert_eq!(replayed_total(Rules::mastermind(), Method::Optimal), 5625);
    assert_eq!(replayed_total(Rules::mastermind(), Method::Minimax), 5801);
    assert_eq!(replayed_total(Rules::mastermind(), Method::Parts), 5668);
    let within = |guesses| Strategy::within(Rules::mastermind(), guesses, &()).unwrap();
    let five = within(5).unwrap();
    assert_eq!((replay(Rules::mastermind(), &five), five.worst_case()), (5626, 5));
    assert_eq!(within(4), None);
}

/// The strategy never reads the book, so each of these checks the other.
#[test]
fn the_proof_of_bulls_and_cows_agrees_with_its_book() {
    let (rules, total) = (Rules::bulls(), replayed_total(Rules::bulls(), Method::Optimal));
    let mut game = Game::new(rules, rules.secret("5678").unwrap()).unwrap();
    game.guess("1234").unwrap();
    assert_eq!((total, game.review().unwrap()[0].best_expected()), (23_283, total as f64 / 4536.0));
}

/// The least total within so many guesses, by trying everything.
fn slow_within(rules: Rules, guesses: &[Code], secrets: &[Code], left: u32) -> Option<usize> {
    let total = |guess: &Code| {
        let open = parts(secrets, guess).into_iter().filter(|(feedback, _)| !feedback.is_win());
        let shrinks = |part: &[Code]| part.len() < secrets.len();
        let rest = open.map(|(_, part)| {
            shrinks(&part).then(|| slow_within(rules, guesses, &part, left - 1))?
        });
        Some(secrets.len() + rest.sum::<Option<usize>>()?)
    };
    match (secrets.len(), left) {
        (_, 0) => None,
        (1, _) => Some(1),
        (_, 1) => None,
        _ => allowed(rules, guesses, secrets).iter().filter_map(total).min(),
    }
}

#[test]
fn a_limit_on_guesses_matches_the_twin() {
    for rules in in_both_modes(&[
        mastermind(1, 4),
        mastermind(2, 3),
        mastermind(2, 4),
        mastermind(4, 2),
        bulls(2, 5),
        bulls(3, 3),
    ]) {
        let (guesses, secrets) = codes(rules);
        for most in 0..=4 {
            let strategy = Strategy::within(rules, most, &()).unwrap();
            assert!(strategy.iter().all(|it| it.worst_case() <= most as usize));
            let total = strategy.map(|it| replay(rules, &it));
            assert_eq!(
                total,
                slow_within(rules, &guesses, &secrets, most),
                "{rules:?} within {most}"
            );
        }
    }
}

#[test]
fn hard_mode_matches_the_twin_in_wide_positions_and_the_published_total() {
    let hard = Rules::with_consistent_guesses;
    assert_optimal_trees_match_in(&[mastermind(3, 5), mastermind(6, 2), bulls(3, 6)].map(hard));
    assert_eq!(replayed_total(hard(Rules::mastermind()), Method::Optimal), 5660);
    assert!((5660..5700).contains(&replayed_total(hard(Rules::mastermind()), Method::Beam)));
}

#[test]
fn a_fixed_opening_is_followed_by_the_best_play() {
    for rules in in_both_modes(&[mastermind(3, 4), bulls(3, 5)]) {
        let ((guesses, secrets), mut twin) = (codes(rules), Twin::new(rules));
        for &opening in allowed(rules, &guesses, &secrets).iter().step_by(7) {
            let opening_total = twin.total(&secrets, &opening);
            let plan = Plan {
                method: Method::Optimal,
                width: None,
                max_guesses: None,
                opening: Some(opening),
            };
            let strategy = Strategy::planned(rules, plan, &()).unwrap().unwrap();
            assert_eq!((strategy.guess(), replay(rules, &strategy)), (opening, opening_total));
        }
    }
}

#[test]
#[ignore = "long proofs"]
fn hard_mode_replays_to_the_known_totals() {
    // Only the last has an outside check.
    for (rules, total) in [
        (Rules::bulls(), 23_620),
        (Rules::bulls().with_leading_zero(), 26_688),
        (mastermind(5, 7), 86_270),
        (mastermind(6, 5), 74_140),
        (mastermind(9, 3), 93_800),
        (bulls(5, 8), 29_713),
        (mastermind(5, 8), 179_929),
    ] {
        assert_eq!(replayed_total(rules.with_consistent_guesses(), Method::Optimal), total);
    }
}

#[test]
fn a_beam_replays_to_between_the_optimum_and_the_heuristics() {
    let rules = mastermind(4, 7);
    assert!(
        (11_228..replayed_total(rules, Method::Entropy))
            .contains(&replayed_total(rules, Method::Beam))
    );
}

#[test]
#[ignore = "wide beams"]
fn beams_replay_to_the_best_known_totals() {
    assert!(replayed_total(mastermind(5, 8), Method::Beam) < 179_274);
    assert!(replayed_total(bulls(5, 10).with_leading_zero(), Method::Beam) < 172_365);
    let wide = Strategy::beam(mastermind(5, 8), 400.try_into().unwrap(), &()).unwrap();
    assert!(replay(mastermind(5, 8), &wide) <= 178_300);
}

#[test]
#[ignore = "long proofs"]
fn large_optimal_trees_replay_to_the_known_totals() {
    assert_eq!(replayed_total(mastermind(4, 7), Method::Optimal), 11_228);
    assert_eq!(replayed_total(Rules::bulls().with_leading_zero(), Method::Optimal), 26_274);
    assert_eq!(replayed_total(mastermind(4, 8), Method::Optimal), 20_471);
    // These have no outside check.
    for (rules, total) in [
        (mastermind(6, 4), 17_281),
        (mastermind(4, 9), 34_666),
        (mastermind(8, 3), 28_430),
        (mastermind(5, 6), 36_721),
        (mastermind(4, 10), 55_632),
        (bulls(5, 8), 29_537),
    ] {
        assert_eq!(replayed_total(rules, Method::Optimal), total, "{rules:?}");
    }
    let six = Strategy::within(mastermind(4, 8), 6, &()).unwrap().unwrap();
    assert_eq!((replay(mastermind(4, 8), &six), six.worst_case()), (20_473, 6));
}

#[test]
#[ignore = "large trees"]
fn large_heuristic_trees_replay() {
    for rules in [bulls(5, 10), mastermind(5, 8), mastermind(9, 3)] {
        let secrets = codes(rules).1.len();
        HEURISTICS.iter().for_each(|&method| assert!(replayed_total(rules, method) < 7 * secrets));
    }
}

/// Plays random guesses, and checks each turn that has at most `largest` secrets before it.
fn assert_reviews_match(rules: Rules, games: usize, largest: usize) {
    let (mut twin, mut random, mut checked) = (Twin::new(rules), Random::new(4), 0);
    for _ in 0..games {
        let mut game = Game::new(rules, rules.draw(&mut random)).unwrap();
        for _ in 0..5 {
            let fitting = rules.secrets_fitting(game.turns()).unwrap();
            let guess = match rules.is_consistent() {
                true => fitting[random.integer(0, fitting.len() as i64 - 1).unwrap() as usize],
                false => rules.with_leading_zero().draw(&mut random),
            };
            let _over = game.guess(&guess.to_string());
        }
        let mut secrets = codes(rules).1;
        for (made, reviewed) in game.review().unwrap().into_iter().enumerate() {
            let (turn, size) = (reviewed.turn(), secrets.len());
            let mut parts = parts(&secrets, &turn.guess());
            let left: usize = secrets.iter().map(|s| parts[&s.feedback(&turn.guess())].len()).sum();
            assert_eq!(reviewed.expected_after(), left as f64 / size as f64);
            if size <= largest {
                let (best, best_guess) = twin.best(&secrets);
                let total = twin.total(&secrets, &turn.guess());
                assert!(reviewed.is_exact());
                assert_eq!(reviewed.expected(), total as f64 / size as f64);
                assert_eq!(reviewed.best_expected(), best as f64 / size as f64);
                assert_eq!(reviewed.best_guess(), best_guess);
                let advice = Advice::new(rules, &game.turns()[..made]).unwrap();
                assert_eq!((advice.suggestion(), advice.is_exact()), (best_guess, true));
                assert_eq!(advice.is_possible(), secrets.contains(&best_guess));
                checked += usize::from(size > 2);
            }
            secrets = parts.remove(&turn.feedback()).unwrap();
            assert_eq!((reviewed.before(), reviewed.after()), (size, secrets.len()));
        }
    }
    assert!(checked >= games / 4, "only {checked} turns were worth checking");
}

#[test]
fn reviews_and_advice_match_the_twin() {
    assert_reviews_match(mastermind(3, 4), 20, usize::MAX);
    assert_reviews_match(bulls(3, 5), 20, usize::MAX);
    assert_reviews_match(Rules::mastermind(), 6, 7);
    assert_reviews_match(Rules::mastermind().with_consistent_guesses(), 8, 30);
    assert_reviews_match(bulls(4, 7).with_consistent_guesses(), 4, 30);
}

#[test]
#[ignore = "the twin is slow with thousands of guesses"]
fn reviews_of_the_default_games_match_the_twin() {
    assert_reviews_match(Rules::mastermind(), 40, 14);
    assert_reviews_match(Rules::bulls(), 24, 11);
}
