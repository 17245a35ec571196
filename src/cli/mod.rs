//! The command line.

mod lists;
mod simulate;
mod solve;

use clap::Parser;

#[derive(Parser)]
enum Command {
    Lists(lists::Args),
    Simulate(simulate::Args),
    Solve(solve::Args),
}

pub fn run() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Lists(args) => lists::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::Solve(args) => solve::run(args),
    }
}
