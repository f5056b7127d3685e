//! `--args` and `--depth`, which shape the calls in a trace and in a drawn tree alike.

use crate::cli::numbers;
use crate::hanoi::{MAX_DISKS, Role};
use crate::notation::Setup;
use crate::say::Lang;
use crate::say::usage::{UsageError, quantity};

pub(super) fn argument_order(text: Option<&str>, setup: &Setup) -> Result<[Role; 3], UsageError> {
    match text {
        None => Ok(Role::USUAL_ORDER),
        Some(_) if setup.textbook_transfer().is_none() => {
            Err(UsageError::TextbookOnly { flag: "--args" })
        }
        Some(text) => parse_order(text),
    }
}

fn parse_order(text: &str) -> Result<[Role; 3], UsageError> {
    let role = |word: &str| {
        let is_named = |role: &Role| {
            [Lang::En, Lang::Ko].iter().any(|&lang| role.name().get(lang) == word.trim())
        };
        Role::USUAL_ORDER.into_iter().find(is_named)
    };
    let roles = text
        .split(',')
        .map(role)
        .collect::<Option<Vec<Role>>>()
        .and_then(|roles| roles.try_into().ok());
    let is_complete = |order: &[Role; 3]| Role::USUAL_ORDER.iter().all(|role| order.contains(role));
    roles.filter(is_complete).ok_or_else(|| UsageError::ArgumentOrder { text: text.into() })
}

/// A depth past the deepest call folds nothing, and is no mistake.
pub(super) fn fold_depth(text: Option<&str>) -> Result<Option<usize>, UsageError> {
    text.map(|text| numbers::usize_within(quantity::DEPTH, text, 1..=MAX_DISKS * MAX_DISKS))
        .transpose()
}
