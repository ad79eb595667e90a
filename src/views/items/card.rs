//! A card of the batch, with what can be done to it.

use leptos::prelude::*;
use lootwright_engine::{Card, Request, Reroll};
use std::sync::Arc;

use super::desk::Desk;
use crate::state::saved::{id_of, is_saved, save};
use crate::ui::{Glyph, Menu, confirm, glyph, menu_item};
use crate::widgets::card::{ItemCard, Why, share_items};

impl Desk {
    /// One card of the batch, with the request for it alone.
    pub(super) fn alone(self, position: usize) -> Option<(Arc<Card>, Request)> {
        let shown = self.shown.get_untracked();
        let (card, origin) = shown.batch.cards.get(position).zip(shown.batch.origins.get(position))?;
        Some((Arc::new(card.clone()), shown.request.alone(origin)))
    }

    pub fn save(self, position: usize) {
        if let Some((card, _)) = self.alone(position).filter(|(card, request)| save(card, request)) {
            confirm(format!("{} is in your Collection.", card.item.name));
        }
    }

    pub fn copy_item_link(self, position: usize) {
        self.alone(position)
            .iter()
            .for_each(|(_, request)| crate::ui::browser::copy_link(&request.to_fragment("items")));
    }
}

/// The card at a position. It is drawn again only when that card changes.
pub fn batch_card(desk: Desk, position: usize, why: Why) -> AnyView {
    let card = Memo::new(move |_| desk.shown.with(|shown| shown.batch.cards.get(position).cloned().map(Arc::new)));
    let id = Memo::new(move |_| card.get().map(|card| id_of(&card)).unwrap_or_default());
    let is_kept = Memo::new(move |_| id.with(|id| is_saved(id)));
    let at = position as u64;
    let is_locked = Memo::new(move |_| desk.shown.with(|shown| shown.request.locked.contains(&at)));
    let is_rerolled = Memo::new(move |_| desk.shown.with(|shown| shown.request.rerolls.contains_key(&at)));

    let rerolls = move || {
        let card = card.get()?;
        let item = &card.item;
        let is_fixed = matches!(&*item.quality, "unique" | "set");
        let applies = |aspect: &&Reroll| match aspect {
            Reroll::Name => !is_fixed,
            Reroll::Affixes => !is_fixed && !item.affixes.is_empty(),
            _ => true,
        };
        let reroll = |&aspect: &Reroll| menu_item(format!("New {}", aspect.key()), move || desk.reroll(at, aspect));
        let undo = is_rerolled.get().then(|| menu_item("Undo the last reroll", move || desk.undo_reroll(at)));
        Some(Reroll::ALL.iter().filter(applies).map(reroll).chain(undo).collect_view())
    };
    let share = move || {
        desk.shown.track();
        desk.alone(position).map(|(card, request)| share_items(card, Some(request), why))
    };
    view! {
        <ItemCard card attr:data-position=position.to_string()>
            <button class:on=is_kept on:click=move |_| desk.save(position)>
                {move || if is_kept.get() { "Saved" } else { "Save" }}
            </button>
            <button
                class="icon quiet"
                aria-label="Lock"
                title="Lock: it stays when you generate"
                aria-pressed=move || is_locked.get().to_string()
                on:click=move |_| desk.toggle_lock(at)
            >
                {move || glyph(if is_locked.get() { Glyph::Lock } else { Glyph::Unlock })}
            </button>
            <Menu label="Reroll" icon=Glyph::Dice compact=true>{rerolls}</Menu>
            <button class="icon quiet" aria-label="Copy item link" title="Copy a link to this item" on:click=move |_| desk.copy_item_link(position)>
                {glyph(Glyph::Link)}
            </button>
            <Menu label="More" icon=Glyph::Dots compact=true>{share}</Menu>
        </ItemCard>
    }
    .into_any()
}
