//! Reading SVG.

use roxmltree::{Document, Node};

use crate::sight::{Patch, paint};

pub fn elements<'a>(within: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    within.descendants().filter(move |node| node.tag_name().name() == tag)
}

pub fn groups<'a>(document: &'a Document, class: &str) -> Vec<Node<'a, 'a>> {
    elements(document.root(), "g").filter(|group| group.attribute("class") == Some(class)).collect()
}

pub fn text(node: Node) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

pub fn texts(within: Node) -> Vec<String> {
    elements(within, "text").map(text).collect()
}

pub fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

pub fn numbers(text: &str) -> Vec<f64> {
    let pieces = text.split(|letter: char| !matches!(letter, '0'..='9' | '.' | '-'));
    pieces.filter_map(|piece| piece.parse().ok()).collect()
}

/// The rectangles, and the runs of stars, in a node and below it.
pub fn patches(within: Node) -> Vec<Patch> {
    within.descendants().filter_map(patches_of).flatten().collect()
}

fn patches_of(node: Node) -> Option<Vec<Patch>> {
    let color = node.attribute("stroke").or(node.attribute("fill"))?;
    let [_, color @ ..] = u32::from_str_radix(&color[1..], 16).unwrap().to_be_bytes();
    let paint = paint(color)?;
    if node.tag_name().name() == "rect" {
        let [left, top, width, height] = ["x", "y", "width", "height"].map(|key| number(node, key));
        return Some(vec![Patch { paint, left, top, right: left + width, bottom: top + height }]);
    }
    let [left, top, across, down] = numbers(node.attribute("transform")?).try_into().unwrap();
    let (path, mut x, mut y) = (node.attribute("d")?, 0.0, 0.0);
    let run = |(command, run): (&str, &str)| {
        let [right, below, length] = numbers(run).try_into().unwrap();
        (x, y) = if command == "M" { (right, below) } else { (x + right, y + below) };
        let (left, top) = (left + x * across, top + (y - 0.5) * down);
        x += length;
        Patch { paint, left, top, right: left + length * across, bottom: top + down }
    };
    Some(path.matches(['M', 'm']).zip(path.split(['M', 'm']).skip(1)).map(run).collect())
}

/// An element's CSS animation.
pub struct Animation<'a> {
    pub seconds: f64,
    delay: f64,
    /// Each declaration, with the share of the loop at which it holds.
    pub keyframes: Vec<(f64, &'a str)>,
}

impl<'a> Animation<'a> {
    pub fn of(node: Node<'a, 'a>) -> Animation<'a> {
        let style = node.attribute("style").unwrap().strip_prefix("animation:").unwrap();
        let (name, timing) = style.split_once(' ').unwrap();
        let sheet = elements(node.document().root(), "style").next().unwrap().text().unwrap();
        let opening = format!("@keyframes {name}{{");
        let rules = sheet.lines().find_map(|line| line.strip_prefix(&opening)).unwrap();
        let keyframes = rules.split('}').filter_map(|rule| rule.split_once('{'));
        let keyframes = keyframes.map(|(when, what)| (numbers(when)[0] / 100.0, what)).collect();
        let times = numbers(timing);
        Animation { seconds: times[0], delay: times.get(1).copied().unwrap_or(0.0), keyframes }
    }

    /// The declaration that was last passed, this many seconds in.
    pub fn at(&self, seconds: f64) -> Option<&'a str> {
        let share = ((seconds - self.delay) / self.seconds).fract();
        self.keyframes.iter().rfind(|(when, _)| *when <= share).map(|&(_, what)| what)
    }
}

/// The one frame that is visible this many seconds in.
pub fn frame_at<'a>(document: &'a Document, seconds: f64) -> Node<'a, 'a> {
    let mut frames = groups(document, "selfsame-frame");
    frames.retain(|&frame| Animation::of(frame).at(seconds) == Some("visibility:visible"));
    assert_eq!(frames.len(), 1, "at {seconds} s");
    frames[0]
}

/// The frames that are visible where nothing is played.
pub fn still_frames(document: &Document) -> Vec<usize> {
    let frames = groups(document, "selfsame-frame");
    (0..frames.len()).filter(|&index| !frames[index].has_attribute("visibility")).collect()
}
