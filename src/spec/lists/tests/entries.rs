//! An entry means the same in a spec's list as in a pasted one.

use serde_json::{Value, json};

use crate::Worksheet;

fn tidied(pupils: Value, words: Value) -> Value {
    let spec = json!({"seed": "1", "pupils": pupils, "puzzles": [{"type": "word-search", "words": words}]});
    Worksheet::parse(&spec.to_string()).unwrap().spec.to_json()
}

#[test]
fn an_item_is_read_like_a_line() {
    let (pupils, words) = (["Tom (hard)", "Eva - easy", "Uma"], ["kite: it flies", "top (it spins)", "mouse/mice"]);
    let listed = tidied(json!(pupils), json!(words));
    assert_eq!(listed, tidied(json!(pupils.join("\n")), json!(words.join("\n"))));
    assert_eq!(listed["pupils"][0], json!({"name": "Tom", "level": "hard"}));
    assert_eq!(listed["puzzles"][0]["words"][0], json!({"word": "kite", "clue": "it flies"}));
}

#[test]
fn a_named_word_or_pupil_stays_as_it_is_written() {
    let spec = tidied(json!([{"name": "Tom (hard)"}]), json!([{"word": "re: use"}, "oak"]));
    let words = &spec["puzzles"][0]["words"];
    assert_eq!(spec["pupils"], json!([{"name": "Tom (hard)"}]));
    assert_eq!(*words, json!([{"word": "re: use", "clue": ""}, "oak"]));
    assert_eq!(tidied(spec["pupils"].clone(), words.clone()), spec);
}

#[test]
fn a_group_has_one_spelling() {
    let spec = tidied(json!("Name,Group\nEva,Red Owls\nTom,red  owls\nUma,REDOWLS"), json!(["oak"]));
    let groups: Vec<_> = (0..3).map(|index| &spec["pupils"][index]["group"]).collect();
    assert_eq!(groups, ["Red Owls"; 3]);
}

#[test]
fn a_word_may_have_several_clues() {
    let words = ["cold: chilly", "hot: warm", "Cold: icy", "cold: Chilly", "cold", "hot: warm"];
    let listed = tidied(json!(["Uma"]), json!(words));
    assert_eq!(listed, tidied(json!(["Uma"]), json!(words.join("\n"))));
    let entry = |word, clue| json!({"word": word, "clue": clue});
    let kept = [entry("cold", "chilly"), entry("hot", "warm"), entry("cold", "icy")];
    assert_eq!(listed["puzzles"][0]["words"], json!(kept));
}
