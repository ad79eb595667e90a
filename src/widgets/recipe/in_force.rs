//! What a recipe asks for beyond the usual, in words, and how to take each thing off.

use leptos::prelude::*;
use lootwright_engine::{Facet, Recipe};

use super::RecipeControls;
use crate::ui::capital;
use crate::widgets::filters::{facet_label, split_kinds};

/// One thing that a recipe can ask for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Setting {
    Preset,
    Level,
    Tier,
    Variance,
    Filter(Facet),
}

impl RecipeControls {
    fn usual_preset(self) -> Option<String> {
        Some(self.tables.get()?.fit(Recipe::default()).preset)
    }

    /// Each setting with its words, but for a kind that has a button of its own. Reactive.
    pub fn in_force(self) -> Vec<(Setting, String)> {
        let recipe = self.recipe.get();
        let preset = self.preset.get().filter(|_| self.usual_preset().is_some_and(|usual| usual != recipe.preset));
        let parameters = [
            preset.map(|preset| (Setting::Preset, preset.name.to_string())),
            recipe.level.map(|level| (Setting::Level, format!("Level {level}"))),
            recipe.tier_in_force().map(|tier| (Setting::Tier, format!("Tier {tier}"))),
            recipe.variance.then(|| (Setting::Variance, "Variance".to_owned())),
        ];
        let filters =
            recipe.filter.iter().filter_map(|(facet, id)| Some((Setting::Filter(facet), self.words(facet, id)?)));
        parameters.into_iter().flatten().chain(filters).collect()
    }

    fn words(self, facet: Facet, id: &str) -> Option<String> {
        let choices = self.choices(facet);
        let name = choices.iter().find(|choice| choice.value == id).map_or(id, |choice| &choice.label).to_owned();
        match facet {
            Facet::Kind if split_kinds(choices).0.iter().any(|button| button.value == id) => None,
            // A quality may have the name of a rarity.
            Facet::Quality | Facet::Theme | Facet::Make => Some(format!("{}: {name}", facet_label(facet))),
            _ => Some(capital(&name)),
        }
    }

    /// Takes a setting off, and with it any filter that could then not be met.
    pub fn remove(self, setting: Setting) {
        let without = |clear: fn(&mut Recipe)| {
            self.change(|recipe| {
                clear(recipe);
                self.settle(recipe);
            });
        };
        match setting {
            Setting::Preset => self.set_preset(&self.usual_preset().unwrap_or_default()),
            Setting::Level => without(|recipe| recipe.level = None),
            Setting::Tier => without(|recipe| recipe.tier = None),
            Setting::Variance => without(|recipe| recipe.variance = false),
            Setting::Filter(facet) => self.set_filter(facet, None),
        }
    }
}
