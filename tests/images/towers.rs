//! Boards, steps and animations show the engine's boards.

use std::collections::HashSet;

use roxmltree::Document;
use serde_json::from_value;

use crate::sight::{self, Board, Paint, Patch};
use crate::support::run;
use crate::svg::{self, Animation};
use crate::{drawn, drawn_svg, pixels};

/// A puzzle's arguments, and its start.
const PUZZLES: [(&str, &str); 6] = [
    ("3", "[[3,2,1],[],[]]"),
    ("0", "[[],[],[]]"),
    ("3 --from 3//2,1 --to 2,1//3", "[[3],[],[2,1]]"),
    ("2 --rule cyclic --from 3 --to 2", "[[],[],[2,1]]"),
    ("3 --pegs 4 --to 2", "[[3,2,1],[],[],[]]"),
    ("3 --from 3/2/1/ --to 1", "[[3],[2],[1],[]]"),
];

fn board_after(puzzle: &str, step: &str) -> Board {
    let report = run(&format!("hanoi at {puzzle} {step} --json")).json();
    let [stacks, disk] = ["board", "disk"].map(|key| report[key].clone());
    Board { stacks: from_value(stacks).unwrap(), marked: from_value(disk).unwrap() }
}

/// Each puzzle with its number of pegs and every board of its solution.
fn solutions() -> impl Iterator<Item = (&'static str, usize, Vec<Board>)> {
    PUZZLES.into_iter().map(|(puzzle, start)| {
        let moves: usize = run(&format!("hanoi count {puzzle}")).text().trim().parse().unwrap();
        let mut boards = vec![Board { stacks: serde_json::from_str(start).unwrap(), marked: None }];
        boards.extend((1..=moves).map(|step| board_after(puzzle, &step.to_string())));
        (puzzle, boards[0].stacks.len(), boards)
    })
}

fn boards_in_svg(line: &str, pegs: usize) -> Vec<Board> {
    sight::boards(&svg::patches(Document::parse(&drawn_svg(line)).unwrap().root()), pegs)
}

fn boards_in_png(line: &str, pegs: usize) -> Vec<Board> {
    sight::boards(&pixels::png(&drawn(line, "png")).patches(), pegs)
}

fn boards_in_gif(line: &str, pegs: usize) -> Vec<Board> {
    let frames = pixels::gif(&drawn(line, "gif"));
    frames.iter().flat_map(|frame| sight::boards(&frame.patches(), pegs)).collect()
}

#[test]
fn steps_show_every_board_with_the_moved_disk_marked() {
    for (puzzle, pegs, boards) in solutions() {
        let line = format!("hanoi draw {puzzle} --view steps");
        assert_eq!(boards_in_svg(&line, pegs), boards, "{line}");
        assert_eq!(boards_in_png(&line, pegs), boards, "{line}");
    }
}

#[test]
fn a_gif_has_a_frame_for_every_board() {
    for (puzzle, pegs, boards) in solutions().take(4) {
        assert_eq!(boards_in_gif(&format!("hanoi draw {puzzle}"), pegs), boards, "{puzzle}");
    }
}

#[test]
fn the_board_is_the_start_unless_a_move_is_named() {
    for (puzzle, pegs, boards) in solutions() {
        let last = boards.len() - 1;
        assert_eq!(boards_in_svg(&format!("hanoi draw {puzzle}"), pegs), boards[..1]);
        assert_eq!(
            boards_in_svg(&format!("hanoi draw {puzzle} --at {last}"), pegs),
            boards[last..]
        );
    }
}

#[test]
fn any_move_of_a_large_puzzle_can_be_drawn() {
    let board = [board_after("20", "654321")];
    assert_eq!(boards_in_png("hanoi draw 20 --at 654,321", 3), board);
    assert_eq!(boards_in_gif("hanoi draw 20 --at 654,321 --view board", 3), board);
    assert_eq!(boards_in_svg("hanoi draw 1000 --at 10^300", 3), [board_after("1000", "10^300")]);
}

#[test]
fn the_start_is_drawn_even_where_the_search_is_out_of_reach() {
    run("hanoi count 30 --pegs 4 --rule cyclic").assert_refused(&["30"]);
    let boards = boards_in_svg("hanoi draw 30 --pegs 4 --rule cyclic", 4);
    assert_eq!(boards[0].stacks[0], (1..=30).rev().collect::<Vec<_>>());
}

#[test]
fn disks_in_an_svg_bear_their_numbers() {
    let source = drawn_svg("hanoi draw 12 --at 1000");
    let document = Document::parse(&source).unwrap();
    let mut disks = svg::patches(document.root());
    disks.retain(|patch| patch.paint == Paint::Blue);
    disks.sort_by_key(|disk| disk.width() as u32);
    let written_on = |disk: &Patch| {
        svg::elements(document.root(), "text")
            .filter(|&text| disk.holds((svg::number(text, "x"), svg::number(text, "y"))))
            .map(svg::text)
            .collect::<String>()
    };
    let numbers: Vec<String> = (1..=12).map(|disk| disk.to_string()).collect();
    assert_eq!(disks.iter().map(written_on).collect::<Vec<_>>(), numbers);
}

#[test]
fn disks_in_a_png_bear_different_numbers_with_smooth_edges() {
    let bitmap = pixels::png(&drawn("hanoi draw 10", "png"));
    let mut numbers = HashSet::new();
    for disk in bitmap.patches().iter().filter(|at| at.paint == Paint::Blue && at.width() > 25.0) {
        let (x, y) = disk.centre();
        let around = || (-16..16).map(f64::from);
        let colors: Vec<_> = around()
            .flat_map(|down| around().map(move |right| (x + right, y + down)))
            .map(|at| bitmap.color_at(at))
            .collect();
        assert!(colors.iter().collect::<HashSet<_>>().len() > 4, "{disk:?}");
        numbers.insert(colors.iter().map(|&color| color != colors[0]).collect::<Vec<_>>());
    }
    assert_eq!(numbers.len(), 10);
}

/// The patches of an animation at an instant when its disks rest.
fn patches_at(document: &Document, seconds: f64) -> Vec<Patch> {
    let mut patches = svg::patches(document.root());
    patches.retain(|patch| patch.paint == Paint::Grey);
    patches.extend(svg::patches(svg::frame_at(document, seconds)));
    for sprite in svg::groups(document, "selfsame-sprite") {
        let offset = Animation::of(sprite).at(seconds).map_or(vec![0.0; 2], svg::numbers);
        patches.extend(svg::patches(sprite).into_iter().map(|patch| Patch {
            left: patch.left + offset[0],
            right: patch.right + offset[0],
            top: patch.top + offset[1],
            bottom: patch.bottom + offset[1],
            ..patch
        }));
    }
    patches
}

#[test]
fn an_animated_svg_reaches_every_board_in_turn() {
    for (puzzle, pegs, boards) in solutions() {
        let source = drawn_svg(&format!("hanoi draw {puzzle} --view animation"));
        let document = Document::parse(&source).unwrap();
        let seen = (0..boards.len())
            .flat_map(|step| sight::boards(&patches_at(&document, step as f64 + 0.9), pegs));
        assert_eq!(seen.collect::<Vec<_>>(), boards, "{puzzle}");
    }
}

#[test]
fn an_animated_svg_that_is_not_played_shows_the_start() {
    let source = drawn_svg("hanoi draw 3 --view animation");
    let document = Document::parse(&source).unwrap();
    assert_eq!(svg::still_frames(&document), [0]);
    let boards = sight::boards(&patches_at(&document, 0.0), 3);
    assert_eq!(boards, [Board { stacks: vec![vec![3, 2, 1], vec![], vec![]], marked: None }]);
    assert!(source.contains("prefers-reduced-motion"));
}

#[test]
fn a_gliding_disk_changes_pegs_only_above_them() {
    let source = drawn_svg("hanoi draw 4 --view animation");
    let document = Document::parse(&source).unwrap();
    let pegs = svg::patches(document.root()).into_iter().filter(|at| at.paint == Paint::Grey);
    let peg_top = pegs.reduce(Patch::joined).unwrap().top;
    let mut crossings = 0;
    for sprite in svg::groups(&document, "selfsame-sprite") {
        let bottom = svg::patches(sprite)[0].bottom;
        let stops: Vec<_> =
            Animation::of(sprite).keyframes.iter().map(|(_, stop)| svg::numbers(stop)).collect();
        for [from, to] in stops.array_windows().filter(|[from, to]| from[0] != to[0]) {
            assert!(bottom + from[1].max(to[1]) < peg_top);
            crossings += 1;
        }
    }
    assert_eq!(crossings, 15);
}
