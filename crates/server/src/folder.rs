//! The data folder. It holds pupils' names, so it is for its owner alone. On Windows that is left to
//! the permissions that it inherits.

use std::error::Error;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use fourfold_words::msg;

use crate::console::say;

pub const DATABASE: &str = "rooms.db";
const LOCK: &str = "rooms.lock";

/// Where the data is kept unless told.
pub fn default() -> Result<PathBuf, etcetera::HomeDirError> {
    Ok(etcetera::base_strategy::choose_native_strategy()?.data_dir().join("fourfold"))
}

/// Makes the folder and an empty database if there are none, and keeps others out of the files.
/// SQLite gives any more that it makes the mode of the database.
pub fn prepare(folder: &Path) -> io::Result<()> {
    // Any other folder is its user's, and may hold more than rooms.
    let is_ours = !folder.exists() || default().is_ok_and(|default| default == folder);
    fs::create_dir_all(folder)?;
    if is_ours {
        restrict(folder, 0o700);
    }
    create(&folder.join(DATABASE))?;
    for name in [DATABASE, "rooms.db-wal", "rooms.db-shm", LOCK] {
        restrict(&folder.join(name), 0o600);
    }
    Ok(())
}

/// Keeps any other server out of the folder until the file is dropped.
pub fn lock(folder: &Path) -> Result<File, Box<dyn Error>> {
    let lock = create(&folder.join(LOCK))?;
    match lock.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(say(msg!("serve-in-use")).into()),
        _ => Ok(lock),
    }
}

fn create(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)
}

/// A file may be absent, or on a memory stick that has no modes. Neither should stop the server.
#[cfg(unix)]
fn restrict(path: &Path, mode: u32) {
    let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode));
}

#[cfg(not(unix))]
fn restrict(_: &Path, _: u32) {}
