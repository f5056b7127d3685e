//! LaTeX, HTML, string escapes and terminal colours: what each stands for, and its length.

use super::Kind;

/// A token, or `None` for decoration, and the bytes that it takes.
pub(super) type Markup = (Option<Kind>, usize);

fn letters(text: &str) -> &str {
    &text[..text.bytes().take(24).take_while(u8::is_ascii_alphabetic).count()]
}

/// `text` starts with a backslash.
pub(super) fn escape(text: &str) -> Markup {
    let name = letters(&text[1..]);
    let kind = match name {
        "" if text[1..].starts_with('\\') => {
            let is_escaped_command = !letters(&text[2..]).is_empty();
            return if is_escaped_command { (None, 1) } else { (Some(Kind::Semicolon), 2) };
        }
        // Brackets that open or close a formula, and thin spaces.
        "" if text[1..].starts_with(['(', ')', '[', ']', ',', ';', ':', '!']) => return (None, 2),
        "" => return (None, 1),
        "u" if text[2..].starts_with("2192") => return (Some(Kind::Arrow), 6),
        "to" | "mapsto" | "implies" | "rarr" => Some(Kind::Arrow),
        "gets" => Some(Kind::BackArrow),
        "quad" | "qquad" | "newline" => Some(Kind::Semicolon),
        "begin" | "end" => return (None, environment_length(text)),
        _ if name.ends_with("ightarrow") => Some(Kind::Arrow),
        _ if name.ends_with("eftarrow") => Some(Kind::BackArrow),
        _ if name.ends_with("dots") => Some(Kind::Ellipsis),
        _ if name.starts_with('n') => return (Some(Kind::Semicolon), 2),
        _ => None,
    };
    (kind, 1 + name.len())
}

/// `\begin{array}{c|c}`
fn environment_length(text: &str) -> usize {
    let bytes = &text.as_bytes()[..text.len().min(64)];
    let ends = |at: &usize| bytes[*at] == b'}' && bytes.get(at + 1) != Some(&b'{');
    (0..bytes.len()).take_while(|&at| bytes[at] != b'\n').find(ends).map_or(1, |at| at + 1)
}

/// `text` starts with `&`.
pub(super) fn entity(text: &str) -> Markup {
    const ENTITIES: [(&str, Option<Kind>); 7] = [
        ("&gt;", Some(Kind::Arrow)),
        ("&rarr;", Some(Kind::Arrow)),
        ("&#8594;", Some(Kind::Arrow)),
        ("&hellip;", Some(Kind::Ellipsis)),
        ("&nbsp;", None),
        ("&quot;", None),
        ("&#39;", None),
    ];
    let known = ENTITIES.iter().find(|(entity, _)| text.starts_with(entity));
    known.map_or((Some(Kind::Bar), 1), |&(entity, kind)| (kind, entity.len()))
}

/// `text` starts with `<`. `None` unless it is a closing tag or one of HTML's.
pub(super) fn tag(text: &str) -> Option<Markup> {
    let is_closing = text[1..].starts_with('/');
    let name = letters(&text[1 + usize::from(is_closing)..]);
    let is_among = |names: &str| {
        names
            .split(' ')
            .any(|known| known == name || known.len() > 1 && known.eq_ignore_ascii_case(name))
    };
    let kind = match () {
        () if name.is_empty() => return None,
        () if is_among("br li p div tr") => Some(Kind::Semicolon),
        () if is_among("td th") && !is_closing => Some(Kind::Bar),
        () if is_closing
            || is_among("b i em strong span code pre ol ul table tbody thead font") =>
        {
            None
        }
        () => return None,
    };
    let length =
        text.bytes().take(120).take_while(|&byte| byte != b'\n').position(|byte| byte == b'>')?;
    // `<b>` is a peg where no `</b>` is near.
    let near = &text.as_bytes()[..text.len().min(120)];
    let is_peg = name == "b" && !is_closing && !near.windows(4).any(|bytes| bytes == b"</b>");
    (!is_peg).then_some((kind, length + 1))
}

/// The text that is struck out at the start of `text`, if it ends on the same line.
pub(super) fn struck_out(text: &str) -> Option<Markup> {
    const MARKS: [(&str, &str); 2] = [("~~", "~~"), ("<del>", "</del>")];
    const LONGEST: usize = 400;
    let (open, close) = MARKS.into_iter().find(|(open, _)| text.starts_with(open))?;
    let near = &text[open.len()..text.floor_char_boundary(LONGEST)];
    let (inside, _) = near.split(['\n', '\r']).next()?.split_once(close)?;
    // `~~>` is an arrow, and `~~~` a fence.
    let is_text = !inside.starts_with(['~', '>', ' ']) && inside.contains(char::is_alphanumeric);
    is_text.then_some((Some(Kind::Struck), open.len() + inside.len() + close.len()))
}

/// `text` starts with the escape character.
pub(super) fn colour(text: &str) -> Markup {
    let is_parameter = |byte: &u8| byte.is_ascii_digit() || b"[;?".contains(byte);
    let length = 1 + text.bytes().skip(1).take(32).take_while(is_parameter).count();
    let is_ended = text.as_bytes().get(length).is_some_and(u8::is_ascii_alphabetic);
    (None, if is_ended && length > 1 { length + 1 } else { 1 })
}
