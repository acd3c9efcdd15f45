//! YAML's faults and traps, put in a teacher's words with the fix spelled out.

use std::collections::HashSet;

use crate::base::{Diagnostic, Error, text};
use crate::spec::node::{Content, Node};

pub(super) const TAGGED: &str = "YAML reads text that starts with `!` as a tag, and would drop it";
pub(super) const TOO_DEEP: &str = "lists and options are nested more than 16 deep";
pub(super) const TOO_WIDE: &str = "the spec is over the limit of 10 MB once its aliases are expanded";
pub(super) const BAD_MERGE: &str = "`<<` must be followed by an alias of a section";
pub(super) const FLATTER: &str = "a spec needs only a few levels: `puzzlesheet new` prints one to start from";
const FEWER_ALIASES: &str = "use fewer aliases, or put a long list in a file with `words_file`";
const ALIGN: &str = "indent with spaces, start each section with `- `, and line its options up under `type`";

pub(super) fn explain(error: &serde_yaml::Error, source: &str) -> Error {
    let raw = error.to_string();
    // For an open quote or bracket the place that helps is where it was opened.
    let opened = raw.contains("flow") || raw.contains("quoted scalar") || raw.contains("simple key");
    let context = raw.rsplit_once(" at line ").and_then(|(_, place)| place.split(' ').next()?.parse().ok());
    let line = context.filter(|_| opened).or(error.location().map(|place| place.line())).unwrap_or(1);
    let last_start = || source.lines().zip(1..).filter(|(line, _)| line.starts_with("---")).last();
    let line = raw.contains("more than one document").then(last_start).flatten().map_or(line, |(_, number)| number);
    let line = line.clamp(1, source.lines().count().max(1));
    let typed = source.lines().nth(line - 1).unwrap_or("");
    let quoted = || in_quotes(typed).unwrap_or_else(|| "put the text in quotes".into());
    let says = |phrase: &str| raw.contains(phrase);

    let is_syntax = ["mapping values", "simple key", "did not find expected"].into_iter().any(says);
    if let Some(slip) = slip_near(source, line).filter(|_| is_syntax && !says("flow")) {
        return slip;
    }
    let (message, hint) = if says(TOO_DEEP) || says("recursion limit") {
        (TOO_DEEP, FLATTER.into())
    } else if says(TOO_WIDE) || says("repetition limit") {
        (TOO_WIDE, FEWER_ALIASES.into())
    } else if says(BAD_MERGE) {
        (BAD_MERGE, "mark a section with `&name`, and write `<<: *name`".into())
    } else if says(TAGGED) || says("tag") {
        (TAGGED, quoted())
    } else if typed.trim_start_matches([' ', '-']).starts_with('\t') {
        ("this line is indented with a tab, which YAML does not allow", "replace each tab with two spaces".into())
    } else if says("mapping values are not allowed") && typed.trim_end().matches([':']).count() > 1 {
        ("a colon inside the text is read as the start of another option", quoted())
    } else if says("unknown anchor") || says("scanning an alias") || says("scanning an anchor") {
        ("YAML reads text that starts with `*` or `&` as an alias or an anchor", quoted())
    } else if says("quoted scalar") {
        match split_value(typed) {
            Some((_, value)) if value.starts_with('"') && value.contains('\\') => {
                let hint = text::quote(&typed.trim().replace('"', "'"));
                ("a backslash has a meaning of its own within double quotes", format!("use single ones: {hint}"))
            }
            Some((_, value)) if value.starts_with('\'') => {
                ("an apostrophe here opens quotes that are never closed", format!("close them, or {}", quoted()))
            }
            _ => ("the quotes that open here are never closed", "close them".into()),
        }
    } else if says("flow") {
        (
            "a bracket is not closed, or a comma is missing",
            "write a list as `[one, two, three]`, with quotes around odd entries".into(),
        )
    } else if says("more than one document") {
        ("the file holds more than one spec", "remove the `---` line, or keep each spec in a file of its own".into())
    } else if says("control characters") {
        ("the file holds characters that are not text", "save the spec as plain text".into())
    } else if says("EOF while parsing") {
        ("the spec is empty", "`puzzlesheet new` prints one to start from".into())
    } else if says("simple key") {
        ("this line is not of the form `option: value`", "put a colon and a space after the option's name".into())
    } else if let Some(hint) = in_quotes(typed).filter(|_| starts_oddly(typed)) {
        ("YAML gives the first character of this text a meaning of its own", hint)
    } else {
        ("this line does not fit with those above it", format!("{ALIGN}; put a space after each colon"))
    };
    Error::new(message).with_hint(hint).at_line(line)
}

/// A slip that YAML stumbles over only on this line, though it may have been made on the one above.
fn slip_near(source: &str, line: usize) -> Option<Error> {
    let filled = source.lines().zip(1..=line).filter(|(typed, _)| !typed.trim().is_empty());
    let nearest: Vec<_> = filled.map(|(typed, number)| (typed.trim(), number)).collect();
    let last_option = nearest.iter().rev().find(|(typed, _)| typed.contains(':'));
    if let Some((_, number)) = last_option.filter(|(typed, number)| *number < line && typed.ends_with("picture:")) {
        let error = Error::new("the picture's rows are read as YAML, where `#` starts a comment");
        return Some(error.with_hint("write `picture: |`, and the rows indented under it").at_line(*number));
    }
    nearest.iter().rev().take(2).rev().find_map(|&(typed, number)| Some(slip(typed)?.at_line(number)))
}

/// What is wrong with a line such as `level:hard`, with the line as it should be.
pub(in crate::spec) fn slip(line: &str) -> Option<Error> {
    mended(line).map(|(message, mended)| Error::new(message).with_hint(format!("write {}", text::quote(&mended))))
}

fn mended(line: &str) -> Option<(&'static str, String)> {
    if let Some(rest) = line.strip_prefix(['–', '—', '•']).filter(|rest| rest.contains("type:")) {
        return Some(("a section starts with a plain hyphen, not a dash or a bullet", format!("- {}", rest.trim())));
    }
    let (key, value) = line.split_once([':', '='])?;
    let name = key.trim_start_matches(['-', ' ']).trim_end();
    let is_key = name.len() > 1 && name.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '_');
    let message = match line[key.len()..].starts_with(':') {
        true if value.is_empty() || value.starts_with([' ', '\t']) => return None,
        true => "an option's colon needs a space after it",
        false => "an option is set with a colon, not with `=`",
    };
    is_key.then(|| (message, format!("{}: {}", key.trim_end(), value.trim())))
}

/// What stands before a line's value, and the value.
fn split_value(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let start = line.find(": ").map(|colon| colon + 2).or(line.starts_with("- ").then_some(2))?;
    Some((&line[..start], line[start..].trim_start()))
}

fn starts_oddly(line: &str) -> bool {
    split_value(line)
        .is_some_and(|(_, value)| value.starts_with(['@', '%', '`', '"', '\'', '[', '{', '|', '>', '-', '?']))
}

fn in_quotes(line: &str) -> Option<String> {
    let (lead, value) = split_value(line).filter(|(_, value)| !(value.starts_with('[') && value.ends_with(']')))?;
    // Curly quotes are none to YAML, but show that quotes were meant.
    let value = value.strip_prefix('“').and_then(|rest| rest.strip_suffix('”')).unwrap_or(value);
    let quoted =
        if value.contains(['"', '\\']) { format!("'{}'", value.replace('\'', "''")) } else { format!("\"{value}\"") };
    Some(format!("put the text in quotes: {}", text::quote(&format!("{lead}{quoted}"))))
}

/// A note for each `&name` that no alias uses: it was probably meant as text.
pub(super) fn stray_anchors(source: &str, tree: &Node) -> Vec<Diagnostic> {
    let aliases: HashSet<_> = marked_names(source, '*').collect();
    let mut kept = HashSet::new();
    collect_kept(tree, &mut kept);
    let uncommented =
        source.lines().map(|line| line.split(" #").next().filter(|_| !line.starts_with('#')).unwrap_or(""));
    let anchors =
        uncommented.enumerate().flat_map(|(index, line)| marked_names(line, '&').map(move |name| (index, name)));
    let note = |(index, name): (usize, &str)| {
        Diagnostic::new(format!("YAML reads {} as an anchor, so it is not printed", text::quote(&format!("&{name}"))))
            .with_hint("put the text in quotes to keep it")
            .at_line(index + 1)
    };
    anchors.filter(|(_, name)| !aliases.contains(name) && !kept.contains(name)).take(10).map(note).collect()
}

fn marked_names(text: &str, mark: char) -> impl Iterator<Item = &str> {
    let is_in_name = |sign: char| sign.is_ascii_alphanumeric() || matches!(sign, '-' | '_');
    text.split(mark)
        .skip(1)
        .filter_map(move |rest| rest.split(|sign| !is_in_name(sign)).next())
        .filter(|name| !name.is_empty())
}

fn collect_kept<'a>(node: &'a Node, kept: &mut HashSet<&'a str>) {
    match &node.content {
        Content::Scalar(scalar) => kept.extend(marked_names(&scalar.text, '&')),
        Content::List(items) => items.iter().for_each(|item| collect_kept(item, kept)),
        Content::Map(entries) => {
            for entry in entries {
                kept.extend(marked_names(&entry.key, '&'));
                collect_kept(&entry.value, kept);
            }
        }
    }
}
