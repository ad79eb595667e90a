//! The Gamebooks tab: a batch of heroes to choose from, or one hero's live sheet.

mod aids;
mod controls;
mod fight;
mod game_form;
mod games;
mod hero;
mod own_games;
mod preferences;
mod rolls;
mod state;

use leptos::prelude::*;
use lootwright_engine::gamebook::Sheet;

use super::markup::GlyphButton;
use super::saved::{self, ResumeButton, SavedList};
use super::{Tab, follow_links};
use crate::state::route::use_router;
use crate::ui::browser::new_seed;
use crate::ui::{Empty, Glyph, Problem, shortcut};
use state::GamebookState;

#[component]
pub fn GamebookTab() -> impl IntoView {
    let state = GamebookState::new(use_router());
    follow_links(Tab::Gamebooks, move |address| state.open(address), move || state.first_link());
    saved::follow_record::<Sheet>();
    shortcut("g", "Roll heroes", move || state.roll(new_seed()));

    let is_playing = move || state.hero.read().is_some();
    view! {
        <div class="character-layout">
            <Show when=is_playing fallback=move || view! { <Rolling state /> }><hero::HeroPage state /></Show>
            <div class="stack no-print">
                <SavedList<Sheet> title="Saved heroes" advice="Save a hero to get a live sheet to play from." />
                <Show when=move || !is_playing()>
                    <div class="stack"><controls::OptionsPanel state /><games::GamesPanel state /></div>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Rolling(state: GamebookState) -> impl IntoView {
    let nobody = || view! { <Empty title="No heroes yet">"Choose a game, then press Roll."</Empty> };
    view! {
        <div class="stack">
            <div class="character-bar no-print">
                <GlyphButton class="primary" icon=Glyph::Dice label="Roll" on_click=move || state.roll(new_seed()) />
                <games::GamePicker state />
                <ResumeButton count=Signal::derive(|| saved::all::<Sheet>().len()) />
            </div>
            <Problem text=state.problem />
            <Show when=move || state.rolls.read().is_some() fallback=nobody><rolls::RollsPanel state /></Show>
        </div>
    }
}
