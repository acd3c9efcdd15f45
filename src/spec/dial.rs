//! `level` and `score` together: what each puzzle of a section aims at.

use super::fields::{Field, Fields, whole_number};
use super::keys;
use crate::base::text::suggest;
use crate::base::{Level, Result, Scores};
use crate::puzzle::Info;

/// How far either way a single `score` reaches.
const LEEWAY: u8 = 2;

#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Aim {
    pub level: Option<Level>,
    pub score: Option<Scores>,
}

#[derive(Clone)]
pub(super) struct Dial {
    pub levels: Vec<Level>,
    /// Each round makes `count` puzzles, which take its aims in turn.
    pub rounds: Vec<Vec<Aim>>,
    pub score: Option<(u8, u8)>,
}

impl Dial {
    pub fn read(fields: &Fields<'_>, info: &Info) -> Result<Self> {
        let levels = fields.read(&keys::LEVEL, |field| levels(field, info))?.unwrap_or_default();
        let mut dial = Self { levels: levels.clone(), rounds: Vec::new(), score: fields.read(&keys::SCORE, score)? };
        dial.rounds = levels.iter().map(|level| vec![dial.aim_at(*level)]).collect();
        let Some(field) = fields.get(&keys::SCORE) else {
            dial.rounds.resize(levels.len().max(1), vec![Aim::default()]);
            return Ok(dial);
        };
        if let Some(missed) = levels.iter().find(|level| dial.aim_at(**level).score.is_none()) {
            let (low, high) = missed.band().into_inner();
            return Err(field
                .refuse(format!("{missed} scores {low} to {high}: give a score in that range, or leave `level` out")));
        }
        if levels.is_empty() {
            let aims: Vec<_> =
                info.levels.iter().map(|(level, _)| dial.aim_at(*level)).filter(|aim| aim.score.is_some()).collect();
            if aims.is_empty() {
                let scale = info.scores();
                return Err(field.refuse(format!("{} scores from {} to {}", info.name, scale.start(), scale.end())));
            }
            dial.rounds.push(aims);
        }
        Ok(dial)
    }

    /// A level, with the part of the section's score that lies in its band.
    pub fn aim_at(&self, level: Level) -> Aim {
        let (floor, ceiling) = level.band().into_inner();
        let score = self.score.filter(|(low, high)| *low <= ceiling && *high >= floor).map(|(low, high)| {
            let leeway = if low == high { LEEWAY } else { 0 };
            low.saturating_sub(leeway).max(floor)..=(high + leeway).min(ceiling)
        });
        Aim { level: Some(level), score }
    }
}

fn levels(field: Field<'_>, info: &Info) -> Result<Vec<Level>> {
    let names: Vec<_> = info.levels.iter().map(|(level, _)| level.name()).collect();
    let mut levels = Vec::new();
    for item in field.items() {
        for typed in item.token()?.split([',', ';']) {
            let level = Level::named(typed).and_then(|level| info.own_level(level));
            levels.push(level.ok_or_else(|| item.refuse(suggest(typed, &names)))?);
        }
    }
    if levels.is_empty() {
        Err(field.fault("is an empty list", format!("choose from {}", names.join(", "))))
    } else {
        Ok(levels)
    }
}

fn score(field: Field<'_>) -> Result<(u8, u8)> {
    let typed =
        field.items().map(Field::token).collect::<Result<Vec<_>>>()?.join("-").replace("..", "-").replace("to", "-");
    let (low, high) = typed.split_once(['-', '–', '—']).unwrap_or((&typed, &typed));
    match (whole_number(low), whole_number(high)) {
        (Some(low), Some(high)) if low <= high && high <= 100 => Ok((low as u8, high as u8)),
        _ => Err(field.refuse("give a number from 0 to 100, or a rising range such as `40-50`")),
    }
}
