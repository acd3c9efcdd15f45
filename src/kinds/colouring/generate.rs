//! Chooses a picture, cuts it into as many pieces as there are questions, and makes the key.

use super::RULES;
use super::board::{Board, KeyLine, Piece, Record, is_counting};
use super::crayon::Crayon;
use super::draw::{self, QUESTION_WIDTH};
use super::key::{share_out, slips_shown};
use super::pictures::{self, Picture, SEASONS};
use super::pieces::{Area, Pieces};
use super::scene::{SIDE, Scene};
use crate::base::{Age, Choice, Diagnostic, Level, Result, Rng};
use crate::puzzle::asked::{Asked, Basis};
use crate::puzzle::quiz::{self, Quiz};
use crate::puzzle::word_list::refusal;
use crate::puzzle::{Ask, Key, Options, Value};
use crate::questions::{Question, sort_answers};
use crate::search::Attempt;

pub(super) const PICTURE: Key<Option<&str>> =
    Key::name_from("picture", "Picture", pictures::NAMES, "What it shows. Default: a surprise for each pupil.");
pub(super) const SEASON: Key<Option<&str>> =
    Key::name_from("season", "Season", &SEASONS, "Draws only from this season's pictures.");
pub(super) const COUNTING: Key<Option<&str>> = Key::name_from(
    "counting",
    "For the youngest",
    &["numerals", "dots"],
    "A numeral to know or dots to count in each piece, in place of a sum.",
);

/// In ems. The least fits a page in large print.
const SPANS: (u8, u8) = (28, 52);
const SPAN_STEP: u8 = 3;
/// The share of a picture's colour that must lie in pieces with a question.
const COLOURED: f32 = 0.9;
/// So many attempts hold out for a key that shows this share of the likely slips.
const CHOOSY_ATTEMPTS: u32 = 4;
const SLIPS_SHOWN: f64 = 0.96;

pub(crate) struct Request {
    pub(super) quiz: Quiz,
    pictures: Vec<&'static Picture>,
    counting: Option<&'static str>,
}

/// The youngest count, unless they were given sums.
pub(super) fn look_at(ask: &Ask, age: Age) -> Options {
    let skill = quiz::skill_at(ask, age);
    match age.pick(&["numerals", "dots"]).filter(|_| !skill.0.is_empty() && ask.level < Some(Level::Hard)) {
        Some(counting) => Options::default().with(&COUNTING, Some(Value::Choice(counting))),
        None if ask.options.has(&COUNTING.spec) => Options::default(),
        None => skill,
    }
}

impl Request {
    pub(super) fn new(ask: &Ask) -> Result<Self> {
        let (named, season, counting) =
            (ask.options.get(&PICTURE), ask.options.get(&SEASON), ask.options.get(&COUNTING));
        if counting.is_some() && ask.level > Some(Level::Medium) {
            return refusal(
                "level",
                "a colouring with `counting` has no sums, so it is easy or medium",
                "choose one of those",
            );
        }
        let mut quiz = Quiz::of(ask, &RULES)?;
        if counting.is_some() && quiz::MATERIAL.iter().any(|name| ask.options.named(name).is_some()) {
            let note = Diagnostic::new("a colouring with `counting` uses none of your sums or questions");
            quiz.notes.push(note.with_hint("remove `counting` to use them").about("counting"));
        }
        quiz.refuse_long(QUESTION_WIDTH, 20.0, 2.0)?;
        let suits = |picture: &&Picture| {
            named.map_or(season.is_none_or(|season| picture.season == season), |name| picture.name == name)
        };
        Ok(Self { quiz, pictures: pictures::ALL.iter().filter(suits).collect(), counting })
    }
}

pub(super) fn board(Request { quiz, pictures, counting }: &Request, attempt: &mut Attempt<'_>) -> Option<Board> {
    let mut order: Vec<_> = (0..pictures.len()).collect();
    attempt.rng.shuffle(&mut order);
    order.sort_by_key(|index| attempt.deal().wear(pictures[*index].name));
    attempt.deal().loosen(&mut order, &mut attempt.rng);
    let (picture, rng) = (pictures[order[0]], &mut attempt.rng);

    let (scene, questions, dots) = (picture.scene(), quiz.draw(rng)?, *counting == Some("dots"));
    let room = if counting.is_some() { draw::DOTS } else { draw::room_for(&questions, quiz.language) };
    let least_span = 1.2 * (questions.len() as f32 * (room.0 + 2.0) * (room.1 + 2.5)).sqrt();
    let least_span = (least_span as u8).clamp(SPANS.0, SPANS.1);
    // Where a picture will not take its questions, they are tried in smaller type. Another picture is tried first.
    let most_span =
        if pictures.len() == 1 { SPANS.1 } else { SPANS.1.min(least_span + 6 + attempt.number.min(60) as u8) };
    let cut_at = |span: u8| {
        let in_pixels = |ems: f32| (ems * SIDE as f32 / f32::from(span)).ceil() as usize;
        let mut pieces = Pieces::new(scene, (in_pixels(room.0), in_pixels(room.1)));
        let is_coloured = |pieces: &Pieces| coloured_share(pieces, scene) >= COLOURED || span + SPAN_STEP > SPANS.1;
        // A short list of the teacher's own comes round again, rather than leave the picture bare.
        let least = if quiz.skill.is_none() { pieces.labelled().count().min(RULES.usual[0]) } else { 0 };
        is_coloured(&pieces).then(|| pieces.cut_into(questions.len().max(least), rng))??;
        is_coloured(&pieces).then_some((span, pieces))
    };
    let (span, pieces) = (least_span..=most_span).step_by(SPAN_STEP.into()).find_map(cut_at)?;

    let crayon_of = |area: &Area| scene.layers[area.layer].crayon;
    let count_of = |crayon: &Crayon| pieces.labelled().filter(|area| crayon_of(area) == *crayon).count();
    let crayons: Vec<_> = Crayon::ALL.iter().copied().filter(|crayon| count_of(crayon) > 0).collect();
    let counts: Vec<_> = crayons.iter().map(count_of).collect();
    let mut shares = if counting.is_some() {
        numbers(&counts, rng)?
    } else {
        share_out(&questions, &counts, quiz.skill.is_none(), rng)?
    };
    let basis = if counting.is_some() { Basis::of(None, quiz.language, &[]) } else { quiz.basis(&questions) };
    let key = crayons.iter().zip(&shares).map(|(colour, share)| key_line(*colour, share)).collect();
    shares.iter_mut().for_each(|share| rng.shuffle(share));
    let mut piece = |area: &Area| {
        let share = area.label.and(crayons.iter().position(|crayon| *crayon == crayon_of(area)));
        let middle = usize::from(area.pixels[area.pixels.len() / 2]);
        let centre = area.label.unwrap_or([middle / SIDE, middle % SIDE].map(|along| along as u8));
        Piece { question: share.and_then(|share| shares[share].pop()).map(|question| question.text), centre }
    };
    let mut listed: Vec<_> = pieces.areas.iter().map(&mut piece).collect();
    listed.sort_by_key(|piece| piece.centre);
    let board =
        Asked::new(Record { basis, picture: picture.name.into(), span, cuts: pieces.cuts, pieces: listed, key, dots })
            .ok()?;
    (attempt.number >= CHOOSY_ATTEMPTS || slips_shown(&board) >= SLIPS_SHOWN).then_some(board)
}

/// Of the picture's own colour, without its scenery.
fn coloured_share(pieces: &Pieces, scene: &Scene) -> f32 {
    let has_colour = |area: &&Area| {
        area.layer >= scene.scenery
            && !scene.layers[area.layer].is_printed
            && scene.layers[area.layer].crayon != Crayon::White
    };
    let size = |area: &Area| area.pixels.len() as f32;
    pieces.labelled().filter(has_colour).map(size).sum::<f32>()
        / pieces.areas.iter().filter(has_colour).map(size).sum::<f32>()
}

/// A small number for each crayon.
fn numbers(counts: &[usize], rng: &mut Rng) -> Option<Vec<Vec<Question>>> {
    let mut numbers: Vec<_> = (1..=counts.len().clamp(6, 9)).collect();
    rng.shuffle(&mut numbers);
    counts.iter().map(|count| Some(vec![Question::of_record(&numbers.pop()?.to_string()).ok()?; *count])).collect()
}

fn key_line(colour: Crayon, questions: &[Question]) -> KeyLine {
    let mut answers: Vec<_> = questions.iter().map(|question| question.answer.clone()).collect();
    sort_answers(&mut answers);
    answers.dedup();
    KeyLine { colour, answers }
}

pub(super) fn example(like: &Board) -> Option<Board> {
    // A number to which the pupil's own key gives no other colour.
    let answer =
        (2..).find(|number: &u32| like.colours_of(&number.to_string()).iter().all(|colour| *colour == Crayon::Red))?;
    let question = if is_counting(like) { answer.to_string() } else { format!("{} + 1", answer - 1) };
    Asked::new(Record {
        basis: Basis::of(None, like.language(), &[]),
        picture: "heart".into(),
        span: 5,
        cuts: Vec::new(),
        pieces: vec![Piece { question: Some(question), centre: [72, 84] }],
        key: vec![KeyLine { colour: Crayon::Red, answers: vec![answer.to_string()] }],
        dots: like.dots,
    })
    .ok()
}
