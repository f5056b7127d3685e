//! `selfsame hanoi grade`.

use std::io;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::check::Verdict;
use crate::check::grading::{Graded, Grader, Summary, Tally};
use crate::cli::input::Input;
use crate::cli::output::{OutputArgs, json_line};
use crate::cli::progress::Progress;
use crate::cli::{Context, Failure, Outcome, Status};
use crate::notation::Template;
use crate::notation::decode::utf8_reader;
use crate::say::check::grading::{Doubts, GRADING, summary_table};
use crate::say::check::{MovesJson, MovesWords};
use crate::say::io::IoError;
use crate::say::{Coded, Say, Voice};
use crate::sink::{Sink, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE")]
    file: Option<PathBuf>,
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    read_as: Option<String>,
    #[arg(long)]
    summary: bool,
    #[arg(long)]
    json: bool,
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let read_as = self.read_as.as_deref().map(Template::parse).transpose()?;
        let Input { path, reader } = Input::open(self.file.as_deref(), context)?;
        if let Some((input, output)) = path.as_ref().zip(self.output.as_ref())
            && output
                .canonicalize()
                .is_ok_and(|output| input.canonicalize().is_ok_and(|input| input == output))
        {
            return Err(IoError::OverwritesInput { path: output.clone() }.into());
        }
        let unread = |error| Failure::from(IoError::Read { path: path.clone(), error });
        let mut rows = Grader::new(utf8_reader(reader).map_err(unread)?, read_as)
            .map(|row| row.map_err(unread));
        let output = self.output.as_deref().map_or_else(OutputArgs::standard, OutputArgs::file);
        if self.summary {
            self.summarise(rows, &output, context)?;
            return Ok(Status::Done);
        }
        // A failure to read has to abandon the output too, so that no short file appears.
        let mut failure = None;
        let written = output.write(context, None, Size::default, |sink| {
            rows.try_for_each(|row| match row {
                Ok(graded) => write_row(&graded, context.plain_voice(), sink),
                Err(unread) => {
                    failure = Some(unread);
                    Err(io::ErrorKind::Other.into())
                }
            })
        });
        failure.map_or(written, Err).map(|()| Status::Done)
    }

    fn summarise(
        &self,
        rows: impl Iterator<Item = Result<Graded, Failure>>,
        output: &OutputArgs,
        context: &Context,
    ) -> Result<(), Failure> {
        let (mut summary, mut doubts) = (Summary::default(), Doubts::default());
        let mut progress = Progress::counter(context, GRADING);
        for (done, graded) in (1..).zip(rows) {
            let graded = graded?;
            summary.add(&graded);
            doubts.add(&graded);
            progress.set(done);
        }
        drop(progress);
        if self.json {
            let by_disks = summary
                .by_disks()
                .map(|(disks, tally)| SizeJson { disks, tally: tally.into() })
                .collect();
            return output.write_json(
                context,
                &SummaryJson { total: summary.total().into(), by_disks, doubts },
            );
        }
        output.write_text(
            context,
            &(summary_table(output.voice(context), &summary) + &doubts.say(context.lang)),
        )
    }
}

#[derive(Serialize)]
struct RowJson<'a> {
    id: Option<&'a RawValue>,
    score: Option<serde_json::Number>,
    #[serde(flatten)]
    report: MovesJson<'a>,
}

fn write_row(graded: &Graded, voice: Voice, sink: &mut dyn Sink) -> io::Result<()> {
    let report = match &graded.outcome {
        Ok(report) => MovesJson::new(&MovesWords::new(voice, report)),
        Err(bad) => MovesJson::unreadable(bad.worded(voice.lang)),
    };
    // Whole scores are written as 0 and 1.
    let number = |score: f64| {
        if score.fract() == 0.0 {
            Some((score as u64).into())
        } else {
            serde_json::Number::from_f64(score)
        }
    };
    json_line(
        sink,
        &RowJson { id: graded.id.as_deref(), score: graded.score().and_then(number), report },
    )?;
    // Whoever feeds rows one at a time may be waiting for this one.
    sink.flush()
}

#[derive(Serialize)]
struct SummaryJson {
    #[serde(flatten)]
    total: TallyJson,
    by_disks: Vec<SizeJson>,
    #[serde(flatten)]
    doubts: Doubts,
}

#[derive(Serialize)]
struct SizeJson {
    disks: Option<usize>,
    #[serde(flatten)]
    tally: TallyJson,
}

#[derive(Serialize)]
struct TallyJson {
    rows: u64,
    optimal: u64,
    solved: u64,
    unsolved: u64,
    illegal: u64,
    unreadable: u64,
    mean_score: Option<f64>,
}

impl From<&Tally> for TallyJson {
    fn from(tally: &Tally) -> TallyJson {
        TallyJson {
            rows: tally.rows(),
            optimal: tally.count(Verdict::Optimal),
            solved: tally.count(Verdict::Solved),
            unsolved: tally.count(Verdict::Unsolved),
            illegal: tally.count(Verdict::Illegal),
            unreadable: tally.count(Verdict::Unreadable),
            mean_score: tally.mean_score(),
        }
    }
}
