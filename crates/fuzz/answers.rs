//! Feeds the answer reader any text. It must not panic, point outside the text, accept a sum for an
//! impossible puzzle or a denial of a possible one, pay for a thought, or disagree with a game.

#![no_main]

use fourfold_core::Status;
use fourfold_core::arithmetic::{Game, Marking, Position, Puzzle, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let plain = Marking::default;
    let markings = [
        plain(),
        plain().extracting(),
        plain().with_steps(),
        plain().extracting().with_steps(),
        plain().with_tag("a").unwrap().after("=6").with_steps(),
    ];
    for (rules, numbers, target, solvable) in [
        (Rules::twenty_four(), "1 2 3", 6, true),
        (Rules::twenty_four(), "1 2 3", 10, false),
        (Rules::countdown(), "1 2 3 3", 6, true),
        (Rules::countdown(), "2 3 3", 13, false),
    ] {
        let puzzle = Puzzle::new(rules, numbers.parse().unwrap(), target).unwrap();
        let position = Position::from(&puzzle);
        for verdict in markings.iter().map(|marking| position.mark(text, marking)) {
            let places = verdict.fault().and_then(|fault| fault.place()).into_iter();
            assert!(places.chain(verdict.place()).all(|place| text.get(place).is_some()));
            if verdict.fault().is_none() {
                assert_eq!(verdict.value(), solvable.then(|| target.to_string()));
            }
        }
        assert!(puzzle.check_within(&format!("<think>{text}</think>")).is_err());

        let is_right = solvable && puzzle.check(text).is_ok();
        let mut game = Game::new(puzzle).unwrap();
        let won = game.play(text).is_ok() && game.status() == Status::Won;
        assert!(if won { solvable } else { !is_right });
        if won {
            game.other_solutions();
        }
    }
});
