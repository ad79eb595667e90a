//! All that the set in force changes, what can never drop, and how long its links are.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::{Request, grouped};
use std::collections::HashSet;

use super::editor::Editor;
use super::list::{EntryList, Listing};
use super::pages::Title;
use super::sets::export;
use crate::state::editing::EntryId;
use crate::ui::browser::{copy_link, new_seed, url_of};
use crate::ui::{Glyph, Pager, PagerBar, glyph};
use crate::widgets::entries::bank_of;

const PAGE: usize = 100;

/// The entries that an overlay changes. A bank stands for its phrases.
fn changed_entries(overlay: &Overlay) -> Vec<EntryId> {
    let entries = overlay.changes().map(|(section, id, _)| match section {
        Section::Phrase => (Section::Bank, bank_of(id)),
        _ => (section, id),
    });
    let mut seen = HashSet::new();
    entries.filter(|entry| seen.insert(*entry)).map(|(section, id)| EntryId::new(section, id)).collect()
}

#[component]
pub fn ChangesPage(editor: Editor) -> impl IntoView {
    let changed = Memo::new(move |_| changed_entries(editor.settled.get().overlay()));
    let unchanged = || {
        view! { <p class="hint">"These are the built-in tables. Change any weight or word, and it is listed here."</p> }
    };
    let reset = move |_| {
        if editor.attempt(&editor.tables.get().overlay().cleared(), "reset everything") {
            editor.discard(|_| true);
        }
    };
    view! {
        <div class="stack">
            <Title>"Changes"</Title>
            <Show when=move || !editor.tables.get().overlay().is_empty() fallback=unchanged>
                <PagedEntries editor entries=changed />
                <Sharing editor />
                <div class="row no-print">
                    <button type="button" class="danger" on:click=reset>{glyph(Glyph::Undo)}"Reset everything"</button>
                </div>
            </Show>
            <Show when=move || !editor.never.with(Vec::is_empty)>
                <h3>"Can never drop"</h3>
                <PagedEntries editor entries=editor.never />
            </Show>
        </div>
    }
}

#[component]
fn PagedEntries(editor: Editor, entries: Memo<Vec<EntryId>>) -> impl IntoView {
    let pager = Pager::new(PAGE, Signal::derive(move || entries.with(Vec::len)));
    let shown = Signal::derive(move || entries.get().drain(pager.range()).collect::<Vec<_>>());
    view! {
        <EntryList editor entries=shown listing=Listing::Mixed />
        <PagerBar pager />
    }
}

#[component]
fn Sharing(editor: Editor) -> impl IntoView {
    let link = move || {
        let mut request = Request::new(&new_seed());
        (request.edition, request.overlay) = editor.workbench.own();
        request.to_fragment("items")
    };
    let length = Memo::new(move |_| url_of(&link()).len());
    let size = move || format!("A link with these tables has about {} characters", grouped(length.get() as u64));
    let export = move || {
        view! { <button type="button" on:click=move |_| export(editor)>{glyph(Glyph::Download)}"Export set"</button> }
    };
    let too_long = move || {
        view! { <div class="banner"><p>{size}". Chat programs cut links past 2,000, so send the file."</p>{export()}</div> }
    };
    let fits = move || length.get() <= CHAT_SAFE_CHARS;
    view! {
        <Show when=fits fallback=too_long>
            <p class="hint">{size}", and gives anyone the same items."</p>
            <div class="row no-print">
                <button type="button" on:click=move |_| copy_link(&link())>{glyph(Glyph::Link)}"Copy link"</button>
                {export()}
            </div>
        </Show>
    }
}
