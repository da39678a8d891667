//! What each recent move was answered, so that one which is sent again counts once.

use std::collections::{HashMap, VecDeque};

/// For each player. A device has one move unanswered at a time, so this is ample, and it bounds what
/// a room can hold.
const KEPT: usize = 1000;

/// A player's move, and its answer as JSON.
#[derive(Clone)]
pub struct Answered {
    pub player: u32,
    pub id: String,
    pub answer: String,
}

/// By player, the oldest first.
#[derive(Default)]
pub struct Answers(HashMap<u32, VecDeque<Answered>>);

impl Answers {
    pub fn get(&self, player: u32, id: &str) -> Option<&str> {
        let found = self.0.get(&player)?.iter().rev().find(|answered| answered.id == id);
        found.map(|answered| answered.answer.as_str())
    }

    /// The ids of the moves that a player's next one pushes out.
    pub fn oldest(&self, player: u32) -> Vec<String> {
        let kept = self.0.get(&player).into_iter().flatten();
        kept.rev().skip(KEPT - 1).map(|answered| answered.id.clone()).collect()
    }

    pub fn push(&mut self, answered: Answered) {
        let kept = self.0.entry(answered.player).or_default();
        kept.drain(..kept.len().saturating_sub(KEPT - 1));
        kept.push_back(answered);
    }

    pub fn retain(&mut self, is_seated: impl Fn(u32) -> bool) {
        self.0.retain(|&player, _| is_seated(player));
    }
}

impl FromIterator<Answered> for Answers {
    fn from_iter<T: IntoIterator<Item = Answered>>(oldest_first: T) -> Self {
        let mut answers = Self::default();
        for answered in oldest_first {
            answers.0.entry(answered.player).or_default().push_back(answered);
        }
        answers
    }
}
