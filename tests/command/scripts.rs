//! Names and words in scripts that join, reorder or read from the right. The lists are model-written.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::desk::{Desk, Run};
use crate::readers::{PlacedWord, installed_font};

const HEBREW: [&str; 8] = ["שלום", "מלך", "ארץ", "חלון", "כלב", "תלמיד", "מורה", "שולחן"];
const ARABIC: [&str; 8] = ["كتاب", "مدرسة", "سلام", "قلم", "أسد", "معلم", "طالب", "شمس"];
const HINDI: [&str; 8] = ["किताब", "विद्यालय", "कमल", "नमक", "लड़का", "शिक्षक", "मटर", "पर्वत"];
const THAI: [&str; 6] = ["โรงเรียน", "นักเรียน", "น้ำตก", "ดอกไม้", "ช้าง", "แมว"];
const CHINESE: [&str; 6] = ["学校", "老师", "图书馆", "大熊猫", "学生", "朋友"];
const JAPANESE: [&str; 6] = ["がっこう", "せんせい", "ともだち", "さくら", "ラーメン", "こうえん"];
const KOREAN: [&str; 6] = ["학교", "선생님", "도서관", "고양이", "학생", "강아지"];
const LISTS: [&[&str]; 7] = [&HEBREW, &ARABIC, &HINDI, &THAI, &CHINESE, &JAPANESE, &KOREAN];

fn print(desk: &Desk, section: Value) -> Vec<Value> {
    desk.print(&json!({ "seed": 1, "puzzles": [section] }).to_string(), &["--strict"])
}

/// Without the marks that poppler puts around text that is read from the right.
fn text_of(desk: &Desk, pdf: &str) -> String {
    desk.pages(pdf).concat().replace(['\u{202a}', '\u{202b}', '\u{202c}'], "")
}

fn texts(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect()
}

/// The cells of a placed word, on the page.
fn cells(placed: &Value) -> Vec<(usize, usize)> {
    let direction = placed["direction"].as_str().unwrap();
    let step = |less: char, more: char| isize::from(direction.contains(more)) - isize::from(direction.contains(less));
    let along = |axis: usize, by: isize| (placed["start"][axis].as_u64().unwrap() as usize).strict_add_signed(by);
    let count = placed["letters"].as_array().unwrap().len() as isize;
    (0..count).map(|offset| (along(0, step('n', 's') * offset), along(1, step('w', 'e') * offset))).collect()
}

fn directions(record: &Value) -> BTreeSet<&str> {
    record["solution"].as_array().unwrap().iter().map(|placed| placed["direction"].as_str().unwrap()).collect()
}

#[test]
fn every_name_of_a_class_is_copied_from_the_pdf_as_it_was_typed() {
    let names = [
        "Zoë O’Brien",
        "Adébáyọ̀",
        "محمد عبد الله",
        "علاء الدين",
        "مُحَمَّد",
        "علی\u{200c}رضا",
        "שרה כהן",
        "דָּוִד",
        "लक्ष्मी शर्मा",
        "प्रिया",
        "அருண்",
        "น้ำฝน",
        "王小明",
        "さくら",
        "김민준",
    ];
    let desk = Desk::new();
    desk.print(&json!({ "pupils": names, "puzzles": [{ "type": "maze" }] }).to_string(), &[]);
    for pdf in ["out.pdf", "out-key.pdf"] {
        let text = text_of(&desk, pdf);
        for name in names {
            assert!(text.contains(name), "{name} in {pdf}: {text}");
        }
    }
    // PDFium guesses at spaces, gives a line's words from the left, and may swap or repeat two marks on one letter.
    let script =
        "import pypdfium2 as p; print(*(page.get_textpage().get_text_range() for page in p.PdfDocument('out.pdf')))";
    let text = desk.python(script).replace([' ', '\u{5bc}', '\u{651}'], "");
    for word in names.iter().flat_map(|name| name.split([' ', '\u{200c}'])) {
        assert!(text.contains(&word.replace(['\u{5bc}', '\u{651}'], "")), "{word} in {text}");
    }
}

/// The words of the first page, line by line and from the left. One in Hebrew or Arabic is given as `NAME`.
fn words_from_the_left(desk: &Desk, pdf: &str) -> String {
    let middle = |word: &PlacedWord| word.top + word.height / 2.0;
    let mut words = desk.words_on(pdf, "1");
    words.sort_by(|first, next| middle(first).total_cmp(&middle(next)));
    let mut ordered = Vec::new();
    // Fonts differ in how far they reach above and below the line.
    for line in words.chunk_by_mut(|first, next| middle(next) - middle(first) < 4.0) {
        line.sort_by(|first, next| first.left.total_cmp(&next.left));
        for word in line {
            let is_name = word.text.contains(|letter| ('א'..='ي').contains(&letter));
            ordered.push(if is_name { "NAME" } else { &word.text });
        }
    }
    ordered.join(" ")
}

#[test]
fn a_name_that_is_read_from_the_right_moves_nothing_beside_it() {
    for name in ["נועה", "سارة"] {
        let desk = Desk::new();
        let pupils = json!([{ "name": name, "group": "3B" }]);
        let spec = json!({ "pupils": pupils, "name_line": false, "date": "12 March", "puzzles": [{ "type": "maze" }] });
        desk.print(&spec.to_string(), &[]);
        for (pdf, line) in [("out.pdf", "NAME · 12 March · Sheet"), ("out-key.pdf", "NAME · 3B · Sheet")] {
            let words = words_from_the_left(&desk, pdf);
            assert!(words.contains(line), "{words}");
            assert!(!text_of(&desk, pdf).contains(['\u{2068}', '\u{2069}']));
        }
    }
}

#[test]
fn glyphs_stand_where_harfbuzz_puts_them() {
    for (word, family) in [("مُدرِّسة", "Arabic"), ("שָׁלוֹם", "Hebrew"), ("क्षत्रियों", "Devanagari"), ("น้ำที่นี่", "Thai")]
    {
        let font = installed_font(&format!("Noto Sans {family}:style=Bold"));
        let desk = Desk::with_spec(format!("title: {word}\npuzzles: [{{type: maze}}]"));
        let desk = desk.with_own_fonts().with("fonts/a.ttf", std::fs::read(&font).unwrap());
        desk.run("make spec.yaml -o out.svg").succeeded();
        let svg = String::from_utf8(desk.read("out-1.svg")).unwrap();
        let title = svg.split("<text").next().unwrap();
        let places = title.split("<use").skip(1).map(|link| {
            [" x=\"", " y=\""]
                .map(|name| link.split(name).nth(1).unwrap().split('"').next().unwrap().parse::<f64>().unwrap())
        });

        // The SVG has 100 units to the em.
        let shaped = desk.tool("hb-shape", &["--font-size=10000", "--output-format=json", &font, word]);
        let shaped: Vec<Value> = serde_json::from_str(&shaped).unwrap();
        assert_eq!(places.clone().count(), shaped.len(), "{word}");
        let mut pen = 0.0;
        for ([x, y], glyph) in places.zip(shaped) {
            let [dx, dy, ax] = ["dx", "dy", "ax"].map(|name| glyph[name].as_f64().unwrap() / 100.0);
            assert!((x - pen - dx).abs() < 0.1 && (y + dy).abs() < 0.1, "{word}: {glyph} at {x}, {y}");
            pen += ax;
        }
    }
}

#[test]
fn every_script_makes_every_word_puzzle_and_its_key_again() {
    let desk = Desk::new();
    for words in LISTS {
        let mut sections =
            ["word-search", "crossword", "scramble"].map(|kind| json!({ "type": kind, "words": words })).to_vec();
        sections.push(json!({ "type": "cryptogram", "text": words[..3].join(" ") }));
        desk.print(&json!({ "seed": 1, "puzzles": sections }).to_string(), &[]);
        let from_ink = puzzlesheet::Book::from_pdf(&desk.read("out.pdf")).unwrap();
        assert_eq!(from_ink.puzzles().count(), sections.len(), "{words:?}");

        let records =
            desk.print(&json!({ "seed": 1, "reprint": true, "puzzles": sections }).to_string(), &["--strict"]);
        let text = text_of(&desk, "out.pdf");
        assert!(words.iter().all(|word| text.matches(word).count() >= 2), "{text}");
        desk.out(&["key", "out.pdf", "-o", "again.pdf"]);
        assert!(desk.read("again.pdf") == desk.read("out-key.pdf"), "{words:?}");

        for record in records {
            desk.write("board.json", record.to_string());
            let graded: Value =
                desk.out(&["grade", record["kind"].as_str().unwrap(), "board.json", "--json"]).parse().unwrap();
            assert_eq!((&graded["level"], &graded["solution"]), (&record["level"], &record["solution"]));
        }
    }
}

#[test]
fn a_cell_holds_what_a_reader_takes_for_one_letter() {
    let desk = Desk::new();
    for (word, letters) in [
        ("שָׁלוֹם", "ש ל ו מ"),
        ("مُعَلّـم", "م ع ل م"),
        ("ﻻعب", "ل ا ع ب"),
        ("विद्यालय", "वि द्या ल य"),
        ("น้ำตก", "น้ำ ต ก"),
        ("เรียน", "เ รี ย น"),
        ("ｶﾞﾗｽ", "ガ ラ ス"),
        ("선생님", "선 생 님"),
    ] {
        let record: Value = desk.out(&["generate", "word-search", "--words", word, "--json"]).parse().unwrap();
        assert_eq!(texts(&record["solution"][0]["letters"]).join(" "), letters);
    }
}

#[test]
fn filler_is_of_the_lists_own_script_and_has_no_final_forms() {
    let blocks = ['א'..='ת', 'ء'..='ي', 'ऀ'..='ॿ', 'ก'..='๛', '一'..='龥', 'ぁ'..='ー', '가'..='힣'];
    for (words, block) in LISTS.into_iter().zip(blocks) {
        let records = print(&Desk::new(), json!({ "type": "word-search", "words": words, "size": 12 }));
        let grid: String = records[0]["board"]["rows"].as_array().unwrap().iter().flat_map(texts).collect();
        assert!(grid.chars().all(|letter| block.contains(&letter) && !"ךםןףץ".contains(letter)), "{grid}");
        assert!(grid.chars().any(|letter| !words.concat().contains(letter)), "{grid}");
    }
}

#[test]
fn forwards_is_leftwards_in_a_word_search_that_is_read_from_the_right() {
    let desk = Desk::new();
    let ways = ["w", "s", "sw", "nw", "e", "n", "ne", "se"];
    for words in [HEBREW, ARABIC] {
        for (level, count) in [("easy", 2), ("medium", 4), ("hard", 6), ("expert", 8)] {
            let record = &print(&desk, json!({ "type": "word-search", "words": words, "level": level }))[0];
            assert_eq!(directions(record), ways[..count].iter().copied().collect(), "{level}");
            for placed in record["solution"].as_array().unwrap() {
                let read: Value =
                    cells(placed).iter().map(|(row, column)| record["board"]["rows"][row][column].clone()).collect();
                assert_eq!(read, placed["letters"]);
            }
        }
    }
    for (typed, level, way) in
        [("across", "easy", "w"), ("left", "easy", "w"), ("backwards", "hard", "e"), ("e", "hard", "e")]
    {
        let record = &print(&desk, json!({ "type": "word-search", "words": HEBREW, "directions": [typed] }))[0];
        assert_eq!((&record["level"], directions(record)), (&json!(level), [way].into()), "{typed}");
    }
    print(&desk, json!({ "type": "word-search", "words": HEBREW }));
    assert!(text_of(&desk, "out.pdf").contains("Words run to the left or down."));
}

#[test]
fn a_message_that_is_read_from_the_right_starts_at_the_top_right() {
    let record = &print(&Desk::new(), json!({ "type": "word-search", "words": HEBREW, "message": "כל הכבוד" }))[0];
    let used: BTreeSet<_> = record["solution"].as_array().unwrap().iter().flat_map(cells).collect();
    let mut leftover = String::new();
    for (row, letters) in record["board"]["rows"].as_array().unwrap().iter().enumerate() {
        let from_the_right = texts(letters).into_iter().enumerate().rev();
        leftover.extend(from_the_right.filter(|(column, _)| !used.contains(&(row, *column))).map(|(_, letter)| letter));
    }
    assert!(leftover.starts_with("כלהכבוד"), "{leftover}");
}

#[test]
fn a_crossword_that_is_read_from_the_right_runs_and_is_numbered_from_the_right() {
    let (desk, words) = (Desk::new(), HEBREW.map(|word| json!({ "word": word, "clue": "רמז" })));
    let record = &print(&desk, json!({ "type": "crossword", "words": words, "level": "hard" }))[0];
    assert!(text_of(&desk, "out.pdf").contains("Across ←"));
    assert_eq!(directions(record), ["s", "w"].into());
    let mut letters = std::collections::BTreeMap::new();
    let mut starts = Vec::new();
    for (entry, placed) in
        record["board"]["entries"].as_array().unwrap().iter().zip(record["solution"].as_array().unwrap())
    {
        assert_eq!((&entry["start"], &entry["direction"]), (&placed["start"], &placed["direction"]));
        for (cell, letter) in cells(placed).into_iter().zip(texts(&placed["letters"])) {
            assert_eq!(*letters.entry(cell).or_insert(letter), letter);
        }
        let (row, column) = cells(placed)[0];
        starts.push((row, std::cmp::Reverse(column), entry["number"].as_u64().unwrap()));
    }
    starts.sort();
    assert!(starts.is_sorted_by_key(|(.., number)| number), "{starts:?}");
    let given = record["board"]["given"].as_array().unwrap();
    assert!(!given.is_empty());
    for given in given {
        let cell: (usize, usize) = serde_json::from_value(given["cell"].clone()).unwrap();
        assert_eq!(given["letter"], letters[&cell]);
    }
}

#[test]
fn a_board_that_is_read_from_the_right_is_graded_from_its_text_as_it_was_made() {
    let desk = Desk::new();
    for kind in ["word-search", "crossword"] {
        let generate = ["generate", kind, "--words", &HEBREW.join(","), "--seed", "1"];
        let made: Value = desk.out(&[&generate[..], &["--json"]].concat()).parse().unwrap();
        desk.write("board.txt", desk.out(&generate));
        let graded: Value = desk.out(&["grade", kind, "board.txt", "--json"]).parse().unwrap();
        assert_eq!(graded["solution"], made["solution"]);
    }
}

#[test]
fn words_of_both_directions_are_refused_in_one_puzzle() {
    let refusal = Desk::new().refusal("generate word-search --words cat,חתול");
    assert!(refusal.contains("`חתול` is read from the right, and `cat` from the left"), "{refusal}");
}

#[test]
fn lists_part_at_their_own_scripts_commas_and_clues_keep_theirs() {
    for (list, words, clue) in [
        ("كتاب، قلم، شمس", ["كتاب", "قلم", "شمس"], None),
        ("الكلمة\n١. كتاب\n٢. قلم\n٣. شمس", ["كتاب", "قلم", "شمس"], None),
        ("1、学校\n2、老师\n３．学生", ["学校", "老师", "学生"], None),
        ("学校、老师，学生", ["学校", "老师", "学生"], None),
        ("学校：上课，读书的地方\n老师：教书\n学生：学习", ["学校", "老师", "学生"], Some("上课，读书的地方")),
    ] {
        let desk = Desk::new().with("list.txt", list);
        let bank = if clue.is_some() { "clues" } else { "words" };
        let Run { out, .. } =
            desk.run(&format!("generate word-search --words-file list.txt --bank {bank} --json")).succeeded();
        let board = &out.parse::<Value>().unwrap()["board"];
        assert_eq!((texts(&board["words"]), board["clues"][0].as_str()), (words.to_vec(), clue));
    }
}

#[test]
fn a_class_lists_header_is_known_in_its_own_script() {
    for (list, name) in [
        ("الاسم\nسارة\nمحمد", "سارة"),
        ("שם משפחה,שם פרטי\nכהן,שרה\nלוי,דוד", "שרה כהן"),
        ("नाम\nप्रिया\nराम", "प्रिया"),
        ("姓名,小组\n王小明,红\n李华,蓝", "王小明"),
        ("이름\n김민준\n이서연", "김민준"),
    ] {
        let (records, _) = Desk::with_spec("pupils_file: a.csv\npuzzles: [{type: maze}]").with("a.csv", list).make();
        assert_eq!((records.len(), &records[0]["pupil"]), (2, &json!(name)));
    }
}

#[test]
fn no_example_runs_against_the_puzzle() {
    let desk = Desk::new();
    for (words, has_example) in [(HINDI, true), (HEBREW, false)] {
        print(&desk, json!({ "type": "word-search", "words": words, "example": true }));
        assert_eq!(text_of(&desk, "out.pdf").contains("Like this"), has_example);
    }
}

#[test]
fn chinese_wraps_between_letters_and_never_before_a_full_stop() {
    let desk = Desk::new();
    let sentence = "请找出下面的词语。";
    desk.print(&json!({ "instructions": sentence.repeat(40), "puzzles": [{ "type": "maze" }] }).to_string(), &[]);
    let text = text_of(&desk, "out.pdf");
    let lines: Vec<_> = text.lines().filter(|line| line.contains('。')).collect();
    assert!(lines.len() > 5 && lines.iter().all(|line| !line.starts_with('。')), "{text}");
    assert_eq!(lines.concat(), sentence.repeat(40));
}
