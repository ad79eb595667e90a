//! Decides which columns of a grid give the odds, from their names and else from what they hold.

use super::grid::{Grid, is_blank};
use super::heading::Role;
use super::number::is_number;
use super::range::{Range, is_date};

/// One column that has cells, or whose name promises them.
pub(super) struct Column<'a> {
    pub index: usize,
    pub name: &'a str,
    pub role: Role,
    /// At least half of its cells are numbers or ranges.
    pub is_numeric: bool,
    is_empty: bool,
    has_spans: bool,
    /// The first and last of its numbers, if they rise as row numbers or a die's faces do.
    run: Option<(Range, Range)>,
}

impl<'a> Column<'a> {
    pub fn survey(grid: &'a Grid, index: usize) -> Option<Self> {
        let name = grid.header.as_ref().map_or("", |header| header.cell(index));
        let role = Role::of(name);
        let cells = || grid.body.iter().map(|record| record.cell(index)).filter(|cell| !is_blank(cell));
        let count = cells().count();
        let spans = cells().filter(|cell| Range::whole(cell).is_some_and(Range::is_span) || is_date(cell)).count();
        let is_numeric = count > 0 && (spans + cells().filter(|cell| is_number(cell)).count()) * 2 >= count;
        // A column called "Chance" may hold ranges, but one range among weights is a mistake.
        let has_spans = is_numeric && spans > 0 && (spans * 2 >= count || !matches!(role, Role::Weight | Role::Chance));
        let ranges: Vec<Range> = cells().map_while(Range::whole).collect();
        let steps = ranges.windows(2).filter(|pair| pair[1].follows(pair[0]) || pair[1].is_day()).count();
        let rises = ranges.len() == count && steps * 3 >= count.saturating_sub(1) * 2;
        let run = ranges.first().copied().zip(ranges.last().copied()).filter(|_| rises);
        let is_empty = grid.body.iter().all(|record| record.cell(index).is_empty());
        (!is_empty || role.gives_odds() || role == Role::Text).then_some(Self {
            index,
            name,
            role,
            is_numeric,
            is_empty,
            has_spans,
            run,
        })
    }

    fn counts_rows(&self) -> bool {
        let is_count = |(first, last): (Range, Range)| match first.low {
            0 | 1 => true,
            low => matches!((low, last.high), (2, 12) | (3, 18) | (11, 66)),
        };
        self.run.is_some_and(is_count)
    }
}

/// Where a grid's odds are. Columns are given by their index in the grid.
pub(super) enum Odds {
    Ranges(Vec<usize>),
    /// The low and the high ends of ranges.
    Ends(usize, usize),
    Weights(Vec<usize>),
    Equal,
}

/// Finds the odds, or gives advice on how to make them clear. `has_dice` says that the title names dice.
pub(super) fn find_odds(columns: &[Column], has_dice: bool) -> Result<Odds, &'static str> {
    let all = |test: &dyn Fn(&Column) -> bool| {
        Some(columns.iter().filter(|it| test(it)).map(|it| it.index).collect::<Vec<_>>()).filter(|it| !it.is_empty())
    };
    let named = |role: Role| all(&|column| column.role == role && !column.has_spans && !column.is_empty);
    let weights = named(Role::Weight).or(named(Role::Chance));
    // Beside weights, a column called "Dice" or "Range" may only hold damage or reach.
    if let Some(ranges) = all(&|column| column.role == Role::Range && (column.is_numeric || weights.is_none())) {
        return Ok(Odds::Ranges(ranges));
    }
    if let Some(weights) = weights {
        return Ok(Odds::Weights(weights));
    }
    if let (Some([low]), Some([high])) = (named(Role::Low).as_deref(), named(Role::High).as_deref()) {
        return Ok(Odds::Ends(*low, *high));
    }
    let is_candidate = |column: &Column| column.is_numeric && !matches!(column.role, Role::Text | Role::Note);
    let numeric: Vec<&Column> = columns.iter().filter(|column| is_candidate(column)).collect();
    let Some(first) = numeric.first() else { return Ok(Odds::Equal) };
    let leads = first.index == columns[0].index;
    let is_die = leads && (first.counts_rows() || has_dice);
    // The second half of a table that is printed side by side carries on the numbers of the first.
    let carries_on = |column: &Column| {
        column.run.is_some_and(|(start, _)| numeric.iter().any(|it| it.run.is_some_and(|(_, end)| start.follows(end))))
    };
    let is_ranged = |column: &Column| {
        is_candidate(column) && (column.has_spans || carries_on(column) || (column.index == first.index && is_die))
    };
    let has_spans = numeric.iter().any(|column| column.has_spans);
    match numeric[..] {
        [only] if only.role == Role::Index && !is_die && !has_spans => Ok(Odds::Equal),
        [only] if !is_die && !has_spans => Ok(Odds::Weights(vec![only.index])),
        [_, second] if !has_spans && !has_dice && !carries_on(second) && (is_die || first.role == Role::Index) => {
            Ok(Odds::Weights(vec![second.index]))
        }
        _ => all(&is_ranged).map(Odds::Ranges).ok_or(
            "several columns hold numbers; add a first row that names one of them \"weight\", or its dice, such as \"d20\"",
        ),
    }
}
