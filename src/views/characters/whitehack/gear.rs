//! What a character owns: arms and armor, the pack, and treasure.

use leptos::prelude::*;
use lootwright_engine::grouped;
use lootwright_engine::whitehack::{Character, Gear, Sheet};

use super::actions::GiveButton;
use super::gear_form::AddGearButton;
use super::sheet::Tool;
use super::state::WhitehackState;
use crate::ui::{Checkbox, Glyph, IconButton};
use crate::views::characters::markup::SheetHeading;

/// The gear of a sheet that cannot be changed, which is all that its record says of it.
fn as_saved(sheet: &Sheet) -> Vec<Gear> {
    let weapons = sheet.weapons.iter().map(|weapon| {
        let mut gear = Gear::new(&weapon.name, Gear::WEAPON);
        gear.damage.clone_from(&weapon.damage);
        gear
    });
    let armor = sheet.armor.iter().chain(&sheet.shield).chain(&sheet.stowed).map(|name| Gear::new(name, ""));
    weapons.chain(armor).chain(sheet.gifts.iter().map(|gift| Gear::gift(&gift.name, &gift.description))).collect()
}

#[component]
pub fn Belongings(state: WhitehackState) -> impl IntoView {
    let gear = Memo::new(move |_| {
        state
            .character()
            .map(|character| character.gear().to_vec())
            .or_else(|| state.read(as_saved))
            .unwrap_or_default()
    });
    // A line keeps the focus when it is equipped.
    let lines = move |is_listed: fn(&Gear) -> bool| {
        let each = move || {
            let listed = gear.get().into_iter().enumerate().filter(|(_, gear)| is_listed(gear));
            listed.map(|(at, gear)| (at, gear.name)).collect::<Vec<_>>()
        };
        let line = move |(at, _): (usize, String)| {
            let gear = Memo::new(move |_| gear.read().get(at).cloned().unwrap_or_default());
            view! { <GearLine state at gear /> }
        };
        view! { <For each key=Clone::clone children=line /> }
    };
    let pack =
        move || state.read(|sheet| sheet.inventory.iter().cloned().enumerate().collect::<Vec<_>>()).unwrap_or_default();
    let packed = move |(at, name): (usize, String)| {
        let label = format!("Remove {name}");
        let remove = move || _ = state.edit(|character| character.unpack(at));
        view! { <li><span>{name}</span><Tool state><IconButton glyph=Glyph::Close label=label.clone() on_click=remove /></Tool></li> }
    };
    view! {
        <section>
            <SheetHeading title="Arms and armor"><Tool state><AddGearButton state /></Tool></SheetHeading>
            <ul class="sheet-gear">{lines(|gear| !gear.is_gift)}</ul>
        </section>
        <section>
            <SheetHeading title="Pack" />
            <ul class="sheet-pack"><For each=pack key=Clone::clone children=packed /></ul>
        </section>
        <section>
            <SheetHeading title="Treasure"><Tool state><GiveButton state /></Tool></SheetHeading>
            <dl class="sheet-ledger">
                <div><dt>"Gold"</dt><dd>{move || state.read(|sheet| grouped(sheet.gold.into()))}</dd></div>
            </dl>
            <ul class="sheet-gear sheet-gifts">{lines(|gear| gear.is_gift)}</ul>
        </section>
    }
}

#[component]
fn GearLine(state: WhitehackState, at: usize, gear: Memo<Gear>) -> impl IntoView {
    let name = move || gear.read().name.clone();
    let is_equipped = Signal::derive(move || gear.read().is_equipped);
    let equip = move |on: bool| {
        let change = if on { Character::equip } else { Character::unequip };
        state.edit(|character| change(character, at));
    };
    let label =
        Signal::derive(move || format!("{} {}", if gear.read().is_gift { "Take back" } else { "Remove" }, name()));
    let remove = move || _ = state.edit(|character| character.remove_gear(at));
    let can_be_equipped = move || state.is_editable() && !gear.read().slot.is_empty();
    view! {
        <li class:equipped=is_equipped>
            <div class="gear-name">
                <Show when=can_be_equipped fallback=move || view! { <strong>{name}</strong> }>
                    <Checkbox label=untrack(name) checked=is_equipped on_change=equip attr:title="Equipped" />
                </Show>
                <span class="gear-effect">{move || gear.read().effect()}</span>
                <Tool state><IconButton glyph=Glyph::Close label on_click=remove /></Tool>
            </div>
            <Show when=move || !gear.read().description.is_empty()><p>{move || gear.read().description.clone()}</p></Show>
        </li>
    }
}
