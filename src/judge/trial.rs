//! Running the tests, from the smallest up to the first that fails.

use super::cause::{self, Explanation};
use super::compare::{compare, is_beginning};
use super::process::Run;
use super::program::{Built, Program};
use super::{
    Difference, Excess, FailedTest, Input, JudgeError, Limits, Outcome, Problem, Report,
    Submission, Usage, Verdict,
};

/// How often a program that ends just past its time is run, before that counts.
const CHANCES: usize = 3;

/// What the judge is doing now.
pub(crate) enum Stage<'a> {
    Building,
    Testing { passed: usize, input: &'a Input },
    Explaining,
}

/// One run, judged.
pub(super) struct Trial {
    pub input: Input,
    pub run: Run,
    pub difference: Option<Difference>,
    pub verdict: Verdict,
}

impl Trial {
    pub fn of(program: &Program, input: &Input) -> Result<Trial, JudgeError> {
        let text = input.to_string();
        let mut run = program.run(&text)?;
        // Other work on the machine inflates CPU time too, so a near miss may be noise.
        for _ in 1..CHANCES {
            if run.excess == Some(Excess::CpuTime) && run.exit.is_some() {
                drop(run);
                run = program.run(&text)?;
            }
        }
        let answer = input.answer();
        let is_right_so_far = !run.succeeded() && is_beginning(&answer, &run.output);
        let difference =
            if is_right_so_far { None } else { compare(input.problem, &answer, &run.output) };
        let verdict = Verdict::of(run.excess, run.exit, difference.as_ref());
        Ok(Trial { input: input.clone(), run, difference, verdict })
    }

    /// Of several cases, the wrong one alone, if it goes wrong alone too.
    fn narrowed(self, program: &Program) -> Result<Trial, JudgeError> {
        let case = self.difference.as_ref().and_then(|found| self.input.case(found.line - 1));
        let Some(case) = case.filter(|case| *case != self.input && self.run.succeeded()) else {
            return Ok(self);
        };
        let alone = Trial::of(program, &case)?;
        Ok(if alone.verdict == self.verdict { alone } else { self })
    }
}

pub(crate) fn judge(
    problem: Problem,
    tests: &[Input],
    submission: &Submission,
    limits: Limits,
    progress: &mut dyn FnMut(Stage),
) -> Result<Report, JudgeError> {
    let mut report = Report {
        problem,
        limits,
        passed: 0,
        total: tests.len(),
        usage: Usage::default(),
        wrapped: false,
        outcome: Outcome::Passed,
    };
    progress(Stage::Building);
    let program = match Program::build(submission, problem, limits)? {
        Built::Ready(program) => program,
        Built::Refused(said) => return Ok(Report { outcome: Outcome::Refused(said), ..report }),
    };
    report.wrapped = program.wrapped;
    for input in tests {
        progress(Stage::Testing { passed: report.passed, input });
        let trial = Trial::of(&program, input)?;
        if trial.verdict != Verdict::Accepted {
            progress(Stage::Explaining);
            let trial = trial.narrowed(&program)?;
            report.usage = trial.run.usage;
            report.outcome = Outcome::Failed(explained(&program, trial)?.into());
            break;
        }
        report.usage = report.usage.max(trial.run.usage);
        report.passed += 1;
    }
    Ok(report)
}

fn explained(program: &Program, trial: Trial) -> Result<FailedTest, JudgeError> {
    let Explanation { causes, replay, panes, hint } = cause::explain(program, &trial)?;
    let Trial { input, run: Run { excess, exit, errors, .. }, difference, verdict } = trial;
    Ok(FailedTest { input, verdict, excess, exit, errors, difference, replay, panes, causes, hint })
}
