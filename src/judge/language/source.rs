//! A program's text, and the little that has to be known of it to run it.

use super::Language;
use crate::notation::decode::decode;

pub(in crate::judge) struct Source {
    pub language: Language,
    pub text: String,
}

impl Source {
    /// What is in no known encoding is most likely a comment, and is let through.
    pub fn decode(language: Language, bytes: &[u8]) -> Source {
        let text = decode(bytes).unwrap_or_else(|| String::from_utf8_lossy(bytes));
        let mut text = text.trim_start_matches('\u{FEFF}').to_owned();
        if language == Language::Python {
            text = without_encoding_declaration(&text);
        }
        Source { language, text }
    }

    pub fn defines_solution(&self) -> bool {
        self.has(&["solution", "("]) || self.has(&["solution", "="])
    }

    /// C's `void main` leaves whatever was in a register as its exit status.
    pub fn has_exit_status(&self) -> bool {
        !(self.language == Language::C && self.has(&["void", "main", "("]))
    }

    /// Whether the code, comments and strings aside, has these tokens in a row.
    pub fn has(&self, phrase: &[&str]) -> bool {
        self.tokens().windows(phrase.len()).any(|tokens| tokens == phrase)
    }

    /// Words and single marks.
    pub(super) fn tokens(&self) -> Vec<&str> {
        let (mut rest, mut tokens) = (self.text.as_str(), Vec::new());
        let line_comment = if self.language == Language::Python { "#" } else { "//" };
        let is_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
        while let Some(first) = rest.chars().next() {
            let length = if rest.starts_with(line_comment) {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            } else if let Some(length) = enclosed(rest, "/*", "*/") {
                length
            } else if let Some(length) = enclosed(rest, "\"\"\"", "\"\"\"") {
                length
            } else if matches!(first, '"' | '\'') {
                quoted(rest, first)
            } else {
                let word = rest.find(|character| !is_word(character)).unwrap_or(rest.len());
                let token = &rest[..word.max(first.len_utf8())];
                tokens.extend((!first.is_whitespace()).then_some(token));
                token.len()
            };
            rest = &rest[length..];
        }
        tokens
    }
}

/// The length of what `text` begins with, if that opens and closes so.
fn enclosed(text: &str, opening: &str, closing: &str) -> Option<usize> {
    Some(opening.len() + text.strip_prefix(opening)?.find(closing)? + closing.len())
}

/// The length of the literal that `text` begins with; at most, to the end of the line.
fn quoted(text: &str, quote: char) -> usize {
    let mut characters = text.char_indices().skip(1);
    while let Some((index, character)) = characters.next() {
        if character == quote || character == '\n' {
            return index + 1;
        } else if character == '\\' {
            characters.next();
        }
    }
    text.len()
}

/// The text is UTF-8 by now, whatever its `# coding: cp949` line says.
fn without_encoding_declaration(text: &str) -> String {
    let lines = text.split_inclusive('\n').enumerate().map(|(index, line)| {
        let declares = index < 2 && line.trim_start().starts_with('#') && line.contains("coding");
        if declares { line.replace("coding", "") } else { line.to_owned() }
    });
    lines.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_no_code() {
        let text = "/* void main( */ char c = '\"'; // void main(\nputs(\"\\\" void main(\");";
        let source = Source::decode(Language::C, text.as_bytes());
        assert_eq!(source.tokens(), ["char", "c", "=", ";", "puts", "(", ")", ";"]);
    }
}
