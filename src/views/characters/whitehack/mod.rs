//! The Whitehack tab: rolls a character and shows its sheet, beside the saved ones and the user's options.

mod actions;
mod editor;
mod gear;
mod gear_form;
mod options;
mod party;
mod play;
mod scores;
mod sheet;
mod state;

use leptos::prelude::*;
use lootwright_engine::whitehack::{Class, MAX_LEVEL};

use super::markup::GlyphButton;
use super::saved::{self, CopyNotice, SavedList};
use super::{Tab, follow_links};
use crate::state::party::SavedCharacter;
use crate::state::route::use_router;
use crate::ui::browser::new_seed;
use crate::ui::{Choice, Empty, Glyph, Problem, Segmented, SelectField, shortcut, withdraw};
use actions::ActionBar;
use options::OptionsPanel;
use sheet::CharacterSheet;
use state::WhitehackState;

#[component]
pub fn WhitehackTab() -> impl IntoView {
    let state = WhitehackState::new(use_router());
    follow_links(Tab::Whitehack, move |address| state.open(address), move || state.first_link());
    saved::follow_record::<SavedCharacter>();
    on_cleanup(|| [state::REPLACED, state::ROLLED].into_iter().for_each(withdraw));
    shortcut("g", "Roll a character", move || state.roll(&new_seed()));
    shortcut("s", "Save the character", move || state.save());

    let nobody = move || {
        view! {
            <Problem text=state.problem />
            <Empty title="No character yet">"Choose a class and level, then press Roll."</Empty>
        }
    };
    view! {
        <div class="character-layout">
            <div class="stack">
                <party::PartyStrip state />
                <RollBar state />
                <Show when=move || state.has_sheet() fallback=nobody>
                    <div class="stack">
                        <ActionBar state />
                        <CopyNotice mark=state.mark original=Signal::derive(move || state.original()) />
                        <Problem text=state.problem />
                        <options::NewOptionsOffer state />
                        <CharacterSheet state />
                    </div>
                </Show>
            </div>
            <div class="stack no-print">
                <SavedList<SavedCharacter> title="Saved characters" advice="Press Save to keep a character here." />
                <OptionsPanel state />
                <p class="hint">
                    "An unofficial tool for Whitehack, 2nd edition, by Christian Mehrstam. "
                    "The game's mechanisms are Open Game Content."
                </p>
            </div>
        </div>
    }
}

#[component]
fn RollBar(state: WhitehackState) -> impl IntoView {
    let classes = Class::ALL.iter().map(|class| Choice::new(class.id(), class.name()));
    let classes: Vec<_> = [Choice::new("", "Any")].into_iter().chain(classes).collect();
    let levels = (1..=MAX_LEVEL).map(|level| Choice::new(level, format!("Level {level}")));
    let levels: Vec<_> = levels.chain([Choice::new("", "Any level")]).collect();
    let class = Signal::derive(move || state.class.get().map_or("", Class::id).to_owned());
    let level = Signal::derive(move || state.level.get().map(|level| level.to_string()).unwrap_or_default());
    let choose_class = move |id: String| {
        state.class.set(id.parse().ok());
        state.roll_as_chosen();
    };
    let choose_level = move |level: String| {
        state.level.set(level.parse().ok());
        state.roll_as_chosen();
    };
    view! {
        <div class="character-bar no-print">
            <GlyphButton class="primary" icon=Glyph::Dice label="Roll" on_click=move || state.roll(&new_seed()) />
            <SelectField label="Level" value=level choices=levels on_change=choose_level />
            <Segmented label="Class" value=class choices=classes on_change=choose_class />
        </div>
    }
}
