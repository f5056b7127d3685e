//! What the readers of a line come up with.

use std::ops::Range;

use crate::notation::read::label::{Label, LabelKind};
use crate::notation::read::sheet::{DISK, Entry, Family, Frame, Look, Places, STEP, Shape, Sign};
use crate::notation::read::words::Token;

#[derive(Clone, Debug)]
pub(super) struct Find {
    pub span: Range<usize>,
    pub what: What,
}

#[derive(Clone, Debug)]
pub(super) enum What {
    Move(Draft),
    /// The disks on some pegs. A board is whole once it has every peg.
    Stacks(Vec<Vec<usize>>),
    Sign(Sign),
}

/// An entry without its place in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub labels: [Label; 4],
    pub shape: Shape,
    pub places: Places,
}

/// A label and its bytes in the text.
pub(super) type Placed = Option<(Label, Range<usize>)>;

pub(super) fn placed(token: &Token) -> Placed {
    Some((token.label()?, token.span()))
}

impl Find {
    pub fn sign(sign: Sign, span: Range<usize>) -> Find {
        Find { span, what: What::Sign(sign) }
    }

    pub fn of_move(family: Family, parts: [Placed; 4], span: Range<usize>, look: Look) -> Find {
        let (mut labels, mut places) = ([Label::MISSING; 4], [(0, 0); 4]);
        for (index, part) in parts.into_iter().enumerate() {
            let Some((label, place)) = part else { continue };
            labels[index] = label;
            if span.start <= place.start
                && place.end <= span.end
                && span.len() <= usize::from(u16::MAX)
            {
                places[index] =
                    ((place.start - span.start) as u16, (place.end - span.start) as u16);
            }
        }
        let (has_step, has_disk) = (labels[STEP].is_present(), labels[DISK].is_present());
        let shape = Shape { family, look, has_step, has_disk, is_disk_guessed: false };
        Find { span, what: What::Move(Draft { labels, shape, places }) }
    }

    /// Two to four labels, after a `step` that is known for one.
    pub fn of_row(
        frame: Frame,
        step: Placed,
        row: &[Placed],
        span: Range<usize>,
        look: Look,
    ) -> Find {
        let mut parts = [step, None, None, None];
        parts[4 - row.len()..].clone_from_slice(row);
        let kind = |index: usize| match &parts[index] {
            Some((label, _)) if index + row.len() >= 4 => label.kind(),
            _ => LabelKind::Missing,
        };
        Find::of_move(Family::Row(frame, std::array::from_fn(kind)), parts, span, look)
    }

    pub fn draft(&self) -> Option<&Draft> {
        match &self.what {
            What::Move(draft) => Some(draft),
            _ => None,
        }
    }
}

impl Draft {
    pub fn entry(&self, span: Range<usize>) -> Entry {
        Entry::new(span, self.labels)
    }
}

/// The bytes from the first of `tokens` to the last.
pub(super) fn span_of(tokens: &[Token]) -> Range<usize> {
    match (tokens.first(), tokens.last()) {
        (Some(first), Some(last)) => first.start as usize..last.end as usize,
        _ => 0..0,
    }
}
