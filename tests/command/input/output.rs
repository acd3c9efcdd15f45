//! Output is written whole or not at all, and only where it was asked for.

use std::process::Stdio;

use crate::desk::{BINARY, Desk, Run, assert_wording, exchange, section};

/// Making its puzzle gives a warning, which shows whether that was tried.
const FALLS_SHORT: &str = "type: word-search\nlevel: expert\nwords: [photosynthesis]";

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
    let desk = desk.with("spec.yaml", section(FALLS_SHORT));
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

#[test]
fn runs_at_once_all_succeed_and_leave_a_pair_that_matches() {
    let desk = Desk::new();
    let arguments = |seed: usize| format!("generate maze --size 5 --seed {seed} --jobs 1 -o s.pdf");
    let pair = || (desk.read("s.pdf"), desk.read("s-key.pdf"));
    let mut pairs = Vec::new();
    for seed in 0..4 {
        desk.run(&arguments(seed)).succeeded();
        pairs.push(pair());
    }
    for _ in 0..25 {
        std::thread::scope(|scope| {
            for seed in 0..4 {
                let (desk, arguments) = (&desk, arguments(seed));
                scope.spawn(move || desk.run(&arguments).succeeded());
            }
        });
        assert!(pairs.contains(&pair()));
        assert!(desk.files().keys().eq(["s-key.pdf", "s.pdf"]));
    }
}

#[test]
fn a_run_is_refused_while_another_holds_the_folder_and_not_once_it_has_gone() {
    let desk = after_a_run();
    let lock = std::fs::File::create(desk.path(".puzzlesheet-lock")).unwrap();
    lock.lock().unwrap();
    let before = desk.files();
    let run = desk.run("make spec.yaml");
    assert!(run.status == Some(1) && run.err.contains("another run is writing"), "{}", run.err);
    assert!(desk.files() == before);

    lock.unlock().unwrap();
    desk.run("make spec.yaml").succeeded();
    assert!(desk.files().keys().eq(["spec-key.pdf", "spec.pdf", "spec.yaml"]));
}

#[cfg(unix)]
#[test]
fn a_read_only_folder_is_refused_before_any_puzzle_is_made() {
    use std::os::unix::fs::MetadataExt;
    use std::os::unix::process::CommandExt;

    let desk = Desk::with_spec(section(FALLS_SHORT));
    let prepare = "cp \"$0\" copy && mkdir closed open && chmod -R a+rx . && chmod a-w closed && chmod a+w open";
    Run::of(desk.command("sh").args(["-c", prepare, BINARY])).succeeded();
    let run_as_user = |arguments: &str| {
        let mut command = desk.command("./copy");
        // Nothing is read-only to root.
        if desk.path("copy").metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        Run::of(command.args(arguments.split(' ')))
    };
    assert!(run_as_user("make spec.yaml -o open/").succeeded().err.contains("shortfall"));
    for arguments in ["make spec.yaml -o closed/", "make spec.yaml -o open/ --json closed/list.json"] {
        let Run { status, err, .. } = run_as_user(arguments);
        assert!(status == Some(1) && err.contains("you may not write to its folder"), "{err}");
        assert!(!err.contains("shortfall") && !err.contains("close "), "{err}");
    }
}

#[test]
fn too_long_a_name_is_told_to_be_shorter() {
    let desk = Desk::with_spec(section("type: maze"));
    // The second leaves no room for the key's ending.
    for length in [300, 250] {
        let run = desk.run(&format!("make spec.yaml -o {}.pdf", "n".repeat(length)));
        assert!(run.status == Some(1) && run.err.contains("choose a shorter"), "{}", run.err);
        assert!(desk.files().keys().eq(["spec.yaml"]));
    }
}

#[cfg(unix)]
#[test]
fn an_interrupt_after_writing_says_that_the_files_are_new() {
    let desk = Desk::new();
    let arguments = "generate maze --size 100 --count 8 --json -o out.pdf".split(' ');
    let mut child = desk.command(BINARY).args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The records follow the files, and are more than a pipe holds.
    let mut records = child.stdout.take().unwrap();
    std::io::Read::read_exact(&mut records, &mut [0]).unwrap();
    Run::of(desk.command("sh").args(["-c", &format!("kill -TERM {}", child.id())])).succeeded();
    let said = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(said.ends_with("error: interrupted; the new files were already written\n"), "{said}");
    assert!(desk.files().keys().eq(["out-key.pdf", "out.pdf"]));
}
