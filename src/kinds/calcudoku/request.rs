//! The options, and what each level allows a cage to be.

use super::board::{MAX_SIDE, MIN_SIDE};
use super::operation::Operation;
use crate::base::{Error, Level, Result, text};
use crate::logic::Aim;
use crate::puzzle::{Ask, Key, Sizing};

pub(super) const SIZE: Key<Sizing> =
    Key::size("size", "Size", MIN_SIDE..=MAX_SIDE, "The side of the square, which is also its largest number.")
        .or_sides(&[4, 5, 6, 6]);
pub(super) const OPERATIONS: Key<Vec<String>> = Key::texts(
    "operations",
    "Operations",
    "Any of `add, subtract, multiply, divide`, or their signs. Every board uses each of them. Default: all four.",
);

pub(super) struct Request {
    pub aim: Aim,
    pub side: usize,
    /// Each once, in the usual order.
    pub operations: Vec<Operation>,
}

impl Request {
    pub fn new(ask: &Ask) -> Result<Self> {
        let level = ask.level_or_easy();
        let size = ask.options.get(&SIZE).at(level);
        if size.width != size.height {
            return Err(Error::new(format!("a calcudoku is square, and {size} is not"))
                .with_hint(format!("give one number, such as `size: {}`", size.width))
                .about("size"));
        }
        let operations = read_operations(&ask.options.get(&OPERATIONS))?;
        let request = Self { aim: Aim { level, score: ask.score.clone() }, side: size.width, operations };
        request.check_level()?;
        Ok(request)
    }

    /// Refuses what the generator's measurements show to be out of reach.
    fn check_level(&self) -> Result<()> {
        let level = self.aim.level;
        let (hardest, boards, other_way) = match self.operations[..] {
            [Operation::Divide] => (Level::Easy, "few pairs divide, so boards that only divide", "a second operation"),
            [Operation::Subtract] if self.side == 3 => (Level::Easy, "3×3 boards that only subtract", "a larger size"),
            _ if self.side == 3 => (Level::Medium, "3×3 boards", "a larger size"),
            _ => return Ok(()),
        };
        if level <= hardest {
            return Ok(());
        }
        Err(Error::new(format!("this calcudoku cannot be {level}: {boards} go up to {hardest}"))
            .with_hint(format!("ask for level {hardest}, or for {other_way}"))
            .about("level"))
    }

    /// Whether no cage can have more than two squares.
    fn has_only_pairs(&self) -> bool {
        self.operations.iter().all(|operation| operation.takes_only_two())
    }

    /// The sizes to draw a cage from, each as often as it should come.
    pub fn cage_sizes(&self) -> &'static [usize] {
        match self.aim.level {
            Level::Easy => &[1, 1, 2, 2, 2, 2, 2, 2, 3, 3],
            Level::Medium => &[1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3],
            _ => &[1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 4, 4],
        }
    }

    /// Pairs alone say less than larger cages, and few pairs divide, so those boards need more single cells.
    pub fn most_singles(&self) -> usize {
        let one_in = match self.aim.level {
            _ if self.operations == [Operation::Divide] => 2,
            Level::Easy if self.has_only_pairs() => 3,
            _ if self.has_only_pairs() => 5,
            Level::Easy => 5,
            Level::Medium => 10,
            _ => 15,
        };
        (self.side.pow(2) / one_in).max(if self.aim.level == Level::Easy { 2 } else { 1 })
    }

    /// At easy, no product is beyond the times tables of the board's own numbers.
    pub fn largest_product(&self) -> u32 {
        match self.aim.level {
            Level::Easy => (self.side as u32).pow(2).max(24),
            Level::Medium => 150,
            _ => 999,
        }
    }
}

fn read_operations(typed: &[String]) -> Result<Vec<Operation>> {
    let mut operations = Vec::new();
    for item in typed {
        let plain = item.to_lowercase().replace("take away", "minus").replace("take-away", "minus");
        for word in plain.split_whitespace().filter(|word| !matches!(*word, "and" | "or" | "&")) {
            let meant = match Operation::with_name(word) {
                Some(operation) => Some(vec![operation]),
                None if word == "all" => Some(Operation::ALL.to_vec()),
                None => word.chars().map(Operation::with_sign).collect(),
            };
            operations.extend(meant.ok_or_else(|| {
                Error::new(format!("{} is not an operation", text::quote(word)))
                    .with_hint(text::suggest(word, &Operation::ALL.map(Operation::name)))
                    .about("operations")
            })?);
        }
    }
    operations.sort_unstable();
    operations.dedup();
    Ok(if operations.is_empty() { Operation::ALL.to_vec() } else { operations })
}
