//! `selfsame judge`: a verdict on the user's own program.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::problems::{find_problem, parse_input};
use super::progress::Shown;
use super::{Context, Failure, Outcome, Status, numbers};
use crate::judge::{Language, Limits, MIB, Problem, Report, Stage, Submission, Verdict, judge};
use crate::notation::{ascii_form, parse_number};
use crate::say::judge::{self as words, JudgeUsageError, MEMORY_LIMIT, ReportJson};

const MOST_SECONDS: u64 = 1_000_000;
const MOST_MEBIBYTES: u64 = 1 << 20;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "ID")]
    problem: String,
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(hide = true)]
    surplus: Vec<OsString>,
    #[arg(value_name = "COMMAND", last = true, conflicts_with = "file")]
    command: Vec<OsString>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    time_limit: Option<String>,
    #[arg(long, value_name = "MIB", allow_negative_numbers = true)]
    memory_limit: Option<String>,
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    input: Option<String>,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let problem = self.problem()?;
        let submission = self.submission(problem)?;
        let limits = self.limits(problem.limits().with(submission.allowance()))?;
        let tests = match &self.input {
            Some(text) => vec![parse_input(problem, text)?],
            None => problem.tests(),
        };
        let progress = Shown::steps(context, tests.len());
        let report = judge(problem, &tests, &submission, limits, &mut |stage| {
            progress.bar.set_message(words::stage(context.lang, &stage));
            if let Stage::Testing { passed, .. } = stage {
                progress.bar.set_position(passed as u64);
            }
        })?;
        drop(progress);
        self.print(&report, &submission, context)?;
        Ok(if report.verdict() == Verdict::Accepted { Status::Done } else { Status::Wrong })
    }

    fn problem(&self) -> Result<Problem, JudgeUsageError> {
        find_problem(&self.problem).map_err(|unknown| {
            let second = self.file.as_ref().and_then(|word| Problem::find(word.to_str()?));
            let example = Language::of(Path::new(&self.problem)).map(|_| Problem::Tower);
            let file = self.problem.clone().into();
            let misplaced = |problem| JudgeUsageError::FileBeforeId { problem, file };
            second.or(example).map_or(unknown, misplaced)
        })
    }

    fn submission(&self, problem: Problem) -> Result<Submission, Failure> {
        match &self.file {
            Some(path) if self.surplus.is_empty() => Ok(Submission::file(path)?),
            Some(path) if Language::of(path).is_some() => {
                Err(JudgeUsageError::SeveralFiles { problem }.into())
            }
            Some(program) => {
                let words = [&[program.into()], &self.surplus[..]].concat();
                Err(JudgeUsageError::CommandWithoutDashes { problem, words }.into())
            }
            None if self.command.is_empty() => Err(JudgeUsageError::NoProgram { problem }.into()),
            None => Ok(Submission::Command(self.command.clone())),
        }
    }

    fn limits(&self, mut limits: Limits) -> Result<Limits, Failure> {
        if let Some(text) = &self.time_limit {
            let refusal = || JudgeUsageError::TimeLimit { text: text.clone(), most: MOST_SECONDS };
            limits.time = seconds(text).ok_or_else(refusal)?;
        }
        if let Some(text) = &self.memory_limit {
            limits.memory = numbers::u64_within(MEMORY_LIMIT, text, 1..=MOST_MEBIBYTES)? * MIB;
        }
        Ok(limits)
    }

    fn print(
        &self,
        report: &Report,
        submission: &Submission,
        context: &Context,
    ) -> Result<(), Failure> {
        let language = submission.language();
        if self.json {
            return context.print_json(&ReportJson::new(context.lang, report, language));
        }
        let Limits { time, memory } = report.limits;
        let flags = [
            self.time_limit.as_ref().map(|_| format!(" --time-limit {}", time.as_secs_f64())),
            self.memory_limit.as_ref().map(|_| format!(" --memory-limit {}", memory / MIB)),
        ];
        let flags: String = flags.into_iter().flatten().collect();
        let again = report
            .failed()
            .map(|failed| words::reproduction(&failed.input, submission, report.wrapped, &flags));
        context.print(&words::report(context.voice(), report, language, &again.unwrap_or_default()))
    }
}

/// A whole number in any of its forms, or a decimal fraction.
fn seconds(text: &str) -> Option<Duration> {
    let seconds = match parse_number(text) {
        Ok(whole) => whole.saturating_u64() as f64,
        Err(_) => text.chars().map(ascii_form).collect::<String>().parse().ok()?,
    };
    let is_allowed = (0.001..=MOST_SECONDS as f64).contains(&seconds);
    is_allowed.then(|| Duration::from_millis((seconds * 1_000.0).round() as u64))
}
