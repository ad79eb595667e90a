//! Gets a value through a spreadsheet unharmed: past its formulas, its dates and its country's way with numbers.

use serde_json::Value;

use super::Notation;
use crate::base::escape;
use crate::import::{Written, tidy};
use crate::present::export::csv;

/// Whether a spreadsheet would make a date, a time or another number of this text, as it does of `2/3` or `007`.
fn would_be_converted(text: &str) -> bool {
    let is_plain = text.parse::<u32>().is_ok_and(|number| number.to_string() == text);
    let is_figures = text.chars().all(|letter| letter.is_ascii_digit() || "/-:.".contains(letter));
    text.starts_with(|letter: char| letter.is_ascii_digit()) && is_figures && !is_plain
}

/// `text` as a cell of CSV that a spreadsheet keeps as text.
pub(super) fn guarded(text: &str) -> String {
    csv::text(&format!("{}{text}", if would_be_converted(text) { "'" } else { "" }))
}

/// A cell without the apostrophe that [`guarded`] gave it.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| would_be_converted(text)).unwrap_or(escape::from_cell(cell))
}

/// Such as `02/03/2026`, which is what becomes of a typed `2/3`.
fn is_date(cell: &str) -> bool {
    let parts: Vec<_> = cell.split(['/', '-', '.']).collect();
    would_be_converted(cell) && parts.len() == 3 && parts.iter().any(|part| part.len() == 4)
}

/// What is known of a file's decimal mark.
#[derive(Clone, Copy, Default)]
pub(super) struct Decimals {
    /// The mark, if all numbers that can be read only one way agree on it.
    mark: Option<char>,
    /// Semicolons between cells are the sign of a country in which `1.500` may be fifteen hundred.
    points_may_group: bool,
}

impl Decimals {
    pub fn of<'a>(numbers: impl Iterator<Item = &'a str>, separator: char) -> Self {
        let mut marks: Vec<char> = numbers.filter_map(|cell| Written::new(cell)?.mark()).collect();
        marks.dedup();
        Self { mark: marks.first().copied().filter(|_| marks.len() == 1), points_may_group: separator == ';' }
    }

    /// A cell's number as the forms write it. Anything else is left for the validator to explain.
    fn plain(self, cell: &str, old: &Value) -> Result<String, String> {
        let Some(written) = Written::new(cell).filter(|written| !written.is_percent) else {
            return Ok(cell.to_owned());
        };
        let number = match (written.value('.'), written.value(',')) {
            (Some(one), Some(other)) if one != other => {
                let unchanged = old.as_f64().filter(|old| [one, other].contains(old));
                let by_point = (!self.points_may_group && !cell.contains(',')).then_some(one);
                self.mark.and_then(|mark| written.value(mark)).or(by_point).or(unchanged).ok_or_else(|| {
                    format!("\"{cell}\" could be thousands or a decimal; drop the separator, or add a fourth decimal")
                })?
            }
            (one, other) => one.or(other).unwrap_or_default(),
        };
        Ok(number.to_string())
    }
}

/// The value that a cell gives a field which holds `old`; `None` if the cell says what the field says already.
pub(super) fn read(notation: Notation, cell: &str, old: &Value, decimals: Decimals) -> Result<Option<Value>, String> {
    let shown = notation.show(old);
    if [cell, unguarded(cell)].contains(&tidy(&shown).trim()) {
        return Ok(None);
    }
    let value = match cell {
        "" => Value::Null,
        _ if is_date(cell) => {
            return Err(format!("\"{cell}\" looks like a date; format the column as text, and type the value again"));
        }
        _ if notation.is_number() => notation.read(&decimals.plain(cell, old)?),
        _ => notation.read(unguarded(cell)),
    };
    if notation == Notation::Flag && value.is_string() {
        return Err("write yes, or leave it empty".to_owned());
    }
    Ok((notation.show(&value) != shown && value != *old).then_some(value))
}
