//! Guesses whether a column parts the rows into several tables.

use super::Guess;
use super::column::Column;
use crate::import::Role;
use crate::import::cell::heading::{Meaning, has_word};
use crate::import::cell::number::{is_whole, rough_value};
use crate::import::cell::range::Range;
use crate::import::grid::Record;

/// Names for whatever has a table of drops.
const OWNERS: &str = "monster creature enemy mob npc boss source chest container location region zone biome terrain";

impl Guess<'_> {
    pub(super) fn find_group(&mut self) {
        let unused = self.unused();
        let has_text_beside = |column: &Column| unused.iter().any(|it| it.index != column.index && !it.is_numeric);
        let Some(column) = unused.iter().find(|it| has_text_beside(it) && self.is_group(it)) else { return };
        self.roles[column.index] = Role::Group;
        let described = self.grid.describe(column.index);
        self.note(column.index, format!(
            "Made a table for each name in {described}. For one table of all rows, give it the role \"text\" or \"ignore\"."
        ));
    }

    /// Whether a column has several names, each for a run of rows.
    pub(super) fn could_group(&self, column: &Column) -> bool {
        let (groups, rows) = (self.grid.groups(&[column.index]).len(), self.grid.body.len());
        !column.is_numeric
            && groups > 1
            && groups < rows
            && column.cells().collect::<Vec<_>>().chunk_by(|a, b| a.eq_ignore_ascii_case(b)).count() == groups
    }

    fn is_group(&self, column: &Column) -> bool {
        let groups: Vec<Vec<&Record>> = self.grid.groups(&[column.index]).into_iter().map(|(_, rows)| rows).collect();
        let is_named = column.meaning == Meaning::Group;
        if groups.len() < 2 || groups.len() == self.grid.body.len() || (column.is_numeric && !is_named) {
            return false;
        }
        let leads = self.unused().iter().any(|it| it.index > column.index && !it.is_numeric);
        let is_owner = leads && has_word(column.name, OWNERS) && self.could_group(column);
        let Some(&key) = self.keys().first() else { return is_named || is_owner };
        if self.roles[key] == Role::Range {
            let lowest =
                |rows: &Vec<&Record>| rows.iter().filter_map(|it| Range::whole(it.cell(key))).map(|it| it.low).min();
            let is_whole_table =
                |rows: &Vec<&Record>| lowest(rows).is_some_and(|low| low <= 1 || Some(low) == lowest(&groups[0]));
            return groups.iter().all(is_whole_table);
        }
        let sum = |rows: &Vec<&Record>| rows.iter().filter_map(|record| rough_value(record.cell(key))).sum::<f64>();
        let is_one_whole = is_whole(groups.iter().map(sum).sum());
        groups.iter().map(sum).all(is_whole) || ((is_named || is_owner) && !is_one_whole)
    }
}
