//! A class: its roster, its assignments and their work. As JSON it is also the file that is exported.

use fourfold_words::{Message, msg};
use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Marked};
use super::pupils::Pupil;
use super::roster::PastedRoster;
use crate::play::check_version;
use crate::play::room::{MAX_PUPIL_CHARACTERS, Report, name_key, read_name, read_title};
use crate::random::Random;
use crate::refusal::Refusal;

const VERSION: u64 = 1;
const FORMAT: &str = "fourfold-class";
const MAX_ASSIGNMENTS: usize = 200;

/// A class. It holds its pupils' names and PINs, and the keys to its rooms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    format: String,
    v: u64,
    /// Drawn at random. A file merges into the class that has its id.
    pub(super) id: u32,
    pub(super) name: String,
    pub(super) renamed_ms: u64,
    pub(super) pupils: Vec<Pupil>,
    /// The ids of the pupils and the assignments that have been deleted here.
    pub(super) erased: Vec<u32>,
    /// A checksum of each erased piece of work's name and assignment, which keeps it from coming back.
    pub(super) erased_papers: Vec<u32>,
    /// Where a pupil was added on two devices: their id there, and their id here.
    pub(super) twins: Vec<(u32, u32)>,
    /// The keys of the names that the teacher has said are nobody's.
    pub(super) ignored: Vec<String>,
    /// Whether work has come since it was last exported.
    pub(super) has_new_work: bool,
    /// The oldest first.
    #[serde(rename = "assignments")]
    pub(super) marked: Vec<Marked>,
}

/// What a list of classes needs of one, and what leads a hand-in or a room to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ClassSummary {
    id: u32,
    name: String,
    pupils: usize,
    groups: Vec<String>,
    /// Each one's id, and the code of its room.
    assignments: Vec<(u32, Option<String>)>,
    has_new_work: bool,
}

/// Something that a teacher does to a class. Pupils and assignments are named by their ids.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "ClassEdit"))]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// Renames the class.
    Rename(String),
    /// Adds pupils.
    Enrol(PastedRoster),
    /// Gives a pupil a name and a group, which may be empty.
    ChangePupil(u32, String, String),
    /// Erases a pupil and their work.
    ErasePupil(u32),
    /// Says whose a name on some work is. With no pupil, it is a new one's.
    Identify(String, Option<u32>),
    /// Takes that back.
    Disown(String),
    /// Erases the work under a name that is nobody's, now and whenever more comes.
    Ignore(String),
    /// Adds an assignment.
    Assign(Assignment),
    /// Erases an assignment and its work.
    EraseAssignment(u32),
    /// Gathers those of the hand-ins in some text that are for this class.
    HandIns(String),
    /// Gathers the report of an assignment's room.
    Report(u32, Report),
    /// Forgets the key to a room that has gone. Its work stays.
    ForgetRoom(u32),
    /// Merges the class's file from another device.
    Merge(String),
    /// Notes that the class has been exported as it stands.
    Exported,
}

impl Class {
    /// One with no pupils.
    pub fn new(name: &str, id: u32, now_ms: u64) -> Result<Self, Refusal> {
        Ok(Self {
            format: FORMAT.to_owned(),
            v: VERSION,
            id,
            name: read_class_name(name)?,
            renamed_ms: now_ms,
            pupils: Vec::new(),
            erased: Vec::new(),
            erased_papers: Vec::new(),
            twins: Vec::new(),
            ignored: Vec::new(),
            has_new_work: false,
            marked: Vec::new(),
        })
    }

    /// All of it as JSON.
    pub fn save(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }

    /// Reads what was saved or exported.
    pub fn restore(text: &str) -> Result<Self, Refusal> {
        let text = text.trim_start_matches('\u{feff}');
        let class = serde_json::from_str::<Self>(text).ok();
        // The version is read by itself only on a failure, since that is a second pass.
        class.filter(|it| it.format == FORMAT && it.v == VERSION).ok_or_else(|| {
            match (text.contains(FORMAT), check_version(text, VERSION)) {
                (false, _) => Refusal::damaged(msg!("class-not-a-class")),
                (true, Ok(())) => Refusal::damaged(msg!("class-damaged")),
                (true, Err(_)) => Refusal::new("newer", msg!("class-newer")),
            }
        })
    }

    /// What a list of classes needs.
    pub fn summary(&self) -> ClassSummary {
        let mut groups = Vec::from_iter(self.pupils.iter().filter_map(|it| it.group.clone()));
        groups.sort();
        groups.dedup();
        let assignment = |Marked { assignment: it, .. }: &Marked| {
            (it.id, it.room.as_ref().map(|room| room.code.clone()))
        };
        ClassSummary {
            id: self.id,
            name: self.name.clone(),
            pupils: self.pupils.len(),
            groups,
            assignments: self.marked.iter().map(assignment).collect(),
            has_new_work: self.has_new_work,
        }
    }

    /// Makes a change, and gives what there is to say of it. A refused one may leave the class half
    /// changed, so apply it to a copy.
    pub fn apply(&mut self, edit: Edit, now_ms: u64, seed: u64) -> Result<Vec<Message>, Refusal> {
        let random = &mut Random::new(seed);
        match edit {
            Edit::Rename(name) => (self.name, self.renamed_ms) = (read_class_name(&name)?, now_ms),
            Edit::Enrol(roster) => {
                for (name, group) in roster.read()?.pupils {
                    self.enrol(&name, group.as_deref(), now_ms, random)?;
                }
            }
            Edit::ChangePupil(id, name, group) => {
                self.change_pupil(self.place_of(id)?, &name, &group, now_ms)?
            }
            Edit::ErasePupil(id) => self.erase_pupil(self.place_of(id)?),
            // Another tab may have answered first.
            Edit::Identify(name, _) | Edit::Ignore(name)
                if self.directory().place_of(&name).is_some() => {}
            Edit::Identify(name, None) => self.enrol(&name, None, now_ms, random)?,
            Edit::Identify(name, Some(id)) => {
                let at = self.place_of(id)?;
                self.pupils[at].aliases.push(name);
            }
            Edit::Disown(name) => {
                self.pupils.iter_mut().for_each(|it| it.aliases.retain(|alias| *alias != name))
            }
            Edit::Ignore(name) => {
                let key = name_key(&name);
                self.erase_papers(|other| name_key(other) == key);
                self.ignored.push(key);
            }
            Edit::Assign(assignment) if self.place_of_assignment(assignment.id).is_ok() => {}
            Edit::Assign(mut assignment) => {
                if assignment.sets.is_empty() {
                    return Err(Refusal::not_now(msg!("set-empty")));
                }
                for it in &mut assignment.sets {
                    it.set.setups()?;
                    it.set.title = read_title(&it.set.title)?;
                }
                if assignment.due_ms.is_some_and(|due_ms| due_ms <= now_ms) {
                    return Err(Refusal::bad_setting(msg!("room-due-past")).blaming("due-ms"));
                }
                self.add(Marked { assignment, papers: Vec::new() })?;
            }
            Edit::EraseAssignment(id) => {
                self.marked.retain(|it| it.assignment.id != id);
                self.erased.push(id);
            }
            Edit::HandIns(text) => return Ok(self.gather_hand_ins(&text)),
            Edit::Report(id, report) => self.gather_report(self.place_of_assignment(id)?, &report),
            Edit::ForgetRoom(id) => {
                let at = self.place_of_assignment(id)?;
                self.marked[at].assignment.room = None;
            }
            Edit::Merge(file) => return self.merge(Self::restore(&file)?, random),
            Edit::Exported => self.has_new_work = false,
        }
        Ok(Vec::new())
    }

    pub(super) fn add(&mut self, marked: Marked) -> Result<(), Refusal> {
        if self.marked.len() >= MAX_ASSIGNMENTS {
            return Err(Refusal::new(
                "too_large",
                msg!("class-too-many-assignments", most = MAX_ASSIGNMENTS),
            ));
        }
        let at = self.marked.partition_point(|it| it.assignment.set_ms <= marked.assignment.set_ms);
        self.marked.insert(at, marked);
        Ok(())
    }

    pub(super) fn place_of_assignment(&self, id: u32) -> Result<usize, Refusal> {
        let place = self.marked.iter().position(|it| it.assignment.id == id);
        place.ok_or_else(|| Refusal::not_now(msg!("class-no-such-assignment")))
    }
}

fn read_class_name(name: &str) -> Result<String, Refusal> {
    read_name(name, MAX_PUPIL_CHARACTERS).map_err(|refusal| refusal.blaming("class"))
}
