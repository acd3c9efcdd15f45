//! Which columns of a table give the pupils' names, levels and groups.

use super::contents::{is_capital, is_name, is_school_year, level_named};
use super::headers::{self, Role};
use super::table::{Table, preferring};
use super::vocabulary::{self as known, plain};
use crate::base::{Diagnostic, Result};
use crate::spec::lists::Notes;
use crate::spec::lists::cells::Row;

pub struct NameColumns {
    /// The parts of a name, the given name first.
    pub names: Vec<usize>,
    pub levels: Option<usize>,
    pub groups: Option<usize>,
    /// The column that tells teachers from pupils.
    roles: Option<usize>,
}

impl NameColumns {
    pub fn is_staff(&self, row: &Row) -> bool {
        self.roles.and_then(|column| row.get(column)).is_some_and(|role| known::STAFF.has(&plain(role)))
    }
}

pub fn find(table: &Table, notes: &mut Notes) -> Result<NameColumns> {
    let levels = level_column(table, notes);
    let names = match table.chosen {
        Some(chosen) => vec![chosen],
        None => by_header(table, levels, notes)?,
    };
    let groups = group_column(table, notes);
    let is_role = |column: &usize| table.header_of(*column).is_some_and(|header| known::ROLE.has(&plain(header)));
    table.tell_chosen("Names", &names, notes);
    table.tell("Levels", levels.as_slice(), notes);
    table.tell("Groups", groups.as_slice(), notes);
    Ok(NameColumns { names, levels, groups, roles: table.columns.iter().copied().find(is_role) })
}

fn level_column(table: &Table, notes: &mut Notes) -> Option<usize> {
    let is_level = |cell: &str| level_named(cell).is_some();
    for column in table.columns_with(Some(Role::Level)) {
        // In many schools the year is called the level.
        if table.cells(column).any(is_level) || !table.mostly(column, is_school_year) {
            return Some(column);
        }
        let note =
            Diagnostic::new(format!("the column {} holds no puzzle levels, and was not used", table.names(&[column])));
        notes.add(note.with_hint("for levels, write `easy`, `medium` or `hard` there").at_line(table.first_line()));
    }
    let column = table.columns.iter().copied().find(|column| table.mostly(*column, is_level))?;
    if table.header_of(column).is_some_and(|header| headers::group_rank(header).is_none()) {
        let note = Diagnostic::new(format!("the column {} gives the levels", table.names(&[column])));
        notes.add(note.with_hint("if it should not, remove it").at_line(table.first_line()));
    }
    Some(column)
}

/// Found by the header alone, since groups 1, 2 and 3 in the first column would pass for row numbers.
fn group_column(table: &Table, notes: &mut Notes) -> Option<usize> {
    let header = table.header.as_ref()?;
    let mut ranked: Vec<_> =
        header.cells.iter().filter_map(|cell| Some((headers::group_rank(&cell.text)?, cell.column))).collect();
    ranked.retain(|(_, column)| Some(*column) != table.chosen && table.cells(*column).next().is_some());
    let (_, column) = *ranked.iter().min()?;
    if ranked.len() > 1 {
        let note = Diagnostic::new(format!("the column {} gives the groups", table.names(&[column])));
        notes.add(note.with_hint("if another should, rename or remove this one").at_line(header.line));
    }
    Some(column)
}

/// Whether, in most rows, the cells of two columns pass a test together.
fn mostly_both(table: &Table, first: usize, second: usize, test: fn(&str, &str) -> bool) -> bool {
    let passes = |row: &&Row| row.get(first).zip(row.get(second)).is_some_and(|(one, other)| test(one, other));
    2 * table.rows.iter().filter(passes).count() > table.rows.len()
}

fn by_header(table: &Table, levels: Option<usize>, notes: &mut Notes) -> Result<Vec<usize>> {
    let holds_names = |column: usize| table.mostly(column, is_name);
    let includes = |whole, part| {
        mostly_both(table, whole, part, |whole, part| whole.contains(' ') && whole != part && whole.contains(part))
    };
    // Of a legal and a preferred name, one is often filled in for a few pupils only.
    let given =
        table.columns_with(Some(Role::Given)).into_iter().rev().max_by_key(|column| table.cells(*column).count());
    let mut surnames = table.columns_with(Some(Role::Surname));
    surnames.truncate(3);
    // A Spanish pupil has two surnames, and a preferred surname mostly repeats the legal one.
    surnames.dedup_by(|later, earlier| mostly_both(table, *earlier, *later, |one, other| one == other));
    let surnames = [table.columns_with(Some(Role::Particle)), surnames].concat();
    // `Name` or `Student` may stand over logins or IDs.
    let mut whole = preferring(table.entry_columns(), holds_names);
    if given.is_some()
        || !surnames.is_empty()
        || table.columns_with(None).into_iter().any(|own| table.mostly(own, is_full_name))
    {
        whole.retain(|column| {
            holds_names(*column) || table.mostly(*column, |cell| cell.contains(' ') && is_capital(cell))
        });
    }
    if let [first, second] = whole[..] {
        whole.retain(|own| !includes(first + second - own, *own));
    }
    let has_surname = surnames.iter().any(|column| table.role(*column) == Some(Role::Surname));
    Ok(match (&whole[..], given) {
        (_, Some(given)) if has_surname => [vec![given], surnames].concat(),
        // `Name` is the surname beside `Vorname`, and `Nombre` the given name beside `Apellidos`, unless it has both.
        (&[name], Some(given)) if !includes(name, given) => [vec![given], surnames, whole].concat(),
        (&[name], None) if has_surname && !surnames.iter().any(|own| includes(name, *own)) => {
            [whole, surnames].concat()
        }
        // One header may be merged over both parts of the name.
        (&[name], None)
            if table.header_of(name + 1).is_none() && Some(name + 1) != levels && is_second_part(table, name) =>
        {
            let note =
                Diagnostic::new(format!("the columns {} are joined as the names", table.names(&[name, name + 1])));
            notes.add(note.with_hint("if they should not be, give each a header").at_line(table.first_line()));
            vec![name, name + 1]
        }
        ([_], _) => whole,
        ([], Some(given)) => vec![given],
        ([], None) if has_surname => surnames,
        ([], None) => by_contents(table, levels, notes)?,
        _ => return Err(table.which_column("names", &whole)),
    })
}

fn is_full_name(cell: &str) -> bool {
    is_name(cell) && is_capital(cell) && cell.contains(' ')
}

/// Whether the next column goes on with the names of this one.
fn is_second_part(table: &Table, column: usize) -> bool {
    mostly_both(table, column, column + 1, |first, second| {
        !first.contains(' ') && is_name(second) && is_capital(second)
    })
}

fn by_contents(table: &Table, levels: Option<usize>, notes: &mut Notes) -> Result<Vec<usize>> {
    let mut columns = table.columns_with(None);
    columns.retain(|column| Some(*column) != levels && (table.columns.len() == 1 || table.mostly(*column, is_name)));
    // Beside names with capitals, a column without any holds logins.
    let columns = preferring(columns, |column| table.cells(column).any(is_capital));
    match columns[..] {
        [only] if table.header.is_none() && table.columns.len() > 1 + usize::from(levels.is_some()) => {
            table.note_guess(&format!("{} gives the names", table.names(&[only])), "Name", notes);
        }
        [_] => {}
        [first, _] if table.header.is_none() && !table.mostly(first, |cell| cell.contains(' ')) => {
            let reading = format!("the columns {} are joined as the names", table.names(&columns));
            table.note_guess(&reading, "First name, Surname", notes);
        }
        _ => return Err(table.which_column("names", &columns)),
    }
    Ok(columns)
}
