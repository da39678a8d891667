//! Results: JSON lines, and files that appear whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use fourfold_words::msg;
use same_file::Handle;
use serde::Serialize;

use crate::failure::Failure;
use crate::language::plain;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// What a pipe holds on Linux.
const BUFFER_BYTES: usize = 1 << 16;

/// Writes `value` as one line of JSON.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Where `--output` goes.
pub struct Output {
    name: PathBuf,
    destination: Destination,
}

enum Destination {
    Stdout,
    /// A device, a pipe, or a file that the shell has opened. It is added to, and never replaced.
    Stream(File),
    /// A file to replace. The draft has no name, so it is gone however the program ends.
    Whole {
        target: PathBuf,
        draft: File,
    },
}

impl Output {
    /// Checks a path, so that a bad one is reported before any long work. `-` is standard output.
    pub fn open(name: &Path) -> Result<Self, Failure> {
        let destination = Destination::of(name).map_err(|error| failed(name, error))?;
        Ok(Self { name: name.to_owned(), destination })
    }

    pub fn is_stdout(&self) -> bool {
        matches!(self.destination, Destination::Stdout)
    }

    /// Where notes about the output go: standard error, if the output itself is standard output.
    pub fn aside(&self) -> Box<dyn Write> {
        if self.is_stdout() { Box::new(anstream::stderr()) } else { Box::new(anstream::stdout()) }
    }

    /// Lets `fill` write all of it. A file is replaced only if that succeeds.
    pub fn write(
        self,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let sink: Box<dyn Write> = match &self.destination {
            Destination::Stdout => Box::new(io::stdout().lock()),
            Destination::Stream(file) | Destination::Whole { draft: file, .. } => Box::new(file),
        };
        let mut out = BufWriter::with_capacity(BUFFER_BYTES, Named { sink, name: &self.name });
        fill(&mut out)?;
        out.flush()?;
        match &self.destination {
            Destination::Whole { target, draft } => {
                uninterrupted(|| replace(target, draft)).map_err(|error| failed(&self.name, error))
            }
            _ => Ok(()),
        }
    }
}

impl Destination {
    fn of(name: &Path) -> io::Result<Self> {
        let existing = fs::metadata(name).ok();
        // `Handle::from_path` opens the file, which on a named pipe would block until there is a writer.
        let is_stdout = existing.as_ref().is_some_and(|found| found.is_file())
            && Handle::from_path(name)
                .is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file));
        let (target, descriptor) = follow(name)?;
        if name == Path::new("-") || is_stdout || descriptor == Some(1) {
            return Ok(Self::Stdout);
        }
        if let Some(found) = existing {
            if found.is_file() && found.permissions().readonly() {
                return Err(io::Error::other(plain(&msg!("output-read-only"))));
            }
            // This also asks for the right to write, which a rename would not.
            let file = File::options().append(true).open(name)?;
            if descriptor.is_some() || !found.is_file() {
                return Ok(Self::Stream(file));
            }
        }
        Ok(Self::Whole { draft: tempfile::tempfile_in(folder_of(&target))?, target })
    }
}

/// Where a chain of links ends, even if nothing is there; and the number of the open file that it
/// leads to, if it is such as `/dev/stdout` or `/dev/fd/3`.
fn follow(name: &Path) -> io::Result<(PathBuf, Option<u32>)> {
    let mut path = name.to_owned();
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(folder_of(&path))?;
        let is_descriptor =
            folder.ends_with("fd") && ["/proc", "/dev"].iter().any(|it| folder.starts_with(it));
        let number = path.file_name().and_then(|name| name.to_str()?.parse().ok());
        match fs::read_link(&path) {
            _ if is_descriptor => return Ok((path, number)),
            Ok(next) => path = folder.join(next),
            Err(_) => return Ok((path, None)),
        }
    }
    Err(io::Error::other(plain(&msg!("output-link-loop"))))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Only a file with a name can be moved into place, so the draft is copied to one.
fn replace(target: &Path, mut draft: &File) -> io::Result<()> {
    let mut builder = tempfile::Builder::new();
    let named =
        builder.prefix(".fourfold-").make_in(folder_of(target), |it| File::create_new(it))?;
    if let Ok(found) = fs::metadata(target) {
        named.as_file().set_permissions(found.permissions())?;
    }
    draft.rewind()?;
    io::copy(&mut draft, &mut named.as_file())?;
    named.as_file().sync_all()?;
    named.persist(target).map(drop).map_err(|error| error.error)
}

/// Defers terminating signals until `work` is done, and then re-raises any that arrived. The
/// handlers are never removed, so this must be the last thing that a command does.
fn uninterrupted(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let hangup = Some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hangup = None;
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in signal_hook::consts::TERM_SIGNALS.iter().copied().chain(hangup) {
        signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize)?;
    }
    let result = work();
    match caught.load(Ordering::SeqCst) {
        0 => result,
        signal => signal_hook::low_level::emulate_default_handler(signal as i32).and(result),
    }
}

/// A writer that adds the file's name to its errors.
struct Named<'a> {
    sink: Box<dyn Write + 'a>,
    name: &'a Path,
}

impl Write for Named<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes).map_err(|error| named(self.name, error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush().map_err(|error| named(self.name, error))
    }
}

/// The system's own text could name the draft, which the user never asked for.
fn named(name: &Path, error: io::Error) -> io::Error {
    let cause = match error.kind() {
        io::ErrorKind::NotFound => plain(&msg!("output-no-folder")),
        io::ErrorKind::Other => error.to_string(),
        kind => kind.to_string(),
    };
    io::Error::new(
        error.kind(),
        plain(&msg!("output-failed", file = name.display().to_string(), cause)),
    )
}

fn failed(name: &Path, error: io::Error) -> Failure {
    named(name, error).into()
}
