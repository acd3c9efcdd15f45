use super::{read, show, write};
use crate::base::Seed;
use crate::kinds::sudoku::board::{Board, Shape};
use crate::kinds::sudoku::counter;
use crate::kinds::sudoku::evidence::minimal;
use crate::puzzle::Solutions;

fn grids(shape: Shape) -> impl Iterator<Item = Board> {
    let mut rng = Seed::new("texts").stream(0);
    (0..40).map(move |_| minimal(shape, &mut rng))
}

fn nine() -> Board {
    grids(Shape::Nine).next().unwrap()
}

fn solved(board: &Board) -> Board {
    let Solutions::One(givens) = counter::count(board) else { panic!("no one solution") };
    Board { givens, ..*board }
}

#[track_caller]
fn assert_reads(text: &str, expected: &[Board]) {
    let boards: Result<Vec<_>, _> = read(text).into_iter().map(|(_, board)| board).collect();
    assert_eq!(boards.as_deref(), Ok(expected), "{text}");
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let boards = read(text);
    assert!(matches!(&boards[..], [(_, Err(fault))] if fault.contains(cause)), "{text}\n{boards:?}");
}

fn each_row(board: &Board, line: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(board.rows()).map(|(number, row)| line(number, &row) + "\n").collect()
}

fn parted(row: &str, gap: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(gap)
}

#[test]
fn grids_are_read_as_people_type_them() {
    for board in Shape::ALL.into_iter().flat_map(grids) {
        let (side, band) = (board.shape.side(), board.shape.box_size().height);
        let (plain, columns) = (board.rows().join("\n"), &"123456789"[..side]);
        let letter = |number: usize| char::from(b'@' + number as u8);
        let rule = |number: usize| match number.is_multiple_of(band) && number < side {
            true => format!("\n{}", "-".repeat(side)),
            false => String::new(),
        };
        let texts = [
            show(&board),
            plain.replace('\n', "\n\n").replace("...", "…"),
            plain.replacen('\n', "\n\n", 1),
            each_row(&board, |_, row| parted(row, " ").replace('.', "–")),
            each_row(&board, |_, row| format!("> {row}")),
            each_row(&board, |number, row| format!("{row}{}", rule(number))),
            each_row(&board, |number, row| format!("{}{}", row.replace('.', "-"), rule(number))),
            each_row(&board, |number, row| format!("Row {number}: {row}")),
            each_row(&board, |number, row| format!("{number}. {row}")),
            each_row(&board, |number, row| format!("{} {row}{}", letter(number), rule(number))),
            format!("  {columns}\n{}", each_row(&board, |number, row| format!("{number} {row}"))),
            each_row(&board, |number, row| format!("{number}\t{}", parted(row, "\t").replace('.', ""))),
            format!("{}\n{plain}", parted(columns, " ")),
            format!("Hi Sam,\n\n5.12.2026\n{plain}\n\nLove, Jo\nhttps://example.org/jo"),
            format!("2026-12-05 10:45\n\n7)\n{plain}"),
        ];
        for text in texts {
            assert_reads(&text, &[board]);
            assert_reads(&format!("{text}\n\n\n{text}"), &[board, board]);
        }
    }
}

#[test]
fn a_first_row_or_column_that_counts_up_is_no_label() {
    for rows in ["1 2 3 4\n. . . .\n. . . .\n. . . .", "1 . . .\n2 . . .\n3 . . .\n4 . . ."] {
        assert_eq!(write(read(rows)[0].1.as_ref().unwrap()), rows.replace([' ', '\n'], ""));
    }
}

#[test]
fn a_long_dash_is_two_cells_where_the_row_needs_them() {
    assert_eq!(write(read("1—2\n–3–4\n2—1\n4--3")[0].1.as_ref().unwrap()), "1..2.3.42..14..3");
}

#[test]
fn entered_digits_and_solutions_are_no_givens() {
    let board = nine();
    let (puzzle, solution) = (write(&board), write(&solved(&board)));
    let cells = |cell: &dyn Fn(usize, char, char) -> String| -> Vec<String> {
        let pairs = puzzle.chars().zip(solution.chars()).enumerate();
        pairs.map(|(index, (given, digit))| cell(index, given, digit)).collect()
    };
    let marked = cells(&|index, given, digit| match given {
        '.' if index % 3 == 0 => format!("u{digit}"),
        '.' => "1379".into(),
        _ => given.into(),
    });
    let plussed = cells(&|_, given, digit| if given == '.' { format!("+{digit}") } else { given.into() }).concat();
    let played = cells(&|_, given, digit| format!("{digit}|-|{}|", u8::from(given == '.'))).concat();
    let saved = format!("[Puzzle]\n{}\n[State]\n{}\n", board.rows().join("\n"), solved(&board).rows().join("\n"));
    for text in [
        marked.chunks(9).map(|row| row.join(" ") + "\n").collect(),
        format!(":0000:x:{plussed}:::"),
        format!("solution,puzzle\n{solution},{puzzle}"),
        format!("id;puzzle;solution\n1234123412341234;\"{puzzle}\";\"{solution}\""),
        format!("{}\n\nI405\nE12003", board.rows().join("\n")),
        format!("<opensudoku><game data='version: 1&#10;{played}'/></opensudoku>"),
        format!("<set><puzzle>{puzzle}</puzzle><solution>{solution}</solution></set>"),
    ] {
        assert_reads(&text, &[board]);
    }
    assert_reads(&saved.repeat(2), &[board, board]);
}

#[test]
fn xml_gives_each_game_its_line() {
    let text = format!("<?xml version='1.0'?>\n<o>\n<game data='{}'/>\n<game data='12'/>\n</o>", write(&nine()));
    assert!(matches!(read(&text)[..], [(3, Ok(_)), (4, Err(_))]));
}

fn packed(cells: &str) -> String {
    parted(cells, "_").replace('.', "a").replace("a_a", "b")
}

#[test]
fn links_and_game_ids_are_read() {
    for (shape, size) in Shape::ALL.into_iter().zip(["2x2", "2x3", "3x3"]) {
        let board = grids(shape).next().unwrap();
        let (puzzle, solution) = (write(&board).replace('.', "0"), write(&solved(&board)));
        let id = format!("{size}:{}", packed(&write(&board)));
        for text in [
            format!("https://example.org/play?answer={solution}&grid={puzzle}#top"),
            format!("Try <https://example.org/s/{puzzle}/> today"),
            format!("https://example.org/solo.html#{}", id.replace(':', "%3A")),
            id,
        ] {
            assert_reads(&text, &[board]);
        }
    }
    let six = grids(Shape::Six).next().unwrap();
    let by_columns: String =
        (0..36).map(|index| char::from(write(&six).as_bytes()[index % 6 * 6 + index / 6])).collect();
    assert_reads(&format!("3x2:{}", packed(&by_columns)), &[six]);
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_cause() {
    let (first, second) = (write(&nine()), write(&grids(Shape::Nine).nth(1).unwrap()));
    let rows = nine().rows();
    assert_refused(&format!("{first} {second}"), "more than one puzzle");
    assert_refused(&format!("{}\n{}", rows.join("\n"), rows[0]), "10 rows");
    assert_refused(&rows[1..].join("\n\n"), "8 rows");
    assert_refused("https://example.org/daily?id=12", "never fetched");
    assert_refused(&format!("https://example.org/jigsaw?bd={first}"), "plain rules");
    assert_refused("3x3x:a1b", "plain rules");
    assert_refused("3x3#12345", "seed");
    assert_refused("4x4:a1b", "boxes of 4×4");
    assert_refused("3x3:a1b", "4 cells where 81");
    assert_refused("<opensudoku><game", "damaged");
    assert_refused("<opensudoku>", "cut short");
    assert_refused("<html></html>", "no grid");
    assert!(read("1--2\n-3--\n----\n--4-\n2---\n1--2\n-3--")[0].1.as_ref().unwrap_err().contains("rules or empty"));
}

#[test]
fn the_letter_o_is_a_blank_and_spaces_are_named_as_the_cause() {
    let board = |text: &str| super::read(text).remove(0).1.map(|board| super::write(&board));
    assert_eq!(board("1OO4\noo1o\nO1OO\n4OO1").unwrap(), "1..4..1..1..4..1");
    let spaced = "53  7    \n6  195   \n 98    6 \n8   6   3\n4  8 3  1\n7   2   6\n 6    28 \n   419  5\n    8  79";
    assert!(board(spaced).unwrap_err().contains("spaces"));
}
