//! What sums practise, and the line that names it.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::base::text::{grouped, nearest, quote};
use crate::base::{Age, Error, Result};

const TABLES: RangeInclusive<u32> = 1..=25;
const RANGES: RangeInclusive<u32> = 5..=1_000_000;
const BONDS: RangeInclusive<u32> = 2..=1000;
const MOST_SKILLS: usize = 12;

const FORMS: &str =
    "write a skill such as `tables 6, 7`, `bonds 10`, `within 20` or `fractions`; your own sums go under `questions`";
/// Each skill's name, and then the other names that it is known by.
const NAMES: [&[&str]; 11] = [
    &["bonds", "bond"],
    &["add", "addition", "adding"],
    &["subtract", "subtraction", "subtracting"],
    &["within"],
    &["tables", "table", "timestables", "multiply", "multiplication"],
    &["divide", "division"],
    &["fractions", "fraction"],
    &["decimals", "decimal"],
    &["percentages", "percentage", "percent"],
    &["negatives", "negative"],
    &["equations", "equation"],
];

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Skill {
    /// With their total.
    Bonds(u32),
    /// With the highest number.
    Add(u32),
    Subtract(u32),
    Within(u32),
    /// One table at least, in order, each once.
    Tables(Vec<u32>),
    Divide(Vec<u32>),
    Fractions,
    Decimals,
    Percentages,
    Negatives,
    Equations,
}

/// One skill, or several to mix.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Sums(pub Vec<Skill>);

impl Sums {
    /// A short list to choose from, the easiest first.
    pub const USUAL: [&str; 17] = [
        "bonds 10",
        "bonds 20",
        "bonds 100",
        "add 10",
        "subtract 10",
        "within 20",
        "within 100",
        "within 1000",
        "tables 2, 5, 10",
        "tables 3, 4, 8",
        "tables 2-12",
        "divide 2-12",
        "fractions",
        "decimals",
        "percentages",
        "negatives",
        "equations",
    ];

    /// A plain sum of each of those.
    pub const SAMPLES: [&str; 17] = [
        "7 + _ = 10",
        "13 + _ = 20",
        "65 + _ = 100",
        "4 + 3",
        "9 − 4",
        "13 − 5",
        "38 + 26",
        "412 − 158",
        "7 × 5",
        "6 × 4",
        "8 × 7",
        "42 ÷ 6",
        "3/4 of 12",
        "2.5 + 0.7",
        "10% of 80",
        "−7 + 3",
        "x + 3 = 7",
    ];

    /// A judgement of what each age is practising. Adults get the times tables.
    pub fn for_age(age: Option<Age>) -> Self {
        let by_year = [
            "add 5",
            "within 10",
            "within 20",
            "tables 2, 5, 10",
            "tables 3, 4, 8",
            "tables 6, 7, 9",
            "fractions, decimals",
            "percentages",
            "negatives",
        ];
        Self::named(age.and_then(|age| age.pick(&by_year)).unwrap_or("tables 2-12")).expect("these are skills")
    }

    /// From a line such as `bonds 10, tables 2-5 and 10`. An error's message goes on from the option's name.
    pub fn named(line: &str) -> Result<Self> {
        let line = line.to_lowercase().replace("times-", "times ").replace("times_", "times ");
        // In `tables 2 to 5` the word makes a run, and in `bonds to 10` it says nothing.
        let line = ('0'..='9').fold(line, |line, digit| line.replace(&format!("{digit} to "), &format!("{digit}-")));
        let mut parts: Vec<(&str, Vec<&str>)> = Vec::new();
        let words = line.split([' ', ',', ';', ':', '&']).flat_map(|word| {
            <[_; 2]>::from(word.split_at(word.find(|own: char| !own.is_alphabetic()).unwrap_or(word.len())))
        });
        for word in words.filter(|word| !["", "and", "to", "times", "number", "numbers", "x", "by"].contains(word)) {
            match (NAMES.iter().find(|names| names.contains(&word)), parts.last_mut()) {
                (Some(names), _) => parts.push((names[0], Vec::new())),
                (None, Some((_, numbers))) if !word.starts_with(char::is_alphabetic) => numbers.push(word),
                (None, _) => {
                    let hint = nearest(word, &NAMES.map(|names| names[0]))
                        .map_or(FORMS.into(), |name| format!("did you mean `{name}`?"));
                    return Err(Error::new(format!("cannot be {}", quote(word))).with_hint(hint));
                }
            }
        }
        let mut skills = Vec::new();
        for (name, numbers) in parts {
            skills.extend(
                skills_named(name, &numbers)?.into_iter().filter(|skill| !skills.contains(skill)).collect::<Vec<_>>(),
            );
        }
        if !(1..=MOST_SKILLS).contains(&skills.len()) {
            return Err(Error::new(format!("takes 1 to {MOST_SKILLS} skills")).with_hint(FORMS));
        }
        Ok(Self(skills))
    }

    /// The totals whose bonds are practised.
    pub fn bonds(&self) -> Vec<u32> {
        self.0.iter().filter_map(|skill| if let Skill::Bonds(total) = skill { Some(*total) } else { None }).collect()
    }
}

fn skills_named(name: &str, numbers: &[&str]) -> Result<Vec<Skill>> {
    let each = |bounds: RangeInclusive<u32>, skill: fn(u32) -> Skill| {
        let hint = format!(
            "give a whole number from {} to {}, as in `{name} 20`",
            bounds.start(),
            grouped(*bounds.end() as usize)
        );
        if numbers.is_empty() {
            return Err(Error::new(format!("has `{name}` without its number")).with_hint(hint));
        }
        // The comma of `1,000` has parted it.
        let joined = numbers.concat();
        let numbers = if numbers[1..].iter().all(|group| *group == "000") { &[joined.as_str()][..] } else { numbers };
        let read = |typed: &&str| typed.parse().ok().filter(|number| bounds.contains(number)).map(skill);
        numbers
            .iter()
            .map(|typed| read(typed).ok_or_else(|| Error::new(format!("cannot be {}", quote(typed))).with_hint(&hint)))
            .collect()
    };
    let skill = match name {
        "bonds" => return each(BONDS, Skill::Bonds),
        "add" => return each(RANGES, Skill::Add),
        "subtract" => return each(RANGES, Skill::Subtract),
        "within" => return each(RANGES, Skill::Within),
        "tables" => Skill::Tables(tables(name, numbers)?),
        "divide" => Skill::Divide(tables(name, numbers)?),
        _ if !numbers.is_empty() => {
            return Err(Error::new(format!("has a number after `{name}`, which takes none")).with_hint("remove it"));
        }
        "fractions" => Skill::Fractions,
        "decimals" => Skill::Decimals,
        "percentages" => Skill::Percentages,
        "negatives" => Skill::Negatives,
        _ => Skill::Equations,
    };
    Ok(vec![skill])
}

/// Numbers, and runs such as `2-5`.
fn tables(name: &str, numbers: &[&str]) -> Result<Vec<u32>> {
    let refusal = |cause: String| {
        Error::new(cause)
            .with_hint(format!("name tables from 1 to {}, as in `{name} 6, 7` or `{name} 2-5`", TABLES.end()))
    };
    let table = |digits: &str| digits.parse().ok().filter(|table| TABLES.contains(table));
    let mut tables = BTreeSet::new();
    for item in numbers {
        let (first, last) = item.split_once(['-', '–']).unwrap_or((item, item));
        match table(first).zip(table(last)) {
            Some((first, last)) if first <= last => tables.extend(first..=last),
            _ => return Err(refusal(format!("has {} where a times table belongs", quote(item)))),
        }
    }
    if tables.is_empty() { Err(refusal("names no times table".into())) } else { Ok(tables.into_iter().collect()) }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |tables: &[u32]| match tables {
            [first, .., last] if tables.len() > 3 && (last - first) as usize + 1 == tables.len() => {
                format!("{first}-{last}")
            }
            _ => tables.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        };
        match self {
            Self::Bonds(total) => write!(f, "bonds {total}"),
            Self::Add(most) => write!(f, "add {most}"),
            Self::Subtract(most) => write!(f, "subtract {most}"),
            Self::Within(most) => write!(f, "within {most}"),
            Self::Tables(tables) => write!(f, "tables {}", listed(tables)),
            Self::Divide(tables) => write!(f, "divide {}", listed(tables)),
            Self::Fractions => f.write_str("fractions"),
            Self::Decimals => f.write_str("decimals"),
            Self::Percentages => f.write_str("percentages"),
            Self::Negatives => f.write_str("negatives"),
            Self::Equations => f.write_str("equations"),
        }
    }
}

/// The one line that a spec, a flag, a form and a record all take.
impl fmt::Display for Sums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Skill::to_string).collect::<Vec<_>>().join(", "))
    }
}

impl From<Sums> for String {
    fn from(sums: Sums) -> Self {
        sums.to_string()
    }
}

impl TryFrom<String> for Sums {
    type Error = String;

    fn try_from(line: String) -> Result<Self, String> {
        Self::named(&line).map_err(|error| format!("the skill {}", error.message()))
    }
}
