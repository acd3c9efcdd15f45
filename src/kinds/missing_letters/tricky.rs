//! Which letters of a word are hard to spell. The patterns are model-labelled.

use crate::base::Language;

/// The capitals are the hard letters. A space is an end of the word.
const ENGLISH: &str = " Kn| Wr| Gn| Ps|wH| rH|mB |mN |Gn |Gm |IGH|OUGH|AUGH|EIGH|sTle|sTen|fTen|sC|sWer|sWo|iSl|aLk|aLf|aLm|ouLd|Bt|gUi|gUe|\
    bUi|Tch|DGe|CK|PH|QUE | Hon| Hour|TIon|SIon|CIan|TUre|SUre|CIous|TIous|CIal|TIal|Able|Ible|Ance|Ence|Ant |Ent |Ary |Ery |Ory |OUs |LE |El |Al |Ce|Ci|Cy";
const SPANISH: &str = "H|B|V|LL|Y|Ge|Gi|J|Z|Ce|Ci|QU|gUe|gUi|RR|X";
const FRENCH: &str = "H|S |T |X |D |Ent |E |PH|GN|QU|ILL|Ce|Ci|Ge|Gi|TIon|Mb|Mp|EN|AN|Y";
const GERMAN: &str = "aH|eH|iH|oH|uH|CK|TZ|V|PF|QU|D |B |G |CHS| St| Sp|CH|Y";
const ITALIAN: &str = "GLi|GN|SCe|SCi|cH|gH|CQ|Qu|Cu|ZIo| H|cIe|Mb|Mp";
const PORTUGUESE: &str = " H|LH|NH|CH|X|Z|Ge|Gi|J|Ce|Ci|QU|gUe|gUi|Mb|Mp|L |M ";

/// For each of a word's marks: about 3 for a hard letter, 1 for a vowel, and 0 for any other.
pub(super) fn weights(marks: &[String], language: Language) -> Vec<f64> {
    let first = |mark: &String| mark.chars().flat_map(char::to_lowercase).next().unwrap_or(' ');
    let word: Vec<_> = [' '].into_iter().chain(marks.iter().map(first)).chain([' ']).collect();
    let is_vowel = |letter: char| "aeiouyàáâäãèéêëìíîïòóôöõùúûüаеёиоуыэюяαεηιουω".contains(letter);
    let mut weights = Vec::new();
    for (&[before, own, after], mark) in word.array_windows().zip(marks) {
        let is_doubled = own == before || own == after;
        let is_in_a_team = (is_vowel(own) && (is_vowel(before) || is_vowel(after) || after == 'w'))
            || (own == 'w' && is_vowel(before));
        let is_accented = ('\u{df}'..='\u{17f}').contains(&own);
        let is_silent_end = language == Language::En && own == 'e' && after == ' ';
        weights.push(match is_vowel(own) {
            _ if is_doubled || is_accented || mark.chars().count() > 1 => 3.0,
            _ if is_in_a_team => 2.6,
            _ if is_silent_end => 1.6,
            true => 1.0,
            // The first letter is the way into a word.
            false if before == ' ' => -1.0,
            false => 0.0,
        });
    }
    for pattern in [ENGLISH, SPANISH, FRENCH, GERMAN, ITALIAN, PORTUGUESE][language as usize].split('|') {
        for (start, stretch) in word.windows(pattern.len()).enumerate() {
            if stretch.iter().copied().eq(pattern.chars().map(|letter| letter.to_ascii_lowercase())) {
                for (offset, _) in pattern.match_indices(char::is_uppercase) {
                    weights[start + offset - 1] = 3.4;
                }
            }
        }
    }
    weights
}
