//! What a screen reader gets from a PDF, as poppler reads its tags.

use crate::desk::Desk;

/// Each element's tag, with its description or its words.
fn elements(desk: &Desk, pdf: &str) -> Vec<String> {
    let run = crate::desk::Run::of(desk.command("pdfinfo").args(["-struct-text", pdf])).succeeded();
    assert_eq!(run.err, "");
    let mut elements: Vec<String> = Vec::new();
    for line in run.out.lines().skip(1) {
        match line.strip_prefix("    ") {
            Some(words) => elements.last_mut().unwrap().push_str(words.trim().trim_matches('"')),
            None => elements.push(format!("{}: ", line.trim().split(' ').next().unwrap())),
        }
    }
    elements
}

fn descriptions(desk: &Desk, pdf: &str) -> Vec<String> {
    let pdf = lopdf::Document::load(desk.path(pdf)).unwrap();
    let described = pdf.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"Alt").ok());
    described.map(|text| lopdf::decode_text_string(text).unwrap()).collect()
}

#[test]
fn a_sheet_is_read_in_order_with_its_headings_and_a_description_of_each_board() {
    let desk = Desk::new();
    let sections =
        "[{type: word-search, heading: Mots, words: [chat, chien]}, {type: sudoku, size: 4}, {type: shikaku, size: 5}]";
    let records =
        desk.print(&format!("title: Vendredi\nlanguage: fr\npages: 1\npupils: [Ada]\npuzzles: {sections}"), &[]);
    let info = desk.tool("pdfinfo", &["out.pdf"]);
    assert!(info.contains("Vendredi") && info.lines().any(|line| line.starts_with("Tagged:") && line.ends_with("yes")));
    let pdf = lopdf::Document::load(desk.path("out.pdf")).unwrap();
    assert_eq!(lopdf::decode_text_string(pdf.catalog().unwrap().get(b"Lang").unwrap()).unwrap(), "fr");

    let read = elements(&desk, "out.pdf");
    let mut rest = read.iter();
    for start in [
        "H1: Vendredi",
        "P: Nom",
        "P: Ada",
        "H2: 1 Mots",
        "P: Trouve",
        "Figure",
        "P: chat",
        "P: chien",
        "H2: 2 Sudoku",
        "Figure",
        "H2: 3",
        "Figure",
    ] {
        assert!(rest.any(|element| element.starts_with(start)), "{start} in {read:#?}");
    }

    assert!(read.iter().any(|element| element.contains("Chaque ligne, colonne et bloc a les nombres de 1 à 4, une")));

    let described = descriptions(&desk, "out.pdf");
    let top_row: Vec<_> =
        records[0]["board"]["rows"][0].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    assert!(described[0].starts_with(&format!("Mots mêlés 1. {};", top_row.join(" "))), "{described:?}");
    let top_row: Vec<_> = records[1]["board"]["rows"][0].as_str().unwrap().chars().map(String::from).collect();
    assert!(
        described[1].starts_with(&format!("Sudoku 2. {};", top_row.join(" ").replace('.', "vide"))),
        "{described:?}"
    );
    assert!(described[2].ends_with("3. Une grille de 5 cases de large et 5 de haut."), "{described:?}");
    assert_eq!(descriptions(&desk, "out-key.pdf").len(), 3);
}

#[test]
fn a_description_gives_no_answer_away() {
    let desk = Desk::new();
    let sections = "[{type: cryptogram, text: zebras graze, level: expert}, {type: scramble, level: expert, words: [zebras: striped, giraffe: tall]}]";
    desk.print(&format!("seed: 1\npuzzles: {sections}"), &[]);
    let said = |pdf| descriptions(&desk, pdf).concat().to_lowercase().replace(' ', "");
    assert!(!said("out.pdf").contains("zebras") && said("out-key.pdf").matches("zebras").count() == 2);
}

#[test]
fn a_folded_booklet_is_read_in_the_order_of_its_pages() {
    let desk = Desk::new();
    desk.print("book: {fold: yes}\npuzzles: [{type: sudoku, size: 4, count: 7, per_page: 1}]", &["--keys", "none"]);
    let read = elements(&desk, "out.pdf");
    let numbers: String =
        read.iter().filter_map(|element| element.strip_prefix("H2: ")?.trim().parse::<char>().ok()).collect();
    assert_eq!(numbers, "1234567", "{read:#?}");
}

#[test]
fn no_two_objects_have_one_number() {
    let desk = Desk::new();
    desk.print("puzzles: [{type: sudoku}]", &[]);
    let script = "import pypdf; tree = pypdf.PdfReader('out.pdf', strict=True).root_object['/StructTreeRoot']; \
                  print(tree['/K']['/S'], tree['/K']['/K'][0].get_object()['/S'])";
    assert_eq!(desk.python(script), "/Document /H1\n");
}
