//! The languages, as rows of a table.

mod java;
mod recipe;
mod source;

use std::path::Path;

use super::limits::Allowance;

pub(super) use recipe::{Attempt, Recipe};
pub(super) use source::Source;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    Python,
    JavaScript,
    C,
    Cpp,
    Java,
    Rust,
}

pub(crate) struct Traits {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    /// The compiler or interpreter, under each name that it may have.
    pub tools: &'static [&'static str],
    pub allowance: Allowance,
    /// Whether a lone `solution` function can be called for the user.
    pub(super) has_caller: bool,
    /// A program that any working toolchain builds.
    pub(super) sample: &'static str,
    recipe: fn(&recipe::Order) -> Recipe,
}

impl Language {
    pub const ALL: [Language; 6] = {
        use Language::*;
        [Python, JavaScript, C, Cpp, Java, Rust]
    };

    pub fn of(file: &Path) -> Option<Language> {
        let extension = file.extension()?.to_str()?.to_ascii_lowercase();
        let has_it = |language: &Language| language.traits().extensions.contains(&&*extension);
        Language::ALL.into_iter().find(has_it)
    }

    pub fn traits(self) -> Traits {
        match self {
            Language::Python => Traits {
                name: "Python",
                extensions: &["py", "py3"],
                tools: &["python3", "python", "py", "pypy3"],
                allowance: Allowance::Interpreter,
                has_caller: true,
                sample: "",
                recipe: recipe::python,
            },
            Language::JavaScript => Traits {
                name: "JavaScript",
                extensions: &["js", "cjs", "mjs"],
                tools: &["node", "nodejs"],
                allowance: Allowance::Interpreter,
                has_caller: true,
                sample: "",
                recipe: recipe::javascript,
            },
            Language::C => Traits {
                name: "C",
                extensions: &["c"],
                tools: &["gcc", "clang", "cc"],
                allowance: Allowance::Native,
                has_caller: false,
                sample: "#include <stdio.h>\nint main(void) { return 0; }",
                recipe: recipe::c,
            },
            Language::Cpp => Traits {
                name: "C++",
                extensions: &["cpp", "cc", "cxx", "c++"],
                tools: &["g++", "clang++", "c++"],
                allowance: Allowance::Native,
                has_caller: true,
                sample: "#include <cstdio>\nint main() {}",
                recipe: recipe::cpp,
            },
            Language::Java => Traits {
                name: "Java",
                extensions: &["java"],
                tools: &["javac"],
                allowance: Allowance::VirtualMachine,
                has_caller: true,
                sample: "class Main {}",
                recipe: recipe::java,
            },
            Language::Rust => Traits {
                name: "Rust",
                extensions: &["rs"],
                tools: &["rustc"],
                allowance: Allowance::Native,
                has_caller: false,
                sample: "fn main() {}",
                recipe: recipe::rust,
            },
        }
    }
}
