//! What is said of a letter that no font has.

use unicode_script::{Script, UnicodeScript};

use super::Fonts;
use crate::base::text::quote;
use crate::base::{Cause, Error};

impl Fonts {
    pub(super) fn refusal(&self, letter: char, text: &str) -> Error {
        let mut message = format!(
            "no font has the letter {} (U+{:04X}) in {}",
            quote(&letter.to_string()),
            letter as u32,
            quote(text)
        );
        if let Some(name) = self.memory().passed_over.first() {
            message += &format!("; the licence flags of {} forbid embedding it", quote(name));
        }
        let (hint, form_hint) = match suggestion(letter) {
            Some((font, package)) => {
                let install = format!("install a font such as {font} (on Debian and Ubuntu, the package {package})");
                let form_hint = match self.spare.as_ref().is_some_and(|spare| spare.is_installed) {
                    true => format!("{install}, and start puzzlesheet again"),
                    false => format!("add a font that has it, such as {font}, which is free from Google Fonts"),
                };
                (format!("{install}, or name a font file with `font:`"), form_hint)
            }
            None => ("remove it, or name a font file that has it with `font:`".into(), "remove it".into()),
        };
        Error::new(message).with_hint(hint).with_form_hint(form_hint).caused_by(Cause::MissingLetter)
    }
}

/// A free font for a letter of a script, and the package that holds it.
fn suggestion(letter: char) -> Option<(String, &'static str)> {
    let east_asian = |country: &str| Some((format!("Noto Sans {country}"), "fonts-noto-cjk"));
    match letter.script() {
        Script::Common | Script::Inherited | Script::Unknown | Script::Latin | Script::Greek | Script::Cyrillic => None,
        Script::Han | Script::Bopomofo => east_asian("SC"),
        Script::Hiragana | Script::Katakana => east_asian("JP"),
        Script::Hangul => east_asian("KR"),
        script => Some((format!("Noto Sans {}", script.full_name().replace('_', " ")), "fonts-noto-core")),
    }
}
