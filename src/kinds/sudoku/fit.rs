//! Fits the time model to people's times, and tests it by cross-validation.

use std::array;

use serde::Deserialize;

use super::board::Shape;
use super::ladder::LADDER;
use super::position::Position;
use super::text;
use super::time::{self, MODEL, Model, Turn};
use crate::base::{Error, Level, Result};
use crate::logic::Techniques;

const FOLDS: usize = 10;

#[derive(Deserialize)]
struct Row {
    grid: String,
    seconds: f64,
}

struct Timed {
    turns: Vec<Turn>,
    level: Level,
    seconds: f64,
}

/// A report in Markdown, from a CSV table with the columns `grid` and `seconds`.
pub(crate) fn fit_times(table: &str) -> Result<String> {
    let rows: Result<Vec<Row>, _> = csv::Reader::from_reader(table.as_bytes()).deserialize().collect();
    let rows = rows.map_err(|cause| Error::new(format!("the table cannot be read: {cause}")))?;
    let grids: Vec<Timed> = rows.iter().filter_map(timed).collect();
    if grids.len() < FOLDS {
        return Err(Error::new(format!(
            "the table needs {FOLDS} grids that the ladder finishes, and has {}",
            grids.len()
        )));
    }
    let mut held_out = vec![0.0; grids.len()];
    for fold in 0..FOLDS {
        let others = grids.iter().enumerate().filter(|(index, _)| index % FOLDS != fold);
        let model = fit(&others.map(|(_, grid)| grid).collect::<Vec<_>>());
        for index in (fold..grids.len()).step_by(FOLDS) {
            held_out[index] = model.seconds(&grids[index].turns);
        }
    }
    let built_in: Vec<_> = grids.iter().map(|grid| MODEL.seconds(&grid.turns)).collect();
    Ok(format!(
        "The ladder finishes {} of {} grids. Fitted to all of them:\n\n{:.3?}\n\n\
         | constants | rank correlation of `seconds` | of `score` | median error |\n|---|--:|--:|--:|\n\
         | fitted in {FOLDS} folds, each tested on the grids held out | {} |\n| as built in | {} |\n",
        grids.len(),
        rows.len(),
        fit(&grids.iter().collect::<Vec<_>>()),
        quality(&grids, &held_out),
        quality(&grids, &built_in),
    ))
}

fn timed(row: &Row) -> Option<Timed> {
    let board = text::read(&row.grid).pop()?.1.ok()?;
    let trace = LADDER.solve(Position::of(&board), Techniques::ALL);
    (trace.is_solved() && row.seconds > 0.0).then(|| Timed {
        turns: time::turns(&trace),
        level: trace.tier(),
        seconds: row.seconds,
    })
}

/// Least squares on the logarithms of the times. Each constant in turn is scaled up or down, by ever smaller factors.
fn fit(grids: &[&Timed]) -> Model {
    let model = |[seconds_a_glance, seconds_to_write, in_a_line, naked, harder_steps]: [f64; 5]| Model {
        seconds_a_glance,
        seconds_to_write,
        in_a_line,
        naked,
        harder_steps,
    };
    let loss = |constants| -> f64 {
        grids.iter().map(|grid| (model(constants).seconds(&grid.turns) / grid.seconds).ln().powi(2)).sum()
    };
    let mut best = [1.0; 5];
    let mut least = loss(best);
    let mut improves = |constants| {
        let changed = loss(constants);
        let is_lower = changed < least * (1.0 - 1e-6) - 1e-10;
        if is_lower {
            least = changed;
        }
        is_lower
    };
    // A larger first step can drive a constant to nought, from where no factor brings it back.
    let mut factor = 1.2_f64;
    while factor > 1.0005 {
        let before = best;
        for index in 0..best.len() {
            for change in [factor, 1.0 / factor] {
                let mut constants = best;
                constants[index] *= change;
                best = if improves(constants) { constants } else { best };
            }
        }
        if best == before {
            factor = factor.sqrt();
        }
        // The constants stand in for each other, so the way down is a slanting valley: follow it.
        let stride: [f64; 5] = array::from_fn(|index| best[index] / before[index]);
        loop {
            let onward = array::from_fn(|index| best[index] * stride[index]);
            if !improves(onward) {
                break;
            }
            best = onward;
        }
    }
    model(best)
}

/// The cells of a row of the report.
fn quality(grids: &[Timed], estimates: &[f64]) -> String {
    let times: Vec<_> = grids.iter().map(|grid| grid.seconds).collect();
    let score =
        |(grid, seconds): (&Timed, &f64)| f64::from(time::score(Shape::Nine, grid.level, seconds.round() as u32));
    let scores: Vec<_> = grids.iter().zip(estimates).map(score).collect();
    let mut errors: Vec<_> =
        estimates.iter().zip(&times).map(|(estimate, time)| (estimate / time - 1.0).abs()).collect();
    errors.sort_by(f64::total_cmp);
    let median = 100.0 * errors[errors.len() / 2];
    format!("{:.2} | {:.2} | {median:.0}%", rank_correlation(estimates, &times), rank_correlation(&scores, &times))
}

/// Spearman's, with ties at their mean rank.
fn rank_correlation(first: &[f64], second: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let side = |value: &f64, other: &f64| f64::from(i8::from(value > other) - i8::from(value < other));
        values.iter().map(|value| values.iter().map(|other| side(value, other)).sum()).collect()
    };
    let (first, second) = (centred_ranks(first), centred_ranks(second));
    let product = |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
    product(&first, &second) / (product(&first, &first) * product(&second, &second)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Worksheet;

    #[test]
    fn the_fit_finds_the_constants_behind_some_times() {
        let spec = "seed: fit\npuzzles: [{type: sudoku, removed: 54, count: 30}, {type: sudoku, count: 30}]";
        let truth = Model { seconds_a_glance: 0.8, seconds_to_write: 2.0, ..MODEL };
        let book = Worksheet::parse(spec).unwrap().make().unwrap();
        let rows = book.puzzles().map(|puzzle| Row { grid: puzzle.solved.text(), seconds: 1.0 });
        let grids: Vec<_> = rows.map(|row| timed(&row).unwrap()).collect();
        let grids: Vec<_> =
            grids.into_iter().map(|grid| Timed { seconds: truth.seconds(&grid.turns), ..grid }).collect();
        let fitted = fit(&grids.iter().collect::<Vec<_>>());
        assert!(
            (fitted.seconds_a_glance - 0.8).abs() < 0.08 && (fitted.seconds_to_write - 2.0).abs() < 0.3,
            "{fitted:?}"
        );
    }

    #[test]
    fn ties_share_their_rank() {
        assert!((rank_correlation(&[1.0, 2.0, 2.0, 9.0], &[1.0, 2.0, 3.0, 4.0]) - 0.9487).abs() < 0.001);
    }
}
