//! The two front ends' dealings with the terminal: the full screen's loop, and that of `--plain`.

mod abilities;
mod clock;
mod display;
mod event_loop;
mod guard;
mod inbox;
mod input;
mod pen;
pub mod plain;
mod shown;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

pub use self::abilities::{abilities, has_full_screen};
pub use self::clock::today;
pub use self::event_loop::run;
pub use self::signals::survive_file_limit;

#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code))]
enum Signal {
    Suspend,
    Resumed,
    /// With the signal's number.
    End(i32),
}
