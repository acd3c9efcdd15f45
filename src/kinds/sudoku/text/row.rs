//! One line of a drawing: its cells and its label, or that it is a rule or a caption.

use crate::kinds::sudoku::board::Shape;
use crate::kinds::sudoku::digits::Digit;

pub(super) type Row = Vec<Option<Digit>>;

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '_' | '–' | '—' | '−')
}

fn is_empty_cell(character: char) -> bool {
    matches!(character, '.' | '0' | '*' | '?' | 'x' | 'X' | '·' | '•' | '□') || is_dash(character)
}

fn is_wall(character: char) -> bool {
    matches!(character, '|' | '!' | '¦' | '\u{2500}'..='\u{257f}')
}

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '%']) || line.starts_with("//")
}

/// A comment, a greeting, or a title such as `Grid 01`.
pub(super) fn is_caption(line: &str) -> bool {
    let is_letter = |character: &char| character.is_alphabetic() && !is_empty_cell(*character);
    let has_words = |text: &str| text.chars().filter(is_letter).count() >= 2;
    let is_labelled_row = || label(line).is_some_and(|(_, rest)| !has_words(rest) && !rest.trim().is_empty());
    is_comment(line) || (has_words(line) && !is_labelled_row() && candidates_of(line).is_none())
}

/// As many dashes as a row has cells: an empty row, or a rule. Only the rows around it can tell.
pub(super) fn is_all_dashes(line: &str) -> bool {
    line.chars().all(|character| is_dash(character) || matches!(character, ' ' | '|'))
        && Shape::with_side(line.chars().filter(|character| is_dash(*character)).count()).is_some()
}

/// Whether the row writes an empty cell as something other than a dash.
pub(super) fn has_other_blanks(line: &str) -> bool {
    let cells = label(line).filter(|_| cells_of(line).is_err()).map_or(line, |(_, rest)| rest);
    !cells.contains(is_dash) && cells_of(cells).is_ok_and(|cells| cells.contains(&None))
}

/// A line drawn between rows, which cannot be a row itself.
pub(super) fn is_rule(line: &str) -> bool {
    let is_stroke = |character: char| is_dash(character) || matches!(character, '=' | '─' | '━' | '═');
    let is_joint =
        |character: char| matches!(character, '+' | '*' | '.' | ':' | '\'' | ' ' | '>') || is_wall(character);
    line.trim().chars().all(|character| is_stroke(character) || is_joint(character))
        && line.chars().filter(|character| is_stroke(*character)).count() >= 3
        && !is_all_dashes(line)
}

/// The row's number, and the rest of the line, if it starts as `3: `, `C `, `r3 ` or `Row 3 ` do.
pub(super) fn label(line: &str) -> Option<(usize, &str)> {
    const WORDS: [&str; 9] = ["", "r", "row", "zeile", "reihe", "ligne", "fila", "riga", "rij"];
    let line = line.trim_start_matches(|character| character == ' ' || character == '>' || is_wall(character));
    let after_word = line.trim_start_matches(char::is_alphabetic);
    let word = line[..line.len() - after_word.len()].to_lowercase();
    let (number, rest) = match word.as_bytes() {
        [letter @ b'a'..=b'i'] => (usize::from(letter - b'a') + 1, after_word),
        // Some skip the I, which looks like a 1.
        [b'j'] => (9, after_word),
        _ if WORDS.contains(&word.as_str()) => {
            let mut characters = after_word.trim_start_matches(' ').chars();
            (Digit::from_char(characters.next()?)?.index() + 1, characters.as_str())
        }
        _ => return None,
    };
    if let Some(rest) = rest.strip_prefix([':', ')']).or_else(|| rest.strip_prefix(". ")).or(rest.strip_prefix(".\t")) {
        return Some((number, rest.strip_prefix('\t').unwrap_or(rest)));
    }
    if let Some(rest) = rest.strip_prefix(['\t', ',', ';']) {
        return Some((number, rest));
    }
    rest.starts_with(|character: char| character.is_whitespace() || is_wall(character)).then_some((number, rest))
}

/// The cells of a row that should have `side` of them.
pub(super) fn row_of(line: &str, side: usize) -> Result<Row, String> {
    let fits = |cells: &Row| cells.len() == side;
    let plain = cells_of(line);
    if plain.as_ref().is_ok_and(fits) {
        return plain;
    }
    if let Some(cells) = candidates_of(line).filter(fits) {
        return Ok(cells);
    }
    // Word makes one long dash of two hyphens.
    for dashes in [&['—'][..], &['—', '–']] {
        if let Some(cells) = cells_of(&line.replace(dashes, "--")).ok().filter(fits) {
            return Ok(cells);
        }
    }
    plain
}

pub(super) fn cells_of(line: &str) -> Result<Row, String> {
    if let Some(cells) = fields_of(line) {
        return Ok(cells);
    }
    let is_padding = |character: char| {
        character.is_whitespace() || is_wall(character) || matches!(character, ',' | ';' | '[' | ']' | '"' | '/' | '>')
    };
    let mut cells = Vec::with_capacity(81);
    for character in line.chars() {
        if let Some(digit) = Digit::from_char(character) {
            cells.push(Some(digit));
        } else if is_empty_cell(character) {
            cells.push(None);
        } else if character == '…' {
            cells.extend([None; 3]);
        } else if !is_padding(character) {
            return Err(format!("has {character:?} where a digit or a dot belongs"));
        }
    }
    Ok(cells)
}

/// A row from a spreadsheet or a ruled table, where an empty cell is an empty field.
fn fields_of(line: &str) -> Option<Row> {
    let is_separator = |character| matches!(character, '\t' | ',' | ';') || is_wall(character);
    let ruled = line.trim().strip_prefix(is_wall).and_then(|rest| rest.strip_suffix(is_wall));
    let cell = |field: &str| match field.trim().as_bytes() {
        [] => Some(None),
        [character] if is_empty_cell(char::from(*character)) => Some(None),
        [character] => Digit::from_char(char::from(*character)).map(Some),
        _ => None,
    };
    let cells: Row = ruled.unwrap_or(line).split(is_separator).map(cell).collect::<Option<_>>()?;
    Shape::with_side(cells.len()).map(|_| cells)
}

/// A row of a game in progress: `4` is given, `u5` was entered by the player, and `379` are pencil marks.
pub(super) fn candidates_of(line: &str) -> Option<Row> {
    let words = line.split(|character: char| character.is_whitespace() || is_wall(character));
    let words: Vec<_> = words.filter(|word| !word.is_empty()).take(10).collect();
    let side = Shape::with_side(words.len())?.side();
    let digit = |byte: &u8| Digit::from_char(char::from(*byte)).filter(|digit| digit.index() < side);
    let mut cells = Vec::new();
    for word in words {
        cells.push(match word.as_bytes() {
            [given] => Some(digit(given)?),
            [b'u' | b'U', entered] if digit(entered).is_some() => None,
            marks if marks.iter().all(|mark| digit(mark).is_some()) && marks.is_sorted_by(|a, b| a < b) => None,
            _ => return None,
        });
    }
    Some(cells)
}
