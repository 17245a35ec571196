//! Runs the real binary as a player would: from a home folder of its own, through pipes or in a
//! pseudo-terminal.

#[cfg(unix)]
pub mod window;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const PARLOR: &str = env!("CARGO_BIN_EXE_parlor");

pub struct Home {
    folder: TempDir,
    variables: Vec<(&'static str, String)>,
}

/// How a run through pipes went.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Home {
    pub fn new() -> Self {
        let mut home = Self { folder: TempDir::new().unwrap(), variables: Vec::new() };
        for (name, place) in
            [("HOME", ""), ("XDG_CONFIG_HOME", "config"), ("XDG_DATA_HOME", "data")]
        {
            home.set(name, home.path(place).display());
        }
        home.set("PATH", std::env::var("PATH").unwrap_or_default());
        home.set("TERM", "xterm-256color");
        home.set("LANG", "C.UTF-8");
        home
    }

    /// Sets a variable for every later run.
    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.variables.push((name, value.to_string()));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn store(&self) -> PathBuf {
        self.path("data/parlor/parlor.db")
    }

    pub fn write(&self, name: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn configure(&self, settings: &str) {
        self.write("config/parlor/config.toml", format!("parlor = 1\n{settings}\n"));
    }

    /// A program with nothing of the tester's own environment.
    pub fn program(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().envs(self.variables.iter().cloned()).current_dir(&self.folder);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn parlor(&self, arguments: &str) -> Command {
        let mut command = self.program(PARLOR);
        command.args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        Run::of(self.parlor(arguments).spawn().unwrap(), input)
    }

    /// The output of a run that must go without an error or a warning.
    #[track_caller]
    pub fn play(&self, arguments: &str, input: &str) -> String {
        self.run(arguments, input).quiet()
    }

    #[track_caller]
    pub fn results(&self) -> Vec<Value> {
        let mut export: Value = serde_json::from_str(&self.play("stats --json", "")).unwrap();
        serde_json::from_value(export["results"].take()).unwrap()
    }

    /// One field of every result.
    #[track_caller]
    pub fn column(&self, field: &str) -> Value {
        self.results().iter_mut().map(|result| result[field].take()).collect()
    }
}

impl Run {
    /// Gives a program the rest of its input, and waits for it to end.
    pub fn of(mut child: Child, input: impl AsRef<[u8]>) -> Self {
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // A game may end before it has read everything.
            scope.spawn(move || pipe.write_all(input).ok());
            child.wait_with_output().unwrap()
        });
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    #[track_caller]
    pub fn quiet(self) -> String {
        assert!(self.code == Some(0) && self.err.is_empty(), "{self:#?}");
        self.out
    }

    /// The one warning of a run that went well otherwise.
    #[track_caller]
    pub fn warning(&self) -> &str {
        let is_one = self.err.starts_with("warning: ") && self.err.lines().count() == 1;
        assert!(self.code == Some(0) && is_one, "{self:#?}");
        &self.err
    }
}

/// Asserts that the text holds these parts, in this order.
#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    let mut rest = text;
    for part in parts {
        let Some((_, after)) = rest.split_once(part) else {
            panic!("no {part:?} in its place in:\n{text}")
        };
        rest = after;
    }
}

/// What follows `start` on the first line that has it.
#[track_caller]
pub fn after<'a>(text: &'a str, start: &str) -> &'a str {
    let Some((_, rest)) = text.split_once(start) else { panic!("no {start:?} in:\n{text}") };
    rest.lines().next().unwrap_or_default()
}
