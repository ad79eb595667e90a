//! Adds gear: from the equipment list, or of the player's own.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Character, Gear, MAX_GEAR_BONUS, WhitehackError};

use super::state::WhitehackState;
use crate::state::drafts::use_draft;
use crate::ui::{Checkbox, Choice, Dialog, Glyph, Problem, Segmented, SelectField, TextField, confirm};
use crate::views::characters::fields::LiveNumber;
use crate::views::characters::markup::GlyphButton;

/// Each with its slot. What has none goes in the pack.
const KINDS: [(&str, &str); 4] =
    [("Pack", ""), ("Weapon", Gear::WEAPON), ("Armor", Gear::ARMOR), ("Shield", Gear::SHIELD)];

/// Says what became of the gear that was just added.
pub fn confirm_added(state: WhitehackState) {
    if let Some(gear) = state.character().and_then(|character| character.gear().last().cloned()) {
        confirm(match gear {
            _ if gear.is_equipped => format!("Added and equipped {}.", gear.name),
            _ if gear.slot.is_empty() => format!("Added {} to the sheet.", gear.name),
            _ => format!("Added {}. Tick it to equip it in place of what is in use.", gear.name),
        });
    }
}

/// What is typed, without the fields that its kind hides.
fn add(character: &mut Character, typed: &Gear) -> Result<(), WhitehackError> {
    let mut gear = Gear::new(&typed.name, &typed.slot);
    match typed.slot.as_str() {
        "" => return character.pack(&typed.name),
        Gear::WEAPON => (gear.damage, gear.is_two_handed) = (typed.damage.clone(), typed.is_two_handed),
        _ => gear.ac = typed.ac,
    }
    character.add_gear(&gear)
}

#[component]
pub fn AddGearButton(state: WhitehackState) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <div>
            <GlyphButton class="quiet" icon=Glyph::Plus label="Add gear" on_click=move || open.set(true) />
            <Dialog open title="Add gear"><GearForm state open /></Dialog>
        </div>
    }
}

#[component]
fn GearForm(state: WhitehackState, open: RwSignal<bool>) -> impl IntoView {
    let draft = use_draft::<Gear>("whitehack/gear");
    let typed = Memo::new(move |_| draft.get().unwrap_or_default());
    let edit = move |change: &dyn Fn(&mut Gear)| {
        let mut gear = typed.get();
        change(&mut gear);
        draft.set(gear);
    };
    let wares = Memo::new(move |_| state.character().map(|character| character.wares()).unwrap_or_default());
    let choices = Signal::derive(move || {
        let ware = |(gear, gold): &(Gear, u32)| {
            Choice::new(&gear.name, format!("{} ({}), {gold} gold", gear.name, gear.effect()))
        };
        [Choice::new("", "Something else")].into_iter().chain(wares.read().iter().map(ware)).collect::<Vec<_>>()
    });
    let ware_called = move |name: &str| wares.get().into_iter().map(|ware| ware.0).find(|gear| gear.name == name);
    let chosen = Signal::derive(move || ware_called(&typed.read().name).map(|gear| gear.name).unwrap_or_default());
    let choose_kind = move |slot: String| {
        edit(&|gear| {
            gear.slot.clone_from(&slot);
            gear.ac = gear.ac.max(1);
            if gear.damage.is_empty() {
                gear.damage.push_str("1d6");
            }
        });
    };
    let problem = RwSignal::new(None);
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let gear = typed.get();
        if let Err(why) = state.try_edit(|character| add(character, &gear)) {
            return problem.set(Some(why));
        }
        if gear.slot.is_empty() {
            confirm(format!("Put {} in the pack.", gear.name.trim()));
        } else {
            confirm_added(state);
        }
        draft.clear();
        open.set(false);
    };
    view! {
        <form class="stack" novalidate on:submit=submitted>
            <SelectField
                label="From the equipment list"
                value=chosen
                choices
                on_change=move |name: String| draft.set(ware_called(&name).unwrap_or_default())
            />
            <TextField
                label="Name"
                placeholder="Rope, 50 feet"
                value=Signal::derive(move || typed.get().name)
                on_input=move |name: String| edit(&|gear| gear.name.clone_from(&name))
            />
            <Segmented
                label="Kind"
                value=Signal::derive(move || typed.get().slot)
                choices=KINDS.map(|(label, slot)| Choice::new(slot, label)).to_vec()
                on_change=choose_kind
            />
            <Show when=move || typed.read().slot == Gear::WEAPON>
                <TextField
                    label="Damage"
                    value=Signal::derive(move || typed.get().damage)
                    on_input=move |damage: String| edit(&|gear| gear.damage.clone_from(&damage))
                />
                <Checkbox
                    label="Two-handed"
                    checked=Signal::derive(move || typed.read().is_two_handed)
                    on_change=move |on: bool| edit(&|gear| gear.is_two_handed = on)
                />
            </Show>
            <Show when=move || [Gear::ARMOR, Gear::SHIELD].contains(&typed.read().slot.as_str())>
                <LiveNumber
                    label="Adds to armor class"
                    value=Signal::derive(move || i64::from(typed.read().ac))
                    min=0
                    max=MAX_GEAR_BONUS.into()
                    on_change=move |ac: i64| edit(&|gear| gear.ac = ac as i32)
                />
            </Show>
            <Problem text=problem />
            <p class="hint">"Nothing is paid: change Gold yourself if this was bought."</p>
            <button class="primary">"Add"</button>
        </form>
    }
}
