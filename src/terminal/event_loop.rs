//! The full screen's loop. It sleeps until there is input, a signal, a finished search or a
//! frame of an animation to draw.

use std::io::{self, Write};
use std::thread;
use std::time::Instant;

use super::display::Display;
use super::guard::{self, Guard};
use super::inbox::{Inbox, Message};
use super::{Signal, signals};
use crate::app::{App, Effect, Input};

enum Exit {
    Quit,
    Signal(i32),
}

struct EventLoop {
    app: App,
    display: Display,
    guard: Guard,
    inbox: Inbox,
    /// The result to print on the way out.
    keepsake: Option<String>,
}

pub fn run(app: App) -> io::Result<()> {
    let inbox = Inbox::new()?;
    let (guard, display) = (Guard::new()?, Display::default());
    let mut event_loop = EventLoop { app, display, guard, inbox, keepsake: None };
    let exit = event_loop.run();
    event_loop.app.catch_up();
    let EventLoop { app, display, guard, keepsake, .. } = event_loop;
    drop((display, guard, app));
    let printed = keepsake.map_or(Ok(()), |text| writeln!(io::stdout(), "{text}"));
    match exit? {
        Exit::Quit => return printed,
        Exit::Signal(number) => signals::die_of(number),
    }
    Ok(())
}

/// The terminal is taken again when [`Signal::Resumed`] comes.
fn release_and(suspend: fn()) {
    if signals::can_suspend() {
        guard::release();
        suspend();
    }
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Exit> {
        loop {
            self.draw()?;
            if self.app.rest() {
                continue;
            }
            let due = self.app.wake_at();
            let patience = due.map(|due| due.saturating_duration_since(Instant::now()));
            let messages = self.inbox.wait(patience)?;
            if messages.is_empty() && due.is_some_and(|due| due <= Instant::now()) {
                let effects = self.app.tick(Instant::now());
                self.carry_out(effects)?;
            }
            // One frame serves all that has piled up, which is how an end screen knows the keys
            // that were typed before it appeared.
            for message in messages {
                if let Some(exit) = self.receive(message)? {
                    return Ok(exit);
                }
            }
        }
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Exit>> {
        match message {
            Message::Input(input) => {
                let effects = self.app.handle(input, Instant::now());
                return self.carry_out(effects);
            }
            Message::Signal(Signal::End(number)) => return Ok(Some(Exit::Signal(number))),
            Message::Signal(Signal::Suspend) => {
                // A stopped program must not hold the store's lock.
                self.app.catch_up();
                release_and(signals::stop);
            }
            Message::Signal(Signal::Resumed) => self.resume()?,
        }
        Ok(None)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<Option<Exit>> {
        for effect in effects {
            match effect {
                Effect::Quit => return Ok(Some(Exit::Quit)),
                Effect::Keepsake(text) => self.keepsake = Some(text),
                Effect::Copy(text) => self.display.copy(&text)?,
                Effect::Repaint => self.display.forget(),
                Effect::Suspend => release_and(signals::suspend_job),
                Effect::Search(job, search) => {
                    let post = self.inbox.poster()?;
                    thread::Builder::new().spawn(move || {
                        let finding = search(job.0.clone());
                        post(Input::Found(job, finding));
                    })?;
                }
            }
        }
        Ok(None)
    }

    fn resume(&mut self) -> io::Result<()> {
        self.display.forget();
        self.guard.enter()
    }

    fn draw(&mut self) -> io::Result<()> {
        if !guard::is_held() {
            return Ok(());
        }
        self.guard.get_ready(self.app.wants_mouse())?;
        self.display.prepare(|buffer| self.app.draw(buffer, Instant::now()))?;
        self.app.commit();
        self.display.send()
    }
}
