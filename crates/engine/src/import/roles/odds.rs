//! Guesses which columns give the odds, from their names and else from what they hold.

use super::Guess;
use super::column::Column;
use crate::import::Role;
use crate::import::cell::heading::{Meaning, is_about_prices, split_title};
use crate::import::cell::number::look_like_weights;
use crate::import::grid::Layout;

const SEVERAL: &str = "several columns hold numbers; give one the role \"weight\" or \"range\", \
                       or add a first row that names it \"weight\", or its dice, such as \"d20\"";

impl Guess<'_> {
    pub(super) fn find_odds(&mut self) -> Result<(), &'static str> {
        if !self.find_named_odds() {
            self.find_unnamed_odds()?;
        }
        self.explain_odds();
        Ok(())
    }

    /// Gives `role` to the columns that pass `test`, and says whether there were any.
    fn give(&mut self, role: Role, test: &dyn Fn(&Column) -> bool) -> bool {
        let chosen: Vec<usize> = self.columns.iter().filter(|it| test(it)).map(|it| it.index).collect();
        chosen.iter().for_each(|index| self.roles[*index] = role);
        !chosen.is_empty()
    }

    fn find_named_odds(&mut self) -> bool {
        let columns = self.columns.clone();
        let named = |meaning: Meaning| move |it: &Column| it.meaning == meaning && !it.has_spans && !it.is_empty;
        let has_weights = columns.iter().any(|it| named(Meaning::Weight)(it) || named(Meaning::Chance)(it));
        // Beside weights, a column called "Dice" or "Range" may only hold damage or reach.
        let ranges = || columns.iter().filter(|it| it.meaning == Meaning::Range && !it.is_empty);
        if let Some(first) = ranges().find(|it| it.is_numeric).or(ranges().next().filter(|_| !has_weights)) {
            let is_more = |it: &Column| match it.meaning {
                Meaning::Range => it.is_numeric && (it.run.is_some() || it.has_spans || it.name == first.name),
                _ => it.name.is_empty() && carries_on(it, &columns),
            };
            return self.give(Role::Range, &|it| it.index == first.index || is_more(it));
        }
        // Beside chances, a weight says how heavy a thing is if the chances are fractions.
        let is_fraction = |it: &Column| it.meaning == Meaning::Chance && it.cells().any(|cell| cell.contains('/'));
        if self.give(Role::Weight, &is_fraction) {
            self.find_unnamed_quantity();
            return true;
        }
        if self.give(Role::Weight, &named(Meaning::Weight)) || self.give(Role::Weight, &named(Meaning::Chance)) {
            return true;
        }
        let is_single = |meaning| columns.iter().filter(|it| named(meaning)(it)).count() == 1;
        is_single(Meaning::Low)
            && is_single(Meaning::High)
            && self.give(Role::Range, &named(Meaning::Low))
            && self.give(Role::RangeEnd, &named(Meaning::High))
    }

    /// In a table of drops, the other column of numbers says how many.
    fn find_unnamed_quantity(&mut self) {
        let mut numbers = self.unused().into_iter().filter(|column| column.is_numeric);
        if let (Some(only @ Column { name: "", .. }), None) = (numbers.next(), numbers.next()) {
            self.roles[only.index] = Role::Quantity;
            let described = self.grid.describe(only.index);
            self.note(
                only.index,
                format!("Read {described} as quantities. If it is not, give it the role \"ignore\"."),
            );
        }
    }

    fn find_unnamed_odds(&mut self) -> Result<(), &'static str> {
        let (has_dice, is_price_list) = (self.grid.about.dice.is_some(), is_about_prices(&self.grid.about.name));
        let is_candidate = |column: &Column| match column.meaning {
            Meaning::Text | Meaning::Note | Meaning::Quantity => false,
            // "Level 1" may well head a column of ranges.
            Meaning::Measure => column.has_spans && column.run.is_some(),
            _ => column.is_numeric && (!is_price_list || column.has_spans || column.counts_rows()),
        };
        let numeric: Vec<Column> = self.columns.iter().copied().filter(is_candidate).collect();
        let Some(first) = numeric.first() else { return Ok(()) };
        let is_die = first.index == self.columns[0].index && (first.counts_rows() || has_dice);
        let is_ranged = |it: &Column| {
            is_candidate(it) && (it.has_spans || carries_on(it, &numeric) || (it.index == first.index && is_die))
        };
        let has_spans = numeric.iter().any(|column| column.has_spans);
        match &numeric[..] {
            [only] if only.meaning == Meaning::Index && !is_die && !has_spans => {}
            [only] if !is_die && !has_spans => self.roles[only.index] = Role::Weight,
            [_, second]
                if !has_spans
                    && !has_dice
                    && !carries_on(second, &numeric)
                    && (is_die || first.meaning == Meaning::Index) =>
            {
                self.roles[second.index] = Role::Weight;
            }
            _ if self.give(Role::Range, &is_ranged) => {}
            _ => return Err(SEVERAL),
        }
        Ok(())
    }

    /// Names the other reading, where the one that was taken is not certain.
    fn explain_odds(&mut self) {
        let keys = self.keys();
        let Some(key) = self.columns.iter().find(|column| keys.first() == Some(&column.index)).copied() else { return };
        let (grid, described) = (self.grid, self.grid.describe(key.index));
        let is_unnamed = key.meaning == Meaning::Unknown;
        if self.roles[key.index] == Role::Weight {
            let is_priced = self.columns.iter().any(|it| it.meaning == Meaning::Measure && is_about_prices(it.name));
            if is_unnamed && !self.is_plainly_weights(&key) {
                self.note(
                    key.index,
                    format!(
                        "Read {described} as the weights, so a higher number comes up more often. \
                     If it holds rolls or prices, give it the role \"range\" or \"ignore\"."
                    ),
                );
            } else if key.meaning == Meaning::Weight && is_priced {
                self.note(
                    key.index,
                    format!("Read {described} as odds. If it says how heavy things are, give it the role \"ignore\"."),
                );
            }
            return;
        }
        if let Some(header) =
            grid.header.as_ref().filter(|it| it.filled().all(|it| Meaning::of(it) == Meaning::Unknown))
        {
            self.note(key.index, format!("Read line {} as the names of the columns.", header.line));
        }
        let is_common_die = matches!(key.cells().count(), 4 | 6 | 8 | 10 | 11 | 12 | 16 | 20 | 30 | 36 | 100);
        let has_dice = grid.about.dice.is_some() || split_title(key.name).1.is_some();
        if is_unnamed && keys.len() == 1 && !has_dice && !is_common_die && !key.has_spans {
            self.note(key.index, format!(
                "Read {described} as rolls, so every row has the same chance. If it holds weights, give it the role \"weight\"."
            ));
        }
    }

    /// Whether bare numbers stand as weights do: after their text, in a spreadsheet with no header.
    fn is_plainly_weights(&self, key: &Column) -> bool {
        let is_like_odds = look_like_weights(key.cells());
        let follows_text = self.columns.iter().any(|column| column.index < key.index && !column.is_numeric);
        key.cells().all(|cell| cell.ends_with('%'))
            || (key.name.is_empty() && follows_text && is_like_odds && self.grid.layout != Layout::Markdown)
    }
}

/// The second half of a table that is printed side by side carries on the numbers of the first.
fn carries_on(column: &Column, others: &[Column]) -> bool {
    column.run.is_some_and(|(start, _)| others.iter().any(|it| it.run.is_some_and(|(_, end)| start.follows(end))))
}
