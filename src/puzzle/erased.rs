//! [`Kind`] with its types hidden, so that the rest of the crate can hold any kind in one list.

use std::any::Any;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use serde_json::value::RawValue;

use super::{
    Ask, Footprint, Grade, Grader, Hint, Illustration, Info, Item, Kind, Miss, Model, Options, ReadBoard, Sketch,
    Status, Verdict, View, json,
};
use crate::base::text::unmarked;
use crate::base::{Cell, Diagnostic, Language, Level, Result, Scores, Seed, Wording};
use crate::draw::Pen;
use crate::logic::outside;
use crate::search::Attempt;

pub(crate) trait AnyKind: Sync {
    fn info(&self) -> &'static Info;
    fn is_scarce(&self) -> bool;
    fn is_game(&self) -> bool;
    fn check(&self, ask: &Ask) -> Result<Arc<dyn AnyRequest>>;
    fn read(&self, text: &str) -> Vec<ReadBoard<Box<dyn AnyBoard>>>;
    fn read_json(&self, board: &RawValue) -> Result<Box<dyn AnyBoard>, String>;
    fn read_printed(&self, printed: &RawValue) -> Option<Box<dyn AnyBoard>>;
    /// The level that a board which is `beyond` is harder than, if the word means that for this kind.
    fn beyond_exceeds(&self) -> Option<Level>;
    fn example(&self, wording: Wording<'_>) -> Option<Illustration>;
    /// The puzzles are of this kind, and there is one at least.
    fn model(&self, puzzles: &[&dyn Solved], sketch: Sketch<'_>) -> Model<Box<dyn AnyBoard>>;
    fn evidence(&self, boards: usize) -> String;
}

/// A checked request for boards of some kind.
pub(crate) trait AnyRequest: Send + Sync {
    fn level(&self) -> Option<Level>;
    fn fixed_by(&self) -> Option<&'static str>;
    fn notes(&self) -> Vec<Diagnostic>;
    fn deck(&self) -> Option<Seed>;
    fn budget(&self) -> u32;
    /// A graded board, with how it misses the request if it does.
    fn attempt(&self, attempt: &mut Attempt<'_>, wording: Wording<'_>) -> Option<(Arc<dyn Solved>, Option<Shortfall>)>;
    fn guides(&self, seed: Seed, wording: Wording<'_>) -> Vec<Illustration>;
}

#[derive(Debug, Clone)]
pub(crate) struct Shortfall {
    pub distance: u32,
    /// For the terminal and the record.
    pub english: String,
    /// For the key.
    pub printed: String,
}

/// A board of some kind that is yet to be graded.
pub(crate) trait AnyBoard: Send + Sync {
    fn grade(&self) -> Judged;
    fn steps(&self) -> Vec<String>;
    fn show(&self) -> String;
}

pub(crate) enum Judged {
    Graded(Arc<dyn Solved>),
    Ungraded { status: Status, board: Box<RawValue>, solution: Option<Box<RawValue>>, note: Option<String> },
}

/// A graded board of some kind. Where a method takes `sheet`, `None` asks for the key.
pub(crate) trait Solved: Any + Send + Sync {
    fn info(&self) -> &'static Info;
    fn level(&self) -> Level;
    fn score(&self) -> u8;
    fn seconds(&self) -> u32;
    /// Tells boards apart within a run; it never reaches the output.
    fn fingerprint(&self) -> u64;
    /// The fingerprint of the board [set upright](Kind::upright).
    fn likeness(&self) -> Option<u64>;
    fn board_json(&self) -> Box<RawValue>;
    fn printed_json(&self, sheet: &Options) -> Option<Box<RawValue>>;
    fn solution_json(&self) -> Box<RawValue>;
    fn measures_json(&self) -> Box<RawValue>;
    fn text(&self) -> String;
    fn note(&self) -> Option<Diagnostic>;
    fn describe(&self, wording: Wording<'_>) -> String;
    fn hint(&self, wording: Wording<'_>) -> Hint;
    fn instructions(&self, options: &Options, wording: Wording<'_>) -> String;
    fn footprint(&self, sheet: Option<&Options>) -> Footprint;
    fn draw(&self, sheet: Option<&Options>, pen: &mut Pen<'_>);
    fn read_aloud(&self, sheet: Option<&Options>, wording: Wording<'_>) -> Option<String>;
    fn shade(&self, cells: &[Cell], pen: &mut Pen<'_>);
    fn bank(&self, sheet: Option<&Options>, wording: Wording<'_>) -> Vec<Item>;
    fn answer_list(&self, wording: Wording<'_>) -> Vec<Item>;
    fn bank_is_answer(&self) -> bool;
    fn words(&self) -> Vec<String>;
    fn message(&self) -> Option<String>;
    fn finish(&self) -> Option<(Seed, usize)>;
    fn shows_its_rules(&self) -> bool;
}

impl<K: Grader> AnyKind for K {
    fn info(&self) -> &'static Info {
        K::INFO
    }

    fn is_scarce(&self) -> bool {
        K::IS_SCARCE
    }

    fn is_game(&self) -> bool {
        K::IS_GAME
    }

    fn check(&self, ask: &Ask) -> Result<Arc<dyn AnyRequest>> {
        let request = K::request(ask)?;
        Ok(Arc::new(RequestOf::<K> { deck: K::deck(&request), request, score: ask.score.clone() }))
    }

    fn read(&self, text: &str) -> Vec<ReadBoard<Box<dyn AnyBoard>>> {
        K::read(text).into_iter().map(|(line, board)| (line, board.map(BoardOf::<K>::boxed))).collect()
    }

    fn read_json(&self, board: &RawValue) -> Result<Box<dyn AnyBoard>, String> {
        serde_json::from_str(board.get()).map(BoardOf::<K>::boxed).map_err(|error| {
            // The position is within the board's own text, and would mislead.
            let message = error.to_string();
            message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
        })
    }

    fn read_printed(&self, printed: &RawValue) -> Option<Box<dyn AnyBoard>> {
        K::from_printed(printed).map(BoardOf::<K>::boxed)
    }

    fn beyond_exceeds(&self) -> Option<Level> {
        K::INFO.levels.last().filter(|_| K::BEYOND_IS_HARDER).map(|(level, _)| *level)
    }

    fn example(&self, wording: Wording<'_>) -> Option<Illustration> {
        K::example(K::INFO.wording(wording))
    }

    fn model(&self, puzzles: &[&dyn Solved], sketch: Sketch<'_>) -> Model<Box<dyn AnyBoard>> {
        let own = puzzles.iter().filter_map(|puzzle| (*puzzle as &dyn Any).downcast_ref::<SolvedOf<K>>());
        let boards: Vec<_> = own.map(|solved| &*solved.board).collect();
        match K::model(&boards, sketch) {
            Model::Asked(ask) => Model::Asked(ask),
            Model::Built(board) => Model::Built(BoardOf::<K>::boxed(board)),
            Model::None => Model::None,
        }
    }

    fn evidence(&self, boards: usize) -> String {
        K::evidence(boards)
    }
}

struct RequestOf<K: Kind> {
    request: K::Request,
    deck: Option<Seed>,
    score: Option<Scores>,
}

impl<K: Grader> RequestOf<K> {
    /// A wrong level weighs more than a kind's own conditions, and those more than the score.
    fn miss(&self, board: &K::Board, grade: &Grade<K>, wording: Wording<'_>) -> Option<Miss> {
        let level = self.level().filter(|level| *level != grade.level).map(|level| Miss {
            distance: 1_000_000 * level.rank().abs_diff(grade.level.rank()) as u32,
            sentence: wording
                .fill("miss.level", &[("requested", &wording.level(level)), ("level", &wording.level(grade.level))]),
        });
        let own = K::miss(&self.request, board, grade, wording)
            .map(|miss| Miss { distance: 1000 * miss.distance.clamp(1, 999), ..miss });
        let score = self.score.as_ref().filter(|range| !range.contains(&grade.score)).map(|range| Miss {
            distance: outside(range, grade.score),
            sentence: wording
                .fill("miss.score", &[("low", range.start()), ("high", range.end()), ("score", &grade.score)]),
        });
        [level, own, score].into_iter().flatten().reduce(|first, next| Miss {
            distance: first.distance + next.distance,
            sentence: format!("{} {}", first.sentence, next.sentence),
        })
    }
}

impl<K: Grader> AnyRequest for RequestOf<K> {
    fn level(&self) -> Option<Level> {
        K::requested_level(&self.request)
    }

    fn fixed_by(&self) -> Option<&'static str> {
        K::fixed_by(&self.request)
    }

    fn notes(&self) -> Vec<Diagnostic> {
        K::request_notes(&self.request)
    }

    fn deck(&self) -> Option<Seed> {
        self.deck
    }

    fn budget(&self) -> u32 {
        K::budget(&self.request)
    }

    fn attempt(&self, attempt: &mut Attempt<'_>, wording: Wording<'_>) -> Option<(Arc<dyn Solved>, Option<Shortfall>)> {
        let board = K::attempt(&self.request, attempt).filter(|_| !attempt.is_beaten())?;
        let Verdict::Graded(grade) = K::grade(&board) else { return None };
        let miss_in = |wording: Wording<'_>| self.miss(&board, &grade, K::INFO.wording(wording));
        let shortfall = miss_in(Language::En.into()).map(|miss| Shortfall {
            distance: miss.distance,
            english: unmarked(&miss.sentence),
            printed: miss_in(wording).map(|miss| unmarked(&miss.sentence)).unwrap_or_default(),
        });
        Some((Arc::new(SolvedOf::<K> { board: board.into(), grade }), shortfall))
    }

    fn guides(&self, seed: Seed, wording: Wording<'_>) -> Vec<Illustration> {
        K::guides(&self.request, seed, K::INFO.wording(wording))
    }
}

struct BoardOf<K: Kind>(Arc<K::Board>);

impl<K: Grader> BoardOf<K> {
    fn boxed(board: K::Board) -> Box<dyn AnyBoard> {
        Box::new(Self(board.into()))
    }
}

impl<K: Grader> AnyBoard for BoardOf<K> {
    fn grade(&self) -> Judged {
        let board = self.0.clone();
        let (status, solution, note) = match K::grade(&board) {
            Verdict::Graded(grade) => return Judged::Graded(Arc::new(SolvedOf::<K> { board, grade })),
            Verdict::Beyond { solution, note } => (Status::Beyond, Some(json(&solution)), note),
            Verdict::Ambiguous { note } => (Status::Ambiguous, None, note),
            Verdict::Unsolvable { note } => (Status::Unsolvable, None, note),
            Verdict::Undecided => (Status::Undecided, None, None),
        };
        Judged::Ungraded { status, board: json(&*board), solution, note }
    }

    fn steps(&self) -> Vec<String> {
        K::steps(&self.0).iter().map(|step| unmarked(step)).collect()
    }

    fn show(&self) -> String {
        K::show(&self.0)
    }
}

struct SolvedOf<K: Kind> {
    board: Arc<K::Board>,
    grade: Grade<K>,
}

impl<K: Kind> SolvedOf<K> {
    fn view<'a>(&'a self, sheet: Option<&'a Options>) -> View<'a, K::Solution> {
        sheet.map_or(View::Key(&self.grade.solution), View::Sheet)
    }
}

impl<K: Grader> Solved for SolvedOf<K> {
    fn info(&self) -> &'static Info {
        K::INFO
    }

    fn level(&self) -> Level {
        self.grade.level
    }

    fn score(&self) -> u8 {
        self.grade.score
    }

    fn seconds(&self) -> u32 {
        self.grade.seconds
    }

    fn fingerprint(&self) -> u64 {
        fingerprint::<K>(&self.board)
    }

    fn likeness(&self) -> Option<u64> {
        K::upright(&self.board).map(|upright| fingerprint::<K>(&upright))
    }

    fn board_json(&self) -> Box<RawValue> {
        json(&*self.board)
    }

    fn printed_json(&self, sheet: &Options) -> Option<Box<RawValue>> {
        K::to_printed(&self.board, sheet)
    }

    fn solution_json(&self) -> Box<RawValue> {
        json(&self.grade.solution)
    }

    fn measures_json(&self) -> Box<RawValue> {
        json(&self.grade.measures)
    }

    fn text(&self) -> String {
        K::write(&self.board)
    }

    fn note(&self) -> Option<Diagnostic> {
        K::board_note(&self.board)
    }

    fn describe(&self, wording: Wording<'_>) -> String {
        K::describe(&self.grade.measures, K::INFO.wording(wording))
    }

    fn hint(&self, wording: Wording<'_>) -> Hint {
        K::hint(&self.board, &self.grade, K::INFO.wording(wording))
    }

    fn instructions(&self, options: &Options, wording: Wording<'_>) -> String {
        K::instructions(&self.board, &self.grade, options, K::INFO.wording(wording))
    }

    fn footprint(&self, sheet: Option<&Options>) -> Footprint {
        K::footprint(&self.board, &self.view(sheet))
    }

    fn draw(&self, sheet: Option<&Options>, pen: &mut Pen<'_>) {
        K::draw(&self.board, &self.view(sheet), pen);
    }

    fn read_aloud(&self, sheet: Option<&Options>, wording: Wording<'_>) -> Option<String> {
        K::read_aloud(&self.board, &self.view(sheet), K::INFO.wording(wording))
    }

    fn shade(&self, cells: &[Cell], pen: &mut Pen<'_>) {
        K::shade(&self.board, cells, pen);
    }

    fn bank(&self, sheet: Option<&Options>, wording: Wording<'_>) -> Vec<Item> {
        K::bank(&self.board, &self.view(sheet), K::INFO.wording(wording))
    }

    fn answer_list(&self, wording: Wording<'_>) -> Vec<Item> {
        K::answer_list(&self.board, &self.grade.solution, K::INFO.wording(wording))
    }

    fn bank_is_answer(&self) -> bool {
        K::bank_is_answer(&self.board)
    }

    fn words(&self) -> Vec<String> {
        K::words(&self.board)
    }

    fn message(&self) -> Option<String> {
        K::message(&self.board)
    }

    fn finish(&self) -> Option<(Seed, usize)> {
        K::finish(&self.board, &self.grade.solution)
    }

    fn shows_its_rules(&self) -> bool {
        K::shows_its_rules(&self.board, &self.grade.solution)
    }
}

fn fingerprint<K: Kind>(board: &K::Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    (K::INFO.name, board).hash(&mut hasher);
    hasher.finish()
}
