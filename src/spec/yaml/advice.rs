//! YAML's faults and traps, put in a teacher's words with the fix spelled out.

use super::fault::{Cause, Fault};
use super::outline::{Anchor, DEEPEST};
use crate::base::{Diagnostic, Error, text};

const MOST_NOTES: usize = 10;

pub(super) fn explain(Fault { cause, line }: Fault, source: &str) -> Error {
    let lines: Vec<&str> = source.lines().collect();
    // A fault at the very end of the text is placed on its last line.
    let line = line.min(lines.len()).max(1);
    let typed = lines.get(line - 1).copied().unwrap_or("");
    if matches!(cause, Cause::StrayColon | Cause::MissingColon | Cause::Misfit) {
        // A tab may show only further down, where a line does not fit with the one that it indents.
        let has_tab = |typed: &&str| typed.trim_start_matches([' ', '-']).starts_with('\t');
        if let Some(index) = lines.iter().take(line).position(has_tab) {
            let message = "this line is indented with a tab, which YAML does not allow";
            return advice(message, "replace each tab with two spaces").at_line(index + 1);
        }
        if let Some(error) = slip_near(&lines, line) {
            return error;
        }
    }
    advise(cause, typed).at_line(line)
}

fn advice(message: &str, hint: &str) -> Error {
    Error::new(message).with_hint(hint)
}

/// The words for a cause that was found on the line `typed`.
fn advise(cause: Cause, typed: &str) -> Error {
    match cause {
        Cause::Empty => advice("the spec is empty", "`puzzlesheet new` prints one to start from"),
        Cause::TooDeep => advice(
            &format!("lists and options are nested more than {DEEPEST} deep"),
            "a spec needs only a few levels: `puzzlesheet new` prints one to start from",
        ),
        Cause::TooLarge => advice(
            "the spec is over the limit of 10 MB once its aliases are expanded",
            "use fewer aliases, or put a long list in a file with `words_file`",
        ),
        Cause::SecondDocument => {
            advice("the file holds more than one spec", "remove the `---` line, or keep each spec in a file of its own")
        }
        Cause::BadMerge => advice(
            "`<<` must be followed by an alias of a section",
            "mark a section with `&name`, and write `<<: *name`",
        ),
        Cause::Tag => advice("YAML reads text that starts with `!` as a tag, and would drop it", &quoting_hint(typed)),
        Cause::AliasOrAnchor => {
            advice("YAML reads text that starts with `*` or `&` as an alias or an anchor", &quoting_hint(typed))
        }
        Cause::ControlCharacter => advice("the file holds characters that are not text", "save the spec as plain text"),
        Cause::TightComment { .. } => advice(
            "a `#` here starts a comment, and needs a space before it",
            "add the space, or put the whole text in quotes",
        ),
        Cause::OpenQuote if value_of(typed).starts_with('\'') => advice(
            "an apostrophe here opens quotes that are never closed",
            &format!("close them, or {}", quoting_hint(typed)),
        ),
        // In `"C:\lists\"` the last backslash escapes the closing quote.
        Cause::OpenQuote if typed.contains('\\') => advise(Cause::BadEscape, typed),
        Cause::OpenQuote => advice("the quotes that open here are never closed", "close them"),
        Cause::BadEscape => advice(
            "a backslash has a meaning of its own within double quotes",
            &format!("use single ones: {}", text::quote(&typed.trim().replace('"', "'"))),
        ),
        Cause::OpenBracket => advice(
            "a bracket is not closed, or a comma is missing",
            "write a list as `[one, two, three]`, with quotes around odd entries",
        ),
        Cause::StrayColon if typed.matches(':').count() > 1 => {
            advice("a colon inside the text is read as the start of another option", &quoting_hint(typed))
        }
        Cause::MissingColon => {
            advice("this line is not of the form `option: value`", "put a colon and a space after the option's name")
        }
        Cause::StrayColon | Cause::Misfit => advise_on_misfit(typed),
    }
}

/// With no more exact cause from the parser, the line itself has to tell.
fn advise_on_misfit(typed: &str) -> Error {
    if typed.contains(|character: char| character.is_control() && character != '\t') {
        return advise(Cause::ControlCharacter, typed);
    }
    let starts_oddly = value_of(typed).starts_with(['@', '%', '`', '"', '\'', '[', '{', '|', '>', '-', '?']);
    if starts_oddly && in_quotes(typed).is_some() {
        return advice("YAML gives the first character of this text a meaning of its own", &quoting_hint(typed));
    }
    advice(
        "this line does not fit with those above it",
        "indent with spaces, start each section with `- `, and line its options up under `type`; \
         put a space after each colon",
    )
}

/// A slip that YAML stumbles over only on this line, though it may have been made above.
fn slip_near(lines: &[&str], line: usize) -> Option<Error> {
    let mut filled = Vec::new();
    for (number, typed) in (1..=line).zip(lines) {
        if !typed.trim().is_empty() {
            filled.push((number, typed.trim()));
        }
    }
    if let Some(&(number, last_option)) = filled.iter().rfind(|(_, typed)| typed.contains(':'))
        && number < line
        && last_option.ends_with("picture:")
    {
        let error = advice(
            "the picture's rows are read as YAML, where `#` starts a comment",
            "write `picture: |`, and the rows indented under it",
        );
        return Some(error.at_line(number));
    }
    let last_two = &filled[filled.len().saturating_sub(2)..];
    for &(number, typed) in last_two {
        if let Some(error) = slip(typed) {
            return Some(error.at_line(number));
        }
    }
    None
}

/// What is wrong with a line such as `level:hard`, with the line as it should be.
pub(in crate::spec) fn slip(line: &str) -> Option<Error> {
    let mend = |message: &str, mended: String| Some(advice(message, &format!("write {}", text::quote(&mended))));
    if let Some(rest) = line.strip_prefix(['–', '—', '•'])
        && rest.contains("type:")
    {
        return mend("a section starts with a plain hyphen, not a dash or a bullet", format!("- {}", rest.trim()));
    }
    let (key, value) = line.split_once([':', '='])?;
    let name = key.trim_start_matches(['-', ' ']).trim_end();
    let is_name = name.len() > 1 && name.chars().all(|character| character.is_ascii_alphabetic() || character == '_');
    if !is_name {
        return None;
    }
    let mended = format!("{}: {}", key.trim_end(), value.trim());
    if line[key.len()..].starts_with('=') {
        return mend("an option is set with a colon, not with `=`", mended);
    }
    if value.is_empty() || value.starts_with([' ', '\t']) {
        return None;
    }
    mend("an option's colon needs a space after it", mended)
}

/// What stands before a line's value (`title: ` or `- `), and the value.
fn split_value(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let start = match line.find(": ") {
        Some(colon) => colon + 2,
        None if line.starts_with("- ") => 2,
        None => return None,
    };
    Some((&line[..start], line[start..].trim_start()))
}

fn value_of(line: &str) -> &str {
    split_value(line).map_or("", |(_, value)| value)
}

fn quoting_hint(line: &str) -> String {
    match in_quotes(line) {
        Some(mended) => format!("put the text in quotes: {}", text::quote(&mended)),
        None => "put the text in quotes".into(),
    }
}

/// The line with its value in quotes, unless it has no value or that is a list.
fn in_quotes(line: &str) -> Option<String> {
    let (lead, value) = split_value(line)?;
    if value.starts_with('[') && value.ends_with(']') {
        return None;
    }
    // Curly quotes are none to YAML, but show that quotes were meant.
    let value = value.strip_prefix('“').and_then(|rest| rest.strip_suffix('”')).unwrap_or(value);
    if value.contains(['"', '\\']) {
        return Some(format!("{lead}'{}'", value.replace('\'', "''")));
    }
    Some(format!("{lead}\"{value}\""))
}

/// An `&name` that no alias uses was probably meant as text.
pub(super) fn on_unused_anchors(anchors: &[Anchor]) -> Vec<Diagnostic> {
    let mut notes = Vec::new();
    for Anchor { name, line } in anchors.iter().take(MOST_NOTES) {
        let message = format!("YAML reads {} as an anchor, so it is not printed", text::quote(&format!("&{name}")));
        notes.push(advice(&message, "put the text in quotes to keep it").at_line(*line));
    }
    notes
}
