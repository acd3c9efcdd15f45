//! Puts the rows in an order in which nothing rude can be read down the page.

use super::arrangement::Arrangement;
use super::board::Board;
use super::mixer::Mixer;
use crate::base::Rng;
use crate::words::{Letter, Rude};

const SWAPS_A_ROW: usize = 40;

/// The letters of an entry that stand above and below those of others.
struct Row {
    scrambled: Vec<Letter>,
    /// By their distance from the first box, in whole boxes.
    boxes: Vec<Option<Letter>>,
    /// The hint lists these.
    last: Letter,
}

/// What the columns spell. A letter that only repeats counts last, since a list of words with `k` leaves no choice.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Faults {
    words: usize,
    repeats: usize,
}

/// Keeps each swap of two rows that makes it no worse. `None` if a rude word is left.
pub(super) fn order(mut board: Board, mixer: &Mixer, rng: &mut Rng) -> Option<Board> {
    let arrangement = Arrangement::of(&board);
    let mut rows = rows(&board, &arrangement, mixer);
    let faults_of = |rows: &[Row]| faults(rows, arrangement.is_stacked(), &mixer.rude);
    let mut least = faults_of(&rows);
    for _ in 0..SWAPS_A_ROW * rows.len() {
        if least == Faults::default() {
            break;
        }
        let (one, other) = (rng.below(rows.len()), rng.below(rows.len()));
        rows.swap(one, other);
        let faults = faults_of(&rows);
        if faults <= least {
            least = faults;
            board.entries.swap(one, other);
        } else {
            rows.swap(one, other);
        }
    }
    (least.words == 0).then_some(board)
}

fn rows(board: &Board, arrangement: &Arrangement, mixer: &Mixer) -> Vec<Row> {
    let mut rows = Vec::new();
    for (entry, line) in board.entries.iter().zip(&arrangement.lines) {
        let answer = mixer.numbered(&entry.answer);
        let mut boxes = vec![None; line.width.ceil() as usize];
        for (letter, left) in answer.iter().zip(&line.boxes) {
            boxes[left.round() as usize] = Some(*letter);
        }
        rows.push(Row { scrambled: mixer.numbered(&entry.letters), boxes, last: answer[answer.len() - 1] });
    }
    rows
}

/// It reads on from one column of entries into the next, which is more than a pupil does.
fn faults(rows: &[Row], is_stacked: bool, rude: &Rude) -> Faults {
    let mut lines: Vec<Vec<_>> = vec![rows.iter().map(|row| Some(row.last)).collect()];
    for column in 0..rows.iter().map(|row| row.boxes.len()).max().unwrap_or(0) {
        lines.push(rows.iter().map(|row| row.scrambled.get(column).copied()).collect());
        lines.push(rows.iter().map(|row| row.boxes.get(column).copied().flatten()).collect());
    }
    if is_stacked {
        lines.push(rows.iter().flat_map(|row| [Some(row.scrambled[0]), row.boxes[0]]).collect());
    }
    let mut faults = Faults::default();
    for line in &lines {
        for place in rude.places_in(line) {
            let is_repeat = line[place].array_windows().all(|[letter, next]| letter == next);
            if is_repeat { faults.repeats += 1 } else { faults.words += 1 }
        }
    }
    faults
}
