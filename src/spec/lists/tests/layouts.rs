//! Each shape of a record, and the near twins that a guess would get wrong.

use super::*;

fn bare(file: &'static str) -> impl Fn(&str) -> String {
    move |text| without_notes(&word_list(file)(text))
}

#[test]
fn a_record_has_any_one_shape() {
    check(
        bare("list.txt"),
        &[
            (
                "What do bees make?;HONEY\nWhich bird is black?;CROW",
                "HONEY=What do bees make?|CROW=Which bird is black?",
            ),
            (
                "What do bees make? Honey\nWhich bird is black? Crow",
                "Honey=What do bees make?|Crow=Which bird is black?",
            ),
            (
                "A large, grey animal with a trunk - elephant\nIt has black and white stripes - zebra",
                "elephant=A large, grey animal with a trunk|zebra=It has black and white stripes",
            ),
            ("kite\nA toy that flies.\ntop\nIt spins, then falls.", "kite=A toy that flies.|top=It spins, then falls."),
            (
                "kite\nflies in the wind\n\ntop\nspins on its point\nand falls\n\nball\nrolls",
                "kite=flies in the wind|top=spins on its point and falls|ball=rolls",
            ),
            (
                "Q: What do bees make?\nA: honey\nQ: Which bird is black?\nA: crow",
                "honey=What do bees make?|crow=Which bird is black?",
            ),
            (
                "kite       It flies\nskateboard  It rolls\ntop        It spins",
                "kite=It flies|skateboard=It rolls|top=It spins",
            ),
            ("собака dog\nкошка cat\nдобрый день good day", "собака=dog|кошка=cat|добрый день=good day"),
            ("собака\ndog\nкошка\ncat\nптица\nbird\nрыба\nfish", "собака=dog|кошка=cat|птица=bird|рыба=fish"),
            ("der Hund,dog\ndie Katze,cat\ndas Pferd,horse", "der Hund=dog|die Katze=cat|das Pferd=horse"),
            (
                "# Toys\n\n| EN | DE | IPA |\n|--|--|--|\n| kite | der Drachen | |\n| top | der Kreisel | |",
                "kite=der Drachen|top=der Kreisel",
            ),
            ("## Week 1\ncanis;Hund\nfeles;Katze\n## Week 2\nequus;Pferd", "canis=Hund|feles=Katze|equus=Pferd"),
            ("un ami, une amie = friend\nle chat = cat", "un ami=friend|une amie=friend|le chat=cat"),
            ("der Hund, -e = dog\nKatze=cat\nPferd -> horse", "der Hund=dog|Katze=cat|Pferd=horse"),
            ("hop\nshop\nHard words: said, come", "hop|shop|said|come"),
            (
                "\"Word,\"\"Clue\"\"\"\n\"kite,\"\"it flies, high\"\"\"\n\"top,it spins\"",
                "kite=it flies, high|top=it spins",
            ),
            (
                "kite\tit flies\nin summer\ntop\tit spins\nball\tit rolls",
                "kite=it flies in summer|top=it spins|ball=it rolls",
            ),
            ("kite\tit flies\nhoop\t\ntop\tit spins", "kite=it flies|hoop|top=it spins"),
            ("chien,dog\nchat,cat\ncheval,horse", "error @1: it is not clear what each column"),
        ],
    );
}

#[test]
fn text_is_not_changed() {
    check(
        bare("list.txt"),
        &[
            (
                "four\t2<sup>2</sup>\nwater\tH<sub>2</sub>O\nfirst\t1<sup>st</sup>\npower\t2<sup>x</sup>",
                "four=2²|water=H₂O|first=1st|power=2^(x)",
            ),
            (
                "break: What <br> makes\nbold: It lies between <b> and </b>\nspace: &nbsp; is one",
                "break=What <br> makes|bold=It lies between <b> and </b>|space=&nbsp; is one",
            ),
            ("red tailed hawk\ngreat horned owl", "red tailed hawk|great horned owl"),
            (
                "once in a blue moon\na piece of cake\nover the moon",
                "once in a blue moon|a piece of cake|over the moon",
            ),
            ("greeting\t\"Hello\" is one\nparting\t\"Bye\" is one", "greeting=\"Hello\" is one|parting=\"Bye\" is one"),
        ],
    );
}

#[test]
fn no_child_is_taken_for_a_header_or_a_total() {
    for name in ["Zak", "Soma", "Nev", "Given", "Aluna", "Page", "Suma", "Max", "Media", "Nimi", "Mesa", "Kind", "Sum"]
    {
        for (file, text) in [
            ("a.txt", "X\nAda\nX\nBen"),
            ("a.csv", "X,Smith\nAda,Jones\nBen,Lee"),
            ("a.csv", "Name,Merits\nAda,3\nX,4"),
        ] {
            let found = class_in_groups(file, &text.replace('X', name));
            assert_eq!(found.matches(name).count(), text.matches('X').count(), "{found}");
        }
    }
}

#[test]
fn groups_stand_in_headings_labels_or_a_column() {
    check(
        |text| class_in_groups("class.txt", text),
        &[
            ("Class 4\n\nOak group\nEva\nTom\n\nElm group\nUma", "Eva/Oak|Tom/Oak|Uma/Elm"),
            ("Owls:\nEva\nTom\nLarks:\nUma", "Eva/Owls|Tom/Owls|Uma/Larks"),
            ("Group 1\nEva\nGroup 2\nUma", "Eva/Group 1|Uma/Group 2"),
            ("Owls: Eva, Tom\nLarks: Uma", "Eva/Owls|Tom/Owls|Uma/Larks"),
            ("Eva\tOwls\nTom\tLarks\nUma\tOwls\nRaj\tLarks", "Eva/Owls|Tom/Larks|Uma/Owls|Raj/Larks"),
            (
                "Eva - Owls\nTom - Larks\nUma - Owls\nRaj - Larks\nKim - Owls",
                "Eva/Owls|Tom/Larks|Uma/Owls|Raj/Larks|Kim/Owls",
            ),
            ("Eva\tDiaz\nTom\tDiaz\nUma\tKing\nRaj\tRoy", "Eva Diaz|Tom Diaz|Uma King|Raj Roy"),
            ("Name,Group,Level\nEva, Owls ,hard\nTom,Larks,easy\nUma,Owls,", "Eva=hard/Owls|Tom=easy/Larks|Uma/Owls"),
            ("Name,Writing group\nEva,Owls", "Eva/Owls"),
            ("Nom de famille de l'enfant;Premier prénom de l'enfant;Date de naissance\nDIAZ;Eva;1/2/2019", "Eva DIAZ"),
        ],
    );
}

#[test]
fn columns_overrule_the_measure() {
    let read = |columns: &str| {
        let mut choice = Choice::default();
        let text = b"chien,dog,It barks\nchat,cat,It purrs";
        shown(
            choice
                .add_columns(columns, Subject::Words)
                .and_then(|()| read("a.txt", text, &choice, &mut Account::default())),
        )
    };
    check(
        read,
        &[
            ("word: B, clue: C", "dog=It barks|cat=It purrs"),
            ("answer=1; question=none", "chien|chat"),
            ("word: A, word: B", "chien|dog|chat|cat"),
            ("word: D", "error @0: the list has no column `D`"),
            ("surname: A", "error @0: a list of words has no column for `surname`"),
            ("B", "error @0: `B` does not say"),
        ],
    );
}

#[test]
fn no_entry_keeps_a_tab() {
    let read = bare("list.txt")("Trees:\n1. ash\tgre.txt\nTrees:\n1. ash\tgrey\n• elm, yew; fir\nWeek 2\nOak\n");
    assert!(read.contains("ash") && !read.contains('\t'), "{read}");
}
