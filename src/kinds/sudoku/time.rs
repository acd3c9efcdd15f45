//! How long a solve takes, and the score that follows from that.
//!
//! The ladder takes naked singles first, since they are the simplest to explain. People see a digit with one place in its
//! box far sooner. So between the harder steps, the time follows a solver who takes the singles that are easiest to see.

use super::board::Shape;
use super::cells::{Cells, House};
use super::digits::Digit;
use super::position::Position;
use super::techniques::Technique;
use crate::base::{Level, UsualTimes};
use crate::logic::{Outlook, SECONDS_A_GLANCE, Solvable};

type Trace = crate::logic::Trace<Position, Technique>;

/// The easy 9×9 is the exception to the usual percentiles: its times reach to those of grids with 24 clues.
pub(super) static USUAL: UsualTimes = UsualTimes(&[
    &[(16, 25, 38), (36, 60, 92), (81, 140, 520)],
    &[(36, 151, 250), (81, 354, 792)],
    &[(36, 206, 391), (81, 530, 1178)],
    &[(36, 330, 500), (81, 942, 1839)],
]);

/// The constants that are fitted to people's times.
#[derive(Debug, Clone, Copy)]
pub(super) struct Model {
    pub seconds_a_glance: f64,
    pub seconds_to_write: f64,
    /// How easy a single is to see, where one that is alone in its box counts 1.
    pub in_a_line: f64,
    pub naked: f64,
    /// Scales the ladder's times for the steps beyond singles.
    pub harder_steps: f64,
}

pub(super) const MODEL: Model = Model {
    seconds_a_glance: SECONDS_A_GLANCE,
    seconds_to_write: 3.1,
    in_a_line: 0.47,
    naked: 0.15,
    harder_steps: 0.38,
};

/// The singles that are open at one time. The solver writes all those of the easiest sort, and looks again.
pub(super) struct Turn {
    open_cells: usize,
    /// Those alone in a box, the others that are alone in a row or a column, and the remaining naked ones.
    singles: [usize; 3],
    /// Where there is no single, the ladder's time for the step that it takes.
    harder_step: u32,
}

impl Model {
    pub fn seconds(&self, turns: &[Turn]) -> f64 {
        let mut seconds = 0.0;
        for turn in turns {
            let [in_boxes, in_lines, naked] = turn.singles.map(|count| count as f64);
            let open = in_boxes + self.in_a_line * in_lines + self.naked * naked;
            let looking = self.seconds_a_glance * Outlook { glances: turn.open_cells as f64, open }.glances_to_a_step();
            seconds += match turn.singles.into_iter().find(|count| *count > 0) {
                Some(written) => written as f64 * (looking + self.seconds_to_write),
                None => looking + self.harder_steps * f64::from(turn.harder_step),
            };
        }
        seconds
    }
}

pub(super) fn seconds(trace: &Trace) -> f64 {
    MODEL.seconds(&turns(trace))
}

pub(super) fn score(shape: Shape, level: Level, seconds: u32) -> u8 {
    USUAL.score(level, shape.size().area(), seconds)
}

/// Singles run out at the same position in whatever order they are taken, so the trace's harder steps still apply.
pub(super) fn turns(trace: &Trace) -> Vec<Turn> {
    let mut harder_steps = trace.steps.iter().filter(|step| step.tier > Level::Easy);
    let mut position = trace.start;
    let mut turns = Vec::with_capacity(32);
    while !position.is_solved() {
        let candidates = position.candidates;
        let [_, two_or_more, _] = candidates.depth();
        let sorts = [
            candidates.map(|places| places - places.seen_in(House::Box)),
            candidates.map(|places| places - (places.seen_in(House::Row) & places.seen_in(House::Column))),
            candidates.map(|places| places - two_or_more),
        ];
        let mut turn = Turn { open_cells: position.open.len(), singles: [0; 3], harder_step: 0 };
        let mut counted = Cells::NONE;
        for (count, singles) in turn.singles.iter_mut().zip(&sorts) {
            *count = (singles.covered() - counted).len();
            counted |= singles.covered();
        }
        if let Some(easiest) = turn.singles.iter().position(|count| *count > 0) {
            for digit in Digit::all().filter(|digit| !sorts[easiest][*digit].is_empty()) {
                position.place(digit, sorts[easiest][digit]);
            }
        } else if let Some(step) = harder_steps.next() {
            turn.harder_step = trace.seconds_for(step);
            position.apply(&step.found);
        } else {
            break;
        }
        turns.push(turn);
    }
    turns
}
