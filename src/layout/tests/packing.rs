//! What goes on which page, and at what size.

use super::{MILLIMETRE, book, pages, sheets, texts, try_sheets};
use crate::draw::Shape;

const TWELVE_WORDS: &str =
    "[otter, heron, kingfisher, dragonfly, water vole, willow, trout, moorhen, newt, reed, mayfly, swan]";

#[test]
fn seven_puzzles_at_six_a_page_give_seven_of_one_size() {
    for paper in ["paper: a4", "paper: letter", "landscape: yes"] {
        let sheets = sheets(&format!("{paper}\npuzzles: [{{type: sudoku, count: 7, per_page: 6}}]"));
        let spots = &sheets.pages.spots;
        assert_eq!(pages(&sheets), [0, 0, 0, 0, 0, 0, 1]);
        assert!(spots.iter().all(|spot| spot.frame.width == spots[0].frame.width));
        assert!(matches!(sheets.notes(), [note] if note.message().ends_with("a child needs 8 mm")));
    }
}

#[test]
fn sections_with_per_page_share_a_page_by_its_rows() {
    let sections = "{type: sudoku, count: 2, per_page: 4}, {type: maze, per_page: 2}, {type: maze, size: 5, count: 2, per_page: 1}";
    assert_eq!(pages(&sheets(&format!("puzzles: [{sections}]"))), [0, 0, 0, 1, 2]);
}

#[test]
fn cells_too_small_to_write_in_put_fewer_on_a_page_and_say_so() {
    let sheets = sheets("paper: a5\npuzzles: [{type: sudoku, count: 6, per_page: 6}]");
    assert!(sheets.page_count() > 1);
    assert!(sheets.notes()[0].message().starts_with("at 6 a page the sudoku cells would be too small"));
}

#[test]
fn two_sided_sheets_start_each_pupil_on_a_new_leaf() {
    assert_eq!(
        pages(&sheets("duplex: yes\npupils: 2\npuzzles: [{type: maze, count: 3, per_page: 1}]")),
        [0, 1, 2, 4, 5, 6]
    );
}

#[test]
fn small_boards_of_any_kinds_share_a_page() {
    let sheets = sheets("puzzles: [{type: maze, size: 8}, {type: sudoku, size: 4}, {type: bridges}, {type: shikaku}]");
    assert_eq!(pages(&sheets), [0; 4]);
}

#[test]
fn a_puzzle_alone_on_the_last_page_joins_the_one_before_if_it_can() {
    let last_two = |count: usize| {
        let pages = pages(&sheets(&format!("puzzles: [{{type: maze, count: {count}}}]")));
        (pages[count - 2], pages[count - 1])
    };
    for count in 2..=13 {
        let (last_but_one, last) = last_two(count);
        assert_eq!(last_but_one, last, "{count} mazes");
    }
    // A fifth 9×9 would have cells under 8 mm.
    assert_eq!(pages(&sheets("puzzles: [{type: sudoku, count: 5}]")), [0, 0, 0, 0, 1]);
}

#[test]
fn pages_closes_the_boards_up_or_says_how_many_are_needed() {
    let spec = |pages: &str| format!("{pages}\npupils: [Ada]\npuzzles: [{{type: sudoku, size: 6, count: 8}}]");
    assert_eq!(sheets(&spec("")).page_count(), 2);
    let fitted = sheets(&spec("pages: 1"));
    assert!(
        fitted.page_count() == 1 && fitted.pages.spots.iter().all(|spot| spot.frame.width >= 6.0 * 8.0 * MILLIMETRE)
    );

    let refusal = try_sheets("pages: 1\npupils: [Ada]\npuzzles: [{type: sudoku, count: 9}]").unwrap_err();
    assert!(refusal.message().starts_with("the puzzles for `Ada` take 3 pages"), "{refusal}");
    assert!(refusal.hint().unwrap().starts_with("set `pages: 3`") && refusal.option() == Some("pages"));
}

#[test]
fn a_bank_stays_with_its_grid() {
    for look in ["paper: a5", "large_print: yes", "large_print: yes\npaper: letter"] {
        let sheets = sheets(&format!("{look}\npuzzles: [{{type: word-search, words: {TWELVE_WORDS}}}]"));
        assert!(sheets.page_count() == 1 && texts(&sheets, 0).contains(&"kingfisher"), "{look}");
    }
}

#[test]
fn a_list_that_no_page_can_hold_runs_on_with_a_note() {
    let clue = "a long clue that takes more than one line wherever it stands on so small a page as this";
    let words =
        ["animals", "space"].map(|theme| crate::words::themes::words(theme, crate::base::Language::En)).concat();
    let words: Vec<_> = words.into_iter().map(|word| word.text).collect();
    let words: Vec<_> = words[..60].iter().map(|word| format!("{word}: {clue}")).collect();
    let sheets =
        sheets(&format!("paper: a5\npuzzles: [{{type: word-search, bank: clues, words: [{}]}}]", words.join(", ")));
    let spot = sheets.pages.spots[0];
    assert!(spot.page == 0 && spot.last_page == sheets.page_count() - 1 && spot.last_page > 0);
    assert!(sheets.notes().iter().any(|note| note.message().ends_with("runs on")));
}

#[test]
fn a_huge_maze_has_a_note_and_hints() {
    for paper in ["a4", "a3"] {
        let book = book(&format!("paper: {paper}\npuzzles: [{{type: maze, size: 200}}]"));
        assert!(book.sheets().unwrap().notes()[0].message().ends_with("a child needs 4 mm"));
        assert_eq!(book.hints().unwrap().page_count(), 1);
    }
}

#[test]
fn a_large_print_book_has_large_answers() {
    let sheets =
        sheets("large_print: yes\nbook: yes\npuzzles: [{type: sudoku, count: 2}, {type: word-search, theme: birds}]");
    let first = sheets.pages.answer_spots[0].page;
    for page in first..sheets.page_count() {
        let shapes = sheets.draw(page).unwrap().shapes;
        assert!(
            shapes.iter().all(|shape| !matches!(shape, Shape::Text(text) if text.size < 18.0 && text.at.y < 780.0)),
            "page {page}"
        );
    }
}

#[test]
fn a_heading_does_not_repeat_the_title() {
    let times = |title: &str| {
        let sheets = sheets(&format!("title: {title}\npuzzles: [{{type: maze}}]"));
        texts(&sheets, 0).into_iter().filter(|text| *text == "Maze").count()
    };
    assert_eq!([times("Maze"), times("Friday")], [1, 1]);
}

#[test]
fn what_is_empty_or_turned_off_is_not_printed() {
    let bare = sheets(
        "title: ''\nname_line: no\nfooter: no\nshow_level: no\npuzzles: [{type: sunflowers, instructions: '', heading: ''}]",
    );
    assert_eq!(texts(&bare, 0), ["1"]);
}

#[test]
fn a_name_and_a_date_without_their_line_stand_in_the_footer() {
    let spec = "date: 12 March\nfooter: Class 4\npupils: [Ada]\npuzzles: [{type: maze}]";
    let (with_line, without) = (sheets(spec), sheets(&format!("name_line: no\n{spec}")));
    assert!(["Name", "Ada", "Date", "12 March"].iter().all(|text| texts(&with_line, 0).contains(text)));
    assert!(texts(&without, 0).iter().any(|text| text.starts_with("Class 4  ·  Ada  ·  12 March")));
    assert!(!texts(&without, 0).contains(&"Name"));
}
