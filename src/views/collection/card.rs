//! A saved item's card, with what can be done to it.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;

use super::edit::Editor;
use super::loadout::changes;
use crate::state::saved::{ITEMS, Saved, use_wardrobe};
use crate::state::storage::{Record, use_store};
use crate::ui::browser::copy_link;
use crate::ui::{Glyph, Menu, announce, confirm, glyph, menu_item};
use crate::widgets::card::{ItemCard, Why, share_items};

pub fn saved_card(record: Record<Saved>, why: Why, editor: Editor) -> AnyView {
    let wardrobe = use_wardrobe();
    let card = Some(record.data.card.clone());
    let record = StoredValue::new(record);
    let is_equipped = Memo::new(move |_| record.with_value(|record| wardrobe.is_equipped(&record.id)));
    let toggle = move |_| {
        let Record { id, data, .. } = record.get_value();
        if is_equipped.get_untracked() {
            wardrobe.change(|loadout| loadout.unequip(&id));
            return announce(format!("{} is put away.", data.card.item.name));
        }
        match wardrobe.change(|loadout| loadout.equip(&id, &data.card)).as_slice() {
            [] => announce(format!("{} is equipped.", data.card.item.name)),
            removed => _ = confirm(format!("Equipped in place of {}.", removed.join(" and "))),
        }
    };
    let difference = move || {
        // Against an empty loadout the difference is just the stat block again.
        let is_worth_showing =
            !is_equipped.get() && wardrobe.loadout.with(|loadout| loadout.equipped().next().is_some());
        is_worth_showing.then(|| {
            let Record { id, data, .. } = record.get_value();
            wardrobe.loadout.with(|loadout| changes(loadout, &id, &data.card))
        })
    };
    let delete = move |_| {
        let Record { id, data, .. } = record.get_value();
        use_store().remove_with_undo(ITEMS, &id, &format!("Deleted {}.", data.card.item.name));
    };
    let share =
        move || record.with_value(|record| share_items(record.data.card.clone(), record.data.link.parse().ok(), why));
    let copy = move || {
        let link: Fragment = record.with_value(|record| record.data.link.parse().ok())?;
        (!link.is_bare()).then(|| menu_item("Copy link to it as it was rolled", move || copy_link(&link)))
    };
    view! {
        <ItemCard card>
            {difference}
            <button on:click=toggle class:on=is_equipped>{move || if is_equipped.get() { "Unequip" } else { "Equip" }}</button>
            <button class="icon quiet" aria-label="Edit or add a note" title="Edit or add a note" on:click=move |_| editor.edit(&record.get_value())>
                {glyph(Glyph::Edit)}
            </button>
            <button class="icon quiet" aria-label="Delete" title="Delete" on:click=delete>{glyph(Glyph::Trash)}</button>
            <Menu label="More" icon=Glyph::Dots compact=true>{copy()}{share()}</Menu>
        </ItemCard>
    }
    .into_any()
}
