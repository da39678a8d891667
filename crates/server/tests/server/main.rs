//! The server, as a process on loopback.

mod fairness;
mod harness;
mod limits;
mod play;
mod storage;
