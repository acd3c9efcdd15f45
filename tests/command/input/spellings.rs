//! Specs that differ only in how they were typed or saved give the same sheets.

use serde_json::{Value, json};

use crate::desk::{Desk, assert_wording, exchange, section, utf_16};

const CLEAN: &str = "\
title: Café
seed: 7
paper: letter
duplex: true
show_level: false
pupils: [Ada, Ben]
puzzles:
  - type: maze
    level: hard
    size: 12x8
    count: 2
  - type: word-search
    level: hard
    words: [otter, heron, ice cream]
";

fn sheets(spec: impl AsRef<[u8]>) -> Vec<u8> {
    let (shown, desk) = (String::from_utf8_lossy(spec.as_ref()).into_owned(), Desk::with_spec(spec));
    let run = desk.run("make spec.yaml --keys none");
    assert_eq!(run.status, Some(0), "{shown}{}", run.err);
    desk.files().remove("spec.pdf").unwrap()
}

#[test]
fn any_way_of_saving_gives_the_same_sheets() {
    let windows = CLEAN.replace('\n', "\r\n");
    let forms = [
        format!("\u{feff}{windows}").into_bytes(),
        utf_16(&windows),
        encoding_rs::WINDOWS_1252.encode(&windows).0.into_owned(),
        CLEAN.replace('\n', "\r").into_bytes(),
        CLEAN.replace(' ', "\u{a0}").into_bytes(),
        CLEAN.replace('é', "e\u{301}").replace('\n', " \t\n").into_bytes(),
        format!("```yaml\n{CLEAN}```\n").into_bytes(),
        format!("---\n{CLEAN}...\n").into_bytes(),
    ];
    let clean = sheets(CLEAN);
    for (index, form) in forms.iter().enumerate() {
        assert!(sheets(form) == clean, "form {index}");
    }
}

#[test]
fn any_way_of_typing_gives_the_same_sheets() {
    const WORDS: &str = " [otter, heron, ice cream]";
    let changes: [(&str, &[&str]); 13] = [
        ("title: Café", &["Title: 'Café'"]),
        ("seed: 7", &["seed: \"7\""]),
        ("paper: letter", &["PAPER: Letter", "paper: US Letter"]),
        ("duplex: true", &["duplex: yes", "duplex: \"Yes\"", "duplex: ON"]),
        ("show_level: false", &["show level: no", "show-level: No", "show_level: no\nlanguage: English"]),
        ("type: maze", &["type: MAZE", "type: “maze”"]),
        ("word-search", &["wordsearch", "Word Search", "word_search"]),
        ("level: hard", &["grade: Hard", "level: [HARD]", "difficulty: hard"]),
        ("12x8", &["12 x 8", "12×8", "\"12 X 8\"", "12 by 8", "[12, 8]"]),
        ("count: 2", &["count: \"2\"", "count: 02", "count: 2.0"]),
        (
            " [Ada, Ben]",
            &[" Ada, Ben", " Ada; Ben", "\n  Ada\n  Ben", "\n- Ada\n- name: Ben", " |\n  1. Ada\n  2. Ben"],
        ),
        (WORDS, &[" otter, heron, ice cream", " \"otter; heron; ice cream\"", " [“otter”, “heron”, “ice cream”]"]),
        (
            WORDS,
            &[
                "\n      - otter\n      - heron\n      - ice cream",
                "\n      otter\n      heron\n\n      ice cream",
                "\n      -otter\n      -heron\n      -ice cream",
                " otter, heron\n      ice cream",
                " >\n      otter\n      heron\n      ice cream",
                " |\n      • otter\n      • heron\n      • ice cream",
            ],
        ),
    ];
    let clean = sheets(CLEAN);
    for (old, forms) in changes {
        for new in forms {
            assert!(CLEAN.contains(old) && sheets(CLEAN.replace(old, new)) == clean, "{new}");
        }
    }
}

#[test]
fn anchors_and_merge_keys_repeat_a_section() {
    let plain = "seed: 1\npuzzles:\n- {type: maze, size: 6, level: hard}\n- {type: maze, size: 6, level: easy}\n";
    for key in ["level", "Level", "grade"] {
        let merged =
            format!("seed: 1\npuzzles:\n- &first {{type: maze, size: 6, level: hard}}\n- <<: *first\n  {key}: easy\n");
        assert!(sheets(merged) == sheets(plain), "{key}");
    }
    let aliased =
        "puzzles:\n- type: word-search\n  words: &trees\n    oak\n    ash\n- {type: word-search, words: *trees}";
    assert_eq!(Desk::with_spec(aliased).make().0[1]["board"]["words"], json!(["oak", "ash"]));
}

#[test]
fn words_that_yaml_has_a_meaning_for_stay_words() {
    let words = ["no", "null", "true", "007", "1e3", "0x1F", "3.10", "12:30", "NaN"];
    for list in [format!("[{}]", words.join(", ")), words.join(", "), format!("\n- {}", words.join("\n- "))] {
        let (puzzles, _) = Desk::with_spec(section(&format!("type: word-search\nwords: {list}"))).make();
        assert_eq!(puzzles[0]["board"]["words"], json!(words));
    }
    let (puzzles, _) = Desk::with_spec(section("type: word-search\nwords: null")).make();
    assert_eq!(puzzles[0]["board"]["words"], json!(["null"]));
}

#[test]
fn a_pupil_may_have_a_level() {
    for pupils in ["\n- Ada: hard\n- Ben: easy", "\n  Ada: hard\n  Ben: Easy", " [{name: Ada, level: hard}, Ben]"] {
        let (puzzles, _) = Desk::with_spec(format!("pupils:{pupils}\n{}", section("type: maze"))).make();
        let given: Value = puzzles.iter().map(|puzzle| json!([puzzle["pupil"], puzzle["level"]])).collect();
        assert_eq!(given, json!([["Ada", "hard"], ["Ben", "easy"]]));
    }
}

#[test]
fn text_that_yaml_eats_or_joins_gets_a_note() {
    let tops = [
        "title: Puzzle #3",
        "title: Puzzle # 3",
        "title: #1 fans",
        "title: &co",
        "instructions: Do your best on\n  puzzle #3",
        "pupils: Ada, Ben",
        "pupils: [Ada, Ben\n  Cy]",
    ];
    let lists = [
        "\n- oak\n- #1\n- ash",
        "\n- oak, ash, elm\n- yew",
        " [oak, ash\n  elm, yew]",
        " oak ash elm",
        " [oak ash elm]",
        " [oak, Oak, ash]",
        " oak, ash, #elm",
        " [oak]\nshuffle: [2]",
    ];
    let specs = tops.map(|top| format!("{top}\npuzzles: [type: maze]")).into_iter();
    let specs = specs.chain(lists.map(|list| section(&format!("type: word-search\nwords:{list}"))));
    let notes = |spec: String| {
        let (_, said) = Desk::with_spec(&spec).make();
        exchange(
            &spec,
            &said
                .lines()
                .filter(|line| !line.contains("shortfall"))
                .map(|line| format!("{line}\n"))
                .collect::<String>(),
        )
    };
    assert_wording!(specs.map(notes).collect::<String>());
    assert_eq!(Desk::with_spec("title: Puzzles  # the heading\npuzzles: [type: maze]").make().1, "");
}
