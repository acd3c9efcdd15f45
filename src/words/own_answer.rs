//! Blanking an answer out of its own clue.

use std::ops::Range;

use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// What a vocabulary list puts before a word, in the six languages.
const ARTICLES: [&str; 28] = [
    "a", "an", "the", "to", "el", "la", "los", "las", "un", "una", "le", "les", "l", "une", "der", "die", "das", "ein",
    "eine", "il", "lo", "i", "gli", "uno", "o", "os", "um", "uma",
];

/// A letter or a digit of a text, without its case.
struct Glyph {
    place: Range<usize>,
    folded: String,
    starts_word: bool,
}

/// The clue with a `_` for each letter of its answer, wherever it holds that.
///
/// A number stays, since `10 − 5` needs its 5. So does a clue that is nothing but its answer, as in `le taxi: the taxi`:
/// that is a translation, and blanks would leave no clue at all.
pub(crate) fn blanked(clue: &str, answer: &str) -> String {
    if !answer.contains(char::is_alphabetic) {
        return clue.to_owned();
    }
    let (letters, answer) = (glyphs(clue), glyphs(answer));
    let bare_answer = without_article(&answer);
    let is_whole_clue = without_article(&letters).len() == bare_answer.len();
    let mut text = String::new();
    let mut copied = 0;
    let mut start = 0;
    while start < letters.len() && !is_whole_clue {
        let Some(found) = [&answer[..], bare_answer].into_iter().find(|form| stands_at(form, &letters, start)) else {
            start += 1;
            continue;
        };
        for letter in &letters[start..start + found.len()] {
            text.push_str(&clue[copied..letter.place.start]);
            text.push('_');
            copied = letter.place.end;
        }
        start += found.len();
    }
    text + &clue[copied..]
}

/// Whether a reader sees the answer there: as a word, as a plural, or as a part of `rainbow` or `goldfish`.
/// Nobody sees `cat` in `catch`, or `rain` in `train`, and a blank there would tell more than it hides.
fn stands_at(answer: &[Glyph], clue: &[Glyph], start: usize) -> bool {
    let Some(run) = clue.get(start..start + answer.len()) else { return false };
    let is_same = answer.iter().zip(run).all(|(own, other)| own.folded == other.folded);
    let is_parted = answer.iter().zip(run).any(|(own, other)| other.starts_word && !own.starts_word);
    if !is_same || is_parted {
        return false;
    }
    let before = clue[..=start].iter().rev().take_while(|letter| !letter.starts_word).count();
    let after = clue[start + answer.len()..].iter().take_while(|letter| !letter.starts_word);
    let ending: String = after.map(|letter| letter.folded.as_str()).collect();
    let is_plural = matches!(ending.as_str(), "s" | "es" | "x");
    match (before, answer.len()) {
        (0, ..=2) => ending.is_empty(),
        (0, 3) => ending.is_empty() || is_plural,
        (0, _) => true,
        (3.., length @ 4..) => before + length >= 8 && (ending.is_empty() || is_plural),
        _ => false,
    }
}

fn without_article(text: &[Glyph]) -> &[Glyph] {
    let Some(second_word) = (1..text.len()).find(|index| text[*index].starts_word) else { return text };
    let first_word: String = text[..second_word].iter().map(|letter| letter.folded.as_str()).collect();
    if ARTICLES.contains(&first_word.as_str()) { &text[second_word..] } else { text }
}

fn glyphs(text: &str) -> Vec<Glyph> {
    let mut glyphs = Vec::new();
    let mut is_between_words = true;
    for (start, letter) in text.grapheme_indices(true) {
        if !letter.starts_with(char::is_alphanumeric) {
            is_between_words = true;
            continue;
        }
        let stands_alone = letter.starts_with(has_no_word_breaks);
        // By way of capitals, so that `ς` is `σ` and `ı` is `i`.
        let folded = letter.replace('İ', "i").to_uppercase().to_lowercase();
        glyphs.push(Glyph {
            place: start..start + letter.len(),
            folded,
            starts_word: is_between_words || stands_alone,
        });
        is_between_words = stands_alone;
    }
    glyphs
}

/// Whether a word of its script may end at any letter, with no space to show it.
fn has_no_word_breaks(letter: char) -> bool {
    use Script::{Han, Hangul, Hiragana, Katakana, Khmer, Lao, Myanmar, Thai};
    matches!(letter.script(), Han | Hangul | Hiragana | Katakana | Khmer | Lao | Myanmar | Thai)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_blanked_wherever_a_reader_would_see_it() {
        for (answer, clue, printed) in [
            ("cat", "A CAT sat by the Cat’s bowl", "A ___ sat by the ___’s bowl"),
            ("fox", "Foxes have red fur", "___es have red fur"),
            ("rain", "It comes before a rainbow", "It comes before a ____bow"),
            ("fish", "A goldfish is one", "A gold____ is one"),
            ("ice cream", "An ice-cream van sells it", "An ___-_____ van sells it"),
            ("can't", "I can’t swim", "I ___’_ swim"),
            ("le chat", "Un chat miaule", "Un ____ miaule"),
            ("école", "Je vais à l’École", "Je vais à l’_____"),
            ("ışık", "IŞIK hızlıdır", "____ hızlıdır"),
            ("猫", "我的猫很小", "我的_很小"),
        ] {
            assert_eq!(blanked(clue, answer), printed);
        }
    }

    #[test]
    fn what_only_looks_like_the_answer_stays() {
        for (answer, clue) in [
            ("cat", "It catches mice"),
            ("rain", "It can stop a train"),
            ("ring", "You are wearing it"),
            ("into", "Go in to mean this"),
            ("a", "As short as words get"),
            ("thé", "the hot drink"),
            ("5", "10 − 5"),
            ("le taxi", "the taxi"),
            ("Hotel", "hotel"),
        ] {
            assert_eq!(blanked(clue, answer), clue);
        }
    }
}
