//! Points, rectangles and paths. `y` grows downwards.

use crate::base::Cell;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The middle of a cell, measured in cells.
    pub fn centre_of(cell: Cell) -> Self {
        Rect::of(cell).centre()
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// A cell's square, measured in cells.
    pub fn of(cell: Cell) -> Self {
        Self::new(cell.column as f32, cell.row as f32, 1.0, 1.0)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Smaller by `margin` on every side.
    pub fn inset(self, margin: f32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.width - 2.0 * margin, self.height - 2.0 * margin)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    /// A cubic Bézier curve: two control points, then the end.
    Curve(Point, Point, Point),
    Close,
}

/// Any number of outlines. One path of many lines makes a far smaller file than many paths.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Path(pub Vec<Segment>);

/// How far along the tangent a control point lies, for a quarter circle of radius 1.
const KAPPA: f32 = 0.552_284_8;

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self::through([from, to])
    }

    /// An open line through the points.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let segment = |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
        Self(points.into_iter().enumerate().map(segment).collect())
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut path = Self::through(corners);
        path.0.push(Segment::Close);
        path
    }

    pub fn rect(rect: Rect) -> Self {
        let corner = Point::new(rect.x, rect.y);
        let (width, height) = (rect.width, rect.height);
        Self::polygon([corner, corner.moved(width, 0.0), corner.moved(width, height), corner.moved(0.0, height)])
    }

    pub fn rounded_rect(rect: Rect, radius: f32) -> Self {
        let core = rect.inset(radius);
        let corners = [
            (Point::new(core.right(), core.y), Point::new(0.0, -radius)),
            (Point::new(core.right(), core.bottom()), Point::new(radius, 0.0)),
            (Point::new(core.x, core.bottom()), Point::new(0.0, radius)),
            (Point::new(core.x, core.y), Point::new(-radius, 0.0)),
        ];
        Self::of_quarter_turns(corners)
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::capsule(centre, centre, radius)
    }

    /// The outline of all that lies within `radius` of the line from `from` to `to`.
    pub fn capsule(from: Point, to: Point, radius: f32) -> Self {
        let (right, down) = (to.x - from.x, to.y - from.y);
        let length = (right * right + down * down).sqrt();
        let (x, y) = if length > 0.0 { (right * radius / length, down * radius / length) } else { (radius, 0.0) };
        Self::of_quarter_turns([
            (to, Point::new(y, -x)),
            (to, Point::new(x, y)),
            (from, Point::new(-y, x)),
            (from, Point::new(-x, -y)),
        ])
    }

    /// Four clockwise quarter circles, each given by its centre and first spoke, joined by lines.
    fn of_quarter_turns(turns: [(Point, Point); 4]) -> Self {
        let mut segments = Vec::with_capacity(9);
        let mut position = None;
        for (centre, spoke) in turns {
            let next_spoke = Point::new(-spoke.y, spoke.x);
            let (start, end) = (centre.moved(spoke.x, spoke.y), centre.moved(next_spoke.x, next_spoke.y));
            match position {
                None => segments.push(Segment::Move(start)),
                Some(last) if last != start => segments.push(Segment::Line(start)),
                Some(_) => {}
            }
            let leaving = start.moved(KAPPA * next_spoke.x, KAPPA * next_spoke.y);
            segments.push(Segment::Curve(leaving, end.moved(KAPPA * spoke.x, KAPPA * spoke.y), end));
            position = Some(end);
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    pub fn add_line(&mut self, from: Point, to: Point) {
        self.0.extend([Segment::Move(from), Segment::Line(to)]);
    }

    /// For the rasteriser. `None` if it is empty.
    pub fn to_skia(&self) -> Option<tiny_skia::Path> {
        let mut builder = tiny_skia::PathBuilder::new();
        for segment in &self.0 {
            match *segment {
                Segment::Move(Point { x, y }) => builder.move_to(x, y),
                Segment::Line(Point { x, y }) => builder.line_to(x, y),
                Segment::Curve(first, second, to) => builder.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y),
                Segment::Close => builder.close(),
            }
        }
        builder.finish()
    }

    pub fn map(mut self, place: impl Fn(Point) -> Point) -> Self {
        for segment in &mut self.0 {
            *segment = match *segment {
                Segment::Move(to) => Segment::Move(place(to)),
                Segment::Line(to) => Segment::Line(place(to)),
                Segment::Curve(first, second, to) => Segment::Curve(place(first), place(second), place(to)),
                Segment::Close => Segment::Close,
            };
        }
        self
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}
