//! The signs of a sum as people type them.

use unicode_normalization::UnicodeNormalization;

use super::number::{MOST_PLACES, Number, whole};
use super::sum::{RAISED, Sign};
use crate::base::Language;

const MOST_DIGITS: usize = 9;
/// `of`, in the six languages.
const OF: [&str; 4] = ["of", "de", "von", "di"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Token {
    /// With its decimal places.
    Number(Number, u32),
    /// `_` for a gap, or a letter.
    Unknown(char),
    Sign(Sign),
    Percent,
    Power(u32),
    Root,
    Open,
    Close,
    Equals,
}

/// Why a text gives no sum.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Unread {
    NoSum,
    /// The cause, and what to write instead.
    Refused(&'static str, &'static str),
}

/// A token, and whether a space stands before it.
type Spaced = (Token, bool);

/// A fault comes beside the tokens, since it counts only if they are a sum.
pub(super) fn of(text: &str, language: Language) -> Result<(Vec<Spaced>, Option<Unread>), Unread> {
    let mut reader = Reader { rest: text.trim(), language, tokens: Vec::new(), fault: None };
    while !reader.rest.is_empty() {
        let is_spaced = reader.rest.starts_with(char::is_whitespace);
        reader.rest = reader.rest.trim_start();
        let token = reader.next(is_spaced).ok_or(Unread::NoSum)?;
        reader.tokens.push((token, is_spaced));
    }
    reader.settle_crosses();
    Ok((reader.tokens, reader.fault))
}

struct Reader<'a> {
    rest: &'a str,
    language: Language,
    tokens: Vec<Spaced>,
    fault: Option<Unread>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|own| !is_part(own)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn refuse(&mut self, cause: &'static str, hint: &'static str) {
        self.fault.get_or_insert(Unread::Refused(cause, hint));
    }

    fn next(&mut self, is_spaced: bool) -> Option<Token> {
        let first = self.rest.chars().next()?;
        let after = &self.rest[first.len_utf8()..];
        let follows_number = !is_spaced && matches!(self.tokens.last(), Some((Token::Number(..), _)));
        let leads_digit = after.starts_with(|next: char| next.is_ascii_digit());
        if first.is_ascii_digit() || (first == '.' && leads_digit && !follows_number) {
            return self.number();
        }
        if first.is_ascii_alphabetic() {
            let word = self.take(|own| own.is_alphabetic());
            return if OF.contains(&word) {
                Some(Token::Sign(Sign::Of))
            } else {
                word.parse().ok().map(Token::Unknown)
            };
        }
        if RAISED.contains(&first) {
            let digits = self.take(|own| RAISED.contains(&own));
            return digits.nfkc().collect::<String>().parse().ok().map(Token::Power);
        }
        if matches!(first, '_' | '…') || self.rest.starts_with("..") {
            self.take(|own| matches!(own, '_' | '…' | '.'));
            return Some(Token::Unknown('_'));
        }
        if let Some(rest) = after.trim_start().strip_prefix(']').filter(|_| first == '[') {
            self.rest = rest;
            return Some(Token::Unknown('_'));
        }
        self.rest = after;
        if self.language == Language::En && follows_number && leads_digit {
            match first {
                ':' => {
                    self.refuse("could be a time, a ratio or a division", "write `÷`, or put spaces round the colon")
                }
                '·' => self.refuse("has a dot that could be a decimal point or a times sign", "write `.` or `×`"),
                _ => {}
            }
        }
        Some(match first {
            '+' => Token::Sign(Sign::Plus),
            '-' | '−' | '–' => Token::Sign(Sign::Minus),
            '×' | '*' | '·' | '⋅' | '∙' | '✕' => Token::Sign(Sign::Times),
            // That of `7 × 8: 56` stands before an answer.
            ':' if !is_spaced && after.starts_with(' ') => return None,
            '÷' | ':' => Token::Sign(Sign::Divide),
            '/' | '⁄' => Token::Sign(if is_spaced || after.starts_with(' ') { Sign::Divide } else { Sign::Over }),
            '?' | '□' | '☐' | '▢' | '◻' | '⬜' => Token::Unknown('_'),
            '^' => Token::Power(self.take(|own| own.is_ascii_digit()).parse().ok()?),
            '%' => Token::Percent,
            '√' => Token::Root,
            '(' | '[' => Token::Open,
            ')' | ']' => Token::Close,
            '=' => Token::Equals,
            _ => return self.vulgar_fraction(first, is_spaced),
        })
    }

    fn vulgar_fraction(&mut self, fraction: char, is_spaced: bool) -> Option<Token> {
        let parts: String = fraction.nfkc().collect();
        let (top, bottom) = parts.split_once('⁄')?;
        let [top, bottom] = [top, bottom].map(|part| part.parse().ok().map(|part| Token::Number(whole(part), 0)));
        self.tokens.extend([(top?, is_spaced), (Token::Sign(Sign::Over), false)]);
        bottom
    }

    /// A mark before exactly three digits parts thousands, unless it is the language's decimal mark.
    fn number(&mut self) -> Option<Token> {
        let mut digits = self.take(|own| own.is_ascii_digit()).to_owned();
        let mut may_group = (1..=3).contains(&digits.len()) && !digits.starts_with('0');
        let mut places = 0;
        while places == 0
            && let Some(mark) = self.rest.chars().next().filter(|mark| ".,' ".contains(*mark))
        {
            let length = self.rest[1..].bytes().take_while(u8::is_ascii_digit).count();
            let is_decimal_mark = mark == if self.language == Language::En { '.' } else { ',' };
            let is_group = may_group && length == 3 && !is_decimal_mark && !self.rest[1 + length..].starts_with('/');
            if length == 0 || (!is_group && matches!(mark, ' ' | '\'')) {
                break;
            }
            if is_group && mark == '.' && self.language == Language::Fr {
                self.refuse(
                    "has a point that could part thousands or decimals",
                    "write a comma for decimals, or nothing",
                );
            }
            digits += &self.rest[1..=length];
            self.rest = &self.rest[1 + length..];
            (may_group, places) = (is_group, if is_group { 0 } else { length });
        }
        if digits.len() - places > MOST_DIGITS || places > MOST_PLACES as usize {
            self.refuse("has a number past the limit of 9 digits and 6 decimal places", "use a smaller number");
            return Some(Token::Number(whole(1), 0));
        }
        Some(Token::Number(Number::new(digits.parse().ok()?, 10_i64.pow(places as u32)), places as u32))
    }

    /// An `x` between two numbers is a times sign.
    fn settle_crosses(&mut self) {
        let has_equals = self.tokens.iter().any(|(token, _)| *token == Token::Equals);
        for index in 1..self.tokens.len().saturating_sub(1) {
            let [(before, _), (own, is_spaced), (after, _)] = [index - 1, index, index + 1].map(|at| self.tokens[at]);
            let follows = matches!(
                before,
                Token::Number(..) | Token::Unknown(_) | Token::Close | Token::Percent | Token::Power(_)
            );
            let is_signed =
                after == Token::Sign(Sign::Minus) && self.tokens.get(index + 2).is_some_and(|(_, is_apart)| !is_apart);
            let leads = matches!(after, Token::Number(..) | Token::Unknown(_) | Token::Open | Token::Root)
                || (is_signed && (is_spaced || !has_equals));
            if matches!(own, Token::Unknown('x' | 'X')) && follows && leads {
                self.tokens[index].0 = Token::Sign(Sign::Times);
            }
        }
    }
}
