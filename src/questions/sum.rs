//! A sum as a tree, its value, and its form.

use std::fmt;

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Signed, Zero};

use super::number::{self, LARGEST, Number, whole};

pub(super) const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The three forms of every skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    Plain,
    /// A gap, or an equation of two steps.
    Hard,
    /// Two operations, two fractions, or the letter on both sides.
    Expert,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Hard, Self::Expert];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sign {
    Plus,
    Minus,
    Times,
    Divide,
    Of,
    /// The product in `2x`.
    Beside,
    /// A fraction's bar.
    Over,
    /// The sum in `1 1/2`.
    Mixed,
}

#[derive(Debug, Clone)]
pub(super) enum Term {
    /// With the decimal places that it is printed to.
    Number(Number, u32),
    /// `_` for a gap, or a letter.
    Unknown(char),
    Negative(Box<Term>),
    Percent(Box<Term>),
    Power(Box<Term>, u32),
    Root(Box<Term>),
    Brackets(Box<Term>),
    Pair(Box<Term>, Sign, Box<Term>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    ByZero,
    TooLarge,
    NoOneSolution,
    InexactRoot,
}

/// A sum that has one answer.
#[derive(Debug)]
pub(super) struct Sum {
    pub left: Term,
    /// Only where there is an unknown.
    pub right: Option<Term>,
    pub answer: Number,
}

impl Sign {
    pub fn apply(self, left: Number, right: Number) -> Result<Number, Fault> {
        let result = match self {
            Self::Plus | Self::Mixed => left.checked_add(&right),
            Self::Minus => left.checked_sub(&right),
            Self::Times | Self::Of | Self::Beside => left.checked_mul(&right),
            Self::Divide | Self::Over if right.is_zero() => return Err(Fault::ByZero),
            Self::Divide | Self::Over => left.checked_div(&right),
        };
        result
            .filter(|result| result.numer().unsigned_abs() <= LARGEST as u64 && *result.denom() <= LARGEST)
            .ok_or(Fault::TooLarge)
    }

    /// The operation that finds one side from the result and the other side.
    pub fn undone(self, result: Number, other: Number, is_left_unknown: bool) -> (Number, Self, Number) {
        match (self, is_left_unknown) {
            (Self::Plus | Self::Mixed, _) => (result, Self::Minus, other),
            (Self::Minus, true) => (result, Self::Plus, other),
            (Self::Minus, false) => (other, Self::Minus, result),
            (Self::Times | Self::Of | Self::Beside, _) => (result, Self::Divide, other),
            (Self::Divide | Self::Over, true) => (result, Self::Times, other),
            (Self::Divide | Self::Over, false) => (other, Self::Divide, result),
        }
    }

    pub fn written(self) -> &'static str {
        [" + ", " − ", " × ", " ÷ ", " of ", "", "/", " "][self as usize]
    }
}

impl Term {
    pub fn value(&self, unknown: Number) -> Result<Number, Fault> {
        match self {
            Self::Number(number, _) => Ok(*number),
            Self::Unknown(_) => Ok(unknown),
            Self::Negative(term) => Ok(-term.value(unknown)?),
            Self::Percent(term) => Sign::Divide.apply(term.value(unknown)?, whole(100)),
            Self::Power(term, power) => {
                let base = term.value(unknown)?;
                (0..*power).try_fold(whole(1), |product, _| Sign::Times.apply(product, base))
            }
            Self::Root(term) => {
                let square = term.value(unknown)?;
                let root = Number::new(square.numer().abs().isqrt(), square.denom().isqrt());
                if root * root == square { Ok(root) } else { Err(Fault::InexactRoot) }
            }
            Self::Brackets(term) => term.value(unknown),
            Self::Pair(left, sign, right) => sign.apply(left.value(unknown)?, right.value(unknown)?),
        }
    }

    /// How many of its parts pass, itself among them.
    pub fn count(&self, test: &impl Fn(&Self) -> bool) -> usize {
        let within = match self {
            Self::Number(..) | Self::Unknown(_) => 0,
            Self::Negative(term)
            | Self::Percent(term)
            | Self::Power(term, _)
            | Self::Root(term)
            | Self::Brackets(term) => term.count(test),
            Self::Pair(left, _, right) => left.count(test) + right.count(test),
        };
        within + usize::from(test(self))
    }

    pub fn unknowns(&self) -> usize {
        self.count(&|term| matches!(term, Self::Unknown(_)))
    }

    /// A fraction or a percentage is one number.
    pub fn operations(&self) -> usize {
        self.count(&|term| match term {
            Self::Pair(_, sign, _) => !matches!(sign, Sign::Over | Sign::Mixed) || term.unknowns() > 0,
            _ => matches!(term, Self::Power(..) | Self::Root(_)),
        })
    }

    pub fn fractions(&self) -> usize {
        self.count(&|term| matches!(term, Self::Pair(_, Sign::Over, _)))
    }

    fn is_linear(&self) -> bool {
        let is_bent = |term: &Self| match term {
            Self::Power(inner, _) | Self::Root(inner) | Self::Pair(_, Sign::Divide | Sign::Over, inner) => {
                inner.unknowns() > 0
            }
            Self::Pair(left, Sign::Times | Sign::Of | Sign::Beside, right) => left.unknowns().min(right.unknowns()) > 0,
            _ => false,
        };
        self.count(&is_bent) == 0
    }

    /// The value of its one unknown that gives it this value.
    fn undo(&self, value: Number) -> Result<Number, Fault> {
        match self {
            Self::Number(..) | Self::Unknown(_) => Ok(value),
            Self::Negative(term) => term.undo(-value),
            Self::Percent(term) => term.undo(Sign::Times.apply(value, whole(100))?),
            Self::Power(..) => Err(Fault::NoOneSolution),
            Self::Root(term) => term.undo(Sign::Times.apply(value, value)?),
            Self::Brackets(term) => term.undo(value),
            Self::Pair(left, sign, right) => {
                let is_left = left.unknowns() > 0;
                let (open, known) = if is_left { (left, right) } else { (right, left) };
                let (first, sign, second) = sign.undone(value, known.value(whole(0))?, is_left);
                open.undo(
                    sign.apply(first, second)
                        .map_err(|fault| if fault == Fault::ByZero { Fault::NoOneSolution } else { fault })?,
                )
            }
        }
    }
}

impl Sum {
    pub fn plain(term: Term) -> Result<Self, Fault> {
        Ok(Self { answer: term.value(whole(0))?, left: term, right: None })
    }

    pub fn solved(left: Term, right: Term) -> Result<Self, Fault> {
        let difference = |unknown| Sign::Minus.apply(left.value(unknown)?, right.value(unknown)?);
        let answer = match (left.unknowns(), right.unknowns()) {
            (1, 0) => left.undo(right.value(whole(0))?)?,
            (0, 1) => right.undo(left.value(whole(0))?)?,
            _ if !left.is_linear() || !right.is_linear() => return Err(Fault::NoOneSolution),
            _ => {
                let slope = Sign::Minus.apply(difference(whole(0))?, difference(whole(1))?)?;
                Sign::Divide.apply(difference(whole(0))?, slope).map_err(|_| Fault::NoOneSolution)?
            }
        };
        if !difference(answer)?.is_zero() {
            return Err(Fault::NoOneSolution);
        }
        Ok(Self { left, right: Some(right), answer })
    }

    pub fn sides(&self) -> impl Iterator<Item = &Term> {
        [&self.left].into_iter().chain(&self.right)
    }

    pub fn has_fraction(&self) -> bool {
        self.sides().any(|side| side.fractions() > 0)
    }

    pub fn has(&self, test: impl Fn(&Term) -> bool) -> bool {
        self.sides().any(|side| side.count(&test) > 0)
    }

    pub fn letter(&self) -> Option<char> {
        ('A'..='z').find(|letter| {
            *letter != '_'
                && self.right.is_some()
                && self.has(|term| matches!(term, Term::Unknown(own) if own == letter))
        })
    }

    pub fn bond(&self) -> Option<u32> {
        let (Term::Pair(first, Sign::Plus, second), Some(Term::Number(total, 0))) = (&self.left, &self.right) else {
            return None;
        };
        let is_pair = matches!(
            (&**first, &**second),
            (Term::Number(_, 0), Term::Unknown('_')) | (Term::Unknown('_'), Term::Number(_, 0))
        );
        total.to_integer().try_into().ok().filter(|_| is_pair && !self.answer.is_negative())
    }

    pub fn form(&self, bonds: &[u32]) -> Form {
        let operations: usize = self.sides().map(Term::operations).sum();
        let has_gap = self.has(|term| matches!(term, Term::Unknown('_')));
        match (self.sides().map(Term::unknowns).sum(), operations) {
            (0, 1) if self.left.fractions() == 2 => Form::Expert,
            (0, ..=1) => Form::Plain,
            (1, ..=1) if !has_gap || self.bond().is_some_and(|total| bonds.contains(&total)) => Form::Plain,
            (1, ..=1) => Form::Hard,
            (1, 2) if !has_gap => Form::Hard,
            _ => Form::Expert,
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(value, places) => f.write_str(&number::decimal(*value, *places)),
            Self::Unknown(letter) => write!(f, "{letter}"),
            Self::Negative(term) => write!(f, "−{term}"),
            Self::Percent(term) => write!(f, "{term}%"),
            Self::Power(term, power) => {
                let raised: String = power.to_string().bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
                write!(f, "{term}{raised}")
            }
            Self::Root(term) => write!(f, "√{term}"),
            Self::Brackets(term) => write!(f, "({term})"),
            Self::Pair(left, sign, right) => write!(f, "{left}{}{right}", sign.written()),
        }
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.left)?;
        self.right.as_ref().map_or(Ok(()), |right| write!(f, " = {right}"))
    }
}
