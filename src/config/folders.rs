//! Where the player's files go on each platform.

use std::env;
use std::path::PathBuf;

pub fn config_folder() -> Option<PathBuf> {
    folder("XDG_CONFIG_HOME", ".config")
}

/// Where saves and remembered choices go.
pub fn data_folder() -> Option<PathBuf> {
    folder("XDG_DATA_HOME", ".local/share")
}

/// Parlor's folder under `variable`, which is honoured on every platform, or else the usual one.
fn folder(variable: &str, from_home: &str) -> Option<PathBuf> {
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(named.or_else(|| usual(from_home))?.join("parlor"))
}

#[cfg(not(any(target_os = "macos", windows)))]
fn usual(from_home: &str) -> Option<PathBuf> {
    Some(home()?.join(from_home))
}

/// These keep both together. On macOS the "config" folder is for property lists.
#[cfg(any(target_os = "macos", windows))]
fn usual(_: &str) -> Option<PathBuf> {
    use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
    Some(choose_native_strategy().ok()?.data_dir())
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
#[allow(clippy::disallowed_methods)]
pub fn home() -> Option<PathBuf> {
    env::home_dir()
}

/// Without `HOME`, `env::home_dir` asks glibc about the account. That can crash where glibc is
/// linked in, so another program does the asking.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn home() -> Option<PathBuf> {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::process::Command;

    env::var_os("HOME").filter(|home| !home.is_empty()).map(PathBuf::from).or_else(|| {
        let user = rustix::process::getuid().to_string();
        let ask = |getent| Command::new(getent).args(["passwd", &user]).output().ok();
        let account = ["/usr/bin/getent", "getent"].into_iter().find_map(ask)?.stdout;
        account.split(|&byte| byte == b':').nth(5).map(|home| OsStr::from_bytes(home).into())
    })
}
