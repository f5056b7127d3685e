//! A command that shows the failure again.

use std::ffi::{OsStr, OsString};

use crate::judge::{Input, Language, Submission};
use crate::say::words::{self, visible};

/// `flags` are the limits that were given. Where the program needs no help from the judge to run,
/// the command leaves the judge out.
pub(crate) fn reproduction(
    input: &Input,
    submission: &Submission,
    wrapped: bool,
    flags: &str,
) -> String {
    let target = match submission {
        Submission::File { path, .. } => shell_word(path.as_os_str()),
        Submission::Command(words) => shell_words(words),
    };
    let is_one_line = !input.problem.has_cases() || input.numbers().len() == 1;
    let feed = match is_one_line {
        true => format!("echo {} |", input.joined(" ")),
        false => format!("printf '%s\\n' {} |", input.joined(" ")),
    };
    let (python, built) = if cfg!(windows) { ("python", ".\\a") } else { ("python3", "./a.out") };
    match submission.language().filter(|_| !wrapped) {
        _ if cfg!(windows) && !is_one_line => {}
        None if !wrapped => return format!("{feed} {target}"),
        Some(Language::Python) => return format!("{feed} {python} {target}"),
        Some(Language::JavaScript) if cfg!(unix) => return format!("{feed} node {target}"),
        Some(Language::C) => return format!("gcc -O2 {target} -lm && {feed} {built}"),
        Some(Language::Cpp) => return format!("g++ -O2 {target} && {feed} {built}"),
        // Java and Rust mind what a file is called.
        _ => {}
    }
    let (number, input) = (input.problem.number(), shell_word(input.joined(" ").as_ref()));
    let separator = if submission.language().is_none() { "-- " } else { "" };
    format!("selfsame judge {number} --input {input}{flags} {separator}{target}")
}

pub(super) fn shell_words(words: &[OsString]) -> String {
    words.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
}

pub(super) fn shell_word(word: &OsStr) -> String {
    words::shell_word(&visible(&word.to_string_lossy(), 300))
}
