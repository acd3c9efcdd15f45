//! Shares the answers out among the crayons, so that a likely slip never gives the right colour.

use std::collections::BTreeMap;

use super::board::Board;
use crate::base::Rng;
use crate::questions::Question;

const TRIES: usize = 40;
/// So many of a sum's slips are likely ones: for a product, its neighbouring facts.
const LIKELY_SLIPS: usize = 4;

/// The questions that have one answer.
struct Group<'a> {
    questions: Vec<&'a Question>,
    /// The indexes of the groups that it may be taken for, or they for it.
    rivals: Vec<usize>,
}

fn likely_slips(question: &Question) -> impl Iterator<Item = String> {
    question.slips().into_iter().take(LIKELY_SLIPS)
}

/// For each crayon, as many questions as it has pieces. One that is left short repeats some. With `needs_all`, no question is
/// left out.
pub(super) fn share_out(
    questions: &[Question],
    pieces: &[usize],
    needs_all: bool,
    rng: &mut Rng,
) -> Option<Vec<Vec<Question>>> {
    let mut by_answer = BTreeMap::<&str, Vec<&Question>>::new();
    for question in questions {
        by_answer.entry(&question.answer).or_default().push(question);
    }
    let answers: Vec<_> = by_answer.keys().copied().collect();
    let mut groups: Vec<_> = by_answer.into_values().map(|questions| Group { questions, rivals: Vec::new() }).collect();
    for own in 0..groups.len() {
        let slips: Vec<_> = groups[own].questions.iter().flat_map(|question| likely_slips(question)).collect();
        for rival in slips.iter().filter_map(|slip| answers.binary_search(&slip.as_str()).ok()) {
            groups[own].rivals.push(rival);
            groups[rival].rivals.push(own);
        }
    }
    let mut best: Option<(usize, Vec<Vec<&Question>>)> = None;
    for _ in 0..TRIES {
        let (left_out, clashes, shares) = greedily(&groups, pieces, rng);
        let cost = 3 * left_out + clashes;
        if shares.iter().all(|share| !share.is_empty())
            && !(needs_all && left_out > 0)
            && best.as_ref().is_none_or(|(least, _)| cost < *least)
        {
            best = Some((cost, shares));
        }
        if matches!(best, Some((0, _))) {
            break;
        }
    }
    let filled = |(share, count): (Vec<&Question>, &usize)| share.into_iter().cycle().take(*count).cloned().collect();
    Some(best?.1.into_iter().zip(pieces).map(filled).collect())
}

/// How many questions found no piece, how many rivals share a crayon, and each crayon's questions.
fn greedily<'a>(groups: &[Group<'a>], pieces: &[usize], rng: &mut Rng) -> (usize, usize, Vec<Vec<&'a Question>>) {
    let mut order: Vec<_> = (0..groups.len()).collect();
    rng.shuffle(&mut order);
    order.sort_by_key(|group| std::cmp::Reverse(groups[*group].questions.len()));
    let (mut shares, mut crayons) = (vec![Vec::new(); pieces.len()], vec![None; groups.len()]);
    let (mut left_out, mut clashes) = (0, 0);
    for (turn, index) in order.into_iter().enumerate() {
        let Group { questions, rivals } = &groups[index];
        // The last groups go to the crayons that have none yet.
        let is_pressed = shares.iter().filter(|share: &&Vec<_>| share.is_empty()).count() >= groups.len() - turn;
        let cost = |crayon: usize| {
            let room = pieces[crayon] - shares[crayon].len();
            let clashes = rivals.iter().filter(|rival| crayons[**rival] == Some(crayon)).count();
            (
                is_pressed && !shares[crayon].is_empty(),
                questions.len().saturating_sub(room),
                clashes,
                100 * shares[crayon].len() / pieces[crayon],
                crayon,
            )
        };
        let Some((_, over, clash, _, crayon)) = (0..pieces.len()).map(cost).min() else { break };
        shares[crayon].extend(&questions[over..]);
        crayons[index] = Some(crayon);
        (left_out, clashes) = (left_out + over, clashes + clash);
    }
    (left_out, clashes, shares)
}

pub(super) fn slips_shown(board: &Board) -> f64 {
    let (mut all, mut shown) = (0, 0);
    for question in &board.questions {
        let right = board.colours_of(&question.answer);
        for slip in likely_slips(question) {
            all += 1;
            shown += u32::from(board.colours_of(&slip) != right);
        }
    }
    if all == 0 { 1.0 } else { f64::from(shown) / f64::from(all) }
}
