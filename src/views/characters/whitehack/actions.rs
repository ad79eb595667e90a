//! What can be done with the shown character: level up, undo, give, rename, save and share.

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::whitehack::{Character, MAX_LEVEL};
use std::sync::Arc;

use super::{Desk, Snapshot};
use crate::state::saved::{ITEMS, Saved};
use crate::state::storage::use_store;
use crate::ui::browser::{copy_link, copy_text, download};
use crate::ui::kit::{self, Look, Node, block, button, button_if, derive, element, live, text};
use crate::ui::{Glyph, announce, confirm};

/// A collection may hold thousands of items; the search finds the rest.
const MAX_LISTED: usize = 50;

pub fn bar(desk: Desk) -> Node {
    let when = |test: fn(&Character) -> bool| {
        derive(move || desk.shown.get().is_some_and(|shown| shown.character.as_ref().is_some_and(test)))
    };
    let level_up = move || {
        if desk.edit(&Character::level_up) {
            announce(desk.shown.get().map(|shown| shown.snapshot.sheet.summary()).unwrap_or_default());
        }
    };
    let share = move |label: &str, icon, act: fn(&Snapshot)| {
        button("", Some(icon), label, move || desk.shown.get().into_iter().for_each(|shown| act(&shown.snapshot)))
    };
    let sharing = move || {
        vec![
            share("Copy link", Glyph::Link, |shown| copy_link(&shown.link)),
            share("Copy as text", Glyph::Copy, |shown| copy_text(&shown.sheet.to_string(), "Sheet copied.")),
            share("Download JSON", Glyph::Download, |shown| {
                download("whitehack-character.json", "application/json", shown.sheet.to_json().to_string().as_bytes());
            }),
            button("", Some(Glyph::Print), "Print", kit::print),
        ]
    };
    let save = kit::save_button(derive(move || desk.saved_id().is_some()), Box::new(move || desk.save()));
    block(
        "row sheet-actions no-print",
        vec![
            button_if(
                when(|character| character.sheet().level < MAX_LEVEL),
                "",
                Some(Glyph::Plus),
                "Level up",
                level_up,
            ),
            button_if(when(Character::can_undo), "", Some(Glyph::Undo), "Undo", move || {
                _ = desk.edit(&Character::undo)
            }),
            save,
            kit::share_menu(Arc::new(sharing)),
        ],
    )
}

/// The button that asks for a new name.
pub fn rename(desk: Desk) -> Node {
    let (open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let ask = move || {
        typed.set(desk.shown.get().map(|shown| shown.snapshot.sheet.name.clone()).unwrap_or_default());
        open.set(true);
    };
    let finish = move || open.set(!desk.edit(&|character| character.rename(&typed.get())));
    let form = move || {
        let field = kit::bound_field("Name", &Look::EAGER, typed);
        kit::form("stack", finish, vec![field, kit::problem(desk.problem), button("primary", None, "Rename", finish)])
    };
    let dialog = kit::dialog("Rename the character", open, form);
    block("", vec![button("icon quiet", Some(Glyph::Edit), "Edit name", ask), dialog])
}

/// The button that picks one of the user's saved items.
pub fn give(desk: Desk) -> Node {
    let (open, search) = (RwSignal::new(false), RwSignal::new(String::new()));
    let picker = move || {
        let field = kit::bound_field("Search saved items", &Look::EAGER, search);
        block("stack", vec![field, kit::problem(desk.problem), live(move || items(desk, &search.get(), open))])
    };
    let dialog = kit::dialog("Give a saved item", open, picker);
    block("", vec![button("quiet", Some(Glyph::Plus), "Give an item", move || open.set(true)), dialog])
}

fn items(desk: Desk, search: &str, open: RwSignal<bool>) -> Node {
    let (records, search) = (use_store().list::<Saved>(ITEMS), search.trim().to_lowercase());
    let is_found =
        |card: &Arc<Card>| format!("{} {}", card.item.name, card.item.type_name).to_lowercase().contains(&search);
    let found = records.iter().map(|record| record.data.card.clone()).filter(is_found);
    let line = |card: Arc<Card>| {
        let kind = text("p", "hint", &card.item.type_name);
        let give = button("link", None, &card.item.name.clone(), move || {
            if desk.edit(&|character| character.give(&card.item.name, &card.in_brief("whitehack"))) {
                confirm(format!("Added {} to the sheet.", card.item.name));
                open.set(false);
            }
        });
        element("li", "", vec![block("", vec![give, kind])])
    };
    let lines: Vec<_> = found.take(MAX_LISTED).map(line).collect();
    let advice = match lines.len() {
        _ if records.is_empty() => "You have no saved items yet. Press Save on a card in Items, then come back.",
        0 => "No saved item matches. Try fewer letters.",
        MAX_LISTED => "These are the latest 50. Search to find others.",
        _ => "Its name, description and Whitehack terms are copied onto the sheet.",
    };
    block("stack", vec![text("p", "hint", advice), element("ul", "shelf", lines)])
}
