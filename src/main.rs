//! The `selfsame` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    selfsame::run_command_line(std::env::args_os().collect())
}
