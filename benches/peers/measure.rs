//! Times of whole processes, and their spread. All times are in seconds.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Instant;

use wait4::Wait4;

use crate::Result;
use crate::table::time;

/// Our exit status where the input is at fault.
const REFUSED: i32 = 2;

pub struct Run {
    /// User and system time together.
    pub cpu: f64,
    pub wall: f64,
    pub peak_bytes: u64,
}

/// Runs a command to its end, throwing its output away.
pub fn run(command: &mut Command) -> Result<Run> {
    let start = Instant::now();
    finish(command.stdout(Stdio::null()).spawn()?, command, start)
}

/// The same for a request that may be refused, with whether it was.
pub fn run_unless_refused(command: &mut Command) -> Result<(Run, bool)> {
    let start = Instant::now();
    let (run, status) = wait(command.stdout(Stdio::null()).spawn()?, start)?;
    match status.code() {
        Some(code @ (0 | REFUSED)) => Ok((run, code == REFUSED)),
        _ => Err(format!("{command:?} ended with {status}").into()),
    }
}

fn finish(child: Child, command: &Command, start: Instant) -> Result<Run> {
    let (run, status) = wait(child, start)?;
    if status.success() { Ok(run) } else { Err(format!("{command:?} ended with {status}").into()) }
}

fn wait(child: Child, start: Instant) -> Result<(Run, ExitStatus)> {
    let ended = child.wait4()?;
    let cpu = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    Ok((Run { cpu, wall: start.elapsed().as_secs_f64(), peak_bytes: ended.rusage.maxrss }, ended.status))
}

/// For a peer that prints a line for each of `count` puzzles: the mean is the process's CPU time a puzzle, and the
/// spread is that of the gaps between the lines.
pub fn by_lines(command: &mut Command, count: usize) -> Result<Spread> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines();
    let arrivals: Vec<_> = lines.map_while(|line| line.ok().map(|_| start.elapsed().as_secs_f64())).collect();
    let cpu = finish(child, command, start)?.cpu;
    if arrivals.len() < count {
        return Err(format!("{command:?} gave {} of {count} puzzles", arrivals.len()).into());
    }
    let gaps = arrivals.array_windows().map(|[before, after]| after - before);
    Ok(Spread { mean: cpu / count as f64, ..Spread::of(gaps.collect()) })
}

#[derive(Clone, Copy)]
pub struct Spread {
    pub mean: f64,
    pub median: f64,
    /// Only from a hundred times or more.
    pub tail: Option<f64>,
}

impl Spread {
    pub const COLUMNS: &str = "mean | median | 99th percentile";

    pub fn of(mut times: Vec<f64>) -> Self {
        times.sort_by(f64::total_cmp);
        let percentile = |percent: usize| times[(percent * times.len()).div_ceil(100) - 1];
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        Self { mean, median: percentile(50), tail: (times.len() >= 100).then(|| percentile(99)) }
    }

    pub fn of_runs(count: usize, mut once: impl FnMut() -> Result<f64>) -> Result<Self> {
        Ok(Self::of((0..count).map(|_| once()).collect::<Result<_>>()?))
    }

    pub fn cells(self) -> String {
        format!("{} | {} | {}", time(self.mean), time(self.median), self.tail.map_or(String::new(), time))
    }
}
