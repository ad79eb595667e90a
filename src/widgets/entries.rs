//! What the entries of the tables are called, and the links to them.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, Overlay, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Edition, Tables};
use std::collections::HashMap;

use crate::state::workbench::tables_of;
use crate::ui::{Choice, Problem};

/// How many names a sentence lists before it counts the rest.
const MOST_NAMED: usize = 8;

/// Builds a view on the built-in tables, or says why they cannot be had.
pub fn with_built_in<View: IntoView + 'static>(build: impl FnOnce(Tables) -> View) -> AnyView {
    match tables_of(Edition::NEWEST, &Overlay::default()) {
        Ok(tables) => build(tables).into_any(),
        Err(why) => view! { <Problem text=Some(why.to_string()) /> }.into_any(),
    }
}

/// What one entry of a section is called.
pub fn noun(section: Section) -> &'static str {
    match section {
        Section::Base => "base type",
        Section::Bank => "word bank",
        Section::Set => "item set",
        Section::Piece => "set piece",
        Section::Term => "game term",
        _ => section.key(),
    }
}

pub fn name_of(entry: &Entry) -> &str {
    let keys: &[&str] = if entry.section == Section::Term { &["label"] } else { &["name", "text"] };
    keys.iter().map(|key| entry.text(key)).find(|name| !name.is_empty()).unwrap_or(&entry.id)
}

pub fn name_in(tables: &Tables, section: Section, id: &str) -> String {
    tables.entry(section, id).map_or(id, name_of).to_owned()
}

/// A name that tells an entry from its namesakes: "gloves (light-gloves)", where the item says "gloves".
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
        Section::Base if entry.text("slot").is_empty() => name_in(tables, Section::Kind, entry.text("kind")),
        Section::Base => entry.text("slot").to_owned(),
        Section::Affix => format!("{}, level {}", entry.text("group"), entry.fields.get("level").unwrap_or(&1.into())),
        Section::Unique | Section::Piece => name_in(tables, Section::Base, entry.text("base")),
        Section::Power => themes_of(entry).take(2).collect::<Vec<_>>().join(", "),
        Section::Phrase => bank_of(id).to_owned(),
        Section::Source => entry.text("group").to_owned(),
        Section::Term => format!("{} {:.20}", entry.text("system"), entry.text("when")),
        _ => String::new(),
    }
}

/// The ids of a power's or a curse's themes.
pub fn themes_of(entry: &Entry) -> impl Iterator<Item = &str> {
    entry.fields.get("themes").and_then(|ids| ids.as_array()).into_iter().flatten().filter_map(|id| id.as_str())
}

pub fn bank_of(phrase: &str) -> &str {
    phrase.split('/').next().unwrap_or_default()
}

/// `a, b, c`, or the first few and how many more there are.
pub fn some_of(names: &[String]) -> String {
    match names.split_at_checked(MOST_NAMED) {
        Some((first, rest)) if !rest.is_empty() => format!("{}, and {} more", first.join(", "), rest.len()),
        _ => names.join(", "),
    }
}

/// The entries of a section for which `wanted` holds, in alphabetical order.
pub fn choices(tables: &Tables, section: Section, wanted: impl Fn(&Entry) -> bool) -> Vec<Choice> {
    // Looking for each entry's namesakes would be slow among a game's thousand sources.
    let mut bearers = HashMap::<&str, usize>::new();
    tables.entries(section).for_each(|entry| *bearers.entry(name_of(entry)).or_default() += 1);
    let label = |entry: &Entry| match section {
        Section::Affix | Section::Term => format!("{} ({})", name_of(entry), detail(tables, section, &entry.id)),
        _ if section != Section::Table && bearers[name_of(entry)] == 1 => name_of(entry).to_owned(),
        _ => full_name(tables, section, &entry.id),
    };
    let entries = tables.entries(section).filter(|entry| wanted(entry));
    let mut choices: Vec<_> = entries.map(|entry| Choice::new(&entry.id, label(entry))).collect();
    choices.sort_by_cached_key(|choice| choice.label.to_lowercase());
    choices
}

/// The link to a section of Tables, or to one of its other pages.
pub fn page_link(key: &str) -> Fragment {
    Fragment::new("tables").with("section", key)
}

/// The link to an entry in Tables.
pub fn entry_link(section: Section, id: &str) -> Fragment {
    page_link(section.key()).with("id", id)
}

/// An entry's name, which leads to it.
#[component]
pub fn EntryLink(tables: Memo<Tables>, section: Section, id: String) -> impl IntoView {
    let href = entry_link(section, &id).to_string();
    view! { <a href=href>{move || full_name(&tables.get(), section, &id)}</a> }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edition_1() -> Tables {
        Tables::new(&Edition::get(1).unwrap(), &Overlay::default()).unwrap()
    }

    #[test]
    fn namesakes_are_told_apart_by_id() {
        assert_eq!(full_name(&edition_1(), Section::Base, "light-gloves"), "gloves (light-gloves)");
        assert_eq!(full_name(&edition_1(), Section::Base, "dagger"), "dagger");
    }

    #[test]
    fn choices_are_in_alphabetical_order() {
        let labels: Vec<_> = choices(&edition_1(), Section::Rarity, |_| true).into_iter().map(|it| it.label).collect();
        assert_eq!(labels, ["common", "crude", "legendary", "mythical", "rare", "uncommon"]);
    }

    #[test]
    fn a_long_list_of_names_counts_the_rest() {
        let names: Vec<_> = (1..=10).map(|number| number.to_string()).collect();
        assert_eq!(some_of(&names[..8]), "1, 2, 3, 4, 5, 6, 7, 8");
        assert_eq!(some_of(&names), "1, 2, 3, 4, 5, 6, 7, 8, and 2 more");
    }
}
