//! A checked request: the words in the grid's letters, and all that every attempt shares.

use std::collections::BTreeMap;

use super::board::{MAX_SIDE, MAX_TEXT, MAX_WORDS};
use super::directions::{can_run, room};
use super::find::is_palindrome;
use super::options::{BANK, Bank, MESSAGE, PICTURES};
use super::plan::largest_shape_side;
use super::target::Target;
use crate::base::limits::MESSAGE_CHARACTERS;
use crate::base::{Deal, Direction, Level, Result, Rng, text};
use crate::pictures::Icon;
use crate::puzzle::Ask;
use crate::puzzle::pictured::Dictionary;
use crate::puzzle::word_list::{AVOID, Shows, THEME, WordList, refusal};
use crate::words::{Alphabet, Letter, Rude, filler};

/// A theme with fewer pictured words than this draws from all of its words.
const FEWEST_PICTURED: usize = 5;

pub(super) struct Entry {
    pub text: String,
    pub letters: Vec<Letter>,
    /// Each with its place in the teacher's list.
    pub clues: Vec<(usize, String)>,
    pub picture: Option<Icon>,
}

impl Entry {
    /// Its clues as `bank: both` prints them.
    pub fn translation(&self) -> String {
        self.clues.iter().map(|(_, clue)| clue.as_str()).collect::<Vec<_>>().join("; ")
    }
}

pub(crate) struct Request {
    pub(super) target: Target,
    pub(super) list: WordList,
    /// One for each of the list's words.
    pub(super) entries: Vec<Entry>,
    pub(super) bank: Bank,
    pub(super) message: Option<String>,
    pub(super) message_letters: Vec<Letter>,
    /// The part of the level's band to aim at, from 0 to 1.
    pub(super) place: (f64, f64),
    pub(super) alphabet: Vec<String>,
    pub(super) everyday: Vec<(Letter, f64)>,
    pub(super) rude: Rude,
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let shows = match ask.options.get(&BANK) {
            Bank::Words => Shows::Words,
            Bank::Both => Shows::Meanings,
            Bank::Clues | Bank::None => Shows::Riddles,
        };
        let mut list = WordList::of(ask, "a word search", shows)?.in_squares()?;
        let (options, target) = (&ask.options, Target::new(ask, list.is_leftward)?);
        list.pass_over("has one letter", |word| word.letters.len() > 1);
        list.pass_over("has no clue", |word| word.word.clue.is_some() || options.get(&BANK) != Bank::Clues);
        let mut clues = gather_clues(&mut list);
        let which = target.size.filter(|_| list.is_theme).map(|size| format!(" that fit a grid of {size}"));
        let mut longest = target.size.map_or(MAX_SIDE, |size| size.width.min(size.height));
        if let Some(shape) = &target.shape {
            longest = shape.stencil(largest_shape_side(most_letters(&list))).most_room(&target.directions);
            check_shape(&list, &target, longest)?;
        }
        let has_forwards = target.directions[0] < Direction::W;
        list.narrow_theme(&which.unwrap_or_default(), |word| {
            word.letters.len() <= longest && (has_forwards || !is_palindrome(&word.letters))
        })?;

        let (bank, casing) = (options.get(&BANK), list.casing);
        let dictionary = options.get(&PICTURES).then(|| Dictionary::of(&list, options.get(&THEME)));
        if let Some(dictionary) = &dictionary {
            if bank == Bank::None {
                return refusal(
                    "pictures",
                    "pictures go in the bank, and `bank` is `none`",
                    "leave one of the two out",
                );
            }
            let pictured = list.words.iter().filter_map(|word| dictionary.get(&word.word.text)).count();
            if pictured >= list.count.unwrap_or(FEWEST_PICTURED) {
                list.narrow_theme("", |word| dictionary.get(&word.word.text).is_some())?;
            }
        }
        let (mut alphabet, mut entries) = (Alphabet::default(), Vec::new());
        for word in &list.words {
            let text = word.word.text.clone();
            let letters = word.letters.iter().map(|letter| alphabet.number(letter)).collect();
            let picture = dictionary.as_ref().and_then(|dictionary| dictionary.get(&text));
            let entry = Entry { clues: clues.remove(&text).unwrap_or_default(), text, letters, picture };
            check_word(&entry, &target, bank)?;
            if alphabet.letters.len() > MAX_WORDS * MAX_SIDE {
                return refusal("words", "the list has too many different letters", "split it over several sections");
            }
            entries.push(entry);
        }
        check_level(&entries, target.tier.level)?;
        let avoid = options.get(&AVOID);
        if let Some(short) = avoid.iter().find(|word| casing.spell(word).len() < 2) {
            let message = format!("{} is too short to avoid", text::quote(short));
            return refusal("avoid", message, "list words of two or more letters");
        }
        let message = options.get(&MESSAGE).filter(|message| !message.trim().is_empty());
        let spelled = message.as_ref().map_or(Vec::new(), |message| casing.singly().spell(message));
        message.iter().try_for_each(|message| check_message(message, spelled.len()))?;
        let message_letters = spelled.iter().map(|letter| alphabet.number(letter)).collect();

        let spellings: Vec<_> = entries.iter().map(|entry| &entry.letters[..]).collect();
        let everyday = filler::everyday(&spellings, list.language, casing, &mut alphabet);
        let mut rude = Rude::new(&avoid, &alphabet.letters);
        rude.add_longer_forms(&spellings);
        let (place, alphabet) = (ask.place_in(target.tier.level), alphabet.letters);
        Ok(Self { target, list, entries, bank, message, message_letters, place, alphabet, everyday, rude })
    }

    /// A size, a shape, a density or a message takes the place of the level's density.
    pub(super) fn has_own_density(&self) -> bool {
        self.target.size.is_some()
            || self.target.shape.is_some()
            || self.target.is_density_named
            || self.message.is_some()
    }

    /// One board's words, in the list's order. With `is_exact` they should leave just the message's cells.
    pub(super) fn pick_words(&self, is_exact: bool, deal: Deal<'_>, rng: &mut Rng) -> Vec<&Entry> {
        let Self { list, entries, target, .. } = self;
        let picked = match target.fixed_cells() {
            Some(cells) if list.is_theme && list.count.is_none() => {
                let beside_message = cells.saturating_sub(self.message_letters.len());
                let dense_enough = ((target.density + 2) * cells / 100).min(beside_message);
                // A few letters more than there are cells make some words cross.
                let letters = if is_exact && !target.is_density_named { beside_message + 2 } else { dense_enough };
                self.fill_with_words(letters, deal, rng)
            }
            _ => list.draw(target.tier.level, target.tier.theme_words, deal, rng),
        };
        picked.into_iter().map(|index| &entries[index]).collect()
    }

    /// Words with up to this many letters in all, and one word in any case.
    fn fill_with_words(&self, letters: usize, deal: Deal<'_>, rng: &mut Rng) -> Vec<usize> {
        let length = |index: usize| self.entries[index].letters.len();
        let order = self.list.drawing_order(self.target.tier.level, deal, rng);
        let (mut room, mut picked) = (letters.max(length(order[0])), Vec::new());
        for index in order {
            if length(index) <= room {
                room -= length(index);
                picked.push(index);
            }
        }
        picked.sort_unstable();
        picked
    }
}

/// Leaves each word in the list once, and returns all of its clues.
fn gather_clues(list: &mut WordList) -> BTreeMap<String, Vec<(usize, String)>> {
    let mut clues = BTreeMap::<String, Vec<_>>::new();
    for (place, spelled) in std::mem::take(&mut list.words).into_iter().enumerate() {
        let is_new = !clues.contains_key(&spelled.word.text);
        clues.entry(spelled.word.text.clone()).or_default().extend(spelled.word.clue.clone().map(|clue| (place, clue)));
        if is_new {
            list.words.push(spelled);
        }
    }
    clues
}

/// In the words of one puzzle. A theme's are too few to matter.
fn most_letters(list: &WordList) -> usize {
    let mut lengths: Vec<_> = list.words.iter().map(|word| word.letters.len()).collect();
    lengths.sort_unstable();
    lengths.iter().rev().take(list.count.unwrap_or(if list.is_theme { 0 } else { MAX_WORDS })).sum()
}

/// `room` is the shape's longest line. A theme needs words enough that fit it, and a teacher's words must all fit.
fn check_shape(list: &WordList, target: &Target, room: usize) -> Result<()> {
    let too_long: Vec<_> = list.words.iter().filter(|word| word.letters.len() > room).collect();
    let are_enough_left = list.is_theme && list.words.len() - too_long.len() >= list.count.unwrap_or(1);
    let Some(word) = too_long.first().filter(|_| !are_enough_left) else { return Ok(()) };
    let (name, length) = (text::quote(&word.word.text), word.letters.len());
    let (fault, hint) = match target.size {
        Some(size) => (format!("too small at {size}"), "use a larger size, or leave `size` out"),
        None => ("too thin".to_owned(), "choose a plumper shape, such as `heart`, or give a large `size`"),
    };
    let room = text::counted(room, "letter");
    refusal("shape", format!("the shape is {fault}: its longest line holds {room}, and {name} has {length}"), hint)
}

fn check_level(entries: &[Entry], level: Level) -> Result<()> {
    let shows_direction = |entry: &Entry| match level {
        Level::Easy => true,
        Level::Medium => entry.letters.len() > 1,
        _ => !is_palindrome(&entry.letters),
    };
    if entries.iter().any(shows_direction) {
        return Ok(());
    }
    let message = format!("every word reads the same in both directions, so none can make the grid {level}");
    refusal("level", message, "add another word, or choose a lower level")
}

fn check_message(message: &str, letters: usize) -> Result<()> {
    if letters == 0 {
        refusal("message", format!("the message {} has no letter or digit", text::quote(message)), "write it in words")
    } else if message.chars().count().max(letters) > MESSAGE_CHARACTERS || message.contains(char::is_control) {
        refusal(
            "message",
            format!("the message is not one line of at most {MESSAGE_CHARACTERS} characters"),
            "shorten it",
        )
    } else {
        Ok(())
    }
}

fn check_word(entry: &Entry, target: &Target, bank: Bank) -> Result<()> {
    let (name, length) = (|| text::quote(&entry.text), entry.letters.len());
    let is_long = |text: &str| text.chars().count() > MAX_TEXT;
    let has_long_clue = match bank {
        Bank::Clues => entry.clues.iter().any(|(_, clue)| is_long(clue)),
        Bank::Both => is_long(&entry.translation()),
        Bank::Words | Bank::None => false,
    };
    let ways = || target.directions.iter().filter(|direction| can_run(&entry.letters, **direction));
    if length > MAX_SIDE {
        let message = format!("{} has {length} letters, and the limit is {MAX_SIDE}", name());
        refusal("words", message, "if it is several words, put commas between them")
    } else if ways().next().is_none() {
        let message = format!("{} reads the same forwards, so it cannot run only in these directions", name());
        refusal("directions", message, "add `across`, or take the word out")
    } else if let Some(size) = target.size.filter(|size| ways().all(|way| length > room(*size, *way))) {
        let message = format!("{} has {length} letters, and does not fit a grid of {size}", name());
        refusal("size", message, format!("use a size of {length} or more, or leave `size` out"))
    } else if bank == Bank::Clues && entry.clues.is_empty() {
        let hint = "give each word a clue, as in `kite: it flies`, or use `bank: words`";
        refusal("bank", format!("{} has no clue", name()), hint)
    } else if has_long_clue || is_long(&entry.text) {
        refusal("words", format!("{} or its clue is over the limit of {MAX_TEXT} characters", name()), "shorten it")
    } else {
        Ok(())
    }
}
