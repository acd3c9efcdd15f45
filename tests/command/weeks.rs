//! A lesson that lasts, a pile a day, two pages a side, puzzles alone, and next week.

use serde_json::Value;

use crate::desk::Desk;

const WEEK: &str = "# Our week\ntitle: Week 3 # count it\nseed: 1\nage: 8\npupils_file: class.txt\n\n# The days\npuzzles:\n\
                    - {type: maze, heading: Monday}\n- {type: sudoku, heading: Tuesday}\n";

fn week(more: &str) -> Desk {
    Desk::with_spec(format!("{WEEK}{more}")).with("class.txt", "Ada\nBen\nZoë\n")
}

fn column(records: &[Value], field: &str) -> String {
    records.iter().map(|record| record[field].to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_pupil_has_about_the_minutes_asked_for() {
    for (age, pace) in [(6, 4), (10, 2)] {
        let spec = format!(
            "seed: 1\nage: {age}\npace: {pace}\nminutes: 40\npupils: [Ada: easy, Ben: medium, Cy: hard]\n\
             puzzles: [{{type: maze}}, {{type: sums}}, {{type: word-search, theme: animals}}]"
        );
        let (records, notes) = Desk::with_spec(spec).make();
        for pupil in ["Ada", "Ben", "Cy"] {
            let own = records.iter().filter(|record| record["pupil"] == pupil);
            let seconds: f64 = own.map(|record| record["seconds"].as_f64().unwrap()).sum();
            let minutes = seconds * f64::from(pace) / 60.0;
            assert!((34.0..=46.0).contains(&minutes), "{pupil} at {age}: {minutes}\n{notes}");
        }
    }
}

#[test]
fn pages_wins_over_minutes_and_says_so() {
    let (records, notes) = week("minutes: 200\npages: 1\n").make();
    assert!(notes.contains("`pages` won over `minutes`"), "{notes}");
    assert_eq!(records.last().unwrap()["page"], 3);
    assert!(week("minutes: 1\n").make().1.contains("too long for `minutes`"));
}

#[test]
fn piles_follow_the_headings_and_change_no_board() {
    let (by_pupil, piled) = (week("").make().0, week("order: section\n").make().0);
    assert_eq!(column(&piled, "pupil"), "Ada Ben Zoë Ada Ben Zoë");
    assert_eq!(column(&piled, "page"), "1 2 3 4 5 6");
    assert_eq!((&piled[3]["board"], &piled[3]["code"]), (&by_pupil[1]["board"], &by_pupil[1]["code"]));

    let desk = week("order: section\n");
    desk.run("make spec.yaml --split section").succeeded();
    assert!(desk.pages("spec-Monday.pdf").len() == 3 && !desk.pages("spec-Tuesday-key.pdf")[0].contains("Monday"));
    desk.run("make spec.yaml --split pupil").succeeded();
    assert_eq!(desk.pages("spec-Ben.pdf").len(), 2);
    desk.run("make spec.yaml").succeeded();
    desk.run("key spec.pdf -o again.pdf").succeeded();
    assert_eq!(desk.pages("again.pdf").concat().matches("Tuesday").count(), 3);
}

#[test]
fn two_up_piles_stack_in_order_once_they_are_cut() {
    let desk = week("order: section\ntwo_up: yes\n");
    let records = desk.make().0;
    assert_eq!(column(&records, "page"), "1 2 3 1 2 3");
    let is_left: Vec<_> = records.iter().map(|record| record["box"][0].as_f64().unwrap() < 421.0).collect();
    assert_eq!(is_left, [true, true, true, false, false, false]);
    desk.run("key spec.pdf -o again.pdf").succeeded();
    assert_eq!(desk.pages("again.pdf").concat().matches("Monday").count(), 3);
}

#[test]
fn each_puzzle_is_written_alone_with_its_answer() {
    let desk = Desk::with_spec("seed: 1\npuzzles: [{type: sudoku}, {type: word-search, words: [otter, heron, newt]}]");
    let width = |name: &str| u32::from_be_bytes(desk.read(name)[16..20].try_into().unwrap());
    desk.run("make spec.yaml --split puzzle -o out.png --dpi 72").succeeded();
    assert!(width("out-1.png") < 300 && width("out-1.png") == width("out-1-key.png") && width("out-2-key.png") > 0);
    desk.run("make spec.yaml --split puzzle -o out.pdf").succeeded();
    assert!(desk.pages("out-2.pdf")[0].contains("heron"));
}

#[test]
fn marks_move_steps_and_the_spec_keeps_its_comments() {
    let desk = week("");
    desk.run("make spec.yaml --marks marks.pdf").succeeded();
    assert!(desk.pages("marks.pdf")[0].contains("Zoë"));
    desk.run("make spec.yaml --marks marks.csv").succeeded();
    let blank = String::from_utf8(desk.read("marks.csv")).unwrap();
    assert!(desk.run("next spec.yaml marks.csv").succeeded().out.contains("pupils_file: class.txt"));

    desk.write("marks.csv", blank.replace("Ada,,", "Ada,e,ok").replace("Zoë,,", "Zoë,,Hard"));
    let told = desk.run("next spec.yaml marks.csv -o next.yaml").succeeded().err;
    assert!(
        told.contains("`Ada` gets maze a step harder") && told.contains("`Zoë` gets sudoku a step easier"),
        "{told}"
    );
    let next = String::from_utf8(desk.read("next.yaml")).unwrap();
    for kept in
        ["# Our week\n# count it\ntitle: Week 4", "maze: 1", "sudoku: -1", "# The days\npuzzles:\n- {type: maze"]
    {
        assert!(next.contains(kept) && !next.contains("seed: 1\n"), "{next}");
    }
    desk.run("make next.yaml").succeeded();
    assert!(desk.refusal("next spec.yaml marks.csv -o spec.yaml").contains("already there"));
    assert!(desk.refusal("make spec.yaml --marks marks.csv").contains("already has marks"));
    desk.write("marks.csv", blank.replace("Ben", "Benn"));
    assert!(desk.refusal("next spec.yaml marks.csv").contains("marks.csv, line 3"));
}

#[test]
fn every_template_gives_a_sheet_at_every_age() {
    let desk = Desk::new();
    let list = desk.run("new --list").succeeded().out;
    for name in list.lines().filter_map(|line| line.split(' ').next()) {
        let template = desk.run(&format!("new {name}")).succeeded().out;
        let ageless: Vec<_> = template.lines().filter(|line| !line.starts_with("age:")).collect();
        for age in 4..=12 {
            let spec = format!("{}\nage: {age}\nseed: 1", ageless.join("\n"));
            let sheets = puzzlesheet::Worksheet::parse(&spec).and_then(|sheet| sheet.make()?.sheets());
            assert!(sheets.is_ok(), "{name} at {age}: {sheets:?}");
        }
    }
}

#[test]
fn two_pages_on_one_side_do_not_give_each_other_away() {
    let sections = "[{type: word-search, per_page: 1}, {type: scramble, level: hard, per_page: 1}]";
    let (_, notes) =
        Desk::with_spec(format!("two_up: yes\nwords: [otter, badger, rabbit]\npuzzles: {sections}")).make();
    assert!(!notes.contains("gives away"), "{notes}");
}
