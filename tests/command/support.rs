//! A folder to work in, and the programs that run there.

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlesheet");

pub fn in_project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn files(&self) -> Vec<String> {
        let name = |file: std::io::Result<std::fs::DirEntry>| file.unwrap().file_name().into_string().unwrap();
        let mut names: Vec<_> = self.folder().read_dir().unwrap().map(name).collect();
        names.sort();
        names
    }

    pub fn output(&self, program: &str, args: &[&str]) -> Output {
        let output = Command::new(program).args(args).current_dir(self.folder()).output();
        output.unwrap_or_else(|cause| panic!("{program}: {cause}; `tests/setup` installs the outside readers"))
    }

    /// The standard output of a program that must succeed.
    pub fn tool(&self, program: &str, args: &[&str]) -> String {
        let output = self.output(program, args);
        assert!(output.status.success(), "{program} {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn run(&self, args: &[&str]) -> String {
        self.tool(BINARY, args)
    }

    /// Makes `out.pdf` and `out-key.pdf`, and gives the manifest's entries.
    pub fn make(&self, spec: &str, more: &[&str]) -> Vec<Value> {
        self.write("out.yaml", spec);
        let manifest: Value = self.run(&[&["make", "out.yaml", "--json", "-"], more].concat()).parse().unwrap();
        manifest["puzzles"].as_array().unwrap().clone()
    }

    /// The text of each page of a sound PDF.
    pub fn pages(&self, pdf: &str) -> Vec<String> {
        self.tool("qpdf", &["--check", pdf]);
        self.tool("pdftotext", &[pdf, "-"]).split_terminator('\u{c}').map(String::from).collect()
    }
}
