//! Dice ranges as people write them, and the dates that spreadsheets make of them.

use std::fmt;

const DASHES: [char; 8] = ['-', '‐', '‑', '‒', '–', '—', '−', '~'];
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec mrz mär mai okt dez janv févr mars avr \
                      juin juil août déc ene abr ago dic";

/// The rolls from `low` to `high`, both included.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Range {
    pub low: i64,
    pub high: i64,
    /// "2 or less": it reaches down to the next lower row, or as far as the dice do.
    pub open_below: bool,
    /// "12+": it reaches up as far as the dice do.
    pub open_above: bool,
}

impl Range {
    pub fn new(low: i64, high: i64) -> Self {
        Self { low, high, open_below: false, open_above: false }
    }

    /// Whether it is more than a bare number, and so cannot be a weight or a quantity.
    pub fn is_span(self) -> bool {
        self.low != self.high || self.open_below || self.open_above
    }

    /// Whether it is the number that a spreadsheet gives to a date from 1950 to 2050.
    pub fn is_day(self) -> bool {
        !self.is_span() && (18_264..55_000).contains(&self.low)
    }

    /// Whether this starts where `before` ends, on ordinary dice or on d66.
    pub fn follows(self, before: Self) -> bool {
        self.low == before.high + 1 || (before.high > 10 && before.high % 10 == 6 && self.low == before.high + 5)
    }

    /// A cell that holds a range and nothing else. It may be backwards.
    pub fn whole(cell: &str) -> Option<Self> {
        // Spreadsheets keep a range from becoming a date with '1-3 or ="1-3".
        let cell = cell.trim_matches(['\'', '=', '"', '(', '[']);
        let (range, rest) = Self::leading(cell.strip_prefix('+').unwrap_or(cell))?;
        match rest {
            "" | "." | ".0" | ")" | "]" | ":" => Some(range),
            "%" if range.is_span() => Some(range),
            "-" | "–" | "−" if !range.is_span() => Some(Self { open_below: true, ..range }),
            _ => None,
        }
    }

    /// The range that `text` starts with, and all that follows it.
    pub fn leading(text: &str) -> Option<(Self, &str)> {
        if let Some(rest) = strip_any(text, &["≤", "<=", "≥", ">=", "<", ">"]) {
            let is_strict = text.len() - rest.len() == 1;
            let (end, _, rest) = integer(rest.trim_start())?;
            let open_below = text.starts_with(['≤', '<']);
            let end = end + if open_below { -i64::from(is_strict) } else { i64::from(is_strict) };
            return Some((Self { open_below, open_above: !open_below, ..Self::new(end, end) }, rest));
        }
        let (low, digits, rest) = integer(text)?;
        let alone = if low == 0 && digits > 1 { 10_i64.pow(digits) } else { low };
        let single = Self::new(alone, alone);
        let next = rest.trim_start();
        if let Some(rest) = rest.strip_prefix('+').or(strip_any(next, &["or more", "or higher", "or above", "and up"]))
        {
            return Some((Self { open_above: true, ..single }, rest));
        }
        if let Some(rest) = strip_any(next, &["or less", "or lower", "or below"]) {
            return Some((Self { open_below: true, ..single }, rest));
        }
        // "-1 to +1" is a range, but "4 - +1 sword" is not.
        let plus = |sign: char| sign == '+' && (low < 0 || next.starts_with("to ") || !rest.starts_with(' '));
        let after_dash =
            strip_any(next, &["-- ", "to ", ".."]).or(next.strip_prefix("--")).or(next.strip_prefix(DASHES));
        let Some((high, digits, after)) =
            after_dash.and_then(|after| integer(after.trim_start().trim_start_matches(plus)))
        else {
            return Some((single, rest));
        };
        let high = if high == 0 && low > 0 { 10_i64.pow(digits) } else { high };
        // In "5 - 2 goblins" and "1 - 2d6 goblins" the dash only parts the roll from its result.
        let is_result = after.starts_with(char::is_alphabetic) || (high < low && !after.is_empty());
        Some(if is_result && rest.starts_with(' ') { (single, rest) } else { (Self::new(low, high), after) })
    }

    /// The range that a line starts with, and the result after it, which may be empty.
    pub fn starting(line: &str) -> Option<(Self, &str)> {
        // More likely a quotation than a range.
        if line.starts_with("> ") || line.starts_with('–') {
            return None;
        }
        let (mut range, mut rest) = Self::leading(line.trim_start_matches(['(', '[', '*']))?;
        // "1,2 Goblins" and "3 or 4 Orcs" list their faces.
        let (mut listed, mut tail) = (range.high, rest);
        while let Some((next, _, after)) = strip_any(tail, &[", ", ",", " or ", "/"]).and_then(integer) {
            if next != listed + 1 {
                break;
            }
            (listed, tail) = (next, after);
            if after.starts_with([' ', ':', '.']) {
                (range.high, rest) = (next, after);
            }
        }
        if let Some(text) = rest.strip_prefix("- ").filter(|_| !range.is_span()) {
            return Some((Self { open_below: true, ..range }, text.trim_start()));
        }
        let text = rest
            .strip_prefix('%')
            .filter(|_| range.is_span())
            .unwrap_or(rest)
            .trim_start_matches(['.', ')', ']', ':', '*']);
        let is_parted = text.is_empty()
            || text.starts_with(char::is_whitespace)
            || text.starts_with(['–', '—'])
            || (text.len() < rest.len() && !text.starts_with(|letter: char| letter.is_ascii_digit()));
        let text = text.trim_start();
        let after_dash = text.strip_prefix(['-', ':', '=', '|']).filter(|text| text.starts_with(' '));
        let text = after_dash.or(text.strip_prefix(['–', '—'])).unwrap_or(text);
        (is_parted && !text.starts_with([',', ';'])).then_some((range, text.trim_start()))
    }
}

impl fmt::Display for Range {
    /// [`Range::whole`] reads it back.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { open_below: true, high, .. } => write!(out, "≤{high}"),
            Self { open_above: true, low, .. } => write!(out, "{low}+"),
            Self { low, high, .. } if low == high => write!(out, "{low}"),
            Self { low, high, .. } if low < 0 => write!(out, "{low} to {high}"),
            Self { low, high, .. } => write!(out, "{low}–{high}"),
        }
    }
}

fn strip_any<'a>(text: &'a str, prefixes: &[&str]) -> Option<&'a str> {
    prefixes.iter().find_map(|prefix| text.strip_prefix(prefix))
}

/// The value of an ASCII or full-width digit.
pub fn digit(letter: char) -> Option<u32> {
    letter.to_digit(10).or(('０'..='９').contains(&letter).then(|| letter as u32 - '０' as u32))
}

/// The whole number that `text` starts with, how many digits it has (sixteen at most), and what follows.
fn integer(text: &str) -> Option<(i64, u32, &str)> {
    let unsigned = text.strip_prefix(['-', '−', '–']).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|letter| digit(letter).is_some());
    let digits = || unsigned.chars().map_while(digit);
    let count = digits().count();
    if !(1..=16).contains(&count) {
        return None;
    }
    let value = digits().fold(0, |value, digit| value * 10 + i64::from(digit));
    Some((if unsigned.len() < text.len() { -value } else { value }, count as u32, rest))
}

/// Whether a cell reads like `02-Jan`, `Jan-50`, `02. Jan`, `1/2/2026`, `2026-01-02 00:00:00` or `1月2日`.
pub fn is_date(cell: &str) -> bool {
    let cell = cell.trim_end_matches(" 00:00:00");
    if cell.len() > 14 || !cell.contains(['-', '/', '.', '月']) {
        return false;
    }
    let parts: Vec<&str> = cell.split(['-', '/', '.', ' ', '月', '日']).filter(|part| !part.is_empty()).collect();
    let numbers = parts.iter().filter(|part| part.bytes().all(|byte| byte.is_ascii_digit())).count();
    let months = parts.iter().filter(|part| MONTHS.split(' ').any(|month| month.eq_ignore_ascii_case(part))).count();
    match (parts.len(), numbers, months) {
        (2, 1, 1) | (3, 2, 1) => true,
        (2, 2, 0) => cell.contains('月'),
        (3, 3, 0) => parts[1].len() <= 2,
        _ => false,
    }
}
