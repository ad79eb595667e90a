//! What can be done with the shown character: level up, undo, give, rename, save and share.

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::whitehack::{Character, Gear, MAX_LEVEL};
use std::sync::Arc;

use super::gear_form::confirm_added;
use super::state::WhitehackState;
use crate::state::drafts::use_draft;
use crate::state::saved::{ITEMS, Saved};
use crate::state::search::searchable;
use crate::state::storage::use_store;
use crate::ui::browser::download;
use crate::ui::{Dialog, Glyph, IconButton, Problem, TextField};
use crate::views::characters::actions::{ShareMenu, UndoButton};
use crate::views::characters::markup::GlyphButton;
use crate::views::characters::saved::SaveButton;

/// A collection may hold thousands of items; the search finds the rest.
const MAX_LISTED: usize = 50;

#[component]
pub fn ActionBar(state: WhitehackState) -> impl IntoView {
    let last_change = Signal::derive(move || state.character()?.last_change());
    let sheet = Signal::derive(move || {
        state.shown.get().map(|shown| (shown.saved.link.clone(), shown.saved.sheet.to_string()))
    });
    let download_sheet = move || {
        if let Some(json) = state.read(|sheet| sheet.to_json().to_string()) {
            download("whitehack-character.json", "application/json", json.as_bytes());
        }
    };
    let is_at_top = Signal::derive(move || !state.can(|character| character.sheet().level < MAX_LEVEL));
    view! {
        <div class="row sheet-actions no-print">
            <GlyphButton icon=Glyph::Plus label="Level up" disabled=is_at_top on_click=move || state.level_up() />
            <UndoButton last_change on_undo=move || state.edit(Character::undo) />
            <SaveButton is_saved=Signal::derive(move || state.is_saved()) on_save=move || state.save() />
            <ShareMenu sheet><GlyphButton icon=Glyph::Download label="Download JSON" on_click=download_sheet /></ShareMenu>
        </div>
    }
}

#[component]
pub fn RenameButton(state: WhitehackState) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <div>
            <IconButton glyph=Glyph::Edit label="Edit name" on_click=move || open.set(true) />
            <Dialog open title="Rename the character"><RenameForm state open /></Dialog>
        </div>
    }
}

#[component]
fn RenameForm(state: WhitehackState, open: RwSignal<bool>) -> impl IntoView {
    let draft = use_draft::<String>(format!("whitehack/name/{}", state.birth()));
    let name =
        Signal::derive(move || draft.get().or_else(|| state.read(|sheet| sheet.name.clone())).unwrap_or_default());
    let problem = RwSignal::new(None);
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match state.try_edit(|character| character.rename(&name.get())) {
            Ok(()) => {
                draft.clear();
                open.set(false);
            }
            Err(why) => problem.set(Some(why)),
        }
    };
    view! {
        <form class="stack" on:submit=submitted>
            <TextField label="Name" value=name on_input=move |typed: String| draft.set(typed) />
            <Problem text=problem />
            <button class="primary">"Rename"</button>
        </form>
    }
}

/// Picks one of the user's saved items.
#[component]
pub fn GiveButton(state: WhitehackState) -> impl IntoView {
    let open = RwSignal::new(false);
    let search = RwSignal::new(String::new());
    view! {
        <div>
            <GlyphButton class="quiet" icon=Glyph::Plus label="Give an item" on_click=move || open.set(true) />
            <Dialog open title="Give a saved item"><ItemPicker state open search /></Dialog>
        </div>
    }
}

#[component]
fn ItemPicker(state: WhitehackState, open: RwSignal<bool>, search: RwSignal<String>) -> impl IntoView {
    let problem = RwSignal::new(None);
    let items = Memo::new(|_| use_store().list::<Saved>(ITEMS));
    let found = Memo::new(move |_| {
        let search = searchable(search.get().trim());
        let is_found =
            |card: &Card| searchable(&format!("{} {}", card.item.name, card.item.type_name)).contains(&search);
        items.get().into_iter().filter(|record| is_found(&record.data.card)).take(MAX_LISTED).collect::<Vec<_>>()
    });
    let advice = move || match found.read().len() {
        _ if items.read().is_empty() => "You have no saved items yet. Press Save on a card in Items, then come back.",
        0 => "No saved item matches. Try fewer letters.",
        MAX_LISTED => "These are the latest 50. Search to find others.",
        _ => "Its name, description and Whitehack terms are copied onto the sheet, and count once it is equipped.",
    };
    let line = move |card: Arc<Card>| {
        let (name, kind) = (card.item.name.clone(), card.item.type_name.to_string());
        let give = move |_| match state.try_edit(|hero| hero.add_gear(&Gear::from(&*card))) {
            Ok(()) => {
                confirm_added(state);
                open.set(false);
            }
            Err(why) => problem.set(Some(why)),
        };
        view! { <li><div><button type="button" class="link" on:click=give>{name}</button><p class="hint">{kind}</p></div></li> }
    };
    view! {
        <div class="stack">
            <TextField label="Search saved items" value=search on_input=move |typed: String| search.set(typed) />
            <Problem text=problem />
            <div class="stack">
                <p class="hint">{advice}</p>
                <ul class="shelf">
                    {move || found.get().into_iter().map(|record| line(record.data.card.clone())).collect_view()}
                </ul>
            </div>
        </div>
    }
}
