//! Links the C library into the binary where that works, since loading it is a sixth of start-up.
//!
//! Rust's own way is `-C target-feature=+crt-static`, but a package cannot ask for that flag, and
//! the build fails where the static library is missing.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// The one that it has been tested on.
const PLATFORM: &str = "x86_64-unknown-linux-gnu";

/// Whoever sets one of these has plans of their own for linking.
const CHOICES: [&str; 3] =
    ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER", "LIBSQLITE3_SYS_USE_PKG_CONFIG"];

/// What Rust asks the linker for, and the archives that stand in for each.
const LIBRARIES: [(&str, &str); 7] = [
    ("c", "-l:libc.a -lgcc_eh -lgcc"),
    ("dl", "-l:libdl.a"),
    ("gcc_s", "-lgcc_eh -lgcc"),
    ("m", "-l:libm.a"),
    ("pthread", "-l:libpthread.a"),
    ("rt", "-l:librt.a"),
    ("util", "-l:libutil.a"),
];

const TRIAL: &str = "fn main() { assert!(std::thread::spawn(|| panic!()).join().is_err()) }";

pub fn choose(folder: &Path) -> io::Result<()> {
    CHOICES.iter().for_each(|name| println!("cargo::rerun-if-env-changed={name}"));
    let variable = |name| env::var_os(name).unwrap_or_default();
    let is_native = ["HOST", "TARGET"].map(variable) == [PLATFORM; 2];
    if !is_native || CHOICES.into_iter().any(|name| !variable(name).is_empty()) {
        return Ok(());
    }
    // The linker looks in this folder first, and takes a `.so` that is text as a script.
    for (name, archives) in LIBRARIES {
        fs::write(folder.join(format!("lib{name}.so")), format!("GROUP({archives})\n"))?;
    }
    let flags = [format!("-L{}", folder.display()), "-static-pie".to_owned()];
    fs::write(folder.join("trial.rs"), TRIAL)?;
    let mut build = Command::new(variable("RUSTC"));
    build.arg(folder.join("trial.rs")).arg("--out-dir").arg(folder);
    build.args(flags.iter().map(|flag| format!("-Clink-arg={flag}")));
    if succeeds(build) && succeeds(Command::new(folder.join("trial"))) {
        flags.iter().for_each(|flag| println!("cargo::rustc-link-arg-bins={flag}"));
    }
    Ok(())
}

fn succeeds(mut command: Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}
