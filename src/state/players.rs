//! Whether this tab shows the players' face, and what the players have learned of each item.

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::players::Revealed;

use super::saved::id_of;
use super::storage::use_store;

const REVEALED: &str = "revealed";
/// In the tab's own storage: a reload must not show the secrets, and another tab may be the game master's.
const SWITCH: &str = "lootwright-players-face";

thread_local! {
    static IS_ON: ArcRwSignal<bool> = ArcRwSignal::new(of_this_tab().is_some_and(|tab| matches!(tab.get_item(SWITCH), Ok(Some(_)))));
}

fn of_this_tab() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

/// Whether cards are shown as the players should see them. Reactive.
pub fn is_for_players() -> bool {
    IS_ON.with(Get::get)
}

pub fn toggle_players_face() {
    let is_on = !untrack(is_for_players);
    if let Some(tab) = of_this_tab() {
        let _ = if is_on { tab.set_item(SWITCH, "on") } else { tab.remove_item(SWITCH) };
    }
    IS_ON.with(|switch| switch.set(is_on));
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
