//! A saved item's card, with what can be done to it.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;

use super::edit::{Editor, unfinished_edit};
use super::loadout::Difference;
use crate::state::inventory::use_inventory;
use crate::state::saved::Saved;
use crate::state::storage::Record;
use crate::ui::browser::copy_link;
use crate::ui::{Glyph, IconButton, Menu, MenuItem, announce, confirm};
use crate::widgets::card::{ItemCard, Why, share_items};

#[component]
pub fn SavedCard(record: Record<Saved>, why: Why, editor: Editor) -> impl IntoView {
    let inventory = use_inventory();
    let (card, has_slot) = (Some(record.data.card.clone()), !record.data.card.look.slot.is_empty());
    let record = StoredValue::new(record);
    let share =
        move || record.with_value(|record| share_items(record.data.card.clone(), record.data.link.parse().ok(), why));
    let link = move || record.with_value(|record| record.data.link.parse::<Fragment>().ok().filter(|it| !it.is_bare()));
    view! {
        <ItemCard card folds=true>
            <Show when=move || record.with_value(unfinished_edit).is_some()>
                <p class="difference">"An edit of it is not kept yet. Press Edit to go on with it."</p>
            </Show>
            {has_slot.then(|| view! { <EquipButton record=record.get_value() /> })}
            <IconButton glyph=Glyph::Edit label="Edit or add a note" on_click=move || editor.edit(record.get_value()) />
            <IconButton glyph=Glyph::Trash label="Delete" on_click=move || inventory.delete(record.get_value()) />
            <Menu label="More" icon=Glyph::Dots compact=true>
                {link().map(|link| view! { <MenuItem label="Copy link to it as it was rolled" on_click=move || copy_link(&link) /> })}
                {share()}
            </Menu>
        </ItemCard>
    }
}

/// Equips or unequips, under a line on what equipping would change.
#[component]
fn EquipButton(record: Record<Saved>) -> impl IntoView {
    let (inventory, record) = (use_inventory(), StoredValue::new(record));
    let is_equipped = Memo::new(move |_| record.with_value(|record| inventory.is_equipped(&record.id)));
    let toggle = move |_| {
        let record = record.get_value();
        let name = &record.data.card.item.name;
        if is_equipped.get_untracked() {
            inventory.unequip(&record.id);
            return announce(format!("{name} is put away."));
        }
        match inventory.equip(&record).as_slice() {
            [] => announce(format!("{name} is equipped.")),
            removed => _ = confirm(format!("Equipped in place of {}.", removed.join(" and "))),
        }
    };
    // Against an empty loadout the difference is just the stat block again.
    let has_difference =
        move || !is_equipped.get() && inventory.loadout.with(|loadout| loadout.equipped().next().is_some());
    view! {
        <Show when=has_difference><Difference record=record.get_value() /></Show>
        <button on:click=toggle class:on=is_equipped>{move || if is_equipped.get() { "Unequip" } else { "Equip" }}</button>
    }
}
