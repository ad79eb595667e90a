//! The choice of preset, and of a party's level where the preset takes one.

use leptos::prelude::*;

use super::RecipeControls;
use crate::state::content;
use crate::ui::{Choice, Segmented, SelectField, alert};

/// More presets than fit across a phone go in a list.
const MOST_BUTTONS: usize = 4;

/// The presets, and a line on the chosen one.
#[component]
pub fn PresetPicker(controls: RecipeControls) -> impl IntoView {
    let choices = Memo::new(move |_| {
        let presets = controls.tables.get().map(|tables| tables.presets()).unwrap_or_default();
        presets.iter().map(|preset| Choice::new(&preset.id, &preset.name)).collect::<Vec<_>>()
    });
    // The page starts with the content of one preset only.
    let awaited = controls.awaited;
    let choose = move |id: String| {
        let is_at_hand = untrack(|| content::is_whole() || controls.recipe.get().preset == id);
        awaited.set((!is_at_hand).then(|| id.clone()));
        if is_at_hand {
            return controls.set_preset(&id);
        }
        wasm_bindgen_futures::spawn_local(async move {
            let has_come = content::fetch_whole().await;
            // The user may have chosen again, or left the view.
            match awaited.try_update(Option::take).flatten() {
                Some(id) if has_come => untrack(|| controls.set_preset(&id)),
                Some(_) => _ = alert("That preset could not be fetched. Check your connection and choose it again."),
                None => {}
            }
        });
    };
    let value = Signal::derive(move || awaited.get().unwrap_or_else(|| controls.recipe.get().preset));
    let note =
        move || view! { <p class="hint preset-note">{move || controls.preset.get().map(|it| it.note.to_string())}</p> };
    view! {
        <Show
            when=move || choices.read().len() <= MOST_BUTTONS
            fallback=move || view! { <SelectField label="Preset" hide_label=true value choices on_change=choose /> }
        >
            <Segmented label="Preset" value choices on_change=choose />
        </Show>
        {move || controls.preset.get()?.top_party_level.map(|top| view! { <PartyLevel controls top /> })}
        <Show when=move || awaited.with(Option::is_some) fallback=note>
            <p class="hint preset-note fetching" role="status">"Fetching it. The cards below have not changed yet."</p>
        </Show>
    }
}

#[component]
fn PartyLevel(controls: RecipeControls, top: u32) -> impl IntoView {
    let value = Signal::derive(move || controls.recipe.get().level.map(|level| level.to_string()).unwrap_or_default());
    let levels = (1..=top).map(|level| Choice::new(level, format!("Level {level}")));
    let choices: Vec<_> = [Choice::new("", "Any level")].into_iter().chain(levels).collect();
    let choose = move |level: String| {
        controls.change(|recipe| {
            recipe.level = level.parse().ok();
            controls.settle(recipe);
        });
    };
    view! { <SelectField label="Party level" hide_label=true value choices on_change=choose /> }
}
