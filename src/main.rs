use std::process::ExitCode;

fn main() -> ExitCode {
    parlor::run(std::env::args_os())
}
