//! The same job, done by us and by a peer.

use std::collections::HashMap;
use std::fs::File;
use std::hint::black_box;
use std::path::PathBuf;

use cpu_time::ThreadTime;

use crate::Result;
use crate::install::{debian, folder, output_of, python};
use crate::measure::{Spread, by_lines, run};
use crate::ours::{Costs, LEVELS, Order, puzzlesheet};
use crate::table::{Report, figure};

const GRADED: usize = 10_000;
const SHEETS: usize = 28;
const WORDS: &str =
    "otter,heron,willow,stream,meadow,badger,beetle,thistle,acorn,pebble,falcon,bramble,minnow,lichen,spider";

struct Rival {
    name: String,
    cost: Spread,
}

pub fn generators(report: &mut Report, costs: &mut Costs) -> Result<()> {
    report.table(
        "Beside other generators",
        "The peer's CPU time a puzzle, on one thread. The ratio is its mean over ours, which the tables above give.",
        &format!("peer | {} | ratio", Spread::COLUMNS),
    );
    let mut tatham = Tatham::default();
    let sudokus = LEVELS.map(|level| Order::level("sudoku", level)).into_iter().chain([Order::removed(60)]);
    for (order, level) in sudokus.zip(["t", "i", "e", "e", "e"]) {
        report.row(&order.name, || tatham.cells(costs.of(&order)?, "sgt-solo", &format!("3x3d{level}")))?;
    }
    report.row("sudoku, 57 removed", || {
        let cost = Spread::of_runs(2000, || {
            let start = ThreadTime::now();
            black_box(sudoku::Sudoku::generate());
            Ok(start.elapsed().as_secs_f64())
        })?;
        Ok(peer_cells(costs.of(&Order::removed(57))?, Rival { name: "sudoku::Sudoku::generate".into(), cost }))
    })?;
    for (kind, program) in [("bridges", "sgt-bridges"), ("shikaku", "sgt-rect"), ("nonogram", "sgt-pattern")] {
        for (level, difficulty) in LEVELS.into_iter().zip(["d0", "d0", "d2", "d2"]) {
            let order = Order::level(kind, level);
            let difficulty = if kind == "bridges" { difficulty } else { "" };
            report.row(&order.name, || {
                let parameters = format!("{0}x{0}{difficulty}", order.side()?);
                tatham.cells(costs.of(&order)?, program, &parameters)
            })?;
        }
    }
    for (level, parameters) in LEVELS.into_iter().zip(["6de", "6dn", "6dh", "6dx"]) {
        let order = Order::level("calcudoku", level).with_side(6);
        report.row(&order.name, || tatham.cells(costs.of(&order)?, "sgt-keen", parameters))?;
    }
    report.row("maze expert", || maze(costs))
}

pub fn other_jobs(report: &mut Report) -> Result<()> {
    report.table(
        "Other jobs beside their peers",
        "CPU time on one thread: ours, and then the peer's. The ratio is that of the means.",
        &format!("{0} | peer | {0} | ratio", Spread::COLUMNS),
    );
    report.row("grading one of 10,000 sudokus", grading)?;
    report.row("all of 28 word-search sheets with keys, as PDFs", word_searches)
}

fn peer_cells(ours: Spread, Rival { name, cost }: Rival) -> String {
    format!("`{name}` | {} | {}×", cost.cells(), figure(cost.mean / ours.mean))
}

fn both_cells(ours: Spread, rival: Rival) -> String {
    format!("{} | {}", ours.cells(), peer_cells(ours, rival))
}

/// Simon Tatham's generators, each measured and shown once for each set of parameters.
#[derive(Default)]
struct Tatham(HashMap<String, Spread>);

impl Tatham {
    fn cells(&mut self, ours: Spread, program: &str, parameters: &str) -> Result<String> {
        let name = format!("{program} {parameters}");
        if let Some(cost) = self.0.get(&name) {
            return Ok(format!("`{name}` | as above | | | {}×", figure(cost.mean / ours.mean)));
        }
        let generate =
            |count: usize| by_lines(debian(program)?.args(["--generate", &count.to_string(), parameters]), count);
        let count = ((2.0 / generate(20)?.median) as usize).clamp(200, 10_000);
        let cost = generate(count)?;
        self.0.insert(name.clone(), cost);
        Ok(peer_cells(ours, Rival { name, cost }))
    }
}

fn maze(costs: &mut Costs) -> Result<String> {
    const COUNT: usize = 1000;
    let order = Order::level("maze", "expert");
    let cost = by_lines(python("mazes.py")?.args([COUNT.to_string(), order.side()?.to_string()]), COUNT)?;
    Ok(peer_cells(costs.of(&order)?, Rival { name: "mazelib".into(), cost }))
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
    Ok(both_cells(Spread { mean, ..singles }, Rival { name: "qqwing --solve --stats".into(), cost }))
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
    Ok(both_cells(ours, Rival { name: "word-search-generator".into(), cost }))
}
