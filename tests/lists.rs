//! `parlor lists`, driven as a user would drive it.
#![cfg(test)]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

/// What most of the fixtures hold: text, clue and category.
const ENTRIES: [[&str; 3]; 4] = [
    ["café", "A place for coffee", "food"],
    ["guinea pig", "A small, squeaky pet", "animals"],
    ["owl", "It hoots at night", "animals"],
    ["jalapeño", "A hot green pepper", "food"],
];

const CONFIG: &str = "config/parlor/config.toml";

/// A user with a folder of their own, and no configuration yet.
struct User(TempDir);

impl User {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn command(&self, args: &[&str]) -> Command {
        self.parlor(&[&["lists"], args].concat())
    }

    fn parlor(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_parlor"));
        command.args(args).current_dir(self.0.path());
        command.env("XDG_CONFIG_HOME", self.path("config")).env("XDG_DATA_HOME", self.path("data"));
        command
    }

    fn output(&self, args: &[&str]) -> String {
        succeeded(self.command(args).output().unwrap())
    }

    fn shown(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.output(&[&["show", "--json"], args].concat())).unwrap()
    }

    /// Standard output and then standard error, of a game that is typed into.
    fn played(&self, args: &[&str], typed: &str) -> String {
        self.write("typed", typed);
        let keys = File::open(self.path("typed")).unwrap();
        let output = self.parlor(args).arg("--guest").stdin(keys).output().unwrap();
        let warnings = String::from_utf8(output.stderr.clone()).unwrap();
        succeeded(output) + &warnings
    }

    #[track_caller]
    fn is_refused(&self, args: &[&str], status: i32, phrases: &[&str]) {
        let output = self.command(args).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(status), "{message}");
        assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
    }
}

fn succeeded(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/lists");
    folder.join(name).display().to_string()
}

fn texts(shown: &Value) -> Vec<&str> {
    shown["entries"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["text"].as_str().unwrap())
        .collect()
}

#[test]
fn every_layout_gives_the_same_entries() {
    let bare = [
        "plain.txt",
        "worksheet.txt",
        "bullets.txt",
        "one-line.txt",
        "missing-quote.txt",
        "counts.txt",
        "hunspell.dic",
        "array.json",
        "array.toml",
        "windows-1252.txt",
        "utf-8-mark-cr.txt",
    ];
    let full = ["header.csv", "no-header.csv", "reordered.tsv", "records.json", "utf-16.txt"];
    let grouped = ["groups.json", "groups.toml", "headings.txt"];
    let kinds: [(&[&str], bool, bool, [usize; 4]); 4] = [
        (&bare, false, false, [0, 1, 2, 3]),
        (&["dashes.txt"], true, false, [0, 1, 2, 3]),
        (&full, true, true, [0, 1, 2, 3]),
        (&grouped, false, true, [0, 3, 1, 2]),
    ];
    let user = User::new();
    for (files, has_clues, has_categories, order) in kinds {
        let expected = order.map(|place| ENTRIES[place]).map(|[text, clue, category]| {
            json!({
                "text": text,
                "clue": has_clues.then_some(clue),
                "category": has_categories.then_some(category),
            })
        });
        for file in files {
            assert_eq!(user.shown(&[&fixture(file)])["entries"], json!(expected), "{file}");
        }
    }
}

#[test]
fn sayings_keep_their_commas() {
    let sayings = fs::read_to_string(fixture("sayings.txt")).unwrap();
    let shown = User::new().shown(&[&fixture("sayings.txt")]);
    assert_eq!(texts(&shown), sayings.lines().collect::<Vec<_>>());
}

#[test]
fn show_accounts_for_every_line_and_guess() {
    let user = User::new();
    user.write("pets.txt", "# mine\ncat: it \x1b[1mpurrs all day\nowl: it hoots\nCat: again");
    let shown = user.shown(&["pets.txt"]);
    let skipped = json!([
        {"line": 1, "reason": "a comment"},
        {"line": 4, "reason": "a duplicate of line 2"},
    ]);
    assert_eq!(shown["skipped"], skipped);
    let note = shown["notes"][0].as_str().unwrap();
    let expected = format!(
        "cat  — it purrs all day\nowl  — it hoots\n\n2 entries.\nSkipped on line 1: a comment.\n\
         Skipped on line 4: a duplicate of line 2.\nNote: {note}\n"
    );
    assert_eq!(user.output(&["show", "pets.txt"]), expected);
}

#[test]
fn flags_say_how_to_read_a_file() {
    let user = User::new();
    user.write("mac.csv", b"Mine\rcoffee,caf\x8e\r");
    let flags = ["mac.csv", "--skip", "1", "--column", "2", "--encoding", "macintosh"];
    assert_eq!(texts(&user.shown(&flags)), ["café"]);
    user.is_refused(&["show", "mac.csv", "--column", "0"], 2, &["from 1"]);
    user.is_refused(&["show", "mac.csv", "--encoding", "klingon"], 2, &["windows-1252"]);
}

#[test]
fn lists_names_every_list_with_its_size_even_if_one_is_broken() {
    let user = User::new();
    user.write(CONFIG, "[lists.pets]\nwords = ['cat', 'dog']\n[lists.lost]\nfile = 'gone.txt'");
    let page = user.output(&[]);
    let row = |name: &str| {
        let line = page.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
        line.split_whitespace().skip(1).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(row("pets"), "2 in config.toml");
    assert!(row("lost").contains("line 4") && row("lost").contains("gone.txt does not exist"));
    for name in ["common", "countries", "phrases", "kids", "mixed"] {
        let count = texts(&user.shown(&[name])).len();
        assert!(row(name).replace(',', "").starts_with(&format!("{count} ")), "{name}");
    }
    user.is_refused(&["--config", "other.toml"], 1, &["other.toml", "no such file"]);
}

#[test]
fn a_name_is_looked_up_in_each_layer_and_then_among_the_built_in_lists() {
    let user = User::new();
    let japan = json!({"text": "Japan", "category": "country"});
    let countries = user.shown(&["countries"]);
    let is_japan = |entry: &Value| ["text", "category"].iter().all(|key| entry[key] == japan[key]);
    assert!(countries["entries"].as_array().unwrap().iter().any(is_japan));
    user.is_refused(&["show", "contries"], 1, &["Did you mean countries?"]);

    user.write("config/parlor/week.csv", "Week 9 of term\nchat,cat\nchien,dog");
    user.write(CONFIG, "[lists.food]\nfile = 'week.csv'\nskip = 1\ncolumn = 2");
    assert_eq!(texts(&user.shown(&["food"])), ["cat", "dog"]);
    assert_eq!(texts(&user.shown(&["food", "--column", "1"])), ["chat", "chien"]);
    user.write("config.toml", "[lists.food]\nwords = ['another tool']");
    assert_eq!(texts(&user.shown(&["food"])), ["cat", "dog"]);
    user.write("config.toml", "parlor = 1\n[lists.food]\nwords = ['pie']");
    assert_eq!(texts(&user.shown(&["food"])), ["pie"]);
}

#[test]
fn add_registers_a_file_for_a_newcomer() {
    let user = User::new();
    user.write("school/week 12.csv", "chat,cat\nchien,dog");
    let said = user.output(&["add", "school/week 12.csv", "--column", "2"]);
    assert!(said.contains("Added week 12, with 2 entries"), "{said}");
    let mut elsewhere = user.command(&["show", "week 12"]);
    let shown = succeeded(elsewhere.current_dir(user.path("config")).output().unwrap());
    assert!(shown.starts_with("cat  — chat\ndog  — chien\n"), "{shown}");
    user.output(&["add", "school/week 12.csv", "--column", "1"]);
    assert_eq!(texts(&user.shown(&["week 12"])), ["chat", "chien"]);
}

#[test]
fn add_keeps_the_comments_and_changes_nothing_when_it_refuses() {
    let user = User::new();
    let mine = "# my settings\n[lists.pets] # at home\nwords = ['cat']\n\n# the end\n";
    user.write(CONFIG, mine);
    user.write("pets.txt", "owl");
    user.write("empty.txt", "");
    user.is_refused(&["add", "pets.txt"], 1, &["a list called pets already", "--name"]);
    user.is_refused(&["add", "pets.txt", "--name", "kids"], 1, &["built-in", "--name"]);
    user.is_refused(&["add", "empty.txt"], 1, &["empty.txt is empty"]);
    assert_eq!(fs::read_to_string(user.path(CONFIG)).unwrap(), mine);
    user.output(&["add", "pets.txt", "--name", "birds"]);
    assert!(fs::read_to_string(user.path(CONFIG)).unwrap().starts_with(mine));
    assert_eq!(texts(&user.shown(&["birds"])), ["owl"]);
}

#[test]
fn a_list_plays_by_its_own_settings_and_a_broken_one_blocks_nothing() {
    let user = User::new();
    user.write("config/parlor/all.txt", "baño\ndaño");
    user.write(
        CONFIG,
        "[lists.lost]\nfile = 'gone.txt'\n[lists.folded]\nwords = ['niño']\n\
         [lists.apart]\nwords = ['niño']\naccents = 'distinct'\ndictionary = 'all.txt'",
    );
    let hangman = |list| user.played(&["hangman", "--list", list], "n\n");
    assert!(hangman("folded").contains("n _ ñ _"), "{}", hangman("folded"));
    assert!(hangman("apart").contains("n _ _ _"), "{}", hangman("apart"));
    assert!(hangman("apart").contains("gone.txt does not exist"));
    let game = user.played(&["hiddenword", "--mode", "modern", "--list", "apart"], "into\nbaño\n");
    assert!(game.contains("**ÑO") && !game.contains("++*O"), "{game}");
}

#[test]
fn what_is_no_list_is_refused_with_the_cure() {
    let user = User::new();
    user.write("school/week 12.csv", "owl");
    user.write("sheet.xlsx", "PK\x03\x04");
    File::create(user.path("huge.txt")).unwrap().set_len((64 << 20) + 1).unwrap();
    user.is_refused(&["show", "school/week12.csv"], 1, &["week12.csv", "week 12.csv?"]);
    user.is_refused(&["show", "./school"], 1, &["school is a folder"]);
    user.is_refused(&["show", "sheet.xlsx"], 1, &["sheet.xlsx", "CSV"]);
    user.is_refused(&["show", "huge.txt"], 1, &["huge.txt", "64 MiB"]);
}

#[cfg(unix)]
#[test]
fn what_never_ends_is_refused() {
    let user = User::new();
    succeeded(Command::new("mkfifo").arg(user.path("silent.txt")).output().unwrap());
    user.is_refused(&["show", "silent.txt"], 1, &["silent.txt is a pipe"]);
    user.is_refused(&["show", "/dev/zero"], 1, &["/dev/zero is a device"]);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_if_it_ends() {
    use std::io::Write;
    use std::process::Stdio;

    let user = User::new();
    let feed = |action, write: fn(&mut dyn Write)| {
        let mut command = user.command(&[action, "/dev/stdin"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut parlor = command.spawn().unwrap();
        write(&mut parlor.stdin.take().unwrap());
        parlor.wait_with_output().unwrap()
    };
    let short = feed("show", |pipe| pipe.write_all(b"owl\n").unwrap());
    assert_eq!(succeeded(short), "owl\n\n1 entry.\n");
    let added = feed("add", |pipe| pipe.write_all(b"owl\n").unwrap());
    assert!(String::from_utf8(added.stderr).unwrap().contains("can be read only once"));
    let endless = feed("show", |pipe| while pipe.write_all(&[b'y'; 1 << 16]).is_ok() {});
    assert_eq!(endless.status.code(), Some(1));
    assert!(endless.stderr.windows(13).any(|part| part == b"/dev/stdin is"));
}
