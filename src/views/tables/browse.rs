//! The ways to an entry: the sections, a section's list, and search.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;
use lootwright_engine::fragment::Fragment;

use super::add::ask_for_copy;
use super::editor::Editor;
use super::names::{SECTIONS, bank_of, detail, name_in, name_of, noun, page, place, split};
use super::rolls;
use crate::ui::kit::{
    IntoNode, Node, block, button, counted, derive, each, effect, element, hint, keyed, lazy_fold, live, memo, nothing,
    reveal_current, search_box, select, text, views, words,
};
use crate::ui::{Choice, Glyph};

const MOST_LISTED: usize = 400;
const MOST_FOUND: usize = 60;
/// The banks that texts start from.
pub const ROOTS: [&str; 4] = ["name", "description", "shop-name", "shop-keeper"];

pub fn nav_link(to: &Fragment, is_current: Signal<bool>, children: Vec<Node>) -> Node {
    view! { <a href=to.to_string() aria-current=move || is_current.get().then_some("true")>{views(children)}</a> }
        .node()
}

/// The key and the title of each section.
fn tabs() -> Vec<(&'static str, &'static str)> {
    let mut tabs: Vec<_> = SECTIONS.iter().map(|(section, title, _)| (section.key(), *title)).collect();
    tabs.insert(5, ("roll", "Roll tables"));
    tabs
}

/// The key of the section that `open` is under. That is `SECTION/ID`, or the key of another page.
fn tab_of(open: Signal<String>) -> String {
    open.get().split('/').next().unwrap_or_default().replace("phrase", "bank")
}

/// A row of links. A phone has the list in [`sidebar`] instead.
pub fn sections(open: Signal<String>) -> Node {
    let tab = |(key, title)| nav_link(&page(key), derive(move || tab_of(open) == key), vec![words(title)]);
    let tabs = tabs().into_iter().map(tab).collect();
    view! { <nav class="tables-sections no-print" aria-label="Sections">{views(tabs)}</nav> }.node()
}

fn section_list(editor: Editor, open: Signal<String>) -> Node {
    let others = [("changes", "Changes"), ("import", "Import")];
    let choices: Vec<_> = tabs().iter().chain(&others).map(|(key, title)| Choice::new(key, title)).collect();
    let choose = move |key: String| editor.router.push(page(&key));
    block("section-list", vec![select("Section", derive(move || tab_of(open)), choices.into(), choose.into())])
}

/// A section's ids, with the ones most often wanted first: the user's own, unless they are tables.
pub fn listed(tables: &Tables, section: Section) -> Vec<String> {
    let mut ids: Vec<String> = Vec::new();
    match section {
        Section::Table => ids.extend(tables.presets().iter().flat_map(|it| &it.tables).map(|id| id.to_string())),
        Section::Bank => ids.extend(ROOTS.map(str::to_owned)),
        _ => {}
    }
    let added = tables.overlay().changes().filter(|change| change.0 == section && change.2.contains_key("new"));
    ids.extend(added.map(|change| change.1.to_owned()));
    ids.extend(tables.entries(section).map(|entry| entry.id.clone()));
    let mut once = Vec::new();
    for id in ids {
        if !once.contains(&id) {
            once.push(id);
        }
    }
    once
}

fn search(tables: &Tables, first: Section, query: &str) -> Vec<String> {
    let query = query.trim().to_lowercase();
    let others = SECTIONS.iter().map(|known| known.0).chain([Section::Phrase]).filter(|&section| section != first);
    let entries = [first].into_iter().chain(others).flat_map(|section| tables.entries(section));
    let found = entries.filter(|entry| {
        let text = format!("{} {}", name_of(entry), entry.text("note")).to_lowercase();
        query
            .split_whitespace()
            .all(|word| text.contains(word) || entry.section != Section::Phrase && entry.id.contains(word))
    });
    found.map(|entry| format!("{}/{}", entry.section.key(), entry.id)).collect()
}

/// How an entry stands: off, never drops, yours, changed, or nothing.
pub fn standing(editor: Editor, tables: &Tables, section: Section, id: &str) -> &'static str {
    let is_never = || editor.never.with(|never| never.iter().any(|key| split(key) == (section, id)));
    let has_changed_phrase = || tables.overlay().changes().any(|it| it.0 == Section::Phrase && bank_of(it.1) == id);
    match tables.overlay().change(section, id) {
        _ if tables.entry(section, id).is_some_and(|entry| entry.flag("off")) => "off",
        _ if is_never() => "never drops",
        Some(change) if change.contains_key("new") => "yours",
        Some(_) => "changed",
        None if section == Section::Bank && has_changed_phrase() => "changed",
        None => "",
    }
}

pub fn mark(standing: &str) -> Node {
    match standing {
        "" => nothing(),
        "off" | "never drops" => text("span", "badge warn", standing),
        _ => text("span", "badge", standing),
    }
}

/// Moves each table's preset from its row to a heading above its group.
fn group_tables(rows: &mut Vec<String>) {
    let mut group = String::new();
    for (at, row) in std::mem::take(rows).into_iter().enumerate() {
        let mut cells: Vec<_> = row.split('\n').collect();
        if cells[0].starts_with("table/") {
            if cells[2] != group {
                group = cells[2].to_owned();
                rows.push(format!("{group}\n{at}"));
            }
            cells[2] = "";
        }
        rows.push(cells.join("\n"));
    }
}

/// Links to entries, each given as `SECTION/ID`. `with_sections` says what kind of thing each is.
pub fn list(editor: Editor, keys: Signal<Vec<String>>, with_sections: Signal<bool>, open: Signal<String>) -> Node {
    // A row's key is all that it shows, so it is never rebuilt under the pointer without need.
    let rows = move || {
        let tables = editor.settled.get();
        let row = |key: &String| {
            let (section, id) = split(key);
            let mut detail = detail(&tables, section, id);
            if with_sections.get() && section != Section::Table {
                detail = if section == Section::Phrase { format!("in {detail}") } else { noun(section).to_owned() };
            }
            [key, &name_in(&tables, section, id), &detail, standing(editor, &tables, section, id)].join("\n")
        };
        let mut rows: Vec<String> = keys.with(|keys| keys.iter().take(MOST_LISTED).map(row).collect());
        if !with_sections.get() {
            group_tables(&mut rows);
        }
        rows
    };
    let row = move |row: String| {
        let cells: Vec<_> = row.split('\n').collect();
        if cells.len() < 4 {
            return text("li", "group", cells[0]);
        }
        let (key, (section, id)) = (cells[0].to_owned(), split(cells[0]));
        let children = vec![text("span", "", cells[1]), words(" "), mark(cells[3]), text("small", "", cells[2])];
        element("li", "", vec![nav_link(&place(section, id), derive(move || open.get() == key), children)])
    };
    element("ul", "entries", vec![each(rows, row)])
}

fn is_wide() -> bool {
    matches!(window().match_media("(min-width: 52rem)"), Ok(Some(query)) if query.matches())
}

pub fn sidebar(editor: Editor, open: Signal<String>) -> Node {
    let (query, is_open) = (RwSignal::new(String::new()), RwSignal::new(is_wide()));
    // The position in `SECTIONS`; past its end for roll tables.
    let tab = memo(move || match tab_of(open).as_str() {
        "roll" => SECTIONS.len(),
        key => SECTIONS.iter().position(|known| known.0.key() == key).unwrap_or_default(),
    });
    let section = move || SECTIONS.get(tab.get()).map_or(Section::Table, |known| known.0);
    let is_searching = memo(move || !query.get().trim().is_empty());
    let keys = memo(move || {
        let tables = editor.settled.get();
        if is_searching.get() {
            return search(&tables, section(), &query.get());
        }
        listed(&tables, section()).iter().map(|id| format!("{}/{id}", section().key())).collect::<Vec<_>>()
    });
    let most = move || if is_searching.get() { MOST_FOUND } else { MOST_LISTED };
    let shown = memo(move || keys.with(|keys| keys.iter().take(most()).cloned().collect::<Vec<_>>()));
    // On a phone the list makes way for what was chosen from it.
    effect(move || {
        open.track();
        is_open.set(is_wide());
        reveal_current(".tables-side .entries");
    });
    effect(move || {
        if !query.get().is_empty() {
            is_open.set(true);
        }
    });
    // A search lasts while its results are opened, and ends when a section is chosen.
    effect(move || {
        if editor.router.fragment.with(|it| it.get("id").is_none()) {
            query.set(String::new());
        }
    });
    let summary = live(move || {
        let count = keys.with(Vec::len);
        words(&match SECTIONS.get(tab.get()) {
            _ if is_searching.get() => counted(count, "result"),
            Some((Section::Table, ..)) => format!("All {count} tables"),
            Some((Section::Bank, ..)) => format!("All {count} word banks"),
            Some((_, title, _)) => format!("All {count} {}", title.to_lowercase()),
            None => "Your roll tables".to_owned(),
        })
    });
    let rest = move || match keys.with(Vec::len) {
        0 => hint("Nothing has that name. Try fewer letters."),
        count if count > most() => hint(&format!("{} more; narrow the search to see them.", count - most())),
        _ => nothing(),
    };
    let body = move || {
        keyed(
            move || if is_searching.get() { SECTIONS.len() + 1 } else { tab.get() },
            move |tab| match SECTIONS.get(tab) {
                None if tab == SECTIONS.len() => rolls::list(editor),
                _ => block("", vec![list(editor, shown, is_searching, open), live(rest)]),
            },
        )
    };
    let add = keyed(
        move || tab.get(),
        move |tab| match SECTIONS.get(tab) {
            Some(&(section, _, noun)) => {
                button("", Some(Glyph::Plus), &format!("Add {noun}"), move || ask_for_copy(editor, section, None))
            }
            None => nothing(),
        },
    );
    block(
        "tables-side no-print",
        vec![
            section_list(editor, open),
            search_box("Search all tables", query),
            add,
            lazy_fold(summary, is_open, body),
        ],
    )
}
