//! The daily five, par, and the figures that an ending shows.

use fourfold_core::arithmetic::{Hand, Puzzle, Rules};
use fourfold_core::code::Rules as CodeRules;
use fourfold_core::daily::Date;
use fourfold_core::history::Stats;
use fourfold_core::play::{Event, Phase, Sitting, stars_in_five};

use crate::player::Player;

const TODAY: &str = "2027-01-15";

fn today() -> Date {
    TODAY.parse().unwrap()
}

fn hand(player: &Player) -> Puzzle {
    let numbers: Vec<u32> =
        serde_json::from_value(player.round().board["numbers"].clone()).unwrap();
    Puzzle::new(Rules::twenty_four(), Hand::new(&numbers).unwrap(), 24).unwrap()
}

fn win(player: &mut Player, spent_ms: u64) {
    let solution = hand(player).solve().unwrap().unwrap().to_string();
    player.attempt(Event::Move(solution), spent_ms).unwrap();
}

fn next(player: &mut Player) {
    player.sitting.inform(&player.history());
    player.send(Event::Next);
}

/// Leaves for another address, with the same history and clock.
fn go(player: &mut Player, address: &str) {
    player.sitting = Player::ready(address, 0).sitting;
    next(player);
}

fn figures(player: &Player) -> String {
    player.sitting.figures(&player.history(), today()).in_words().unwrap().to_string()
}

#[test]
fn a_five_rises_from_easy_to_expert_and_has_the_daily_among_it() {
    for day in 1..=28 {
        let date = format!("2027-02-{day:02}");
        let mut player = Player::ready(&format!("24?daily={date}&five"), 0);
        let mut deal = || {
            let puzzle = hand(player.send(Event::Next));
            player.send(Event::Stop);
            puzzle
        };
        let hands = [(); 5].map(|()| deal());
        let ratings = hands.each_ref().map(|hand| hand.rate().unwrap().unwrap());
        let levels = ratings.each_ref().map(|rating| rating.level().to_string());
        assert_eq!(levels, ["easy", "medium", "medium", "hard", "expert"], "{date}");
        assert!(ratings.is_sorted_by_key(|rating| rating.score()), "{date}");
        assert_eq!(player.view().phase, Phase::Over);

        let daily = hand(&Player::at(&format!("24?daily={date}")));
        let marked =
            hands.iter().zip(&player.records).filter(|(_, it)| it.to_string().contains("daily"));
        assert_eq!(Vec::from_iter(marked.map(|(hand, _)| hand)), [&daily]);
    }
}

#[test]
fn stars_are_for_solving_with_no_hint_within_a_minute() {
    let mut player = Player::at("24?five");
    win(&mut player, 59_999);
    win(player.send(Event::Next), 60_000);
    win(player.send(Event::Next).send(Event::Hint), 1000);
    win(player.send(Event::Next).send(Event::Hint), 60_000);
    assert!(player.view().share.is_none());
    player.send(Event::Next).send(Event::Stop);
    assert_eq!(stars_in_five(&player.history(), today()), [3, 2, 2, 1, 0].map(Some));
    let share = player.view().share.unwrap();
    assert_eq!(
        share.text.to_string(),
        "Fourfold 24, 2027-01-15\n8 of 15 stars in 3:03\n★★★ ★★☆ ★★☆ ★☆☆ ☆☆☆"
    );
    assert_eq!(share.link, "24?daily=2027-01-15&five");
}

#[test]
fn a_five_keeps_the_streak_and_goes_on_from_the_history() {
    let mut player = Player::at("24?five");
    for _ in 0..2 {
        win(&mut player, 1000);
        next(&mut player);
    }
    let third = hand(&player);
    go(&mut player, "24?daily=2027-01-15&five");
    assert_eq!((hand(&player), player.view().five), (third, Some((6, 15))));
    for _ in 0..2 {
        player.sitting = Sitting::restore(&player.sitting.save()).unwrap();
        win(&mut player, 1000);
        next(&mut player);
    }
    win(&mut player, 1000);
    assert_eq!(Stats::of(&player.history()).games(today())[0].daily_streaks(), (1, 1));

    let ending = player.view();
    go(&mut player, "24?daily=2027-01-15&five");
    assert_eq!((player.view().hands, player.view().share), (ending.hands, ending.share));
}

#[test]
fn a_daily_that_was_played_alone_is_not_dealt_again_in_the_five() {
    let mut player = Player::at("24?daily");
    player.send(Event::Stop);
    go(&mut player, "24?daily=2027-01-15&five");
    while player.view().phase != Phase::Over {
        win(&mut player, 1000);
        if player.view().phase == Phase::Between {
            next(&mut player);
        }
    }
    assert_eq!((player.records.len(), player.view().five), (5, Some((12, 15))));
}

#[test]
fn a_five_that_passes_midnight_keeps_the_streak() {
    // Its daily is the fourth hand.
    let mut player = Player::ready("24?five", 0);
    (player.today, player.now_ms) = ("2026-12-28", 1_798_502_390_000);
    for _ in 0..5 {
        win(player.send(Event::Next), 30_000);
        player.today = "2026-12-29";
    }
    assert_eq!(Stats::of(&player.history()).games(today())[0].daily_streaks().1, 1);
}

#[test]
fn a_best_is_among_games_of_the_same_rules() {
    let mut player = Player::at("24?numbers=12,12");
    player.play(&["12+12"]);
    go(&mut player, "24?seed=3");
    for spent_ms in [9000, 8000, 7000] {
        win(&mut player, spent_ms);
        next(&mut player);
    }
    win(&mut player, 6000);
    assert!(figures(&player).ends_with("Your fastest in 4 wins."));
    go(&mut player, "24?numbers=20,4");
    assert!(!figures(player.play(&["20+4"])).contains("fastest"));
}

#[test]
fn an_ending_gives_the_streak_the_change_in_skill_and_a_best() {
    let mut player = Player::at("24?seed=3");
    win(&mut player, 20_000);
    assert_eq!(figures(&player), "Wins in a row: 1.");
    for _ in 0..9 {
        win(player.send(Event::Next), 20_000);
    }
    assert!(!figures(&player).contains("fastest"));
    win(player.send(Event::Next), 5000);
    let won = figures(&player);
    assert!(won.starts_with("Wins in a row: 11. Skill: ") && won.contains("(+"), "{won}");
    assert!(won.ends_with("Your fastest in 11 wins."), "{won}");
    let lost = figures(player.send(Event::Next).send(Event::Stop));
    assert!(lost.starts_with("Wins in a row: 0.") && lost.contains("(−"), "{lost}");
}

#[test]
fn a_sprint_ends_on_its_hands_without_the_one_cut_short() {
    let mut player = Player::at("24?sprint&seed=7");
    win(&mut player, 5000);
    player.send(Event::Next).send(Event::Stop).send(Event::Next);
    player.attempt(Event::Wait, 180_000).unwrap();
    let view = player.view();
    assert_eq!((view.hands.len(), view.hands[0].cards.to_string()), (2, "5 8 7 4".to_owned()));
    assert!(view.share.unwrap().text.to_string().ends_with("\n●○"));
}

/// The pars of all the secrets of a size of Mastermind, added up.
fn total_par(length: u32, symbols: u32) -> u32 {
    let par = |secret| {
        let address = format!("mastermind?length={length}&symbols={symbols}&secret={secret}");
        Player::at(&address).sitting.round().unwrap().par().unwrap()
    };
    let rules = CodeRules::mastermind().with_size(length, symbols).unwrap();
    rules.secrets_fitting(&[]).unwrap().into_iter().map(par).sum()
}

#[test]
fn pars_add_up_to_the_least_total() {
    assert_eq!(total_par(3, 4), 206);
}

#[test]
#[ignore = "searches afresh for each of 1,296 secrets"]
fn the_pars_of_mastermind_add_up_to_koyama_and_lais_total() {
    assert_eq!(total_par(4, 6), 5625);
}

#[test]
fn what_is_over_par_is_split_into_skill_and_luck() {
    let account = |guesses: &[&str]| {
        let mut player = Player::at("mastermind?secret=1123");
        player.play(guesses).sitting.round().unwrap().against_par().unwrap().to_string()
    };
    assert_eq!(
        account(&["1123"]),
        "Par for this game is 1. No guesses were lost to skill. Luck was even."
    );
    assert!(account(&["6666", "5555", "1123"]).contains("lost to skill: 1."));
}
