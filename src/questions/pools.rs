//! The sums of each skill in each form.

use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use super::number::{Number, decimal};
use super::{Form, Question, Skill};
use crate::base::Seed;

/// A shape with no more choices than this gives all its sums. Any other gives a sample, from so many tries.
const MOST_CHOICES: usize = 2600;
const TRIES: usize = 900;
/// So many pools are remembered, since a plan asks for the same few again and again.
const MOST_KEPT: usize = 64;
/// Each times table runs up to this multiple.
const LAST: i64 = 12;

const DENOMINATORS: [i64; 7] = [2, 3, 4, 5, 6, 8, 10];
const PERCENTAGES: [i64; 12] = [50, 10, 25, 20, 5, 75, 30, 40, 60, 15, 80, 90];

type Pool = Arc<[Question]>;

/// Each once, the easiest first.
pub(crate) fn pool(skill: &Skill, form: Form) -> Pool {
    static KEPT: LazyLock<Mutex<HashMap<(Skill, Form), Pool>>> = LazyLock::new(Mutex::default);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if kept.len() > MOST_KEPT {
        kept.clear();
    }
    let make = || {
        let mut texts = texts(skill, form);
        texts.sort_unstable();
        texts.dedup();
        let mut questions: Vec<_> =
            texts.iter().map(|text| Question::of_record(text).expect("a skill's sums are sound")).collect();
        questions.sort_by(Question::by_difficulty);
        questions.into()
    };
    kept.entry((skill.clone(), form)).or_insert_with(make).clone()
}

/// The sums that a shape makes from a number in each range.
fn shaped<const N: usize>(ranges: [RangeInclusive<i64>; N], shape: impl Fn([i64; N]) -> Option<String>) -> Vec<String> {
    let lengths = ranges.clone().map(|range| (range.end() - range.start() + 1) as usize);
    let choices = lengths.iter().fold(1_usize, |product, length| product.saturating_mul(*length));
    let mut rng = Seed::new("sums").stream(0);
    let mut sums = Vec::new();
    for mut choice in 0..if choices <= MOST_CHOICES { choices } else { TRIES } {
        sums.extend(shape(std::array::from_fn(|place| {
            let offset = if choices <= MOST_CHOICES { choice % lengths[place] } else { rng.below(lengths[place]) };
            choice /= lengths[place];
            ranges[place].start() + offset as i64
        })));
    }
    sums
}

fn texts(skill: &Skill, form: Form) -> Vec<String> {
    match skill {
        Skill::Bonds(total) => bonds((*total).into(), form),
        Skill::Add(most) | Skill::Subtract(most) | Skill::Within(most) if form == Form::Expert => {
            let most = i64::from(*most);
            shaped([1..=most, 1..=most, 1..=most], |[a, b, c]| {
                (a + b <= most && c < a + b && c != a && c != b).then(|| format!("{a} + {b} − {c}"))
            })
        }
        Skill::Add(most) => additions((*most).into(), form),
        Skill::Subtract(most) => subtractions((*most).into(), form),
        Skill::Within(most) => [additions((*most).into(), form), subtractions((*most).into(), form)].concat(),
        Skill::Tables(tables) => products(tables, form),
        Skill::Divide(tables) => quotients(tables, form),
        Skill::Fractions => fractions(form),
        Skill::Decimals => decimals(form),
        Skill::Percentages => percentages(form),
        Skill::Negatives => negatives(form),
        Skill::Equations => equations(form),
    }
}

/// The plain sum, or the same with a gap in either place.
fn in_form(form: Form, left: impl ToString, sign: &str, right: impl ToString, result: impl ToString) -> String {
    let (left, right, result) = (left.to_string(), right.to_string(), result.to_string());
    // Which place it is follows from the digits, so that a pool has no sum twice.
    let is_first = left.bytes().chain(right.bytes()).map(usize::from).sum::<usize>().is_multiple_of(3);
    match form {
        Form::Plain => format!("{left} {sign} {right}"),
        _ if is_first => format!("_ {sign} {right} = {result}"),
        _ => format!("{left} {sign} _ = {result}"),
    }
}

fn bonds(total: i64, form: Form) -> Vec<String> {
    match form {
        Form::Plain => shaped([0..=total, 0..=1], |[a, side]| {
            Some(if side == 0 { format!("{a} + _ = {total}") } else { format!("_ + {a} = {total}") })
        }),
        Form::Hard => shaped([0..=total], |[a]| Some(format!("{total} − _ = {a}"))),
        Form::Expert => {
            shaped([1..=total, 1..=total], |[a, b]| (a + b <= total).then(|| format!("{a} + _ + {b} = {total}")))
        }
    }
}

fn additions(most: i64, form: Form) -> Vec<String> {
    shaped([1..=most, 1..=most], |[a, b]| (a + b <= most).then(|| in_form(form, a, "+", b, a + b)))
}

fn subtractions(most: i64, form: Form) -> Vec<String> {
    shaped([1..=most, 1..=most], |[a, b]| (b < a).then(|| in_form(form, a, "−", b, a - b)))
}

fn products(tables: &[u32], form: Form) -> Vec<String> {
    let (places, table) = (0..=tables.len() as i64 - 1, |place: i64| i64::from(tables[place as usize]));
    match form {
        Form::Plain => shaped([places, 1..=LAST, 0..=1], |[place, times, side]| {
            Some(if side == 0 {
                format!("{times} × {}", table(place))
            } else {
                format!("{} × {times}", table(place))
            })
        }),
        Form::Hard => shaped([places, 1..=LAST, 0..=1], |[place, times, side]| {
            let (table, product) = (table(place), table(place) * times);
            Some(if side == 0 { format!("{table} × _ = {product}") } else { format!("_ × {table} = {product}") })
        }),
        Form::Expert => shaped([places, 2..=LAST, 2..=9], |[place, times, more]| {
            Some(format!("{} × {times} + {more}", table(place)))
        }),
    }
}

fn quotients(tables: &[u32], form: Form) -> Vec<String> {
    let (places, table) = (0..=tables.len() as i64 - 1, |place: i64| i64::from(tables[place as usize]));
    match form {
        Form::Plain => {
            shaped([places, 1..=LAST], |[place, times]| Some(format!("{} ÷ {}", table(place) * times, table(place))))
        }
        Form::Hard => shaped([places, 1..=LAST, 0..=1], |[place, times, side]| {
            let (table, product) = (table(place), table(place) * times);
            Some(if side == 0 { format!("_ ÷ {table} = {times}") } else { format!("{product} ÷ _ = {table}") })
        }),
        Form::Expert => shaped([places, 2..=LAST, 2..=9], |[place, times, more]| {
            Some(format!("{} ÷ {} + {more}", table(place) * times, table(place)))
        }),
    }
}

fn fractions(form: Form) -> Vec<String> {
    let proper = |top: i64, place: i64| {
        let bottom = DENOMINATORS[place as usize];
        Some(Number::new(top, bottom)).filter(|fraction| top < bottom && *fraction.denom() == bottom)
    };
    if form == Form::Expert {
        return shaped([1..=5, 0..=6, 1..=5, 0..=6], |[top, place, other_top, other_place]| {
            let (first, second) = (proper(top, place)?, proper(other_top, other_place)?);
            let sum = first + second;
            (sum < Number::from(1) && *sum.denom() <= 20).then(|| format!("{first} + {second}"))
        });
    }
    shaped([1..=9, 0..=6, 2..=LAST], |[top, place, part]| {
        let fraction = proper(top, place)?;
        let whole = part * fraction.denom();
        Some(if form == Form::Plain {
            format!("{fraction} of {whole}")
        } else {
            format!("{fraction} of _ = {}", top * part)
        })
    })
}

fn decimals(form: Form) -> Vec<String> {
    let tenths = |count: i64| decimal(Number::new(count, 10), u32::from(count % 10 != 0));
    shaped([1..=99, 1..=99, 2..=9], |[a, b, other]| match form {
        _ if a % 10 == 0 || b % 10 == 0 => None,
        Form::Expert => (a < 50 && b < a * other).then(|| format!("{} × {other} − {}", tenths(a), tenths(b))),
        _ if other % 2 == 0 || a <= b => Some(in_form(form, tenths(a), "+", tenths(b), tenths(a + b))),
        _ => Some(in_form(form, tenths(a), "−", tenths(b), tenths(a - b))),
    })
}

fn percentages(form: Form) -> Vec<String> {
    shaped([0..=PERCENTAGES.len() as i64 - 1, 2..=30], |[place, tens]| {
        let (percent, whole) = (PERCENTAGES[place as usize], 10 * tens);
        (percent * whole % 100 == 0 && whole != 100).then(|| match form {
            Form::Plain => format!("{percent}% of {whole}"),
            Form::Hard => format!("{percent}% of _ = {}", percent * whole / 100),
            Form::Expert => format!("{whole} + {percent}% of {whole}"),
        })
    })
}

fn negatives(form: Form) -> Vec<String> {
    if form == Form::Expert {
        return shaped([-12..=-1, 2..=6, -6..=-2], |[a, b, c]| Some(format!("{a} − {b} × {c}")));
    }
    shaped([-12..=12, -12..=12, 0..=1], |[a, b, way]| {
        let (sign, result) = if way == 0 { ("+", a + b) } else { ("−", a - b) };
        (a != 0 && b != 0 && a.min(b).min(result) < 0).then(|| in_form(form, a, sign, b, result))
    })
}

fn equations(form: Form) -> Vec<String> {
    let times_x = |times: i64| if times == 1 { "x".into() } else { format!("{times}x") };
    match form {
        Form::Plain => shaped([1..=15, 2..=LAST, 0..=2], |[x, a, way]| match way {
            0 => Some(format!("x + {a} = {}", x + a)),
            1 => (x > a).then(|| format!("x − {a} = {}", x - a)),
            _ => (x <= LAST).then(|| format!("{a}x = {}", a * x)),
        }),
        Form::Hard => shaped([1..=LAST, 2..=9, 1..=LAST, 0..=1], |[x, a, b, way]| match way {
            0 => Some(format!("{a}x + {b} = {}", a * x + b)),
            _ => (a * x > b).then(|| format!("{a}x − {b} = {}", a * x - b)),
        }),
        Form::Expert => shaped([1..=LAST, 2..=7, 1..=9, 1..=4], |[x, a, b, c]| {
            let rest = (a - c) * x - b;
            (a > c && rest > 0).then(|| format!("{a}x − {b} = {} + {rest}", times_x(c)))
        }),
    }
}
