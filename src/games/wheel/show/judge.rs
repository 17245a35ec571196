//! What each move brings about.

use super::letters::{gift, is_vowel};
use super::rules::{Event, Move, Phase, ROUNDS, Roll, Show, Stage};
use super::wedges::{BONUS_PRIZE, HOUSE_MINIMUM, VOWEL_PRICE, WHEEL, Wedge, dollars};
use crate::engine::rules::Refusal;
use crate::games::common::solving::{untried_answer, untried_key};
use crate::words::mask::Secret;

type Judgement = Result<Vec<Event>, Refusal>;

pub fn judge(show: &Show, action: &Move) -> Judgement {
    let refuse = |reason| Err(Refusal::new(reason));
    match (show.phase(), action) {
        (_, Move::GiveUp) | (Phase::Try, Move::Pass) => Ok(vec![Event::Ended]),
        (Phase::Choose, Move::Spin) => spin(show),
        (Phase::Choose, &Move::Letter(letter)) => buy(show, letter),
        (Phase::Call(value), &Move::Letter(letter)) => call(show, letter, value),
        (Phase::Pick, &Move::Letter(letter)) => pick(show, letter),
        (Phase::Choose | Phase::Try, Move::Solve(attempt)) => solve(show, attempt),
        (Phase::Interval, Move::Next) => Ok(next_puzzle(show)),
        (Phase::Choose, _) => refuse("Spin, buy a vowel or solve."),
        (Phase::Call(_), _) => refuse("Call a consonant first."),
        (Phase::Pick, _) => refuse("Pick your letters first."),
        (Phase::Try, _) => refuse("It is time to solve."),
        (Phase::Interval | Phase::Over, _) => refuse("This puzzle is over."),
    }
}

fn spin(show: &Show) -> Judgement {
    if !show.hides(false) {
        return Err(Refusal::new("Only vowels remain: buy one or solve."));
    }
    let place = show.dice(Roll::Spin).below(WHEEL.len());
    let spun = Event::Spun { seat: show.standings().turn(), place, wedge: WHEEL[place] };
    Ok(match WHEEL[place] {
        Wedge::Cash(_) => vec![spun],
        Wedge::Bankrupt | Wedge::LoseATurn => vec![spun, Event::TurnPassed],
    })
}

fn fresh_key(show: &Show, letter: char) -> Result<char, Refusal> {
    let board = show.board();
    untried_key(letter, show.secret().accents, &[board.tried.as_slice(), &board.picks].concat())
}

fn call(show: &Show, letter: char, value: u32) -> Judgement {
    let key = fresh_key(show, letter)?;
    if is_vowel(key) {
        return Err(Refusal::new("Call a consonant. Vowels are bought before a spin."));
    }
    let (seat, copies) = (show.standings().turn(), show.secret().copies(key));
    let won = value * copies as u32;
    let called = Event::Called { seat, key, copies, won };
    Ok([called].into_iter().chain(after_letter(show, key, show.purse() + won)).collect())
}

fn buy(show: &Show, letter: char) -> Judgement {
    let key = fresh_key(show, letter)?;
    let refusal = match (is_vowel(key), show.hides(true), show.can_buy()) {
        (false, ..) if show.hides(false) => "Spin before you call a consonant.".to_owned(),
        (false, ..) => "Only vowels remain: buy one or solve.".to_owned(),
        (_, false, _) => "No vowels remain: spin or solve.".to_owned(),
        (.., false) => format!("A vowel costs {}. Spin to win some.", dollars(VOWEL_PRICE)),
        _ => {
            let (seat, paid) = (show.standings().turn(), show.vowel_price());
            let bought = Event::Bought { seat, key, copies: show.secret().copies(key), paid };
            let sequel = after_letter(show, key, show.purse() - paid);
            return Ok([bought].into_iter().chain(sequel).collect());
        }
    };
    Err(Refusal::new(refusal))
}

/// A miss passes the turn, and the last letter solves the puzzle.
fn after_letter(show: &Show, key: char, purse: u32) -> Option<Event> {
    match show.secret().copies(key) {
        0 => Some(Event::TurnPassed),
        _ => completes(show.secret(), &show.board().tried, &key.to_string())
            .then(|| round_won(show, purse)),
    }
}

fn completes(secret: &Secret, tried: &[char], keys: &str) -> bool {
    secret.is_revealed_by(&tried.iter().copied().chain(keys.chars()).collect::<Vec<_>>())
}

fn round_won(show: &Show, purse: u32) -> Event {
    Event::Solved { seat: show.standings().turn(), banked: purse.max(HOUSE_MINIMUM) }
}

fn bonus_won(seat: usize) -> [Event; 2] {
    [Event::Solved { seat, banked: BONUS_PRIZE }, Event::Ended]
}

fn solve(show: &Show, attempt: &str) -> Judgement {
    let accents = show.secret().accents;
    let tried: Vec<String> =
        show.board().wrong_solves.iter().map(|wrong| accents.keys(wrong)).collect();
    untried_answer(attempt, accents, &tried)?;
    let seat = show.standings().turn();
    let not_it = Event::NotIt { seat, attempt: attempt.trim().to_owned() };
    Ok(match (show.secret().is_solved_by(attempt), show.stage()) {
        (true, Stage::Bonus) => bonus_won(seat).into(),
        (true, _) => vec![round_won(show, show.purse())],
        (false, Stage::Bonus) if show.tries_left() > 1 => vec![not_it],
        (false, Stage::Bonus) => vec![not_it, Event::Ended],
        (false, _) => vec![not_it, Event::TurnPassed],
    })
}

fn pick(show: &Show, letter: char) -> Judgement {
    let key = fresh_key(show, letter)?;
    if show.picks_left(is_vowel(key)) == 0 {
        let wanted = if is_vowel(key) { "consonant" } else { "vowel" };
        return Err(Refusal::new(format!("Pick a {wanted} now.")));
    }
    let mut events = vec![Event::Picked(key)];
    if show.picks_left(true) + show.picks_left(false) == 1 {
        let picks = show.board().picks.iter().chain([&key]).collect();
        events.extend(reveal(show.secret(), &show.board().tried, picks, show.standings().turn()));
    }
    Ok(events)
}

fn reveal(secret: &Secret, tried: &[char], keys: String, seat: usize) -> Vec<Event> {
    let win = completes(secret, tried, &keys).then(|| bonus_won(seat));
    [Event::Revealed(keys)].into_iter().chain(win.into_iter().flatten()).collect()
}

fn next_puzzle(show: &Show) -> Vec<Event> {
    let (setup, leaders) = (show.setup(), show.standings().leaders());
    match (show.stage(), leaders.as_slice()) {
        (Stage::Round(round), _) if round + 1 < ROUNDS => {
            let count = setup.seats.len();
            let players = (0..count).map(|place| (round + 1 + place) % count).collect();
            vec![Event::Begun { stage: Stage::Round(round + 1), players }]
        }
        (_, &[leader]) => {
            let [.., bonus] = &setup.puzzles;
            let begun = Event::Begun { stage: Stage::Bonus, players: leaders };
            [vec![begun], reveal(&bonus.secret, &[], gift(&setup.letters), leader)].concat()
        }
        _ => vec![Event::Begun { stage: Stage::TieBreak, players: leaders }],
    }
}
