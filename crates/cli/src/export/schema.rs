//! The JSON Schema of exported content. It is made from the engine's own list of fields, so the two cannot drift apart.

use anyhow::Result;
use lootwright_engine::content::{Field, FieldKind, Section};
use serde_json::{Value, json};

/// All but the sections: the document's head, the lists that users cannot change, and the shapes of nested values.
const FRAME: &str = include_str!("frame.json");
/// A base has none of these if its kind does without.
const BY_KIND: [&str; 2] = ["slot", "parts"];

pub fn of_content() -> Result<Value> {
    let mut schema: Value = serde_json::from_str(FRAME)?;
    for &section in Section::ALL {
        schema["properties"]["sections"]["properties"][section.key()] = list_of(entry(section));
    }
    Ok(schema)
}

fn entry(section: Section) -> Value {
    let mut properties = json!({ "id": defined("id") });
    for field in section.fields() {
        properties[field.key] = value(field.kind);
        properties[field.key]["title"] = field.label.into();
    }
    if section.can_switch_off() {
        properties["off"] = json!({ "type": "boolean", "default": false, "title": "Is switched off, and never drops" });
    }
    let is_always_there =
        |field: &&Field| field.required && !(section == Section::Base && BY_KIND.contains(&field.key));
    let required = section.fields().iter().filter(is_always_there).map(|field| field.key);
    json!({ "type": "object", "required": Value::from_iter(["id"].into_iter().chain(required)), "properties": properties })
}

fn defined(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn list_of(item: Value) -> Value {
    json!({ "type": "array", "items": item })
}

fn text(description: &str) -> Value {
    json!({ "type": "string", "description": description })
}

fn numbers(description: &str) -> Value {
    json!({ "type": "object", "additionalProperties": { "type": "number" }, "description": description })
}

fn value(kind: FieldKind) -> Value {
    let id_in = |section: Section| text(&format!("An id in the section {}.", section.key()));
    match kind {
        FieldKind::Text | FieldKind::Prose => json!({ "type": "string" }),
        FieldKind::Condition => {
            text("Facts that must all hold, such as: weapon edged|pointed !bow. | is or; ! is not.")
        }
        FieldKind::Flag => json!({ "type": "boolean", "default": false }),
        FieldKind::Whole(low, high) => json!({ "type": "integer", "minimum": low, "maximum": high }),
        FieldKind::Amount => json!({ "type": "number", "minimum": 0 }),
        FieldKind::Weight => json!({ "type": "number", "minimum": 0, "default": 1 }),
        FieldKind::Color => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }),
        FieldKind::Tags | FieldKind::Lines => list_of(json!({ "type": "string" })),
        FieldKind::Choice(words) => json!({ "enum": words }),
        FieldKind::Id(section) => id_in(section),
        FieldKind::Ids(section) => list_of(id_in(section)),
        FieldKind::Made => text("main, second, or an id in the section material."),
        FieldKind::Numbers(section) => numbers(&format!("By id in the section {}.", section.key())),
        FieldKind::Weights => numbers("By id in the section that the field of names."),
        FieldKind::Layouts => numbers("Weights by the number of prefixes and suffixes, such as 2+1."),
        FieldKind::Modifiers => list_of(defined("modifier")),
        FieldKind::Bonuses => list_of(defined("bonus")),
        FieldKind::Pools => list_of(defined("pool")),
        FieldKind::Stages => list_of(defined("stage")),
        FieldKind::Bands => list_of(defined("band")),
        FieldKind::Swing => list_of(json!({ "type": "integer", "minimum": 0 })),
        FieldKind::Magic => defined("magic"),
        _ => json!({}),
    }
}
