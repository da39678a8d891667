//! TwentyFour and Countdown.

mod board;
mod facts;
mod highlight;
mod map;
mod obstacle;
mod presets;
mod round;
mod script;
mod settings;

use fourfold_words::{Language, Message, Phrase, list, msg};
use serde_json::{Value, json};

pub use board::{DrawnStep, Solved};
pub use map::MappedHand;
pub use obstacle::explain;
pub(super) use round::Arithmetic;
pub(super) use settings::OWN_NUMBERS;
pub use settings::{HAND_SIZES, HIGHEST_NUMBERS, TARGETS};
pub(crate) use settings::{deal_of, own_position};

use super::highlight::Highlight;
use super::kind::{Dealer, Kind, Practice, RoundClock};
use super::playable::{
    Coaching, Draft, Drawing, End, Gameplay, GivenHint, HintRequest, Merit, Multiplayer, Playable,
    Reveal, Score, SpelledOut, Training, drawn,
};
use super::puzzle_name;
use super::settings::Settings;
use super::terminal::Script;
use crate::arithmetic::{
    self, Deal, DealError, Focus, Game, Numeral, OpeningHint, POINTS, Position, Puzzle, Rules,
    Solution,
};
use crate::messages::ToMessage;
use crate::notation::Notation;
use crate::random::Random;
use crate::refusal::Refusal;
use crate::sorting::sort_by;
use crate::{Status, Watch};
use round::{EntryMode, Manner};

pub static TWENTY_FOUR: Kind = Kind {
    name: "24",
    title: Phrase(|| msg!("game-24")),
    about: Phrase(|| msg!("game-24-about")),
    tip: Some(Phrase(|| msg!("twenty-four-tip"))),
    board: "arithmetic",
    settings: settings::OF_TWENTY_FOUR,
    sprint: true,
    practice: Some(Practice::OF_PUZZLES),
    presets: presets::LADDER,
    retired_presets: presets::RETIRED,
    dealer: |settings, random| dealer(Rules::twenty_four(), settings, random),
    daily: Some(|date| daily(&date.twenty_four())),
    five: Some(|date, place| daily(&date.hand_of_five(place))),
    earns_stars: true,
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
    daily: Some(|date| daily(&date.countdown())),
    earns_stars: true,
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

fn daily(puzzle: &Puzzle) -> Box<dyn Playable> {
    start(puzzle.into(), Focus::default(), Manner::default()).expect("a daily is small")
}

fn start(position: Position, focus: Focus, manner: Manner) -> Result<Box<dyn Playable>, Refusal> {
    let mut round = Arithmetic::from(Game::of(position)?);
    (round.game.focus, round.manner) = (focus, manner);
    Ok(Box::new(round))
}

fn dealer(usual: Rules, settings: &Settings, random: Random) -> Result<Dealer, Refusal> {
    let (deal, manner) = (deal_of(usual, settings)?, settings::manner(settings));
    if settings.has("targets") {
        return Ok(run(deal, manner));
    }
    if let Some(own) = own_position(deal.rules(), settings)? {
        start(own.clone(), deal.focus, manner).map_err(|error| error.blaming("numbers"))?;
        return Ok(Box::new(move |_| start(own.clone(), deal.focus, manner)));
    }
    let mut shuffled = None;
    Ok(Box::new(move |watch| {
        let dealer = match &mut shuffled {
            Some(dealer) => dealer,
            None => shuffled.insert(
                arithmetic::Dealer::for_play(&deal, random.clone())?
                    .with_unsolvable(manner.unsolvable.unwrap_or(0.into())),
            ),
        };
        let refuse = |error| match error {
            // Puzzles have been found, and the search for another was only stopped by the clock.
            DealError::GaveUp { found: 1.., .. } if watch.cancelled() => {
                Refusal::new("cannot_deal", msg!("deal-out-of-time"))
            }
            error => explain(&deal, error),
        };
        start(dealer.deal_position(watch).map_err(refuse)?, deal.focus, manner)
    }))
}

/// Deals one hand with each target that it can make.
fn run(deal: Deal, manner: Manner) -> Dealer {
    let (mut run, mut dealt) = (Vec::new(), 0);
    Box::new(move |watch| {
        if run.is_empty() {
            run = deal.run(watch).expect("the settings have a hand").map_err(
                |error| match error {
                    DealError::Cancelled => {
                        Refusal::new("cannot_deal", msg!("deal-run-too-slow")).blaming("targets")
                    }
                    error => error.into(),
                },
            )?;
        }
        dealt += 1;
        let manner = Manner { run_length: Some(run.len()), ..manner };
        start(run[(dealt - 1) % run.len()].position(), deal.focus, manner)
    })
}

/// A card or a target in a record or on a board: a whole number, or else text such as `1/2`.
fn recorded(numeral: Numeral) -> Value {
    match numeral.value.denominator() {
        1 => (numeral.value.numerator() as i64).into(),
        _ => numeral.to_string().into(),
    }
}

impl Gameplay for Arithmetic {
    fn puzzle(&self) -> Value {
        let (position, focus, manner) = (self.position(), self.game.focus, self.manner);
        let rules = position.rules();
        let mut puzzle = json!({
            "numbers": Vec::from_iter(position.numbers().numerals().map(recorded)),
            "target": recorded(position.exact_target().numeral()),
            "ops": rules.operators().to_string(),
        });
        let tables = Vec::from_iter(focus.tables().map(Value::from));
        let unusual = [
            ("whole", focus.whole.then_some(true.into())),
            ("table", if tables.len() > 1 { Some(tables.into()) } else { tables.first().cloned() }),
            (
                "allow",
                rules.house_rules().iter().next().map(|_| rules.house_rules().to_string().into()),
            ),
            ("in_order", rules.is_in_order().then_some(true.into())),
            ("spare", (rules.has_spare_cards() && !rules.is_countdown()).then_some(true.into())),
            (
                "entry",
                (manner.entry != EntryMode::Tap)
                    .then(|| EntryMode::NAMES[manner.entry as usize].into()),
            ),
            ("unsolvable", manner.unsolvable.map(|share| recorded(share.numeral()))),
        ];
        for (key, value) in unusual {
            value.into_iter().for_each(|value| puzzle[key] = value);
        }
        puzzle
    }

    fn check_own(&self) -> Result<(), Refusal> {
        // Where there are points, coming close is still worth a game.
        if self.game.points().is_some()
            || self.manner.unsolvable.is_some()
            || self.game.is_solvable()
        {
            return Ok(());
        }
        Err(Refusal::new("unsolvable", self.position().no_solution()).blaming(OWN_NUMBERS.name))
    }

    fn play(&mut self, text: &str) -> Result<(), Refusal> {
        self.enter(text)
    }

    fn replay(&mut self, text: &str) -> Result<(), Refusal> {
        self.restore(text)
    }

    fn moves(&self) -> Vec<String> {
        self.written()
    }

    fn missed(&self) -> Vec<Value> {
        self.facts_missed()
    }

    fn undo(&mut self) -> bool {
        self.take_back()
    }

    fn stop(&mut self) {
        self.game.end();
    }

    fn status(&self) -> Status {
        self.outcome()
    }

    fn score(&self) -> Score {
        Score { attempts: None, points: self.game.points() }
    }

    /// Points that the player has made are not lost by leaving.
    fn counts(&self, end: End, _: bool) -> bool {
        end == End::Stopped || (self.game.moves().len() > 0 && self.game.points() > Some(0))
    }

    fn run_length(&self) -> Option<usize> {
        self.manner.run_length
    }
}

impl Drawing for Arithmetic {
    fn rule(&self) -> Message {
        let (position, rules) = (self.position(), self.position().rules());
        if rules.is_countdown() {
            return msg!("countdown-rule");
        }
        let named = rules.operations().map(|it| msg!("twenty-four-operation", operator = it.key()));
        let (target, operations) =
            (position.exact_target().numeral().text(), list!("list-or", named));
        let aim = match rules.has_spare_cards() {
            true => msg!("twenty-four-rule-spare", target, operations),
            false => msg!(
                "twenty-four-rule",
                cards = position.numbers().values().len(),
                target,
                operations
            ),
        };
        let order = rules.is_in_order().then(|| msg!("twenty-four-in-order"));
        let claim = self.manner.unsolvable.map(|_| msg!("twenty-four-may-be-unsolvable"));
        match order.is_none() && claim.is_none() {
            true => aim,
            false => list!("list-sentences", [aim].into_iter().chain(order).chain(claim)),
        }
    }

    fn board(&self, over: bool) -> Value {
        drawn(board::ArithmeticBoard::new(self, over))
    }

    /// A last tile that is worth points is no dead end, nor one that a root or a factorial can mend.
    fn went_wrong(&self) -> bool {
        let is_spent = self.game.tiles().len() == 1 && self.game.points().unwrap_or(0) == 0;
        self.reply.is_some()
            || (is_spent && self.outcome() != Status::Won && !self.game.is_winnable())
    }

    fn debrief_board(&self, recalled: bool, _: Draft) -> Result<Option<Value>, Refusal> {
        Ok(Some(drawn(board::ArithmeticDebrief::new(self, recalled))))
    }
}

impl Coaching for Arithmetic {
    fn hint(
        &self,
        HintRequest { given, .. }: HintRequest,
        _: &dyn Watch,
    ) -> Result<Option<GivenHint>, Refusal> {
        let hints = self.game.hints_from_here();
        Ok(match OpeningHint::new(&hints).filter(|_| given == 0 && self.game.moves().len() == 0) {
            Some(nudge) => {
                let operator = Some(nudge.last.symbol());
                Some(GivenHint::new(
                    nudge.to_message(),
                    Highlight { operator, ..Highlight::default() },
                ))
            }
            None => hints.get(given as usize).map(|hint| {
                GivenHint::new(hint.to_message(), highlight::of_hint(&self.game, hint, &hints))
            }),
        })
    }

    fn name_under(&self, settings: &Settings) -> Option<String> {
        let (position, rules) = (self.position(), self.position().rules());
        let deal = deal_of(rules_of(kind_of(rules).name)?, settings).ok()?;
        let mut cards = Vec::from_iter(position.numbers().values().map(|card| card.to_string()));
        if !rules.is_in_order() {
            sort_by(&mut cards, String::clone);
        }
        let is_alike = deal.focus == self.game.focus
            && settings::manner(settings).entry == self.manner.entry
            && deal.allows(position);
        is_alike.then(|| format!("{} {}", cards.join(","), position.target()))
    }

    fn difficulty(&self) -> Option<u32> {
        self.game.difficulty()
    }
}

impl Training for Arithmetic {
    fn merit(&self, _: &dyn Watch) -> Result<Option<Merit>, Refusal> {
        let dealt = self.position().numbers().values().len();
        let (joined, joins) = ((dealt - self.game.tiles().len()) as f64, (dealt - 1).max(1) as f64);
        // A last tile may still need a root or a factorial, and only a win may be paid in full.
        let done = joined.min(joins - 0.5) / joins;
        Ok(Some(Merit::Outlook { winnable: self.game.is_winnable(), done }))
    }

    fn own_script(&self, language: &dyn Language) -> Option<Script> {
        Some(self.script_without_points(language))
    }

    fn names(&self) -> Vec<String> {
        let (numbers, target) = (self.position().numbers(), self.position().exact_target());
        [Some(target), None].map(|target| puzzle_name::of_hand(numbers, target)).into()
    }

    /// To stop is to declare the closest tile, which would win where one is the target.
    fn may_give_up(&self) -> bool {
        !self.position().is_given_away()
    }
}

impl Multiplayer for Arithmetic {
    fn way(&self) -> (String, Message) {
        let Some(own) = self.game.working().map(Notation::text) else {
            return (String::new(), msg!("twenty-four-no-solution"));
        };
        // Of all the distinct solutions, the player's is the one that the others lack.
        let others = self.game.other_solutions();
        let mut all = if self.game.is_listable() { self.game.solutions() } else { Vec::new() };
        all.retain(|solution| !others.contains(solution));
        (all.first().map_or_else(|| own.to_string(), Notation::plain), Message::verbatim(own))
    }

    fn answers(&self) -> Vec<Reveal> {
        let reveal = |answer, solution: &Solution| Reveal {
            answer,
            steps: solution.steps().iter().map(|step| Message::verbatim(step.text())).collect(),
        };
        let solutions = self.game.solutions_shown(true);
        if !solutions.is_empty() {
            return solutions.iter().map(|it| reveal(Message::verbatim(it.text()), it)).collect();
        }
        vec![match self.position().nearest().ok().flatten() {
            Some(it) => {
                reveal(msg!("answer-nearest", sum = it.text(), value = it.value().text()), &it)
            }
            None => msg!("twenty-four-no-solution").into(),
        }]
    }

    fn spelled_out(&self, text: &str) -> SpelledOut {
        facts::spelled_out(self, text)
    }
}
