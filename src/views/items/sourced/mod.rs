//! What Items adds for an encounter or a shop: who is searched, and the lists of what was found or is for sale.
//!
//! The first cards do not wait for this code.

mod finds;
mod party;
mod stock;

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::card::Dealer;
use super::wish::Wish;
use crate::ui::part;

/// A piece of the view.
#[derive(Clone, Copy)]
pub enum Piece {
    /// The party's level and size.
    Party(Wish),
    /// Which sources an encounter has, and how many of each.
    Groups(Wish),
    /// The theme of an encounter's magic items.
    Theme(Wish),
    /// What each body or container held.
    Finds(Dealer),
    /// A shop's prices, and what it has sold.
    Stock(Dealer),
}

type Build = fn(Piece) -> AnyView;

part!(sourced: Build = |piece| match piece {
    Piece::Party(wish) => view! { <party::PartyFields wish /> }.into_any(),
    Piece::Groups(wish) => view! { <party::Groups wish /> }.into_any(),
    Piece::Theme(wish) => view! { <party::ThemeField wish /> }.into_any(),
    Piece::Finds(dealer) => view! { <finds::Finds dealer /> }.into_any(),
    Piece::Stock(dealer) => view! { <stock::Stock current=dealer.current /> }.into_any(),
});

thread_local! {
    static FETCHED: ArcRwSignal<Option<Build>> = ArcRwSignal::new(None);
}

/// Shows a piece once its code has come.
#[component]
pub fn Sourced(piece: Piece) -> impl IntoView {
    let has_come = Memo::new(|_| FETCHED.with(|fetched| fetched.read().is_some()));
    let has_failed = RwSignal::new(false);
    let fetch = move || {
        has_failed.set(false);
        spawn_local(async move {
            match sourced().await {
                Ok(build) => FETCHED.with(|fetched| fetched.set(Some(build))),
                Err(_) => _ = has_failed.try_set(true),
            }
        });
    };
    if !has_come.get_untracked() {
        fetch();
    }
    view! {
        <Show when=move || has_come.get()>{untrack(|| FETCHED.with(ArcRwSignal::get).map(|build| build(piece)))}</Show>
        <Show when=move || has_failed.get() && !has_come.get()>
            <p class="error" role="alert">
                "This part could not be fetched. Check your connection. "
                <button class="link" on:click=move |_| fetch()>"Try again"</button>
            </p>
        </Show>
    }
}
