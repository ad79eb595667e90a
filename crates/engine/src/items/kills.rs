//! Joins sources to the item table: finds them by name, turns their orders into recipes, and rolls kills.

use std::sync::Arc;

use crate::base::draw::{Address, MAX_SEED_CHARS};
use crate::compile::rules::Gate;
use crate::compile::{Facet, Recipe, Tables};
use crate::content::{Entry, Section};
use crate::drops::plan::{Commission, Leaf, Plan};
use crate::drops::roll::Dropped;
use crate::drops::{ItemOrder, Kill, SourceError};
use crate::items::pool::Pool;
use crate::items::{Card, Error, Generator, Item};

/// How many names an error offers.
pub(super) const CHOICES: usize = 80;

/// An order for an item as a recipe, with the rows of the item table that it keeps.
pub(super) type Filled = (Recipe, Arc<Pool>);

/// A source as a list of them shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceInfo {
    /// Such as `dragon-hoard`.
    pub id: String,
    /// Such as "Dragon's hoard".
    pub name: String,
    /// Such as "Dragons".
    pub group: String,
    /// A line on what it is.
    pub note: String,
}

/// One line of what a kill dropped.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Loot {
    /// Its name; for coins, such as `gold coins`.
    pub name: String,
    /// How many. Stacks of one thing are added up.
    pub quantity: u64,
    /// Its worth in gold, for one.
    pub value: f64,
    /// The item, if it is a generated one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub item: Option<Item>,
}

/// Some of `names`, for an error.
pub(super) fn some_of<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let mut some: Vec<&str> = names.by_ref().take(CHOICES).collect();
    some.extend(names.next().map(|_| "…"));
    if some.is_empty() { "none".to_owned() } else { some.join(", ") }
}

impl Tables {
    /// The preset of a source's item that names none: [`ItemOrder::PRESET`], or the first of blank tables.
    pub fn source_preset(&self) -> &str {
        let own = self.entries(Section::Preset).next().filter(|_| self.overlay().is_blank());
        own.map_or(ItemOrder::PRESET, |preset| &preset.id)
    }

    /// The sources that an encounter offers: those that have a group.
    pub fn sources_offered(&self) -> Vec<SourceInfo> {
        let info = |entry: &Entry| {
            let [name, group, note] = ["name", "group", "note"].map(|key| entry.text(key).to_owned());
            SourceInfo { id: entry.id.clone(), name, group, note }
        };
        self.entries(Section::Source).filter(|entry| !entry.text("group").is_empty()).map(info).collect()
    }

    /// The id of the source with this id or name, in any letter case. A game's namespace, such as `minecraft:`, may be
    /// left out. The user's own sources come first.
    pub fn source_id(&self, typed: &str) -> Result<String, Error> {
        let is_own = |entry: &&Entry| self.overlay().change(Section::Source, &entry.id).is_some();
        let (own, built_in): (Vec<&Entry>, Vec<&Entry>) = self.entries(Section::Source).partition(is_own);
        let wanted = typed.trim();
        for entries in [&own, &built_in] {
            let exact = entries.iter().find(|entry| entry.text("name") == wanted || entry.id == wanted);
            let is_near = |entry: &&&Entry| {
                is_called(entry.text("name"), wanted) || is_called(&entry.id, &wanted.replace(' ', "-"))
            };
            if let Some(entry) = exact.or_else(|| entries.iter().find(is_near)) {
                return Ok(entry.id.clone());
            }
        }
        let offered = built_in.iter().filter(|entry| !entry.text("group").is_empty()).map(|entry| entry.id.as_str());
        let mut names: Vec<&str> = own.iter().map(|entry| entry.text("name")).chain(offered).collect();
        names.sort_by_key(|name| !name.to_lowercase().contains(&wanted.to_lowercase()));
        Err(Error::Unknown { what: "source", id: format!("{wanted:.80}"), choices: some_of(names.into_iter()) })
    }
}

/// Whether `typed` is `name`, apart from letter case and a namespace.
pub(super) fn is_called(name: &str, typed: &str) -> bool {
    let (name, typed) = (name.to_lowercase(), typed.to_lowercase());
    name == typed || name.split_once(':').is_some_and(|(_, rest)| rest == typed)
}

impl Leaf {
    /// The name of a stack of it, and the worth in gold of one. An item has neither until it is rolled.
    pub(super) fn as_stack(&self) -> Option<(String, f64)> {
        match self {
            Self::Thing { name, worth } => Some((name.clone(), *worth)),
            Self::Coins(metal) => Some((format!("{} coins", metal.name()), metal.in_copper() as f64 / 100.0)),
            Self::Item(_) => None,
        }
    }
}

/// What the kill with this number drops, with the stacks of each thing added up.
pub(super) fn roll_kill(plan: &Plan, kill: &Kill, seed: &str, number: u64) -> Vec<Dropped> {
    let mut merged: Vec<Dropped> = Vec::new();
    let mut places = rustc_hash::FxHashMap::default();
    for dropped in plan.roll(Address::new(seed).path("drop").path(&kill.source).index(number)) {
        let Dropped::Stack { leaf, quantity: more } = dropped else {
            merged.push(dropped);
            continue;
        };
        let place = *places.entry(leaf).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(Dropped::Stack { quantity, .. }) => *quantity += more,
            _ => merged.push(dropped),
        }
    }
    merged
}

impl Generator {
    pub(super) fn plan(&self, kill: &Kill) -> Result<Plan, Error> {
        let tables = self.tables();
        Error::check_range("party's size", kill.party.into(), 1, Kill::MAX_PARTY.into())?;
        if tables.entry(Section::Source, &kill.source).is_none() {
            let offered = tables.sources_offered();
            let choices = some_of(offered.iter().map(|source| source.id.as_str()));
            return Err(Error::Unknown { what: "source", id: format!("{:.80}", kill.source), choices });
        }
        if let Some(theme) = kill.theme.as_deref().filter(|theme| tables.entry(Section::Theme, theme).is_none()) {
            return Err(Error::unknown("theme", theme, tables.entries(Section::Theme).map(|theme| theme.id.as_str())));
        }
        Ok(Plan::new(tables, kill)?)
    }

    /// What was taken for granted in reading a source, and those that it rolls on, from a game's files.
    pub fn assumptions(&self, kill: &Kill) -> Result<Vec<String>, Error> {
        Ok(self.plan(kill)?.assumes.into_iter().collect())
    }

    /// The recipe of a leaf that is an item.
    pub(super) fn recipe_of(&mut self, plan: &Plan, leaf: usize, kill: &Kill) -> Result<Option<Filled>, Error> {
        let Leaf::Item(commission) = &plan.leaves[leaf] else { return Ok(None) };
        self.fill(commission, kill).map(Some).map_err(|error| match error {
            Error::OutOfRange { .. } if commission.order.level.is_none() && commission.order.tier.is_none() => error,
            _ => SourceError::NoSuchItem { name: plan.givers[leaf].clone(), why: error.to_string() }.into(),
        })
    }

    fn fill(&mut self, Commission { order, theme }: &Commission, kill: &Kill) -> Result<Filled, Error> {
        let mut recipe = Recipe::new(order.preset.as_deref().unwrap_or(self.tables().source_preset()));
        let preset = &self.rules().presets[self.preset(&recipe)?];
        let party_level = match preset.top_party_level() {
            Some(_) => kill.level.or(Some(1)),
            None => kill.level.filter(|_| preset.has(Gate::Level)),
        };
        (recipe.level, recipe.tier, recipe.filter.price) = (order.level.or(party_level), order.tier, order.price);
        for (facet, id) in order.only.iter().filter_map(|(key, id)| Some((Facet::from_key(key)?, id))) {
            recipe.filter.set(facet, Some(id));
        }
        let pool = self.pool(&recipe)?;
        if let Some(theme) = theme
            && pool.rows().all(|row| !pool.drops.magic(row).enchantments.is_empty())
        {
            let themed = recipe.clone().only(Facet::Theme, theme);
            let narrowed = Pool::new(pool.drops.clone(), self.rules(), &themed.filter);
            if narrowed.mass() > 0 {
                return Ok((themed, Arc::new(narrowed)));
            }
        }
        Ok((recipe, pool))
    }

    /// The recipe of each leaf that is an item.
    pub(super) fn recipes_of(&mut self, plan: &Plan, kill: &Kill) -> Result<Vec<Option<Filled>>, Error> {
        (0..plan.leaves.len()).map(|leaf| self.recipe_of(plan, leaf, kill)).collect()
    }

    /// What one kill after another drops, without end. The first five are those of an encounter with five of the source.
    pub fn kills<'a>(
        &'a mut self,
        kill: &'a Kill,
        seed: &'a str,
    ) -> Result<impl Iterator<Item = Vec<Loot>> + 'a, Error> {
        self.kills_seen(kill, seed, None)
    }

    /// As [`kills`](Self::kills), with each item's card passed through `seen`, as for the players.
    pub fn kills_seen<'a>(
        &'a mut self,
        kill: &'a Kill,
        seed: &'a str,
        seen: Option<&'a dyn Fn(Card) -> Card>,
    ) -> Result<impl Iterator<Item = Vec<Loot>> + 'a, Error> {
        Error::check_range("length of the seed", seed.chars().count() as u64, 0, MAX_SEED_CHARS as u64)?;
        let plan = self.plan(kill)?;
        let recipes = self.recipes_of(&plan, kill)?;
        Ok((0..).map(move |number| {
            let loot = |dropped: Dropped| match dropped {
                Dropped::Stack { leaf, quantity } => {
                    plan.leaves[leaf].as_stack().map(|(name, value)| Loot { name, quantity, value, item: None })
                }
                Dropped::Item { leaf, index } => {
                    self.roll(&recipes[leaf].as_ref()?.1, Address::new(seed), index, &[]);
                    let item = match seen {
                        Some(seen) => seen(self.rolled.card(self.rules())).item,
                        None => self.rolled.item(self.rules()),
                    };
                    Some(Loot { name: item.name.clone(), quantity: 1, value: item.value as f64, item: Some(item) })
                }
            };
            roll_kill(&plan, kill, seed, number).into_iter().filter_map(loot).collect()
        }))
    }
}
