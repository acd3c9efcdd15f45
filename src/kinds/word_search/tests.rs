use super::*;
use crate::base::{Language, Scores, Size};
use crate::puzzle::Value;
use crate::words::{Word, themes};
use grade::TIERS;

fn list(words: &str) -> (&'static str, Value) {
    let word = |entry: &str| {
        let (text, clue) = entry.split_once('=').map_or((entry, None), |(text, clue)| (text, Some(clue.into())));
        Word { text: text.into(), clue }
    };
    ("words", Value::Words(words.split(',').map(word).collect()))
}

fn size(side: usize) -> (&'static str, Value) {
    ("size", Value::Size(Size::square(side)))
}

fn theme(name: &'static str) -> (&'static str, Value) {
    ("theme", Value::Choice(name))
}

fn ways(names: &str) -> (&'static str, Value) {
    ("directions", Value::Texts(names.split(',').map(String::from).collect()))
}

fn message(text: &str) -> (&'static str, Value) {
    ("message", Value::Text(text.into()))
}

fn ask(level: Level, options: &[(&'static str, Value)]) -> Ask {
    Ask { level: Some(level), options: Options(options.to_vec()), ..Ask::default() }
}

/// The first hit among the first attempts.
fn hit(ask: &Ask, seed: &str, attempts: u32) -> Option<(Board, Grade<WordSearch>)> {
    let request = WordSearch::request(ask).unwrap();
    (0..attempts).find_map(|number| {
        let board = WordSearch::attempt(&request, &mut Attempt::for_test(seed, number))?;
        let Verdict::Graded(grade) = WordSearch::grade(&board) else { panic!("{}", board.write()) };
        let is_hit = Some(grade.level) == ask.level
            && ask.score.as_ref().is_none_or(|scores: &Scores| scores.contains(&grade.score))
            && WordSearch::miss(&request, &board, &grade, WordSearch::INFO.wording(Language::En)).is_none();
        is_hit.then_some((board, grade))
    })
}

fn verdict(text: &str) -> String {
    let marked = match board::read(text).remove(0).1.map(|board| WordSearch::grade(&board)) {
        Ok(Verdict::Graded(grade)) => {
            let place = |word: &Placed| format!(" {},{}{:?}", word.start.row, word.start.column, word.direction);
            grade.level.to_string() + &grade.solution.iter().map(place).collect::<String>()
        }
        Ok(Verdict::Ambiguous { note } | Verdict::Unsolvable { note }) => note.unwrap(),
        Ok(_) => unreachable!(),
        Err(cause) => cause,
    };
    crate::base::text::unmarked(&marked)
}

#[test]
fn every_theme_fits_every_level() {
    for name in themes::NAMES {
        for tier in TIERS {
            for options in [&[theme(name)][..], &[theme(name), size(8)], &[theme(name), size(16)]] {
                assert!(hit(&ask(tier.level, options), name, 100).is_some(), "{} {options:?}", tier.level);
            }
        }
    }
}

#[test]
fn the_dial_comes_within_two_of_every_score() {
    for tier in TIERS {
        for score in tier.level.band() {
            let (low, high) = tier.level.band().into_inner();
            let score = Some((score - 2).max(low)..=(score + 2).min(high));
            let ask = Ask {
                score,
                ..ask(tier.level, &[list("otter,heron,pike,reed,willow,newt,swan,stream,vole,trout,moss,eel")])
            };
            assert!(hit(&ask, "dial", 300).is_some(), "{:?}", ask.score);
        }
    }
}

#[test]
fn awkward_lists_get_a_place_for_every_word() {
    let lists = [
        "sun,sunset,set,level,noon,was,saw,its,it’s,a,I,on,no,class",
        "cat,bat,hat,mat,rat,sat,pat,fat,tap,map,cap,sap,tan,man,pan",
        "1066,1666,1914,1945,007,12,21,1215,1815,1492",
        "kedi,kuş,balık,inek,keçi,at,tilki,ayı,fil,İpek",
        "ήλιος,νερό,γάτα,σπίτι,μήλο,ψάρι,βουνό,δέντρο",
    ];
    for words in lists {
        for (tier, case) in TIERS.into_iter().flat_map(|tier| [(tier, "upper"), (tier, "lower")]) {
            let found = hit(&ask(tier.level, &[list(words), ("case", Value::Choice(case))]), "awkward", 100);
            let (board, grade) = found.unwrap_or_else(|| panic!("{} {words}", tier.level));
            let cells = |word: &Placed| (0..word.letters.len()).map(|offset| word.cell(offset)).collect::<Vec<_>>();
            for (index, word) in grade.solution.iter().enumerate() {
                let hosts = grade.solution.iter().enumerate().filter(|(other, _)| *other != index);
                assert!(
                    !hosts.map(|(_, host)| cells(host)).any(|host| cells(word).iter().all(|cell| host.contains(cell)))
                );
            }
            assert_eq!(board::read(&board.write()).remove(0).1.as_ref(), Ok(&board));
            assert_eq!(serde_json::from_str::<Board>(&serde_json::to_string(&board).unwrap()).unwrap(), board);
        }
    }
}

#[test]
fn filler_keeps_to_the_script_and_repeats_rare_letters() {
    let (board, _) = hit(&ask(Level::Easy, &[list("зима,снег,ёлка,мороз,санки,лыжи")]), "filler", 20).unwrap();
    assert!(board.letters.iter().all(|letter| letter.chars().all(|sign| ('Ё'..='Я').contains(&sign))));
    assert!(board.grid.size().cells().filter(|cell| board.letter(*cell) == "Ё").count() >= 2);
}

#[test]
fn five_hundred_words_fit_the_largest_grid() {
    let mut words: Vec<_> = themes::NAMES
        .into_iter()
        .flat_map(|name| themes::words(name, Language::En))
        .map(|word| word.text.to_lowercase())
        .collect();
    words.sort_by_key(|word| (word.len(), word.clone()));
    words.dedup();
    let request = WordSearch::request(&ask(Level::Expert, &[list(&words[100..600].join(",")), size(60)])).unwrap();
    let board = (0..10).find_map(|number| WordSearch::attempt(&request, &mut Attempt::for_test("large", number)));
    assert!(matches!(WordSearch::grade(&board.unwrap()), Verdict::Graded(grade) if grade.solution.len() == 500));
}

#[test]
fn what_cannot_be_made_is_refused_with_its_option() {
    let clues = ("bank", Value::Choice("clues"));
    let cases: [(&[_], &str, &str); 13] = [
        (&[], "words", "needs words"),
        (&[list("oak"), theme("farm")], "theme", "not both"),
        (&[list("oak,sycamore"), size(6)], "size", "`sycamore` has 8 letters"),
        (&[list("lamb,frog,wasp,duck,mice,hens"), size(4)], "size", "do not fit"),
        (&[list("oak=a tree,elm"), clues], "bank", "`elm` has no clue"),
        (&[list("noon,level")], "level", "both directions"),
        (&[list("oak,?!")], "words", "no letter"),
        (&[list("oak"), ways("across,down")], "level", "`e, s` make a word search easy"),
        (&[list("oak"), ways("sideways")], "directions", "`sideways` is not a direction"),
        (&[list("oak,noon"), ways("backwards")], "directions", "`noon` reads the same"),
        (&[list("oak"), message("?!")], "message", "no letter"),
        (&[list("oak,elm"), size(4), message("a walk in the woods")], "message", "has 15 letters"),
        (&[list("oak=a tree,oak=a wood,elm"), ("word_count", Value::Number(3))], "word_count", "has 2 words"),
    ];
    for (options, option, cause) in cases {
        let error = WordSearch::request(&ask(Level::Hard, options)).err().unwrap();
        assert!(error.option() == Some(option) && error.message().contains(cause) && error.hint().is_some(), "{error}");
    }
}

#[test]
fn a_bank_of_clues_gives_no_word_away() {
    let ask =
        ask(Level::Easy, &[list("oak=has acorns,sea bed=under water,fir=has cones"), ("bank", Value::Choice("clues"))]);
    let (board, grade) = hit(&ask, "clues", 50).unwrap();
    let second = |view| WordSearch::bank(&board, &view, Language::En.into()).remove(1);
    let clue = |text: &str, blank| Item::Clue { number: 2, text: text.into(), blank };
    assert_eq!(second(View::Sheet(&ask.options)), clue("under water (3, 3)", 6));
    assert_eq!(second(View::Key(&grade.solution)), clue("sea bed", 0));
}

#[test]
fn clues_that_share_an_answer_are_all_printed() {
    let words = list("24=4 × 6,132=11 × 12,24=3 × 8");
    let bank = |name, is_key: bool| {
        let ask = ask(Level::Easy, &[words.clone(), ("bank", Value::Choice(name))]);
        let (board, grade) = hit(&ask, "shared", 200).unwrap();
        assert_eq!(board.words, ["24", "132"]);
        let view = if is_key { View::Key(&grade.solution) } else { View::Sheet(&ask.options) };
        let text = |item| match item {
            Item::Word(text) | Item::Heading(text) | Item::Credit(text) | Item::Clue { text, .. } => text,
        };
        WordSearch::bank(&board, &view, Language::En.into()).into_iter().map(text).collect::<Vec<_>>()
    };
    assert_eq!(bank("clues", false), ["4 × 6", "11 × 12", "3 × 8"]);
    assert_eq!(bank("clues", true), ["24", "132", "24"]);
    assert_eq!(bank("both", false), ["24 – 4 × 6; 3 × 8", "132 – 11 × 12"]);
    assert_eq!(bank("words", false), ["24", "132"]);
}

#[test]
fn instructions_name_the_directions_and_the_message_as_they_are() {
    let said = |level, options: &[_]| {
        let ask = ask(level, &[&[list("fern,moss,ivy,holly,birch,rowan")], options].concat());
        let (board, grade) = hit(&ask, "instructions", 100).unwrap();
        WordSearch::instructions(&board, &grade, &ask.options, WordSearch::INFO.wording(Language::En))
    };
    assert!(said(Level::Easy, &[]).ends_with("Words run across or down."));
    assert!(said(Level::Easy, &[ways("S")]).ends_with("Words run down."));
    assert!(said(Level::Hard, &[ways("up,across and down")]).ends_with("Words run across, down or up."));
    assert!(!said(Level::Expert, &[]).contains("eight"));
    assert!(said(Level::Easy, &[message("Go for a walk!")]).contains("copy the letters left over"));
    assert!(said(Level::Easy, &[message("Go!"), size(10)]).contains("copy the first letters left over"));
}

#[test]
fn a_stranger_s_grid_is_searched() {
    assert_eq!(verdict("O A K\nx l x\nx x m\n\nwords: oak\nolm"), "medium 0,0E 0,0Se");
    assert_eq!(verdict("KAO\nXXX\nWords: oak"), "hard 0,2W");
    assert_eq!(verdict("WASX\nXXXX\nSAWX\nWords: saw, was"), "easy 2,0E 0,0E");
    assert_eq!(verdict("SUNSET\nWords: set, sunset"), "easy 0,3E 0,0E");
    assert_eq!(verdict("GROSSE\nWords: Größe"), "easy 0,0E");
    assert_eq!(verdict("OAK\nWords: elm"), "`elm` is not in the grid.");
    assert!(verdict("OAKAO\nWords: oak").contains("row 1, column 1 and from row 1, column 5"));
    assert_eq!(verdict("HOAK\nIXXX\nWords: oak\n\nMessage: Hi!"), "easy 0,1E");
    assert!(verdict("HOAK\nXIXX\nWords: oak\nMessage: Hi!").contains("do not spell the message"));
    assert!(verdict("OAK").contains("Words:"));
    assert!(verdict("OA?\nWords: oak").contains("where one letter belongs"));
    assert!(verdict("OAK\nWords: ...").contains("no letters"));
}
