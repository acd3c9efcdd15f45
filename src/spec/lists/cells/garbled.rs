//! How text looks when it was read in the wrong encoding.

/// What may stand between two letters of real text, besides ASCII.
const WITHIN_WORDS: &str = "’‘´–—…·×°²\u{a0}\u{ad}";
const LAST_CYRILLIC: char = '\u{52f}';

/// Whether an entry had lost letters before it was saved, as `????` and `cafÃ©` have.
pub fn has_lost_letters(entry: &str) -> bool {
    entry.contains('\u{fffd}') || entry.contains("??") || has_misread_utf_8(entry)
}

/// Read as Windows-1252, each accented letter or curly quote of UTF-8 starts with one of these pairs.
fn has_misread_utf_8(text: &str) -> bool {
    let mut pairs = text.chars().zip(text.chars().skip(1));
    pairs.any(|pair| matches!(pair, ('Ã' | 'Â', '\u{a1}'..='\u{ba}' | '\u{bc}' | 'Ÿ' | '‰' | 'œ') | ('â', '€')))
}

/// Whether a line that was read in a guessed encoding shows that the guess was wrong.
pub fn looks_misread(line: &str) -> bool {
    if line.is_ascii() {
        return false;
    }
    let characters: Vec<char> = format!(" {line} ").chars().collect();
    // Cyrillic or Greek that is taken for Western text comes out as `çèìà`.
    let has_run_of_accents = characters.windows(4).any(|run| run.iter().copied().all(is_accented_latin));
    has_run_of_accents || has_misread_utf_8(line) || characters.array_windows().any(is_out_of_place)
}

fn is_accented_latin(character: char) -> bool {
    ('\u{80}'..='\u{24f}').contains(&character) && character.is_alphabetic()
}

/// Whether no word would have the middle character between the other two.
///
/// Misread Central European and Mac text has symbols and capitals inside its words: `szko³a`, `cafŽ`.
fn is_out_of_place(&[before, character, after]: &[char; 3]) -> bool {
    if character.is_ascii() {
        return false;
    }
    if character.is_control() {
        return true;
    }
    // In a file that is partly UTF-8, `Ö` comes out as `Ã–`, and `š` as `Å¡`.
    if matches!(before, 'Ã' | 'Ä' | 'Å') && !('À'..='ÿ').contains(&character) {
        return true;
    }
    if !character.is_alphabetic() {
        return before.is_alphabetic() && after.is_alphabetic() && !WITHIN_WORDS.contains(character);
    }
    // A few words of Greek or Cyrillic can pass for Hebrew or Chinese, so no script beyond those two is believed.
    if character > LAST_CYRILLIC {
        return true;
    }
    let is_late_capital = before.is_lowercase() && character.is_uppercase();
    let mixes_scripts = !is_accented_latin(character) && (before.is_ascii_alphabetic() || after.is_ascii_alphabetic());
    is_late_capital || mixes_scripts
}
