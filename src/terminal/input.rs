//! From crossterm's events to the program's inputs.

use std::io;
use std::time::Duration;

use crossterm::event::{
    self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use crate::app::Input;
use crate::engine::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    Suspend,
    Resumed,
    /// With the signal's number.
    End(i32),
}

/// Crossterm hears of resizes only from its first poll on, and a tiling window manager sends one
/// just as the program starts. The size is to be checked after this.
pub fn listen() -> io::Result<()> {
    event::poll(Duration::ZERO).map(drop)
}

/// Waits for an event, and takes all that came with it. They are handled before the next frame,
/// which is how an end screen knows the keys that were typed before it appeared.
pub fn read_burst() -> io::Result<Vec<Event>> {
    let mut burst = vec![event::read()?];
    while event::poll(Duration::ZERO)? {
        burst.push(event::read()?);
    }
    Ok(burst)
}

pub fn translate(event: Event) -> Option<Input> {
    match event {
        Event::Key(event) => key(event).map(Input::Key),
        Event::Paste(text) => Some(Input::Paste(text)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Some(Input::Click(Position::new(mouse.column, mouse.row)))
            }
            MouseEventKind::ScrollUp => Some(Input::Key(Key::Up)),
            MouseEventKind::ScrollDown => Some(Input::Key(Key::Down)),
            _ => None,
        },
        Event::Resize(..) | Event::FocusGained | Event::FocusLost => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    Some(match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
        // Windows reports releases too.
        _ if event.kind == KeyEventKind::Release => return None,
        // Ctrl with Alt is how Windows reports AltGr.
        (KeyCode::Char(character), true, true) | (KeyCode::Char(character), false, false) => {
            Key::Char(character)
        }
        // Some terminals send Backspace as 0x08, and some Enter as a line feed.
        (KeyCode::Char('h'), true, false) | (KeyCode::Backspace, ..) => Key::Backspace,
        (KeyCode::Char('j' | 'm'), true, false) | (KeyCode::Enter, ..) => Key::Enter,
        (KeyCode::Char(character), true, false) => Key::Ctrl(character.to_ascii_lowercase()),
        (KeyCode::Esc, ..) => Key::Esc,
        (KeyCode::Tab, ..) => Key::Tab,
        (KeyCode::Delete, ..) => Key::Delete,
        (KeyCode::Left, ..) => Key::Left,
        (KeyCode::Right, ..) => Key::Right,
        (KeyCode::Up, ..) => Key::Up,
        (KeyCode::Down, ..) => Key::Down,
        (KeyCode::Home, ..) => Key::Home,
        (KeyCode::End, ..) => Key::End,
        (KeyCode::PageUp, ..) => Key::PageUp,
        (KeyCode::PageDown, ..) => Key::PageDown,
        (KeyCode::F(1), ..) => Key::F1,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_press_and_its_release_are_one_letter() {
        let event = |kind| KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, kind);
        assert_eq!(
            [KeyEventKind::Press, KeyEventKind::Release].map(event).map(key),
            [Some(Key::Char('a')), None]
        );
    }

    #[test]
    fn alt_gr_is_text_and_ctrl_h_is_backspace() {
        let pressed =
            |character, modifiers| key(KeyEvent::new(KeyCode::Char(character), modifiers));
        assert_eq!(pressed('c', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('c')));
        assert_eq!(pressed('c', KeyModifiers::CONTROL), Some(Key::Ctrl('c')));
        assert_eq!(pressed('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(pressed('c', KeyModifiers::ALT), None);
    }
}
