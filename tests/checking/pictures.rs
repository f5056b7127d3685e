use proptest::prelude::*;
use proptest::sample::Index;
use selfsame::check::{PictureReport, PictureVerdict, check_picture};
use selfsame::pattern::Pattern;

use crate::support::{carpet, cases, lines, masks, picture, run_with, seeded, triangle, words};

fn checked(text: impl AsRef<[u8]>) -> PictureReport {
    check_picture(&Pattern::carpet().picture(27).unwrap(), text.as_ref()).unwrap()
}

#[test]
fn known_pictures_get_their_verdict_place_and_cause() {
    for case in cases("pictures.json") {
        let run = run_with(
            &words(&format!("stars check {} --json", case["size"])),
            case["text"].as_str().unwrap(),
        );
        let mut report = run.json();
        report["exit"] = run.status.into();
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(&report[key], expected, "{}", case["id"]);
        }
        assert_eq!(report["causes"][0]["code"], case["cause"], "{}", case["id"]);
    }
}

#[test]
fn the_way_a_picture_was_saved_makes_no_difference() {
    let text = lines(carpet(3));
    let utf_16: Vec<u8> = format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for saved in [
        utf_16,
        format!("\u{FEFF}{text}").into(),
        text.replace('\n', "\r").into(),
        format!("{text}\n{:90}\n\n", "").into(),
    ] {
        assert_eq!(checked(saved).verdict(), PictureVerdict::Right);
    }
    let trimmed = lines(triangle(2).iter().map(|row| row.trim_end()));
    assert_eq!(run_with(&words("stars check 12 --pattern triangle"), trimmed).status, 0);
}

#[test]
fn each_mistake_is_named() {
    let text = lines(carpet(3));
    let solid_centre = carpet(3).into_iter().enumerate().map(|(row, line)| match row {
        9..18 => format!("{}*********{}", &line[..9], &line[18..]),
        _ => line,
    });
    let mistakes = [
        (text.replace(' ', "\0").replace('\n', "\0\0\n"), "nul_bytes"),
        (text.replace(' ', ""), "spaces_collapsed"),
        (text.replace('\n', "\n "), "leading_space"),
        (text.replace(' ', "\u{A0}"), "wrong_character"),
        (text.replace('*', "★").replace(' ', "☆"), "wrong_character"),
        (lines(carpet(4)), "wrong_size"),
        (text.replace(' ', "*"), "hole_missing"),
        (lines(solid_centre), "hole_missing"),
        (format!("N: {text}"), "extra_text"),
        (text.replace('\n', "\n\n"), "extra_text"),
    ];
    for (mistaken, code) in mistakes {
        assert_eq!(checked(&mistaken).cause_codes(), [code], "{mistaken}");
    }
}

#[test]
fn a_picture_that_ends_early_or_goes_on_is_wrong_there() {
    assert_eq!(checked(lines(&carpet(3)[..20])).first_difference(), Some((21, 1)));
    assert_eq!(checked(lines(carpet(3)) + "\n  *\n").first_difference(), Some((29, 3)));
    let sparse = Pattern::from_mask("*./../.*").unwrap().picture(3_u64.pow(40)).unwrap();
    assert_eq!(check_picture(&sparse, "*\n".as_bytes()).unwrap().first_difference(), Some((3, 2)));
}

#[test]
fn a_row_of_any_length_is_compared() {
    let mut row = picture("* *", 14).remove(0);
    let cantor = Pattern::cantor().picture(row.len() as u64).unwrap();
    assert_eq!(check_picture(&cantor, row.as_bytes()).unwrap().verdict(), PictureVerdict::Right);
    row.replace_range(3_000_000..3_000_001, "*");
    assert_eq!(
        check_picture(&cantor, row.as_bytes()).unwrap().first_difference(),
        Some((1, 3_000_001))
    );
}

#[test]
fn empty_and_binary_input_is_unreadable() {
    for (input, code) in
        [(&b" \n\n"[..], "empty"), (&b"\x89PNG\r\n\x1a\n\0\0\x01\x02\xff\xfe\x03"[..], "binary")]
    {
        let run = run_with(&words("stars check 3 --json"), input);
        assert_eq!((run.status, run.json()["reason"]["code"].as_str()), (2, Some(code)));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn one_changed_cell_is_found(mask in masks(), row: Index, column: Index, cell in "[*# \0★]") {
        let mut rows = picture(&mask, 3);
        let (row, column) = (row.index(rows.len()), column.index(rows[0].len()));
        let size = if mask.contains('/') { rows.len() } else { rows[0].len() };
        prop_assume!(rows[row][column..=column] != cell);
        rows[row].replace_range(column..=column, &cell);
        prop_assume!(!rows.concat().trim().is_empty());
        let right = Pattern::from_mask(&mask).unwrap().picture(size as u64).unwrap();
        let report = check_picture(&right, lines(rows).as_bytes()).unwrap();
        prop_assert_eq!(report.first_difference(), Some((row as u64 + 1, column as u64 + 1)));
        prop_assert!(report.to_string().lines().count() < 24);
    }

    #[test]
    fn arbitrary_bytes_are_never_right(
        bytes in prop::collection::vec(prop_oneof![any::<u8>(), Just(b'*'), Just(b'\n')], 0..200),
    ) {
        let report = checked(bytes);
        prop_assert_ne!(report.verdict(), PictureVerdict::Right);
        prop_assert!(report.to_string().chars().all(|character| character == '\n' || !character.is_control()));
    }
}
