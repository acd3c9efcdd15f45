//! From a typed sum to its tree and its answer.

use std::collections::BTreeSet;

use super::number::{Number, whole};
use super::sum::{Fault, Sign, Sum, Term};
use super::tokens::{self, Token, Unread};
use crate::base::text::quote;
use crate::base::{Error, Language, Result};

const MOST_TOKENS: usize = 60;
const DEEPEST: usize = 8;
const HIGHEST_POWER: u32 = 40;
/// A longer text is no sum, and is not looked at.
const LONGEST: usize = 1000;

/// Whether a text is written as a sum, sound or not.
pub(crate) fn is_sum(text: &str) -> bool {
    !matches!(typed(text, Language::En), Ok(None))
}

/// The sum, and the answer that stands after its `=`. `None` for any other text.
pub(super) fn typed(text: &str, language: Language) -> Result<Option<(Sum, Option<Number>)>> {
    told(text, sides(text, language).and_then(|(left, right)| question(left, right)))
}

/// In a record a bar is always a fraction's, and a lone number is a sum too.
pub(super) fn recorded(text: &str) -> Result<Option<Sum>> {
    let sum = sides(text, Language::En).and_then(|sides| match sides {
        (left, None) if left.unknowns() == 0 => Ok(Sum::plain(left)?),
        (left, Some(right)) if left.unknowns() + right.unknowns() > 0 => equation(left, right),
        _ => Err(Unread::NoSum),
    });
    told(text, sum)
}

/// A lone number, such as `−2,5`, `3/4`, `1½` or `x = 3`.
pub(super) fn number(text: &str, language: Language) -> Result<Option<Number>> {
    let value = sides(text, language).and_then(|sides| match sides {
        (term, None) | (Term::Unknown(_), Some(term)) if is_number(&term) => Ok(term.value(whole(0))?),
        _ => Err(Unread::NoSum),
    });
    told(text, value)
}

fn told<T>(text: &str, outcome: Result<T, Unread>) -> Result<Option<T>> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Unread::NoSum) => Ok(None),
        Err(Unread::Refused(cause, hint)) => Err(Error::new(format!("{} {cause}", quote(text))).with_hint(hint)),
    }
}

impl From<Fault> for Unread {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::ByZero => Self::Refused("divides by zero", "change the number that it divides by"),
            Fault::TooLarge => {
                Self::Refused("passes the limit of 12 digits on the way to its answer", "use smaller numbers")
            }
            Fault::NoOneSolution => Self::Refused("has no one solution", "give it one gap or one letter, in no power"),
            Fault::InexactRoot => Self::Refused("has a root that is not exact", "take the root of a square number"),
        }
    }
}

fn is_number(term: &Term) -> bool {
    term.operations() + term.unknowns() == 0
}

fn question(left: Term, right: Option<Term>) -> Result<(Sum, Option<Number>), Unread> {
    let (asked, stated) = match (left, right) {
        (asked, None | Some(Term::Unknown('_'))) | (Term::Unknown('_'), Some(asked)) if asked.unknowns() == 0 => {
            (asked, None)
        }
        (left, Some(right)) if left.unknowns() + right.unknowns() > 0 => {
            let [left, right] =
                if left.fractions() + right.fractions() == 1 { [left, right].map(as_division) } else { [left, right] };
            return Ok((equation(left, right)?, None));
        }
        // `3/4 = 75%`, `7/4 = 1 3/4` and `0.5 = 1/2` ask for another form of one number.
        (from, Some(Term::Percent(_) | Term::Pair(_, Sign::Mixed, _))) if is_number(&from) => {
            return Err(Unread::NoSum);
        }
        (Term::Number(_, 1..), Some(Term::Pair(_, Sign::Over, _))) => return Err(Unread::NoSum),
        (asked, Some(stated)) if is_number(&stated) && !matches!(asked, Term::Number(..)) => (asked, Some(stated)),
        (stated, Some(asked)) if is_number(&stated) => (asked, Some(stated)),
        (_, Some(_)) => return Err(Unread::Refused("has nothing to work out", "put a `?` in the place of one number")),
        (_, None) => return Err(Unread::NoSum),
    };
    // `56/8` is a division, and `6/8 = 3/4` is a fraction to simplify.
    let asked = if stated.as_ref().is_some_and(|stated| stated.fractions() > 0) { asked } else { as_division(asked) };
    if asked.operations() + asked.fractions() == 0 {
        return Err(Unread::NoSum);
    }
    Ok((Sum::plain(asked)?, stated.map(|stated| stated.value(whole(0))).transpose()?))
}

fn as_division(term: Term) -> Term {
    match term {
        Term::Pair(top, Sign::Over, bottom) => Term::Pair(top, Sign::Divide, bottom),
        other => other,
    }
}

fn equation(left: Term, right: Term) -> Result<Sum, Unread> {
    let written = format!("{left}{right}").replace(" of ", "");
    let unknowns: Vec<_> = written.chars().filter(|own| own.is_ascii_alphabetic() || *own == '_').collect();
    if left.operations() + right.operations() + left.fractions() == 0
        || !written.contains(|own: char| own.is_ascii_digit())
    {
        return Err(Unread::NoSum);
    }
    if unknowns.iter().collect::<BTreeSet<_>>().len() > 1 || (unknowns.len() > 1 && unknowns[0] == '_') {
        return Err(Fault::NoOneSolution.into());
    }
    Ok(Sum::solved(left, right)?)
}

/// What stands before the `=`, and what stands after it if anything does.
fn sides(text: &str, language: Language) -> Result<(Term, Option<Term>), Unread> {
    if text.len() > LONGEST {
        return Err(Unread::NoSum);
    }
    let (tokens, fault) = tokens::of(text, language)?;
    let mut tokens: Vec<_> = tokens.into_iter().map(|(token, _)| token).collect();
    // `7 × 8?` and `7 × 8 =` ask as `7 × 8` does.
    if matches!(
        tokens[..],
        [.., Token::Number(..) | Token::Close | Token::Power(_), Token::Unknown('_')] | [.., Token::Equals]
    ) {
        tokens.pop();
    }
    if tokens.len() > MOST_TOKENS {
        return Err(Unread::Refused("is past the limit of 60 numbers and signs", "make it shorter"));
    }
    let mut parser = Parser { rest: &tokens, depth: 0 };
    let left = parser.sum()?;
    let right = if parser.takes(Token::Equals) { Some(parser.sum()?) } else { None };
    if !parser.rest.is_empty() {
        return Err(Unread::NoSum);
    }
    fault.map_or(Ok((left, right)), Err)
}

struct Parser<'a> {
    rest: &'a [Token],
    depth: usize,
}

fn pair(left: Term, sign: Sign, right: Term) -> Term {
    Term::Pair(left.into(), sign, right.into())
}

impl Parser<'_> {
    fn takes(&mut self, token: Token) -> bool {
        self.rest.first() == Some(&token) && self.rest.split_off_first().is_some()
    }

    fn sum(&mut self) -> Result<Term, Unread> {
        let mut term = self.product()?;
        while let Some(sign) = [Sign::Plus, Sign::Minus].into_iter().find(|sign| self.takes(Token::Sign(*sign))) {
            let next = self.product()?;
            if matches!(next, Term::Percent(_)) && !matches!(term, Term::Percent(_)) {
                return Err(Unread::Refused("does not say what its percentage is of", "write it as `80 + 15% of 80`"));
            }
            term = pair(term, sign, next);
        }
        Ok(term)
    }

    fn product(&mut self) -> Result<Term, Unread> {
        let mut term = self.signed()?;
        loop {
            let sign = match self.rest.first() {
                Some(Token::Sign(Sign::Over)) => Sign::Divide,
                Some(Token::Sign(sign @ (Sign::Times | Sign::Divide | Sign::Of))) => *sign,
                Some(Token::Open | Token::Unknown('a'..='z' | 'A'..='Z')) => Sign::Beside,
                _ => return Ok(term),
            };
            if sign != Sign::Beside {
                self.rest = &self.rest[1..];
            } else if matches!(term, Term::Pair(_, Sign::Divide, _)) {
                return Err(Unread::Refused("can be worked in two orders", "add brackets, or a times sign"));
            }
            term = pair(term, sign, self.signed()?);
        }
    }

    fn signed(&mut self) -> Result<Term, Unread> {
        if self.takes(Token::Sign(Sign::Minus)) {
            return Ok(Term::Negative(self.signed()?.into()));
        }
        let mut term = self.atom()?;
        if let Some(&Token::Power(power)) = self.rest.first() {
            if power > HIGHEST_POWER {
                return Err(Fault::TooLarge.into());
            }
            self.rest = &self.rest[1..];
            term = Term::Power(term.into(), power);
        }
        Ok(if self.takes(Token::Percent) { Term::Percent(term.into()) } else { term })
    }

    fn atom(&mut self) -> Result<Term, Unread> {
        if let Some(fraction) = self.fraction() {
            return Ok(fraction);
        }
        match *self.rest.split_off_first().ok_or(Unread::NoSum)? {
            Token::Number(number, places) => {
                let is_mixed = places == 0 && matches!(self.rest, [Token::Number(..), ..]);
                let fraction = if is_mixed { self.fraction() } else { None };
                Ok(fraction
                    .into_iter()
                    .fold(Term::Number(number, places), |whole, fraction| pair(whole, Sign::Mixed, fraction)))
            }
            Token::Unknown(letter) => Ok(Term::Unknown(letter)),
            Token::Root => Ok(Term::Root(self.atom()?.into())),
            Token::Open if self.depth == DEEPEST => {
                Err(Unread::Refused("is past the limit of 8 brackets within each other", "use fewer"))
            }
            Token::Open => {
                self.depth += 1;
                let inner = self.sum()?;
                self.depth -= 1;
                if self.takes(Token::Close) { Ok(Term::Brackets(inner.into())) } else { Err(Unread::NoSum) }
            }
            _ => Err(Unread::NoSum),
        }
    }

    /// A bar between whole numbers or unknowns. Any other divides.
    fn fraction(&mut self) -> Option<Term> {
        let [top, Token::Sign(Sign::Over), bottom, rest @ ..] = self.rest else { return None };
        let part = |token: &Token| match *token {
            Token::Number(number, 0) => Some(Term::Number(number, 0)),
            Token::Unknown(letter) => Some(Term::Unknown(letter)),
            _ => None,
        };
        let fraction = pair(part(top)?, Sign::Over, part(bottom).filter(|_| !matches!(rest, [Token::Power(_), ..]))?);
        self.rest = rest;
        Some(fraction)
    }
}
