//! Every kind of PDF in a pseudo-language, which has no Latin letters. A Latin word on a page has
//! bypassed the catalogue.

use fourfold_core::arithmetic::{Deal, Rules};
use fourfold_core::code::{self, Level};
use fourfold_print::Worksheet;

#[track_caller]
fn assert_translated(sheet: Worksheet) {
    let pdf = sheet.render_in(fourfold_words::pseudo(), &()).unwrap();
    let text = pdf_extract::extract_text_from_mem(&pdf).unwrap();
    // Versions are lettered.
    let is_latin = |word: &&str| !["", "A", "B"].contains(word);
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    let latin: Vec<&str> = words.filter(is_latin).collect();
    assert!(latin.is_empty(), "{latin:?} in:\n{text}");
    assert!(text.contains(|c| ('а'..='я').contains(&c)), "no words in:\n{text}");
}

#[test]
fn sums_and_cards() {
    let usual = Deal::new(Rules::twenty_four());
    let ranged = usual.clone().with_targets(Some(10..=40));
    let table = ranged.clone().with_table(Some(7));
    let five_cards = usual.clone().with_cards(Some(5));
    let house =
        Rules::twenty_four().with_house_rules("powers,roots,factorials,joining".parse().unwrap());
    let house = Deal::new(house.with_order(true)).with_cards(Some(3));
    for deal in [usual, ranged, table, five_cards, house, Deal::new(Rules::countdown())] {
        let sheet = Worksheet::new(deal.clone(), 1).with_count(4);
        assert_translated(sheet.with_versions(2).with_example(true).with_levels_shown(true));
        assert_translated(Worksheet::deck(deal, 1).with_count(4));
    }
}

#[test]
fn clues_at_every_level() {
    for rules in [code::Rules::bulls(), code::Rules::mastermind()] {
        for (level, versions) in Level::ALL.into_iter().zip([1, 2, 1, 2]) {
            let sheet = Worksheet::of_clues(rules, Some(level), 1);
            assert_translated(sheet.with_versions(versions).with_levels_shown(true));
        }
    }
}

#[test]
fn given_puzzles() {
    let sums = [
        "24?numbers=1,1,1,1&unsolvable=0.5&spare",
        "24?numbers=4,6&spare&in-order",
        "countdown?numbers=2,3&target=100",
    ];
    let clues = ["bulls-clues?clues=1234=4,0", "bulls-clues?length=3&clues=123=3,0"];
    for (list, is_deck) in [(&sums[..], false), (&sums, true), (&clues, false)] {
        let setups = Vec::from_iter(list.iter().map(|address| address.parse().unwrap()));
        assert_translated(Worksheet::of_puzzles(&setups, is_deck).unwrap());
    }
}
