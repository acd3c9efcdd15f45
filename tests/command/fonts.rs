//! Where the letters come from that the built-in fonts lack.

use crate::desk::{Desk, assert_wording, exchange};
use crate::readers::installed_font;

const HEBREW_CLASS: &str = "seed: 1\npupils: [Ada, שרה]\npuzzles: [{type: maze}]\n";

fn font(pattern: &str) -> Vec<u8> {
    std::fs::read(installed_font(pattern)).unwrap()
}

fn hebrew_font() -> Vec<u8> {
    font("Noto Sans Hebrew:style=Regular")
}

/// With other embedding flags, in a table of a version that has them all.
fn with_fs_type(mut font: Vec<u8>, flags: u16) -> Vec<u8> {
    let record = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[record + 8..record + 12].try_into().unwrap()) as usize;
    assert!(font[table + 1] >= 2);
    font[table + 8..table + 10].copy_from_slice(&flags.to_be_bytes());
    font
}

#[test]
fn a_missing_letter_is_taken_from_the_computer_with_a_note_also_for_a_lost_key() {
    let desk = Desk::with_spec(HEBREW_CLASS).with_own_fonts().with("fonts/a.ttf", hebrew_font());
    for arguments in ["make spec.yaml", "key spec.pdf -o again.pdf"] {
        let said = desk.run(arguments).succeeded().err;
        assert_eq!(
            said.matches("note: letters that the built-in fonts lack are printed in `Noto Sans Hebrew`").count(),
            1
        );
    }
    assert!(desk.read("again.pdf") == desk.read("spec-key.pdf"));
    let fonts = desk.tool("pdffonts", &["spec.pdf"]);
    assert!(
        fonts.contains("NotoSansHebrew") && fonts.lines().skip(2).all(|font| font.contains("yes yes yes")),
        "{fonts}"
    );
}

#[test]
fn with_no_font_the_letter_and_what_to_install_are_named() {
    let lines = ["title: Well done ⯑", "pupils:\n  - Ada\n  - 美咲", "pupils: [שרה]", "footer: كتاب", "title: ひな"];
    let refused = |line: &str| {
        let desk = Desk::with_spec(format!("{line}\npuzzles: [{{type: maze}}]")).with_own_fonts();
        exchange(line, &desk.refusal("make spec.yaml"))
    };
    assert_wording!(lines.map(refused).concat());
}

#[test]
fn a_font_that_may_not_be_embedded_is_passed_over_with_a_note() {
    // Restricted, no subsetting, and bitmaps only.
    for flags in [0x0002, 0x0100, 0x0200] {
        let desk =
            Desk::with_spec(HEBREW_CLASS).with_own_fonts().with("fonts/a.ttf", with_fs_type(hebrew_font(), flags));
        assert!(desk.refusal("make spec.yaml").contains("flags of `Noto Sans Hebrew` forbid"));

        let desk = desk.with("fonts/b.ttf", font("Noto Serif Hebrew:style=Regular"));
        let desk = desk.with("own.yaml", format!("font: fonts/a.ttf\n{HEBREW_CLASS}"));
        for spec in ["spec", "own"] {
            let said = desk.run(&format!("make {spec}.yaml")).succeeded().err;
            assert!(
                said.contains("`Noto Sans Hebrew` was passed over") && said.contains("in `Noto Serif Hebrew`"),
                "{said}"
            );
            assert!(!desk.tool("pdffonts", &[&format!("{spec}.pdf")]).contains("NotoSansHebrew"));
        }
    }
}

#[test]
fn a_collection_serves_from_the_computer_and_as_the_specs_own() {
    let collection = font("WenQuanYi Micro Hei");
    assert!(collection.starts_with(b"ttcf"));
    let spec = "pupils: [美咲]\npuzzles: [{type: maze}]";
    let installed = Desk::with_spec(spec).with_own_fonts().with("fonts/a.ttc", &collection);
    let own = Desk::with_spec(format!("font: a.ttc\n{spec}")).with_own_fonts().with("a.ttc", &collection);
    for desk in [installed, own] {
        desk.run("make spec.yaml").succeeded();
        assert!(desk.pages("spec.pdf")[0].contains("美咲"));
    }
}

#[test]
fn a_variable_font_prints_regular_and_bold() {
    let variable = font(":variable=true:foundry=RSMS:slant=0");
    // A title is bold, and instructions are not.
    let ink = |key: &str| {
        let desk = Desk::new().with("own.ttf", &variable);
        let others = if key == "title" { "" } else { "title: ''\n" };
        let section = "{type: maze, heading: '', instructions: ''}";
        desk.print(
            &format!("font: own.ttf\nstyle: plain\nname_line: no\n{others}{key}: IIIIIIII\npuzzles: [{section}]"),
            &[],
        );
        let fonts = desk.tool("pdffonts", &["out.pdf"]);
        assert!(fonts.contains("-wght400") && fonts.contains("-wght700"), "{fonts}");
        share_of_ink(&desk, "IIIIIIII")
    };
    let (bold, regular) = (ink("title"), ink("instructions"));
    assert!(bold > 1.3 * regular, "{bold} and {regular}");
}

/// How much of the box around a word on the first page is ink.
fn share_of_ink(desk: &Desk, word: &str) -> f64 {
    const SCALE: f64 = 600.0 / 72.0;
    let found = desk.words_on("out.pdf", "1").into_iter().find(|found| found.text.contains(word)).unwrap();
    let [x, y, width, height] =
        [found.left, found.top, found.width, found.height].map(|points| ((points * SCALE) as u32).to_string());
    let crop = ["-x", &x, "-y", &y, "-W", &width, "-H", &height];
    desk.tool("pdftoppm", &[&["-gray", "-r", "600", "-singlefile"], &crop[..], &["out.pdf", "word"]].concat());
    let picture = desk.read("word.pgm");
    let pixels = picture.splitn(4, |byte| *byte == b'\n').last().unwrap();
    pixels.iter().filter(|grey| **grey < 128).count() as f64 / pixels.len() as f64
}

#[test]
fn a_font_is_taken_from_the_zip_file_that_it_came_in() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in [("OFL.txt", b"terms".to_vec()), ("static/Hebrew-Regular.ttf", hebrew_font())] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, &content).unwrap();
    }
    let desk = Desk::with_spec(format!("font: font.zip\n{HEBREW_CLASS}")).with_own_fonts();
    desk.write("font.zip", zip.finish().unwrap().into_inner());
    desk.run("make spec.yaml").succeeded();
    desk.write("font.zip", crate::desk::archive(&[("OFL.txt", "terms")]));
    assert!(desk.refusal("make spec.yaml").contains("holds no font"));
}
