//! The Items view: a batch, hoard or shop, and the controls that make one.

mod card;
mod checks;
mod controls;
mod current;
mod heading;
mod history;
mod tables_notice;
mod wish;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use current::must_wait;

use crate::ui::shortcut;
use crate::widgets::card::{Why, WhyDialog};
use card::BatchCard;
use controls::Controls;
use current::CurrentBatch;
use heading::Heading;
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
    shortcut("j", "Go to the next card", || focus(focused().map_or(0, |position| position + 1)));
    shortcut("k", "Go to the previous card", || focus(focused().unwrap_or(0).saturating_sub(1)));
    shortcut("s", "Save this card, or the first", move || current.save(focused().unwrap_or(0)));
    shortcut("l", "Lock or unlock this card", move || current.toggle_lock(focused().unwrap_or(0) as u64));

    let count = Memo::new(move |_| current.shown.with(|shown| shown.batch.cards.len()));
    let locks_hold = Memo::new(move |_| !current.is_from_other_tables());
    let refusal = move || {
        let why = current.refusal.get()?;
        Some(view! { <div class="banner danger"><p role="alert">{why}" The cards below have not changed."</p></div> })
    };
    view! {
        <h1 class="visually-hidden">"Items"</h1>
        <Controls current />
        {refusal}
        <TablesNotice current />
        {move || view! { <Heading batch=current.shown.get().batch seed=current.request().seed /> }}
        <div class="cards sheet">
            <For each=move || 0..count.get() key=|position| *position let:position>
                <BatchCard current position locks_hold why />
            </For>
        </div>
        <WhyDialog why />
    }
}
