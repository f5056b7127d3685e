//! Numbers from the command line and from standard input.

use std::io::{self, IsTerminal, Read};
use std::ops::RangeInclusive;

use super::Failure;
use crate::Count;
use crate::notation::decode::decode;
use crate::notation::{NumberError, parse_number};
use crate::say::Text;
use crate::say::io::IoError;
use crate::say::usage::UsageError;

/// A whole number of any size. `what` names it in an error.
pub(super) fn count(what: Text, text: &str) -> Result<Count, UsageError> {
    parse_number(text).map_err(|error| UsageError::Number { what, text: text.into(), error })
}

pub(super) fn count_within(
    what: Text,
    text: &str,
    range: RangeInclusive<Count>,
) -> Result<Count, UsageError> {
    match parse_number(text) {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error @ NumberError::Malformed) => {
            Err(UsageError::Number { what, text: text.into(), error })
        }
        _ => {
            let (least, most) = range.into_inner();
            Err(UsageError::OutOfRange { what, text: text.into(), least, most })
        }
    }
}

pub(super) fn u64_within(
    what: Text,
    text: &str,
    range: RangeInclusive<u64>,
) -> Result<u64, UsageError> {
    let (least, most) = range.into_inner();
    Ok(count_within(what, text, least.into()..=most.into())?.saturating_u64())
}

pub(super) fn usize_within(
    what: Text,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, UsageError> {
    Ok(u64_within(what, text, *range.start() as u64..=*range.end() as u64)? as usize)
}

/// The argument, or else what is piped in, as a judge would feed it.
pub(super) fn given_or_piped(
    argument: Option<&str>,
    what: Text,
    example: &'static str,
) -> Result<String, Failure> {
    const LONGEST: u64 = 4_096;
    if let Some(text) = argument {
        return Ok(text.into());
    }
    let mut bytes = Vec::new();
    if !io::stdin().is_terminal() {
        io::stdin()
            .take(LONGEST)
            .read_to_end(&mut bytes)
            .map_err(|error| IoError::Read { path: None, error })?;
    }
    match decode(&bytes).unwrap_or_else(|| String::from_utf8_lossy(&bytes)).trim() {
        "" => Err(UsageError::NoSize { what, example }.into()),
        text => Ok(text.into()),
    }
}
