//! The exact chance that one roll picks each entry, when conditions decide which entries it has to pick from.
//!
//! The game tests every entry, and then draws by weight among those that passed. An entry's chance so depends on the
//! total weight of the others, and the ways for the tests to fall are told apart only by that total.

use std::collections::BTreeMap;

use super::reader::{Reader, Reading};

const LONG_LIST: usize = 200;

/// How the children of an entry are tried.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// All of them, as in a pool or a `group`.
    All,
    /// Up to the first that passes.
    Alternatives,
    /// Up to the first that fails.
    Sequence,
}

/// Some ways for the tests to fall.
struct Ways {
    chance: f64,
    /// For each entry, the part of `chance` in which it is offered.
    offered: Vec<f64>,
}

/// What a run of entries offers to a roll.
pub(super) struct Offers {
    weights: Vec<u64>,
    /// By the total weight offered, and whether the run counts as having passed.
    ways: BTreeMap<(u64, bool), Ways>,
}

impl Offers {
    /// Entries that are always offered.
    pub fn always(weights: Vec<u64>) -> Self {
        let ways = Ways { chance: 1.0, offered: vec![1.0; weights.len()] };
        Self { ways: BTreeMap::from([((weights.iter().sum(), true), ways)]), weights }
    }

    fn ways_to(&mut self, outcome: (u64, bool)) -> &mut Ways {
        self.ways.entry(outcome).or_insert_with(|| Ways { chance: 0.0, offered: vec![0.0; self.weights.len()] })
    }

    /// The same behind a condition with this chance.
    pub fn behind(mut self, chance: f64) -> Self {
        for ways in self.ways.values_mut() {
            ways.chance *= chance;
            ways.offered.iter_mut().for_each(|part| *part *= chance);
        }
        self.ways_to((0, false)).chance += 1.0 - chance;
        self.ways.retain(|_, ways| ways.chance > 0.0);
        self
    }

    fn then(&self, next: &Self, order: Order) -> Self {
        let mut both = Self { weights: [&self.weights[..], &next.weights].concat(), ways: BTreeMap::new() };
        let skipped = Ways { chance: 1.0, offered: Vec::new() };
        for (&(total, passed), first) in &self.ways {
            let mut add = |outcome: (u64, bool), second: &Ways| {
                let ways = both.ways_to(outcome);
                ways.chance += first.chance * second.chance;
                let of_first = first.offered.iter().map(|part| part * second.chance);
                let parts = of_first.chain(second.offered.iter().map(|part| part * first.chance));
                ways.offered.iter_mut().zip(parts).for_each(|(sum, part)| *sum += part);
            };
            if order == Order::All || passed == (order == Order::Sequence) {
                for (&(more, also_passed), second) in &next.ways {
                    add((total + more, also_passed || order == Order::All), second);
                }
            } else {
                add((total, passed), &skipped);
            }
        }
        both
    }

    /// The weight that each entry has in effect, and that of a roll with nothing to pick from. If the same entries are
    /// always offered, they keep the weights that they were given.
    pub fn effective_weights(&self) -> (Vec<f64>, f64) {
        let (mut weights, mut nothing) = (vec![0.0; self.weights.len()], 0.0);
        for (&(total, _), ways) in &self.ways {
            if total == 0 {
                nothing += ways.chance;
                continue;
            }
            let whole = if self.ways.len() == 1 { 1.0 } else { total as f64 };
            for (at, sum) in weights.iter_mut().enumerate() {
                *sum += ways.offered[at] * self.weights[at] as f64 / whole;
            }
        }
        (weights, nothing)
    }
}

impl Reader<'_> {
    /// Adding one child at a time pairs the fewest ways, but copies all before it, so a long list is halved first.
    pub fn in_order(&mut self, mut children: Vec<Offers>, order: Order) -> Reading<Offers> {
        if children.len() < 2 {
            let none = || Offers::always(Vec::new()).behind(if order == Order::Alternatives { 0.0 } else { 1.0 });
            return Ok(children.pop().unwrap_or_else(none));
        }
        let later =
            children.split_off(if children.len() > LONG_LIST { children.len() / 2 } else { children.len() - 1 });
        let (first, second) = (self.in_order(children, order)?, self.in_order(later, order)?);
        let each = 1 + (first.weights.len() + second.weights.len()) / 20;
        self.spend(first.ways.len().saturating_mul(second.ways.len()).saturating_mul(each))?;
        Ok(first.then(&second, order))
    }
}
