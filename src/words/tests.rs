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
