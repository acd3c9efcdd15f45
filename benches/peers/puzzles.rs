//! What a puzzle costs: at every level, in the tail, and on several threads.

use crate::Result;
use crate::measure::{Spread, run};
use crate::ours::{LEVELS, Order};
use crate::table::{Report, figure, time, verdict};

/// Each kind, with the milliseconds that its mean must stay under at each level.
const KINDS: [(&str, &[u32]); 9] = [
    ("sudoku", &[10, 10, 10, 250]),
    ("maze", &[10; 4]),
    ("word-search", &[10; 4]),
    ("bridges", &[10; 4]),
    ("sunflowers", &[100; 5]),
    ("star-battle", &[5, 250, 250, 250]),
    ("kakuro", &[5, 250, 250, 250]),
    ("shikaku", &[5, 250, 250, 250]),
    ("nonogram", &[5, 250, 250, 250]),
];

pub fn levels(report: &mut Report) -> Result<()> {
    let columns = format!("{} | target for the mean", Spread::COLUMNS);
    report.table("Every kind and level", "CPU time a puzzle, on one thread, at the default size.", &columns);
    for (kind, limits) in KINDS {
        let levels = if kind == "sunflowers" { &["easy", "medium", "hard", "extreme", "insane"][..] } else { &LEVELS };
        for (level, limit) in levels.iter().zip(limits) {
            let order = Order::level(kind, level);
            report.row(&order.name, || {
                let cost = order.cost()?;
                Ok(format!(
                    "{} | {}",
                    cost.cells(),
                    verdict(&format!("{limit} ms"), 1e3 * cost.mean < f64::from(*limit))
                ))
            })?;
        }
    }
    Ok(())
}

pub fn removed(report: &mut Report) -> Result<()> {
    let columns = format!("{} | 99th percentile over median | target", Spread::COLUMNS);
    report.table(
        "The tail",
        "CPU time a puzzle, on one thread, as the clues near the fewest that a sudoku can have.",
        &columns,
    );
    for order in (55..=60).map(Order::removed) {
        report.row(&order.name, || {
            let cost = order.cost()?;
            let ratio = cost.tail.ok_or("too few puzzles")? / cost.median;
            Ok(format!("{} | {}× | {}", cost.cells(), figure(ratio), verdict("5×", ratio <= 5.0)))
        })?;
    }
    Ok(())
}

pub fn two_threads(report: &mut Report) -> Result<()> {
    let caption = "Wall time of a whole process that prints a batch of records: the best of five runs.";
    report.table("Two threads", caption, "puzzles | one thread | two threads | speed-up | target");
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
            let verdict = verdict("1.8×", one / two >= 1.8);
            Ok(format!("{count} | {} | {} | {}× | {verdict}", time(one), time(two), figure(one / two)))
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
