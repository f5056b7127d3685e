//! A list read whole and streamed gives the same moves, places and notes.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::hanoi::Puzzle;
use crate::notation::Names;
use crate::notation::read::{
    Excerpt, Listener, Note, ReadOptions, Reading, Unreadable, WrittenMove, read_text,
};

const DISKS: usize = 14;
const HEAD_BYTES: usize = 40 << 10;

/// What comes before the moves, each move, between them and after them.
const NOTATIONS: [[&str; 4]; 13] = [
    ["16383\n", "{from} {to}", "\n", "\n"],
    ["9\r\n", "{from} → {to}", "\r\n", ""],
    ["", "{from}->{to}", "\r", "\r"],
    ["", "{from} {to}", "\n\n", "\nDone.\n"],
    ["", "{from} → {to}", " ", "\n"],
    ["", "{from}->{to}", "; ", "\n"],
    ["[", "[{from},{to}]", ",", "]\n"],
    ["[\n", " [\n  {from},\n  {to}\n ]", ",\n", "\n]\n"],
    ["Enter n: ", "Move disk {disk} from {from} to {to}", "\n", "\n"],
    ["", "Step {step}: {disk}번 원반을 {from}에서 {to}으로", "\n", "\n"],
    ["", "disk {disk} -> peg {to}", "\n", "\n"],
    ["step,disk,from,to\n", "{step},{disk},{from},{to}", "\n", "\n"],
    ["", r#"{"step":"{step}","disk":{disk},"from":{from},"to":{to}}"#, "\n", "\n"],
];

#[derive(Debug, Default, PartialEq)]
struct Heard {
    moves: Vec<WrittenMove>,
    sought: usize,
    place: Option<(u64, String)>,
}

impl Listener for Heard {
    fn hear(&mut self, moves: &[WrittenMove], locate: &dyn Fn(usize) -> Excerpt) {
        if let Some(index) =
            self.sought.checked_sub(self.moves.len()).filter(|&index| index < moves.len())
        {
            let Excerpt { line, text, span } = locate(index);
            self.place = Some((line, text[span].to_owned()));
        }
        self.moves.extend(moves);
    }
}

fn written_moves(template: &str) -> Vec<String> {
    let solution = Puzzle::tower(DISKS).unwrap().solve().unwrap();
    let write = |(step, made): (usize, crate::hanoi::Move)| {
        let fields = [
            ("{step}", step),
            ("{disk}", made.disk),
            ("{from}", made.from.number()),
            ("{to}", made.to.number()),
        ];
        fields.iter().fold(template.to_owned(), |line, (field, value)| {
            line.replace(field, &value.to_string())
        })
    };
    (1..).zip(solution.moves()).map(write).collect()
}

/// The whole reading, then the streamed one.
fn both_ways(text: &str, sought: usize) -> [(Heard, Reading); 2] {
    let (puzzle, names) = (Puzzle::tower(DISKS).unwrap(), Names::numbers(3));
    let options = ReadOptions { puzzle: &puzzle, names: &names, read_as: None };
    let [mut whole, mut streamed] = [(); 2].map(|()| Heard { sought, ..Heard::default() });
    let reading = read_text(text, &options, &mut whole);
    let streamed_reading =
        super::read(text.as_bytes(), HEAD_BYTES, &options, &mut streamed).unwrap();
    [(whole, reading), (streamed, streamed_reading)]
}

#[test]
fn every_notation_streams_as_it_reads_whole() {
    for (index, [before, each, between, after]) in NOTATIONS.into_iter().enumerate() {
        let text = [before, &written_moves(each).join(between), after].concat();
        let [(whole, reading), (streamed, streamed_reading)] =
            both_ways(&text, 16_382 - index * 401);
        assert_eq!((whole.moves.len(), &reading.unreadable), (16_383, &None), "{each}");
        assert_eq!(
            (&streamed_reading.unreadable, &streamed_reading.notes),
            (&None, &reading.notes),
            "{each}"
        );
        assert_eq!((streamed.moves.len(), &streamed.place), (16_383, &whole.place), "{each}");
        assert!(streamed == whole, "{each}");
    }
}

#[test]
fn a_second_list_or_another_notation_contradicts_the_head() {
    let array = format!("[{}]\n", written_moves("[{from},{to}]").join(","));
    let pairs = written_moves("{from} {to}\n").concat();
    for (text, line) in [(array.repeat(2), 2), (pairs + "A -> C\n", 16_384)] {
        let [_, (_, streamed)] = both_ways(&text, 0);
        assert!(
            matches!(&streamed.unreadable, Some(Unreadable::Contradiction { at, .. }) if at.line == line),
            "{streamed:?}"
        );
    }
}

#[test]
fn a_stream_that_stops_in_a_move_is_cut_off() {
    let text = format!("[{},[1,", written_moves("[{from},{to}]")[..16_000].join(","));
    for (heard, reading) in both_ways(&text, 0) {
        assert_eq!((heard.moves.len(), reading.notes), (16_000, vec![Note::CutOff { line: 1 }]));
    }
}

#[test]
fn a_word_longer_than_the_window_is_passed_over() {
    let text = written_moves("{from} {to}\n").concat() + &"뷁".repeat(150_000);
    for (heard, reading) in both_ways(&text, 0) {
        assert_eq!((heard.moves.len(), reading.unreadable), (16_383, None));
    }
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(2447), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_line_is_found_both_ways(
        at in 3_000..16_000_usize,
        damage in select(&["2 2", "1 9", "0 1", "1", "1 2 3", "1 x", "...", "", "  3   1  "][..]),
    ) {
        let mut lines = written_moves("{from} {to}");
        lines[at] = damage.to_owned();
        let [(whole, reading), (streamed, streamed_reading)] = both_ways(&lines.join("\n"), at);
        prop_assert_eq!(&streamed_reading.unreadable, &reading.unreadable);
        if reading.unreadable.is_none() {
            prop_assert_eq!(streamed_reading.notes, reading.notes);
            prop_assert!(streamed == whole);
        }
    }
}
