//! Links the unwinder into the binary. Loading it as `libgcc_s` is a twentieth of start-up.

use std::env;

pub fn link() {
    let is = |key: &str, value: &str| env::var(key).is_ok_and(|found| found == value);
    let is_glibc = is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu");
    if is_glibc && is_native() && !is_static() {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}

/// A cross-compiler may have no static unwinder.
fn is_native() -> bool {
    env::var("HOST") == env::var("TARGET")
}

/// A static build has the unwinder already, and does not link with two.
fn is_static() -> bool {
    let features = env::var("CARGO_CFG_TARGET_FEATURE").unwrap_or_default();
    features.split(',').any(|feature| feature == "crt-static")
}
