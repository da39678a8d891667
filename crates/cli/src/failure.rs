//! How a command ends, and the exit status that goes with it.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use fourfold_core::arithmetic::{self, DealError, PuzzleError};
use fourfold_core::code::{self, ClueError, CodeError, RulesError};
use fourfold_core::daily::DateError;
use fourfold_core::play::Refusal;
use fourfold_core::tools::ToMessage;
use fourfold_words::{Arg, Message, msg};

use crate::language::plain;
use crate::style::{BAD, paint, printable};

pub type CommandResult = Result<Conclusion, Failure>;

/// The end of a command that did its work.
#[derive(Clone, Copy)]
pub enum Conclusion {
    /// Status 0: done. A lost game is done too.
    Yes,
    /// Status 1: unsolvable, incorrect or contradictory.
    No,
}

impl Conclusion {
    /// Keeps this status if printing failed only because the pipe was closed.
    pub fn after(self, printed: io::Result<()>) -> CommandResult {
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(self),
        }
    }
}

/// The end of a command that could not do its work. `?` turns any error into one.
pub enum Failure {
    /// Status 2, with this cause on standard error.
    Bad(Message),
    /// The reader of the output has closed the pipe: status 0, with no message.
    ClosedPipe,
}

impl Failure {
    /// Only the bulk tools give a `cause` that is not a message.
    pub fn new(cause: impl Into<Arg>) -> Self {
        Self::Bad(Message::verbatim(cause))
    }

    /// Says what `cause` is about: a flag, a file or a step.
    pub fn because(subject: impl Into<Arg>, cause: impl Into<Arg>) -> Self {
        Self::Bad(msg!("failure-about", subject = subject.into(), cause = cause.into()))
    }
}

impl<E: Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = &error as &dyn Error;
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe)
        {
            return Self::ClosedPipe;
        }
        match error.downcast_ref().and_then(Refusal::setting) {
            Some(setting) => Self::because(format!("--{setting}"), message_of(error)),
            None => Self::Bad(message_of(error)),
        }
    }
}

/// The core's errors are in the catalogue. Any other has only its `Display` text.
fn message_of(error: &(dyn Error + 'static)) -> Message {
    fn of<T: Error + ToMessage + 'static>(error: &(dyn Error + 'static)) -> Option<Message> {
        error.downcast_ref().map(T::to_message)
    }
    let engine_errors = [
        of::<DateError>,
        of::<PuzzleError>,
        of::<DealError>,
        of::<arithmetic::SolveError>,
        of::<RulesError>,
        of::<CodeError>,
        of::<ClueError>,
        of::<code::SolveError>,
    ];
    (error.downcast_ref().map(Refusal::message).cloned())
        .or_else(|| engine_errors.iter().find_map(|of| of(error)))
        .unwrap_or_else(|| Message::verbatim(error.to_string()))
}

pub fn exit_code(outcome: CommandResult) -> ExitCode {
    match outcome {
        Ok(Conclusion::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Conclusion::No) => ExitCode::from(1),
        Err(Failure::Bad(cause)) => {
            report(msg!("report-error"), &cause);
            ExitCode::from(2)
        }
    }
}

pub fn warn(cause: &Message) {
    report(msg!("report-warning"), cause);
}

pub fn note(cause: &Message) {
    report(msg!("report-note"), cause);
}

/// Writes a line to standard error. A failure to do so is ignored, since it cannot be reported.
fn report(label: Message, cause: &Message) {
    let (label, cause) = (paint(BAD, plain(&label)), printable(&plain(cause)));
    let _ = writeln!(anstream::stderr(), "{}", plain(&msg!("report-line", label, cause)));
}
