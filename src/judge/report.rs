//! What judging found.

use super::{Cause, Difference, Excess, Exit, Hint, Input, Limits, Problem, Task, Usage};
use crate::check::{MovesReport, picture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    WrongAnswer,
    Presentation,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    pub fn code(self) -> &'static str {
        match self {
            Verdict::Accepted => "AC",
            Verdict::WrongAnswer => "WA",
            Verdict::Presentation => "PE",
            Verdict::TimeLimit => "TLE",
            Verdict::MemoryLimit => "MLE",
            Verdict::OutputLimit => "OLE",
            Verdict::RuntimeError => "RE",
            Verdict::CompileError => "CE",
        }
    }

    /// A broken limit or a crash outranks a wrong output.
    pub(super) fn of(
        excess: Option<Excess>,
        exit: Option<Exit>,
        difference: Option<&Difference>,
    ) -> Verdict {
        match (excess, difference) {
            (Some(Excess::CpuTime | Excess::WallTime), _) => Verdict::TimeLimit,
            (Some(Excess::Memory), _) => Verdict::MemoryLimit,
            (Some(Excess::Output), _) => Verdict::OutputLimit,
            _ if exit != Some(Exit::Status(0)) => Verdict::RuntimeError,
            (_, Some(difference)) if difference.only_white_space => Verdict::Presentation,
            (_, Some(_)) => Verdict::WrongAnswer,
            (_, None) => Verdict::Accepted,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Report {
    pub problem: Problem,
    pub limits: Limits,
    pub passed: usize,
    pub total: usize,
    /// The failing test's, or else the most that any test took.
    pub usage: Usage,
    /// A `solution` function was called, rather than a program started.
    pub wrapped: bool,
    pub outcome: Outcome,
}

#[derive(Debug)]
pub(crate) enum Outcome {
    Passed,
    /// With the compiler's words.
    Refused(String),
    Failed(Box<FailedTest>),
}

#[derive(Debug)]
pub(crate) struct FailedTest {
    pub input: Input,
    pub verdict: Verdict,
    pub excess: Option<Excess>,
    pub exit: Option<Exit>,
    /// The start and the end of standard error.
    pub errors: String,
    /// `None` where a program that was cut short was right as far as it got.
    pub difference: Option<Difference>,
    /// Of a list of moves that is no shortest solution.
    pub replay: Option<MovesReport>,
    /// The surroundings of a picture's first difference.
    pub panes: Option<picture::Difference>,
    pub causes: Vec<Cause>,
    pub hint: Option<Hint>,
}

impl Report {
    pub fn verdict(&self) -> Verdict {
        match &self.outcome {
            Outcome::Passed => Verdict::Accepted,
            Outcome::Refused(_) => Verdict::CompileError,
            Outcome::Failed(failed) => failed.verdict,
        }
    }

    /// Whether it passed, but slowly enough to fail where printing costs more than it does here.
    pub fn passes_narrowly(&self) -> bool {
        let prints_much = matches!(self.problem.task(), Task::Moves { .. } | Task::Picture(_));
        self.verdict() == Verdict::Accepted
            && prints_much
            && !self.wrapped
            && self.usage.time > self.limits.time / 3
    }

    pub fn hint(&self) -> Option<Hint> {
        match &self.outcome {
            Outcome::Passed => None,
            Outcome::Refused(said) => Hint::of_complaint(said),
            Outcome::Failed(failed) => failed.hint.clone(),
        }
    }

    pub fn failed(&self) -> Option<&FailedTest> {
        match &self.outcome {
            Outcome::Failed(failed) => Some(failed),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_pass_is_narrow_past_a_third_of_the_time_on_a_long_output() {
        let is_narrow = |problem: Problem, milliseconds| {
            let mut usage = Usage::default();
            usage.time = Duration::from_millis(milliseconds);
            let (limits, outcome) = (problem.limits(), Outcome::Passed);
            Report { problem, limits, passed: 1, total: 1, usage, wrapped: false, outcome }
                .passes_narrowly()
        };
        assert!(is_narrow(Problem::Tower, 400));
        assert!(!is_narrow(Problem::Tower, 300) && !is_narrow(Problem::KthMove, 900));
    }
}
