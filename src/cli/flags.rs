//! The spec's options as flags, and the spec that such flags amount to.

use clap::{Arg, ArgAction, ArgMatches};
use serde_json::{Map, Value, json};

use crate::kinds;
use crate::puzzle::{OptionSpec, ValueType};
use crate::spec::keys;

/// A book's own options take a spec.
const BOOK: OptionSpec = OptionSpec {
    value: ValueType::Flag,
    about: "Makes a book: a cover, pages numbered through, and the answers at the back.",
    ..keys::BINDING
};

/// The options of a section that are flags too. `instructions` is one flag for both of its places,
/// and with one section there is no use for `for` or a `seed` of its own.
fn of_section() -> impl Iterator<Item = &'static OptionSpec> {
    keys::SECTION.iter().filter(|option| !["type", "instructions", "for", "seed"].contains(&option.name))
}

fn of_pages() -> impl Iterator<Item = &'static OptionSpec> {
    keys::PAGE.iter().filter(|option| option.name != "seed").chain([&keys::FONT, &BOOK])
}

fn of_run() -> impl Iterator<Item = &'static OptionSpec> {
    keys::PAGE
        .iter()
        .filter(|option| option.name == "seed")
        .chain(keys::CLASS.iter().filter(|option| keys::OF_A_LIST.iter().all(|own| own.name != option.name)))
}

/// Each option of any kind once, with the help of each kind that has it.
fn of_kinds() -> Vec<(OptionSpec, String)> {
    let mut all: Vec<(OptionSpec, String)> = Vec::new();
    for info in kinds::ALL.iter().map(|kind| kind.info()) {
        for option in keys::with_files(info.options) {
            let help = format!("{}: {}", info.name, option.help());
            match all.iter_mut().find(|(earlier, _)| earlier.name == option.name) {
                Some((_, earlier)) => *earlier += &format!("\n{help}"),
                None => all.push((option, help)),
            }
        }
    }
    all
}

fn flag(option: &OptionSpec, heading: &'static str) -> Arg {
    let arg = Arg::new(option.name)
        .long(option.name.replace('_', "-"))
        .help(option.help())
        .help_heading(heading)
        .allow_negative_numbers(true);
    let arg = if option.name == "level" { arg.alias("grade") } else { arg };
    match option.value {
        ValueType::Flag => arg.value_name("yes|no").num_args(0..=1).default_missing_value("yes"),
        ValueType::LargePrint => arg.value_name("yes|no|POINTS").num_args(0..=1).default_missing_value("yes"),
        ValueType::Number { .. } | ValueType::ReasonedNumber { .. } | ValueType::Step => arg.value_name("N"),
        ValueType::Picture(_) | ValueType::Icon | ValueType::Artwork => arg.value_name("PICTURE"),
        ValueType::Texts | ValueType::Words | ValueType::Questions => arg.value_name("A,B,…").action(ArgAction::Append),
        _ if option.name.ends_with("_file") || option.name == "font" => arg.value_name("FILE"),
        _ => arg.value_name(option.name.to_uppercase()),
    }
}

pub(super) fn for_pages() -> impl Iterator<Item = Arg> {
    of_pages().chain(of_section().filter(|option| option.name == "per_page")).map(|option| flag(option, "Pages"))
}

pub(super) fn for_generate() -> Vec<Arg> {
    let puzzles =
        of_section().filter(|option| option.name != "per_page").chain(of_run()).map(|option| flag(option, "Puzzles"));
    let own = of_kinds().into_iter().map(|(option, help)| flag(&option, "Options of some kinds").help(help));
    puzzles.chain(own).chain(for_pages()).collect()
}

fn given(args: &ArgMatches, name: &str) -> Option<(String, Value)> {
    let values: Vec<_> = args.get_many::<String>(name)?.map(String::as_str).collect();
    let value = match name {
        // A comma between repeated flags would run into a clue.
        "words" if values.len() > 1 && values.iter().any(|value| value.contains([',', ';'])) => {
            values.join("\n").into()
        }
        "words" | "questions" if values.len() > 1 => values.into(),
        _ => values.join(", ").into(),
    };
    Some((name.to_owned(), value))
}

/// What the flags of [`for_pages`] say.
pub(super) fn pagination(args: &ArgMatches) -> Value {
    for_pages().filter_map(|flag| given(args, flag.get_id().as_str())).collect()
}

/// The spec of one section that says what the flags of [`for_generate`] say.
pub(super) fn spec(kind: &str, args: &ArgMatches) -> Value {
    let given = |name: &str| given(args, name);
    let names = of_section().map(|option| option.name).chain(of_kinds().into_iter().map(|(option, _)| option.name));
    let mut section: Map<_, _> = names.filter_map(given).collect();
    section.insert("type".into(), kind.into());
    let mut spec: Map<_, _> = of_pages().chain(of_run()).filter_map(|option| given(option.name)).collect();
    // One flag each serves the section's list or, where there is none, the class list.
    if spec.contains_key("pupils_file") && !section.keys().any(|key| key.ends_with("_file")) {
        spec.extend(keys::OF_A_LIST.iter().filter_map(|option| section.remove_entry(option.name)));
    }
    spec.insert("puzzles".into(), json!([section]));
    spec.into()
}
