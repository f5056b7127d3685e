//! What anyone would write first, done competently: the yardsticks besides `dd` and `wc`.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

pub fn run(arguments: &[String]) {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let number = |index: usize| arguments[index].parse::<u32>().unwrap();
    match arguments[0].as_str() {
        "plain" => hanoi(number(1), *b"123", &mut |from, to| {
            out.write_all(&[from, b' ', to, b'\n']).unwrap()
        }),
        "arrow" => hanoi(number(1), *b"123", &mut |from, to| {
            out.write_all(&[from, b' ', 0xE2, 0x86, 0x92, b' ', to, b'\n']).unwrap()
        }),
        "numbered" => {
            let mut steps = 1_u64..;
            hanoi(number(1), *b"123", &mut |from, to| {
                writeln!(out, "{}: {} {}", steps.next().unwrap(), from as char, to as char).unwrap()
            });
        }
        "carpet" => {
            for row in 0..number(1) {
                carpet_row(number(1), row, out);
                out.write_all(b"\n").unwrap();
            }
        }
        "search" => {
            writeln!(out, "{}", four_peg_distance(number(1), number(2), number(3))).unwrap()
        }
        other => panic!("no baseline {other}"),
    }
}

fn hanoi(disks: u32, [from, via, to]: [u8; 3], print: &mut impl FnMut(u8, u8)) {
    if disks > 0 {
        hanoi(disks - 1, [from, to, via], print);
        print(from, to);
        hanoi(disks - 1, [via, from, to], print);
    }
}

fn carpet_row(side: u32, row: u32, out: &mut impl Write) {
    if side == 1 {
        return out.write_all(b"*").unwrap();
    }
    let third = side / 3;
    for column in 0..3 {
        if (row / third, column) == (1, 1) {
            (0..third).for_each(|_| out.write_all(b" ").unwrap());
        } else {
            carpet_row(third, row % third, out);
        }
    }
}

/// Breadth-first search from the start alone. A position has two bits a disk, smallest lowest.
fn four_peg_distance(disks: u32, start: u32, goal: u32) -> u8 {
    let mut distances = vec![u8::MAX; 1 << (2 * disks)];
    distances[start as usize] = 0;
    let mut queue = VecDeque::from([start]);
    while distances[goal as usize] == u8::MAX {
        let position = queue.pop_front().unwrap();
        let mut tops = [disks; 4];
        (0..disks).rev().for_each(|disk| tops[(position >> (2 * disk) & 3) as usize] = disk);
        for (from, to) in (0..16_u32).map(|pair| (pair / 4, pair % 4)) {
            let disk = tops[from as usize];
            if disk < tops[to as usize] {
                let next = position ^ (from ^ to) << (2 * disk);
                if distances[next as usize] == u8::MAX {
                    distances[next as usize] = distances[position as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    distances[goal as usize]
}
