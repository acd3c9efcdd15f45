//! Kinds that are solved step by step, and the one way in which they are all graded, explained and timed.

use super::{Grade, Grader, Hint, Kind, Solutions, Verdict};
use crate::base::{Level, Wording};
use crate::logic::{Ladder, Needs, Solvable, Step, Technique, Techniques, Trace};

type StepOf<K> = Step<<<K as Deduced>::Position as Solvable>::Move, <K as Deduced>::Technique>;
type TraceOf<K> = Trace<<K as Deduced>::Position, <K as Deduced>::Technique>;

/// What a finished solve says of its board.
pub(crate) struct Measured<M> {
    pub level: Level,
    pub score: u8,
    pub measures: M,
}

/// A kind with a ladder of techniques and a solution counter. It gets [`Grader`] from them.
pub(crate) trait Deduced: Kind {
    type Position: Solvable;
    type Technique: Technique;

    const LADDER: &'static Ladder<Self::Position, Self::Technique>;

    /// The position before the first step.
    fn start(board: &Self::Board) -> Self::Position;

    /// Counts by exhaustive search. It shares no reasoning with the techniques, so that each checks the other.
    fn solutions(board: &Self::Board) -> Solutions<Self::Solution>;

    /// For a trace that finished. The needs belong in the measures.
    fn measure(board: &Self::Board, trace: &TraceOf<Self>, needs: Needs) -> Measured<Self::Measures>;

    fn needs(measures: &Self::Measures) -> &Needs;

    /// One step in plain English, given the position just before it.
    fn word_step(board: &Self::Board, before: &Self::Position, step: &StepOf<Self>) -> String;

    /// A nudge towards the step with this index.
    fn word_hint(board: &Self::Board, trace: &TraceOf<Self>, index: usize, wording: Wording<'_>) -> Hint;

    /// The key's line, given the words for the techniques that are needed.
    fn word_measures(_measures: &Self::Measures, needs: String, _wording: Wording<'_>) -> String {
        needs
    }

    /// The index of the step that a hint is about.
    fn sticking_point(trace: &TraceOf<Self>) -> Option<usize> {
        trace.sticking_point()
    }

    /// Why the board has no solution, if that shows without a search, as a clue that was copied wrongly often does.
    fn obvious_fault(_board: &Self::Board) -> Option<String> {
        None
    }

    /// More about a board that has several solutions.
    fn note_on_ambiguity(_board: &Self::Board) -> Option<String> {
        None
    }

    /// More about a board that has one solution, given the position where the ladder stalls.
    fn note_on_stall(_stall: &Self::Position, _solution: &Self::Solution) -> Option<String> {
        None
    }

    /// False for a board whose steps would mean nothing.
    fn has_steps(_board: &Self::Board) -> bool {
        true
    }

    /// Whether a position already breaks a rule. The steps that are told end there.
    fn is_broken(_position: &Self::Position) -> bool {
        false
    }
}

fn solve<K: Deduced>(board: &K::Board) -> TraceOf<K> {
    K::LADDER.solve(K::start(board), Techniques::ALL)
}

impl<K: Deduced> Grader for K {
    const BEYOND_IS_HARDER: bool = true;

    fn grade(board: &K::Board) -> Verdict<K> {
        if let Some(note) = K::obvious_fault(board) {
            return Verdict::Unsolvable { note: Some(note) };
        }
        let solution = match K::solutions(board) {
            Solutions::One(solution) => solution,
            Solutions::None => return Verdict::Unsolvable { note: None },
            Solutions::Several => return Verdict::Ambiguous { note: K::note_on_ambiguity(board) },
            Solutions::Unknown => return Verdict::Undecided,
        };
        let trace = solve::<K>(board);
        if !trace.is_solved() {
            let note = K::note_on_stall(&trace.end, &solution);
            return Verdict::Beyond { solution, note };
        }
        let Measured { level, score, measures } = K::measure(board, &trace, Needs::of(&trace));
        Verdict::Graded(Grade { level, score, seconds: trace.seconds(), solution, measures })
    }

    fn steps(board: &K::Board) -> Vec<String> {
        if !K::has_steps(board) {
            return Vec::new();
        }
        let trace = solve::<K>(board);
        let mut position = trace.start;
        let mut sentences = Vec::new();
        for step in &trace.steps {
            if K::is_broken(&position) {
                break;
            }
            sentences.push(K::word_step(board, &position, step));
            position.apply(&step.found);
        }
        sentences
    }

    fn describe(measures: &K::Measures, wording: Wording<'_>) -> String {
        K::word_measures(measures, K::needs(measures).describe(wording), wording)
    }

    fn hint(board: &K::Board, _grade: &Grade<K>, wording: Wording<'_>) -> Hint {
        let trace = solve::<K>(board);
        match K::sticking_point(&trace) {
            Some(index) => K::word_hint(board, &trace, index, wording),
            None => Hint::default(),
        }
    }
}
