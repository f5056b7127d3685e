//! Why a program crashed or broke a limit.

use super::{Cause, tower};
use crate::judge::program::Program;
use crate::judge::trial::Trial;
use crate::judge::{Crash, Excess, Exit, Verdict};

/// What runtimes say of an overflowed stack.
const STACK_OVERFLOW: [&str; 4] = [
    "RecursionError",
    "Maximum call stack size exceeded",
    "StackOverflowError",
    "has overflowed its stack",
];
/// From this size on, the way an answer is printed can be what takes the time.
const LONG_OUTPUT: usize = 4_096;

pub(super) fn causes(program: &Program, failed: &Trial) -> Vec<Cause> {
    let found = [
        (tower::lists_past_limit(failed), Cause::MovesPastLimit),
        (overflows_stack(program, failed), Cause::EndlessRecursion),
        (prints_slowly(program, failed), Cause::SlowPrinting),
    ];
    found.into_iter().filter_map(|(is_found, cause)| is_found.then_some(cause)).collect()
}

fn overflows_stack(program: &Program, failed: &Trial) -> bool {
    // Python keeps its frames on the heap, so with its limit lifted it runs out of memory instead.
    let fills_heap = failed.verdict == Verdict::MemoryLimit
        && failed.input.problem.tests().first() == Some(&failed.input)
        && program.source.as_ref().is_some_and(|source| source.has(&["setrecursionlimit"]));
    fills_heap
        || matches!(failed.run.exit, Some(Exit::Crash { kind: Crash::StackOverflow, .. }))
        || STACK_OVERFLOW.iter().any(|words| failed.run.errors.contains(words))
}

fn prints_slowly(program: &Program, failed: &Trial) -> bool {
    let run = &failed.run;
    // Output that trickles in is slow at any length; a loop that never ends has stopped printing.
    let is_much = run.output.len() >= LONG_OUTPUT
        || run.excess == Some(Excess::WallTime) && !run.output.is_empty();
    failed.verdict == Verdict::TimeLimit
        && failed.difference.is_none()
        && !program.wrapped
        && is_much
        && run.was_printing
}
