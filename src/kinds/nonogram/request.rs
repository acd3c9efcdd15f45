//! What a section asks for: any picture, one by name, or the teacher's own.

use super::board::Board;
use super::generate::generate;
use super::ladder::LADDER;
use super::own::OwnPicture;
use super::portrait::portrait;
use super::position::Position;
use super::subject::Subject;
use super::techniques::Technique;
use crate::base::{Diagnostic, Language, Level, Result, Size};
use crate::logic::Techniques;
use crate::pictures::Picture;
use crate::puzzle::{Ask, Key, Sizing};
use crate::search::Attempt;

pub(super) const SIZE: Key<Sizing> =
    Key::size("size", "Size", OwnPicture::SIDES, "Width x height in cells, or one number.").or_sides(&[12, 15, 15, 15]);
pub(super) const PICTURE: Key<Option<Picture>> = Key::picture(
    "picture",
    "Your picture",
    "A picture's name or an emoji; or your own, whose level is measured: a PNG, a JPEG, or rows of # and dots.",
);
pub(super) const PICTURES: Key<bool> =
    Key::flag("pictures", "Pictures", "Hide pictures of things. Without, the answers are mere patterns.")
        .on_by_default();

/// After so many attempts at pictures, a pattern is served.
const PICTURE_ATTEMPTS: u32 = 60;
/// After so many boards that the pupil has already, too.
const PICTURE_REPEATS: u32 = 30;
const NAMED_ATTEMPTS: u32 = 160;
/// After so many attempts, a thing that was asked for is tilted: that breaks up the long runs which keep it easy.
const UPRIGHT_ATTEMPTS: u32 = 8;
/// Where no level is asked for, each is tried so often before the next.
const ATTEMPTS_A_LEVEL: u32 = 6;
/// The side at which most silhouettes can be named.
const CLEAR_SIDE: usize = 15;
/// The side at which most have room for an outline, without which few reach expert.
const OUTLINE_SIDE: usize = 20;
/// Each takes minutes, so with more of them a board outlasts a lesson.
const MOST_WHAT_IFS: usize = 10;

pub(super) enum Request {
    /// A pattern where there are no subjects, or none reaches the level and score.
    Any { level: Level, size: Size, subjects: Vec<&'static Subject>, has_score: bool },
    /// Without a level it is easy if it can be.
    Named { level: Option<Level>, size: Size, subject: Subject },
    /// It has whatever level it measures at.
    Own { level: Option<Level>, picture: OwnPicture },
}

impl Request {
    pub fn new(ask: &Ask) -> Result<Self> {
        let (level, size, has_score) = (ask.level_or_easy(), size_of(ask), ask.score.is_some());
        Ok(match ask.options.get(&PICTURE) {
            None if ask.options.get(&PICTURES) => {
                Self::Any { level, size, subjects: Subject::all_for(size), has_score }
            }
            None => Self::Any { level, size, subjects: Vec::new(), has_score },
            Some(Picture::Icon(icon)) => Self::Named { level: ask.level, size, subject: Subject::of(icon) },
            Some(own) => Self::Own { level: ask.level, picture: OwnPicture::new(&own, ask.options.get(&SIZE).given)? },
        })
    }

    pub fn level(&self) -> Option<Level> {
        match self {
            Self::Any { level, .. } => Some(*level),
            Self::Named { level, .. } | Self::Own { level, .. } => *level,
        }
    }

    pub fn note(&self) -> Option<Diagnostic> {
        match self {
            Self::Named { size, subject, .. } if !subject.reads_at(*size) => {
                let name = subject.icon.title(Language::En);
                let hint = match subject.least_side {
                    Some(side) => format!("give a `size` of {side} or more"),
                    None => "look at the key before you print, or choose another picture".into(),
                };
                let message = format!("the {name} may be hard to recognise in {size} squares");
                Some(Diagnostic::new(message).with_hint(hint).about("picture"))
            }
            Self::Own { picture, .. } => picture.note(),
            _ => None,
        }
    }

    pub fn budget(&self) -> u32 {
        match self {
            // Each pattern of the right level is then graded, which costs many times as much as drawing it.
            Self::Any { size, has_score: true, .. } => (800_000 / size.area()).min(20_000) as u32,
            Self::Any { size, .. } => (4_000_000 / size.area()).min(40_000) as u32,
            Self::Named { .. } => NAMED_ATTEMPTS,
            Self::Own { .. } => 1,
        }
    }

    pub fn attempt(&self, attempt: &mut Attempt<'_>) -> Option<Board> {
        match self {
            Self::Any { level, size, subjects, .. } => {
                if subjects.is_empty() || attempt.number >= PICTURE_ATTEMPTS || attempt.repeats >= PICTURE_REPEATS {
                    return generate(*level, *size, attempt);
                }
                portrait(attempt.rng.pick(subjects)?, *level, *size, attempt)
                    .filter(|board| *level < Level::Expert || !is_a_slog(board))
            }
            Self::Named { level, size, subject } => {
                let may_tilt = *level > Some(Level::Easy) && attempt.number >= UPRIGHT_ATTEMPTS;
                let subject = if may_tilt { &subject.tilted(attempt.rng.between(0, 12) as isize - 6) } else { subject };
                let rising = Level::ALL[(attempt.number / ATTEMPTS_A_LEVEL).min(3) as usize];
                let board = portrait(subject, level.unwrap_or(rising), *size, attempt)?;
                Some(Board { is_by_name: true, ..board })
            }
            Self::Own { picture, .. } => Some(picture.solution.clues()),
        }
    }
}

/// A thing that is asked for by name gets the room in which it can be named.
pub(super) fn size_of(ask: &Ask) -> Size {
    let (sizing, level) = (ask.options.get(&SIZE), ask.level_or_easy());
    let Some(Picture::Icon(icon)) = ask.options.get(&PICTURE) else { return sizing.at(level) };
    let least_side =
        if level >= Level::Expert { OUTLINE_SIDE } else { Subject::of(icon).least_side.unwrap_or(CLEAR_SIDE) };
    sizing.given.unwrap_or(Size::square(sizing.at(level).width.max(least_side)))
}

fn is_a_slog(board: &Board) -> bool {
    LADDER.solve(Position::of(board), Techniques::ALL).uses(Technique::WhatIf) > MOST_WHAT_IFS
}
