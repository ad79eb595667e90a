//! The controls for a preset, its parameters and its filters. Odds shows them too.

use leptos::prelude::*;
use lootwright_engine::{Facet, PresetInfo, Recipe, Tables};

use super::filters::FacetField;
use crate::state::workbench::with_generator;
use crate::ui::{Checkbox, Choice, Handler, NumberField, Segmented, SelectField};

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

    /// A filter. Options that cannot occur are disabled.
    pub fn facet(self, facet: Facet) -> AnyView {
        let value =
            Signal::derive(move || self.recipe.with(|recipe| recipe.filter.get(facet).unwrap_or_default().to_owned()));
        let choices = Memo::new(move |_| {
            let mut recipe = self.recipe.get();
            recipe.filter.price = None;
            let shares =
                self.tables.get().and_then(|tables| with_generator(&tables, |it| it.choices(&recipe, facet)).ok());
            let mut choices: Vec<Choice> = Vec::new();
            for share in shares.unwrap_or_default() {
                let is_after = |other: &Choice| {
                    !matches!(facet, Facet::Base | Facet::Material)
                        || other.label.to_lowercase() <= share.name.to_lowercase()
                };
                choices.insert(
                    choices.partition_point(is_after),
                    Choice::new(&share.id, &share.name).disabled(share.chance == 0.0),
                );
            }
            choices
        });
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
        let choose = move |id: String| {
            self.change(|recipe| {
                // Each preset shows its own filters, and one left behind unseen would be a trap.
                let kind = recipe.filter.get(Facet::Kind).map(str::to_owned);
                *recipe = Recipe::new(&id);
                recipe.filter.set(Facet::Kind, kind.as_deref());
                self.settle(recipe);
            });
        };
        view! {
            <Segmented label="Preset" value=Signal::derive(move || self.recipe.get().preset) choices on_change=choose />
            <p class="hint preset-note">{move || self.preset.get().map(|preset| preset.note.to_string())}</p>
        }
        .into_any()
    }

    /// How many filters and parameters are set, beside the kind.
    pub fn narrowings(self) -> usize {
        self.recipe.with(|recipe| {
            let filters = recipe.filter.iter().filter(|filter| filter.0 != Facet::Kind).count();
            filters + usize::from(recipe.tier.is_some()) + usize::from(recipe.level.is_some())
        })
    }

    /// The filters and parameters that apply to the chosen preset, but for the kind.
    pub fn fields(self) -> AnyView {
        let is_set = move |facet| self.recipe.with(|recipe| recipe.filter.get(facet).is_some());
        // A link from the terminal may set a filter that the preset does not usually show.
        let shown = Memo::new(move |_| {
            let (is_tiered, quality_leads) =
                self.preset.get().map_or((false, false), |it| (it.tiered, it.quality_leads));
            let usual = [
                (Facet::Base, true),
                (Facet::Rarity, !is_tiered && !quality_leads),
                (Facet::Material, true),
                (Facet::Quality, !is_tiered),
                (Facet::Make, is_tiered),
            ];
            usual
                .into_iter()
                .filter(|&(facet, is_usual)| is_usual || is_set(facet))
                .map(|shown| shown.0)
                .collect::<Vec<_>>()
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
        let value = Signal::derive(move || self.recipe.get().tier.map(|tier| tier.to_string()).unwrap_or_default());
        let choices = Memo::new(move |_| {
            let tier = |tier: u8| {
                let mut recipe = self.recipe.get();
                recipe.tier = Some(tier);
                Choice::new(tier, format!("Tier {tier}")).disabled(!self.can_occur(&recipe))
            };
            [Choice::new("", "Any")].into_iter().chain((1..=6).map(tier)).collect::<Vec<_>>()
        });
        let is_aside = move || self.recipe.with(|recipe| recipe.tier.is_some() && recipe.tier_in_force().is_none());
        let vary = move |variance: bool| {
            self.change(|recipe| {
                recipe.variance = variance;
                self.settle(recipe);
            });
        };
        view! {
            <div>
                <SelectField label="Tier" value choices on_change=move |tier: String| self.change(|recipe| recipe.tier = tier.parse().ok()) />
                <p class="hint" hidden=move || !is_aside()>"Set aside by the make or material."</p>
            </div>
            <Checkbox label="Variance" checked=Signal::derive(move || self.recipe.get().variance) on_change=vary />
        }
        .into_any()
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
