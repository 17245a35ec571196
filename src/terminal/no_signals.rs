//! Where there are no Unix signals, Ctrl-C is a key and closing the window ends the program.

use std::io;

use super::input::Signal;

pub struct Caught;

impl Caught {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn watch(self, _handle: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        Ok(())
    }
}

pub fn watch_hang_up(_handle: impl FnOnce(Signal) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn survive_file_limit() {}

pub fn can_suspend() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop() {}

pub fn die_of(number: i32) {
    std::process::exit(128 + number);
}
