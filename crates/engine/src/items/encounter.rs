//! An encounter: some monsters or containers, and what the party finds on each.

use indexmap::IndexSet;

use crate::compile::Facet;
use crate::drops::plan::Leaf;
use crate::drops::roll::Dropped;
use crate::drops::{Kill, Metal, SourceError};
use crate::items::kills::roll_kill;
use crate::items::{Card, Coins, Error, Generator, Origin, Purpose, Request};

/// Who was beaten or what was opened, and by how many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Encounter {
    /// Each source's id, with how many there are of it.
    pub groups: Vec<(String, u32)>,
    /// How many are in the party.
    pub party: u32,
}

impl Encounter {
    /// The most bodies and containers in all.
    pub const MAX_COUNT: u32 = 100;
    /// The most different sources.
    pub const MAX_GROUPS: usize = 12;

    /// Some of one source, for a party of four.
    pub fn of(source: &str, count: u32) -> Self {
        Self { groups: vec![(source.to_owned(), count)], party: 4 }
    }

    /// Adds more of a source.
    pub fn add(&mut self, source: &str, count: u32) {
        match self.groups.iter_mut().find(|group| group.0 == source) {
            Some(group) => group.1 = group.1.saturating_add(count),
            None => self.groups.push((source.to_owned(), count)),
        }
    }

    fn kills(&self, request: &Request) -> Result<Vec<(Kill, u32)>, Error> {
        let count = self.groups.iter().map(|group| u64::from(group.1)).sum();
        Error::check_range("number of bodies and containers", count, 1, Self::MAX_COUNT.into())?;
        Error::check_range("number of different sources", self.groups.len() as u64, 1, Self::MAX_GROUPS as u64)?;
        let mut merged = Self { groups: Vec::new(), party: self.party };
        self.groups.iter().for_each(|(source, count)| merged.add(source, *count));
        let kill = |(source, count): (String, u32)| {
            let theme = request.recipe.filter.get(Facet::Theme).map(str::to_owned);
            (Kill { source, level: request.recipe.level, party: self.party, theme }, count)
        };
        Ok(merged.groups.into_iter().map(kill).collect())
    }
}

/// A plain thing, or a stack of them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Thing {
    /// Its name.
    pub name: String,
    /// How many.
    pub quantity: u64,
    /// Its worth in gold, for one.
    pub worth: f64,
}

impl Thing {
    /// The worth of the whole stack, in gold.
    pub fn total(&self) -> f64 {
        self.worth * self.quantity as f64
    }
}

/// Reads as `7 × arrows`, or just the name for one.
impl std::fmt::Display for Thing {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.quantity {
            1 => out.write_str(&self.name),
            quantity => write!(out, "{} × {}", crate::base::grouped(quantity), self.name),
        }
    }
}

/// What one body or container holds.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Find {
    /// Such as "Bandit 2".
    pub name: String,
    /// Its coins.
    pub coins: Coins,
    /// Its plain things.
    pub things: Vec<Thing>,
    /// The positions of its generated items among the batch's cards.
    pub cards: Vec<usize>,
}

impl Find {
    /// The worth of it all in gold. `cards` are the batch's.
    pub fn worth(&self, cards: &[Card]) -> f64 {
        let items = self.cards.iter().filter_map(|&position| cards.get(position)).map(|card| card.item.value as f64);
        self.coins.in_copper() as f64 / 100.0 + items.chain(self.things.iter().map(Thing::total)).sum::<f64>()
    }
}

/// All that an encounter gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Haul {
    /// Such as "5 × Bandit, Noble".
    pub title: String,
    /// One for each body or container.
    pub finds: Vec<Find>,
    /// The worth of it all, in gold.
    pub total: f64,
    /// The part of that which is magic items.
    pub in_magic: f64,
    /// How many share it.
    pub party: u32,
    /// What was taken for granted in reading its sources from a game's files.
    pub assumes: Vec<String>,
}

impl Haul {
    /// One member's even share in gold, if all but the magic items is sold at its worth.
    pub fn share(&self) -> f64 {
        (self.total - self.in_magic) / f64::from(self.party)
    }
}

/// What a request's sources dropped.
#[derive(Default)]
pub(crate) struct Gathered {
    /// The request's kept items come first.
    pub origins: Vec<Origin>,
    pub finds: Vec<Find>,
    /// Such as "5 × Bandit", for each source.
    titles: Vec<String>,
    assumes: IndexSet<String>,
}

impl Gathered {
    pub(super) fn into_haul(self, cards: &[Card], party: u32) -> Haul {
        Haul {
            title: self.titles.join(", "),
            total: self.finds.iter().map(|find| find.worth(cards)).sum(),
            in_magic: cards.iter().filter(|card| card.item.is_magic()).map(|card| card.item.value as f64).sum(),
            finds: self.finds,
            party,
            assumes: self.assumes.into_iter().collect(),
        }
    }
}

impl Generator {
    /// Rolls the sources of an encounter, or of a shop's trade.
    pub(super) fn search(&mut self, request: &Request) -> Result<Gathered, Error> {
        let kills = match (&request.purpose, &request.trade) {
            (Purpose::Encounter(encounter), _) => encounter.kills(request)?,
            (Purpose::Shop(size), Some(trade)) => vec![(self.stocking(request, size, trade)?, 1)],
            _ => Vec::new(),
        };
        let mut origins: Vec<Origin> = request.kept.values().cloned().collect();
        let mut unplaced: Vec<usize> = (0..origins.len()).collect();
        let mut gathered = Gathered::default();
        for (kill, count) in kills.iter().filter(|(_, count)| *count > 0) {
            let plan = self.plan(kill)?;
            for number in 0..*count {
                let name = if *count > 1 { format!("{} {}", plan.name, number + 1) } else { plan.name.clone() };
                let (mut find, mut coins) = (Find { name, ..Find::default() }, [0; Metal::ALL.len()]);
                for dropped in roll_kill(&plan, kill, &request.seed, number.into()) {
                    match dropped {
                        Dropped::Stack { leaf, quantity } => match plan.leaves[leaf].clone() {
                            Leaf::Coins(metal) => coins[metal as usize] = quantity,
                            Leaf::Thing { name, worth } => find.things.push(Thing { name, quantity, worth }),
                            Leaf::Item(_) => {}
                        },
                        Dropped::Item { leaf, index } => {
                            let Some((recipe, _)) = self.recipe_of(&plan, leaf, kill)? else { continue };
                            let origin = Origin { seed: request.seed.clone(), recipe, index, rerolls: Vec::new() };
                            find.cards.push(place(origin, &mut origins, &mut unplaced));
                        }
                    }
                    if origins.len() as u64 > Request::MAX_BATCH {
                        return Err(SourceError::TooManyItems(plan.name).into());
                    }
                }
                find.coins = Coins::counting(|metal| coins[metal as usize]);
                gathered.finds.push(find);
            }
            gathered.titles.push(Thing { name: plan.name, quantity: (*count).into(), worth: 0.0 }.to_string());
            gathered.assumes.extend(plan.assumes);
        }
        if let Some(first) = gathered.finds.first_mut() {
            first.cards.extend(unplaced);
        }
        Ok(Gathered { origins, ..gathered })
    }
}

/// The position that a dropped item takes. A kept item of the same sort stands in for it, so that locking a hoard's one
/// magic sword does not give the next hoard two.
fn place(dropped: Origin, origins: &mut Vec<Origin>, unplaced: &mut Vec<usize>) -> usize {
    let sort = |origin: &Origin| {
        let filter = &origin.recipe.filter;
        [Facet::Kind, Facet::Base, Facet::Rarity].map(|facet| filter.get(facet).map(str::to_owned))
    };
    if let Some(at) = unplaced.iter().position(|&kept| sort(&origins[kept]) == sort(&dropped)) {
        return unplaced.remove(at);
    }
    origins.push(dropped);
    origins.len() - 1
}
