//! A pupil's puzzles as tiles, in runs that share a heading.

use super::block::Block;
use super::board::{Figure, MOST_ENLARGED, no_room};
use super::caption::Caption;
use super::galley::{Frame, Galley, Intro, SLACK};
use super::intro::{RULES_MEASURE, Rules};
use super::lists::{Reader, in_pieces, lists};
use super::matter::{Matter, Stack};
use super::theme::{Font, SMALLEST_TEXT, Theme};
use super::tile::{Cells, Tile};
use crate::base::{Diagnostic, Error, Result};
use crate::draw::{Role, is_emoji};
use crate::puzzle::Item;

/// Those who need large type need more room for their pen too.
const LARGE_PRINT_CELLS: f32 = 1.2;

/// The puzzles of one section from one worked example to the next.
pub(super) struct Run<'a> {
    pub first: Figure<'a>,
    /// What stands before its heading: worked examples, and rules that leave the board no room.
    pub lead: Vec<Block>,
    /// Whether large print has parted a board from its rules or its list.
    pub is_spread_out: bool,
    /// Each tile fits a page alone.
    pub galley: Galley<'a>,
    pub notes: Vec<Diagnostic>,
}

/// What one pupil's runs are made for.
pub(super) struct Room<'a> {
    pub theme: &'a Theme<'a>,
    pub frame: Frame,
    /// Whether `pages` is set, which holds even a section with `per_page` to cells that a child can write in.
    pub limits_pages: bool,
}

impl<'a> Room<'a> {
    pub fn runs(&self, figures: &[Figure<'a>]) -> Result<Vec<Run<'a>>> {
        let goes_on = |first: &Figure<'_>, next: &Figure<'_>| {
            first.entry.section == next.entry.section && next.entry.guides.is_empty()
        };
        figures.chunk_by(goes_on).map(|figures| self.run(figures)).collect()
    }

    /// In large print, the rules leave their boards where that gives one the room that its type needs.
    fn run(&self, figures: &[Figure<'a>]) -> Result<Run<'a>> {
        let lack = |run: &Run<'_>| {
            let boards = run.galley.tiles.iter().filter_map(|tile| Some((tile.figure?, tile.cells.most)));
            boards.map(|(figure, cell)| (self.needed(&figure) - cell - SLACK).max(0.0)).sum::<f32>()
        };
        let together = self.run_with(figures, false);
        if !self.theme.is_large_print || together.as_ref().is_ok_and(|run| lack(run) == 0.0) {
            return together;
        }
        match (together, self.run_with(figures, true)) {
            (Ok(together), Ok(apart)) if lack(&apart) + SLACK < lack(&together) => Ok(apart),
            (together, apart) => together.or(apart),
        }
    }

    /// The cell that a board needs in large print, as far as the page's width allows.
    fn needed(&self, figure: &Figure<'_>) -> f32 {
        figure
            .footprint
            .cell_in_large_print(self.theme.smallest_type)
            .min(figure.cell_within(self.frame.width, self.frame.height))
    }

    fn run_with(&self, figures: &[Figure<'a>], are_rules_apart: bool) -> Result<Run<'a>> {
        let (theme, first) = (self.theme, figures[0]);
        let mut run = Run {
            first,
            lead: Vec::new(),
            is_spread_out: are_rules_apart,
            galley: Galley::default(),
            notes: Vec::new(),
        };
        for guide in first.entry.guides.iter() {
            let too_large = || {
                let error = Error::new("the worked example does not fit on this page in type that can be read");
                first.locate(error.with_hint("choose a larger `paper`, or shorten the title and instructions"))
            };
            run.lead.push(theme.guide(guide, self.frame.height).ok_or_else(too_large)?);
        }
        let rules = Rules::of(figures, theme);
        let heading = &Some(first.heading(theme)).filter(|heading| heading != theme.look.title()).unwrap_or_default();
        // A puzzle that is alone under its heading has its number and level in that line.
        let is_alone = figures.len() == 1 && !are_rules_apart;
        let intro = match is_alone {
            true => theme.intro(&first, self.caption(&first, heading), &rules.shared),
            false => {
                let heading = theme.prose(heading, theme.heading).at_least(RULES_MEASURE).read_as(Role::Heading);
                theme.intro(&first, heading, &rules.shared)
            }
        };
        if are_rules_apart {
            // A worked example that overfills a page is left out, before the type would have to give way.
            let plain =
                Stack::new(1.5).with(theme.prose(heading, theme.heading)).with(theme.prose(&rules.shared, theme.body));
            let Frame { width, height, .. } = self.frame;
            let fitting =
                [intro, plain].into_iter().find(|intro| intro.least_width() <= width && intro.height(width) <= height);
            run.lead.push(fitting.ok_or_else(|| first.locate(no_room()))?.set(width));
            run.galley.add_run(Intro::default());
        } else {
            run.galley.add_run(Intro { first: intro, continued: None });
        }
        for (figure, own_rules) in figures.iter().zip(&rules.own) {
            let caption = || match is_alone {
                true => Stack::default(),
                false => {
                    let rules = theme.prose(own_rules, theme.caption).at_least(RULES_MEASURE);
                    Stack::new(2.0).with(self.caption(figure, "")).with(rules)
                }
            };
            self.add_puzzle(&mut run, *figure, caption)?;
        }
        Ok(run)
    }

    fn caption(&self, figure: &Figure<'_>, name: &str) -> Caption<'a> {
        let (theme, puzzle) = (self.theme, &figure.entry.puzzle);
        let badge = match theme.look.hides_level {
            true => Block::default(),
            false => theme.badge(puzzle.level(), puzzle.solved.info(), theme.caption),
        };
        let number = theme.number(figure.entry.number, theme.caption);
        Caption { number, name: theme.prose(name, theme.heading).at_least(RULES_MEASURE), badge, gap: theme.gap * 0.45 }
    }

    fn cells(&self, figure: &Figure<'_>) -> Cells {
        let footprint = figure.footprint;
        let is_packed_to_order = figure.setting.per_page.is_some() && !self.limits_pages;
        let least =
            if is_packed_to_order { footprint.tight_cell } else { footprint.least_cell * self.theme.cell_scale };
        let mut cells = Cells {
            least,
            best: footprint.ideal_cell * self.theme.cell_scale,
            most: footprint.ideal_cell * MOST_ENLARGED,
        };
        if self.theme.is_large_print {
            cells.least = footprint.least_cell * LARGE_PRINT_CELLS;
            cells.best *= LARGE_PRINT_CELLS;
        }
        cells.at_least(cells.least.max(figure.cell_in(self.theme)))
    }

    /// A list that crowds its board is set smaller. Then clues leave the board's page if it could not be written in,
    /// and a bank only if it could not be read. In large print any list leaves before the board's type would suffer.
    fn add_puzzle(&self, run: &mut Run<'a>, figure: Figure<'a>, caption: impl Fn() -> Stack<'a>) -> Result<()> {
        let (theme, items, cells) = (self.theme, figure.bank(self.theme), self.cells(&figure));
        let tile = |items: &[Item], font: Font| Tile {
            figure: Some(figure),
            cells,
            caption: caption(),
            aside: lists(theme, items, font, Reader::Pupil),
            larger_asides: self.larger_banks(&figure, items, font),
            gap: theme.gap * 0.4,
            ..Tile::default()
        };
        let mut font = theme.body;
        let uncrowded = cells.least.min(0.9 * figure.cell_within(self.frame.width, self.frame.height));
        while !items.is_empty() && !theme.is_large_print && font.size * 0.85 >= SMALLEST_TEXT {
            if run.galley.add_fitted(tile(&items, font), &self.frame, |cell| cell >= uncrowded).is_some() {
                return Ok(());
            }
            font = font.scaled(0.85);
        }
        // Large words around a board are no use where they leave the board itself less than ordinary type.
        let floor = if theme.is_large_print {
            figure.cell_for_type(9.0).min(figure.cell_within(self.frame.width, f32::MAX))
        } else {
            0.0
        };
        let is_legible = |cell| figure.is_legible(cell) && cell + SLACK >= floor;
        let has_clues = items.iter().any(|item| matches!(item, Item::Clue { .. }));
        let enough = match theme.is_large_print {
            true if !items.is_empty() => self.needed(&figure) - SLACK,
            false if has_clues => uncrowded,
            _ => 0.0,
        };
        if run.galley.add_fitted(tile(&items, font), &self.frame, |cell| is_legible(cell) && cell >= enough).is_some() {
            return Ok(());
        }
        run.galley.add_fitted(tile(&[], font), &self.frame, is_legible).ok_or_else(|| figure.illegible())?;
        self.add_overleaf(run, &figure, &items)
    }

    /// A bank of words grows with its board's letters. Each comes with the cell from which it is used.
    fn larger_banks(&self, figure: &Figure<'a>, items: &[Item], font: Font) -> Vec<(f32, Stack<'a>)> {
        /// The bank's type over the board's.
        const SHARE: f32 = 0.62;
        let is_plain_word = |item: &Item| matches!(item, Item::Word(word) if !word.contains(is_emoji));
        if items.is_empty() || !items.iter().all(is_plain_word) || font.size < self.theme.body.size {
            return Vec::new();
        }
        let largest = figure.cell_within(self.frame.width, self.frame.height);
        let sizes = [15.0, 18.0, 21.0].into_iter().filter(|size| *size > font.size);
        let reached = sizes
            .map(|size| (figure.cell_for_type(size / SHARE), size))
            .filter(|(cell, _)| *cell > 0.0 && *cell <= largest);
        reached.map(|(cell, size)| (cell, lists(self.theme, items, Font { size, ..font }, Reader::Pupil))).collect()
    }

    fn add_overleaf(&self, run: &mut Run<'a>, figure: &Figure<'a>, items: &[Item]) -> Result<()> {
        let (theme, Frame { width, height, .. }) = (self.theme, self.frame);
        let continued = format!("{} ({})", figure.kind_name(theme), theme.wording.get("page.continued"));
        let heading = self.caption(figure, &continued).set(width);
        let bank = |items: &[Item]| lists(theme, items, theme.caption, Reader::Pupil);
        let pieces = in_pieces(items, bank, width, height - heading.height - theme.gap * 0.5);
        for piece in pieces.ok_or_else(|| figure.locate(no_room()))? {
            let mut block = Block { words_of: vec![figure.index], ..heading.clone() };
            block.stack(theme.gap * 0.5, piece);
            run.galley.add_block(block, width);
        }
        if theme.is_large_print {
            run.is_spread_out = true;
            return Ok(());
        }
        let note = Diagnostic::new(format!("the list of a {} is too long for its page, and runs on", figure.name()));
        run.notes.push(figure.locate(note.with_hint("choose a larger `paper`, or split the list")));
        Ok(())
    }
}
