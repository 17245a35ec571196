//! The games, the terminal and the store, through the real binary.
#![cfg(test)]

mod command_line;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod faults;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod folders;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod kills;
mod plain;
#[cfg(unix)]
mod restoring;
mod saves;
#[path = "../support/mod.rs"]
mod support;
