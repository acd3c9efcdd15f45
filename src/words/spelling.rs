//! An alphabet's customs in a puzzle: whether accents are written, and which letters share a square.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_script::{Script, UnicodeScript};

use crate::base::Language;
use crate::base::text::quote;

const MOST_TEAMS: usize = 16;
const LONGEST_TEAM: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Accents {
    #[default]
    Kept,
    /// É is E, and Ñ stays.
    Dropped,
    /// As well, Ä is AE.
    German,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Json", into = "Json")]
pub(crate) struct Spelling {
    pub accents: Accents,
    /// Letters that take one square together, in lower case, the longest first. Each is filled up with `\0`.
    teams: [[char; LONGEST_TEAM]; MOST_TEAMS],
}

#[derive(Serialize, Deserialize)]
struct Json {
    #[serde(default)]
    accents: Accents,
    #[serde(default)]
    letters: Vec<String>,
}

impl Accents {
    /// On an English sheet the words are those of another language, which their letters tell.
    pub fn left_off<'a>(language: Language, texts: impl Iterator<Item = &'a str>) -> Self {
        let letters = texts.collect::<String>().to_lowercase();
        let looks_german = letters.contains(['ä', 'ö', 'ß'])
            || (letters.contains('ü') && !letters.contains(['á', 'é', 'í', 'ó', 'ú', 'ñ', 'ç']));
        if language == Language::De || (language == Language::En && looks_german) {
            Self::German
        } else {
            Self::Dropped
        }
    }

    /// Only Latin letters lose their accents: `й` is no `и`.
    pub fn applied(self, word: &str) -> String {
        let mut plain = String::new();
        for letter in word.chars() {
            match letter.to_lowercase().next().unwrap_or(letter) {
                _ if self == Self::Kept || letter.script() != Script::Latin => plain.push(letter),
                'ñ' => plain.push(letter),
                'ß' => plain += "ss",
                'œ' => plain += "oe",
                'æ' => plain += "ae",
                lower => {
                    plain.extend(letter.nfd().filter(|part| !is_combining_mark(*part)));
                    plain.extend((self == Self::German && "äöü".contains(lower)).then_some('e'));
                }
            }
        }
        plain
    }
}

impl Spelling {
    pub const USUAL: Self = Self { accents: Accents::Kept, teams: [['\0'; LONGEST_TEAM]; MOST_TEAMS] };

    pub fn new(accents: Accents, letters: &[String]) -> Result<Self, String> {
        let mut teams: Vec<Vec<char>> =
            letters.iter().map(|team| accents.applied(team).to_lowercase().chars().collect()).collect();
        teams.sort_by(|one, other| other.len().cmp(&one.len()).then(one.cmp(other)));
        teams.dedup();
        if let Some(odd) = teams
            .iter()
            .find(|team| !(2..=LONGEST_TEAM).contains(&team.len()) || !team.iter().all(|sign| sign.is_alphabetic()))
        {
            return Err(format!("{} is not 2 to {LONGEST_TEAM} letters", quote(&String::from_iter(odd))));
        }
        if teams.len() > MOST_TEAMS {
            return Err(format!("there are over {MOST_TEAMS} groups of letters"));
        }
        let letter =
            |team: usize, place: usize| teams.get(team).and_then(|team| team.get(place)).copied().unwrap_or('\0');
        Ok(Self { accents, teams: std::array::from_fn(|team| std::array::from_fn(|place| letter(team, place))) })
    }

    pub fn without_teams(self) -> Self {
        Self { accents: self.accents, ..Self::USUAL }
    }

    pub fn is_usual(&self) -> bool {
        self.accents == Accents::Kept && self.teams[0][0] == '\0'
    }

    fn teams(&self) -> impl Iterator<Item = String> {
        self.teams
            .iter()
            .map(|team| team.iter().take_while(|letter| **letter != '\0').collect())
            .take_while(|team: &String| !team.is_empty())
    }

    /// Joins the marks that make a team, from the start of the word.
    pub fn joined(&self, marks: Vec<String>) -> Vec<String> {
        let teams: Vec<_> = self.teams().collect();
        let (mut joined, mut rest) = (Vec::new(), &marks[..]);
        while !rest.is_empty() && !teams.is_empty() {
            let starts_with = |team: &&String| {
                rest.get(..team.chars().count()).is_some_and(|start| start.concat().to_lowercase() == **team)
            };
            let (square, after) = rest.split_at(teams.iter().find(starts_with).map_or(1, |team| team.chars().count()));
            joined.push(square.concat());
            rest = after;
        }
        if teams.is_empty() { marks } else { joined }
    }
}

impl From<Spelling> for Json {
    fn from(spelling: Spelling) -> Self {
        Self { accents: spelling.accents, letters: spelling.teams().collect() }
    }
}

impl TryFrom<Json> for Spelling {
    type Error = String;

    fn try_from(json: Json) -> Result<Self, String> {
        Self::new(json.accents, &json.letters)
    }
}
