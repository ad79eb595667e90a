//! What sections and entries are called, and the links to them.

use lootwright_engine::Tables;
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::fragment::Fragment;

use crate::ui::Choice;
use crate::ui::kit::{Node, capital, link};

/// Each section's title and what one entry is called, in the order in which they are offered.
pub const SECTIONS: [(Section, &str, &str); 15] = [
    (Section::Table, "Weights", "table"),
    (Section::Base, "Base types", "base type"),
    (Section::Material, "Materials", "material"),
    (Section::Affix, "Affixes", "affix"),
    (Section::Bank, "Words", "word bank"),
    (Section::Stat, "Stats", "stat"),
    (Section::Unique, "Uniques", "unique"),
    (Section::Set, "Item sets", "item set"),
    (Section::Piece, "Set pieces", "set piece"),
    (Section::Rarity, "Rarities", "rarity"),
    (Section::Quality, "Qualities", "quality"),
    (Section::Kind, "Kinds", "kind"),
    (Section::Part, "Parts", "part"),
    (Section::Construction, "Constructions", "construction"),
    (Section::Term, "Game terms", "game term"),
];

pub fn noun(section: Section) -> &'static str {
    SECTIONS.iter().find(|known| known.0 == section).map_or(section.key(), |known| known.2)
}

pub fn sentence(text: &str) -> String {
    capital(text) + "."
}

pub fn name_of(entry: &Entry) -> &str {
    let keys: &[&str] = if entry.section == Section::Term { &["label"] } else { &["name", "text"] };
    keys.iter().map(|key| entry.text(key)).find(|name| !name.is_empty()).unwrap_or(&entry.id)
}

pub fn name_in(tables: &Tables, section: Section, id: &str) -> String {
    tables.entry(section, id).map_or(id, name_of).to_owned()
}

/// A name that tells an entry from its namesakes: "light gloves", where the item says "gloves".
pub fn full_name(tables: &Tables, section: Section, id: &str) -> String {
    let name = name_in(tables, section, id);
    let has_twin = || tables.entries(section).any(|other| other.id != id && name_of(other) == name);
    match section {
        Section::Table => format!("{name} ({})", detail(tables, section, id)),
        Section::Phrase | Section::Term => name,
        _ if has_twin() => format!("{name} ({id})"),
        _ => name,
    }
}

/// A word or two that places an entry in its list.
pub fn detail(tables: &Tables, section: Section, id: &str) -> String {
    let Some(entry) = tables.entry(section, id) else { return String::new() };
    match section {
        Section::Table => {
            let presets = tables.presets();
            let users: Vec<_> = presets.iter().filter(|preset| preset.tables.iter().any(|it| **it == *id)).collect();
            match users[..] {
                [] => "unused".to_owned(),
                [only] => only.name.to_string(),
                _ => "shared".to_owned(),
            }
        }
        Section::Base => entry.text("slot").to_owned(),
        Section::Affix => format!("{}, level {}", entry.text("group"), entry.fields.get("level").unwrap_or(&1.into())),
        Section::Unique | Section::Piece => name_in(tables, Section::Base, entry.text("base")),
        Section::Phrase => bank_of(id).to_owned(),
        Section::Term => format!("{} {:.20}", entry.text("system"), entry.text("when")),
        _ => String::new(),
    }
}

pub fn bank_of(phrase: &str) -> &str {
    phrase.split('/').next().unwrap_or_default()
}

/// Adds a choice to a list that is kept in alphabetical order.
fn insert(choices: &mut Vec<Choice>, choice: Choice) {
    let label = choice.label.to_lowercase();
    choices.insert(choices.partition_point(|earlier| earlier.label.to_lowercase() <= label), choice);
}

/// The entries of a section for which `wanted` holds, to choose from.
pub fn choices(tables: &Tables, section: Section, wanted: &dyn Fn(&Entry) -> bool) -> Vec<Choice> {
    let mut choices = Vec::new();
    for entry in tables.entries(section).filter(|entry| wanted(entry)) {
        let name = match section {
            Section::Affix | Section::Term => format!("{} ({})", name_of(entry), detail(tables, section, &entry.id)),
            _ => full_name(tables, section, &entry.id),
        };
        insert(&mut choices, Choice::new(&entry.id, name));
    }
    choices
}

/// A section, or one of the view's other pages.
pub fn page(key: &str) -> Fragment {
    Fragment::new("tables").with("section", key)
}

pub fn place(section: Section, id: &str) -> Fragment {
    page(section.key()).with("id", id)
}

/// Reads `SECTION/ID`.
pub fn split(key: &str) -> (Section, &str) {
    let (section, id) = key.split_once('/').unwrap_or_default();
    (Section::from_key(section).unwrap_or(Section::Table), id)
}

pub fn entry_link(tables: &Tables, section: Section, id: &str) -> Node {
    link("", &full_name(tables, section, id), &place(section, id))
}
