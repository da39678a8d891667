//! The server, as a process on loopback.

mod harness;
mod limits;
mod play;
mod storage;
