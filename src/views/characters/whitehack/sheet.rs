//! The character sheet. Its controls are built once and its text follows the character, so an edit keeps the focus.

use leptos::prelude::*;
use lootwright_engine::grouped;
use lootwright_engine::whitehack::{Attribute, Class, Gift, Part, Sheet, Slot};

use super::actions::{GiveButton, RenameButton};
use super::play::{Notes, Tallies};
use super::state::WhitehackState;
use crate::ui::{Glyph, IconButton};
use crate::views::characters::fields::LiveNumber;
use crate::views::characters::markup::{Emblem, Fact, SheetHeading};

/// A key crossed with a dagger, a shield with a hammer, and an open eye among rays.
const DEFT: &str = "M10 38l6-6m-4-4l8 8m-6-6L31 12l8-3-3 8-18 17M8 40a1.5 1.5 0 1 0 0-.1M13 8a5 5 0 1 0 .1 0zM17 17l5 5m6 6l11 11m-4-4l-4 4m0-8l-3 3";
const STRONG: &str = "M24 5l15 5v13c0 10-7 16-15 20C16 39 9 33 9 23V10zM16 15h16v8H16zM22 23v12h4V23M22 15v-3h4v3";
const WISE: &str = "M5 24q19-19 38 0Q24 43 5 24zM24 18a6 6 0 1 0 .1 0zM24 23a1 1 0 1 0 .1 0zM24 4v6m0 28v6M11 9l3 5m23-5l-3 5M11 39l3-5m23 5l-3-5";

#[component]
pub fn CharacterSheet(state: WhitehackState) -> impl IntoView {
    let class = Memo::new(move |_| state.read(|sheet| sheet.class).unwrap_or(Class::Deft));
    let crest = Signal::derive(move || match class.get() {
        Class::Deft => DEFT,
        Class::Strong => STRONG,
        _ => WISE,
    });
    view! {
        <article class="sheet" data-class=move || class.get().id()>
            <div class="sheet-head">
                <Emblem path=crest />
                <div class="sheet-title">
                    <h2>{move || state.read(|sheet| sheet.name.clone())}</h2>
                    <p>{move || state.read(Sheet::summary)}</p>
                </div>
                <div class="sheet-naming">
                    <RerollButton state part=Part::Name label="Reroll name" />
                    <Tool state><RenameButton state /></Tool>
                </div>
            </div>
            <Show when=move || !state.is_editable()>
                <p class="hint no-print">
                    "This release cannot rebuild this character, so it is shown as it was saved and cannot be changed."
                </p>
            </Show>
            {move || state.read(vitals)}
            <Tallies state />
            <div class="sheet-scores">{Attribute::ALL.map(|attribute| view! { <ScoreTile state attribute /> })}</div>
            <div class="sheet-columns">
                <div class="stack">
                    <section>
                        <SheetHeading title=Signal::derive(move || class.get().slot_heading())>
                            <RerollButton state part=Part::Slots label="Reroll slots" />
                        </SheetHeading>
                        <ul class="sheet-slots">{move || state.read(|sheet| sheet.slots.iter().map(slot).collect_view())}</ul>
                    </section>
                    <section>
                        <SheetHeading title="Groups"><RerollButton state part=Part::Groups label="Reroll groups" /></SheetHeading>
                        {move || state.read(groups)}
                    </section>
                </div>
                <div class="stack">
                    {move || state.read(traits)}
                    <section><SheetHeading title="Arms and armor" />{move || state.read(arms)}</section>
                    <section>
                        <SheetHeading title="Pack" />
                        <ul class="sheet-pack">{move || state.read(|sheet| list_items(&sheet.inventory))}</ul>
                    </section>
                    <Treasure state />
                </div>
            </div>
            <Notes state />
            <p class="sheet-credit">"Whitehack is by Christian Mehrstam. This sheet is unofficial."</p>
        </article>
    }
}

/// A control that is left off paper, and off a sheet that cannot be changed.
#[component]
fn Tool(state: WhitehackState, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || state.is_editable()><div class="sheet-tool">{children()}</div></Show> }
}

#[component]
fn RerollButton(state: WhitehackState, part: Part, label: &'static str) -> impl IntoView {
    let reroll = move || _ = state.edit(|character| character.reroll(part));
    view! { <Tool state><IconButton glyph=Glyph::Dice label on_click=reroll /></Tool> }
}

#[component]
fn ScoreTile(state: WhitehackState, attribute: Attribute) -> impl IntoView {
    let score = Signal::derive(move || state.read(|sheet| i64::from(sheet.attribute(attribute).score)).unwrap_or(0));
    let set = move |score: i64| _ = state.edit(|character| character.set_attribute(attribute, score as u32));
    let as_saved = move || view! { <dl><div class="field"><dt>{attribute.name()}</dt><dd>{score}</dd></div></dl> };
    view! {
        <div class="sheet-score">
            <Show when=move || state.is_editable() fallback=as_saved>
                <LiveNumber label=attribute.name() value=score min=3 max=18 on_change=set />
            </Show>
            <ul>{move || state.read(|sheet| list_items(&sheet.attribute(attribute).groups))}</ul>
        </div>
    }
}

#[component]
fn Treasure(state: WhitehackState) -> impl IntoView {
    let gifts = Memo::new(move |_| state.read(|sheet| sheet.gifts.clone()).unwrap_or_default());
    let line = move |(position, gift): (usize, Gift)| {
        let label = format!("Take back {}", gift.name);
        let take_back = move || _ = state.edit(|character| character.take_back(position));
        view! {
            <li>
                <div><strong>{gift.name}</strong><p>{gift.description}</p></div>
                <Tool state><IconButton glyph=Glyph::Close label=label.clone() on_click=take_back /></Tool>
            </li>
        }
    };
    view! {
        <section>
            <SheetHeading title="Treasure"><Tool state><GiveButton state /></Tool></SheetHeading>
            <div>
                <dl class="sheet-ledger">
                    <div><dt>"Gold"</dt><dd>{move || state.read(|sheet| grouped(sheet.gold.into()))}</dd></div>
                </dl>
                <ul class="sheet-gifts">{move || gifts.get().into_iter().enumerate().map(line).collect_view()}</ul>
            </div>
        </section>
    }
}

fn list_items(lines: &[String]) -> impl IntoView + use<> {
    lines.iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view()
}

/// The experience of this level, and of the next if there is one.
fn experience(xp: u32, next_xp: Option<u32>) -> String {
    [xp].into_iter().chain(next_xp).map(|xp| grouped(xp.into())).collect::<Vec<_>>().join(" / ")
}

fn vitals(sheet: &Sheet) -> impl IntoView + use<> {
    let fact = |label: &'static str, value: String| view! { <Fact label value /> };
    view! {
        <div class="sheet-vitals">
            <dl class="major">
                {fact("Hit points", sheet.hp.to_string())}
                {fact("Attack value", sheet.av.to_string())}
                {fact("Saving throw", sheet.st.to_string())}
                {fact("Armor class", sheet.ac.to_string())}
            </dl>
            <dl class="minor">
                // On the screen this is a field, which is left off paper.
                <div class="printed"><dt>"Current HP"</dt><dd>{sheet.current_hp}</dd></div>
                {fact("Hit dice", sheet.hit_dice.clone())}
                {fact("Initiative", format!("+{}", sheet.initiative))}
                {fact("Damage", format!("+{}", sheet.damage_bonus))}
                {fact("XP", experience(sheet.xp, sheet.next_xp))}
            </dl>
        </div>
    }
}

fn slot(slot: &Slot) -> impl IntoView + use<> {
    // An ability is written as its name, a colon and what it does.
    let (name, effect) = slot.active.split_once(": ").unwrap_or((&slot.active, ""));
    let inactive = slot.inactive.iter().map(|name| view! { <p class="inactive">{format!("{name} (inactive)")}</p> });
    let effect = (!effect.is_empty()).then(|| view! { <p class="effect">{effect.to_owned()}</p> });
    view! { <li><strong>{name.to_owned()}</strong>{effect}{inactive.collect_view()}</li> }
}

fn groups(sheet: &Sheet) -> impl IntoView + use<> {
    let affiliations = (!sheet.affiliations.is_empty()).then(|| {
        let names = sheet.affiliations.iter().map(|name| view! { <dd>{name.clone()}</dd> });
        view! { <div><dt>"Affiliations"</dt>{names.collect_view()}</div> }
    });
    view! {
        <dl class="sheet-facts">
            <Fact label="Species" value=sheet.kin() />
            <Fact label="Vocation" value=sheet.vocation.clone() />
            {affiliations}
            <Fact label="Languages" value=sheet.languages.join(", ") />
        </dl>
    }
}

fn traits(sheet: &Sheet) -> impl IntoView + use<> {
    let facts = sheet.descriptors.iter().map(|it| view! { <Fact label=it.category.clone() value=it.value.clone() /> });
    (!sheet.descriptors.is_empty())
        .then(|| view! { <section><SheetHeading title="Traits" /><dl class="sheet-facts">{facts.collect_view()}</dl></section> })
}

fn arms(sheet: &Sheet) -> impl IntoView + use<> {
    let weapons =
        sheet.weapons.iter().map(|it| view! { <Fact label=it.name.clone() value=it.damage.replace('-', "−") /> });
    let worn = sheet.armor.iter().chain(&sheet.shield).map(String::as_str).collect::<Vec<_>>().join(" and ");
    let worn = if worn.is_empty() { "No armor".to_owned() } else { worn };
    view! { <dl class="sheet-ledger">{weapons.collect_view()}<Fact label=worn value=format!("AC {}", sheet.ac) /></dl> }
}
