//! The numbers, commas and colons of other scripts, where they give a list its shape.

/// The commas and semicolons of Arabic, Chinese and Japanese.
pub const OTHER_COMMAS: [char; 5] = ['،', '؛', '、', '，', '；'];

/// Of ASCII, Arabic, Persian, Hindi, Thai and full-width digits.
const ZEROS: [char; 6] = ['0', '\u{660}', '\u{6f0}', '\u{966}', '\u{e50}', '\u{ff10}'];

/// A line with its number and its separators as the rest of the reader knows them. A clue stays as it was typed.
pub fn made_plain(line: &str) -> String {
    let (mut plain, line) = plain_number(line).unwrap_or((String::new(), line));
    let first_separator = [line.find([':', '：', '\t', ',', ';', '"', '=', '–', '—']), line.find(" - ")];
    let (entries, rest) = line.split_at(first_separator.into_iter().flatten().min().unwrap_or(line.len()));
    plain += &entries.replace(OTHER_COMMAS, ", ");
    match rest.strip_prefix('：') {
        Some(clue) => plain + ": " + clue,
        None => plain + rest,
    }
}

/// The `3. ` of a line that starts with `٣.` or `3、`, and what follows it. `None` also if its number is plain already.
fn plain_number(line: &str) -> Option<(String, &str)> {
    let after_digits = line.trim_start_matches(|character| digit(character).is_some());
    let rest = after_digits.strip_prefix(['.', ')', '、', '．', '）'])?;
    let marker = &line[..line.len() - rest.len()];
    let number: String = marker.chars().filter_map(digit).collect();
    let is_marker = !number.is_empty() && !marker.is_ascii() && !rest.starts_with(char::is_numeric);
    is_marker.then(|| (number + ". ", rest))
}

fn digit(character: char) -> Option<char> {
    ZEROS.iter().find_map(|zero| char::from_digit(u32::from(character).checked_sub(u32::from(*zero))?, 10))
}
