//! What a figure shows, whatever its format. Lengths are pixels, and `y` grows downwards.

use std::ops::{Add, Mul, Sub};

use super::cells::Cells;
use super::label::Font;
use super::{Color, Label};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub fn dot(self, other: Point) -> f64 {
        self.x * other.x + self.y * other.y
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// A rectangle with rounded corners.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rect {
    pub corner: Point,
    pub size: Point,
    pub radius: f64,
}

impl Rect {
    pub fn around(centre: Point, size: Point, radius: f64) -> Rect {
        Rect { corner: centre - size * 0.5, size, radius }
    }

    pub fn centre(self) -> Point {
        self.corner + self.size * 0.5
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f64) -> Rect {
        let size = self.size + point(margin, margin) * 2.0;
        Rect::around(self.centre(), size, self.radius + margin)
    }
}

/// Which part of a line of text stands at its point.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    Fill {
        rect: Rect,
        color: Color,
    },
    Outline {
        rect: Rect,
        color: Color,
        thickness: f64,
    },
    /// A cubic Bézier curve with round ends.
    Curve {
        points: [Point; 4],
        color: Color,
        thickness: f64,
    },
    /// `at` is halfway up a digit.
    Text {
        at: Point,
        anchor: Anchor,
        font: Font,
        label: Label,
    },
    /// Each star is a solid cell.
    Cells(Cells),
}

impl Shape {
    pub fn line(from: Point, to: Point, color: Color, thickness: f64) -> Shape {
        Shape::Curve { points: [from, from, to, to], color, thickness }
    }
}

/// A figure: paper, then `backdrop`, then one frame of the animation, then its sprites.
#[derive(Debug)]
pub(crate) struct Scene {
    pub(super) size: Point,
    pub(super) backdrop: Vec<Shape>,
    pub(super) animation: Option<Animation>,
}

impl Scene {
    pub(super) fn still(size: Point, backdrop: Vec<Shape>) -> Scene {
        Scene { size, backdrop, animation: None }
    }

    pub(super) fn frames(&self) -> usize {
        self.animation.as_ref().map_or(1, |animation| animation.frames.len())
    }
}

#[derive(Debug)]
pub(super) struct Animation {
    /// What each frame alone shows.
    pub frames: Vec<Vec<Shape>>,
    pub sprites: Vec<Sprite>,
    /// How long a frame lasts, in hundredths of a second.
    pub beat: u16,
    /// The frame to show where nothing may move. Sprites stay where they begin.
    pub poster: usize,
}

impl Animation {
    /// The beats for which the last frame stays before the loop starts over.
    pub const LAST_BEATS: u16 = 3;
}

/// Shapes that travel together.
#[derive(Debug)]
pub(super) struct Sprite {
    pub shapes: Vec<Shape>,
    pub trips: Vec<Trip>,
}

/// A sprite's way during one frame, as offsets from where its shapes are.
#[derive(Debug)]
pub(super) struct Trip {
    pub frame: usize,
    /// Where it sets out, the two corners that it turns, and where it arrives.
    pub stops: [Point; 4],
}

impl Sprite {
    /// Its offset at the end of `frame`.
    pub fn offset_after(&self, frame: usize) -> Point {
        let last = self.trips.iter().rfind(|trip| trip.frame <= frame);
        last.map_or_else(Point::default, |trip| trip.stops[3])
    }
}

/// Equal panels in rows, in reading order.
pub(super) struct Grid {
    pub panel: Point,
    pub panels: usize,
    pub columns: usize,
    /// Between panels, and around them all.
    pub gap: f64,
}

impl Grid {
    pub fn corner(&self, index: usize) -> Point {
        self.past(index % self.columns, index / self.columns)
    }

    pub fn size(&self) -> Point {
        self.past(self.columns, self.panels.div_ceil(self.columns))
    }

    fn past(&self, columns: usize, rows: usize) -> Point {
        let along = |count: usize, side: f64| self.gap + count as f64 * (side + self.gap);
        point(along(columns, self.panel.x), along(rows, self.panel.y))
    }
}
