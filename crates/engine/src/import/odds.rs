//! Turns ranges into weights by counting the ways for the dice to land in each, and finds gaps and overlaps.

use super::builder::{RawRow, TableBuilder};
use super::range::Range;
use super::{ImportError, Location, RollTable};
use crate::base::Weight;
use crate::base::dice::Dice;

const LARGEST_WEIGHT: f64 = 1e9;
const SMALLEST_WEIGHT: f64 = 1e-9;

/// What is rolled on a table.
pub(super) enum Roll {
    /// Each number from the first to the second, at equal odds.
    Flat(i64, i64),
    /// Each total, with the number of ways to roll it or less.
    Counted(Vec<(i64, f64)>),
}

impl Roll {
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
pub(super) fn weigh(mut builder: TableBuilder, entries: Vec<RawRow<Option<Range>>>) -> Result<RollTable, ImportError> {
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
        let advice = "To use other dice, name them on a line above the rows.";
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

pub(super) fn weigh_by(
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
    for RawRow { at, text, odds } in entries {
        let mut weight = Weight::ZERO;
        if let Some(range) = odds {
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
                weight = Weight::new((ways * scale).clamp(SMALLEST_WEIGHT, LARGEST_WEIGHT)).unwrap_or_default();
            }
            if rolled.is_none() || low < min || high > max {
                let (part, range) = (if rolled.is_some() { "all of " } else { "" }, spell(range.low, range.high));
                builder.warn(format!("The dice give {min} to {max}, and cannot roll {part}{range} ({at})."));
            }
        }
        weighed.push(RawRow { at, text, odds: weight });
    }
    report_coverage(&mut builder, covered, roll);
    builder.finish(weighed)
}

fn spell(low: i64, high: i64) -> String {
    if low == high { low.to_string() } else { format!("{low}–{high}") }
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
