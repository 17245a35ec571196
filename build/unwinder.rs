//! Links the unwinder into the binary. Loading it as `libgcc_s` is a twentieth of start-up.

use std::env;

pub fn link() {
    let is = |key: &str, value: &str| env::var(key).is_ok_and(|found| found == value);
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && is_native() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}

/// A cross-compiler may have no static unwinder.
fn is_native() -> bool {
    env::var("HOST") == env::var("TARGET")
}
