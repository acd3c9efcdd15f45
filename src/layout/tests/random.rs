//! Seeded specs of every shape.

use serde_json::{Value, json};

use crate::base::{Choice, Language, Rng, Seed};
use crate::kinds;
use crate::puzzle::Info;
use crate::questions::Sums;
use crate::spec::Style;

const PAPERS: [&str; 7] = ["a4", "letter", "a5", "a3", "legal", "6x9in", "200x200mm"];

fn phrase(rng: &mut Rng, longest: usize) -> String {
    const WORDS: [&str; 7] =
        ["a", "week", "Ångström", "jiggly", "Ελένη", "Nguyễn", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"];
    let length = if rng.chance(0.4) { longest } else { rng.between(4, 24) };
    let words: Vec<_> = (0..longest).map(|_| *rng.pick(&WORDS).unwrap()).collect();
    words.join(" ").chars().take(length).collect()
}

/// Each turn takes the kind's next level, alone or after its easiest.
fn section(rng: &mut Rng, info: &Info, turn: usize) -> Value {
    let (kind, level) = (info.name, info.levels[turn % info.levels.len()].0);
    let mut section = json!({
        "type": kind,
        "level": if rng.chance(0.3) { json!(["easy", level]) } else { json!(level) },
        "count": rng.between(1, 3),
        "per_page": rng.pick(&[None, None, None, None, Some(1), Some(2), Some(4), Some(6)]).unwrap(),
        "heading": rng.chance(0.3).then(|| phrase(rng, 120)),
        "instructions": rng.chance(0.2).then(|| phrase(rng, 300)),
    });
    match kind {
        "word-search" | "crossword" => {
            let (count, longest, has_clues) = (rng.between(3, 40), rng.between(6, 28), rng.chance(0.3));
            let mut word = |_| {
                let word: String =
                    (0..rng.between(5, longest)).map(|_| *rng.pick(&['m', 'w', 'o', 'j', 'é', 'r']).unwrap()).collect();
                json!({ "word": word, "clue": phrase(rng, 90) })
            };
            section["words"] = (0..count).map(&mut word).collect();
            if kind == "word-search" {
                section["bank"] = if has_clues { "clues" } else { "words" }.into();
            }
        }
        "scramble" | "missing-letters" => {
            section["theme"] = "animals".into();
            section["word_count"] = rng.between(1, 24).into();
        }
        "cryptogram" => {
            section["text"] = "Wow, Ångström’s 12 jiggly mice! ".repeat(rng.between(1, 6)).into();
            section["sums"] = json!(rng.pick(&[None, Some("tables 11, 12"), Some("within 1000")]));
        }
        "sums" if rng.chance(0.3) => {
            let question = |number| json!({ "question": format!("{number} {}", phrase(rng, 90).replace("WWWW", "W")), "answer": "Ångström" });
            section["questions"] = (0..8).map(question).collect();
        }
        "sums" | "colouring" | "answer-maze" => section["sums"] = json!(rng.pick(&Sums::USUAL[5..])),
        "match" | "bingo" if rng.chance(0.5) => section["theme"] = "animals".into(),
        "maze" => section["size"] = format!("{}x{}", rng.between(6, 60), rng.between(6, 60)).into(),
        "sudoku" => ["guide", "pencil_marks"].into_iter().for_each(|flag| section[flag] = rng.chance(0.3).into()),
        _ => {}
    }
    section
}

pub(super) fn spec(case: usize) -> Value {
    let rng = &mut Seed::new("layout").stream(case as u64);
    let kind = |index: usize| kinds::ALL[index % kinds::ALL.len()].info();
    let infos = [kind(case), kind(rng.below(3)), kind(rng.below(kinds::ALL.len()))];
    let is_landscape = rng.chance(0.25);
    let book = rng.chance(0.25).then(|| {
        json!({
            "cover": { "subtitle": phrase(rng, 100), "author": phrase(rng, 60) },
            "contents": rng.chance(0.5),
            "gutter": format!("{}mm", rng.below(20)),
            "fold": !is_landscape && rng.chance(0.4),
        })
    });
    json!({
        "book": book,
        "pages": rng.chance(0.4).then(|| rng.between(1, 4)),
        "date": rng.chance(0.2).then(|| phrase(rng, 60)),
        "footer": rng.chance(0.2).then(|| phrase(rng, 120)),
        "name_line": rng.chance(0.7),
        "answers": rng.pick(&["full", "brief"]),
        "seed": phrase(rng, 60),
        "title": phrase(rng, 200),
        "instructions": rng.chance(0.2).then(|| phrase(rng, 200)),
        "paper": PAPERS[case % PAPERS.len()],
        "style": rng.pick(Style::NAMES),
        "language": rng.pick(&Language::CODES),
        "landscape": is_landscape,
        "large_print": rng.chance(0.3).then(|| rng.pick(&[18, 18, 24, 36])),
        "pupils": rng.chance(0.3).then(|| [phrase(rng, 80), phrase(rng, 80)]),
        "puzzles": infos[..rng.between(1, 3)].iter().map(|info| section(rng, info, case / kinds::ALL.len())).collect::<Value>(),
    })
}
