use std::collections::BTreeSet;

use super::*;
use crate::base::Language;

#[test]
fn capitals_follow_the_language() {
    let spell = |word, lower| Casing::new(lower, letters::looks_turkish(word)).spell(word).join(" ");
    assert_eq!(spell("Fuß-ball", false), "F U ẞ B A L L");
    assert_eq!(spell("kış ipi", false), "K I Ş İ P İ");
    assert_eq!(spell("IŞIK İZ", true), "ı ş ı k i z");
    assert_eq!(spell("μαΐου ήλιος", false), "Μ Α Ϊ Ο Υ Η Λ Ι Ο Σ");
    assert_eq!(spell("ΟΔΟΣ", true), "ο δ ο ς");
    assert_eq!(spell("l’e\u{301}té ﬁn 2", false), "L É T É F I N 2");
    assert_eq!(spell("Việt йод", false), "V I Ệ T Й О Д");
}

const CAPITALS: Casing = Casing::new(false, false);

#[test]
fn the_signs_of_a_number_take_squares_and_those_of_a_word_do_not() {
    for (typed, squares) in [
        ("-15", "- 1 5"),
        ("−0,5", "− 0 , 5"),
        ("-.5", "- . 5"),
        ("½", "1 / 2"),
        ("1½", "1 ½"),
        ("3²", "3 ²"),
        ("10:30", "1 0 : 3 0"),
        ("£2.50", "£ 2 . 5 0"),
        ("x = -3", "X = - 3"),
        ("1914-18", "1 9 1 4 - 1 8"),
        ("COVID-19", "C O V I D 1 9"),
        ("No.1, H₂O.", "N O 1 H 2 O"),
        ("can't, km/h", "C A N T K M H"),
        ("അവന്\u{200d}", "അ വ ൻ"),
    ] {
        let spelled = CAPITALS.squares(typed);
        assert_eq!(spelled.join(" "), squares);
        assert!(spelled.iter().all(|square| CAPITALS.square(square).as_ref() == Some(square)), "{typed}");
    }
}

#[test]
fn a_length_is_printed_once_and_is_no_part_of_a_sum() {
    for (clue, answer, printed) in [
        ("granny", "la grand-mère", "granny (2, 5-4)"),
        ("is unable to", "can't", "is unable to (4)"),
        ("a fruit (5)", "apple", "a fruit (5)"),
        ("a cold treat [3,5].", "ice cream", "a cold treat [3,5]."),
        ("a fruit (5 letters)", "apple", "a fruit (5 letters)"),
        ("a fruit (red)", "apple", "a fruit (red) (5)"),
        ("19 − 4", "15", "19 − 4"),
        ("19 − 4", "fifteen", "19 − 4 (7 letters)"),
        ("he won at Hastings (1066)", "William", "he won at Hastings (1066) (7 letters)"),
    ] {
        assert_eq!(with_length(clue, answer, CAPITALS, Language::En.into()), printed);
    }
}

#[test]
fn an_ending_in_brackets_is_dropped_with_a_note() {
    let typed = "français(e); un(e) ami(e)(s); heureux(-se); vert; vert(e); f(x); Ca(OH)2; iron(III); a (b); ab(c";
    let mut words: Vec<_> = typed.split("; ").map(|text| Word { text: text.into(), clue: None }).collect();
    let note = drop_optional_endings(&mut words).unwrap();
    let texts: Vec<_> = words.iter().map(|word| word.text.as_str()).collect();
    assert_eq!(texts.join("; "), "français; un ami; heureux; vert; f(x); Ca(OH)2; iron(III); a (b); ab(c");
    assert!(note.message().ends_with("`français(e)` was taken as `français`, and likewise 3 other words"), "{note:?}");
    assert!(drop_optional_endings(&mut words).is_none());
}

#[test]
fn rude_words_are_listed_as_they_are_matched() {
    assert!(Language::CODES.iter().all(|code| rude::CODES.contains(code)));
    for code in rude::CODES {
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
    for (listed, longer) in [
        ("petition", "tits"),
        ("compass", "asses"),
        ("assist", "jackass"),
        ("loop", "poop"),
        ("balcon", "connard"),
        ("disputa", "putas"),
        ("marsch", "arschloch"),
        ("merdoso", "merdaccia"),
        ("carpinto", "pintos"),
    ] {
        let mut rude = Rude::new(&[], &alphabet);
        rude.add_longer_forms(&[&spell(listed)]);
        let lengths: Vec<_> = rude.lengths_from(spell(longer).into_iter()).collect();
        assert!(lengths.contains(&longer.len()), "{longer} from {listed}");
    }
}

#[test]
fn every_theme_has_thirty_words_with_clues_that_keep_them_secret() {
    let casing = Casing::new(true, false);
    let parts = |text: &str| -> Vec<String> {
        text.to_lowercase().split(|char: char| !char.is_alphanumeric()).map(String::from).collect()
    };
    for language in Language::ALL {
        for name in themes::NAMES {
            let words = themes::words(name, themes::language_of(name, language));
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
