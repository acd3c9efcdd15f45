use std::collections::BTreeSet;

use super::*;
use crate::base::Language;

#[test]
fn capitals_follow_the_language() {
    let spell = |word, lower| Casing { lower, turkish: letters::looks_turkish(word) }.spell(word).join(" ");
    assert_eq!(spell("Fuß-ball", false), "F U ẞ B A L L");
    assert_eq!(spell("kış ipi", false), "K I Ş İ P İ");
    assert_eq!(spell("IŞIK İZ", true), "ı ş ı k i z");
    assert_eq!(spell("μαΐου ήλιος", false), "Μ Α Ϊ Ο Υ Η Λ Ι Ο Σ");
    assert_eq!(spell("ΟΔΟΣ", true), "ο δ ο ς");
    assert_eq!(spell("l’e\u{301}té ﬁn 2", false), "L É T É F I N 2");
    assert_eq!(spell("Việt йод", false), "V I Ệ T Й О Д");
}

#[test]
fn rude_words_are_listed_as_they_are_matched() {
    for code in Language::ALL.map(Language::code).into_iter().chain(["ru", "el"]) {
        assert!(rude::listed(code).any(|word| word.chars().count() == 3), "{code}");
        for word in rude::listed(code) {
            assert!(
                word.chars().count() >= 3 && word.chars().all(|char| letters::bare(&char.to_string()) == char),
                "{word}"
            );
        }
    }
}

#[test]
fn a_rude_word_inside_a_listed_one_has_its_longer_forms() {
    let alphabet: Vec<_> = ('a'..='z').map(String::from).collect();
    let spell = |word: &str| word.bytes().map(|byte| Letter::from(byte - b'a')).collect::<Vec<_>>();
    for (language, listed, longer) in [
        (Language::En, "petition", "tits"),
        (Language::En, "compass", "asses"),
        (Language::En, "assist", "jackass"),
        (Language::En, "loop", "poop"),
        (Language::Fr, "balcon", "connard"),
        (Language::Es, "disputa", "putas"),
        (Language::De, "marsch", "arschloch"),
        (Language::It, "merdoso", "merdaccia"),
        (Language::Pt, "disputa", "putas"),
    ] {
        let mut rude = Rude::new(language, &[], &alphabet);
        rude.add_longer_forms(&[&spell(listed)]);
        let lengths: Vec<_> = rude.trie.prefixes(spell(longer).into_iter()).map(|(length, _)| length).collect();
        assert!(lengths.contains(&longer.len()), "{longer} from {listed}");
    }
}

#[test]
fn every_theme_has_thirty_words_with_clues_that_keep_them_secret() {
    let casing = Casing { lower: true, turkish: false };
    let parts = |text: &str| -> Vec<String> {
        text.to_lowercase().split(|char: char| !char.is_alphanumeric()).map(String::from).collect()
    };
    for language in Language::ALL {
        for name in themes::NAMES {
            let words = themes::words(name, language);
            let distinct: BTreeSet<_> = words.iter().map(|word| casing.spell(&word.text)).collect();
            assert!(distinct.len() >= 30 && distinct.len() == words.len(), "{name} in {language:?}");
            for Word { text, clue } in words {
                let (word, clue) = (parts(&text), clue.unwrap());
                let gives_it_away = parts(&clue).windows(word.len()).any(|run| run == word);
                assert!(!clue.trim().is_empty() && !gives_it_away, "{name} in {language:?}: {text}: {clue}");
            }
        }
    }
}
