//! Word searches, checked by reading from every cell in every direction.

use std::collections::BTreeSet;

use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use crate::support::{graded, labelled, records, refusal, sample, strings};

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
        let all =
            (0..self.0.len() as isize).flat_map(|row| (0..self.0[0].len() as isize).map(move |column| (row, column)));
        all.filter(|place| self.at(*place).is_some_and(|letter| !letter.is_empty()))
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

/// A grid with its level's own directions and density. Returns the cells that carry a word.
fn check(record: &Value, rank: usize, unwanted: &[&'static str]) -> BTreeSet<Place> {
    let names: Vec<_> = DIRECTIONS[..2 * rank + 2].iter().map(|(name, _)| *name).collect();
    let covered = check_grid(record, &names, unwanted);
    let is_on_target = (density(record) - LEVELS[rank].1).abs() < 0.03 + 1e-9;
    assert!(record["level"] == LEVELS[rank].0 && is_on_target == record["shortfall"].is_null(), "{record}");
    let (grid, words) = (Grid::of(record), strings(&record["board"]["words"]));
    let (height, width) = (grid.0.len(), grid.0[0].len());
    let longest = words.iter().map(|word| signs(word).len()).max().unwrap();
    assert!(height.abs_diff(width) <= 2 || width <= longest + 2, "oblong for no long word: {record}");
    covered
}

/// As `check_grid` confirms it.
fn density(record: &Value) -> f64 {
    record["measures"]["density"].as_f64().unwrap()
}

/// All that holds for any list and options. `unwanted` adds to the English rude words.
fn check_grid(record: &Value, allowed: &[&str], unwanted: &[&'static str]) -> BTreeSet<Place> {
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
    assert!(record["level"] == LEVELS[used.last().unwrap() / 2].0, "{record}");
    assert!(used.iter().all(|at| allowed.contains(&DIRECTIONS[*at].0)), "{record}");
    assert!(words.len() < allowed.len() || used.len() == allowed.len(), "a direction is unused: {record}");
    assert!(strings(&record["measures"]["directions"]).iter().eq(used.iter().map(|at| DIRECTIONS[*at].0)), "{record}");

    for (first, own) in places.iter().enumerate().filter(|(at, _)| direction(&answers[*at]) % 4 >= 2) {
        for (second, other) in places.iter().enumerate().take(first) {
            let is_beside = |a: &&Place| other.iter().any(|b| a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1);
            let is_parallel = direction(&answers[first]) % 4 == direction(&answers[second]) % 4;
            assert!(!is_parallel || own.iter().filter(is_beside).count() <= 2, "a bundle: {record}");
        }
    }

    let covered: BTreeSet<_> = places.into_iter().flatten().collect();
    assert!((density(record) - covered.len() as f64 / grid.places().count() as f64).abs() < 1e-9, "{record}");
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
fn an_english_sheet_has_no_rude_word_of_any_language() {
    let words = "mapa, capo, polo, casa, cola, puma, lupo, nota, rosa, taco, meta, cura, pino, sole, mare, école";
    let unwanted: Vec<_> = ["es", "fr", "de", "it", "pt"].into_iter().flat_map(rude).collect();
    assert!(unwanted.len() > 200);
    for record in records(&format!("type: word-search, words: [{words}]"), 5 * sample()) {
        check(&record, 0, &unwanted);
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
    for record in records("type: word-search, level: expert, words: [photosynthesis, ox]", sample().min(20)) {
        assert!(record["shortfall"].is_string(), "{record}");
        check(&record, 3, &[]);
    }
}

const KITCHEN: &str = "words: [spoon, fork, kettle, oven, plate, bowl, whisk, sieve, ladle, jug, tray, apron]";

fn all_directions() -> Vec<&'static str> {
    DIRECTIONS.iter().map(|(name, _)| *name).collect()
}

#[test]
fn one_long_word_gets_an_oblong_grid() {
    check_list("electromagnetism, wire, coil, iron, volt, cell, pole, amp", "", &[]);
    check_list("Mediterranean, sea, bay, gulf, port, tide, isle, cape, reef", "", &[]);
}

#[test]
fn no_rude_word_grows_out_of_a_listed_one() {
    let longer = ["tits", "titty", "asses", "poos", "poop", "bums", "cocks", "butts", "craps"];
    check_list("title, titan, compass, shampoo, album, peacock, sets, sees, tests, stress, assess", "", &longer);
}

#[test]
fn named_directions_are_all_used_and_fix_the_level() {
    for (typed, meant, level) in [
        ("down", &["s"][..], "easy"),
        ("[e, se]", &["e", "se"], "medium"),
        ("[Across, diagonal, backwards]", &["e", "se", "ne", "w"], "hard"),
        ("[south-west, up]", &["n", "sw"], "expert"),
    ] {
        for record in labelled("word-search", level, &format!("{KITCHEN}, directions: {typed}")) {
            check_grid(&record, meant, &[]);
        }
        assert_eq!(records(&format!("type: word-search, {KITCHEN}, directions: {typed}"), 1)[0]["level"], level);
    }
    assert!(refusal(&format!("type: word-search, {KITCHEN}, directions: e, level: hard")).contains("easy"));
}

#[test]
fn a_named_density_or_size_is_no_shortfall() {
    for percent in [15, 50, 65, 80] {
        for record in labelled("word-search", "medium", &format!("{KITCHEN}, density: {percent}")) {
            check_grid(&record, &all_directions()[..4], &[]);
            assert!((100.0 * density(&record) - f64::from(percent)).abs() <= 3.0, "{record}");
        }
    }
    for record in labelled("word-search", "easy", "theme: farm, word_count: 5, size: 20") {
        check_grid(&record, &["e", "s"], &[]);
        assert!(density(&record) < 0.2, "{record}");
    }
}

/// In reading order.
fn leftover(record: &Value, allowed: &[&str]) -> String {
    let (grid, covered) = (Grid::of(record), check_grid(record, allowed, &[]));
    grid.places().filter(|at| !covered.contains(at)).map(|at| grid.at(at).unwrap().as_str()).collect()
}

#[test]
fn the_leftover_letters_spell_the_message() {
    for (rank, (level, _)) in LEVELS.into_iter().enumerate() {
        for (options, message) in
            [(KITCHEN, "Time for tea"), ("theme: space", "Wash your hands before you cook, and don't run!")]
        {
            for record in labelled("word-search", level, &format!("{options}, message: \"{message}\"")) {
                assert_eq!(record["board"]["message"], message);
                assert_eq!(
                    leftover(&record, &all_directions()[..2 * rank + 2]),
                    signs(message).concat().to_uppercase()
                );
            }
        }
    }
}

#[test]
fn a_message_may_have_six_hundred_characters() {
    let message = "Congratulations to the class: wash your hands before you cook, and step on the carpet. ".repeat(7);
    let message = &message[..600];
    for record in records(&format!("type: word-search, {KITCHEN}, message: '{message}'"), 2) {
        assert!(leftover(&record, &["e", "s"]).starts_with(&signs(message).concat().to_uppercase()), "{record}");
    }
    assert!(refusal(&format!("type: word-search, {KITCHEN}, message: '{message}s'")).contains("600 characters"));
}

#[test]
fn in_a_roomy_size_the_message_comes_first() {
    for record in labelled("word-search", "easy", &format!("{KITCHEN}, size: 13, message: Hello class")) {
        let leftover = leftover(&record, &["e", "s"]);
        assert!(leftover.starts_with("HELLOCLASS") && leftover.len() > 100, "{record}");
    }
    let section = format!("type: word-search, {KITCHEN}, size: 8, message: Many hands make light work in the kitchen");
    assert!(refusal(&section).contains("34 letters"));
}

#[test]
fn a_count_draws_from_a_list_of_any_length() {
    let letter = |number: usize| char::from(b"bdlmnrvz"[number % 8]);
    let words: Vec<_> = (0..512).map(|at| format!("{}a{}e{}o", letter(at), letter(at / 8), letter(at / 64))).collect();
    let mut seen = BTreeSet::new();
    for record in labelled("word-search", "medium", &format!("words: [{}], word_count: 9", words.join(", "))) {
        check(&record, 1, &[]);
        let drawn = strings(&record["board"]["words"]);
        assert!(drawn.len() == 9 && drawn.iter().all(|word| words.contains(word)), "{record}");
        seen.extend(drawn);
    }
    assert!(seen.len() > 9);
}

#[test]
fn a_theme_in_another_language_avoids_the_rude_words_of_both() {
    let spec = format!(
        "seed: 1\nlanguage: es\npuzzles: [{{type: word-search, theme: farm, theme_language: fr, bank: clues, count: {}}}]",
        sample()
    );
    let french = include_str!("../../src/words/themes/fr.txt");
    for puzzle in puzzlesheet::Worksheet::parse(&spec).unwrap().make().unwrap().puzzles() {
        let record: Value = serde_json::from_str(&puzzle.to_json()).unwrap();
        check(&record, 0, &rude("es").chain(rude("fr")).collect::<Vec<_>>());
        for (word, clue) in strings(&record["board"]["words"]).iter().zip(strings(&record["board"]["clues"])) {
            assert!(french.contains(&format!("{word}: {clue}")), "{word}");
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

/// Whether the middle of a cell lies within the board's outline: a ray from it crosses the line an odd number of times.
fn is_within_outline(record: &Value, (row, column): Place) -> bool {
    let lines: Vec<Vec<[f64; 2]>> = serde_json::from_value(record["board"]["outline"].clone()).unwrap();
    let (x, y) = (100.0 * column as f64 + 50.0, 100.0 * row as f64 + 50.5);
    let sides = lines.iter().flat_map(|line| line.iter().zip(line.iter().cycle().skip(1)));
    let crosses = |(a, b): &(&[f64; 2], &[f64; 2])| {
        (a[1] < y) != (b[1] < y) && x < a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
    };
    sides.filter(crosses).count() % 2 == 1
}

#[test]
fn a_shape_holds_its_words_at_every_level() {
    for (rank, (level, _)) in LEVELS.into_iter().enumerate() {
        for shape in ["star", "heart", "🎄", "circle"] {
            for record in labelled("word-search", level, &format!("theme: winter, shape: {shape}")) {
                check_grid(&record, &all_directions()[..2 * rank + 2], &[]);
                let grid = Grid::of(&record);
                assert!(grid.0[0][0].is_empty() && (12..=30).contains(&grid.0.len().max(grid.0[0].len())), "{record}");
                assert!(grid.places().all(|place| is_within_outline(&record, place)), "{record}");
            }
        }
    }
}

#[test]
fn a_shape_takes_a_size_a_density_directions_and_a_message() {
    for record in labelled("word-search", "easy", "theme: farm, shape: circle, size: 15, directions: down") {
        check_grid(&record, &["s"], &[]);
        assert_eq!(Grid::of(&record).0.len(), 15);
    }
    for record in labelled("word-search", "easy", &format!("{KITCHEN}, shape: heart, density: 30")) {
        check_grid(&record, &["e", "s"], &[]);
        assert!((density(&record) - 0.3).abs() < 0.05, "{record}");
    }
    for record in labelled("word-search", "easy", "theme: space, word_count: 12, message: well done, shape: star") {
        assert!(leftover(&record, &["e", "s"]).starts_with("WELLDONE"), "{record}");
    }
    let message = "Wash your hands before you cook, and wipe the table when you have finished";
    for record in labelled("word-search", "easy", &format!("{KITCHEN}, shape: circle, message: '{message}'")) {
        assert!(leftover(&record, &["e", "s"]).starts_with(&signs(message).concat().to_uppercase()), "{record}");
    }
}

#[test]
fn a_dot_is_a_cell_outside_the_shape() {
    let reports = graded("word-search", ". O .\nC A T\n. K .\nWords: oak\n\nO.AK\nWords: oak\n");
    assert_eq!(reports[0]["board"]["rows"][0], serde_json::json!(["", "O", ""]));
    assert_eq!((density(&reports[0]), &reports[1]["status"]), (0.6, &"unsolvable".into()));
}

#[test]
fn a_shape_without_room_is_refused() {
    let slash: Vec<_> = (0..40).map(|row| format!("{}##{}", ".".repeat(row), ".".repeat(40 - row))).collect();
    for (options, reason) in [
        (format!("{KITCHEN}, shape: \"{}\"", slash.join("\\n")), "too thin"),
        (format!("{KITCHEN}, shape: star, size: 6"), "too small"),
        (format!("{KITCHEN}, shape: star, size: 11"), "too small"),
    ] {
        let message = refusal(&format!("type: word-search, {options}"));
        assert!(message.contains(reason), "{message}");
    }
}

#[test]
fn pictures_go_with_their_words_and_stay_out_of_the_grid() {
    for record in labelled("word-search", "easy", "theme: animals, pictures: yes") {
        check(&record, 0, &[]);
        let pictures = strings(&record["board"]["pictures"]);
        assert!(pictures.len() == 8 && pictures.iter().all(|picture| !picture.is_empty()), "{record}");
    }
    // `ape` is Italian for a bee.
    for (words, pictures) in
        [("cat, dog 🐕, ape, fish", &["🐱", "", "", "🐟"][..]), ("chat, chien, poisson", &["🐱", "🐶", "🐟"])]
    {
        let record = &records(&format!("type: word-search, pictures: yes, words: [{words}]"), 1)[0];
        check_grid(record, &["e", "s"], &[]);
        assert_eq!(strings(&record["board"]["words"]).join(", "), words);
        assert_eq!(strings(&record["board"]["pictures"]), pictures);
        assert!(Grid::of(record).0.concat().concat().is_ascii(), "{record}");
    }
}

#[test]
fn nothing_across_or_down_sounds_rude() {
    let sounds = "cock kock kok coc cok koc fuk fuc phuk phuc sht shyt dik dic dyk kunt kum pis tyt wanc krap";
    for list in ["back, tick, lock, puff, dish, cuff, chop, kiss", "cup, kit, fun, hot, sip, dot, cod, hum"] {
        for record in records(&format!("type: word-search, words: [{list}]"), 150) {
            let rows: Vec<Vec<String>> = record["board"]["rows"].as_array().unwrap().iter().map(strings).collect();
            let columns =
                (0..rows[0].len()).map(|column| rows.iter().map(|row| row[column].as_str()).collect::<String>());
            for line in rows.iter().map(|row| row.concat()).chain(columns) {
                assert!(!sounds.split(' ').any(|sound| line.to_lowercase().contains(sound)), "{line}");
            }
        }
    }
}
