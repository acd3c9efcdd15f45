//! A user's text as part of a file's name.

/// Letters and digits with hyphens between them, so that it can name no folder and no hidden file.
pub(crate) fn file_stem(text: &str, fallback: &str) -> String {
    const LONGEST: usize = 40;
    let words: Vec<_> = text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    if stem.is_empty() { fallback.into() } else { stem.trim_end_matches('-').into() }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_name_cannot_leave_its_folder() {
        let stems =
            ["../../etc/passwd", "C:\\x", "Zoë O’Brien", "..", "a\r\nb\"c"].map(|name| super::file_stem(name, "pupil"));
        assert_eq!(stems, ["etc-passwd", "C-x", "Zoë-O-Brien", "pupil", "a-b-c"]);
    }
}
