//! Crosswords, read again from their squares and filled again from their banks.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::support::{LEVELS, labelled, records, sample, strings};

type Place = (i64, i64);
type Letters = BTreeMap<Place, char>;

const ORDINARY: &str = "kitchen garden pencil window yellow basket rabbit winter orange school button castle dragon \
    engine forest guitar island jacket ladder market needle pocket river snake table uncle violin water apple bread \
    chair dance earth flower horse light mountain night elephant umbrella";

fn place(cell: &Value) -> Place {
    (cell[0].as_i64().unwrap(), cell[1].as_i64().unwrap())
}

fn squares(entry: &Value, length: usize) -> Vec<Place> {
    let (row, column) = place(&entry["start"]);
    let is_down = entry["direction"] == "s";
    (0..length as i64).map(|step| if is_down { (row + step, column) } else { (row, column + step) }).collect()
}

fn spelled(word: &str) -> Vec<char> {
    word.to_uppercase().chars().filter(|letter| letter.is_alphanumeric()).collect()
}

fn fits(slot: &[Place], word: &[char], letters: &Letters) -> bool {
    slot.len() == word.len()
        && slot.iter().zip(word).all(|(square, own)| letters.get(square).is_none_or(|is| is == own))
}

fn written(slot: &[Place], word: &[char], letters: &Letters) -> Letters {
    letters.clone().into_iter().chain(slot.iter().copied().zip(word.iter().copied())).collect()
}

fn without<T: Clone>(items: &[T], index: usize) -> Vec<T> {
    [&items[..index], &items[index + 1..]].concat()
}

/// Takes the entry that the fewest words fit, and tries each word there.
fn fills(slots: &[Vec<Place>], words: &[Vec<char>], letters: &Letters, found: &mut BTreeSet<Letters>) {
    let fitting = |slot: usize| (0..words.len()).filter(move |word| fits(&slots[slot], &words[*word], letters));
    let Some(slot) = (0..slots.len()).min_by_key(|slot| fitting(*slot).count()) else {
        found.insert(letters.clone());
        return;
    };
    for word in fitting(slot) {
        if found.len() < 2 {
            fills(&without(slots, slot), &without(words, word), &written(&slots[slot], &words[word], letters), found);
        }
    }
}

fn is_plain_sailing(slots: &[Vec<Place>], words: &[Vec<char>], letters: &Letters) -> bool {
    for (index, slot) in slots.iter().enumerate() {
        let fitting: BTreeSet<_> = words.iter().filter(|word| fits(slot, word, letters)).collect();
        if let (1, Some(&word)) = (fitting.len(), fitting.first()) {
            let rest = without(words, words.iter().position(|other| other == word).unwrap());
            return is_plain_sailing(&without(slots, index), &rest, &written(slot, word, letters));
        }
    }
    slots.is_empty()
}

/// Every run of two or more letters, with the number that its first square has in reading order.
fn runs(grid: &Letters) -> BTreeSet<(u64, Vec<Place>)> {
    let (mut runs, mut number) = (BTreeSet::new(), 1);
    for &(row, column) in grid.keys() {
        let before = runs.len();
        for (down, right) in [(0, 1), (1, 0)] {
            let line = (0..).map(|step| (row + down * step, column + right * step));
            let run: Vec<_> = line.take_while(|square| grid.contains_key(square)).collect();
            if run.len() > 1 && !grid.contains_key(&(row - down, column - right)) {
                runs.insert((number, run));
            }
        }
        number += u64::from(runs.len() > before);
    }
    runs
}

fn pieces(grid: &Letters) -> usize {
    let mut left: BTreeSet<Place> = grid.keys().copied().collect();
    let mut pieces = 0;
    while let Some(first) = left.pop_first() {
        pieces += 1;
        let mut edge = vec![first];
        while let Some((row, column)) = edge.pop() {
            let beside = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
            edge.extend(beside.into_iter().filter(|square| left.remove(square)));
        }
    }
    pieces
}

fn check(record: &Value) {
    let (board, measures) = (&record["board"], &record["measures"]);
    let (entries, solution) = (board["entries"].as_array().unwrap(), record["solution"].as_array().unwrap());
    let slots: Vec<_> =
        entries.iter().map(|entry| squares(entry, entry["length"].as_u64().unwrap() as usize)).collect();
    let mut grid = Letters::new();
    for (slot, placed) in slots.iter().zip(solution) {
        let word = spelled(placed["word"].as_str().unwrap());
        assert!(fits(slot, &word, &grid) && *slot == squares(placed, word.len()), "{record}");
        grid = written(slot, &word, &grid);
    }
    let numbered = entries.iter().map(|entry| entry["number"].as_u64().unwrap()).zip(slots.iter().cloned());
    assert_eq!(runs(&grid), numbered.collect(), "{record}");

    let extent =
        |side: fn(&Place) -> i64| (grid.keys().map(side).min().unwrap(), grid.keys().map(side).max().unwrap() + 1);
    let (width, height) = (board["width"].as_i64().unwrap(), board["height"].as_i64().unwrap());
    assert_eq!((extent(|square| square.0), extent(|square| square.1)), ((0, height), (0, width)));
    assert_eq!(measures["crossings"], slots.concat().len() - grid.len());
    assert!((measures["fill"].as_f64().unwrap() - grid.len() as f64 / (width * height) as f64).abs() < 1e-9);
    assert_eq!(measures["pieces"], pieces(&grid));

    let letter = |given: &Value| (place(&given["cell"]), spelled(given["letter"].as_str().unwrap())[0]);
    let given: Letters = board["given"].as_array().unwrap().iter().map(letter).collect();
    assert!(given.iter().all(|(square, letter)| grid[square] == *letter), "{record}");
    let clues = entries.iter().filter(|entry| entry["clue"].is_string()).count();
    let level = record["level"].as_str().unwrap();
    if level == "medium" && clues == entries.len() {
        let written = |slot: &Vec<Place>| slot.iter().filter(|square| given.contains_key(square)).count();
        assert!(board["bank"].is_null() && slots.iter().all(|slot| 2 * written(slot) >= slot.len()), "{record}");
        assert!(10 * given.len() <= 7 * grid.len(), "{record}");
        return;
    }
    if matches!(level, "hard" | "expert") {
        assert!(board["bank"].is_null() && clues == entries.len(), "{record}");
        let firsts: BTreeSet<_> = slots.iter().map(|slot| slot[0]).filter(|_| level == "hard").collect();
        assert_eq!(given.into_keys().collect::<BTreeSet<_>>(), firsts);
        return;
    }
    let bank: Vec<_> = strings(&board["bank"]).iter().map(|word| spelled(word)).collect();
    let fills_with = |letters: &Letters| {
        let mut found = BTreeSet::new();
        fills(&slots, &bank, letters, &mut found);
        found
    };
    assert_eq!(fills_with(&given), BTreeSet::from([grid]), "{record}");
    let is_spare = |square: &Place| {
        let mut fewer = given.clone();
        fewer.remove(square);
        fills_with(&fewer).len() == 1
    };
    let has_extra_help = clues == entries.len() || given.keys().any(is_spare);
    assert_eq!(has_extra_help, level == "easy", "{record}");
    assert_eq!(is_plain_sailing(&slots, &bank, &given), measures["look_aheads"] == 0, "{record}");
    assert!(level == "medium" || measures["look_aheads"] == 0, "{record}");
}

fn words_of(record: &Value) -> Vec<String> {
    let placed = record["solution"].as_array().unwrap().iter();
    let mut words: Vec<_> = placed.map(|placed| placed["word"].as_str().unwrap().to_owned()).collect();
    words.sort();
    words
}

#[test]
fn every_level_from_a_theme() {
    for level in LEVELS {
        for record in labelled("crossword", level, "theme: ocean") {
            check(&record);
            assert_eq!(record["measures"]["pieces"], 1, "{record}");
        }
    }
}

#[test]
fn awkward_lists_keep_every_word_and_have_one_fill() {
    let lists = [
        "cat, hat, map, pin, dog, sun, bed, red",
        "listen, silent, enlist, tinsel, least, steal, tales, stale",
        "élève, fenêtre, le chat, école, père, mère, l'été, grand-mère",
        "otter, heron, stream, fizz, water vole, reed, newt",
    ];
    for list in lists {
        let mut words: Vec<_> = list.split(", ").collect();
        words.sort_unstable();
        for level in &LEVELS[..2] {
            for record in labelled("crossword", level, &format!("words: [{list}]")) {
                check(&record);
                assert_eq!(words_of(&record), words);
            }
        }
    }
}

#[test]
fn ordinary_lists_cross_often_and_fill_their_frames() {
    let list = ORDINARY.split_whitespace().collect::<Vec<_>>().join(", ");
    let (mut crossings, mut fill, mut count) = (0.0, 0.0, 0.0);
    for words in [8, 12, 20, 30, 40] {
        let section = format!("type: crossword, level: medium, words: [{list}], word_count: {words}");
        for record in records(&section, sample().div_ceil(3)) {
            check(&record);
            assert_eq!(record["measures"]["pieces"], 1, "{record}");
            crossings += record["measures"]["crossings"].as_f64().unwrap() / f64::from(words);
            fill += record["measures"]["fill"].as_f64().unwrap();
            count += 1.0;
        }
    }
    assert!(crossings / count >= 1.02 && fill / count >= 0.42, "{} and {}", crossings / count, fill / count);
}

#[test]
fn an_untidy_list_keeps_its_clues_and_its_level() {
    let clues = |record: &Value| {
        record["board"]["entries"].as_array().unwrap().iter().filter(|entry| entry["clue"].is_string()).count()
    };
    let list = "words: ['otter: it swims', 'heron: a tall bird', 'stream: a small river', 'trout: a fish', reed";
    // Five words have fewer grids than the largest sample.
    for record in records(&format!("type: crossword, level: medium, {list}]"), 12) {
        check(&record);
        assert!(record["level"] == "medium" && clues(&record) == 4 && record["board"]["bank"].is_array());
    }
    let record = &records(&format!("type: crossword, level: expert, word_count: 4, {list}, 'a: one']"), 1)[0];
    assert!(record["level"] == "expert" && clues(record) == 4, "{record}");
}

#[test]
fn marked_squares_spell_the_message() {
    for record in labelled("crossword", "expert", "theme: ocean, message: Sea zoo!") {
        let mut grid = Letters::new();
        for placed in record["solution"].as_array().unwrap() {
            let word = spelled(placed["word"].as_str().unwrap());
            grid = written(&squares(placed, word.len()), &word, &grid);
        }
        let marks = record["board"]["message"].as_array().unwrap();
        let sign = |mark: &Value| mark.as_str().map_or_else(|| grid[&place(mark)].to_string(), String::from);
        assert_eq!(marks.iter().map(sign).collect::<String>(), "SEA ZOO!");
        assert!(marks.iter().filter(|mark| mark.is_array()).count() >= 4);
    }
}

#[test]
fn each_alphabet_follows_its_custom() {
    for kind in ["crossword", "word-search"] {
        for (options, word, squares) in [
            ("accents: no, words: [pingüino, niño, árbol, camión]", "pingüino", "P I N G U I N O"),
            ("accents: no, words: [pingüino, niño, árbol, camión]", "niño", "N I Ñ O"),
            ("accents: no, words: [Bär, Straße, Tür, Löwe]", "Straße", "S T R A S S E"),
            ("accents: no, words: [Bär, Straße, Tür, Löwe]", "Tür", "T U E R"),
            ("letters: [ll, ff, dd], words: [llyfr, ffordd, cyllell, ceffyl]", "cyllell", "C Y LL E LL"),
        ] {
            let record = &crate::support::records(&format!("type: {kind}, level: easy, {options}"), 1)[0];
            let placed = record["solution"].as_array().unwrap().iter().find(|placed| placed["word"] == word).unwrap();
            assert_eq!(strings(&placed["letters"]).join(" "), squares);
        }
    }
}
