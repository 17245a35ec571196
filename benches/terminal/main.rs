//! Drives the binary in a pseudo-terminal, in turn with the ttyper that `PARLOR_TTYPER` names.
//! Memory and wake-ups are read from Linux's `/proc`.
#![cfg(test)]

#[cfg(target_os = "linux")]
mod history;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    #[cfg(target_os = "linux")]
    measure::all();
    #[cfg(not(target_os = "linux"))]
    eprintln!("This benchmark needs Linux.");
}
