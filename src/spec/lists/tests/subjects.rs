//! Lists as teachers of many subjects and countries write them. They are model-written.

use super::{class_in_groups, shown, without_notes, words};

/// Each list follows a line `== words a.csv`, and ends with a line `-> ` and its entries.
const LISTS: &str = include_str!("subjects.txt");

#[test]
fn each_is_read_rightly_or_asked_about() {
    let (mut asked, mut wrong) = (Vec::new(), Vec::new());
    let lists: Vec<_> = LISTS.split("== ").skip(1).collect();
    for list in &lists {
        let (head, rest) = list.split_once('\n').unwrap();
        let (text, right) = rest.rsplit_once("\n-> ").unwrap();
        let found = match head.split_once(' ').unwrap() {
            ("words", file) => without_notes(&shown(words(file, text.as_bytes(), None))),
            (_, file) => class_in_groups(file, text),
        };
        if found.contains(": it is not clear what each column") {
            asked.push(head);
        } else if found != right.trim_end() {
            wrong.push(format!("{head}: {found}"));
        }
    }
    assert_eq!(lists.len(), 40);
    assert!(wrong.is_empty() && asked.len() <= 4, "{wrong:#?}, and asked about {asked:?}");
}
