use super::{read, write};

const CLUES: &str = "rows: 1 1, 0, 2\ncolumns: 1 1, 1, 1, 0";
const XML: &str = "<puzzle><clues type='rows'><line><count>1</count><count>1</count></line><line/>\
    <line><count>2</count></line></clues><clues type='columns'><line><count>1</count><count>1</count></line>\
    <line><count>1</count></line><line><count>1</count></line><line></line></clues></puzzle>";

fn written(text: &str) -> Vec<Result<String, String>> {
    read(text).into_iter().map(|(_, board)| board.map(|board| write(&board))).collect()
}

#[test]
fn files_links_and_typed_boards_are_one_board() {
    for text in [
        "title \"Bits\"\nwidth 4\nheight 3\n\nrows\n1,1\n0\n2\n\ncolumns\n1,1\n1\n1\n0\n\ngoal \"101000001100\"",
        "width 4\nheight 3\ncolumns\n1,1\n1\n1\n\nrows\n1,1\n\n2\n====",
        "width 4\nheight 3\ngoal 101000001100",
        "Hi Sam,\nRows:\nRow 1: 1 1\nRow 2: –\nRow 3: 2\n\nColumns:\n1) 1 1\n2) 1\n3) 1\n4) 0",
        "rows\n\n1 1\n\n0\n\n2\n\ncolumns\n\n1 1\n\n1\n\n1\n\n0",
        "5.12.2026\n#.#.\n\n….\n\n##..",
        "https://example.org/pattern.html#4x3:1.1/1/1//1.1//2",
        "See https://example.org/play?id=4x3%3A1.1%2F1%2F1%2F%2F1.1%2F%2F2",
    ] {
        assert_eq!(written(&format!("{text}\n\n\n{text}")), [Ok(CLUES.into()), Ok(CLUES.into())], "{text}");
    }
    let goal = "<puzzle><solution><image>\n|X.X.|\n|....|\n|XX..|\n</image></solution></puzzle>";
    assert_eq!(written(&format!("<puzzleset>{XML}{goal}</puzzleset>")), [Ok(CLUES.into()), Ok(CLUES.into())]);
}

#[test]
fn a_row_of_ones_and_dots_is_no_date() {
    assert_eq!(written("1.1.11\n111111"), written("#.#.##\n######"));
}

#[test]
fn what_cannot_be_read_for_sure_is_refused_with_its_cause() {
    for (text, cause) in [
        ("width 2\nheight 2\nrows\n1\n1\n1\ncolumns\n1\n1", "clues for 3 rows"),
        ("color a #ff0000\nrows\n1a\ncolumns\n1a", "colour"),
        (&XML.replacen("<count>", "<count color='red'>", 1), "colour"),
        (&XML.replace("type='rows'", ""), "rows or columns"),
        ("<html/>", "no `puzzle`"),
        ("2 2\n2\n1\n2\n1", "put `rows` and `columns`"),
        ("https://example.org/nonograms/12", "never fetched"),
        ("5x5#123", "seed"),
        ("1x1:1/1,aB", "gives some squares away"),
    ] {
        assert!(matches!(&written(text)[..], [Err(fault)] if fault.contains(cause)), "{text}: {:?}", written(text));
    }
}
