//! Tries a request out, to set its budget and to refuse words that fit no grid.

use super::board::MAX_SIDE;
use super::request::{Request, refusal};
use super::{generate, plan};
use crate::base::{Result, Seed, Size};
use crate::puzzle::Ask;

/// A request whose words are known to fit.
pub(crate) struct Tried {
    pub(super) request: Request,
    pub(super) budget: u32,
}

impl Tried {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let request = Request::new(ask)?;
        let budget = budget(&request, ask.score.is_some());
        check_fit(&request, budget)?;
        Ok(Self { request, budget })
    }
}

/// Where the density is out of reach, every attempt misses, and a few will do.
fn budget(request: &Request, has_score: bool) -> u32 {
    let rng = &mut Seed::new("word search budget").stream(0);
    let mut draw_plan = || {
        let words: Vec<_> = request.pick_words(rng).into_iter().map(|entry| &entry.letters[..]).collect();
        plan::plan(&words, request.tier, request.size, 0)
    };
    let first = draw_plan();
    let is_in_reach = first.is_on_target || (request.is_theme && (0..200).any(|_| draw_plan().is_on_target));
    let cells = match (is_in_reach || has_score, request.is_theme) {
        (false, _) => 8_000,
        (true, false) => 200_000,
        (true, true) => 400_000,
    };
    (cells / first.size.area()).clamp(24, 2000) as u32
}

/// Whether words fit can only be found by trying. The seed is fixed, so the answer is too.
fn check_fit(request: &Request, budget: u32) -> Result<()> {
    let seed = Seed::new("word search trial");
    let fits =
        |number: u32| generate::generate(request, number as usize % 6, &mut seed.stream(number.into())).is_some();
    match request.size {
        _ if (0..budget.min(200) / 4).any(fits) => Ok(()),
        Some(size) if size != Size::square(MAX_SIDE) => {
            let message = format!("the words do not fit a grid of {size}, each in a place of its own");
            refusal("size", message, "use a larger size or fewer words, or leave `size` out")
        }
        _ => refusal(
            "words",
            format!("the words fit no grid up to {} so that each can be read just once", Size::square(MAX_SIDE)),
            "split the list, or take out some of its shortest words",
        ),
    }
}
