//! `hanoi draw` and `stars draw`. The files are decoded, and what they show is compared with what
//! the engine says.

#[path = "../support/mod.rs"]
mod support;

mod figures;
mod pixels;
mod refusals;
mod sight;
mod stars;
mod svg;
mod towers;
mod tree;
mod words;

/// The file that a command line writes when `-o` names one with this extension.
#[track_caller]
fn drawn(line: &str, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(format!("figure.{extension}"));
    let arguments = [support::words(line), vec!["-o", path.to_str().unwrap()]].concat();
    assert_eq!(support::run_with(&arguments, "").text(), "");
    std::fs::read(path).unwrap()
}

#[track_caller]
fn drawn_svg(line: &str) -> String {
    String::from_utf8(drawn(line, "svg")).unwrap()
}
