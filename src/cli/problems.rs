//! `selfsame problems`: the list, a statement, or a problem's tests as files.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::OutputArgs;
use super::parse::closest;
use super::{Context, Failure, Outcome, Status};
use crate::judge::{Input, Problem};
use crate::say::io::IoError;
use crate::say::judge::{JudgeUsageError, ProblemJson, exported, problem_list, statement};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "ID")]
    problem: Option<String>,
    #[arg(long, value_name = "DIR", requires = "problem")]
    export: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListJson {
    problems: [ProblemJson; Problem::ALL.len()],
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let (lang, voice) = (context.lang, context.voice());
        let problem = self.problem.as_deref().map(find_problem).transpose()?;
        if let (Some(problem), Some(folder)) = (problem, &self.export) {
            export(problem, folder, context)?;
        }
        match (problem, &self.export) {
            (None, _) if self.json => {
                let problems = Problem::ALL.map(|problem| ProblemJson::new(lang, problem));
                context.print_json(&ListJson { problems })
            }
            (None, _) => context.print(&problem_list(voice)),
            (Some(problem), _) if self.json => context.print_json(&ProblemJson::new(lang, problem)),
            (Some(problem), None) => context.print(&statement(voice, problem)),
            (Some(problem), Some(folder)) => {
                context.print(&exported(lang, problem.tests().len(), folder))
            }
        }?;
        Ok(Status::Done)
    }
}

fn export(problem: Problem, folder: &Path, context: &Context) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .map_err(|error| IoError::Write { path: Some(folder.into()), error })?;
    let tests = problem.tests();
    // Of one width, so that they sort as they are meant to be run.
    let width = tests.len().to_string().len().max(2);
    for (number, input) in (1..).zip(&tests) {
        let file =
            |extension| OutputArgs::file(&folder.join(format!("{number:0width$}.{extension}")));
        file("in").write_text(context, &input.to_string())?;
        file("out").write(
            context,
            None,
            || input.answer_size(),
            |sink| input.write_answer(sink),
        )?;
    }
    Ok(())
}

pub(super) fn find_problem(text: &str) -> Result<Problem, JudgeUsageError> {
    Problem::find(text).ok_or_else(|| {
        let names = Problem::ALL.into_iter().flat_map(|problem| [problem.id(), problem.number()]);
        JudgeUsageError::UnknownProblem { text: text.into(), suggestion: closest(text, names) }
    })
}

pub(super) fn parse_input(problem: Problem, text: &str) -> Result<Input, JudgeUsageError> {
    Input::parse(problem, text).map_err(|error| JudgeUsageError::BadInput { problem, error })
}
