//! Playing one game in lines.

use std::io;

use super::Plain;
use crate::arcade::{Order, Puzzle, StartError, Table, help};
use crate::engine::deal::DealError;
use crate::engine::game::{Finding, Prompt, Search};
use crate::engine::session::Response;
use crate::store::Asterisk;
use crate::words::text::capitalized;

#[derive(Clone, Copy)]
pub enum Command {
    Help,
    Board,
    Hint,
    Clue,
    GiveUp,
    New,
    Quit,
}

/// What every prompt takes.
pub const COMMANDS: [(&str, &str, Command); 7] = [
    ("/help", "show the rules and these commands", Command::Help),
    ("/board", "show where the game stands", Command::Board),
    ("/hint", "the best next move; the game then makes no streak", Command::Hint),
    ("/clue", "the answer's clue; the game then makes no streak", Command::Clue),
    ("/giveup", "end the game", Command::GiveUp),
    ("/new", "start another game; this one is kept for later", Command::New),
    ("/quit", "leave; the game is kept for later", Command::Quit),
];

/// What follows a line.
enum Next {
    Prompt,
    Another,
    Leave,
}

impl Plain {
    /// Asks until the word suits the game. `None` if the input ends first.
    pub(super) fn ask_friend(&mut self, order: &Order) -> anyhow::Result<Option<Table>> {
        while let Some(word) = self.console.ask(&Prompt::secret("Enter the hidden word: "))? {
            if word == "/quit" {
                break;
            }
            match self.arcade.start(Order { puzzle: Puzzle::Friend(word), ..order.clone() }) {
                Err(StartError::Deal(DealError::BadRequest(reason))) => {
                    self.console.say([reason])?
                }
                table => return Ok(Some(table?)),
            }
        }
        Ok(None)
    }

    /// Plays until a game ends or is left.
    pub(super) fn play(&mut self, mut table: Table) -> anyhow::Result<()> {
        self.introduce(&mut table)?;
        while !table.is_over() {
            let next = match table.session.advance() {
                Response::Moved => self.respond(&mut table, Response::Moved)?,
                _ => self.take_line(&mut table)?,
            };
            match next {
                Next::Prompt => {}
                Next::Leave => return Ok(()),
                Next::Another => {
                    let Some(another) = self.another(&table)? else { return Ok(()) };
                    table = another;
                    self.introduce(&mut table)?;
                }
            }
        }
        Ok(self.conclude(&mut table)?)
    }

    fn another(&mut self, table: &Table) -> anyhow::Result<Option<Table>> {
        let order = self.arcade.order_again(table);
        match table.asterisks().has(Asterisk::Friend) {
            true => self.ask_friend(&order),
            false => Ok(Some(self.arcade.start(order)?)),
        }
    }

    fn introduce(&mut self, table: &mut Table) -> io::Result<()> {
        self.arcade.catch_up(table);
        self.warn();
        let practice = table.practice_text().map(|text| format!("{}.", capitalized(&text)));
        let (word, lines) = match (table.is_loaded, table.is_over()) {
            (false, _) => (None, table.session.opening(self.voice)),
            (true, false) => (
                Some("Continuing your game. Type /new for a new one."),
                table.session.board(self.voice),
            ),
            (true, true) => {
                let mut lines = table.session.board(self.voice);
                lines.extend(table.session.ending().detail.lines().map(str::to_owned));
                (Some("You have played this one already."), lines)
            }
        };
        self.console.say(word.map(str::to_owned).into_iter().chain(practice).chain(lines))
    }

    fn take_line(&mut self, table: &mut Table) -> io::Result<Next> {
        let Some(line) = self.console.ask(&table.session.prompt())? else { return Ok(Next::Leave) };
        let line = if line == "?" { "/help" } else { &line };
        let is_own = table.mode.driver.commands.iter().any(|(name, _)| {
            name.split([' ', ',']).any(|name| line.split(' ').next() == Some(name))
        });
        let response = match COMMANDS.iter().find(|(name, ..)| name.eq_ignore_ascii_case(line)) {
            Some((.., Command::Quit)) => return Ok(Next::Leave),
            Some((.., Command::New)) => return Ok(Next::Another),
            Some((.., Command::GiveUp)) => table.session.give_up(),
            Some((.., Command::Help)) => {
                let commands = table
                    .mode
                    .driver
                    .commands
                    .iter()
                    .copied()
                    .chain(COMMANDS.map(|(name, about, _)| (name, about)));
                Response::Show(
                    help::rules(table.game, table.mode)
                        .heading("What you can type")
                        .terms(commands),
                )
            }
            Some((.., Command::Board)) => return self.said(table.session.board(self.voice)),
            Some((.., Command::Hint)) => return self.consult(table.session.hint(), table),
            Some((.., Command::Clue)) => {
                let Some(clue) = table.session.clue().map(|clue| format!("Clue: {clue}")) else {
                    return self.said(["This puzzle has no clue."]);
                };
                self.arcade.mark(table, Asterisk::Clue);
                return self.said([clue]);
            }
            // A mistyped command must not be taken for a wrong answer.
            None if line.starts_with('/') && !is_own => {
                return self.said(["That is not a command. /help lists them."]);
            }
            None => table.session.read(line),
        };
        let lacks_slash = COMMANDS.iter().any(|(name, ..)| name[1..].eq_ignore_ascii_case(line));
        if lacks_slash && matches!(response, Response::Refused(_)) {
            self.respond(table, response)?;
            return self.said(["Commands start with a slash. /help lists them."]);
        }
        self.respond(table, response)
    }

    fn said(&self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<Next> {
        self.console.say(lines).map(|()| Next::Prompt)
    }

    fn respond(&mut self, table: &mut Table, response: Response) -> io::Result<Next> {
        match response {
            Response::Ignored | Response::Handled => Ok(Next::Prompt),
            Response::Refused(refusal) => self.said([refusal.to_string()]),
            Response::Show(page) => self.said(page.plain()),
            Response::Moved => {
                self.arcade.save(table);
                self.warn();
                self.said(table.session.narrate(self.voice))
            }
        }
    }

    fn consult(&mut self, search: Option<Search>, table: &mut Table) -> io::Result<Next> {
        match search.map(|search| search(Default::default())) {
            None => self.said(["The coach has nothing to offer here."]),
            Some(Finding::Stumped(reason)) => self.said([reason]),
            Some(Finding::Review(page)) => {
                self.said([String::new()].into_iter().chain(page.plain()))
            }
            Some(Finding::Hint(hint)) => {
                self.arcade.mark(table, Asterisk::Hint);
                self.said([hint])
            }
        }
    }

    fn conclude(&mut self, table: &mut Table) -> io::Result<()> {
        self.console.say([String::new()].into_iter().chain(table.share(self.voice)))?;
        if let Some(review) = table.session.review().filter(|_| self.reviews) {
            self.consult(Some(review), table)?;
        }
        let report = self.arcade.round_report(table);
        report.map_or(Ok(()), |page| {
            self.console.say([String::new()].into_iter().chain(page.plain()))
        })
    }
}
