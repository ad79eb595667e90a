//! The Items view: a batch, encounter, hoard or shop, and the controls that make one.

mod card;
mod checks;
mod controls;
mod current;
mod heading;
mod shown;
mod sourced;
mod tables_notice;
mod wish;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use current::must_wait;

use crate::state::workbench::tables_of;
use crate::ui::shortcut;
use crate::widgets::card::{Handover, Loot, PlayersBar, Why, WhyDialog};
use card::{BatchCard, Dealer};
use controls::Controls;
use current::CurrentBatch;
use heading::Heading;
use sourced::{Piece, Sourced};
use tables_notice::TablesNotice;

/// The position of the card that holds the focus.
fn focused() -> Option<usize> {
    document().active_element()?.closest("[data-position]").ok()??.get_attribute("data-position")?.parse().ok()
}

fn focus(position: usize) {
    if let Ok(Some(button)) = document().query_selector(&format!("[data-position='{position}'] button")) {
        let _ = button.unchecked_ref::<HtmlElement>().focus();
        if let Ok(Some(card)) = button.closest("article") {
            let options = web_sys::ScrollIntoViewOptions::new();
            options.set_block(web_sys::ScrollLogicalPosition::Nearest);
            card.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }
}

#[component]
pub fn ItemsView() -> impl IntoView {
    let (current, why) = (CurrentBatch::new(), Why::new());
    let tables = Memo::new(move |_| {
        let request = current.shown.get().request;
        tables_of(request.edition, &request.overlay).ok()
    });
    let loot = Signal::derive(move || Loot { batch: current.shown.get().batch, title: "", tables: tables.get() });
    let at_first = Signal::derive(move || current.shown.with(|shown| shown.batch.revealed_at_first()));
    let handover = Handover::provide(loot, at_first);
    // An encounter's list holds its mundane things.
    let dealt = Memo::new(move |_| {
        let batch = current.shown.get().batch;
        (0..batch.cards.len()).filter(|&at| batch.haul.is_none() || batch.cards[at].item.is_magic()).collect::<Vec<_>>()
    });
    let first = move || dealt.get_untracked().first().copied();
    let next = move || dealt.get_untracked().into_iter().find(|&position| Some(position) > focused());
    let previous = move || dealt.get_untracked().into_iter().rfind(|&position| Some(position) < focused());
    shortcut("j", "Go to the next card", move || next().into_iter().for_each(focus));
    shortcut("k", "Go to the previous card", move || previous().or_else(first).into_iter().for_each(focus));
    shortcut("s", "Save this card, or the first", move || current.save(focused().or_else(first).unwrap_or(0)));
    shortcut("l", "Lock or unlock this card", move || {
        if let Some(position) = focused().or_else(first) {
            current.toggle_lock(position as u64);
        }
    });

    let dealer = Dealer { current, why, locks_hold: Memo::new(move |_| !current.is_from_other_tables()) };
    let refusal = move || {
        let why = current.refusal.get()?;
        Some(view! { <div class="banner danger"><p role="alert">{why}" The cards below have not changed."</p></div> })
    };
    view! {
        <h1 class="visually-hidden">"Items"</h1>
        <Controls current />
        {refusal}
        <TablesNotice current />
        <PlayersBar />
        {move || view! { <Heading batch=handover.on_show() seed=current.request().seed /> }}
        <Show when=move || current.shown.get().batch.haul.is_some()><Sourced piece=Piece::Finds(dealer) /></Show>
        <Show when=move || current.shown.get().batch.shop.is_some()><Sourced piece=Piece::Stock(dealer) /></Show>
        <div class="cards sheet">
            <For each=move || dealt.get() key=|position| *position let:position>
                <BatchCard dealer position folds=true />
            </For>
        </div>
        <WhyDialog why />
    }
}
