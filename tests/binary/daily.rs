//! Dailies and the local date. The binary has no way to set its clock, so these tests choose a
//! time zone in which it is the wanted time now.

use std::thread;
use std::time::Duration;

use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};
use serde_json::json;

use crate::support::{Home, after, assert_holds};

fn utc_now() -> DateTime {
    TimeZone::UTC.to_datetime(Timestamp::now())
}

impl Home {
    /// A zone can be up to 25 hours from UTC.
    fn set_clock(&mut self, local: DateTime) {
        let behind = utc_now().duration_since(local).as_secs();
        let (sign, seconds) = (if behind < 0 { "-" } else { "" }, behind.abs());
        assert!(seconds < 25 * 3600);
        self.set(
            "TZ",
            format!("AAA{sign}{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
        );
    }
}

/// The answer of a daily Hangman, as a player elsewhere finds it.
fn answer(date: Date) -> String {
    let mut elsewhere = Home::new();
    elsewhere.set("TZ", "AAA-24:59");
    let out = elsewhere.play(&format!("hangman --daily {date}"), "/giveup\n");
    after(&out, "The word was ").trim_end_matches('.').to_owned()
}

#[test]
fn at_23_00_west_of_greenwich_the_daily_is_that_of_the_local_date() {
    let (mut home, local) = (Home::new(), utc_now().date() - 1.day());
    home.set_clock(local.at(23, 0, 1, 0));
    assert_holds(
        &home.play("hangman --daily", &answer(local)),
        &["You've done it!", &format!("daily {local}")],
    );
    assert_eq!([home.column("date"), home.column("marks")], [json!([local]), json!([[]])]);
    assert_holds(
        &home.run(&format!("hangman --daily {}", local + 1.day()), "").err,
        &["not out yet"],
    );
}

#[test]
fn a_zone_is_found_by_its_name() {
    // At any time, one of the last two has another date than Greenwich.
    for name in ["America/Chicago", "Pacific/Kiritimati", "Pacific/Pago_Pago"] {
        let mut home = Home::new();
        home.set("TZ", name);
        // Without a zone database, the program falls back on UTC too.
        let zone = TimeZone::get(name).unwrap_or(TimeZone::UTC);
        let today = || json!([zone.to_datetime(Timestamp::now()).date()]);
        let before = today();
        home.play("hangman --daily", "/giveup\n");
        assert!([before, today()].contains(&home.column("daily")), "{name}");
    }
}

#[test]
fn a_daily_won_after_midnight_counts_for_the_day_it_was_begun() {
    let second = utc_now().date();
    let first = second - 1.day();
    // If the machine is too slow to start the game before midnight, the next try has longer.
    for lead in [2, 8, 32] {
        let mut home = Home::new();
        home.set_clock(DateTime::from(second) - SignedDuration::from_secs(lead));
        let mut window = home.open("hangman --daily");
        if !window.frame().text().contains(&first.to_string()) {
            continue;
        }
        thread::sleep(Duration::from_secs(lead as u64 + 1));
        window.send(&answer(first)).see("You've done it!").quit();
        assert_eq!([home.column("date"), home.column("marks")], [json!([first]), json!([[]])]);
        home.play("hangman --daily", &answer(second));
        return assert_holds(&home.play("stats", ""), &["Hangman dailies: streak 2,"]);
    }
    panic!("no game opened with the first day's daily");
}

#[test]
fn wins_on_three_days_running_are_a_streak_though_the_days_differ_in_length() {
    let (mut home, now) = (Home::new(), utc_now());
    // Each step leads away from midnight, so that the date holds while its game is played.
    let inward = if now.hour() < 12 { 1 } else { -1 };
    for (days, minutes) in [(-1, 20), (0, 80), (1, 20)] {
        let local = now + days.days() + (inward * minutes).minutes();
        home.set_clock(local);
        home.play("hangman --daily", &answer(local.date()));
    }
    assert_holds(&home.play("stats", ""), &["Hangman dailies: streak 3, best streak 3"]);
}

#[test]
fn a_daily_played_late_is_marked_and_makes_no_streak() {
    let (mut home, today) = (Home::new(), utc_now().date());
    home.set_clock(today.at(12, 0, 0, 0));
    let yesterday = today - 1.day();
    home.play(&format!("hangman --daily {yesterday}"), &answer(yesterday));
    assert_eq!([home.column("won"), home.column("marks")], [json!([true]), json!([["late"]])]);
    assert_holds(&home.play("stats", ""), &["Hangman dailies: streak 0,"]);
}

#[test]
fn no_list_or_setting_changes_a_daily() {
    let configured = Home::new();
    configured.configure(
        "[lists.mine]\nwords = ['badger']\n[wheel]\nlist = 'mine'\n\
         [hiddenword]\nlist = 'mine'\nlength = 6\n[hangman]\nlist = 'mine'\nmisses = 1\n\
         [baseball]\nhome = 'Cubs'\ninnings = 3",
    );
    for game in ["wheel", "hiddenword", "hangman", "baseball"] {
        let play =
            |home: &Home, day| home.play(&format!("{game} --daily 2026-03-0{day}"), "/giveup\n");
        let usual = play(&Home::new(), 1);
        assert_eq!(play(&configured, 1), usual);
        assert_ne!(after(&play(&configured, 2), "--code "), after(&usual, "--code "));
    }
}
