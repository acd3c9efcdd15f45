//! `serve`: whom it answers, and what it will not do.

use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use puzzlesheet::Worksheet;
use serde_json::{Value, json};

use crate::desk::{BINARY, Desk};

struct Server {
    process: Child,
    address: String,
    desk: Desk,
}

struct Answer {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start() -> Self {
        let desk = Desk::new();
        let mut command = desk.command(BINARY);
        command.args(["serve", "--port", "0", "--no-open"]);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        assert!(url.starts_with("http://127.0.0.1:"), "{url}");
        Self { process, address: url.trim().trim_start_matches("http://").trim_end_matches('/').into(), desk }
    }

    fn send(&self, request: &str, headers: &str, body: &[u8]) -> Answer {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let length = body.len();
        write!(stream, "{request} HTTP/1.1\r\n{headers}\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n")
            .unwrap();
        stream.write_all(body).unwrap();
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Answer { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn post(&self, route: &str, body: &impl ToString) -> Answer {
        self.send(&format!("POST /api/{route}"), &format!("Host: {}", self.address), body.to_string().as_bytes())
    }

    /// All that it wrote to its terminal after its address.
    fn stop(&mut self) -> String {
        self.process.kill().unwrap();
        let mut said = String::new();
        self.process
            .stdout
            .take()
            .unwrap()
            .chain(self.process.stderr.take().unwrap())
            .read_to_string(&mut said)
            .unwrap();
        said
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[test]
fn fifty_previews_beside_an_oversized_request_all_get_answers() {
    let mut server = Server::start();
    let preview = |seed: usize| {
        let spec =
            json!({ "seed": seed, "pupils": ["Perpetua", "Ben"], "puzzles": [{ "type": "sudoku", "level": "hard" }] });
        server.post("preview", &spec)
    };
    std::thread::scope(|scope| {
        let oversized = scope.spawn(|| server.post("preview", &"x".repeat(40 << 20)));
        let previews: Vec<_> = (0..50).map(|seed| scope.spawn(move || preview(seed))).collect();
        for answer in previews.into_iter().map(|preview| preview.join().unwrap()) {
            assert!(answer.status == 200 && answer.body.contains("Perpetua") && answer.body.contains("<svg"));
        }
        let refusal = oversized.join().unwrap();
        assert!(refusal.status == 413 && refusal.body.contains("limit of 1 MB"), "{}", refusal.body);
    });
    assert_eq!(preview(50).status, 200);
    assert!(!server.stop().contains("Perpetua") && server.desk.files().is_empty());
}

#[test]
fn each_pupils_preview_is_their_part_of_the_pdf() {
    let server = Server::start();
    let sections = [
        json!({ "type": "maze", "size": 4, "level": "medium", "count": 4 }),
        json!({ "type": "nonogram", "size": 5, "count": 4 }),
    ];
    let spec = json!({ "seed": 1, "pupils": 30, "puzzles": sections });
    let puzzles = server.desk.print(&spec.to_string(), &[]);
    let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle["board"].to_string()).collect();
    assert!(boards.len() < puzzles.len(), "the boards are not small enough to repeat");
    let sheets = Worksheet::parse(&spec.to_string()).unwrap().make().unwrap().sheets().unwrap();
    assert!(sheets.to_pdf().unwrap() == server.desk.read("out.pdf"));

    let mut page = 0;
    for pupil in 0..30 {
        let preview: Value = server.post(&format!("preview?pupil={pupil}"), &spec).body.parse().unwrap();
        for svg in preview["pages"].as_array().unwrap() {
            assert!(svg.as_str() == Some(&sheets.to_svg(page).unwrap()), "pupil {pupil}, page {page}");
            page += 1;
        }
    }
    assert_eq!(page, sheets.page_count());
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start();
    let (address, port) = (&server.address, server.address.rsplit(':').next().unwrap());
    for (headers, status) in [
        (format!("Host: {address}"), 200),
        (format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}"), 200),
        (format!("Host: elsewhere.invalid:{port}"), 403),
        (format!("Host: localhost.elsewhere.invalid:{port}"), 403),
        (format!("Host: {address}\r\nOrigin: http://elsewhere.invalid"), 403),
        (format!("Host: {address}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {address}\r\nOrigin: null"), 403),
    ] {
        for request in ["GET /", "POST /api/samples?kind=maze"] {
            let answer = server.send(request, &headers, b"");
            assert_eq!(answer.status, status, "{request} with {headers}");
            assert!(answer.head.contains("default-src 'self'"));
        }
    }
}

#[test]
fn no_request_reads_a_file() {
    let server = Server::start();
    server.desk.write("own.txt", "otter\nheron\n");
    let maze = json!([{ "type": "maze" }]);
    for spec in [
        json!({ "puzzles": [{ "type": "word-search", "words_file": "own.txt" }] }),
        json!({ "puzzles": [{ "type": "nonogram", "picture": "own.txt" }] }),
        json!({ "pupils_file": "own.txt", "puzzles": maze }),
        json!({ "pupils": [{ "group": "Owls", "pupils_file": "own.txt" }], "puzzles": maze }),
        json!({ "font": "own.txt", "puzzles": maze }),
    ] {
        for route in ["preview", "pdf", "save", "open"] {
            let answer = server.post(route, &spec);
            assert!(
                answer.status == 422 && answer.body.contains("cannot be read from here"),
                "{route}: {}",
                answer.body
            );
        }
    }
    assert_eq!(server.send("GET /own.txt", &format!("Host: {}", server.address), b"").status, 404);
}

#[test]
fn an_error_names_its_field_and_a_title_stays_inside_its_header() {
    let server = Server::start();
    let spec = json!({ "puzzles": [{ "type": "maze" }, { "type": "maze", "size": 900 }] });
    let error = &server.post("preview", &spec).body.parse::<Value>().unwrap()["error"];
    assert_eq!((&error["section"], &error["option"]), (&json!(1), &json!("size")));

    let answer = server.post("pdf?face=key", &json!({ "title": "../Zoë\"\r\nX: y", "puzzles": [{ "type": "maze" }] }));
    assert!(answer.head.contains("attachment; filename*=UTF-8''Zo%C3%AB-X-y-key.pdf\r\n"), "{}", answer.head);
}

#[test]
fn letters_that_the_built_in_fonts_lack_come_from_the_computer() {
    let spec = json!({ "pupils": ["שרה"], "puzzles": [{ "type": "maze" }] });
    let preview: Value = Server::start().post("preview", &spec).body.parse().unwrap();
    assert!(preview["pages"][0].as_str().unwrap().contains("שרה"));
    assert!(preview["notes"][0]["message"].as_str().unwrap().ends_with("`Noto Sans Hebrew`"), "{}", preview["notes"]);
}

#[test]
fn a_busy_port_is_named() {
    let server = Server::start();
    let port = server.address.rsplit(':').next().unwrap();
    let run = server.desk.run(&format!("serve --no-open --port {port}"));
    assert_eq!(run.status, Some(1));
    assert!(run.err.contains(&format!("cannot use port {port}: another program has it")), "{}", run.err);
}

#[test]
fn a_pasted_class_list_comes_back_with_its_groups() {
    let answer = Server::start().post("list?of=pupils", &"Name\tTable\nAda\tOwls\nBen\t");
    let list: Value = answer.body.parse().unwrap();
    assert_eq!(list["entries"], json!([{ "name": "Ada", "group": "Owls" }, "Ben"]));
}
