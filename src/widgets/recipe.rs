//! The controls for a preset, its parameters and its filters. Odds shows them too.

use leptos::prelude::*;
use lootwright_engine::{Facet, PresetInfo, Recipe, Share, Tables};

use super::filters::FacetField;
use crate::state::content;
use crate::state::workbench::with_generator;
use crate::ui::{Checkbox, Choice, Handler, NumberField, Segmented, SelectField, alert};

/// The filters that fold away, in order.
const FOLDED: [Facet; 7] =
    [Facet::Base, Facet::Rarity, Facet::Theme, Facet::Material, Facet::Quality, Facet::Make, Facet::Curse];

/// A recipe on show, the tables whose options it offers, and where changes go.
#[derive(Clone, Copy)]
pub struct RecipeControls {
    recipe: Memo<Recipe>,
    tables: Signal<Option<Tables>>,
    preset: Memo<Option<PresetInfo>>,
    on_change: Handler<Recipe>,
}

impl RecipeControls {
    pub fn new(recipe: Memo<Recipe>, tables: Signal<Option<Tables>>, on_change: Handler<Recipe>) -> Self {
        let preset = Memo::new(move |_| {
            tables.get()?.presets().into_iter().find(|preset| recipe.with(|recipe| recipe.preset == *preset.id))
        });
        Self { recipe, tables, preset, on_change }
    }

    fn change(self, change: impl FnOnce(&mut Recipe)) {
        let mut recipe = self.recipe.get_untracked();
        recipe.filter.price = None;
        change(&mut recipe);
        self.on_change.run(recipe);
    }

    fn can_occur(self, recipe: &Recipe) -> bool {
        let tables = self.tables.get();
        tables.is_some_and(|tables| with_generator(&tables, |generator| generator.odds(recipe, Facet::Kind).is_ok()))
    }

    /// Keeps as many of `wanted`'s filters as can occur together, dropping the narrowest first.
    fn settle(self, wanted: &mut Recipe) {
        let filter = std::mem::take(&mut wanted.filter);
        for (facet, id) in filter.iter() {
            let narrower = wanted.clone().only(facet, id);
            if self.can_occur(&narrower) {
                *wanted = narrower;
            }
        }
    }

    /// Switches the kind, and drops the filters that it rules out.
    pub fn choose_kind(self, kind: Option<&str>) {
        self.change(|recipe| {
            recipe.filter.set(Facet::Kind, kind);
            self.settle(recipe);
        });
    }

    /// All that the preset offers under a facet. Long lists are in alphabetical order.
    fn choices(self, facet: Facet) -> Vec<Choice> {
        let Some(tables) = self.tables.get() else { return Vec::new() };
        let mut recipe = self.recipe.get();
        recipe.filter.price = None;
        let shares = with_generator(&tables, |generator| generator.choices(&recipe, facet)).unwrap_or_default();
        let choice = |share: Share| {
            let label = if facet == Facet::Kind { tables.kind_label(&share.id) } else { None };
            Choice::new(&share.id, label.unwrap_or(share.name)).disabled(share.chance == 0.0)
        };
        let mut choices: Vec<Choice> = shares.into_iter().map(choice).collect();
        if matches!(facet, Facet::Base | Facet::Material | Facet::Theme) {
            choices.sort_by_key(|choice| choice.label.to_lowercase());
        }
        choices
    }

    /// A filter. Options that cannot occur are disabled.
    pub fn facet(self, facet: Facet) -> AnyView {
        let value =
            Signal::derive(move || self.recipe.with(|recipe| recipe.filter.get(facet).unwrap_or_default().to_owned()));
        let choices = Memo::new(move |_| self.choices(facet));
        let choose = move |id: String| {
            self.change(|recipe| {
                recipe.filter.set(facet, Some(id.as_str()).filter(|id| !id.is_empty()));
                // Taking a make or a material away brings the tier back, which the other filters may not suit.
                if id.is_empty() {
                    self.settle(recipe);
                }
            });
        };
        view! { <FacetField facet value choices on_change=choose /> }.into_any()
    }

    /// The presets, and a line on the chosen one.
    pub fn presets(self) -> AnyView {
        let choices = Memo::new(move |_| {
            let presets = self.tables.get().map(|tables| tables.presets()).unwrap_or_default();
            presets.iter().map(|preset| Choice::new(&preset.id, &preset.name)).collect::<Vec<_>>()
        });
        let switch = move |id: String| {
            self.change(|recipe| {
                // Each preset shows its own filters, and one left behind unseen would be a trap.
                let kind = recipe.filter.get(Facet::Kind).map(str::to_owned);
                *recipe = Recipe::new(&id);
                recipe.filter.set(Facet::Kind, kind.as_deref());
                self.settle(recipe);
            });
        };
        // The page starts with the content of one preset only.
        let awaited = RwSignal::new(None::<String>);
        let choose = move |id: String| {
            let is_at_hand = untrack(|| content::is_whole() || self.recipe.get().preset == id);
            awaited.set((!is_at_hand).then(|| id.clone()));
            if is_at_hand {
                return switch(id);
            }
            wasm_bindgen_futures::spawn_local(async move {
                let has_come = content::fetch_whole().await;
                // The user may have chosen again, or left the view.
                match awaited.try_update(Option::take).flatten() {
                    Some(id) if has_come => untrack(|| switch(id)),
                    Some(_) => {
                        _ = alert("That preset could not be fetched. Check your connection and choose it again.")
                    }
                    None => {}
                }
            });
        };
        let value = Signal::derive(move || awaited.get().unwrap_or_else(|| self.recipe.get().preset));
        let note =
            move || view! { <p class="hint preset-note">{move || self.preset.get().map(|it| it.note.to_string())}</p> };
        view! {
            <Segmented label="Preset" value choices on_change=choose />
            {move || self.preset.get()?.top_party_level.map(|top| untrack(|| self.party_level(top)))}
            <Show when=move || awaited.with(Option::is_some) fallback=note>
                <p class="hint preset-note fetching" role="status">"Fetching it. The cards below have not changed yet."</p>
            </Show>
        }
        .into_any()
    }

    /// How many filters and parameters are set, beside the kind.
    pub fn narrowings(self) -> usize {
        self.recipe.with(|recipe| {
            let filters = recipe.filter.iter().filter(|filter| filter.0 != Facet::Kind).count();
            // A party's level is always in view.
            let has_level = recipe.level.is_some() && self.preset.get().is_some_and(|it| it.top_level.is_some());
            filters + usize::from(recipe.tier.is_some()) + usize::from(has_level)
        })
    }

    /// The filters and parameters that apply to the chosen preset, but for the kind.
    pub fn fields(self) -> AnyView {
        let is_set = move |facet| self.recipe.with(|recipe| recipe.filter.get(facet).is_some());
        // A link from the terminal may set a filter that the preset does not usually show.
        let offered = Memo::new(move |_| {
            let (Some(tables), Some(preset)) = (self.tables.get(), self.preset.get()) else { return Vec::new() };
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
            let preset = self.preset.get()?;
            Some(untrack(|| (preset.tiered.then(|| self.tier()), preset.top_level.map(|top| self.level(top)))))
        };
        let clear = move |_| self.change(|recipe| *recipe = Recipe::new(&recipe.preset));
        let is_plain = move || self.recipe.with(|recipe| *recipe == Recipe::new(&recipe.preset));
        view! {
            {parameters}
            <For each=move || shown.get() key=|facet| *facet as u32 children=move |facet| self.facet(facet) />
            <button class="quiet clear" disabled=is_plain on:click=clear>"Clear filters"</button>
        }
        .into_any()
    }

    fn tier(self) -> AnyView {
        let value =
            Signal::derive(move || self.recipe.get().tier_in_force().map(|tier| tier.to_string()).unwrap_or_default());
        let choices = Memo::new(move |_| {
            let tier = |tier: u8| {
                let mut recipe = self.recipe.get();
                set_tier(&mut recipe, Some(tier));
                Choice::new(tier, format!("Tier {tier}")).disabled(!self.can_occur(&recipe))
            };
            [Choice::new("", "Any")].into_iter().chain((1..=6).map(tier)).collect::<Vec<_>>()
        });
        let aside = move || {
            let tier = self.recipe.with(|recipe| recipe.tier.filter(|_| recipe.tier_in_force().is_none()))?;
            Some(
                view! { <p class="hint">"Set aside by the make or material. Tier "{tier}" comes back without it."</p> },
            )
        };
        let vary = move |variance: bool| {
            self.change(|recipe| {
                recipe.variance = variance;
                self.settle(recipe);
            });
        };
        view! {
            <div>
                <SelectField label="Tier" value choices on_change=move |tier: String| self.change(|recipe| set_tier(recipe, tier.parse().ok())) />
                {aside}
            </div>
            <Checkbox label="Variance" checked=Signal::derive(move || self.recipe.get().variance) on_change=vary />
        }
        .into_any()
    }

    fn party_level(self, top: u32) -> AnyView {
        let value = Signal::derive(move || self.recipe.get().level.map(|level| level.to_string()).unwrap_or_default());
        let levels = (1..=top).map(|level| Choice::new(level, format!("Level {level}")));
        let choices: Vec<_> = [Choice::new("", "Any level")].into_iter().chain(levels).collect();
        let choose = move |level: String| {
            self.change(|recipe| {
                recipe.level = level.parse().ok();
                self.settle(recipe);
            });
        };
        view! { <SelectField label="Party level" hide_label=true value choices on_change=choose /> }.into_any()
    }

    fn level(self, top: u32) -> AnyView {
        let value = Signal::derive(move || i64::from(self.recipe.get().level.unwrap_or(top)));
        let choose = move |level: i64| {
            self.change(|recipe| {
                recipe.level = Some(level as u32).filter(|&level| level != top);
                self.settle(recipe);
            });
        };
        view! { <NumberField label="Level" value min=1 max=1000 on_change=choose /> }.into_any()
    }
}

/// Choosing a tier takes away the filters that would set it aside.
fn set_tier(recipe: &mut Recipe, tier: Option<u8>) {
    recipe.tier = tier;
    if tier.is_some() {
        recipe.filter.set(Facet::Make, None);
        recipe.filter.set(Facet::Material, None);
    }
}
