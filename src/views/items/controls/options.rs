//! What folds away: the preset, the filters, the count, the seed, the game terms and the history.

use leptos::prelude::*;
use lootwright_engine::{Facet, Purpose, Request, System};
use web_sys::SubmitEvent;

use super::purpose::AmountField;
use crate::state::batches::history;
use crate::state::content;
use crate::state::tab::TabSwitch;
use crate::ui::{Glyph, Menu, TextField, glyph, shortcut};
use crate::views::items::checks::seed_fault;
use crate::views::items::current::CurrentBatch;
use crate::views::items::sourced::{Piece, Sourced};
use crate::views::items::wish::{Amount, Wish};
use crate::widgets::batches::BatchLink;
use crate::widgets::card::TermsSwitch;
use crate::widgets::filters::OtherKinds;
use crate::widgets::recipe::{PresetPicker, RecipeControls, RecipeFields};

thread_local! {
    /// A reload finds what was being typed, and a new visit starts on the task.
    static UNFOLDED: TabSwitch = TabSwitch::new("lootwright-options");
}

fn is_unfolded() -> bool {
    UNFOLDED.with(TabSwitch::is_on)
}

#[component]
pub fn OptionsButton() -> impl IntoView {
    let toggle = || UNFOLDED.with(TabSwitch::toggle);
    shortcut("o", "Show or hide the options", toggle);
    view! {
        <button class="switch" aria-expanded=|| is_unfolded().to_string() on:click=move |_| toggle()>
            {glyph(Glyph::Sliders)}"Options"
        </button>
    }
}

#[component]
pub fn Options(current: CurrentBatch, wish: Wish, recipe: RecipeControls) -> impl IntoView {
    let filters = move || {
        let (value, choices, on_change) = recipe.filter(Facet::Kind);
        view! {
            <div class="row"><PresetPicker controls=recipe /></div>
            <div class="fields"><OtherKinds value choices on_change /><RecipeFields controls=recipe /></div>
        }
    };
    view! {
        <Show when=is_unfolded>
            <section class="panel options stack" aria-label="Options">
                <Show when=move || !wish.has_sources()>{untrack(filters)}</Show>
                <div class="fields">
                    <Show when=move || matches!(wish.purpose.get(), Purpose::Encounter(_)) && content::is_whole()><Sourced piece=Piece::Theme(wish) /></Show>
                    <Show when=move || wish.purpose.get() == Purpose::Items>
                        <AmountField label="Count" value=wish.count most=Request::MAX_BATCH amount=Amount::Count wish />
                    </Show>
                    <SeedField current wish />
                    <TermsSwitch on_change=move |system: System| current.set_terms(system) />
                    <HistoryMenu />
                </div>
            </section>
        </Show>
    }
}

#[component]
fn SeedField(current: CurrentBatch, wish: Wish) -> impl IntoView {
    let seed = Signal::derive(move || current.seed_text());
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        current.type_seed(seed.get_untracked());
        wish.generate();
    };
    view! {
        <form on:submit=submit>
            <TextField
                label="Seed"
                value=seed
                on_input=move |text: String| current.type_seed(text)
                error=Signal::derive(move || seed_fault(&seed.get()))
            />
        </form>
    }
}

#[component]
fn HistoryMenu() -> impl IntoView {
    let batches = Memo::new(|_| history());
    view! {
        <Menu label="History" icon=Glyph::Clock>
            <Show when=move || batches.with(Vec::is_empty)>
                <p class="hint">"Batches that you generate are listed here."</p>
            </Show>
            <For each=move || batches.get() key=|record| record.id.clone() let:record><BatchLink record /></For>
        </Menu>
    }
}
