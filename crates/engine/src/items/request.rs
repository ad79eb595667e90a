//! Everything that decides a batch of items. A link holds exactly this.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::System;
use crate::compile::{Facet, Recipe};
use crate::content::{Edition, Overlay};
use crate::drops::ItemOrder;
use crate::items::{Batch, Encounter};

/// One aspect of an item that can be rolled again while the rest stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reroll {
    /// A unique's or set piece's name is fixed.
    Name,
    /// The description.
    Description,
    /// The spread on its stats. The price follows.
    Stats,
    /// Its affixes or attributes. Stats, price and any affix in the name follow.
    Affixes,
    /// Another material that the same item could have dropped in. Stats and price follow, and words that no longer
    /// fit are replaced.
    Material,
    /// Another signature power, of the same theme while there is one. The name, the words and the price follow.
    Power,
}

impl Reroll {
    /// Every aspect.
    pub const ALL: &'static [Self] =
        &[Self::Name, Self::Description, Self::Stats, Self::Affixes, Self::Material, Self::Power];
    /// The most rerolls that one item may have.
    pub const LIMIT: usize = 200;
    /// The most rerolls that the items of one request may have between them.
    pub const BATCH_LIMIT: usize = 2000;

    /// What the page calls it. Links use its first letter.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Description => "description",
            Self::Stats => "stats",
            Self::Affixes => "affixes",
            Self::Material => "material",
            Self::Power => "power",
        }
    }
}

/// All that decides one item, given the tables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Origin {
    /// Any text.
    pub seed: String,
    /// What kind of item.
    pub recipe: Recipe,
    /// Which of the seed's items, from 0.
    pub index: u64,
    /// Applied in order.
    pub rerolls: Vec<Reroll>,
}

/// What the items are for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// A run of [`Request::count`] items.
    #[default]
    Items,
    /// Items and coins worth this much gold.
    Hoard(u64),
    /// The stock of a shop of this size: `village`, `town` or `city`.
    Shop(String),
    /// What some monsters or containers hold. Of the recipe, only the level and the theme count.
    Encounter(Encounter),
}

/// A batch, hoard, shop or encounter. It displays as its link, and parses from one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Request {
    /// The edition of the content.
    pub edition: u32,
    /// The user's changes to it.
    pub overlay: Overlay,
    /// Any text.
    pub seed: String,
    /// What kind of items.
    pub recipe: Recipe,
    /// What they are for.
    pub purpose: Purpose,
    /// The index of the first item.
    pub start: u64,
    /// How many items.
    pub count: u64,
    /// Items carried over from earlier batches, by position.
    pub kept: BTreeMap<u64, Origin>,
    /// The positions that [`next`](Self::next) will carry over.
    pub locked: BTreeSet<u64>,
    /// Rerolls made in this batch, by position.
    pub rerolls: BTreeMap<u64, Vec<Reroll>>,
    /// The terms to show it in, if it names any. They change no item.
    pub terms: Option<System>,
    /// A shop's trade, such as `alchemist`, which then stocks it in place of the recipe's preset and filters.
    pub trade: Option<String>,
    /// How many a shop has sold, by position: its cards first, and then its staples.
    pub sold: BTreeMap<u64, u64>,
}

impl Request {
    /// The most items that a [`Batch`] holds. [`Generator::items`](crate::Generator::items) streams any number.
    pub const MAX_BATCH: u64 = 500;
    /// Indexes stay below 2^53, so that JavaScript reads them exactly.
    pub const MAX_INDEX: u64 = (1 << 53) - 1;
    /// The most gold that a hoard may be worth.
    pub const MAX_BUDGET: u64 = 10_000_000;

    /// Twelve `classic` items from the newest edition.
    pub fn new(seed: &str) -> Self {
        Self {
            edition: Edition::NEWEST,
            overlay: Overlay::default(),
            seed: seed.to_owned(),
            recipe: Recipe::default(),
            purpose: Purpose::Items,
            start: 0,
            count: 12,
            kept: BTreeMap::new(),
            locked: BTreeSet::new(),
            rerolls: BTreeMap::new(),
            terms: None,
            trade: None,
            sold: BTreeMap::new(),
        }
    }

    /// An encounter from the newest edition.
    pub fn encounter(seed: &str, encounter: Encounter) -> Self {
        Self { recipe: Recipe::new(ItemOrder::PRESET), purpose: Purpose::Encounter(encounter), ..Self::new(seed) }
    }

    /// Whether sources decide its items, as in an encounter or a shop with a trade.
    pub fn has_sources(&self) -> bool {
        match self.purpose {
            Purpose::Encounter(_) => true,
            Purpose::Shop(_) => self.trade.is_some(),
            Purpose::Items | Purpose::Hoard(_) => false,
        }
    }

    /// Makes its recipe say only what sources go by: the party's level and a theme, in their own preset.
    pub fn fit_recipe_to_sources(&mut self) {
        let mut recipe = Recipe { level: self.recipe.level, ..Recipe::new(ItemOrder::PRESET) };
        recipe.filter.set(Facet::Theme, self.recipe.filter.get(Facet::Theme));
        self.recipe = recipe;
    }

    /// Whether [`Edition::opening`] holds all that it needs: the newest edition's default preset, with no overlay or sources.
    pub fn fits_opening(&self) -> bool {
        let preset = Recipe::default().preset;
        let mut recipes = self.kept.values().map(|origin| &origin.recipe).chain([&self.recipe]);
        let is_built_in = self.edition == Edition::NEWEST && self.overlay.is_empty();
        is_built_in && !self.has_sources() && recipes.all(|recipe| recipe.preset == preset)
    }

    /// The request for one item by itself, from the same tables.
    pub fn alone(&self, origin: &Origin) -> Self {
        Self {
            edition: self.edition,
            overlay: self.overlay.clone(),
            recipe: origin.recipe.clone(),
            start: origin.index,
            count: 1,
            terms: self.terms,
            rerolls: (!origin.rerolls.is_empty()).then(|| (0, origin.rerolls.clone())).into_iter().collect(),
            ..Self::new(&origin.seed)
        }
    }

    /// Changes the count without losing a kept item: one past the new end moves to a free position, and if there are
    /// too few of those, the count is that of the kept items.
    pub fn resize(&mut self, count: u64) {
        self.count = count.max(self.kept.len() as u64);
        for (position, origin) in self.kept.split_off(&self.count) {
            let free = (0..self.count).rfind(|free| !self.kept.contains_key(free)).unwrap_or(position);
            self.kept.insert(free, origin);
            if self.locked.remove(&position) {
                self.locked.insert(free);
            }
        }
    }

    /// The same batch at another length. `shown` is this one's batch. Rerolls stay, also those past the end.
    ///
    /// A locked item past the new end moves to a free position, and goes back once there is room for it again. The
    /// count is never less than that of the locked items.
    pub fn with_count(&self, shown: &Batch, count: u64) -> Self {
        let mut request = self.clone();
        request.locked.retain(|&position| position < shown.origins.len() as u64);
        request.count = count.max(request.locked.len() as u64);
        let unshown = self.kept.range(shown.origins.len() as u64..).map(|(&position, origin)| {
            let mut origin = origin.clone();
            origin.rerolls.extend(self.rerolls.get(&position).into_iter().flatten());
            (position, origin)
        });
        for (position, origin) in (0..).zip(shown.origins.iter().cloned()).chain(unshown) {
            let is_own = origin.seed == self.seed && origin.recipe == self.recipe;
            let home = origin.index.checked_sub(self.start).filter(|home| {
                is_own && *home < request.count && !request.kept.contains_key(home) && !request.locked.contains(home)
            });
            if let Some(home) = home.filter(|&home| home != position) {
                request.vacate(position, home);
                request.rerolls.remove(&home);
                request.rerolls.extend((!origin.rerolls.is_empty()).then(|| (home, origin.rerolls.clone())));
            } else if position >= request.count && request.locked.contains(&position) {
                // The card that it covers is one that the user has done nothing to, if there is any.
                let is_untouched = |at: &u64| !request.rerolls.contains_key(at) && !request.kept.contains_key(at);
                let free = (0..request.count).filter(|at| !request.locked.contains(at)).max_by_key(is_untouched);
                let Some(free) = free else { continue };
                request.vacate(position, free);
                request.rerolls.remove(&free);
                request.kept.insert(free, origin);
            }
        }
        request
    }

    /// Clears the position that an item is leaving, and moves its lock along with it.
    fn vacate(&mut self, from: u64, to: u64) {
        self.kept.remove(&from);
        self.rerolls.remove(&from);
        if self.locked.remove(&from) {
            self.locked.insert(to);
        }
    }

    /// The request that follows `shown`, which is this one's batch: its locked items stay, and the rest are new.
    ///
    /// In a hoard, shop or encounter they move to the front, since the next one may be too short to have their positions.
    pub fn next(&self, shown: &Batch, seed: &str) -> Self {
        let locked = (0..).zip(&shown.origins).filter(|(position, _)| self.locked.contains(position));
        let place = |(rank, (position, origin)): (u64, (u64, &Origin))| {
            (if self.purpose == Purpose::Items { position } else { rank }, origin.clone())
        };
        let kept: BTreeMap<u64, Origin> = (0..).zip(locked).map(place).collect();
        let mut recipe = self.recipe.clone();
        recipe.filter.price = None;
        Self {
            seed: seed.to_owned(),
            recipe,
            start: 0,
            locked: kept.keys().copied().collect(),
            kept,
            rerolls: BTreeMap::new(),
            sold: BTreeMap::new(),
            ..self.clone()
        }
    }
}
