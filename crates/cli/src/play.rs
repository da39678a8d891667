//! The one loop that plays every game: lines in, events to the core, and its script out.

use std::time::{Duration, Instant};

use fourfold_core::Watch;
use fourfold_core::history::Record;
use fourfold_core::play::{
    Action, Comparison, Dialogue, Event, Link, Message, Moment, Onward, Phase, Script, Sitting,
    View, clock, count,
};

use crate::console::{Console, Unreadable};
use crate::failure::{Answer, Failure, Outcome};
use crate::global::Global;
use crate::style::{BAD, STRONG, paint, pointer};
use crate::{clock as system, history};

pub fn run(link: Link, global: &Global) -> Outcome {
    let dialogue = &link.setup().kind().dialogue;
    let (sitting, console) = (Sitting::new(link, global.any_seed()?), Console::new(global));
    let mut table = Table { sitting, console, dialogue, since: Instant::now() };
    let briefing = table.sitting.view().briefing;
    match table.send(Event::Next)? {
        Err(refusal) if refusal.kind() == "unsolvable" => {
            return Answer::No
                .after(table.console.say(refusal).and_then(|()| table.console.flush()));
        }
        dealt => dealt?,
    };
    let mut stays = table.welcome(&briefing)?;
    while stays {
        stays = table.play_round()?;
        if !(stays && table.goes_on()?) {
            break;
        }
        table.send(Event::Next)??;
    }
    table.farewell(stays)?;
    Ok(Answer::Yes)
}

/// It leaves a second for the try in hand, and for finding the setting that is in the way.
const DEALING: Duration = Duration::from_millis(2100);

/// Stops a deal that keeps the player waiting, on a machine that is slow at its work.
struct Deadline(Instant);

impl Watch for Deadline {
    fn cancelled(&self) -> bool {
        self.0.elapsed() > DEALING
    }
}

struct Table {
    sitting: Sitting,
    console: Console,
    dialogue: &'static Dialogue,
    /// The time of the last event, or of the deal.
    since: Instant,
}

impl Table {
    /// Sends an event, and keeps any record. The inner error is the core's refusal.
    fn send(&mut self, event: Event) -> Result<Result<Option<Record>, Message>, Failure> {
        if event == Event::Next && self.sitting.wants_history() {
            // A history that cannot be read is warned of when a game cannot be added to it.
            self.sitting.inform(&history::text().unwrap_or_default());
        }
        let spent = std::mem::replace(&mut self.since, Instant::now()).elapsed();
        let moment = Moment::new(system::now_ms(), system::today()?, spent.as_millis() as u64);
        let applied = self.sitting.apply(event, moment, &Deadline(self.since));
        if let Ok(Some(record)) = &applied {
            history::keep(record);
        }
        Ok(applied)
    }

    fn script(&self) -> Script {
        self.sitting.round().map(|round| round.script()).unwrap_or_default()
    }

    /// Gives the rules, and tells whether the player is still there.
    fn welcome(&mut self, briefing: &[String]) -> Result<bool, Failure> {
        if let Some(date) = self.sitting.link().setup().daily() {
            self.console.say(format_args!("The puzzle of {date}."))?;
        }
        self.console.show(&self.script().welcome)?;
        let words = self.dialogue.commands.iter().map(|&(word, ..)| word);
        let words: Vec<&str> = words.filter(|word| word.len() > 1).collect();
        if !words.is_empty() {
            self.console.say(format_args!("Type {} or quit at any time.", words.join(", ")))?;
        }
        if briefing.is_empty() {
            return Ok(true);
        }
        self.console.say(format_args!("\n{}", briefing.join("\n")))?;
        Ok(self.console.ask("Press Enter to start: ")?.is_some())
    }

    /// Plays the round that has been dealt, and tells whether the player is still there.
    fn play_round(&mut self) -> Result<bool, Failure> {
        self.console.say("")?;
        if let Some((number, of)) = self.sitting.view().place {
            self.console.say(paint(STRONG, format_args!("Puzzle {number} of {of}")))?;
        }
        self.sitting.view().note.into_iter().try_for_each(|note| self.console.say(note))?;
        let preamble = self.sitting.round().into_iter().flat_map(|round| round.preamble());
        preamble.into_iter().try_for_each(|line| self.console.say(line))?;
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

    /// Asks for a line. It gives nothing for one that the core need not hear of.
    fn next_event(&mut self) -> Result<Option<Event>, Failure> {
        let time = time_left(&self.sitting.view()).map(|left| {
            let left = left.saturating_sub(self.since.elapsed().as_millis() as u64);
            format!("[{}] ", clock(left.next_multiple_of(1000)))
        });
        let prompt = time.unwrap_or_default() + &self.script().prompt;
        let line = match (self.console.read(&prompt)?, self.dialogue.unreadable) {
            (Ok(Some(line)), _) => line,
            (Ok(None), _) => return Ok(Some(Event::Leave)),
            (Err(Unreadable::TooLong), Some((stand_in, _)))
            | (Err(Unreadable::NotText), Some((_, stand_in))) => stand_in.to_owned(),
            (Err(why), None) => return Ok(self.console.refuse(why).map(|()| None)?),
        };
        let command =
            self.dialogue.commands.iter().find(|(word, ..)| line.eq_ignore_ascii_case(word));
        Ok(match command.map(|&(_, action, _)| action) {
            None => Some(Event::Move(line)),
            Some(Action::Hint) => Some(Event::Hint),
            Some(Action::Undo) => Some(Event::Undo),
            Some(Action::Stop) => Some(Event::Stop),
            Some(Action::Show) => self.console.show(&self.script().position).map(|()| None)?,
            Some(Action::Help) => self.help().map(|()| None)?,
        })
    }

    fn help(&mut self) -> Result<(), Failure> {
        self.console.show(&self.script().welcome)?;
        for (word, _, help) in self.dialogue.commands.iter().filter(|(.., help)| !help.is_empty()) {
            self.console.say(format_args!("  {word:<8}{help}"))?;
        }
        Ok(self.console.say("  quit    stop playing")?)
    }

    /// Sends an event in a round, and says what came of it.
    fn take(&mut self, event: Event) -> Result<Option<Record>, Failure> {
        let record = match self.send(event.clone())? {
            Ok(record) => record,
            Err(refusal) => {
                let (before, after) = self.dialogue.refusal;
                self.console.say(paint(BAD, format_args!("{before}{refusal}{after}")))?;
                if let (Event::Move(line), Some(place)) = (&event, refusal.place()) {
                    self.console.say(pointer(line, place))?;
                }
                return Ok(None);
            }
        };
        let view = self.sitting.view();
        match (event, time_left(&view), view.round.and_then(|round| round.hint)) {
            (_, Some(0), _) => {
                self.console.say("Time was up before that.")?;
            }
            (Event::Move(_), ..) => self.console.show(&self.script().reply)?,
            (Event::Undo, ..) => self.console.show(&self.script().position)?,
            (Event::Hint, _, Some(hint)) => self.console.show(hint.text())?,
            _ => {}
        }
        Ok(record)
    }

    /// Shows how a round ended, and tells whether the player is still there.
    fn end_round(&mut self, record: Option<Record>, stays: bool) -> Result<bool, Failure> {
        let (script, view) = (self.script(), self.sitting.view());
        self.console.show(&script.ending)?;
        if script.offer.is_none() && record.is_some() && view.sprint.is_none() {
            self.afterword()?;
        }
        if let Some(share) = view.share.filter(|_| record.is_some())
            && self.sitting.link().setup().daily().is_some()
        {
            self.console.say(format_args!("\nTo share:\n{}\n", share.text))?;
        }
        record.iter().try_for_each(|record| self.console.report(record))?;
        match script.offer.filter(|_| stays).map(|offer| self.console.confirm(offer)).transpose()? {
            Some(Some(true)) => self.afterword()?,
            Some(None) => return Ok(view.phase == Phase::Over || !self.sitting.is_run()),
            _ => {}
        }
        Ok(stays)
    }

    fn afterword(&mut self) -> Result<(), Failure> {
        self.console.flush()?;
        let afterword = self.sitting.round().map(|round| round.afterword()).transpose()?;
        Ok(afterword
            .flatten()
            .iter()
            .try_for_each(|afterword| self.console.show(&afterword.text))?)
    }

    fn goes_on(&mut self) -> Result<bool, Failure> {
        Ok(match self.dialogue.onward {
            _ if self.sitting.view().phase == Phase::Over => false,
            _ if self.sitting.view().clock.is_some() => {
                self.console.ask("Press Enter for the next: ")?.is_some()
            }
            _ if self.sitting.is_run() => true,
            Onward::Stop if self.sitting.wants_history() => {
                self.console.confirm("Another game (Y/N): ")? == Some(true)
            }
            Onward::Deal => true,
            Onward::Ask(question) => self.console.confirm(question)? == Some(true),
            Onward::Stop => false,
        })
    }

    fn farewell(&mut self, stays: bool) -> Result<(), Failure> {
        let view = self.sitting.view();
        if let (Some(sprint), Some(share)) = (&view.sprint, &view.share) {
            let end = if sprint.left_ms == 0 { "Time's up" } else { "The Sprint is over" };
            self.console.say(paint(STRONG, format_args!("\n{end}: {}.", sprint.result)))?;
            self.console.say(format_args!("\nTo share:\n{}", share.text))?;
            self.console
                .say(format_args!("To challenge a friend:\nfourfold open {}\n", share.link))?;
        } else if view.tally.played > 1 && self.dialogue.onward == Onward::Deal {
            let points =
                view.tally.points.map(|points| format!(", for {}", count(points, "point")));
            let (solved, played) = (view.tally.solved, view.tally.played);
            self.console.say(format_args!(
                "You solved {solved} of {played}{}.",
                points.unwrap_or_default()
            ))?;
        }
        if let Some(comparison) = &view.comparison {
            self.console.say(side_by_side(comparison))?;
        }
        if !stays || self.dialogue.onward != Onward::Stop {
            self.console.say(self.dialogue.farewell)?;
        }
        Ok(())
    }
}

fn time_left(view: &View) -> Option<u64> {
    view.sprint.as_ref().map(|sprint| sprint.left_ms).or(view.clock.map(|clock| clock.left_ms))
}

fn side_by_side(comparison: &Comparison) -> String {
    let rows = || comparison.rounds.iter().chain(&comparison.totals);
    let width = rows().map(|(name, ..)| name.chars().count()).max().unwrap_or(0);
    let line =
        |name: &str, yours: &str, theirs: &str| format!("{name:width$}  {yours:>12}  {theirs:>12}");
    let mut lines = vec![String::new(), paint(STRONG, line("", "You", "Sender"))];
    lines.extend(rows().map(|(name, yours, theirs)| line(name, yours, theirs)));
    lines.push(comparison.verdict.to_owned());
    lines.join("\n")
}
