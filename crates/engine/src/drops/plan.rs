//! A source made ready for one party: its nested sources found and checked, and its rows narrowed to the level.
//!
//! Rolls and exact odds both go through the same plan, so they cannot drift apart.

use indexmap::IndexSet;
use std::collections::{BTreeMap, BTreeSet};

use super::{Amount, Draw, ItemOrder, Metal, Pool, Row, Source, SourceError};
use crate::base::Weight;
use crate::compile::Tables;
use crate::content::Section;

pub(super) const MAX_DEPTH: usize = 64;
/// Stacks and generated items in one kill.
pub(super) const MAX_THINGS: f64 = 10_000.0;
/// Rows that one kill may look at.
const MAX_STEPS: f64 = 500_000.0;
/// Rows of a plan, in which a source counts once for each set of filters that is handed to it.
const MAX_ROWS: usize = 100_000;
/// Different orders for items, each of which goes through the item table.
pub(super) const MAX_ORDERS: usize = 2000;
/// Different presets, levels and tiers among those, each of which has an item table of its own.
pub(super) const MAX_ITEM_TABLES: usize = 50;

/// One run of a source: a body searched, a chest opened.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Kill {
    /// The source's id.
    pub source: String,
    /// The party's level. Without one, rows for level 1 are used.
    pub level: Option<u32>,
    /// How many are in the party.
    pub party: u32,
    /// A theme for its magic items, in place of the source's own.
    pub theme: Option<String>,
}

impl Kill {
    /// The largest party.
    pub const MAX_PARTY: u32 = 20;

    /// A kill by one player, at no level.
    pub fn new(source: &str) -> Self {
        Self { source: source.to_owned(), level: None, party: 1, theme: None }
    }

    fn is_within(&self, levels: Option<(u32, u32)>) -> bool {
        levels.is_none_or(|(low, high)| (low..=high).contains(&self.level.unwrap_or(1)))
    }
}

impl Pool {
    /// The weight that each row has in this kill.
    fn weights(&self, kill: &Kill) -> Vec<f64> {
        let weight =
            |row: &Row| if kill.is_within(row.levels) && kill.is_within(self.levels) { row.weight } else { 0.0 };
        let total = |of_nothing| self.rows.iter().filter(|row| row.is_nothing() == of_nothing).map(weight).sum::<f64>();
        let (nothing, rest) = (total(true), total(false));
        let mut factor = 1.0;
        if self.nothing_shrinks && kill.party > 1 && nothing > 0.0 && rest > 0.0 {
            let for_all: f64 = (0..kill.party).map(|_| nothing / (nothing + rest)).product();
            // The margin keeps a result that is whole on paper from being rounded down.
            factor = (rest * for_all / (1.0 - for_all) + 1e-9).floor() / nothing;
        }
        self.rows.iter().map(|row| weight(row) * if row.is_nothing() { factor } else { 1.0 }).collect()
    }

    /// Each row's chance of coming up on the pool's first roll, and passing its own chance.
    pub fn shares(&self, kill: &Kill) -> Vec<f64> {
        let weights = self.weights(kill);
        let total: f64 = weights.iter().sum();
        let share = |(row, weight): (&Row, f64)| match self.draw {
            Draw::All if kill.is_within(row.levels) && kill.is_within(self.levels) => row.chance,
            Draw::Repeats | Draw::NoRepeats if weight > 0.0 => row.chance * weight / total,
            _ => 0.0,
        };
        self.rows.iter().zip(weights).map(share).collect()
    }
}

/// Something that drops.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Leaf {
    Thing { name: String, worth: f64 },
    Coins(Metal),
    Item(Commission),
}

/// An order for an item, with the filters that were handed down to it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Commission {
    pub order: ItemOrder,
    /// A theme that it takes if it is sure to be magic, and can have it.
    pub theme: Option<String>,
}

/// What tells leaves apart.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum LeafKey {
    Thing(String, u64),
    Coins(Metal),
    Item(Commission),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Nothing,
    /// A leaf that is one thing, whatever its quantity.
    Stack(usize),
    /// A leaf that is rolled once for each of its quantity.
    Item(usize),
    Node(usize),
}

#[derive(Debug)]
pub(super) struct PlannedRow {
    pub weight: Weight,
    pub chance: f64,
    pub quantity: Amount,
    pub target: Target,
}

#[derive(Debug)]
pub(super) struct PlannedPool {
    pub chance: f64,
    pub rolls: Amount,
    pub draw: Draw,
    pub rows: Vec<PlannedRow>,
}

/// One source, under one set of filters.
#[derive(Debug)]
pub(super) struct Node {
    pub cap: Option<usize>,
    pub pools: Vec<PlannedPool>,
    worst: Worst,
}

/// The most that one run can come to.
#[derive(Clone, Copy, Debug, Default)]
struct Worst {
    things: f64,
    steps: f64,
    depth: usize,
}

impl Worst {
    fn times(self, amount: &Amount) -> Self {
        let most = amount.most() as f64;
        // Dice that are slow to count are also slower to roll.
        let steps = 1.0 + amount.work() as f64 / 1000.0 + self.steps * most;
        Self { things: self.things * most, steps, ..self }
    }

    fn and(self, other: Self) -> Self {
        Self { things: self.things + other.things, steps: self.steps + other.steps, depth: self.depth.max(other.depth) }
    }

    fn or(self, other: Self) -> Self {
        Self { things: self.things.max(other.things), steps: self.steps.max(other.steps), ..self.and(other) }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Plan {
    /// The name of the source that was asked for.
    pub name: String,
    /// A node comes after all that it rolls on, so the source that was asked for is the last.
    pub(super) nodes: Vec<Node>,
    pub leaves: Vec<Leaf>,
    /// The name of the source that first gave each leaf.
    pub givers: Vec<String>,
    pub assumes: IndexSet<String>,
}

type Filters = BTreeMap<String, String>;

struct Planner<'a> {
    tables: &'a Tables,
    kill: &'a Kill,
    plan: Plan,
    nodes: BTreeMap<(String, Filters), usize>,
    leaves: BTreeMap<LeafKey, usize>,
    /// The ids and names of the sources that lead to the one in hand.
    trail: Vec<(String, String)>,
    rows: usize,
}

impl Plan {
    pub fn new(tables: &Tables, kill: &Kill) -> Result<Self, SourceError> {
        let (nodes, leaves) = (BTreeMap::new(), BTreeMap::new());
        let mut planner = Planner { tables, kill, plan: Self::default(), nodes, leaves, trail: Vec::new(), rows: 0 };
        planner.node(&kill.source, Filters::new())?;
        let orders = planner
            .plan
            .leaves
            .iter()
            .filter_map(|leaf| if let Leaf::Item(it) = leaf { Some(&it.order) } else { None });
        let item_tables: BTreeSet<_> = orders.clone().map(|order| (&order.preset, order.level, order.tier)).collect();
        if orders.count() > MAX_ORDERS || item_tables.len() > MAX_ITEM_TABLES {
            return Err(SourceError::TooManyOrders(planner.plan.name.clone()));
        }
        Ok(planner.plan)
    }
}

impl Planner<'_> {
    fn name_in_hand(&self) -> String {
        self.trail.last().map(|(_, name)| name.clone()).unwrap_or_default()
    }

    fn node(&mut self, id: &str, filters: Filters) -> Result<usize, SourceError> {
        if let Some(start) = self.trail.iter().position(|(known, _)| known == id) {
            let names = self.trail[start..].iter().chain([&self.trail[start]]).map(|(_, name)| name.clone());
            return Err(SourceError::Cycle(names.collect()));
        }
        let key = (id.to_owned(), filters);
        let known = self.nodes.get(&key).copied();
        if self.trail.len() + known.map_or(1, |at| self.plan.nodes[at].worst.depth) > MAX_DEPTH {
            return Err(SourceError::TooDeep(self.plan.name.clone()));
        }
        if let Some(at) = known {
            return Ok(at);
        }
        let missing = || SourceError::Missing { parent: self.name_in_hand(), missing: id.to_owned() };
        let source = Source::of(self.tables.entry(Section::Source, id).ok_or_else(missing)?)?;
        if self.trail.is_empty() {
            self.plan.name.clone_from(&source.name);
        }
        self.rows += 1 + source.rows().count() + source.pools.len() + source.assumes.len();
        if self.rows > MAX_ROWS {
            return Err(SourceError::TooSlow(self.plan.name.clone()));
        }
        self.plan.assumes.extend(source.assumes.iter().cloned());

        self.trail.push((id.to_owned(), source.name.clone()));
        let pools = source.pools.iter().filter(|pool| self.kill.is_within(pool.levels) && pool.chance > 0.0);
        let pools: Vec<_> = pools.map(|pool| self.pool(pool, &key.1)).collect::<Result<_, _>>()?;
        self.trail.pop();

        let mut worst = pools.iter().map(|pool| self.worst_of(pool)).fold(Worst::default(), Worst::and);
        worst.depth += 1;
        worst.things = source.cap.map_or(worst.things, |cap| worst.things.min(cap.into()));
        if worst.things > MAX_THINGS {
            return Err(SourceError::TooMany(source.name));
        }
        if worst.steps > MAX_STEPS {
            return Err(SourceError::TooSlow(source.name));
        }
        self.plan.nodes.push(Node { cap: source.cap.map(|cap| cap as usize), pools, worst });
        self.nodes.insert(key, self.plan.nodes.len() - 1);
        Ok(self.plan.nodes.len() - 1)
    }

    fn pool(&mut self, pool: &Pool, filters: &Filters) -> Result<PlannedPool, SourceError> {
        let mut rows = Vec::new();
        for (row, weight) in pool.rows.iter().zip(pool.weights(self.kill)) {
            let weight = Weight::new(weight).unwrap_or_default();
            if self.kill.is_within(row.levels) && (pool.draw == Draw::All || weight > Weight::ZERO) {
                let target = self.target(row, filters)?;
                rows.push(PlannedRow { weight, chance: row.chance, quantity: row.quantity.clone(), target });
            }
        }
        Ok(PlannedPool { chance: pool.chance, rolls: pool.rolls.clone(), draw: pool.draw, rows })
    }

    fn target(&mut self, row: &Row, filters: &Filters) -> Result<Target, SourceError> {
        Ok(if let Some(id) = &row.source {
            Target::Node(self.node(id, filters.clone().into_iter().chain(row.with.clone()).collect())?)
        } else if let Some(order) = &row.item {
            let mut handed_down = filters.clone();
            let theme = handed_down.remove("theme");
            let theme = self.kill.theme.clone().or(theme).filter(|_| !order.only.contains_key("theme"));
            handed_down.extend(order.only.clone());
            let commission = Commission { order: ItemOrder { only: handed_down, ..order.clone() }, theme };
            Target::Item(self.leaf(LeafKey::Item(commission.clone()), Leaf::Item(commission)))
        } else if let Some(metal) = row.coins {
            Target::Stack(self.leaf(LeafKey::Coins(metal), Leaf::Coins(metal)))
        } else if let Some(name) = &row.text {
            let key = LeafKey::Thing(name.clone(), row.worth.to_bits());
            Target::Stack(self.leaf(key, Leaf::Thing { name: name.clone(), worth: row.worth }))
        } else {
            Target::Nothing
        })
    }

    fn leaf(&mut self, key: LeafKey, leaf: Leaf) -> usize {
        let giver = self.name_in_hand();
        *self.leaves.entry(key).or_insert_with(|| {
            self.plan.leaves.push(leaf);
            self.plan.givers.push(giver);
            self.plan.leaves.len() - 1
        })
    }

    fn worst_of(&self, pool: &PlannedPool) -> Worst {
        let one = Worst { things: 1.0, steps: 1.0, depth: 0 };
        let rows = pool.rows.iter().map(|row| match row.target {
            Target::Nothing => Worst::default(),
            Target::Stack(_) => Worst { things: 1.0, ..Worst::default().times(&row.quantity) },
            Target::Item(_) => one.times(&row.quantity),
            Target::Node(at) => Worst { things: 0.0, ..one }.and(self.plan.nodes[at].worst).times(&row.quantity),
        });
        let roll = rows.fold(Worst::default(), if pool.draw == Draw::All { Worst::and } else { Worst::or });
        Worst { steps: roll.steps + 1.0 + pool.rows.len() as f64 / 10.0, ..roll }.times(&pool.rolls)
    }
}
