//! What is wrong with the words that describe a puzzle or a format.

use super::words::{alternatives, grouped, quoted, visible};
use super::{Lang, Say, korean};
use crate::notation::{End, Names, NamesError, SetupError, Template, TemplateError};

impl Say for End {
    fn say(&self, lang: Lang) -> String {
        match self {
            End::Start => say!(lang, en: "start"; ko: "시작"),
            End::Goal => say!(lang, en: "goal"; ko: "목표"),
        }
    }
}

fn peg_choices(lang: Lang, names: &Names) -> String {
    match names.all().len() {
        ..=8 => alternatives(
            lang,
            &names.all().iter().map(|name| visible(name, 20)).collect::<Vec<_>>(),
        ),
        pegs => say!(lang, en: "1 to {pegs}"; ko: "1부터 {pegs}까지"),
    }
}

impl Say for SetupError {
    fn say(&self, lang: Lang) -> String {
        match self {
            SetupError::Puzzle(error) => error.say(lang),
            SetupError::Names(error) => error.say(lang),
            SetupError::UnknownPeg { end, text, names } => {
                let (end, text, pegs) = (end.say(lang), quoted(text), peg_choices(lang, names));
                say!(lang,
                    en: "The {end} {text} is not a peg. Give a peg ({pegs}) or a position such as 3,2//1, or name the pegs with --names.";
                    ko: "{end} 위치 {} 기둥이 아닙니다. 기둥({pegs})이나 3,2//1 같은 배치를 쓰거나, --names로 기둥에 이름을 붙이세요.", korean::topic(&text))
            }
            SetupError::MalformedPosition { end, text, culprit } => {
                let (end, text) = (end.say(lang), quoted(text));
                let cause = match culprit.as_deref().map(quoted) {
                    Some(culprit) => say!(lang,
                        en: "In the {end} position {text}, {culprit} is not a disk number.";
                        ko: "{end} 배치 {text}에서 {} 원반 번호가 아닙니다.", korean::topic(&culprit)),
                    None => say!(lang,
                        en: "The {end} position {text} is not a JSON list of lists of disk numbers.";
                        ko: "{end} 배치 {} 원반 번호의 목록을 담은 JSON 목록이 아닙니다.", korean::topic(&text)),
                };
                say!(lang,
                    en: "{cause}\nWrite each peg's disks from the bottom up: 3,2//1 or [[3,2],[],[1]].";
                    ko: "{cause}\n각 기둥의 원반을 아래에서 위로 쓰세요: 3,2//1 또는 [[3,2],[],[1]]")
            }
            SetupError::IllegalPosition { end, text, error } => {
                let (end, text, cause) = (end.say(lang), quoted(text), error.say(lang));
                say!(lang,
                    en: "The {end} position {text} is not legal.\n{cause}";
                    ko: "{end} 배치가 올바르지 않습니다: {text}\n{cause}")
            }
            SetupError::PositionPegs { end, found, expected } => {
                let (end, slashes) = (end.say(lang), expected - 1);
                say!(lang,
                    en: "The {end} position has {found} pegs, but the puzzle has {expected}. Write the empty pegs too, with {slashes} slashes in all.";
                    ko: "{end} 배치의 기둥은 {found}개인데 퍼즐의 기둥은 {expected}개입니다. 빈 기둥까지 포함해 /를 {slashes}개 쓰세요.")
            }
            SetupError::UnknownRule { item, names } => {
                let (item, pegs) = (quoted(item), peg_choices(lang, names));
                say!(lang,
                    en: "{item} is neither a rule nor a move between two pegs ({pegs}).\nUse classic, cyclic, adjacent, or the allowed moves, such as 1-2,2-3,3-1.";
                    ko: "{} 규칙 이름도, 두 기둥({pegs}) 사이의 이동도 아닙니다.\nclassic, cyclic, adjacent 중 하나나 1-2,2-3,3-1 같은 이동 목록을 쓰세요.", korean::topic(&item))
            }
        }
    }
}

impl Say for NamesError {
    fn say(&self, lang: Lang) -> String {
        match self {
            NamesError::Count { names, pegs } if names > pegs => say!(lang,
                en: "There are {names} names for {pegs} pegs. Give one name for each, or pass --pegs {names}.";
                ko: "기둥은 {pegs}개인데 이름이 {names}개입니다. 기둥마다 이름을 하나씩 쓰거나 --pegs {} 지정하세요.", korean::object(names)),
            NamesError::Count { names, pegs } => say!(lang,
                en: "{pegs} pegs need {pegs} names, not {names}. Split them with commas: A,B,C.";
                ko: "기둥은 {pegs}개인데 이름이 {names}개입니다. A,B,C처럼 쉼표로 나눠 쓰세요."),
            NamesError::Empty { peg } => say!(lang,
                en: "The name of peg {peg} is empty. Name every peg: A,B,C.";
                ko: "{peg}번 기둥의 이름이 비어 있습니다. A,B,C처럼 모든 기둥에 이름을 붙이세요."),
            NamesError::Repeated { name } => say!(lang,
                en: "Two pegs are named {}. Give each its own name.", quoted(name);
                ko: "이름이 {}인 기둥이 둘입니다. 서로 다른 이름을 붙이세요.", quoted(name)),
            NamesError::Forbidden { name } => say!(lang,
                en: "The peg name {} holds a slash or a control character. Leave it out.", quoted(name);
                ko: "기둥 이름 {}에 /나 제어 문자가 들어 있습니다. 그 문자를 빼세요.", quoted(name)),
            NamesError::TooLong { peg } => say!(lang,
                en: "The name of peg {peg} is past the limit of {} characters. Shorten it.", grouped(Names::LONGEST);
                ko: "{peg}번 기둥의 이름이 한도인 {}자를 넘습니다. 더 짧게 쓰세요.", grouped(Names::LONGEST)),
        }
    }
}

impl Say for TemplateError {
    fn say(&self, lang: Lang) -> String {
        const FIELDS: &str = "{step}, {disk}, {from}, {to}";
        match self {
            TemplateError::NoField { text } => say!(lang,
                en: "The template {} has no field. Use at least one of {FIELDS}.", quoted(text);
                ko: "템플릿 {}에 필드가 없습니다. {FIELDS} 중 하나 이상을 쓰세요.", quoted(text)),
            TemplateError::UnknownField { name } => say!(lang,
                en: "A template has no field {}. The fields are {FIELDS}; write {{{{ and }}}} for braces.", quoted(name);
                ko: "템플릿에 {} 필드는 없습니다. 필드는 {FIELDS}이고, 중괄호 자체는 {{{{, }}}}로 씁니다.", quoted(name)),
            TemplateError::LoneBrace { brace, at } => say!(lang,
                en: "The template has a lone {brace} at character {at}. Write {brace}{brace} for a brace.";
                ko: "템플릿의 {at}번째 글자 {brace}에 짝이 없습니다. 중괄호 자체는 {brace}{brace}로 쓰세요."),
            TemplateError::TooLong => say!(lang,
                en: "The template is past the limit of {} characters. Shorten it.", grouped(Template::LONGEST);
                ko: "템플릿이 한도인 {}자를 넘습니다. 더 짧게 쓰세요.", grouped(Template::LONGEST)),
        }
    }
}
