//! A whole section at once: its grid, and its rows out to a spreadsheet and back.

mod grid;
mod incoming;
mod selection;

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::import;
use lootwright_engine::sheet::Sheet;

use super::editor::Editor;
use super::pages::{Title, plural};
use crate::ui::{FilePicker, Glyph, PickedFile, alert, capital, glyph};
use crate::widgets::download::download_named;
use crate::widgets::entries::page_link;
use grid::{Grid, GridTable};
use incoming::{Incoming, IncomingPreview, Source, incoming_draft};
use selection::SelectionBar;

#[component]
pub fn BulkPage(editor: Editor, section: Section) -> impl IntoView {
    let (grid, draft) = (Grid::new(editor, section), incoming_draft(section));
    let incoming = Memo::new(move |_| draft.get());
    let download = move |_| {
        download_named(&plural(section), "csv", "text/csv", &Sheet::new(&editor.tables.get(), section).csv());
    };
    let upload = move |PickedFile { name, bytes }: PickedFile| match import::decode_with_warning(&bytes) {
        Ok((text, warning)) => Incoming { text, source: Source::File { name, warning } }.offer(section),
        Err(why) => _ = alert(format!("\"{name}\" was not read: {why}.")),
    };
    let paste = move |_| Incoming { text: String::new(), source: Source::Box }.offer(section);
    let rows = move || view! { <SelectionBar grid /><GridTable grid /> };
    let list = if section == Section::Phrase { Section::Bank } else { section };
    view! {
        <div class="stack bulk">
            <div class="entry-head">
                <div class="entry-name">
                    <Title>{format!("{} in bulk", capital(&plural(section)))}</Title>
                    <a class="hint no-print" href=page_link(list.key()).to_string()>"Edit one at a time"</a>
                </div>
                <div class="row no-print">
                    <button type="button" on:click=download>{glyph(Glyph::Download)}"Download CSV"</button>
                    <FilePicker label="Upload CSV" accept=".csv,.tsv,.txt" on_file=upload />
                    <button type="button" disabled=move || incoming.with(Option::is_some) on:click=paste>
                        {glyph(Glyph::Copy)}"Paste rows"
                    </button>
                </div>
            </div>
            <Show when=move || incoming.with(Option::is_some) fallback=rows>
                <IncomingPreview editor section incoming />
            </Show>
        </div>
    }
}
