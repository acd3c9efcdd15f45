//! The `directions` option, as a teacher types it, and directions as a pupil reads them.

use super::find::is_palindrome;
use crate::base::Direction::{self, E, N, Ne, Nw, S, Se, Sw, W};
use crate::base::{Result, Size, Wording, text};
use crate::puzzle::word_list::refusal;
use crate::words::Letter;

/// In the order of [`Direction::ALL`].
const COMPASS: [&str; 8] = ["e", "s", "se", "ne", "w", "n", "nw", "sw"];

type Names = (&'static [&'static str], &'static [Direction]);

/// These mean the same on every page.
const ON_THE_PAGE: [Names; 6] = [
    (&["e", "east", "right", "left to right"], &[E]),
    (&["se", "southeast", "south east", "down right"], &[Se]),
    (&["ne", "northeast", "north east", "up right"], &[Ne]),
    (&["w", "west", "left", "right to left"], &[W]),
    (&["nw", "northwest", "north west", "up left"], &[Nw]),
    (&["sw", "southwest", "south west", "down left"], &[Sw]),
];

/// These follow the way that the words are read. Forwards is east here.
const AS_READ: [Names; 9] = [
    (&["across", "forward", "forwards", "horizontal", "horizontally"], &[E]),
    (&["s", "south", "down", "downward", "downwards", "top to bottom", "vertical", "vertically"], &[S]),
    (&["diagonal down", "diagonally down"], &[Se]),
    (&["diagonal up", "diagonally up"], &[Ne]),
    (&["back", "backward", "backwards", "reverse", "reversed"], &[W]),
    (&["n", "north", "up", "upward", "upwards", "bottom to top"], &[N]),
    (&["diagonal", "diagonals", "diagonally"], &[Se, Ne]),
    (&["backward diagonal", "backward diagonals", "backwards diagonal", "diagonal backwards"], &[Nw, Sw]),
    (&["all", "any", "all directions"], &Direction::ALL),
];

/// From the easiest to the hardest, each once, with forwards as east.
pub(super) fn read(typed: &[String], is_leftward: bool) -> Result<Vec<Direction>> {
    let mut directions = Vec::new();
    for item in typed {
        let plain = item.to_lowercase().replace(['-', '_'], " ");
        if let Some(meant) = named(&plain, is_leftward) {
            directions.extend(meant);
            continue;
        }
        for name in plain.split_whitespace().filter(|name| !matches!(*name, "and" | "or")) {
            let Some(meant) = named(name, is_leftward) else {
                let hint = "choose from across, down, diagonal, backwards, up and all, or the compass points \
                            e, s, se, ne, w, n, nw and sw";
                return refusal("directions", format!("{} is not a direction", text::quote(item)), hint);
            };
            directions.extend(meant);
        }
    }
    directions.sort_unstable();
    directions.dedup();
    Ok(directions)
}

fn named(name: &str, is_leftward: bool) -> Option<Vec<Direction>> {
    let among = |table: &[Names]| table.iter().find(|(names, _)| names.contains(&name)).map(|(_, meant)| *meant);
    match among(&ON_THE_PAGE) {
        Some(meant) if is_leftward => Some(meant.iter().map(|direction| direction.mirrored()).collect()),
        on_the_page => on_the_page.or_else(|| among(&AS_READ)).map(<[_]>::to_vec),
    }
}

pub(super) fn compass(direction: Direction) -> &'static str {
    COMPASS[direction as usize]
}

/// The sentence that names these directions and no others.
pub(super) fn sentence(directions: &[Direction], is_leftward: bool, wording: Wording<'_>) -> String {
    let name = |way: &Direction| match way {
        // The usual words are "across" and "backwards".
        E if is_leftward => wording.get("way.right"),
        W if is_leftward => wording.get("way.left"),
        _ => wording.get(&format!("way.{}", compass(*way))),
    };
    let names: Vec<_> = directions.iter().map(name).collect();
    let ways = match &names[..] {
        [others @ .., last] if !others.is_empty() => {
            wording.fill("ways.or", &[("others", &others.join(", ")), ("last", last)])
        }
        _ => names.concat(),
    };
    wording.fill("ways.some", &[("ways", &ways)])
}

pub(super) fn is_diagonal(direction: Direction) -> bool {
    matches!(direction, Se | Ne | Nw | Sw)
}

/// The longest word that a grid has room for in a direction.
pub(super) fn room(size: Size, direction: Direction) -> usize {
    match direction {
        E | W => size.width,
        S | N => size.height,
        _ => size.width.min(size.height),
    }
}

/// Whether a reader would say that the word runs this way.
pub(super) fn can_run(word: &[Letter], direction: Direction) -> bool {
    if word.len() == 1 { direction == E } else { direction < W || !is_palindrome(word) }
}

pub(super) const fn in_english(direction: Direction) -> &'static str {
    match direction {
        E => "to the right",
        S => "down",
        Se => "down and to the right",
        Ne => "up and to the right",
        W => "to the left",
        N => "up",
        Nw => "up and to the left",
        Sw => "down and to the left",
    }
}
