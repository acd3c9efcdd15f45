//! The same job, done by us and by a peer.

use std::collections::HashMap;
use std::fs::File;
use std::hint::black_box;
use std::path::PathBuf;

use cpu_time::ThreadTime;

use crate::Result;
use crate::install::{debian, folder, output_of, python};
use crate::measure::{Spread, by_lines, run};
use crate::ours::{LEVELS, Order, puzzlesheet};
use crate::table::{Report, figure, verdict};

const GRADED: usize = 10_000;
const SHEETS: usize = 28;
const WORDS: &str =
    "otter,heron,willow,stream,meadow,badger,beetle,thistle,acorn,pebble,falcon,bramble,minnow,lichen,spider";

struct Rival {
    name: String,
    cost: Spread,
}

pub fn compare(report: &mut Report) -> Result<()> {
    report.table(
        "Beside the peers",
        "CPU time a puzzle, on one thread. The ratio is that of the means.",
        &format!("{0} | peer | {0} | ratio | target", Spread::COLUMNS),
    );
    let mut tatham = Tatham::default();
    let sudokus = LEVELS.map(|level| Order::level("sudoku", level)).into_iter().chain([Order::removed(60)]);
    for (order, (level, target)) in sudokus.zip([("t", 5.0), ("i", 15.0), ("e", 20.0), ("e", 2.0), ("e", 5.0)]) {
        let mut peer = || tatham.rival("sgt-solo", &format!("3x3d{level}"));
        report.row(&order.name, || Ok(cells(order.cost()?, peer()?, Some(target))))?;
    }
    for (kind, program) in [("bridges", "sgt-bridges"), ("shikaku", "sgt-rect"), ("nonogram", "sgt-pattern")] {
        for (level, difficulty) in LEVELS.into_iter().zip(["d0", "d0", "d2", "d2"]) {
            let order = Order::level(kind, level);
            let difficulty = if kind == "bridges" { difficulty } else { "" };
            let target = (kind == "bridges" || level == "easy").then_some(1.0);
            let mut peer = || tatham.rival(program, &format!("{0}x{0}{difficulty}", order.side()?));
            report.row(&order.name, || Ok(cells(order.cost()?, peer()?, target)))?;
        }
    }
    report.row("maze expert", maze)?;
    report.row("grading one of 10,000 sudokus", grading)?;
    report.row("all of 28 word-search sheets with keys, as PDFs", word_searches)
}

fn cells(ours: Spread, Rival { name, cost }: Rival, target: Option<f64>) -> String {
    let ratio = cost.mean / ours.mean;
    let verdict = target.map_or(String::new(), |target| verdict(&format!("{target}×"), ratio >= target));
    format!("{} | `{name}` | {} | {}× | {verdict}", ours.cells(), cost.cells(), figure(ratio))
}

/// Simon Tatham's generators, each measured once for each set of parameters.
#[derive(Default)]
struct Tatham(HashMap<String, Spread>);

impl Tatham {
    fn rival(&mut self, program: &str, parameters: &str) -> Result<Rival> {
        let name = format!("{program} {parameters}");
        if !self.0.contains_key(&name) {
            let generate =
                |count: usize| by_lines(debian(program)?.args(["--generate", &count.to_string(), parameters]), count);
            let count = ((2.0 / generate(20)?.median) as usize).clamp(200, 10_000);
            self.0.insert(name.clone(), generate(count)?);
        }
        Ok(Rival { cost: self.0[&name], name })
    }
}

fn maze() -> Result<String> {
    const COUNT: usize = 1000;
    let order = Order::level("maze", "expert");
    let cost = by_lines(python("mazes.py")?.args([COUNT.to_string(), order.side()?.to_string()]), COUNT)?;
    Ok(cells(order.cost()?, Rival { name: "mazelib".into(), cost }, Some(5.0)))
}

fn grading() -> Result<String> {
    let grids = peers_own_grids()?;
    let grade_one = |grid| {
        let start = ThreadTime::now();
        black_box(puzzlesheet::grade("sudoku", grid)?.pop().ok_or("no report")??.to_json());
        Ok(start.elapsed().as_secs_f64())
    };
    let singles = Spread::of(std::fs::read_to_string(&grids)?.lines().map(grade_one).collect::<Result<_>>()?);
    // Our run is so short that one is not enough. The two sides take turns, and the middle pair counts.
    let mut pairs = Vec::new();
    for _ in 0..7 {
        let ours = run(puzzlesheet("grade sudoku --json --jobs 1").stdin(File::open(&grids)?))?.cpu / GRADED as f64;
        pairs.push((
            ours,
            by_lines(debian("qqwing")?.args(["--solve", "--stats", "--csv"]).stdin(File::open(&grids)?), GRADED)?,
        ));
    }
    pairs.sort_by(|one, other| (one.1.mean / one.0).total_cmp(&(other.1.mean / other.0)));
    let (mean, cost) = pairs[pairs.len() / 2];
    Ok(cells(Spread { mean, ..singles }, Rival { name: "qqwing --solve --stats".into(), cost }, Some(5.0)))
}

/// Kept from run to run, since they take longer to make than anything that is measured.
fn peers_own_grids() -> Result<PathBuf> {
    let path = folder().join("qqwing.txt");
    if !path.exists() {
        eprintln!("Making {GRADED} sudokus with qqwing.");
        std::fs::write(&path, output_of(debian("qqwing")?.args(["--one-line", "--generate", &GRADED.to_string()]))?)?;
    }
    Ok(path)
}

fn word_searches() -> Result<String> {
    let mut seeds = 0..;
    let ours = Spread::of_runs(100, || {
        let options = format!("--words {WORDS} --count {SHEETS} --per-page 1 --seed {}", seeds.next().unwrap_or(0));
        Ok(run(&mut puzzlesheet(&format!("generate word-search --level expert {options} --jobs 1 -o words.pdf")))?.cpu)
    })?;
    let mut peer = python("word_searches.py")?;
    peer.args([&SHEETS.to_string(), WORDS]).arg(folder());
    let cost = Spread::of_runs(3, || Ok(run(&mut peer)?.cpu))?;
    Ok(cells(ours, Rival { name: "word-search-generator".into(), cost }, Some(100.0)))
}
