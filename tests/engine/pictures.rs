use proptest::prelude::*;
use selfsame::pattern::{Pattern, PatternError};

use crate::support::{carpet, masks, picture, seeded, triangle};

#[test]
fn the_named_patterns_are_their_masks() {
    let named = [
        (Pattern::carpet(), "***/* */***"),
        (Pattern::cantor(), "* *"),
        (Pattern::cross(), "* */ * /* *"),
        (Pattern::corner(), "**/* "),
    ];
    for (pattern, mask) in named {
        assert_eq!(Ok(pattern), Pattern::from_mask(mask));
    }
    assert!(Pattern::carpet().picture(81).unwrap().rows().eq(carpet(4)));
}

#[test]
fn the_triangle_is_once_above_and_twice_below() {
    for level in 0..5 {
        let (made, expected) = (Pattern::triangle().picture(3 << level).unwrap(), triangle(level));
        assert!(made.rows().eq(expected.clone()));
        for (row, line) in (1..).zip(&expected) {
            assert!(
                (1..)
                    .zip(line.chars())
                    .all(|(column, cell)| made.is_filled(row, column) == Ok(cell == '*'))
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_window_is_that_part_of_the_recursion(mask in masks(), level in 0..=3_usize, corners: [prop::sample::Index; 4]) {
        let expected = picture(&mask, level);
        let (height, width) = (expected.len(), expected[0].len());
        let made = Pattern::from_mask(&mask).unwrap().picture(if mask.contains('/') { height } else { width } as u64).unwrap();
        prop_assert!(made.rows().eq(expected.clone()));

        let span = |one: usize, other: usize| (one.min(other), one.max(other));
        let (top, bottom) = span(corners[0].index(height), corners[1].index(height));
        let (left, right) = span(corners[2].index(width), corners[3].index(width));
        let window = made.window(top as u64 + 1..=bottom as u64 + 1, left as u64 + 1..=right as u64 + 1).unwrap();
        prop_assert!(window.eq(expected[top..=bottom].iter().map(|row| &row[left..=right])));
        prop_assert_eq!(made.is_filled(top as u64 + 1, left as u64 + 1), Ok(expected[top].as_bytes()[left] == b'*'));
    }
}

#[test]
fn the_far_corner_of_the_largest_pictures_is_reached() {
    let side = 3_u64.pow(40);
    let carpet_corner = Pattern::carpet().picture(side).unwrap();
    assert!(carpet_corner.window(side - 8..=side, side - 8..=side).unwrap().eq(carpet(2)));

    let tallest = Pattern::triangle().picture(3 << 61).unwrap();
    let (height, width) = (tallest.height(), tallest.width());
    assert!(tallest.window(height..=height, width - 10..=width).unwrap().eq(["***** *****"]));
    assert!(matches!(Pattern::triangle().picture(3 << 62), Err(PatternError::TooWide { .. })));
}

#[test]
fn a_wrong_size_names_the_nearest_two() {
    let nearest = |pattern: Pattern, size| match pattern.picture(size) {
        Err(PatternError::NoSuchSize { nearest, .. }) => nearest,
        other => panic!("{other:?}"),
    };
    assert_eq!(nearest(Pattern::carpet(), 10), [9, 27]);
    assert_eq!(nearest(Pattern::carpet(), 0), [1, 3]);
    assert_eq!(nearest(Pattern::triangle(), 1), [3, 6]);
    assert_eq!(nearest(Pattern::corner(), u64::MAX), [1 << 62, 1 << 63]);
}
