use crate::harness::run;

#[test]
fn hilo_is_won() {
    run("hilo --secret 42", "50\nx\n101\n25\n42\n").shows(&[
        "7 attempts",
        "too high",
        "Sorry",
        "Sorry",
        "too low",
        "correct",
        "in 3 attempts",
    ]);
}

#[test]
fn hilo_is_lost() {
    run("hilo play --secret 42 --attempts 2", "1\n2\n42\n").shows(&["all 2 attempts", "was 42"]);
}

#[test]
fn a_repeated_guess_is_named_and_costs_nothing() {
    run("hilo --secret 42 --attempts 2", "50\n050\n42\n")
        .shows(&["already tried 50, and it was too high", "in 2 attempts"]);
}
