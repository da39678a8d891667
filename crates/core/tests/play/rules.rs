//! What gets recorded, Sprints, and challenges.

use fourfold_core::Status;
use fourfold_core::history::{Log, Merge, Stats, join};
use fourfold_core::play::{Event, Phase, Share};

use crate::player::Player;

#[test]
fn giving_up_a_secret_is_a_loss_after_a_move_or_on_a_daily() {
    for game in ["bulls?secret=5831", "mastermind?secret=3632", "hilo?max=9999&secret=7"] {
        for end in [Event::Stop, Event::Leave] {
            assert_eq!(Player::at(game).send(end.clone()).records, []);
            let mut player = Player::at(game);
            player.play(&["1234"]).send(end);
            assert!(matches!(&player.records[..], [record] if !record.won()), "{game}");
        }
    }
    assert_eq!(Player::at("bulls?daily").send(Event::Stop).records.len(), 1);
}

#[test]
fn a_tile_dealt_as_the_target_wins_when_it_is_declared() {
    let mut player = Player::at("countdown?numbers=100,3&target=100");
    player.send(Event::Stop);
    assert_eq!((player.round().status, player.round().points), (Status::Won, Some(10)));
    assert!(player.records[0].won());
}

#[test]
fn a_sprints_result_is_what_the_history_adds_up_to() {
    // The only hand is 1 2 2. A move makes the round that the clock cuts short worth 7 points.
    for (moves, score) in [(&[][..], "0 solved, 0 points"), (&["1+2"], "0 solved, 7 points")] {
        let mut player = Player::at("countdown?sprint&cards=3&max=2&target=5");
        player.play(moves);
        player.attempt(Event::Move("too late".into()), 500_000).unwrap();
        let (view, history) = (player.view(), player.history());
        assert_eq!(
            (view.phase, view.sprint.unwrap().score.to_string().as_str()),
            (Phase::Over, score)
        );
        let games = Stats::of(&history).games(player.today.parse().unwrap());
        let recorded = games.first().and_then(|game| game.points()).unwrap_or(0);
        assert_eq!(recorded, u64::from(view.tally.points.unwrap()));
    }
}

#[test]
fn a_sprint_counts_skips_and_hints_and_its_link_carries_the_run() {
    let mut player = Player::ready("24?sprint&seed=7", 0);
    assert_eq!(player.view().briefing.len(), 2);
    player.send(Event::Next).send(Event::Hint).play(&["5+8+7+4"]).send(Event::Next);
    let second = player.round().board;
    player.send(Event::Stop).send(Event::Next).attempt(Event::Wait, 180_000).unwrap();
    let share = player.view().share.unwrap();
    assert_eq!(share.text.to_string(), "Fourfold 24 Sprint\n1 solved in 3:00, 1 skip, 1 hint\n●○");
    let scores = Log::sprints_of(&player.history());
    assert_eq!((scores.len(), scores[0].solved, scores[0].best), (1, 1, true));

    let mut friend = Player::ready(&share.link, 99);
    assert!(friend.view().briefing[2].to_string().contains("1 solved in 3:00, 1 skip, 1 hint"));
    friend.send(Event::Next).play(&["5+8+7+4"]).send(Event::Next);
    assert_eq!(friend.round().board, second);
    friend.attempt(Event::Wait, 180_000).unwrap();
    let comparison = friend.view().comparison.unwrap();
    assert_eq!(comparison.verdict.to_string(), "You beat the sender.");
    assert_eq!(comparison.rounds[1].2.to_string(), "not solved");
}

#[test]
fn the_history_gives_a_sprints_link_again() {
    let mut skipper = Player::ready("24?sprint&max=9", u64::MAX);
    skipper.send(Event::Next).send(Event::Hint).send(Event::Stop).send(Event::Next);
    // The round that the clock cuts short has points, and so a record.
    let mut scorer = Player::at("countdown?sprint&cards=3&max=2&target=5");
    scorer.play(&["1+2"]);
    for mut player in [skipper, scorer] {
        player.attempt(Event::Wait, 180_000).unwrap();
        let (history, view) = (player.history(), player.view());
        let started_ms = Log::sprints_of(&history)[0].started_ms;
        assert_eq!(Share::of_sprint(&Log::of(&history), view.game, started_ms).ok(), view.share);
    }
}

#[test]
fn walking_out_of_a_challenge_is_no_better_than_skipping() {
    let mut sender = Player::at("24?seed=7");
    sender.play(&["5+8+7+4"]);
    sender.send(Event::Next).send(Event::Stop).send(Event::Next).send(Event::Stop);
    let mut friend = Player::at(&sender.view().share_run.unwrap().link);
    friend.play(&["5+8+7+4"]).send(Event::Next).attempt(Event::Leave, 2000).unwrap();
    assert_eq!(friend.view().comparison.unwrap().verdict.to_string(), "It is a tie.");
}

#[test]
fn a_daily_played_late_counts_as_a_game_only() {
    let streak = |begun, ended| {
        let mut player = Player::ready("bulls?daily=2027-01-01", 0);
        player.today = begun;
        player.send(Event::Next).today = ended;
        player.play(&["5371"]);
        let stats = Stats::of(&player.history()).games(ended.parse().unwrap());
        (stats[0].won(), stats[0].daily_streaks().1)
    };
    assert_eq!(streak("2027-01-01", "2027-01-01"), (1, 1));
    assert_eq!(streak("2027-01-01", "2027-01-02"), (1, 1));
    assert_eq!(streak("2027-01-01", "2027-01-03"), (1, 0));
    assert_eq!(streak("2027-01-02", "2027-01-02"), (1, 0));
}

#[test]
fn a_save_that_is_behind_its_record_is_settled() {
    let (mut behind, mut ahead) = (Player::at("bulls?daily"), Player::at("bulls?daily"));
    ahead.play(&["1234"]).send(Event::Stop);
    behind.sitting.settle(&ahead.records[0]).unwrap();
    assert_eq!(behind.view(), ahead.view());
    let mut other = Player::at("bulls?daily");
    other.send(Event::Stop).sitting.settle(&ahead.records[0]).unwrap();
    assert_eq!(other.view(), ahead.view());
}

#[test]
fn joined_histories_count_no_game_twice_and_keep_twins() {
    let line = Player::at("hilo?secret=5").play(&["5"]).history();
    let respaced = line.replace("\":", "\": ").replace('\n', " \r\n");
    assert_eq!(join([line.as_str(), &respaced, &line]), line);
    let twins = line.repeat(2);
    let merge = Merge::new(&respaced, &twins).unwrap();
    assert_eq!((merge.games, merge.known), (1, 1));
    assert_eq!(join([respaced.as_str(), &merge.text]).lines().count(), 2);
    assert!(Merge::new(&line, "name,score\n").is_err());
}

#[test]
fn a_listed_game_is_the_same_game() {
    let line = Player::at("hilo?secret=5").play(&["5"]).history();
    let listed = |number| line.replacen('{', &format!(r#"{{"number":{number},"turns":[],"#), 1);
    assert_eq!(Merge::new(&line, &listed(1)).unwrap().games, 0);
    assert_eq!(Merge::new(&listed(7), &line).unwrap().games, 0);
    assert_eq!(join([line.as_str(), &listed(1), &listed(2)]), line);
    // A file that was doubled heals, and twins stay twins.
    assert_eq!(join([(listed(1) + &line).as_str()]), line);
    assert_eq!(Merge::new("", &[1, 2, 1, 2].map(listed).concat()).unwrap().games, 2);
}
