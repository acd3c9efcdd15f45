//! The spec's JSON Schema, from the same tables that the reader uses.
//!
//! It gives each value's usual spelling. The reader takes more: any letter case, and quoted numbers.

use serde_json::{Map, Value, json};

use super::paper::Paper;
use super::{keys, phrases};
use crate::base::{Language, Level, limits};
use crate::kinds;
use crate::puzzle::{Info, OptionSpec, ValueType};

pub(crate) fn schema() -> String {
    let infos = || kinds::ALL.iter().map(|kind| kind.info());
    let mut top_level = properties(&keys::top_level());
    extend(&mut top_level["pupils"], json!({ "allOf": [{ "$ref": "#/definitions/pupils" }] }));
    top_level["paper"] = paper();
    extend(&mut top_level["book"], book());
    extend(&mut top_level["wording"], wording());
    let if_kind = |info: &Info| json!({ "if": { "properties": { "type": { "const": info.name } }, "required": ["type"] }, "then": section(info) });
    let any_section = json!({
        "type": "object",
        "required": ["type"],
        "properties": { "type": { "enum": infos().map(|info| info.name).collect::<Value>() } },
        "allOf": infos().map(if_kind).collect::<Value>(),
    });
    extend(&mut top_level["puzzles"], json!({ "type": "array", "minItems": 1, "items": any_section }));
    let schema = json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A puzzlesheet spec",
        "type": "object",
        "required": ["puzzles"],
        "additionalProperties": false,
        "properties": top_level,
        "definitions": { "pupils": pupils() },
    });
    format!("{schema:#}\n")
}

fn section(info: &Info) -> Value {
    let mut properties = properties(&[keys::SECTION, &keys::of_kind(info)].concat());
    let levels = Level::ALL.into_iter().filter(|level| info.own_level(*level).is_some());
    let level = json!({ "enum": levels.map(Level::name).collect::<Value>() });
    extend(&mut properties["level"], json!({ "anyOf": [level, { "type": "array", "items": level }] }));
    properties.insert("grade".into(), properties["level"].clone());
    json!({ "additionalProperties": false, "properties": properties })
}

fn paper() -> Value {
    let own_size = json!({ "type": "string", "pattern": r"^[\d.]+ ?[a-z]* ?[x×] ?[\d.]+ ?(mm|cm|in|pt)$" });
    json!({ "description": keys::PAPER.help(), "anyOf": [{ "enum": Paper::NAMES }, own_size] })
}

fn book() -> Value {
    let flag_or = |properties| json!({ "anyOf": [constraint(ValueType::Flag), object(properties)] });
    let mut book = properties(keys::BOOK);
    extend(&mut book["cover"], flag_or(properties(keys::ON_COVER)));
    flag_or(book)
}

fn wording() -> Value {
    let keys: Value = phrases(Language::En).iter().map(|phrase| phrase.key()).collect();
    json!({ "type": "object", "propertyNames": { "enum": keys } })
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "additionalProperties": false, "properties": properties })
}

fn pupils() -> Value {
    let mut entry = properties(keys::PUPIL);
    extend(&mut entry["level"], json!({ "enum": Level::ALL.map(Level::name) }));
    extend(&mut entry["pupils"], json!({ "allOf": [{ "$ref": "#/definitions/pupils" }] }));
    let pupil_or_group = object(entry);
    json!({ "anyOf": [
        { "type": "integer", "minimum": 1, "maximum": limits::PUPILS },
        { "type": "string" },
        { "type": "array", "items": { "anyOf": [{ "type": "string" }, pupil_or_group] } },
    ] })
}

fn properties(options: &[OptionSpec]) -> Map<String, Value> {
    let property = |option: &OptionSpec| {
        let mut property = json!({ "description": option.help() });
        extend(&mut property, constraint(option.value));
        (option.name.to_owned(), property)
    };
    options.iter().map(property).collect()
}

fn constraint(value: ValueType) -> Value {
    match value {
        // To an editor, `yes` and `no` are texts.
        ValueType::Flag => json!({ "enum": [true, false, "yes", "no"] }),
        ValueType::Number { min, max } | ValueType::ReasonedNumber { min, max } => {
            json!({ "type": "integer", "minimum": min, "maximum": max })
        }
        ValueType::Size { min, max } => {
            json!({ "type": ["integer", "string"], "minimum": min, "maximum": max, "pattern": r"^\d+( ?[x×] ?\d+)?$" })
        }
        ValueType::Choice(names) => {
            let choice = |name: &&str| name.parse::<u32>().map_or(Value::from(*name), Value::from);
            json!({ "enum": names.iter().map(choice).collect::<Value>() })
        }
        // Whatever YAML makes of these, the reader takes their spelling.
        ValueType::Text | ValueType::Texts | ValueType::Words | ValueType::Picture => json!({}),
    }
}

fn extend(property: &mut Value, more: Value) {
    if let (Value::Object(property), Value::Object(more)) = (property, more) {
        property.extend(more);
    }
}
