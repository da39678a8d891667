//! Puzzles that a teacher has chosen, each kept as the address that deals it and no other.

use fourfold_words::msg;

use super::setup::Setup;
use crate::Watch;
use crate::games::playable::Playable;
use crate::games::settings::Role;
use crate::refusal::Refusal;

impl Setup {
    /// One puzzle under the same rules. The settings that say it win over the setup's own.
    pub(crate) fn with_puzzle(&self, mut given: Vec<(String, String)>) -> Result<Self, Refusal> {
        self.kind().part_target(&mut given);
        let is_rule = |name: &str| {
            let setting = self.kind().settings.iter().find(|setting| setting.name == name);
            setting
                .is_some_and(|it| !it.needs_dealing && !matches!(it.role, Role::Own | Role::Mode))
        };
        let is_kept = |name: &str| is_rule(name) && given.iter().all(|(other, _)| other != name);
        let kept = self.settings().filter(|(name, _)| is_kept(name));
        let kept = Vec::from_iter(kept.map(|(name, value)| (name.to_owned(), value.to_owned())));
        let puzzle = Self::new(self.kind().name, given.into_iter().chain(kept))?;
        if puzzle.is_fixed() { Ok(puzzle) } else { Err(not_one_puzzle()) }
    }

    /// The address of its one puzzle, unless that is not worth playing.
    pub(crate) fn checked_address(&self, watch: &dyn Watch) -> Result<String, Refusal> {
        let game = self.dealer(0)?(watch)?;
        if game.run_length().is_some() { Err(not_one_puzzle()) } else { self.address_of(&*game) }
    }

    /// The address of a puzzle that it has dealt, unless that cannot be set for others.
    pub(crate) fn address_of(&self, game: &dyn Playable) -> Result<String, Refusal> {
        game.check_for_a_room()?;
        if self.is_own() {
            game.check_own()?;
        }
        Ok(Self::recorded(self.kind().name, &game.puzzle())?.to_string())
    }
}

fn not_one_puzzle() -> Refusal {
    Refusal::bad_setting(msg!("room-not-one-puzzle"))
}
