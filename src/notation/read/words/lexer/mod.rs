//! One line of text into tokens.

mod symbols;

use super::markup::Markup;
use super::vocabulary::{Spelling, longest_word};
use super::{Class, Kind, Token};
use crate::notation::read::label::{Label, LabelKind};
use crate::notation::{Names, ascii_form};

/// A longer line is taken a window at a time. A board of 1,000 disks fits in one.
const MOST_TOKENS: usize = 4096;

pub(in crate::notation::read) struct Lexer<'a> {
    /// The user's names, longest first, unless they read as numbers or letters anyway.
    names: Vec<(&'a str, Label)>,
}

impl<'a> Lexer<'a> {
    pub fn new(names: &'a Names) -> Lexer<'a> {
        let all = names.all();
        let are_all = |kind| {
            all.iter().all(|name| Label::of_name(name).is_some_and(|label| label.kind() == kind))
        };
        if !names.is_custom() || are_all(LabelKind::Number) || are_all(LabelKind::Letter) {
            return Lexer { names: Vec::new() };
        }
        let mut names: Vec<_> =
            all.iter().map(String::as_str).zip((0..).map(Label::of_peg)).collect();
        names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        Lexer { names }
    }

    /// Appends the tokens of the line at `start`. Returns where they end: at the line's end, or
    /// before it if the line is too long.
    pub fn line(&self, text: &str, start: usize, tokens: &mut Vec<Token>) -> usize {
        let mut cursor = Cursor {
            text,
            at: start,
            line: start,
            tokens,
            folded_until: 0,
            in_angle: false,
            braces: 0,
            has_roman_numeral: false,
        };
        while let Some(&byte) = text.as_bytes().get(cursor.at) {
            match byte {
                b' ' => cursor.at += 1,
                b'\n' | b'\r' if cursor.at >= cursor.folded_until => break,
                _ if cursor.tokens.len() >= MOST_TOKENS => break,
                _ => match self.name_at(text, cursor.at) {
                    Some((label, length)) => cursor.take((Some(Kind::Label(label)), length)),
                    None => cursor.advance(byte),
                },
            }
        }
        if cursor.has_roman_numeral {
            let is_one = |token: &&mut Token| token.kind == Kind::Label(Label::of_letter(b'I'));
            cursor
                .tokens
                .iter_mut()
                .filter(is_one)
                .for_each(|one| one.kind = Kind::Weak(Label::of_number(1)));
        }
        cursor.at
    }

    fn name_at(&self, text: &str, at: usize) -> Option<(Label, usize)> {
        let matching = |is_same: fn(&str, &str) -> bool| {
            self.names.iter().find(|(name, _)| {
                let Some(found) = text.get(at..at + name.len()) else { return false };
                let after = text[at + name.len()..].chars().next();
                is_same(found, name) && !joins(name.chars().next_back(), after)
            })
        };
        let found = matching(|a, b| a == b)
            .or_else(|| matching(|a, b| a.len() > 1 && a.eq_ignore_ascii_case(b)));
        found.map(|&(name, label)| (label, name.len()))
    }
}

/// Whether two characters are parts of one word.
fn joins(left: Option<char>, right: Option<char>) -> bool {
    [left, right].iter().all(|side| side.is_some_and(|c| c.is_alphanumeric() && !is_unspaced(c)))
}

/// Whether its script writes particles, or whole sentences, without spaces.
pub(super) fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{0E00}'..='\u{0E7F}' | '\u{3041}'..='\u{30FA}' | '\u{30FC}'..='\u{9FFF}' | '가'..='힣')
}

fn is_hangul(character: char) -> bool {
    matches!(character, '가'..='힣')
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_unspaced(character)
}

/// The place or role that `text` starts with, and its length.
pub(in crate::notation::read) fn word_label(text: &str) -> Option<(Label, usize)> {
    let mut tokens = Vec::new();
    let text = &text[..text.floor_char_boundary(40)];
    Lexer { names: Vec::new() }.line(text, 0, &mut tokens);
    match *tokens.first()? {
        Token { kind: Kind::Weak(label), start: 0, end, .. } => Some((label, end as usize)),
        _ => None,
    }
}

struct Cursor<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    tokens: &'a mut Vec<Token>,
    /// Line ends before this are blanks.
    folded_until: usize,
    in_angle: bool,
    /// A bit for each open brace: set if it belongs to a LaTeX command.
    braces: u64,
    /// Beside `II` or `III`, `I` is a number.
    has_roman_numeral: bool,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn before(&self) -> Option<char> {
        self.text[self.line..self.at].chars().next_back()
    }

    fn take(&mut self, (kind, length): Markup) {
        match kind {
            Some(kind) => self.push(kind, length, Spelling(0)),
            None => self.at += length,
        }
    }

    fn push(&mut self, kind: Kind, length: usize, spelling: Spelling) {
        let (start, end) = (self.at as u32, (self.at + length) as u32);
        self.tokens.push(Token { kind, start, end, spelling: spelling.short() });
        self.at += length;
    }

    fn advance(&mut self, byte: u8) {
        match byte {
            b'0'..=b'9' => self.number(),
            b'a'..=b'z' | b'A'..=b'Z' => self.word(),
            b',' => self.take((Some(Kind::Comma), 1)),
            _ => match self.rest().chars().next().map(|c| (c, ascii_form(c))) {
                Some((_, '0'..='9')) => self.wide_number(),
                Some((character, _)) if is_unspaced(character) => self.unspaced_word(),
                Some((character, _)) if character.is_alphabetic() => self.word(),
                Some((character, plain)) => {
                    let symbol = self.symbol(plain, character.len_utf8());
                    self.take(symbol);
                }
                None => {}
            },
        }
    }

    fn number(&mut self) {
        let bytes = self.rest().as_bytes();
        let digits = |from: usize| {
            from + bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count()
        };
        let length = digits(0);
        let is_digit = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_digit);
        match bytes[length..] {
            // Spreadsheets and float arrays write whole numbers so.
            [b'.', b'0', ..] if !is_digit(length + 2) => {
                self.take((Some(Kind::Label(Label::of_digits(&bytes[..length]))), length + 2))
            }
            [b'.', b'0'..=b'9', ..] => {
                self.take((Some(Kind::Word(Class::Filler)), digits(length + 1)))
            }
            [b'e' | b'E', b'+', ..] => {
                self.take((Some(Kind::Word(Class::Filler)), digits(length + 2)))
            }
            _ => self.take((Some(Kind::Label(Label::of_digits(&bytes[..length]))), length)),
        }
    }

    fn wide_number(&mut self) {
        let digits: Vec<u8> = self
            .rest()
            .chars()
            .take_while(|c| matches!(c, '０'..='９'))
            .map(|c| ascii_form(c) as u8)
            .collect();
        self.take((Some(Kind::Label(Label::of_digits(&digits))), digits.len() * '０'.len_utf8()));
    }

    /// A word ends where its case rises, so that `fromPeg` and `TowerA` are two.
    fn word(&mut self) {
        let rest = self.rest();
        match rest.as_bytes() {
            [b'N', b'a', b'N', ..] => return self.take((Some(Kind::Word(Class::Unknown)), 3)),
            // A missing line feed leaves `CMove`.
            &[letter @ b'A'..=b'Z', b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..] => {
                return self.take((Some(Kind::Label(Label::of_letter(letter))), 1));
            }
            _ => {}
        }
        let (mut spelling, mut length, mut was_lower) = (Spelling::EMPTY, 0, false);
        for character in rest.chars() {
            let goes_on = character.is_ascii_lowercase()
                || (character.is_ascii_uppercase() && !was_lower)
                || (!character.is_ascii() && is_letter(character));
            if !goes_on {
                break;
            }
            (spelling, was_lower) = (spelling.then(character), character.is_ascii_lowercase());
            length += character.len_utf8();
        }
        let (word, after) = rest.split_at(length);
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let first = word.chars().next().filter(|first| first.len_utf8() == length).map(ascii_form);
        let (kind, extra) = match (first.filter(char::is_ascii), spelling.meaning()) {
            (Some(letter), _) => self.letter(letter as u8, after, digits),
            (_, Some(Kind::Weak(Label::SPARE))) if digits == 1 => (
                Kind::Weak(Label::of_spare(usize::from(after.as_bytes()[0].saturating_sub(b'1')))),
                1,
            ),
            (_, Some(Kind::Word(Class::Disk))) if after.starts_with("(s)") => {
                (Kind::Word(Class::Disks), 3)
            }
            (_, meaning) => (meaning.unwrap_or(Kind::Word(Class::Unknown)), 0),
        };
        self.has_roman_numeral |= matches!(word, "II" | "III" | "IV");
        self.push(kind, length + extra, spelling);
    }

    /// A lone letter, and how many of the `digits` after it go with it.
    fn letter(&self, letter: u8, after: &str, digits: usize) -> (Kind, usize) {
        const APOSTROPHES: [char; 2] = ['\'', '’'];
        let is_elided = letter.is_ascii_lowercase()
            && (after.strip_prefix(APOSTROPHES).is_some_and(|word| word.starts_with(is_letter))
                || self.text[self.line..self.at]
                    .strip_suffix(APOSTROPHES)
                    .is_some_and(|word| word.ends_with(is_letter)));
        let follows_digit = self.before().is_some_and(|before| before.is_ascii_digit());
        match letter.to_ascii_lowercase() {
            _ if is_elided => (Kind::Word(Class::Filler), 0),
            b'n' if after.trim_start_matches(' ').starts_with(['=', ':', '?']) => {
                (Kind::Word(Class::Unknown), 0)
            }
            _ if digits == 0 || follows_digit => (Kind::Label(Label::of_letter(letter)), 0),
            b'd' => (Kind::Word(Class::Disk), 0),
            b'p' | b't' | b'r' => (Kind::Word(Class::Peg), 0),
            b'a'..=b'c' => (Kind::Label(Label::of_letter(letter)), 0),
            _ => (Kind::Word(Class::Unknown), digits),
        }
    }

    fn unspaced_word(&mut self) {
        let rest = self.rest();
        let known = longest_word(rest).filter(|&(_, length, _)| {
            // One syllable is a word only before a space or a particle: `출`, but not `출력`.
            let after = &rest[length..];
            length > 3
                || !rest.starts_with(is_hangul)
                || !after.starts_with(is_hangul)
                || longest_word(after).is_some()
        });
        if let Some((kind, length, spelling)) = known {
            return self.push(kind, length, spelling);
        }
        let (mut spelling, mut length) = (Spelling::EMPTY, 0);
        for character in rest.chars().take_while(|&character| is_unspaced(character)) {
            let ends_here = |(kind, size, _): (Kind, usize, Spelling)| {
                let is_particle = matches!(kind, Kind::Word(Class::FromAfter | Class::ToAfter));
                !is_hangul(character)
                    || (is_particle && !rest[length + size..].starts_with(is_hangul))
            };
            if length > 0 && longest_word(&rest[length..]).is_some_and(ends_here) {
                break;
            }
            spelling = spelling.then(character);
            length += character.len_utf8();
        }
        self.push(Kind::Word(Class::Unknown), length, spelling);
    }
}
