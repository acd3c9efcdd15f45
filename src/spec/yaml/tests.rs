use super::parse;
use crate::spec::node::{Content, Node};

fn refusal(source: &str) -> String {
    let error = parse(source).unwrap_err();
    format!("{}: {}", error.line().unwrap(), error.message())
}

fn values(source: &str) -> Vec<Node> {
    let Content::Map(entries) = parse(source).unwrap().0.content else { panic!("no map: {source}") };
    entries.into_iter().map(|entry| entry.value).collect()
}

#[test]
fn only_real_brackets_close() {
    for level in ["[", "[\"]\", ", "['it''s]', ", "[\"\\\"]\", ", "[ #]\n", " #\u{2028}["] {
        assert!(refusal(&level.repeat(201)).contains("16 deep"), "{level}");
    }
    for line in ["- {a: \"[x]\", b: [it's]} # [y]\n", "- 'Tis [so]'\n", "- {\"a\":[\"b\\\\\"]}\n"] {
        assert!(parse(&line.repeat(1000)).is_ok(), "{line}");
    }
}

#[test]
fn an_alias_counts_with_its_depth_and_its_size() {
    let nested = |depth: usize, inner: &str| format!("{}{inner}{}", "[".repeat(depth), "]".repeat(depth));
    let aliased = |depth| format!("a: &a {}\nb: {}", nested(8, "x"), nested(depth, "*a"));
    assert!(parse(&aliased(7)).is_ok());
    assert!(refusal(&aliased(8)).starts_with("2: lists and options are nested"));

    let long_number = format!("a: &a {}\nb: [{}]", "1".repeat(100_000), "*a,".repeat(200));
    assert!(refusal(&long_number).starts_with("2: the spec is over the limit"));
    let tenfold = |level: usize| format!("a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(10));
    let many_small = format!("a0: &a0 x\n{}", (1..=5).map(tenfold).collect::<String>());
    assert!(refusal(&many_small).contains("once its aliases are expanded"));
}

#[test]
fn a_value_has_its_line_however_it_is_spelled() {
    let source = "é: \"a\\tb\"\nb:\n  'it''s'\nc: >\n  x\n  y\nd:\ne: []";
    assert_eq!(values(source).iter().map(|value| value.line).collect::<Vec<_>>(), [1, 3, 5, 7, 8]);
}

#[test]
fn an_open_bracket_or_quote_is_shown_where_it_opens() {
    assert!(refusal("a: 1\nb: [x,\n  y\nc: 2\nd: 3").starts_with("2: a bracket"));
    assert!(refusal("a:\n- {x: 1\n- {x: 2}").starts_with("2: a bracket"));
    assert!(refusal("a: 1\nb: \"x\nc: 2").starts_with("2: the quotes"));
}

#[test]
fn a_tab_may_indent_only_within_brackets() {
    assert_eq!(values("a: [\n\tx,\n\ty\n]")[0].items().len(), 2);
    assert!(refusal("a:\n\t- b: c\n    d: e").starts_with("2: this line is indented with a tab"));
    assert!(refusal("a:\n\tb: c: d").starts_with("2: this line is indented with a tab"));
}

#[test]
fn a_comment_needs_no_space_before_it() {
    assert_eq!(values("é: \"ü\"#x\nb: [x]#y"), values("é: \"ü\" #x\nb: [x] #y"));
    assert!(refusal(&"- [x]#y\n".repeat(60)).starts_with("51: a `#` here starts a comment"));
}

#[test]
fn only_an_anchor_without_an_alias_gets_a_note() {
    let (_, notes) = parse("a: &used x\nb: *used\nc: R&D # &not\nd: &co\n").unwrap();
    assert_eq!(notes.iter().map(|note| note.line()).collect::<Vec<_>>(), [Some(4)]);
}
