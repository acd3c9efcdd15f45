//! Sections for some of a class, and what one pupil or group may have of their own.

use serde_json::Value;

use crate::desk::{Desk, assert_wording, exchange};

const CLASS: &str = "seed: 1\npupils:\n\
    - {group: Red Kites, level: easy, pupils: [Ada, 'Diaz, Eva']}\n\
    - {group: Blue, level: hard, pupils: [Cai, Zoë]}\n\
    - Dev Rao\n";

fn make(sections: &str) -> (Vec<Value>, String) {
    Desk::with_spec(format!("{CLASS}puzzles: [{sections}]")).make()
}

/// One field of each of a pupil's puzzles.
fn of(puzzles: &[Value], pupil: &str, field: &str) -> Vec<Value> {
    puzzles.iter().filter(|puzzle| puzzle["pupil"] == pupil).map(|puzzle| puzzle[field].clone()).collect()
}

#[test]
fn a_section_goes_to_those_it_names_and_numbers_run_from_one() {
    let (puzzles, notes) = make(
        "{type: shikaku, for: red  KITES}, {type: kakuro, level: easy, for: ['diaz,eva', ZOË]}, \
         {type: bridges, level: easy, for: 'Blue, Cai, dev rao'}, {type: maze}",
    );
    assert_eq!(notes, "");
    assert_eq!(of(&puzzles, "Ada", "kind"), ["shikaku", "maze"]);
    assert_eq!(of(&puzzles, "Diaz, Eva", "kind"), ["shikaku", "kakuro", "maze"]);
    assert_eq!(of(&puzzles, "Cai", "kind"), ["bridges", "maze"]);
    assert_eq!(of(&puzzles, "Zoë", "number"), [1, 2, 3]);
    assert_eq!(of(&puzzles, "Zoë", "group"), ["Blue"; 3]);
    assert_eq!(of(&puzzles, "Dev Rao", "group"), [Value::Null, Value::Null]);
}

#[test]
fn a_section_for_others_moves_no_board() {
    for top in ["", "same_puzzles: yes\n"] {
        let boards = |first: &str| {
            let spec = format!("{top}{CLASS}puzzles: [{first}{{type: maze, for: Ada}}, {{type: maze}}]");
            let (puzzles, _) = Desk::with_spec(spec).make();
            ["Ada", "Diaz, Eva", "Cai"].map(|pupil| of(&puzzles, pupil, "board"))
        };
        let ([ada, eva, cai], [ada_after, _, cai_after]) = (boards(""), boards("{type: maze, for: Blue}, "));
        assert_eq!(ada, ada_after);
        assert_eq!(cai[..], cai_after[1..]);
        assert_eq!(ada[1] == eva[0], !top.is_empty());
    }
}

#[test]
fn groups_with_the_same_puzzles_keep_their_own_words() {
    let sections = "{type: word-search, level: easy, for: Red Kites, words: [otter, heron]}, \
                    {type: word-search, level: easy, for: [Blue, Dev Rao], words: [maple, birch]}";
    let (puzzles, _) = Desk::with_spec(format!("same_puzzles: yes\n{CLASS}puzzles: [{sections}]")).make();
    let [ada, cai, dev] = ["Ada", "Cai", "Dev Rao"].map(|pupil| of(&puzzles, pupil, "board")[0].to_string());
    assert!(ada.contains("otter") && cai.contains("maple") && !cai.contains("otter"));
    assert_eq!(cai, dev);
}

#[test]
fn a_section_keeps_its_level_when_it_is_pinned() {
    let (puzzles, _) = make(
        "{type: maze, level: medium}, {type: maze, level: medium, pupil_levels: no}, {type: maze, for: Blue}, \
         {type: maze, for: Blue, level: medium}, {type: maze, for: Blue, level: medium, pupil_levels: yes}",
    );
    assert_eq!(of(&puzzles, "Cai", "level"), ["hard", "medium", "hard", "medium", "hard"]);
}

#[test]
fn a_level_that_a_section_cannot_make_becomes_the_nearest() {
    let cases = [
        ("{type: sudoku, size: 4}", ["easy", "easy"]),
        ("{type: bridges, size: 9}", ["medium", "hard"]),
        ("{type: sudoku, needs: naked-pair}", ["medium", "hard"]),
        ("{type: sunflowers, min_subsets: 1}", ["medium", "hard"]),
    ];
    let mut told = String::new();
    for (section, levels) in cases {
        let (puzzles, notes) = make(section);
        assert_eq!(["Ada", "Cai"].map(|pupil| of(&puzzles, pupil, "requested")[0].clone()), levels, "{section}");
        assert_eq!(notes.matches("in place of").count(), 1, "{notes}");
        told += &exchange(section, &notes);
    }
    assert_wording!(told);
}

#[test]
fn the_limit_counts_only_those_who_get_a_section() {
    let spec = |name: &str| {
        let class = "pupils: [Ada, {group: Rest, pupils: 1999}]";
        format!("{class}\npuzzles: [{{type: maze, count: 9}}, {{type: maze, for: {name}, count: 2000}}]")
    };
    assert!(puzzlesheet::Worksheet::parse(&spec("Ada")).is_ok());
    assert!(Desk::with_spec(spec("Rest")).refusal("make spec.yaml").contains("4,016,000 puzzles"));
}

#[test]
fn a_class_list_makes_the_groups() {
    let list = "Name,Group,Level\nAda,Red,easy\nBen,blue,hard\nCai,Blue,\nDev,⯑ Foxes,\n";
    let pasted = format!("pupils: |\n  {}", list.replace(',', "\t").replace('\n', "\n  "));
    for source in ["pupils_file: class.csv", &pasted] {
        let spec = format!("{source}\npuzzles: [{{type: maze, for: Blue}}, {{type: shikaku}}]");
        let (puzzles, notes) = Desk::with_spec(spec).with("class.csv", list).with_own_fonts().make();
        let counts = ["Ada", "Ben", "Cai", "Dev"].map(|pupil| of(&puzzles, pupil, "kind").len());
        assert_eq!(counts, [1, 2, 2, 1]);
        assert_eq!(of(&puzzles, "Ben", "level"), ["hard"; 2]);
        assert!(notes.contains("cannot be printed are left out") && notes.contains("Foxes"), "{notes}");
    }
    let spec = "pupils: [{group: Owls, pupils_file: class.csv}]\npuzzles: [{type: maze, for: Owls}]";
    let (puzzles, _) = Desk::with_spec(spec).with("class.csv", "Name,Group\nAda,Red\n").make();
    assert_eq!(of(&puzzles, "Ada", "group"), ["Owls"]);
}

#[test]
fn one_pupil_may_have_large_print_and_more_pages() {
    let spec = "seed: 1\npages: 1\npupils:\n- Ada\n\
                - {group: Owls, large_print: yes, pages: 4, pupils: [Ben, {name: Cai, large_print: no}]}\n\
                puzzles: [{type: sudoku, size: 6, count: 4}]";
    let puzzles = Desk::new().print(spec, &[]);
    let width = |pupil| of(&puzzles, pupil, "box")[0][2].as_f64().unwrap();
    assert_eq!(of(&puzzles, "Ada", "last_page"), [1; 4]);
    assert!(width("Ben") > width("Ada") && width("Ben") > width("Cai"));

    let spec = "large_print: yes\npupils: [{name: Ada, large_print: no}]\npuzzles: [{type: maze}]";
    assert!(Desk::with_spec(spec).make().1.contains("`Ada` will get large print too"));
}

#[test]
fn a_class_in_groups_takes_a_page_a_child() {
    let desk = Desk::new();
    let puzzles = desk.print(&desk.out(&["new", "class-in-groups"]), &["--strict", "--seed", "1"]);
    let sheets = desk.pages("out.pdf");
    assert_eq!((sheets.len(), puzzles.len()), (27, 81));
    for (pages, own_word) in sheets.chunks(9).zip(["snail", "fudge", "treasure"]) {
        assert!(pages.iter().all(|page| page.to_lowercase().contains(own_word)), "{own_word}");
        assert_eq!(sheets.concat().to_lowercase().matches(own_word).count(), 9);
    }
}

#[test]
fn flags_make_a_book_without_a_spec() {
    let desk = Desk::new();
    desk.write("boards.txt", desk.out(&["generate", "sudoku", "--count", "2", "--seed", "1"]));
    for command in ["generate sudoku --count 2", "grade sudoku boards.txt"] {
        desk.run(&format!("{command} -o out.pdf --book --pages 1 --answers brief --footer Millbrook")).succeeded();
        let pages = desk.pages("out.pdf").concat();
        assert!(pages.contains("Answer key") && pages.contains("Millbrook") && !pages.contains("Needs"), "{pages}");
        assert!(!desk.path("out-key.pdf").exists());
    }
    assert!(desk.run("generate maze --for Ada").err.contains("unexpected argument '--for'"));
}

#[test]
fn a_section_or_a_pupil_that_cannot_be_placed() {
    let in_class = ["for: Bleu", "for: Zoe", "for: [Ada, Dev]", "for: everyone", "for: []", "for: Blue"]
        .map(|line| format!("{CLASS}puzzles:\n- type: maze\n  {line}"));
    let others = [
        "puzzles: [{type: maze, for: Red}]",
        "pupils: 30\npuzzles: [{type: maze, for: Red}]",
        "pupils: [Ada, {pupils: 2}]\npuzzles: [{type: maze, for: Ada}]",
        "pupils: [{name: Ada, pages: 0}]\npuzzles: [{type: maze}]",
        "pupils: [Ada]\npuzzles: [{type: maze, pupil_levels: maybe}]",
    ];
    let refusal = |spec: &str| exchange(&spec.replace(CLASS, ""), &Desk::with_spec(spec).refusal("make spec.yaml"));
    assert_wording!(in_class.iter().map(String::as_str).chain(others).map(refusal).collect::<String>());
}

#[test]
fn groups_that_differ_by_a_sign_keep_their_own_levels() {
    let spec = "pupils: [{name: Ada, group: A}, {name: Ben, group: A-}]\ngroups: {A: hard, A-: medium}\n";
    let (records, _) = Desk::with_spec(format!("{spec}puzzles: [{{type: maze}}]")).make();
    assert_eq!([&records[0]["level"], &records[1]["level"]], ["hard", "medium"]);
}
