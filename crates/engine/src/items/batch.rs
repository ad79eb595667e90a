//! A request's items all at once, with what a hoard, a shop or an encounter adds to them.

use std::collections::{BTreeMap, BTreeSet};

use crate::base::draw::MAX_SEED_CHARS;
use crate::base::{System, grouped};
use crate::items::card::GOLD;
use crate::items::encounter::Gathered;
use crate::items::{Card, Coins, Error, Generator, Haul, Origin, Purpose, Request, Reroll};

/// The most table rows that one request's kept items, or its search for a hoard or stock, may go through.
pub(crate) const MAX_WORK: usize = 10_000_000;

/// What a request gives.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// The items, in order of position.
    pub cards: Vec<Card>,
    /// Where each came from.
    pub origins: Vec<Origin>,
    /// A hoard's coins, or all of an encounter's.
    pub coins: Option<Coins>,
    /// A shop's sign and keeper.
    pub shop: Option<Shop>,
    /// What each body or container of an encounter held.
    pub haul: Option<Haul>,
    /// Something that the user should know about the result.
    pub note: Option<String>,
}

impl Batch {
    /// What its prices are in.
    pub fn currency(&self) -> &str {
        self.cards.first().map_or(GOLD, |card| card.look.currency())
    }

    /// A warning for a hoard or shop whose cards, in the terms of `system`, have other prices than it was filled by.
    pub fn price_warning(&self, system: System) -> Option<&'static str> {
        let differs = |card: &Card| {
            let price = card.look.terms_of(system.key()).find(|(label, _)| *label == "Price");
            price.is_some_and(|(_, text)| !text.contains(&grouped(card.item.value)))
        };
        let is_by_price = self.coins.is_some() || self.shop.is_some();
        (is_by_price && self.cards.iter().any(differs)).then_some(
            "This was filled by the items' generic prices, and the cards show the game's. The Adventure preset goes by the game's.",
        )
    }
}

/// Who sells a shop's stock.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shop {
    /// The name on its sign.
    pub name: String,
    /// A sentence or two on its keeper.
    pub keeper: String,
    /// The name of its trade, if it has one.
    pub trade: Option<String>,
    /// The plain goods of its trade.
    pub staples: Vec<Staple>,
    /// The positions of the cards that it has sold.
    pub sold: BTreeSet<usize>,
}

/// A plain thing that a shop has several of.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Staple {
    /// Its name.
    pub name: String,
    /// Its price in gold, for one.
    pub price: f64,
    /// How many are in stock now.
    pub left: u64,
    /// How many have been sold.
    pub sold: u64,
}

/// A price is checked to be a number.
impl Eq for Staple {}

/// How many items there are, and the origins of those that are not simply the next of the seed.
pub(crate) struct Lineup {
    pub count: u64,
    pub origins: BTreeMap<u64, Origin>,
    /// What its sources dropped, if it has any.
    gathered: Gathered,
}

impl Request {
    fn own_origin(&self, position: u64) -> Origin {
        Origin {
            seed: self.seed.clone(),
            recipe: self.recipe.clone(),
            index: self.start + position,
            rerolls: Vec::new(),
        }
    }
}

impl Generator {
    /// Refuses a request that would take more than moments. The answer must not depend on what is already compiled.
    pub(super) fn check_work(&mut self, request: &Request) -> Result<(), Error> {
        Error::check_range("length of the seed", request.seed.chars().count() as u64, 0, MAX_SEED_CHARS as u64)?;
        let rerolls = request.kept.values().map(|origin| &origin.rerolls).chain(request.rerolls.values());
        if rerolls.map(Vec::len).sum::<usize>() > Reroll::BATCH_LIMIT {
            return Err(Error::TooManyRerolls);
        }
        let (mut work, mut last) = (0, &request.recipe);
        for origin in request.kept.values() {
            if origin.recipe != *last {
                work += self.drops(&origin.recipe)?.cost;
                last = &origin.recipe;
            }
            if work > MAX_WORK {
                return Err(Error::TooManyLocks);
            }
        }
        Ok(())
    }

    pub(crate) fn line_up(&mut self, request: &Request, most: u64) -> Result<Lineup, Error> {
        self.check_work(request)?;
        let mut gathered = if request.has_sources() { (self.search)(self, request)? } else { Gathered::default() };
        let chosen = match &request.purpose {
            Purpose::Items => None,
            Purpose::Hoard(budget) => Some(self.gather_hoard(request, *budget)?),
            Purpose::Shop(size) if request.trade.is_none() => Some(self.gather_stock(request, size)?),
            Purpose::Shop(_) | Purpose::Encounter(_) => Some(std::mem::take(&mut gathered.origins)),
        };
        let mut lineup = if let Some(chosen) = chosen {
            Lineup { count: chosen.len() as u64, origins: (0..).zip(chosen).collect(), gathered }
        } else {
            Error::check_span(request, most)?;
            let kept = request.kept.range(..request.count).map(|(&position, origin)| (position, origin.clone()));
            Lineup { count: request.count, origins: kept.collect(), gathered }
        };
        for (&position, rerolls) in request.rerolls.range(..lineup.count) {
            lineup.origins.entry(position).or_insert_with(|| request.own_origin(position)).rerolls.extend(rerolls);
        }
        Ok(lineup)
    }

    /// All of a request's cards, up to [`Request::MAX_BATCH`]. Its own edition and overlay are not consulted, as they
    /// are by [`Request::roll_batch`].
    pub fn batch(&mut self, request: &Request) -> Result<Batch, Error> {
        let mut lineup = self.line_up(request, Request::MAX_BATCH)?;
        // Checked even if every card is a kept one.
        if !request.has_sources() {
            self.pool(&request.recipe)?;
        }
        let origin = |position| lineup.origins.remove(&position).unwrap_or_else(|| request.own_origin(position));
        let origins: Vec<Origin> = (0..lineup.count).map(origin).collect();
        let cards = origins.iter().map(|origin| self.card(origin)).collect::<Result<_, _>>()?;
        let mut batch = Batch { cards, origins, ..Batch::default() };
        match &request.purpose {
            Purpose::Items => {}
            Purpose::Hoard(budget) => batch.add_coins(&request.seed, *budget)?,
            Purpose::Shop(size) => {
                batch.shop = Some(self.shop(request, size, batch.cards.len(), lineup.gathered.finds)?)
            }
            Purpose::Encounter(encounter) => {
                batch.coins = Some(lineup.gathered.finds.iter().map(|find| &find.coins).sum());
                batch.haul = Some(lineup.gathered.into_haul(&batch.cards, encounter.party));
            }
        }
        Ok(batch)
    }
}
