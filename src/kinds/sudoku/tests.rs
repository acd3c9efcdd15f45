use super::board::{Board, Shape};
use super::cells::Cells;
use super::evidence::minimal;
use super::ladder::LADDER;
use super::position::Position;
use super::request::Request;
use super::techniques::Technique;
use super::*;
use crate::base::{Choice, Language, Level, Seed, Size};
use crate::logic::Techniques;
use crate::puzzle::{Grader, Kind, Solutions, Value, Verdict};

fn grids(shape: Shape) -> impl Iterator<Item = Board> {
    let mut rng = Seed::new("grids").stream(0);
    (0..5_000).map(move |_| minimal(shape, &mut rng))
}

fn one(text: &str) -> Result<Board, String> {
    let mut boards = text::read(text);
    assert_eq!(boards.len(), 1, "{text}");
    boards.remove(0).1
}

#[test]
fn a_dearer_technique_that_applies_but_is_not_needed_is_ignored() {
    let has_fish =
        |board: &Board| LADDER.next_step(&Position::of(board), Techniques::NONE.with(Technique::Swordfish)).is_some();
    let is_easy = |board: &Board| LADDER.finishes(&Position::of(board), LADDER.up_to(Level::Easy));
    let board = grids(Shape::Nine).find(|board| has_fish(board) && is_easy(board)).expect("such a grid");
    let Verdict::Graded(grade) = Sudoku::grade(&board) else { panic!() };
    assert_eq!(grade.level, Level::Easy);
    assert!(!grade.measures.needs.needed.contains(&"swordfish"));
}

#[test]
fn a_technique_can_fire_without_being_needed() {
    let is_spare = |board: &Board| {
        let trace = LADDER.solve(Position::of(board), Techniques::ALL);
        trace.tier() == Level::Hard
            && trace.uses(Technique::XWing) > 0
            && LADDER.finishes(&trace.start, LADDER.up_to(Level::Hard).without(Technique::XWing))
    };
    let Verdict::Graded(grade) = Sudoku::grade(&grids(Shape::Nine).find(is_spare).expect("such a grid")) else {
        panic!()
    };
    let needed = grade.measures.needs.needed;
    assert!(needed.contains(&"xy-wing") && !needed.contains(&"x-wing"));
}

#[test]
fn grids_beyond_the_ladder_say_whether_triples_would_do() {
    for helps in [true, false] {
        let fits =
            |board: Board| matches!(Sudoku::grade(&board), Verdict::Beyond { note, .. } if note.is_some() == helps);
        assert!(grids(Shape::Nine).any(fits));
    }
}

/// Every 4×4 solution is one of two, but for names of digits and order of lines.
#[test]
fn either_single_finishes_every_4x4_that_has_one_solution() {
    let mut proper = 0;
    for solution in ["1234341221434321", "1234341223414123"].map(|text| one(text).unwrap()) {
        for kept in 0..1 << 16 {
            let clues: Cells = Shape::Four
                .cells()
                .spots()
                .zip(0..)
                .filter(|(_, bit)| kept >> bit & 1 != 0)
                .map(|(spot, _)| spot)
                .collect();
            let board = Board { givens: solution.givens.within(clues), ..solution };
            if matches!(counter::count(&board), Solutions::One(_)) {
                proper += 1;
                assert!(
                    [Technique::NakedSingle, Technique::HiddenSingle]
                        .iter()
                        .all(|row| LADDER.finishes(&Position::of(&board), Techniques::NONE.with(*row)))
                );
            }
        }
    }
    assert!(proper > 50_000);
}

#[test]
fn the_counter_finds_all_288_small_solutions() {
    let mut count = 0;
    assert!(counter::each_solution(&one(&".".repeat(16)).unwrap(), |_| {
        count += 1;
        std::ops::ControlFlow::Continue(())
    }));
    assert_eq!(count, 288);
}

#[test]
fn faulty_grids_are_explained() {
    let grade = |start: &str| Sudoku::grade(&one(&format!("{start:.<81}")).unwrap());
    let Verdict::Unsolvable { note: Some(note) } = grade("5...5") else { panic!() };
    assert_eq!(note, "The 5 at row 1, column 1 clashes with the 5 at row 1, column 5.");
    assert!(matches!(grade("12345678.........9"), Verdict::Unsolvable { note: None }));
    assert!(matches!(grade(""), Verdict::Ambiguous { note: Some(note) } if note.contains("fewer than 17")));
}

#[test]
fn drawn_grids_are_read_at_every_size() {
    for shape in Shape::ALL {
        for board in grids(shape).take(20) {
            let Size { width, height } = shape.box_size();
            // What stands for an empty cell, between cells, between boxes, at the edges and between bands.
            let styles = [
                (".", "", "", "", None),
                ("0", " ", " ", "", None),
                (".", " ", " | ", " ", Some("-------|-------|-------")),
                (".", "", "|", "|", Some("+---+---+---+")),
                (".", "", "|", "|", Some("*-----------*")),
                (".", "", "!", "", Some("---!---!---")),
                (".", "", "|", "", Some("---+---+---")),
                ("_", " ", "   ", "", Some("")),
                ("-", " ", " | ", "", Some("------+-------+------")),
                ("x", "", "", "", None),
                (" ", " │ ", " ║ ", "║", Some("╠═══╪═══╬═══╣")),
                ("", "\t", "\t", "", None),
                ("", ",", ",", "", None),
            ];
            for (empty, gap, wall, edge, rule) in styles {
                let mut text = String::from("Grid 01\r\n");
                for (index, row) in board.rows().iter().enumerate() {
                    let cells: Vec<_> =
                        row.chars().map(|character| character.to_string().replace('.', empty)).collect();
                    let boxes: Vec<_> = cells.chunks(width).map(|cells| cells.join(gap)).collect();
                    text.extend(rule.filter(|_| index % height == 0).map(|rule| format!("{rule}\r\n")));
                    text += &format!("{edge}{}{edge}\r\n", boxes.join(wall));
                }
                let read: Vec<_> = text::read(&text.repeat(2)).into_iter().map(|(_, board)| board).collect();
                assert_eq!(read, [Ok(board), Ok(board)], "{text}");
            }
            let line = text::write(&board);
            for text in [
                line.replace('.', "0"),
                line.replace('.', "-"),
                format!("{line},23,Easy,"),
                format!("No. 7 {line} # hard"),
            ] {
                assert_eq!(one(&text), Ok(board), "{text}");
            }
        }
    }
}

#[test]
fn a_faulty_grid_is_reported_by_line_and_the_rest_are_read() {
    let board = grids(Shape::Nine).next().unwrap();
    let (line, mut rows) = (text::write(&board), board.rows());
    let whole = rows.join("\n");
    rows[3].pop();
    let text = format!(
        "{}\nq{}\n{line}\n{}\n{whole}\n\n1...\n\n1..5\n....\n....\n....",
        &line[1..],
        &line[1..],
        rows.join("\n")
    );
    let fault = |line, cause: &str| (line, Err(cause.to_owned()));
    let expected = [
        fault(1, "the grid has 80 cells, and a sudoku has 81, 36 or 16"),
        fault(2, "the line has 'q' where a digit or a dot belongs"),
        (3, Ok(board)),
        fault(4, "row 4 has 8 cells where 9 belong"),
        (13, Ok(board)),
        fault(23, "the grid has 1 row where 4 belong"),
        fault(25, "row 1, column 4 has a 5, but the digits of a 4×4 sudoku end at 4"),
    ];
    assert_eq!(text::read(&text), expected);
}

#[test]
fn every_technique_has_a_worked_example_and_words_for_its_step() {
    for (size, name) in [9, 6].into_iter().flat_map(|size| Technique::NAMES.iter().map(move |name| (size, *name))) {
        let options = vec![
            ("needs", Value::Choice(name)),
            ("guide", Value::Flag(true)),
            ("size", Value::Size(Size::square(size))),
        ];
        let request = Request::new(&Ask { options: Options(options), ..Ask::default() }).unwrap();
        let guides = Sudoku::guides(&request, Seed::new("guide"), Sudoku::INFO.wording(Language::En));
        assert_eq!(guides.len(), 1, "{name}");
        assert_eq!(guides[0].text.matches('.').count(), 2, "{}", guides[0].text);
        // Some techniques are too seldom needed on a 6×6 to search for here.
        if size == 6 {
            continue;
        }

        let board = (0..request.budget())
            .find_map(|number| Sudoku::attempt(&request, &mut Attempt::for_test(name, number)))
            .unwrap();
        assert!(Sudoku::steps(&board).iter().any(|step| step.starts_with(&format!("{}:", guides[0].title))), "{name}");
        let Verdict::Graded(grade) = Sudoku::grade(&board) else { panic!("{name}") };
        let hint = Sudoku::hint(&board, &grade, Sudoku::INFO.wording(Language::En));
        assert!(!hint.cells.is_empty() && !hint.text.contains(|character: char| character.is_ascii_digit()));
    }
}

#[test]
fn a_guide_without_needs_shows_each_technique_of_the_level() {
    for (size, level, count) in [(4, Level::Easy, 2), (9, Level::Medium, 4), (9, Level::Hard, 2)] {
        let options = Options(vec![("guide", Value::Flag(true)), ("size", Value::Size(Size::square(size)))]);
        let request = Request::new(&Ask { level: Some(level), options, ..Ask::default() }).unwrap();
        assert_eq!(Sudoku::guides(&request, Seed::new("guide"), Sudoku::INFO.wording(Language::De)).len(), count);
    }
}

#[test]
fn a_grid_with_symbols_never_speaks_of_digits() {
    for (symbols, needs) in [("letters", "hidden-single"), ("pictures", "naked-single"), ("pictures", "naked-pair")] {
        let options = Options(vec![
            ("symbols", Value::Texts(vec![symbols.into()])),
            ("needs", Value::Choice(needs)),
            ("guide", Value::Flag(true)),
            ("pencil_marks", Value::Flag(true)),
        ]);
        let request = Request::new(&Ask { options: options.clone(), ..Ask::default() }).unwrap();
        let attempt = |number| Sudoku::attempt(&request, &mut Attempt::for_test(needs, number));
        let board = (0..request.budget()).find_map(attempt).unwrap();
        let Verdict::Graded(grade) = Sudoku::grade(&board) else { panic!("{needs}") };
        for wording in Language::ALL.map(|language| Sudoku::INFO.wording(language)) {
            let guide = Sudoku::guides(&request, Seed::new("guide"), wording).remove(0);
            let rules = Sudoku::instructions(&board, &grade, &options, wording);
            for text in [rules, Sudoku::hint(&board, &grade, wording).text, guide.text] {
                assert!(!text.is_empty() && !text.contains(char::is_numeric), "{text}");
                assert!(
                    !["number", "númer", "chiffre", "Zahl", "numer"].iter().any(|word| text.contains(word)),
                    "{text}"
                );
            }
        }
    }
}
