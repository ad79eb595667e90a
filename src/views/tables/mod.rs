//! The Tables view: forms for every weight and word, named sets of them, the importer, and roll tables.

mod add;
mod ask;
mod bank;
mod browse;
mod changes;
mod controls;
mod editor;
mod entry;
mod form;
mod help;
mod history;
mod import;
mod names;
mod rolls;
mod samples;
mod sets;
mod spot;
mod weights;

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Edition, Tables};

pub use editor::{in_force, never_drops, settled};
pub use history::{Refusal, offer_undo, save, unused_name};
pub use names::{entry_link, full_name, noun, place, split};
pub use sets::download_named;

use crate::state::workbench::tables_of;
use crate::ui::confirm;
use crate::ui::kit::{
    IntoNode, Node, banner, block, button, each, effect, element, error, focus, live, memo, nothing, when,
};
use editor::Editor;

/// Builds a view on the built-in tables, or says why they cannot be had.
pub fn with_built_in(build: fn(Tables) -> Node) -> Node {
    untrack(|| tables_of(Edition::NEWEST, &Overlay::default()).map_or_else(|why| error(&why.to_string()), build))
}

/// The heading of the open page, which takes the focus when the user moves to it.
fn title(name: Node) -> Node {
    view! { <h2 id="open-title" tabindex="-1">{name.view()}</h2> }.node()
}

/// What a link opens: `SECTION/ID`, `roll`, `import` or `changes`.
fn opened(tables: &Tables, fragment: &Fragment) -> String {
    let key = if fragment.view() == "table" { "roll" } else { fragment.get("section").unwrap_or_default() };
    if ["roll", "import", "changes"].contains(&key) {
        return key.to_owned();
    }
    let section = Section::from_key(key).unwrap_or(Section::Table);
    let first = || match section {
        Section::Table => "rarity".to_owned(),
        Section::Bank => "name".to_owned(),
        _ => tables.entries(section).next().map(|entry| entry.id.clone()).unwrap_or_default(),
    };
    format!("{}/{}", section.key(), fragment.get("id").map_or_else(first, str::to_owned))
}

fn open_page(editor: Editor, key: &str) -> Node {
    let (section, id) = split(key);
    let (page, samples) = match key {
        "roll" => (rolls::view(editor), nothing()),
        "import" => (import::view(editor), nothing()),
        "changes" => (changes::view(editor), nothing()),
        _ => (entry::view(editor, section, id), samples::view(editor, section, id)),
    };
    let unsaved = move || {
        let discard = button("", None, "Discard", move || editor.discard());
        banner("Not saved yet: the last valid tables are still in force.", discard)
    };
    block(
        "tables-open",
        vec![element("section", "panel stack", vec![page, when(move || editor.has_draft(), unsaved)]), samples],
    )
}

fn view(built_in: Tables) -> Node {
    let editor = Editor::new(built_in);
    let open = memo(move || opened(&editor.tables.get_untracked(), &editor.router.fragment.get()));
    let is_arrival = RwSignal::new(true);
    effect(move || {
        open.track();
        if untrack(|| editor.has_draft()) {
            confirm("The edit that was not valid has been left out.");
        }
        editor.discard();
        let fragment = editor.router.fragment.get_untracked();
        if fragment.get("row").is_some() {
            focus(".sought input");
        } else if is_arrival.get_untracked() && fragment.get("id").is_some() {
            focus(".sought-field input, #open-title:not(.tables:has(.sought-field) *)");
        } else if !is_arrival.get_untracked() {
            focus("#open-title");
        }
        is_arrival.set(false);
    });
    let broken = move || match editor.workbench.tables.get() {
        Ok(_) => nothing(),
        Err(why) => {
            block("banner danger", vec![error(&format!("This set cannot be used, so the built-in tables are. {why}"))])
        }
    };
    let page = each(
        move || vec![format!("{} {}", editor.switches.get(), open.get())],
        move |key| open_page(editor, key.split_once(' ').unwrap_or_default().1),
    );
    let body = block("tables-body", vec![browse::sidebar(editor, open), page]);
    block("tables", vec![sets::bar(editor), live(broken), browse::sections(open), body, editor.asker.view()])
}

#[component]
pub fn TablesView() -> impl IntoView {
    with_built_in(view).view()
}
