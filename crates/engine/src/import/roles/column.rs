//! What a column's name and cells show.

use crate::import::cell::heading::{Meaning, several_dice};
use crate::import::cell::number::{fraction, is_number, rough_value};
use crate::import::cell::range::{Range, is_date};
use crate::import::cell::{is_amount, is_blank, is_measure};
use crate::import::grid::Grid;

/// One column that has cells, or whose name promises them.
#[derive(Clone, Copy)]
pub(super) struct Column<'a> {
    grid: &'a Grid,
    pub index: usize,
    pub name: &'a str,
    /// What its name says, unless its cells belie that.
    pub meaning: Meaning,
    /// At least half of its cells are numbers, fractions or ranges.
    pub is_numeric: bool,
    pub is_empty: bool,
    pub is_quantity: bool,
    pub has_spans: bool,
    /// The first and last of its numbers, if they rise as row numbers or a die's faces do.
    pub run: Option<(Range, Range)>,
}

impl<'a> Column<'a> {
    pub fn survey(grid: &'a Grid, index: usize) -> Option<Self> {
        let name = grid.name_of(index);
        let cells = || filled(grid, index);
        let count = cells().count();
        let are_most = |found: usize| count > 0 && found * 2 >= count;
        let spans = cells().filter(|cell| Range::whole(cell).is_some_and(Range::is_span) || is_date(cell)).count();
        let fractions = cells().filter(|cell| fraction(cell).is_some()).count();
        let numbers = spans + fractions + cells().filter(|cell| is_number(cell)).count();
        let is_numeric = are_most(numbers) || several_dice(name).is_some();
        let meaning = match Meaning::of(name) {
            Meaning::Weight if are_most(cells().filter(|cell| is_measure(cell)).count()) => Meaning::Measure,
            // Pounds are written as 10 and 1/4, and odds are not.
            Meaning::Weight if fractions > 0 && cells().filter_map(rough_value).any(|value| value > 1.0) => {
                Meaning::Measure
            }
            Meaning::Text | Meaning::Unknown if are_most(fractions) => Meaning::Chance,
            // "Curse (1d4 days)" has dice in its name, and "Range" may say how far a bow shoots.
            Meaning::Range if numbers == 0 && count > 0 && !is_numeric => Meaning::Unknown,
            meaning => meaning,
        };
        // A column called "Chance" may hold ranges, but one range among weights is a mistake.
        let has_spans =
            is_numeric && spans > 0 && (are_most(spans) || !matches!(meaning, Meaning::Weight | Meaning::Chance));
        let ranges: Vec<Range> = cells().map_while(Range::whole).collect();
        let steps = ranges.windows(2).filter(|pair| pair[1].follows(pair[0]) || pair[1].is_day()).count();
        let rises = ranges.len() == count && steps * 3 >= count.saturating_sub(1) * 2;
        let run = ranges.first().copied().zip(ranges.last().copied()).filter(|_| rises);
        let is_empty = grid.body.iter().all(|record| record.cell(index).is_empty());
        let has_dice = !is_numeric && count > 0 && cells().all(is_amount);
        let is_quantity = meaning == Meaning::Quantity || (meaning == Meaning::Index && has_dice);
        let column = Self { grid, index, name, meaning, is_numeric, is_empty, is_quantity, has_spans, run };
        (!is_empty || meaning.gives_odds() || meaning == Meaning::Text).then_some(column)
    }

    /// Its cells that are not blank.
    pub fn cells(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        filled(self.grid, self.index)
    }

    pub fn counts_rows(&self) -> bool {
        let is_count = |(first, last): (Range, Range)| match first.low {
            0 | 1 => true,
            low => matches!((low, last.high), (2, 12) | (3, 18) | (11, 66)) || low < 0,
        };
        self.run.is_some_and(is_count)
    }
}

fn filled(grid: &Grid, index: usize) -> impl Iterator<Item = &str> {
    grid.body.iter().map(move |record| record.cell(index)).filter(|cell| !is_blank(cell))
}
