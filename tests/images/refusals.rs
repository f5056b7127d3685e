//! What is refused names the limit and a way out, and touches no file.

use std::fs;

use crate::drawn;
use crate::support::{run, run_with, words};

#[track_caller]
fn assert_refused(line: &str, file: &str, naming: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file);
    fs::write(&path, "older").unwrap();
    let arguments = [words(line), vec!["-o", path.to_str().unwrap()]].concat();
    run_with(&arguments, "").assert_refused(naming);
    assert_eq!(fs::read_to_string(&path).unwrap(), "older");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_format_must_be_known_and_able_to_show_the_view() {
    assert_refused("hanoi draw 3", "a.jpg", &["a.jpg", ".svg, .png or .gif"]);
    assert_refused("stars draw 3", "svg", &[".svg, .png or .gif"]);
    assert_refused("hanoi draw 3 --view animation", "a.png", &["PNG", ".gif"]);
    assert_refused("stars draw 3 --view animation", "a.png", &["PNG", ".gif"]);
    assert_refused("hanoi draw 3 --view tree", "a.gif", &["tree", ".svg"]);
    assert_refused("hanoi draw 3 --names 1,경유,3", "a.png", &["'경유'", ".svg"]);
    run("hanoi draw 3").assert_refused(&["--output"]);
}

#[test]
fn a_flag_must_apply_to_the_view() {
    assert_refused("hanoi draw 3 --at 2", "a.gif", &["--at", "--view board"]);
    assert_refused("hanoi draw 3 --depth 2", "a.svg", &["--depth", "--view tree"]);
    assert_refused("hanoi draw 3 --at 8", "a.svg", &["0 to 7", "'8'"]);
    assert_refused("hanoi draw 3 --at -1", "a.svg", &["--at", "'-1'"]);
}

#[test]
fn towers_past_a_limit_are_refused() {
    assert_refused("hanoi draw 11", "a.gif", &["11 disks", "2,047 moves", "1,023", "--at"]);
    assert_refused("hanoi draw 1000 --view steps --lang ko", "a.svg", &["2^1000-1", "1,023"]);
    assert_refused("hanoi draw 106 --pegs 64 --view steps", "a.svg", &["50,000"]);
    assert_refused("hanoi draw 11 --view tree", "a.svg", &["4,094", "2,047", "--depth"]);
    assert_refused("hanoi draw 99 --view tree", "a.svg", &["far more", "2,047"]);
    assert_refused("hanoi draw 386", "a.png", &["pixels", "100,000,000", ".svg"]);
    assert_refused("hanoi draw 123 --pegs 64", "a.png", &["on a side", "65,535"]);
    assert_refused("hanoi draw 31 --pegs 20", "a.gif", &["frames", "500,000,000"]);
}

#[test]
fn pictures_past_a_limit_are_refused_with_the_largest_that_fits() {
    assert_refused("stars draw 6561", "a.svg", &["2,500,000", "is 2187", ".png"]);
    assert_refused("stars draw 19683", "a.png", &["50,000,000", "is 6561"]);
    assert_refused("stars draw 6561 --view steps", "a.png", &["100,000,000", "is 2187"]);
    assert_refused("stars draw 3^11 --pattern cantor", "a.svg", &["60,000", "is 59049"]);
    assert_refused("stars draw 6144 --pattern triangle", "a.gif", &["is 3072"]);
    assert_refused("stars draw 3^40 --lang ko", "a.gif", &["60,000", "6561입니다"]);
}

#[test]
fn towers_at_a_limit_are_drawn() {
    for puzzle in
        ["10 --view steps", "10 --view animation", "10 --view tree", "105 --pegs 64 --view steps"]
    {
        assert!(drawn(&format!("hanoi draw {puzzle}"), "svg").ends_with(b"</svg>\n"));
    }
}

#[test]
fn a_folder_that_does_not_exist_is_named() {
    run("stars draw 9 -o no/such/folder.png").assert_refused(&["no/such/folder.png"]);
}
