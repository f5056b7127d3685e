//! Text into tokens: labels, the words that give labels their roles, and punctuation.

mod hints;
mod lexer;
mod markup;
mod token;
mod vocabulary;

pub(super) use hints::Hint;
pub(super) use lexer::{Lexer, word_label};
pub(super) use token::{Class, Cue, Kind, Token};
pub(super) use vocabulary::QuickHash;
