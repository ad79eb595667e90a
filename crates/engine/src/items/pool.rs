//! The rows of a drop table that a filter keeps, ready to draw from.

use std::sync::Arc;

use crate::base::draw::Address;
use crate::compile::drop_table::{DropTable, Row};
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::compile::{Facet, Filter};

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    pub drops: Arc<DropTable>,
    /// Each row's position, and the running total of mass.
    totals: Vec<(usize, u64)>,
}

/// The list price in whole gold.
pub(crate) fn listed(rules: &Rules, skeleton: &Skeleton) -> u64 {
    (skeleton.list_price(rules).round() as u64).max(1)
}

/// Whether the filter keeps a skeleton, leaving `except` out of account.
pub(crate) fn keeps(filter: &Filter, rules: &Rules, skeleton: &Skeleton, except: Option<Facet>) -> bool {
    filter.iter().all(|(facet, id)| Some(facet) == except || skeleton.facet(rules, facet) == Some(id))
        && filter.price.is_none_or(|(low, high)| (low..=high).contains(&listed(rules, skeleton)))
}

impl Pool {
    pub fn new(drops: Arc<DropTable>, rules: &Rules, filter: &Filter) -> Self {
        let mut total = 0;
        let kept = drops.rows.iter().enumerate().filter(|(_, row)| keeps(filter, rules, &row.skeleton, None));
        let with_total = kept.map(|(position, row)| {
            total += row.mass;
            (position, total)
        });
        Self { totals: with_total.collect(), drops }
    }

    pub fn mass(&self) -> u64 {
        self.totals.last().map_or(0, |last| last.1)
    }

    pub fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.totals.iter().map(|&(position, _)| &self.drops.rows[position])
    }

    /// One draw at an item's address; `None` if the pool is empty.
    pub fn draw(&self, item: Address) -> Option<Skeleton> {
        let point = item.path("skeleton").draws().below(self.mass());
        let &(position, _) = self.totals.get(self.totals.partition_point(|row| row.1 <= point))?;
        Some(self.drops.rows[position].skeleton)
    }
}
