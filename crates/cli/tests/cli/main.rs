//! Drives the real binary, as a player or a script would.

mod bad_input;
mod bulk;
mod classic;
mod clues;
mod code_engine;
mod code_games;
mod free_play;
mod games;
mod grading;
mod harness;
mod hilo;
mod history;
mod input;
mod languages;
mod links;
mod manual;
#[cfg(unix)]
mod output;
mod paper;
mod practice;
mod promises;
#[cfg(debug_assertions)]
mod pseudo;
mod solving;
mod typed;
