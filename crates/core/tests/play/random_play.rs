//! Seeded random events in every game.

use fourfold_core::Status;
use fourfold_core::arithmetic::Position;
use fourfold_core::history::Record;
use fourfold_core::play::{Event, GAMES, Phase, Round, RoundView, Setup, Sitting, duration};
use fourfold_core::random::Random;
use fourfold_core::tools;
use fourfold_words::Message;
use serde_json::Value;

use crate::player::Player;

const SEEDS: u64 = 8;
const EVENTS: usize = 60;

/// Beside each game's usual settings. Small puzzles are here so that chance wins some.
const UNUSUAL: &[&str] = &[
    "24?sprint",
    "24?daily",
    "24?cards=2&max=5&ops=%2B-&target=1..6",
    "24?cards=5&target=0..30",
    "countdown?sprint&cards=3&max=10&target=5..20",
    "countdown?numbers=100,3&target=100",
    "24?preset=table-7",
    "24?preset=add-10&practice",
    "24?preset=integers&entry=results",
    "24?preset=decimal-cards&unsolvable=0.3",
    "24?cards=3&allow=powers,roots,factorials,joining&in-order",
    "countdown?clock&cards=3&max=10&target=5..20",
    "classic?stage=1",
    "bulls?length=2&symbols=3&leading-zero",
    "bulls?length=3&adversary&attempts=4",
    "bulls?length=2&alphabet=120",
    "bulls?length=2&alphabet=123",
    "mastermind?length=2&alphabet=rG",
    "mastermind?length=5&symbols=8&attempts=3",
    "mastermind?length=2&symbols=3&consistent",
    "mastermind?daily=2027-01-01",
    "bulls-clues?length=2&symbols=3&attempts=5",
    "bulls-clues?daily",
    "mastermind-clues?length=2&alphabet=rgb&level=easy",
    "hilo?max=4",
    "hilo?max=18446744073709551615",
];

pub fn addresses() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|kind| kind.name).chain(UNUSUAL.iter().copied())
}

pub fn pick<'a, T>(random: &mut Random, items: &'a [T]) -> &'a T {
    &items[random.integer(0, items.len() as i64 - 1).unwrap() as usize]
}

/// A move made of what the board shows. The rules may well refuse it.
pub fn any_move(board: &Value, random: &mut Random) -> String {
    let mut one_of = |key: &str| pick(random, board[key].as_array().unwrap()).clone();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    if board["tiles"].is_array() {
        let (left, right) = (one_of("tiles"), one_of("tiles"));
        text(&left["written"]) + &text(&one_of("operators")) + &text(&right["written"])
    } else if let Some(length) = board["length"].as_u64() {
        (0..length).map(|_| text(&one_of("symbols"))).collect()
    } else if board["digits"].is_array() {
        (0..3).map(|_| *pick(random, &["+", "-", "*", "/"])).collect()
    } else {
        text(&board[*pick(random, &["low", "high"])])
    }
}

fn any_event(player: &Player, random: &mut Random) -> Event {
    let view = player.view();
    match (random.integer(0, 29).unwrap(), view.phase) {
        (0, _) => Event::Stop,
        (1, _) => Event::Leave,
        (2, _) => Event::Wait,
        (3 | 4, _) => Event::Undo,
        (5, _) => Event::Hint,
        (6, _) => Event::Move((*pick(random, &["", "é", "1/0", "99999999999999999999"])).into()),
        (8.., Phase::Playing) => Event::Move(any_move(&view.round.unwrap().board, random)),
        _ => Event::Next,
    }
}

/// Calls `check` after each event of some sittings at each address.
fn play_at_random(mut check: impl FnMut(&Player, &[(Event, u64)], (&str, u64))) {
    for (address, seed) in addresses().flat_map(|at| (0..SEEDS).map(move |seed| (at, seed))) {
        let (mut player, mut random) = (Player::ready(address, seed), Random::new(seed));
        let mut events = Vec::new();
        for _ in 0..EVENTS {
            let (event, spent) =
                (any_event(&player, &mut random), random.integer(0, 9000).unwrap());
            player.records.clear();
            let before = player.view().round.map(|round| (round.board, round.moves));
            if player.attempt(event.clone(), spent as u64).is_err() {
                let after = player.view().round.map(|round| (round.board, round.moves));
                assert_eq!(before, after, "{address}: a refused {event:?} changed the round");
            }
            events.push((event, spent as u64));
            check(&player, &events, (address, seed));
        }
    }
}

#[test]
fn a_sitting_replays_from_its_events_and_from_its_save() {
    play_at_random(|player, events, (address, seed)| {
        let restored = Sitting::restore(&player.sitting.save()).unwrap();
        assert_eq!(restored.view(), player.view(), "{address}");
        if events.len() == EVENTS {
            // This one goes through a save at every step, and so never keeps its dealer.
            let mut twin = Player::ready(address, seed);
            for (event, spent) in events {
                twin.sitting = Sitting::restore(&twin.sitting.save()).unwrap();
                let _ = twin.attempt(event.clone(), *spent);
            }
            assert_eq!(twin.view(), player.view(), "{address}");
        }
    });
}

#[test]
fn a_round_survives_its_record_and_its_link() {
    let mut seen = std::collections::BTreeSet::new();
    play_at_random(|player, _, (address, _)| {
        let [record] = &player.records[..] else { return };
        seen.insert((record.game().to_owned(), record.won()));
        let read: Record = record.to_string().parse().unwrap();
        assert_eq!(&read, record);
        assert_eq!(Round::from_record(&read).unwrap().view(), player.round(), "{address}");

        let Some(share) = player.view().share.filter(|share| share.puzzles == 1) else { return };
        let mut friend = Player::at(&share.link);
        for text in record.moves() {
            // The classic game is answered with the operators alone.
            let is_digit = |c: char| record.game() == "classic" && c.is_ascii_digit();
            friend.play(&[&text.replace(is_digit, "")]);
        }
        if friend.view().phase == Phase::Playing {
            friend.send(Event::Stop);
        }
        let outcome = |round: RoundView| (round.status, round.board, round.points);
        assert_eq!(outcome(friend.round()), outcome(player.round()), "{address}");
    });
    for kind in GAMES {
        assert!(seen.contains(&(kind.name.to_owned(), false)), "{} was never lost", kind.name);
    }
    assert!(seen.iter().filter(|(_, won)| *won).count() >= GAMES.len() - 1, "{seen:?}");
}

#[test]
fn a_run_survives_its_link() {
    let mut runs = 0;
    play_at_random(|player, _, (address, _)| {
        let view = player.view();
        let Some(share) = view.share_run.or(view.share).filter(|share| share.puzzles > 1) else {
            return;
        };
        let (ours, mut friend) = (view.tally, Player::at(&share.link));
        let totals = friend.send(Event::Leave).view().comparison.unwrap().totals;
        let theirs = |name: &str| {
            totals.iter().find(|row| row.0.to_string() == name).map(|row| row.2.to_string())
        };
        if share.puzzles < 20 {
            assert_eq!(theirs("Hints"), Some(ours.hints.to_string()), "{address}");
            assert_eq!(theirs("Guesses"), ours.attempts.map(|made| made.to_string()), "{address}");
            assert_eq!(theirs("Time"), Some(duration(ours.elapsed_ms)), "{address}");
            // A round that was left is sent as declared, which wins on a tile that is the target.
            assert!(theirs("Solved").unwrap().parse::<u32>().unwrap() >= ours.solved, "{address}");
            runs += 1;
        }
    });
    assert!(runs > 100, "{runs}");
}

/// Whatever would give away the puzzle at an address.
pub fn spoilers(puzzle: &Setup) -> Vec<String> {
    let value = |name| puzzle.settings().find(|(key, _)| *key == name).map(|(_, value)| value);
    match (value("secret"), value("numbers"), tools::deal(puzzle)) {
        (Some(secret), ..) => vec![format!("\"{secret}\"")],
        (_, Some(numbers), Ok(deal)) => {
            let target = value("target").unwrap_or("24").parse().unwrap();
            let puzzle = Position::new(deal.rules(), numbers.parse().unwrap(), target).unwrap();
            let solution = puzzle.solve().unwrap().filter(|solution| solution.steps().len() > 1);
            solution.iter().map(ToString::to_string).collect()
        }
        // In the classic game, any operator at all would.
        (_, Some(_), Err(_)) => vec!["\"operator\"".to_owned()],
        _ => Vec::new(),
    }
}

#[test]
fn no_view_of_an_unfinished_round_reveals_a_secret_or_a_solution() {
    let mut checked = 0;
    play_at_random(|player, _, (address, _)| {
        let mut view = player.view();
        let Some(round) = view.round.as_mut().filter(|round| round.status == Status::Playing)
        else {
            return;
        };
        assert!(player.sitting.round().unwrap().debrief_board(&drop).is_err(), "{address}");
        assert_eq!(
            (&round.board["secret"], &round.board["solution"]),
            (&Value::Null, &Value::Null)
        );
        assert!(view.share.is_none() && view.share_run.is_none() && view.comparison.is_none());
        // The player has asked for the hint, and can work out the range that is left.
        round.hint = None;
        // A secret may spell the whole alphabet, which is an argument of the rule.
        round.rule = Message::verbatim(round.rule.to_string());
        let board = round.board.as_object_mut().unwrap();
        board.retain(|key, _| !["low", "high", "max"].contains(&key.as_str()));
        let saved: Value = serde_json::from_str(&player.sitting.save()).unwrap();
        let puzzle = saved["round"]["puzzle"].as_str().unwrap().parse().unwrap();
        let shown = serde_json::to_string(&view).unwrap();
        for spoiler in spoilers(&puzzle).into_iter().filter(|spoiler| spoiler.len() > 3) {
            assert!(!shown.contains(&spoiler), "{address} shows {spoiler} in {shown}");
            checked += 1;
        }
    });
    assert!(checked > 1000, "{checked}");
}

#[test]
fn secrets_that_give_the_same_replies_give_the_same_view() {
    for (game, secrets, guess) in [
        ("bulls", ["5678", "9870"], "1234"),
        ("mastermind", ["3456", "6655"], "1122"),
        ("hilo", ["60", "99"], "50"),
    ] {
        let [one, other] = secrets.map(|secret| {
            let mut player = Player::at(&format!("{game}?secret={secret}"));
            let _ = player.play(&[guess]).attempt(Event::Hint, 0);
            player.view()
        });
        assert_eq!(one, other);
    }
}
