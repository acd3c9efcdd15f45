//! The games of a book. The key has each once, with the board that wins it.

use super::board::Figure;
use super::theme::Theme;
use crate::base::text::isolated;
use crate::book::Book;

pub(super) struct Game<'a> {
    /// Who wins, and when.
    pub label: String,
    pub winner: Figure<'a>,
    /// The indexes of the other boards' entries.
    pub others: Vec<usize>,
}

pub(super) fn games<'a>(book: &'a Book, figures: &[Vec<Figure<'a>>], theme: &Theme<'a>) -> Vec<Game<'a>> {
    let mut boards = Vec::new();
    for (set, figures) in book.sets.iter().zip(figures) {
        boards.extend(figures.iter().filter_map(|figure| Some((figure.entry.puzzle.solved.finish()?, set, *figure))));
    }
    let mut games = Vec::new();
    while let Some(&((game, _), ..)) = boards.first() {
        let players: Vec<_> = boards.extract_if(.., |((own, _), ..)| *own == game).collect();
        let Some(&((_, turn), set, winner)) = players.iter().min_by_key(|((_, turn), ..)| *turn) else { break };
        let wording = winner.setting.kind.info().wording(theme.wording);
        let numbered = || wording.fill("key.card", &[("number", &winner.entry.number)]);
        let who = set.owner.as_ref().map_or_else(numbered, |owner| isolated(&owner.label));
        let group = set.owner.as_ref().and_then(|owner| owner.group.as_deref());
        let is_groups =
            players.iter().all(|(_, set, _)| set.owner.as_ref().and_then(|owner| owner.group.as_deref()) == group);
        let mut parts = vec![winner.name_in_lists(theme)];
        parts.extend(group.filter(|_| is_groups).map(isolated));
        let is_beaten = book.first_wins_of_all.get(&game).is_some_and(|first| *first < turn);
        parts.push(if is_beaten { who } else { wording.fill("key.winner", &[("who", &who), ("call", &turn)]) });
        let others = players.iter().map(|(.., figure)| figure.index).filter(|index| *index != winner.index).collect();
        games.push(Game { label: parts.join(" · "), winner, others });
    }
    games
}
