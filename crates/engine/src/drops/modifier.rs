//! A roll table's odds when a modifier is added to its die.

use crate::base::{Numbering, RollTable, Weight};

/// Where a row starts and ends along the die, if any roll can lead to it.
type Span = Option<(f64, f64)>;

/// The weight of each row. A total past either end gives the first or the last row.
pub(super) fn weights(table: &RollTable, modifier: i32) -> Vec<Weight> {
    let own = || table.rows.iter().map(|row| row.weight).collect();
    if modifier == 0 {
        return own();
    }
    let shares = match &table.numbering {
        Some(numbering) => on_own_dice(numbering, modifier),
        None => on_one_die(table, modifier),
    };
    let total: f64 = shares.iter().sum();
    let weight = |share: f64| Weight::new(share / total * 1e9).unwrap_or_default();
    if total > 0.0 { shares.into_iter().map(weight).collect() } else { own() }
}

/// The die has a face for each point of weight.
fn on_one_die(table: &RollTable, modifier: i32) -> Vec<f64> {
    let mut total = 0.0;
    let span = |weight: f64| {
        let start = total;
        total += weight;
        (weight > 0.0).then_some((start, total))
    };
    let spans: Vec<Span> = table.rows.iter().map(|row| row.weight.get()).map(span).collect();
    shifted(&spans, modifier, &|place| place.clamp(0.0, total))
}

/// It counts along the totals that the dice can give, so that on a d66 one more than 16 is 21.
fn on_own_dice(Numbering { dice, ranges }: &Numbering, modifier: i32) -> Vec<f64> {
    let totals = dice.distribution();
    let mut below = vec![0.0];
    totals.iter().for_each(|(_, chance)| below.push(below[below.len() - 1] + chance));
    let span = |&(low, high): &(i64, i64)| {
        (totals.partition_point(|it| it.0 < low) as f64, totals.partition_point(|it| it.0 <= high) as f64)
    };
    let mut spans: Vec<Span> = ranges.iter().map(|range| range.as_ref().map(span)).collect();
    // Rows past the dice's reach, such as "13+" on 2d6, are there for modifiers. Each takes one more total.
    if let Some((first, last)) = spans.iter().position(Option::is_some).zip(spans.iter().rposition(Option::is_some)) {
        let step = |place: f64| Some((place, place + 1.0));
        (0..first).for_each(|at| spans[at] = step(at as f64 - first as f64));
        (last + 1..spans.len()).for_each(|at| spans[at] = step((totals.len() + at - last - 1) as f64));
    }
    shifted(&spans, modifier, &|place| below[place.clamp(0.0, totals.len() as f64) as usize])
}

/// `below` gives how much of the die comes before a place.
fn shifted(spans: &[Span], modifier: i32, below: &dyn Fn(f64) -> f64) -> Vec<f64> {
    let lowest = spans.iter().flatten().map(|span| span.0).fold(f64::INFINITY, f64::min);
    let highest = spans.iter().flatten().map(|span| span.1).fold(f64::NEG_INFINITY, f64::max);
    let share = |(start, end): (f64, f64)| {
        let start = if start == lowest { f64::NEG_INFINITY } else { start - f64::from(modifier) };
        let end = if end == highest { f64::INFINITY } else { end - f64::from(modifier) };
        (below(end) - below(start)).max(0.0)
    };
    spans.iter().map(|span| span.map_or(0.0, share)).collect()
}
