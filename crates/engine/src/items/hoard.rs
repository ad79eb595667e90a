//! Chooses items by price: to fill a hoard's budget, or a shop's shelves.
//!
//! Each item is an ordinary roll under a filter on list price, so it has a link of its own and can be rerolled.

use std::cmp::Reverse;

use crate::base::draw::Address;
use crate::base::grouped;
use crate::compile::rules;
use crate::items::batch::MAX_WORK;
use crate::items::pool::listed;
use crate::items::{Batch, Coins, Error, Generator, Origin, Request};

const MAX_HOARD_ITEMS: usize = 200;
/// Rolls in a row that may be too dear or repeat a name before the search ends.
const MAX_MISSES: u64 = 40;
/// What a roll counts for toward [`MAX_WORK`], beside the rows that are filtered for it.
const ROLL_WORK: usize = 1000;

/// The items chosen so far.
struct Gathering<'a> {
    request: &'a Request,
    /// The list prices that the recipe allows, cheapest first.
    prices: Vec<u64>,
    names: Vec<String>,
    /// New items, with their prices.
    found: Vec<(u64, Origin)>,
    spent: u64,
    /// The index of the first roll.
    start: u64,
    rolls: u64,
    cheapest_seen: u64,
    /// How many rolls may be tried in all.
    most_rolls: u64,
}

impl<'a> Gathering<'a> {
    fn start(generator: &mut Generator, request: &'a Request, start: u64) -> Result<Self, Error> {
        let pool = generator.pool(&request.recipe)?;
        let mut prices: Vec<u64> = pool.rows().map(|row| listed(generator.rules(), &row.skeleton)).collect();
        prices.sort_unstable();
        prices.dedup();
        let (names, found) = (Vec::new(), Vec::new());
        let most_rolls = (MAX_WORK / (pool.drops.rows.len() + ROLL_WORK)) as u64;
        let mut gathering =
            Self { request, prices, names, found, spent: 0, start, rolls: 0, cheapest_seen: u64::MAX, most_rolls };
        for origin in request.kept.values() {
            generator.roll_origin(origin)?;
            let item = generator.rolled.item(generator.rules());
            gathering.spent += item.value;
            gathering.names.push(item.name);
        }
        Ok(gathering)
    }

    /// The band of list prices that is nearest to `low..=high` and has something in it.
    fn band(&self, low: u64, high: u64) -> (u64, u64) {
        match self.prices[..self.prices.partition_point(|&price| price <= high)].last() {
            Some(&dearest) if dearest >= low => (low, high),
            Some(&dearest) => (dearest / 3, dearest),
            None => {
                self.prices.first().map_or((low, high), |&cheapest| (cheapest, cheapest.saturating_add(cheapest / 4)))
            }
        }
    }

    /// Adds an item that is listed near `low..=high` and costs `limit` at most, if one can be found.
    fn add(&mut self, generator: &mut Generator, (mut low, mut high): (u64, u64), limit: u64) -> Result<bool, Error> {
        for _ in 0..MAX_MISSES.min(self.most_rolls - self.rolls) {
            let mut recipe = self.request.recipe.clone();
            recipe.filter.price = Some(self.band(low, high));
            let origin =
                Origin { seed: self.request.seed.clone(), recipe, index: self.start + self.rolls, rerolls: Vec::new() };
            self.rolls += 1;
            generator.roll_origin(&origin)?;
            let item = generator.rolled.item(generator.rules());
            self.cheapest_seen = self.cheapest_seen.min(item.value);
            if item.value > limit {
                // Affixes can lift an item far above its list price.
                (low, high) = (low * 3 / 4, high * 3 / 4);
            } else if self.names.contains(&item.name) {
                low = low * 3 / 4;
            } else {
                self.spent += item.value;
                self.names.push(item.name);
                self.found.push((item.value, origin));
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Kept items at their positions, and the rest around them, dearest first.
    fn finish(mut self, limit: u64, advice: &'static str) -> Result<Vec<Origin>, Error> {
        if self.names.is_empty() {
            return Err(Error::TooDear { limit, cheapest: self.cheapest_seen, advice });
        }
        self.found.sort_by_key(|(price, origin)| (Reverse(*price), origin.index));
        let mut origins: Vec<Origin> = self.found.into_iter().map(|(_, origin)| origin).collect();
        for (&position, origin) in &self.request.kept {
            origins.insert((position as usize).min(origins.len()), origin.clone());
        }
        Ok(origins)
    }
}

impl Generator {
    pub(crate) fn gather_hoard(&mut self, request: &Request, budget: u64) -> Result<Vec<Origin>, Error> {
        Error::check_range("budget", budget, 1, Request::MAX_BUDGET)?;
        let mut gathering = Gathering::start(self, request, 0)?;
        let in_items =
            (budget * Address::new(&request.seed).path("hoard").draws().between(78, 92) as u64).div_ceil(100);
        while gathering.spent < in_items && gathering.names.len() < MAX_HOARD_ITEMS {
            // A prize first, then smaller things: each is listed at up to half of what is still wanted.
            let high = ((in_items - gathering.spent) / 2).max(budget / 25).max(1);
            let low = if gathering.names.is_empty() { high / 2 } else { high / 6 };
            let left = budget - gathering.spent;
            // One item takes more than half only if nothing less will do.
            let fair = left.min(budget / 2);
            if !(gathering.add(self, (low, high), fair)? || fair < left && gathering.add(self, (low, high), left)?) {
                break;
            }
        }
        gathering.finish(budget, "Raise the budget, or loosen the filters.")
    }

    pub(super) fn shop_of(&self, size: &str) -> Result<rules::Shop, Error> {
        let shops = &self.rules().shops;
        if shops.is_empty() {
            return Err(Error::NoShops);
        }
        let unknown = || Error::unknown("shop size", size, shops.iter().map(|shop| &*shop.id));
        shops.iter().find(|shop| &*shop.id == size).cloned().ok_or_else(unknown)
    }

    pub(crate) fn gather_stock(&mut self, request: &Request, size: &str) -> Result<Vec<Origin>, Error> {
        let shop = self.shop_of(size)?;
        let limit = shop.shelves.iter().map(|shelf| shelf.to).max().unwrap_or_default();
        let mut gathering = Gathering::start(self, request, shop.start)?;
        let places = shop.shelves.iter().flat_map(|shelf| (0..shelf.items).map(|_| (shelf.from, shelf.to)));
        for prices in places.skip(request.kept.len()) {
            gathering.add(self, prices, limit)?;
        }
        gathering.finish(limit, "Choose a larger shop, or loosen the filters.")
    }
}

impl Batch {
    /// Brings a hoard to its budget exactly.
    pub(crate) fn add_coins(&mut self, seed: &str, budget: u64) -> Result<(), Error> {
        let in_items: u64 = self.cards.iter().map(|card| card.item.value).sum();
        let worth = budget.checked_sub(in_items).ok_or(Error::OverBudget(budget))?;
        if worth > in_items {
            self.note = Some(format!(
                "The matching items come to only {} {}, so most of this hoard is coin. Loosen the filters for more.",
                grouped(in_items),
                self.currency()
            ));
        }
        if let Some(currency) = self.cards.iter().find_map(|card| card.look.currency.clone()) {
            self.coins = Some(Coins { worth, pieces: Vec::new(), currency: Some(currency) });
            return Ok(());
        }
        let mut draws = Address::new(seed).path("coins").draws();
        let mut share = |most: i64, cap: u64| (worth * draws.between(most / 3, most) as u64 / 100).min(cap);
        let (platinum, silver, copper) = (share(60, u64::MAX) / 10, share(25, 400), share(6, 20));
        let platinum = if worth < 200 { 0 } else { platinum };
        let gold = worth - platinum * 10 - silver - copper;
        let pieces = [(platinum, "platinum"), (gold, "gold"), (silver * 10, "silver"), (copper * 100, "copper")];
        self.coins =
            Some(Coins { worth, pieces: pieces.into_iter().filter(|pile| pile.0 > 0).collect(), currency: None });
        Ok(())
    }
}
