//! A sum in the signs of a language's textbooks.

use crate::base::Language;
use crate::draw::{FRACTION_BAR, GAP};

pub(super) fn shown(sum: &str, language: Language) -> String {
    let (times, divide, of) = match language {
        Language::En => ("×", "÷", "of"),
        Language::Fr => ("×", "÷", "de"),
        Language::De => ("·", ":", "von"),
        Language::Es | Language::Pt => ("×", ":", "de"),
        Language::It => ("×", ":", "di"),
    };
    let mut words: Vec<String> = Vec::new();
    let mut follows_sign = false;
    for word in sum.split(' ') {
        // English alone lets two signs meet.
        let needs_brackets =
            language != Language::En && follows_sign && word.starts_with('−') && !word.contains(['(', ')']);
        follows_sign = ["+", "−", "×", "÷"].contains(&word);
        words.push(match word {
            "×" => times.into(),
            "÷" => divide.into(),
            "of" => of.into(),
            _ if needs_brackets => format!("({word})"),
            _ => word.into(),
        });
    }
    let shown = words.join(" ").replace('/', &FRACTION_BAR.to_string()).replace('_', &GAP.to_string());
    match language {
        Language::En => shown,
        Language::It | Language::Pt => shown.replace('.', ","),
        _ => shown.replace('.', ",").replace('%', "\u{a0}%"),
    }
}
