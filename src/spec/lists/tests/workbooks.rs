//! What only a workbook has: sheets, formats, formulas, and hidden or merged cells.

use serde_json::json;

use super::{archive, pupils, shown, summary, words};
use crate::spec::lists::{self, Account, Choice, Role};

/// A row of cells. One that starts with `<` is the XML of a cell, and any other is text.
fn row(cells: &[&str]) -> String {
    let cell = |text: &&str| match text.starts_with('<') {
        true => text.to_string(),
        false => format!(r#"<c t="inlineStr"><is><t>{text}</t></is></c>"#),
    };
    format!("<row>{}</row>", cells.iter().map(cell).collect::<String>())
}

/// Sheets with their names and rows. Styles 1 to 4 are a percentage, a fraction, a time and a date.
fn workbook(sheets: &[(&str, String)], after_rows: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link =
        |id: &str, kind: &str, to: &str| format!(r#"<Relationship Id="{id}" Type="{TYPES}/{kind}" Target="{to}"/>"#);
    let (mut names, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (name, rows) in sheets {
        names += &format!(r#"<sheet name="{name}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        let sheet = format!("<worksheet><sheetData>{rows}</sheetData>{after_rows}</worksheet>");
        parts.push((format!("xl/worksheets/{name}.xml"), sheet));
    }
    let styles = [0, 9, 12, 20, 14].map(|id| format!(r#"<xf numFmtId="{id}"/>"#)).concat();
    let root = link("a", "officeDocument", "xl/workbook.xml");
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{TYPES}"><sheets>{names}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), format!("<styleSheet><cellXfs>{styles}</cellXfs></styleSheet>")),
    ]);
    archive(&parts.iter().map(|(name, content)| (name.as_str(), content.as_str())).collect::<Vec<_>>())
}

#[test]
fn a_clue_is_as_excel_shows_it_or_refused_by_its_cell() {
    let read = |clue: &str| {
        let rows = row(&["Word", "Clue"]) + &row(&["kite", clue]);
        shown(words("a.xlsx", &workbook(&[("Toys", rows)], ""), None))
    };
    super::check(
        read,
        &[
            (r#"<c s="1"><v>0.25</v></c>"#, "kite=25%"),
            (r#"<c s="2"><v>0.75</v></c>"#, "kite=3/4"),
            (r#"<c s="3"><v>0.375</v></c>"#, "kite=9:00"),
            (r#"<c s="4"><v>43894</v></c>"#, "kite=2020-03-04 @2"),
            ("<c><v>0.30000000000000004</v></c>", "kite=0.3"),
            (r#"<c t="str"><f>A1</f><v>flies</v></c>"#, "kite=flies"),
            (r#"<c t="e"><v>#CALC!</v></c>"#, "error @2: cell B2: `#CALC!`"),
            ("<c><f>A1</f><v/></c>", "error @2: cell B2: a formula"),
        ],
    );
}

#[test]
fn hidden_rows_are_left_out_and_merged_cells_hold_for_each_row() {
    let hidden = row(&["Uma", "easy"]).replace("<row>", r#"<row hidden="1">"#);
    let rows = [row(&["Name", "Level"]), row(&["Eva", "hard"]), row(&["Tom"]), hidden].concat();
    let bytes = workbook(&[("Owls", rows)], r#"<mergeCells><mergeCell ref="B2:B3"/></mergeCells>"#);
    let found = summary(pupils("a.xlsx", &bytes, None), |pupil| format!("{}={}", pupil.name, pupil.level.unwrap()));
    assert_eq!(found, "Eva=hard|Tom=hard @4");
}

#[test]
fn a_sheet_is_found_or_chosen_and_the_reading_says_which() {
    let sheets = [
        ("First", row(&["Please keep this file"])),
        ("Toys", row(&["English", "French"]) + &row(&["top", "toupie"])),
        ("Trees", row(&["oak\nash"])),
    ];
    let bytes = workbook(&sheets, "");
    let mut account = Account::default();
    let mut read = |sheet: Option<&str>, column: Option<&str>| {
        let columns = column.map(|column| (Role::Word, column.to_owned())).into_iter().collect();
        account = Account::default();
        lists::read(
            "a.xlsx",
            &bytes,
            &Choice { sheet: sheet.map(str::to_owned), columns, ..Choice::default() },
            &mut account,
        )
    };
    assert_eq!(shown(read(None, None)), "top=toupie @0");
    assert_eq!(shown(read(Some("trees"), None)), "oak|ash");
    assert_eq!(shown(read(Some("3"), None)), "oak|ash");
    assert_eq!(shown(read(Some("4"), None)), "error @0: the workbook has no sheet `4`");
    assert_eq!(shown(read(None, Some("French"))), "toupie=top @0");
    let told = json!({
        "summary": "1 word, word in column B (`French`), clue in A (`English`); the first is `toupie`, `top`",
        "sheets": ["First", "Toys", "Trees"],
        "sheet": "Toys",
        "encoding": null,
        "columns": [
            {"letter": "A", "header": "English", "sample": "top", "roles": ["clue"], "chosen": false},
            {"letter": "B", "header": "French", "sample": "toupie", "roles": ["word"], "chosen": true},
        ],
        "rows": [{"line": 2, "cells": ["top", "toupie"], "left_out": null}],
        "more_rows": 0,
    });
    assert_eq!(json!(account), told);
}
