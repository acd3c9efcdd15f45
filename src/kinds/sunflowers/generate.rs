//! Sow flowers, make every other square a clue, and prune the clues while the level's ladder still finishes.

use std::rc::Rc;

use super::board::Board;
use super::ladder::{LADDER, settle};
use super::measures::Tally;
use super::position::{Marks, Position};
use super::request::Request;
use super::time;
use crate::base::{Cell, Grid, Level, Rng, Scores, Size};
use crate::logic::{CellSet, Techniques, outside};
use crate::search::Attempt;

const FLOWER_SHARE: f64 = 0.3;
/// Sowings for one candidate. Some leave a square that no clue can decide.
const SOWINGS: usize = 200;
/// How often a candidate that misses is pruned afresh, and how many clues it first gets back.
const SHAKES: usize = 24;
const RESTORED: usize = 4;

pub(super) fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let (draft, mut clues) = Draft::pruned(request.level, request.size, &mut attempt.rng)?;
    // Pruned to the bone, every easy board would sit at the top of its band.
    let aim = request.score.clone().unwrap_or_else(|| match request.level {
        Level::Easy => 0..=attempt.rng.between(5, 19) as u8,
        level => level.band(),
    });
    let judge = |clues| Fit::of(&draft, clues, request, &aim);
    let mut fit = judge(clues);
    // A small board has little room for a long chain, and is cheap to shake.
    let shakes = if request.size.area() < 49 { 5 * SHAKES } else { SHAKES };
    for _ in 0..shakes {
        if fit.overshoots {
            for clue in (draft.spare - clues).shuffled(&mut attempt.rng) {
                let eased = judge(clues | CellSet::of(clue));
                if fit.overshoots && eased.distance <= fit.distance {
                    (clues, fit) = (clues | CellSet::of(clue), eased);
                }
            }
        }
        if fit.distance == 0 || attempt.is_beaten() {
            break;
        }
        let shaken = draft.shake(clues, &mut attempt.rng);
        if shaken == clues {
            continue;
        }
        let next = judge(shaken);
        if next.distance <= fit.distance {
            (clues, fit) = (shaken, next);
        }
    }
    (!fit.lacks_subset).then(|| draft.board(clues))
}

/// How a choice of clues stands to the request.
struct Fit {
    distance: u32,
    overshoots: bool,
    /// A hard board has subset steps too.
    lacks_subset: bool,
}

impl Fit {
    fn of(draft: &Draft, clues: CellSet, request: &Request, aim: &Scores) -> Self {
        let trace = LADDER.solve(draft.start(clues), draft.allowed);
        let (level, tally) = (trace.tier(), Tally::of(&trace));
        let (score, lacks_subset) = (time::score(&trace), level == Level::Hard && tally.subsets == 0);
        let tiers = request.level.rank().abs_diff(level.rank()) as u32;
        // Below the level, a higher score is the nearer miss.
        let points = outside(aim, score);
        let distance = 100_000 * tiers + 100 * (request.lacking(&tally) + u32::from(lacks_subset)) + points;
        Self { distance, overshoots: score > *aim.end(), lacks_subset }
    }
}

/// Flowers, and the clues that could tell of them.
pub(super) struct Draft {
    flowers: CellSet,
    numbers: Rc<Grid<u8>>,
    /// The clues that may come and go. The level's zeros stay, and no other zero is ever shown.
    spare: CellSet,
    allowed: Techniques,
}

impl Draft {
    /// A draft and a choice of its clues with none to spare.
    pub fn pruned(level: Level, size: Size, rng: &mut Rng) -> Option<(Self, CellSet)> {
        let (draft, clues) = (0..SOWINGS).find_map(|_| Self::sow(level, size, rng))?;
        let clues = draft.prune(clues, draft.spare.shuffled(rng));
        Some((draft, clues))
    }

    fn sow(level: Level, size: Size, rng: &mut Rng) -> Option<(Self, CellSet)> {
        let zeros_wanted = match level {
            Level::Easy | Level::Medium => rng.between(1, 2),
            Level::Hard => 1,
            _ => 0,
        };
        let mut cells: Vec<_> = size.cells().collect();
        rng.shuffle(&mut cells);
        let (sown, bare) = cells.split_at((size.area() as f64 * FLOWER_SHARE).round() as usize);
        let mut flowers: CellSet = sown.iter().copied().collect();
        let zeros_among = |flowers: CellSet| CellSet::all(size) - flowers.with_surroundings();
        if zeros_wanted > 0 && zeros_among(flowers).is_empty() {
            flowers -= CellSet::near(bare[0]);
        }
        let numbers = Rc::new(Grid::from_fn(size, |cell| flowers.count_near(cell) as u8));
        let spare = flowers.with_surroundings() & (CellSet::all(size) - flowers);
        let draft = Self { flowers, numbers, spare, allowed: LADDER.up_to(level) };

        // Surplus zeros go first, while every other clue is there to stand in for them.
        let mut zeros = zeros_among(flowers);
        for zero in zeros.shuffled(rng).into_iter().map(CellSet::of) {
            if zeros.len() > zeros_wanted && draft.is_solvable(spare | (zeros - zero)) {
                zeros -= zero;
            }
        }
        (zeros.len() <= zeros_wanted && draft.is_solvable(spare | zeros)).then_some((draft, spare | zeros))
    }

    pub fn start(&self, clues: CellSet) -> Position {
        Position::new(self.numbers.clone(), clues)
    }

    fn is_solvable(&self, clues: CellSet) -> bool {
        let position = self.start(clues);
        position.known.open.is_within(clues.with_surroundings()) && LADDER.finishes(&position, self.allowed)
    }

    /// Takes away each of these clues in turn, unless the ladder then stalls.
    fn prune(&self, mut clues: CellSet, order: Vec<Cell>) -> CellSet {
        for clue in order {
            if self.can_spare(clues, clue) {
                clues -= CellSet::of(clue);
            }
        }
        clues
    }

    /// For clues that are solvable. Once the squares round the missing one are decided, it could add nothing.
    fn can_spare(&self, clues: CellSet, clue: Cell) -> bool {
        let (start, goal) = (self.start(clues - CellSet::of(clue)), CellSet::near(clue));
        let reaches_goal = |given: CellSet| {
            let mut position = start.clone();
            position.known = start.known.with(Marks { flowers: given & self.flowers, blanks: given - self.flowers });
            settle(&mut position, self.allowed, goal);
            !position.known.open.meets(goal)
        };
        // Most clues are needed even with all the far squares given away, and that is far quicker to see.
        (start.known.open & goal).is_within(start.clues.with_surroundings())
            && reaches_goal(start.known.open - goal.with_surroundings())
            && reaches_goal(CellSet::EMPTY)
    }

    /// Gives a few clues back, then prunes the old clues near them, and last the new ones.
    fn shake(&self, clues: CellSet, rng: &mut Rng) -> CellSet {
        let restored: CellSet = (self.spare - clues).shuffled(rng).into_iter().take(RESTORED).collect();
        let mut order = (clues & self.spare & restored.with_surroundings().with_surroundings()).shuffled(rng);
        order.extend(restored.iter());
        self.prune(clues | restored, order)
    }

    pub fn board(&self, clues: CellSet) -> Board {
        Board(Grid::from_fn(self.numbers.size(), |cell| clues.has(cell).then(|| self.numbers[cell])))
    }
}
