//! Links: an address, or a challenge, whose token is masked against spoilers and has a checksum.
//!
//! A token is its format's version, a hyphen, and base 32 of a CRC-32 and a text masked with it.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use data_encoding::BASE32_DNSSEC as BASE32;
use fourfold_words::msg;

use super::released;
use super::results::Played;
use super::round::Round;
use super::setup::Setup;
use crate::daily::Date;
use crate::games::playable::End;
use crate::refusal::Refusal;
use crate::typed;

/// CRC-32. Links are short, and its tables would be 16 KB of the browser's module.
const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

const VERSION: u32 = 2;

/// The most rounds in a Sprint, and in any other run. Nobody reaches the first in three minutes.
pub(super) const SPRINT_ROUNDS: usize = 200;
pub(super) const RUN_ROUNDS: usize = 20;

/// The length of a Sprint.
pub(super) const SPRINT_MS: u64 = 3 * 60 * 1000;

/// The text of a token, as JSON: an address, and for each round the settings that fix its puzzle,
/// the milliseconds and the hints that it took, and its moves.
type Written = (String, Vec<(String, u64, u32, Vec<String>)>);

/// Where a link leads.
#[derive(Clone, Debug)]
pub struct Link {
    pub(super) setup: Setup,
    pub(super) challenge: Option<Challenge>,
}

/// Puzzles that someone has chosen.
#[derive(Clone, Debug)]
pub(super) struct Challenge {
    token: String,
    pub puzzles: Vec<Setup>,
    /// How the sender did. It is empty in the first format.
    pub theirs: Vec<Played>,
}

impl Link {
    /// What it plays. For a challenge, that is what its sender was playing.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The same link, with the date filled in if it is the daily of whatever day it is.
    pub fn on(self, today: Date) -> Self {
        Self { setup: self.setup.on(today), ..self }
    }

    /// The address whose saved game it shares. A daily is one game, whichever link leads to it.
    pub fn saved_at(&self) -> String {
        if self.setup.daily().is_some() { self.setup.to_string() } else { self.to_string() }
    }

    /// Whether it is a challenge.
    pub fn is_challenge(&self) -> bool {
        self.challenge.is_some()
    }

    /// The challenge of some finished rounds, as an address.
    pub(super) fn write(setup: &Setup, rounds: &[Played]) -> String {
        let round = |played: &Played| {
            let query = played.puzzle.split_once('?').map_or("", |(_, query)| query);
            (query.to_owned(), played.elapsed_ms, played.hints, played.moves.clone())
        };
        let written: Written = (setup.to_string(), rounds.iter().map(round).collect());
        let text = serde_json::to_vec(&written).expect("it is plain data");
        let check = CRC.checksum(&text).to_be_bytes();
        format!(
            "challenge/{VERSION}-{}",
            BASE32.encode(&[&check[..], &mask(&text, check)].concat())
        )
    }

    fn from_token(token: &str) -> Result<Self, Refusal> {
        // Chat and mail programs add to the end of a link.
        let is_part = |c: char| c.is_ascii_alphanumeric() || c == '-';
        let token = token.split(|c| !is_part(c)).next().unwrap_or_default().to_ascii_lowercase();
        let (version, body) = token.split_once('-').ok_or_else(damaged_link)?;
        let text = || unseal(body).ok_or_else(damaged_link);
        let (setup, puzzles, theirs) = match version.parse() {
            Ok(1) => {
                let puzzle = released::link(&text()?)?;
                (puzzle.more(), vec![puzzle], Vec::new())
            }
            Ok(VERSION) => read(&text()?)?,
            Ok(3..) => return Err(Refusal::new("newer", msg!("link-newer"))),
            _ => return Err(damaged_link()),
        };
        Ok(Self { setup, challenge: Some(Challenge { token, puzzles, theirs }) })
    }
}

/// The sender's results are not taken on trust: they are what the sender's moves come to.
fn read(text: &str) -> Result<(Setup, Vec<Setup>, Vec<Played>), Refusal> {
    let (address, rounds): Written = serde_json::from_str(text).map_err(|_| damaged_link())?;
    let setup: Setup = address.parse()?;
    let most = if setup.is_sprint() { SPRINT_ROUNDS } else { RUN_ROUNDS };
    if setup.is_single() || !(1..=most).contains(&rounds.len()) {
        return Err(damaged_link());
    }
    let (mut puzzles, mut theirs, mut clock) = (Vec::new(), Vec::new(), 0u64);
    for (query, elapsed_ms, hints, moves) in rounds {
        let puzzle: Setup = format!("{}?{query}", setup.kind().name).parse()?;
        let replayed = Round::replay(puzzle.clone(), &moves);
        let (mut round, _) =
            replayed.filter(|&(_, played)| played == moves.len()).ok_or_else(damaged_link)?;
        clock = clock.saturating_add(elapsed_ms);
        if setup.is_sprint() && clock >= SPRINT_MS && !round.is_over() {
            round.end(End::Left);
        }
        theirs.push(Played::new(&round.finished(hints, elapsed_ms)));
        puzzles.push(puzzle);
    }
    Ok((as_daily(&setup, &puzzles).unwrap_or(setup), puzzles, theirs))
}

/// A daily's challenge has its date for a seed: 20270101. Outside a Sprint nothing else reads a
/// seed there, so an earlier release opens it as a plain challenge.
pub(super) fn seed_of(date: Date) -> u64 {
    date.to_string().replace('-', "").parse().expect("a date is eight digits")
}

/// The daily that a challenge names, if its one puzzle really is that date's.
fn as_daily(setup: &Setup, puzzles: &[Setup]) -> Option<Setup> {
    let ([puzzle], Some(seed), false) = (puzzles, setup.seed(), setup.is_sprint()) else {
        return None;
    };
    let (name, year, month, day) = (setup.kind().name, seed / 10_000, seed / 100 % 100, seed % 100);
    let daily: Setup = format!("{name}?daily={year:04}-{month:02}-{day:02}").parse().ok()?;
    let dealt = daily.dealer(0).ok()?(&()).ok()?;
    (dealt.puzzle() == puzzle.fixed_game()?.puzzle()).then_some(daily)
}

pub(super) fn damaged_link() -> Refusal {
    Refusal::damaged(msg!("link-damaged"))
}

fn mask(bytes: &[u8], check: [u8; 4]) -> Vec<u8> {
    bytes.iter().zip(check.iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}

fn unseal(body: &str) -> Option<String> {
    let bytes = BASE32.decode(body.as_bytes()).ok()?;
    let (&check, masked) = bytes.split_first_chunk()?;
    let text = String::from_utf8(mask(masked, check)).ok()?;
    (CRC.checksum(text.as_bytes()).to_be_bytes() == check).then_some(text)
}

impl From<Setup> for Link {
    fn from(setup: Setup) -> Self {
        Self { setup, challenge: None }
    }
}

/// It reads a whole link, the part after its `#`, or a bare token. Nothing is fetched.
impl FromStr for Link {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let text = typed::plain(text);
        let text = text.rsplit('#').next().unwrap_or_default();
        // What a sentence or a mail program puts round a link.
        let is_wrapping = |c: char| c.is_whitespace() || "<>()[]\"'.,;:!".contains(c);
        let path = text.trim_matches(is_wrapping).trim_start_matches('/');
        let is_token = path.split_once('-').is_some_and(|(first, _)| first.parse::<u32>().is_ok());
        match path.strip_prefix("challenge") {
            // A long token may have been broken over lines.
            Some(rest) => Self::from_token(&rest.trim_start_matches('/').replace(['\r', '\n'], "")),
            None if is_token => Self::from_token(&path.replace(['\r', '\n'], "")),
            None if path.contains("://") => Err(Refusal::damaged(msg!("link-names-no-game"))),
            // A last slash may be an operator, so it is dropped only if it does not read as one.
            None => path
                .parse()
                .or_else(|_| path.trim_end_matches(|c| c == '/' || is_wrapping(c)).parse())
                .map(Setup::into),
        }
    }
}

/// It displays as the address after `#/`.
impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.challenge {
            Some(challenge) => write!(f, "challenge/{}", challenge.token),
            None => self.setup.fmt(f),
        }
    }
}
