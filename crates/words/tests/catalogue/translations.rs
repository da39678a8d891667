//! Each other language against English.

use std::collections::BTreeSet;

use fourfold_words::language_names;

use crate::assert_none;
use crate::definitions::{Definition, catalogue};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// Fails with each entry in which `fault` finds one, given the English and its translation.
#[track_caller]
fn assert_of_each(fault: impl Fn(&Definition, &Definition) -> Option<String>) {
    let (english, mut faults) = (catalogue("en"), Vec::new());
    for language in language_names().skip(1) {
        for (id, entry) in catalogue(language) {
            let fault = english.get(&id).and_then(|english| fault(english, &entry));
            faults.extend(fault.map(|fault| format!("{language}: {id}: {fault}")));
        }
    }
    assert_none(faults.into_iter());
}

#[test]
fn it_has_the_same_entries_in_the_same_files_but_for_those_of_models() {
    let places = |language| -> BTreeSet<String> {
        let entries = catalogue(language).into_iter().filter(|(_, it)| it.file != "models.ftl");
        entries.map(|(id, it)| format!("{}: {id}", it.file)).collect()
    };
    let english = places("en");
    assert!(language_names().count() > 1);
    for language in language_names() {
        let own = places(language);
        assert_none(english.symmetric_difference(&own).map(|it| format!("{language}/{it}")));
    }
}

#[test]
fn it_uses_every_value_that_english_shows_and_no_other() {
    assert_of_each(|english, entry| {
        // A language may spell a count out by itself, and need hide no word on a small screen.
        let is_needed = |name: &&String| match name.as_str() {
            "number" => !entry.variables.contains("count"),
            name => name != "optional",
        };
        let unknown = entry.variables.difference(&english.variables);
        let lost = english.shown.difference(&entry.variables).filter(is_needed);
        unknown.chain(lost).next().map(|name| format!("${name}"))
    });
}

#[test]
fn where_it_selects_it_has_each_variant_that_english_names() {
    assert_of_each(|english, entry| {
        entry.variants.iter().find_map(|(variable, own)| {
            let mut lost = english.variants.get(variable)?.difference(own);
            lost.find(|name| !PLURALS.contains(&name.as_str())).map(|name| format!("[{name}]"))
        })
    });
}

#[test]
fn no_run_of_english_words_is_left() {
    assert_of_each(|english, entry| {
        let is_word =
            |it: &&str| it.chars().count() > 1 && it.chars().skip(1).all(char::is_lowercase);
        let mut runs = entry.words.iter().filter(|run| run.split(' ').filter(is_word).count() > 1);
        runs.find(|run| english.words.contains(run) && !run.contains("fourfold")).cloned()
    });
}
