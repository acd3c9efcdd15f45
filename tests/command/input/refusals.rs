//! The wording of each refusal.

use crate::desk::{Desk, assert_wording, exchange, section};

fn refusals(specs: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let refusal = |spec: &str| {
        let error = Desk::with_spec(spec).refusal("make spec.yaml");
        assert!(error.starts_with("error: spec.yaml, line "), "{spec}\n{error}");
        exchange(spec, &error)
    };
    specs.into_iter().map(|spec| refusal(spec.as_ref())).collect()
}

fn above_a_maze(line: &str) -> String {
    format!("{line}\npuzzles:\n  - type: maze")
}

#[test]
fn text_that_yaml_cannot_take() {
    let lines = [
        "title: Week 3: Animals",
        "title: Animals:",
        "title: “Week 3: Animals”",
        "title: !wow",
        "title: ! wow",
        "title: !!wow great",
        "title: *Stars*",
        "title: & more",
        "title: @home",
        "title: - draft -",
        "title: [Draft] Rivers",
        "title: [Draft]",
        "title: \"Holes\" by the class",
        "title: 'Tis the season",
        "title: \"Rivers",
        "title:Rivers",
        "title = Rivers",
        "pupils: [Ada, Ben",
        "pupils_file: \"C:\\Users\\class.csv\"",
    ];
    assert_wording!(refusals(lines.map(above_a_maze)));
}

#[test]
fn a_spec_of_the_wrong_shape() {
    assert_wording!(refusals([
        "",
        "# to do",
        "title: Rivers",
        "type: maze",
        "puzzles: maze",
        "puzzles:\n\t- type: maze",
        "puzzles:\n  - type: maze\n\tlevel: hard",
        "puzzles:\n  - type: maze\n  level: hard",
        "puzzles:\n  - type: maze\n      level: hard",
        "puzzles:\n  - type: maze\n    level:hard",
        "puzzles:\n  - type:maze",
        "puzzles:\n  – type: maze",
        "puzzles:\n  - type: maze\n  - level: hard",
        "puzzles:\n  - type: maze\n    type: sudoku",
        "puzzles:\n  - type: maze\nlevel: hard",
        "puzzles:\n  - type: maze\n    paper: a5",
        "puzzles:\n  - <<: maze",
        "puzzles:\n  - type: maze\n---\npuzzles:\n  - type: sudoku",
    ]));
}

#[test]
fn a_name_or_a_value_that_is_not_known() {
    let lines = [
        "titel: Rivers",
        "paper: leter",
        "language: Klingon",
        "duplex: maybe",
        "pupils: 0",
        "pupils: []",
        "pupils: [{name: Ada, level: hrad}]",
        "pupils: [{nmae: Ada}]",
        "pupils: [Ada]\npupils_file: class.csv",
        "pupils_file: class.csv",
        "pupils: class.csv",
        "column: B",
        "font: spec.yaml",
    ];
    let sections = [
        "type: suduko",
        "type: maze\nlevle: hard",
        "type: maze\nlevel: meduim",
        "type: maze\nlevel: insane",
        "type: maze\ncount: two",
        "type: maze\ncount: -1",
        "type: maze\nsize: big",
        "type: maze\nsize: 2",
        "type: maze\nper_page: 3",
        "type: maze\nscore: 60-40",
        "type: maze\ntheme: farm",
        "type: word-search\nwords: trees.txt",
        "type: word-search\nwords_file: .",
    ];
    assert_wording!(refusals(lines.map(above_a_maze).into_iter().chain(sections.map(section))));
}

#[test]
fn a_request_that_cannot_be_met() {
    let sections = [
        "type: sudoku\nsize: 4\nlevel: expert",
        "type: maze\nlevel: easy\nscore: 50",
        "type: word-search",
        "type: word-search\nsize: 8\nwords: [oak, photosynthesis]",
        "type: word-search\nsize: 4\nwords: [abcd, efgh, ijkl, mnop, qrst]",
        "type: word-search\nwords: [oak, '?']",
        "type: word-search\nwords: [oak]\nbank: clues",
        "type: nonogram\npicture: |\n  ..\n  ..",
        "type: nonogram\npicture:\n  ###\n  #.#",
        "type: nonogram\npicture:\n  - ###\n  - .#.\n  - .#.",
        "type: nonogram\npicture:\n  .#.\n  ###\n  .#.",
        "type: nonogram\ncount: 2\npicture: ['##', '#.']",
    ];
    assert_wording!(refusals(sections.map(section)));
}

#[test]
fn a_command_that_cannot_be_run() {
    let desk = Desk::with_spec(section("type: maze")).with("empty.pdf", "%PDF-1.7\n").with("boards.txt", "12345\n");
    let commands = [
        "make lost.yaml",
        "make empty.pdf",
        "make spec.yaml -o sheets.docx",
        "make spec.yaml -o nowhere/sheets.pdf",
        "make spec.yaml --split pupil",
        "generate suduko",
        "generate maze --level hrad",
        "grade sudoku boards.txt",
        "key spec.yaml",
        "key empty.pdf",
    ];
    assert_wording!(commands.map(|command| exchange(command, &desk.refusal(command))).concat());
}
