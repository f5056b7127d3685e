//! What is worth a look, where there is no cause to name.

use super::fixes::{fast_printing, indented};
use crate::judge::{FailedTest, Hint, Language, Report};
use crate::say::words::{LINE_WIDTH, clipped, visible, wrapped};
use crate::say::{Lang, Tone, Voice, Worded};

pub(super) fn worded_hint(lang: Lang, failed: &FailedTest) -> Option<Worded> {
    let (code, message) = match failed.hint.as_ref()? {
        Hint::NoFunction => (
            "no_function",
            say!(lang,
            en: "The file has no function named solution, so it was run as a whole program. Define solution(n), and return the moves.";
            ko: "파일에 solution 함수가 없어서 프로그램 전체를 실행했습니다. solution(n)을 정의하고 이동 목록을 반환하세요."),
        ),
        Hint::NothingReturned => (
            "nothing_returned",
            say!(lang,
            en: "solution returns no moves. What it prints is not judged: gather the moves in a list, and return that.";
            ko: "solution이 이동을 하나도 반환하지 않습니다. 출력한 내용은 채점하지 않으니, 이동을 목록에 모아 반환하세요."),
        ),
        Hint::TooManyMoves => (
            "too_many_moves",
            say!(lang,
            en: "A tower this tall has too many moves to make one by one. A tower of n disks takes 2^n - 1 moves: use that instead of going through them.";
            ko: "이 크기에서는 이동이 너무 많아 하나씩 해 볼 수 없습니다. 원반 n개를 옮기는 횟수가 2^n - 1이라는 점을 이용해 건너뛰세요."),
        ),
        Hint::NoReturn(warning) => {
            let warning = clipped(&visible(warning, 200), LINE_WIDTH - 2, "...");
            (
                "no_return",
                say!(lang,
                en: "A function that is not void ends without a return, and optimised C++ may then crash or loop. Make it void, or return a value.\n  {warning}";
                ko: "void가 아닌 함수가 return 없이 끝납니다. 최적화한 C++에서는 비정상 종료나 무한 반복이 될 수 있습니다. void로 바꾸거나 값을 반환하세요.\n  {warning}"),
            )
        }
        Hint::WideInput { bits } => (
            "wide_input",
            say!(lang,
            en: "Smaller towers passed, and here the numbers reach 2^{bits}. Keep K and the powers of 2 in 64-bit integers (BigInt in JavaScript), and avoid pow.";
            ko: "더 작은 탑은 통과했고, 여기서부터 수가 2^{bits}에 이릅니다. K와 2의 거듭제곱을 64비트 정수(JavaScript는 BigInt)로 다루고 pow는 쓰지 마세요."),
        ),
        Hint::LocalFile => (
            "local_file",
            say!(lang,
            en: "The program names a .txt file. A judge gives the input on standard input and reads standard output, so remove what opens that file.";
            ko: "프로그램이 .txt 파일을 엽니다. 채점기는 표준 입력과 표준 출력을 쓰므로 파일을 여는 부분을 지우세요."),
        ),
        Hint::CasesInterfere => (
            "several_cases",
            say!(lang,
            en: "This case is right when it is the only one. Read to the end of the input, and reset what one case leaves for the next.";
            ko: "이 값만 입력하면 맞습니다. 입력을 끝까지 읽는지, 앞의 입력에서 쓴 변수를 초기화하는지 확인하세요."),
        ),
    };
    Some(Worded { code, message })
}

pub(super) fn narrow_pass(
    lang: Lang,
    report: &Report,
    language: Option<Language>,
) -> Option<Worded> {
    let fix = indented(language, |language| fast_printing(lang, language));
    let message = say!(lang,
        en: "It took over a third of its time, and a judge's machine may be slower. If it flushes or prints line by line, gather the output and write it in large pieces.{fix}";
        ko: "제한 시간의 3분의 1을 넘게 썼습니다. 채점 서버는 더 느릴 수 있습니다. 줄마다 출력하거나 버퍼를 비운다면 출력을 모았다가 한꺼번에 내보내세요.{fix}");
    report.passes_narrowly().then_some(Worded { code: "narrow_pass", message })
}

pub(super) fn hint_section(voice: Voice, hint: &Worded) -> String {
    let label = voice.paint(Tone::Strong, say!(voice.lang, en: "Hint:"; ko: "힌트:"));
    wrapped(&format!("{label} {}", hint.message)) + "\n"
}
