//! TwentyFour and Countdown.

mod board;
mod script;
mod settings;

use serde_json::{Value, json};

pub use board::{DrawnStep, Solved};
pub(super) use settings::OWN_NUMBERS;
pub(crate) use settings::deal_of;

use super::game::{Afterword, Dealer, Game, Kind, Merit, Score, Script, drawn};
use super::settings::Settings;
use crate::arithmetic::{self, Focus, Nudge, Puzzle, Rules};
use crate::random::Random;
use crate::refusal::Refusal;
use crate::sorting::sort_by;
use crate::text::{Message, Text, text};
use crate::{Status, Watch};

pub static TWENTY_FOUR: Kind = Kind {
    name: "24",
    title: "24",
    about: "Make 24 from four numbers: add, subtract, multiply or divide",
    board: "arithmetic",
    settings: settings::OF_TWENTY_FOUR,
    sprint: true,
    practice: true,
    presets: settings::PRESETS,
    dealer: |settings, random| dealer(Rules::twenty_four(), settings, random),
    daily: Some(|date| start(date.twenty_four(), Focus::default()).expect("a daily is small")),
    dialogue: script::OF_TWENTY_FOUR,
    ..Kind::PLAIN
};

pub static COUNTDOWN: Kind = Kind {
    name: "countdown",
    title: "Countdown",
    about: "Reach a three-digit target with any of six tiles",
    board: "arithmetic",
    settings: settings::OF_COUNTDOWN,
    sprint: true,
    clock_ms: Some(30_000),
    practice: true,
    dealer: |settings, random| dealer(Rules::countdown(), settings, random),
    daily: Some(|date| start(date.countdown(), Focus::default()).expect("a daily is small")),
    dialogue: script::OF_COUNTDOWN,
    ..Kind::PLAIN
};

pub(super) fn kind_of(rules: Rules) -> &'static Kind {
    if rules.is_countdown() { &COUNTDOWN } else { &TWENTY_FOUR }
}

/// The usual rules of the game with this name, if it is one of these two.
pub fn rules_of(name: &str) -> Option<Rules> {
    [Rules::twenty_four(), Rules::countdown()]
        .into_iter()
        .find(|&rules| kind_of(rules).name == name)
}

fn start(puzzle: Puzzle, focus: Focus) -> Result<Box<dyn Game>, Message> {
    let mut game = arithmetic::Game::new(puzzle)?;
    game.focus = focus;
    Ok(Box::new(game))
}

fn dealer(usual: Rules, settings: &Settings, random: Random) -> Result<Dealer, Message> {
    let deal = deal_of(usual, settings)?;
    if let Some(puzzle) = settings::own_puzzle(deal.rules(), settings)? {
        start(puzzle.clone(), deal.focus).map_err(|error| error.blaming(Some("numbers")))?;
        return Ok(Box::new(move |_| start(puzzle.clone(), deal.focus)));
    }
    let mut shuffled = None;
    Ok(Box::new(move |watch| {
        let dealer = match &mut shuffled {
            Some(dealer) => dealer,
            None => shuffled.insert(arithmetic::Dealer::for_play(&deal, random.clone())?),
        };
        start(dealer.deal(watch).map_err(|error| deal.explain(error))?, deal.focus)
    }))
}

impl Game for arithmetic::Game {
    fn puzzle(&self) -> Value {
        let puzzle = self.puzzle();
        let ops = puzzle.rules().operators().to_string();
        let mut recorded =
            json!({"numbers": puzzle.hand().numbers(), "target": puzzle.target(), "ops": ops});
        if self.focus.whole {
            recorded["whole"] = true.into();
        }
        if let Some(table) = self.focus.table {
            recorded["table"] = table.into();
        }
        recorded
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let puzzle = self.puzzle();
        let deal = deal_of(rules_of(kind_of(puzzle.rules()).name)?, settings).ok()?;
        let mut numbers = puzzle.hand().numbers().to_vec();
        sort_by(&mut numbers, |&number| number);
        (deal.focus == self.focus && deal.allows(puzzle))
            .then(|| json!([numbers, puzzle.target()]).to_string())
    }

    fn difficulty(&self) -> Option<u32> {
        self.difficulty()
    }

    fn play(&mut self, text: &str) -> Result<(), Message> {
        Ok(self.play(text)?)
    }

    fn moves(&self) -> Vec<String> {
        self.moves().map(str::to_owned).collect()
    }

    fn undo(&mut self) -> bool {
        self.undo()
    }

    fn stop(&mut self) {
        self.end();
    }

    fn status(&self) -> Status {
        self.status()
    }

    fn score(&self) -> Score {
        Score { attempts: None, points: self.points() }
    }

    fn hint(&self, given: u32, _: &dyn Watch) -> Result<Option<Message>, Message> {
        let hints = self.hints_from_here();
        let nudge = Nudge::new(&hints).filter(|_| given == 0 && self.moves().len() == 0);
        Ok(nudge.map(Message::from).or(hints.into_iter().nth(given as usize).map(Message::from)))
    }

    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Message> {
        let dealt = self.puzzle().hand().numbers().len();
        let done = (dealt - self.tiles().len()) as f64 / (dealt - 1).max(1) as f64;
        Ok(Some(Merit::Outlook { winnable: self.is_winnable(), done }))
    }

    fn check_own(&self) -> Result<(), Message> {
        let puzzle = self.puzzle();
        // Where there are points, coming close is still worth a game.
        if self.points().is_none() && puzzle.solve()?.is_none() {
            let (hand, target) = (puzzle.hand().clone(), puzzle.target());
            return Err(Refusal::Unsolvable { hand, target }.into());
        }
        Ok(())
    }

    fn rule(&self) -> String {
        script::rule(self.puzzle())
    }

    fn board(&self, over: bool) -> Value {
        drawn(board::ArithmeticBoard::new(self, over))
    }

    fn script(&self, _: u32) -> Script {
        script::script(self)
    }

    fn way(&self) -> (String, Text) {
        let own = text![self.working()];
        // Of all the distinct solutions, the player's is the one that the others lack.
        let others = self.other_solutions();
        let listed = self.puzzle().hand().numbers().len() <= Self::LISTED;
        let mut all = if listed { self.solutions() } else { Vec::new() };
        all.retain(|solution| !others.contains(solution));
        (all.first().map_or_else(|| own.to_string(), ToString::to_string), own)
    }

    fn answers(&self) -> Vec<Text> {
        self.solutions_shown(true).iter().map(|solution| text![solution]).collect()
    }

    fn afterword(&self, recalled: bool) -> Result<Option<Afterword>, Message> {
        let solutions = self.solutions_shown(recalled);
        let besides_own = !recalled && self.status() == Status::Won;
        let written: Vec<String> = solutions.iter().map(ToString::to_string).collect();
        Ok(Some(Afterword {
            text: script::solutions(self.puzzle(), &written, besides_own),
            report: json!({"solutions": written}),
            board: drawn(board::ArithmeticAfterword::new(self, &solutions, besides_own)?),
        }))
    }
}
