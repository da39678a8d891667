//! No file is destroyed, no verdict is lost, and nothing raw reaches a terminal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use crate::harness::run_in;

const FOURFOLD: &str = env!("CARGO_BIN_EXE_fourfold");

/// Runs a shell script in which `f` is the command.
fn shell(home: &Path, script: &str) {
    let script = format!("f() {{ '{FOURFOLD}' \"$@\"; }}; {script}");
    assert!(
        Command::new("sh").args(["-ec", &script]).current_dir(home).status().unwrap().success()
    );
}

fn names(home: &Path) -> Vec<String> {
    let names = fs::read_dir(home).unwrap().map(|entry| entry.unwrap().file_name());
    names.map(|name| name.into_string().unwrap()).collect()
}

/// Waits until `child` has written to a new file in `home`. A draft need have no name, so this looks
/// among the files that the process has open.
fn wait_for_draft(child: &mut Child, home: &Path) {
    let home = home.canonicalize().unwrap();
    let is_draft = |open: &Path| {
        fs::read_link(open).is_ok_and(|file| file.starts_with(&home) && !file.ends_with("set"))
            && fs::metadata(open).is_ok_and(|file| file.len() > 0)
    };
    let deadline = Instant::now() + Duration::from_secs(120);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        let open = fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap();
        if open.flatten().any(|entry| is_draft(&entry.path())) {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    panic!("no draft was written");
}

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    let home = tempfile::tempdir().unwrap();
    let one = "f 24 generate --count 1 --output";
    let script = format!(
        "echo old > log; {one} /dev/stdout >> log; {one} - >> log; {one} log >> log; \
         {one} /dev/stderr 2>> log; {one} /dev/fd/3 3>> log"
    );
    shell(home.path(), &script);
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    assert!(log.starts_with("old\n") && log.lines().count() == 6, "{log}");
    assert_eq!(names(home.path()), ["log"]);
}

#[test]
fn a_piped_pdf_is_only_the_pdf() {
    let home = tempfile::tempdir().unwrap();
    let sheet = "f 24 worksheet --seed 1 --output";
    let script =
        format!("{sheet} a.pdf; {sheet} - | cmp a.pdf; {sheet} /dev/stdout --json | cmp a.pdf");
    shell(home.path(), &format!("exec > /dev/null 2>&1; {script}"));
}

#[test]
fn a_read_only_file_is_refused_and_a_link_is_followed() {
    let home = tempfile::tempdir().unwrap();
    let at = |name| home.path().join(name);
    let generate =
        |name| run_in(home.path(), &["24", "generate", "--count", "1", "--output", name], "");
    fs::write(at("kept"), "old").unwrap();
    fs::set_permissions(at("kept"), fs::Permissions::from_mode(0o444)).unwrap();
    generate("kept").refuses("cannot write kept: it is read-only");
    assert_eq!(fs::read_to_string(at("kept")).unwrap(), "old");

    symlink("new", at("dangling")).unwrap();
    generate("dangling").shows(&[]);
    assert!(at("dangling").is_symlink() && at("new").is_file());
    symlink("circle", at("circle")).unwrap();
    generate("circle").refuses("circle");
}

#[test]
fn long_work_dies_of_a_signal_and_leaves_no_draft() {
    for (name, number) in [("INT", 2), ("TERM", 15), ("HUP", 1), ("KILL", 9)] {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("set"), "old").unwrap();
        // The tests themselves may have been started with a signal ignored.
        let mut child = Command::new("env")
            .args(["--default-signal", FOURFOLD])
            .args("24 generate --count 90000000 --max 999 --target 1..999 --output set".split(' '))
            .current_dir(home.path())
            .spawn()
            .unwrap();
        wait_for_draft(&mut child, home.path());
        shell(home.path(), &format!("kill -{name} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!(names(home.path()), ["set"]);
        assert_eq!(fs::read_to_string(home.path().join("set")).unwrap(), "old");
    }
}

#[test]
fn a_verdict_outlasts_a_closed_pipe() {
    for (words, status) in [
        ("24 check 4+6 --numbers 4,6", 1),
        ("24 check 4*6 --numbers 4,6 --json", 0),
        ("24 solve 1 1 --json", 1),
        ("24 rate 1 1", 1),
        ("24 --numbers 1,1", 1),
        ("bulls assist 1234=4,0 5678=4,0", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(FOURFOLD);
        let done =
            command.args(words.split(' ')).stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((done.status.code(), &done.stderr[..]), (Some(status), &[][..]), "{words}");
    }
}

#[test]
fn a_users_text_cannot_steer_the_terminal() {
    let home = tempfile::tempdir().unwrap();
    let name = "a\u{7}\u{1b}]0_b\u{202e}\u{9b}c";
    for args in [
        &["24", "solve", "--input", name][..],
        &["24", "worksheet", "--output", name],
        &["bulls", "assist", name],
        &[name],
    ] {
        let done = run_in(home.path(), args, "");
        assert!((done.out + &done.err).contains("a  ]0_b c"), "{args:?}: {}", done.err);
    }
}

#[test]
fn the_history_itself_is_never_locked() {
    let home = tempfile::tempdir().unwrap();
    let win = || run_in(home.path(), &["hilo", "--secret", "5"], "5\n");
    win();
    // Another game is stuck in mid-write, holding the lock.
    let lock = fs::File::open(home.path().join("history.lock")).unwrap();
    lock.lock().unwrap();
    win();
    assert_eq!(run_in(home.path(), &["games", "--json"], "").rows().len(), 2);
}
