//! A teacher's text stays text in every format.

use serde_json::{Value, json};

use crate::desk::Desk;

const TITLE: &str = "</title><script>alert(1)</script> & ]]> {title}";
const NAME: &str = "\"Bob\" \\u0041 <!-- ) Tj (";
const WORD: &str = "<b>&amp;'x\\";

fn desk() -> Desk {
    let puzzles = json!([{"type": "word-search", "heading": TITLE, "words": [WORD, "oak"]}]);
    Desk::with_spec(json!({"title": TITLE, "seed": "<i>", "pupils": [NAME], "puzzles": puzzles}).to_string())
}

#[test]
fn in_json() {
    let (puzzles, _) = desk().make();
    assert_eq!(puzzles[0]["pupil"], NAME);
    assert_eq!(puzzles[0]["board"]["words"][0], WORD);
}

#[test]
fn in_svg() {
    let desk = desk();
    desk.run("make spec.yaml -o page.svg").succeeded();
    for name in ["page-1.svg", "page-key-1.svg"] {
        let svg = std::fs::read_to_string(desk.path(name)).unwrap();
        assert!(svg.contains("&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt; &amp; ]]&gt; {title}"), "{name}");
        assert!(["<script", "<b>", "<i>", "<!--"].iter().all(|markup| !svg.contains(markup)), "{name}");
    }
}

#[test]
fn in_pdf() {
    let desk = desk();
    desk.run("make spec.yaml").succeeded();
    let pdf = lopdf::Document::load(desk.path("spec.pdf")).unwrap();
    let title = pdf.trailer.get_deref(b"Info", &pdf).and_then(|info| info.as_dict()?.get(b"Title"));
    assert_eq!(lopdf::decode_text_string(title.unwrap()).unwrap(), TITLE);
    let text = pdf.extract_text(&[1]).unwrap();
    assert!([NAME, WORD, "<script>"].iter().all(|typed| text.contains(typed)), "{text}");

    desk.run("key spec.pdf -o again.pdf").succeeded();
    assert!(desk.files()["again.pdf"] == desk.files()["spec-key.pdf"]);
}

#[test]
fn on_the_terminal() {
    let steering = Value::from("\u{1b}[2J\u{9b}x");
    for spec in [format!("{steering}: 1"), format!("pupils_file: {steering}"), format!("paper: {steering}")] {
        let error = Desk::with_spec(spec.replace('\u{9b}', "\\u009b")).refusal("make spec.yaml");
        assert!(!error.contains(['\u{1b}', '\u{9b}']), "{error:?}");
    }
    let error =
        Desk::new().with("a.json", json!({"board": {"rows": steering}}).to_string()).refusal("grade maze a.json");
    assert!(!error.contains(['\u{1b}', '\u{9b}']), "{error:?}");
}
