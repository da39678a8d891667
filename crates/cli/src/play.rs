//! The one loop that plays every game: lines in, events to the core, and its script out.

use std::time::{Duration, Instant};

use fourfold_core::Watch;
use fourfold_core::history::Record;
use fourfold_core::play::{
    Comparison, Control, Dialogue, Event, Link, Moment, Onward, Phase, Refusal, Script, Sitting,
    View, duration, is_five_complete,
};
use fourfold_words::{Message, list, msg, padded, width};

use crate::console::{Console, QUIT, Unreadable};
use crate::failure::{CommandResult, Conclusion, Failure};
use crate::global::Global;
use crate::language::{language, plain};
use crate::style::{BAD, STRONG, align_right, paint, pointer};
use crate::{clock, history};

pub fn run(link: Link, global: &Global) -> CommandResult {
    let link = link.on(clock::today()?);
    let dialogue = &link.setup().kind().dialogue;
    let (sitting, console) = (Sitting::new(link, global.any_seed()?), Console::new(global));
    let mut game =
        GameLoop { sitting, console, dialogue, since: Instant::now(), is_json: global.json };
    let briefing = game.sitting.view().briefing;
    match game.send(Event::Next)? {
        Err(refusal) if refusal.kind() == "unsolvable" => {
            return Conclusion::No.after(
                game.console.say(refusal.sentence().message()).and_then(|()| game.console.flush()),
            );
        }
        dealt => dealt?,
    };
    let mut stays = game.welcome(briefing)?;
    while stays {
        stays = game.play_round()?;
        if !(stays && game.goes_on()?) {
            break;
        }
        game.send(Event::Next)??;
    }
    game.farewell(stays)?;
    Ok(Conclusion::Yes)
}

/// When a deal is cancelled. The current attempt, and the search for the setting to blame, may take
/// a second more.
const DEAL_TIMEOUT: Duration = Duration::from_millis(2100);

/// Cancels a deal by the wall clock, for a slow machine on which the core's own budget takes too long.
struct Deadline(Instant);

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        self.0.elapsed() > DEAL_TIMEOUT
    }
}

struct GameLoop {
    sitting: Sitting,
    console: Console,
    dialogue: &'static Dialogue,
    /// The time of the last event, or of the deal.
    since: Instant,
    /// A program that plays has no use for the figures, which take a pass over the history.
    is_json: bool,
}

impl GameLoop {
    /// Sends an event, and keeps any record. The inner error is the core's refusal.
    fn send(&mut self, event: Event) -> Result<Result<Option<Record>, Refusal>, Failure> {
        if event == Event::Next && self.sitting.wants_history() {
            // A history that cannot be read is warned of when a game cannot be added to it.
            let history = history::text().unwrap_or_default();
            // A five goes on from where it was left. One that is complete is played again.
            let is_complete = |date| is_five_complete(&history, date);
            if !self.sitting.link().setup().daily().is_some_and(is_complete) {
                self.sitting.inform(&history);
            }
        }
        let spent = std::mem::replace(&mut self.since, Instant::now()).elapsed();
        let moment = Moment::new(clock::now_ms(), clock::today()?, spent.as_millis() as u64)
            .with_midnight(clock::midnight_ms());
        let applied = self.sitting.apply(event, moment, &Deadline(self.since));
        let par = || self.sitting.round()?.par();
        let applied = applied.map(|record| record.map(|record| record.with_par(par())));
        if let Ok(Some(record)) = &applied {
            history::keep(record);
        }
        Ok(applied)
    }

    fn script(&self) -> Script {
        self.sitting.round().map(|round| round.script(language())).unwrap_or_default()
    }

    /// Gives the rules, and tells whether the player is still there.
    fn welcome(&mut self, briefing: Vec<Message>) -> Result<bool, Failure> {
        if let Some(date) = self.sitting.link().setup().daily() {
            self.console.say(&match self.sitting.view().five {
                Some(_) => msg!("loop-five", date = date.to_string()),
                None => msg!("loop-daily", date = date.to_string()),
            })?;
        }
        self.console.show(&self.script().welcome)?;
        let words = self.dialogue.commands.iter().map(|&(word, ..)| word);
        let words: Vec<&str> = words.filter(|word| word.len() > 1).collect();
        if !words.is_empty() {
            let commands = list!("list-or", words.into_iter().chain([QUIT]));
            self.console.say(&msg!("loop-commands", commands))?;
        }
        if briefing.is_empty() {
            return Ok(true);
        }
        self.console.print(format_args!("\n{}", plain(&list!("list-lines", briefing))))?;
        Ok(self.console.ask(&msg!("loop-start-prompt"))?.is_some())
    }

    /// Plays the round that has been dealt, and tells whether the player is still there.
    fn play_round(&mut self) -> Result<bool, Failure> {
        // The history may have had the last hands of a five.
        if self.sitting.view().phase != Phase::Playing {
            return Ok(true);
        }
        self.console.print("")?;
        if let Some((number, count)) = self.sitting.view().place {
            self.console.print(paint(STRONG, plain(&msg!("loop-place", number, count))))?;
        }
        self.sitting.view().note.into_iter().try_for_each(|note| self.console.say(&note))?;
        let preamble = self.sitting.round().into_iter().flat_map(|round| round.preamble());
        preamble.into_iter().try_for_each(|line| self.console.say(&line))?;
        self.console.show(&self.script().position)?;
        self.since = Instant::now();
        let (mut record, mut stays) = (None, true);
        while self.sitting.view().phase == Phase::Playing {
            let Some(event) = self.next_event()? else { continue };
            stays = event != Event::Leave;
            record = self.take(event)?;
        }
        self.end_round(record, stays)
    }

    /// Asks for a line. It gives `None` if the line is handled here, as `help` is.
    fn next_event(&mut self) -> Result<Option<Event>, Failure> {
        let time = time_left(&self.sitting.view()).map(|left| {
            let left = left.saturating_sub(self.since.elapsed().as_millis() as u64);
            format!("[{}] ", duration(left.next_multiple_of(1000)))
        });
        let prompt = time.unwrap_or_default() + &self.script().prompt;
        let line = match (self.console.read(&prompt)?, self.dialogue.unreadable) {
            (Ok(Some(line)), _) => line,
            (Ok(None), _) => return Ok(Some(Event::Leave)),
            (Err(Unreadable::TooLong), Some((stand_in, _)))
            | (Err(Unreadable::NotText), Some((_, stand_in))) => stand_in.to_owned(),
            (Err(why), None) => return Ok(self.console.refuse(why.into()).map(|()| None)?),
        };
        let command =
            self.dialogue.commands.iter().find(|(word, ..)| line.eq_ignore_ascii_case(word));
        Ok(match command.map(|&(_, action, _)| action) {
            None => Some(Event::Move(line)),
            Some(Control::Hint) => Some(Event::Hint),
            Some(Control::Undo) => Some(Event::Undo),
            Some(Control::Stop) => Some(Event::Stop),
            Some(Control::Show) => self.console.show(&self.script().position).map(|()| None)?,
            Some(Control::Help) => self.help().map(|()| None)?,
        })
    }

    fn help(&mut self) -> Result<(), Failure> {
        self.console.show(&self.script().welcome)?;
        for &(word, _, help) in self.dialogue.commands {
            if let Some(help) = help {
                self.console.print(format_args!("  {word:<8}{}", plain(&help.get())))?;
            }
        }
        Ok(self.console.print(format_args!("  {QUIT:<8}{}", plain(&msg!("loop-quit-help"))))?)
    }

    /// Sends an event in a round, and says what came of it.
    fn take(&mut self, event: Event) -> Result<Option<Record>, Failure> {
        let record = match self.send(event.clone())? {
            Ok(record) => record,
            Err(refusal) => {
                let line = (self.dialogue.refusal)(refusal.message().clone());
                self.console.print(paint(BAD, plain(&line)))?;
                if let (Event::Move(line), Some(place)) = (&event, refusal.place()) {
                    self.console.print(pointer(line, place))?;
                }
                return Ok(None);
            }
        };
        match event {
            _ if time_left(&self.sitting.view()) == Some(0) => {
                self.console.say(&msg!("loop-too-late"))?
            }
            Event::Move(_) => self.console.show(&self.script().reply)?,
            Event::Undo => self.console.show(&self.script().position)?,
            Event::Hint => self.console.show(&self.script().hint)?,
            _ => {}
        }
        Ok(record)
    }

    /// Shows how a round ended, and tells whether the player is still there.
    fn end_round(&mut self, record: Option<Record>, stays: bool) -> Result<bool, Failure> {
        let (script, view) = (self.script(), self.sitting.view());
        self.console.show(&script.ending)?;
        if record.is_some() && view.sprint.is_none() {
            if let Some(stars) = view.stars.filter(|_| view.five.is_some()) {
                self.console.say(&msg!("loop-stars", stars = stars.marks()))?;
            }
            if view.five.is_none() {
                self.figures()?;
            }
        }
        if script.offer.is_none() && record.is_some() && view.sprint.is_none() {
            self.debrief()?;
        }
        if let Some(share) = view.share.filter(|_| record.is_some() && view.five.is_none())
            && self.sitting.link().setup().daily().is_some()
        {
            self.console
                .print(format_args!("\n{}\n", plain(&msg!("loop-share", text = share.text))))?;
        }
        record.iter().try_for_each(|record| self.console.report(record))?;
        match script
            .offer
            .filter(|_| stays)
            .map(|offer| self.console.confirm(&offer))
            .transpose()?
        {
            Some(Some(true)) => self.debrief()?,
            Some(None) => return Ok(view.phase == Phase::Over || !self.sitting.is_run()),
            _ => {}
        }
        Ok(stays)
    }

    /// Gives par, the streak, the change in skill and any best, and after a daily when the next comes.
    fn figures(&mut self) -> Result<(), Failure> {
        let setup = self.sitting.link().setup();
        // The classic game's lines are specified, and it has no practice.
        if self.is_json || !setup.kind().settings().iter().any(|it| it.name == "practice") {
            return Ok(());
        }
        self.console.flush()?;
        let figures = self.sitting.figures(&history::text().unwrap_or_default(), clock::today()?);
        let waits = setup.daily().is_some() && figures.daily_is_played == Some(true);
        let next = clock::until_midnight_ms().filter(|_| waits).map(|ms| ms.div_ceil(60_000));
        let lines = [
            self.sitting.round().and_then(|round| round.against_par()),
            figures.in_words(),
            next.map(|it| msg!("loop-next-daily", hours = it / 60, minutes = it % 60)),
        ];
        Ok(lines.iter().flatten().try_for_each(|line| self.console.say(line))?)
    }

    fn debrief(&mut self) -> Result<(), Failure> {
        self.console.flush()?;
        let debrief = self.sitting.round().map(|round| round.debrief(language())).transpose()?;
        Ok(debrief.flatten().iter().try_for_each(|debrief| self.console.show(&debrief.text))?)
    }

    fn goes_on(&mut self) -> Result<bool, Failure> {
        Ok(match self.dialogue.onward {
            _ if self.sitting.view().phase == Phase::Over => false,
            _ if self.sitting.view().clock.is_some() => {
                self.console.ask(&msg!("loop-next-prompt"))?.is_some()
            }
            _ if self.sitting.is_run() => true,
            Onward::Stop if self.sitting.wants_history() => {
                self.console.confirm(&msg!("loop-another-prompt"))? == Some(true)
            }
            Onward::Deal => true,
            Onward::Ask(question) => self.console.confirm(&question.get())? == Some(true),
            Onward::Stop => false,
        })
    }

    fn farewell(&mut self, stays: bool) -> Result<(), Failure> {
        let view = self.sitting.view();
        if let (Some(sprint), Some(share)) = (&view.sprint, &view.share) {
            let end = match sprint.clock.left_ms {
                0 => msg!("loop-sprint-time-up", result = sprint.result.clone()),
                _ => msg!("loop-sprint-stopped", result = sprint.result.clone()),
            };
            self.console.print(paint(STRONG, format_args!("\n{}", plain(&end))))?;
            self.figures()?;
            self.console.print(format_args!(
                "\n{}",
                plain(&msg!("loop-share", text = share.text.clone()))
            ))?;
            self.console.print(format_args!("{}\n", plain(&challenge(&share.link))))?;
        } else if let Some(share) = view.share.filter(|_| view.five.is_some() && stays) {
            self.console.print("")?;
            self.figures()?;
            let command = format!("fourfold open '{}'", share.link);
            self.console
                .print(format_args!("\n{}", plain(&msg!("loop-share", text = share.text))))?;
            self.console.print(format_args!("{}\n", plain(&msg!("loop-share-link", command))))?;
        } else if view.tally.played > 1 && matches!(self.dialogue.onward, Onward::Deal) {
            let (solved, played) = (view.tally.solved, view.tally.played);
            self.console.say(&match view.tally.points {
                Some(points) => msg!("loop-solved-for-points", solved, played, points),
                None => msg!("loop-solved", solved, played),
            })?;
        }
        if let Some(comparison) = &view.comparison {
            self.console.print(side_by_side(comparison))?;
        }
        if !stays || !matches!(self.dialogue.onward, Onward::Stop) {
            self.console.say(&self.dialogue.farewell.get())?;
        }
        Ok(())
    }
}

/// How to pass on a challenge.
pub fn challenge(link: &str) -> Message {
    msg!("loop-challenge", command = format!("fourfold open {link}"))
}

fn time_left(view: &View) -> Option<u64> {
    view.sprint
        .as_ref()
        .map(|sprint| sprint.clock.left_ms)
        .or(view.clock.map(|clock| clock.left_ms))
}

fn side_by_side(comparison: &Comparison) -> String {
    let heading =
        [String::new(), plain(&msg!("loop-column-you")), plain(&msg!("loop-column-sender"))];
    let rows: Vec<[String; 3]> = (comparison.rounds.iter().chain(&comparison.totals))
        .map(|(name, yours, theirs)| [name, yours, theirs].map(plain))
        .collect();
    let widest = rows.iter().map(|[name, ..]| width(name)).max().unwrap_or(0);
    let line = |[name, yours, theirs]: &[String; 3]| {
        [padded(name, widest), align_right(yours, 12), align_right(theirs, 12)].join("  ")
    };
    let mut lines = vec![String::new(), paint(STRONG, line(&heading))];
    lines.extend(rows.iter().map(line));
    lines.push(plain(&comparison.verdict));
    lines.join("\n")
}
