//! The games in a pseudo-terminal. What the screens look like is left to the snapshots.

use std::thread;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::support::window::{CTRL_C, Window};
use crate::support::{Home, after, assert_holds};

/// Only an end screen offers this.
const END: &str = "play again";

fn still_home() -> Home {
    let home = Home::new();
    home.configure("animations = false");
    home
}

/// The letters on the cursor's row, up to the cursor.
fn before_cursor(screen: &vt100::Screen) -> String {
    let (row, column) = screen.cursor_position();
    let text = screen.contents_between(row, 0, row, column);
    text.to_lowercase().chars().filter(char::is_ascii_lowercase).collect()
}

impl Window {
    #[track_caller]
    fn see_typed(&mut self, letters: &str) -> &mut Self {
        self.until(letters, |screen| {
            !screen.hide_cursor() && before_cursor(screen).ends_with(letters)
        })
    }
}

#[test]
fn each_game_is_played_to_its_end() {
    let home = Home::new();
    for (arguments, keys) in [
        ("wheel --word Canada", "ae\rcanada\r"),
        ("wheel --word Peru", "wxyz"),
        ("hiddenword --word queen", "treat\rQUEEN\r"),
        ("hiddenword --mode modern --word otter", "crane\rslate\raudio\rpiano\rhouse\rmouse\r"),
        ("hangman --word können", "zzz1 \x1b[Dkone"),
        ("hangman --word ox", "abcdef"),
        ("baseball --seed 1", "e"),
    ] {
        home.open(arguments).frame().send(keys).see(END).quit();
    }
    assert_eq!(home.column("won"), json!([true, false, true, false, true, false, false]));
    assert_eq!(home.column("score").as_array().unwrap()[..6], [1, 4, 2, 6, 1, 6]);
}

#[test]
fn a_watched_game_plays_itself_to_the_end() {
    still_home().open("baseball --innings 1 --seed 1").frame().send("++++").see(END).quit();
}

#[test]
fn the_menu_starts_the_daily_and_continues_it_after_esc() {
    let home = still_home();
    let mut window = home.open("");
    window.see("Statistics").send("2\r").see("guess 1").send("fuzzy\r").see("guess 2");
    window.send("\x1b").see("Statistics").send("\r").see_typed("").see("guess 2").quit();
}

#[test]
fn esc_from_a_games_command_selects_that_game_to_continue() {
    still_home().open("hangman --word otter").see("miss").send("t\x1b").see("▸ Continue").quit();
}

#[test]
fn a_click_on_the_menu_opens_what_is_under_it() {
    let home = Home::new();
    let mut window = home.open("");
    let text = window.see("Credits").text();
    let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains("Credits")).unwrap();
    let column = line.split("Credits").next().unwrap().chars().count();
    window.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1)).see("MIT").quit();
}

#[test]
fn letters_typed_during_an_animation_count() {
    let home = Home::new();
    let mut window = home.open("hiddenword --word otter");
    window.frame().send("treat\r").see("guess 2").send("otter\r").see(END).quit();
    assert_eq!(home.column("score"), json!([2]));
}

#[test]
fn the_cursor_sits_where_the_next_letter_goes_and_both_backspaces_erase() {
    let home = still_home();
    for (arguments, opening) in [("hiddenword --word otter", ""), ("hangman --word otter", "\r")] {
        let mut window = home.open(arguments);
        window.frame().send(opening).send("wxyz").see_typed("wxyz");
        window.send("\x08\x7fq").see_typed("wxq").quit();
    }
}

#[test]
fn a_paste_that_holds_a_newline_submits_nothing() {
    let home = still_home();
    let mut window = home.open("hangman --word otter");
    let paste = |text| format!("\x1b[200~{text}\x1b[201~");
    window.frame().send(&paste("abcdef\n")).send("\r").send(&paste("ott\r\n\x03"));
    window.see_typed("ott").quit();
    home.open("hiddenword --word otter")
        .frame()
        .send(&paste("otter\r"))
        .send("\x7fq\r")
        .see("guess 2")
        .quit();
    assert_eq!(home.results().len(), 0);
    assert!(!home.play("hangman", "").contains("miss"));
}

#[test]
fn typing_into_a_field_writes_nothing() {
    let home = still_home();
    let mut window = home.open("hiddenword --word otter");
    let log = || std::fs::read(home.path("data/parlor/parlor.db-wal")).unwrap();
    // The game itself is saved just after its first frame.
    window.frame().send("t").see_typed("t");
    let before = log();
    window.send("rea").see_typed("trea");
    assert!(log() == before);
    window.send("t\r").see("guess 2");
    assert!(log() != before);
}

#[test]
fn a_friends_word_never_reaches_the_screen() {
    let home = still_home();
    let mut window = home.open("hangman --friend");
    window.see("Wheel");
    for key in ["ž", "ž", "ž"] {
        window.send(key).frame();
    }
    assert!(!window.send("\r").see("6 misses").output().contains(['ž', 'Ž']));
    window.send("z").see(END).quit();
    assert_eq!(home.column("marks"), json!([["friend"]]));
}

#[test]
fn every_size_from_nothing_up_keeps_the_game() {
    let home = still_home();
    for (arguments, keys, standing) in [
        ("hangman --word otter", "z", "5 misses"),
        ("hiddenword --word otter", "treat\r", "guess 2"),
    ] {
        let mut window = home.open(arguments);
        let before = window.frame().send(keys).see(standing).text();
        for (cols, rows) in [(0, 0), (1, 1), (2, 50), (200, 1), (7, 3), (39, 12)] {
            window.resize(cols, rows).frame();
        }
        window.see("small").send("otter\r").frame();
        for (cols, rows) in [(40, 12), (250, 70), (80, 24)] {
            window.resize(cols, rows).frame().see(standing);
        }
        assert_eq!(window.text(), before);
    }
}

#[test]
fn no_color_keeps_bold_and_reverse_video() {
    let mut home = still_home();
    home.set("NO_COLOR", "1");
    let mut window = home.open("hiddenword --word otter");
    let screen = window.frame().send("toter\r").see("guess 2").screen();
    let cells: Vec<_> =
        (0..24 * 80).filter_map(|place| screen.cell(place / 80, place % 80)).collect();
    assert!(
        cells.iter().all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
    );
    assert!(cells.iter().any(|cell| cell.bold()) && cells.iter().any(|cell| cell.inverse()));
    let output = window.output();
    assert!(!output.contains("\x1b[m") && !output.contains("\x1b[;m"), "an empty SGR cancels bold");
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    let mut home = Home::new();
    home.set("LANG", "C");
    assert!(home.open("").see("Statistics").output().is_ascii());
}

#[test]
fn a_dumb_terminal_gets_the_plain_dialogue() {
    let mut home = Home::new();
    home.set("TERM", "dumb");
    assert!(!home.open("hangman").see("Choose a letter:").output().contains('\x1b'));
}

#[test]
fn the_result_is_copied_and_printed_on_exit() {
    let home = still_home();
    let mut window = home.open("hiddenword --word otter");
    window.frame().send("otter\r").see(END).send("c").see("Copied").quit();
    let output = window.output();
    let encoded = after(&output, "\x1b]52;c;").split('\x1b').next().unwrap();
    let copied =
        String::from_utf8(data_encoding::BASE64.decode(encoded.as_bytes()).unwrap()).unwrap();
    assert_holds(&copied, &["HiddenWord", "🟩🟩🟩🟩🟩", "--code "]);
    assert!(!copied.to_lowercase().contains("otter"));
    assert_eq!(window.text().trim(), copied);
}

#[test]
fn a_long_simulation_shows_its_progress() {
    Home::new()
        .open("simulate --games 1000000000")
        .see("of 1,000,000,000 games")
        .send(CTRL_C)
        .end();
}

#[test]
fn nothing_is_written_while_idle() {
    let home = Home::new();
    let mut windows = ["", "wheel", "hiddenword", "hangman"].map(|arguments| home.open(arguments));
    let first_frames = windows.each_mut().map(|window| window.frame().output());
    thread::sleep(Duration::from_millis(1200));
    for (window, first_frame) in windows.iter_mut().zip(first_frames) {
        window.signal(Signal::KILL);
        window.end();
        assert_eq!(window.output(), first_frame);
        assert_eq!(first_frame.matches("\x1b[?25").count(), 1, "there was more than one frame");
    }
}

#[test]
fn a_file_that_is_opened_wins_over_the_built_in_list_of_its_name() {
    let home = Home::new();
    home.write("animals", "quokka\n");
    let mut window = home.open("");
    window.see("Statistics").send("3w").see("Word list").send("\x1b[F\r").see("Type the path");
    window.send("ani\t\r").see("list: animals").send("\r").see("6 misses");
    window.send("quoka").see("You've done it!").quit();
}

#[test]
fn a_friends_word_is_kept_though_its_game_is_left_before_it_is_shown() {
    for leaving in ["\x03", "\x1b\x1b\x03"] {
        let home = still_home();
        let mut window = home.open("hangman --friend");
        assert!(window.frame().send(&format!("planet\r{leaving}")).end().success());
        assert!(home.play("hangman", "/giveup\n").contains("The word was planet"));
    }
}
