//! The announcer. What he says of a moment depends only on the seed and the moment's place.

use super::phrases::{self, BASES, surname};
use super::rules::{Baseball, Moment};
use super::sport::{Event, HOME, Kind, OUT, Pitch, Play, Side, Swing};
use crate::words::text::{capitalized, ordinal};

const NUMBERS: [&str; 5] = ["", "one", "two", "three", "four"];

impl Baseball {
    /// A sentence or three about a pitch, a play or a change of pitcher.
    pub fn commentary(&self, place: usize) -> Option<String> {
        let moment = self.moments.get(place)?;
        let fielders = self.team(moment.before.fielding());
        match moment.event {
            Event::Pitch(_) => self.call_pitch(place, moment),
            Event::Play(play) => Some(self.call_play(place, moment, &play)),
            Event::Reliever(member) => {
                let lines = [
                    "{n} comes in to pitch for the {t}.",
                    "That is all for {p}. {n} takes the ball.",
                    "The {t} go to the bullpen: {n} replaces {p}.",
                ];
                let line = self.say(place, moment, &lines);
                let line = line.replace("{n}", surname(&fielders.pitcher(member).name));
                Some(line.replace("{t}", &fielders.name))
            }
            Event::Forfeit(side) => Some(format!("The {} give up.", self.team(side).name)),
            Event::Signal(_) | Event::Choices(..) => None,
        }
    }

    /// One of `lines`, with the batter for `{b}`, the pitcher for `{p}` and where the ball went for `{f}`.
    fn say(&self, place: usize, moment: &Moment, lines: &[&str]) -> String {
        let batter = self.team(moment.before.batting).batter(moment.batter);
        let pitcher = self.team(moment.before.fielding()).pitcher(moment.pitcher);
        (self.scenery_dice(place, 1).pick(lines).unwrap_or(&""))
            .replace("{f}", self.flight(place).map_or("", |flight| flight.place))
            .replace("{b}", surname(&batter.name))
            .replace("{p}", surname(&pitcher.name))
    }

    /// A pitch that ends the at-bat is left to its play.
    fn call_pitch(&self, place: usize, moment: &Moment) -> Option<String> {
        let delivery = self.delivery(place)?;
        let (balls, strikes) =
            (usize::from(moment.before.balls), usize::from(moment.before.strikes));
        let swung = matches!(moment.choices, Some((_, Swing::Contact | Swing::Power)));
        let (lines, call): (&[&str], _) = match delivery.pitch {
            Pitch::Ball if balls < 3 => {
                let lines: &[&str] = match swung {
                    true => &["{b} holds up on a {x} {w}", "{b} lays off a {x} {w}"],
                    false => &["A {x} {w}", "The {x} is {w}", "{p} misses {w}"],
                };
                (lines, format!(": ball {}.", NUMBERS[balls + 1]))
            }
            Pitch::CalledStrike if strikes < 2 => (
                &["A {x} {w}", "{b} takes a {x} {w}", "{p} puts a {x} {w}"],
                format!(": strike {}.", NUMBERS[strikes + 1]),
            ),
            Pitch::SwingingStrike if strikes < 2 => {
                let lines: &[&str] = match delivery.is_in_zone() {
                    true => &["{b} swings through a {x}", "A swing and a miss at the {x}"],
                    false => &["{b} chases a {x} {w}", "{b} waves at a {x} {w}"],
                };
                (lines, format!(": strike {}.", NUMBERS[strikes + 1]))
            }
            Pitch::Foul if strikes == 2 => (
                &[
                    "{b} fouls off a {x} to stay alive",
                    "{b} just gets a piece of it",
                    "Fouled away",
                ],
                ". Still two strikes.".to_owned(),
            ),
            Pitch::Foul => (
                &[
                    "{b} fouls a {x} straight back",
                    "Fouled into the seats",
                    "Just foul down the line",
                ],
                format!(": strike {}.", NUMBERS[strikes + 1]),
            ),
            _ => return None,
        };
        let line = self.say(place, moment, lines);
        Some(line.replace("{x}", delivery.name).replace("{w}", delivery.place()) + &call)
    }

    fn call_play(&self, place: usize, moment: &Moment, play: &Play) -> String {
        let team = self.team(moment.before.batting);
        let names = moment
            .runners()
            .map(|runner| runner.map_or("", |it| surname(&team.batter(it.slot).name)));
        let headline = match play.ends_at_bat() {
            true => self.say(place, moment, self.batter_lines(place, moment, play)),
            false => self.say(place, moment, running_lines(play)),
        };
        let mut sentences = vec![headline];
        let movements = movements(moment, play, names);
        if !movements.is_empty() {
            sentences.push(movements.join(", ") + ".");
        }
        if play.errors > 0 && play.kind != Kind::Error {
            sentences.push("An error on the play.".to_owned());
        }
        sentences.extend(self.consequence(moment, play));
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    fn batter_lines(&self, place: usize, moment: &Moment, play: &Play) -> &'static [&'static str] {
        let flight = self.flight(place);
        let bunted = flight.is_some_and(|flight| flight.bunted);
        let last_pitch = place.checked_sub(1).map(|before| self.moments[before].event);
        let batter_out = play.to[0] == Some(OUT);
        match play.kind {
            Kind::Single if bunted => {
                &["{b} drops a bunt and beats it out.", "A perfect bunt by {b}: no play."]
            }
            Kind::Single if flight.is_some_and(|flight| flight.to.depth < 0.6) => {
                &["{b} beats out a slow roller to {f}.", "An infield single for {b}."]
            }
            Kind::Single => &[
                "{b} singles to {f}.",
                "{b} lines a single to {f}.",
                "{b} bloops one into {f} for a hit.",
                "A ground ball gets through to {f}: base hit, {b}.",
                "{b} slaps a single to {f}.",
            ],
            Kind::Double => &[
                "{b} doubles to {f}.",
                "{b} drives one off the wall in {f} for a double.",
                "{b} rips a double to {f}.",
            ],
            Kind::Triple => {
                &["{b} triples to deep {f}!", "It rolls to the wall in {f}, and {b} has a triple!"]
            }
            Kind::HomeRun => match play.runs() {
                1 => &[
                    "{b} homers to {f}!",
                    "Deep to {f}, and gone! Home run, {b}!",
                    "{b} crushes a home run to {f}!",
                ],
                2 => &[
                    "{b} hits a two-run homer to {f}!",
                    "Way back in {f}, and gone! Two runs for {b}!",
                ],
                3 => &[
                    "{b} launches a three-run homer to {f}!",
                    "Into the seats in {f}! A three-run shot by {b}!",
                ],
                _ => &["Grand slam! {b} clears the bases with a blast to {f}!"],
            },
            Kind::Walk => &[
                "{b} walks.",
                "Ball four, and {b} takes first.",
                "{p} loses {b}: a walk.",
                "{b} works a walk.",
            ],
            Kind::IntentionalWalk => {
                &["{b} is walked on purpose.", "They want no part of {b}: an intentional walk."]
            }
            Kind::HitByPitch => {
                &["{b} is hit by the pitch.", "That one gets away from {p} and hits {b}."]
            }
            Kind::Error => {
                &["{b} reaches on an error at {f}.", "Booted at {f}! {b} is safe on the error."]
            }
            Kind::Strikeout if !batter_out => &["Strike three gets away, and {b} is safe."],
            Kind::Strikeout if last_pitch == Some(Event::Pitch(Pitch::CalledStrike)) => &[
                "{b} strikes out looking.",
                "{p} freezes {b}: strike three.",
                "{b} is called out on strikes.",
            ],
            Kind::Strikeout if matches!(moment.choices, Some((_, Swing::Bunt))) => {
                &["{b} cannot get the bunt down, and strikes out."]
            }
            Kind::Strikeout => &[
                "{b} strikes out swinging.",
                "{p} fans {b}.",
                "{b} goes down swinging.",
                "Strike three! {p} gets {b} to miss.",
            ],
            _ if play.outs() == 3 => &["{b} hits into a triple play!"],
            Kind::Grounder if play.outs() == 2 => &[
                "{b} grounds to {f}: a double play.",
                "A ground ball to {f}, and they turn two on {b}.",
            ],
            Kind::Bunt if play.outs() == 2 => &["{b} bunts into a double play."],
            Kind::Bunt if !batter_out => &["{b} bunts, and is safe."],
            Kind::Bunt if play.is_sacrifice() => {
                &["{b} lays down a sacrifice.", "{b} gets the bunt down."]
            }
            Kind::Bunt => &["{b} bunts, and is thrown out."],
            Kind::Grounder if !batter_out => &[
                "{b} grounds to {f}: a fielder's choice.",
                "{b} bounces one to {f}, and they go for the runner.",
            ],
            _ if !batter_out => &["{b} hits one to {f}, and it drops."],
            _ if play.is_sacrifice() => {
                &["{b} hits a sacrifice fly to {f}.", "{b} flies to {f}, deep enough."]
            }
            Kind::Grounder => &[
                "{b} grounds out to {f}.",
                "{b} chops one to {f}, and is out.",
                "A roller to {f}, and {b} is out by a step.",
            ],
            Kind::Fly => &[
                "{b} flies out to {f}.",
                "{b} lifts an easy fly to {f}.",
                "{b} sends one to {f}, and it is run down.",
            ],
            Kind::Liner => &["{b} lines out to {f}.", "{b} hits it hard, but it is caught at {f}."],
            _ => &["{b} pops up to {f}.", "{b} skies one to {f} for the out."],
        }
    }

    /// What the play did to the score or the inning.
    fn consequence(&self, moment: &Moment, play: &Play) -> Option<String> {
        let mut after = moment.before;
        after.score[after.batting] += play.runs();
        after.outs += play.outs();
        if after.runs_to_walk_off() == Some(0) {
            Some("A walk-off!".to_owned())
        } else if play.runs() > 0 {
            Some(self.scoreline(after.score) + ".")
        } else if moment.ends_half
            && (moment.chances.1 == 0.0 || moment.chances.1 == 1.0)
            && after.innings_left() == 0
        {
            Some("That is the game.".to_owned())
        } else if moment.ends_half {
            let stage = if after.batting == Side::Away { "Middle" } else { "End" };
            Some(format!("{stage} of the {}.", ordinal(after.inning as usize)))
        } else {
            (play.outs() > 0).then(|| capitalized(phrases::outs(after.outs)) + ".")
        }
    }
}

fn running_lines(play: &Play) -> &'static [&'static str] {
    match play.kind {
        Kind::Pickoff => &["{p} tries a pickoff."],
        Kind::WildPitch => &["A wild pitch!", "It skips past the catcher: a wild pitch."],
        Kind::PassedBall => &["A passed ball."],
        Kind::Balk => &["{p} is called for a balk."],
        Kind::Indifference => &["No throw."],
        Kind::Dash => &["The ball trickles away."],
        _ => &[""],
    }
}

/// What the headline leaves out: who scored, then everyone else from the lead runner back.
fn movements(moment: &Moment, play: &Play, names: [&str; 4]) -> Vec<String> {
    if play.kind == Kind::HomeRun {
        return Vec::new();
    }
    let scored = |&from: &usize| play.to[from] == Some(HOME) && !play.stolen_from(from);
    let scorers: Vec<&str> = (0..4).rev().filter(scored).map(|from| names[from]).collect();
    let mut clauses = match &scorers[..] {
        [] => Vec::new(),
        [only] => vec![format!("{only} scores")],
        [others @ .., last] => vec![format!("{} and {last} score", others.join(", "))],
    };
    let forced_on = play.kind.is_walk() || play.kind == Kind::HitByPitch;
    let double_play = play.kind == Kind::Grounder && play.outs() > 1;
    for (from, name) in names.into_iter().enumerate().rev() {
        let next = BASES[from + 1];
        let expected =
            if from == 0 { play.kind.bases().max(1) } else { from as u8 + u8::from(forced_on) };
        clauses.extend(match play.to[from] {
            Some(OUT) if from == 0 => {
                (play.kind.bases() > 0).then(|| format!("{name} is out trying for more"))
            }
            Some(OUT) => match play.kind {
                _ if double_play => None,
                Kind::CaughtStealing | Kind::Strikeout => {
                    Some(format!("{name} is caught stealing {next}"))
                }
                Kind::Pickoff => Some(format!("{name} is out")),
                Kind::Grounder | Kind::Bunt => Some(format!("{name} is out at {next}")),
                Kind::Liner | Kind::PopUp => Some(format!("{name} is doubled off")),
                _ => Some(format!("{name} is thrown out")),
            },
            Some(_) if from > 0 && play.stolen_from(from) => Some(format!("{name} steals {next}")),
            Some(base) if base < HOME && base > expected && !moment.ends_half => {
                Some(format!("{name} goes to {}", BASES[usize::from(base)]))
            }
            _ => None,
        });
    }
    clauses
}
