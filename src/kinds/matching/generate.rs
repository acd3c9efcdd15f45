//! Shuffles the answers, puts decoy letters on the right lines, and the message in the room between them.

use super::board::{Board, Letter, Place, Record};
use super::draw::{ANSWER_WIDTH, QUESTION_WIDTH};
use super::{Match, RULES};
use crate::base::text::{counted, quote};
use crate::base::{Result, Rng, Seed};
use crate::puzzle::asked::{Asked, Basis};
use crate::puzzle::quiz::Quiz;
use crate::puzzle::word_list::{CASE, Case, refusal};
use crate::puzzle::{Ask, Key, Kind, Sketch};
use crate::questions::Question;
use crate::search::Attempt;
use crate::words::{Alphabet, Blanks, Casing, Rude, looks_turkish};

pub(super) const MESSAGE: Key<Option<String>> =
    Key::text("message", "Message", "What the letters that are left spell. Default: a few kind words.");

const WIDTH: u16 = 620;
const ORDERS: usize = 300;
/// In rows: how far a letter stays from the lines that are not meant to cross it.
const CLEAR: f32 = 0.42;
const DECOY_CLEAR: f32 = 0.26;
/// Letters stand in bands of half a row, at least this far from each other and from the dots.
const BAND: u16 = 50;
const APART: u16 = 55;

pub(crate) struct Request {
    pub(super) quiz: Quiz,
    /// To choose from.
    messages: Vec<Message>,
}

struct Message {
    letters: Vec<String>,
    blanks: Blanks,
    alphabet: Alphabet,
    rude: Rude,
}

impl Message {
    fn new(text: &str, ask: &Ask) -> Self {
        let casing = Casing::new(ask.options.get(&CASE) == Case::Lower, looks_turkish(text));
        let letters = casing.spell(text);
        let mut alphabet = Alphabet::default();
        for letter in &letters {
            alphabet.number(letter);
        }
        let (blanks, rude) = (Blanks::of(text, |sign| casing.spell(sign).len()), Rude::new(&[], &alphabet.letters));
        Self { letters, blanks, alphabet, rude }
    }
}

/// How many letters of a message there is room for among so many lines.
fn room(pairs: usize) -> usize {
    3 * pairs
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let quiz = Quiz::of(ask, &RULES)?;
        quiz.refuse_long(QUESTION_WIDTH, ANSWER_WIDTH, 6.0)?;
        let (own, most) = (ask.options.get(&MESSAGE), room(quiz.count()));
        let built_in = Match::INFO.wording(ask.language).get("messages");
        let texts = own.as_deref().map_or_else(|| built_in.split(" / ").collect(), |own| vec![own]);
        let mut messages: Vec<_> = texts.iter().map(|text| Message::new(text, ask)).collect();
        let length = messages[0].letters.len();
        messages.retain(|message| {
            (1..=if own.is_some() { most } else { (2 * quiz.count()).max(7) }).contains(&message.letters.len())
        });
        if messages.is_empty() {
            let cause = format!(
                "the message {} has {}, and {} pairs have room for 1 to {most}",
                quote(texts[0]),
                counted(length, "letter"),
                quiz.count()
            );
            return refusal("message", cause, "shorten it, or ask more questions");
        }
        Ok(Self { quiz, messages })
    }
}

pub(super) fn board(Request { quiz, messages }: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let questions = quiz.deal(attempt.deal(), &mut attempt.rng)?;
    let message = attempt.rng.pick(messages)?;
    (0..ORDERS).find_map(|_| laid_out(&questions, quiz.basis(&questions), message, WIDTH, &mut attempt.rng))
}

fn laid_out(questions: &[Question], basis: Basis, message: &Message, width: u16, rng: &mut Rng) -> Option<Board> {
    let mut partners: Vec<_> = (0..questions.len()).collect();
    // A level line would run along a band of letters.
    while partners.iter().enumerate().any(|(row, partner)| row == *partner) {
        rng.shuffle(&mut partners);
    }
    let decoys = decoys(&partners, width, rng)?;
    let places = places(&partners, &decoys, width, message.letters.len(), rng)?;
    let mut letters: Vec<_> =
        places.into_iter().zip(&message.letters).map(|(at, letter)| Letter { letter: letter.clone(), at }).collect();
    for at in decoys {
        letters.push(Letter { letter: rng.pick(&message.letters)?.clone(), at });
    }
    letters.sort_by_key(|letter| letter.at);
    let mut bands = letters.chunk_by(|first, next| first.at.0 == next.at.0);
    if bands.any(|band| message.rude.is_in(band.iter().filter_map(|letter| message.alphabet.known(&letter.letter)))) {
        return None;
    }
    let mut right = vec![String::new(); questions.len()];
    for (question, partner) in questions.iter().zip(&partners) {
        right[*partner].clone_from(&question.answer);
    }
    let left = questions.iter().map(|question| question.text.clone()).collect();
    let record = Record { basis, left, right, width, letters, blanks: message.blanks.clone() };
    shows_every_swap(&record, &partners).then(|| Asked::new(record).ok())?
}

fn is_apart(place: Place, others: &[Place]) -> bool {
    others.iter().all(|other| other.0 != place.0 || other.1.abs_diff(place.1) >= APART)
}

/// One or two on each line, where no other line comes near.
fn decoys(partners: &[usize], width: u16, rng: &mut Rng) -> Option<Vec<Place>> {
    let mut decoys = Vec::new();
    for (from, to) in partners.iter().copied().enumerate() {
        let bands = 2 * from.abs_diff(to);
        let on_band = |step: usize| {
            let band = if to > from { 2 * from + step } else { 2 * from - step };
            Place(BAND * band as u16, (usize::from(width) * step / bands) as u16)
        };
        let is_its_own = |place: &Place| {
            let mut others = partners.iter().copied().enumerate().filter(|(row, _)| *row != from);
            (APART..=width - APART).contains(&place.1) && others.all(|line| place.distance(line, width) >= DECOY_CLEAR)
        };
        let mut places: Vec<_> =
            (1..bands).map(on_band).filter(|place| is_its_own(place) && is_apart(*place, &decoys)).collect();
        rng.shuffle(&mut places);
        decoys.push(places.pop()?);
        decoys.extend(places.pop());
    }
    Some(decoys)
}

/// So many places that no line comes near, spread over the field, in the order in which they are read.
fn places(partners: &[usize], decoys: &[Place], width: u16, count: usize, rng: &mut Rng) -> Option<Vec<Place>> {
    let mut free: Vec<Place> = Vec::new();
    for band in 0..2 * partners.len() as u16 - 1 {
        for across in (APART + rng.below(20) as u16..=width - APART).step_by(10) {
            let place = Place(BAND * band, across);
            let is_clear = || partners.iter().copied().enumerate().all(|line| place.distance(line, width) >= CLEAR);
            if is_apart(place, &free[free.len().saturating_sub(1)..]) && is_apart(place, decoys) && is_clear() {
                free.push(place);
            }
        }
    }
    let in_stretch =
        |number: usize| free[rng.between(number * free.len() / count, (number + 1) * free.len() / count - 1)];
    (free.len() >= count).then(|| (0..count).map(in_stretch).collect())
}

fn shows_every_swap(record: &Record, partners: &[usize]) -> bool {
    let right = record.message(partners);
    let mut swaps = (0..partners.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    swaps.all(|(one, other)| {
        let mut swapped = partners.to_vec();
        swapped.swap(one, other);
        record.message(&swapped) != right
    })
}

/// Three small pairs that leave `OK`.
pub(super) fn example(like: &Board, sketch: &Sketch<'_>) -> Option<Board> {
    let questions: Vec<_> = match like.has_only_sums() {
        true => ["1 + 1", "2 + 1", "2 + 2"].into_iter().filter_map(|text| Question::of_record(text).ok()).collect(),
        false => {
            sketch.spare_words().take(3).filter_map(|word| Some(Question::of_text(&word.clue?, &word.text))).collect()
        }
    };
    let (message, rng) = (Message::new("OK", &sketch.ask), &mut Seed::new("example").stream(0));
    let basis = Basis::of(None, like.language(), &questions);
    (0..ORDERS).filter(|_| questions.len() == 3).find_map(|_| laid_out(&questions, basis.clone(), &message, 300, rng))
}
