//! Text for numbers, pegs, puzzles and moves, in both directions.

pub(crate) mod decode;
mod names;
mod number;
pub(crate) mod read;
mod setup;
mod template;
mod write;

pub(crate) use names::{Names, NamesError};
pub(crate) use number::{NumberError, ascii_form, parse_number};
pub(crate) use setup::{End, Setup, SetupError, SetupText};
pub(crate) use template::{Field, Piece, Template, TemplateError};
pub(crate) use write::{BoardDrawing, Format, Listing};
