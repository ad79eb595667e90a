//! Rows from a file or the clipboard: what they would change, shown before any of it is done.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;
use lootwright_engine::sheet::{CellChange, Change, Faults, Preview, Sheet};
use serde::{Deserialize, Serialize};

use crate::state::drafts::{Draft, use_draft};
use crate::ui::{Pager, PagerBar, Problem, TextField, capital, focus};
use crate::views::tables::editor::Editor;
use crate::views::tables::pages::plural;

const PAGE: usize = 20;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Source {
    File {
        name: String,
        warning: Option<String>,
    },
    /// The box that "Paste rows" opens.
    Box,
    /// A cell of the grid, in the first of these rows and this column.
    Cell {
        ids: Vec<String>,
        key: String,
    },
}

/// Text that waits to be applied or discarded. It is a draft, so it outlasts a reload.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Incoming {
    pub text: String,
    pub source: Source,
}

pub fn incoming_draft(section: Section) -> Draft<Incoming> {
    use_draft(format!("tables/incoming/{}", section.key()))
}

impl Incoming {
    /// Shows it in place of the section's grid.
    pub fn offer(self, section: Section) {
        focus(if self.source == Source::Box { ".incoming textarea" } else { ".incoming h3" });
        incoming_draft(section).set(self);
    }

    /// `None` while the box is empty.
    fn preview(&self, tables: &Tables, section: Section) -> Option<Result<Preview, Faults>> {
        let sheet = Sheet::new(tables, section);
        match &self.source {
            Source::Box if self.text.trim().is_empty() => None,
            Source::Box => Some(sheet.read(&self.text)),
            Source::Cell { ids, key } => Some(sheet.paste(ids, key, &self.text)),
            Source::File { warning, .. } => Some(sheet.read(&self.text).map(|mut preview| {
                preview.warnings.extend(warning.clone());
                preview
            })),
        }
    }
}

#[component]
pub fn IncomingPreview(editor: Editor, section: Section, incoming: Memo<Option<Incoming>>) -> impl IntoView {
    let draft = incoming_draft(section);
    let result = Memo::new(move |_| incoming.read().as_ref()?.preview(&editor.tables.get(), section));
    let preview = Memo::new(move |_| result.get()?.ok());
    let source = Memo::new(move |_| incoming.read().as_ref().map(|incoming| incoming.source.clone()));
    let title = move || match source.get() {
        Some(Source::File { name, .. }) => name,
        _ => "Pasted rows".to_owned(),
    };
    let text = Signal::derive(move || incoming.get().map(|incoming| incoming.text).unwrap_or_default());
    let retype = move |text: String| draft.set(Incoming { text, source: Source::Box });
    let close = move || {
        draft.clear();
        focus("#open-title");
    };
    let refusal = RwSignal::new(None);
    let apply = move |_| {
        let Some(preview) = preview.get() else { return };
        let done = editor.apply(&preview.overlay, &format!("{}: {}", plural(section), preview.summary()));
        refusal.set(done.map(|()| close()).err());
    };
    let faults = move || {
        let lines = result.get()?.err()?.0.into_iter().map(|fault| view! { <li>{fault.to_string()}</li> });
        Some(view! {
            <div role="alert">
                <p>"Nothing is changed until all of it is valid."</p>
                <ul class="warnings faults">{lines.collect_view()}</ul>
            </div>
        })
    };
    let warnings = move || {
        let warnings = preview.get().map(|preview| preview.warnings).unwrap_or_default();
        warnings.into_iter().map(|warning| view! { <li>{warning}</li> }).collect_view()
    };
    let changes = Memo::new(move |_| preview.get().map(|preview| preview.changes).unwrap_or_default());
    view! {
        <section class="stack incoming">
            <h3 tabindex="-1">{title}</h3>
            <Show when=move || source.get() == Some(Source::Box)>
                <TextField label="Rows, with their headings" value=text rows=6 on_input=retype />
                <p class="hint">
                    "One heading must be \"id\" or \"name\". Rows and columns that you leave out stay as they are. "
                    "A new row starts as a copy of what its column \"like\" names."
                </p>
            </Show>
            {faults}
            <ul class="warnings">{warnings}</ul>
            <div class="row">
                <b role="status">{move || preview.get().map(|preview| format!("{}.", capital(&preview.summary())))}</b>
                <button type="button" class="primary no-print" disabled=move || changes.with(Vec::is_empty) on:click=apply>
                    "Apply"
                </button>
                <button type="button" class="no-print" on:click=move |_| close()>"Cancel"</button>
            </div>
            <Problem text=refusal />
            <ChangeList changes />
        </section>
    }
}

#[component]
fn ChangeList(changes: Memo<Vec<Change>>) -> impl IntoView {
    let pager = Pager::new(PAGE, Signal::derive(move || changes.with(Vec::len)));
    let cell = |CellChange { column, before, after, .. }| {
        let before = (!before.is_empty()).then(|| view! { <del>{before}</del>" → " });
        let after = if after.is_empty() { "(empty)".to_owned() } else { after };
        view! { <dt>{column}</dt><dd>{before}<ins>{after}</ins></dd> }
    };
    let change = move |Change { name, is_new, cells, .. }| {
        view! {
            <li>
                <b>{name}</b>" "{is_new.then(|| view! { <span class="badge">"new"</span> })}
                <dl>{cells.into_iter().map(cell).collect_view()}</dl>
            </li>
        }
    };
    view! {
        <ul class="cell-changes">{move || changes.read()[pager.range()].iter().cloned().map(change).collect_view()}</ul>
        <PagerBar pager />
    }
}
