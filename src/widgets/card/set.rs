//! The part of a set piece's card that follows the Collection and the loadout.

use leptos::prelude::*;
use lootwright_engine::blocks::{Line, Set};
use std::sync::Arc;

use crate::state::inventory::use_inventory;

/// `id` is the set's, and `piece` that of the piece whose card this is.
#[component]
pub fn SetBlock(set: Set, id: Arc<str>, piece: Arc<str>) -> impl IntoView {
    let inventory = use_inventory();
    let block = move || {
        let equipped = inventory.loadout.with(|loadout| loadout.pieces_of(&id));
        let member = |(id, name): &(Arc<str>, Arc<str>)| {
            let state = if equipped.contains(id) {
                "equipped"
            } else if inventory.owns_piece(id) {
                "owned"
            } else {
                "missing"
            };
            view! { <li data-state=state>{name.to_string()}<small>" "{state}</small></li> }
        };
        let worn = if equipped.contains(&piece) { equipped.len() } else { 0 };
        let bonus = |(needed, line): &(u32, Line)| {
            let is_on = *needed as usize <= worn;
            view! {
                <li data-state=if is_on { "on" } else { "off" }>
                    {line.to_string()}
                    {is_on.then(|| view! { <span class="visually-hidden">" (active)"</span> })}
                </li>
            }
        };
        view! {
            <h3>{set.name.clone()}</h3>
            <ul class="pieces">{set.pieces.iter().map(member).collect_view()}</ul>
            <ul class="bonuses">{set.bonuses.iter().map(bonus).collect_view()}</ul>
        }
    };
    view! { <div class="set">{block}</div> }
}
