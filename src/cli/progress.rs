//! Progress on a terminal, shown only once a job has turned out to be slow.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Context;
use crate::say::Text;

const PATIENCE: Duration = Duration::from_millis(300);

/// It clears itself from the terminal when dropped.
pub(super) struct Progress {
    label: &'static str,
    /// The bytes to write; `None` for a count with no known end.
    total: Option<u64>,
    ascii: bool,
    /// When to appear; `None` if never.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn counter(context: &Context, label: Text) -> Progress {
        let due = io::stderr().is_terminal().then(|| Instant::now() + PATIENCE);
        Progress {
            label: label.get(context.lang),
            total: None,
            ascii: context.ascii,
            due,
            bar: None,
        }
    }

    pub fn of_bytes(context: &Context, label: Text, total: u64) -> Progress {
        Progress { total: Some(total), ..Progress::counter(context, label) }
    }

    pub fn set(&mut self, done: u64) {
        if self.bar.is_none() && self.due.is_some_and(|due| Instant::now() >= due) {
            self.bar = Some(self.appear(done));
        }
        if let Some(bar) = &self.bar {
            bar.set_position(done);
        }
    }

    fn appear(&self, done: u64) -> ProgressBar {
        let (bar, template) = match self.total {
            Some(total) => (
                ProgressBar::new(total),
                "{msg} {wide_bar} {decimal_bytes}/{decimal_total_bytes} {eta_precise}",
            ),
            None => (ProgressBar::no_length(), "{msg} {human_pos}"),
        };
        let style =
            ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let style = style.progress_chars(if self.ascii { "#-" } else { "█░" });
        let bar = bar
            .with_style(style)
            .with_message(self.label)
            .with_position(done)
            .with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        bar
    }
}
