//! The server, as a process on loopback.

mod classes;
mod fairness;
mod harness;
mod limits;
mod operations;
mod play;
mod storage;
