//! A board drawn in text.

use unicode_width::UnicodeWidthStr;

use crate::hanoi::Board;
use crate::notation::Names;

/// A drawing is used where it fits a small terminal with room to spare for a report.
const MOST_DRAWN_DISKS: usize = 10;
const MOST_COLUMNS: usize = 78;

/// Draws boards of one size: as pegs and disks where that fits, else as a list per peg.
///
/// ```text
///     │        │        │
///   ━━2━━      │        │
///  ━━━3━━━     │       ━1━
/// ────┴────────┴────────┴────
///     1        2        3
/// ```
pub(crate) struct BoardDrawing<'a> {
    pub names: &'a Names,
    pub ascii: bool,
}

impl BoardDrawing<'_> {
    /// The lines of the drawing, without line feeds or blanks at their ends.
    pub fn lines(&self, board: &Board) -> Vec<String> {
        let widest_name = self.names.all().iter().map(|name| name.width()).max().unwrap_or(0);
        let column = ((2 * board.disks() + 1).max(widest_name) | 1) + 2;
        if board.disks() <= MOST_DRAWN_DISKS && column * board.pegs() <= MOST_COLUMNS {
            self.drawn(board, column)
        } else {
            self.listed(board, widest_name)
        }
    }

    fn drawn(&self, board: &Board, column: usize) -> Vec<String> {
        let (pole, wing, floor, foot) =
            if self.ascii { ("|", "=", "-", "+") } else { ("│", "━", "─", "┴") };
        let row = |cells: Vec<String>| {
            let centred = cells.iter().map(|cell| {
                let left = (column - cell.width()) / 2;
                format!("{:left$}{cell}{:right$}", "", "", right = column - left - cell.width())
            });
            centred.collect::<String>().trim_end().to_owned()
        };
        let slot = |disk: Option<&usize>| match disk {
            Some(&disk) => {
                format!("{}{disk}{}", wing.repeat(disk - disk.ilog10() as usize), wing.repeat(disk))
            }
            None => pole.to_owned(),
        };
        let stacks = board.stacks();
        let level = |height| row(stacks.iter().map(|stack| slot(stack.get(height))).collect());
        let mut lines: Vec<String> = (0..board.disks()).rev().map(level).collect();
        lines.push(format!("{0}{foot}{0}", floor.repeat(column / 2)).repeat(board.pegs()));
        lines.push(row(self.names.all().to_vec()));
        lines
    }

    /// Bottom to top, with runs shortened: `1 │ 64…12 9 8`.
    fn listed(&self, board: &Board, widest_name: usize) -> Vec<String> {
        let (edge, through) = if self.ascii { ("|", "..") } else { ("│", "…") };
        let line = |(name, stack): (&String, Vec<usize>)| {
            let mut line =
                format!("{:margin$}{name} {edge}", "", margin = widest_name - name.width());
            for run in stack.chunk_by(|lower, upper| *lower == upper + 1) {
                match run {
                    [bottom, _, _, .., top] => line += &format!(" {bottom}{through}{top}"),
                    _ => line.extend(run.iter().map(|disk| format!(" {disk}"))),
                }
            }
            line
        };
        self.names.all().iter().zip(board.stacks()).map(line).collect()
    }
}
