//! Play goes on whatever is wrong with the store, and the player is told once.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use crate::support::{Home, PARLOR, Run, assert_holds};

/// With one finished game, and one that stands at `_ t t _ _`.
fn home_with_history() -> Home {
    let home = Home::new();
    home.play("hangman --word ox", "o\nx\n");
    home.play("hangman --word otter", "t\n");
    home
}

/// Hangman, on a disk where no file can grow past this many blocks of 512 bytes.
fn on_full_disk(home: &Home, blocks: u32, flags: &str, input: &str) -> Run {
    let script = format!("ulimit -f {blocks}; exec \"$0\" hangman {flags}");
    Run::of(home.program("sh").args(["-c", &script, PARLOR]).spawn().unwrap(), input)
}

#[test]
fn a_damaged_store_is_kept_aside_under_the_name_that_is_given() {
    let home = home_with_history();
    let sound = fs::read(home.store()).unwrap();
    let scrambled = [&sound[..4096], &vec![0xa5; sound.len() - 4096]].concat();
    let damaged: [&[u8]; 4] = [b"", &sound[..sound.len() / 2], b"not a database", &scrambled];
    for (bytes, number) in damaged.into_iter().zip(1..) {
        fs::write(home.store(), bytes).unwrap();
        let run = home.run("hangman --word ox", "o\nx\n");
        let kept = home.store().with_file_name(format!("parlor-damaged-{number}.db"));
        assert_holds(run.warning(), &["damaged", kept.to_str().unwrap()]);
        assert!(fs::read(kept).unwrap() == bytes);
        assert_eq!(home.results().len(), 1);
    }
}

#[test]
fn the_full_screen_tells_of_damage_and_plays_on() {
    let home = Home::new();
    home.write(home.store(), "");
    home.open("hangman --word ox").see("damaged").send("ox").see("You've done it!").quit();
    assert_eq!(home.results().len(), 1);
}

#[test]
fn a_newer_store_is_left_untouched() {
    let home = home_with_history();
    rusqlite::Connection::open(home.store())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let files = || {
        let paths =
            fs::read_dir(home.path("data/parlor")).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect::<Vec<_>>()
    };
    let before = files();
    let run = home.run("hangman --word ox", "o\nx\n");
    assert_holds(run.warning(), &["not being saved", "newer version"]);
    assert_holds(&run.out, &["You've done it!"]);
    assert!(files() == before);
}

#[test]
fn a_read_only_store_can_still_be_continued() {
    let home = home_with_history();
    let allow = |path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    // Permissions do not hold root back, and nobody else may be able to reach the build folder.
    Run::of(home.program("cp").args([PARLOR, "parlor"]).spawn().unwrap(), "").quiet();
    let mut command = home.program(home.path("parlor"));
    if rustix::process::geteuid().is_root() {
        command.uid(65534).gid(65534);
    }
    allow(home.path(""), 0o755);
    for entry in fs::read_dir(home.path("data/parlor")).unwrap() {
        allow(entry.unwrap().path(), 0o444);
    }
    allow(home.path("data/parlor"), 0o555);
    let run = Run::of(command.arg("hangman").spawn().unwrap(), "o\ne\nr\n");
    allow(home.path("data/parlor"), 0o755);
    assert_holds(run.warning(), &["not being saved", "Permission denied"]);
    assert_holds(&run.out, &["_ t t _ _", "You've done it!"]);
}

#[test]
fn a_full_disk_loses_nothing_that_was_saved() {
    let home = home_with_history();
    let run = on_full_disk(&home, 0, "", "otter\n");
    assert_holds(run.warning(), &["not being saved", "disk"]);
    assert_holds(&run.out, &["_ t t _ _", "You've done it!"]);
    assert_eq!(home.results().len(), 1);
    assert_holds(&home.play("hangman", ""), &["_ t t _ _"]);
}

#[test]
fn a_disk_that_fills_during_a_game_is_mentioned_once() {
    let home = home_with_history();
    let letters: String = ('a'..='z').flat_map(|letter| [letter, '\n']).collect();
    let run = on_full_disk(&home, 70, "--word zebra --misses 0", &letters);
    assert_holds(run.warning(), &["not being saved"]);
    assert_holds(&run.out, &["You've done it!"]);
    assert_holds(&home.play("hangman", "zebra\n"), &["Continuing", "b _ a", "You've done it!"]);
    assert_eq!(home.results().len(), 2);
}

#[test]
fn a_store_that_could_not_be_made_leaves_nothing_that_looks_damaged() {
    let home = Home::new();
    for blocks in [0, 16] {
        let run = on_full_disk(&home, blocks, "--word ox", "o\nx\n");
        assert_holds(run.warning(), &["not being saved"]);
        assert_holds(&run.out, &["You've done it!"]);
    }
    home.play("hangman --word ox", "o\nx\n");
    assert_eq!(home.results().len(), 1);
}
