//! A game's dialogue: line editing on a terminal, plain lines in a pipe.

use std::fmt::Display;
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};

use fourfold_core::typed;
use fourfold_words::{Message, Text, english, msg};
use rustyline::error::ReadlineError;
use rustyline::{
    Cmd, ConditionalEventHandler, DefaultEditor, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};
use serde::Serialize;

use crate::global::Global;
use crate::language::{language, plain};
use crate::output::json_line;
use crate::style::{BAD, paint, rendered, styled};

/// The longest line that a game reads, in bytes. No move comes near it.
const LINE_LIMIT: usize = 1000;

/// What the player types to leave.
pub const QUIT: &str = "quit";

/// Why a line cannot be read.
pub enum Unreadable {
    TooLong,
    NotText,
}

impl From<Unreadable> for Message {
    fn from(why: Unreadable) -> Self {
        match why {
            Unreadable::TooLong => msg!("console-too-long", bytes = LINE_LIMIT),
            Unreadable::NotText => msg!("console-not-text", encoding = "UTF-8"),
        }
    }
}

/// A line, or nothing once the player has left.
type Input = Result<Option<String>, Unreadable>;

pub struct Console {
    editor: Option<DefaultEditor>,
    out: BufWriter<Box<dyn Write>>,
    json: bool,
}

impl Console {
    /// Under `--json` the dialogue moves to standard error, to leave standard output clean.
    pub fn new(global: &Global) -> Self {
        let out: Box<dyn Write> =
            if global.json { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) };
        let interactive = !global.json && io::stdin().is_terminal() && io::stdout().is_terminal();
        Self {
            editor: interactive.then(editor).flatten(),
            out: BufWriter::new(out),
            json: global.json,
        }
    }

    /// Writes a line that is already rendered. It is buffered until the next prompt, or until the
    /// console is dropped.
    pub fn print(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// Renders a message, and writes it as a line.
    pub fn say(&mut self, message: &Message) -> io::Result<()> {
        self.print(rendered(message))
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// Under `--json`, prints a result on standard output.
    pub fn report(&mut self, result: &impl Serialize) -> io::Result<()> {
        if self.json {
            self.flush().and_then(|()| json_line(&mut io::stdout(), result))
        } else {
            Ok(())
        }
    }

    /// Says why a line was refused, as a sentence.
    pub fn refuse(&mut self, cause: Message) -> io::Result<()> {
        self.print(paint(BAD, plain(&msg!("script-refusal", cause))))
    }

    /// Writes the core's text as a line, unless it is empty.
    pub fn show(&mut self, text: &Text) -> io::Result<()> {
        if text.is_empty() { Ok(()) } else { self.print(styled(text)) }
    }

    /// Asks until a line can be read.
    pub fn ask(&mut self, prompt: &Message) -> io::Result<Option<String>> {
        loop {
            match self.read(&plain(prompt))? {
                Ok(line) => return Ok(line),
                Err(why) => self.refuse(why.into())?,
            }
        }
    }

    /// Asks until the answer is yes or no, or the player leaves.
    pub fn confirm(&mut self, prompt: &Message) -> io::Result<Option<bool>> {
        while let Some(line) = self.ask(prompt)? {
            let line = typed::plain(&line).to_lowercase();
            for language in [language(), english()] {
                let answers =
                    [(msg!("console-yes-words"), true), (msg!("console-no-words"), false)];
                for (words, answer) in answers {
                    if language.plain(&words).split(' ').any(|word| word == line) {
                        return Ok(Some(answer));
                    }
                }
            }
            self.say(&msg!("console-yes-or-no"))?;
        }
        Ok(None)
    }

    /// The next line, trimmed; or nothing on `quit`, the end of input, Ctrl-C or Ctrl-D.
    pub fn read(&mut self, prompt: &str) -> io::Result<Input> {
        let line = self.read_raw(prompt)?.map(|line| line.map(|line| line.trim().to_owned()));
        Ok(line.map(|line| line.filter(|line| !line.eq_ignore_ascii_case(QUIT))))
    }

    fn read_raw(&mut self, prompt: &str) -> io::Result<Input> {
        let Some(editor) = &mut self.editor else {
            write!(self.out, "{prompt}")?;
            self.out.flush()?;
            let input = read_plain(&mut io::stdin().lock())?;
            // A terminal echoes the player's Enter. Elsewhere, end the prompt's line here.
            if !io::stdin().is_terminal() || matches!(input, Ok(None)) {
                writeln!(self.out)?;
            }
            return Ok(input);
        };
        self.out.flush()?;
        match editor.readline(prompt) {
            Ok(line) if line.len() > LINE_LIMIT => Ok(Err(Unreadable::TooLong)),
            Ok(line) => Ok(Ok(Some(line))),
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(Ok(None)),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Err(Unreadable::NotText))
            }
            Err(error) => Err(io::Error::other(error)),
        }
    }
}

/// Reads a line without ever holding more than the limit.
fn read_plain(input: &mut impl BufRead) -> io::Result<Input> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LINE_LIMIT as u64 + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(Ok(None));
    }
    if bytes.len() > LINE_LIMIT && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Err(Unreadable::TooLong));
    }
    Ok(match String::from_utf8(bytes) {
        Ok(line) => Ok(Some(line.trim_start_matches('\u{feff}').to_owned())),
        Err(_) => Err(Unreadable::NotText),
    })
}

fn editor() -> Option<DefaultEditor> {
    // Pasted lines should be played one by one, as if typed.
    let config = rustyline::Config::builder().auto_add_history(true).bracketed_paste(false).build();
    let mut editor = DefaultEditor::with_config(config).ok()?;
    editor.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(StopAtLimit)));
    Some(editor)
}

/// Drops keys once a line is past the limit. The editor redraws the whole line for each key, so a
/// pasted megabyte would otherwise take hours.
struct StopAtLimit;

impl ConditionalEventHandler for StopAtLimit {
    fn handle(
        &self,
        event: &Event,
        _: RepeatCount,
        _: bool,
        context: &EventContext,
    ) -> Option<Cmd> {
        let printable = matches!(event.get(0), Some(KeyEvent(KeyCode::Char(_), Modifiers::NONE)));
        (printable && context.line().len() > LINE_LIMIT).then_some(Cmd::Noop)
    }
}
