use fourfold_core::play::{Episodes, GAMES, Outcome};

fn play(address: &str, replies: &[&str]) -> Vec<Outcome> {
    let mut episodes = Episodes::new(address.parse().unwrap(), 1).unwrap();
    episodes.begin(&|_| false, &()).unwrap();
    replies.iter().map(|reply| episodes.step(reply, &()).unwrap()).collect()
}

fn rewards(address: &str, replies: &[&str]) -> Vec<f64> {
    play(address, replies).iter().map(|outcome| (outcome.reward * 1e3).round() / 1e3).collect()
}

#[test]
fn a_win_pays_one_however_it_is_split() {
    let hand = "24?numbers=4,9,10,13";
    assert_eq!(rewards(hand, &["10-4", "So <answer>13-9</answer>", "6*4"]), [0.333; 3]);
    assert_eq!(rewards(hand, &["10-4", "-6", "(10-4)*(13-9)"]), [0.333, 0.0, 0.667]);
    for reply in [
        "Steps:\n10-4=6\n13-9=4\n6*4=24",
        "(10-4)*(13-9)\nThat uses each once.",
        "Answer:\n10-4=6\n13-9=4\n6*4=24",
        r#"{"answer":"(10-4)\u00d7(13-9)"}"#,
    ] {
        assert_eq!(rewards(hand, &[reply]), [1.0], "{reply}");
    }
    assert_eq!(rewards("hilo?max=7&secret=4", &["four", "Guess 1: 4"]), [-1.0, 1.0]);
    assert_eq!(rewards("countdown?numbers=2,3,10,50&target=30", &["3*10"]), [1.0]);
}

#[test]
fn a_step_that_cannot_win_ends_the_episode_with_nothing() {
    let outcome = &play("24?numbers=3,3,8,8", &["3+3"])[0];
    assert_eq!((outcome.reward, outcome.terminated, outcome.winnable), (0.0, true, Some(false)));
}

#[test]
fn a_guess_costs_what_it_loses() {
    let repeated = rewards("mastermind?secret=1123&length=4", &["1123"]);
    assert_eq!(repeated, [1.0]);
    // The best strategy that opens with 1111 takes 6,318 guesses, and the best of all 5,625.
    assert_eq!(rewards("mastermind?secret=2345", &["1111", "1111"]), [-0.535, -1.0]);
    // Of seven, halving takes 17 guesses in all, and to open at an end takes 21.
    assert_eq!(rewards("hilo?max=7&secret=4&attempts=9", &["7", "7", "4"]), [-0.571, -1.0, 1.0]);
}

#[test]
fn a_model_spends_an_attempt_on_a_repeated_guess() {
    let last = &play("hilo?secret=4&attempts=2", &["7", "7"])[1];
    assert_eq!(
        (&last.refused, last.guesses_lost, last.terminated),
        (&None, Some((1.0, true)), true)
    );
}

#[test]
fn every_game_cuts_nonsense_short_and_deals_again() {
    for kind in GAMES {
        let mut episodes = Episodes::new(kind.name.parse().unwrap(), 7).unwrap();
        let first = episodes.begin(&|_| false, &()).unwrap();
        let mut episodes = Episodes::restore(&episodes.save()).unwrap();
        let outcomes = [(); 5].map(|()| episodes.step("what?", &()).unwrap());
        assert!(
            outcomes.iter().all(|it| it.reward <= 0.0 && it.refused.is_some() && !it.terminated)
        );
        assert_eq!(outcomes.map(|it| it.truncated), [false, false, false, false, true]);
        assert!(episodes.step("1234", &()).is_err());
        assert_eq!(
            episodes.begin(&|_| false, &()).unwrap() == first,
            kind.board == "code" || kind.name == "hilo"
        );
    }
}
