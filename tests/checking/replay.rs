use proptest::prelude::*;
use proptest::sample::Index;
use selfsame::check::{MovesReport, Verdict, check_moves};
use selfsame::hanoi::Puzzle;
use serde_json::json;

use crate::oracle::{self, Directions, Stacks};
use crate::support::{lines, run, run_with, seeded, textbook, words};

fn checked(puzzle: &Puzzle, moves: &[(usize, usize)]) -> MovesReport {
    let text = lines(moves.iter().map(|(from, to)| format!("{} -> {}", from + 1, to + 1)));
    check_moves(puzzle, text.as_bytes()).unwrap()
}

fn puzzles() -> impl Strategy<Value = (Stacks, Stacks, Directions)> {
    prop_oneof![(3..=4_usize, 1..=4_usize), (Just(3), 5..=6_usize)].prop_flat_map(
        |(pegs, disks)| {
            let board = prop::collection::vec(0..pegs, disks)
                .prop_map(move |places| oracle::stacks(pegs, &places));
            let rule =
                prop::sample::subsequence(oracle::every_direction(pegs), pegs..=pegs * (pegs - 1));
            let rule = prop_oneof![Just(oracle::every_direction(pegs)), rule];
            (
                board.clone(),
                board,
                rule.prop_filter("connected", move |rule| oracle::is_connected(pegs, rule)),
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The list mostly takes any of the shortest paths, sometimes strays, and may break a rule.
    #[test]
    fn both_mistakes_are_found_where_the_oracle_finds_them(
        (start, goal, directions) in puzzles(),
        choices in prop::collection::vec((0..30, any::<Index>()), 1..40),
    ) {
        let to_goal = oracle::distances(&goal, &directions.iter().map(|&(from, to)| (to, from)).collect());
        let (mut board, mut moves, mut detour, mut illegal) = (start.clone(), Vec::new(), None, None);
        for (step, (whim, choice)) in (1..).zip(choices) {
            let distance_after = |&direction: &(usize, usize)| {
                let (_, next) = oracle::after(&board, direction).filter(|_| directions.contains(&direction))?;
                Some(to_goal[&next])
            };
            let mut candidates = oracle::every_direction(start.len());
            candidates.retain(|direction| match whim {
                0 => true,
                1 => distance_after(direction).is_some(),
                _ => distance_after(direction).is_some_and(|left| left < to_goal[&board]),
            });
            if candidates.is_empty() {
                break;
            }
            let direction = *choice.get(&candidates);
            moves.push(direction);
            match distance_after(&direction).filter(|_| illegal.is_none()) {
                None => illegal = illegal.or(Some(step)),
                Some(left) => {
                    detour = detour.or((left >= to_goal[&board]).then_some(step));
                    board = oracle::after(&board, direction).unwrap().1;
                }
            }
        }
        prop_assume!(!moves.is_empty());

        let report = checked(&oracle::puzzle(&start, &goal, &directions), &moves);
        let verdict = match (illegal, board == goal, detour) {
            (Some(_), ..) => Verdict::Illegal,
            (None, false, _) => Verdict::Unsolved,
            (None, true, Some(_)) => Verdict::Solved,
            (None, true, None) => Verdict::Optimal,
        };
        prop_assert_eq!((report.verdict(), report.moves()), (verdict, moves.len() as u64));
        prop_assert_eq!((report.first_detour(), report.first_illegal().map(|(step, _)| step)), (detour, illegal));
        prop_assert_eq!(report.remaining().unwrap().to_u64(), Some(to_goal[&board]));
        prop_assert_eq!(report.minimum().unwrap().to_u64(), Some(to_goal[&start]));
        prop_assert_eq!(report.board().stacks(), board);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn one_corruption_of_a_right_list_is_found_at_its_step(
        disks in 2..=14_usize,
        at: Index,
        from in 0..3_usize,
        to in 0..3_usize,
    ) {
        let mut moves: Vec<_> = textbook(disks, 0, 1, 2).into_iter().map(|(_, from, to)| (from, to)).collect();
        let index = at.index(moves.len());
        prop_assume!(std::mem::replace(&mut moves[index], (from, to)) != (from, to));
        let report = checked(&Puzzle::tower(disks).unwrap(), &moves);
        let first_mistake = report.first_detour().or(report.first_illegal().map(|(step, _)| step));
        prop_assert_eq!((first_mistake, report.moves()), (Some(index as u64 + 1), moves.len() as u64));
    }
}

#[test]
fn every_shortest_solution_on_four_pegs_is_optimal() {
    let ours = run("hanoi 10 --pegs 4 --format plain").text();
    let mirrored = run("hanoi 10 --pegs 4 --format plain --names 1,3,2,4").text();
    assert_ne!(ours, mirrored);
    for list in [ours, mirrored] {
        let report = run_with(&words("hanoi check 10 --pegs 4 --json"), list).json();
        assert_eq!(
            (&report["verdict"], &report["moves"], &report["first_detour"]),
            (&json!("optimal"), &json!(49), &json!(null))
        );
    }
}

#[test]
fn what_is_out_of_reach_is_null() {
    let list = run("hanoi 20 --pegs 4 --format plain").text();
    let check = |flags: &str, list: &str| {
        run_with(&words(&format!("hanoi check 20 --pegs 4 --json {flags}")), list).json()
    };
    let whole = check("", &list);
    assert_eq!((&whole["verdict"], &whole["detour_checked"]), (&json!("optimal"), &json!(false)));
    let short = check("", "1 2\n2 3\n");
    assert_eq!(
        (&short["remaining"], &short["first_detour"], &short["minimum"]),
        (&json!(null), &json!(null), &json!("289"))
    );
    let ruled = check("--rule adjacent", "1 2\n2 4\n");
    assert_eq!((&ruled["minimum"], &ruled["fault"]), (&json!(null), &json!("forbidden_direction")));
}

#[test]
fn the_largest_tower_is_replayed() {
    let list =
        run("hanoi 1000 --take 5000 --format sentence").text() + "Move disk 1000 from 1 to 3\n";
    let report = run_with(&words("hanoi check 1000 --json"), list).json();
    assert_eq!((&report["first_illegal"], &report["fault"]), (&json!(5001), &json!("wrong_disk")));
}

#[test]
fn the_exit_status_is_the_verdict() {
    let status =
        |flags: &str, list: &str| run_with(&words(&format!("hanoi check 1 {flags}")), list).status;
    assert_eq!(
        [status("", "1 3"), status("", "1 2\n2 3"), status("--optimal", "1 2\n2 3")],
        [0, 0, 1]
    );
    assert_eq!([status("", "1 2"), status("", "2 3"), status("", "hello")], [1, 1, 2]);
}

/// Once off the shortest path, the smallest disks and the others are replayed apart.
#[test]
fn a_long_detour_is_replayed_to_any_fault() {
    let (puzzle, wrong_way) = (Puzzle::tower(8).unwrap(), textbook(8, 0, 2, 1));
    let (mut board, mut text) = (oracle::stacks(3, &[0; 8]), String::new());
    let line = |disk: usize, (from, to): (usize, usize)| {
        format!("Move disk {disk} from {} to {}\n", from + 1, to + 1)
    };
    for (step, (disk, from, to)) in (1..).zip(wrong_way) {
        for tried in oracle::every_direction(3).into_iter().filter(|_| step > 28 && step % 16 < 2) {
            let top = board[tried.0].last().copied().unwrap_or(1);
            let first_illegal = |named| {
                let report =
                    check_moves(&puzzle, (text.clone() + &line(named, tried)).as_bytes()).unwrap();
                (report.first_illegal().map(|(step, _)| step), report.board().stacks())
            };
            let refused = (Some(step), board.clone());
            assert_eq!(
                first_illegal(top),
                oracle::after(&board, tried).map_or(refused.clone(), |(_, next)| (None, next))
            );
            assert_eq!(first_illegal(top % 8 + 1), refused);
        }
        text += &line(disk, (from, to));
        board = oracle::after(&board, (from, to)).unwrap().1;
    }
}
