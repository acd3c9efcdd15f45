//! Crosswords from the same lists, by us and by genxword.

use std::fs::File;

use cpu_time::ThreadTime;
use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::Result;
use crate::install::{folder, output_of, python};
use crate::table::{Report, time};

const THEMES: [&str; 10] =
    ["animals", "birds", "body", "castles", "farm", "food", "ocean", "school", "space", "weather"];
const SIZES: [usize; 5] = [8, 12, 20, 30, 40];

/// Of one grid.
struct Figures {
    seconds: f64,
    words: f64,
    crossings: f64,
    fill: f64,
}

pub fn beside_genxword(report: &mut Report) -> Result<()> {
    report.table(
        "Crosswords beside genxword",
        "Means over ten lists of each length, drawn from the themes: ours, and then the peer's on its default grid. \
         Times are CPU time on one thread. The peer stops at its first grid with all the words, or after a second.",
        "time | crossings a word | fill | words dropped | time | crossings a word | fill | words dropped",
    );
    for size in SIZES {
        report.row(&format!("{size} words"), || {
            let lists = (0..THEMES.len()).map(|index| list(index, size)).collect::<Result<Vec<_>>>()?;
            let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
            let ours = pool.install(|| lists.iter().map(|list| ours(list)).collect::<puzzlesheet::Result<Vec<_>>>())?;
            Ok(format!("{} | {}", cells(&ours, size), cells(&peers(&lists)?, size)))
        })?;
    }
    Ok(())
}

fn record(section: &str) -> puzzlesheet::Result<Value> {
    let book = Worksheet::parse(&format!("seed: 1\npuzzles: [{{{section}}}]"))?.make()?;
    Ok(book.puzzles().find_map(|puzzle| serde_json::from_str(&puzzle.to_json()).ok()).unwrap_or_default())
}

/// Half from one theme and half from the next, since no theme has enough for the longest.
fn list(index: usize, size: usize) -> Result<Vec<String>> {
    let mut words: Vec<String> = Vec::new();
    for (theme, total) in [(THEMES[index], size / 2), (THEMES[(index + 1) % THEMES.len()], size)] {
        let drawn = record(&format!("type: word-search, level: expert, theme: {theme}, word_count: {}", size / 2 + 3))?;
        for word in drawn["board"]["words"].as_array().into_iter().flatten().filter_map(Value::as_str) {
            let word: String = word.to_lowercase().chars().filter(char::is_ascii_alphabetic).collect();
            if words.len() < total && !words.contains(&word) {
                words.push(word);
            }
        }
    }
    Ok(words)
}

fn ours(list: &[String]) -> puzzlesheet::Result<Figures> {
    let start = ThreadTime::now();
    let record = record(&format!("type: crossword, words: [{}]", list.join(", ")))?;
    let measure = |name: &str| record["measures"][name].as_f64().unwrap_or_default();
    let words = record["solution"].as_array().map_or(0, Vec::len) as f64;
    Ok(Figures {
        seconds: start.elapsed().as_secs_f64(),
        words,
        crossings: measure("crossings"),
        fill: measure("fill"),
    })
}

fn peers(lists: &[Vec<String>]) -> Result<Vec<Figures>> {
    let path = folder().join("crossword-lists.txt");
    std::fs::write(&path, lists.iter().map(|list| list.join(" ") + "\n").collect::<String>())?;
    let read = |line: &str| {
        let numbers = line.split(' ').map(str::parse).collect::<std::result::Result<Vec<f64>, _>>()?;
        let [seconds, words, crossings, fill] = numbers[..] else { return Err("genxword's figures are cut".into()) };
        Ok(Figures { seconds, words, crossings, fill })
    };
    output_of(python("crosswords.py")?.stdin(File::open(path)?))?.lines().map(read).collect()
}

fn cells(grids: &[Figures], size: usize) -> String {
    let total = |figure: &dyn Fn(&Figures) -> f64| grids.iter().map(figure).sum::<f64>();
    let mean = |figure: &dyn Fn(&Figures) -> f64| total(figure) / grids.len() as f64;
    let (seconds, crossings) = (mean(&|grid| grid.seconds), mean(&|grid| grid.crossings / grid.words));
    let (fill, dropped) = (100.0 * mean(&|grid| grid.fill), total(&|grid| size as f64 - grid.words));
    format!("{} | {crossings:.2} | {fill:.0}% | {dropped}", time(seconds))
}
