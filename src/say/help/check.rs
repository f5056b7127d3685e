//! Help for checking and grading.

use super::Page;
use crate::say::{Text, text};

const READ_AS: (&str, Text) = (
    "read_as",
    text(
        "How each move is written, such as '{to} {from}'. Default: inferred",
        "이동 하나의 표기법(예: '{to} {from}'). 기본값: 자동 추론",
    ),
);

pub(super) const PAGES: &[Page] = &[
    Page {
        command: "hanoi check",
        about: text(
            "Replay a list of moves, and say where and why it goes wrong",
            "이동 목록을 따라가며 어디서 왜 틀렸는지 설명",
        ),
        usage: &["N [FILE] [OPTIONS]"],
        arguments: &[
            (
                "file",
                text(
                    "The moves, in any notation. Default: standard input",
                    "이동 목록(표기법 자유). 기본값: 표준 입력",
                ),
            ),
            READ_AS,
            (
                "optimal",
                text(
                    "Exit with 1 unless it has the fewest moves",
                    "최소 횟수가 아니면 종료 코드 1",
                ),
            ),
        ],
        examples: &[
            ("selfsame hanoi check 3 moves.txt", text("a saved answer", "저장해 둔 답")),
            (
                "echo 3 | python3 my.py | selfsame hanoi check 3",
                text("a program's output", "프로그램의 출력"),
            ),
        ],
    },
    Page {
        command: "hanoi grade",
        about: text("Check many answers, one JSON row each", "JSON 한 줄에 하나씩, 많은 답을 채점"),
        usage: &["[FILE] [OPTIONS]"],
        arguments: &[
            (
                "file",
                text(
                    "JSON Lines with id, disks (a number) and answer (text), and optionally pegs, from, to, rule and names as hanoi check takes them. Default: standard input",
                    "id, disks(수), answer(글)가 있는 JSON Lines. pegs, from, to, rule, names는 hanoi check의 옵션과 같고 생략할 수 있습니다. 기본값: 표준 입력",
                ),
            ),
            READ_AS,
            (
                "summary",
                text(
                    "Print a table by disk count instead of a result per row",
                    "행별 결과 대신 원반 개수별 표를 출력",
                ),
            ),
            (
                "json",
                text(
                    "Print the summary as JSON; the rows always are",
                    "요약을 JSON으로 출력(행별 결과는 항상 JSON)",
                ),
            ),
        ],
        examples: &[
            (
                "selfsame hanoi grade replies.jsonl -o graded.jsonl",
                text("a result per row", "행별 결과"),
            ),
            ("selfsame hanoi grade replies.jsonl --summary", text("the totals", "집계")),
        ],
    },
    Page {
        command: "hanoi generate",
        about: text(
            "Make random puzzles, as rows for hanoi grade",
            "hanoi grade에 쓸 무작위 퍼즐 만들기",
        ),
        usage: &["N --seed S [OPTIONS]"],
        arguments: &[
            (
                "seed",
                text(
                    "Any whole number; the same seed always gives the same rows",
                    "임의의 정수. 시드가 같으면 항상 같은 퍼즐",
                ),
            ),
            ("count", text("How many puzzles. Default: 1", "퍼즐 개수. 기본값: 1")),
        ],
        examples: &[
            (
                "selfsame hanoi generate 7 --seed 1 --count 100",
                text("a hundred puzzles", "퍼즐 100개"),
            ),
            (
                "selfsame hanoi generate 5 --seed 1 --pegs 4",
                text("one on four pegs", "기둥 4개짜리 하나"),
            ),
        ],
    },
    Page {
        command: "stars check",
        about: text(
            "Compare a picture, and say where and why it differs",
            "그림을 비교해 어디가 왜 다른지 설명",
        ),
        usage: &["N [FILE] [OPTIONS]"],
        arguments: &[(
            "file",
            text("The picture. Default: standard input", "검사할 그림. 기본값: 표준 입력"),
        )],
        examples: &[
            ("selfsame stars check 27 picture.txt", text("a saved answer", "저장해 둔 답")),
            (
                "echo 27 | ./a.out | selfsame stars check 27",
                text("a program's output", "프로그램의 출력"),
            ),
        ],
    },
];
