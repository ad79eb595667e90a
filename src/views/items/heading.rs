//! What stands above the cards of a hoard or a shop: its coins, or its sign and keeper.

use leptos::prelude::*;
use lootwright_engine::export::Export;
use lootwright_engine::{Batch, Card, Coins, grouped};
use std::sync::Arc;

use crate::state::players::is_for_players;
use crate::state::terms::terms;
use crate::ui::counted;
use crate::widgets::card::plain_icon;
use crate::widgets::giving::GiveToParty;

fn contents(cards: &[Card], coins: &Coins) -> String {
    let currency = coins.currency.as_deref().unwrap_or("gold");
    let worth = format!(" worth {} {currency}", grouped(cards.iter().map(|card| card.item.value).sum()));
    let worth = if cards.iter().all(Card::shows_price) { &worth } else { "" };
    let coins = match coins.pieces[..] {
        [] if coins.currency.is_some() => format!("{coins} besides"),
        [] => "no coins".to_owned(),
        [(_, "gold")] => format!("{coins} in coins"),
        _ => format!("{} gold in coins ({coins})", grouped(coins.worth)),
    };
    format!("{}{worth}, and {coins}.", counted(cards.len(), "item"))
}

#[component]
pub fn Heading(batch: Arc<Batch>, seed: String) -> impl IntoView {
    let (icon, text) = match (&batch.coins, &batch.shop) {
        (Some(coins), _) if batch.haul.is_none() => ("hoard-coins", contents(&batch.cards, coins)),
        (_, Some(shop)) => ("unknown", shop.keeper.clone()),
        _ => return None,
    };
    let priced = batch.clone();
    let warning = move || priced.price_warning(terms()).map(|warning| view! { <p class="hint">{warning}</p> });
    Some(view! {
        <section class="panel heading">
            <div class="tile" aria-hidden="true" inner_html=plain_icon(icon) />
            <div>
                <h2>{Export::of(&batch).title}</h2>
                <p>{text}</p>
                {batch.note.clone().map(|note| view! { <p class="hint">{note}</p> })}
                {warning}
                {(batch.coins.is_some() && !untrack(is_for_players)).then(|| view! { <GiveToParty batch=batch.clone() seed /> })}
            </div>
        </section>
    })
}
