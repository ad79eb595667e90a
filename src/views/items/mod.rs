//! The Items view: a batch, hoard or shop, and the controls that make one.

mod card;
mod controls;
mod desk;
mod heading;
mod history;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

pub use history::Bookmarks;

use crate::ui::shortcut;
use crate::widgets::card::{Why, WhyDialog};
use desk::Desk;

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
    let (desk, why) = (Desk::new(), Why::new());
    let controls = untrack(|| controls::controls(desk));
    shortcut("j", "Go to the next card", || focus(focused().map_or(0, |position| position + 1)));
    shortcut("k", "Go to the previous card", || focus(focused().unwrap_or(0).saturating_sub(1)));
    shortcut("s", "Save this card, or the first", move || desk.save(focused().unwrap_or(0)));
    shortcut("l", "Lock or unlock this card", move || desk.toggle_lock(focused().unwrap_or(0) as u64));

    let count = Memo::new(move |_| desk.shown.with(|shown| shown.batch.cards.len()));
    let refusal = move || {
        let why = desk.refusal.get()?;
        Some(view! { <div class="banner danger"><p role="alert">{why}" The cards below have not changed."</p></div> })
    };
    view! {
        <h1 class="visually-hidden">"Items"</h1>
        {controls}
        {refusal}
        <heading::TablesNotice desk />
        {move || desk.shown.with(|shown| heading::heading(&shown.batch))}
        <div class="cards sheet">
            <For each=move || 0..count.get() key=|position| *position children=move |at| card::batch_card(desk, at, why) />
        </div>
        <WhyDialog why />
    }
}
