//! `selfsame stars N`: the picture.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::pattern_args::PatternArgs;
use crate::cli::output::OutputArgs;
use crate::cli::{Context, Outcome, Status, numbers};
use crate::notation::ascii_form;
use crate::pattern::{Pen, RowWriter};
use crate::say::Text;
use crate::say::usage::{UsageError, quantity};

#[derive(clap::Args)]
pub(super) struct RowsArgs {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    rows: Option<String>,
    #[arg(long, value_name = "A-B", allow_hyphen_values = true)]
    cols: Option<String>,
    #[arg(long, value_name = "C", default_value = "*")]
    ink: String,
    #[arg(long, value_name = "C", default_value = " ")]
    blank: String,
    #[arg(long)]
    trim: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    pattern: PatternArgs,
}

impl RowsArgs {
    pub fn run(&self, context: &Context) -> Outcome {
        let size =
            numbers::given_or_piped(self.size.as_deref(), quantity::SIZE, "selfsame stars 27")?;
        let picture = self.pattern.picture(&size)?;
        let window = picture.checked_window(
            range("--rows", quantity::ROW, self.rows.as_deref(), picture.height())?,
            range("--cols", quantity::COLUMN, self.cols.as_deref(), picture.width())?,
        )?;
        let pen = Pen {
            ink: character("--ink", &self.ink)?,
            blank: character("--blank", &self.blank)?,
            trim: self.trim,
        };
        self.output.write(
            context,
            Some("--rows, --cols"),
            || picture.written_size(&window, &pen),
            |sink| {
                RowWriter::new(&picture, window.columns.clone(), pen.clone())
                    .write_lines(window.rows.clone(), sink)
            },
        )?;
        Ok(Status::Done)
    }
}

/// `A-B` or `A`; without the flag, the whole `side`.
fn range(
    flag: &'static str,
    what: Text,
    text: Option<&str>,
    side: u64,
) -> Result<RangeInclusive<u64>, UsageError> {
    let Some(text) = text else { return Ok(1..=side) };
    let plain: String = text.chars().map(ascii_form).collect();
    let bound = |text| numbers::u64_within(what, text, 0..=u64::MAX);
    match plain.split('-').collect::<Vec<_>>()[..] {
        [only] => Ok(bound(only)?..=bound(only)?),
        [first, last] if !first.is_empty() && !last.is_empty() => Ok(bound(first)?..=bound(last)?),
        _ => Err(UsageError::Range { flag, text: text.into() }),
    }
}

/// One character as a reader sees it, which may be several code points.
fn character(flag: &'static str, text: &str) -> Result<String, UsageError> {
    if text.graphemes(true).count() == 1 && !text.contains(char::is_control) {
        Ok(text.into())
    } else {
        Err(UsageError::NotOneCharacter { flag, text: text.into() })
    }
}
