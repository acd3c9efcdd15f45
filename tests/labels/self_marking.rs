//! Colourings, answer mazes, matches and bingo, solved from their records, and by a child who slips.

use std::collections::BTreeSet;

use puzzlesheet::Worksheet;
use serde_json::Value;

use crate::arithmetic::{is_answer, level};
use crate::support::{LEVELS, labelled, number, records, refusal, strings};

const SKILLS: [&str; 3] = ["tables 3, 4, 6, 7", "within 100", "fractions"];

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn questions_of(parts: &Value) -> Vec<String> {
    list(parts).iter().filter_map(|part| part["question"].as_str().map(String::from)).collect()
}

/// Each with its skill and its level.
fn samples(kind: &str) -> Vec<(&'static str, &'static str, Value)> {
    let mut all = Vec::new();
    for (skill, asked) in SKILLS.into_iter().flat_map(|skill| LEVELS.map(|asked| (skill, asked))) {
        all.extend(labelled(kind, asked, &format!("sums: '{skill}'")).into_iter().map(|record| (skill, asked, record)));
    }
    all
}

/// The four products next to one such as `6 × 7`.
fn neighbouring_facts(question: &str) -> [String; 4] {
    let (a, b) = question.split_once(" × ").unwrap();
    let (a, b): (u32, u32) = (a.parse().unwrap(), b.parse().unwrap());
    [a * b + a, a * b - a, a * b + b, a * b - b].map(|product| product.to_string())
}

/// `shows` says whether one slip in one question of a record can be seen.
fn assert_slips_show(
    kind: &str,
    questions: impl Fn(&Value) -> Vec<String>,
    shows: impl Fn(&Value, &str, &str) -> bool,
) {
    let (mut all, mut shown) = (0, 0);
    for record in records(&format!("type: {kind}, level: medium, sums: 'tables 6, 7'"), 20) {
        for question in questions(&record) {
            for slip in neighbouring_facts(&question) {
                all += 1;
                shown += usize::from(shows(&record, &question, &slip));
            }
        }
    }
    println!("{kind}: {shown} of {all} slips show");
    assert!(all > 500 && 100 * shown >= 95 * all, "{kind}: {shown} of {all}");
}

fn colours(record: &Value, is_right: impl Fn(&str) -> bool) -> Vec<&Value> {
    let lines = list(&record["board"]["key"]).iter();
    lines
        .filter(|line| strings(&line["answers"]).iter().any(|answer| is_right(answer)))
        .map(|line| &line["colour"])
        .collect()
}

#[test]
fn each_piece_has_one_colour_and_a_slip_gives_another() {
    for (skill, asked, record) in samples("colouring") {
        assert_eq!(level(skill, &questions_of(&record["board"]["pieces"]), 20), asked);
        for (piece, colour) in list(&record["board"]["pieces"]).iter().zip(list(&record["solution"])) {
            match piece["question"].as_str() {
                Some(question) => {
                    assert_eq!(colours(&record, |answer| is_answer(question, answer)), [colour], "{record}")
                }
                None => assert!(colour == "white" || colour == "black", "{record}"),
            }
        }
    }
    assert_slips_show(
        "colouring",
        |record| questions_of(&record["board"]["pieces"]),
        |record, question, slip| {
            colours(record, |answer| answer == slip) != colours(record, |answer| is_answer(question, answer))
        },
    );
}

#[test]
fn every_season_has_pictures_and_the_youngest_count() {
    let mut pictures = BTreeSet::new();
    for season in ["spring", "summer", "autumn", "winter"] {
        let drawn = records(&format!("type: colouring, season: {season}, counting: dots"), 4);
        pictures.extend(drawn.iter().map(|record| record["measures"]["picture"].to_string()));
        assert!(
            drawn
                .iter()
                .flat_map(|record| questions_of(&record["board"]["pieces"]))
                .all(|question| question.len() == 1)
        );
    }
    assert_eq!(pictures.len(), 16);
}

/// Where a door of this box leads, for each label that passes.
fn doors(board: &Value, from: usize, passes: impl Fn(&str) -> bool) -> Vec<usize> {
    let ends = |door: &Value| [0, 1].map(|end| number(&door["between"][end]));
    let own = list(&board["doors"])
        .iter()
        .filter(|door| ends(door).contains(&from) && passes(door["label"].as_str().unwrap()));
    own.map(|door| ends(door)[0] + ends(door)[1] - from).collect()
}

fn walk(board: &Value, from: usize) -> Vec<usize> {
    let mut route = vec![from];
    while let Some(question) = board["boxes"][route[route.len() - 1]]["question"].as_str() {
        let right = doors(board, route[route.len() - 1], |label| is_answer(question, label));
        assert!(right.len() <= 1, "{board}");
        let Some(next) = right.into_iter().find(|next| !route.contains(next)) else { break };
        route.push(next);
    }
    route
}

#[test]
fn a_maze_has_one_route_and_no_wrong_turn_finishes() {
    for (skill, asked, record) in samples("answer-maze") {
        let board = &record["board"];
        let (route, finish) = (walk(board, number(&board["start"])), number(&board["finish"]));
        assert_eq!(
            (level(skill, &questions_of(&board["boxes"]), 11), Value::from(route.clone())),
            (asked, record["solution"].clone())
        );
        assert!(route.last() == Some(&finish) && 10 * route.len() >= 6 * list(&board["boxes"]).len(), "{record}");
        for (place, from) in route[..route.len() - 1].iter().enumerate() {
            let mut wrong = doors(board, *from, |_| true);
            wrong.retain(|to| !route[place.saturating_sub(1)..=place + 1].contains(to));
            assert!(!wrong.is_empty() && wrong.iter().all(|to| !walk(board, *to).contains(&finish)), "{record}");
        }
    }
    let on_route = |record: &Value| {
        questions_of(
            &list(&record["solution"]).iter().map(|index| record["board"]["boxes"][number(index)].clone()).collect(),
        )
    };
    assert_slips_show("answer-maze", on_route, |record, question, slip| {
        let (board, route) = (&record["board"], list(&record["solution"]));
        let from = list(&board["boxes"]).iter().position(|own| own["question"] == question).unwrap();
        let place = route.iter().position(|index| number(index) == from).unwrap();
        // A door back to where the child came from shows the slip too.
        doors(board, from, |label| label == slip).iter().all(|to| !route[place..].contains(&(*to).into()))
    });
}

/// The letters that these lines leave. A row is 100 high, and a letter about 34.
fn letters_left(board: &Value, partners: &[usize]) -> String {
    let width = board["width"].as_f64().unwrap();
    let is_crossed = |letter: &Value| {
        let [down, across] = [0, 1].map(|axis| letter["at"][axis].as_f64().unwrap());
        partners.iter().enumerate().any(|(from, to)| {
            let slope = 100.0 * (*to as f64 - from as f64) / width;
            (100.0 * from as f64 + slope * across - down).abs() / slope.hypot(1.0) < 20.0
        })
    };
    list(&board["letters"])
        .iter()
        .filter(|letter| !is_crossed(letter))
        .map(|letter| letter["letter"].as_str().unwrap())
        .collect()
}

#[test]
fn each_question_has_one_partner_and_a_swap_spoils_the_message() {
    for (skill, asked, record) in samples("match") {
        let (left, right) = (strings(&record["board"]["left"]), strings(&record["board"]["right"]));
        assert_eq!(level(skill, &left, 6), asked);
        for (question, partner) in left.iter().zip(list(&record["solution"])) {
            assert_eq!(
                (0..right.len()).filter(|index| is_answer(question, &right[*index])).collect::<Vec<_>>(),
                [number(partner)]
            );
        }
        let partners: Vec<_> = list(&record["solution"]).iter().map(number).collect();
        let message = record["measures"]["message"].as_str().unwrap().replace(|sign: char| !sign.is_alphabetic(), "");
        assert_eq!(letters_left(&record["board"], &partners), message);
    }
    assert_slips_show(
        "match",
        |record| strings(&record["board"]["left"]),
        |record, question, slip| {
            let mut partners: Vec<_> = list(&record["solution"]).iter().map(number).collect();
            let message = letters_left(&record["board"], &partners);
            let Some(taken) = strings(&record["board"]["right"]).iter().position(|answer| answer == slip) else {
                return true;
            };
            let own = strings(&record["board"]["left"]).iter().position(|other| other == question).unwrap();
            let other = partners.iter().position(|partner| *partner == taken).unwrap();
            partners.swap(own, other);
            letters_left(&record["board"], &partners) != message
        },
    );
}

#[test]
fn a_match_takes_words_and_the_teachers_message() {
    let record =
        &records("type: match, words: ['chat: cat', 'chien: dog', 'vache: cow', 'loup: wolf'], message: Très bien!", 1)
            [0];
    assert_eq!(record["measures"]["message"], "TRÈS BIEN!");
    let cat = strings(&record["board"]["left"]).iter().position(|clue| clue == "cat").unwrap();
    assert_eq!(record["board"]["right"][number(&record["solution"][cat])], "chat");
    assert!(refusal("type: match, words: [although, because, never]").contains("no clue and no picture"));
    assert!(refusal("type: match, questions: [1 + 1, 3 - 1, 2 + 2]").contains("both have the answer `2`"));
    assert!(refusal("type: bingo, words: [oak, ash, elm]").contains("needs 9"));
}

fn wins_at(record: &Value) -> usize {
    let (rows, calls) = (list(&record["board"]["rows"]), list(&record["solution"]["calls"]));
    let side = rows.len();
    let has_a_line = |count: &usize| {
        let is_marked =
            |row: usize, column: usize| calls[..*count].iter().any(|call| call["answer"] == rows[row][column]);
        let is_full = |square: &dyn Fn(usize) -> (usize, usize)| {
            (0..side).map(square).all(|(row, column)| is_marked(row, column))
        };
        (0..side).any(|line| is_full(&|step| (line, step)) || is_full(&|step| (step, line)))
            || is_full(&|step| (step, step))
            || is_full(&|step| (step, side - 1 - step))
    };
    (1..=calls.len()).find(has_a_line).unwrap()
}

fn assert_one_game(cards: &[Value]) {
    assert!(cards.iter().all(|card| card["solution"]["calls"] == cards[0]["solution"]["calls"]
        && card["solution"]["wins_at"] == wins_at(card)));
    let first = cards.iter().map(wins_at).min().unwrap();
    assert_eq!(cards.iter().filter(|card| wins_at(card) == first).count(), 1);
    assert_eq!(cards.iter().map(|card| card["board"]["rows"].to_string()).collect::<BTreeSet<_>>().len(), cards.len());
}

#[test]
fn one_card_of_each_game_wins_first() {
    for game in samples("bingo").chunk_by(|first, next| (first.0, first.1) == (next.0, next.1)) {
        let (skill, asked, first) = &game[0];
        let calls = list(&first["solution"]["calls"]);
        assert_eq!(level(skill, &questions_of(&first["solution"]["calls"]), 15), *asked);
        assert!(
            calls.iter().all(|call| is_answer(call["question"].as_str().unwrap(), call["answer"].as_str().unwrap()))
        );
        assert_one_game(&game.iter().map(|(.., record)| record.clone()).collect::<Vec<_>>());
    }
    let spec = "seed: 1\nsame_puzzles: yes\ntheme: farm\npuzzles: [{type: bingo}]\n\
        pupils: [{group: A, level: hard, pupils: 7}, {group: B, step: 2, pupils: 8}, {group: C, sums: bonds 10, pupils: 15}]";
    let book = Worksheet::parse(spec).unwrap().make().unwrap();
    let cards: Vec<Value> = book.puzzles().map(|puzzle| puzzle.to_json().parse().unwrap()).collect();
    cards.chunks(15).for_each(assert_one_game);
    assert_ne!(cards[0]["solution"]["calls"], cards[15]["solution"]["calls"]);
    assert_eq!(book.key().unwrap().page_count(), 1);
    let nameless = Worksheet::parse("pupils: 30\npuzzles: [{type: bingo}]").unwrap().make().unwrap();
    assert!(nameless.puzzles().count() == 30 && nameless.sheets().unwrap().page_count() <= 8);
}

#[test]
fn a_count_of_words_keeps_to_the_kinds_range() {
    assert!(refusal("type: bingo, theme: animals, word_count: 5").contains("takes 9 to 75"));
    assert!(refusal("type: match, theme: animals, word_count: 1").contains("takes 3 to 15"));
}

#[test]
fn a_match_never_has_one_number_in_two_forms() {
    assert!(refusal("type: match, questions: ['1/4 + 1/4', '0.25 + 0.25', '1 + 1']").contains("no two may"));
}
