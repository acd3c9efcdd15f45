mod entries;
mod exports;
mod layouts;
mod questions;
mod seeded;
mod subjects;
mod workbooks;

use std::io::{Cursor, Write};

use super::cells::MAX_CELLS;
use super::*;
use crate::base::Level;
use crate::spec::encoding::decode;
use crate::spec::{Country, tidy};
use crate::words::Word;

fn with_column<T: Entry>(file: &str, bytes: &[u8], column: Option<&str>) -> Result<Listed<T>> {
    let columns = column.map(|column| (T::SUBJECT.lead(), column.trim().to_owned())).into_iter().collect();
    read(file, bytes, &Choice { columns, ..Choice::default() }, &mut Account::default())
}

fn words(file: &str, bytes: &[u8], column: Option<&str>) -> Result<Listed<Word>> {
    with_column(file, bytes, column)
}

fn pupils(file: &str, bytes: &[u8], column: Option<&str>) -> Result<Listed<ListedPupil>> {
    with_column(file, bytes, column)
}

/// As `name`, `name=level` or `name/group`, without the notes.
fn class_in_groups(file: &str, text: &str) -> String {
    let show = |pupil: &ListedPupil| {
        let level = pupil.level.map_or(String::new(), |level| format!("={level}"));
        pupil.name.clone() + &level + &pupil.group.as_ref().map_or(String::new(), |group| format!("/{group}"))
    };
    without_notes(&summary(pupils(file, text.as_bytes(), None), show))
}

fn without_notes(shown: &str) -> String {
    if shown.starts_with("error") { shown } else { shown.split(" @").next().unwrap() }.to_owned()
}

/// Entries as `word` or `word=clue`, then the line of each note.
fn shown(listed: Result<Listed<Word>>) -> String {
    summary(listed, |word| word.clue.as_ref().map_or(word.text.clone(), |clue| format!("{}={clue}", word.text)))
}

fn summary<T>(listed: Result<Listed<T>>, show: impl Fn(&T) -> String) -> String {
    match listed {
        Ok(listed) => {
            let notes: String = listed.notes.iter().map(|note| format!(" @{}", note.line().unwrap_or(0))).collect();
            listed.entries.iter().map(show).collect::<Vec<_>>().join("|") + &notes
        }
        Err(error) => {
            assert!(error.hint().is_some() && error.blames_input(), "{error}");
            format!("error @{}: {}", error.line().unwrap_or(0), error.message())
        }
    }
}

fn class(file: &str, text: &str, column: Option<&str>) -> String {
    let show = |pupil: &ListedPupil| pupil.level.map_or(pupil.name.clone(), |level| format!("{}={level}", pupil.name));
    summary(pupils(file, text.as_bytes(), column), show)
}

fn check(read: impl Fn(&str) -> String, cases: &[(&str, &str)]) {
    let is_right =
        |found: &str, right: &str| found == right || (right.starts_with("error") && found.starts_with(right));
    let results = cases.iter().map(|(text, right)| (text, right, read(text)));
    let wrong: Vec<_> = results.filter(|(_, right, found)| !is_right(found, right)).collect();
    let told: Vec<_> =
        wrong.iter().map(|(text, right, found)| format!("{text:?}\n  is {found}\n not {right}")).collect();
    assert!(wrong.is_empty(), "{}", told.join("\n"));
}

fn word_list(file: &'static str) -> impl Fn(&str) -> String {
    move |text| shown(words(file, text.as_bytes(), None))
}

#[test]
fn every_encoding_and_line_end_gives_the_same_text() {
    let clean = "crème brûlée\nl’œuf\nGröße\n";
    for end in ["\n", "\r\n", "\r"] {
        let text = clean.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        let forms = [
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            marked.into_bytes(),
            text.into_bytes(),
        ];
        for form in forms {
            assert_eq!(decode(&form).as_deref(), Ok(clean), "{form:?}");
        }
    }
}

#[test]
fn excels_own_csv_is_read_by_the_users_country_and_the_reading_says_so() {
    let classes = [
        ("tr-TR", encoding_rs::WINDOWS_1254, "Gülşen Işık|Doğukan Öz"),
        ("cs_CZ.UTF-8", encoding_rs::WINDOWS_1250, "Přemysl Čech|Růžena Malá"),
        ("pl-PL", encoding_rs::WINDOWS_1250, "Michał Żak|Józefa Łęcka"),
        ("he-IL", encoding_rs::WINDOWS_1255, "דניאל פרץ|מיכל אברהם"),
        ("ja-JP", encoding_rs::SHIFT_JIS, "田中 あおい|山本 そうた"),
        ("ru-RU", encoding_rs::WINDOWS_1251, "Анна Белова|Пётр Орлов"),
        ("el-Grek-GR", encoding_rs::WINDOWS_1253, "Ελένη Νικολάου|Γιάννης Παππάς"),
        ("fr-FR", encoding_rs::WINDOWS_1252, "Maëlle Noël|François Lefèvre"),
    ];
    for (locale, encoding, names) in classes {
        let bytes = encoding.encode(&names.replace('|', "\r\n")).0.into_owned();
        let (choice, mut account) =
            (Choice { country: Country::of_locale(locale), ..Choice::default() }, Account::default());
        let found = summary(read("a.csv", &bytes, &choice, &mut account), |pupil: &ListedPupil| pupil.name.clone());
        assert_eq!(found, format!("{names} @1"));
        assert!(account.summary.contains(account.encoding.unwrap()), "{}", account.summary);
    }
}

#[test]
fn a_named_encoding_overrules_the_guess() {
    let choice = Choice { encoding: encoding_named("Macintosh").ok(), ..Choice::default() };
    assert_eq!(shown(read("a.txt", b"caf\x8e\nth\x8e", &choice, &mut Account::default())), "café|thé");
    assert!(encoding_named("klingon").is_err());
    assert_eq!(decode(b"\xef\xbb\xbfa\nth\xe9\n").unwrap_err().line(), Some(2));
}

#[test]
fn tidy_text_has_nothing_hidden() {
    assert_eq!(tidy(" pin\u{303}a\u{a0}\u{2009}co\u{ad}la\u{200b}da\u{1b}\t"), "piña colada");
    assert_eq!(tidy("a\u{200d}b\u{fe00} ☀\u{fe0f} 👩\u{200d}"), "ab ☀ 👩");
    for name in ["അവന്\u{200d} രാമന്\u{200d}", "葛\u{e0100}城", "神\u{fe00}田", "علی\u{200c}رضا"]
    {
        assert_eq!(tidy(name), name);
    }
}

#[test]
fn markers_go_and_entries_stay() {
    check(
        word_list("list.txt"),
        &[
            ("oak \n\nash\n\nhorse\u{a0}chestnut", "oak|ash|horse chestnut"),
            ("1. oak\n2)ash\n(3) elm\n10.\tyew\n#11 fir\n12.", "oak|ash|elm|yew|fir"),
            ("• oak\n\u{f0b7}\tash\n- [ ] elm\n☐ yew\no\tfir\n– box", "oak|ash|elm|yew|fir|box"),
            ("a. oak\nb. ash\nc) elm", "oak|ash|elm"),
            ("i. oak\nii. ash", "oak|ash"),
            ("1 oak\n2 - ash\n3\telm", "oak|ash|elm"),
            ("-oak\n-ash", "oak|ash"),
            ("1. oak\t3. elm\n2. ash\t4. yew", "oak|ash|elm|yew"),
            (
                "3 little pigs\nE. coli\n-ing\n3.14\n10:30\n1,000\n007",
                "3 little pigs|E. coli|-ing|3.14|10:30|1,000|007 @1",
            ),
            ("oak, ash; elm,\"yew\",\nfir", "oak|ash|elm|yew|fir"),
            ("oak\nash\nOAK\nisn't\nisn’t\nMaße\nMasse", "oak|ash|isn't|Maße|Masse @3 @5"),
            ("oak, ash, and elm.", "oak|ash|elm"),
            ("oak    ash    elm\nyew    fir    sea oak", "oak|ash|elm|yew|fir|sea oak"),
            ("1.    oak\n2.    ash", "oak|ash"),
            ("oak,    ash,    elm", "oak|ash|elm"),
            ("horse   chestnut\n    ash", "horse chestnut|ash"),
            ("oak ash elm yew", "oak|ash|elm|yew"),
        ],
    );
}

#[test]
fn clues_follow_a_tab_a_dash_or_a_colon() {
    check(
        word_list("list.txt"),
        &[
            ("yo-yo - up, then down\nkite: it flies\ntop\tit spins", "yo-yo=up, then down|kite=it flies|top=it spins"),
            ("1066 – a battle\n1666 — a fire: a big one", "1066=a battle|1666=a fire: a big one"),
            ("kite: flies; top: spins", "kite=flies|top=spins"),
            ("kite: flies; needs wind\ntop", "kite=flies; needs wind|top"),
            ("kite    it flies\ntop   - it spins", "kite=it flies|top=it spins"),
            ("kite (it flies)\ntop (it spins)\nball(s)", "kite=it flies|top=it spins|ball(s) @1"),
            ("kite\tball\ntop\thoop", "kite=ball|top=hoop"),
            ("kite, top: toys\nball", "kite=toys|top=toys|ball @1"),
            ("kite, it flies high\ntop, it spins round", "kite=it flies high|top=it spins round"),
            ("trees: oak, ash, elm\nbirds: owl", "trees=oak, ash, elm|birds=owl @1"),
        ],
    );
}

#[test]
fn headings_are_skipped_with_a_note() {
    check(
        word_list("list.txt"),
        &[
            ("Trees, autumn:\noak\nShrubs:\nbox", "oak|box @1 @3"),
            ("Trees\n1. oak\n2. ash", "oak|ash @1"),
            ("Trees\n=====\nOak\nAsh", "Oak|Ash @1"),
            ("# Trees\noak", "oak @1"),
            ("Trees\n\noak\nash", "oak|ash @1"),
            ("Week 3: Trees\noak\nWeek 4\nash", "oak|ash @1 @3"),
            ("Year 2 spellings\nWords\noak", "oak @1 @2"),
            ("Trees: oak, ash, elm", "oak|ash|elm @1"),
            ("word\nwork\nworm", "word|work|worm"),
            ("Paris\n\nRome\nOslo", "Paris|Rome|Oslo"),
            ("Paris\nrome\noslo", "Paris|rome|oslo"),
            ("Trees\noak\nash\nelm", "Trees|oak|ash|elm"),
            ("Name: _____ Date: _____\nSpelling test\n1. oak\n2. ash", "oak|ash @1 @2"),
            ("Trees:\n", "error @0: the list has no words"),
        ],
    );
}

#[test]
fn a_header_never_becomes_a_word() {
    check(
        word_list("list.CSV"),
        &[
            (
                "Toys;\n;\nMot;Définition\ntoupie;\"tourne; vite\"\n\nballe;ronde, rouge",
                "toupie=tourne; vite|balle=ronde, rouge @1",
            ),
            ("sep=|\nClue|Word\nit flies|kite", "kite=it flies"),
            ("#,Toy,Meaning\n1,kite,it flies\n2,top,", "kite=it flies|top"),
            ("word,clue\nkite,it flies, high\ntop,\"it\nspins\"", "kite=it flies, high|top=it spins"),
            ("Word\nkite\nword", "kite|word @1"),
            ("Old toys\n\nWord\nkite", "kite @1 @3"),
            ("kite\ntop", "kite|top"),
            ("kite,top,ball", "kite|top|ball"),
            ("1,kite\n2,top", "kite|top"),
            ("kite,it flies\ntop,it spins", "kite=it flies|top=it spins"),
            ("it flies,kite\nit spins,top", "kite=it flies|top=it spins"),
            ("kite,top,ball\nhoop,doll,drum", "kite|top|ball|hoop|doll|drum"),
            ("English,French\nkite,cerf-volant\ntop,toupie", "kite=cerf-volant|top=toupie"),
            ("Week 1,Week 2\nkite,top", "error @1: it is not clear"),
            ("Word,Clue\n\nkite,\"it flies\ntop,it spins\n", "error @3: a quotation mark"),
            ("Word,Clue\nkite,\"it flies\ntop,\"it spins\nball,round", "error @2: a quotation mark"),
            ("Word,Clue\n,it flies\ntop", "error @2: the clue"),
            ("Word,Clue\n,it flies", "error @2"),
            ("Word\n#REF!", "error @2"),
            ("Word\n????", "error @2"),
        ],
    );
    check(
        word_list("words.txt"),
        &[("No.\tWord\tClue\n1\tkite\tit flies\n2\ttop\tit spins", "kite=it flies|top=it spins")],
    );
}

#[test]
fn markdown_is_no_part_of_a_list() {
    check(
        word_list("list.txt"),
        &[
            ("```text\nkite\ntop\n```", "kite|top"),
            ("1. **kite**: it flies\n2. **top** - it spins", "kite=it flies|top=it spins"),
            ("| Word | Clue |\n|---|:--|\n| **kite** | it flies |\n| top | it spins |", "kite=it flies|top=it spins"),
            ("eight: 2**3", "eight=2**3"),
        ],
    );
}

#[test]
fn a_column_is_chosen_by_name_letter_or_number() {
    let read =
        |column: &str| shown(words("list.csv", b"Toys\nEnglish,French,Clue\nkite,cerf-volant,flies\n", Some(column)));
    let french = "cerf-volant=flies @1";
    check(
        read,
        &[(" french", french), ("b", french), ("2", french), ("German", "error"), ("0", "error"), ("Z", "error")],
    );
}

#[test]
fn class_lists_as_text() {
    check(
        |text| class("class.txt", text, None),
        &[
            ("Diaz, Eva\nKing, Tom, Jr.\nDiaz, Eva", "Diaz, Eva|King, Tom, Jr.|Diaz, Eva"),
            ("Class 2A\n1. Eva\n2. Tom", "Eva|Tom @1"),
            ("Eva, Tom, Ann,\nRaj, Kim", "Eva|Tom|Ann|Raj|Kim @1"),
            ("Eva;Diaz\nTom;King", "Eva Diaz|Tom King"),
            ("\"Eva\",\"Diaz\"\n\"Tom\",\"King\"", "Eva Diaz|Tom King"),
            ("Eva,Diaz,Owls\nTom,King,Larks", "error @1: it is not clear"),
            ("Diaz,Eva\nKing,Tom", "Diaz,Eva|King,Tom"),
            ("Class 2A: Eva, Tom, Ann", "Eva|Tom|Ann @1"),
            ("Diaz, Eva; King, Tom", "Diaz, Eva|King, Tom"),
            ("Eva, Tom", "Eva, Tom @1"),
            ("Eva Diaz <eva@example.org>; \"King, Tom\" <tom@example.org>", "Eva Diaz|King, Tom @1"),
            ("Eva Diaz    hard\nTom King    easy", "Eva Diaz=hard|Tom King=easy"),
            ("A. Diaz\nB. King", "A. Diaz|B. King"),
            ("Eva - Hard\nTom (easy)\nDiaz, Ann, fácil\nRaj", "Eva=hard|Tom=easy|Diaz, Ann=easy|Raj @3"),
            ("Eva\tDiaz\nTom\tKing", "Eva Diaz|Tom King"),
            ("Eva: tricky\nTom\nUma", "error @1"),
            ("Diaz, Eva\nKing, Tom\nA, B, C", "error @3"),
        ],
    );
    assert!(class("class.txt", &"Eva\n".repeat(2001), None).contains("limit for `pupils` is 2,000"));
}

#[test]
fn class_lists_as_tables() {
    check(
        |text| class("class.csv", text, None),
        &[
            ("Owls,,\n,,\nSurname,Given name,Level\nDiaz,Eva,HARD\nKing,Tom,", "Eva Diaz=hard|Tom King @1"),
            ("Name;Vorname", "error @0: the list has no pupils"),
            ("Teacher,Ms Roy\nID,Name,Email\n9001,Eva Diaz,e@x", "Eva Diaz @1"),
            ("Name;Vorname;Niveau\nDiaz;Eva;leicht", "Eva Diaz=easy"),
            ("Nombre,Apellido 1,Apellido 2\nEva,Diaz,Ruiz", "Eva Diaz Ruiz"),
            ("Name,Surname\nEva Diaz,Diaz", "Eva Diaz"),
            ("Name\n\"Diaz, Eva\"\n\"King, Tom\"", "Diaz, Eva|King, Tom @1"),
            ("Diaz, Eva\nKing, Tom", "Diaz, Eva|King, Tom"),
            ("Eva,hard\nTom,easy", "Eva=hard|Tom=easy"),
            ("Name,Level\nEva,hrad", "error @2"),
            ("Eva,Diaz,Owls\nTom,King,Larks", "error @1: it is not clear"),
        ],
    );
    assert_eq!(class("class.csv", "First name,Surname,Level\nEva,Diaz,hard", Some("first name")), "Eva=hard");
}

#[test]
fn a_column_of_groups_is_known_by_its_header() {
    let show = |pupil: &ListedPupil| {
        let level = pupil.level.map_or("", Level::name);
        format!("{}/{}/{level}", pupil.name, pupil.group.as_deref().unwrap_or(""))
    };
    check(
        |text| summary(pupils("pasted.txt", text.as_bytes(), None), show),
        &[
            ("Name,Group,Level\nEva,Red,hard\nTom,,easy\nUma,-,", "Eva/Red/hard|Tom//easy|Uma//"),
            ("Name, Team\nEva, Owls\nTom, Larks", "Eva/Owls/|Tom/Larks/"),
            ("Set\tName\n1\tEva\n2\tTom", "Eva/1/|Tom/2/"),
            ("Prénom;Équipe\nEva;Groupe 1\nTom;Groupe 2", "Eva/Groupe 1/|Tom/Groupe 2/"),
            ("Name,Table,Group\nEva,3,Red", "Eva//"),
            ("Name,Group\nEva,hard\nTom,easy", "Eva/hard/hard|Tom/easy/easy"),
            ("Name,Class\nEva,4B", "Eva//"),
            ("Name,Group\nEva,#REF!", "Eva// @2"),
        ],
    );
}

fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A workbook of these cells, with one shared string.
fn workbook(cells: &str, shared: &str) -> Vec<u8> {
    const TYPES: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, target: &str| {
        format!(r#"<Relationships><Relationship Id="a" Type="{TYPES}/{kind}" Target="{target}"/></Relationships>"#)
    };
    let book = format!(r#"<workbook xmlns:r="{TYPES}"><sheets><sheet name="Toys" r:id="a"/></sheets></workbook>"#);
    archive(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", &book),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/sharedStrings.xml", &format!("<sst><si><t>{shared}</t></si></sst>")),
        ("xl/worksheets/sheet1.xml", &format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>")),
    ])
}

#[test]
fn a_workbook_is_a_table_however_sparse() {
    let cell = |(at, text)| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let cells = [("A1", "Toys"), ("B3", "Word"), ("C3", "Clue"), ("C4", "it flies"), ("XFD1048576", "stray")].map(cell);
    let cells = cells.concat() + r#"<c r="B4" t="s"><v>0</v></c><c r="B6"><v>1066</v></c>"#;
    assert_eq!(shown(words("toys.xlsx", &workbook(&cells, "kite"), None)), "kite=it flies|1066 @1 @1048576");
    let dated = workbook(r#"<c r="A2" t="d"><v>2020-03-04</v></c>"#, "");
    assert!(shown(words("toys.xlsx", &dated, None)).starts_with("error @2: cell A2: a date"));
}

#[test]
fn what_is_too_large_or_no_list_is_refused() {
    let repeated = workbook(&r#"<c t="s"><v>0</v></c>"#.repeat(200), &"a".repeat(60_000));
    let cases: [(&[u8], &str); 9] = [
        (&workbook(&" ".repeat(limits::LIST_BYTES), ""), "10 MB"),
        (&repeated, "10 MB"),
        (&b"a,".repeat(MAX_CELLS + 1), "100,000"),
        (&workbook("", "")[..200], "damaged"),
        (&archive(&[("word/document.xml", "")]), "Word document"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", ".xls"),
        (b"%PDF-1.7", "PDF"),
        (b"{\\rtf1 oak}", "rich text"),
        (b"\x7fELF\x02\x01\x01\0\0", "not a text file"),
    ];
    for (bytes, cause) in cases {
        let found = shown(words("list.txt", bytes, None));
        assert!(found.starts_with("error") && found.contains(cause), "{found}");
    }
}

#[test]
fn no_jumble_of_list_marks_panics() {
    let pieces =
        ["\n", "\n", "\t", ",", ";", ":", " - ", "-", "\"", " ", "1", "2.", "•", "é", "Word", "Name", "hard", "(", ")"];
    let mut rng = crate::base::Seed::new("jumble").stream(0);
    for round in 0..4000 {
        let text: String = (0..rng.below(16)).map(|_| pieces[rng.below(pieces.len())]).collect();
        let (file, column) = (["a.txt", "a.csv"][round % 2], (round % 5 == 0).then_some("B"));
        if let Ok(listed) = words(file, text.as_bytes(), column) {
            assert!(listed.entries.iter().all(|word| word.text == tidy(&word.text)), "{text:?}");
        }
        if let Ok(listed) = pupils(file, text.as_bytes(), column) {
            assert!(listed.entries.iter().all(|pupil| pupil.name == tidy(&pupil.name)), "{text:?}");
        }
    }
}
