//! The candidate readings of a list, and the choice among them.

use std::collections::HashSet;

use super::cells::{is_capital, letters, share, unquoted};
use super::headers::Label;
use super::layouts::{Grid, Layout, Source, markers};
use super::measure::{self, Column};
use super::table::Table;
use super::{Choice, Role, Subject};
use crate::base::text::{grouped, quote};
use crate::base::{Error, Result};

/// Readings are compared on so many lines and columns, so that a long list costs no more to decide.
const SAMPLE: (usize, usize) = (200, 40);
const MOST_COLUMNS: usize = 1000;
/// Two readings whose costs are closer are not told apart.
const ALIKE: f64 = 0.05;

pub struct Reading {
    pub layout: Layout,
    pub table: Table,
    pub subject: Subject,
    /// Each with a column. A role may have several.
    pub roles: RolesByIndex,
    /// Why the list cannot be taken so, or the question which of two readings is meant.
    pub refusal: Option<Error>,
    /// The question which column holds the groups. It matters only to a spec that uses groups.
    pub open_groups: Option<Error>,
}

impl Reading {
    pub fn columns(&self, role: Role) -> Vec<usize> {
        self.roles.iter().filter(|(own, _)| *own == role).map(|(_, column)| *column).collect()
    }
}

struct Candidate {
    /// An index into the grids.
    grid: usize,
    roles: RolesByIndex,
    cost: f64,
}

type RolesByIndex = Vec<(Role, usize)>;
type Roles<'a> = Vec<(Role, &'a Column<'a>)>;

pub fn best(source: &Source, choice: &Choice, subject: Subject) -> Result<Reading> {
    let sample = |layout| Some((layout, source.grid(layout, SAMPLE.0, choice, subject)?));
    let mut grids: Vec<_> = source.layouts(choice).into_iter().filter_map(sample).collect();
    if !choice.columns.is_empty() {
        keep_likeliest(&mut grids, choice, subject);
    }
    let mut candidates = Vec::new();
    for (index, (layout, grid)) in grids.iter().enumerate() {
        let readings = of_grid(*layout, grid, choice, subject)?;
        candidates.extend(readings.into_iter().map(|(roles, cost)| Candidate { grid: index, roles, cost }));
    }
    candidates.sort_by_key(|candidate| rounded(candidate.cost));
    let Some(best) = candidates.first() else {
        return Err(Error::new(format!("the list has no {}s", subject.noun())).with_hint("write one on each line"));
    };
    let entries = |candidate: &Candidate| entries_of(&grids[candidate.grid].1.table, &candidate.roles, subject);
    let differs = |other: &&Candidate| {
        let (own, others) = (entries(best), entries(other));
        (other.grid == best.grid && subject != Subject::Pupils)
            || 2 * own.symmetric_difference(&others).count() > own.len().min(others.len())
    };
    let is_open = choice.columns.iter().all(|(role, _)| *role != subject.lead());
    let rival = candidates[1..].iter().take_while(|other| is_open && other.cost < best.cost + ALIKE).find(differs);

    let layout = grids[best.grid].0;
    let Grid { table, fault, .. } =
        source.grid(layout, usize::MAX, choice, subject).unwrap_or_else(|| grids[best.grid].1.clone());
    if table.columns().len() > MOST_COLUMNS {
        let error = Error::new(format!("the table is over the limit of {} columns", grouped(MOST_COLUMNS)));
        return Err(error.with_hint("copy just the words or names into a new file"));
    }
    let question = rival
        .filter(|_| !table.rows.is_empty())
        .map(|rival| question(&table, [best, rival].map(|it| (grids[it.grid].0, &it.roles[..]))));
    let mut reading =
        Reading { layout, table, subject, roles: best.roles.clone(), refusal: fault.or(question), open_groups: None };
    widen(&mut reading, choice);
    leave_groups_open(&mut reading);
    Ok(reading)
}

/// The user's columns are those of the likeliest table that has them, whatever they say of its header.
fn keep_likeliest(grids: &mut Vec<(Layout, Grid)>, choice: &Choice, subject: Subject) {
    grids.retain(|(layout, _)| *layout != Layout::Typed);
    grids.sort_by_cached_key(|(layout, grid)| {
        let lacks_them = choice.columns.iter().any(|(_, name)| grid.table.find(name).is_err());
        let readings = of_grid(*layout, grid, &Choice::default(), subject).unwrap_or_default();
        (lacks_them, readings.iter().map(|(_, cost)| rounded(*cost)).min().unwrap_or(i64::MAX))
    });
    grids.truncate(1);
}

/// Of two costs that are equal but for their arithmetic, the likelier layout should win.
fn rounded(cost: f64) -> i64 {
    (cost * 1000.0).round() as i64
}

/// Gives a role to the columns that the sample did not reach: in a typed list, and where every column holds entries.
fn widen(reading: &mut Reading, choice: &Choice) {
    let lead = reading.subject.lead();
    if reading.layout == Layout::Typed {
        let filled = reading.table.columns();
        let roles = reading.subject.roles().iter().copied().filter(|role| *role != Role::Surname);
        reading.roles = roles.zip(0..).filter(|(role, column)| *role == lead || filled.contains(column)).collect();
    } else if reading.columns(lead).len() > 1 && choice.columns.is_empty() {
        reading.roles.extend(reading.table.columns().into_iter().skip(SAMPLE.1).map(|column| (lead, column)));
    }
}

fn leave_groups_open(reading: &mut Reading) {
    let groups = reading.columns(Role::Group);
    if let [first, _, ..] = groups[..] {
        let error = Error::new(format!("the groups could be in any of the columns {}", reading.table.names(&groups)));
        let name = reading.table.header_of(first).map_or(letters(first), str::to_owned);
        let error = error.with_hint(format!("say which, as in {}", quote(&format!("columns: {{group: {name}}}"))));
        reading.open_groups =
            Some(error.with_form_hint("choose Group above one of them").at_line(reading.table.first_line()));
        reading.roles.retain(|(role, _)| *role != Role::Group);
    }
}

fn entries_of<'a>(table: &'a Table, roles: &[(Role, usize)], subject: Subject) -> HashSet<&'a str> {
    let leads = roles.iter().filter(|(role, _)| *role == subject.lead());
    leads.flat_map(|(_, column)| table.cells(*column)).map(|cell| unquoted(markers::without_marker(cell))).collect()
}

fn question(table: &Table, readings: [(Layout, &[(Role, usize)]); 2]) -> Error {
    let said = |(layout, roles): (Layout, &[(Role, usize)])| {
        let mut parts = Vec::new();
        for same in roles.chunk_by(|first, next| first.0 == next.0) {
            let columns: Vec<_> = same.iter().map(|(_, column)| letters(*column)).collect();
            parts.push(format!(
                "{}: {}",
                same[0].0.name(),
                if columns.len() > 1 { format!("[{}]", columns.join(", ")) } else { columns.concat() }
            ));
        }
        if layout == Layout::Typed {
            "a list with one entry on each line".into()
        } else {
            format!("`columns: {{{}}}`", parts.join(", "))
        }
    };
    let first = table.header.as_ref().or(table.rows.first()).map(|row| row.joined()).unwrap_or_default();
    let [one, other] = readings.map(said);
    Error::new(format!("it is not clear what each column of {} is for", quote(&first)))
        .with_hint(format!("say which you mean: {one}, or {other}"))
        .with_form_hint("choose what each column is for, above it")
        .at_line(table.first_line())
}

/// Each way to give a grid's columns their roles, with its cost.
fn of_grid(layout: Layout, grid: &Grid, choice: &Choice, subject: Subject) -> Result<Vec<(RolesByIndex, f64)>> {
    let table = &grid.table;
    let mut chosen = Vec::new();
    for (role, name) in &choice.columns {
        chosen.extend(table.find(name)?.map(|column| (*role, column)));
    }
    let mut indexes = table.columns();
    // A typed list has its groups only where labels say so, and they need no measuring.
    indexes.retain(|index| layout != Layout::Typed || *index < 2);
    indexes.truncate(SAMPLE.1);
    let headed = table.header.iter().flat_map(|header| header.cells.iter().take(SAMPLE.1)).map(|cell| cell.column);
    indexes
        .extend(headed.chain(chosen.iter().map(|(_, column)| *column)).chain((layout == Layout::Typed).then_some(0)));
    indexes.sort_unstable();
    indexes.dedup();
    let columns: Vec<_> = indexes.into_iter().map(|index| Column::new(grid, index, subject)).collect();
    let at = |index: usize| columns.iter().find(|column| column.index == index);
    let given: Roles<'_> = chosen.iter().filter_map(|(role, index)| Some((*role, at(*index)?))).collect();

    let mut all: Vec<Roles<'_>> = Vec::new();
    if layout == Layout::Typed {
        let roles = [subject.lead(), subject.beside()]
            .into_iter()
            .zip(0..)
            .filter_map(|(role, index)| Some((role, at(index)?)));
        all.push(roles.collect());
    } else {
        for leads in leads(layout, grid, &columns, &given, subject) {
            all.extend(completed(leads, grid, &columns, choice, subject));
        }
    }
    let measured = |roles: Roles<'_>| {
        let cost = measure::cost(grid, &columns, &roles, subject);
        (roles.into_iter().map(|(role, column)| (role, column.index)).collect(), cost)
    };
    Ok(all.into_iter().map(measured).collect())
}

/// What the user gave, with each column that may hold the entries, or with all that may.
fn leads<'a>(
    layout: Layout,
    grid: &Grid,
    columns: &'a [Column<'a>],
    given: &Roles<'a>,
    subject: Subject,
) -> Vec<Roles<'a>> {
    if given.iter().any(|(role, _)| *role == subject.lead()) {
        return vec![given.clone()];
    }
    let free: Vec<_> = columns.iter().filter(|column| given.iter().all(|(_, own)| own.index != column.index)).collect();
    let with = |leads: &[&'a Column<'a>]| {
        leads.iter().map(|lead| (subject.lead(), *lead)).chain(given.iter().copied()).collect()
    };
    let texts: Vec<_> = free.iter().copied().filter(|column| column.is_text).collect();
    // One line of commas is a typed list, and `Diaz, Eva` is one name.
    let is_one_line = grid.table.rows.len() < 2
        && grid.table.header.is_none()
        && matches!(layout, Layout::Delimited(b',' | b';' | b'|'));
    let mut all: Vec<_> = free.chunks(1).filter(|_| !is_one_line).map(with).collect();
    let least = if subject == Subject::Pupils && !grid.has_columns { 3 } else { 2 };
    if grid.table.header.is_none()
        && texts.len() >= least
        && !is_one_line
        && !matches!(layout, Layout::Cards | Layout::Record(_))
    {
        all.push(with(&texts));
    }
    all
}

/// With the roles that the user left open.
fn completed<'a>(
    mut roles: Roles<'a>,
    grid: &Grid,
    columns: &'a [Column<'a>],
    choice: &Choice,
    subject: Subject,
) -> Vec<Roles<'a>> {
    let is_open = |role: Role| choice.columns.iter().all(|(own, _)| *own != role);
    let free = |roles: &Roles<'a>| {
        columns
            .iter()
            .filter(|column| {
                (!column.cells.is_empty() || column.label == Some(Label::Clue))
                    && roles.iter().all(|(_, own)| own.index != column.index)
            })
            .collect::<Vec<_>>()
    };
    let leads: Vec<_> = roles.iter().filter(|(role, _)| *role == subject.lead()).map(|(_, lead)| *lead).collect();
    let [lead] = leads[..] else { return vec![roles] };
    if subject != Subject::Pupils {
        let clues = free(&roles).into_iter().filter(|_| is_open(subject.beside()));
        return clues
            .map(|clue| [roles.clone(), vec![(subject.beside(), clue)]].concat())
            .chain([roles.clone()])
            .collect();
    }
    let fits = |role: Role, column: &Column<'_>| is_open(role) && column.cost(role) < column.unused.min(0.1);
    let level = free(&roles)
        .into_iter()
        .filter(|column| fits(Role::Level, column))
        .min_by(|one, other| one.cost(Role::Level).total_cmp(&other.cost(Role::Level)));
    // Under a header, only the header makes a group: a class, a year or a gender repeats as well.
    let is_group = |column: &&Column<'_>| match column.label {
        None => {
            grid.table.header.is_none()
                && level.is_none_or(|level| level.index != column.index)
                && column.cost(Role::Group) < column.cost(Role::Surname)
        }
        label => label == Some(Label::Group),
    };
    let groups: Vec<_> = free(&roles).into_iter().filter(|column| fits(Role::Group, column)).filter(is_group).collect();
    roles.extend(
        level.map(|level| (Role::Level, level)).into_iter().chain(groups.into_iter().map(|group| (Role::Group, group))),
    );
    if is_open(Role::Name) && is_open(Role::Surname) {
        let surnames = surnames(lead, grid, free(&roles));
        roles.splice(1..1, surnames.into_iter().map(|column| (Role::Surname, column)));
    }
    vec![roles]
}

/// The columns that go on with the names in this one.
fn surnames<'a>(lead: &Column<'_>, grid: &Grid, free: Vec<&'a Column<'a>>) -> Vec<&'a Column<'a>> {
    let holds = |whole: &Column<'_>, part: &Column<'_>| {
        let both = grid.table.rows.iter().filter_map(|row| row.get(whole.index).zip(row.get(part.index)));
        share(both, |(whole, part)| whole.split([' ', ',']).any(|word| word == part) || whole == part) > 0.5
    };
    let is_part = |column: &Column<'_>| {
        !column.mostly(|cell| cell.contains(' '))
            && column.mostly(|cell| is_capital(cell) || !cell.contains(char::is_lowercase))
    };
    let labelled = |label| free.iter().copied().filter(move |column| column.label == Some(label));
    let mut surnames: Vec<_> = labelled(Label::Surname).filter(|column| !holds(lead, column)).take(3).collect();
    // A Spanish pupil has two surnames, and a preferred surname mostly repeats the legal one.
    surnames.dedup_by(|later, earlier| holds(earlier, later));
    match lead.label {
        // `Name` is the surname beside `Vorname`, unless it is the whole name.
        Some(Label::Given) if surnames.is_empty() => {
            surnames.extend(labelled(Label::Entry).find(|column| is_part(column) && column.is_text))
        }
        Some(Label::Given | Label::Entry) if !surnames.is_empty() => {}
        // One header may be merged over both parts of the name.
        Some(Label::Entry) | None if grid.has_columns && is_part(lead) => {
            let is_next =
                |column: &&Column<'_>| column.index == lead.index + 1 && grid.table.header_of(column.index).is_none();
            surnames = free
                .iter()
                .copied()
                .filter(is_next)
                .filter(|column| column.cost(Role::Surname) < column.unused)
                .collect();
        }
        _ => surnames.clear(),
    }
    if surnames.is_empty() { surnames } else { labelled(Label::Particle).chain(surnames).collect() }
}
