//! Endings that a word may have or not, as vocabulary lists write them.

use super::Word;
use crate::base::Diagnostic;
use crate::base::text::{counted, quote};

/// Takes `français(e)` as `français`, and gives a note that says so.
pub(crate) fn drop_optional_endings(words: &mut Vec<Word>) -> Option<Diagnostic> {
    let mut changes = Vec::new();
    for index in (0..words.len()).rev() {
        let short = Word { text: without_endings(&words[index].text), clue: words[index].clue.clone() };
        if short == words[index] {
            continue;
        }
        changes.push(format!("{} was taken as {}", quote(&words[index].text), quote(&short.text)));
        if words.contains(&short) {
            words.remove(index);
        } else {
            words[index] = short;
        }
    }
    let first = changes.pop()?;
    let others = match changes.len() {
        0 => String::new(),
        count => format!(", and likewise {}", counted(count, "other word")),
    };
    let note = Diagnostic::new(format!("an ending in brackets is optional, so {first}{others}"));
    Some(note.with_hint("for the longer form, write it without the brackets").about("words"))
}

fn without_endings(entry: &str) -> String {
    let (mut kept, mut rest) = (String::new(), entry);
    while let Some((before, bracket)) = rest.split_once('(') {
        kept.push_str(before);
        match bracket.split_once(')') {
            Some((inside, after)) if is_ending(&kept, inside) => rest = after,
            _ => {
                kept.push('(');
                rest = bracket;
            }
        }
    }
    kept + rest
}

/// The brackets of `f(x)`, `2(a)`, `Ca(OH)2` and `iron(III)` hold none.
fn is_ending(before: &str, inside: &str) -> bool {
    let ending = inside.trim_start_matches('-');
    let has_stem = before.chars().rev().take_while(|char| char.is_alphabetic()).count() > 1;
    let changes_case = before.contains(char::is_lowercase) && ending.contains(char::is_uppercase);
    has_stem && !changes_case && !ending.is_empty() && ending.chars().all(char::is_alphabetic)
}
