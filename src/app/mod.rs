//! The full-screen program: a stack of screens that takes inputs and the time, and draws frames.
//! It touches no terminal, so that tests can drive all of it.

mod chooser;
mod look;
mod menu;
mod paths;
mod picker;
mod play;
mod prompt;
mod reader;
mod screen;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod toast;

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::widgets::Widget;

pub use self::look::Abilities;
use self::look::Look;
use self::screen::{Canvas, Context, Screen, Step};
pub use self::screen::{Effect, Job};
use self::toast::Toast;
use crate::arcade::{Arcade, Opening};
use crate::engine::game::Finding;
use crate::engine::keys::{Binding, HELP, Key, Legend, place_of};
use crate::engine::theme::{Tone, ascii};
use crate::engine::widgets::draw::{centered, put_wrapped, split_rows, wipe};
use crate::engine::widgets::key_bar::KeyBar;

pub const SMALLEST: Size = Size::new(40, 12);

pub enum Input {
    Key(Key),
    Paste(String),
    Click(Position),
    Found(Job, Finding),
}

#[derive(Clone, Copy)]
enum Action {
    More,
    Help,
    Quit,
    Suspend,
    Repaint,
}

/// The keys that work on every screen.
const BINDINGS: &[Binding<Action>] = &[
    Binding::new(&[Key::Tab], "more", Action::More).about("open the menu of actions"),
    Binding::new(&[HELP, Key::F1], "help", Action::Help).about("show help"),
    Binding::new(&[Key::Ctrl('c')], "quit", Action::Quit)
        .about("quit; a game is kept for later")
        .quiet(),
    Binding::new(&[Key::Ctrl('z')], "suspend", Action::Suspend)
        .about("suspend to the shell")
        .quiet(),
    Binding::new(&[Key::Ctrl('l')], "redraw", Action::Repaint)
        .about("draw the screen again")
        .quiet(),
];

pub struct App {
    arcade: Arcade,
    /// The menu is at the bottom. Only the top one takes input.
    stack: Vec<Box<dyn Screen>>,
    look: Look,
    toast: Toast,
    /// The size of the latest frame.
    size: Size,
}

impl App {
    pub fn new(mut arcade: Arcade, opening: Opening, abilities: Abilities, now: Instant) -> Self {
        let look = Look::new(&arcade.config, abilities);
        let stack: Vec<Box<dyn Screen>> = vec![Box::new(menu::Menu::behind(&opening))];
        let first = match opening {
            Opening::Menu => None,
            Opening::Game(table) => Some(play::screen(*table, &mut arcade)),
            Opening::Friend(order) => Some(prompt::friend(order)),
        };
        let mut app = Self { arcade, stack, look, toast: Toast::default(), size: SMALLEST };
        app.on_top(now, &mut Vec::new(), |menu, context| {
            // The menu shows through behind a popup.
            if first.as_ref().is_none_or(|first| first.is_popup()) {
                menu.shown(context);
            }
            first.map_or(Step::Stay, Step::Push)
        });
        app
    }

    pub fn wants_mouse(&self) -> bool {
        self.look.mouse
    }

    /// When [`Self::tick`] is next due. With `None` there is nothing to do until an input comes.
    pub fn wake_at(&self) -> Option<Instant> {
        self.stack.last()?.wake_at().filter(|_| self.fits())
    }

    pub fn tick(&mut self, now: Instant) -> Vec<Effect> {
        let mut effects = Vec::new();
        self.on_top(now, &mut effects, |screen, context| screen.tick(context));
        effects
    }

    pub fn handle(&mut self, input: Input, now: Instant) -> Vec<Effect> {
        let mut effects = Vec::new();
        match input {
            Input::Key(key) => self.press(key, now, &mut effects),
            Input::Found(job, finding) if !job.is_cancelled() => {
                self.on_top(now, &mut effects, |screen, context| screen.found(finding, context));
            }
            Input::Paste(text) if self.fits() => {
                self.on_top(now, &mut effects, |screen, context| screen.paste(&text, context));
            }
            Input::Click(position) if self.fits() => {
                let bar = KeyBar { legends: &self.bar_legends(), theme: &self.look.theme };
                match bar.key_at(Self::areas(self.size).1, position) {
                    Some(key) => self.press(key, now, &mut effects),
                    None => self.on_top(now, &mut effects, |screen, context| {
                        screen.click(position, context)
                    }),
                }
            }
            _ => {}
        }
        effects
    }

    /// Draws a frame in a blank buffer, and returns where the cursor belongs.
    pub fn draw(&mut self, buffer: &mut Buffer, now: Instant) -> Option<Position> {
        self.size = buffer.area.as_size();
        let Look { theme, layout, .. } = &self.look;
        if !theme.is_paper_blank() {
            wipe(buffer, buffer.area, theme.paper());
        }
        if !self.fits() {
            let notice = format!(
                "Too small: Parlor needs {}x{}. Your game is safe.",
                SMALLEST.width, SMALLEST.height
            );
            put_wrapped(buffer, centered(buffer.area, 28, 3), &notice, theme.ink(Tone::Plain));
            return None;
        }
        let (area, bar) = Self::areas(self.size);
        let lowest = self.stack.iter().rposition(|screen| !screen.is_popup()).unwrap_or(0);
        let mut cursor = None;
        for (depth, screen) in self.stack[lowest..].iter_mut().enumerate() {
            if depth > 0 {
                look::fade(buffer, theme);
            }
            cursor = screen.draw(&mut Canvas { area, buffer, theme, layout: *layout, now });
        }
        KeyBar { legends: &self.bar_legends(), theme }.render(bar, buffer);
        self.toast.draw(area, buffer, theme, now);
        if theme.ascii {
            ascii::simplify(buffer);
        }
        cursor.filter(|&cursor| area.contains(cursor))
    }

    /// Waits until the latest move is stored. No frame may go out before this.
    pub fn commit(&mut self) {
        for table in self.stack.iter_mut().filter_map(|screen| screen.table()) {
            self.arcade.finish_save(table);
        }
    }

    /// Leaves nothing unsaved.
    pub fn catch_up(&mut self) {
        for table in self.stack.iter_mut().filter_map(|screen| screen.table()) {
            self.arcade.catch_up(table);
        }
    }

    /// Does what could wait until the frame had gone out. True if the store has had something to
    /// say since the frame was painted, which calls for another.
    pub fn rest(&mut self) -> bool {
        self.catch_up();
        let notices = self.arcade.take_notices();
        let has_news = !notices.is_empty();
        self.toast.add(notices);
        has_news
    }

    fn fits(&self) -> bool {
        self.size.width >= SMALLEST.width && self.size.height >= SMALLEST.height
    }

    /// The screen's, and the key bar's.
    fn areas(size: Size) -> (Rect, Rect) {
        split_rows(Rect::from((Position::ORIGIN, size)), size.height.saturating_sub(1))
    }

    fn legends(&self) -> Vec<Legend> {
        self.stack.last().map(|screen| screen.legends()).unwrap_or_default()
    }

    fn bar_legends(&self) -> Vec<Legend> {
        let mut legends = self.stack.last().map(|screen| screen.bar()).unwrap_or_default();
        let has_more = legends.iter().any(|legend| legend.in_menu);
        let is_popup = self.stack.last().is_some_and(|screen| screen.is_popup());
        let is_offered = |binding: &&Binding<Action>| match binding.action {
            Action::More => has_more,
            _ => !is_popup,
        };
        legends.extend(BINDINGS.iter().filter(is_offered).map(|binding| binding.legend));
        legends
    }

    fn press(&mut self, key: Key, now: Instant, effects: &mut Vec<Effect>) {
        self.toast.key_pressed(now);
        let is_text = key.character().is_some()
            && self.stack.last().is_some_and(|screen| screen.takes_any_text());
        let common = BINDINGS.iter().find(|binding| binding.legend.matches(key) && !is_text);
        match common.map(|binding| binding.action) {
            Some(Action::Quit) => effects.push(Effect::Quit),
            Some(Action::Suspend) => effects.push(Effect::Suspend),
            Some(Action::Repaint) => effects.push(Effect::Repaint),
            // Nobody should move in a game that they cannot see.
            _ if !self.fits() => {}
            Some(Action::Help) => self
                .on_top(now, effects, |screen, _| screen.help().map_or(Step::Stay, reader::open)),
            Some(Action::More) if self.legends().iter().any(|legend| legend.in_menu) => {
                self.on_top(now, effects, |screen, _| picker::actions(&screen.legends()));
            }
            _ => self.on_top(now, effects, |screen, context| {
                screen.intercept(key, context).unwrap_or_else(|| {
                    match place_of(&screen.legends(), key) {
                        Some(place) => screen.invoke(place, key, context),
                        None => Step::Stay,
                    }
                })
            }),
        }
    }

    /// Lets the top screen act, and follows the steps that come of it.
    fn on_top(
        &mut self,
        now: Instant,
        effects: &mut Vec<Effect>,
        act: impl FnOnce(&mut dyn Screen, &mut Context) -> Step,
    ) {
        // A game may leave the stack now, and must not take anything unsaved with it.
        self.catch_up();
        let mut context =
            Context { arcade: &mut self.arcade, now, animations: self.look.animations, effects };
        let mut step =
            self.stack.last_mut().map_or(Step::Stay, |top| act(top.as_mut(), &mut context));
        loop {
            let then_invoke = if let Step::Invoke(place) = step { Some(place) } else { None };
            match step {
                Step::Stay => break,
                Step::Push(screen) => {
                    self.stack.iter_mut().for_each(|below| below.covered());
                    self.stack.push(screen);
                }
                Step::Replace(screen) => {
                    drop(self.stack.splice(self.stack.len().saturating_sub(1).., [screen]))
                }
                Step::Pop | Step::Invoke(_) => drop(self.stack.pop()),
            }
            let Some(top) = self.stack.last_mut() else {
                return context.effects.push(Effect::Quit);
            };
            step = top.shown(&mut context);
            if let Some(place) = then_invoke {
                let key = top.legends().get(place).and_then(|legend| legend.keys.first().copied());
                step = top.invoke(place, key.unwrap_or(Key::Enter), &mut context);
            }
        }
        self.look.follow(&self.arcade.config);
        self.toast.add(self.arcade.take_notices());
    }
}
