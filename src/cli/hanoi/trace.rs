//! `selfsame hanoi trace`.

use std::io;

use serde::Serialize;

use super::call_args::{argument_order, fold_depth};
use super::puzzle_args::{PuzzleArgs, solve};
use crate::Count;
use crate::cli::output::{OutputArgs, json_line};
use crate::cli::{Context, Outcome, Status};
use crate::hanoi::{Call, Event, Move, Trace, TraceOptions};
use crate::json::Json;
use crate::say::Tone;
use crate::say::trace::CallWords;
use crate::say::usage::UsageError;
use crate::sink::{Sink, Size};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "N", allow_negative_numbers = true)]
    disks: String,
    #[arg(long, value_name = "S")]
    style: Option<Style>,
    #[arg(long, value_name = "ORDER")]
    args: Option<String>,
    #[arg(long, value_name = "1|0", value_parser = ["1", "0"])]
    base_case: Option<String>,
    #[arg(long, value_name = "D", allow_negative_numbers = true)]
    depth: Option<String>,
    #[arg(long, conflicts_with = "style")]
    json: bool,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Style {
    Tree,
    Numbered,
    Mermaid,
    #[value(skip)]
    JsonLines,
}

impl Args {
    pub fn run(&self, context: &Context) -> Outcome {
        let setup = self.puzzle.setup(&self.disks)?;
        let order = argument_order(self.args.as_deref(), &setup)?;
        if self.base_case.is_some() && setup.textbook_transfer().is_none() {
            return Err(UsageError::TextbookOnly { flag: "--base-case" }.into());
        }
        let style = self.style.unwrap_or(if self.json { Style::JsonLines } else { Style::Tree });
        let mut voice = self.output.voice(context);
        voice.color &= style != Style::Mermaid;
        let words = CallWords { voice, names: &setup.names, order };
        let options = TraceOptions {
            fold_at: fold_depth(self.depth.as_deref())?,
            empty_calls: setup
                .textbook_transfer()
                .filter(|_| self.base_case.as_deref() == Some("0")),
        };
        let solution = solve(&setup, context)?;
        self.output.write(
            context,
            Some("--depth"),
            || estimated_size(Trace::new(&solution, options), style, words),
            |sink| write_trace(Trace::new(&solution, options), style, words, sink),
        )?;
        Ok(Status::Done)
    }
}

/// The lines exactly, and the bytes from the average of the first few lines.
fn estimated_size(trace: Trace, style: Style, words: CallWords) -> Size {
    const SAMPLE: usize = 2_000;
    let lines = trace.length();
    let mut sample = Vec::new();
    let sampled = write_trace(trace.take(SAMPLE), style, words, &mut sample)
        .map_or(0, |()| sample.len() as u64);
    let bytes = u128::from(sampled) * u128::from(lines) / u128::from(lines.clamp(1, SAMPLE as u64));
    Size { lines, bytes: bytes.try_into().unwrap_or(u64::MAX) }
}

fn write_trace(
    mut events: impl Iterator<Item = Event>,
    style: Style,
    words: CallWords,
    sink: &mut dyn Sink,
) -> io::Result<()> {
    match style {
        Style::Tree => write_tree(events, words, sink),
        Style::Numbered => {
            events.try_for_each(|event| writeln!(sink, "{}", words.numbered_line(&event)))
        }
        Style::Mermaid => write_mermaid(events, words, sink),
        Style::JsonLines => events.try_for_each(|event| json_line(sink, &JsonEvent::from(&event))),
    }
}

fn write_tree(
    events: impl Iterator<Item = Event>,
    words: CallWords,
    sink: &mut dyn Sink,
) -> io::Result<()> {
    let voice = words.voice;
    // What stands to the left of the lines at each depth from 2.
    let mut margins = vec![String::new()];
    for event in events {
        let (depth, last) = event.place();
        if depth > 1 {
            margins.truncate(depth - 1);
            let margin = margins[depth - 2].as_str();
            sink.write_all(
                voice.paint(Tone::Faint, format_args!("{margin}{}", voice.branch(last))).as_bytes(),
            )?;
            margins.push(format!("{margin}{}", voice.trunk(last)));
        }
        writeln!(sink, "{}", words.tree_line(&event))?;
    }
    Ok(())
}

fn write_mermaid(
    events: impl Iterator<Item = Event>,
    words: CallWords,
    sink: &mut dyn Sink,
) -> io::Result<()> {
    // Mermaid reads HTML, Markdown and its own syntax in a label, unless it comes as `#code;`.
    let escape = |character: char| match character {
        '"' | '#' | '&' | '<' | '>' | '`' | '*' | '_' | '\\' | '$' | '%' => {
            format!("#{};", u32::from(character))
        }
        _ => character.to_string(),
    };
    writeln!(sink, "flowchart TD")?;
    let mut callers = Vec::new();
    for (id, event) in (1_u64..).zip(events) {
        callers.truncate(event.place().0 - 1);
        let edge = callers.last().map(|caller| format!("n{caller} --> ")).unwrap_or_default();
        let label: String = words.tree_line(&event).chars().map(escape).collect();
        match event {
            Event::Call { .. } => writeln!(sink, "  {edge}n{id}[\"{label}\"]")?,
            Event::Move { .. } => writeln!(sink, "  {edge}n{id}([\"{label}\"])")?,
        }
        callers.push(id);
    }
    Ok(())
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum JsonEvent<'a> {
    Call {
        depth: usize,
        #[serde(flatten)]
        call: Json<'a, Call>,
        #[serde(skip_serializing_if = "Option::is_none")]
        folded: Option<Json<'a, Count>>,
    },
    Move {
        depth: usize,
        step: Json<'a, Count>,
        #[serde(flatten)]
        made: Json<'a, Move>,
    },
}

impl<'a> From<&'a Event> for JsonEvent<'a> {
    fn from(event: &'a Event) -> JsonEvent<'a> {
        match event {
            Event::Call { depth, call, folded, .. } => JsonEvent::Call {
                depth: *depth,
                call: Json(call),
                folded: folded.as_ref().map(Json),
            },
            Event::Move { depth, step, made, .. } => {
                JsonEvent::Move { depth: *depth, step: Json(step), made: Json(made) }
            }
        }
    }
}
