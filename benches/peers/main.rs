//! Runs puzzlesheet and its peers side by side, and prints the tables of `docs/performance.md`.
//!
//! `cargo bench --bench peers -- sudoku latency` measures only the rows that have one of those words in their name
//! or heading. `cargo bench --bench peers -- --write` measures all, and puts the tables into the page.

mod corners;
mod crosswords;
mod install;
mod lists;
mod measure;
mod ours;
mod pages;
mod puzzles;
mod rivals;
mod table;

use std::path::Path;

use table::Report;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const MARKS: [&str; 2] = ["<!-- tables: begin -->\n", "<!-- tables: end -->"];

fn main() -> Result<()> {
    let (flags, filters): (Vec<_>, Vec<_>) = std::env::args().skip(1).partition(|word| word.starts_with("--"));
    let has = |flag: &str| flags.iter().any(|given| given == flag);
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !has("--bench") {
        return Ok(());
    }
    if has("--write") && !filters.is_empty() {
        return Err("--write replaces all the tables, so it takes no filter".into());
    }
    std::fs::create_dir_all(install::folder())?;
    let mut report = Report::new(filters, &machine());
    // A child's peak memory counts from its parent's, so it is measured while this process is small.
    pages::long_runs(&mut report)?;
    pages::one_page(&mut report)?;
    pages::classes(&mut report)?;
    lists::long_lists(&mut report)?;
    let mut costs = ours::Costs::default();
    puzzles::levels(&mut report, &mut costs)?;
    puzzles::removed(&mut report, &mut costs)?;
    corners::dearest(&mut report)?;
    rivals::generators(&mut report, &mut costs)?;
    rivals::other_jobs(&mut report)?;
    crosswords::beside_genxword(&mut report)?;
    puzzles::two_threads(&mut report)?;
    puzzles::latency(&mut report)?;
    let tables = report.finish()?;
    if has("--write") { write_into_page(&tables) } else { Ok(()) }
}

fn machine() -> String {
    let about = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = about.lines().find(|line| line.starts_with("model name")).and_then(|line| line.split(": ").nth(1));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("Measured on {cores} cores of {}, under {}.", model.unwrap_or(std::env::consts::ARCH), std::env::consts::OS)
}

fn write_into_page(tables: &str) -> Result<()> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/performance.md");
    let (page, [begin, end]) = (std::fs::read_to_string(&path)?, MARKS);
    let (before, rest) = page.split_once(begin).ok_or("the page has no mark where the tables begin")?;
    let (_, after) = rest.split_once(end).ok_or("the page has no mark where the tables end")?;
    Ok(std::fs::write(path, format!("{before}{begin}{tables}\n{end}{after}"))?)
}
