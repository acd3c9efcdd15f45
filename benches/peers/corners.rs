//! The dearest request of each kind, among the corners of its options.

use std::process::{Command, Stdio};

use crate::Result;
use crate::measure::{run, run_unless_refused};
use crate::ours::{Order, puzzlesheet};
use crate::table::{Report, figure, time};

/// So many expert sudokus are timed, and one of them is the unit.
const SUDOKUS: usize = 400;

/// Each line stands for every way to choose among the values that `|` parts.
const CORNERS: [(&str, &[&str]); 19] = [
    (
        "sudoku",
        &[
            "--size 4 --score 4-4|19-19",
            "--size 6 --needs naked-pair|hidden-pair|pointing-pair|swordfish --symmetry none|rotational",
            "--size 6 --level expert --needs pointing-pair --guide yes",
            "--size 6 --removed 20|27 --level medium|expert",
            "--size 6|9 --score 20|79-79",
            "--level expert --needs hidden-pair|x-wing --symmetry rotational",
            "--level easy|hard|expert --removed 30|60 --symmetry none|rotational",
            "--removed 30|60 --score 4|79",
        ],
    ),
    (
        "maze",
        &[
            "--size 4|200|4x200 --level easy|expert",
            "--size 4|200 --score 4|79",
            "--shape circle|hexagon|triangle|star|anchor --size 12|200 --level easy|expert",
        ],
    ),
    (
        "word-search",
        &[
            "--theme animals --word-count 4|30 --level easy|expert --density 10|90",
            "--theme animals --size 6|60 --score 4|79",
            "--theme animals --word-count 30 --shape circle|star --level easy|expert",
            "--theme animals --word-count 30 --message well-done --level expert",
        ],
    ),
    (
        "crossword",
        &[
            "--theme animals --word-count 4|30 --level easy|medium|expert",
            "--theme animals --word-count 30 --size 12|60 --score 4|39",
        ],
    ),
    ("scramble", &["--theme animals --word-count 1|30 --score 4|39|79"]),
    ("missing-letters", &["--theme animals --word-count 1|30 --level easy|expert --clues yes|no"]),
    (
        "cryptogram",
        &[
            "--text Owls|The-quick-brown-fox-jumps-over-the-lazy-dog --score 4|39|79",
            "--text The-quick-brown-fox-jumps-over-the-lazy-dog --level easy|expert",
        ],
    ),
    ("sums", &["--sums within1000000|equations --question-count 1|60 --level easy|expert", "--score 4|79"]),
    ("colouring", &["--sums fractions|bonds10 --question-count 8|48 --level easy|expert"]),
    ("answer-maze", &["--sums equations|bonds10 --question-count 7|29 --level easy|expert"]),
    ("match", &["--question-count 3|15 --level easy|expert"]),
    ("bingo", &["--sums within1000 --question-count 25|75 --size 3|5"]),
    (
        "bridges",
        &[
            "--size 5|25|5x25 --level easy|medium|hard|expert",
            "--size 25 --score 20|39-39|40|79-79",
            "--size 5 --score 4|59|79",
        ],
    ),
    (
        "sunflowers",
        &[
            "--size 5|14|5x14 --level easy|hard|insane",
            "--size 5|14 --score 4|100",
            "--size 5|14 --level insane --min-subsets 30",
            "--size 14 --level extreme --min-what-ifs 30",
            "--size 14 --level insane --min-chain-depth 12 --min-overlaps 0|30",
        ],
    ),
    ("star-battle", &["--size 5|9|10 --level easy|expert", "--size 5|10 --score 4|79", "--size 9|10 --stars 1|2"]),
    ("kakuro", &["--size 5|12|5x12 --level easy|hard|expert", "--size 5|12 --score 4|59|60|79-79"]),
    ("shikaku", &["--size 5|15|5x15 --level easy|expert", "--size 5|15 --score 4|59|79"]),
    ("nonogram", &["--size 5|20|5x20 --level easy|expert --pictures yes|no", "--size 5|20 --score 4|79"]),
    (
        "calcudoku",
        &[
            "--size 3|9 --level easy|hard|expert",
            "--size 9 --operations add|subtract|multiply|divide|subtract,divide --level easy|expert",
            "--size 3|9 --score 4|79",
        ],
    ),
];

pub fn dearest(report: &mut Report) -> Result<()> {
    report.table(
        "The corners",
        "The dearest request for one puzzle, among options at the ends of their ranges: the CPU time of a whole \
         process, whether it hits, misses or is refused.",
        "requests | refused | the dearest | CPU time | in expert sudokus",
    );
    let mut unit = None;
    for (kind, lines) in CORNERS {
        report.row(kind, || {
            let sudoku = *unit.insert(unit.map_or_else(expert_sudoku, Ok)?);
            let requests: Vec<_> = lines.iter().flat_map(|line| choices(line)).collect();
            let (mut refused, mut costs) = (0, Vec::new());
            for flags in &requests {
                let (run, is_refused) = run_unless_refused(&mut one_puzzle(kind, flags))?;
                refused += usize::from(is_refused);
                costs.push((run.cpu, flags));
            }
            let dearest = costs.into_iter().max_by(|one, other| one.0.total_cmp(&other.0));
            let (cpu, flags) = dearest.filter(|_| refused < requests.len()).ok_or(format!("no {kind} was made"))?;
            Ok(format!("{} | {refused} | `{flags}` | {} | {}", requests.len(), time(cpu), figure(cpu / sudoku)))
        })?;
    }
    Ok(())
}

fn expert_sudoku() -> Result<f64> {
    Ok(run(&mut Order::level("sudoku", "expert").batch(SUDOKUS, 1))?.cpu / SUDOKUS as f64)
}

fn one_puzzle(kind: &str, flags: &str) -> Command {
    let mut command = puzzlesheet(&format!("generate {kind} {flags} --jobs 1 --seed 1 --json"));
    command.stderr(Stdio::null());
    command
}

fn choices(line: &str) -> Vec<String> {
    let mut requests = vec![Vec::new()];
    for word in line.split(' ') {
        let longer = |start: Vec<_>| word.split('|').map(move |value| [start.as_slice(), &[value]].concat());
        requests = requests.into_iter().flat_map(longer).collect();
    }
    requests.iter().map(|words| words.join(" ")).collect()
}
