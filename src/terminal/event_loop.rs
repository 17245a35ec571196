//! The full screen's loop. It sleeps until there is input, a signal, a finished search or a
//! frame of an animation to draw.

use std::convert::Infallible;
use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

use crossterm::event::Event;
use ratatui::layout::Rect;

use super::display::{self, Display};
use super::guard::{self, Guard};
use super::input::{self, Signal};
use super::signals::{self, Caught};
use crate::app::{App, Effect, Input};

enum Message {
    Events(Vec<Event>),
    Input(Input),
    Signal(Signal),
    Broken(io::Error),
}

enum Exit {
    Quit,
    Signal(i32),
}

struct EventLoop {
    app: App,
    display: Display,
    guard: Guard,
    sender: Sender<Message>,
    messages: Receiver<Message>,
    /// The result to print on the way out.
    keepsake: Option<String>,
}

pub fn run(app: App) -> io::Result<()> {
    let (sender, messages) = mpsc::channel();
    let forward =
        |sender: Sender<Message>| move |signal| drop(sender.send(Message::Signal(signal)));
    let caught = Caught::new()?;
    let (guard, display) = (Guard::new()?, Display::new());
    let mut event_loop =
        EventLoop { app, display, guard, sender: sender.clone(), messages, keepsake: None };
    // The player should not wait for the threads to start.
    let exit = event_loop.draw().and_then(|()| {
        caught.watch(forward(sender.clone()))?;
        signals::watch_hang_up(forward(sender.clone()))?;
        let drawn = event_loop.display.area();
        thread::Builder::new().spawn(move || read_input(drawn, &sender))?;
        event_loop.run()
    });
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

/// Only this thread may poll crossterm, which never returns once the terminal has gone.
fn read_input(drawn: Rect, sender: &Sender<Message>) {
    let read = || -> io::Result<Infallible> {
        input::listen()?;
        if display::window()? != drawn {
            sender.send(Message::Events(Vec::new())).ok();
        }
        loop {
            sender.send(Message::Events(input::read_burst()?)).ok();
        }
    };
    let Err(error) = read();
    sender.send(Message::Broken(error)).ok();
}

impl EventLoop {
    fn run(&mut self) -> io::Result<Exit> {
        loop {
            let mut message = match self.app.wake_at() {
                Some(due) => {
                    self.messages.recv_timeout(due.saturating_duration_since(Instant::now())).ok()
                }
                None => self.messages.recv().ok(),
            };
            if message.is_none() {
                let effects = self.app.tick(Instant::now());
                self.carry_out(effects)?;
            }
            // Whatever has piled up is handled before one frame is drawn for all of it.
            while let Some(next) = message {
                if let Some(exit) = self.receive(next)? {
                    return Ok(exit);
                }
                message = self.messages.try_recv().ok();
            }
            self.draw()?;
        }
    }

    fn receive(&mut self, message: Message) -> io::Result<Option<Exit>> {
        let inputs = match message {
            Message::Events(events) => events.into_iter().filter_map(input::translate).collect(),
            Message::Input(input) => vec![input],
            Message::Broken(error) => return Err(error),
            Message::Signal(Signal::End(number)) => return Ok(Some(Exit::Signal(number))),
            Message::Signal(Signal::Suspend) => {
                release_and(signals::stop);
                return Ok(None);
            }
            Message::Signal(Signal::Resumed) => return self.resume().map(|()| None),
        };
        for input in inputs {
            let effects = self.app.handle(input, Instant::now());
            if let Some(exit) = self.carry_out(effects)? {
                return Ok(Some(exit));
            }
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
                    let sender = self.sender.clone();
                    thread::Builder::new().spawn(move || {
                        let finding = search(job.0.clone());
                        sender.send(Message::Input(Input::Found(job, finding))).ok();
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
        self.guard.set_mouse(self.app.wants_mouse())?;
        self.display.draw(|buffer| self.app.draw(buffer, Instant::now()))
    }
}
