//! The records that scripts read: one for a puzzle that was made, one for a board that was graded.

use std::fmt;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Judged, Shortfall, Solved};
use crate::base::text::unmarked;
use crate::base::{Language, Level, Pace};

/// A board that was made, with what was measured on it.
#[derive(Clone)]
pub struct Puzzle {
    pub(crate) solved: Arc<dyn Solved>,
    pub(crate) requested: Option<Level>,
    pub(crate) shortfall: Option<Shortfall>,
    /// How many attempts it took.
    pub(crate) attempts: u32,
    pub(crate) pace: Pace,
}

#[derive(Serialize)]
pub(crate) struct Record<'a> {
    kind: &'static str,
    level: Option<Level>,
    requested: Option<Level>,
    shortfall: Option<&'a str>,
    score: Option<u8>,
    minutes: Option<u32>,
    /// For an adult, whatever the pace.
    seconds: Option<u32>,
    board: Box<RawValue>,
    solution: Option<Box<RawValue>>,
    measures: Option<Box<RawValue>>,
}

impl Record<'_> {
    fn of(solved: &dyn Solved) -> Self {
        Self {
            kind: solved.info().name,
            level: Some(solved.level()),
            requested: None,
            shortfall: None,
            score: Some(solved.score()),
            minutes: Some(Pace::ADULT.minutes(solved.seconds())),
            seconds: Some(solved.seconds()),
            board: solved.board_json(),
            solution: Some(solved.solution_json()),
            measures: Some(solved.measures_json()),
        }
    }
}

impl Puzzle {
    /// A board that no one asked for by level.
    pub(crate) fn from_board(solved: Arc<dyn Solved>) -> Self {
        Self { solved, requested: None, shortfall: None, attempts: 0, pace: Pace::ADULT }
    }

    /// The kind's name, such as `word-search`.
    pub fn kind(&self) -> &'static str {
        self.solved.info().name
    }

    /// The level measured from the finished board.
    pub fn level(&self) -> Level {
        self.solved.level()
    }

    /// Its place on the scale from 0 to 100, within its level's band.
    pub fn score(&self) -> u8 {
        self.solved.score()
    }

    /// An estimate of the time, at the spec's `pace`.
    pub fn minutes(&self) -> u32 {
        self.pace.minutes(self.solved.seconds())
    }

    /// What was missed and what to change, if this is only the closest match to the request.
    pub fn shortfall(&self) -> Option<&str> {
        self.shortfall.as_ref().map(|shortfall| shortfall.english.as_str())
    }

    /// The record, as one line of JSON.
    pub fn to_json(&self) -> String {
        line(&self.record())
    }

    pub(crate) fn record(&self) -> Record<'_> {
        Record {
            requested: self.requested,
            shortfall: self.shortfall(),
            minutes: Some(self.minutes()),
            ..Record::of(&*self.solved)
        }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}

/// What grading found.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// One solution, and a level.
    Graded,
    /// One solution, but no level fits: it is harder than the hardest, or is a maze that is under easy or imperfect.
    Beyond,
    /// More than one solution.
    Ambiguous,
    /// No solution.
    Unsolvable,
    /// So open a board that counting its solutions was given up.
    Undecided,
}

/// The grading of one board that was made anywhere.
pub struct Report {
    pub(crate) kind: &'static str,
    pub(crate) line: usize,
    pub(crate) judged: Judged,
    pub(crate) steps: Option<Vec<String>>,
    /// The board as it was read, if it has no level or its steps were asked for.
    pub(crate) shown: Option<String>,
    /// The kind's hardest level, if a board that is [`Status::Beyond`] is harder than that.
    pub(crate) hardest: Option<Level>,
}

impl Report {
    /// Whether the board has one solution, and a level.
    pub fn status(&self) -> Status {
        match &self.judged {
            Judged::Graded(_) => Status::Graded,
            Judged::Ungraded { status, .. } => *status,
        }
    }

    /// The board with its level, score and minutes, if it is [`Status::Graded`].
    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Judged::Graded(solved) = &self.judged { Some(Puzzle::from_board(solved.clone())) } else { None }
    }

    /// The record, as one line of JSON.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Graded<'a> {
            status: Status,
            #[serde(flatten)]
            record: Record<'a>,
            line: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            note: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            steps: Option<&'a [String]>,
        }
        let record = match &self.judged {
            Judged::Graded(solved) => Record::of(&**solved),
            Judged::Ungraded { board, solution, .. } => Record {
                kind: self.kind,
                level: None,
                requested: None,
                shortfall: None,
                score: None,
                minutes: None,
                seconds: None,
                board: board.clone(),
                solution: solution.clone(),
                measures: None,
            },
        };
        line(&Graded {
            status: self.status(),
            record,
            line: self.line,
            note: self.note(),
            steps: self.steps.as_deref(),
        })
    }

    /// What was found, in English.
    pub(crate) fn sentence(&self) -> String {
        let found = match &self.judged {
            Judged::Graded(solved) => {
                let (level, score, measured) = (solved.level(), solved.score(), solved.describe(Language::En.into()));
                return format!(
                    "{level}, score {score}, about {} min. {measured}",
                    Pace::ADULT.minutes(solved.seconds())
                );
            }
            Judged::Ungraded { status: Status::Beyond, .. } => match self.hardest {
                Some(level) => &format!("beyond: it has one solution, but is harder than {level}, the hardest level."),
                None => "beyond: it has one solution, but no level fits.",
            },
            Judged::Ungraded { status: Status::Ambiguous, .. } => "ambiguous: it has more than one solution.",
            Judged::Ungraded { status: Status::Unsolvable, .. } => "unsolvable: it has no solution.",
            Judged::Ungraded { .. } => "undecided: it is so open that counting its solutions was given up.",
        };
        self.note().map_or(found.into(), |note| format!("{found} {note}"))
    }

    fn note(&self) -> Option<String> {
        if let Judged::Ungraded { note, .. } = &self.judged { note.as_deref().map(unmarked) } else { None }
    }
}

impl fmt::Debug for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_json())
    }
}

fn line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record is plain data")
}
