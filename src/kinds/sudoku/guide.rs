//! Worked examples: a position from a real solve, with the pattern picked out.

use super::board::{Board, Shape};
use super::cells::{Cells, House};
use super::digits::{Digit, Layers};
use super::draw::CLUE;
use super::ladder::{LADDER, Step};
use super::lettering::with_symbols;
use super::position::{Effect, Move, Position};
use super::request::{Request, usual_clues};
use super::techniques::Technique;
use super::{draw, explain, generate};
use crate::base::{Level, Seed, Wording};
use crate::draw::{Ink, Line, Path, Pen, Type};
use crate::logic::Techniques;
use crate::puzzle::Illustration;
use crate::search::Attempt;

pub(super) fn guides(request: &Request, seed: Seed, wording: Wording<'_>) -> Vec<Illustration> {
    if !request.guide {
        return Vec::new();
    }
    let level = request.level.unwrap_or(Level::Easy);
    let is_taught = |technique: &Technique| match request.needs {
        Some(needs) => needs == *technique,
        None => LADDER.rung(*technique).tier == level,
    };
    let find = |technique: Technique| Example::find(request, technique, seed.child(technique.name()));
    LADDER.techniques().filter(is_taught).filter_map(find).map(|example| example.illustrate(wording)).collect()
}

struct Example {
    /// The clues, and the digits found so far.
    board: Board,
    position: Position,
    step: Step,
}

impl Example {
    /// The first use of a technique, at a point where all lower tiers are stuck.
    fn find(section: &Request, technique: Technique, seed: Seed) -> Option<Self> {
        let Request { shape, symbols, .. } = *section;
        let tier = LADDER.rung(technique).tier;
        let clues = usual_clues(shape, tier).ok()?;
        let simpler = LADDER.techniques().filter(|other| LADDER.rung(*other).tier < tier);
        let allowed = simpler.collect::<Techniques>().with(technique);
        // Small grids seldom need one particular technique, and singles are best shown on the clues alone.
        let (level, needs) = (Some(tier), (shape == Shape::Nine && tier > Level::Easy).then_some(technique));
        let request = Request {
            shape,
            symbols,
            level,
            needs,
            clues,
            symmetric: false,
            score: None,
            guide: false,
            asks_for_strip: false,
        };
        (0..request.budget()).find_map(|number| {
            let attempt = &mut Attempt::alone(seed, number);
            let mut board = with_symbols(generate::attempt(&request, attempt)?, symbols, false, &mut attempt.rng)?;
            let trace = LADDER.solve(Position::of(&board), allowed);
            let index = trace.steps.iter().position(|step| step.technique == technique)?;
            for step in &trace.steps[..index] {
                if let Effect::Place(digit) = step.found.effect {
                    board.givens[digit] |= step.found.cells;
                }
            }
            let example = Self { board, position: trace.before(index), step: trace.steps[index].clone() };
            example.is_plain().then_some(example)
        })
    }

    /// A learner who checks the pattern's digits against the grid must find no mark missing, and no simpler step.
    fn is_plain(&self) -> bool {
        let fresh = Position::of(&self.board);
        let region = explain::region(&self.step);
        let [_, several, _] = self.position.candidates.depth();
        let is_naked = (self.step.found.cells & several).is_empty();
        is_naked == (self.step.technique == Technique::NakedSingle)
            && fresh.candidates.within(region) == self.position.candidates.within(region)
    }

    fn illustrate(self, wording: Wording<'_>) -> Illustration {
        let name = self.step.technique.name();
        let Move { digits, house, effect, .. } = self.step.found;
        // The digit that an XY-Wing strikes comes last.
        let mut digits: Vec<_> = digits.iter().collect();
        if let (Technique::XyWing, Effect::Strike { digits: struck, .. }) = (self.step.technique, effect) {
            digits.sort_by_key(|digit| struck.has(*digit));
        }
        let digit = |index: usize| digits.get(index).map_or(' ', |digit| self.board.symbols.get(*digit));
        let phrase = |form: &str, house| wording.get(&format!("{form}.{house:?}").to_lowercase());
        let text = wording.fill(
            &self.board.symbols.key(&format!("guide.{name}")),
            &[
                ("a", &digit(0)),
                ("b", &digit(1)),
                ("c", &digit(2)),
                ("unit", &phrase("unit", house)),
                ("lines", &phrase("lines", if house == House::Column { House::Column } else { House::Row })),
                ("crossing", &phrase("lines", house.crossing())),
            ],
        );
        let mut letters = wording.technique(name).chars();
        let title = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        let side = self.board.shape.side() as f32;
        Illustration {
            title,
            text,
            width: side,
            height: side,
            smallest_type: draw::mark_size(&self.board),
            draw: Box::new(move |pen| self.draw(pen)),
        }
    }

    fn draw(&self, pen: &mut Pen<'_>) {
        let (shape, Move { cells, digits, effect, .. }) = (self.board.shape, self.step.found);
        draw::shade(shape, (explain::region(&self.step) & shape.cells()) - cells, Ink::Tint, pen);
        draw::shade(shape, cells, Ink::Highlight, pen);
        draw::lines(shape, pen);
        draw::digits(&self.board, &self.board.givens, CLUE, pen);

        let [mut plain, mut pattern, mut struck] = [self.position.candidates, Layers::default(), Layers::default()];
        for digit in Digit::all() {
            if digits.has(digit) {
                pattern[digit] = plain[digit] & cells;
            }
            if let Effect::Strike { digits, from } = effect
                && digits.has(digit)
            {
                struck[digit] = plain[digit] & from;
            }
            plain[digit] -= pattern[digit] | struck[digit];
        }
        let centres = |position: Layers| {
            let of_digit =
                move |digit| Cells::spots(position[digit]).map(move |spot| draw::mark_centre(shape, spot, digit));
            Digit::all().flat_map(of_digit)
        };
        let rings = centres(pattern).map(|centre| Path::circle(centre, 0.155)).collect();
        pen.fill_and_stroke(rings, Ink::Paper, Line::Thin, Ink::Accent);
        let mark = draw::mark_size(&self.board);
        draw::marks(&self.board, &plain, Type::regular(mark, Ink::Soft), pen);
        draw::marks(&self.board, &pattern, Type::bold(mark, Ink::Accent), pen);
        draw::marks(&self.board, &struck, Type::bold(mark, Ink::Main), pen);
        let strokes = centres(struck).map(|centre| Path::line(centre.moved(-0.15, 0.12), centre.moved(0.15, -0.12)));
        pen.stroke(strokes.collect(), Line::Round(0.035), Ink::Accent);
    }
}
