//! `selfsame hanoi generate`.

use std::io;

use serde::Serialize;

use crate::Count;
use crate::check::grading::{FORMAT_VERSION, RandomPuzzles};
use crate::cli::output::{OutputArgs, json_line};
use crate::cli::{Context, Outcome, Status, numbers};
use crate::hanoi::{Board, MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle};
use crate::json::Json;
use crate::notation::SetupText;
use crate::say::usage::quantity;
use crate::sink::{Sink, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    disks: String,
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: String,
    #[arg(long, value_name = "C", default_value = "1", allow_negative_numbers = true)]
    count: String,
    #[command(flatten)]
    output: OutputArgs,
    #[arg(long, value_name = "P", default_value = "3", allow_negative_numbers = true)]
    pegs: String,
    #[arg(long, value_name = "R", default_value = "classic")]
    rule: String,
}

#[derive(Serialize)]
struct Row<'a> {
    id: String,
    disks: usize,
    pegs: usize,
    rule: &'a str,
    from: Json<'a, Board>,
    to: Json<'a, Board>,
    minimum: Json<'a, Count>,
    format_version: usize,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let disks = numbers::usize_within(quantity::DISKS, &self.disks, 1..=MAX_DISKS)?;
        let pegs = numbers::usize_within(quantity::PEGS, &self.pegs, MIN_PEGS..=MAX_PEGS)?;
        let seed = numbers::u64_within(quantity::SEED, &self.seed, 0..=u64::MAX)?;
        let count = numbers::u64_within(quantity::COUNT, &self.count, 0..=u64::MAX)?;
        let rule =
            SetupText { disks, pegs: Some(pegs), rule: Some(&self.rule), ..SetupText::default() }
                .parse()?
                .rule;
        rule.check_reach(disks)?;
        let mut rows = (1..=count).zip(RandomPuzzles::new(disks, rule, seed));
        // The rows are about equally long, so the first tells the size of all.
        let mut first = Vec::new();
        let first_written = rows
            .next()
            .map_or(Ok(()), |(number, puzzle)| self.write_row(seed, number, &puzzle, &mut first));
        let size = Size { lines: 1, bytes: first.len() as u64 }.times(count);
        self.output.write(
            context,
            Some("--count"),
            || size,
            |sink| {
                first_written.and_then(|()| sink.write_all(&first))?;
                rows.try_for_each(|(number, puzzle)| self.write_row(seed, number, &puzzle, sink))
            },
        )?;
        Ok(Status::Done)
    }

    fn write_row(
        &self,
        seed: u64,
        number: u64,
        puzzle: &Puzzle,
        sink: &mut dyn Sink,
    ) -> io::Result<()> {
        let (disks, pegs) = (puzzle.disks(), puzzle.pegs());
        let solution = puzzle.solve().map_err(io::Error::other)?;
        let row = Row {
            id: format!("{disks}-{seed}-{number}"),
            disks,
            pegs,
            rule: self.rule.trim(),
            from: Json(puzzle.start()),
            to: Json(puzzle.goal()),
            minimum: Json(solution.count()),
            format_version: FORMAT_VERSION,
        };
        json_line(sink, &row)?;
        // On more pegs a row may take seconds, and should not wait for the buffer to fill.
        if pegs > MIN_PEGS { sink.flush() } else { Ok(()) }
    }
}
