//! A column of weights, in whichever country's way of writing numbers.

use super::builder::{RawRow, TableBuilder};
use super::error::excerpt;
use super::range::digit;
use super::{ImportError, RollTable};
use crate::base::{Weight, WeightError};

const LONGEST_NUMBER_BYTES: usize = 60;

/// A number whose points and commas have yet to be told apart.
struct Written {
    plain: String,
    is_percent: bool,
}

impl Written {
    fn new(cell: &str) -> Option<Self> {
        let number = cell.trim_end_matches(['%', '％']).trim_end();
        if number.len() > LONGEST_NUMBER_BYTES {
            return None;
        }
        let mut plain = String::new();
        for (at, letter) in number.char_indices() {
            let after = &number[at + letter.len_utf8()..];
            match letter {
                '.' | ',' | '+' | '-' | 'e' | 'E' => plain.push(letter),
                '−' | '–' => plain.push('-'),
                '．' => plain.push('.'),
                ' ' | '\u{a0}' | '\u{202f}' | '\u{2009}' | '\'' | '’' if at > 0 && leading_digits(after) == 3 => {}
                _ => plain.push(char::from_digit(digit(letter)?, 10)?),
            }
        }
        let written = Self { plain, is_percent: number.len() < cell.len() };
        written.value('.').or(written.value(',')).map(|_| written)
    }

    fn is_unmarked(&self) -> bool {
        !self.plain.bytes().any(|byte| byte == b'.' || byte == b',')
    }

    /// The value if `mark` is the decimal mark, unless the other sign then fails to part thousands.
    fn value(&self, mark: char) -> Option<f64> {
        if self.is_unmarked() {
            return self.plain.parse().ok();
        }
        let other = if mark == '.' { ',' } else { '.' };
        let (whole, decimals) = self.plain.split_once(mark).unwrap_or((&self.plain, ""));
        if let Some((first, groups)) = whole.trim_start_matches(['+', '-']).split_once(other) {
            let is_grouped = (1..=3).contains(&first.len()) && !first.starts_with('0');
            if !is_grouped || groups.split(other).any(|group| group.len() != 3 || leading_digits(group) != 3) {
                return None;
            }
        }
        if decimals.contains(other) {
            return None;
        }
        self.plain.replace(other, "").replace(mark, ".").parse().ok()
    }

    /// The decimal mark, if only one of the two makes sense of this number.
    fn mark(&self) -> Option<char> {
        if self.is_unmarked() {
            return None;
        }
        match (self.value('.'), self.value(',')) {
            (Some(_), None) => Some('.'),
            (None, Some(_)) => Some(','),
            _ => None,
        }
    }
}

fn leading_digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether a cell holds a number of any kind, even one that is no good as a weight.
pub(super) fn is_number(cell: &str) -> bool {
    Written::new(cell).is_some()
}

/// Reads each entry's weight. `prefers_comma` says that the layout is one of a country with decimal commas.
pub(super) fn weigh(
    mut builder: TableBuilder,
    entries: Vec<RawRow<&str>>,
    prefers_comma: bool,
) -> Result<RollTable, ImportError> {
    let numbers: Vec<Option<Written>> = entries.iter().map(|entry| Written::new(entry.odds)).collect();
    let shows = |mark| numbers.iter().flatten().any(|number| number.mark() == Some(mark));
    let column_mark = match (shows('.'), shows(',')) {
        (true, false) => Some('.'),
        (false, true) => Some(','),
        _ => None,
    };
    let has_percents = numbers.iter().flatten().any(|number| number.is_percent);
    let all_have_points = numbers.iter().flatten().all(|number| number.plain.contains('.'));
    let mut weighed = Vec::new();
    for (RawRow { at, text, odds }, number) in entries.into_iter().zip(&numbers) {
        let bad = |cause| ImportError::Weight { at, row: excerpt(&text), found: excerpt(odds), cause };
        let number = number.as_ref().ok_or_else(|| bad(WeightError::NotANumber))?;
        let mark = match number.mark().or(column_mark) {
            Some(mark) => mark,
            None if number.is_percent && number.plain.contains(',') => ',',
            None if number.is_percent || number.is_unmarked() => '.',
            // 1.125 is a decimal, but 1.200 beside whole numbers may well be twelve hundred.
            None if number.plain.contains('.') && !prefers_comma && (all_have_points || !odds.ends_with('0')) => '.',
            None => return Err(ImportError::AmbiguousNumber { at, found: excerpt(odds) }),
        };
        let weight = Weight::new(number.value(mark).unwrap_or(f64::NAN)).map_err(bad)?;
        if has_percents && !number.is_percent && weight != Weight::ZERO {
            return Err(ImportError::MixedPercents { at, found: excerpt(odds) });
        }
        weighed.push(RawRow { at, text, odds: weight });
    }
    drop_total(&mut builder, &mut weighed);
    let sum = sum(&weighed);
    if has_percents && (sum - 100.0).abs() > 0.5 {
        let sum = Weight::new(sum).unwrap_or_default();
        builder.warn(format!("The percentages add up to {sum}%, so they were scaled to make 100%."));
    }
    builder.finish(weighed)
}

fn sum(entries: &[RawRow<Weight>]) -> f64 {
    entries.iter().map(|entry| entry.odds.get()).sum()
}

/// A spreadsheet's row of totals would otherwise take half of all rolls.
fn drop_total(builder: &mut TableBuilder, entries: &mut Vec<RawRow<Weight>>) {
    let Some((last, others @ [_, ..])) = entries.split_last() else { return };
    let label = last.text.trim_end_matches(':').to_lowercase();
    let is_named = matches!(&*label, "total" | "totals" | "grand total" | "sum" | "summe" | "gesamt");
    let adds_up = (sum(others) - last.odds.get()).abs() <= last.odds.get() / 100.0;
    if adds_up && (is_named || label.is_empty()) {
        builder.warn(format!("Left out {}, which is the total of the rows above it.", last.at));
        entries.pop();
    } else if is_named {
        builder.warn(format!("Kept {} (\"{}\") as a row, as it is not the sum of the others.", last.at, last.text));
    }
}
