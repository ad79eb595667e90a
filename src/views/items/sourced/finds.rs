//! What each body or container of an encounter held, with the total and its split.

use leptos::prelude::*;
use lootwright_engine::listing::{Entry, List, Listing};

use crate::state::players::is_for_players;
use crate::state::terms::terms;
use crate::ui::capital;
use crate::views::items::card::{BatchCard, Dealer};
use crate::views::items::focus;
use crate::widgets::card::{Handover, tint};
use crate::widgets::giving::GiveToParty;

#[component]
pub fn Finds(dealer: Dealer) -> impl IntoView {
    let (shown, handover) = (dealer.current.shown, expect_context::<Handover>());
    let listing = Memo::new(move |_| Listing::of(&handover.on_show()).unwrap_or_default());
    let title = move || shown.get().batch.haul.as_ref().map(|haul| haul.title.clone());
    let assumes = move || {
        let assumes =
            handover.on_show().haul.as_ref().map(|haul| haul.assumes.join(" ")).filter(|it| !it.is_empty())?;
        Some(view! { <p class="hint">"Assumed: "{assumes}</p> })
    };
    // A list stays through locks and rerolls, so that a card that is open in it does too.
    let places = move || {
        let (request, count) = (shown.get().request, listing.read().lists.len());
        let roll = (request.seed.clone(), format!("{:?} {}", request.purpose, request.recipe));
        (0..count).map(move |at| (roll.clone(), at))
    };
    view! {
        <section class="listing">
            <h2>{title}</h2>
            <p class="summary">{move || listing.read().summary.join(" ")}</p>
            <div class="finds">
                <For each=places key=Clone::clone let:place>
                    <FindList dealer list=Memo::new(move |_| listing.read().lists.get(place.1).cloned()) />
                </For>
            </div>
            {assumes}
            {move || shown.get().batch.price_warning(terms()).map(|warning| view! { <p class="hint">{warning}</p> })}
            {move || (!is_for_players()).then(|| view! { <GiveToParty batch=shown.get().batch seed=dealer.current.request().seed /> })}
        </section>
    }
}

#[component]
fn FindList(dealer: Dealer, list: Memo<Option<List>>) -> impl IntoView {
    let entries = Memo::new(move |_| list.get().map(|list| list.entries).unwrap_or_default());
    view! {
        <section class="panel find">
            <h3>
                <span>{move || list.get().map(|list| list.heading)}</span>
                <span class="number">{move || list.get().and_then(|list| list.worth)}</span>
            </h3>
            <ul>
                <For each=move || 0..entries.read().len() key=|at| *at let:at>
                    <Line dealer entry=Memo::new(move |_| entries.read().get(at).cloned().unwrap_or_default()) />
                </For>
                <Show when=move || entries.read().is_empty()><li class="muted">"Nothing"</li></Show>
            </ul>
        </section>
    }
}

/// A magic item's name leads to its card below. Any other item's card opens in place.
#[component]
fn Line(dealer: Dealer, entry: Memo<Entry>) -> impl IntoView {
    let (shown, handover) = (dealer.current.shown, expect_context::<Handover>());
    let position = Memo::new(move |_| entry.read().card);
    let magic_tint =
        Memo::new(move |_| handover.on_show().cards.get(position.get()?).filter(|card| card.item.is_magic()).map(tint));
    let is_magic = move || magic_tint.read().is_some();
    let is_locked = |position: usize| shown.get_untracked().request.locked.contains(&(position as u64));
    let is_open = RwSignal::new(position.get_untracked().is_some_and(is_locked));
    let show = move |_| match position.get_untracked() {
        Some(position) if untrack(is_magic) => focus(position),
        _ => is_open.update(|is_open| *is_open = !*is_open),
    };
    let name = move || capital(&entry.read().name);
    let card = move || {
        let position = position.get().filter(|_| is_open.get() && !is_magic())?;
        Some(view! { <BatchCard dealer position /> })
    };
    view! {
        <li class:magic=is_magic style=("--tint", move || magic_tint.get().unwrap_or_default())>
            <span>
                <Show when=move || position.get().is_some() fallback=name>
                    <button class="link" aria-expanded=move || (!is_magic()).then(|| is_open.get().to_string()) on:click=show>
                        {name}
                    </button>
                </Show>
                " "<small>{move || entry.read().detail.clone()}</small>
            </span>
            <span class="number">{move || entry.read().worth.clone()}</span>
            {card}
        </li>
    }
}
