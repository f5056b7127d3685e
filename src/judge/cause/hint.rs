//! What is worth a look where no cause is found. Unlike a cause, the output does not prove it.

use crate::judge::language::Source;
use crate::judge::program::Program;
use crate::judge::trial::Trial;
use crate::judge::{Language, MOST_LISTED_DISKS, Task, Verdict};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    NoFunction,
    NothingReturned,
    /// The compiler's warning of a function that ends without returning.
    NoReturn(String),
    /// The program names a file to read.
    LocalFile,
    /// A limit is broken on a tower whose moves are too many to make.
    TooManyMoves,
    /// The failing input is about the first to need more than this many bits.
    WideInput {
        bits: u32,
    },
    /// The wrong case is right when it is the only one.
    CasesInterfere,
}

pub(super) fn hint(program: &Program, failed: &Trial) -> Option<Hint> {
    let in_source = program.source.as_ref().and_then(|source| in_source(program, source, failed));
    in_source.or_else(|| in_input(failed))
}

fn in_source(program: &Program, source: &Source, failed: &Trial) -> Option<Hint> {
    let (output, ended_well) = (&failed.run.output[..], failed.run.succeeded());
    let no_return = program.warnings.lines().find(|line| line.contains("-Wreturn-type"));
    if let Some(warning) = no_return.filter(|_| source.language == Language::Cpp) {
        Some(Hint::NoReturn(warning.into()))
    } else if program.wrapped {
        (ended_well && matches!(output, b"null" | b"[]")).then_some(Hint::NothingReturned)
    } else if failed.input.problem.takes_function() && source.language.traits().has_caller {
        output.is_empty().then_some(Hint::NoFunction)
    } else {
        let is_first = failed.input.problem.tests().first() == Some(&failed.input);
        (is_first && source.text.contains(".txt")).then_some(Hint::LocalFile)
    }
}

fn in_input(failed: &Trial) -> Option<Hint> {
    use Verdict::{MemoryLimit, TimeLimit, WrongAnswer};
    match (failed.input.problem.task(), failed.verdict, failed.input.numbers()) {
        (Task::KthMove | Task::Moves { .. }, TimeLimit | MemoryLimit, &[disks, ..]) => {
            (disks > MOST_LISTED_DISKS).then_some(Hint::TooManyMoves)
        }
        (Task::KthMove, _, [31..=33, _]) => Some(Hint::WideInput { bits: 31 }),
        (Task::KthMove, _, [54..=55, _]) => Some(Hint::WideInput { bits: 53 }),
        (Task::Cantor | Task::FourPegs, WrongAnswer, cases @ [_, _, ..]) => {
            let line = failed.difference.as_ref()?.line;
            (line <= cases.len()).then_some(Hint::CasesInterfere)
        }
        _ => None,
    }
}
