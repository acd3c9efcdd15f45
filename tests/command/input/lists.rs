//! Word lists and class lists, from the file to the sheet.

use serde_json::{Value, json};

use crate::desk::{BINARY, Desk, Run, archive, assert_wording, exchange, section, utf_16};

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
    let words: [(&str, &[u8]); 15] = [
        ("a.txt", b""),
        ("a.txt", b"chien,dog\nchat,cat"),
        ("a.txt", b"o\0a\0k\0"),
        ("a.txt", b"\xef\xbb\xbfcaf\xc3\xa9\nth\xe9"),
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

#[test]
fn the_command_tells_its_reading_and_columns_overrule_it() {
    let list = "Which bird is black?;crow;2\nWhat do bees make?;honey;5";
    let told = |options| with_words("a.txt", list, options).run("make spec.yaml").succeeded().err;
    let reading = "read: a.txt: 2 words, word in column B, clue in A, 1 column not used; the first is `crow`, `Which bird is black?`\n";
    assert!(told("").starts_with(reading), "{}", told(""));
    assert!(
        told("columns: {word: B, clue: none}").contains("word in column B, 2 columns not used; the first is `crow`\n")
    );
}

#[test]
fn two_columns_of_groups_are_asked_about_only_where_groups_are_used() {
    let desk = |top: &str, options: &str| {
        let spec = format!("pupils_file: a.csv\n{top}\n{}", section(&format!("type: maze\n{options}")));
        Desk::with_spec(spec).with("a.csv", "Name,Reading group,Table\nEva,Owls,Oak\nTom,Larks,Oak")
    };
    assert_eq!(desk("", "").make().0.len(), 2);
    assert_eq!(desk("", "for: [Eva, Tom]").make().0.len(), 2);
    for asked in [desk("", "for: Oak"), desk("groups: {Owls: hard}", "")] {
        assert!(asked.refusal("make spec.yaml").contains("any of the columns `Reading group`, `Table`"));
    }
    assert_eq!(desk("columns: {group: reading group}\ngroups: {Owls: hard}", "").make().0[0]["level"], "hard");
}

#[test]
fn the_computers_country_or_a_named_encoding_decides_the_letters() {
    let list = encoding_rs::WINDOWS_1254.encode("Işıl\r\nDoğan").0;
    let first = |locale: &str, option: &str| {
        let desk =
            Desk::with_spec(format!("pupils_file: a.csv\n{option}\n{}", section("type: maze"))).with("a.csv", &list);
        let mut command = desk.command(BINARY);
        let run = Run::of(command.env("LANGUAGE", locale).args(["make", "spec.yaml", "--json", "-"])).succeeded();
        serde_json::from_str::<Value>(&run.out).unwrap()["puzzles"][0]["pupil"].take()
    };
    assert_eq!(first("tr_TR.UTF-8", ""), "Işıl");
    assert_eq!(first("fr_FR.UTF-8", "encoding: windows-1254"), "Işıl");
}
