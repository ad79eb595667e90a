//! The Tables view: forms for every weight and word, named sets of them, the importer, and roll tables.

mod add;
mod ask;
mod bank;
mod browse;
mod bulk;
mod changes;
mod controls;
mod edition;
mod editor;
mod entry;
mod fields;
mod games;
mod help;
mod icons;
mod import;
mod list;
mod nav;
mod other_engines;
mod pages;
mod path;
mod preset;
mod rarity_grids;
mod removal;
mod rolls;
mod samples;
mod sampling;
mod sets;
mod sources;
mod spot;
mod start;
mod unsaved;
mod weights;

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;

use crate::state::editing::EntryId;
use crate::ui::{Problem, focus};
use crate::widgets::entries::{EntryLink, with_built_in};
use ask::AskDialog;
use browse::Sidebar;
use bulk::BulkPage;
use changes::ChangesPage;
use edition::OlderEdition;
use editor::Editor;
use entry::EntryPage;
use import::ImportPage;
use nav::Sections;
use pages::Page;
use rarity_grids::GridsPage;
use rolls::RollsPage;
use samples::Samples;
use sets::SetsBar;
use sources::SampleKill;
use start::{Guide, GuideLink};

#[component]
pub fn TablesView() -> impl IntoView {
    with_built_in(|built_in| view! { <Workshop built_in /> })
}

#[component]
fn Workshop(built_in: Tables) -> impl IntoView {
    let editor = Editor::new(built_in);
    let switches = editor.switches();
    let open = Memo::new(move |_| {
        // Another set may lack the table that this one opens on.
        switches.track();
        Page::of(&editor.router.fragment.get(), &editor.tables.get_untracked(), &editor.recipe.read_value())
    });
    Effect::new(move |before: Option<()>| {
        open.track();
        untrack(|| editor.commit_untried());
        let (fragment, is_arrival) = (editor.router.fragment.get_untracked(), before.is_none());
        if fragment.get("row").is_some() {
            focus(".sought input");
        } else if !is_arrival {
            focus("#open-title");
        } else if fragment.get("id").is_some() {
            focus(".sought-field input, #open-title:not(.tables:has(.sought-field) *)");
        }
    });
    on_cleanup(move || untrack(|| editor.commit_untried()));
    let broken = Memo::new(move |_| {
        let why = editor.workbench.tables.get().err()?;
        Some(format!("This set cannot be used, so the built-in tables are. {why}"))
    });
    // A keyed list of one gives each page new elements, where a closure would patch those of the last.
    let shown = move || [(switches.get(), open.get())];
    view! {
        <div class="tables">
            <SetsBar editor />
            <Show when=move || broken.with(Option::is_some)>
                <div class="banner danger"><Problem text=broken /></div>
            </Show>
            <OlderEdition editor />
            <GuideLink editor />
            <Sections editor open />
            <div class="tables-body">
                <Sidebar editor open />
                <Show when=move || !start::is_open(editor) fallback=move || view! { <Guide editor /> }>
                    <For each=shown key=Clone::clone children=move |(_, page)| view! { <OpenPage editor page /> } />
                </Show>
            </div>
            <AskDialog asker=editor.asker />
        </div>
    }
}

#[component]
fn OpenPage(editor: Editor, page: Page) -> impl IntoView {
    let body = match page.clone() {
        Page::Entry(entry) => view! { <EntryPage editor entry /> }.into_any(),
        Page::Bulk(section) => view! { <BulkPage editor section /> }.into_any(),
        Page::Grids(family) => view! { <GridsPage editor family /> }.into_any(),
        Page::RollTables => view! { <RollsPage editor /> }.into_any(),
        Page::Changes => view! { <ChangesPage editor /> }.into_any(),
        Page::Import => view! { <ImportPage editor /> }.into_any(),
    };
    let samples = match page {
        Page::Entry(EntryId { section: Section::Source, id }) => Some(view! { <SampleKill editor id /> }.into_any()),
        Page::Entry(entry) => Some(view! { <Samples editor entry /> }.into_any()),
        _ => None,
    };
    view! {
        <div class="tables-open">
            <section class="panel stack">{body}<NotSaved editor /></section>
            {samples}
        </div>
    }
}

/// Leads to the edits that were refused, wherever they were made.
#[component]
fn NotSaved(editor: Editor) -> impl IntoView {
    let refused = Memo::new(move |_| editor.refused());
    let link = move |EntryId { section, id }| view! { " "<EntryLink tables=editor.tables section id />"." };
    view! {
        <Show when=move || !refused.with(Vec::is_empty)>
            <div class="banner not-saved">
                <p>
                    "Not saved yet, so the last valid values are still in force:"
                    <For each=move || refused.get() key=EntryId::clone children=link />
                </p>
                <button type="button" on:click=move |_| editor.discard(|_| true)>"Discard"</button>
            </div>
        </Show>
    }
}
