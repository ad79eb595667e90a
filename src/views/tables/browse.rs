//! The ways to an entry: the sections, a section's list, and search.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;
use std::collections::HashSet;

use super::add::ask_for_entry;
use super::bank::ROOTS;
use super::editor::Editor;
use super::list::{EntryList, Listing};
use super::pages::{Page, Tab, TabGroup, plural, tab_groups};
use super::rolls::RollTableList;
use crate::state::editing::EntryId;
use crate::state::search::searchable;
use crate::ui::{Choice, Fold, Glyph, SelectField, TextField, counted, glyph, reveal_current};
use crate::widgets::entries::{name_of, noun, page_link};

const MOST_LISTED: usize = 1000;
const MOST_FOUND: usize = 60;

/// The sections as links, in groups. A phone has the list in the [`Sidebar`] instead.
#[component]
pub fn Sections(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let link = move |tab: Tab| {
        let current = move || (open.read().tab() == tab).then_some("true");
        view! { <a href=tab.link().to_string() aria-current=current>{tab.title()}</a> }
    };
    let group = move |TabGroup { title, tabs }| {
        view! {
            <div role="group" aria-label=title>
                <span aria-hidden="true">{title}</span>
                {tabs.into_iter().map(link).collect_view()}
            </div>
        }
    };
    view! {
        <nav class="tables-sections no-print" aria-label="Sections">
            <For each=move || tab_groups(&editor.built_in.get()) key=|group| group.tabs.clone() children=group />
        </nav>
    }
}

#[component]
fn SectionSelect(editor: Editor, open: Memo<Page>) -> impl IntoView {
    let choices = Memo::new(move |_| {
        let tabs = tab_groups(&editor.built_in.get()).into_iter().flat_map(|group| group.tabs);
        tabs.chain([Tab::Changes, Tab::Import]).map(|tab| Choice::new(tab.key(), tab.title())).collect::<Vec<_>>()
    });
    let value = Signal::derive(move || open.read().tab().key().to_owned());
    let choose = move |key: String| editor.router.push(page_link(&key));
    view! { <div class="section-list"><SelectField label="Section" value choices on_change=choose /></div> }
}

/// A section's entries, with the ones most often wanted first: the user's own, unless they are tables.
fn listed(tables: &Tables, section: Section) -> Vec<EntryId> {
    let presets = tables.presets();
    let first: Vec<&str> = match section {
        Section::Table => presets.iter().flat_map(|preset| &preset.tables).map(|id| &**id).collect(),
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
        if is_searching.get() { search(&tables, section, &query.get()) } else { listed(&tables, section) }
    });
    let most = move || if is_searching.get() { MOST_FOUND } else { MOST_LISTED };
    let shown = Memo::new(move |_| entries.read().iter().take(most()).cloned().collect::<Vec<_>>());
    let listing = Signal::derive(move || if is_searching.get() { Listing::Mixed } else { Listing::Section });

    // On a phone the list makes way for what was chosen from it.
    Effect::new(move || {
        open.track();
        is_unfolded.set(is_wide());
        reveal_current(".tables-side .entries");
    });
    // A search lasts while its results are opened, and ends when a section is chosen.
    Effect::new(move || {
        if editor.router.fragment.with(|fragment| fragment.get("id").is_none()) {
            query.set(String::new());
        }
    });
    let type_query = move |text: String| {
        is_unfolded.set(is_unfolded.get() || !text.is_empty());
        query.set(text);
    };

    let summary = Signal::derive(move || match (section.get(), entries.with(Vec::len)) {
        (_, count) if is_searching.get() => counted(count, "result"),
        (Some(section), count) => format!("All {count} {}", plural(section)),
        (None, _) => "Your roll tables".to_owned(),
    });
    let rest = move || {
        let note = match entries.with(Vec::len) {
            0 => "Nothing has that name. Try fewer letters.".to_owned(),
            count if count > most() => format!("{} more; narrow the search to see them.", count - most()),
            _ => return None,
        };
        Some(view! { <p class="hint">{note}</p> })
    };
    let add = move || {
        section.get().filter(|&section| editor.built_in.get().entries(section).len() > 0).map(|section| {
            view! {
                <button type="button" on:click=move |_| ask_for_entry(editor, section)>
                    {glyph(Glyph::Plus)}{format!("Add {}", noun(section))}
                </button>
            }
        })
    };
    view! {
        <div class="tables-side no-print">
            <SectionSelect editor open />
            <TextField label="Search all tables" value=query search=true on_input=type_query />
            {add}
            <Fold summary open=is_unfolded>
                <Show
                    when=move || is_searching.get() || section.get().is_some()
                    fallback=move || view! { <RollTableList editor /> }
                >
                    <div><EntryList editor entries=shown listing open />{rest}</div>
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
