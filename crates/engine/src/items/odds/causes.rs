//! Finds the choice that really decides an outcome. A row that has no rival comes up whatever its weight.

use std::iter::successors;
use std::sync::Arc;

use crate::compile::Recipe;
use crate::compile::drop_table::{DropTable, Node, Row};
use crate::content::Section;
use crate::items::{Error, Generator};

/// Why a [`Step`](super::Step) came out as it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// Its own weight, against its rivals'.
    Weight,
    /// It was certain after the step at this position.
    Step(usize),
    /// It was certain from the start.
    OnlyChoice,
}

/// The positions of the nodes that lead to a row, last first.
fn path(drops: &DropTable, row: &Row) -> impl Iterator<Item = usize> {
    successors(Some(row.node), |&node| drops.nodes[node].parent)
}

/// Knows below which nodes the rows differ in some outcome.
pub(super) struct Deciders<'a> {
    drops: &'a DropTable,
    /// By node, and last for the table as a whole.
    is_open: Vec<bool>,
}

impl<'a> Deciders<'a> {
    pub fn new<T: Copy + PartialEq>(
        drops: &'a DropTable,
        rows: impl Iterator<Item = &'a Row>,
        outcome: impl Fn(&Row) -> T,
    ) -> Self {
        let whole = drops.nodes.len();
        let (mut first, mut is_open) = (vec![None; whole + 1], vec![false; whole + 1]);
        for row in rows {
            let outcome = outcome(row);
            for node in path(drops, row).chain([whole]) {
                is_open[node] |= *first[node].get_or_insert(outcome) != outcome;
            }
        }
        Self { drops, is_open }
    }

    /// For what is chosen in a section.
    fn of_section(drops: &'a DropTable, section: Section) -> Self {
        let choice = |row: &Row| drops.chain(row).find(|node| node.section == section).map(|node| node.choice);
        Self::new(drops, drops.rows.iter(), choice)
    }

    /// The first node on the way to `row` after which its outcome is certain; none if it always was.
    pub fn of(&self, row: &Row) -> Option<usize> {
        let is_ever_open = self.is_open[self.drops.nodes.len()];
        path(self.drops, row).take_while(|&node| !self.is_open[node]).last().filter(|_| is_ever_open)
    }
}

/// The choices that lead to a row, first to last, each with its cause.
pub(super) fn of_row<'a>(drops: &'a DropTable, row: &Row) -> Vec<(&'a Node, Cause)> {
    let mut path: Vec<usize> = path(drops, row).collect();
    path.reverse();
    let step = |&at: &usize| {
        let decider = Deciders::of_section(drops, drops.nodes[at].section).of(row);
        let cause = match path.iter().position(|&node| Some(node) == decider) {
            Some(step) if path[step] < at => Cause::Step(step),
            Some(_) => Cause::Weight,
            None => Cause::OnlyChoice,
        };
        (&drops.nodes[at], cause)
    };
    path.iter().map(step).collect()
}

impl Generator {
    /// A recipe of `preset` that draws from `table`, which for some tables takes a party of the right level.
    pub fn recipe_for_table(&mut self, preset: &str, table: &str) -> Result<Recipe, Error> {
        let preset_at = self.preset(&Recipe::new(preset))?;
        let position = self.rules().tables.iter().position(|known| &*known.id == table);
        for recipe in self.rules().presets[preset_at].recipes().collect::<Vec<_>>() {
            if self.drops(&recipe)?.nodes.iter().any(|node| position.is_some() && node.table == position) {
                return Ok(recipe);
            }
        }
        Ok(Recipe::new(preset))
    }

    /// The ids of the tables whose weights decide which row of `table` comes up under `preset`. It is among them
    /// itself unless no item ever has a choice of its rows. There are none if the preset does not draw from it.
    pub fn deciding_tables(&mut self, preset: &str, table: &str) -> Result<Vec<Arc<str>>, Error> {
        let recipe = self.recipe_for_table(preset, table)?;
        let drops = self.drops(&recipe)?;
        let tables = &self.rules().tables;
        let unknown = || Error::unknown("table", table, tables.iter().map(|table| &*table.id));
        let position = tables.iter().position(|known| &*known.id == table).ok_or_else(unknown)?;
        let deciders = Deciders::of_section(&drops, tables[position].of);
        let rows = drops.rows.iter().filter(|row| drops.chain(row).any(|node| node.table == Some(position)));
        let mut deciding: Vec<usize> = rows.filter_map(|row| drops.nodes[deciders.of(row)?].table).collect();
        deciding.sort_unstable();
        deciding.dedup();
        Ok(deciding.into_iter().map(|at| tables[at].id.clone()).collect())
    }
}
