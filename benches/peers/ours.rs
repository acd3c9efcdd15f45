//! Our side of each measurement.

use std::collections::HashMap;
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use cpu_time::ThreadTime;
use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::Result;
use crate::install::{folder, output_of};
use crate::measure::{Spread, run};

pub const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

pub fn puzzlesheet(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzlesheet"));
    command.args(arguments.split(' ')).arg("--quiet").current_dir(folder());
    command
}

/// Puzzles of one kind, with their options.
pub struct Order {
    pub name: String,
    kind: &'static str,
    options: Vec<(&'static str, String)>,
}

impl Order {
    pub fn level(kind: &'static str, level: &str) -> Self {
        let words = match kind {
            "word-search" | "crossword" | "scramble" | "missing-letters" => Some(("theme", "animals".into())),
            "cryptogram" => Some(("text", "Bees-dance-to-share-directions".into())),
            _ => None,
        };
        Self {
            name: format!("{kind} {level}"),
            kind,
            options: words.into_iter().chain([("level", level.into())]).collect(),
        }
    }

    pub fn with_side(mut self, side: usize) -> Self {
        self.name = format!("{}, {side}×{side}", self.name);
        self.options.push(("size", side.to_string()));
        self
    }

    pub fn removed(cells: usize) -> Self {
        Self { name: format!("sudoku, {cells} removed"), kind: "sudoku", options: vec![("removed", cells.to_string())] }
    }

    /// The command that prints so many records.
    pub fn batch(&self, count: usize, threads: usize) -> Command {
        let flags: String = self.options.iter().map(|(name, value)| format!(" --{name} {value}")).collect();
        puzzlesheet(&format!("generate {}{flags} --count {count} --jobs {threads} --seed 1 --json", self.kind))
    }

    /// The mean is a whole process's CPU time a puzzle. The spread is that of single puzzles, made in this process.
    fn cost(&self) -> Result<Spread> {
        let singles = self.sample(3.0, 1, |worksheet| {
            let start = ThreadTime::now();
            make_record(worksheet)?;
            Ok(start.elapsed().as_secs_f64())
        })?;
        let count = ((0.5 / singles.mean) as usize).clamp(100, 10_000);
        Ok(Spread { mean: run(&mut self.batch(count, 1))?.cpu / count as f64, ..singles })
    }

    /// The wall time for one puzzle.
    pub fn latency(&self, threads: usize) -> Result<Spread> {
        self.sample(1.5, threads, |worksheet| {
            let start = Instant::now();
            make_record(worksheet)?;
            Ok(start.elapsed().as_secs_f64())
        })
    }

    /// From 100 to 2,000 single puzzles, as `seconds` allow, with the seeds 0, 1, 2 and so on.
    fn sample(
        &self,
        seconds: f64,
        threads: usize,
        time: impl Fn(&Worksheet) -> puzzlesheet::Result<f64> + Sync,
    ) -> Result<Spread> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
        let options: String = self.options.iter().map(|(name, value)| format!(", {name}: {value}")).collect();
        let (mut times, mut spent) = (Vec::new(), 0.0);
        while times.len() < 100 || (times.len() < 2000 && spent < seconds) {
            let spec = format!("seed: {}\npuzzles: [{{type: {}{options}, count: 1}}]", times.len(), self.kind);
            let worksheet = Worksheet::parse(&spec)?;
            let taken = pool.install(|| time(&worksheet))?;
            times.push(taken);
            spent += taken;
        }
        Ok(Spread::of(times))
    }

    /// The side of the square board, so that a peer can be asked for the same.
    pub fn side(&self) -> Result<u64> {
        let record: Value = serde_json::from_str(&output_of(&mut self.batch(1, 1))?)?;
        let rows = record["board"]["rows"].as_array().map(|rows| rows.len() as u64);
        Ok(rows.or(record["board"]["height"].as_u64()).ok_or("the record gives no size")?)
    }
}

/// Each order is measured once, so that its ratio to a peer follows from the time that is shown for it.
#[derive(Default)]
pub struct Costs(HashMap<String, Spread>);

impl Costs {
    pub fn of(&mut self, order: &Order) -> Result<Spread> {
        if !self.0.contains_key(&order.name) {
            self.0.insert(order.name.clone(), order.cost()?);
        }
        Ok(self.0[&order.name])
    }
}

fn make_record(worksheet: &Worksheet) -> puzzlesheet::Result<()> {
    black_box(worksheet.make()?.puzzles().map(|puzzle| puzzle.to_json()).next());
    Ok(())
}
