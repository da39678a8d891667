//! How a command ends, and the exit status that goes with it.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use fourfold_core::play::Message;

use crate::style::{BAD, paint, printable};

pub type Outcome = Result<Answer, Failure>;

/// The end of a command that did its work.
#[derive(Clone, Copy)]
pub enum Answer {
    /// Status 0: done. A lost game is done too.
    Yes,
    /// Status 1: unsolvable, incorrect or contradictory.
    No,
}

impl Answer {
    /// It stands even if nobody is left to read what was `printed`.
    pub fn after(self, printed: io::Result<()>) -> Outcome {
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(self),
        }
    }
}

/// The end of a command that could not do its work. `?` turns any error into one.
pub enum Failure {
    /// Status 2, with this cause on standard error.
    Bad(String),
    /// Nobody reads the output any more: status 0, in silence.
    ClosedPipe,
}

impl Failure {
    pub fn new(cause: impl Display) -> Self {
        Self::Bad(cause.to_string())
    }

    /// Says what `cause` is about: a flag, a file or a step.
    pub fn because(subject: impl Display, cause: impl Display) -> Self {
        Self::Bad(format!("{subject}: {cause}"))
    }
}

impl<E: std::error::Error + 'static> From<E> for Failure {
    fn from(error: E) -> Self {
        let any = &error as &dyn std::error::Error;
        match (any.downcast_ref::<io::Error>(), any.downcast_ref().and_then(Message::setting)) {
            (Some(error), _) if error.kind() == io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            (_, Some(setting)) => Self::because(format_args!("--{setting}"), &error),
            _ => Self::new(error),
        }
    }
}

pub fn exit_code(outcome: Outcome) -> ExitCode {
    match outcome {
        Ok(Answer::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(Failure::Bad(cause)) => {
            complain("error:", cause);
            ExitCode::from(2)
        }
    }
}

/// Writes a line to standard error. If that is closed too, there is nobody left to tell.
pub fn complain(label: &str, cause: impl Display) {
    let cause = printable(&cause.to_string());
    let _ = writeln!(anstream::stderr(), "{} {cause}", paint(BAD, label));
}
