//! What the person whose turn it is can choose, with the odds of each choice.

use super::model::Forecast;
use super::phrases::{self, decimal, percent, surname};
use super::rules::{Baseball, People, Role};
use super::sport::{Aim, Game, Swing};

pub struct Choices {
    /// Whose turn it is, then what each column of figures is the chance of.
    pub heading: String,
    pub columns: [&'static str; 5],
    /// Each choice's key, name and chances.
    pub weighed: Vec<(char, &'static str, Forecast)>,
    /// Those that the next pitch does not decide, with a remark in place of figures.
    pub others: Vec<(char, &'static str, String)>,
}

impl Baseball {
    /// The choices in `game`, which is this one now or a moment ago.
    pub fn choices(&self, game: &Game) -> Option<Choices> {
        let (role, now) = (self.setup.people.role(game)?, &game.now);
        let teams = self.setup.teams.each_ref();
        let director = self.director(game, |_, _| {});
        let who =
            if self.setup.people == People::Both { &teams[role.side(now)].code } else { "You" };
        let columns = [
            if now.balls >= 3 { "walk" } else { "ball" },
            if now.strikes >= 2 { "K" } else { "strike" },
            "out",
            "hit",
            "HR",
        ];
        Some(match role {
            Role::Batting => {
                let weigh =
                    |(key, swing)| (key, phrases::swing(swing), director.swing_forecast(swing));
                let weighed = "tcpb".chars().zip(Swing::ALL).map(weigh).collect();
                let steal = director.steal_forecast().map(|safe| format!("{} safe", percent(safe)));
                let others = steal.map(|remark| ('s', "steal", remark)).into_iter().collect();
                Choices { heading: [who, " bat"].concat(), columns, weighed, others }
            }
            Role::Pitching => {
                let weigh = |(key, aim)| (key, phrases::aim(aim), director.aim_forecast(aim));
                let weighed = ('1'..).zip(Aim::ALL).map(weigh).collect();
                let team = teams[now.batting];
                let next = team.batter(game.batter().slot + 1);
                let face =
                    ["to face ", surname(&next.name), " ", &phrases::average(next.average())]
                        .concat();
                let mut others = vec![('4', "walk", face)];
                others.extend(self.fresh_arm(game).map(|remark| ('5', "bullpen", remark)));
                Choices { heading: [who, " pitch"].concat(), columns, weighed, others }
            }
        })
    }

    fn fresh_arm(&self, game: &Game) -> Option<String> {
        let member = self.next_reliever(game).filter(|_| game.may_change_pitcher())?;
        let pitcher = self.team(game.now.fielding()).pitcher(member);
        Some(format!("{} {}", surname(&pitcher.name), phrases::era(pitcher)))
    }
}

/// One for each of the columns.
pub fn figures(
    Forecast { ball, strike, out, hit, home_run }: Forecast,
) -> impl Iterator<Item = String> {
    let figure = |(chance, decimals): (f64, u32)| match chance > 0.0 {
        true => decimal(100.0 * chance, decimals) + "%",
        false => "-".to_owned(),
    };
    [(ball, 0), (strike, 0), (out, 0), (hit, 0), (home_run, u32::from(home_run < 0.099))]
        .into_iter()
        .map(figure)
}
