//! Reads a column of weights or chances, and settles what it means when chances do not make a whole.

use crate::base::{Weight, WeightError};
use crate::import::builder::{RawRow, TableBuilder};
use crate::import::cell::heading::{Meaning, has_word};
use crate::import::cell::number::{Written, fraction};
use crate::import::error::excerpt;
use crate::import::grid::Layout;
use crate::import::{ImportError, Odds, RollTable};

/// Chances that add up to this much of a whole may only have been rounded.
const ROUNDED: f64 = 0.98;

/// How a column's numbers are written.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Weights,
    Percents,
    /// They are held as percentages, which keeps two more decimals.
    Fractions,
    /// From 0 to 1.
    Probabilities,
}

pub(super) fn equal(mut about: TableBuilder, rows: Vec<RawRow<String>>) -> Result<RollTable, ImportError> {
    if let Some(last) = rows.last().filter(|last| is_total(&last.text)) {
        about.warn(format!("Kept {} (\"{}\") as a row. If it adds up the others, delete it.", last.at, last.text));
    }
    about.finish(rows.into_iter().map(|row| row.with(Weight::ONE)).collect())
}

/// Weighs rows by their cells in the column called `name`. Also gives what the numbers were taken for.
pub(super) fn weigh(
    mut about: TableBuilder,
    rows: Vec<RawRow<String>>,
    name: &str,
    layout: Layout,
    asked: Option<Odds>,
) -> Result<(RollTable, Odds), ImportError> {
    let (mut rows, mut unit) = read_numbers(rows, layout)?;
    drop_total(&mut about, &mut rows);
    let are_small = rows.iter().all(|row| row.odds <= Weight::ONE);
    if unit == Unit::Weights && (name.contains('%') || has_word(name, "percent percentage pct")) {
        unit = Unit::Percents;
    } else if unit == Unit::Weights && are_small && Meaning::of(name) == Meaning::Chance {
        // A column of nothing but ones says that the rows are alike.
        unit = if rows.iter().all(|row| row.odds == Weight::ONE) { unit } else { Unit::Probabilities };
    }
    let whole = if are_small && matches!(unit, Unit::Weights | Unit::Probabilities) { 1.0 } else { 100.0 };
    let odds = asked.unwrap_or_else(|| guess(&mut about, &rows, unit, whole));

    let rest = whole - sum(&rows);
    let at = rows.last().ok_or(ImportError::Empty)?.at;
    if let Some(row) = rows.iter().find(|row| odds != Odds::Shares && row.odds.get() > whole) {
        return Err(ImportError::Layout {
            at: row.at,
            advice: "a chance cannot be above 100%; read the numbers as shares",
        });
    }
    match odds {
        Odds::RestIsNothing if rest < -whole * 1e-6 => {
            let advice =
                "the chances add up to more than 100%, so none is left for nothing; read them as independent drops";
            return Err(ImportError::Layout { at, advice });
        }
        Odds::RestIsNothing if rest > whole * 1e-9 && rest < whole => {
            let odds = Weight::new(rest).unwrap_or_default();
            rows.push(RawRow { at, text: "Nothing".to_owned(), quantity: String::new(), odds });
        }
        Odds::Independent => {
            rows.iter_mut().for_each(|row| row.odds = Weight::new(row.odds.get() * 100.0 / whole).unwrap_or_default());
        }
        _ => {}
    }
    Ok((RollTable { is_independent: odds == Odds::Independent, ..about.finish(rows)? }, odds))
}

/// Takes the likeliest meaning of chances that do not make a whole, and names the others.
fn guess(about: &mut TableBuilder, rows: &[RawRow<Weight>], unit: Unit, whole: f64) -> Odds {
    let share = sum(rows) / whole;
    let slack = if unit == Unit::Fractions { 1e-6 } else { 0.005 };
    if unit == Unit::Weights || (share - 1.0).abs() <= slack {
        return Odds::Shares;
    }
    let most = rows.iter().map(|row| row.odds.get()).fold(0.0, f64::max);
    let odds = match unit {
        _ if most > whole => Odds::Shares,
        Unit::Fractions if share < 1.0 => Odds::RestIsNothing,
        Unit::Percents if share > 0.5 && most < whole => Odds::Shares,
        _ if share < ROUNDED => Odds::RestIsNothing,
        Unit::Probabilities if share < 2.0 - ROUNDED && most < whole => Odds::Shares,
        _ => Odds::Independent,
    };
    let outcome = match odds {
        Odds::Shares if share < 1.0 => {
            "so they were scaled to make 100%. The rest may instead be a chance of nothing, or they may be independent drops"
        }
        Odds::Shares => "so they were scaled to make 100%. They may instead be independent drops",
        Odds::RestIsNothing => {
            "so the rest is a row, \"Nothing\". They may instead be independent drops, or shares of one roll"
        }
        Odds::Independent => "so they were read as independent drops. They may instead be shares of one roll",
    };
    about.warn(format!("The chances add up to {}%, {outcome}.", (share * 1e6).round() / 1e4));
    odds
}

fn read_numbers(rows: Vec<RawRow<String>>, layout: Layout) -> Result<(Vec<RawRow<Weight>>, Unit), ImportError> {
    let numbers: Vec<Option<Written>> = rows.iter().map(|row| Written::new(&row.odds)).collect();
    let shows = |mark| numbers.iter().flatten().any(|number| number.mark() == Some(mark));
    let column_mark = match (shows('.'), shows(',')) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        _ => None,
    };
    // The layout is one of a country with decimal commas.
    let prefers_comma = layout == Layout::Sheet(';');
    let has_percents = numbers.iter().flatten().any(|number| number.is_percent);
    let all_have_points = numbers.iter().flatten().all(|number| number.plain.contains('.'));
    // Beside a weight of 3, 1/2 is a weight too.
    let is_chance = |number: &Written| number.is_percent || number.value('.').is_none_or(|value| value <= 1.0);
    let has_fractions = layout != Layout::WeightedLines
        && rows.iter().any(|row| fraction(&row.odds).is_some())
        && numbers.iter().flatten().all(is_chance);
    let scale = if has_fractions { 100.0 } else { 1.0 };
    let mut weighed = Vec::new();
    for (row, number) in rows.into_iter().zip(&numbers) {
        let (at, found) = (row.at, || excerpt(&row.odds));
        let bad = |cause| ImportError::Weight { at, row: excerpt(&row.text), found: found(), cause };
        let value = match number {
            None => fraction(&row.odds).ok_or_else(|| bad(WeightError::NotANumber))?,
            Some(number) => {
                let mark = match number.mark().or(column_mark) {
                    Some(mark) => mark,
                    None if number.is_percent && number.plain.contains(',') => ',',
                    None if number.is_percent || number.is_unmarked() => '.',
                    // 1.125 is a decimal, but 1.200 beside whole numbers may well be twelve hundred.
                    None if number.plain.contains('.')
                        && !prefers_comma
                        && (all_have_points || !row.odds.ends_with('0')) =>
                    {
                        '.'
                    }
                    None => return Err(ImportError::AmbiguousNumber { at, found: found() }),
                };
                number.value(mark).unwrap_or(f64::NAN)
            }
        };
        let is_percent = number.as_ref().is_some_and(|number| number.is_percent);
        let weight = Weight::new(if is_percent { value } else { value * scale }).map_err(bad)?;
        if has_percents && !has_fractions && !is_percent && weight != Weight::ZERO {
            return Err(ImportError::MixedPercents { at, found: found() });
        }
        weighed.push(row.with(weight));
    }
    let unit = if has_percents { Unit::Percents } else { Unit::Weights };
    Ok((weighed, if has_fractions { Unit::Fractions } else { unit }))
}

fn sum(entries: &[RawRow<Weight>]) -> f64 {
    entries.iter().map(|entry| entry.odds.get()).sum()
}

fn is_total(text: &str) -> bool {
    let label = text.trim_end_matches(':').to_lowercase();
    matches!(&*label, "total" | "totals" | "grand total" | "sum" | "summe" | "gesamt")
}

/// A spreadsheet's row of totals would otherwise take half of all rolls.
fn drop_total(builder: &mut TableBuilder, entries: &mut Vec<RawRow<Weight>>) {
    let Some((last, others @ [_, ..])) = entries.split_last() else { return };
    let is_named = is_total(&last.text);
    let adds_up = (sum(others) - last.odds.get()).abs() <= last.odds.get() / 100.0;
    if adds_up && (is_named || last.text.is_empty()) {
        builder.warn(format!("Left out {}, which is the total of the rows above it.", last.at));
        entries.pop();
    } else if is_named {
        builder.warn(format!("Kept {} (\"{}\") as a row, as it is not the sum of the others.", last.at, last.text));
    }
}
