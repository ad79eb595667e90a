//! The figures of a sheet, and the rolls against them.

use leptos::prelude::*;
use lootwright_engine::grouped;
use lootwright_engine::whitehack::{Attribute, Sheet, Target};

use super::state::WhitehackState;
use crate::ui::{Checkbox, Glyph, glyph};
use crate::views::characters::fields::LiveNumber;

/// Rolls against `target`, twice if the player has said that a group applies.
fn roll(state: WhitehackState, target: Target) {
    state.check(target, state.group_applies.get().then_some("a group"));
}

/// The experience earned, and what the next level takes if there is one.
fn experience(sheet: &Sheet) -> String {
    [sheet.experience()].into_iter().chain(sheet.next_xp).map(|xp| grouped(xp.into())).collect::<Vec<_>>().join(" / ")
}

#[component]
pub fn Vitals(state: WhitehackState) -> impl IntoView {
    let fact = move |label: &'static str, read: fn(&Sheet) -> String| {
        view! { <div><dt>{label}</dt><dd>{move || state.read(read)}</dd></div> }
    };
    let rolled = move |target: Target, read: fn(&Sheet) -> u32| {
        let label = format!("Roll {}", target.name().to_lowercase());
        view! {
            <div>
                <dt>{target.name()}</dt>
                <dd>
                    {move || state.read(read)}
                    <Show when=move || state.is_editable()>
                        <button type="button" class="roll-cover sheet-tool" aria-label=label.clone() on:click=move |_| roll(state, target)>
                            {glyph(Glyph::Dice)}
                        </button>
                    </Show>
                </dd>
            </div>
        }
    };
    let damage = move || {
        let dice = state.character().and_then(|character| character.damage());
        dice.map(|dice| dice.to_string().replace('-', "−"))
            .or_else(|| state.read(|sheet| format!("+{}", sheet.damage_bonus)))
    };
    view! {
        <div class="sheet-vitals">
            <dl class="major">
                {fact("Hit points", |sheet| sheet.hp.to_string())}
                {rolled(Target::Attack, |sheet| sheet.av)}
                {rolled(Target::Save, |sheet| sheet.st)}
                {fact("Armor class", |sheet| sheet.ac.to_string())}
            </dl>
            <dl class="minor">
                // On the screen this is a field, which is left off paper.
                <div class="printed"><dt>"Current HP"</dt><dd>{move || state.read(|sheet| sheet.current_hp)}</dd></div>
                {fact("Hit dice", |sheet| sheet.hit_dice.clone())}
                {fact("Initiative", |sheet| format!("+{}", sheet.initiative))}
                <div><dt>"Damage"</dt><dd>{damage}</dd></div>
                {fact("XP", experience)}
            </dl>
        </div>
    }
}

/// The six attributes. Once a character is saved a tap on a score rolls it, unless the player asks to edit.
#[component]
pub fn Scores(state: WhitehackState) -> impl IntoView {
    let is_editing = RwSignal::new(false);
    view! {
        <div>
            <div class="sheet-scores" class:editing=move || is_editing.get() || !state.is_saved()>
                {Attribute::ALL.map(|attribute| view! { <ScoreTile state attribute /> })}
            </div>
            <Show when=move || state.is_editable()>
                <div class="row score-tools sheet-tool">
                    <p class="hint">"Tap an attribute, attack value or saving throw to roll, or a group for the better of two."</p>
                    <Checkbox label="A group applies" checked=state.group_applies on_change=move |on: bool| state.group_applies.set(on) />
                    <Show when=move || state.is_saved()>
                        <Checkbox label="Edit scores" checked=is_editing on_change=move |on: bool| is_editing.set(on) />
                    </Show>
                </div>
            </Show>
        </div>
    }
}

#[component]
fn ScoreTile(state: WhitehackState, attribute: Attribute) -> impl IntoView {
    let target = Target::Attribute(attribute);
    let score = Signal::derive(move || state.read(|sheet| i64::from(sheet.attribute(attribute).score)).unwrap_or(0));
    let groups = Memo::new(move |_| state.read(|sheet| sheet.attribute(attribute).groups.clone()).unwrap_or_default());
    let set = move |score: i64| _ = state.edit(|character| character.set_attribute(attribute, score as u32));
    let as_saved = move || view! { <dl><div class="field"><dt>{attribute.name()}</dt><dd>{score}</dd></div></dl> };
    let group = move |name: String| {
        let name = StoredValue::new(name);
        view! {
            <li>
                <Show when=move || state.is_editable() fallback=move || name.get_value()>
                    <button type="button" class="sheet-tool" on:click=move |_| state.check(target, Some(&name.get_value()))>
                        <span class="visually-hidden">"Roll "{attribute.name()}" with "</span>
                        {name.get_value()}
                    </button>
                    <span class="printed">{name.get_value()}</span>
                </Show>
            </li>
        }
    };
    view! {
        <div class="sheet-score">
            <Show when=move || state.is_editable() fallback=as_saved>
                <button type="button" class="roll-cover sheet-tool" on:click=move |_| roll(state, target)>
                    <span class="visually-hidden">"Roll "{attribute.name()}</span>
                    {glyph(Glyph::Dice)}
                </button>
                <LiveNumber label=attribute.name() value=score min=3 max=18 on_change=set />
            </Show>
            <ul>{move || groups.get().into_iter().map(group).collect_view()}</ul>
        </div>
    }
}
