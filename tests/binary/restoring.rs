//! The terminal always comes back.

use std::time::Duration;
use std::{env, thread};

use rustix::process::Signal;

use crate::support::window::{CTRL_C, Window};
use crate::support::{Home, PARLOR, assert_holds};

const CTRL_Z: &str = "\x1a";

/// Hangman with one miss made.
fn under_way(home: &Home) -> Window {
    let mut window = home.open("hangman --word otter");
    window.frame().send("z").see("5 misses");
    window
}

#[test]
fn after_esc_from_the_menu() {
    let home = Home::new();
    let mut window = home.open("");
    let screen = window.see("Statistics").screen();
    assert!(screen.alternate_screen() && screen.bracketed_paste() && screen.hide_cursor());
    assert!(window.send("\x1b").end().success());
    window.assert_restored();
}

#[test]
fn after_ctrl_c_with_the_game_kept() {
    let home = Home::new();
    under_way(&home).quit();
    home.open("hangman").see("Continuing").see("5 misses").quit();
}

#[test]
fn after_a_signal_of_which_it_then_dies() {
    for (signal, name) in
        [(Signal::TERM, "Terminated"), (Signal::INT, "Interrupt"), (Signal::HUP, "Hangup")]
    {
        let home = Home::new();
        let mut window = under_way(&home);
        window.signal(signal);
        assert_holds(window.end().signal().unwrap(), &[name]);
        window.assert_restored();
        assert_holds(&home.play("hangman", ""), &["5 misses"]);
    }
}

/// Parlor has no way to make it panic, so this test runs itself again in a terminal, where it
/// plays beside a thread that panics on a cue.
#[test]
fn after_a_panic_whose_message_stays() {
    if let Some(cue) = env::var_os("PANIC_CUE") {
        thread::spawn(move || {
            while !std::fs::exists(&cue).unwrap() {
                thread::sleep(Duration::from_millis(5));
            }
            panic!("the cue has come");
        });
        parlor::run(["parlor", "baseball"]);
        return;
    }
    let home = Home::new();
    let mut command = home.program(env::current_exe().unwrap());
    command.args(["after_a_panic_whose_message_stays", "--nocapture"]).env("PANIC_CUE", "cue");
    let mut window = Window::new(&command, true);
    window.see("Baseball");
    home.write("cue", "");
    assert_eq!(window.end().exit_code(), 1);
    window.assert_restored();
    assert_holds(&window.text(), &["the cue has come"]);
}

#[test]
fn after_a_friends_word_is_typed_unseen_or_abandoned() {
    let home = Home::new();
    let open = || {
        let mut window = home.open("hiddenword --plain --friend");
        window.see("Enter the hidden word:");
        window
    };
    let mut window = open();
    window.send("otté\x7fer\r").see("Enter your guess").assert_restored();
    let text = window.send("treat\r").see("Hint: +++*+").text();
    assert!(!text.contains("ott") && text.matches("treat").count() == 1, "{text}");
    open().quit();
    let mut window = open();
    window.signal(Signal::TERM);
    window.end();
    window.assert_restored();
}

#[test]
fn a_bad_config_is_reported_before_the_screen_is_taken() {
    let home = Home::new();
    home.configure("them = 'dark'");
    let mut window = home.open("");
    assert_eq!(window.end().exit_code(), 1);
    assert!(window.text().contains("theme") && !window.output().contains('\x1b'));
}

/// Runs a job in a shell with job control. Each time the job stops, the shell says so, and
/// continues it on Enter.
fn as_a_job(home: &Home, job: &str) -> Window {
    let script = format!(
        "set -m; {job}; for n in 1 2; do echo \"stop $n\"; read line; fg; done; echo \"status $?\""
    );
    Window::new(home.program("sh").args(["-c", &script, PARLOR]), true)
}

#[test]
fn during_ctrl_z_and_fg_draws_it_all_again() {
    let home = Home::new();
    home.configure("animations = false");
    let mut window = as_a_job(&home, "\"$0\" hangman --word otter");
    let before = window.frame().send("z").see("5 misses").text();
    window.send(CTRL_Z).see("stop 1").assert_restored();
    assert_eq!(window.send("\r").see("5 misses").text(), before);
    window.signal_job(Signal::TSTP);
    window.see("stop 2").assert_restored();
    window.send("\r").see("5 misses").send("q").see("4 misses");
    window.send(CTRL_C).see("status 0").assert_restored();
}

#[test]
fn during_ctrl_z_under_a_wrapper_script() {
    let home = Home::new();
    let mut window = as_a_job(&home, "sh -c '\"$0\"; exit' \"$0\"");
    window.see("Statistics").send(CTRL_Z).see("stop 1").assert_restored();
}

#[test]
fn ctrl_z_does_not_hang_a_window_that_has_no_shell() {
    under_way(&Home::new()).send(CTRL_Z).send("q").see("4 misses").quit();
}

#[test]
fn it_exits_when_its_terminal_vanishes_with_or_without_sighup() {
    let home = Home::new();
    let openings = [
        ("", "Statistics"),
        ("baseball", "Baseball"),
        ("hangman --plain", "Choose"),
        ("hangman --plain --friend", "hidden word"),
    ];
    // The end races with the rest of start-up, so each is tried several times.
    for (arguments, ready) in openings.repeat(10) {
        for is_controlling in [true, false] {
            let mut window = Window::new(&home.parlor(arguments), is_controlling);
            let status = window.see(ready).vanish();
            let is_orderly =
                status.signal().map_or(status.exit_code() <= 1, |name| name.contains("Hangup"));
            assert!(is_orderly, "{arguments}: {status}");
        }
    }
}
