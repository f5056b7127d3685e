//! The parts of a model's reply that can hold its answer.

use std::ops::Range;

use crate::notation::Names;

const REASONING_TAGS: [&str; 5] = ["think", "thinking", "thought", "reasoning", "scratchpad"];
const ANSWER_TAGS: [&str; 2] = ["answer", "final_answer"];

pub(super) struct Regions {
    /// Everything outside `<think>`.
    pub spoken: Vec<Range<usize>>,
    /// What each `<answer>` in that holds.
    pub answers: Vec<Range<usize>>,
    pub has_reasoning: bool,
}

impl Regions {
    /// No tag counts where the pegs' names look like tags.
    pub fn of(text: &str, names: &Names) -> Regions {
        let mut regions = Regions { spoken: Vec::new(), answers: Vec::new(), has_reasoning: false };
        let (mut spoken_from, mut answer_from) = (Some(0), None);
        let is_name = |tag: &str| names.all().iter().any(|name| name.contains(tag));
        let tags = if is_name("<") && is_name(">") { "" } else { text };
        for at in memchr::memchr_iter(b'<', tags.as_bytes()) {
            if let Some((is_closing, end)) = tag_at(text, at, &REASONING_TAGS) {
                match (is_closing, spoken_from) {
                    (false, Some(start)) => regions.spoken.push(start..at),
                    // Some models leave out the opening tag.
                    (true, Some(_)) if !regions.has_reasoning => regions.answers.clear(),
                    (true, Some(_)) => continue,
                    _ => {}
                }
                regions.has_reasoning = true;
                (spoken_from, answer_from) = (is_closing.then_some(end), None);
            } else if let (Some((is_closing, end)), Some(_)) =
                (tag_at(text, at, &ANSWER_TAGS), spoken_from)
            {
                regions.answers.extend(answer_from.filter(|_| is_closing).map(|start| start..at));
                answer_from = (!is_closing).then_some(end);
            }
        }
        regions.spoken.extend(spoken_from.map(|start| start..text.len()));
        regions.answers.extend(answer_from.map(|start| start..text.len()));
        regions
    }
}

/// Whether the tag at `at`, if it has one of these names, closes; and where it ends.
fn tag_at(text: &str, at: usize, names: &[&str]) -> Option<(bool, usize)> {
    let bytes = text.as_bytes();
    let is_closing = bytes.get(at + 1) == Some(&b'/');
    let start = at + 1 + usize::from(is_closing);
    let is_there = |name: &&&str| {
        bytes.get(start + name.len()) == Some(&b'>')
            && bytes[start..start + name.len()].eq_ignore_ascii_case(name.as_bytes())
    };
    names.iter().find(is_there).map(|name| (is_closing, start + name.len() + 1))
}
