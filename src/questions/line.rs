//! Where a typed line parts into a question and its answer.

use super::is_sum;

/// In the order in which they are tried. The question keeps its question mark.
const SEPARATORS: [&str; 9] = ["\t", "? ", "？", "؟ ", " = ", "→", ": ", " - ", " – "];

/// A line that reads as a sum is one question, whatever signs it has.
pub(crate) fn parted(line: &str) -> (&str, Option<&str>) {
    let line = line.trim();
    if !line.contains('\t') && (is_sum(line) || line.ends_with(['?', '？', '؟'])) {
        return (line, None);
    }
    let at_last = |separator: &str| {
        let at = line.rfind(separator)?;
        let kept = if separator.starts_with(['?', '？', '؟']) { separator.len() } else { 0 };
        let (question, answer) = (line[..at + kept].trim(), line[at + separator.len()..].trim());
        // `Solve: 2x = 8` and `Tom has 5 - 2 apples` have no answer.
        let is_minus = separator.contains(['-', '–'])
            && question.ends_with(char::is_numeric)
            && answer.starts_with(char::is_numeric);
        let is_of_a_sum = separator == " = "
            && question.rsplit(": ").take(1).any(|last| last != question && is_sum(&format!("{last} = {answer}")));
        let is_answer =
            kept > 0 || separator == "\t" || !(is_minus || is_of_a_sum || is_sum(answer) && !super::is_number(answer));
        (is_answer && !question.is_empty() && !answer.is_empty()).then_some((question, answer))
    };
    let Some((question, answer)) = SEPARATORS.into_iter().find_map(at_last) else { return (line, None) };
    let answer = ["- ", "– ", "= ", "→ "].iter().find_map(|mark| answer.strip_prefix(mark)).unwrap_or(answer);
    (question, Some(answer).filter(|answer| answer.contains(|sign| !"_.… ?".contains(sign))))
}
