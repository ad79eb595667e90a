//! The ways to get cards out of the page. The code that does the work is fetched late.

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

/// Called ahead of a choice, since a browser allows copying only just after a click.
pub fn fetch_writers() {
    spawn_local(async { _ = writers().await });
}

impl Way {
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
