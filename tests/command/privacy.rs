//! What a page gives away once it has been cut from its class's PDF.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use lopdf::Object;
use serde_json::Value;

use crate::desk::Desk;

const CLASS: &str = "title: Week 3
seed: 5
pages: 2
pupils:
- {group: Low ability, level: easy, pupils: [Quixby, {name: Ada, age: 7}, 王小明]}
- {group: Top set, level: hard, pupils: [Жанна, 李娜, Vjzko]}
puzzles:
- {type: word-search, for: Top set, heading: Stretch words, words: [zeppelin, labyrinth]}
- {type: sudoku, size: 4, pupil_levels: no}
- {type: crossword, level: expert, pupil_levels: no, words: [kestrel: it hovers, otter: it swims, heron: it wades]}
";

/// Every text in a file: its strings and streams, what is packed in those, and the letters of each font in their order.
fn unpacked(desk: &Desk, pdf: &str) -> String {
    let mut all = String::new();
    for object in lopdf::Document::load(desk.path(pdf)).unwrap().objects.values() {
        unpack(object, &mut all);
    }
    all.to_lowercase()
}

fn unpack(object: &Object, all: &mut String) {
    match object {
        Object::Array(items) => items.iter().for_each(|item| unpack(item, all)),
        Object::Dictionary(entries) => entries.iter().for_each(|(_, value)| unpack(value, all)),
        Object::String(..) => {
            let text = lopdf::decode_text_string(object).unwrap_or_default();
            for packed in text.split(' ').filter_map(|word| BASE64_STANDARD.decode(word).ok()) {
                let _ = flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(all);
            }
            all.push_str(&text);
        }
        Object::Stream(stream) => {
            let bytes = stream.get_plain_content().unwrap();
            // Fonts are no text, and could spell a short word by chance.
            let Ok(text) = String::from_utf8(bytes) else { return };
            all.push_str(&if text.contains("begincmap") { letters_of(&text) } else { text });
        }
        _ => {}
    }
    all.push('\n');
}

/// What a font's map says that its glyphs stand for.
fn letters_of(map: &str) -> String {
    let targets = map.lines().filter_map(|line| line.strip_suffix('>')?.rsplit_once('<'));
    targets.filter_map(|(_, code)| char::from_u32(u32::from_str_radix(code, 16).ok()?)).collect()
}

#[test]
fn a_page_that_is_cut_out_has_no_other_pupil_no_group_and_no_hidden_answer() {
    let desk = Desk::new();
    let puzzles = desk.print(CLASS, &[]);
    let whole = unpacked(&desk, "out.pdf");
    assert!(["quixby", "小明", "zeppelin"].iter().all(|text| whole.contains(text)), "the search must be able to find");

    let own: Vec<_> = puzzles.iter().filter(|puzzle| puzzle["pupil"] == "Ada").collect();
    let page = own[0]["page"].to_string();
    for command in [
        format!("qpdf out.pdf --pages out.pdf {page} -- cut.pdf"),
        format!("pdfseparate -f {page} -l {page} out.pdf cut.pdf"),
        format!("gs -q -sDEVICE=pdfwrite -dFirstPage={page} -dLastPage={page} -o cut.pdf out.pdf"),
    ] {
        let words: Vec<_> = command.split(' ').collect();
        desk.tool(words[0], &words[1..]);
        let found = unpacked(&desk, "cut.pdf");
        assert!(found.contains(r#""label":"ada""#), "{command}");
        let others = ["quixby", "vjzko", "王", "明", "娜", "ж", "ability", "top set", "stretch", "zeppelin"];
        for secret in others.into_iter().chain(["kestrel", "otter", "heron", r#""pace""#]) {
            assert!(!found.contains(secret), "{secret} after {command}");
        }

        let warning = desk.run("key cut.pdf --quiet").succeeded().err;
        assert!(warning.contains("puzzle 2 (crossword)") && warning.contains("`--seed 5`"), "{warning}");
        let key = desk.pages("cut-key.pdf").concat();
        assert!(key.contains("Ada") && key.contains("These answers") && !key.contains("ability"), "{key}");
        let book = puzzlesheet::Book::from_pdf(&desk.read("cut.pdf")).unwrap();
        let solved: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
        assert!(matches!(&solved[..], [sudoku] if sudoku["solution"] == own[0]["solution"]), "{command}");
    }
}

#[test]
fn a_pupils_own_file_has_no_group_and_hidden_answers_only_when_asked() {
    for (reprint, has_answers) in [("", false), ("reprint: yes\n", true)] {
        let desk = Desk::new();
        desk.print(&format!("{reprint}{CLASS}"), &["--split", "pupil"]);
        let found = unpacked(&desk, "out-Ada.pdf");
        assert!(!found.contains("ability") && !found.contains("quixby"));
        assert_eq!(found.contains("kestrel"), has_answers);
        assert_eq!(desk.run("key out-Ada.pdf -o again.pdf --quiet").succeeded().err.is_empty(), has_answers);
    }
}

#[test]
fn a_page_that_shows_no_name_and_no_seed_carries_neither() {
    let desk = Desk::new();
    desk.print("seed: marmalade\nname_line: no\nfooter: no\npupils: [Quixby, Ada]\npuzzles: [{type: maze}]", &[]);
    let found = unpacked(&desk, "out.pdf");
    assert!(found.contains(r#""kind":"maze""#) && !found.contains("quixby") && !found.contains("marmalade"));
}

#[test]
fn answers_that_follow_from_the_ink_are_worked_out_and_not_stored() {
    let desk = Desk::new();
    let spec = "seed: 1\npuzzles:
- {type: word-search, words: [otter, heron, newt], message: 'Splendid work, all!'}
- {type: cryptogram, text: 'Zebras graze, 2 by 2.'}
- {type: cryptogram, text: Quick foxes, sums: within 20}
- {type: scramble, words: [team, meat, willow]}
- {type: crossword, words: [otter, trout, heron]}
- {type: nonogram, picture: heart}";
    let made = desk.print(spec, &[]);
    let found = unpacked(&desk, "out.pdf");
    for secret in ["splendid", "zebras", "foxes", "heart", "❤", r#""solution""#] {
        assert!(!found.contains(secret), "{secret}");
    }
    let book = puzzlesheet::Book::from_pdf(&desk.read("out.pdf")).unwrap();
    let again: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    let solutions = |records: &[Value]| -> Vec<_> {
        records.iter().map(|record| record["solution"].to_string().to_lowercase()).collect()
    };
    assert_eq!(solutions(&again), solutions(&made));
    assert_eq!(again[0]["board"]["message"], "SPLENDID WORK, ALL!");
}

#[test]
fn a_pdf_with_nothing_but_hidden_answers_still_gives_a_key_that_says_so() {
    for section in [
        "{type: word-search, bank: none, words: [kestrel, otter]}",
        "{type: word-search, bank: clues, words: [kestrel: it hovers, otter: it swims]}",
        "{type: scramble, level: expert, words: [kestrel, otter]}",
        "{type: cryptogram, level: hard, text: kestrel and otter}",
    ] {
        let desk = Desk::new();
        desk.print(&format!("puzzles: [{section}]"), &[]);
        assert!(!unpacked(&desk, "out.pdf").contains("kestrel"), "{section}");
        let warning = desk.run("key out.pdf -o again.pdf").succeeded().err;
        assert!(warning.contains("lacks the answers to puzzle 1") && warning.contains("`reprint: yes`"), "{warning}");
        assert!(desk.pages("again.pdf")[0].contains("These answers"));

        desk.print(&format!("reprint: yes\npuzzles: [{section}]"), &[]);
        desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
        assert!(desk.read("again.pdf") == desk.read("out-key.pdf"), "{section}");
    }
}

#[test]
fn named_pupils_at_different_levels_see_none_unless_the_teacher_asks() {
    for (class, shows_level) in [
        ("pupils: [Ada, Ben]", true),
        ("pupils: [{name: Ada, level: easy}, Ben]", true),
        ("pupils: [{level: hard, pupils: 1}, {pupils: 1}]", true),
        ("pupils: [{name: Ada, level: hard}, Ben]", false),
        ("pupils: [{name: Ada, level: hard}, Ben]\nshow_level: yes", true),
    ] {
        let desk = Desk::new();
        desk.print(&format!("{class}\npuzzles: [{{type: maze}}]"), &[]);
        assert_eq!(desk.pages("out.pdf")[1].contains("Easy"), shows_level, "{class}");
        assert!(desk.pages("out-key.pdf").concat().contains("Easy"));
    }
    let desk = Desk::new();
    desk.print("pupils: [Ada, Ben]\npuzzles: [{type: maze, for: Ada, level: hard}, {type: maze, for: Ben}]", &[]);
    assert!(!desk.pages("out.pdf")[1].contains("Easy"));
}
