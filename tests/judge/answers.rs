//! The reference solutions, the list and the exported tests.

use std::fs;

use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::support::{carpet, lines, picture, run, run_with, textbook};

fn answer(problem: &str, input: &str) -> String {
    run_with(&["answer", problem], input).text()
}

pub fn problem_ids() -> Vec<String> {
    let list = run("problems --json").json();
    let problems = list["problems"].as_array().unwrap();
    problems.iter().map(|problem| problem["id"].as_str().unwrap().into()).collect()
}

#[test]
fn answers_match_their_recorded_digests() {
    #[derive(Deserialize)]
    struct Case {
        problem: String,
        input: String,
        sha256_trimmed: String,
    }
    for case in serde_json::from_str::<Vec<Case>>(include_str!("../cases/answers.json")).unwrap() {
        let answer = answer(&case.problem, &case.input);
        let digest = Sha256::digest(lines(answer.trim_end().lines().map(str::trim_end)));
        let digest: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(digest, case.sha256_trimmed, "{} on {:?}", case.problem, case.input);
    }
}

#[test]
fn moves_are_the_textbook_ones_in_each_form() {
    let moves = textbook(5, 1, 2, 3);
    let plain = lines(moves.iter().map(|(_, from, to)| format!("{from} {to}")));
    assert_eq!(answer("11729", "5"), format!("31\n{plain}"));
    let named = lines(moves.iter().map(|(disk, from, to)| format!("{disk} : {from} -> {to}")));
    assert_eq!(answer("JUNGOL-1161", "5\r\n"), named);
    assert_eq!(answer("12946", "2"), "[[1,2],[1,3],[2,3]]\n");
    assert_eq!(answer("1914", "21"), "2097151\n");
}

#[test]
fn rows_are_padded_or_trimmed_as_the_problem_says() {
    assert_eq!(answer("2448", "3"), "  *  \n * * \n*****\n");
    assert_eq!(answer("16505", "2"), "****\n* *\n**\n*\n");
    assert_eq!(answer("30678", "2"), lines(picture("..*../..*../*****/.***./.*.*.", 2)));
}

#[test]
fn illegal_input_is_refused_with_the_rule() {
    let cases: [(&str, &str, &[&str]); 9] = [
        ("11729", "21", &["1 to 20", "'21'"]),
        ("11729", "", &["ends before N"]),
        ("11729", "3 4", &["'4'"]),
        ("23250", "3 8", &["K", "1 to 7"]),
        ("2447", "10", &["9, 27", "'10'"]),
        ("4779", "1\n2\nx", &["'x'"]),
        ("1030", "1 5 2 0 0 0 0", &["K must be 1 or 3"]),
        ("1030", "10 3 1 0 50 0 0", &["R2", "0 to 49"]),
        ("11728", "3", &["'11728'", "'11729'"]),
    ];
    for (problem, input, naming) in cases {
        run_with(&["answer", problem], input).assert_refused(naming);
    }
}

#[test]
fn every_statement_fits_the_screen_in_both_languages() {
    let ids = problem_ids();
    assert_eq!(ids.len(), 13);
    for id in ids.iter().map(String::as_str).chain([""]) {
        for lang in ["en", "ko"] {
            let page = run(&format!("problems {id} --lang {lang}")).text();
            crate::reports::assert_fits_screen(&page);
            assert!(!page.contains("\n- 1"), "a formula is broken in\n{page}");
        }
    }
}

#[test]
fn exported_tests_sort_in_their_order() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for problem in ["2447", "1914"] {
        let target = folder.path().join(problem);
        run_with(&["problems", problem, "--export", target.to_str().unwrap()], "").text();
    }
    assert_eq!([read("2447/02.in"), read("2447/02.out")], ["9\n".into(), lines(carpet(2))]);
    assert_eq!(folder.path().join("2447").read_dir().unwrap().count(), 14);
    assert_eq!([read("1914/001.in"), read("1914/100.in")], ["1\n", "100\n"]);
    run("problems --export tests").assert_refused(&["ID"]);
}

#[test]
fn an_export_never_mixes_with_other_tests() {
    let folder = tempfile::tempdir().unwrap();
    let export = |id| run_with(&["problems", id, "--export", folder.path().to_str().unwrap()], "");
    crate::saved(&folder, "sample.in", "");
    for _ in 0..2 {
        export("1161").text();
    }
    export("2447").assert_refused(&["'08.in'"]);
    assert_eq!(fs::read_to_string(folder.path().join("01.in")).unwrap(), "1\n");
}
