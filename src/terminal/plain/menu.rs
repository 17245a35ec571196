//! The menu as numbered lists.

use std::io;

use super::Plain;
use crate::arcade::offers::{Choice, Stall};
use crate::arcade::{StartError, Table, help};
use crate::config::settings::SPOKEN;
use crate::engine::game::{Prompt, Voice};
use crate::engine::options::Value;
use crate::engine::page::Page;

const EXTRAS: [&str; 4] = ["Enter a code", "Statistics", "Credits", "Quit"];
/// The settings are on the full screen, which this one setting hides.
const UNSPOKEN: &str = "Turn the spoken setting off";

impl Plain {
    pub(super) fn menu(&mut self) -> anyhow::Result<()> {
        while !self.console.has_ended() {
            let stalls = self.arcade.stalls();
            self.warn();
            let games =
                stalls.iter().map(|stall| format!("{}: {}", stall.game.title, stall.game.about));
            let extras = EXTRAS.into_iter().chain((self.voice == Voice::Words).then_some(UNSPOKEN));
            let Some(picked) =
                self.pick("Parlor", games.chain(extras.map(str::to_owned)).collect())?
            else {
                break;
            };
            let table = match (stalls.get(picked), picked.checked_sub(stalls.len())) {
                (Some(stall), _) => self.visit(stall)?,
                (_, Some(0)) => self.ask_code()?,
                (_, Some(1)) => {
                    let page = self.arcade.statistics_page();
                    self.show(&page)?
                }
                (_, Some(2)) => self.show(&help::credits())?,
                (_, Some(4)) => self.turn_spoken_off()?,
                _ => break,
            };
            if let Some(table) = table {
                self.play(table)?;
            }
            self.console.say([""])?;
        }
        Ok(())
    }

    /// The place of the chosen item, or `None` for `/quit` or the end of the input.
    fn pick(&mut self, title: &str, items: Vec<String>) -> io::Result<Option<usize>> {
        let numbered = (1..).zip(&items).map(|(number, item)| format!("{number}. {item}"));
        self.console.say([title.to_owned()].into_iter().chain(numbered))?;
        while let Some(line) =
            self.console.ask(&Prompt::open("Choose a number: "))?.filter(|line| line != "/quit")
        {
            match line.parse().ok().filter(|number| (1..=items.len()).contains(number)) {
                Some(number) => return Ok(Some(number - 1)),
                None => self
                    .console
                    .say([format!("Please enter a number from 1 to {}.", items.len())])?,
            }
        }
        Ok(None)
    }

    fn visit(&mut self, stall: &Stall) -> anyhow::Result<Option<Table>> {
        let offers = stall.offers.iter().map(|offer| format!("{}: {}", offer.label, offer.about));
        let picked = self.pick(stall.game.title, offers.chain(["Back".to_owned()]).collect())?;
        let table = match picked
            .and_then(|place| stall.offers.get(place))
            .map(|offer| offer.choice.clone())
        {
            None => return Ok(None),
            Some(Choice::Friend(order)) => return self.ask_friend(&order),
            Some(Choice::Load(id)) => self.arcade.load(id),
            Some(Choice::Start(order)) => self.arcade.start(order),
        };
        Ok(self.or_tell(table))
    }

    fn ask_code(&mut self) -> io::Result<Option<Table>> {
        let table = self
            .console
            .ask(&Prompt::open("Enter the code: "))?
            .map(|code| self.arcade.open_code(&code));
        Ok(table.and_then(|table| self.or_tell(table)))
    }

    fn turn_spoken_off(&mut self) -> io::Result<Option<Table>> {
        match self.arcade.config.change(None, &SPOKEN, Some(Value::Switch(false))) {
            Ok(()) => {
                self.console.say(["It is off from the next start, unless you give --spoken."])?
            }
            Err(problem) => self.arcade.tell(problem),
        }
        Ok(None)
    }

    fn show(&self, page: &Page) -> io::Result<Option<Table>> {
        self.console.say(page.plain()).map(|()| None)
    }

    fn or_tell(&mut self, table: Result<Table, StartError>) -> Option<Table> {
        table.map_err(|error| self.arcade.tell(error)).ok()
    }
}
