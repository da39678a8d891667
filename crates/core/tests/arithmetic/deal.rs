use std::collections::BTreeSet;

use fourfold_core::arithmetic::{
    Deal, DealError, Dealer, Exclusions, Generated, Generator, Level, Puzzle, Rules,
};
use fourfold_core::random::Random;

use crate::{hands, puzzle};

fn key(puzzle: &Puzzle) -> (Vec<u32>, u32) {
    let mut numbers = puzzle.hand().numbers().to_vec();
    numbers.sort_unstable();
    (numbers, puzzle.target())
}

fn dealt(deal: &Deal, seed: u64, count: usize) -> Vec<Puzzle> {
    let mut dealer = Dealer::new(deal, Random::new(seed)).unwrap();
    (0..count).map(|_| dealer.deal(&()).unwrap()).collect()
}

fn generated(
    deal: &Deal,
    count: u64,
    unsolvable: f64,
    exclusions: Exclusions,
) -> Result<Vec<Generated>, DealError> {
    let mut generator = Generator::new(deal, count, unsolvable, exclusions, Random::new(1), &())?;
    std::iter::from_fn(|| generator.generate(&()).transpose()).collect()
}

fn usual() -> Deal {
    Deal::new(Rules::twenty_four())
}

#[test]
fn no_puzzle_repeats_until_the_pool_runs_out() {
    let puzzles = dealt(&usual(), 1, 2 * 1362);
    for pass in puzzles.chunks(1362) {
        assert_eq!(pass.iter().map(key).collect::<BTreeSet<_>>().len(), 1362);
    }
    assert!(puzzles.iter().all(|puzzle| puzzle.solve().unwrap().is_some()));
}

#[test]
fn tiles_are_drawn_as_on_the_show() {
    // Six tiles out of 24 hold one of the four large ones on average, and 10 * 30/552 pairs.
    let puzzles = dealt(&Deal::new(Rules::countdown()).with_targets(Some(11..=19)), 2, 3000);
    let total = |count: fn(&[u32]) -> usize| {
        puzzles.iter().map(|puzzle| count(&key(puzzle).0)).sum::<usize>()
    };
    assert!((2850..3150).contains(&total(|tiles| tiles.iter().filter(|&&tile| tile > 10).count())));
    assert!(
        (1530..1750)
            .contains(&total(|tiles| tiles.windows(2).filter(|pair| pair[0] == pair[1]).count()))
    );
    for large in 0..=4 {
        for puzzle in dealt(&Deal::new(Rules::countdown()).with_large(Some(large)), 3, 20) {
            assert_eq!(
                puzzle.hand().numbers().iter().filter(|&&tile| tile > 10).count(),
                large as usize
            );
            assert!((100..=999).contains(&puzzle.target()));
        }
    }
}

#[test]
fn every_level_can_be_dealt_at_every_size() {
    let deals = (3..=8).map(|cards| {
        usual().with_cards(Some(cards)).with_max(Some(if cards < 4 { 99 } else { 13 }))
    });
    for deal in deals.chain([Deal::new(Rules::countdown())]) {
        for level in Level::ALL {
            let mut dealer =
                Dealer::new(&deal.clone().with_level(Some(level)), Random::new(4)).unwrap();
            let puzzle = dealer.deal(&()).unwrap_or_else(|error| panic!("{deal:?}: {error}"));
            assert_eq!(puzzle.rate().unwrap().unwrap().level(), level);
        }
    }
}

#[test]
fn a_generated_set_has_no_duplicates_and_the_share_asked_for() {
    for deal in [
        usual(),
        usual().with_max(Some(9999)).with_cards(Some(3)).with_targets(Some(0..=50)),
        Deal::new(Rules::countdown()),
    ] {
        let set = generated(&deal, 200, 0.25, Exclusions::default()).unwrap();
        assert_eq!(set.iter().map(|made| key(made.puzzle())).collect::<BTreeSet<_>>().len(), 200);
        assert_eq!(set.iter().filter(|made| made.puzzle().solve().unwrap().is_none()).count(), 50);
        for made in &set {
            assert_eq!(made.solution(), made.puzzle().solve().unwrap().as_ref());
        }
    }
}

#[test]
fn the_dealer_finds_just_the_hands_that_the_solver_does() {
    for operators in ["+-*/", "-/"] {
        let rules = Rules::twenty_four().with_operators(operators.parse().unwrap());
        let puzzles =
            hands(1, 9).flat_map(|hand| (0..=40).map(move |target| puzzle(rules, &hand, target)));
        let exist = puzzles.filter(|puzzle| puzzle.solve().unwrap().is_some()).count() as u64;
        let deal = Deal::new(rules).with_max(Some(9)).with_targets(Some(0..=40));
        assert_eq!(
            generated(&deal, u64::MAX, 0.0, Exclusions::default()),
            Err(DealError::TooFew { exist, wanted: u64::MAX, kind: "solvable" })
        );
    }
}

#[test]
fn asking_for_too_many_gives_the_count() {
    let too_few = |exist, wanted, kind| Err(DealError::TooFew { exist, wanted, kind });
    assert_eq!(
        generated(&usual(), 1363, 0.0, Exclusions::default()),
        too_few(1362, 1363, "solvable")
    );
    assert_eq!(
        generated(&usual(), 1000, 0.5, Exclusions::default()),
        too_few(458, 500, "unsolvable")
    );
    let mut exclusions = Exclusions::default();
    exclusions.insert(&"8 3 8 3".parse().unwrap(), None);
    exclusions.insert(&"1 2 3 4".parse().unwrap(), Some(24));
    exclusions.insert(&"6 6 6 6".parse().unwrap(), Some(25));
    assert_eq!(generated(&usual(), 1362, 0.0, exclusions), too_few(1360, 1362, "solvable"));
}

#[test]
fn a_hopeless_large_pool_is_given_up() {
    let adding = Rules::twenty_four().with_operators("+".parse().unwrap());
    let deal = Deal::new(adding).with_cards(Some(8)).with_max(Some(9999)).with_targets(Some(0..=7));
    assert!(matches!(
        generated(&deal, 1, 0.0, Exclusions::default()),
        Err(DealError::GaveUp { found: 0, .. })
    ));
}

#[test]
fn cheap_tries_are_many_and_what_is_in_the_way_is_named() {
    let adding = Deal::new(Rules::twenty_four().with_operators("+".parse().unwrap()));
    let sums = adding.clone().with_cards(Some(8)).with_targets(Some(56..=56));
    let for_play = |deal: &Deal| Dealer::for_play(deal, Random::new(5)).unwrap().deal(&());
    assert_eq!(for_play(&sums).unwrap().hand().numbers().iter().sum::<u32>(), 56);
    for (deal, setting) in [
        (adding.with_max(Some(5)), "ops"),
        (usual().with_cards(Some(2)).with_targets(Some(999_983..=999_983)), "target"),
        (usual().with_max(Some(1)), "max"),
        (usual().with_cards(Some(1)), "cards"),
        (usual().with_cards(Some(2)).with_level(Some(Level::Expert)), "level"),
    ] {
        assert_eq!(
            fourfold_core::tools::explain(&deal, for_play(&deal).unwrap_err()).setting(),
            Some(setting)
        );
    }
}

#[test]
fn the_bound_on_a_hands_reach_turns_away_no_solvable_puzzle() {
    for (rules, operators) in [Rules::twenty_four(), Rules::countdown()]
        .into_iter()
        .flat_map(|rules| ["+", "-", "+-", "*", "+-*/"].map(|operators| (rules, operators)))
    {
        let rules = rules.with_operators(operators.parse().unwrap());
        let deal =
            Deal::new(rules).with_cards(Some(3)).with_max(Some(4)).with_targets(Some(0..=130));
        let Err(DealError::TooFew { exist, .. }) =
            generated(&deal, 9999, 1.0, Exclusions::default())
        else {
            panic!("the pool is small");
        };
        let unsolvable = generated(&deal, exist, 1.0, Exclusions::default()).unwrap();
        assert!(unsolvable.iter().all(|made| made.puzzle().solve().unwrap().is_none()));
    }
}
