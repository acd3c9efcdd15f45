//! The options that every kind made of words shares, and the list that they give.

use std::collections::HashMap;

use super::{Ask, Key, Options};
use crate::base::text::{counted, quote, reads_leftwards};
use crate::base::{Choice, Deal, Diagnostic, Error, Language, Level, Result, Rng, Seed, choices};
use crate::words::{
    Accents, Casing, Clashes, Spelling, Word, blanked, drop_optional_endings, looks_turkish, signs, themes,
};

pub(crate) const MOST_WORDS: usize = 500;
const FEWEST_TO_DRAW_FROM: usize = 8;

choices! {
    pub(crate) enum Case { Upper = "upper", Lower = "lower" }
}

/// What the kinds that are made of words inherit.
pub(crate) const MATERIAL: &[&str] = &[WORDS.spec.name, THEME.spec.name];

pub(crate) const WORDS: Key<Option<Vec<Word>>> = Key::words(
    "words",
    "Words",
    "Your own words, each perhaps with a clue. Every one is used, unless `word_count` asks for fewer.",
);
pub(crate) const THEME: Key<Option<&str>> = Key::name_from(
    "theme",
    "Theme",
    &themes::NAMES,
    "A school topic to draw words and clues from, in place of your own.",
);
pub(crate) const THEME_LANGUAGE: Key<Option<&str>> = Key::name_from(
    "theme_language",
    "Theme's language",
    &Language::CODES,
    "The language of a theme's words and clues, if it is not the sheet's.",
);
pub(crate) const WORD_COUNT: Key<Option<u32>> = Key::number(
    "word_count",
    "Words on each",
    1..=MOST_WORDS as u32,
    "How many words each puzzle draws. By default it has all of your own, or as many of a theme's as suit its level or size.",
);
pub(crate) const LONGEST_WORD: Key<Option<u32>> = Key::number(
    "longest_word",
    "Longest word",
    3..=20,
    "The most letters in a theme's words. Where too few are that short, the next longer ones come in too.",
);
pub(crate) const WORD_AGE: Key<Option<u32>> = Key::number(
    "word_age",
    "Words for age",
    4..=14,
    "A theme gives the words that children of this age know. Where it has too few, the next ones come in too.",
);
pub(crate) const ACCENTS: Key<bool> = Key::flag(
    "accents",
    "Accents",
    "With `no`, squares hold plain letters by the language's custom: É is E, Ä is AE, and Ñ stays.",
)
.on_by_default();
pub(crate) const LETTERS: Key<Vec<String>> = Key::texts(
    "letters",
    "Letters that share a square",
    "Each of these takes one square, such as Welsh `ll, ff` or `sh, ch, th`.",
);
pub(crate) const CLUES: Key<bool> =
    Key::flag("clues", "Clues", "Print the clues of the words that have them.").on_by_default();
pub(crate) const CASE: Key<Case> = Key::choice("case", "Letters", "Capitals, or lower case for early readers.");
pub(crate) const AVOID: Key<Vec<String>> =
    Key::texts("avoid", "Also avoid", "More words that must not appear by accident, beside the built-in rude ones.");
pub(crate) const TURKISH: Key<bool> = Key::flag(
    "turkish",
    "Turkish capitals",
    "Pair i with İ and ı with I. A list with ı, İ or ğ in it gets this anyway.",
);

pub(crate) fn refusal<T>(option: &str, message: impl Into<String>, hint: impl Into<String>) -> Result<T> {
    Err(Error::new(message).with_hint(hint).about(option))
}

/// What a sheet prints of its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shows {
    /// A bank, and no clues.
    Words,
    /// Each word with its clue beside it.
    Meanings,
    /// The words are to be worked out, from their clues if those are printed.
    Riddles,
}

/// A word with a letter for each of its cells.
#[derive(Debug, Clone)]
pub(crate) struct Spelled {
    pub word: Word,
    pub letters: Vec<String>,
}

/// The words that a section's puzzles are made from.
pub(crate) struct WordList {
    /// Each has a letter at least.
    pub words: Vec<Spelled>,
    pub is_theme: bool,
    /// How many each puzzle draws, if that was given.
    pub count: Option<usize>,
    /// The language of the words, as far as it is known.
    pub language: Language,
    pub casing: Casing,
    /// Whether its words are read from the right. Either all are or none.
    pub is_leftward: bool,
    /// How the words were taken, where that is not as they were typed.
    pub notes: Vec<Diagnostic>,
    /// Those of the whole theme, where a clue could give a word away.
    clashes: Option<Clashes>,
    /// Names the whole list, if each puzzle has only some of its words.
    pub deck: Option<Seed>,
}

impl WordList {
    /// `puzzle` is what messages call one: `a crossword`.
    pub fn of(ask: &Ask, puzzle: &str, shows: Shows) -> Result<Self> {
        let options = &ask.options;
        let theme = options.get(&THEME);
        let theme_language = options.get(&THEME_LANGUAGE).and_then(Language::named);
        let language = theme_language.unwrap_or(ask.language);
        let language = theme.map_or(language, |theme| themes::language_of(theme, language));
        let mut words = match (options.get(&WORDS).filter(|words| !words.is_empty()), theme) {
            (Some(_), Some(_)) => {
                return refusal(
                    "theme",
                    format!("{puzzle} takes `words` or a `theme`, not both"),
                    "remove one of them",
                );
            }
            (None, None) => {
                let hint = "give `words`, a `words_file` or a `theme` such as `animals`";
                let error = Error::new(format!("{puzzle} needs words")).with_hint(hint).about("words");
                return Err(error.with_form_hint("type or paste some, or choose a `theme`"));
            }
            (Some(_), None) if theme_language.is_some() => {
                let message = "`theme_language` is for themes, and these are your own words";
                return refusal("theme_language", message, "remove it");
            }
            (Some(words), None) => words,
            (None, Some(theme)) => themes::words(theme, language),
        };
        let count = options.get(&WORD_COUNT).map(|count| count as usize);
        if count.is_none() && words.len() > MOST_WORDS {
            let message = format!("the list has {}, and the limit is {MOST_WORDS}", counted(words.len(), "word"));
            return refusal("words", message, "split it over several sections, or draw some with `word_count`");
        }
        let notes = Vec::from_iter(drop_optional_endings(&mut words));
        let turkish = theme.is_none() && (options.get(&TURKISH) || words.iter().any(|word| looks_turkish(&word.text)));
        let casing = Casing::new(options.get(&CASE) == Case::Lower, turkish);
        let casing = casing.with(spelling(options, language, words.iter().map(|word| word.text.as_str()))?);
        let is_leftward = direction_of(&words)?;
        let is_theme = theme.is_some();
        let clashes = (is_theme && shows != Shows::Words).then(|| Clashes::among(&words));
        let texts = || words.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join("\n");
        let deck = (is_theme || count.is_some()).then(|| Seed::new(&texts()));
        let mut list = Self { words: Vec::new(), is_theme, count, language, casing, is_leftward, notes, clashes, deck };
        let avoided: Vec<_> = options.get(&AVOID).iter().map(|word| casing.spell(word)).collect();
        for mut word in words {
            if shows == Shows::Riddles {
                word.clue = word.clue.map(|clue| blanked(&clue, &word.text));
            }
            let letters = casing.spell(&word.text);
            if letters.is_empty() {
                return refusal(
                    "words",
                    format!("{} has no letter or digit", quote(&word.text)),
                    "remove it from the list",
                );
            }
            if !(list.is_theme && avoided.contains(&letters)) {
                list.words.push(Spelled { word, letters });
            }
        }
        if let Some(option) = [LONGEST_WORD.spec, WORD_AGE.spec].iter().find(|option| !is_theme && options.has(option))
        {
            return refusal(
                option.name,
                format!("`{}` is for themes, and these are your own words", option.name),
                "remove it",
            );
        }
        let needed = list.count.unwrap_or(FEWEST_TO_DRAW_FROM);
        if let Some((theme, age)) = theme.zip(options.get(&WORD_AGE)) {
            let ages: HashMap<_, _> = themes::ages(theme, language).collect();
            let age_of = |word: &Spelled| usize::from(ages.get(word.word.text.as_str()).copied().unwrap_or_default());
            // A class needs more words than one sheet has, and is worth a year's grace.
            let are_few = list.words.iter().filter(|word| age_of(word) <= age as usize).count() < 2 * needed;
            list.keep_lowest(age_of, age as usize + usize::from(are_few), needed + 1);
        }
        if let Some(longest) = options.get(&LONGEST_WORD) {
            list.keep_lowest(
                |word| word.letters.len(),
                longest as usize,
                needed + if options.has(&WORD_AGE.spec) { 3 } else { 0 },
            );
        }
        list.check_count("")?;
        Ok(list)
    }

    /// For a grid, where the signs of a number take squares too.
    pub fn in_squares(mut self) -> Result<Self> {
        for Spelled { word, letters } in &mut self.words {
            if signs::has_mixed_number(&word.text) {
                let message = format!("a grid has no spaces, so {} would read as another number", quote(&word.text));
                return refusal("words", message, "write a mixed number as `1½`, `3/2` or `1.5`");
            }
            *letters = self.casing.squares(&word.text);
        }
        Ok(self)
    }

    /// Whether each puzzle has only some of the words.
    pub fn is_drawn_from(&self) -> bool {
        self.deck.is_some()
    }

    /// Leaves out the theme's words that do not suit. `which` ends a message, as in ` that fit a grid of 6×6`.
    /// The teacher's own words are never left out.
    pub fn narrow_theme(&mut self, which: &str, suits: impl Fn(&Spelled) -> bool) -> Result<()> {
        if self.is_theme {
            self.words.retain(suits);
        }
        self.check_count(which)
    }

    fn check_count(&self, which: &str) -> Result<()> {
        let available = self.words.len();
        if available >= self.count.unwrap_or(1) {
            return Ok(());
        }
        let source = if self.is_theme { "theme" } else { "list" };
        let message = format!("the {source} has {}{which}", counted(available, "word"));
        match self.count.filter(|_| available > 0) {
            Some(count) => {
                refusal("word_count", format!("{message}, and `word_count` is {count}"), "ask for fewer words")
            }
            None => refusal("size", message, "choose a larger size"),
        }
    }

    /// The indexes of the words that one puzzle may have, in the order in which it draws them.
    ///
    /// No clue of a theme's words names another of them. Which of two rivals is left out is the same in all the puzzles
    /// of a deal's owner, so it holds between the puzzles of a page too.
    pub fn drawing_order(&self, level: Level, deal: Deal<'_>, rng: &mut Rng) -> Vec<usize> {
        let chosen = self.clashes.as_ref().map(|clashes| clashes.choose(deal.owner(rng).child("clashes")));
        let is_chosen = |word: &Spelled| chosen.as_ref().is_none_or(|chosen| chosen.contains(&word.word.text.as_str()));
        // The lower levels take a theme's longest words last.
        let is_long = |word: &Spelled| self.is_theme && word.letters.len() > 6 + 2 * level.rank();
        let mut order: Vec<_> = (0..self.words.len()).collect();
        rng.shuffle(&mut order);
        order.sort_by_cached_key(|index| {
            let word = &self.words[*index];
            (!is_chosen(word), deal.wear(&word.word.text), is_long(word))
        });

        let mut apart = self.words.iter().filter(|word| is_chosen(word)).count();
        if apart < self.count.unwrap_or(FEWEST_TO_DRAW_FROM) {
            let most = self.most_apart(order.iter().map(|index| &self.words[*index]));
            order.sort_by_key(|index| !most.contains(&self.words[*index].word.text.as_str()));
            apart = most.len();
        }
        // A `word_count` is met in any case, and a crossword needs two words.
        order.truncate(apart.max(self.count.unwrap_or(2)));
        deal.loosen(&mut order, rng);
        order
    }

    /// As many of these words as can be in one puzzle.
    fn most_apart<'a>(&'a self, words: impl Iterator<Item = &'a Spelled>) -> Vec<&'a str> {
        let texts: Vec<_> = words.map(|word| word.word.text.as_str()).collect();
        match &self.clashes {
            Some(clashes) => clashes.most_of(&texts),
            None => texts,
        }
    }

    /// The indexes of one puzzle's words, in the list's order.
    pub fn draw(&self, level: Level, theme_words: usize, deal: Deal<'_>, rng: &mut Rng) -> Vec<usize> {
        if !self.is_drawn_from() {
            return (0..self.words.len()).collect();
        }
        let mut drawn = self.drawing_order(level, deal, rng);
        drawn.truncate(self.count.unwrap_or(theme_words));
        drawn.sort_unstable();
        drawn
    }

    /// Keeps a theme's words up to some length or age. Where those are too few, it keeps the next ones too.
    fn keep_lowest(&mut self, measure: impl Fn(&Spelled) -> usize, mut most: usize, needed: usize) {
        let up_to = |most: usize| self.words.iter().filter(|word| measure(word) <= most).collect::<Vec<_>>();
        while self.most_apart(up_to(most).into_iter()).len() < needed && up_to(most).len() < self.words.len() {
            most += 1;
        }
        self.words.retain(|word| measure(word) <= most);
    }

    /// Where each puzzle draws from the teacher's words and enough are left, those that it cannot use are passed over with a
    /// note. `lack` is as in `has no clue`.
    pub fn pass_over(&mut self, lack: &str, is_usable: impl Fn(&Spelled) -> bool) {
        let unusable: Vec<_> =
            self.words.iter().filter(|word| !is_usable(word)).map(|word| quote(&word.word.text)).collect();
        if self.is_theme
            || unusable.is_empty()
            || self.count.is_none_or(|count| self.words.len() - unusable.len() < count)
        {
            return;
        }
        let more = if unusable.len() > 8 { format!(", and {} more", unusable.len() - 8) } else { String::new() };
        let message =
            format!("an entry that {lack} is passed over: {}{more}", unusable[..unusable.len().min(8)].join(", "));
        self.notes.push(Diagnostic::new(message).about("words"));
        self.words.retain(is_usable);
    }
}

/// What `accents` and `letters` ask for.
pub(crate) fn spelling<'a>(
    options: &Options,
    language: Language,
    texts: impl Iterator<Item = &'a str>,
) -> Result<Spelling> {
    let accents = if options.get(&ACCENTS) { Accents::Kept } else { Accents::left_off(language, texts) };
    let refuse = |cause| {
        refusal("letters", format!("in `letters`, {cause}"), "list those that share a square, as in `[ll, ff]`")
    };
    Spelling::new(accents, &options.get(&LETTERS)).or_else(refuse)
}

/// Whether the words are read from the right. A board has one forwards, so its level holds only if they all agree.
fn direction_of(words: &[Word]) -> Result<bool> {
    let first = |is_leftward| words.iter().find(|word| reads_leftwards(&word.text) == is_leftward);
    match (first(true), first(false)) {
        (Some(leftward), Some(rightward)) => {
            let (leftward, rightward) = (quote(&leftward.text), quote(&rightward.text));
            let message = format!("{leftward} is read from the right, and {rightward} from the left");
            refusal("words", message, "put them in two sections; a translation goes after a colon, as a clue")
        }
        (leftward, _) => Ok(leftward.is_some()),
    }
}
