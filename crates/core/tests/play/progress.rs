//! The chart of a skill, the map of hands, and the hunt for other solutions.

use fourfold_core::history::Log;
use fourfold_core::play::{Event, Find, MappedHand, Setup, Skill, SkillChart};

use crate::player::Player;

const DAY_MS: u64 = 24 * 60 * 60 * 1000;

#[test]
fn the_map_shows_the_best_try_at_each_solvable_hand_under_the_usual_rules() {
    let history = [
        Player::at("24?numbers=4,3,2,1").play(&["1*2*3*4"]).history(),
        Player::at("24?numbers=1,2,3,4").send(Event::Stop).history(),
        Player::at("24?numbers=8,3,8,3").send(Event::Hint).play(&["8/(3-8/3)"]).history(),
        Player::at("24?numbers=5,5,1,5").send(Event::Stop).history(),
        Player::at("24?numbers=6,6,6,6&ops=%2B").play(&["6+6+6+6"]).history(),
        Player::at("24?numbers=6,6,6,6&allow=powers").play(&["6+6+6+6"]).history(),
        Player::at("24?numbers=6,6,6,6&in-order").play(&["6+6+6+6"]).history(),
        Player::at("24?numbers=6,6,6,6&target=2").play(&["6/6+6/6"]).history(),
    ];
    let mut map = MappedHand::all(&Log::of(&history.concat()));
    assert_eq!(map.len(), 1362);
    let met = map.iter().filter(|hand| hand.state != "unmet");
    let mut met = Vec::from_iter(met.map(|hand| (&hand.numbers[..], hand.state)));
    met.sort();
    let expected =
        [(&[1, 2, 3, 4][..], "unaided"), (&[1, 5, 5, 5], "missed"), (&[3, 3, 8, 8], "helped")];
    assert_eq!(met, expected);
    map.sort_by_key(|hand| hand.score);
    let mut levels = Vec::from_iter(map.iter().map(|hand| hand.level));
    levels.dedup();
    assert_eq!(levels, ["easy", "medium", "hard", "expert"]);
}

#[test]
fn the_chart_goes_back_further_than_the_figure_and_leaves_it_alone() {
    let mut player = Player::ready("24", 0);
    let start = player.now_ms;
    for _ in 0..600 {
        player.now_ms += DAY_MS / 5;
        player.send(Event::Next).send(Event::Stop);
    }
    let history = player.history();
    let chart = SkillChart::new("24", &history).unwrap();
    assert_eq!(Skill::all(&history), [("24", chart.skill.clone())]);
    let (first, last) = (chart.points[0], chart.points[chart.points.len() - 1]);
    assert!(first.0 < start + 2 * DAY_MS && last.0 == player.now_ms, "{first:?} {last:?}");
    assert!(chart.points.is_sorted_by(|a, b| a.0 < b.0 && a.1 >= b.1) && last.1 < first.1);
}

/// Wins a puzzle with the first sum, and hunts with the rest.
fn hunt(address: &str, sums: &[&str]) -> Option<Vec<&'static str>> {
    let mut player = Player::at(address);
    let won = player.play(&sums[..1]).round().moves;
    let debrief = player.sitting.round().unwrap().debrief_board(&drop).unwrap().unwrap();
    let settings: Option<Vec<(String, String)>> =
        serde_json::from_value(debrief["hunt"].clone()).unwrap();
    let puzzle = Setup::new("24", settings?).unwrap();
    let sought: Vec<String> = serde_json::from_value(debrief["ways"].clone()).unwrap();
    assert!(Find::judge(&puzzle, &won, &[], &sought, &[]).is_err());
    let mut found = Vec::new();
    let judge = |&sum: &&str| {
        let find = Find::judge(&puzzle, &won, &[sum.into()], &sought, &found).unwrap();
        found.extend(find.place);
        find.outcome
    };
    Some(sums[1..].iter().map(judge).collect())
}

#[test]
fn a_hunt_tells_a_new_solution_from_a_rearranged_one() {
    let sums = ["2+4+8+10", "10+8+(4+2)", "4*10-2*8", "10*4-8*2", "(10-4)*8/2"];
    for settings in ["", "&allow=powers", "&unsolvable=0.5"] {
        let outcomes = hunt(&format!("24?numbers=2,4,8,10{settings}"), &sums);
        assert_eq!(outcomes.unwrap(), ["own", "new", "again", "new"], "{settings}");
    }
    assert_eq!(hunt("24?numbers=3,3,8,8", &["8/(3-8/3)"]), None);
    assert_eq!(hunt("countdown?numbers=2,4,8,10&target=24", &sums[..1]), None);
}
