//! A teacher and their pupils.

use fourfold_core::play::Event;
use fourfold_core::play::room::{Order, Plan, Room, Viewer};
use fourfold_core::teach::{
    Class, Edit, GroupSet, Homework, HomeworkBrief, PastedRoster, Set, room_plan,
};
use fourfold_words::Message;
use serde_json::{Value, from_value, json};

pub const NOW_MS: u64 = 1_800_000_000_000;

/// What solves each puzzle of [`three`].
pub const ANSWERS: [&str; 3] = ["8/(3-8/3)", "4+8+8+4", "1*2*3*4"];

pub fn empty(settings: &str) -> Set {
    Set { title: "Week 1".into(), settings: settings.into(), puzzles: Vec::new() }
}

pub fn typed(settings: &str, lines: &str) -> Set {
    let mut set = empty(settings);
    set.add(lines, &()).unwrap();
    set
}

pub fn three() -> Set {
    typed("24", "3 3 8 8\n4 8 8 4\n1 2 3 4")
}

pub fn dealt(settings: &str, count: usize, seed: u64) -> Set {
    let mut set = empty(settings);
    set.deal(&count.to_string(), seed, "2027-01-15".parse().unwrap(), &()).expect(settings);
    set
}

pub fn room(kind: &str, set: &Set) -> Room {
    let mut request = room_plan(&[GroupSet { group: None, set: set.clone() }], &[]).unwrap();
    request["kind"] = kind.into();
    let (plan, options) = Plan::read(&request, 0, "2027-01-15".parse().unwrap()).unwrap();
    let mut room = Room::new(plan, options, 0, &()).unwrap();
    room.carry_out(Order::Start, 0, &()).unwrap();
    room
}

/// The steps that a projector shows for each puzzle, such as `4 + 8 = 12`.
pub fn steps(set: &Set) -> Vec<Vec<String>> {
    let mut room = room("class", set);
    let reveal = |round| {
        room.carry_out(Order::Reveal, 0, &()).unwrap();
        let view = json!(room.view(Viewer::Host, &room.standings(0), 0).unwrap());
        room.carry_out(Order::Next(round), 0, &()).unwrap();
        let steps: Vec<Message> = from_value(view["ways"][0]["steps"].clone()).unwrap();
        steps.iter().map(Message::to_string).collect()
    };
    (1..=set.puzzles.len()).map(reveal).collect()
}

/// Pupils' ids are drawn from the seed, so each device needs its own.
#[derive(Clone)]
pub struct Teacher {
    pub class: Class,
    pub seed: u64,
}

impl Teacher {
    /// With [`three`] set as assignment 1.
    pub fn of(roster: &str) -> Self {
        let mut teacher = Self { class: Class::new("7B", 77, NOW_MS).unwrap(), seed: 0 };
        teacher.enrol(roster);
        teacher.assign(1, &three());
        teacher
    }

    pub fn attempt(&mut self, edit: Edit) -> Result<Vec<String>, String> {
        self.seed += 1;
        let news = self.class.apply(edit, NOW_MS + self.seed, self.seed);
        Ok(news.map_err(|it| it.to_string())?.iter().map(Message::to_string).collect())
    }

    #[track_caller]
    pub fn edit(&mut self, edit: Edit) -> Vec<String> {
        self.attempt(edit).unwrap()
    }

    pub fn enrol(&mut self, text: &str) {
        self.edit(Edit::Enrol(PastedRoster { text: text.into(), has_no_groups: false }));
    }

    pub fn assign(&mut self, id: u32, set: &Set) {
        self.edit(assignment(id, json!([{"set": set}]), Value::Null));
    }

    pub fn paste(&mut self, text: &str) -> Vec<String> {
        self.edit(Edit::HandIns(text.into()))
    }

    pub fn merge(&mut self, other: &Self) -> Vec<String> {
        self.edit(Edit::Merge(other.class.save()))
    }

    pub fn view(&self) -> Value {
        json!(self.class.view())
    }

    pub fn id_of(&self, name: &str) -> u32 {
        let view = self.view();
        let pupil = view["pupils"].as_array().unwrap().iter().find(|it| it["name"] == name);
        from_value(pupil.unwrap()["id"].clone()).unwrap()
    }

    pub fn grids(&self, id: u32) -> Value {
        json!(self.class.markbooks(Some(id)).unwrap()[0].grids)
    }

    /// Each row as its name and marks.
    pub fn marks(&self, id: u32) -> Vec<String> {
        let book = self.class.markbooks(Some(id)).unwrap().remove(0);
        let rows = book.grids.iter().flat_map(|grid| &grid.rows);
        rows.map(|row| {
            let marks = Vec::from_iter(row.cells.iter().map(|(mark, _)| format!("{mark:?}")));
            format!("{}: {}", row.name, marks.join(" "))
        })
        .collect()
    }

    pub fn code(&self, id: u32) -> String {
        from_value(self.grids(id)[0]["code"].clone()).unwrap()
    }

    /// A pupil's homework after these events.
    pub fn pupil(&self, id: u32, name: &str, events: &[&str]) -> Homework {
        let brief = HomeworkBrief::find(&self.code(id)).unwrap();
        let mut homework = Homework::begin(&brief, name, &()).unwrap();
        play(&mut homework, events);
        homework
    }

    pub fn gather(&mut self, id: u32, name: &str, events: &[&str]) -> Vec<String> {
        self.paste(&self.pupil(id, name, events).hand_in())
    }
}

pub fn assignment(id: u32, sets: Value, room: Value) -> Edit {
    let assignment = json!({
        "id": id, "kind": "homework", "set_ms": NOW_MS + u64::from(id), "hints": true,
        "sets": sets, "in_room": !room.is_null(), "room": room,
    });
    Edit::Assign(from_value(assignment).unwrap())
}

/// Some of the moves may be refused.
pub fn play(homework: &mut Homework, events: &[impl AsRef<str>]) {
    for (at, text) in events.iter().enumerate() {
        let event = match text.as_ref() {
            "undo" => Event::Undo,
            "hint" => Event::Hint,
            "stop" => Event::Stop,
            text => Event::Move(text.into()),
        };
        let round = from_value(json!(homework.view().unwrap())["round"].clone()).unwrap();
        let _ = homework.apply(round, &event, 2000 + 1700 * (at * at % 13) as u64);
    }
}
