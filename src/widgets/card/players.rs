//! The players' face of a view: its switch, its bar, and the foot of each card.

use leptos::prelude::*;
use lootwright_engine::Card;
use std::sync::Arc;

use super::loot::Handover;
use super::menu::card_ways;
use super::ways::{Way, fetch_writers};
use crate::state::players::{is_for_players, toggle_players_face};
use crate::ui::{Glyph, Menu, MenuItem, announce};

/// The one switch between the game master's cards and the players'.
#[component]
pub fn PlayersSwitch() -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            title="Show the cards as the players should see them"
            aria-pressed=|| is_for_players().to_string()
            on:click=|_| toggle_players_face()
        >
            "Players' view"
        </button>
    }
}

/// Says that the players' face is on, and offers what goes with it.
#[component]
pub fn PlayersBar() -> impl IntoView {
    let handover = expect_context::<Handover>();
    let bar = move || {
        let is_fetching = fetch_writers();
        let is_all_known = Memo::new(move |_| handover.is_all_identified());
        view! {
            <div class="banner players-bar">
                <p>"Players' view. Print, links and exports hold only what these cards show."</p>
                <div class="row">
                    <button on:click=move |_| handover.toggle_all()>
                        {move || if is_all_known.get() { "Unidentify all" } else { "Identify all" }}
                    </button>
                    <button disabled=is_fetching on:click=move |_| handover.copy_players_link()>"Copy players' link"</button>
                    <button on:click=move |_| handover.send(Way::Key, handover.loot())>"Print the key"</button>
                    <button on:click=|_| toggle_players_face()>"Back to my view"</button>
                </div>
            </div>
        }
    };
    view! { <Show when=is_for_players>{untrack(bar)}</Show> }
}

/// What can be done to a card while the players may be looking. Its curse is in the menu, so the foot betrays none.
#[component]
pub fn PlayersFoot(handover: Handover, card: Arc<Card>) -> impl IntoView {
    let needs_identifying = card.needs_identifying();
    let card = StoredValue::new(card);
    let known = Memo::new(move |_| handover.revealed(&card.get_value()));
    let identify = move |_| {
        let card = card.get_value();
        handover.reveal(&card, |known| known.identity = !known.identity);
        announce(format!("It is shown as {}.", card.for_players(known.get_untracked()).item.name));
    };
    let curse = move || {
        let label = if known.get().curse { "Hide the curse" } else { "Reveal the curse" };
        let toggle = move || handover.reveal(&card.get_value(), |known| known.curse = !known.curse);
        card.get_value().item.curse.is_some().then(|| view! { <MenuItem label on_click=toggle /> })
    };
    view! {
        <div class="card-foot no-print">
            <button hidden=!needs_identifying on:click=identify>
                {move || if known.get().identity { "Unidentify" } else { "Identify" }}
            </button>
            <Menu label="More" icon=Glyph::Dots compact=true>{curse}{card_ways(handover, card.get_value())}</Menu>
        </div>
    }
}
