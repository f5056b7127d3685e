//! The call tree, growing to the right. Each move has a row of its own in the last column, so that
//! column is the program's output, and a call's move lies between the calls before and after it.

use crate::draw::label::{Face, Font, widest};
use crate::draw::scene::{Anchor, Point, Rect, Shape, point};
use crate::draw::{Caption, Color, Excess, Label, Measure, Scene};
use crate::hanoi::{Event, Trace};

const MARGIN: f64 = 24.0;
const ROW: f64 = 36.0;
const BOX_HEIGHT: f64 = 28.0;
const PADDING: f64 = 10.0;
/// Between columns, for the branches.
const GUTTER: f64 = 36.0;
const CODE: Font = Font { face: Face::Code, size: 13.0 };
const STRONG: Font = Font { face: Face::Bold, size: 14.0 };
const PLAIN: Font = Font { face: Face::Plain, size: 14.0 };

/// The words in a tree.
pub(crate) trait TreeWords {
    /// What stands over the calls, and over the moves.
    fn legend(&self) -> Caption;

    /// A call, and what stands for its moves if it is folded; or a move's number, and the move.
    fn event(&self, event: &Event) -> Caption;
}

struct Node {
    caller: Option<usize>,
    /// The column of a call, from 0; `None` for what stands among the moves.
    column: Option<usize>,
    /// Counted in rows. A call is level with the middle of what it does.
    row: f64,
    words: Caption,
}

pub(crate) fn tree(trace: Trace, words: &dyn TreeWords) -> Result<Scene, Excess> {
    Measure::Nodes.check(trace.length())?;
    let (nodes, legend) = (nodes(trace, words), words.legend());
    let layout = Layout::new(&nodes, &legend);
    let mut shapes = layout.legend(legend, nodes.iter().any(|node| node.column.is_some()));
    for node in &nodes {
        if let Some(caller) = node.caller {
            shapes.extend(layout.branch(&nodes[caller], node));
        }
    }
    shapes.extend(nodes.iter().flat_map(|node| layout.node(node)));
    let last_row = nodes.iter().map(|node| node.row).fold(-1.0, f64::max);
    let right = layout.moves_left + layout.move_width;
    Ok(Scene::still(point(right + MARGIN, middle(last_row) + BOX_HEIGHT / 2.0 + MARGIN), shapes))
}

/// Callers come before what they call.
fn nodes(trace: Trace, words: &dyn TreeWords) -> Vec<Node> {
    let (mut nodes, mut open) = (Vec::new(), Vec::new());
    let mut rows = 0.0;
    for event in trace {
        open.truncate(event.place().0 - 1);
        let mut words = words.event(&event);
        if let Event::Call { folded, .. } = &event {
            let call =
                Caption { heading: std::mem::take(&mut words.heading), ..Caption::default() };
            let (caller, column) = (open.last().copied(), Some(open.len()));
            open.push(nodes.len());
            nodes.push(Node { caller, column, row: rows, words: call });
            if folded.is_none() {
                continue;
            }
        }
        nodes.push(Node { caller: open.last().copied(), column: None, row: rows, words });
        rows += 1.0;
    }
    centre_calls(&mut nodes);
    nodes
}

fn centre_calls(nodes: &mut [Node]) {
    let mut inner_rows = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter_mut().enumerate().rev() {
        if let Some(&row) = inner_rows[index].get(inner_rows[index].len() / 2) {
            node.row = row;
        }
        if let Some(caller) = node.caller {
            inner_rows[caller].push(node.row);
        }
    }
}

/// The height of the middle of a row. The legend is row -1.
fn middle(row: f64) -> f64 {
    MARGIN + PADDING + (row + 1.0) * ROW
}

struct Layout {
    call_width: f64,
    moves_left: f64,
    move_width: f64,
    /// The room for a move's number.
    number_width: f64,
}

impl Layout {
    fn new(nodes: &[Node], legend: &Caption) -> Layout {
        let calls = nodes.iter().filter(|node| node.column.is_some());
        let moves = nodes.iter().filter(|node| node.column.is_none()).map(|node| &node.words);
        let call_width = widest(calls.map(|call| &call.words.heading), CODE).ceil() + 2.0 * PADDING;
        let columns = nodes.iter().filter_map(|node| node.column).max();
        let calls_width = columns.map_or(0.0, |last| {
            ((last + 1) as f64 * (call_width + GUTTER)).max(legend.heading.width(CODE) + GUTTER)
        });
        let numbers = widest(moves.clone().map(|words| &words.heading), STRONG).ceil();
        let number_width = if numbers > 0.0 { numbers + PADDING } else { 0.0 };
        let text_width = number_width + widest(moves.map(|words| &words.detail), PLAIN);
        let move_width = text_width.max(legend.detail.width(PLAIN)).ceil() + 2.0 * PADDING;
        Layout { call_width, moves_left: MARGIN + calls_width.ceil(), move_width, number_width }
    }

    fn legend(&self, legend: Caption, has_calls: bool) -> Vec<Shape> {
        let over = |left: f64, font, label| text(point(left + PADDING, middle(-1.0)), font, label);
        let calls = has_calls.then(|| over(MARGIN, CODE, legend.heading));
        calls.into_iter().chain([over(self.moves_left, PLAIN, legend.detail)]).collect()
    }

    /// The middle of a node's left edge.
    fn entrance(&self, node: &Node) -> Point {
        let of_call = |column| MARGIN + column as f64 * (self.call_width + GUTTER);
        point(node.column.map_or(self.moves_left, of_call), middle(node.row))
    }

    /// A curve across the gutter, and for a move a thinner line on to the last column.
    fn branch(&self, caller: &Node, node: &Node) -> Vec<Shape> {
        let (from, to) = (self.entrance(caller) + point(self.call_width, 0.0), self.entrance(node));
        let (bend, across) = (point(GUTTER * 0.6, 0.0), point(from.x + GUTTER, to.y));
        let (color, thickness) =
            if node.column.is_some() { (Color::FAINT, 1.5) } else { (Color::FRAME, 1.0) };
        if from.y == to.y {
            return vec![Shape::line(from, to, color, thickness)];
        }
        let points = [from, from + bend, across - bend, across];
        let onwards = (across.x < to.x).then(|| Shape::line(across, to, color, thickness));
        [Shape::Curve { points, color, thickness }].into_iter().chain(onwards).collect()
    }

    fn node(&self, node: &Node) -> Vec<Shape> {
        let (entrance, Caption { heading, detail }) = (self.entrance(node), node.words.clone());
        let (corner, start) =
            (entrance - point(0.0, BOX_HEIGHT / 2.0), entrance + point(PADDING, 0.0));
        if node.column.is_some() {
            let rect = Rect { corner, size: point(self.call_width, BOX_HEIGHT), radius: 6.0 };
            let border = Shape::Outline { rect, color: Color::FAINT, thickness: 1.0 };
            return vec![border, text(start, CODE, heading)];
        }
        let rect = Rect { corner, size: point(self.move_width, BOX_HEIGHT), radius: 6.0 };
        vec![
            Shape::Fill { rect, color: Color::PANEL },
            text(start, STRONG, heading),
            text(start + point(self.number_width, 0.0), PLAIN, detail),
        ]
    }
}

fn text(at: Point, font: Font, label: Label) -> Shape {
    Shape::Text { at, anchor: Anchor::Start, font, label }
}
