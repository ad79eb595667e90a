//! Remembers which groups of a bank fit which facts.

use rustc_hash::FxHashMap;

use super::Bank;
use super::store::Span;
use crate::base::draw::mix;
use crate::compile::facts::Facts;

/// These keep memory flat however many items are rolled.
const MAX_KEYS: usize = 28_000;
const MAX_GROUPS: usize = 200_000;

#[derive(Debug, Default)]
pub(super) struct Fitting {
    /// By a digest of the bank and the facts that it tests.
    by_facts: FxHashMap<u64, Span>,
    /// By a digest of the bank and the groups, since many sets of facts fit the same ones.
    by_groups: FxHashMap<u64, Span>,
    groups: Vec<(u32, u64)>,
}

impl Fitting {
    /// The positions of the groups that fit, each with the running total of their weights.
    #[inline]
    pub fn of(&mut self, bank: &Bank, facts: &Facts) -> &[(u32, u64)] {
        let key = bank.lens.digest(bank.key, facts);
        let span = self.by_facts.get(&key).copied().unwrap_or_else(|| self.work_out(key, bank, facts));
        &self.groups[span.range()]
    }

    #[cold]
    fn work_out(&mut self, key: u64, bank: &Bank, facts: &Facts) -> Span {
        if self.by_facts.len() >= MAX_KEYS || self.groups.len() >= MAX_GROUPS {
            self.by_facts.clear();
            self.by_groups.clear();
            self.groups.clear();
        }
        let (start, mut total, mut digest) = (self.groups.len(), 0, bank.key);
        for (position, group) in (0..).zip(&bank.groups).filter(|(_, group)| group.when.holds(facts)) {
            total += group.totals.last().copied().unwrap_or_default();
            digest = mix(digest ^ u64::from(position));
            self.groups.push((position, total));
        }
        let new = Span::new(start, self.groups.len());
        let span = *self.by_groups.entry(digest).or_insert(new);
        if span != new {
            self.groups.truncate(start);
        }
        self.by_facts.insert(key, span);
        span
    }
}
