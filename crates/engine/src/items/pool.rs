//! The rows of a drop table that a filter keeps, ready to draw from.

use std::sync::Arc;

use crate::base::draw::Address;
use crate::compile::drop_table::{DropTable, Row};
use crate::compile::magic::Enchantment;
use crate::compile::rules::Rules;
use crate::compile::skeleton::Skeleton;
use crate::compile::{Facet, Filter};

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    pub drops: Arc<DropTable>,
    filter: Filter,
    /// Each row, with the running total of mass.
    totals: Vec<(Row, u64)>,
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

/// The rows that a filter keeps, leaving `except` out of account. They are split by enchantment only if the filter or
/// the facet `by` tells those apart.
pub(crate) fn kept<'a>(
    drops: &'a DropTable,
    rules: &'a Rules,
    filter: &'a Filter,
    except: Option<Facet>,
    by: Facet,
) -> impl Iterator<Item = Row> + 'a {
    let is_split = by.is_of_magic() || filter.iter().any(|(facet, _)| facet.is_of_magic());
    let (whole, split) = if is_split { (&[][..], &drops.rows[..]) } else { (&drops.rows[..], &[][..]) };
    // Splitting is the slow part, so it is spared the rows that fail whatever their enchantment.
    let may_stay = move |row: &&Row| {
        let mut plain = filter.iter().filter(|&(facet, _)| Some(facet) != except && !facet.is_of_magic());
        plain.all(|(facet, id)| row.skeleton.facet(rules, facet) == Some(id))
    };
    let rows = whole.iter().copied().chain(split.iter().filter(may_stay).flat_map(|row| drops.split(row)));
    rows.filter(move |row| keeps(filter, rules, &row.skeleton, except))
}

impl Pool {
    pub fn new(drops: Arc<DropTable>, rules: &Rules, filter: &Filter) -> Self {
        let mut totals: Vec<(Row, u64)> = Vec::new();
        let mut total = 0;
        for mut row in kept(&drops, rules, filter, None, Facet::Base) {
            total += row.mass;
            row.skeleton.enchantment = None;
            // The parts of a split row come together, and are one row again.
            if let Some((last, _)) = totals.pop_if(|last| last.0.node == row.node) {
                row.mass += last.mass;
            }
            totals.push((row, total));
        }
        Self { drops, filter: filter.clone(), totals }
    }

    pub fn mass(&self) -> u64 {
        self.totals.last().map_or(0, |last| last.1)
    }

    /// Each with as much of its mass as the filter keeps.
    pub fn rows(&self) -> impl Iterator<Item = &Row> + Clone {
        self.totals.iter().map(|(row, _)| row)
    }

    /// The enchantments that the filter leaves to a row, each with its weight.
    pub fn enchantments(&self, rules: &Rules, row: &Row) -> Vec<(Enchantment, u64)> {
        let is_kept = |&(enchantment, _): &(Enchantment, u64)| {
            let skeleton = Skeleton { enchantment: Some(enchantment), ..row.skeleton };
            self.filter.iter().all(|(facet, id)| !facet.is_of_magic() || skeleton.facet(rules, facet) == Some(id))
        };
        self.drops.magic(row).enchantments.iter().copied().filter(is_kept).collect()
    }

    /// One draw at an item's address; `None` if the pool is empty.
    pub fn draw(&self, item: Address) -> Option<&Row> {
        let point = item.path("skeleton").draws().below(self.mass());
        self.totals.get(self.totals.partition_point(|row| row.1 <= point)).map(|(row, _)| row)
    }
}
