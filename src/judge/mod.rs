//! Judging a program: build it, run it on a problem's tests, and find out why it fails.

mod cause;
mod compare;
mod language;
mod limits;
mod problem;
mod process;
mod program;
mod report;
mod trial;
mod workspace;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

pub(crate) use cause::{Cause, CountFault, CountHint, Hint};
pub(crate) use compare::{Difference, Excerpt};
pub(crate) use language::Language;
pub(crate) use limits::{Limits, MIB, OUTPUT_LIMIT};
pub(crate) use problem::{Form, Input, InputError, MOST_LISTED_DISKS, Problem, Task};
pub(crate) use process::{Crash, Excess, Exit, Usage};
pub(crate) use program::Submission;
pub(crate) use report::{FailedTest, Outcome, Report, Verdict};
pub(crate) use trial::{Stage, judge};

/// Why no verdict could be reached. None of these is the program's fault.
#[derive(Debug)]
pub(crate) enum JudgeError {
    Unreadable {
        path: PathBuf,
        error: io::Error,
    },
    UnknownLanguage {
        path: PathBuf,
    },
    MissingTool {
        language: Language,
    },
    /// It fails even on the simplest program.
    BrokenTool {
        language: Language,
        tool: PathBuf,
        said: String,
    },
    CannotStart {
        program: OsString,
        error: io::Error,
    },
    Workspace(io::Error),
}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> JudgeError {
        JudgeError::Workspace(error)
    }
}
