//! Everything above the cards. The task stays in view, and the rest folds away under Options and Share.

mod chips;
mod options;
mod purpose;
mod share;

use leptos::prelude::*;
use lootwright_engine::{Facet, Recipe};

use super::current::CurrentBatch;
use super::sourced::{Piece, Sourced};
use super::wish::Wish;
use crate::state::content;
use crate::ui::{Glyph, glyph, shortcut};
use crate::widgets::card::ListSwitch;
use crate::widgets::filters::KindButtons;
use crate::widgets::recipe::RecipeControls;
use chips::Chips;
use options::{Options, OptionsButton};
use purpose::{Particulars, PurposeButtons};
use share::Share;

const KIND_KEYS: [(&str, &str, Option<&str>); 3] =
    [("1", "Show all kinds", None), ("2", "Show weapons", Some("weapon")), ("3", "Show armor", Some("armor"))];

#[component]
pub fn Controls(current: CurrentBatch) -> impl IntoView {
    let wish = Wish::new(current);
    let set_recipe = move |recipe: Recipe| wish.set_recipe(recipe);
    let recipe = RecipeControls::new(Memo::new(move |_| wish.recipe.get()), wish.tables.into(), set_recipe.into());
    shortcut("g", "Generate", move || wish.generate());
    for (key, label, kind) in KIND_KEYS {
        shortcut(key, label, move || untrack(|| recipe.choose_kind(kind)));
    }
    let (value, choices, on_change) = recipe.filter(Facet::Kind);
    // What was chosen before the sources had come would be chosen for the preset that they replace.
    let fetching = || view! { <p class="hint grow fetching" role="status">"Fetching the sources…"</p> };
    let party =
        move || view! { <Show when=content::is_whole fallback=fetching><Sourced piece=Piece::Party(wish) /></Show> };
    view! {
        <div class="controls task no-print">
            <div class="row lead">
                <button class="primary" on:click=move |_| wish.generate()>{glyph(Glyph::Dice)}"Generate"</button>
                <PurposeButtons wish />
                <Show when=move || !wish.has_sources() fallback=party>
                    <KindButtons value choices on_change />
                </Show>
                <OptionsButton />
                <div class="dock"><ListSwitch /><Share current /></div>
            </div>
            <Options current wish recipe />
            <div class="row particulars"><Particulars wish /><Chips current wish recipe /></div>
        </div>
    }
}
