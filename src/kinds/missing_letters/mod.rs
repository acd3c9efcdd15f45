//! A list of words with gaps where they are hard to spell.

mod board;
mod draw;
mod generate;
mod tricky;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::base::text::quote;
use crate::base::{Diagnostic, Level, Phrasebook, Result, Seed, UsualTimes, Wording};
use crate::draw::Pen;
use crate::puzzle::word_list::{
    ACCENTS, CASE, CLUES, LETTERS, LONGEST_WORD, THEME, THEME_LANGUAGE, TURKISH, WORD_AGE, WORD_COUNT, WORDS,
};
use crate::puzzle::{
    AnyKind, Ask, Effort, Footprint, Grade, Grader, Hint, Info, Item, Kind, Miniature, Model, Options, ReadBoard,
    Scale, Sketch, Value, Verdict, View, from_json, json, read_blocks, word_list, word_scale,
};
use crate::search::Attempt;
use board::{Board, Json};
use generate::{GAPS, Request, THEME_WORDS};

pub(super) const KIND: &dyn AnyKind = &MissingLetters;

static PHRASEBOOK: Phrasebook = Phrasebook::new(include_str!("wording.ini"));

/// From this share of the letters up, about half are missing.
const HALF: f64 = 0.4;
/// For a gap, by level. A word takes 3 more.
const SECONDS_A_GAP: [f64; 4] = [2.0, 2.0, 6.5, 6.5];
/// In seconds for ten words of a theme, whatever their number.
static USUAL: UsualTimes = UsualTimes(&[&[(1, 52, 68)], &[(1, 76, 102)], &[(1, 105, 150)], &[(1, 180, 260)]]);

pub(crate) struct MissingLetters;

#[derive(Serialize)]
pub(crate) struct Measures {
    share_missing: f64,
    gaps: usize,
    letters: usize,
}

impl Kind for MissingLetters {
    const INFO: &'static Info = &Info {
        name: "missing-letters",
        levels: &[
            (Level::Easy, "A word bank, and a quarter of the letters missing."),
            (Level::Medium, "A word bank, and half of them missing."),
            (Level::Hard, "No bank, and a quarter missing."),
            (Level::Expert, "No bank, and half missing, where that leaves one word."),
        ],
        remarks: "The gaps fall on what is hard to spell. Without a bank, each word has a clue or fits no other common English \
                  word; a list that cannot have that keeps its bank.",
        options: &[
            WORDS.spec,
            THEME.spec,
            THEME_LANGUAGE.spec,
            WORD_COUNT.spec,
            LONGEST_WORD.spec,
            WORD_AGE.spec,
            GAPS.spec,
            CLUES.spec,
            CASE.spec,
            ACCENTS.spec,
            LETTERS.spec,
            TURKISH.spec,
        ],
        material: word_list::MATERIAL,
        scale: Scale {
            suits_from: 5,
            look_at: word_scale::look_with_clues_at,
            size_at: word_scale::count_at,
            sizes: |ask| word_scale::counts(ask, THEME_WORDS),
            effort,
            ..Scale::PLAIN
        },
        sample: &[("theme", "animals")],
        miniature: Miniature { options: &[("word_count", "1")], keeps: &["case", "theme_language"] },
        phrasebook: &PHRASEBOOK,
    };

    type Request = Request;
    type Board = Board;
    type Solution = Vec<String>;
    type Measures = Measures;

    fn request(ask: &Ask) -> Result<Request> {
        Request::new(ask)
    }

    fn requested_level(request: &Request) -> Option<Level> {
        request.named.is_empty().then_some(request.level)
    }

    fn request_notes(request: &Request) -> Vec<Diagnostic> {
        request.list.notes.clone()
    }

    fn deck(request: &Request) -> Option<Seed> {
        request.list.deck
    }

    fn budget(_request: &Request) -> u32 {
        40
    }

    fn attempt(request: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
        generate::board(request, attempt.deal(), &mut attempt.rng)
    }

    fn to_printed(board: &Board, _options: &Options) -> Option<Box<RawValue>> {
        let printed = Json { words: Vec::new(), ..board.0.clone() };
        (printed.clone().solved()? == *board).then(|| json(&printed))
    }

    fn from_printed(printed: &RawValue) -> Option<Board> {
        from_json::<Json>(printed)?.solved()
    }

    fn read(text: &str) -> Vec<ReadBoard<Board>> {
        read_blocks(text, board::read)
    }

    fn write(board: &Board) -> String {
        board::write(board)
    }

    fn instructions(board: &Board, _grade: &Grade<Self>, _options: &Options, wording: Wording<'_>) -> String {
        let mut sentences = vec![wording.get("instructions")];
        sentences.extend(board.bank.as_ref().map(|_| wording.get("instructions.bank")));
        sentences
            .extend(board.entries.iter().any(|entry| entry.clue.is_some()).then(|| wording.get("instructions.clues")));
        sentences.join(" ")
    }

    fn words(board: &Board) -> Vec<String> {
        board.words.clone()
    }

    fn model(boards: &[&Board], sketch: Sketch<'_>) -> Model<Board> {
        let mut ask = Ask {
            level: Some(if boards[0].bank.is_some() { Level::Easy } else { Level::Hard }),
            ..sketch.with_words()
        };
        ask.options.set(&CLUES, Value::Flag(boards[0].bank.is_none()));
        Model::Asked(ask)
    }

    fn answer_list(_board: &Board, words: &Vec<String>, _wording: Wording<'_>) -> Vec<Item> {
        Item::numbered(words.iter().cloned().map(Some)).collect()
    }

    fn footprint(board: &Board, view: &View<'_, Vec<String>>) -> Footprint {
        draw::footprint(board, view)
    }

    fn draw(board: &Board, view: &View<'_, Vec<String>>, pen: &mut Pen<'_>) {
        draw::draw(board, view, pen);
    }

    fn read_aloud(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Option<String> {
        let mut lines = Vec::new();
        for (index, entry) in board.entries.iter().enumerate() {
            let shown = if let View::Key(words) = view { words[index].clone() } else { entry.pattern(" ") };
            lines.push(format!("{}: {shown}", index + 1));
        }
        Some(lines.join("; "))
    }

    fn bank(board: &Board, view: &View<'_, Vec<String>>, _wording: Wording<'_>) -> Vec<Item> {
        if matches!(view, View::Key(_)) {
            return Vec::new();
        }
        let clues = Item::numbered(board.entries.iter().map(|entry| entry.clue.clone()));
        board.bank.iter().flatten().cloned().map(Item::Word).chain(clues).collect()
    }
}

fn effort(ask: &Ask) -> Effort {
    let (rank, (words, letters)) = (ask.level_or_easy().rank() - 1, word_scale::usual_words(ask, THEME_WORDS));
    Effort { size: words, seconds: (3.0 + SECONDS_A_GAP[rank] * letters * [0.25, 0.5][rank % 2]) * words as f64 }
}

impl Grader for MissingLetters {
    fn grade(board: &Board) -> Verdict<Self> {
        let casing = board.casing();
        let choices: Vec<_> =
            board.bank.as_ref().unwrap_or(&board.words).iter().map(|word| (word, casing.marks(word))).collect();
        for (entry, word) in board.entries.iter().zip(&board.words) {
            let (own, pattern) = (casing.marks(word), entry.pattern(""));
            if !entry.fits(&own) || choices.iter().all(|(_, marks)| *marks != own) {
                return Verdict::Unsolvable {
                    note: Some(format!("{} does not fit {pattern}, or is not in the bank.", quote(word))),
                };
            }
            if let Some((rival, _)) =
                choices.iter().find(|(_, marks)| entry.clue.is_none() && *marks != own && entry.fits(marks))
            {
                return Verdict::Ambiguous {
                    note: Some(format!("{pattern} is both {} and {}.", quote(word), quote(rival))),
                };
            }
        }
        let gaps = board.entries.iter().flat_map(|entry| &entry.letters).filter(|letter| letter.is_none()).count();
        let letters: usize = board.words.iter().map(|word| casing.spell(word).len()).sum();
        let share_missing = gaps as f64 / letters as f64;
        let level = generate::level_of(board.bank.is_some(), share_missing >= HALF);
        let seconds = (3.0 * board.words.len() as f64 + SECONDS_A_GAP[level.rank() - 1] * gaps as f64) as u32;
        let score = USUAL.score(level, 1, 10 * seconds / board.words.len() as u32);
        Verdict::Graded(Grade {
            level,
            score,
            seconds,
            solution: board.words.clone(),
            measures: Measures { share_missing, gaps, letters },
        })
    }

    fn steps(board: &Board) -> Vec<String> {
        board
            .entries
            .iter()
            .zip(&board.words)
            .map(|(entry, word)| format!("{} is {}.", entry.pattern(""), quote(word)))
            .collect()
    }

    fn describe(measures: &Measures, wording: Wording<'_>) -> String {
        wording.fill("measures", &[("gaps", &measures.gaps), ("letters", &measures.letters)])
    }

    /// All the missing letters, in the order of the alphabet.
    fn hint(board: &Board, _grade: &Grade<Self>, wording: Wording<'_>) -> Hint {
        let mut missing = Vec::new();
        for (entry, word) in board.entries.iter().zip(&board.words) {
            for (mark, shown) in board.casing().marks(word).into_iter().zip(&entry.letters) {
                if shown.is_none() {
                    missing.push(mark);
                }
            }
        }
        missing.sort_unstable();
        missing.dedup();
        Hint { text: wording.fill("hint", &[("letters", &missing.join(", "))]), cells: Vec::new() }
    }
}
