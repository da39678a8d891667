use fourfold_core::history::Record;
use fourfold_core::play::{Event, Link, Moment, Refusal, RoundView, Sitting, View};
use fourfold_words::Message;
use serde_json::Value;

/// The words of a message in a view.
#[track_caller]
pub fn in_english(message: &Value) -> String {
    serde_json::from_value::<Message>(message.clone()).unwrap().to_string()
}

/// A sitting with a clock, and the records that it has given.
pub struct Player {
    pub sitting: Sitting,
    pub records: Vec<Record>,
    pub today: &'static str,
    pub now_ms: u64,
    /// When the player's day began, if not at midnight in UTC.
    pub midnight_ms: Option<u64>,
}

impl Player {
    pub fn of(sitting: Sitting) -> Self {
        let (today, now_ms) = ("2027-01-15", 1_800_000_000_000);
        Self { sitting, records: Vec::new(), today, now_ms, midnight_ms: None }
    }

    pub fn ready(address: &str, seed: u64) -> Self {
        Self::of(Sitting::new(address.parse::<Link>().unwrap(), seed))
    }

    /// With the first puzzle dealt.
    pub fn at(address: &str) -> Self {
        let mut player = Self::ready(address, 0);
        player.send(Event::Next);
        player
    }

    pub fn attempt(&mut self, event: Event, spent_ms: u64) -> Result<(), Refusal> {
        self.now_ms += spent_ms;
        let moment = Moment::new(self.now_ms, self.today.parse().unwrap(), spent_ms);
        let moment = self.midnight_ms.map_or(moment, |midnight| moment.with_midnight(midnight));
        self.records.extend(self.sitting.apply(event, moment, &())?);
        Ok(())
    }

    #[track_caller]
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.attempt(event, 1000).unwrap();
        self
    }

    #[track_caller]
    pub fn play(&mut self, moves: &[&str]) -> &mut Self {
        for text in moves {
            self.send(Event::Move((*text).into()));
        }
        self
    }

    pub fn view(&self) -> View {
        self.sitting.view()
    }

    pub fn round(&self) -> RoundView {
        self.view().round.unwrap()
    }

    pub fn history(&self) -> String {
        self.records.iter().map(|record| format!("{record}\n")).collect()
    }
}
