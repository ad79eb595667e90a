//! What kind of items to roll: a preset, its parameters and filters.

use std::collections::BTreeMap;
use std::fmt;

/// A way to sort items into groups, for filters and odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Facet {
    /// Such as `weapon` or `potion`.
    Kind,
    /// The base type.
    Base,
    /// `crude` to `mythical`.
    Rarity,
    /// The main material.
    Material,
    /// `normal`, `magic` and so on.
    Quality,
    /// `soft` or `hard`; armor only.
    Make,
    /// `1` to `6`.
    Tier,
    /// A magic item's theme, such as `frost`.
    Theme,
    /// `cursed` or `uncursed`.
    Curse,
}

impl Facet {
    /// The facets that a [`Filter`] can hold. A tier is a parameter of the [`Recipe`] instead.
    pub const FILTERS: &'static [Self] =
        &[Self::Kind, Self::Base, Self::Rarity, Self::Material, Self::Quality, Self::Make, Self::Theme, Self::Curse];

    /// Its name in links, flags and messages.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Kind => "kind",
            Self::Base => "base",
            Self::Rarity => "rarity",
            Self::Material => "material",
            Self::Quality => "quality",
            Self::Make => "make",
            Self::Tier => "tier",
            Self::Theme => "theme",
            Self::Curse => "curse",
        }
    }

    /// Whether it is settled after the rest of the skeleton, among the enchantments of a row.
    pub(crate) fn is_of_magic(self) -> bool {
        matches!(self, Self::Theme | Self::Curse)
    }

    /// The facet with this [`key`](Self::key).
    pub fn from_key(key: &str) -> Option<Self> {
        Self::FILTERS.iter().copied().chain([Self::Tier]).find(|facet| facet.key() == key)
    }
}

/// Selects rows of the finished drop table, so the odds among them keep their proportions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    ids: BTreeMap<Facet, String>,
    /// The least and most gold that an item may be listed at, before spread and affixes. Hoards and shops set this.
    pub price: Option<(u64, u64)>,
}

impl Filter {
    /// The id that is asked for under a facet.
    pub fn get(&self, facet: Facet) -> Option<&str> {
        self.ids.get(&facet).map(String::as_str)
    }

    /// Asks for one id under one of [`Facet::FILTERS`], or for any.
    pub fn set(&mut self, facet: Facet, id: Option<&str>) {
        match id.filter(|_| Facet::FILTERS.contains(&facet)) {
            Some(id) => self.ids.insert(facet, id.to_owned()),
            None => self.ids.remove(&facet),
        };
    }

    /// Each facet that is set, with its id.
    pub fn iter(&self) -> impl Iterator<Item = (Facet, &str)> {
        self.ids.iter().map(|(&facet, id)| (facet, id.as_str()))
    }
}

/// A preset with its parameters and filters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Recipe {
    /// `classic`, `adventure`, `roguelike` or `arpg`.
    pub preset: String,
    /// For `roguelike`: 1 to 6, or any.
    pub tier: Option<u8>,
    /// For `roguelike`: whether items may stray from the tier.
    pub variance: bool,
    /// For `adventure`: the party's level. For `arpg`: bases above this level are left out.
    pub level: Option<u32>,
    /// Which rows to keep.
    pub filter: Filter,
}

impl Default for Recipe {
    fn default() -> Self {
        Self::new("classic")
    }
}

impl Recipe {
    /// A preset with no parameters or filters.
    pub fn new(preset: &str) -> Self {
        Self { preset: preset.to_owned(), tier: None, variance: false, level: None, filter: Filter::default() }
    }

    /// The same with one more filter.
    #[must_use]
    pub fn only(mut self, facet: Facet, id: &str) -> Self {
        self.filter.set(facet, Some(id));
        self
    }

    /// The tier, unless a make or a material is asked for, which sets it aside.
    pub fn tier_in_force(&self) -> Option<u8> {
        self.tier.filter(|_| self.filter.get(Facet::Make).or(self.filter.get(Facet::Material)).is_none())
    }
}

/// Reads as `arpg, level 30, quality rare`.
impl fmt::Display for Recipe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.preset)?;
        if let Some(tier) = self.tier_in_force() {
            write!(out, ", tier {tier}{}", if self.variance { " with variance" } else { "" })?;
        }
        if let Some(level) = self.level {
            write!(out, ", level {level}")?;
        }
        self.filter.iter().try_for_each(|(facet, id)| write!(out, ", {} {id}", facet.key()))
    }
}
