//! Punctuation: brackets, arrows, dashes and dots, in all the ways that they are typed.

use super::Cursor;
use crate::notation::ascii_form;
use crate::notation::read::label::Label;
use crate::notation::read::words::Kind;
use crate::notation::read::words::markup::{self, Markup};

/// How far an innermost bracket may reach over lines, as pretty-printed JSON has it.
const LONGEST_FOLDED_GROUP: usize = 200;

impl Cursor<'_> {
    pub(super) fn symbol(&mut self, plain: char, length: usize) -> Markup {
        let rest = self.rest();
        let run = |of: char| rest.len() - rest.trim_start_matches(of).len();
        if matches!(plain, '~' | '<')
            && let Some(struck) = markup::struck_out(rest)
        {
            return struck;
        }
        let kind = match plain {
            '[' | '【' => self.open(b'[', length),
            '(' => self.open(b'(', length),
            ']' | '】' => Kind::Close(b'['),
            ')' => Kind::Close(b'('),
            '{' | '}' => return (self.brace(plain, length), length),
            '\\' if length == 1 => return markup::escape(rest),
            '&' if length == 1 => return markup::entity(rest),
            '\x1B' => return markup::colour(rest),
            '<' if length == 1 => return self.angle(),
            '>' if self.in_angle => {
                self.in_angle = false;
                Kind::Close(b'<')
            }
            '>' if self.tokens.is_empty() => return (None, length),
            _ if is_shaft(plain) || is_arrow_head(plain) => return self.dashes(plain),
            '←' | '⇐' | '⟵' | '⬅' => Kind::BackArrow,
            '.' if run('.') >= 2 => return (Some(Kind::Ellipsis), run('.')),
            '.' if rest.starts_with(". . .") => return (Some(Kind::Ellipsis), 5),
            '…' | '⋯' | '⋮' => Kind::Ellipsis,
            '.' | '?' | '!' | '。' => Kind::Stop,
            ',' | '、' => Kind::Comma,
            ';' => Kind::Semicolon,
            ':' => Kind::Colon,
            '|' | '│' | '┃' | '║' => Kind::Bar,
            '/' if rest.starts_with("// ") => return (Some(Kind::Comment), 2),
            '/' => Kind::Slash,
            '#' if !rest[length..].starts_with(|next: char| next.is_ascii_digit()) => Kind::Comment,
            _ => return (None, length),
        };
        (Some(kind), length)
    }

    fn open(&mut self, bracket: u8, length: usize) -> Kind {
        let inside = &self.rest().as_bytes()[length..];
        let inside = &inside[..inside.len().min(LONGEST_FOLDED_GROUP)];
        let is_indented = matches!(inside, [b'\n' | b'\r', ..]);
        let ends_group = |byte: &u8| {
            matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'#' | b'/' | b'.')
        };
        // Where only a narrow page broke the line, the bracket holds no more than one move.
        let reach = if is_indented || bracket == b'{' { inside.len() } else { 16 };
        if let Some(end) = inside.iter().take(reach).position(ends_group)
            && matches!((bracket, inside[end]), (b'[', b']') | (b'(', b')') | (b'{', b'}'))
        {
            self.folded_until = self.at + length + end;
        }
        Kind::Open(bracket)
    }

    fn brace(&mut self, brace: char, length: usize) -> Option<Kind> {
        if brace == '}' {
            let is_latex = self.braces & 1 == 1;
            self.braces >>= 1;
            return (!is_latex).then_some(Kind::Close(b'{'));
        }
        let before = &self.text.as_bytes()[self.line..self.at];
        let command = before.iter().rev().take(24).find(|byte| !byte.is_ascii_alphabetic());
        let is_latex = command == Some(&b'\\') && before.last() != command;
        self.braces = self.braces << 1 | u64::from(is_latex);
        (!is_latex).then(|| self.open(b'{', length))
    }

    fn angle(&mut self) -> Markup {
        let rest = self.rest();
        let shaft = rest.len() - rest[1..].trim_start_matches(['-', '=']).len();
        if shaft > 1 {
            return (Some(Kind::BackArrow), shaft);
        }
        markup::tag(rest).unwrap_or_else(|| {
            self.in_angle = rest[1..].starts_with(char::is_alphanumeric);
            (self.in_angle.then_some(Kind::Open(b'<')), 1)
        })
    }

    /// An arrow of any length, a dash, an equals sign or a minus sign.
    fn dashes(&self, first: char) -> Markup {
        let rest = self.rest();
        let head = rest.trim_start_matches(|c| is_shaft(ascii_form(c)));
        let after = head
            .strip_prefix("&gt;")
            .unwrap_or_else(|| head.trim_start_matches(|c| is_arrow_head(ascii_form(c))));
        let length = rest.len() - after.len();
        if after.len() < head.len() {
            return (Some(Kind::Arrow), length);
        }
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let is_minus = first == '-'
            && length == 1
            && digits > 0
            && !self.tokens.is_empty()
            && self.before().is_some_and(|before| " ,[(:>".contains(before));
        match first {
            _ if is_minus => (Some(Kind::Label(Label::OUT_OF_RANGE)), length + digits),
            '=' => (Some(Kind::Colon), length),
            _ => (Some(Kind::Dash), length),
        }
    }
}

fn is_shaft(character: char) -> bool {
    matches!(character, '-' | '=' | '~' | '‐'..='―' | '−' | '─' | '━')
}

fn is_arrow_head(character: char) -> bool {
    matches!(
        character,
        '>' | '→'
            | '↦'
            | '⇒'
            | '⇨'
            | '⇾'
            | '⇢'
            | '⟶'
            | '⟹'
            | '⟼'
            | '▶'
            | '►'
            | '⭢'
            | '⮕'
            | '➔'
            | '➙'..='➾'
    )
}
