//! The catalogue against the code: no id is missing, unused or given the wrong arguments.

mod definitions;
mod scan;
mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use definitions::{Definition, catalogue};
use fourfold_words::{Message, english};
use scan::Use;

/// What a list's entry may use.
const OF_A_LIST: [&str; 3] = ["head", "last", "next"];

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.exists().then(|| path.to_owned())),
    }
}

/// Every use in what is shipped, with its file from the root of the workspace.
fn uses() -> Vec<(String, Use)> {
    let root = workspace();
    let crates = fs::read_dir(root.join("crates")).unwrap();
    let mut folders: Vec<PathBuf> = crates.map(|it| it.unwrap().path().join("src")).collect();
    folders.extend(["web/src", "web/scripts"].map(|folder| root.join(folder)));
    let mut uses = Vec::new();
    for path in folders.iter().flat_map(|folder| files_under(folder)) {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        let found = match path.extension().and_then(|it| it.to_str()) {
            Some("rs") => scan::rust(&fs::read_to_string(&path).unwrap()),
            Some("ts" | "tsx") => scan::typescript(&fs::read_to_string(&path).unwrap()),
            _ => continue,
        };
        uses.extend(found.into_iter().map(|found| (name.clone(), found)));
    }
    uses
}

#[track_caller]
fn assert_none(faults: impl Iterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_use_has_an_entry_with_just_its_arguments() {
    let catalogue = catalogue("en");
    assert_none(uses().into_iter().filter_map(|(file, Use { id, args })| {
        let Some(Definition { variables, .. }) = catalogue.get(&id) else {
            return Some(format!("{file}: {id} is not in the catalogue"));
        };
        let fits = match &args {
            Some(args) => args == variables,
            None => variables.len() >= 2 && variables.iter().all(|it| OF_A_LIST.contains(&&**it)),
        };
        (!fits).then(|| format!("{file}: {id} takes {variables:?}, and is given {args:?}"))
    }));
}

#[test]
fn every_entry_is_used() {
    let used: BTreeSet<String> = uses().into_iter().map(|(_, found)| found.id).collect();
    assert_none(catalogue("en").into_keys().filter(|id| !used.contains(id)));
}

/// The browser loads no `terminal*.ftl`, `models.ftl` or `paper.ftl`, and Rust loads no `web-*.ftl`.
#[test]
fn every_entry_is_in_a_file_that_its_user_loads() {
    let catalogue = catalogue("en");
    assert_none(uses().into_iter().filter_map(|(user, Use { id, .. })| {
        let file = &catalogue.get(&id)?.file;
        let bare: Message = serde_json::from_value(serde_json::json!({"id": id})).unwrap();
        let is_loaded = match user.starts_with("web/") {
            true => !file.starts_with("terminal") && file != "models.ftl" && file != "paper.ftl",
            // An entry that is not loaded shows as its id.
            false => english().plain(&bare) != id,
        };
        (!is_loaded).then(|| format!("{user} does not load {file}, which has {id}"))
    }));
}

/// The browser loads some files only with teaching and rooms.
#[test]
fn play_uses_no_entry_that_loads_apart() {
    let catalogue = catalogue("en");
    let apart = ["rooms.ftl", "teach.ftl", "web-rooms.ftl", "web-teach.ftl", "worksheet.ftl"];
    let is_of_play = |user: &str| {
        ["web/", "crates/core/", "crates/wasm/"].iter().any(|it| user.starts_with(it))
            && !["/teach", "/together/", "/room/", "/chosen.rs"].iter().any(|it| user.contains(it))
    };
    assert_none(uses().into_iter().filter_map(|(user, Use { id, .. })| {
        (is_of_play(&user) && apart.contains(&&*catalogue.get(&id)?.file))
            .then(|| format!("{user}: {id}"))
    }));
}

/// Saves and rooms hold these ids and arguments, so a later release must still have them all.
#[test]
fn the_messages_that_are_stored_stay_as_they_are() {
    let is_stored = |file: &str| ["common.ftl", "hints.ftl", "reasoning.ftl"].contains(&file);
    let now: BTreeSet<String> = (catalogue("en").into_iter())
        .filter(|(_, definition)| is_stored(&definition.file))
        .map(|(id, it)| Vec::from_iter([id].into_iter().chain(it.variables)).join(" "))
        .collect();
    let pinned = include_str!("stored.txt").lines().filter(|line| !line.starts_with('#'));
    let pinned: BTreeSet<String> = pinned.map(str::to_owned).collect();
    assert_none(pinned.difference(&now).map(|line| format!("gone or changed: {line}")));
    assert_none(now.difference(&pinned).map(|line| format!("add to stored.txt: {line}")));
}
