//! A picture before its scenery, as layers of one crayon each, and the layer that shows at each pixel.

use svgtypes::{SimplePathSegment, SimplifyingPathParser, Transform};
use tiny_skia::{FillRule, Mask};

use super::crayon::Crayon;
use crate::draw::{Path, Point, Rect, Segment};

/// In pixels, as all lengths here are. A pixel is about a millimetre on the page.
pub(super) const SIDE: usize = 168;
/// A picture is 36 units wide.
const UNIT: f32 = 4.2;
const HORIZON: f32 = 132.0;
/// A layer that shows fewer pixels is left out, unless it is black, as an eye is.
const SPECK: usize = 30;
/// A black layer that shows fewer is printed.
const PRINTED: usize = 1300;

pub(super) struct Layer {
    pub crayon: Crayon,
    pub paths: Vec<Path>,
    pub is_printed: bool,
}

pub(super) struct Scene {
    /// From the back.
    pub layers: Vec<Layer>,
    /// How many of them are scenery.
    pub scenery: usize,
    /// By rows.
    pub shown: Vec<u8>,
}

impl Scene {
    pub fn new(svg: &str, sky: Crayon, ground: Crayon) -> Self {
        let side = SIDE as f32;
        let mut shapes = vec![(sky, Path::rect(Rect::new(0.0, 0.0, side, side)))];
        if ground != sky {
            let mut hill = Path::through(
                [(side, HORIZON), (side, side), (0.0, side), (0.0, HORIZON)].map(|(x, y)| Point::new(x, y)),
            );
            hill.0.extend([
                Segment::Curve(
                    Point::new(50.0, HORIZON - 12.0),
                    Point::new(110.0, HORIZON + 8.0),
                    Point::new(side, HORIZON),
                ),
                Segment::Close,
            ]);
            shapes.push((ground, hill));
        }
        let scenery = shapes.len();
        shapes.extend(shapes_in(svg));
        let mut scene = Self::of(&shapes, scenery);
        let shows =
            |scene: &Self, layer: usize| scene.shown.iter().filter(|shown| usize::from(**shown) == layer).count();
        let specks: Vec<_> = (0..scene.layers.len()).filter(|layer| shows(&scene, *layer) < SPECK).collect();
        let is_kept = |(index, layer): &(usize, Layer)| {
            !specks.contains(index) || matches!(layer.crayon, Crayon::Black | Crayon::Brown)
        };
        let kept = scene.layers.into_iter().enumerate().filter(is_kept);
        let shapes: Vec<_> = kept
            .flat_map(|(_, Layer { crayon, paths, .. })| paths.into_iter().map(move |path| (crayon, path)))
            .collect();
        scene = Self::of(&shapes, scenery);
        for index in 0..scene.layers.len() {
            let most = [(Crayon::Black, PRINTED), (Crayon::Brown, PRINTED / 4)]
                .into_iter()
                .find(|(dark, _)| *dark == scene.layers[index].crayon);
            scene.layers[index].is_printed = most.is_some_and(|(_, most)| shows(&scene, index) < most);
        }
        scene
    }

    /// Shapes of one crayon that follow each other are one layer, with no line between them.
    fn of(shapes: &[(Crayon, Path)], scenery: usize) -> Self {
        let mut scene = Self { layers: Vec::new(), scenery, shown: vec![0; SIDE * SIDE] };
        for (index, (crayon, path)) in shapes.iter().enumerate() {
            match scene.layers.last_mut().filter(|last| last.crayon == *crayon && index > scenery) {
                Some(last) => last.paths.push(path.clone()),
                None => scene.layers.push(Layer { crayon: *crayon, paths: vec![path.clone()], is_printed: false }),
            }
            let Some((mut mask, path)) = Mask::new(SIDE as u32, SIDE as u32).zip(path.to_skia()) else { continue };
            mask.fill_path(&path, FillRule::Winding, false, tiny_skia::Transform::identity());
            for (shown, _) in scene.shown.iter_mut().zip(mask.data()).filter(|(_, cover)| **cover > 0) {
                *shown = (scene.layers.len() - 1) as u8;
            }
        }
        scene
    }

    pub fn layer_at(&self, [row, column]: [u8; 2]) -> usize {
        self.shown[usize::from(row) * SIDE + usize::from(column)].into()
    }

    /// The colour of a piece that has no question.
    pub fn printed_at(&self, centre: [u8; 2]) -> Crayon {
        if self.layers[self.layer_at(centre)].is_printed { Crayon::Black } else { Crayon::White }
    }
}

/// These files are all alike: groups, paths, circles and ellipses, each with a plain fill.
fn shapes_in(svg: &str) -> Vec<(Crayon, Path)> {
    let mut shapes = Vec::new();
    let mut groups = vec!["#000"];
    for tag in svg.split('<') {
        let attribute = |name: &str| Some(tag.split_once(&format!(" {name}=\""))?.1.split_once('"')?.0);
        let number = |name: &str| attribute(name).and_then(|value| value.parse::<f32>().ok());
        let fill = attribute("fill").unwrap_or(groups[groups.len() - 1]);
        let path = match tag.split([' ', '>']).next() {
            Some("g") => {
                groups.push(fill);
                continue;
            }
            Some("/g") => {
                groups.pop();
                continue;
            }
            Some("path") => path_of(attribute("d").unwrap_or_default()),
            Some("circle" | "ellipse") => {
                let [x, y, across, down] =
                    [number("cx"), number("cy"), number("rx").or(number("r")), number("ry").or(number("r"))]
                        .map(Option::unwrap_or_default);
                Path::circle(Point::default(), 1.0).map(|point| Point::new(x + across * point.x, y + down * point.y))
            }
            _ => continue,
        };
        let Some(color) = fill.parse::<svgtypes::Color>().ok().filter(|_| attribute("opacity").is_none()) else {
            continue;
        };
        let Transform { a, b, c, d, e, f } =
            attribute("transform").and_then(|text| text.parse().ok()).unwrap_or_default();
        let placed = |Point { x, y }| {
            let (x, y) = (f64::from(x), f64::from(y));
            let [x, y] =
                [a * x + c * y + e, b * x + d * y + f].map(|along| (along as f32 - 18.0) * UNIT + SIDE as f32 / 2.0);
            Point::new(x, y)
        };
        shapes.push((Crayon::nearest([color.red, color.green, color.blue]), path.map(placed)));
    }
    shapes
}

fn path_of(data: &str) -> Path {
    let point = |x: f64, y: f64| Point::new(x as f32, y as f32);
    let segment = |segment| match segment {
        SimplePathSegment::MoveTo { x, y } => Segment::Move(point(x, y)),
        SimplePathSegment::LineTo { x, y } | SimplePathSegment::Quadratic { x, y, .. } => Segment::Line(point(x, y)),
        SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
            Segment::Curve(point(x1, y1), point(x2, y2), point(x, y))
        }
        SimplePathSegment::ClosePath => Segment::Close,
    };
    Path(SimplifyingPathParser::from(data).flatten().map(segment).collect())
}
