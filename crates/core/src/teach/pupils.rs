//! A class's pupils, and whose a name is.

use std::collections::BTreeMap;

use fourfold_words::msg;
use serde::{Deserialize, Serialize};

use super::class::Class;
use super::roster::{MAX_PUPILS, group_among, name_twice, too_many_pupils};
use crate::play::room::{Enrolled, MAX_PUPIL_CHARACTERS, name_key, read_name};
use crate::random::Random;
use crate::refusal::Refusal;

/// Someone on a roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Pupil {
    /// Drawn at random, so that two devices never give out the same.
    pub id: u32,
    pub name: String,
    pub group: Option<String>,
    pub pin: String,
    /// Other names under which their work has come.
    pub aliases: Vec<String>,
    /// When the name or the group last changed. In a merge the later wins.
    pub changed_ms: u64,
}

/// Each pupil's place on the roster, by the key of any of their names.
pub(super) struct Directory(BTreeMap<String, usize>);

impl Directory {
    pub fn place_of(&self, name: &str) -> Option<usize> {
        self.0.get(&name_key(name)).copied()
    }
}

fn checksum(assignment: u32, name: &str) -> u32 {
    let text = format!("{assignment} {}", name_key(name));
    crc::Crc::<u32, crc::NoTable>::new(&crc::CRC_32_ISO_HDLC).checksum(text.as_bytes())
}

impl Class {
    pub(super) fn directory(&self) -> Directory {
        let pupils = || self.pupils.iter().enumerate();
        let aliases = pupils().flat_map(|(at, it)| it.aliases.iter().map(move |name| (name, at)));
        let mut places = BTreeMap::new();
        // A pupil's own name comes last, and so wins over another's alias.
        places.extend(
            aliases
                .chain(pupils().map(|(at, it)| (&it.name, at)))
                .map(|(name, at)| (name_key(name), at)),
        );
        Directory(places)
    }

    /// The roster, as a room takes it.
    pub fn roster(&self) -> Vec<Enrolled> {
        let enrolled = |it: &Pupil| Enrolled {
            name: it.name.clone(),
            pin: it.pin.clone(),
            group: it.group.clone(),
        };
        self.pupils.iter().map(enrolled).collect()
    }

    pub(super) fn place_of(&self, id: u32) -> Result<usize, Refusal> {
        let place = self.pupils.iter().position(|pupil| pupil.id == id);
        place.ok_or_else(|| Refusal::not_now(msg!("class-no-such-pupil")))
    }

    pub(super) fn named(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.pupils.iter().position(|pupil| name_key(&pupil.name) == key)
    }

    /// Adds a pupil. One who is there already only moves to the group, if one is given.
    pub(super) fn enrol(
        &mut self,
        name: &str,
        group: Option<&str>,
        now_ms: u64,
        random: &mut Random,
    ) -> Result<(), Refusal> {
        let at = match self.named(name) {
            Some(_) if group.is_none() => return Ok(()),
            Some(at) => at,
            None => {
                let (id, name) = (random.between(0, u32::MAX), name.to_owned());
                let pupil = Pupil {
                    id,
                    name,
                    group: None,
                    pin: String::new(),
                    aliases: Vec::new(),
                    changed_ms: now_ms,
                };
                self.admit(pupil, random)?;
                self.pupils.len() - 1
            }
        };
        self.change_pupil(at, name, group.unwrap_or_default(), now_ms)
    }

    /// Puts a pupil on the roster, with a PIN that nobody else has.
    pub(super) fn admit(&mut self, mut pupil: Pupil, random: &mut Random) -> Result<(), Refusal> {
        if self.pupils.len() >= MAX_PUPILS {
            return Err(too_many_pupils());
        }
        while pupil.pin.is_empty() || self.pupils.iter().any(|other| other.pin == pupil.pin) {
            pupil.pin = random.between(1000, 9999).to_string();
        }
        self.pupils.push(pupil);
        Ok(())
    }

    /// Sets a name and a group, as they were typed. Work under the old name stays theirs.
    pub(super) fn change_pupil(
        &mut self,
        at: usize,
        name: &str,
        group: &str,
        now_ms: u64,
    ) -> Result<(), Refusal> {
        let name = read_name(name, MAX_PUPIL_CHARACTERS)?;
        if self.named(&name).is_some_and(|other| other != at) {
            return Err(name_twice(&name));
        }
        let others = self.pupils.iter().enumerate().filter(|&(other, _)| other != at);
        let known = Vec::from_iter(others.filter_map(|(_, pupil)| pupil.group.as_ref()));
        let group = match group.trim() {
            "" => None,
            group => Some(group_among(&known, read_name(group, MAX_PUPIL_CHARACTERS)?)?),
        };
        let old = self.pupils[at].name.clone();
        if name_key(&old) != name_key(&name) {
            self.rename_papers(&old, &name);
            self.pupils[at].aliases.push(old);
        }
        let pupil = &mut self.pupils[at];
        pupil.aliases.retain(|alias| name_key(alias) != name_key(&name));
        (pupil.name, pupil.group, pupil.changed_ms) = (name, group, now_ms);
        Ok(())
    }

    /// So that work follows its pupil, even if someone else is later given the old name.
    fn rename_papers(&mut self, old: &str, new: &str) {
        let (key, papers) = (name_key(old), self.marked.iter_mut().flat_map(|it| &mut it.papers));
        papers.filter(|it| name_key(&it.name) == key).for_each(|it| it.name = new.to_owned());
    }

    /// Erases a pupil, with all their work. Only ids and checksums stay, so that no import, room or
    /// paste brings them back.
    pub(super) fn erase_pupil(&mut self, at: usize) {
        let (directory, Pupil { id, name, aliases, .. }) =
            (self.directory(), self.pupils.remove(at));
        self.erase_papers(|name| directory.place_of(name) == Some(at));
        for name in aliases.iter().chain([&name]) {
            self.erased_papers
                .extend(self.marked.iter().map(|it| checksum(it.assignment.id, name)));
        }
        self.erased.push(id);
        self.erased.extend(self.twins.iter().filter(|it| it.1 == id).map(|it| it.0));
    }

    /// Whether work under a name that is nobody's has been erased or ignored.
    pub(super) fn is_unwanted(&self, assignment: u32, name: &str) -> bool {
        self.ignored.contains(&name_key(name))
            || self.erased_papers.contains(&checksum(assignment, name))
    }

    pub(super) fn erase_papers(&mut self, is_theirs: impl Fn(&str) -> bool) {
        self.marked.iter_mut().for_each(|it| it.papers.retain(|paper| !is_theirs(&paper.name)));
    }

    /// The names on work that are nobody's yet.
    pub(super) fn strangers(&self) -> Vec<&String> {
        let (directory, mut strangers) = (self.directory(), BTreeMap::new());
        let names = self.marked.iter().flat_map(|it| &it.papers).map(|paper| &paper.name);
        strangers.extend(
            names
                .filter(|name| directory.place_of(name).is_none())
                .map(|name| (name_key(name), name)),
        );
        strangers.into_values().collect()
    }

    /// The pupil who shares the most words with a name, if there is just one.
    pub(super) fn likeliest(&self, name: &str) -> Option<u32> {
        let words = |name: &str| {
            Vec::from_iter(
                name_key(name)
                    .split([' ', ',', '.'])
                    .filter(|it| !it.is_empty())
                    .map(str::to_owned),
            )
        };
        let typed = words(name);
        let shared = |pupil: &Pupil| {
            words(&pupil.name)
                .iter()
                .filter(|word| typed.iter().any(|it| word.starts_with(it)))
                .count()
        };
        let most = self.pupils.iter().map(shared).max().filter(|&most| most > 0)?;
        let mut best = self.pupils.iter().filter(|pupil| shared(pupil) == most);
        best.next().filter(|_| best.next().is_none()).map(|pupil| pupil.id)
    }
}
