//! What a person can see in one line. Each technique returns marks that hold in every arrangement,
//! whether or not they are new.

use super::board::{Bits, blocks, span};
use super::line::{Line, Marks, Reach};
use crate::logic::name_techniques;

name_techniques! {
    pub(super) enum Technique {
        Count = "count",
        Overlap = "overlap",
        Edge = "edge",
        NearEdge = "near-edge",
        LongestRun = "longest-run",
        Squeeze = "squeeze",
        OutOfReach = "out-of-reach",
        EveryArrangement = "every-arrangement",
        WhatIf = "what-if",
    }
}

impl Technique {
    /// What it sees in one line alone.
    #[inline]
    pub fn in_line(self, line: &Line<'_>) -> Marks {
        match self {
            Self::Count => count(line),
            Self::Overlap => overlap(line),
            Self::Edge => edge(line),
            Self::NearEdge => near_edge(line),
            Self::LongestRun => longest_run(line),
            Self::Squeeze => squeeze(line),
            Self::OutOfReach => out_of_reach(line),
            Self::EveryArrangement => every_arrangement(line),
            Self::WhatIf => NOTHING,
        }
    }
}

const NOTHING: Marks = Marks { filled: 0, blank: 0 };

/// The line seen from its other end.
fn mirrored(marks: Marks, length: usize) -> Marks {
    let mirror = |bits: Bits| bits.reverse_bits() >> (Bits::BITS as usize - length);
    Marks { filled: mirror(marks.filled), blank: mirror(marks.blank) }
}

/// The first cell after the blanks and the closed runs at one end, and how many runs those are.
fn settled_end(known: Marks, length: usize) -> (usize, usize) {
    let settled = (known.all().trailing_ones() as usize).min(length);
    let closed = (known.blank & span(0, settled)).checked_ilog2().map_or(0, |last| last as usize + 1);
    (closed, blocks(known.filled & span(0, closed)).count())
}

/// The stretch between the settled ends, and the runs that are left for it.
fn unsettled<'a>(line: &Line<'a>) -> Option<(usize, usize, &'a [u8])> {
    let (from, before) = settled_end(line.known, line.length);
    let (back, after) = settled_end(mirrored(line.known, line.length), line.length);
    Some((from, line.length - back, line.runs.get(before..line.runs.len().checked_sub(after)?)?))
}

/// The line has all its filled cells, or just enough cells are left for them.
fn count(line: &Line<'_>) -> Marks {
    let total: u32 = line.runs.iter().copied().map(u32::from).sum();
    let room = line.cells() & !line.known.blank;
    Marks {
        filled: if room.count_ones() == total { room } else { 0 },
        blank: if line.known.filled.count_ones() == total { line.cells() & !line.known.filled } else { 0 },
    }
}

/// By the numbers alone: a run that is longer than the slack covers its middle wherever it slides.
fn overlap(line: &Line<'_>) -> Marks {
    let Some((mut from, to, runs)) = unsettled(line) else { return NOTHING };
    let needed: usize = runs.iter().map(|run| usize::from(*run) + 1).sum();
    let Some(slack) = (to + 1).checked_sub(from + needed) else { return NOTHING };
    let mut marks = NOTHING;
    for run in runs.iter().copied().map(usize::from) {
        marks.filled |= span(from + slack, from + run);
        marks.blank |= Bits::from(slack == 0) << (from + run) & line.cells();
        from += run + 1;
    }
    marks
}

/// A filled cell at an end starts the run there.
fn edge(line: &Line<'_>) -> Marks {
    at_both_ends(line, |known, edge, run, length| match known.filled >> edge & 1 {
        0 => NOTHING,
        _ => Marks {
            filled: span(edge, (edge + run).min(length)),
            blank: span(edge + run, (edge + run + 1).min(length)),
        },
    })
}

/// A marked cell within the first or the last run's length of an end pins that run.
fn near_edge(line: &Line<'_>) -> Marks {
    at_both_ends(line, near_first_end)
}

/// Applies a rule about the first end to both. It gets the marks, the first unsettled cell, its run and the length.
fn at_both_ends(line: &Line<'_>, from_edge: impl Fn(Marks, usize, usize, usize) -> Marks) -> Marks {
    let Some((from, to, &([first, .., last] | [first @ last]))) = unsettled(line) else { return NOTHING };
    let near = from_edge(line.known, from, first.into(), line.length);
    let far = from_edge(mirrored(line.known, line.length), line.length - to, last.into(), line.length);
    let far = mirrored(far, line.length);
    Marks { filled: near.filled | far.filled, blank: near.blank | far.blank }
}

fn near_first_end(known: Marks, edge: usize, run: usize, length: usize) -> Marks {
    let within = |cells: usize| span(edge, (edge + cells).min(length));
    if let Some(blank) = (known.blank & within(run)).checked_ilog2() {
        return Marks { filled: 0, blank: span(edge, blank as usize) };
    }
    let Some((from, to)) = blocks(known.filled & within(length)).next().filter(|(from, _)| *from <= edge + run) else {
        return NOTHING;
    };
    let closed = if to - from == run { span(to, (to + 1).min(length)) } else { 0 };
    Marks { filled: span(from, (edge + run).min(length)), blank: span(edge, to.saturating_sub(run)) | closed }
}

/// A block as long as the line's longest run is whole.
fn longest_run(line: &Line<'_>) -> Marks {
    let longest = line.runs.iter().copied().max().map(usize::from);
    let whole = blocks(line.known.filled).filter(|(from, to)| Some(to - from) == longest);
    Marks { filled: 0, blank: whole.fold(0, |blank, (from, to)| blank | 1 << from >> 1 | 1 << to) & line.cells() }
}

/// Pushed as far each way as the marked cells allow, a run covers some cells both times.
fn squeeze(line: &Line<'_>) -> Marks {
    let Some(starts) = line.starts() else { return NOTHING };
    let middles = line.reaches(&starts).map(|Reach { run, from, to }| span(to - run, from + run));
    Marks { filled: middles.fold(0, |all, middle| all | middle), blank: 0 }
}

/// No run gets to these cells, or none that does fits in their gap.
fn out_of_reach(line: &Line<'_>) -> Marks {
    let Some(starts) = line.starts() else { return NOTHING };
    let mut reached = 0;
    for Reach { run, from, to } in line.reaches(&starts) {
        let gaps = blocks(span(from, to) & !line.known.blank).filter(|(from, to)| to - from >= run);
        reached = gaps.fold(reached, |reached, (from, to)| reached | span(from, to));
    }
    Marks { filled: 0, blank: line.cells() & !reached }
}

/// All that the line can give.
pub(super) fn every_arrangement(line: &Line<'_>) -> Marks {
    line.starts().map_or(NOTHING, |starts| line.agreed(&starts))
}
