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
            "This can never drop. It needs a weight, a base type that it fits, of its level or above, and a quality \
             that has affixes."
        }
        Section::Unique | Section::Piece => {
            "This can never drop. It needs a weight, and its base type must be able to drop in its quality."
        }
        Section::Power => {
            "This can never drop. It needs a weight, a theme that drops, and a magic item that it fits, of a rarity in \
             its range."
        }
        Section::Theme => "This can never drop. It needs a weight, and a power. Very rare items need two or three.",
        Section::Curse => {
            "This can never drop. It needs a weight, and a magic item that it fits, of its rarity or above."
        }
        Section::Material => {
            "This can never drop. It needs a weight under \"Where it drops\", and a base type that it suits, of a kind \
             that has a material."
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
        Section::Theme => "A magic item draws a theme, then a power of that theme, then its name, look and hook.",
        Section::Power => "Give a player a decision or something new to do, in words that can be ruled on at once.",
        Section::Curse => "A cursed item keeps its powers, and the curse is their price. Players do not see it.",
        Section::Source => "A monster, a chest or a table. Each pool runs by itself, and draws from its rows.",
        Section::Preset => "A way to roll items, which Items and Odds offer by name.",
        Section::Term => "Under each label, the first term whose condition holds gives the card's line.",
        _ => "",
    }
}

pub const PATTERNS: &str = "In a pattern, {name-of-a-bank} draws from that bank; {item}, {part} and {material} name \
                            the thing; {is|are} agrees with it. Any other phrase stays exactly as typed.";

pub fn field(section: Section, field: &Field) -> &'static str {
    match (section, field.key) {
        (Section::Table, "family") => "A preset uses the first table of a family whose condition holds.",
        (Section::Source, "group") => {
            "An encounter offers it under this heading. Empty makes it only a part of others."
        }
        (Section::Source, "cap") => "It stops after this many things. A stack is one thing.",
        (Section::Source, "assumes") => "One to a line. They are shown with its odds.",
        (Section::Preset, "currency") => "Such as credits.",
        (Section::Preset, "tags") => {
            "A preset's id makes the words and magic that are written for it fit this one too."
        }
        (Section::Preset, "swing") => "For a stage that keeps a tier, when Variance is on. Such as: [40, 55, 6]",
        (Section::Preset, "bands") => "Facts for conditions to test. Such as: [{\"to\": 4, \"fact\": \"party:1-4\"}]",
        (Section::Base, "level") => "Higher levels allow stronger affixes, and are rarer in ARPG.",
        (Section::Base, "tier") => "Sets the rarity in Roguelike and ARPG.",
        (Section::Base, "class") => "The line under the name.",
        (Section::Base, "parts") => "Descriptions speak of these. It needs three or more.",
        (Section::Power, "d20") => {
            "Start with the trigger, then give the effect and every number. {item} is the item, {dc} and {attack} follow \
             its rarity, {1d6/2d6/3d6} steps up with each rarity, and {is|are} agrees with boots."
        }
        (Section::Power | Section::Curse, "neutral") => "The same without dice or saves. Empty uses the d20 wording.",
        (Section::Power | Section::Curse, "fits") => {
            "Tags or ids, as in: weapon|wand !ranged. Empty means anything, potions and scrolls too."
        }
        (Section::Power, "themes") => "It drops on items of these themes.",
        (Section::Power, "to") => "Above this it can still be a lesser power.",
        (Section::Power, "uses") => "Such as 3, or 2/3 to step up with rarity. Empty means no limit.",
        (Section::Power, "recovery") => "The card adds the sentence that says so.",
        (Section::Power, "damage") => "Such as 1d4/1d6 cold. It joins the damage line.",
        (Section::Power, "weight") => "Among its theme's powers that fit.",
        (Section::Theme, "weight") => "Among the themes that have a power for the item.",
        (Section::Theme, "overlay") => "The id of a built-in theme, such as frost.",
        (Section::Power, "names") => {
            "One to a line, such as: {given-name}'s Shortcut. A line may start with a [condition]. Empty uses the theme's."
        }
        (Section::Theme, "names") => "One to a line, such as: the {place} Thaw. A line may start with a [condition].",
        (_, "looks") => {
            "One to a line, with no full stop: what players can see or feel, such as: [metal] a wet finger sticks to \
             the {stuff}"
        }
        (_, "hooks") => {
            "One to a line, for the game master: someone to ask or somewhere to go, such as: {person} wants {the-item} \
             back in {place}"
        }
        (_, "quirks") => "One to a line, and harmless, such as: any drink that you hold grows a skin of ice",
        (Section::Curse, "tell") => "A sign that a careful player could notice.",
        (Section::Curse, "effect") => {
            "With a trigger and numbers. It may hold {item}, {dc} and steps such as {1/5/25}."
        }
        (Section::Curse, "cure") => "A deed that lifts it.",
        (Section::Curse, "themes") => "With none, it suits any.",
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
        Section::Source => json!({
            "name": name,
            "group": "Yours",
            "pools": [{ "rows": [{ "coins": "gold", "quantity": "2d6" }, { "text": "Old boot" }] }],
        }),
        Section::Set => json!({ "name": name }),
        Section::Power => json!({
            "name": name,
            "d20": "As an action, point the {item} at a creature within {30/60} feet. It must make a DC {dc} Strength \
                    save or fall prone.",
            "themes": tables.entries(Section::Theme).filter(|it| !it.flag("off")).take(1).map(|it| &it.id).collect::<Vec<_>>(),
            "fits": "weapon|wand|trinket",
            "from": "uncommon",
            "uses": "3",
            "recovery": "dawn",
            "activation": "action",
        }),
        Section::Theme => json!({
            "name": name,
            "names": ["{given-name}'s {item}", "{item} of {place}"],
            "looks": ["{it|they} {is|are} warm to the touch"],
            "hooks": ["{person} has been asking after {the-item} in {place}"],
            "quirks": ["cats follow you"],
        }),
        Section::Curse => json!({
            "name": name,
            "tell": "The {item} {is|are} always a little damp.",
            "effect": "Whenever you finish a long rest, make a DC {dc} Wisdom save or wake a mile from where you lay down.",
            "cure": "Return the {item} to where {it was|they were} made.",
            "fits": "!potion !scroll",
            "from": "common",
        }),
        Section::Stat => {
            json!({ "name": name, "values": Value::Object(tables.entries(Section::Rarity).map(tier).collect()) })
        }
        _ => return None,
    };
    fields.as_object().cloned()
}
