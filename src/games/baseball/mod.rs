//! Baseball, simulated pitch by pitch from a real season's tables, to watch or to play.

mod daily;
mod line_score;
mod model;
mod outlook;
mod rules;
mod schedule;
mod scorebook;
mod season;
mod sport;
mod tables;
mod teams;
#[cfg(test)]
mod tests;

pub use line_score::{LineScore, TeamLine, simulate_baseball};
pub use model::Strategy;
pub use schedule::Schedule;
pub use season::{Figure, Season};
pub use sport::{Format, Sides};
pub use teams::{AmbiguousTeam, League};

/// Retrosheet asks that this appear prominently wherever its data is used.
pub const NOTICE: &str = "The information used here was obtained free of charge from and is \
    copyrighted by Retrosheet. Interested parties may contact Retrosheet at \"www.retrosheet.org\".";
