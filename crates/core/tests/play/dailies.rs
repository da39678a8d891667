//! Which games count as a date's daily, and towards a streak. A player starts at 08:00 in UTC on
//! 15 January.

use fourfold_core::history::{DailyResult, Log, Stats};
use fourfold_core::play::{Event, GAMES, Link, Recalled, Sitting};

use crate::player::Player;

const HOUR_MS: u64 = 60 * 60 * 1000;

fn secret_of(date: &str) -> String {
    let mut player = Player::at(&format!("bulls?daily={date}"));
    let line: serde_json::Value = player.send(Event::Stop).history().parse().unwrap();
    line["puzzle"]["secret"].as_str().unwrap().to_owned()
}

fn link_of(address: &str) -> String {
    Player::at(address).send(Event::Stop).view().share.unwrap().link
}

/// The best daily streak on a later date, and what the calendar shows first.
fn counted(history: &str) -> (u64, DailyResult) {
    let stats = Stats::of(history).games("2027-06-01".parse().unwrap());
    (stats[0].daily_streaks().1, Log::of(history).calendar("bulls")[0].2)
}

#[test]
fn the_link_of_a_daily_is_that_daily() {
    for game in GAMES.iter().filter(|game| game.settings().iter().any(|it| it.name == "daily")) {
        let address = format!("{}?daily=2027-01-15", game.name);
        let mut sender = Player::at(&address);
        let link = sender.send(Event::Stop).view().share.unwrap().link;
        assert_eq!(Recalled::new(1, &sender.records[0]).unwrap().share.link, link);
        assert_eq!(link.parse::<Link>().unwrap().saved_at(), address);
        let mut friend = Player::of(Sitting::restore(&Player::at(&link).sitting.save()).unwrap());
        friend.now_ms += 1000; // For the deal.
        assert_eq!(friend.send(Event::Stop).records, sender.records);
        assert!(friend.view().comparison.is_some());
    }
}

#[test]
fn a_link_cannot_pass_another_puzzle_off_as_a_daily() {
    // The link of a Sprint carries a seed of the sender's choosing.
    let mut sprint = Player::at("24?sprint&seed=20270115");
    sprint.attempt(Event::Wait, 180_000).unwrap();
    assert_eq!(sprint.view().share.unwrap().link.parse::<Link>().unwrap().setup().daily(), None);

    let mut line = Player::at("bulls?daily").send(Event::Stop).history();
    line = line.replace(&secret_of("2027-01-15"), "1234");
    let forged = Recalled::new(1, &line.parse().unwrap()).unwrap().share.link;
    let history = Player::at(&forged).play(&["1234"]).history();
    assert!(history.contains(r#""won":true"#) && !history.contains("daily"), "{history}");
}

#[test]
fn a_daily_under_way_goes_on_at_a_friends_link() {
    let save = Player::at("bulls?daily").play(&["1234"]).sitting.save();
    let mut player = Player::ready(&link_of("bulls?daily"), 0);
    player.sitting.adopt(&save).unwrap();
    player.play(&[&secret_of("2027-01-15")]);
    assert_eq!(player.round().attempts, Some(2));
    assert_eq!(player.view().comparison.unwrap().verdict.to_string(), "You beat the sender.");
}

#[test]
fn a_future_daily_counts_only_from_a_friend_whose_day_has_come() {
    let (address, secret) = ("bulls?daily=2027-01-16", secret_of("2027-01-16"));
    let won = |address: &str, hours_later: u64| {
        let mut player = Player::at(address);
        player.now_ms += hours_later * HOUR_MS;
        counted(&player.play(&[&secret]).history())
    };
    assert_eq!(won(address, 15), (0, DailyResult::Early));
    // The 16th first begins at 10:00 in UTC.
    assert_eq!(won(&link_of(address), 1), (0, DailyResult::Early));
    assert_eq!(won(&link_of(address), 2), (1, DailyResult::Won));

    let finished_on_its_date = |guesses: &[&str]| {
        let mut player = Player::at(address);
        player.play(guesses).send(Event::Wait).today = "2027-01-16";
        player.now_ms += 24 * HOUR_MS;
        counted(&player.play(&[&secret]).history())
    };
    assert_eq!(finished_on_its_date(&["1234"]), (0, DailyResult::Early));
    assert_eq!(finished_on_its_date(&[]), (1, DailyResult::Won));
}

#[test]
fn a_line_that_ended_before_its_date_was_early_whatever_it_says() {
    let line = Player::at("bulls?daily=2027-01-16").play(&[&secret_of("2027-01-16")]).history();
    assert_eq!(counted(&line.replace(r#""early":true,"#, "")), (0, DailyResult::Early));
}

#[test]
fn the_calendar_shows_the_first_try() {
    let win = |date: &str| {
        let mut player = Player::at(&format!("bulls?daily={date}"));
        player.play(&["1234", &secret_of(date)]).history()
    };
    let loss = Player::at("bulls?daily").send(Event::Stop).history();
    assert_eq!(counted(&win("2027-01-15")), (1, DailyResult::Won));
    assert_eq!(counted(&(win("2027-01-15") + &loss)), (0, DailyResult::Lost));
    assert_eq!(counted(&win("2027-01-14")), (0, DailyResult::Late));
}
