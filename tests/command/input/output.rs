//! Output is written whole or not at all, and only where it was asked for.

use std::process::Stdio;

use crate::desk::{BINARY, Desk, Run, assert_wording, exchange, section};

/// With the sheets and the key of another seed.
fn after_a_run() -> Desk {
    let desk = Desk::with_spec(section("type: maze\ncount: 3"));
    desk.run("make spec.yaml --seed earlier").succeeded();
    desk
}

#[test]
fn a_run_replaces_both_files_and_leaves_nothing_else() {
    let desk = after_a_run();
    let before = desk.files();
    desk.run("make spec.yaml").succeeded();
    let after = desk.files();
    assert!(after.keys().eq(["spec-key.pdf", "spec.pdf", "spec.yaml"]));
    assert!(after["spec.pdf"] != before["spec.pdf"] && after["spec-key.pdf"] != before["spec-key.pdf"]);
}

#[test]
fn a_run_that_fails_late_changes_nothing() {
    let desk = after_a_run().with("spec-hints.pdf/in the way", "");
    assert!(desk.refusal("make spec.yaml --hints").contains("is a folder"));
    assert!(desk.refusal("make spec.yaml --json spec-key.pdf").contains("two outputs"));
    let desk = desk.with("spec.yaml", section("type: word-search\nlevel: expert\nwords: [photosynthesis]"));
    assert!(desk.refusal("make spec.yaml --strict").contains("shortfall"));
}

#[test]
fn a_key_that_is_left_over_is_pointed_out() {
    let warning = after_a_run().run("make spec.yaml --keys none").succeeded().err;
    assert!(warning.contains("`spec-key.pdf` is from an earlier run"), "{warning}");
}

#[test]
fn an_input_is_never_overwritten() {
    let desk = after_a_run()
        .with("list.yaml", section("type: word-search\ntheme: farm") + "pupils_file: list-key.pdf")
        .with("list-key.pdf", "Ada\nBen")
        .with("boards.pdf", "6a8\n3a8");
    std::fs::hard_link(desk.path("spec.yaml"), desk.path("link.pdf")).unwrap();
    let commands = [
        "make spec.yaml -o spec.yaml",
        "make spec.yaml --json ./spec.yaml",
        "make spec.yaml -o link.pdf",
        "make list.yaml",
        "generate word-search --words-file list-key.pdf -o list-key.pdf",
        "grade maze boards.pdf -o boards.pdf",
        "key spec.pdf -o spec.pdf",
    ];
    assert_wording!(commands.map(|command| exchange(command, &desk.refusal(command))).concat());
}

#[test]
fn a_closed_pipe_is_no_fault() {
    let desk = after_a_run().with("boards.txt", "6a8\n3a8");
    let commands = [
        "generate maze --count 50",
        "make spec.yaml --json -",
        "grade maze boards.txt",
        "levels",
        "new",
        "man",
        "completions bash",
        "--help",
    ];
    for arguments in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = desk.command(BINARY);
        command.args(arguments.split(' ')).stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(0), "{arguments}");
    }
}

#[test]
fn a_name_cannot_steer_a_file_or_take_another_pupils() {
    let names = [
        "../../up",
        "/etc/passwd",
        "..",
        "C:\\x\\y",
        ".hidden",
        "key",
        "Ada",
        "ADA",
        "Ada key",
        "a\nb",
        &"é".repeat(80),
    ];
    let desk = Desk::with_spec(format!("pupils: {}\n{}", serde_json::json!(names), section("type: maze")))
        .with("a/b/c/keep", "");
    desk.run("make spec.yaml --split pupil -o a/b/c/set.pdf").succeeded();
    let written: Vec<_> = desk.files().into_keys().filter(|name| name.ends_with(".pdf")).collect();
    assert!(written.iter().all(|name| name.strip_prefix("a/b/c/set-").is_some_and(|rest| !rest.contains('/'))));
    let distinct: std::collections::HashSet<_> = written.iter().map(|name| name.to_lowercase()).collect();
    assert_eq!(distinct.len(), 2 * names.len(), "{written:?}");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_earlier_files() {
    let desk = after_a_run();
    let before = desk.files();
    // A cap on the size of files fails a write half-way, as a full disk does.
    let run = Run::of(desk.command("sh").args(["-c", "trap '' XFSZ; ulimit -f 4; exec \"$0\" make spec.yaml", BINARY]));
    assert!(run.status == Some(1) && run.err.contains("no file was changed"), "{}", run.err);
    assert!(desk.files() == before);
}

#[cfg(unix)]
#[test]
fn an_interrupt_while_writing_leaves_the_earlier_files() {
    let desk = after_a_run().with("spec.yaml", section("type: maze\nsize: 100\ncount: 8"));
    let before = desk.files();
    let arguments = ["make", "spec.yaml", "--json", "-"];
    let mut child = desk.command(BINARY).args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    // The manifest is more than a pipe holds, so the run waits here with its new files written and not yet in place.
    let mut manifest = child.stdout.take().unwrap();
    std::io::Read::read_exact(&mut manifest, &mut [0]).unwrap();
    Run::of(desk.command("sh").args(["-c", &format!("kill -TERM {}", child.id())])).succeeded();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert!(desk.files() == before);
}

#[test]
fn no_number_of_other_warnings_hides_a_stale_key() {
    let desk = Desk::with_spec("paper: a5\npupils: 25\npuzzles: [{type: sudoku, count: 6, per_page: 6}]");
    desk.run("make spec.yaml --split pupil").succeeded();
    let warnings = desk.run("make spec.yaml --split pupil --keys none").succeeded().err;
    assert_eq!(warnings.matches("would be too small").count(), 1, "{warnings}");
    assert!(warnings.contains("`spec-Pupil-1-key.pdf` is from an earlier run"), "{warnings}");
    assert!(warnings.contains("25 files from an earlier run in all"), "{warnings}");
}

#[test]
fn new_writes_its_spec_itself_but_never_over_another() {
    let desk = Desk::new();
    assert_eq!(desk.run("new mixed-ability -o spec.yaml").succeeded().out, "");
    assert_eq!(desk.read("spec.yaml"), desk.run("new mixed-ability").out.as_bytes());
    assert!(desk.refusal("new maze -o spec.yaml").contains("`spec.yaml` is already there"));
}
