//! The causes that only a judge can see, each with its fix in the user's language.

use super::fixes::{
    debug_line, exact_count, fast_printing, indented, joined_row, move_line, wide_power,
};
use crate::hanoi::Peg;
use crate::judge::{Cause, CountFault, FailedTest, Form, Input, Language, MOST_LISTED_DISKS, Task};
use crate::notation::Names;
use crate::say::check::{CauseWords, picture_cause};
use crate::say::words::{clipped, quoted};
use crate::say::{Lang, Worded};

pub(super) fn worded_causes(
    lang: Lang,
    failed: &FailedTest,
    language: Option<Language>,
) -> Vec<Worded> {
    let words = Words { lang, input: &failed.input, language };
    failed
        .causes
        .iter()
        .map(|cause| Worded { code: cause.code(), message: words.cause(cause) })
        .collect()
}

struct Words<'a> {
    lang: Lang,
    input: &'a Input,
    language: Option<Language>,
}

impl Words<'_> {
    fn cause(&self, cause: &Cause) -> String {
        let lang = self.lang;
        match cause {
            Cause::Recursion(cause) => {
                let (disks, pegs) = (self.input.size() as usize, (Peg::at(0), Peg::at(2)));
                CauseWords { lang, disks, pegs, labels: &Names::numbers(3), flags: None }
                    .message(cause)
            }
            Cause::Picture(cause) => picture_cause(lang, cause).message,
            Cause::Count(fault) => self.count(*fault),
            Cause::ZeroBased => say!(lang,
                en: "Your pegs are numbered 0, 1 and 2, and the problem's are 1, 2 and 3. Start the outermost call with those, or add 1 when you print.";
                ko: "기둥 번호를 0, 1, 2로 썼지만 문제는 1, 2, 3을 씁니다. 가장 바깥 호출에 1, 2, 3을 넘기거나 출력할 때 1을 더하세요."),
            Cause::WrongFormat(line) => self.wrong_format(line),
            Cause::EmptyFirstMove => say!(lang,
                en: "The list begins with an empty element, [], as it does if the template's answer = [[]] is left in. Start from an empty list: answer = [].";
                ko: "목록의 첫 원소가 빈 목록 []입니다. 기본 코드의 answer = [[]]를 그대로 두면 이렇게 됩니다. 빈 목록(answer = [])으로 시작하세요."),
            Cause::FlatList => say!(lang,
                en: "The pegs are all in one flat list. Add each move as a list of its own, [from, to].";
                ko: "기둥 번호가 짝을 이루지 않고 한 목록에 나열되어 있습니다. 이동마다 [출발, 목표] 목록을 하나씩 만들어 넣으세요."),
            Cause::SpacedOut => {
                say!(lang,
                en: "The picture is right, but has a space between every two characters. Print each row with nothing between them.";
                ko: "그림은 맞지만 글자 사이마다 공백이 들어 있습니다. 각 줄의 글자를 붙여서 출력하세요.")
                    + &self.code(joined_row)
            }
            Cause::ExtraText(text) => {
                let (extra, fix) = (self.also_prints(text), self.code(debug_line));
                say!(lang,
                    en: "{extra} Remove prompts and labels, and send debug lines to standard error.{fix}";
                    ko: "{extra} 입력 안내문과 설명은 지우고, 디버그 출력은 표준 오류로 보내세요.{fix}")
            }
            Cause::Label(text) => say!(lang,
                en: "{} Remove prompts and labels.", self.also_prints(text);
                ko: "{} 입력 안내문과 설명은 지우세요.", self.also_prints(text)),
            Cause::Prompt(text) => say!(lang,
                en: "{} input prints its prompt, so call it without one.\n  input()", self.also_prints(text);
                ko: "{} input에 넘긴 안내문도 출력되니 괄호 안을 비우세요.\n  input()", self.also_prints(text)),
            Cause::PrintedCall(text) => say!(lang,
                en: "It also prints {}, the value of a function that returns nothing. If the function does its own printing, call it without a print around it.", quoted(text.trim());
                ko: "{}도 함께 출력됩니다. 아무것도 반환하지 않는 함수의 결과입니다. 함수가 직접 출력한다면 출력문으로 감싸지 말고 호출만 하세요.", quoted(text.trim())),
            Cause::EarlierCall => say!(lang,
                en: "The right moves come after others that were already in the list, most likely from a call to solution in the file itself. Remove that call, or make a new list inside solution.";
                ko: "올바른 이동 앞에 목록에 이미 들어 있던 이동이 붙어 있습니다. 파일 안에서 solution을 직접 호출했다면 그 호출을 지우거나, solution 안에서 목록을 새로 만드세요."),
            Cause::TrailingSpaces => say!(lang,
                en: "The lines are right, but end in spaces that the answer does not have. Cut them off before you print each line.";
                ko: "내용은 맞지만 줄 끝에 정답에는 없는 공백이 있습니다. 각 줄을 출력하기 전에 끝의 공백을 지우세요."),
            Cause::LeadingSpace => say!(lang,
                en: "The lines are right, but shifted sideways. Look for a space printed before a line, or after a line feed.";
                ko: "내용은 맞지만 줄이 옆으로 밀려 있습니다. 줄 앞이나 줄바꿈 뒤에 공백을 출력하는지 확인하세요."),
            Cause::OtherCharacter { wanted, printed } => {
                let [wanted, printed] =
                    [wanted, printed].map(|character| quoted(&character.to_string()));
                say!(lang,
                    en: "The shape is right, but it has {printed} where this problem wants {wanted}.";
                    ko: "모양은 맞지만 이 문제가 요구하는 문자 {wanted} 자리에 다른 문자({printed})를 썼습니다.")
            }
            Cause::SwappedCharacters => say!(lang,
                en: "The two characters are swapped. Turn round the condition that chooses between them.";
                ko: "두 문자가 서로 바뀌었습니다. 둘을 고르는 조건을 뒤집으세요."),
            Cause::RoundedStep => {
                say!(lang,
                en: "This is the move for K rounded to floating point, which is exact only up to 2^53. Keep K and the powers of 2 in 64-bit integers.";
                ko: "K를 부동소수점으로 반올림했을 때의 이동입니다. 부동소수점은 2^53까지만 정확합니다. K와 2의 거듭제곱을 64비트 정수로 다루세요.")
                    + &self.code(wide_power)
            }
            Cause::NarrowStep => {
                say!(lang,
                en: "This is the move for K cut to 32 bits. Keep K and the powers of 2 in 64-bit integers.";
                ko: "K가 32비트로 잘렸을 때의 이동입니다. K와 2의 거듭제곱을 64비트 정수로 다루세요.")
                    + &self.code(wide_power)
            }
            Cause::MovesPastLimit => say!(lang,
                en: "Above {MOST_LISTED_DISKS} disks this problem wants the count alone. Call the recursion only if n <= {MOST_LISTED_DISKS}, and work the count out as 2^n - 1.";
                ko: "원반이 {MOST_LISTED_DISKS}개보다 많으면 횟수만 출력해야 합니다. n <= {MOST_LISTED_DISKS}일 때만 재귀를 호출하고, 횟수는 2^n - 1로 계산하세요."),
            Cause::SlowPrinting => {
                say!(lang,
                en: "The output is right, but comes too slowly. The usual reason is a flush, or a slow print call, for every line or character. Gather the output and write it in large pieces.";
                ko: "출력은 맞지만 너무 느립니다. 대개 줄이나 글자마다 버퍼를 비우거나 느린 출력 함수를 부르기 때문입니다. 출력을 모았다가 한꺼번에 내보내세요.")
                    + &self.code(|language| fast_printing(lang, language))
            }
            Cause::EndlessRecursion => {
                let deep = (self.language == Some(Language::Python)).then(|| say!(lang,
                    en: " If it does end, but deeper than 1,000 calls, raise sys.setrecursionlimit.";
                    ko: " 끝나기는 하지만 깊이가 1,000을 넘는 재귀라면 sys.setrecursionlimit으로 한도를 늘리세요."));
                say!(lang,
                    en: "The recursion does not stop. Check that there is a base case, that it returns, and that every call gets closer to it.{}", deep.unwrap_or_default();
                    ko: "재귀가 멈추지 않습니다. 기저 사례가 있는지, 거기서 반환하는지, 호출할 때마다 기저 사례에 가까워지는지 확인하세요.{}", deep.unwrap_or_default())
            }
        }
    }

    fn also_prints(&self, text: &str) -> String {
        let text = quoted(text.trim_end());
        say!(self.lang,
            en: "It also prints {text}, and a judge takes everything printed for the answer.";
            ko: "{text}도 함께 출력됩니다. 채점기는 출력 전체를 답으로 봅니다.")
    }

    fn count(&self, fault: CountFault) -> String {
        let lang = self.lang;
        let exact = self.code(|language| exact_count(lang, self.input.problem.task(), language));
        match fault {
            CountFault::FloatNotation => say!(lang,
                en: "The count is printed as a floating-point number, which is what pow and its like return. Work it out in integers.{exact}";
                ko: "횟수가 실수 형식으로 출력되었습니다. pow 같은 함수는 실수를 반환합니다. 정수로 계산하세요.{exact}"),
            CountFault::FloatRounding => say!(lang,
                en: "The count went through floating point, which at this size has too few digits and rounds it. Work it out in integers.{exact}";
                ko: "횟수가 부동소수점을 거치면서 반올림되었습니다. 이 크기에서는 자릿수가 모자랍니다. 정수로 계산하세요.{exact}"),
            CountFault::Overflow { bits }
                if matches!(self.input.problem.task(), Task::FourPegs) =>
            {
                say!(lang,
                en: "A count overflowed a {bits}-bit integer. Every answer fits 64 bits, but 2^k - 1 does not: try only k up to 50 disks on three pegs.";
                ko: "횟수가 {bits}비트 정수의 범위를 넘었습니다. 답은 모두 64비트에 들어가지만 2^k - 1은 그렇지 않습니다. 기둥 셋으로 옮기는 원반 수 k는 50까지만 시도하세요.")
            }
            CountFault::Overflow { bits } => say!(lang,
                en: "The count overflowed a {bits}-bit integer or shift. With 100 disks it has 31 digits, and needs 100 bits.{exact}";
                ko: "횟수가 {bits}비트 정수나 시프트의 범위를 넘었습니다. 원반이 100개이면 31자리 수라서 100비트가 필요합니다.{exact}"),
            CountFault::NoMinusOne => say!(lang,
                en: "The count is one too many: it is 2^n - 1, not 2^n.{exact}";
                ko: "횟수가 1 큽니다. 2^n이 아니라 2^n - 1입니다.{exact}"),
            CountFault::MinusOneInShift => say!(lang,
                en: "The count is 2^(n - 1), not 2^n - 1. In 1 << n - 1 the subtraction comes first.{exact}";
                ko: "횟수가 2^n - 1이 아니라 2^(n - 1)입니다. 1 << n - 1에서는 뺄셈이 먼저 계산됩니다.{exact}"),
            CountFault::Missing => say!(lang,
                en: "The first line, the number of moves, is missing. Print 2^n - 1 before the moves.{exact}";
                ko: "첫 줄의 이동 횟수가 빠졌습니다. 이동보다 먼저 2^n - 1을 출력하세요.{exact}"),
            CountFault::Last => say!(lang,
                en: "The count comes after the moves, and belongs before them. There is no need to count: it is 2^n - 1.{exact}";
                ko: "횟수가 이동 뒤에 나옵니다. 첫 줄에 나와야 합니다. 세지 않아도 2^n - 1입니다.{exact}"),
            CountFault::LastByBuffering => say!(lang,
                en: "The count comes out after the moves. With sync_with_stdio(false), printf and cout each have a buffer, and what is printed first may come out last. Print the count first, and use only one of the two.";
                ko: "횟수가 이동 뒤에 나옵니다. sync_with_stdio(false)를 쓰면 printf와 cout의 버퍼가 분리되어 먼저 출력한 것이 나중에 나올 수 있습니다. 횟수를 먼저 출력하되 둘 중 하나만 쓰세요."),
            CountFault::NoLineFeed => say!(lang,
                en: "No line feed follows the count, so the first move is on its line.{exact}";
                ko: "횟수 뒤에 줄바꿈이 없어서 첫 이동이 같은 줄에 붙었습니다.{exact}"),
            CountFault::BigIntSuffix => say!(lang,
                en: "The count ends in n, which is how console.log shows a BigInt. Make it a string first.\n  console.log(String(count));";
                ko: "횟수 끝에 n이 붙었습니다. console.log는 BigInt를 그렇게 출력합니다. 문자열로 바꿔서 출력하세요.\n  console.log(String(count));"),
        }
    }

    fn wrong_format(&self, line: &str) -> String {
        let (lang, task) = (self.lang, self.input.problem.task());
        let (wanted, fix) = match task {
            Task::Moves { form: Form::Array, .. } => ("[[1,3],...]", String::new()),
            Task::Moves { form: Form::WithDisks, .. } => ("1 : 1 -> 3", String::new()),
            Task::Moves { .. } | Task::KthMove => ("1 3", self.code(move_line)),
            Task::FourPegs => ("Case 1: 1", String::new()),
            Task::Plane => ("010", String::new()),
            Task::Picture(_) | Task::Cantor => ("", String::new()),
        };
        if line.trim().is_empty() || wanted.is_empty() {
            return say!(lang,
                en: "The content is right, but the lines are laid out otherwise. Look for a line feed too many or too few.";
                ko: "내용은 맞지만 줄 나눔이 다릅니다. 줄바꿈이 더 있거나 빠진 곳을 찾아보세요.");
        }
        let line = quoted(&clipped(line, 40, "..."));
        say!(lang,
            en: "It is written as {line}, and a judge takes only the form '{wanted}'.{fix}";
            ko: "{line}처럼 썼지만 채점기는 '{wanted}' 형식만 받아들입니다.{fix}")
    }

    fn code<Code: AsRef<str>>(&self, code_in: impl Fn(Language) -> Code) -> String {
        indented(self.language, code_in)
    }
}
