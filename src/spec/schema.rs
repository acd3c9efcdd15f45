//! The spec's JSON Schema, from the same tables that the reader uses.
//!
//! It accepts what the reader does. An editor completes the usual spellings, and patterns let the others through.

use serde_json::{Map, Value, json};

use super::fields::SYNONYMS;
use super::{keys, phrases};
use crate::base::{Language, Level, limits};
use crate::kinds;
use crate::puzzle::{Info, OptionSpec, ValueType};
use crate::questions::Sums;

pub(crate) fn schema() -> String {
    let mut top_level = properties(&keys::top_level());
    constrain(&mut top_level["pupils"], json!([defined("pupils")]));
    constrain(&mut top_level["groups"], groups());
    constrain(&mut top_level["paper"], paper());
    constrain(&mut top_level["language"], language());
    constrain(&mut top_level["book"], book());
    constrain(&mut top_level["wording"], wording());
    let sections = json!({ "type": "array", "minItems": 1, "items": defined("section") });
    constrain(&mut top_level["puzzles"], json!([sections, defined("section")]));
    let mut schema = json!({ "$schema": "http://json-schema.org/draft-07/schema#", "title": "A puzzlesheet spec" });
    extend(&mut schema, object(top_level));
    extend(&mut schema, having("puzzles"));
    schema["definitions"] = json!({ "flag": flag(), "pupils": pupils(), "pupil": pupil(), "section": any_section() });
    format!("{schema:#}\n")
}

fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn any_section() -> Value {
    let names: Vec<_> = kinds::ALL.iter().map(|kind| kind.info().name).collect();
    let for_kind = |info: &Info| {
        let is_named = json!({ "properties": { "type": one_of(&[info.name]) }, "required": ["type"] });
        json!({ "if": is_named, "then": section(info) })
    };
    let mut section = json!({
        "type": "object",
        "properties": { "type": one_of(&names) },
        "allOf": kinds::ALL.iter().map(|kind| for_kind(kind.info())).collect::<Value>(),
    });
    extend(&mut section, having("type"));
    section
}

fn section(info: &Info) -> Value {
    let mut properties = properties(&[keys::SECTION, &keys::with_files(info.options)].concat());
    let names: Vec<_> =
        Level::ALL.into_iter().filter(|level| info.own_level(*level).is_some()).map(Level::name).collect();
    let several = text_like(&format!(r"{0}(\s*[,;]\s*{0})*", any_spelling(&names)));
    let list = json!({ "type": "array", "items": { "anyOf": [{ "enum": names }, several] } });
    constrain(&mut properties["level"], json!([{ "enum": names }, several, list]));
    properties.insert("grade".into(), properties["level"].clone());
    object(properties)
}

fn paper() -> Value {
    let ValueType::Choice(names) = keys::PAPER.value else { unreachable!("the named papers are choices") };
    let named = format!(r"{}?\s*{}", any_spelling(&["us", "din"]), any_spelling(names));
    json!([{ "enum": names }, text_like(&named), text_like(r"\d.*([xX×*]|by)\s*\d.*")])
}

/// A code, perhaps with a country, or a language's name.
fn language() -> Value {
    let names: Vec<_> = Language::CODES.into_iter().chain(super::pagination::language_names()).collect();
    json!([{ "enum": Language::CODES }, text_like(&format!("{}([-_ ].*)?", any_spelling(&names)))])
}

fn book() -> Value {
    let mut book = properties(keys::BOOK);
    constrain(&mut book["cover"], json!([defined("flag"), object(properties(keys::ON_COVER))]));
    json!([defined("flag"), object(book)])
}

/// A key has too many spellings to check, so the usual ones are only offered.
fn wording() -> Value {
    let offered: Map<_, _> = phrases(Language::En).iter().map(|phrase| (phrase.key().to_owned(), json!({}))).collect();
    json!([{ "type": "object", "properties": offered }])
}

fn pupils() -> Value {
    json!({ "anyOf": [
        { "type": "integer", "minimum": 1, "maximum": limits::PUPILS },
        { "type": "string" },
        { "type": "array", "items": defined("pupil") },
        { "type": "object", "allOf": [defined("pupil")] },
    ] })
}

/// Each has options, or just a level.
fn groups() -> Value {
    let level = one_of(&Level::ALL.map(Level::name));
    let mut group = properties(&keys::of_group());
    constrain(&mut group["level"], json!([level]));
    json!([{ "type": "object", "additionalProperties": { "anyOf": [object(group), level, { "type": "null" }] } }])
}

/// A name, an entry with options, or `Ben: hard`.
fn pupil() -> Value {
    let level = one_of(&Level::ALL.map(Level::name));
    let mut entry = properties(&keys::of_pupil());
    constrain(&mut entry["level"], json!([level]));
    constrain(&mut entry["pupils"], json!([defined("pupils")]));
    let with_levels = json!({ "type": "object", "additionalProperties": level });
    json!({ "anyOf": [{ "type": ["string", "number", "boolean", "null"] }, object(entry), with_levels] })
}

/// To an editor, `yes` and `no` are texts.
fn flag() -> Value {
    let spelled = text_like(&any_spelling(&["true", "yes", "on", "y", "false", "no", "off", "n"]));
    json!({ "anyOf": [{ "enum": [true, false, "yes", "no"] }, spelled] })
}

/// A map of these keys, in any of their spellings. Only the usual spelling has its value checked.
fn object(properties: Map<String, Value>) -> Value {
    let mut names = vec!["<<"];
    names.extend(properties.keys().flat_map(|key| with_synonyms(key)));
    json!({ "type": "object", "propertyNames": text_like(&any_spelling(&names)), "properties": properties })
}

/// Requires a key, in any of its spellings.
fn having(key: &str) -> Value {
    let spelled = text_like(&any_spelling(&[with_synonyms(key), vec!["<<"]].concat()));
    json!({ "anyOf": [{ "required": [key] }, { "not": { "propertyNames": { "not": spelled } } }] })
}

fn with_synonyms(key: &str) -> Vec<&str> {
    let synonyms = SYNONYMS.iter().filter(|(_, name)| *name == key).map(|(synonym, _)| *synonym);
    std::iter::once(key).chain(synonyms).collect()
}

fn properties(options: &[OptionSpec]) -> Map<String, Value> {
    let mut properties = Map::new();
    for option in options {
        let mut property = json!({ "description": option.help() });
        if let Some(forms) = forms(option.value) {
            constrain(&mut property, forms);
        }
        properties.insert(option.name.to_owned(), property);
    }
    properties
}

/// The forms that a value may have. `None` where the reader takes its spelling, whatever YAML makes of it.
fn forms(value: ValueType) -> Option<Value> {
    let within = |min: usize, max: usize| json!({ "type": "integer", "minimum": min, "maximum": max });
    match value {
        ValueType::Flag => Some(json!([defined("flag")])),
        ValueType::Number { min, max } | ValueType::ReasonedNumber { min, max } => {
            Some(json!([within(min as usize, max as usize), text_like(r"[\d,_.]+")]))
        }
        ValueType::Size { min, max } => {
            let pair = json!({ "type": "array", "minItems": 2, "maxItems": 2 });
            Some(json!([within(min, max), text_like(r"\d+(\s*([xX×*]|[Bb][Yy])\s*\d+)?"), pair]))
        }
        ValueType::Choice(names) => {
            let as_yaml = |name: &&str| name.parse::<u32>().map_or(Value::from(*name), Value::from);
            let mut forms = vec![json!({ "enum": names.iter().map(as_yaml).collect::<Value>() })];
            forms.push(text_like(&any_spelling(names)));
            if names.contains(&"none") {
                forms.extend([json!({ "const": false }), text_like(&any_spelling(&["no", "off", "n"]))]);
            }
            Some(forms.into())
        }
        ValueType::LargePrint => {
            let (least, most) = super::LargePrint::POINTS.into_inner();
            Some(json!([defined("flag"), within(least.into(), most.into()), text_like(r"\d+\s*([Pp][A-Za-z]+)?")]))
        }
        ValueType::Step => {
            let most = i64::from(limits::STEPS);
            let step = json!({ "anyOf": [{ "type": "integer", "minimum": -most, "maximum": most }, text_like(r"[-+−–]?\s*\d+")] });
            Some(json!([step, { "type": "object", "additionalProperties": step }]))
        }
        ValueType::Sums => Some(json!([{ "enum": Sums::USUAL }, { "type": ["string", "array", "object"] }])),
        ValueType::Text
        | ValueType::Texts
        | ValueType::Words
        | ValueType::Questions
        | ValueType::Picture(_)
        | ValueType::Icon
        | ValueType::Artwork => None,
    }
}

/// Lets a property have any of these forms, or be left empty.
fn constrain(property: &mut Value, mut forms: Value) {
    if let Value::Array(forms) = &mut forms {
        forms.push(json!({ "type": "null" }));
    }
    property["anyOf"] = forms;
}

fn one_of(names: &[&str]) -> Value {
    json!({ "anyOf": [{ "enum": names }, text_like(&any_spelling(names))] })
}

/// A whole text that matches, perhaps in the curly quotes that the reader takes off.
fn text_like(pattern: &str) -> Value {
    json!({ "type": "string", "pattern": format!(r"^[\s“”‘’„]*{pattern}[\s“”‘’„]*$") })
}

/// A pattern for any of the names, in any letter case and with any separator or none.
fn any_spelling(names: &[&str]) -> String {
    let spell = |char: char| match char {
        '_' | '-' => "[ _-]?".to_owned(),
        _ if char.is_alphabetic() => format!("[{char}{}]", char.to_uppercase()),
        _ => char.to_string(),
    };
    let spellings: Vec<String> = names.iter().map(|name| name.chars().map(spell).collect()).collect();
    format!("({})", spellings.join("|"))
}

fn extend(schema: &mut Value, more: Value) {
    if let (Value::Object(schema), Value::Object(more)) = (schema, more) {
        schema.extend(more);
    }
}
