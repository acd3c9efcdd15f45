//! Word lists and class lists, from the file to the sheet.

use serde_json::{Value, json};

use crate::desk::{Desk, archive, assert_wording, exchange, section, utf_16};

fn with_words(name: &str, content: impl AsRef<[u8]>, options: &str) -> Desk {
    Desk::with_spec(section(&format!("type: word-search\nwords_file: {name}\n{options}"))).with(name, content)
}

fn with_class(name: &str, content: impl AsRef<[u8]>) -> Desk {
    Desk::with_spec(format!("pupils_file: {name}\n{}", section("type: maze"))).with(name, content)
}

#[test]
fn a_list_gives_the_same_board_however_it_was_saved() {
    let board = |name, content: &[u8]| with_words(name, content, "bank: clues").make().0.remove(0)["board"].take();
    let text = "crêpe: flat, and thin\ncafé au lait: a drink\nl’œuf: it is laid\n";
    let table =
        "Breakfast;\r\n;\r\nWord;Clue\r\ncrêpe;flat, and thin\r\n\"café au lait\";a drink\r\nl’œuf;it is laid\r\n";
    let forms = [
        ("a.txt", utf_16(&text.replace(": ", "\t").replace('\n', "\r\n"))),
        (
            "a.txt",
            format!("Breakfast\n\n{}", text.lines().map(|line| format!("•\u{a0}{line}\r")).collect::<String>()).into(),
        ),
        ("a.txt", text.replace(": ", " – ").replace('ê', "e\u{302}").into()),
        ("a.csv", encoding_rs::WINDOWS_1252.encode(table).0.into()),
        ("a.tsv", format!("\u{feff}{}", table.replace(';', "\t")).into()),
    ];
    let clean = board("a.txt", text.as_bytes());
    assert_eq!(clean["words"], json!(["crêpe", "café au lait", "l’œuf"]));
    assert_eq!(clean["clues"], json!(["flat, and thin", "a drink", "it is laid"]));
    for (index, (name, content)) in forms.iter().enumerate() {
        assert_eq!(board(name, content), clean, "form {index}");
    }
}

#[test]
fn capitals_follow_the_language_and_the_bank_keeps_the_spelling() {
    for (word, capitals) in [("Fußball", "FUẞBALL"), ("ışık iyi", "IŞIKİYİ"), ("θάλασσα", "ΘΑΛΑΣΣΑ"), ("R2-d2", "R2D2")]
    {
        let (puzzles, _) = with_words("a.txt", word, "").make();
        assert_eq!(puzzles[0]["board"]["words"], json!([word]));
        assert_eq!(puzzles[0]["solution"][0]["letters"], capitals.chars().map(String::from).collect::<Value>());
    }
}

#[test]
fn a_class_list_gives_each_pupil_a_sheet_at_their_level() {
    let (puzzles, _) =
        with_class("a.csv", "Owls\nSurname,First name,Level\nDiaz,Eva,Hard\nKing,Tom,\nKing,Tom,medium").make();
    let given: Value = puzzles.iter().map(|puzzle| json!([puzzle["pupil"], puzzle["level"]])).collect();
    assert_eq!(given, json!([["Eva Diaz", "hard"], ["Tom King", "easy"], ["Tom King", "medium"]]));
}

#[test]
fn a_list_is_looked_for_beside_the_spec() {
    let spec = section("type: word-search\nwords_file: lists\\a.csv\ncolumn: French");
    let desk =
        Desk::new().with("term/spec.yaml", spec).with("term/lists/a.csv", "English,French\noak,chêne\nash,frêne");
    assert!(desk.run("make term/spec.yaml --json -").succeeded().out.contains("chêne"));
}

#[test]
fn a_list_in_doubt_is_refused() {
    let words: [(&str, &[u8]); 16] = [
        ("a.txt", b""),
        ("a.txt", b"kite, it flies high\ntop, it spins round"),
        ("a.txt", b"kite, top: toys\nball"),
        ("a.txt", b"oak\n\xe7\xe8\xec\xe0"),
        ("a.txt", b"caf\xc3\xa9\nth\xe9"),
        ("a.txt", b"oak\n????"),
        ("a.txt", b"oak\nash\n\xe6\xa3\xae"),
        ("a.csv", b"Week 1,Week 2\nkite,top"),
        ("a.csv", b"Word,Clue\nkite,\"it flies\ntop,it spins\n"),
        ("a.csv", b"Word,Clue\ntop,it spins\n,it flies"),
        ("a.csv", b"Word\n#REF!"),
        ("a.rtf", b"{\\rtf1 oak}"),
        ("a.xls", b"\xd0\xcf\x11\xe0"),
        ("a.dat", b"\x01\0\0\0\0"),
        ("a.xlsx", b"PK\x03\x04"),
        ("a.docx", &archive(&[("word/document.xml", "")])),
    ];
    let classes = [
        ("a.txt", "Diaz, Eva\nKing, Tom\nAnn, Raj, Kim"),
        ("a.txt", "Eva\n美咲"),
        ("a.csv", "Name,Level\nEva,hrad"),
        ("a.csv", "Eva,Diaz,Owls\nTom,King,Larks"),
    ];
    let shown =
        |bytes: &[u8]| if bytes.starts_with(b"PK") { "(a zip)".into() } else { bytes.escape_ascii().to_string() };
    let desks = words.map(|(name, content)| (shown(content), with_words(name, content, ""))).into_iter();
    let desks = desks.chain(classes.map(|(name, content)| (content.into(), with_class(name, content))));
    let desks = desks.chain([("column: Dutch".into(), with_words("a.csv", "Word,French\noak,chêne", "column: Dutch"))]);
    assert_wording!(
        desks
            .map(|(input, desk)| exchange(&input, &desk.with_own_fonts().refusal("make spec.yaml")))
            .collect::<String>()
    );
}

#[test]
fn a_flag_holds_entries_as_a_file_does() {
    for words in ["--words kite:flies,top:spins", "--words kite:flies --words top:spins"] {
        let run = Desk::new().run(&format!("generate word-search {words} --bank clues --json")).succeeded();
        let puzzle: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!(puzzle["board"]["words"], json!(["kite", "top"]));
        assert_eq!(puzzle["board"]["clues"], json!(["flies", "spins"]));
    }
}
