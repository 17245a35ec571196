//! `kill -9` loses no move that was on the screen.

use std::thread;
use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use rustix::process::Signal;

use crate::support::{Home, after};

const KILLS: usize = 200;
/// The last is the answer.
const GUESSES: [&str; 6] = ["aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee", "otter"];

fn typed(guesses: &[&str]) -> String {
    guesses.iter().map(|guess| format!("{guess}\r")).collect()
}

/// Kills a game while it is taking guesses, and returns how many it had shown.
fn kill_one(home: &Home, is_plain: bool, dice: &mut ChaCha8Rng) -> usize {
    let mut window =
        home.open(if is_plain { "hiddenword --new --plain" } else { "hiddenword --new" });
    let shown = |text: &str| match is_plain {
        true => text.matches("Hint: ").count(),
        false if text.contains("play again") => GUESSES.len(),
        false => (1..GUESSES.len())
            .rfind(|made| text.contains(&format!("guess {}", made + 1)))
            .unwrap_or(0),
    };
    let (sure, racing) = GUESSES.split_at(1 + dice.next_u32() as usize % (GUESSES.len() - 1));
    window.see("guess").send(&typed(sure));
    window.until("the guesses", |screen| shown(&screen.contents()) == sure.len());
    for guess in racing {
        window.send(&typed(&[guess]));
        thread::sleep(Duration::from_micros(dice.next_u64() % 1500));
    }
    window.signal(Signal::KILL);
    window.end();
    shown(&window.text())
}

#[test]
fn two_hundred_kills_at_random_moments_lose_no_move_that_was_shown() {
    let (home, mut dice) = (Home::new(), ChaCha8Rng::seed_from_u64(4));
    home.configure("[hiddenword]\nlist = 'one'\n[lists.one]\nwords = ['otter']");
    let mut cut_short = 0;
    for kill in 0..KILLS {
        let shown = kill_one(&home, kill % 2 == 0, &mut dice);
        let mut window = home.open("hiddenword --plain");
        let board = window.see("Enter your guess").text().to_lowercase();
        if board.contains("continuing") {
            let saved = GUESSES.iter().take_while(|guess| board.contains(*guess)).count();
            assert!(saved >= shown, "kill {kill}: {shown} guesses were shown, but:\n{board}");
            window.send(&typed(&GUESSES[saved..])).see("Congratulations");
            cut_short += 1;
        }
    }
    // A game that was not there to continue must have been finished, whole and once.
    assert_eq!(home.column("score"), serde_json::json!(vec![GUESSES.len(); KILLS]));
    assert_eq!(after(&home.play("stats", ""), "best streak").trim(), KILLS.to_string());
    assert!(cut_short > 0, "every kill came after its game had ended");
}
