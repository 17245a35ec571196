//! Hangman. Its rules, controls and coach are those of [`crate::games::common::guessing`].

mod balloons;
mod deal;
mod dialogue;
mod difficulty;
mod gallows;
mod library;
mod view;

pub use self::library::Hangman;
use crate::engine::catalog::{Driver, GameInfo, LIST, Measure, Mode};
use crate::engine::options::{Kind, OptionSpec};
use crate::games::common::guessing::rules::Guessing;
use crate::words::list::COMMON;

#[derive(Clone, Debug)]
pub struct Hanging;
type Game = Guessing<Hanging>;

const CLASSIC_MISSES: u32 = 6;

const MISSES: OptionSpec = OptionSpec::new(
    "misses",
    "The miss that loses; 0 plays on until the word is complete",
    Kind::Number { least: 0, most: 99, default: Some(CLASSIC_MISSES) },
);
const DIFFICULTY: OptionSpec = OptionSpec::new(
    "difficulty",
    "Which third of the list to draw from, by how hard its words are to guess",
    Kind::Choice(&["any", "easy", "normal", "hard"]),
)
.only_in(&["classic"])
.narrows_draw();
const PICTURE: OptionSpec =
    OptionSpec::new("picture", "What counts the misses", Kind::Choice(&["gallows", "balloons"]))
        .cosmetic();

const CLASSIC: Mode = Mode {
    id: "classic",
    about: "a letter at a time",
    rules: &[
        "Guess the word a letter at a time. A right letter fills in every copy. The sixth miss \
         loses, unless you have set another limit.",
        "You may solve the whole word at any time, but a wrong answer is a miss. Trying a letter \
         again costs nothing.",
    ],
    measure: Measure { one: "miss", many: "misses", fewer_is_better: true },
    default_list: Some(COMMON),
    takes_secret: true,
    continues: true,
    code_tag: 6,
    driver: Driver::of::<Game>(),
};

const EVIL: Mode = Mode {
    id: "evil",
    about: "the word dodges you",
    rules: &[
        "No word is chosen. For each letter, the game gives whichever reply keeps the most words \
         alive, and it never contradicts itself.",
        "Corner it before your misses run out. A solve wins only when one word is left.",
    ],
    takes_secret: false,
    code_tag: 7,
    ..CLASSIC
};

pub static INFO: GameInfo = GameInfo {
    id: "hangman",
    title: "Hangman",
    about: "Guess the word a letter at a time",
    modes: &[CLASSIC, EVIL],
    options: &[LIST, MISSES, DIFFICULTY, PICTURE],
    definitions: None,
    daily_mode: "classic",
    daily_about: "one word for everyone",
    daily_rules: "Today's word is the same for everyone, and you have six misses. Win it on the day, without help, to keep a streak.",
    examples: &[
        ("--list spelling.txt --picture balloons", "this week's words, gently"),
        ("--friend", "one player sets the word for another"),
        ("--mode evil --misses 10", "the word dodges you"),
    ],
};
