//! Dailies, codes, practice and marks, with a calendar that the tests turn.

mod released;
mod windows;

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::statistics::{Tally, of_mode};
use super::{Arcade, Order, Puzzle, Table};
use crate::config::{Config, Files};
use crate::engine::catalog::LIST;
use crate::engine::dice::Dice;
use crate::engine::game::Voice;
use crate::engine::session::Response;
use crate::games;
use crate::store::{Asterisk, Store};

pub const TODAY: Date = date(2026, 3, 7);

/// An arcade with its own config.toml, an empty store, and the same seeds every time.
pub struct Lab {
    pub folder: tempfile::TempDir,
    pub today: Rc<Cell<Date>>,
}

impl Lab {
    pub fn open(config: &str) -> (Self, Arcade) {
        let lab = Self { folder: tempfile::tempdir().unwrap(), today: Rc::new(Cell::new(TODAY)) };
        let (config, today) = (lab.configure(config), lab.today.clone());
        let arcade = Arcade::new(config, Store::in_memory(), move || today.get());
        let mut dice = Dice::new(0, 0);
        (lab, Arcade { seeds: Box::new(move || dice.word().into()), ..arcade })
    }

    pub fn configure(&self, text: &str) -> Config {
        let path = self.folder.path().join("config.toml");
        std::fs::write(&path, text).unwrap();
        Config::load(Files::only(path)).unwrap()
    }
}

impl Arcade {
    /// Starts "hangman evil", say.
    pub fn begin(&mut self, name: &str, puzzle: Puzzle) -> Table {
        let (game, mode) = name.split_once(' ').unwrap();
        let game = games::find(game).unwrap();
        let options = self.config.options(game);
        self.start(Order { game, mode: game.mode(mode).unwrap(), options, puzzle }).unwrap()
    }

    /// The game that was saved last, as another window would load it.
    pub fn reload(&mut self, is_over: bool) -> Table {
        let id =
            if is_over { self.results().pop().unwrap().id } else { self.store.unfinished()[0].id };
        self.load(id).unwrap()
    }

    fn say(&mut self, table: &mut Table, line: &str) {
        assert_eq!(table.session.read(line), Response::Moved, "{line}");
        self.save(table);
    }

    fn win(&mut self, table: &mut Table) {
        self.say(table, &answer(table));
    }

    fn lose(&mut self, table: &mut Table) {
        table.session.give_up();
        self.save(table);
    }
}

fn answer(table: &Table) -> String {
    let setup: serde_json::Value =
        serde_json::from_str(&table.session.setup_json().unwrap()).unwrap();
    let places = ["/secret/entry/text", "/answers/0/text", "/puzzles/0/secret/entry/text"];
    places.iter().find_map(|place| setup.pointer(place)?.as_str()).unwrap().to_owned()
}

const WORD_DAILIES: [&str; 3] = ["wheel classic", "hiddenword modern", "hangman classic"];

#[test]
fn dailies_are_pinned_whatever_the_config_says() {
    let contrary = "[wheel]\nlist = 'food'\n[hiddenword]\nlength = 7\n[hangman]\nlist = 'common'\n\
        misses = 2\n[lists.common]\nwords = ['otter']\n[lists.countries]\nwords = ['Narnia']";
    let dailies = |config| {
        let (lab, mut arcade) = Lab::open(config);
        lab.today.set(date(2031, 1, 1));
        [date(2025, 12, 31), date(2026, 1, 1), date(2026, 12, 25), date(2028, 2, 29)].map(|day| {
            let tables = WORD_DAILIES.map(|name| arcade.begin(name, Puzzle::Daily(day)));
            let shown =
                tables.map(|table| format!("{} ({})", answer(&table), table.session.standing()));
            format!("{day}: {}", shown.join(", "))
        })
    };
    assert_eq!(dailies(""), dailies(contrary));
    insta::assert_snapshot!(dailies("").join("\n"));
}

#[test]
fn a_daily_begun_before_midnight_counts_for_its_day_and_the_next_is_still_open() {
    let (lab, mut arcade) = Lab::open("");
    let mut table = arcade.begin("hangman classic", Puzzle::Daily(TODAY));
    lab.today.set(TODAY + 1.day());
    arcade.win(&mut table);
    let result = arcade.results().pop().unwrap();
    assert_eq!((result.date, result.asterisks.is_empty()), (TODAY, true));
    assert_eq!(arcade.daily_streak("hangman"), 1);
    assert!(!arcade.begin("hangman classic", Puzzle::Daily(TODAY + 1.day())).is_over());
}

#[test]
fn a_streak_goes_by_calendar_day_and_a_late_daily_mends_none() {
    // North America's clocks go forward on the second of these days.
    let (lab, mut arcade) = Lab::open("");
    let mut streak_after_win = |today: i32, day: i32| {
        lab.today.set(TODAY + today.days());
        let mut table = arcade.begin("hiddenword modern", Puzzle::Daily(TODAY + day.days()));
        arcade.win(&mut table);
        arcade.daily_streak("hiddenword")
    };
    let streaks =
        [(0, 0), (1, 1), (2, 2), (4, 3), (4, 4)].map(|(today, day)| streak_after_win(today, day));
    assert_eq!(streaks, [1, 2, 3, 0, 1]);
}

#[test]
fn one_attempt_at_a_daily_counts_and_the_menu_moves_on_from_it() {
    let (_lab, mut arcade) = Lab::open("");
    let suggested = |arcade: &mut Arcade| {
        let stall = arcade.stalls().remove(2);
        (stall.offers[stall.suggested].label.clone(), stall.offers[0].about.clone())
    };
    assert_eq!(suggested(&mut arcade).0, "Daily");
    let [mut first, mut second] =
        [(); 2].map(|()| arcade.begin("hangman classic", Puzzle::Daily(TODAY)));
    arcade.lose(&mut first);
    arcade.win(&mut second);
    assert!(second.asterisks().has(Asterisk::Repeat));
    assert_eq!(arcade.daily_streak("hangman"), 0);
    assert_eq!(suggested(&mut arcade), ("Classic".into(), "lost, 0 misses".into()));
    assert!(arcade.begin("hangman classic", Puzzle::Daily(TODAY)).is_over());
}

#[test]
fn marked_games_are_counted_but_make_no_streak() {
    let (_lab, mut arcade) = Lab::open("");
    let mut plain = arcade.begin("hangman classic", Puzzle::Random);
    let mut hinted = arcade.begin("hangman classic", Puzzle::Random);
    arcade.mark(&mut hinted, Asterisk::Hint);
    let coded = arcade.open_code(&plain.code().unwrap()).unwrap();
    let chosen = [Puzzle::Word("otter".into()), Puzzle::Friend("otter".into())];
    let chosen = chosen.map(|puzzle| arcade.begin("hangman classic", puzzle));
    arcade.win(&mut plain);
    chosen.into_iter().chain([hinted, coded]).for_each(|mut table| arcade.win(&mut table));
    let tally = Tally::new(of_mode(&arcade.results(), plain.game, plain.mode), plain.mode.measure);
    assert_eq!((tally.played, tally.won, tally.streak, tally.best_streak), (5, 5, 1, 1));
}

#[test]
fn a_code_opens_the_same_game_and_does_not_show_its_answer() {
    let (_lab, mut arcade) = Lab::open("");
    for (game, mode) in games::modes().filter(|(game, _)| game.takes_words()) {
        let mut table = arcade.begin(&format!("{} {}", game.id, mode.id), Puzzle::Seed(2026));
        let code = table.code().unwrap();
        let mut opened = arcade.open_code(&code).unwrap();
        assert_eq!((opened.mode.code_tag, answer(&opened)), (mode.code_tag, answer(&table)));
        assert!(!code.to_lowercase().replace('-', "").contains(&answer(&table).to_lowercase()));
        for line in ["no", "spin", "t", "crane", "e"] {
            assert_eq!(table.session.read(line), opened.session.read(line));
            assert_eq!(table.session.board(Voice::Symbols), opened.session.board(Voice::Symbols));
        }
    }
}

#[test]
fn a_save_and_a_code_outlive_their_list() {
    let (lab, mut arcade) = Lab::open(
        "[hangman]\nlist = 'pets'\n[lists.pets]\nwords = ['Guinea pig', 'gerbil', 'ferret']",
    );
    let mut tables =
        ["classic", "evil"].map(|mode| arcade.begin(&format!("hangman {mode}"), Puzzle::Seed(1)));
    let (code, answer_before) = (tables[0].code().unwrap(), answer(&tables[0]));
    assert_eq!(tables[1].code(), None);
    arcade.config = lab.configure("");
    assert_eq!(answer(&arcade.open_code(&code).unwrap()), answer_before);
    for table in &mut tables {
        arcade.say(table, "e");
        let mut loaded = arcade.reload(false);
        assert_eq!(loaded.session.read("r"), table.session.read("r"));
        assert_eq!(loaded.session.board(Voice::Symbols), table.session.board(Voice::Symbols));
    }
}

#[test]
fn a_spelling_list_goes_through_every_word_and_ends_with_those_missed() {
    let words: Vec<String> = ('a'..='t').map(|letter| format!("word{letter}")).collect();
    let (_lab, mut arcade) =
        Lab::open(&format!("[hangman]\nlist = 'week'\n[lists.week]\nwords = {words:?}"));
    let (mut seen, mut missed) = (HashSet::new(), Vec::new());
    for number in 1..=20 {
        let mut table = arcade.begin("hangman classic", Puzzle::Random);
        assert_eq!(table.practice_text(), Some(format!("word {number} of 20")));
        assert!(seen.insert(answer(&table)));
        if number % 7 == 0 {
            missed.push(answer(&table));
            arcade.lose(&mut table);
        } else {
            arcade.win(&mut table);
        }
        let report = arcade.round_report(&table).map(|page| page.plain().join("\n"));
        assert_eq!(report.is_some(), number == 20);
        assert!(
            report
                .is_none_or(|text| text.contains("18 of 20") && text.ends_with(&missed.join(", ")))
        );
    }
}

#[test]
fn random_play_avoids_recent_answers() {
    let (_lab, mut arcade) = Lab::open("[wheel]\nlist = 'well-known-countries'");
    let mut played = || {
        let mut table = arcade.begin("wheel classic", Puzzle::Random);
        arcade.lose(&mut table);
        answer(&table)
    };
    assert_eq!((0..38).map(|_| played()).collect::<HashSet<_>>().len(), 38);
}

#[test]
fn a_list_chosen_in_the_menu_is_remembered_until_the_config_names_another() {
    let (lab, mut arcade) = Lab::open("");
    let hangman = games::find("hangman").unwrap();
    arcade.choose(Some(hangman), &LIST, Some("space".into()));
    assert_eq!(arcade.menu_options(hangman).text(&LIST), "space");
    assert_eq!(arcade.menu_options(games::find("wheel").unwrap()).text(&LIST), "");
    arcade.config = lab.configure("[hangman]\nlist = 'food'");
    assert_eq!(arcade.menu_options(hangman).text(&LIST), "food");
}
