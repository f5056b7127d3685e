//! Help for `selfsame` itself.

use super::Page;
use crate::say::text;

pub(super) const PAGES: &[Page] = &[Page {
    command: "",
    about: text(
        "Solve, show and debug the Tower of Hanoi and the recursive star pattern",
        "하노이의 탑과 재귀 별 찍기를 풀고, 보여 주고, 틀린 곳을 찾아 줍니다",
    ),
    usage: &["COMMAND ..."],
    arguments: &[],
    examples: &[
        ("selfsame hanoi 3", text("the seven moves", "이동 일곱 번")),
        ("selfsame hanoi trace 3", text("the calls that make them", "그 이동을 만드는 호출")),
        ("selfsame stars 27", text("the star carpet", "별 카펫")),
    ],
}];
