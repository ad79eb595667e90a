//! The part of a set piece's card that follows the Collection and the loadout.

use leptos::prelude::*;
use lootwright_engine::{Bonus, Look, SetPiece};

use crate::state::inventory::use_inventory;

pub fn set_block(set: &SetPiece, look: &Look, system: &str) -> AnyView {
    let (set, look, system, inventory) = (set.clone(), look.clone(), system.to_owned(), use_inventory());
    let block = move || {
        let equipped = inventory.loadout.with(|loadout| loadout.pieces_of(&set.id));
        let piece = |(id, name): &(std::sync::Arc<str>, std::sync::Arc<str>)| {
            let state = match () {
                () if equipped.contains(id) => "equipped",
                () if inventory.owns_piece(id) => "owned",
                () => "missing",
            };
            view! { <li data-state=state>{name.to_string()}<small>" "{state}</small></li> }
        };
        let worn = if equipped.contains(&set.piece) { equipped.len() } else { 0 };
        let bonus = |bonus: &Bonus, is_own: bool| {
            let needs = match bonus.pieces as usize {
                pieces if is_own => format!("This piece, with {pieces}"),
                pieces if pieces >= set.pieces.len() => "Full set".to_owned(),
                pieces => format!("{pieces} pieces"),
            };
            let is_on = bonus.pieces as usize <= worn;
            view! {
                <li data-state=if is_on { "on" } else { "off" }>
                    {format!("{needs}: {}", look.bonus(&system, bonus))}
                    {is_on.then(|| view! { <span class="visually-hidden">" (active)"</span> })}
                </li>
            }
        };
        let own = set.piece_bonuses.iter().map(|own| bonus(own, true));
        view! {
            <h3>{set.name.to_string()}</h3>
            <ul class="pieces">{set.pieces.iter().map(piece).collect_view()}</ul>
            <ul class="bonuses">{own.chain(set.set_bonuses.iter().map(|shared| bonus(shared, false))).collect_view()}</ul>
        }
    };
    view! { <div class="set">{block}</div> }.into_any()
}
