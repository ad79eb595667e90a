//! Guesses whether several columns of text are read across as one result, or are each a table of their own.

use rustc_hash::FxHashSet;

use super::Guess;
use super::column::Column;
use crate::import::Role;
use crate::import::cell::heading::{Meaning, has_word, split_title};
use crate::import::cell::{is_amount, is_blank, is_measure};

/// Names for what tells more of the column before it.
const DETAILS: &str = "description effect detail note meaning example consequence duration rule explanation result \
                       outcome benefit penalty rarity";

/// Names for a whole result, of which the other columns are likely to tell more.
const WHOLES: &str = "result entry item loot treasure creature monster encounter spell event";

impl Guess<'_> {
    pub(super) fn read_across(&mut self, columns: &[Column]) {
        let [first, later @ ..] = columns else { return };
        let each_die = self.die_for_each(columns.len());
        let is_said = self.grid.about.is_by_column || each_die.is_some();
        let is_apart = !later.is_empty() && (is_said || self.look_apart(first, later));
        columns.iter().for_each(|column| self.roles[column.index] = if is_apart { Role::Table } else { Role::Text });
        let Some(second) = later.first() else { return };
        let list = columns.iter().take(4).map(|it| self.grid.describe(it.index)).collect::<Vec<_>>().join(", ");
        let list = if columns.len() > 4 { list + " and the rest" } else { list };
        if is_apart {
            self.each_die = each_die;
            self.note(
                second.index,
                format!("Made a table of each of {list}. If one roll reads across a row, give them the role \"text\"."),
            );
        } else if !later.iter().all(is_detail) {
            self.note(
                second.index,
                format!("Joined {list} row by row. If each is rolled for by itself, make each a table of its own."),
            );
        }
    }

    /// The sides of the dice, where `3d20` stands over three columns whose rows run from 1 to 20.
    fn die_for_each(&self, count: usize) -> Option<i64> {
        let key = self.columns.iter().find(|column| self.roles[column.index] == Role::Range)?;
        let ((first, last), count) = (key.run?, count as i64);
        let dice = split_title(key.name).1.or(self.grid.about.dice.clone())?;
        (count > 1 && first.low == 1 && (dice.min(), dice.max()) == (count, count * last.high)).then_some(last.high)
    }

    /// Tables side by side are alike: full to their last row, and in words of much the same length.
    fn look_apart(&self, first: &Column, later: &[Column]) -> bool {
        let length = |column: &Column| column.cells().map(str::len).sum::<usize>() / column.cells().count().max(1);
        let is_table = |column: &Column| {
            let count = column.cells().count();
            let is_full = self.grid.body[..count].iter().all(|record| !is_blank(record.cell(column.index)));
            is_full && column.cells().collect::<FxHashSet<_>>().len() * 4 > count * 3
        };
        let names_the_row = has_word(first.name, WHOLES);
        let is_alike = |column: &Column| column.name == first.name && !first.name.is_empty();
        later.iter().all(is_alike)
            || (!names_the_row
                && is_table(first)
                && later.iter().all(|it| is_table(it) && !is_detail(it) && length(it) <= 25.max(3 * length(first))))
    }
}

/// Whether a column can only be part of its row's result.
fn is_detail(column: &Column) -> bool {
    has_word(column.name, DETAILS)
        || column.meaning == Meaning::Measure
        || column.cells().count() < 2
        || column.cells().all(|cell| is_amount(cell) || is_measure(cell))
}
