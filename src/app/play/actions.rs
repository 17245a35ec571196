//! The actions that every game has.

use super::{Play, open};
use crate::app::screen::{Context, Effect, Job, Screen, Step};
use crate::app::{prompt, statistics};
use crate::engine::game::{Search, Voice};
use crate::engine::keys::{Binding, Key, Legend};
use crate::engine::theme::Tone;
use crate::store::Asterisk;

#[derive(Clone, Copy)]
pub enum Action {
    /// The game's own binding at this place.
    Game(usize),
    Hint,
    Clue,
    NewGame,
    GiveUp,
    Again,
    Copy,
    Review,
    Statistics,
    Leave,
}

pub const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Ctrl('t')], "hint", Action::Hint)
        .about("hint: the best next move; the game then makes no streak")
        .in_menu()
        .quiet(),
    Binding::new(&[Key::Ctrl('o')], "clue", Action::Clue)
        .about("clue, if the answer has one; the game then makes no streak")
        .in_menu(),
    Binding::new(&[], "new game", Action::NewGame).about("new game; this one is kept for later"),
    Binding::new(&[], "give up", Action::GiveUp).about("give up; a daily asks first"),
    Binding::new(&[Key::Enter], "play again", Action::Again)
        .about("at the end, play again")
        .in_menu(),
    Binding::new(&[Key::Esc], "menu", Action::Leave).about("go back; the game is kept for later"),
    Binding::new(&[Key::Char('c')], "copy", Action::Copy)
        .about("at the end, copy the result and its code")
        .in_menu(),
    Binding::new(&[Key::Char('r')], "review", Action::Review)
        .about("at the end, review your guesses")
        .in_menu(),
    Binding::new(&[Key::Char('s')], "statistics", Action::Statistics)
        .about("at the end, show statistics")
        .in_menu()
        .quiet(),
];

impl Play {
    /// The game's bindings come first while it is being played, and last once it is over.
    pub(super) fn bindings(&self) -> Vec<Binding<Action>> {
        let (session, is_over) = (&self.table.session, self.table.is_over());
        let own = session
            .legends()
            .into_iter()
            .enumerate()
            .map(|(place, legend)| Binding { legend, action: Action::Game(place) });
        let common = BINDINGS.iter().copied().filter(|binding| match binding.action {
            Action::Hint => session.can_hint(),
            Action::Clue => {
                !is_over && session.clue().is_some() && !self.table.asterisks().has(Asterisk::Clue)
            }
            Action::NewGame | Action::GiveUp => !is_over,
            Action::Again | Action::Copy | Action::Statistics => is_over,
            Action::Review => session.can_review(),
            Action::Game(_) | Action::Leave => true,
        });
        let mut bindings = Vec::with_capacity(own.len() + BINDINGS.len());
        match is_over {
            true => bindings.extend(common.chain(own)),
            false => bindings.extend(own.chain(common)),
        }
        bindings
    }

    /// Only the first binding of a key can be reached, so the bar shows no other.
    pub(super) fn reachable(&self) -> Vec<Legend> {
        let mut legends = self.legends();
        for place in 0..legends.len() {
            let Legend { keys, in_bar, .. } = legends[place];
            legends[place].in_bar = in_bar
                && (keys.is_empty() || legends[..place].iter().all(|other| other.keys != keys));
        }
        legends
    }

    pub(super) fn act(&mut self, action: Action, key: Key, context: &mut Context) -> Step {
        match action {
            Action::Game(place) => {
                context.arcade.expect_move();
                let response = self.table.session.invoke(place, key);
                return self.respond(response, context);
            }
            Action::GiveUp if self.table.daily.is_some() => self.is_asking = true,
            Action::GiveUp => return self.give_up(context),
            Action::NewGame | Action::Again => {
                let order = context.arcade.order_again(&self.table);
                return match self.table.asterisks().has(Asterisk::Friend) {
                    true => Step::Replace(prompt::friend(order)),
                    false => {
                        open(context.arcade.start(order), context).map_or(Step::Stay, Step::Replace)
                    }
                };
            }
            Action::Statistics => {
                return Step::Push(statistics::screen(context.arcade, Some(self.table.mode)));
            }
            Action::Leave => return Step::Pop,
            Action::Hint => self.search(self.table.session.hint(), context),
            Action::Review => self.search(self.table.session.review(), context),
            Action::Clue => context.arcade.mark(&mut self.table, Asterisk::Clue),
            Action::Copy => {
                let text = self.table.share(Voice::Symbols).join("\n");
                context.effects.extend([Effect::Keepsake(text.clone()), Effect::Copy(text)]);
                self.notice = Some((Tone::Good, "Copied. Quitting prints it too.".to_owned()));
            }
        }
        Step::Stay
    }

    pub(super) fn give_up(&mut self, context: &mut Context) -> Step {
        let response = self.table.session.give_up();
        self.respond(response, context)
    }

    fn search(&mut self, search: Option<Search>, context: &mut Context) {
        self.cancel_search();
        if let Some(search) = search {
            let job = self.job.insert(Job::default());
            context.effects.push(Effect::Search(job.clone(), search));
        }
    }
}
