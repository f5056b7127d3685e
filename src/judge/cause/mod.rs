//! Why a test failed. A cause is named only where it accounts for what was printed.

mod count;
mod hint;
mod kth_move;
mod move_list;
mod picture;
mod refine;
mod stopped;
mod text;
mod tower;

use super::limits::MIB;
use super::program::Program;
use super::trial::Trial;
use super::{Input, JudgeError, Task, Verdict};
use crate::check::picture::{Difference, PictureCause};
use crate::check::{MovesReport, moves};

pub(crate) use hint::{CountHint, Hint};

const MOST_CAUSES: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cause {
    Recursion(moves::Cause),
    Picture(PictureCause),
    Count(CountFault),
    ZeroBased,
    /// With a line as it was printed.
    WrongFormat(String),
    /// The list of moves begins with `[]`.
    EmptyFirstMove,
    /// The pegs are in one list, not in pairs.
    FlatList,
    /// A space follows each character of a picture.
    SpacedOut,
    /// With the first such text.
    ExtraText(String),
    /// Extra text on a line of the answer.
    Label(String),
    /// Extra text that was passed to Python's `input`.
    Prompt(String),
    /// Extra text that is the value of a call which returns none.
    PrintedCall(String),
    /// The moves of an earlier call to `solution` come before the right ones.
    EarlierCall,
    TrailingSpaces,
    LeadingSpace,
    /// In a picture that is not drawn with stars, `printed` stands for `wanted`.
    OtherCharacter {
        wanted: char,
        printed: char,
    },
    /// In such a picture, the two characters have changed places.
    SwappedCharacters,
    /// K was rounded to a double.
    RoundedStep,
    /// K was cut to 32 bits.
    NarrowStep,
    MovesPastLimit,
    SlowPrinting,
    EndlessRecursion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CountFault {
    /// Written with a point or an exponent.
    FloatNotation,
    /// The nearest number that floating point can hold.
    FloatRounding,
    Overflow {
        bits: u32,
    },
    /// 2^n
    NoMinusOne,
    /// `1 << n - 1`
    MinusOneInShift,
    Missing,
    Last,
    /// Last, in a program whose `printf` and `cout` have a buffer each.
    LastByBuffering,
    /// The first move is on the count's line.
    NoLineFeed,
    /// `7n`
    BigIntSuffix,
}

impl Cause {
    pub fn code(&self) -> &'static str {
        match self {
            Cause::Recursion(cause) => cause.code(),
            Cause::Picture(cause) => cause.code(),
            Cause::Count(CountFault::FloatNotation | CountFault::FloatRounding) => "count_float",
            Cause::RoundedStep => "count_float",
            Cause::Count(CountFault::Overflow { .. }) | Cause::NarrowStep => "count_overflow",
            Cause::Count(CountFault::NoMinusOne | CountFault::MinusOneInShift) => {
                "count_off_by_one"
            }
            Cause::Count(CountFault::Missing) => "count_missing",
            Cause::Count(CountFault::Last | CountFault::LastByBuffering) => "count_last",
            Cause::ZeroBased => "zero_based",
            Cause::Count(CountFault::NoLineFeed | CountFault::BigIntSuffix)
            | Cause::WrongFormat(_)
            | Cause::EmptyFirstMove
            | Cause::FlatList
            | Cause::SpacedOut => "wrong_format",
            Cause::ExtraText(_)
            | Cause::Label(_)
            | Cause::Prompt(_)
            | Cause::PrintedCall(_)
            | Cause::EarlierCall => "extra_text",
            Cause::TrailingSpaces => "trailing_spaces",
            Cause::LeadingSpace => "leading_space",
            Cause::OtherCharacter { .. } => "wrong_character",
            Cause::SwappedCharacters => "inverted",
            Cause::MovesPastLimit => "moves_past_limit",
            Cause::SlowPrinting => "slow_printing",
            Cause::EndlessRecursion => "endless_recursion",
        }
    }
}

pub(super) struct Explanation {
    pub causes: Vec<Cause>,
    pub replay: Option<MovesReport>,
    pub panes: Option<Difference>,
    pub hint: Option<Hint>,
}

/// May run the program on a few more small inputs.
pub(super) fn explain(program: &Program, failed: &Trial) -> Result<Explanation, JudgeError> {
    let (mut replay, mut count_hint) = (None, None);
    let causes = match (failed.verdict, failed.input.problem.task()) {
        (
            Verdict::WrongAnswer | Verdict::Presentation,
            Task::Picture(_) | Task::Cantor | Task::Plane,
        ) => picture::causes(program, failed)?,
        (Verdict::Presentation, _) => vec![text::spacing(failed)],
        (Verdict::WrongAnswer, Task::Moves { form, .. }) => {
            let findings = tower::explain(program, failed, form)?;
            (replay, count_hint) = (findings.replay, findings.count_hint);
            findings.causes
        }
        (Verdict::WrongAnswer, Task::KthMove) => kth_move::causes(program, failed)?,
        (Verdict::WrongAnswer, Task::FourPegs) => count::of_cases(failed).into_iter().collect(),
        _ => stopped::causes(program, failed),
    };
    let refined = |cause| refine::refined(cause, program.source.as_ref(), &failed.run.output);
    let causes: Vec<Cause> = causes.into_iter().take(MOST_CAUSES).map(refined).collect();
    let hint = || count_hint.map(Hint::Count).or_else(|| hint::hint(program, failed));
    let hint = causes.is_empty().then(hint).flatten();
    Ok(Explanation { causes, replay, panes: picture::panes(failed), hint })
}

/// The runs of `inputs` up to the first that does not end well with a short output.
fn further_trials(
    program: &Program,
    failed: &Trial,
    inputs: impl IntoIterator<Item = Input>,
) -> Result<Vec<Trial>, JudgeError> {
    let is_evidence = |trial: &Trial| trial.run.succeeded() && trial.run.output.len() as u64 <= MIB;
    let mut trials = Vec::new();
    for input in inputs.into_iter().filter(|input| *input != failed.input && is_evidence(failed)) {
        let trial = Trial::of(program, &input)?;
        if !is_evidence(&trial) {
            break;
        }
        trials.push(trial);
    }
    Ok(trials)
}
