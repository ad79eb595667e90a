//! The ways to get cards out of the page. The code that does the work is fetched late.

use leptos::prelude::*;
use lootwright_engine::export::Format;
use lootwright_engine::{Batch, System};
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;

use super::loot::Loot;
use crate::ui::{alert, part, print};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Print,
    Key,
    PlayersLink,
    Picture,
    Copy(Format),
    File(Format),
}

/// What is sent, as it was at the moment of asking.
pub struct Parcel {
    pub loot: Loot,
    /// The loot's batch, as its reader may see it.
    pub shown: Arc<Batch>,
    pub system: System,
}

part!(writers: fn(Way, Parcel) = super::writers::send);

/// Fetches the writers ahead of a choice, and says whether they are still on their way. Safari allows copying only within
/// a second of the click, so a button that copies is disabled meanwhile.
pub fn fetch_writers() -> Signal<bool> {
    let is_fetching = RwSignal::new(true);
    spawn_local(async move {
        _ = writers().await;
        is_fetching.try_set(false);
    });
    is_fetching.into()
}

impl Way {
    pub fn copies(self) -> bool {
        matches!(self, Self::PlayersLink | Self::Copy(_))
    }

    pub fn send(self, parcel: Parcel) {
        if self == Self::Print {
            return print();
        }
        spawn_local(async move {
            match writers().await {
                Ok(send) => send(self, parcel),
                Err(_) => _ = alert("The code for exports could not be fetched. Check your connection and try again."),
            }
        });
    }
}
