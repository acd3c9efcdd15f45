//! The hot parts, one at a time, through the public interface.

use criterion::{BatchSize, Criterion, Throughput};
use puzzlesheet::{Book, Worksheet, grade};

const KINDS: [&str; 9] =
    ["sudoku", "maze", "word-search", "bridges", "sunflowers", "star-battle", "kakuro", "shikaku", "nonogram"];

fn worksheet(kind: &str, level: &str, count: usize, seed: u64) -> Worksheet {
    let theme = if kind == "word-search" { ", theme: animals" } else { "" };
    let spec = format!("seed: {seed}\npuzzles: [{{type: {kind}{theme}, level: {level}, count: {count}}}]");
    Worksheet::parse(&spec).expect("the spec is valid")
}

fn book(worksheet: &Worksheet) -> Book {
    worksheet.make().expect("the puzzles exist")
}

/// A new seed each time, since the cost of one puzzle says little of the next.
fn generating(criterion: &mut Criterion) {
    for (kind, level) in KINDS.into_iter().flat_map(|kind| [(kind, "easy"), (kind, "expert")]) {
        let mut seeds = 0..;
        criterion.bench_function(&format!("generate/{kind}/{level}"), |bencher| {
            let fresh = || worksheet(kind, level, 1, seeds.next().unwrap_or(0));
            bencher.iter_batched_ref(fresh, |worksheet| book(worksheet), BatchSize::SmallInput);
        });
    }
}

/// The counter, the trace and the search for what is needed.
fn grading(criterion: &mut Criterion) {
    const BOARDS: usize = 20;
    let mut group = criterion.benchmark_group("grade");
    group.throughput(Throughput::Elements(BOARDS as u64));
    for kind in KINDS {
        let records = std::cell::LazyCell::new(|| {
            book(&worksheet(kind, "expert", BOARDS, 0)).puzzles().map(|puzzle| puzzle.to_json()).collect::<Vec<_>>()
        });
        group.bench_function(kind, |bencher| {
            let records = &*records;
            bencher.iter(|| records.iter().map(|record| grade(kind, record)).collect::<Vec<_>>());
        });
    }
}

fn printing(criterion: &mut Criterion) {
    criterion.bench_function("spec", |bencher| bencher.iter(|| worksheet("word-search", "hard", 1, 0)));
    for kind in ["sudoku", "maze", "word-search"] {
        let book = book(&worksheet(kind, "expert", 1, 0));
        let sheets = book.sheets().expect("the puzzle fits its page");
        criterion.bench_function(&format!("layout/{kind}"), |bencher| bencher.iter(|| (book.sheets(), book.key())));
        criterion.bench_function(&format!("pdf/{kind}"), |bencher| bencher.iter(|| sheets.to_pdf()));
        criterion.bench_function(&format!("svg/{kind}"), |bencher| bencher.iter(|| sheets.to_svg(0)));
        criterion.bench_function(&format!("png/{kind}"), |bencher| bencher.iter(|| sheets.to_png(0)));
    }
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().expect("no pool runs yet");
    let second = std::time::Duration::from_secs(1);
    let mut criterion = Criterion::default()
        .warm_up_time(second / 2)
        .measurement_time(2 * second)
        .sample_size(20)
        .configure_from_args();
    generating(&mut criterion);
    grading(&mut criterion);
    printing(&mut criterion);
    criterion.final_summary();
}
