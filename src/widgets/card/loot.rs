//! What a view has to hand over, and how much of it the players know.

use leptos::prelude::*;
use lootwright_engine::players::Revealed;
use lootwright_engine::{Batch, Card, Tables};
use std::sync::Arc;

use super::ways::{Parcel, Way};
use crate::state::players::{is_for_players, reveal, revealed};
use crate::state::terms::terms;

/// A view's cards, with all their secrets.
#[derive(Clone, Default)]
pub struct Loot {
    pub batch: Arc<Batch>,
    /// For cards that are no hoard or shop, which have titles of their own.
    pub title: &'static str,
    /// The tables that they came from, which decide the columns of a CSV file.
    pub tables: Option<Tables>,
}

impl Loot {
    pub fn of(cards: Vec<Card>) -> Self {
        let mut batch = Batch::default();
        batch.cards = cards;
        Self { batch: Arc::new(batch), ..Self::default() }
    }
}

/// A view provides one, and its cards, switch and menus find it. Cards without one have no players' face.
#[derive(Clone, Copy)]
pub struct Handover {
    loot: Signal<Loot>,
    at_first: Signal<Revealed>,
    theirs: Memo<Arc<Batch>>,
}

fn for_players(batch: &Batch, at_first: Revealed) -> Arc<Batch> {
    Arc::new(batch.for_players(&|card| revealed(card, at_first)))
}

impl Handover {
    /// `at_first` is what the players know of an item until the game master says otherwise.
    pub fn provide(loot: Signal<Loot>, at_first: Signal<Revealed>) -> Self {
        let theirs = Memo::new(move |_| for_players(&loot.get().batch, at_first.get()));
        let handover = Self { loot, at_first, theirs };
        provide_context(handover);
        handover
    }

    pub(super) fn loot(self) -> Loot {
        self.loot.get_untracked()
    }

    /// Reactive.
    pub(super) fn revealed(self, card: &Card) -> Revealed {
        revealed(card, self.at_first.get())
    }

    pub(super) fn reveal(self, card: &Card, change: impl FnOnce(&mut Revealed)) {
        reveal(card, self.at_first.get_untracked(), change);
    }

    /// Reactive.
    pub(super) fn is_all_identified(self) -> bool {
        let batch = self.loot.get().batch;
        let mut magic = batch.cards.iter().filter(|card| card.needs_identifying()).peekable();
        magic.peek().is_some() && magic.all(|card| self.revealed(card).identity)
    }

    /// Identifies every item, or takes that back if all are identified.
    pub(super) fn toggle_all(self) {
        let identity = !untrack(|| self.is_all_identified());
        for card in self.loot().batch.cards.iter().filter(|card| card.needs_identifying()) {
            // The user has been told why, and the rest would fail too.
            if !reveal(card, self.at_first.get_untracked(), |known| known.identity = identity) {
                break;
            }
        }
    }

    /// The view's batch as the switch has it. Reactive.
    pub fn on_show(self) -> Arc<Batch> {
        if is_for_players() { self.theirs.get() } else { self.loot.get().batch }
    }

    pub fn copy_players_link(self) {
        self.send(Way::PlayersLink, self.loot());
    }

    /// Sends `loot` as the switch has it. The players' link, and the key to their cards, do not ask the switch.
    pub(super) fn send(self, way: Way, loot: Loot) {
        untrack(|| {
            let is_theirs = is_for_players() || matches!(way, Way::PlayersLink | Way::Key);
            let shown = if is_theirs { for_players(&loot.batch, self.at_first.get()) } else { loot.batch.clone() };
            way.send(Parcel { loot, shown, system: terms() });
        });
    }
}
