//! A user's text as part of a file's name.

use std::collections::HashSet;

use unicode_normalization::char::is_combining_mark;

use crate::document::View;

/// The name of a file that has nothing but its title to go by.
pub(super) fn name_after(title: &str) -> String {
    file_stem(title, "puzzles")
}

/// What a view adds to its file's name.
pub(super) fn suffix(view: View) -> &'static str {
    match view {
        View::Sheets => "",
        View::Key => "-key",
        View::Hints => "-hints",
    }
}

/// Gives each part of a split run a suffix, such that no two share a file even where letter case does not count.
pub(super) struct PartSuffixes(HashSet<String>);

impl PartSuffixes {
    pub fn new() -> Self {
        Self(View::ALL.map(|view| suffix(view).to_owned()).into())
    }

    pub fn next(&mut self, name: &str) -> String {
        let stem = file_stem(name, "pupil");
        let mut candidate = format!("-{stem}");
        for count in 2.. {
            let files = View::ALL.map(|view| candidate.to_lowercase() + suffix(view));
            if files.iter().all(|file| !self.0.contains(file)) {
                self.0.extend(files);
                break;
            }
            candidate = format!("-{stem}-{count}");
        }
        candidate
    }
}

/// Letters and digits with hyphens between them, so that it can name no folder and no hidden file.
fn file_stem(text: &str, fallback: &str) -> String {
    const LONGEST: usize = 40;
    let is_gap = |char: char| !char.is_alphanumeric() && !is_combining_mark(char);
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    if stem.is_empty() { fallback.into() } else { stem.trim_end_matches('-').into() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_cannot_leave_its_folder() {
        let stems = ["../../etc/passwd", "C:\\x", "Zoë O’Brien", "..", "a\r\nb\"c", "लक्ष्मी"]
            .map(|name| super::file_stem(name, "pupil"));
        assert_eq!(stems, ["etc-passwd", "C-x", "Zoë-O-Brien", "pupil", "a-b-c", "लक्ष्मी"]);
    }
}
