//! A section's `level` and `score`.

use super::fields::{Field, Fields, whole_number};
use super::{Section, keys};
use crate::base::text::suggest;
use crate::base::{Level, Result, Scores};
use crate::puzzle::Info;

/// How far either way a single `score` reaches.
const LEEWAY: u8 = 2;

impl Section {
    /// The part of its score that lies in a level's band.
    pub fn score_at(&self, level: Level) -> Option<Scores> {
        let (floor, ceiling) = level.band().into_inner();
        let (low, high) = self.score.filter(|(low, high)| *low <= ceiling && *high >= floor)?;
        let leeway = if low == high { LEEWAY } else { 0 };
        Some(low.saturating_sub(leeway).max(floor)..=(high + leeway).min(ceiling))
    }

    /// The kind's levels that its score reaches into.
    pub fn levels_of_score(&self) -> Vec<Level> {
        let levels = self.setting.kind.info().levels.iter().map(|(level, _)| *level);
        levels.filter(|level| self.score_at(*level).is_some()).collect()
    }
}

pub(super) fn refuse_stray_score(section: &Section, fields: &Fields<'_>) -> Result<()> {
    let Some(field) = fields.get(&keys::SCORE) else { return Ok(()) };
    if let Some(missed) = section.levels.iter().find(|level| section.score_at(**level).is_none()) {
        let (low, high) = missed.band().into_inner();
        let hint = format!("{missed} scores {low} to {high}: give a score in that range, or leave `level` out");
        return Err(field.refuse(hint));
    }
    if section.levels_of_score().is_empty() {
        let info = section.setting.kind.info();
        return Err(field.refuse(format!(
            "{} scores from {} to {}",
            info.name,
            info.scores().start(),
            info.scores().end()
        )));
    }
    Ok(())
}

pub(super) fn levels(field: Field<'_>, info: &Info) -> Result<Vec<Level>> {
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

pub(super) fn score(field: Field<'_>) -> Result<(u8, u8)> {
    let typed =
        field.items().map(Field::token).collect::<Result<Vec<_>>>()?.join("-").replace("..", "-").replace("to", "-");
    let (low, high) = typed.split_once(['-', '–', '—']).unwrap_or((&typed, &typed));
    match (whole_number(low), whole_number(high)) {
        (Some(low), Some(high)) if low <= high && high <= 100 => Ok((low as u8, high as u8)),
        _ => Err(field.refuse("give a number from 0 to 100, or a rising range such as `40-50`")),
    }
}
