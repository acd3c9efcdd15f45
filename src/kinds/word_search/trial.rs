//! Tries a request out, to learn what its words allow and to refuse those that fit no grid.
//!
//! The seeds are fixed, so the answers are too.

use super::board::{Board, MAX_SIDE, MAX_WORDS};
use super::generate::{Approach, generate};
use super::grade::grade;
use super::options::{Bank, PICTURES};
use super::plan;
use super::request::Request;
use crate::base::{Deal, Diagnostic, Result, Seed, Size, text};
use crate::puzzle::pictured::has_own_picture;
use crate::puzzle::word_list::refusal;
use crate::puzzle::{Ask, Verdict};

/// How many ever roomier grids are tried.
pub(super) const GROWTHS: usize = 6;
/// How often a short list is packed, round a message or to a high density, before it is given more room.
const PACKINGS: usize = 16;

/// A request whose words are known to fit.
pub(crate) struct Tried {
    pub(super) request: Request,
    pub(super) budget: u32,
    /// The strictest that was seen to work.
    pub(super) approach: Approach,
    pub(super) notes: Vec<Diagnostic>,
}

impl Tried {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let request = Request::new(ask)?;
        check_clues(&request)?;
        let budget = budget(&request, ask.score.is_some());
        let Some((approach, board)) = find_approach(&request, budget) else { return refuse(&request) };
        let mut notes = notes(&request, approach, &board);
        notes.extend(request.list.notes.clone());
        if ask.options.get(&PICTURES) {
            notes.extend(note_on_pictures(&request));
        }
        // Packing costs many times as much as an ordinary attempt.
        let budget = if approach.packs(&request) { budget.min(400) } else { budget };
        let budget =
            if ask.score.is_some() { budget.min(budget_for_a_score(&request, approach, &board)) } else { budget };
        Ok(Self { request, budget, approach, notes })
    }
}

/// A list that is drawn from may be long, and its words may have many clues each.
fn check_clues(request: &Request) -> Result<()> {
    let mut counts: Vec<_> = request.entries.iter().map(|entry| entry.clues.len()).collect();
    counts.sort_unstable();
    let most: usize = counts.iter().rev().take(request.list.count.unwrap_or(MAX_WORDS)).sum();
    if request.bank == Bank::Clues && most > MAX_WORDS {
        let message = format!("a puzzle could have {most} clues, and the limit is {MAX_WORDS}");
        return refusal("word_count", message, "ask for fewer words, or give each fewer clues");
    }
    Ok(())
}

/// Where the density is out of reach, every attempt misses, and a few will do.
fn budget(request: &Request, has_score: bool) -> u32 {
    let rng = &mut Seed::new("word search budget").stream(0);
    let mut draw_plan = || {
        let words: Vec<_> =
            request.pick_words(false, Deal::default(), rng).into_iter().map(|entry| &entry.letters[..]).collect();
        plan::plan(&words, &request.target, request.message_letters.len(), 0)
    };
    let (first, is_drawn) = (draw_plan(), request.list.is_drawn_from());
    let is_in_reach =
        request.has_own_density() || first.is_on_target || (is_drawn && (0..200).any(|_| draw_plan().is_on_target));
    let cells = match (is_in_reach || has_score, is_drawn) {
        (false, _) => 8_000,
        (true, false) => 200_000,
        (true, true) => 400_000,
    };
    (cells / first.size.area()).clamp(24, 2000) as u32
}

/// A score may be out of reach, and then every attempt is made. In each, every letter is tried all over the grid.
fn budget_for_a_score(request: &Request, approach: Approach, board: &Board) -> u32 {
    let (work, least) = if approach.packs(request) { (1_500_000, 20) } else { (100_000_000, 8) };
    (work / (letters(request) * board.area()).max(1)).max(least) as u32
}

/// In a typical draw of words.
fn letters(request: &Request) -> usize {
    let drawn = request.pick_words(false, Deal::default(), &mut Seed::new("word search budget").stream(0));
    drawn.iter().map(|entry| entry.letters.len()).sum()
}

/// Whether words fit can only be found by trying.
fn find_approach(request: &Request, budget: u32) -> Option<(Approach, Board)> {
    let seed = Seed::new("word search trial");
    let try_out = |approach: Approach, number: u64| {
        Some((approach, generate(request, approach, Deal::default(), &mut seed.stream(number))?))
    };
    let tries = u64::from(budget.min(200) / 4);
    let packings = (2400 / letters(request).max(1)).clamp(2, PACKINGS) as u64;
    if !request.has_own_density() {
        // Here a roomier grid is a shortfall, so the search goes on trying for the right one.
        let (_, board) = (0..tries).find_map(|number| try_out(Approach::grown(number as usize % GROWTHS), number))?;
        return Some((Approach::grown(0), board));
    }
    if request.message.is_some()
        && let Some(found) = (0..packings).find_map(|number| try_out(Approach::EXACT, number))
    {
        return Some(found);
    }
    (0..GROWTHS).find_map(|growth| {
        let approach = Approach::grown(growth);
        let tries = if approach.packs(request) { packings } else { tries / 2 };
        (0..tries).find_map(|number| try_out(approach, growth as u64 * 100 + number))
    })
}

fn notes(request: &Request, approach: Approach, board: &Board) -> Vec<Diagnostic> {
    let (target, mut notes) = (&request.target, Vec::new());
    let mut note = |option, message: String, hint| notes.push(Diagnostic::new(message).with_hint(hint).about(option));
    let is_size_chosen = target.size.is_some() || target.is_density_named;
    if request.message.is_some() && !approach.is_exact {
        let hint = if target.shape.is_some() {
            "to leave no letters after it, use a longer message or leave `shape` out"
        } else if is_size_chosen {
            "to leave no letters after it, leave `size` and `density` out"
        } else {
            "to leave no letters after it, use a longer message or fewer words"
        };
        note("message", "the message takes only the first of the leftover letters, and the sheet says so".into(), hint);
    }
    if target.is_density_named
        && let Verdict::Graded(grade) = grade(board)
        && !target.is_dense_enough(grade.measures.word_cells, board.area())
    {
        let density = (100.0 * grade.measures.density).round();
        let message = format!("these words cover about {density}% of the grid, and `density` is {}", target.density);
        note("density", message, "change the number of words or the size to come closer");
    }
    if request.bank == Bank::Both && request.entries.iter().all(|entry| entry.clues.is_empty()) {
        note("bank", "no word has a clue, so the bank shows the words alone".into(), "write each as in `chat: cat`");
    }
    notes
}

fn note_on_pictures(request: &Request) -> Option<Diagnostic> {
    const MOST_NAMED: usize = 5;
    let bare = request.entries.iter().filter(|entry| entry.picture.is_none() && !has_own_picture(&entry.text));
    let names: Vec<_> = bare.map(|entry| text::quote(&entry.text)).collect();
    let (message, hint) = match names.len() {
        0 => return None,
        _ if request.list.is_theme => (
            "too few of the theme's words have a picture, so some are printed without".to_owned(),
            "choose a theme such as `animals` or `food`, or ask for fewer words",
        ),
        count => {
            let more = if count > MOST_NAMED { format!(" and {} more", count - MOST_NAMED) } else { String::new() };
            let message = format!("the library has no picture for {}{more}", names[..count.min(MOST_NAMED)].join(", "));
            (message, "type an emoji beside a word to give it one, as in `cat 🐱`")
        }
    };
    Some(Diagnostic::new(message).with_hint(hint).about("pictures"))
}

fn refuse<T>(request: &Request) -> Result<T> {
    let size = request.target.size.filter(|size| *size != Size::square(MAX_SIDE));
    let drawn = request.pick_words(false, Deal::default(), &mut Seed::new("word search refusal").stream(0));
    let letters: usize = drawn.iter().map(|entry| entry.letters.len()).sum();
    let spare = request.message_letters.len();
    if request.target.shape.is_some() {
        let words: Vec<_> = drawn.iter().map(|entry| &entry.letters[..]).collect();
        let plan = plan::plan(&words, &request.target, spare, 0);
        if spare == 0 || 2 * (letters + spare) > plan.cells() {
            let (fault, hint) = match request.target.size {
                Some(_) => ("small", "use a larger size or fewer words, or leave `size` out"),
                None => ("thin", "choose a plumper shape, such as `heart`, or use fewer and shorter words"),
            };
            let (size, cells) = (plan.size, text::counted(plan.cells(), "cell"));
            let message = format!(
                "the shape is too {fault} for these words: at {size} it has {cells} for {} letters",
                letters + spare
            );
            return refusal("shape", message, hint);
        }
    }
    match size {
        Some(size) if spare > 0 && letters + spare > size.area() => {
            let message = format!(
                "the message has {}, and the words leave about {} in a grid of {size}",
                text::counted(spare, "letter"),
                text::counted(size.area().saturating_sub(letters), "cell"),
            );
            refusal("message", message, "shorten it, use a larger size, or leave `size` out")
        }
        _ if spare > 0 && size.is_none_or(|size| 3 * letters < 2 * size.area()) => refusal(
            "message",
            "no grid was found in which the message spells no listed, avoided or rude word",
            "reword the message",
        ),
        Some(size) => {
            let message = format!("the words do not fit a grid of {size}, each in a place of its own");
            refusal("size", message, "use a larger size or fewer words, or leave `size` out")
        }
        None => refusal(
            "words",
            format!("the words fit no grid up to {} so that each can be read just once", Size::square(MAX_SIDE)),
            "split the list, or take out some of its shortest words",
        ),
    }
}
