//! What every screen shows, and how it holds up in poor terminals.

use ratatui::style::Color;

use super::{Abilities, Player, RICH};
use crate::arcade::Puzzle;
use crate::engine::theme::Depth;

/// A name, the game to open with seed 3, and the keys that lead to the screen.
const SCREENS: &[(&str, Option<&str>, &str)] = &[
    ("menu", None, ""),
    ("menu_with_history", Some("hangman classic"), "e<Esc>3<Enter><Tab>g<Enter>y<Esc>"),
    ("menu_help", None, "?"),
    ("code_prompt", None, "jjjj<Enter>abc<Enter>"),
    ("statistics", None, "3<Enter><Tab>g<Enter>ys"),
    ("settings", None, "kk<Enter>"),
    ("credits", None, "k<Enter>"),
    ("options", None, "4o"),
    ("list_picker", None, "w"),
    ("file_prompt", None, "wk<Enter>week.csv"),
    ("team_picker", None, "4o<Enter>"),
    ("friend_prompt", None, "3kk<Enter>otter"),
    ("wheel", Some("wheel classic"), "aez<C-o>"),
    ("wheel_solve", Some("wheel classic"), "a<Enter>chad"),
    ("wheel_lost", Some("wheel classic"), "a<Tab>g<Enter>"),
    ("show", Some("wheel show"), " te"),
    ("show_solved", Some("wheel show"), " t<Enter>saint lucia<Enter>"),
    ("hiddenword", Some("hiddenword classic"), "crane<Enter>mo"),
    (
        "hiddenword_scrolled",
        Some("hiddenword classic"),
        "aaaaa<Enter>bbbbb<Enter>ccccc<Enter>ddddd<Enter>eeeee<Enter>fffff<Enter>ggggg<Enter>",
    ),
    ("modern_refused", Some("hiddenword modern"), "crane<Enter>xxxxx<Enter>"),
    ("modern_help", Some("hiddenword modern"), "?"),
    ("quad", Some("hiddenword quad"), "crane<Enter>moist<Enter>"),
    ("evil_hiddenword", Some("hiddenword evil"), "crane<Enter>"),
    ("hangman", Some("hangman classic"), "eatz"),
    ("hangman_actions", Some("hangman classic"), "e<Tab>"),
    ("hangman_lost", Some("hangman classic"), "zqxjvwkfy"),
    ("evil_hangman", Some("hangman evil"), "eat"),
    ("baseball", Some("baseball classic"), "nnn"),
    ("baseball_final", Some("baseball classic"), "e"),
    ("baseball_play", Some("baseball play"), "22"),
];

fn screens(config: &str, abilities: Abilities) -> impl Iterator<Item = (&'static str, Player)> {
    SCREENS.iter().map(move |&(name, game, script)| {
        let mut player = Player::open(config, game.map(|game| (game, Puzzle::Seed(3))), abilities);
        player.press(script);
        (name, player)
    })
}

#[test]
fn every_screen_at_80x24_and_40x12() {
    for (name, mut player) in screens("", RICH) {
        let roomy = player.text();
        let compact = player.resize(40, 12).text();
        insta::assert_snapshot!(name, format!("{roomy}\n{}\n{compact}", "=".repeat(80)));
    }
}

#[test]
fn every_screen_falls_back_to_ascii_and_sixteen_colours() {
    let poor = Abilities { depth: Some(Depth::Sixteen), unicode: false };
    for (name, mut player) in screens("theme = 'dark'", poor) {
        for (width, height) in [(80, 24), (160, 48)] {
            assert!(player.resize(width, height).text().is_ascii(), "{name}");
            let mut colors = player.buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
            assert!(
                !colors.any(|color| matches!(color, Color::Rgb(..) | Color::Indexed(_))),
                "{name}"
            );
        }
    }
}

#[test]
fn without_colour_no_screen_asks_for_any() {
    for (name, player) in screens("theme = 'dark'", Abilities { depth: None, unicode: true }) {
        let is_bare =
            |cell: &ratatui::buffer::Cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset);
        assert!(player.buffer.content.iter().all(is_bare), "{name}");
    }
}

#[test]
fn every_screen_survives_any_size_and_comes_back_intact() {
    let sides = [0, 1, 2, 11, 12, 13, 19, 39, 40, 41, 77];
    for (name, mut player) in screens("", RICH) {
        let before = player.text();
        let sizes = sides.iter().flat_map(|&width| sides.map(|height| (width, height.min(45))));
        for (width, height) in sizes.chain([(250, 12), (250, 70)]) {
            player.resize(width, height);
        }
        player.resize(39, 12).sees("Too small").rush("x<Enter>");
        assert_eq!(player.resize(80, 24).text(), before, "{name}");
    }
}

#[test]
fn a_theme_shows_at_once_and_is_written_with_the_comments_kept() {
    let mut player = Player::open("# mine\nanimations = false # calm\n", None, RICH);
    player.press("kk<Enter>l");
    assert!(matches!(player.buffer[(0, 5)].bg, Color::Rgb(..)));
    let written = std::fs::read_to_string(player.lab.folder.path().join("config.toml")).unwrap();
    assert!(
        ["# mine\n", "animations = false # calm\n", "theme = \"dark\""]
            .iter()
            .all(|line| written.contains(line))
    );
}

#[test]
fn menus_and_the_key_bar_take_the_mouse() {
    let mut player = Player::at_menu();
    player.click("Hangman").click("Evil").sees("words are alive");
    player.click("Tab more").click("Give up").sees("Not this time");
    player.click("Esc menu").click("Statistics").sees("‹ Hangman evil ›");
}

#[test]
fn a_game_that_is_left_continues_from_the_menu_though_another_was_begun() {
    let mut player = Player::guessing("hangman classic", "otter");
    player.press("tz<Tab>n<Enter>e<Esc>3").click("Earlier").sees("5 misses left").sees("missed Z");
    assert_eq!(player.turns(), 2);
}

#[test]
fn a_hint_marks_the_game_and_a_review_follows_it() {
    let config = "[hangman]\nlist = 'few'\n[lists.few]\nwords = ['otter']";
    let mut player = Player::open(config, Some(("hangman classic", Puzzle::Seed(1))), RICH);
    player.press("<C-t>").sees("(1 word possible)");
    player.press("zoter").sees("no streak for a hinted game").press("r").sees("Skill");
}

#[test]
fn a_past_game_opens_from_the_statistics() {
    let mut player = Player::guessing("hiddenword modern", "otter");
    player.press("crane<Enter>otter<Enter><Esc>jjjj<Enter>").sees("won, 2 guesses");
    player.press("<Enter>").sees("OTTER, in 2 guesses.");
}
