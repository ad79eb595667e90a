//! Turns ranges into weights by counting the ways for the dice to land in each, and finds gaps and overlaps.

use super::weights;
use crate::base::Weight;
use crate::base::dice::Dice;
use crate::import::builder::{RawRow, TableBuilder};
use crate::import::cell::heading::{BETWEEN_DICE, several_dice};
use crate::import::cell::range::{Range, is_date};
use crate::import::cell::{is_blank, is_odds};
use crate::import::error::excerpt;
use crate::import::{ImportError, Location, Numbering, RollTable};

const LARGEST_WEIGHT: f64 = 1e9;
const SMALLEST_WEIGHT: f64 = 1e-9;

/// How the cells of a column of ranges are rolled for.
pub(super) enum Rolls {
    /// By the total of the table's dice.
    Total,
    /// By dice of these sides, each for its own part of a cell such as `2;1-3`.
    Digits(Vec<i64>),
}

impl Rolls {
    /// As a column's name says, if its cells agree.
    pub fn named(name: &str, rows: &[RawRow<String>]) -> Self {
        several_dice(name)
            .filter(|_| rows.iter().any(|row| row.odds.contains(BETWEEN_DICE)))
            .map_or(Self::Total, Self::Digits)
    }

    /// As the user says, in place of the table's own dice.
    pub fn typed(about: &mut TableBuilder, typed: &str) -> Result<Self, ImportError> {
        *about = TableBuilder::named(&about.name);
        if let Some(sides) = several_dice(typed) {
            return Ok(Self::Digits(sides));
        }
        if !typed.trim().is_empty() {
            about.dice = Some(typed.parse().map_err(|cause| ImportError::Formula { found: excerpt(typed), cause })?);
        }
        Ok(Self::Total)
    }

    /// The dice that are named, as a user would type them.
    pub fn describe(&self, about: &TableBuilder) -> Option<String> {
        match self {
            Self::Total => about.sides.map(|sides| format!("1d{sides}")).or(about.dice.as_ref().map(Dice::to_string)),
            Self::Digits(sides) => Some(sides.iter().map(|sides| format!("d{sides}")).collect::<Vec<_>>().join(";")),
        }
    }

    pub fn weigh(&self, about: TableBuilder, rows: Vec<RawRow<String>>) -> Result<RollTable, ImportError> {
        if let Self::Digits(sides) = self {
            return weigh_digits(about, rows, sides);
        }
        let ranged = |row: RawRow<String>| {
            let range =
                (row.odds.is_empty() || !is_blank(&row.odds)).then(|| read_range(&row.odds, row.at)).transpose()?;
            Ok(row.with(range))
        };
        let rows = rows.into_iter().map(ranged).collect::<Result<_, ImportError>>()?;
        match about.sides {
            Some(sides) => weigh_by(about, rows, &Roll::Flat(1, sides)),
            None => weigh(about, rows),
        }
    }
}

fn read_range(cell: &str, at: Location) -> Result<Range, ImportError> {
    let listed = || Range::starting(&format!("{cell} ")).filter(|(_, rest)| rest.is_empty()).map(|(range, _)| range);
    Range::whole(cell).or_else(|| listed().filter(|_| !cell.contains('/'))).ok_or_else(|| {
        let found = excerpt(cell);
        if is_date(cell) { ImportError::Date { at, found } } else { ImportError::Range { at, found } }
    })
}

/// A line that wrapped has its text under the text above, or else at the start of the line.
pub(super) fn join_wrapped(about: &mut TableBuilder, all: Vec<RawRow<String>>) -> Vec<RawRow<String>> {
    let mut rows: Vec<RawRow<String>> = Vec::new();
    for row in all {
        let is_words = row.text.is_empty() && !row.odds.starts_with(char::is_numeric) && !is_odds(&row.odds);
        if let Some(last) = rows.last_mut().filter(|_| row.odds.is_empty() || is_words) {
            about.warn(format!("Read {} as more of the row above it, since it has no range.", row.at));
            last.text.extend([if last.text.is_empty() { "" } else { " " }, &row.odds, &row.text]);
        } else {
            rows.push(row);
        }
    }
    rows
}

/// Whether `rows` start above the start of every row `before` them.
pub(super) fn are_higher(rows: &[RawRow<String>], before: &[RawRow<String>]) -> bool {
    let low = |row: &RawRow<String>| Some(read_range(&row.odds, row.at).ok()?.low);
    rows.iter().find_map(low).is_none_or(|start| before.iter().filter_map(low).all(|low| low < start))
}

/// Weighs rows that have no odds: each by one total of the table's dice, if there are as many, and else equally.
pub(super) fn in_order(mut about: TableBuilder, rows: Vec<RawRow<String>>) -> Result<RollTable, ImportError> {
    let Some(dice) = about.dice.clone() else { return weights::equal(about, rows) };
    let Some(totals) = dice.few_ways().filter(|totals| totals.len() == rows.len()) else {
        let count = rows.len();
        about.warn(format!(
            "The rows are {count}, which is not one for each roll of {dice}, so each has the same chance."
        ));
        return weights::equal(about, rows);
    };
    if totals.iter().any(|(_, ways)| *ways != totals[0].1) {
        about.warn(format!("Gave the rows the totals of {dice} in order. They may instead be equally likely."));
    }
    weigh(
        about,
        rows.into_iter().zip(totals).map(|(row, (total, _))| row.with(Some(Range::new(total, total)))).collect(),
    )
}

fn weigh_digits(mut about: TableBuilder, rows: Vec<RawRow<String>>, sides: &[i64]) -> Result<RollTable, ImportError> {
    let mut weighed = Vec::new();
    for row in rows {
        let bad = || ImportError::Layout { at: row.at, advice: "write a roll or a range for each die, as in 2;1-3" };
        let parts: Vec<&str> = row.odds.split(BETWEEN_DICE).collect();
        let faces = |(part, sides): (&&str, &i64)| {
            let range = Range::whole(part.trim()).filter(|range| range.low >= 1 && range.high <= *sides)?;
            let (low, high) =
                (if range.open_below { 1 } else { range.low }, if range.open_above { *sides } else { range.high });
            Some(Roll::Flat(1, *sides).within(low, high)?.2)
        };
        let ways: Option<f64> = parts.iter().zip(sides).map(faces).product();
        let weight =
            ways.filter(|_| parts.len() == sides.len()).and_then(|ways| Weight::new(ways).ok()).ok_or_else(bad)?;
        weighed.push(row.with(weight));
    }
    let covered: f64 = weighed.iter().map(|row| row.odds.get()).sum();
    let all: f64 = sides.iter().map(|sides| *sides as f64).product();
    if covered != all {
        about.warn(format!("There is a gap or an overlap: the rows cover {covered} rolls, but the dice have {all}."));
    }
    about.finish(weighed)
}

/// The totals that are rolled on a table.
enum Roll {
    /// Each number from the first to the second, at equal odds.
    Flat(i64, i64),
    /// Each total, with the number of ways to roll it or less.
    Counted(Vec<(i64, f64)>),
}

impl Roll {
    /// Dice for a flat roll. There are none for 66 faces, since a d66 is read as digits.
    fn flat_dice(&self) -> Option<Dice> {
        let Self::Flat(low, high) = *self else { return None };
        format!("1d{}{:+}", high - low + 1, low - 1).parse().ok().filter(|dice: &Dice| dice.min() == low)
    }

    fn of(dice: &Dice, at: Location) -> Result<Self, ImportError> {
        if let Some(sides) = dice.single_die() {
            return Ok(Self::Flat(1, sides));
        }
        let advice = "the dice have too many outcomes for a table; use smaller dice, or weights";
        let mut totals = dice.few_ways().ok_or(ImportError::Layout { at, advice })?;
        for at in 1..totals.len() {
            totals[at].1 += totals[at - 1].1;
        }
        Ok(Self::Counted(totals))
    }

    /// The lowest and highest total from `low` to `high`, and the ways to roll any of them.
    fn within(&self, low: i64, high: i64) -> Option<(i64, i64, f64)> {
        match self {
            Self::Flat(min, max) => {
                let (low, high) = (low.max(*min), high.min(*max));
                (low <= high).then(|| (low, high, high.abs_diff(low) as f64 + 1.0))
            }
            Self::Counted(totals) => {
                let start = totals.partition_point(|(total, _)| *total < low);
                let inside = totals.get(start..totals.partition_point(|(total, _)| *total <= high))?;
                let before = start.checked_sub(1).map_or(0.0, |at| totals[at].1);
                Some((inside.first()?.0, inside.last()?.0, inside.last()?.1 - before))
            }
        }
    }
}

/// Weighs rows by the builder's dice, or by the dice that their ranges suggest. A row without a range never comes up.
fn weigh(mut builder: TableBuilder, entries: Vec<RawRow<Option<Range>>>) -> Result<RollTable, ImportError> {
    let first = entries.first().ok_or(ImportError::Empty)?.at;
    let ranges = || entries.iter().filter_map(|entry| entry.odds);
    let low = ranges().map(|range| range.low).min().ok_or(ImportError::AllZero(first))?;
    let high = ranges().map(|range| range.high).max().unwrap_or(low);

    let most = builder.dice.as_ref().map(Dice::max).or(ranges().filter(|it| !it.is_day()).map(|it| it.high).max());
    if let Some(entry) =
        entries.iter().find(|entry| entry.odds.is_some_and(Range::is_day) && most.is_some_and(|most| most < 10_000))
    {
        return Err(ImportError::Date { at: entry.at, found: entry.odds.map_or(0, |range| range.low).to_string() });
    }
    if builder.dice.is_none() {
        let is_d66 = ranges().flat_map(|range| [range.low, range.high]).all(|end| (1..=6).contains(&(end % 10)));
        let guess = match (low, high) {
            (2, 12) => "2d6",
            (3, 18) => "3d6",
            (11, 66) if is_d66 => "d66",
            _ => "",
        };
        builder.dice = guess.parse().ok();
        let advice = "To use other dice, give them, or name them on a line above the rows.";
        if builder.dice.is_some() {
            builder.warn(format!("No dice are named, so {guess} was assumed. {advice}"));
        } else if !(0..=1).contains(&low) {
            builder.warn(format!("No dice are named, so each number from {low} to {high} is as likely. {advice}"));
        }
    }
    let roll = match builder.dice.as_ref().map(|dice| Roll::of(dice, first)).transpose()? {
        // These dice show their highest number as zeros.
        Some(Roll::Flat(1, sides @ (10 | 100 | 1000))) if low == 0 && high < sides => Roll::Flat(0, sides - 1),
        Some(roll) => roll,
        None => Roll::Flat(low, high),
    };
    weigh_by(builder, entries, &roll)
}

fn weigh_by(
    mut builder: TableBuilder,
    entries: Vec<RawRow<Option<Range>>>,
    roll: &Roll,
) -> Result<RollTable, ImportError> {
    let (min, max, all_ways) = roll.within(i64::MIN, i64::MAX).ok_or(ImportError::Empty)?;
    let scale = (LARGEST_WEIGHT / all_ways).min(1.0);
    let mut highs: Vec<i64> = entries.iter().filter_map(|entry| Some(entry.odds?.high)).collect();
    highs.sort_unstable();
    let floor = |high: i64| highs[..highs.partition_point(|other| *other < high)].last().map_or(min, |below| below + 1);
    let mut covered = Vec::new();
    let mut weighed = Vec::new();
    let mut ranges = Vec::new();
    for entry in entries {
        let (at, mut weight, mut totals) = (entry.at, Weight::ZERO, None);
        if let Some(range) = entry.odds {
            if range.low > range.high {
                return Err(ImportError::Range { at, found: format!("{}-{}", range.low, range.high) });
            }
            let low = if range.open_below { floor(range.high) } else { range.low };
            if min < low && low < range.low {
                builder.warn(format!("Read the range on {at} as {}.", spell(low, range.high)));
            }
            let high = if range.open_above { max } else { range.high };
            let rolled = roll.within(low, high);
            if let Some((low, high, ways)) = rolled {
                covered.push((low, high, at));
                totals = Some((low, high));
                weight = Weight::new((ways * scale).clamp(SMALLEST_WEIGHT, LARGEST_WEIGHT)).unwrap_or_default();
            }
            if rolled.is_none() || low < min || high > max {
                let (part, range) = (if rolled.is_some() { "all of " } else { "" }, spell(range.low, range.high));
                builder.warn(format!("The dice give {min} to {max}, and cannot roll {part}{range} ({at})."));
            }
        }
        ranges.push(totals);
        weighed.push(entry.with(weight));
    }
    report_coverage(&mut builder, covered, roll);
    let dice = if let Roll::Flat(..) = roll { roll.flat_dice() } else { builder.dice.clone() };
    Ok(RollTable { numbering: dice.map(|dice| Numbering { dice, ranges }), ..builder.finish(weighed)? })
}

fn spell(low: i64, high: i64) -> Range {
    Range::new(low, high)
}

fn report_coverage(builder: &mut TableBuilder, mut covered: Vec<(i64, i64, Location)>, roll: &Roll) {
    let report_gap = |builder: &mut TableBuilder, low, high| {
        if let Some((low, high, _)) = roll.within(low, high) {
            builder.warn(format!("There is a gap: no row has {}, so such a roll is made again.", spell(low, high)));
        }
    };
    covered.sort_by_key(|(low, ..)| *low);
    let (mut reached, mut reached_at) = (i64::MIN, Location::Line(0));
    for (low, high, at) in covered {
        if low <= reached {
            let shared = spell(low, high.min(reached));
            builder.warn(format!(
                "There is an overlap: {shared} is in two rows ({reached_at} and {at}), and counts for both."
            ));
        } else {
            report_gap(builder, reached + 1, low - 1);
        }
        if high > reached {
            (reached, reached_at) = (high, at);
        }
    }
    report_gap(builder, reached + 1, i64::MAX);
}
