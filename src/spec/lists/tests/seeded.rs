//! Random tables, written in every layout and saved as people and spreadsheets save them, come back as they were.

use super::*;
use crate::base::{Level, Rng, Seed};

const WORDS: &str =
    "harbour meadow lantern quarry compass thimble orchard glacier saddle kettle island walnut x-ray café Zürich";
const CLUE_WORDS: &str = "a the small round old place where you keep find it is made of wood stone used for in winter";
const GIVEN: &str = "Ada Zak Soma Noé Uma Raj Kim Lía Omar Nell Björn Max Ines Tadeo Wren Cyra";
const SURNAMES: &str = "Diaz King O’Brien Roy Okafor Müller Lee Page Nowak Sato Vasko Quill Tarn Pell Ashby Dovan";

fn some<'a>(from: &'a str, count: usize, rng: &mut Rng) -> Vec<&'a str> {
    let mut all: Vec<_> = from.split(' ').collect();
    rng.shuffle(&mut all);
    all[..count].to_vec()
}

/// With or without a header, in one of the layouts that any table can have, and the file's name.
fn written(header: &[&str], rows: &[Vec<String>], has_header: bool, rng: &mut Rng) -> (&'static str, String) {
    let header = has_header.then(|| header.iter().map(|cell| (*cell).to_owned()).collect());
    let rows: Vec<Vec<String>> = header.into_iter().chain(rows.iter().cloned()).collect();
    let quoted = |cell: &String, always: bool| {
        if always || cell.contains([',', ';']) { format!("\"{cell}\"") } else { cell.clone() }
    };
    let parted = |by: &str, always| {
        rows.iter()
            .map(|row| row.iter().map(|cell| quoted(cell, always)).collect::<Vec<_>>().join(by))
            .collect::<Vec<_>>()
    };
    let (name, lines): (_, Vec<String>) = match rng.below(7) {
        0 => ("a.csv", parted(",", false)),
        1 => ("a.csv", parted(";", false)),
        2 => ("a.txt", parted(",", true)),
        3 => ("a.txt", rows.iter().map(|row| row.join("\t")).collect()),
        4 => ("a.md", rows.iter().map(|row| format!("| {} |", row.join(" | "))).collect()),
        5 => ("a.txt", rows.iter().map(|row| row.iter().map(|cell| format!("{cell:44}")).collect()).collect()),
        _ => ("a.csv", parted(";", false).iter().map(|line| format!("\"{}\"", line.replace('"', "\"\""))).collect()),
    };
    (name, lines.join("\n"))
}

fn saved(text: &str, rng: &mut Rng) -> Vec<u8> {
    let title = ["", "", "Week 12\n\n", "\n\n"][rng.below(4)];
    let text = format!("{title}{text}{}", "\n".repeat(rng.below(3))).replace('\n', ["\n", "\r\n", "\r"][rng.below(3)]);
    match rng.below(4) {
        0 => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => format!("\u{feff}{text}").into_bytes(),
        2 => encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        _ => text.into_bytes(),
    }
}

fn in_britain() -> Choice {
    Choice { country: Country::of_locale("en-GB"), ..Choice::default() }
}

#[test]
fn words_and_clues_come_back() {
    let mut rng = Seed::new("words").stream(0);
    for _ in 0..600 {
        let clue = |rng: &mut Rng| {
            let words = some(CLUE_WORDS, rng.between(4, 7), rng).join(" ");
            words.replacen(' ', [" ", " ", ", "][rng.below(3)], 1) + ["", ".", "?"][rng.below(3)]
        };
        let pairs: Vec<_> = some(WORDS, rng.between(4, 12), &mut rng)
            .into_iter()
            .map(|word| (word.to_owned(), clue(&mut rng)))
            .collect();
        let each = |line: &dyn Fn(usize, &str, &str) -> String| {
            (1..).zip(&pairs).map(|(number, (word, clue))| line(number, word, clue)).collect::<Vec<_>>().join("\n")
        };
        let has_header = rng.below(2) == 0;
        let rows = |row: fn(usize, String, String) -> Vec<String>| {
            (1..).zip(pairs.clone()).map(|(number, (word, clue))| row(number, word, clue)).collect::<Vec<_>>()
        };
        let (name, text) = match rng.below(9) {
            0 => ("a.txt", each(&|_, word, clue| format!("{word}: {clue}"))),
            1 => ("a.txt", each(&|number, word, clue| format!("{number}. {word} – {clue}"))),
            2 => ("a.txt", each(&|_, word, clue| format!("{word}\n{clue}"))),
            3 => ("a.txt", each(&|_, word, clue| format!("{word}\n{clue}\n"))),
            4 => ("a.txt", each(&|_, word, clue| format!("• {clue} = {word}"))),
            5 => written(&["Definition", "Term"], &rows(|_, word, clue| vec![clue, word]), has_header, &mut rng),
            6 => written(
                &["No.", "Wort", "Bedeutung"],
                &rows(|number, word, clue| vec![number.to_string(), word, clue]),
                has_header,
                &mut rng,
            ),
            _ => written(&["Word", "Clue"], &rows(|_, word, clue| vec![word, clue]), has_header, &mut rng),
        };
        let found = shown(read(name, &saved(&text, &mut rng), &in_britain(), &mut Account::default()));
        assert_eq!(
            without_notes(&found),
            each(&|_, word, clue| format!("{word}={clue}")).replace('\n', "|"),
            "{name}\n{text}"
        );
    }
}

#[test]
fn pupils_with_their_levels_and_groups_come_back() {
    let mut rng = Seed::new("pupils").stream(0);
    for _ in 0..600 {
        let count = rng.between(6, 16);
        let (is_whole, has_levels, has_groups, has_numbers) =
            (rng.below(2) == 0, rng.below(2) == 0, rng.below(2) == 0, rng.below(3) == 0);
        let kept = [has_numbers, is_whole, !is_whole, !is_whole, has_levels, has_groups];
        let (mut rows, mut right) = (Vec::new(), Vec::new());
        for (index, (given, surname)) in
            some(GIVEN, count, &mut rng).into_iter().zip(some(SURNAMES, count, &mut rng)).enumerate()
        {
            let (level, group) = ([Level::Easy, Level::Hard][rng.below(2)], ["Owls", "Larks", "Wrens"][index % 3]);
            let name = format!("{given} {surname}");
            let cells = [&(index + 1).to_string(), &name, given, surname, level.name(), group];
            rows.push(
                cells.into_iter().zip(kept).filter(|(_, is_kept)| *is_kept).map(|(cell, _)| cell.to_owned()).collect(),
            );
            right.push(ListedPupil {
                name,
                level: has_levels.then_some(level),
                group: has_groups.then(|| group.to_owned()),
            });
        }
        let header = ["No.", "Pupil", "First name", "Last name", "Level", "Group"].into_iter().zip(kept);
        let header: Vec<_> = header.filter(|(_, is_kept)| *is_kept).map(|(cell, _)| cell).collect();
        let (name, text) = written(&header, &rows, rng.below(2) == 0, &mut rng);
        let found = read::<ListedPupil>(name, &saved(&text, &mut rng), &in_britain(), &mut Account::default());
        assert_eq!(found.map(|listed| listed.entries), Ok(right), "{name}\n{text}");
    }
}
