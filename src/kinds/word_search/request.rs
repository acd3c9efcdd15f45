//! A checked request: the words in the grid's letters, and all that every attempt shares.

use super::board::{MAX_SIDE, MAX_TEXT, MAX_WORDS};
use super::find::is_palindrome;
use super::grade::{TIERS, Tier};
use super::options::{AVOID, BANK, Bank, CASE, Case, SIZE, THEME, TURKISH, WORD_COUNT, WORDS};
use crate::base::{Error, Language, Level, Result, Rng, Size, text};
use crate::puzzle::Ask;
use crate::words::{Alphabet, Casing, Letter, Rude, Word, filler, looks_turkish, themes};

pub(super) struct Entry {
    pub word: Word,
    pub letters: Vec<Letter>,
}

pub(crate) struct Request {
    pub(super) tier: Tier,
    pub(super) entries: Vec<Entry>,
    /// Whether each board draws only some of the entries.
    pub(super) is_theme: bool,
    pub(super) word_count: Option<usize>,
    pub(super) size: Option<Size>,
    pub(super) shows_clues: bool,
    /// The part of the level's band to aim at, from 0 to 1.
    pub(super) place: (f64, f64),
    pub(super) alphabet: Vec<String>,
    pub(super) everyday: Vec<(Letter, f64)>,
    pub(super) rude: Rude,
}

pub(super) fn refusal<T>(option: &str, message: impl Into<String>, hint: impl Into<String>) -> Result<T> {
    Err(Error::new(message).with_hint(hint).about(option))
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let options = &ask.options;
        let (words, is_theme) = (listed_words(ask)?, options.get(&THEME).is_some());
        let turkish = !is_theme && (options.get(&TURKISH) || words.iter().any(|word| looks_turkish(&word.text)));
        let casing = Casing { lower: options.get(&CASE) == Case::Lower, turkish };
        let size = options.get(&SIZE);
        let mut alphabet = Alphabet::default();
        let (mut entries, avoid) = (Vec::new(), options.get(&AVOID));
        let avoided: Vec<_> = avoid.iter().map(|word| casing.spell(word)).collect();
        for word in words {
            let letters = casing.spell(&word.text);
            let is_long = size.is_some_and(|size| letters.len() > size.width.min(size.height));
            if is_theme && (is_long || avoided.contains(&letters)) {
                continue;
            }
            check_word(&word, letters.len(), ask)?;
            entries.push(Entry { word, letters: letters.iter().map(|letter| alphabet.number(letter)).collect() });
        }
        if let Some(short) = avoid.iter().find(|word| casing.spell(word).len() < 2) {
            let message = format!("{} is too short to avoid", text::quote(short));
            return refusal("avoid", message, "list words of two or more letters");
        }
        let spellings: Vec<_> = entries.iter().map(|entry| &entry.letters[..]).collect();
        let everyday =
            filler::everyday(&spellings, if is_theme { Language::En } else { ask.language }, casing, &mut alphabet);
        let tier = TIERS.into_iter().find(|tier| Some(tier.level) == ask.level).unwrap_or(TIERS[0]);
        let request = Self {
            tier,
            is_theme,
            word_count: options.get(&WORD_COUNT).map(|count| count as usize),
            size,
            shows_clues: options.get(&BANK) == Bank::Clues,
            place: ask.place_in(tier.level),
            rude: Rude::new(ask.language, &avoid, &alphabet.letters),
            alphabet: alphabet.letters,
            everyday,
            entries,
        };
        request.check_words()?;
        Ok(request)
    }

    /// A list whole, or as many of a theme's words as suit the level or fill the size. They keep their order.
    pub(super) fn pick_words(&self, rng: &mut Rng) -> Vec<&Entry> {
        let Self { entries, tier, .. } = self;
        if !self.is_theme {
            return entries.iter().collect();
        }
        let length = |index: usize| entries[index].letters.len();
        let mut order: Vec<usize> = (0..entries.len()).collect();
        rng.shuffle(&mut order);
        // The lower levels take their longest words last.
        order.sort_by_key(|index| length(*index) > 6 + 2 * tier.level.rank());
        let mut picked = Vec::new();
        if let (None, Some(size)) = (self.word_count, self.size) {
            let mut room = ((tier.density + 2) * size.area() / 100).max(length(order[0]));
            for index in order {
                if length(index) <= room {
                    room -= length(index);
                    picked.push(index);
                }
            }
        } else {
            picked.extend(order.into_iter().take(self.word_count.unwrap_or(tier.theme_words)));
        }
        picked.sort_unstable();
        picked.into_iter().map(|index| &entries[index]).collect()
    }

    fn check_words(&self) -> Result<()> {
        let (level, available) = (self.tier.level, self.entries.len());
        if available < self.word_count.unwrap_or(1) {
            let fitting = self.size.map_or(String::new(), |size| format!(" that fit a grid of {size}"));
            let message = format!("the theme has {}{fitting}", text::counted(available, "word"));
            return refusal(
                if available == 0 { "size" } else { "word_count" },
                message,
                "ask for fewer words, or a larger size",
            );
        }
        let shows_direction = |entry: &Entry| match level {
            Level::Easy => true,
            Level::Medium => entry.letters.len() > 1,
            _ => !is_palindrome(&entry.letters),
        };
        if !self.entries.iter().any(shows_direction) {
            let message = format!("every word reads the same in both directions, so none can make the grid {level}");
            return refusal("level", message, "add another word, or choose a lower level");
        }
        Ok(())
    }
}

fn listed_words(ask: &Ask) -> Result<Vec<Word>> {
    let options = &ask.options;
    match (options.get(&WORDS).as_deref(), options.get(&THEME)) {
        (Some(_), Some(_)) => {
            refusal("theme", "a word search takes `words` or a `theme`, not both", "remove one of them")
        }
        (None | Some([]), None) => {
            refusal("words", "a word search needs words", "give `words`, a `words_file` or a `theme` such as `animals`")
        }
        (None, Some(_)) if options.get(&BANK) == Bank::Clues => {
            refusal("bank", "themes have no clues", "use `bank: words`, or give your own words with clues")
        }
        (None, Some(theme)) => Ok(themes::words(theme, Language::En)),
        (Some(_), None) if options.get(&WORD_COUNT).is_some() => refusal(
            "word_count",
            "`word_count` is for themes: every word of a list is used",
            "remove it, or shorten the list",
        ),
        (Some(words), None) if words.len() > MAX_WORDS => {
            let message = format!(
                "the list has {}, and the limit for `words` is {MAX_WORDS}",
                text::counted(words.len(), "word")
            );
            refusal("words", message, "split it over several word searches")
        }
        (Some(words), None) => Ok(words.to_vec()),
    }
}

fn check_word(word: &Word, length: usize, ask: &Ask) -> Result<()> {
    let (name, size) = (|| text::quote(&word.text), ask.options.get(&SIZE));
    let clue = (ask.options.get(&BANK) == Bank::Clues).then_some(word.clue.as_ref());
    if length == 0 {
        refusal("words", format!("{} has no letter or digit", name()), "remove it from the list")
    } else if length > MAX_SIDE {
        let message = format!("{} has {length} letters, and the limit is {MAX_SIDE}", name());
        refusal("words", message, "if it is several words, put commas between them")
    } else if let Some(size) = size.filter(|size| length > size.width.max(size.height)) {
        let message = format!("{} has {length} letters, and does not fit a grid of {size}", name());
        refusal("size", message, format!("use a size of {length} or more, or leave `size` out"))
    } else if clue == Some(None) {
        refusal(
            "bank",
            format!("{} has no clue", name()),
            "give each word a clue, as in `kite: it flies`, or use `bank: words`",
        )
    } else if clue.flatten().into_iter().chain([&word.text]).any(|text| text.chars().count() > MAX_TEXT) {
        refusal("words", format!("{} or its clue is over the limit of {MAX_TEXT} characters", name()), "shorten it")
    } else {
        Ok(())
    }
}
