//! A nonogram's clues, and pictures as rows of bits.

use serde::{Deserialize, Serialize, Serializer};

use crate::base::{Cell, Size};
use crate::pictures::{Icon, Mask};

/// For pictures and for grading. A line, and a place past each end, fit in 32 bits.
pub(super) const MAX_SIDE: usize = 30;

/// Cells of one line: bit 0 is the left or the top one.
pub(super) type Bits = u32;

/// The cells `from..to`.
pub(super) const fn span(from: usize, to: usize) -> Bits {
    if from < to { (1 << to) - (1 << from) } else { 0 }
}

/// The places of the set bits, lowest first.
pub(super) fn ones(bits: impl Into<u64>) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(bits.into()), |bits| Some(bits & bits.wrapping_sub(1)));
    rest.take_while(|bits| *bits != 0).map(|bits| bits.trailing_zeros() as usize)
}

/// Each stretch of set bits, as `(from, to)`.
pub(super) fn blocks(bits: Bits) -> impl Iterator<Item = (usize, usize)> {
    ones(bits & !(bits << 1)).map(move |from| (from, from + (bits >> from).trailing_ones() as usize))
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(super) width: usize,
    pub(super) rows: Vec<Bits>,
}

impl Picture {
    pub(super) fn from_fn(size: Size, is_filled: impl Fn(Cell) -> bool) -> Self {
        let row = |row| (0..size.width).map(|column| Bits::from(is_filled(Cell::new(row, column))) << column).sum();
        Self { width: size.width, rows: (0..size.height).map(row).collect() }
    }

    pub(super) fn from_mask(mask: &Mask) -> Self {
        Self::from_fn(mask.size(), |cell| mask[cell])
    }

    pub(super) fn is_filled(&self, cell: Cell) -> bool {
        self.rows[cell.row] >> cell.column & 1 == 1
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.width, self.rows.len())
    }

    pub(super) fn filled_cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().enumerate().flat_map(|(row, bits)| ones(*bits).map(move |column| Cell::new(row, column)))
    }

    pub(super) fn flip(&mut self, cell: Cell) {
        self.rows[cell.row] ^= 1 << cell.column;
    }

    pub(super) fn flipped(&self, cell: Cell) -> Self {
        let mut flipped = self.clone();
        flipped.flip(cell);
        flipped
    }

    pub(super) fn to_text(&self) -> Vec<String> {
        let text = |bits: &Bits| (0..self.width).map(|at| if bits >> at & 1 == 1 { '#' } else { '.' }).collect();
        self.rows.iter().map(text).collect()
    }

    pub(super) fn column(&self, column: usize) -> Bits {
        self.rows.iter().enumerate().map(|(row, bits)| (bits >> column & 1) << row).sum()
    }

    pub(super) fn clues(&self) -> Board {
        let runs = |bits| blocks(bits).map(|(from, to)| (to - from) as u8).collect();
        let columns = (0..self.width).map(|column| runs(self.column(column))).collect();
        Board { rows: self.rows.iter().copied().map(runs).collect(), columns, ..Board::default() }
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_text().serialize(serializer)
    }
}

/// The runs of each line. None is 0, and each line's runs fit it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub(crate) struct Board {
    pub(super) rows: Vec<Vec<u8>>,
    pub(super) columns: Vec<Vec<u8>>,
    /// What the answer shows, if that is a thing from the library.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) picture: Option<Icon>,
    /// Whether the teacher asked for that thing, so that only its squares can differ between pupils.
    #[serde(skip)]
    pub(super) is_by_name: bool,
}

/// Lines are numbered rows first, then columns.
impl Board {
    /// The least of its eight images. All boards of one thing are alike, unless it was asked for.
    pub(super) fn upright(&self) -> Self {
        if self.picture.is_some() && !self.is_by_name {
            return Self { picture: self.picture, ..Self::default() };
        }
        let (mut image, mut least) = (self.clone(), self.clone());
        for step in 0..7 {
            if step % 2 == 0 {
                image.rows.reverse();
                image.columns.iter_mut().for_each(|runs| runs.reverse());
            } else {
                std::mem::swap(&mut image.rows, &mut image.columns);
            }
            if (&image.rows, &image.columns) < (&least.rows, &least.columns) {
                least.clone_from(&image);
            }
        }
        least
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.columns.len(), self.rows.len())
    }

    pub(super) fn runs(&self, line: usize) -> &[u8] {
        self.rows.get(line).unwrap_or_else(|| &self.columns[line - self.rows.len()])
    }

    /// Whether a line is a `row` or a `column`, and its number from 1.
    pub(super) fn name(&self, line: usize) -> (&'static str, usize) {
        line.checked_sub(self.rows.len()).map_or(("row", line + 1), |column| ("column", column + 1))
    }

    pub(super) fn cells(&self, line: usize) -> Vec<Cell> {
        self.size().cells().filter(|cell| cell.row == line || self.rows.len() + cell.column == line).collect()
    }
}

#[derive(Deserialize)]
struct Stored {
    rows: Vec<Vec<u32>>,
    columns: Vec<Vec<u32>>,
    picture: Option<Icon>,
}

impl TryFrom<Stored> for Board {
    type Error = String;

    fn try_from(Stored { rows, columns, picture }: Stored) -> Result<Self, String> {
        Ok(Self { picture, ..Clues { rows, columns }.try_into()? })
    }
}

/// A stranger's clues, in which an empty line may be `[0]`.
pub(super) struct Clues {
    pub rows: Vec<Vec<u32>>,
    pub columns: Vec<Vec<u32>>,
}

impl TryFrom<Clues> for Board {
    type Error = String;

    fn try_from(Clues { rows, columns }: Clues) -> Result<Self, String> {
        let size = Size::new(columns.len(), rows.len());
        if size.width.min(size.height) == 0 || size.width.max(size.height) > MAX_SIDE {
            return Err(format!("the board is {size}, and must be from 1×1 to {}", Size::square(MAX_SIDE)));
        }
        let checked = |lines: Vec<Vec<u32>>, name: &str, length: usize| -> Result<Vec<Vec<u8>>, String> {
            let check = |(runs, number): (Vec<u32>, usize)| {
                let runs = runs.into_iter().filter(|run| *run > 0);
                match runs.clone().map(|run| u64::from(run) + 1).sum::<u64>() {
                    needed if needed <= length as u64 + 1 => Ok(runs.map(|run| run as u8).collect()),
                    needed => {
                        Err(format!("the runs of {name} {number} need {} cells, and it has {length}", needed - 1))
                    }
                }
            };
            lines.into_iter().zip(1..).map(check).collect()
        };
        Ok(Self {
            rows: checked(rows, "row", size.width)?,
            columns: checked(columns, "column", size.height)?,
            ..Self::default()
        })
    }
}
