//! TwentyFour and Countdown.

mod board;
mod obstacle;
mod script;
mod settings;

use fourfold_words::{Message, Phrase, list, msg};
use serde_json::{Value, json};

pub use board::{DrawnStep, Solved};
pub use obstacle::explain;
pub(super) use settings::OWN_NUMBERS;
pub(crate) use settings::deal_of;
pub use settings::{HAND_SIZES, HIGHEST_NUMBERS, TARGETS};

use super::kind::{Dealer, Kind, Practice, RoundClock};
use super::playable::{
    Coaching, Drawing, End, Gameplay, GivenHint, HintRequest, Merit, Multiplayer, Playable, Score,
    Training, drawn,
};
use super::settings::Settings;
use crate::arithmetic::{self, DealError, Focus, Game, OpeningHint, POINTS, Puzzle, Rules};
use crate::messages::{ToMessage, run_together};
use crate::notation::Notation;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::sorting::sort_by;
use crate::{Status, Watch};

pub static TWENTY_FOUR: Kind = Kind {
    name: "24",
    title: Phrase(|| msg!("game-24")),
    about: Phrase(|| msg!("game-24-about")),
    tip: Some(Phrase(|| msg!("twenty-four-tip"))),
    board: "arithmetic",
    settings: settings::OF_TWENTY_FOUR,
    sprint: true,
    practice: Some(Practice::OF_PUZZLES),
    presets: settings::PRESETS,
    dealer: |settings, random| dealer(Rules::twenty_four(), settings, random),
    daily: Some(|date| start(date.twenty_four(), Focus::default()).expect("a daily is small")),
    dialogue: script::OF_TWENTY_FOUR,
    ..Kind::PLAIN
};

pub static COUNTDOWN: Kind = Kind {
    name: "countdown",
    title: Phrase(|| msg!("game-countdown")),
    about: Phrase(|| msg!("game-countdown-about")),
    tip: Some(Phrase(|| {
        let [(_, exact), (near, near_points), (far, far_points)] = POINTS;
        msg!("countdown-tip", exact, near, near_points, far, far_points)
    })),
    board: "arithmetic",
    settings: settings::OF_COUNTDOWN,
    sprint: true,
    clock: Some(RoundClock { seconds: 30, briefing: |seconds| msg!("countdown-clock", seconds) }),
    practice: Some(Practice::OF_PUZZLES),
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

fn start(puzzle: Puzzle, focus: Focus) -> Result<Box<dyn Playable>, Refusal> {
    let mut game = Game::new(puzzle)?;
    game.focus = focus;
    Ok(Box::new(game))
}

fn dealer(usual: Rules, settings: &Settings, random: Random) -> Result<Dealer, Refusal> {
    let deal = deal_of(usual, settings)?;
    if let Some(puzzle) = settings::own_puzzle(deal.rules(), settings)? {
        start(puzzle.clone(), deal.focus).map_err(|error| error.blaming("numbers"))?;
        return Ok(Box::new(move |_| start(puzzle.clone(), deal.focus)));
    }
    let mut shuffled = None;
    Ok(Box::new(move |watch| {
        let dealer = match &mut shuffled {
            Some(dealer) => dealer,
            None => shuffled.insert(arithmetic::Dealer::for_play(&deal, random.clone())?),
        };
        let refuse = |error| match error {
            // Puzzles have been found, and the search for another was only stopped by the clock.
            DealError::GaveUp { found: 1.., .. } if watch.cancelled() => {
                Refusal::new("cannot_deal", msg!("deal-out-of-time"))
            }
            error => explain(&deal, error),
        };
        start(dealer.deal(watch).map_err(refuse)?, deal.focus)
    }))
}

impl Gameplay for Game {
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

    fn check_own(&self) -> Result<(), Refusal> {
        let puzzle = self.puzzle();
        // Where there are points, coming close is still worth a game.
        if self.points().is_none() && puzzle.solve()?.is_none() {
            let (numbers, target) = (puzzle.hand().to_string(), puzzle.target());
            let note = run_together(puzzle.hand());
            let cause = msg!("hand-unsolvable", numbers, target, note);
            return Err(Refusal::new("unsolvable", cause).blaming(OWN_NUMBERS.name));
        }
        Ok(())
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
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

    /// Points that the player has made are not lost by leaving.
    fn counts(&self, end: End, _: bool) -> bool {
        end == End::Stopped || (self.moves().len() > 0 && self.points() > Some(0))
    }
}

impl Drawing for Game {
    fn rule(&self) -> Message {
        let (puzzle, rules) = (self.puzzle(), self.puzzle().rules());
        if rules.is_countdown() {
            return msg!("countdown-rule");
        }
        let operations =
            rules.operators().iter().map(|it| msg!("twenty-four-operation", operator = it.key()));
        msg!(
            "twenty-four-rule",
            cards = puzzle.hand().numbers().len(),
            target = puzzle.target(),
            operations = list!("list-or", operations),
        )
    }

    fn board(&self, over: bool) -> Value {
        drawn(board::ArithmeticBoard::new(self, over))
    }

    fn debrief_board(&self, recalled: bool) -> Result<Option<Value>, Refusal> {
        let besides_own = !recalled && self.status() == Status::Won;
        let solutions = self.solutions_shown(recalled);
        Ok(Some(drawn(board::ArithmeticDebrief::new(self, &solutions, besides_own)?)))
    }
}

impl Coaching for Game {
    fn hint(
        &self,
        HintRequest { given, .. }: HintRequest,
        _: &dyn Watch,
    ) -> Result<Option<GivenHint>, Refusal> {
        let hints = self.hints_from_here();
        Ok(match OpeningHint::new(&hints).filter(|_| given == 0 && self.moves().len() == 0) {
            Some(nudge) => Some(nudge.to_message().into()),
            None => hints.get(given as usize).map(|hint| hint.to_message().into()),
        })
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
}

impl Training for Game {
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        let dealt = self.puzzle().hand().numbers().len();
        let done = (dealt - self.tiles().len()) as f64 / (dealt - 1).max(1) as f64;
        Ok(Some(Merit::Outlook { winnable: self.is_winnable(), done }))
    }
}

impl Multiplayer for Game {
    fn way(&self) -> (String, Message) {
        let own = self.working().map(Notation::text).unwrap_or_default();
        // Of all the distinct solutions, the player's is the one that the others lack.
        let others = self.other_solutions();
        let listed = self.puzzle().hand().numbers().len() <= Self::LISTED;
        let mut all = if listed { self.solutions() } else { Vec::new() };
        all.retain(|solution| !others.contains(solution));
        (all.first().map_or_else(|| own.to_string(), Notation::plain), Message::verbatim(own))
    }

    fn answers(&self) -> Vec<Message> {
        let solutions = self.solutions_shown(true);
        if !solutions.is_empty() {
            return solutions.iter().map(|it| Message::verbatim(it.text())).collect();
        }
        let nearest = self.puzzle().nearest().ok().flatten();
        Vec::from_iter(
            nearest.map(|it| msg!("answer-nearest", sum = it.text(), value = it.value().text())),
        )
    }
}
