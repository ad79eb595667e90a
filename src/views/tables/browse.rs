//! The ways to an entry: a preset's path, a section's list, and search.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;
use std::collections::HashSet;

use super::add::ask_for_entry;
use super::bank::ROOTS;
use super::editor::Editor;
use super::games::ImportGame;
use super::list::{EntryList, Listing};
use super::nav::SectionSelect;
use super::pages::{Page, Tab, bulk_link, plural};
use super::path::{PresetPath, step_tables};
use super::rolls::{self, RollTableList};
use crate::state::editing::EntryId;
use crate::state::search::searchable;
use crate::ui::{Fold, Glyph, TextField, counted, glyph, reveal_current};
use crate::widgets::entries::{name_of, noun};

const MOST_LISTED: usize = 1000;
const MOST_FOUND: usize = 60;

/// A section's entries, with the ones most often wanted first: the user's own.
fn listed(tables: &Tables, section: Section) -> Vec<EntryId> {
    let first: Vec<&str> = match section {
        Section::Bank => ROOTS.into_iter().filter(|id| tables.entry(section, id).is_some()).collect(),
        _ => Vec::new(),
    };
    let added = tables.overlay().changes().filter(|change| change.0 == section && change.2.contains_key("new"));
    // A source without a group is only a part of others.
    let offered = tables.entries(section).filter(|it| section == Section::Source && !it.text("group").is_empty());
    let ids = first
        .into_iter()
        .chain(added.map(|change| change.1))
        .chain(offered.map(|it| &*it.id))
        .chain(tables.entries(section).map(|it| &*it.id));
    let mut seen = HashSet::new();
    ids.filter(|id| seen.insert(*id)).map(|id| EntryId::new(section, id)).collect()
}

/// The entries that have every word of `query`: those of `first`, then the other sections', then phrases.
fn search(tables: &Tables, first: Section, query: &str) -> Vec<EntryId> {
    let query = searchable(query);
    let mut sections = Section::ALL.to_vec();
    sections.sort_by_key(|&section| (section != first, section == Section::Phrase));
    let found = sections.into_iter().flat_map(|section| tables.entries(section)).filter(|entry| {
        let rules = if entry.section == Section::Power { entry.text("d20") } else { "" };
        let text = searchable(&[name_of(entry), entry.text("note"), rules].join(" "));
        let has = |word| text.contains(word) || entry.section != Section::Phrase && entry.id.contains(word);
        query.split_whitespace().all(has)
    });
    found.map(|entry| EntryId::new(entry.section, &entry.id)).collect()
}

fn is_wide() -> bool {
    matches!(window().match_media("(min-width: 52rem)"), Ok(Some(query)) if query.matches())
}

#[component]
pub fn Sidebar(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let (query, is_unfolded) = (RwSignal::new(String::new()), RwSignal::new(is_wide()));
    // The section that is listed; none where roll tables are.
    let section = Memo::new(move |_| match open.read().tab() {
        Tab::Section(section) => Some(section),
        Tab::RollTables => None,
        Tab::Changes | Tab::Import => Some(Section::Table),
    });
    let is_searching = Memo::new(move |_| !query.read().trim().is_empty());
    let entries = Memo::new(move |_| {
        let (tables, section) = (editor.settled.get(), section.get().unwrap_or(Section::Table));
        match section {
            _ if is_searching.get() => search(&tables, section, &query.get()),
            Section::Table => step_tables(editor, &tables, &open.read()),
            _ => listed(&tables, section),
        }
    });
    let roll_tables = Memo::new(move |_| rolls::found(&query.get()));
    let most = move || if is_searching.get() { MOST_FOUND } else { MOST_LISTED };
    let shown = Memo::new(move |_| entries.read().iter().take(most()).cloned().collect::<Vec<_>>());
    let listing = Signal::derive(move || if is_searching.get() { Listing::Mixed } else { Listing::Section });

    // Changes and Import belong to no section, and keep only the search.
    let is_aside = Memo::new(move |_| matches!(open.read().tab(), Tab::Changes | Tab::Import));
    let has_path = Memo::new(move |_| section.get() == Some(Section::Table) && !is_searching.get() && !is_aside.get());

    // On a phone the list makes way for what was chosen from it. Nor is it needed where the page shows its whole step.
    Effect::new(move || {
        let has_grids = matches!(*open.read(), Page::Grids(_));
        let is_bare = editor.router.fragment.with_untracked(|fragment| fragment.get("id").is_none());
        let is_step = section.get_untracked() == Some(Section::Table) && (is_bare || !is_searching.get_untracked());
        let is_alone = || step_tables(editor, &editor.tables.get(), &open.read()).len() < 2;
        let is_all_shown = is_step && (has_grids || untrack(is_alone));
        is_unfolded.set(is_wide() && !is_all_shown);
        reveal_current(".tables-side .entries");
    });
    // A search lasts while its results are opened, and ends when a section is chosen.
    Effect::new(move || {
        if editor.router.fragment.with(|fragment| fragment.get("id").or(fragment.get("t")).is_none()) {
            query.set(String::new());
        }
    });
    let type_query = move |text: String| {
        is_unfolded.set(is_unfolded.get() || !text.is_empty());
        query.set(text);
    };

    let summary = Signal::derive(move || match (section.get(), entries.with(Vec::len)) {
        (_, count) if is_searching.get() => counted(count + roll_tables.with(Vec::len), "result"),
        (Some(Section::Table), count) => format!("{} in this step", counted(count, "table")),
        (Some(section), count) => format!("All {count} {}", plural(section)),
        (None, _) => "Your roll tables".to_owned(),
    });
    let rest = move || {
        let note = match entries.with(Vec::len) {
            0 if !roll_tables.with(Vec::is_empty) && is_searching.get() => return None,
            0 => "Nothing has that name. Try fewer letters.".to_owned(),
            count if count > most() => format!("{} more; narrow the search to see them.", count - most()),
            _ => return None,
        };
        Some(view! { <p class="hint">{note}</p> })
    };
    let add = move || {
        section.get().filter(|&section| !is_aside.get() && editor.built_in.get().entries(section).len() > 0).map(
            |section| {
                view! {
                    <button type="button" on:click=move |_| ask_for_entry(editor, section)>
                        {glyph(Glyph::Plus)}{format!("Add {}", noun(section))}
                    </button>
                }
            },
        )
    };
    let bulk = move || {
        let href = bulk_link(section.get().filter(|_| !is_searching.get())?).to_string();
        Some(view! { <a class="bulk-link" href=href>"Edit in bulk"</a> })
    };
    view! {
        <div class="tables-side no-print">
            <SectionSelect editor open />
            <TextField label="Search all tables" value=query search=true on_input=type_query />
            <Show when=move || has_path.get()><PresetPath editor open /></Show>
            {add}
            <Show when=move || section.get() == Some(Section::Source)>
                <div class="game-button"><ImportGame editor /></div>
            </Show>
            <Fold summary open=is_unfolded attr:hidden=move || is_aside.get() && !is_searching.get()>
                <Show
                    when=move || is_searching.get() || section.get().is_some()
                    fallback=move || view! {
                        <div class="stack">
                            <RollTableList editor ids=roll_tables />
                            <a class="button" href=Tab::Import.link().to_string()>"New roll table"</a>
                        </div>
                    }
                >
                    <div>
                        {bulk}
                        <Show when=move || is_searching.get() && !roll_tables.with(Vec::is_empty)>
                            <RollTableList editor ids=roll_tables />
                        </Show>
                        <EntryList editor entries=shown listing open />
                        {rest}
                    </div>
                </Show>
            </Fold>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::Edition;
    use lootwright_engine::content::Overlay;
    use serde_json::json;

    fn with_moon_set() -> Tables {
        let overlay = Overlay::from_value(json!({ "set": { "moon": { "new": true, "name": "Dagger Moon" } } }));
        Tables::new(&Edition::get(1).unwrap(), &overlay.unwrap()).unwrap()
    }

    #[test]
    fn the_users_own_entries_are_listed_first_and_once() {
        let (tables, moon) = (with_moon_set(), EntryId::new(Section::Set, "moon"));
        let listed = listed(&tables, Section::Set);
        assert_eq!((&listed[0], listed.len()), (&moon, tables.entries(Section::Set).len()));
    }

    #[test]
    fn a_search_needs_every_word_and_starts_in_the_open_section() {
        let tables = with_moon_set();
        assert_eq!(search(&tables, Section::Set, "DAGGER")[0].id, "moon");
        assert_eq!(search(&tables, Section::Base, "dagger")[0].id, "dagger");
        assert_eq!(search(&tables, Section::Base, "moon dagger"), [EntryId::new(Section::Set, "moon")]);
    }
}
