//! The hints beside sections and fields, and what a new entry starts with.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Entry, Field, FieldKind, Fields, Section};
use serde_json::{Value, json};

/// A hint, unless `text` is empty.
#[component]
pub fn Help(text: &'static str) -> impl IntoView {
    (!text.is_empty()).then(|| view! { <p class="hint">{text}</p> })
}

pub fn why_never(section: Section) -> &'static str {
    match section {
        Section::Affix => {
            "This can never drop. It needs a weight, and a base type that it fits, of its level or above."
        }
        Section::Unique | Section::Piece => {
            "This can never drop. It needs a weight, and its base type must be able to drop in its quality."
        }
        Section::Part => "This can never drop. List it among the parts of a base type that meets its condition.",
        _ => "This can never drop. Give it a weight in a table under \"Where it drops\", and check that its tags suit.",
    }
}

pub fn about(section: Section) -> &'static str {
    match section {
        Section::Table => "Weights may be whole or decimal, and need not add up to anything.",
        Section::Stat => {
            "An item's stat is its rarity's value, times the multipliers on its base type and its material. A stat \
             without values comes only from affixes."
        }
        Section::Bank => "One phrase is drawn from among those whose condition fits the item.",
        Section::Term => "Under each label, the first term whose condition holds gives the card's line.",
        _ => "",
    }
}

pub const PATTERNS: &str = "In a pattern, {name-of-a-bank} draws from that bank; {item}, {part} and {material} name \
                            the thing; {is|are} agrees with it. Any other phrase stays exactly as typed.";

pub fn field(section: Section, field: &Field) -> &'static str {
    match (section, field.key) {
        (Section::Table, "family") => "A preset uses the first table of a family whose condition holds.",
        (Section::Base, "level") => "Higher levels allow stronger affixes, and are rarer in ARPG.",
        (Section::Base, "tier") => "Sets the rarity in Roguelike and ARPG.",
        (Section::Base, "class") => "The line under the name.",
        (Section::Base, "parts") => "Descriptions speak of these. It needs three or more.",
        (_, "stats") => "A stat that is not listed is multiplied by 1.",
        (_, "group") => "An item takes one affix from a group.",
        (_, "topic") => "An item says one thing at most on a topic.",
        (_, "topics") => "Words, parted by spaces. An item with this affix gets no phrase on these topics.",
        (Section::Stat, "step") => "A modifier's amount, flat or in percent, is divided by this and rounded up.",
        (Section::Stat, "d20" | "whitehack") => {
            "Such as: {n} to Stealth. {n} is the number of steps. Empty leaves it generic."
        }
        (_, "worth") => "Prices follow power.",
        (_, "pattern") => PATTERNS,
        (_, "affixes") => "Up to three on a side, one from a group. Each must fit the base type.",
        (_, "tags") => "Words, parted by spaces. Tags decide which phrases, affixes and materials fit.",
        _ if field.kind == FieldKind::Condition => "Tags or ids, as in: weapon edged|pointed !bow. Empty means always.",
        _ => "",
    }
}

/// The least that makes a valid entry, for the sections whose entries need no row in another.
pub fn blank(tables: &Tables, section: Section, name: &str) -> Option<Fields> {
    let tier = |rarity: &Entry| (rarity.id.clone(), rarity.fields["tier"].clone());
    let fields = match section {
        Section::Bank => json!({}),
        Section::Affix => json!({
            "name": name,
            "side": if name.starts_with("of ") { "suffix" } else { "prefix" },
            "group": name,
            "modifiers": [{ "stat": "luck", "min": 1, "max": 3 }],
        }),
        Section::Unique => json!({ "name": name, "base": "longsword" }),
        Section::Set => json!({ "name": name }),
        Section::Stat => {
            json!({ "name": name, "values": Value::Object(tables.entries(Section::Rarity).map(tier).collect()) })
        }
        _ => return None,
    };
    fields.as_object().cloned()
}
