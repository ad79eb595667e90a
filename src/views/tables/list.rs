//! A list of links to entries, each marked with how it stands.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;

use super::editor::Editor;
use super::pages::Page;
use crate::state::editing::EntryId;
use crate::widgets::entries::{bank_of, detail, entry_link, name_in, noun};

/// How an entry differs from a built-in one that drops.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Standing {
    Off,
    NeverDrops,
    Added,
    Changed,
}

/// Whether the tables change an entry, or for a bank any of its phrases.
pub fn is_changed(tables: &Tables, section: Section, id: &str) -> bool {
    let has_changed_phrase = || tables.overlay().changes().any(|it| it.0 == Section::Phrase && bank_of(it.1) == id);
    tables.overlay().change(section, id).is_some() || section == Section::Bank && has_changed_phrase()
}

pub fn standing(editor: Editor, tables: &Tables, section: Section, id: &str) -> Option<Standing> {
    if tables.entry(section, id).is_some_and(|entry| entry.flag("off")) {
        Some(Standing::Off)
    } else if editor.never.read().iter().any(|never| never.section == section && never.id == id) {
        Some(Standing::NeverDrops)
    } else if tables.overlay().change(section, id).is_some_and(|change| change.contains_key("new")) {
        Some(Standing::Added)
    } else {
        is_changed(tables, section, id).then_some(Standing::Changed)
    }
}

#[component]
pub fn StandingBadge(#[prop(into)] standing: Signal<Option<Standing>>) -> impl IntoView {
    move || {
        let (class, text) = match standing.get()? {
            Standing::Off => ("badge warn", "off"),
            Standing::NeverDrops => ("badge warn", "never drops"),
            Standing::Added => ("badge", "yours"),
            Standing::Changed => ("badge", "changed"),
        };
        Some(view! { <span class=class>{text}</span> })
    }
}

/// What a list holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    /// Entries of one section.
    Section,
    /// Entries of any, so each says what kind of thing it is.
    Mixed,
}

/// All that a line shows. It is the line's key too, so a line is never rebuilt under the pointer without need.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    entry: EntryId,
    name: String,
    detail: String,
    standing: Option<Standing>,
    /// The heading of the group that it starts.
    group: Option<String>,
}

/// Moves each line's detail to a heading above the run of lines that share it.
fn group_by_detail(lines: &mut [Line]) {
    for run in lines.chunk_by_mut(|one, next| one.detail == next.detail) {
        run[0].group = Some(run[0].detail.clone());
        run.iter_mut().for_each(|line| line.detail.clear());
    }
}

#[component]
pub fn EntryList(
    editor: Editor,
    #[prop(into)] entries: Signal<Vec<EntryId>>,
    #[prop(into)] listing: Signal<Listing>,
    /// The page that is open, whose line is marked.
    #[prop(optional)]
    open: Option<Memo<Page>>,
) -> impl IntoView {
    let lines = Memo::new(move |_| {
        let (tables, listing) = (editor.settled.get(), listing.get());
        let line = |entry: EntryId| {
            let (section, id) = (entry.section, entry.id.as_str());
            let detail = match (listing, section) {
                (Listing::Section, _) | (_, Section::Table) => detail(&tables, section, id),
                (Listing::Mixed, Section::Phrase) => format!("in {}", bank_of(id)),
                (Listing::Mixed, _) => noun(section).to_owned(),
            };
            let (name, standing) = (name_in(&tables, section, id), standing(editor, &tables, section, id));
            Line { entry, name, detail, standing, group: None }
        };
        let mut lines: Vec<_> = entries.get().into_iter().map(line).collect();
        if listing == Listing::Section && lines.first().is_some_and(|line| line.entry.section == Section::Table) {
            group_by_detail(&mut lines);
        }
        lines
    });
    let line = move |Line { entry, name, detail, standing, group }| {
        let href = entry_link(entry.section, &entry.id).to_string();
        let page = Page::Entry(entry);
        let current = move || open.is_some_and(|open| open.with(|open| *open == page)).then_some("true");
        view! {
            {group.map(|group| view! { <li class="group">{group}</li> })}
            <li>
                <a href=href aria-current=current>
                    <span>{name}</span>" "<StandingBadge standing /><small>{detail}</small>
                </a>
            </li>
        }
    };
    view! { <ul class="entries"><For each=move || lines.get() key=Line::clone children=line /></ul> }
}
