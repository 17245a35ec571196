//! The measurements. Rivals take turns and medians are compared, so that other work on the
//! machine slows them alike.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use crate::history;
use crate::support::window::{CTRL_C, Window};
use crate::support::{Home, PARLOR};

const STARTS: usize = 201;
const SITTINGS: usize = 40;
/// Between two keys, so that each finds the program asleep, as a person's would.
const PAUSE: Duration = Duration::from_millis(3);
/// Time for those of the last move to end.
const ANIMATIONS: Duration = Duration::from_secs(8);
const IDLE: Duration = Duration::from_secs(5);
/// The menu, four games that are continued, and new games.
const OPENINGS: [&str; 19] = [
    "",
    "hangman",
    "hangman --mode evil",
    "hiddenword --mode evil",
    "baseball --mode play",
    "wheel --new",
    "wheel --mode show",
    "wheel --daily",
    "hiddenword --new",
    "hiddenword --mode modern",
    "hiddenword --mode quad",
    "hiddenword --mode evil --new",
    "hiddenword --daily",
    "hangman --new",
    "hangman --difficulty hard",
    "hangman --mode evil --new",
    "baseball",
    "baseball --mode play --new",
    "baseball --daily",
];
const PEER_SCRIPT: &str = "crane\x7f\x7f\x7f\x7f\x7f";
const GUESSES: &str = "crane\rmoist\rbulky\rfudge\r";
/// Most of a game in each mode that takes keys, and a stroll through the menu.
const PLAYS: [(&str, &str); 10] = [
    ("", "jjjkkkjjjk"),
    ("wheel --word Turkmenistan", "eatnisorlcukd"),
    ("wheel --mode show --seat-2 nobody --seat-3 nobody --seed 1", " t n s r h l d"),
    ("hiddenword --seed 1", GUESSES),
    ("hiddenword --mode modern --seed 1", GUESSES),
    ("hiddenword --mode quad --seed 1", GUESSES),
    ("hiddenword --mode evil --seed 1", GUESSES),
    ("hangman --word otter --misses 0", "etaisnhrdlcum"),
    ("hangman --mode evil --misses 0 --seed 1", "etaisnhrdlcum"),
    (
        "baseball --mode play --seed 1",
        "************************************************************",
    ),
];

pub fn all() {
    let ttyper = env::var_os("PARLOR_TTYPER").map(|path| fs::canonicalize(path).unwrap());
    let short = history::short();
    let peer = ttyper.map(|path| short.program(path));
    println!("binary: {:.2} MB", fs::metadata(PARLOR).unwrap().len() as f64 / 1e6);
    let chosen: Vec<String> = env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|word| word == part);
    if is_wanted("starts") {
        first_frames(peer.as_ref(), &short, &history::long());
    }
    if is_wanted("keys") {
        keys(peer.as_ref(), &short);
    }
    if is_wanted("rest") {
        at_rest(&short);
    }
}

/// The peer is an installed copy, which the system maps faster than a file fresh from a linker.
fn installed(home: &Home) -> PathBuf {
    let copy = home.path("parlor");
    fs::copy(PARLOR, &copy).unwrap();
    copy
}

/// In milliseconds.
fn percentile(mut times: Vec<Duration>, percent: usize) -> f64 {
    times.sort();
    times[times.len() * percent / 100].as_secs_f64() * 1e3
}

fn median(times: Vec<Duration>) -> f64 {
    percentile(times, 50)
}

/// Prints a median and a remark for each case, against the peer's median if there is one.
fn report(title: &str, peer_times: Vec<Duration>, cases: Vec<(&str, f64, String)>) {
    let peer = (!peer_times.is_empty()).then(|| median(peer_times));
    let row = |name: &str, time: f64, remark: &str| {
        let ratio = peer.map_or(String::new(), |peer| format!(" = {:.2} x", time / peer));
        println!("  {time:.3} ms{ratio}  {remark:8}  {name}");
    };
    println!("{title}:");
    peer.inspect(|&peer| row("ttyper", peer, ""));
    for (arguments, time, remark) in &cases {
        row(&format!("parlor {arguments}"), *time, remark);
    }
    let logarithms: f64 = cases.iter().map(|(_, time, _)| libm::log(*time)).sum();
    row("the geometric mean of these", libm::exp(logarithms / cases.len() as f64), "");
}

/// The time from `exec`. A shell waits at the gate, so that the cost of making the terminal and
/// the process, which would flatter the slower program, is left out.
fn first_frame(home: &Home, command: &Command) -> Duration {
    let mut gate = home.program("sh");
    gate.args(["-c", "stty -echo; echo ready; read go; exec \"$0\" \"$@\""]);
    let mut window = Window::new(gate.arg(command.get_program()).args(command.get_args()), true);
    window.see("ready").send("");
    let time = answer(&mut window, "\n");
    assert!(window.send(CTRL_C).end().success());
    time
}

/// The time from a key to the end of the first frame that follows it.
fn answer(window: &mut Window, key: &str) -> Duration {
    thread::sleep(PAUSE);
    let start = Instant::now();
    window.send(key).frame();
    start.elapsed()
}

fn first_frames(peer: Option<&Command>, short: &Home, long: &Home) {
    let installed = installed(short);
    let mut peer_times = Vec::new();
    let mut times = OPENINGS.map(|_| [Vec::new(), Vec::new()]);
    for _ in 0..STARTS {
        for (arguments, times) in OPENINGS.iter().zip(&mut times) {
            // A program that ran twice running would find the caches warmer.
            for (home, times) in [short, long].into_iter().zip(times) {
                peer_times.extend(peer.map(|peer| first_frame(short, peer)));
                times.push(first_frame(
                    home,
                    home.program(&installed).args(arguments.split_whitespace()),
                ));
            }
        }
    }
    let cases = OPENINGS.into_iter().zip(times).map(|(arguments, times)| {
        let [short, long] = times.map(median);
        (arguments, short, format!("{:+.1}%", (long / short - 1.0) * 100.0))
    });
    let title = format!("first frame, and the change with {} games", history::LONG);
    report(&title, peer_times, cases.collect());
}

/// The time for each key of a script, in which `*` is a pitch or a swing, as the game asks.
fn sitting(command: &Command, script: &str) -> Vec<Duration> {
    let mut window = Window::new(command, true);
    window.frame();
    let press = |key| {
        let key = match key {
            '*' if window.text().contains("c contact") => 'c',
            '*' => '2',
            key => key,
        };
        answer(&mut window, &key.to_string())
    };
    let times = script.chars().map(press).collect();
    window.quit();
    times
}

fn keys(peer: Option<&Command>, home: &Home) {
    // An animation's later frames would be taken for answers to the next key.
    home.configure("animations = false");
    let installed = installed(home);
    let (mut peer_times, mut times) = (Vec::new(), PLAYS.map(|_| Vec::new()));
    for _ in 0..SITTINGS {
        for ((arguments, script), times) in PLAYS.iter().zip(&mut times) {
            peer_times.extend(peer.into_iter().flat_map(|peer| sitting(peer, PEER_SCRIPT)));
            times.extend(sitting(
                home.program(&installed).args(arguments.split_whitespace()),
                script,
            ));
        }
    }
    home.configure("");
    let cases = PLAYS.into_iter().zip(times).map(|((arguments, _), times)| {
        let slow = percentile(times.clone(), 90);
        (arguments, median(times), format!("{slow:.3} ms"))
    });
    report("key to finished frame, and its 90th percentile", peer_times, cases.collect());
}

/// The sum of the fields whose names end so, in a file of `/proc`.
fn field(path: impl AsRef<Path>, name: &str) -> u64 {
    let text = fs::read_to_string(path).unwrap();
    let values = text.lines().filter_map(|row| Some(row.split_once(name)?.1));
    let values = values.map(|value| value.trim_end_matches("kB").trim().parse::<u64>().unwrap());
    values.reduce(|sum, value| sum + value).unwrap()
}

/// The context switches of all its threads, and the bytes that it has written anywhere.
fn activity(pid: i32) -> (u64, u64) {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let switches = threads.map(|task| field(task.unwrap().path().join("status"), "ctxt_switches:"));
    (switches.sum(), field(format!("/proc/{pid}/io"), "wchar:"))
}

fn at_rest(home: &Home) {
    println!("after some moves, peak resident memory, and {} s of rest:", IDLE.as_secs());
    let games = [
        ("", "j"),
        ("wheel --new", "ea"),
        ("wheel --mode show --seed 1", ""),
        ("hiddenword --mode modern --new", "crane\rslate\r"),
        ("hiddenword --mode quad --new", "crane\rslate\r"),
        ("hiddenword --mode evil --new", "crane\rslate\r"),
        ("hangman --new", "ea"),
        ("hangman --mode evil --new", "ea"),
        ("baseball --mode play --seed 1", "12"),
    ];
    let observe = |(arguments, keys)| {
        let mut window = home.open(arguments);
        let pid = window.frame().send(keys).pid();
        thread::scope(|scope| {
            // Unread output would block the program, which would pass for rest.
            scope.spawn(move || window.end());
            thread::sleep(ANIMATIONS);
            let before = activity(pid);
            thread::sleep(IDLE);
            let (after, peak) = (activity(pid), field(format!("/proc/{pid}/status"), "VmHWM:"));
            kill_process(Pid::from_raw(pid).unwrap(), Signal::KILL).unwrap();
            let (wake_ups, bytes) = (after.0 - before.0, after.1 - before.1);
            format!(
                "  parlor {arguments:32} {:.1} MiB, {wake_ups} wake-ups, {bytes} bytes",
                peak as f64 / 1024.0
            )
        })
    };
    thread::scope(|scope| {
        for observer in games.map(|game| scope.spawn(move || observe(game))) {
            println!("{}", observer.join().unwrap());
        }
    });
}
