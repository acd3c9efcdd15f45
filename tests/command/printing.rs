//! What is printed is what the manifest says, every time.

use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::desk::{Desk, in_project};
use crate::pictures::Picture;

fn example() -> String {
    std::fs::read_to_string(in_project("examples/four-levels.yaml")).unwrap()
}

/// A string's characters, or an array's items, for each row.
fn grid(rows: &Value) -> Vec<Vec<String>> {
    let row = |row: &Value| match row.as_str() {
        Some(text) => text.chars().map(String::from).collect(),
        None => serde_json::from_value(row.clone()).unwrap(),
    };
    rows.as_array().unwrap().iter().map(row).collect()
}

/// The text that poppler finds in each cell of a frame, or a dot.
fn read_cells(desk: &Desk, pdf: &str, page: &Value, frame: &Value, like: &[Vec<String>]) -> Vec<Vec<String>> {
    let [x, y, width, height]: [f64; 4] = serde_json::from_value(frame.clone()).unwrap();
    let mut cells = vec![vec![".".to_owned(); like[0].len()]; like.len()];
    for word in desk.words_on(pdf, &page.to_string()) {
        // Letters that stand close come as one word.
        for (index, letter) in word.text.chars().enumerate() {
            let middle = word.left + word.width * (index as f64 + 0.5) / word.text.chars().count() as f64;
            let (column, row) = ((middle - x) / width, (word.top + word.height / 2.0 - y) / height);
            if (0.0..1.0).contains(&column) && (0.0..1.0).contains(&row) {
                cells[(row * like.len() as f64) as usize][(column * like[0].len() as f64) as usize] = letter.into();
            }
        }
    }
    cells
}

/// The passages between the walls that poppler draws, as a hex digit a cell.
fn read_maze(desk: &Desk, puzzle: &Value, like: &[Vec<String>]) -> Vec<Vec<String>> {
    let picture = Picture::of_pdf(desk, "out.pdf", &puzzle["page"].to_string());
    let [x, y, width, _]: [f64; 4] = serde_json::from_value(puzzle["box"].clone()).unwrap();
    let (rows, columns) = (like.len() as f64, like[0].len() as f64);
    let cell = |row: usize, column: usize| {
        let is_open = |&(_, right, down): &(u8, f64, f64)| {
            let (right, down) = (column as f64 + right, row as f64 + down);
            let is_inside = right > 0.0 && right < columns && down > 0.0 && down < rows;
            is_inside && !picture.is_dark(x + right * width / columns, y + down * width / columns)
        };
        let sides = [(1, 0.5, 0.0), (2, 1.0, 0.5), (4, 0.5, 1.0), (8, 0.0, 0.5)];
        format!("{:x}", sides.into_iter().filter(is_open).map(|(bit, ..)| bit).sum::<u8>())
    };
    (0..like.len()).map(|row| (0..like[0].len()).map(|column| cell(row, column)).collect()).collect()
}

#[test]
fn poppler_reads_back_the_boards_of_the_manifest() {
    let desk = Desk::new();
    let more = "  - {type: bridges, level: hard}\n  - {type: sunflowers}\n";
    let puzzles = desk.print(&(example() + more), &["--strict"]);
    assert_eq!(puzzles.len(), 14);
    let (sheets, key) = (desk.pages("out.pdf"), desk.pages("out-key.pdf"));
    assert!(sheets[0].contains("Name") && !sheets.concat().contains("swordfish") && key.concat().contains("swordfish"));
    for puzzle in &puzzles {
        let board = grid(&puzzle["board"]["rows"]);
        if puzzle["kind"] == "maze" {
            assert_eq!(read_maze(&desk, puzzle, &board), board);
            continue;
        }
        assert_eq!(read_cells(&desk, "out.pdf", &puzzle["page"], &puzzle["box"], &board), board);
        let answer = if puzzle["kind"] == "sudoku" { grid(&puzzle["solution"]) } else { board };
        assert_eq!(read_cells(&desk, "out-key.pdf", &puzzle["key_page"], &puzzle["key_box"], &answer), answer);
    }
}

#[test]
fn a_seed_gives_the_same_bytes_on_any_number_of_threads_and_twice_in_one_process() {
    let desk = Desk::new();
    let spec = std::fs::read_to_string(in_project("examples/booklet.yaml")).unwrap();
    let by_command = |jobs| {
        let manifest = desk.print(&spec, &["--jobs", jobs]);
        (manifest, [desk.read("out.pdf"), desk.read("out-key.pdf")])
    };
    let by_library = || {
        let book = Worksheet::parse(&spec).unwrap().make().unwrap();
        [book.sheets(), book.key()].map(|document| document.unwrap().to_pdf().unwrap())
    };
    let alone = by_command("1");
    assert!(by_command("8") == alone && by_library() == alone.1 && by_library() == alone.1);
}

#[test]
fn a_page_is_small_and_its_fonts_are_subsets() {
    let desk = Desk::new();
    for section in ["sudoku, level: expert", "maze, level: expert", "word-search, level: expert, theme: space"] {
        desk.print(&format!("puzzles: [{{type: {section}}}]"), &[]);
        assert!(desk.read("out.pdf").len() < 60_000, "{section}");
        let fonts = desk.tool("pdffonts", &["out.pdf"]);
        assert!(fonts.lines().count() > 2 && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")), "{fonts}");
    }
}

#[test]
fn the_key_goes_where_it_is_asked_to() {
    let (desk, spec) = (Desk::new(), "seed: 1\npuzzles: [{type: sudoku}]");
    assert!(desk.print(spec, &["--keys", "none"])[0]["key_page"].is_null());
    assert_eq!(Vec::from_iter(desk.files().into_keys()), ["out.pdf", "out.yaml"]);
    assert_eq!(desk.print(spec, &["--keys", "append", "--hints"])[0]["key_page"], 2);
    assert_eq!(Vec::from_iter(desk.files().into_keys()), ["out-hints.pdf", "out.pdf", "out.yaml"]);
    assert!(desk.pages("out.pdf")[1].contains("Answer key") && desk.pages("out-hints.pdf")[0].contains("Hints"));
}

#[test]
fn graded_boards_print_as_sheets_with_a_key() {
    let desk = Desk::new();
    desk.write("boards.txt", desk.out(&["generate", "sudoku", "--level", "hard", "--count", "2", "--seed", "1"]));
    let told = desk.out(&["grade", "sudoku", "boards.txt", "--steps", "-o", "out.pdf"]);
    assert!(told.starts_with("line 1: hard, score ") && told.contains("Wing"), "{told}");
    let shown: String = told.lines().skip(1).take(9).flat_map(str::split_whitespace).collect();
    assert!(desk.out(&["generate", "sudoku", "--level", "hard", "--count", "2", "--seed", "1"]).starts_with(&shown));
    assert_eq!(shown.len(), 81);
    assert_eq!(desk.out(&["grade", "sudoku", "boards.txt"]).lines().count(), 2);
    assert_eq!(desk.pages("out-key.pdf").concat().matches("Hard").count(), 2);
}

#[test]
fn completions_and_the_manual_page_name_every_command() {
    let desk = Desk::new();
    for text in [desk.out(&["completions", "bash"]), desk.out(&["man"]).to_lowercase()] {
        assert!(["make", "generate", "grade", "key", "new", "levels", "serve"].iter().all(|name| text.contains(name)));
    }
}
