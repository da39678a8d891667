//! The mid-end, through every game.

mod classes;
mod dailies;
mod editions;
mod endings;
mod episodes;
mod formats;
mod hints;
mod player;
mod practice;
mod progress;
mod random_play;
mod rooms;
mod rules;
mod settings;
mod standings;
