//! Whether this tab shows the players' face, and what the players have learned of each item.

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::players::Revealed;

use super::saved::id_of;
use super::storage::use_store;
use super::tab::TabSwitch;

const REVEALED: &str = "revealed";

thread_local! {
    /// A reload must not show the secrets, and another tab may be the game master's.
    static SWITCH: TabSwitch = TabSwitch::new("lootwright-players-face");
}

/// Whether cards are shown as the players should see them. Reactive.
pub fn is_for_players() -> bool {
    SWITCH.with(TabSwitch::is_on)
}

pub fn toggle_players_face() {
    SWITCH.with(TabSwitch::toggle);
}

/// The same for an item in a batch and in the Collection, where its name and description can be edited.
fn record_id(card: &Card) -> String {
    let mut card = card.clone();
    card.item.name.clear();
    card.item.description.clear();
    id_of(&card)
}

/// What the game master has revealed of an item or taken back, or else `at_first`. Reactive.
pub fn revealed(card: &Card, at_first: Revealed) -> Revealed {
    let mut known = use_store().get::<Revealed>(REVEALED, &record_id(card)).map_or(at_first, |record| *record.data);
    known.price = at_first.price;
    known
}

/// Changes what the players know of an item.
pub fn reveal(card: &Card, at_first: Revealed, change: impl FnOnce(&mut Revealed)) -> bool {
    let mut known = untrack(|| revealed(card, at_first));
    change(&mut known);
    if known == at_first {
        use_store().remove(REVEALED, &record_id(card));
        return true;
    }
    use_store().put(REVEALED, &record_id(card), &known)
}
