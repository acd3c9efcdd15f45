//! What a puzzle costs: at every level, in the tail, and on several threads.

use crate::Result;
use crate::measure::{Spread, run};
use crate::ours::{Costs, LEVELS, Order};
use crate::table::{Report, figure, time};

const KINDS: [&str; 19] = [
    "sudoku",
    "maze",
    "word-search",
    "crossword",
    "scramble",
    "missing-letters",
    "cryptogram",
    "sums",
    "colouring",
    "answer-maze",
    "match",
    "bingo",
    "bridges",
    "sunflowers",
    "star-battle",
    "kakuro",
    "shikaku",
    "nonogram",
    "calcudoku",
];

pub fn levels(report: &mut Report, costs: &mut Costs) -> Result<()> {
    report.table(
        "Every kind and level",
        "CPU time a puzzle, on one thread, at the default size unless one is named.",
        Spread::COLUMNS,
    );
    for kind in KINDS {
        let levels = if kind == "sunflowers" { &["easy", "medium", "hard", "extreme", "insane"][..] } else { &LEVELS };
        for level in levels {
            let order = Order::level(kind, level);
            report.row(&order.name, || Ok(costs.of(&order)?.cells()))?;
        }
    }
    for order in LEVELS.map(|level| Order::level("calcudoku", level).with_side(6)) {
        report.row(&order.name, || Ok(costs.of(&order)?.cells()))?;
    }
    Ok(())
}

pub fn removed(report: &mut Report, costs: &mut Costs) -> Result<()> {
    let columns = format!("{} | 99th percentile over median", Spread::COLUMNS);
    report.table(
        "The tail",
        "CPU time a puzzle, on one thread, as the clues near the fewest that a sudoku can have.",
        &columns,
    );
    for order in (55..=60).map(Order::removed) {
        report.row(&order.name, || {
            let cost = costs.of(&order)?;
            let ratio = cost.tail.ok_or("too few puzzles")? / cost.median;
            Ok(format!("{} | {}×", cost.cells(), figure(ratio)))
        })?;
    }
    Ok(())
}

pub fn two_threads(report: &mut Report) -> Result<()> {
    let caption = "Wall time of a whole process that prints a batch of records: the best of five runs.";
    report.table("Two threads", caption, "puzzles | one thread | two threads | speed-up");
    let batches =
        [("sudoku", "easy", 20_000), ("sudoku", "expert", 400), ("maze", "expert", 2000), ("bridges", "expert", 600)];
    for (kind, level, count) in batches {
        let order = Order::level(kind, level);
        report.row(&order.name, || {
            let mut best = [f64::INFINITY; 2];
            for threads in [1, 2].repeat(5) {
                best[threads - 1] = best[threads - 1].min(run(&mut order.batch(count, threads))?.wall);
            }
            let [one, two] = best;
            Ok(format!("{count} | {} | {} | {}×", time(one), time(two), figure(one / two)))
        })?;
    }
    Ok(())
}

pub fn latency(report: &mut Report) -> Result<()> {
    report.table("Latency", "Wall time for one puzzle, with workers racing on its attempts.", Spread::COLUMNS);
    let experts = ["sudoku", "star-battle", "kakuro"].map(|kind| Order::level(kind, "expert"));
    for order in [Order::level("sudoku", "easy"), Order::removed(60)].into_iter().chain(experts) {
        for (threads, workers) in [(1, "1 worker"), (2, "2 workers"), (5, "5 workers")] {
            report.row(&format!("{}, {workers}", order.name), || Ok(order.latency(threads)?.cells()))?;
        }
    }
    Ok(())
}
