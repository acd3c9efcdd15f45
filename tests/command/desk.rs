//! A folder of one's own in which to run the binary.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_puzzlesheet");

pub fn in_project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct Desk(TempDir);

pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with_spec(spec: impl AsRef<[u8]>) -> Self {
        Self::new().with("spec.yaml", spec)
    }

    pub fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        self.write(name, content);
        self
    }

    /// On a computer whose only fonts are those in the folder `fonts`.
    pub fn with_own_fonts(self) -> Self {
        let config = format!("<fontconfig><dir>{}</dir></fontconfig>", self.path("fonts").display());
        self.with("fonts.conf", config).with("fonts/empty", "")
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).stdin(Stdio::null()).env("LANGUAGE", "en_GB");
        if self.path("fonts.conf").exists() {
            command.env("FONTCONFIG_FILE", self.path("fonts.conf"));
        }
        command
    }

    /// Runs the binary with arguments that spaces part.
    pub fn run(&self, arguments: &str) -> Run {
        Run::of(self.command(BINARY).args(arguments.split(' ')))
    }

    /// The manifest's puzzles for `spec.yaml`, and the notes on the way.
    pub fn make(&self) -> (Vec<Value>, String) {
        let run = self.run("make spec.yaml --json - --keys none --quiet").succeeded();
        (serde_json::from_str::<Value>(&run.out).unwrap()["puzzles"].as_array().unwrap().clone(), run.err)
    }

    /// The wording of a refusal, which must have the status 2 and a hint, and change no file.
    pub fn refusal(&self, arguments: &str) -> String {
        let before = self.files();
        let Run { status, out, err } = self.run(arguments);
        assert!(status == Some(2) && out.is_empty() && err.contains("\n  hint: "), "{status:?}: {err}");
        assert!(self.files() == before, "{err}");
        err
    }

    /// Every file with its content, by its path within the folder.
    pub fn files(&self) -> BTreeMap<String, Vec<u8>> {
        fn within(path: &Path) -> Vec<PathBuf> {
            match path.read_dir() {
                Ok(entries) => entries.flat_map(|entry| within(&entry.unwrap().path())).collect(),
                Err(_) => vec![path.to_owned()],
            }
        }
        let name = |path: &Path| path.strip_prefix(self.0.path()).unwrap().to_string_lossy().replace('\\', "/");
        within(self.0.path()).iter().map(|path| (name(path), std::fs::read(path).unwrap())).collect()
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|cause| panic!("{command:?}: {cause}; run `tests/setup`"));
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code(), out, err }
    }

    pub fn succeeded(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.err);
        self
    }
}

pub fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// A spec of one section, from its lines.
pub fn section(lines: &str) -> String {
    format!("seed: 1\npuzzles:\n  - {}\n", lines.replace('\n', "\n    "))
}

/// A zip archive, such as a workbook.
pub fn archive(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// An input, quoted, and what was said of it: one entry of a snapshot.
pub fn exchange(input: &str, answer: &str) -> String {
    input.lines().map(|line| format!("> {line}\n")).collect::<String>() + answer + "\n"
}

/// Compares with the snapshot that is named after the test.
macro_rules! assert_wording {
    ($text:expr) => {
        insta::with_settings!({ omit_expression => true }, { insta::assert_snapshot!($text) })
    };
}
pub(crate) use assert_wording;
