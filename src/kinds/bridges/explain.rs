//! The solve in words: every step for `grade`, and the sticking point for a hint.

use super::board::{Board, Map};
use super::ladder::Step;
use super::position::{Claim, Fault, Move, Position};
use super::techniques::Technique;
use crate::base::{Wording, text};
use crate::puzzle::Hint;

pub(super) fn step(board: &Board, position: &Position, step: &Step) -> String {
    Teller { board, position }.step(step)
}

pub(super) fn hint(map: &Map, step: &Step, wording: Wording<'_>) -> Hint {
    let (key, cells) = match step.found {
        Move::Build { island, .. } if step.technique == Technique::Counting => {
            ("hint.counting", vec![map.islands[island].cell])
        }
        Move::Build { island, .. } => ("hint.saturation", vec![map.islands[island].cell]),
        Move::Refute { guess, fault: Fault::ClosedOff { .. } } => ("hint.isolation", map.ends(guess.route()).into()),
        Move::Refute { guess, .. } => ("hint.chain", map.ends(guess.route()).into()),
        Move::Block { .. } => unreachable!("a bridge is built before one can block"),
    };
    Hint { text: wording.get(key).to_owned(), cells }
}

struct Teller<'a> {
    board: &'a Board,
    position: &'a Position,
}

impl Teller<'_> {
    fn step(&self, step: &Step) -> String {
        match step.found {
            Move::Block { route } => {
                let blocked: Vec<_> = self.position.blocked_by(route).map(|other| self.route(other)).collect();
                format!("No crossing: the bridge {} rules out any {}.", self.route(route), blocked.join(", and any "))
            }
            Move::Build { island, spare } => self.build(island, spare),
            Move::Refute { guess, fault } => {
                let when = match step.work {
                    0 => "At once".to_owned(),
                    links => format!("After {} of counting", text::counted(links as usize, "round")),
                };
                let (supposed, route) = (amount(guess), self.route(guess.route()));
                let (fault, truth) = (self.fault(fault), amount(guess.opposite()));
                format!("Chain: suppose {supposed} {route}. {when}, {fault}. So that route has {truth}.")
            }
        }
    }

    fn build(&self, island: usize, spare: u8) -> String {
        let draw = |claim: Claim| {
            let [first, second] = self.position.map.routes[claim.route()].ends;
            let which = match (self.position.spans[claim.route()].built, claim) {
                (0, Claim::AtLeast { count: 2, .. }) => "two bridges",
                (0, _) => "a bridge",
                _ => "a second bridge",
            };
            format!("{which} to {}", self.island(if first == island { second } else { first }))
        };
        let drawn: Vec<_> = self.position.forced(island, spare).into_iter().flatten().map(draw).collect();
        let lacking = self.position.lacking[island] as usize;
        let (name, room) = match spare {
            0 => ("Saturation", "no more than that".to_owned()),
            _ => ("Counting", format!("only {}", lacking + usize::from(spare))),
        };
        let (island, lacking) = (self.island(island), text::counted(lacking, "bridge"));
        format!("{name}: {island} lacks {lacking} and has room for {room}. Draw {}.", drawn.join(" and "))
    }

    fn fault(&self, fault: Fault) -> String {
        match fault {
            Fault::TooMany { island } => format!("{} has too many bridges", self.island(island)),
            Fault::TooFew { island } => format!("{} cannot get enough bridges", self.island(island)),
            Fault::Crossing { route } => format!("a bridge {} crosses another", self.route(route)),
            Fault::ClosedOff { island, group } => {
                format!("{} is in a group of {group} islands closed off from the rest", self.island(island))
            }
        }
    }

    fn island(&self, island: usize) -> String {
        let cell = self.position.map.islands[island].cell;
        format!("the {} at {cell}", self.board.0[cell])
    }

    fn route(&self, route: usize) -> String {
        let [from, to] = self.position.map.routes[route].ends;
        format!("from {} to {}", self.island(from), self.island(to))
    }
}

fn amount(claim: Claim) -> &'static str {
    match claim {
        Claim::AtMost { count: 0, .. } => "no bridge",
        Claim::AtMost { .. } => "at most one bridge",
        Claim::AtLeast { count: 1, .. } => "at least one bridge",
        Claim::AtLeast { .. } => "two bridges",
    }
}
