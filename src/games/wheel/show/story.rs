//! What the host says, in the full screen and in lines alike.

use super::rules::{Event, Phase, ROUNDS, Show, Stage};
use super::wedges::{BONUS_PRIZE, Wedge, dollars};
use crate::engine::game::Ending;
use crate::engine::rules::{Rules, Verdict};
use crate::engine::theme::Tone;
use crate::games::common::solving::copies_text;
use crate::words::letters::{capital, capitals};
use crate::words::text::{capitalized, counted};

/// "round 2 of 3".
pub fn stage_name(stage: Stage) -> String {
    match stage {
        Stage::Round(round) => format!("round {} of {ROUNDS}", round + 1),
        Stage::TieBreak => "tie-break".to_owned(),
        Stage::Bonus => "bonus round".to_owned(),
    }
}

/// "R S T".
pub fn spaced(keys: impl IntoIterator<Item = char>) -> String {
    keys.into_iter().map(|key| capital(key).to_string()).collect::<Vec<_>>().join(" ")
}

/// The sentences for the events of the latest move.
pub fn tell(show: &Show, events: &[Event]) -> Vec<String> {
    let is_letter = |event: &Event| matches!(event, Event::Called { .. } | Event::Bought { .. });
    let remainder = remainder(show).filter(|_| events.iter().any(is_letter));
    events.iter().filter_map(|event| sentence(show, event)).chain(remainder).collect()
}

fn sentence(show: &Show, event: &Event) -> Option<String> {
    let does = |seat: usize, verb| show.setup().seats[seat].does(verb);
    Some(match *event {
        Event::Begun { stage: Stage::Bonus, .. } => {
            format!("{} the bonus round, for {}.", show.player().does("play"), dollars(BONUS_PRIZE))
        }
        Event::Begun { stage: Stage::TieBreak, .. } => "A tie! One more puzzle decides.".to_owned(),
        Event::Begun { stage, .. } => format!("{}.", capitalized(&stage_name(stage))),
        Event::Spun { seat, wedge, .. } => match wedge {
            Wedge::Cash(value) => format!("{} {}.", does(seat, "spin"), dollars(value)),
            Wedge::Bankrupt => format!("{} Bankrupt!", does(seat, "spin")),
            Wedge::LoseATurn => format!("{} Lose a Turn.", does(seat, "spin")),
        },
        Event::Called { seat, key, copies, won } => {
            let pay = if won > 0 { format!(": {}", dollars(won)) } else { String::new() };
            format!("{} {}. {}{pay}.", does(seat, "call"), capital(key), copies_text(key, copies))
        }
        Event::Bought { seat, key, copies, .. } => {
            format!("{} {}. {}.", does(seat, "buy"), capital(key), copies_text(key, copies))
        }
        Event::NotIt { seat, ref attempt } => {
            format!("{} {}. That is not it.", does(seat, "say"), capitals(attempt))
        }
        Event::Solved { seat, banked } => {
            format!("{} it, for {}!", does(seat, "solve"), dollars(banked))
        }
        Event::Picked(key) => format!("{} {}.", show.player().does("pick"), capital(key)),
        Event::Revealed(ref keys) => format!("The board shows {}.", spaced(keys.chars())),
        Event::TurnPassed | Event::Ended => return None,
    })
}

/// What the host says once a kind of letter has run out.
pub fn remainder(show: &Show) -> Option<String> {
    match (show.phase(), show.hides(false), show.hides(true)) {
        (Phase::Choose, false, _) => Some("Only vowels remain.".to_owned()),
        (Phase::Choose, _, false) => Some("No vowels remain.".to_owned()),
        _ => None,
    }
}

pub fn tone(events: &[Event]) -> Tone {
    let tone = |event: &Event| match event {
        Event::TurnPassed | Event::NotIt { .. } => Some(Tone::Bad),
        Event::Called { .. } | Event::Bought { .. } | Event::Solved { .. } => Some(Tone::Good),
        _ => None,
    };
    events.iter().rev().find_map(tone).unwrap_or(Tone::Plain)
}

/// What the person whose turn it is can do, without a full stop: "spin or solve".
pub fn choices(show: &Show) -> String {
    match show.phase() {
        Phase::Choose => match (show.hides(false), show.can_buy()) {
            (true, true) => "spin, buy a vowel or solve".to_owned(),
            (true, false) => "spin or solve".to_owned(),
            (false, _) => "buy a vowel or solve".to_owned(),
        },
        Phase::Call(_) => "call a consonant".to_owned(),
        Phase::Pick => {
            let kinds = [(false, "consonant", "consonants"), (true, "vowel", "vowels")];
            let wanted = kinds.into_iter().filter(|&(vowel, ..)| show.picks_left(vowel) > 0);
            let wanted =
                wanted.map(|(vowel, one, many)| counted(show.picks_left(vowel), one, many));
            format!("pick {}", wanted.collect::<Vec<_>>().join(" and "))
        }
        Phase::Try => format!("solve ({} left)", counted(show.tries_left(), "try", "tries")),
        Phase::Interval | Phase::Over => String::new(),
    }
}

pub fn answer(show: &Show) -> String {
    format!("It was {}.", capitals(&show.secret().entry.text))
}

pub fn ending(show: &Show) -> Ending {
    let Some(champion) = show.champion() else {
        return Ending { headline: "The show is over".to_owned(), detail: answer(show) };
    };
    let (seat, total) = (show.player(), dollars(show.standings().banks[champion]));
    let is_lost = show.outcome().is_some_and(|outcome| outcome.verdict == Verdict::Lost);
    let headline = match show.setup().seats.len() {
        1 if is_lost => format!("{} with {total}", seat.does("leave")),
        _ => format!("{} the show with {total}!", seat.does("win")),
    };
    let detail = match show.board().is_solved {
        true => format!("The bonus puzzle added {}.", dollars(BONUS_PRIZE)),
        false => format!("No bonus. {}", answer(show)),
    };
    Ending { headline, detail }
}
