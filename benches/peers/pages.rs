//! What PDFs cost, from one page to a thousand.

use crate::Result;
use crate::install::folder;
use crate::measure::{Run, Spread, run};
use crate::ours::puzzlesheet;
use crate::table::{Report, figure, time};

/// A name, the section of a spec, and how many of its puzzles fill a page.
const PAGES: [(&str, &str, usize); 4] = [
    ("four easy sudokus", "type: sudoku, level: easy", 4),
    ("an expert sudoku", "type: sudoku, level: expert", 1),
    ("an expert maze", "type: maze, level: expert", 1),
    ("a hard word-search", "type: word-search, level: hard, theme: animals", 1),
];

/// Makes `sheets.pdf` and its key from a spec.
fn make(section: &str, per_page: usize, pages: usize, seed: usize) -> Result<Run> {
    let spec = format!("seed: {seed}\npuzzles: [{{{section}, per_page: {per_page}, count: {}}}]", pages * per_page);
    std::fs::write(folder().join("sheets.yaml"), spec)?;
    run(&mut puzzlesheet("make sheets.yaml"))
}

fn size_of_sheets() -> Result<f64> {
    Ok(folder().join("sheets.pdf").metadata()?.len() as f64)
}

pub fn one_page(report: &mut Report) -> Result<()> {
    let caption =
        "Wall time from start to exit for a sheet and its key, on all cores, and the size of the sheet's PDF.";
    report.table("One page", caption, &format!("{} | file", Spread::COLUMNS));
    for (name, section, per_page) in PAGES {
        report.row(name, || {
            let mut seeds = 0..;
            let wall = Spread::of_runs(100, || Ok(make(section, per_page, 1, seeds.next().unwrap_or(0))?.wall))?;
            let kilobytes = size_of_sheets()? / 1e3;
            Ok(format!("{} | {} KB", wall.cells(), figure(kilobytes)))
        })?;
    }
    Ok(())
}

pub fn long_runs(report: &mut Report) -> Result<()> {
    report.table(
        "A thousand pages",
        "CPU time for the sheets and their key, on all cores: the means of 30 short and 3 long runs. The file is the sheets' PDF.",
        "100 pages | 1,000 pages | ratio | memory | file",
    );
    for (name, section, per_page) in PAGES {
        report.row(&format!("{name} a page"), || {
            let (mut hundred, mut thousand, mut memory) = (0.0, 0.0, 0.0);
            // Both sides get the same time on the machine: the best of a few short runs would only be the luckiest.
            for _ in 0..3 {
                for _ in 0..10 {
                    hundred += make(section, per_page, 100, 1)?.cpu / 30.0;
                }
                let long = make(section, per_page, 1000, 1)?;
                (thousand, memory) = (thousand + long.cpu / 3.0, f64::max(memory, long.peak_bytes as f64 / 1e6));
            }
            let (ratio, file) = (thousand / hundred, size_of_sheets()? / 1e6);
            let (hundred, thousand) = (time(hundred), time(thousand));
            Ok(format!("{hundred} | {thousand} | {}× | {} MB | {} MB", figure(ratio), figure(memory), figure(file)))
        })?;
    }
    Ok(())
}

pub fn classes(report: &mut Report) -> Result<()> {
    report.table(
        "A class",
        "CPU time on one thread for thirty different sheets, unless more are named, with their key.",
        "time",
    );
    for kind in ["sums", "colouring", "answer-maze", "match", "bingo"] {
        report.row(&format!("a class's {kind}"), || {
            let spec = format!("seed: 1\npupils: 30\npuzzles: [{{type: {kind}, level: medium}}]");
            std::fs::write(folder().join("sheets.yaml"), spec)?;
            Ok(time(Spread::of_runs(5, || Ok(run(&mut puzzlesheet("make sheets.yaml --jobs 1"))?.cpu))?.mean))
        })?;
    }
    for (script, initial) in [("Latin", 'A'), ("Chinese", '王')] {
        report.row(&format!("a class's mazes with {script} names"), || {
            let names: Vec<_> = (0..30).map(|number| format!("{{name: {initial}{number}}}")).collect();
            std::fs::write(
                folder().join("sheets.yaml"),
                format!("seed: 1\npupils: [{}]\npuzzles: [{{type: maze}}]", names.join(", ")),
            )?;
            Ok(time(Spread::of_runs(5, || Ok(run(&mut puzzlesheet("make sheets.yaml --jobs 1"))?.cpu))?.mean))
        })?;
    }
    let days = ["word-search", "missing-letters", "crossword", "scramble", "sums"];
    let days = days.map(|kind| format!("{{type: {kind}, heading: {kind}}}")).join(", ");
    for pupils in [30, 300] {
        report.row(&format!("five days for {pupils} pupils"), || {
            let spec = format!("seed: 1\nage: 8\ntheme: animals\norder: section\npupils: {pupils}\npuzzles: [{days}]");
            std::fs::write(folder().join("sheets.yaml"), spec)?;
            Ok(time(Spread::of_runs(5, || Ok(run(&mut puzzlesheet("make sheets.yaml --jobs 1"))?.cpu))?.mean))
        })?;
    }
    Ok(())
}
