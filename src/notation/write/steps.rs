//! Step numbers, filled into text that is otherwise already rendered.
//!
//! Over a run of steps with the same length and the same leading digits, each line is fixed but for
//! its last eight digits at most. Those are stored as one word, its low half from a table.

use crate::Count;

const CHANGING_DIGITS: usize = 8;

/// `0000` to `9999` in ASCII, the first digit in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < 10_000 {
        let digits = [
            (number / 1_000) as u8,
            (number / 100 % 10) as u8,
            (number / 10 % 10) as u8,
            (number % 10) as u8,
        ];
        table[number] = u32::from_le_bytes(digits) | u32::from_le_bytes(*b"0000");
        number += 1;
    }
    table
};

/// Successive step numbers that differ only in their last few digits.
pub(super) struct StepRun {
    leading: String,
    width: usize,
    /// The last `width` digits of the next step.
    next: usize,
}

impl StepRun {
    pub fn starting_at(step: &Count) -> StepRun {
        let mut leading = step.to_string();
        let last = leading.split_off(leading.len().saturating_sub(CHANGING_DIGITS));
        let next = last.bytes().fold(0, |number, digit| number * 10 + usize::from(digit - b'0'));
        StepRun { leading, width: last.len(), next }
    }

    /// How many steps are left in the run.
    pub fn length(&self) -> u64 {
        10_u64.pow(self.width as u32) - self.next as u64
    }

    /// A step of this run with its last digits still to be filled.
    pub fn blank(&self) -> Vec<u8> {
        [self.leading.as_bytes(), &b"00000000"[..self.width]].concat()
    }

    /// Numbers the moves in `text`, each of which has `fields` of the blanks that end at `ends`.
    pub fn fill(&mut self, text: &mut [u8], ends: &[u32], fields: usize) {
        // A constant width makes each copy a store or two instead of a call.
        let fill = match self.width {
            1 => fill::<1>,
            2 => fill::<2>,
            3 => fill::<3>,
            4 => fill::<4>,
            5 => fill::<5>,
            6 => fill::<6>,
            7 => fill::<7>,
            _ => fill::<CHANGING_DIGITS>,
        };
        for field in 0..fields {
            fill(text, &ends[field..], fields, self.next);
        }
        self.next += ends.len() / fields;
    }
}

fn fill<const WIDTH: usize>(text: &mut [u8], mut ends: &[u32], stride: usize, mut step: usize) {
    while !ends.is_empty() {
        let (high, lows) = (FOUR_DIGITS[step / 10_000], &FOUR_DIGITS[step % 10_000..]);
        let (run, later) = ends.split_at(ends.len().min(lows.len() * stride));
        let stamp = |(&end, &low): (&u32, &u32)| {
            let digits =
                (u64::from(low) << 32 | u64::from(high)) >> (8 * (CHANGING_DIGITS - WIDTH));
            if let Some(blank) = text[..end as usize].last_chunk_mut::<WIDTH>() {
                blank.copy_from_slice(&digits.to_le_bytes()[..WIDTH]);
            }
        };
        // Two plain slices make a loop several times tighter than one with a stride.
        match stride {
            1 => run.iter().zip(lows).for_each(stamp),
            _ => run.iter().step_by(stride).zip(lows).for_each(stamp),
        }
        (ends, step) = (later, step + lows.len());
    }
}

/// The digits in the numbers of `count` steps after the first `skip`, saturated.
pub(super) fn total_digits(skip: &Count, count: &Count) -> u64 {
    let last = skip.clone() + count;
    let reaching = |digits: usize| {
        let shorter = Count::from(10).pow(digits - 1).saturating_sub(&1.into());
        last.saturating_sub(skip.max(&shorter)).saturating_u64()
    };
    (1..).map(reaching).take_while(|&steps| steps > 0).fold(0, u64::saturating_add)
}
