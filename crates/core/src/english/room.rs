//! What a room refuses.

use crate::play::room::{MAX_MOVES, MAX_NAME, MAX_PLAYERS, MAX_ROUNDS, RoomRefusal};
use crate::text::{Message, Page, Say, say};

impl From<RoomRefusal> for Message {
    fn from(refusal: RoomRefusal) -> Self {
        let kind = match refusal {
            RoomRefusal::Name => "bad_name",
            RoomRefusal::NameTaken => "name_taken",
            RoomRefusal::Locked => "locked",
            RoomRefusal::Full => "full",
            RoomRefusal::NoSuchPlayer => "no_such_player",
            RoomRefusal::NotStarted | RoomRefusal::SecretsFirst => "not_started",
            RoomRefusal::Over => "over",
            RoomRefusal::NotThisRound(_) | RoomRefusal::MovedOn => "wrong_round",
            RoomRefusal::NotYourTurn => "not_your_turn",
            RoomRefusal::NoHints => "no_hints",
            RoomRefusal::TooManyMoves | RoomRefusal::TooHeavy => "too_large",
            RoomRefusal::Damaged => "damaged",
            _ => "bad_setting",
        };
        Self::new(kind, &refusal)
    }
}

impl Say for RoomRefusal {
    fn say(&self, page: &mut dyn Page) {
        match self {
            Self::NotAFormat => say!(page, "the kinds of room are race, class and duel"),
            Self::Rounds => say!(page, "a room has from 1 to ", MAX_ROUNDS, " rounds"),
            Self::Seconds => say!(page, "a time limit is from a second to a day"),
            Self::Due => say!(page, "homework must be due within the coming year"),
            Self::ForOnePlayer => {
                say!(page, "that is for playing alone: a room has its own puzzles and time limit")
            }
            Self::NoSecretToSet => {
                say!(page, "a duel needs a game whose secret the players can set")
            }
            Self::TooHeavy => {
                say!(page, "an adversary with so many codes and attempts is too slow for a room")
            }
            Self::Name => say!(page, "a name has from 1 to ", MAX_NAME, " characters"),
            Self::NameTaken => {
                say!(page, "someone here has that name: if it is you, ask the host for your seat");
            }
            Self::Locked => say!(page, "the host has locked this room"),
            Self::Full => {
                say!(page, "the room is full: it seats ", MAX_PLAYERS, ", or 2 in a duel")
            }
            Self::NoSuchPlayer => say!(page, "there is no such player in this room"),
            Self::NotStarted => say!(page, "play has not started yet"),
            Self::Over => say!(page, "that round is over"),
            Self::NotThisRound(round) => say!(page, "you are in round ", round),
            Self::NotYourTurn => say!(page, "it is not your turn"),
            Self::NoHints => say!(page, "the host has not allowed hints"),
            Self::MovedOn => say!(page, "the round moved on before that hint was ready"),
            Self::TooManyMoves => {
                say!(page, "in a room a round has at most ", MAX_MOVES, " moves, ");
                say!(page, "each of at most ", MAX_MOVES, " bytes");
            }
            Self::SecretsFirst => {
                say!(page, "a duel starts once two players have set their secrets")
            }
            Self::NotHere => say!(page, "that has no place in this kind of room, or at this point"),
            Self::Damaged => say!(page, "this room is damaged, and does not replay"),
        }
    }
}
