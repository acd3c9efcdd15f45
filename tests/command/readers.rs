//! Printing at a desk, and the outside programs that read what was printed.

use serde_json::Value;

use crate::desk::{BINARY, Desk, Run, in_project};

/// A word and the box around it, in points from the page's top left.
pub struct PlacedWord {
    pub text: String,
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Desk {
    /// The standard output of a program that must succeed.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> String {
        Run::of(self.command(program).args(arguments)).succeeded().out
    }

    /// With the readers that `tests/setup` installs.
    pub fn python(&self, script: &str) -> String {
        self.tool(&in_project("target/readers/bin/python"), &["-X", "utf8", "-c", script])
    }

    pub fn out(&self, arguments: &[&str]) -> String {
        self.tool(BINARY, arguments)
    }

    /// Makes `out.pdf` and `out-key.pdf`, and gives the manifest's puzzles.
    pub fn print(&self, spec: &str, flags: &[&str]) -> Vec<Value> {
        self.write("out.yaml", spec);
        let manifest: Value = self.out(&[&["make", "out.yaml", "--json", "-"], flags].concat()).parse().unwrap();
        manifest["puzzles"].as_array().unwrap().clone()
    }

    /// The text of each page of a sound PDF.
    pub fn pages(&self, pdf: &str) -> Vec<String> {
        self.tool("qpdf", &["--check", pdf]);
        self.tool("pdftotext", &[pdf, "-"]).split_terminator('\u{c}').map(String::from).collect()
    }

    /// The words that poppler finds on a page, which is counted from 1.
    pub fn words_on(&self, pdf: &str, page: &str) -> Vec<PlacedWord> {
        let mut words = Vec::new();
        for row in self.tool("pdftotext", &["-tsv", "-f", page, "-l", page, pdf, "-"]).lines() {
            // Rows of other levels are pages, blocks and lines.
            let ["5", .., left, top, width, height, _, text] = row.split('\t').collect::<Vec<_>>()[..] else {
                continue;
            };
            let [left, top, width, height] = [left, top, width, height].map(|length| length.parse().unwrap());
            words.push(PlacedWord { text: text.to_owned(), left, top, width, height });
        }
        words
    }
}

/// The file of an installed font, by a fontconfig pattern.
pub fn installed_font(pattern: &str) -> String {
    let listed = Desk::new().tool("fc-list", &["--format", "%{file}\n", pattern]);
    listed.lines().min().unwrap_or_else(|| panic!("no font is {pattern}; run `tests/setup`")).to_owned()
}
