//! A card of the batch, with what can be done to it.

use leptos::prelude::*;
use std::sync::Arc;

use super::current::CurrentBatch;
use crate::state::saved::{id_of, is_saved};
use crate::ui::browser::copy_link;
use crate::ui::{Glyph, IconButton, Menu, MenuItem, glyph};
use crate::widgets::card::{ItemCard, Why, share_items};

/// What every card of the view needs.
#[derive(Clone, Copy)]
pub struct Dealer {
    pub current: CurrentBatch,
    pub why: Why,
    /// Whether a locked card can stay into the next batch.
    pub locks_hold: Memo<bool>,
}

/// The card at a position. It is drawn again only when that card changes.
#[component]
pub fn BatchCard(dealer: Dealer, position: usize, #[prop(optional)] folds: bool) -> impl IntoView {
    let Dealer { current, why, locks_hold } = dealer;
    let card = Memo::new(move |_| current.shown.with(|shown| shown.batch.cards.get(position).cloned().map(Arc::new)));
    let id = Memo::new(move |_| card.get().map(|card| id_of(&card)).unwrap_or_default());
    let is_kept = Memo::new(move |_| id.with(|id| is_saved(id)));
    let at = position as u64;
    let is_locked = Memo::new(move |_| current.shown.with(|shown| shown.request.locked.contains(&at)));
    let is_rerolled = move || current.shown.with(|shown| shown.request.rerolls.contains_key(&at));
    let lock_hint = move || match locks_hold.get() {
        true => "Lock: it stays when you generate",
        false => "Lock: it is from other tables, so it cannot stay when you generate",
    };
    let aspects = move || card.get().map(|card| card.rerolls()).unwrap_or_default();
    let copy = move || current.alone(position).iter().for_each(|(_, request)| copy_link(&request.to_fragment("items")));
    let share = move || {
        current.shown.track();
        current.alone(position).map(|(card, request)| share_items(card, Some(request), why))
    };
    view! {
        <ItemCard card folds class:locked=is_locked attr:data-position=position.to_string() attr:data-sold=move || current.is_sold(position)>
            <button class:on=is_kept on:click=move |_| current.save(position)>
                {move || if is_kept.get() { "Saved" } else { "Save" }}
            </button>
            <button
                class="icon quiet"
                aria-label="Lock"
                title=lock_hint
                aria-pressed=move || is_locked.get().to_string()
                on:click=move |_| current.toggle_lock(at)
            >
                {move || glyph(if is_locked.get() { Glyph::Lock } else { Glyph::Unlock })}
            </button>
            <Menu label="Reroll" icon=Glyph::Dice compact=true>
                <For each=aspects key=|aspect| aspect.key() let:aspect>
                    <MenuItem label=format!("New {}", aspect.key()) on_click=move || current.reroll(at, aspect) />
                </For>
                <Show when=is_rerolled>
                    <MenuItem label="Undo the last reroll" on_click=move || current.undo_reroll(at) />
                </Show>
            </Menu>
            <IconButton glyph=Glyph::Link label="Copy item link" on_click=copy />
            <Menu label="More" icon=Glyph::Dots compact=true>{share}</Menu>
        </ItemCard>
    }
}
