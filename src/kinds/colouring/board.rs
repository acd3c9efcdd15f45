//! A colouring as its record has it.

use serde::{Deserialize, Serialize};

use super::crayon::Crayon;
use super::pictures::Picture;
use super::scene::{SIDE, Scene};
use crate::base::text::quote;
use crate::puzzle::asked::{Asked, Asking, Basis, check_text};

const MOST_PARTS: usize = 500;

pub(super) type Board = Asked<Record>;

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(flatten)]
    pub(super) basis: Basis,
    pub(super) picture: String,
    /// The picture's side, in ems of its questions' type.
    pub(super) span: u8,
    pub(super) cuts: Vec<Cut>,
    pub(super) pieces: Vec<Piece>,
    pub(super) key: Vec<KeyLine>,
    /// Whether each question is a number that is drawn as dots.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) dots: bool,
}

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(super) struct Cut {
    pub layer: usize,
    /// The start, the middle and the end of an arc, in tenths of a pixel.
    pub through: [[u16; 2]; 3],
}

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(super) struct Piece {
    pub question: Option<String>,
    pub centre: [u8; 2],
}

#[derive(Debug, Hash, Serialize, Deserialize)]
pub(super) struct KeyLine {
    pub colour: Crayon,
    pub answers: Vec<String>,
}

impl Asking for Record {
    fn basis(&self) -> &Basis {
        &self.basis
    }

    fn texts(&self) -> Vec<&str> {
        self.pieces.iter().filter_map(|piece| piece.question.as_deref()).collect()
    }

    fn check(&self) -> Result<(), String> {
        Picture::named(&self.picture)
            .ok_or_else(|| format!("there is no picture called {} to colour", quote(&self.picture)))?;
        let answers = || self.key.iter().flat_map(|line| &line.answers);
        let mut pixels = self.pieces.iter().flat_map(|piece| piece.centre.map(usize::from));
        let mut tenths = self.cuts.iter().flat_map(|cut| cut.through.as_flattened());
        if !(4..=100).contains(&self.span)
            || pixels.any(|along| along >= SIDE)
            || tenths.any(|along| usize::from(*along) > 10 * SIDE)
        {
            return Err(format!("`span` is from 4 to 100, and pieces and cuts lie within {SIDE} pixels"));
        }
        if [self.pieces.len(), self.cuts.len(), self.key.len(), answers().count()]
            .iter()
            .any(|count| *count > MOST_PARTS)
        {
            return Err(format!("a colouring has up to {MOST_PARTS} pieces, cuts and answers"));
        }
        answers().try_for_each(|answer| check_text(answer))
    }
}

impl Record {
    pub(super) fn scene(&self) -> &'static Scene {
        Picture::named(&self.picture).expect("a board's picture was checked").scene()
    }

    pub(super) fn colours_of(&self, answer: &str) -> Vec<Crayon> {
        self.key.iter().filter(|line| line.answers.iter().any(|own| own == answer)).map(|line| line.colour).collect()
    }
}

/// Whether its pieces hold numerals or dots, and no sums.
pub(super) fn is_counting(board: &Board) -> bool {
    board.questions.iter().all(|question| question.text == question.answer)
}
