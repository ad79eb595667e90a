//! The filters and parameters of the chosen preset.

use leptos::prelude::*;
use lootwright_engine::{Facet, Recipe};

use super::RecipeControls;
use crate::state::drafts::use_draft;
use crate::state::workbench::with_generator;
use crate::ui::{Checkbox, Choice, NumberField, SelectField};
use crate::widgets::filters::FacetField;

/// The filters that fold away, in order.
const FOLDED: [Facet; 7] =
    [Facet::Base, Facet::Rarity, Facet::Theme, Facet::Material, Facet::Quality, Facet::Make, Facet::Curse];

/// A filter. Options that cannot occur are disabled.
#[component]
pub fn RecipeFilter(controls: RecipeControls, facet: Facet) -> impl IntoView {
    let (value, choices, on_change) = controls.filter(facet);
    view! { <FacetField facet value choices on_change /> }
}

/// The filters and parameters that apply to the chosen preset, but for the kind.
#[component]
pub fn RecipeFields(controls: RecipeControls) -> impl IntoView {
    let is_set = move |facet| controls.recipe.with(|recipe| recipe.filter.get(facet).is_some());
    // A link from the terminal may set a filter that the preset does not usually show.
    let offered = Memo::new(move |_| {
        let (Some(tables), Some(preset)) = (controls.tables.get(), controls.preset.get()) else { return Vec::new() };
        let is_apt = |facet: &Facet| match facet {
            Facet::Rarity => !preset.tiered && !preset.quality_leads,
            Facet::Quality => !preset.tiered,
            Facet::Theme => !preset.quality_leads,
            Facet::Make => preset.tiered,
            _ => true,
        };
        let whole = Recipe::new(&preset.id);
        let varies =
            |facet: &Facet| with_generator(&tables, |it| it.odds(&whole, *facet)).is_ok_and(|odds| odds.len() > 1);
        FOLDED.into_iter().filter(is_apt).filter(varies).collect()
    });
    let shown = Memo::new(move |_| {
        FOLDED.into_iter().filter(|&facet| offered.read().contains(&facet) || is_set(facet)).collect::<Vec<_>>()
    });
    let parameters = move || {
        let preset = controls.preset.get()?;
        let tier = preset.tiered.then(|| view! { <TierField controls /> });
        Some((tier, preset.top_level.map(|top| view! { <LevelField controls top /> })))
    };
    let clear = move |_| controls.change(|recipe| *recipe = Recipe::new(&recipe.preset));
    let is_plain = move || controls.recipe.with(|recipe| *recipe == Recipe::new(&recipe.preset));
    view! {
        {parameters}
        <For each=move || shown.get() key=|facet| *facet as u32 let:facet>
            <RecipeFilter controls facet />
        </For>
        <button class="quiet clear" disabled=is_plain on:click=clear>"Clear filters"</button>
    }
}

#[component]
fn TierField(controls: RecipeControls) -> impl IntoView {
    let value =
        Signal::derive(move || controls.recipe.get().tier_in_force().map(|tier| tier.to_string()).unwrap_or_default());
    let choices = Memo::new(move |_| {
        let tier = |tier: u8| {
            let mut recipe = controls.recipe.get();
            set_tier(&mut recipe, Some(tier));
            Choice::new(tier, format!("Tier {tier}")).disabled(!controls.can_occur(&recipe))
        };
        [Choice::new("", "Any")].into_iter().chain((1..=6).map(tier)).collect::<Vec<_>>()
    });
    let aside = move || {
        let tier = controls.recipe.with(|recipe| recipe.tier.filter(|_| recipe.tier_in_force().is_none()))?;
        Some(view! { <p class="hint">"Set aside by the make or material. Tier "{tier}" comes back without it."</p> })
    };
    let vary = move |variance: bool| {
        controls.change(|recipe| {
            recipe.variance = variance;
            controls.settle(recipe);
        });
    };
    view! {
        <div>
            <SelectField label="Tier" value choices on_change=move |tier: String| controls.change(|recipe| set_tier(recipe, tier.parse().ok())) />
            {aside}
        </div>
        <Checkbox label="Variance" checked=Signal::derive(move || controls.recipe.get().variance) on_change=vary />
    }
}

#[component]
fn LevelField(controls: RecipeControls, top: u32) -> impl IntoView {
    let value = Signal::derive(move || i64::from(controls.recipe.get().level.unwrap_or(top)));
    // A level that was typed and not yet entered, after the recipe that it was typed over.
    let draft = use_draft::<(String, i64)>("recipe/level");
    let typed_over = move || controls.recipe.get_untracked().to_string();
    let choose = move |level: i64| {
        draft.clear();
        controls.change(|recipe| {
            recipe.level = Some(level as u32).filter(|&level| level != top);
            controls.settle(recipe);
        });
    };
    // Leaving the field enters it, and so does a reload.
    Effect::new(move || {
        if let Some((_, level)) = draft.get_untracked().filter(|(over, _)| *over == typed_over()) {
            untrack(|| choose(level));
        }
    });
    let typing = move |level: i64| draft.set((typed_over(), level));
    view! { <NumberField label="Level" value min=1 max=1000 on_input=typing on_change=choose /> }
}

/// Choosing a tier takes away the filters that would set it aside.
fn set_tier(recipe: &mut Recipe, tier: Option<u8>) {
    recipe.tier = tier;
    if tier.is_some() {
        recipe.filter.set(Facet::Make, None);
        recipe.filter.set(Facet::Material, None);
    }
}
