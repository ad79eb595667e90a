//! An item with all that is needed to show it, whatever becomes of the tables that it came from.

use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::sync::Arc;

use super::{Bonus, Item, Modifier, Reroll, Stats};
use crate::base::System;
use crate::compile::rules::plural_label;
use crate::compile::{Conversion, Facet, Filter};

/// An [`Item`] and its [`Look`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Card {
    /// The item.
    pub item: Item,
    /// How to show it.
    pub look: Look,
    /// What the user has written about it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// What prices are in, unless a preset says otherwise.
pub(super) const GOLD: &str = "gold";

/// Names, colors and other views of an item.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Look {
    /// The name of its icon.
    pub icon: Arc<str>,
    /// What a filter calls its kind. Items that release 1 saved have none.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub kind: Arc<str>,
    /// The colors of its main and second materials, as `#rrggbb`; empty for one that it lacks.
    pub colors: [Arc<str>; 2],
    /// The rarity's name.
    pub rarity: Arc<str>,
    /// The quality's name.
    pub quality: Arc<str>,
    /// The main material's name.
    pub material: Arc<str>,
    /// The second material's or construction's name.
    pub secondary: Arc<str>,
    /// Whether `secondary` is a construction.
    pub construction: bool,
    /// Whether the badge shows quality, in place of rarity.
    pub quality_leads: bool,
    /// Where it is equipped; empty if it cannot be.
    pub slot: Arc<str>,
    /// Whether it keeps a shield out.
    pub two_handed: bool,
    /// The stats that it has of itself, before modifiers.
    pub plain_stats: Stats,
    /// For each of those stats, the worst and the best that its type rolls at any rarity, material and affixes aside.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<(Arc<str>, f64, f64)>,
    /// The names of those of its stats of which less is better.
    pub lower_is_better: Vec<Arc<str>>,
    /// The name and unit of those of its stats that have a unit.
    pub units: Vec<(Arc<str>, Arc<str>)>,
    /// Its lines in each game's terms: system, label and text.
    pub terms: Vec<(Arc<str>, Arc<str>, String)>,
    /// How the modifiers of its affixes and set bonuses read in each game's terms.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub conversions: Vec<Conversion>,
    /// The systems in which its first line sums it up, as a weapon's damage does.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<System>,
    /// Its theme's name and color.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<(Arc<str>, Arc<str>)>,
    /// The name of the drawing that goes over its icon, such as `frost` or `worn`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub overlay: Option<Arc<str>>,
    /// The part of its description that is a hook, which the players' face leaves out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hook: Option<String>,
    /// What its price is in, if not gold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub currency: Option<Arc<str>>,
}

/// Each modifier that counts in `system`, with its conversion and its number of steps there if it has any.
///
/// Less than a tenth of a step is dropped, unless that would leave nothing to say.
pub(super) fn converted<'a>(
    conversions: &'a [Conversion],
    system: &str,
    modifiers: &'a [Modifier],
) -> Vec<(&'a Modifier, Option<(&'a Conversion, i64)>)> {
    let from = |least: f64| {
        let convert = |modifier: &'a Modifier| {
            let conversion = conversions.iter().find(|it| &*it.system == system && it.stat == modifier.stat);
            (modifier, conversion.map(|conversion| (conversion, conversion.steps(modifier.amount, least))))
        };
        modifiers.iter().map(convert).filter(|(_, steps)| !matches!(steps, Some((_, 0)))).collect::<Vec<_>>()
    };
    Some(from(0.1)).filter(|counted| !counted.is_empty()).unwrap_or_else(|| from(0.0))
}

impl Look {
    /// What its price is in, such as "gold".
    pub fn currency(&self) -> &str {
        self.currency.as_deref().unwrap_or(GOLD)
    }

    /// What modifiers do, in the terms of `system`. Those of a stat that it has no words for stay generic, as all do
    /// if it is empty.
    pub fn effect(&self, system: &str, modifiers: &[Modifier]) -> String {
        let words = |(modifier, converted): (&Modifier, Option<(&Conversion, i64)>)| {
            converted.map_or_else(|| modifier.to_string(), |(conversion, steps)| conversion.words(steps))
        };
        converted(&self.conversions, system, modifiers).into_iter().map(words).collect::<Vec<_>>().join(", ")
    }

    /// What a set's bonus does, in the terms of `system`.
    pub fn bonus(&self, system: &str, bonus: &Bonus) -> String {
        self.effect(system, std::slice::from_ref(&bonus.modifier))
    }

    /// The unit of a stat; empty if it has none.
    pub fn unit(&self, stat: &str) -> &str {
        self.units.iter().find(|unit| &*unit.0 == stat).map_or("", |unit| &unit.1)
    }

    /// The label and text of each line in one system: `d20` or `whitehack`.
    pub fn terms_of<'a>(&'a self, system: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.terms.iter().filter(move |term| &*term.0 == system).map(|term| (&*term.1, term.2.as_str()))
    }
}

impl Card {
    /// Gathers the three fields.
    pub fn new(item: Item, look: Look, note: String) -> Self {
        Self { item, look, note }
    }

    /// Its id and name under a facet, if it has one that a card keeps.
    pub fn facet(&self, facet: Facet) -> Option<(&str, Cow<'_, str>)> {
        let Self { item, look, .. } = self;
        let (id, name) = match facet {
            Facet::Kind if look.kind.is_empty() => return Some((&item.kind, plural_label(&item.kind).into())),
            Facet::Kind => (&item.kind, &look.kind),
            Facet::Base => (&item.base, &item.type_name),
            Facet::Rarity => (&item.rarity, &look.rarity),
            Facet::Material => (&item.material, &look.material),
            Facet::Quality => (&item.quality, &look.quality),
            Facet::Theme => (item.theme.as_ref()?, &look.theme.as_ref()?.0),
            Facet::Curse if item.curse.is_some() => return Some(("cursed", "cursed".into())),
            Facet::Curse => return Some(("uncursed", "uncursed".into())),
            Facet::Make | Facet::Tier => return None,
        };
        (!id.is_empty()).then(|| (&**id, Cow::Borrowed(&**name)))
    }

    /// The aspects of it that a reroll can change.
    pub fn rerolls(&self) -> Vec<Reroll> {
        let item = &self.item;
        let is_fixed = item.set.is_some() || &*item.quality == "unique";
        let applies = |aspect: &Reroll| match aspect {
            Reroll::Name => !is_fixed,
            Reroll::Description => true,
            Reroll::Stats => !self.look.plain_stats.0.is_empty(),
            Reroll::Affixes => !is_fixed && !item.affixes.is_empty(),
            Reroll::Material => !item.material.is_empty(),
            Reroll::Power => !item.powers.is_empty() && &*item.quality != "unique",
        };
        Reroll::ALL.iter().copied().filter(applies).collect()
    }

    /// The id and the name of the rarity or quality that leads the card.
    pub fn badge(&self) -> (&str, &str) {
        if self.look.quality_leads {
            (&self.item.quality, &self.look.quality)
        } else {
            (&self.item.rarity, &self.look.rarity)
        }
    }
}

impl Filter {
    /// Whether it keeps an item that has been rolled, leaving `except` out of account.
    pub fn matches(&self, card: &Card, except: Option<Facet>) -> bool {
        self.iter().all(|(facet, id)| Some(facet) == except || card.facet(facet).is_some_and(|own| own.0 == id))
    }
}
