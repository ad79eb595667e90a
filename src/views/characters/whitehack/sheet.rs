//! The character sheet. Its controls are built once and its text follows the character, so an edit keeps the focus.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Class, Part, Sheet, Slot};

use super::actions::RenameButton;
use super::gear::Belongings;
use super::play::{Aids, Notes, Tallies};
use super::scores::{Scores, Vitals};
use super::state::WhitehackState;
use crate::ui::{Glyph, IconButton};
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
            <Vitals state />
            <Tallies state />
            <Scores state />
            <Show when=move || state.is_editable()><Aids state /></Show>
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
                <div class="stack">{move || state.read(traits)}<Belongings state /></div>
            </div>
            <Notes state />
            <p class="sheet-credit">"Whitehack is by Christian Mehrstam. This sheet is unofficial."</p>
        </article>
    }
}

/// A control that is left off paper, and off a sheet that cannot be changed.
#[component]
pub fn Tool(state: WhitehackState, children: ChildrenFn) -> impl IntoView {
    view! { <Show when=move || state.is_editable()><div class="sheet-tool">{children()}</div></Show> }
}

#[component]
fn RerollButton(state: WhitehackState, part: Part, label: &'static str) -> impl IntoView {
    let reroll = move || _ = state.edit(|character| character.reroll(part));
    view! { <Tool state><IconButton glyph=Glyph::Dice label on_click=reroll /></Tool> }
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
