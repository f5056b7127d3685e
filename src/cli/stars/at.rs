//! `selfsame stars at`.

use serde::Serialize;

use super::pattern_args::PatternArgs;
use crate::cli::{Context, Outcome, Status, numbers};
use crate::pattern::Cell;
use crate::say::stars::cell_report;
use crate::say::usage::quantity;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: String,
    #[arg(value_name = "ROW", allow_negative_numbers = true)]
    row: String,
    #[arg(value_name = "COL", allow_negative_numbers = true)]
    column: String,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    pattern: PatternArgs,
}

#[derive(Serialize)]
struct Report {
    filled: bool,
    hole: Option<u64>,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let picture = self.pattern.picture(&self.size)?;
        let row = numbers::u64_within(quantity::ROW, &self.row, 1..=picture.height())?;
        let column = numbers::u64_within(quantity::COLUMN, &self.column, 1..=picture.width())?;
        let (cell, path) = picture.locate(row, column)?;
        if self.json {
            let hole = if let Cell::Hole { size, .. } = cell { Some(size) } else { None };
            context.print_json(&Report { filled: cell == Cell::Filled, hole })?;
        } else {
            context.print(&cell_report(context.voice(), &picture, (row, column), cell, &path))?;
        }
        Ok(Status::Done)
    }
}
