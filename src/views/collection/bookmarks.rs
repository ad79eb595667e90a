//! The bookmarked batches, encounters, hoards and shops.

use leptos::prelude::*;

use crate::state::batches::{KeptBatch, bookmarks, delete_bookmark};
use crate::state::storage::Record;
use crate::ui::{Glyph, IconButton};
use crate::widgets::batches::{BatchLink, NameDialog, Naming};

#[component]
pub fn Bookmarks() -> impl IntoView {
    let (records, naming) = (Memo::new(|_| bookmarks()), Naming::default());
    view! {
        <details class="panel bookmarks no-print" open hidden=move || records.with(Vec::is_empty)>
            <summary>"Bookmarks"</summary>
            <ul>
                <For each=move || records.get() key=|record| (record.id.clone(), record.at) let:record>
                    <Bookmark record naming />
                </For>
            </ul>
        </details>
        <NameDialog naming />
    }
}

#[component]
fn Bookmark(record: Record<KeptBatch>, naming: Naming) -> impl IntoView {
    let (to_name, to_delete, label) = (record.clone(), record.clone(), record.data.label().to_owned());
    view! {
        <li>
            <BatchLink record />
            <IconButton glyph=Glyph::Edit label=format!("Rename the bookmark: {label}") on_click=move || naming.start(to_name.clone()) />
            <IconButton glyph=Glyph::Trash label=format!("Delete the bookmark: {label}") on_click=move || delete_bookmark(&to_delete) />
        </li>
    }
}
