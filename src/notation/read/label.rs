//! What a text calls a peg, a disk or a step, before it is known which of them it is.

/// Packed into two bytes, since millions are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Label(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LabelKind {
    Number,
    Letter,
    /// A place, a role or a size.
    Word,
    /// A peg that needs no looking up: one of the user's names, or a place on a board.
    Peg,
    Missing,
}

const PEGS: u16 = 128;
const NUMBERS: u16 = 256;
/// Past this, a number keeps only its remainder, which still tells whether steps count up.
const WRAP: u64 = 1 << 14;

impl Label {
    pub const LEFT: Label = Label(0);
    pub const MIDDLE: Label = Label(1);
    pub const RIGHT: Label = Label(2);
    pub const SOURCE: Label = Label(3);
    pub const TARGET: Label = Label(4);
    pub const SPARE: Label = Label(5);
    /// Disks by size. They come after every spare peg.
    pub const SMALLEST: Label = Label(59);
    pub const SMALL: Label = Label(60);
    pub const MEDIUM: Label = Label(61);
    pub const LARGE: Label = Label(62);
    pub const LARGEST: Label = Label(63);
    pub const MISSING: Label = Label(NUMBERS - 1);
    /// A number that no peg or disk has, such as a negative one.
    pub const OUT_OF_RANGE: Label = Label(NUMBERS + 2 * WRAP as u16);
    /// How many different values [`Label::code`] has.
    pub const CODES: usize = 512;

    pub const fn of_number(number: u64) -> Label {
        Label(NUMBERS + if number < WRAP { number } else { WRAP + number % WRAP } as u16)
    }

    pub fn of_digits(digits: &[u8]) -> Label {
        let number = digits.iter().fold(0, |number, digit| {
            let number = number * 10 + u64::from(digit - b'0');
            if number < WRAP { number } else { WRAP + number % WRAP }
        });
        Label::of_number(number)
    }

    /// The label that one of the user's names is anyway: a small number or a lone letter.
    pub fn of_name(name: &str) -> Option<Label> {
        match name.as_bytes() {
            &[letter] if letter.is_ascii_alphabetic() => Some(Label::of_letter(letter)),
            _ => {
                let number = name.parse::<u8>().ok().filter(|n| *n < 200 && n.to_string() == name);
                number.map(|number| Label::of_number(number.into()))
            }
        }
    }

    /// `letter` is an ASCII letter.
    pub const fn of_letter(letter: u8) -> Label {
        Label(letter as u16)
    }

    pub const fn of_peg(index: usize) -> Label {
        Label(PEGS + index as u16)
    }

    /// One of several spare pegs, from 0: `aux1`, `aux2`.
    pub fn of_spare(index: usize) -> Label {
        Label(Label::SPARE.0 + index.min(50) as u16)
    }

    pub fn kind(self) -> LabelKind {
        match self.0 {
            NUMBERS.. => LabelKind::Number,
            0..64 => LabelKind::Word,
            64..PEGS => LabelKind::Letter,
            _ if self == Label::MISSING => LabelKind::Missing,
            _ => LabelKind::Peg,
        }
    }

    pub fn is_present(self) -> bool {
        self != Label::MISSING
    }

    pub fn number(self) -> Option<usize> {
        self.0.checked_sub(NUMBERS).map(usize::from)
    }

    pub fn letter(self) -> Option<u8> {
        (self.kind() == LabelKind::Letter).then_some(self.0 as u8)
    }

    /// A number's value, or a letter's place in the alphabet from 1.
    pub fn rank(self) -> Option<usize> {
        self.number().or_else(|| self.letter().map(|letter| usize::from(letter & 31)))
    }

    /// Whether this is the number after `earlier`.
    pub fn follows(self, earlier: Label) -> bool {
        let numbers = earlier.number().zip(self.number());
        numbers.is_some_and(|(earlier, later)| {
            Label::of_number(earlier as u64 + 1).number() == Some(later)
        })
    }

    /// An index into a table of labels. Large numbers share the last.
    pub fn code(self) -> usize {
        usize::from(self.0).min(Label::CODES - 1)
    }
}
