//! Each mistake is made in a recursion written here, and has to be named from the output.

use selfsame::check::check_moves;
use selfsame::hanoi::Puzzle;

use crate::support::{lines, run_with, words};

/// `hanoi(n, a, b, c)` moves n disks from a by way of b to c. Pegs are passed by index into those.
#[derive(Clone, Copy, Debug)]
struct Program {
    top: [usize; 3],
    first: Option<[usize; 3]>,
    second: Option<[usize; 3]>,
    print: [usize; 2],
    /// `if n == 1`: what it prints, and whether it returns.
    one_disk: Option<(Option<[usize; 2]>, bool)>,
    body: &'static str,
}

const RIGHT: Program = Program {
    top: [1, 2, 3],
    first: Some([0, 2, 1]),
    second: Some([1, 0, 2]),
    print: [0, 2],
    one_disk: None,
    body: "1p2",
};
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

impl Program {
    fn output(&self, disks: usize) -> Vec<String> {
        let mut output = Vec::new();
        self.hanoi(disks, self.top, &mut output);
        output
    }

    fn hanoi(&self, disks: usize, pegs: [usize; 3], output: &mut Vec<String>) {
        let printed = |[from, to]: [usize; 2]| format!("{} {}", pegs[from], pegs[to]);
        if let (1, Some((pair, returns))) = (disks, self.one_disk) {
            output.extend(pair.map(printed));
            if returns {
                return;
            }
        }
        for statement in self.body.chars().filter(|_| disks > 0) {
            match (statement, if statement == '1' { self.first } else { self.second }) {
                ('p', _) => output.push(printed(self.print)),
                (_, Some(order)) => self.hanoi(disks - 1, order.map(|index| pegs[index]), output),
                (_, None) => {}
            }
        }
    }
}

type Mistake = (&'static str, Box<dyn Fn(Program) -> Program>);

fn mistakes() -> Vec<Mistake> {
    let mut mistakes: Vec<Mistake> = Vec::new();
    for order in ORDERS.map(Some).into_iter().chain([None]) {
        if order != RIGHT.first {
            mistakes
                .push(("first_call", Box::new(move |program| Program { first: order, ..program })));
        }
        if order != RIGHT.second {
            mistakes.push((
                "second_call",
                Box::new(move |program| Program { second: order, ..program }),
            ));
        }
    }
    for pair in
        ORDERS.map(|[from, to, _]| [from, to]).into_iter().filter(|&pair| pair != RIGHT.print)
    {
        mistakes
            .push(("printed_pegs", Box::new(move |program| Program { print: pair, ..program })));
        mistakes.push((
            "base_case",
            Box::new(move |program| Program { one_disk: Some((Some(pair), true)), ..program }),
        ));
    }
    for one_disk in [Some((None, true)), Some((Some(RIGHT.print), false))] {
        mistakes.push(("base_case", Box::new(move |program| Program { one_disk, ..program })));
    }
    for body in ["p12", "12p", "2p1", "p21", "21p"] {
        mistakes.push(("statement_order", Box::new(move |program| Program { body, ..program })));
    }
    mistakes.push(("wrong_goal", Box::new(|program| Program { top: [1, 3, 2], ..program })));
    mistakes.push(("wrong_start", Box::new(|program| Program { top: [2, 1, 3], ..program })));
    mistakes
}

fn codes(disks: usize, output: &[String]) -> Vec<&'static str> {
    check_moves(&Puzzle::tower(disks).unwrap(), lines(output).as_bytes()).unwrap().cause_codes()
}

#[test]
fn every_single_mistake_is_named_first() {
    for (code, make) in mistakes() {
        for disks in 3..=6 {
            assert_eq!(
                codes(disks, &make(RIGHT).output(disks)).first(),
                Some(&code),
                "{disks} disks, {:?}",
                make(RIGHT)
            );
        }
    }
}

#[test]
fn every_pair_of_mistakes_is_explained_by_mistakes_that_give_its_output() {
    const DISKS: usize = 5;
    let mistakes = mistakes();
    let pairs = mistakes.iter().flat_map(|one| {
        mistakes.iter().filter(|other| one.0 < other.0).map(move |other| (one, other))
    });
    let pairs = pairs.map(|(one, other)| (vec![one.0, other.0], one.1(other.1(RIGHT))));
    let mixed_tutorials = Program { first: Some([0, 1, 2]), second: Some([1, 2, 0]), ..RIGHT };
    let explanations: Vec<(Vec<&str>, Vec<String>)> = (pairs
        .filter(|(codes, _)| !codes[0].starts_with("wrong")))
    .filter(|(_, program)| program.first.or(program.second).is_some())
    .chain(mistakes.iter().map(|(code, make)| (vec![*code], make(RIGHT))))
    .chain([(vec!["argument_order"], mixed_tutorials)])
    .chain(
        [[3, 2, 1], [2, 3, 1], [3, 1, 2]]
            .map(|top| (vec!["wrong_goal", "wrong_start"], Program { top, ..RIGHT })),
    )
    .map(|(codes, program)| (codes, program.output(DISKS)))
    .collect();
    assert!(explanations.len() > 400);
    for (made, output) in
        explanations.iter().filter(|(_, output)| !RIGHT.output(DISKS).starts_with(output))
    {
        let mut named = codes(DISKS, output);
        named.sort_unstable();
        let gives_it = |(codes, other): &(Vec<&str>, Vec<String>)| {
            other == output && codes.iter().all(|code| named.contains(code))
        };
        assert!(explanations.iter().any(gives_it), "{made:?} was named {named:?}: {output:?}");
    }
    assert_eq!(codes(DISKS, &mixed_tutorials.output(DISKS)), ["argument_order"]);
}

#[test]
fn no_cause_is_named_for_what_no_recursion_prints() {
    let right = RIGHT.output(4);
    for length in 1..=right.len() {
        assert_eq!(codes(4, &right[..length]), [""; 0], "cut to {length}");
    }
    let mut almost = Program { top: [1, 3, 2], ..RIGHT }.output(4);
    almost[13] = "2 1".into();
    assert_eq!(codes(4, &almost), [""; 0]);
    assert_eq!(codes(1, &[]), [""; 0]);
    assert_eq!(codes(1, &["1 2".into(), "2 3".into()]), [""; 0]);
}

#[test]
fn a_wrong_call_is_put_by_role_and_corrected_in_both_orders() {
    let output = lines(Program { second: Some([0, 1, 2]), ..RIGHT }.output(3));
    let expected = "Your second call takes the smaller tower from the start peg; it should take it from the spare peg.\n  \
                    in f(n, from, via, to), write f(n-1, via, from, to)\n  \
                    in f(n, from, to, via), write f(n-1, via, to, from)";
    assert_eq!(
        run_with(&words("hanoi check 3 --json"), output).json()["causes"][0]["message"],
        expected
    );
}
