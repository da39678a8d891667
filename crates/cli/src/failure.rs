//! How a command ends, and the exit status that goes with it.

use std::io::{self, Write};
use std::process::ExitCode;

use fourfold_core::play::Message as Refusal;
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

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let any = &error as &dyn std::error::Error;
        match (any.downcast_ref::<io::Error>(), any.downcast_ref().and_then(Refusal::setting)) {
            (Some(error), _) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            (_, Some(setting)) => Self::because(format!("--{setting}"), error.to_string()),
            _ => Self::new(error.to_string()),
        }
    }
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
