//! The one place where the full screen's loop waits.

#[cfg(unix)]
mod decoder;
#[cfg_attr(unix, path = "polled.rs")]
#[cfg_attr(not(unix), path = "threaded.rs")]
mod waiting;

pub use self::waiting::Inbox;
use super::Signal;
use crate::app::Input;

pub enum Message {
    Input(Input),
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(Signal),
}
