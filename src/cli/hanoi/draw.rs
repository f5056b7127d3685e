//! `selfsame hanoi draw`.

use crate::cli::{Context, Outcome};
use crate::say::usage::{Mistake, UsageError};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {}

impl Args {
    pub fn run(&self, _: &Context) -> Outcome {
        Err(UsageError::Syntax { command: "selfsame".into(), mistake: Mistake::Other }.into())
    }
}
