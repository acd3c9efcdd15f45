//! Opens each word's hardest letters in turn, as long as no other word would fit.

use super::board::{Board, Entry, Json, MOST_ENTRIES, MOST_MARKS};
use super::{HALF, tricky};
use crate::base::text::quote;
use crate::base::{Deal, Diagnostic, Level, Result, Rng};
use crate::puzzle::pictured::Dictionary;
use crate::puzzle::word_list::{CLUES, Shows, Spelled, THEME, WordList, refusal};
use crate::puzzle::{Ask, Key};
use crate::words::{as_bank, common, is_letter, rude_words, without_accents};

pub(super) const THEME_WORDS: usize = 10;

pub(super) const GAPS: Key<Vec<String>> =
    Key::texts("gaps", "Letters to leave out", "The gaps fall on these, such as `ai, ay`. The level is then measured.");

pub(crate) struct Request {
    pub(super) level: Level,
    pub(super) list: WordList,
    /// The letters that the teacher wants left out, each group in lower case.
    pub(super) named: Vec<String>,
    /// For each word of the list.
    words: Vec<Target>,
}

/// A set of a word's marks has a bit for each.
struct Target {
    marks: Vec<String>,
    clue: Option<String>,
    weights: Vec<f64>,
    /// For each word that must not fit, where it differs from this one. No such set may be all gaps.
    rivals: Vec<u32>,
    named: u32,
}

pub(super) fn level_of(has_bank: bool, lacks_half: bool) -> Level {
    [[Level::Hard, Level::Expert], [Level::Easy, Level::Medium]][usize::from(has_bank)][usize::from(lacks_half)]
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let mut list = WordList::of(ask, "a sheet of missing letters", Shows::Riddles)?;
        list.pass_over("has one letter", |word| word.letters.len() > 1);
        check_list(&list)?;
        for word in list.words.iter_mut().filter(|_| !ask.options.get(&CLUES)) {
            word.word.clue = None;
        }
        let named = ask.options.get(&GAPS).iter().map(|letters| letters.to_lowercase()).collect();
        let mut request = Self { level: ask.level_or_easy(), list, named, words: Vec::new() };
        if request.level >= Level::Hard {
            request.do_without_a_bank(ask);
        }
        request.words = request.targets(request.level < Level::Hard);
        request.settle_whole_words();
        let (most, letters) = request
            .words
            .iter()
            .fold((0, 0), |(most, letters), word| (most + word.most_gaps(), letters + word.letters()));
        let lacks_half = matches!(request.level, Level::Medium | Level::Expert);
        if lacks_half && request.named.is_empty() && (most as f64) < (HALF + 0.02) * letters as f64 {
            request.lower(
                level_of(request.level == Level::Medium, false),
                "with half their letters gone, these words would fit others",
            );
        }
        Ok(request)
    }

    /// A word that fits others wherever its gap is gets its picture for a clue. Failing that, the sheet keeps its bank.
    fn do_without_a_bank(&mut self, ask: &Ask) {
        let (targets, pictures) = (self.targets(false), Dictionary::of(&self.list, ask.options.get(&THEME)));
        let mut open = Vec::new();
        for (Spelled { word, .. }, _) in
            self.list.words.iter_mut().zip(targets).filter(|(_, target)| !target.can_be_asked())
        {
            word.clue = word.clue.take().or_else(|| Some(pictures.get(&word.text)?.emoji().into()));
            open.extend(word.clue.is_none().then(|| word.text.clone()));
        }
        let is_usable = |word: &Spelled| !open.contains(&word.word.text);
        if self.list.is_theme && self.list.words.len() - open.len() >= self.list.count.unwrap_or(THEME_WORDS) {
            self.list.words.retain(is_usable);
        }
        self.list.pass_over("fits other words and has no clue", is_usable);
        if let Some(word) = self.list.words.iter().find(|word| !is_usable(word)) {
            self.lower(
                Level::Medium,
                &format!("without a bank or a clue, {} would fit other words too", quote(&word.word.text)),
            );
        }
    }

    /// A theme passes over a word that can have no gap. The teacher's own stays, with a note.
    fn settle_whole_words(&mut self) {
        let whole = self.list.words.iter().zip(&self.words).filter(|(_, target)| target.most_gaps() == 0);
        let whole: Vec<_> = whole.map(|(word, _)| word.word.text.clone()).collect();
        if self.list.is_theme && self.words.len() - whole.len() >= self.list.count.unwrap_or(THEME_WORDS) {
            self.list.words.retain(|word| !whole.contains(&word.word.text));
            self.words.retain(|target| target.most_gaps() > 0);
        } else if let Some(word) = whole.first() {
            let note =
                Diagnostic::new(format!("{} is printed whole, since with any gap another word would fit", quote(word)));
            self.list.notes.push(note.with_hint("give it a clue, as in `kite: it flies`").about("words"));
        }
    }

    fn lower(&mut self, level: Level, cause: &str) {
        let note = Diagnostic::new(format!("{cause}, so the missing letters are {level} in place of {}", self.level));
        self.list.notes.push(note.with_hint("give the words clues, as in `kite: it flies`").about("level"));
        self.level = level;
    }

    fn targets(&self, has_bank: bool) -> Vec<Target> {
        let WordList { words, casing, language, .. } = &self.list;
        let all: Vec<_> = words.iter().map(|word| casing.marks(&word.word.text)).collect();
        let target = |(word, marks): (&Spelled, &Vec<String>)| {
            let small: Vec<_> = marks.iter().map(|mark| mark.to_lowercase()).collect();
            let (plain, clue) = (without_accents(&small.concat()), word.word.clue.clone());
            // No gap invites a rude word, whatever else the sheet says.
            let mut others: Vec<_> = rude_words().filter(|rude| rude.len() == plain.len()).collect();
            others.extend(common::of_length(plain.len(), *language).iter().filter(|_| !has_bank && clue.is_none()));
            let mut rivals: Vec<_> = others.into_iter().filter_map(|other| differences(&small, other)).collect();
            for other in all.iter().filter(|other| clue.is_none() && other.len() == marks.len()) {
                rivals.push(
                    (0..marks.len()).filter(|place| other[*place] != marks[*place]).map(|place| 1 << place).sum(),
                );
            }
            rivals.retain(|rival| (1..=marks.len().div_ceil(2) as u32 + 1).contains(&rival.count_ones()));
            let named = self.named.iter().fold(0, |found, letters| found | places_of(letters, &small));
            Target { weights: tricky::weights(marks, *language), marks: marks.clone(), clue, rivals, named }
        };
        words.iter().zip(&all).map(target).collect()
    }
}

fn check_list(list: &WordList) -> Result<()> {
    let odd =
        list.words.iter().find(|word| word.letters.len() < 2 || list.casing.marks(&word.word.text).len() > MOST_MARKS);
    if let Some(word) = odd {
        let message =
            format!("{} cannot have gaps, since a word needs 2 to {MOST_MARKS} characters", quote(&word.word.text));
        return refusal("words", message, "remove it, or draw the words with `word_count`");
    }
    match list.count.unwrap_or(if list.is_theme { 0 } else { list.words.len() }) {
        ..=MOST_ENTRIES => Ok(()),
        count => refusal(
            "word_count",
            format!("the sheet would have {count} words, and holds {MOST_ENTRIES}"),
            "draw fewer with `word_count`",
        ),
    }
}

/// `None` if the other word is not as long.
fn differences(marks: &[String], mut other: &str) -> Option<u32> {
    let mut found = 0;
    for (place, mark) in marks.iter().enumerate() {
        let (start, rest) = other.split_at_checked(if mark.is_ascii() { mark.len() } else { 1 })?;
        found |= u32::from(start != mark) << place;
        other = rest;
    }
    other.is_empty().then_some(found)
}

fn places_of(letters: &str, marks: &[String]) -> u32 {
    let stretches = (0..marks.len()).flat_map(|start| (start + 1..=marks.len()).map(move |end| start..end));
    stretches
        .filter(|stretch| marks[stretch.clone()].concat() == letters)
        .flatten()
        .fold(0, |found, place| found | 1 << place)
}

impl Target {
    fn letters(&self) -> usize {
        self.marks.iter().filter(|mark| is_letter(mark)).count()
    }

    fn allows(&self, gaps: u32) -> bool {
        (gaps.count_ones() as usize) < self.letters() && self.rivals.iter().all(|rival| rival & !gaps != 0)
    }

    /// Up to so many, the hardest first. Letters of one weight that stand together go together, as far as the count allows.
    fn gaps(&self, count: usize, mut chance: impl FnMut() -> f64) -> u32 {
        let mut order = Vec::new();
        for run in self.weights.chunk_by(|first, next| first == next && *first > 2.0) {
            let weight = run[0] + chance();
            order.extend((order.len()..order.len() + run.len()).map(|place| (weight, place)));
        }
        order.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut gaps = 0_u32;
        for (_, place) in order.into_iter().filter(|(_, place)| is_letter(&self.marks[*place])) {
            if (gaps.count_ones() as usize) < count && self.allows(gaps | 1 << place) {
                gaps |= 1 << place;
            }
        }
        gaps
    }

    fn most_gaps(&self) -> usize {
        self.gaps(self.letters().div_ceil(2), || 0.0).count_ones() as usize
    }

    fn can_be_asked(&self) -> bool {
        if self.named == 0 { self.most_gaps() > 0 } else { self.allows(self.named) }
    }
}

pub(super) fn board(Request { level, list, named, words }: &Request, deal: Deal<'_>, rng: &mut Rng) -> Option<Board> {
    let share = if matches!(level, Level::Easy | Level::Hard) || !named.is_empty() { 0.25 } else { 0.5 };
    let mut drawn = list.draw(*level, THEME_WORDS, deal, rng);
    rng.shuffle(&mut drawn);
    let mut json = Json { turkish: list.casing.turkish, spelling: list.casing.spelling, ..Json::default() };
    // What one word has too few or too many is made up by the next.
    let mut owed = rng.fraction();
    for index in drawn {
        let (word, due) = (&words[index], owed + share * words[index].letters() as f64);
        let count = (due as usize).clamp(1, word.letters().div_ceil(2));
        let gaps = if word.named != 0 && word.allows(word.named) {
            word.named
        } else {
            word.gaps(count, || 1.1 * rng.fraction())
        };
        owed = (due - f64::from(gaps.count_ones())).clamp(-1.0, 2.0);
        let shown = |(place, mark): (usize, &String)| (gaps & 1 << place == 0).then(|| mark.clone());
        json.entries
            .push(Entry { letters: word.marks.iter().enumerate().map(shown).collect(), clue: word.clue.clone() });
        json.words.push(list.words[index].word.text.clone());
    }
    json.bank = (*level < Level::Hard).then(|| as_bank(json.words.clone()));
    json.try_into().ok()
}
