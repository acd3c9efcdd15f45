//! A maze in a record: a rectangle as rows of hex digits, and any other shape as a graph.

use serde::{Deserialize, Serialize, Serializer};

use super::board::{Board, MAX_SIDE, MIN_SIDE, Pictures};
use super::lattice::{Form, Lattice};
use crate::base::{Cell, Grid, Size};

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Json {
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    graph: Option<Graph>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pictures: Option<Pictures>,
}

/// What the walls are drawn from.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Shape {
    Circle(usize),
    Hexagon(usize),
    Triangle(usize),
    /// `#` for a cell, and `.` for none.
    Outline(Vec<String>),
}

#[derive(Serialize, Deserialize)]
struct Graph {
    centres: Vec<[f64; 2]>,
    passages: Vec<[usize; 2]>,
    start: usize,
    goal: usize,
}

impl Shape {
    /// A rectangle has none.
    pub fn of(form: &Form) -> Option<Self> {
        match form {
            Form::Rectangle(_) => None,
            Form::Outline(mask) => Some(Self::Outline(mask.to_text(|is_cell| if *is_cell { '#' } else { '.' }))),
            Form::Circle(across) => Some(Self::Circle(*across)),
            Form::Hexagon(across) => Some(Self::Hexagon(*across)),
            Form::Triangle(across) => Some(Self::Triangle(*across)),
        }
    }

    pub fn form(self) -> Result<Form, String> {
        let checked = |across: usize| match across {
            MIN_SIDE..=MAX_SIDE => Ok(across),
            _ => Err(format!("the shape is {across} cells across, but must be from {MIN_SIDE} to {MAX_SIDE}")),
        };
        let is_cell = |character| matches!(character, '#' | '.').then_some(character == '#');
        match self {
            Self::Circle(across) => checked(across).map(Form::Circle),
            Self::Hexagon(across) => checked(across).map(Form::Hexagon),
            Self::Triangle(across) => checked(across).map(Form::Triangle),
            Self::Outline(rows) => Grid::from_text(&rows, MAX_SIDE, "`#` or `.`", is_cell).map(Form::Outline),
        }
    }
}

/// From 0 to 1 within the frame, to four places.
fn centres(lattice: &Lattice) -> Vec<[f64; 2]> {
    let share = |length: f32, whole: usize| (10_000.0 * f64::from(length) / whole as f64).round() / 10_000.0;
    let Size { width, height } = lattice.frame;
    lattice.centres.iter().map(|centre| [share(centre.x, width), share(centre.y, height)]).collect()
}

fn shaped(shape: Shape, graph: &Graph) -> Result<Board, String> {
    let board = Board::from_pairs(shape.form()?, &graph.passages, graph.start, graph.goal)?;
    let own = centres(&board.lattice);
    let mut pairs = own.as_flattened().iter().zip(graph.centres.as_flattened());
    if own.len() != graph.centres.len() || pairs.any(|(own, given)| (own - given).abs() > 0.001) {
        return Err("the `centres` are not those of the `shape`".into());
    }
    Ok(board)
}

impl TryFrom<Json> for Board {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        let mut board = match json {
            Json { rows: Some(rows), start: Some(start), goal: Some(goal), graph: None, .. } => {
                Self::from_hex(&rows, Some([start, goal]))?
            }
            Json { shape: Some(shape), graph: Some(graph), rows: None, .. } => shaped(shape, &graph)?,
            _ => return Err("a maze has either `rows`, `start` and `goal`, or `shape` and `graph`".into()),
        };
        board.pictures = json.pictures.unwrap_or_default();
        Ok(board)
    }
}

impl From<Board> for Json {
    fn from(board: Board) -> Self {
        let Board { ref lattice, start, goal, pictures, .. } = board;
        let mut json = Self { pictures: (pictures != Pictures::default()).then_some(pictures), ..Self::default() };
        if let Some(size) = lattice.rectangle() {
            json.rows = Some(board.to_hex(size.width));
            (json.start, json.goal) = (Some(size.cell(start)), Some(size.cell(goal)));
        } else {
            json.shape = Shape::of(&lattice.form);
            json.graph = Some(Graph { centres: centres(lattice), passages: board.pairs(), start, goal });
        }
        json
    }
}

/// The cells from start to goal. A record gives them as rows and columns in a rectangle, and else as numbers.
pub(crate) struct Solution {
    pub(super) path: Vec<usize>,
    pub(super) rectangle: Option<Size>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.rectangle {
            Some(size) => serializer.collect_seq(self.path.iter().map(|cell| size.cell(*cell))),
            None => self.path.serialize(serializer),
        }
    }
}
