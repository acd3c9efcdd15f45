//! No board of a level is another in disguise: turned, mirrored or, for sudoku, relabelled and reshuffled.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde_json::Value;

use crate::support::{records, sample, strings};

/// A board drawn so that turning the board turns the picture, and changes nothing else.
type Picture = Vec<Vec<u32>>;

/// A sample of 200 makes it 1,000 boards a level.
fn assert_varied<T: Hash + Eq>(section: &str, levels: &[&str], essence: impl Fn(&Value) -> T) {
    for level in levels {
        let records =
            records(&format!("type: {section}, level: {level}"), if sample() < 200 { sample() } else { 5 * sample() });
        let different: HashSet<_> = records.iter().map(&essence).collect();
        assert_eq!(different.len(), records.len(), "{section} {level}");
    }
}

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "expert"];

fn transposed(picture: &Picture) -> Picture {
    (0..picture[0].len()).map(|column| picture.iter().map(|row| row[column]).collect()).collect()
}

/// The least of its eight images.
fn upright(mut picture: Picture) -> Picture {
    let next = |step| {
        if step % 2 == 0 {
            picture.reverse();
        } else {
            picture = transposed(&picture);
        }
        picture.clone()
    };
    (0..8).map(next).min().unwrap()
}

fn picture(rows: &Value) -> Picture {
    strings(rows).iter().map(|row| row.chars().map(u32::from).collect()).collect()
}

/// The links of each cell to the right and downwards, drawn between the cells.
fn links(cells: &Picture, is_linked: impl Fn(u32, u32, bool) -> bool) -> Picture {
    let link = |row: usize, column: usize| {
        let (own, other) = (cells[row / 2][column / 2], cells[row.div_ceil(2)][column.div_ceil(2)]);
        u32::from(row % 2 != column % 2 && is_linked(own, other, row % 2 == 1))
    };
    (0..2 * cells.len() - 1).map(|row| (0..2 * cells[0].len() - 1).map(|column| link(row, column)).collect()).collect()
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Each cell is coloured, round after round, by the colours of the cells that share its row, column, box, band, stack
/// or clue. No relabelling or reshuffling changes the colours, so grids whose colours differ are no copies.
fn colours(grid: &Picture) -> Vec<u64> {
    let clues = grid.concat();
    let is_clue = |cell: usize| clues[cell] != u32::from('.');
    let mut colours: Vec<u64> = (0..81).map(|cell| is_clue(cell).into()).collect();
    for _ in 0..3 {
        let recolour = |own: usize| {
            let seen = |other: usize| {
                let shared =
                    [own / 9 == other / 9, own % 9 == other % 9, own / 27 == other / 27, own % 9 / 3 == other % 9 / 3];
                digest((shared, is_clue(own) && clues[own] == clues[other], colours[other]))
            };
            (0..81).map(seen).fold(0, u64::wrapping_add)
        };
        colours = (0..81).map(recolour).collect();
    }
    colours.sort_unstable();
    colours
}

fn sudoku_essence(grid: &Picture) -> Vec<u64> {
    colours(grid).min(colours(&transposed(grid)))
}

#[test]
fn a_disguise_is_seen_through() {
    let grid = picture(&records("type: sudoku", 1)[0]["board"]["rows"]);
    let mut turned = transposed(&grid);
    turned.reverse();
    assert!(turned != grid && upright(turned.clone()) == upright(grid.clone()));
    turned.rotate_left(3);
    turned.swap(0, 1);
    turned.iter_mut().flatten().filter(|sign| **sign != u32::from('.')).for_each(|digit| *digit = 106 - *digit);
    assert_eq!(sudoku_essence(&turned), sudoku_essence(&grid));
}

#[test]
fn sudoku() {
    assert_varied("sudoku", &LEVELS, |record| sudoku_essence(&picture(&record["board"]["rows"])));
}

#[test]
fn maze() {
    let is_open =
        |own, _, is_down| char::from_u32(own).unwrap().to_digit(16).unwrap() & if is_down { 4 } else { 2 } != 0;
    assert_varied("maze", &LEVELS, |record| upright(links(&picture(&record["board"]["rows"]), is_open)));
}

#[test]
fn word_search() {
    assert_varied("word-search, theme: animals", &LEVELS, |record| {
        let rows = record["board"]["rows"].as_array().unwrap().iter().map(|row| strings(row).concat());
        upright(picture(&rows.collect()))
    });
}

#[test]
fn bridges() {
    assert_varied("bridges", &LEVELS, |record| upright(picture(&record["board"]["rows"])));
}

#[test]
fn sunflowers() {
    let levels = ["easy", "medium", "hard", "extreme", "insane"];
    assert_varied("sunflowers", &levels, |record| upright(picture(&record["board"]["rows"])));
}

#[test]
fn star_battle() {
    assert_varied("star-battle", &LEVELS, |record| {
        upright(links(&picture(&record["board"]["rows"]), |own, other, _| own == other))
    });
}

#[test]
fn shikaku() {
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    assert_varied("shikaku", &LEVELS, |record| {
        let board = &record["board"];
        let mut areas = vec![vec![0; number(&board["width"])]; number(&board["height"])];
        for clue in board["clues"].as_array().unwrap() {
            areas[number(&clue["cell"][0])][number(&clue["cell"][1])] = number(&clue["area"]) as u32;
        }
        upright(areas)
    });
}
