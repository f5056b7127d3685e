//! What a reader sees in any format: patches of colour, and the boards and cells that they make.

pub type Rgb = [u8; 3];

/// What a colour is used for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    /// Disks and stars.
    Blue,
    /// The highlighted copy in a stage.
    Amber,
    /// The ring around the moved disk, and the arrow.
    Magenta,
    /// Pegs and their base.
    Grey,
}

pub fn paint(color: Rgb) -> Option<Paint> {
    let [red, green, blue] = color.map(i32::from);
    match color {
        [0xA9, 0xB1, 0xBF] => Some(Paint::Grey),
        [0xBE, 0x1F, 0x86] => Some(Paint::Magenta),
        [0xF2, 0xA2, 0x1B] => Some(Paint::Amber),
        _ => (blue > red + 60 && blue > green + 30).then_some(Paint::Blue),
    }
}

/// The box around a patch of one paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub paint: Paint,
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Patch {
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn centre(&self) -> (f64, f64) {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    pub fn holds(&self, (x, y): (f64, f64)) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    pub fn joined(self, other: Patch) -> Patch {
        Patch {
            paint: self.paint,
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The disks on each peg, bottom to top.
    pub stacks: Vec<Vec<usize>>,
    /// The disk with a ring around it.
    pub marked: Option<usize>,
}

/// The boards in reading order. Disks are known by their widths alone.
pub fn boards(patches: &[Patch], pegs: usize) -> Vec<Board> {
    let wide = |paint, least| {
        patches.iter().filter(move |patch| patch.paint == paint && patch.width() > least)
    };
    let mut bases: Vec<&Patch> = wide(Paint::Grey, 100.0).collect();
    bases.sort_by_key(|base| (base.bottom as u32, base.left as u32));
    let base_under = |disk: &Patch| {
        let (x, y) = disk.centre();
        bases.iter().position(|base| base.bottom > y && (base.left..base.right).contains(&x))
    };
    let board = |(index, base): (usize, &&Patch)| {
        let mut disks: Vec<&Patch> =
            wide(Paint::Blue, 25.0).filter(|disk| base_under(disk) == Some(index)).collect();
        disks.sort_by_key(|disk| disk.width() as u32);
        assert!(disks.is_sorted_by(|smaller, larger| smaller.width() + 4.0 < larger.width()));
        let mut numbered: Vec<(usize, &Patch)> = (1..).zip(disks).collect();
        numbered.sort_by(|one, other| other.1.top.total_cmp(&one.1.top));
        let mut board = Board { stacks: vec![Vec::new(); pegs], marked: None };
        for (number, disk) in numbered {
            let peg = (disk.centre().0 - base.left) / base.width() * pegs as f64;
            assert!((peg.fract() - 0.5).abs() < 0.02, "disk {number} is beside its peg");
            board.stacks[peg as usize].push(number);
            if wide(Paint::Magenta, disk.width()).any(|ring| ring.holds(disk.centre())) {
                assert_eq!(board.marked.replace(number), None);
            }
        }
        board
    };
    bases.iter().enumerate().map(board).collect()
}

/// The rows of the picture that fills `extent`, read at the centre of each cell: `*` for a star
/// and `o` for a highlighted one.
pub fn cells(
    extent: Patch,
    (rows, columns): (usize, usize),
    paint_at: impl Fn((f64, f64)) -> Option<Paint>,
) -> Vec<String> {
    let cell = |row: usize, column: usize| {
        let x = extent.left + extent.width() * (column as f64 + 0.5) / columns as f64;
        let y = extent.top + (extent.bottom - extent.top) * (row as f64 + 0.5) / rows as f64;
        match paint_at((x, y)) {
            Some(Paint::Blue) => '*',
            Some(Paint::Amber) => 'o',
            _ => ' ',
        }
    };
    (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
}
