//! Hands loot to the party. Only its button is in the starting wasm.

mod form;

use leptos::prelude::*;
use lootwright_engine::Batch;
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;

use crate::state::party::WHITEHACK;
use crate::state::storage::use_store;
use crate::ui::{Dialog, Glyph, alert, glyph, part};

/// Builds the form for a batch and its seed.
type Build = fn(Arc<Batch>, String) -> AnyView;

part!(giving: Build = |batch, seed| view! { <form::LootForm batch seed /> }.into_any());

/// Shown only to a user who has saved Whitehack characters.
#[component]
pub fn GiveToParty(batch: Arc<Batch>, seed: String) -> impl IntoView {
    let loot = StoredValue::new((batch, seed));
    let build = StoredValue::new(None::<Build>);
    let open = RwSignal::new(false);
    let fetch = move |_| {
        spawn_local(async move {
            // The batch may have gone by then.
            match giving().await {
                Ok(fetched) => {
                    build.try_set_value(Some(fetched));
                    open.try_set(true);
                }
                Err(_) => {
                    _ = alert("The code for giving loot could not be fetched. Check your connection and try again.")
                }
            }
        });
    };
    let form = move || {
        let (batch, seed) = loot.get_value();
        build.get_value().map(|build| build(batch, seed))
    };
    view! {
        <Show when=|| use_store().has_any(WHITEHACK)>
            <div class="give-to-party no-print">
                <button type="button" on:click=fetch>{glyph(Glyph::Chest)}"Give to the party"</button>
                <Dialog open title="Give to the party">{form()}</Dialog>
            </div>
        </Show>
    }
}
