//! What one cell or title holds, whichever layout it stands in.

pub mod heading;
pub mod markup;
pub mod number;
pub mod range;

use number::{fraction, is_number};
use range::{Range, is_date};

/// Whether a cell holds a weight, a chance or a range, or what a spreadsheet made of one.
pub fn is_odds(cell: &str) -> bool {
    is_number(cell) || Range::whole(cell).is_some() || is_date(cell) || fraction(cell).is_some()
}

/// Whether a cell is empty, or has only the dash that books print for "none".
pub fn is_blank(cell: &str) -> bool {
    matches!(cell, "" | "-" | "--" | "–" | "—")
}

/// Whether a cell holds only a number or dice, such as `1d6 × 100 (350)`.
pub fn is_amount(cell: &str) -> bool {
    cell.trim_start_matches('d').starts_with(char::is_numeric)
        && cell.chars().all(|it| it.is_numeric() || " dDx×+-–,.()".contains(it))
}

/// Whether a cell holds a number with a unit, such as `3 lb.` or `$4`.
pub fn is_measure(cell: &str) -> bool {
    let unit = cell.trim_start_matches(|letter: char| letter.is_numeric() || " .,/-".contains(letter));
    let has_unit = unit.starts_with(char::is_alphabetic) && unit.len() <= 10 && cell.starts_with(char::is_numeric);
    (has_unit || cell.starts_with(['$', '£', '€'])) && !is_odds(cell)
}
