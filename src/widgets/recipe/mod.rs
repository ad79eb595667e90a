//! The controls for a preset, its parameters and its filters. Odds shows them too.

mod fields;
mod in_force;
mod presets;

use leptos::prelude::*;
use lootwright_engine::{Facet, PresetInfo, Recipe, Share, Tables};

use crate::state::workbench::with_generator;
use crate::ui::{Choice, Handler};
pub use fields::{RecipeFields, RecipeFilter};
pub use in_force::Setting;
pub use presets::PresetPicker;

/// A recipe on show, the tables whose options it offers, and where changes go.
#[derive(Clone, Copy)]
pub struct RecipeControls {
    recipe: Memo<Recipe>,
    tables: Signal<Option<Tables>>,
    preset: Memo<Option<PresetInfo>>,
    /// A preset that was chosen before its content had come. It outlasts the picker, which may fold away meanwhile.
    awaited: RwSignal<Option<String>>,
    on_change: Handler<Recipe>,
}

impl RecipeControls {
    pub fn new(recipe: Memo<Recipe>, tables: Signal<Option<Tables>>, on_change: Handler<Recipe>) -> Self {
        // A recipe can outlast the tables that had its preset.
        let recipe = Memo::new(move |_| tables.get().map_or_else(|| recipe.get(), |tables| tables.fit(recipe.get())));
        let preset = Memo::new(move |_| {
            tables.get()?.presets().into_iter().find(|preset| recipe.with(|recipe| recipe.preset == *preset.id))
        });
        Self { recipe, tables, preset, awaited: RwSignal::new(None), on_change }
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

    /// What the field of a filter needs: its value, its choices, and where a choice goes.
    pub fn filter(self, facet: Facet) -> (Signal<String>, Signal<Vec<Choice>>, Handler<String>) {
        let value = Signal::derive(move || self.recipe.read().filter.get(facet).unwrap_or_default().to_owned());
        let choose = move |id: String| self.set_filter(facet, Some(id.as_str()).filter(|id| !id.is_empty()));
        (value, Memo::new(move |_| self.choices(facet)).into(), choose.into())
    }

    fn set_filter(self, facet: Facet, id: Option<&str>) {
        self.change(|recipe| {
            recipe.filter.set(facet, id);
            // Taking a make or a material away brings the tier back, which the other filters may not suit.
            if id.is_none() {
                self.settle(recipe);
            }
        });
    }

    /// Switches the preset, and keeps only the kind: each preset shows its own filters.
    fn set_preset(self, id: &str) {
        self.change(|recipe| {
            let kind = recipe.filter.get(Facet::Kind).map(str::to_owned);
            *recipe = Recipe::new(id);
            recipe.filter.set(Facet::Kind, kind.as_deref());
            self.settle(recipe);
        });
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

    /// How many filters and parameters are set, beside the kind.
    pub fn narrowings(self) -> usize {
        self.recipe.with(|recipe| {
            let filters = recipe.filter.iter().filter(|filter| filter.0 != Facet::Kind).count();
            // A party's level is always in view.
            let has_level = recipe.level.is_some() && self.preset.get().is_some_and(|it| it.top_level.is_some());
            filters + usize::from(recipe.tier.is_some()) + usize::from(has_level)
        })
    }
}
