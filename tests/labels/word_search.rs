//! Word searches, checked by reading from every cell in every direction.

use std::collections::BTreeSet;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::support::{graded, labelled, records, sample, strings};

type Place = (isize, isize);

/// Each level adds two.
const DIRECTIONS: [(&str, Place); 8] = [
    ("e", (0, 1)),
    ("s", (1, 0)),
    ("se", (1, 1)),
    ("ne", (-1, 1)),
    ("w", (0, -1)),
    ("n", (-1, 0)),
    ("nw", (-1, -1)),
    ("sw", (1, -1)),
];
const LEVELS: [(&str, f64); 4] = [("easy", 0.30), ("medium", 0.39), ("hard", 0.49), ("expert", 0.58)];
const RUDE: &str = include_str!("../../src/words/rude.txt");

struct Grid(Vec<Vec<String>>);

impl Grid {
    fn of(record: &Value) -> Self {
        Self(record["board"]["rows"].as_array().unwrap().iter().map(strings).collect())
    }

    fn places(&self) -> impl Iterator<Item = Place> {
        (0..self.0.len() as isize).flat_map(|row| (0..self.0[0].len() as isize).map(move |column| (row, column)))
    }

    fn at(&self, (row, column): Place) -> Option<&String> {
        self.0.get(row as usize)?.get(column as usize)
    }

    fn reading(&self, letters: &[String], start: Place, step: Place) -> Option<BTreeSet<Place>> {
        let places = (0..).map(|at| (start.0 + at * step.0, start.1 + at * step.1));
        places.zip(letters).map(|(place, letter)| (self.at(place) == Some(letter)).then_some(place)).collect()
    }

    fn readings(&self, letters: &[String]) -> Vec<BTreeSet<Place>> {
        let starts = self.places().filter(|place| self.at(*place) == letters.first());
        starts
            .flat_map(|start| DIRECTIONS.iter().filter_map(move |(_, step)| self.reading(letters, start, *step)))
            .collect()
    }

    /// In lower case and without accents.
    fn bare(&self) -> Self {
        Self(
            self.0
                .iter()
                .map(|row| row.iter().map(|letter| letter.to_lowercase().nfd().take(1).collect()).collect())
                .collect(),
        )
    }
}

fn signs(word: &str) -> Vec<String> {
    word.chars().filter(|sign| sign.is_alphanumeric()).map(String::from).collect()
}

/// All that holds for any list. `unwanted` adds to the English rude words. Returns the cells that carry a word.
fn check(record: &Value, rank: usize, unwanted: &[&'static str]) -> BTreeSet<Place> {
    let (grid, answers) = (Grid::of(record), record["solution"].as_array().unwrap());
    let words = strings(&record["board"]["words"]);
    assert!(answers.iter().map(|answer| &answer["word"]).eq(&words), "{record}");
    let direction = |answer: &Value| DIRECTIONS.iter().position(|(name, _)| answer["direction"] == *name).unwrap();
    let place = |answer: &Value| {
        let (letters, start) = (strings(&answer["letters"]), serde_json::from_value(answer["start"].clone()).unwrap());
        assert_eq!(signs(&answer["word"].as_str().unwrap().to_lowercase()), signs(&letters.concat().to_lowercase()));
        grid.reading(&letters, start, DIRECTIONS[direction(answer)].1).unwrap_or_else(|| panic!("{answer}: {record}"))
    };
    let places: Vec<_> = answers.iter().map(place).collect();
    let is_inside = |cells: &BTreeSet<Place>| places.iter().any(|place| cells.is_subset(place));
    for (answer, own) in answers.iter().zip(&places) {
        assert_eq!(places.iter().filter(|other| own.is_subset(other)).count(), 1, "no place of its own: {answer}");
        assert!(grid.readings(&strings(&answer["letters"])).iter().all(is_inside), "{answer} twice: {record}");
    }
    let bare = grid.bare();
    for word in rude("en").chain(unwanted.iter().copied()) {
        assert!(bare.readings(&signs(word)).iter().all(is_inside), "{word}: {record}");
    }

    let used: BTreeSet<_> = answers.iter().map(direction).collect();
    assert!(used.last().unwrap() / 2 == rank && record["level"] == LEVELS[rank].0, "{record}");
    assert!(words.len() < 2 * rank + 2 || used.len() == 2 * rank + 2, "a direction is unused: {record}");
    assert!(strings(&record["measures"]["directions"]).iter().eq(used.iter().map(|at| DIRECTIONS[*at].0)), "{record}");

    let covered: BTreeSet<_> = places.into_iter().flatten().collect();
    let density = covered.len() as f64 / grid.places().count() as f64;
    assert!((record["measures"]["density"].as_f64().unwrap() - density).abs() < 1e-9, "{record}");
    assert_eq!((density - LEVELS[rank].1).abs() < 0.03 + 1e-9, record["shortfall"].is_null(), "{record}");
    assert!(grid.0.len().abs_diff(grid.0[0].len()) <= 2, "{record}");
    covered
}

fn rude(language: &str) -> impl Iterator<Item = &'static str> {
    RUDE.lines().filter_map(move |line| line.strip_prefix(language)?.strip_prefix(':')).flat_map(str::split_whitespace)
}

/// Each level's records for a list, with no word dropped.
fn check_list(words: &str, options: &str, unwanted: &[&'static str]) -> Vec<(Grid, BTreeSet<Place>)> {
    let mut grids = Vec::new();
    for (rank, (level, _)) in LEVELS.into_iter().enumerate() {
        for record in labelled("word-search", level, &format!("words: [{words}]{options}")) {
            let listed: BTreeSet<_> = strings(&record["board"]["words"]).into_iter().collect();
            assert_eq!(listed, words.split(", ").map(String::from).collect());
            grids.push((Grid::of(&record), check(&record, rank, unwanted)));
        }
    }
    grids
}

#[test]
fn each_level_has_its_directions_and_density() {
    assert!(rude("en").count() > 100 && rude("en").any(|word| word.len() == 3));
    for (rank, (level, _)) in LEVELS.into_iter().enumerate() {
        for theme in ["animals", "space"] {
            for record in labelled("word-search", level, &format!("theme: {theme}")) {
                check(&record, rank, &[]);
            }
        }
    }
}

#[test]
fn words_inside_words_and_mirrored_words_have_their_own_places() {
    check_list("kind, unkind, noon, level, was, saw, stop, pots, top, ice cream, yo-yo, its, it's, compass", "", &[]);
}

#[test]
fn short_words_leave_no_second_reading_and_nothing_rude() {
    let words = "sat, sit, tip, pit, tap, pat, sap, sip, pin, tin, nip, nap, tan, pan, ant";
    check_list(words, ", case: lower, avoid: [spa, inn]", &["spa", "inn"]);
}

#[test]
fn no_accented_letter_gives_a_word_away() {
    let words = "araña, camión, pingüino, árbol, jamón, queso, leche, zapato, ventana, abuela, colegio, playa";
    for (grid, covered) in check_list(words, "", &[]) {
        let filler: BTreeSet<_> = grid.places().filter(|at| !covered.contains(at)).map(|at| grid.at(at)).collect();
        let mut accented =
            covered.iter().map(|at| grid.at(*at)).filter(|letter| !letter.unwrap().is_ascii()).peekable();
        assert!(accented.peek().is_some() && accented.all(|letter| filler.contains(&letter)), "{:?}", grid.0);
    }
}

#[test]
fn a_grid_has_no_rude_word_of_the_sheets_language() {
    for language in ["es", "fr", "de", "it", "pt"] {
        let words = "[mapa, capo, polo, casa, cola, puma, lupo, nota, rosa, taco, meta, cura, pino, sole, mare]";
        let spec = format!(
            "seed: 1\nlanguage: {language}\npuzzles: [{{type: word-search, words: {words}, count: {}}}]",
            sample()
        );
        let unwanted: Vec<_> = rude(language).collect();
        assert!(unwanted.len() > 20);
        for puzzle in puzzlesheet::Worksheet::parse(&spec).unwrap().make().unwrap().puzzles() {
            check(&serde_json::from_str(&puzzle.to_json()).unwrap(), 0, &unwanted);
        }
    }
}

#[test]
fn filler_keeps_to_the_script_and_favours_the_common_letters() {
    let words = "море, река, озеро, остров, берег, волна, песок, камень, ветер, облако, дождь, солнце";
    let mut filler = String::new();
    for (grid, covered) in check_list(words, "", &rude("ru").collect::<Vec<_>>()) {
        filler.extend(grid.places().filter(|at| !covered.contains(at)).map(|at| grid.at(at).unwrap().as_str()));
    }
    assert!(filler.chars().all(|sign| ('Ё'..='Я').contains(&sign)), "{filler}");
    assert!(filler.matches('О').count() > 2 * filler.matches('Ж').count() + 2 * filler.matches('Ф').count());
}

#[test]
fn a_density_out_of_reach_is_a_shortfall() {
    for (options, rank) in
        [("level: expert, words: [photosynthesis, ox]", 3), ("theme: farm, word_count: 5, size: 20", 0)]
    {
        for record in records(&format!("type: word-search, {options}"), sample().min(20)) {
            assert!(record["shortfall"].is_string(), "{record}");
            check(&record, rank, &[]);
        }
    }
}

#[test]
fn other_grids_get_their_status() {
    let reports = graded("word-search", "OAK\nTLS\nWords: oak\n\nOAK\nKAO\nWords: oak\n\nOAK\nTLS\nWords: elm\n");
    assert_eq!(
        reports.iter().map(|report| &report["status"]).collect::<Vec<_>>(),
        ["graded", "ambiguous", "unsolvable"]
    );
}
