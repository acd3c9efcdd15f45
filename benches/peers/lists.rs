//! What reading a list costs, as it grows.

use std::hint::black_box;

use cpu_time::ThreadTime;
use puzzlesheet::service::{ListRequest, list};

use crate::Result;
use crate::measure::Spread;
use crate::table::{Report, figure, time};

/// A name, and what stands between a word and its clue.
const LAYOUTS: [(&str, &str); 3] = [("a typed list", ": "), ("a table", ";"), ("a clue on each second line", "\n")];

pub fn long_lists(report: &mut Report) -> Result<()> {
    report.table(
        "Long lists",
        "CPU time to read words with their clues: the median of 9.",
        "1,000 rows | 10,000 rows | ratio",
    );
    for (name, between) in LAYOUTS {
        report.row(name, || {
            let (short, long) = (read(1000, between)?, read(10_000, between)?);
            Ok(format!("{} | {} | {}×", time(short), time(long), figure(long / short)))
        })?;
    }
    Ok(())
}

fn read(rows: usize, between: &str) -> Result<f64> {
    let word =
        |row: usize| format!("{row:05}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect::<String>();
    let text: String =
        (0..rows).map(|row| format!("{}{between}It comes after {} in the list.\n", word(row + 1), word(row))).collect();
    let request: ListRequest = serde_json::from_str(r#"{"of": "words"}"#)?;
    let once = || {
        let start = ThreadTime::now();
        black_box(list(&request, text.as_bytes())?);
        Ok(start.elapsed().as_secs_f64())
    };
    Ok(Spread::of_runs(9, once)?.median)
}
