//! `parlor config`.

use std::io::{self, Write};

use crate::config::{Config, ConfigError, Files, edit};

#[derive(Clone, Copy, Debug, clap::Subcommand)]
pub enum Action {
    /// Print where your config.toml is, or would be
    Path,
    /// Write a commented config.toml there, unless there is one
    Init,
    /// Check the config files, and read every list that they name
    Check,
}

pub fn run(action: Action, files: Files) -> anyhow::Result<()> {
    let mut out = io::stdout();
    match action {
        Action::Path => writeln!(out, "{}", files.writable()?.display())?,
        Action::Init => {
            edit::init(files.writable()?)?;
            writeln!(out, "Wrote {}", files.writable()?.display())?;
        }
        Action::Check => {
            let config = Config::load(files)?;
            let mut problems = Vec::new();
            for name in config.named_lists() {
                match config.list(&name) {
                    Ok(loaded) => super::warn(loaded.warnings()),
                    Err(problem) => problems.push(problem),
                }
            }
            super::warn(config.warnings.iter().filter(|warning| !problems.contains(warning)));
            if !problems.is_empty() {
                return Err(ConfigError(problems).into());
            }
            let in_force = config.files.in_force();
            in_force.iter().try_for_each(|path| writeln!(out, "{} is fine.", path.display()))?;
            if in_force.is_empty() {
                writeln!(
                    out,
                    "There is no config file, so the defaults apply. `parlor config init` makes one."
                )?;
            }
        }
    }
    Ok(())
}
