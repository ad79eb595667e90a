//! Numbers and fractions, in whichever country's way of writing numbers.

use super::range::digit;

const LONGEST_NUMBER_BYTES: usize = 60;

/// A number whose points and commas have yet to be told apart.
pub struct Written {
    pub plain: String,
    pub is_percent: bool,
}

impl Written {
    pub fn new(cell: &str) -> Option<Self> {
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

    pub fn is_unmarked(&self) -> bool {
        !self.plain.bytes().any(|byte| byte == b'.' || byte == b',')
    }

    /// The value if `mark` is the decimal mark, unless the other sign then fails to part thousands.
    pub fn value(&self, mark: char) -> Option<f64> {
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
    pub fn mark(&self) -> Option<char> {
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
pub fn is_number(cell: &str) -> bool {
    Written::new(cell).is_some()
}

/// A cell's number or fraction, for a guess that need not tell thousands from decimals.
pub fn rough_value(cell: &str) -> Option<f64> {
    Written::new(cell).and_then(|number| number.value('.').or(number.value(','))).or(fraction(cell))
}

/// Whether chances with this sum leave nothing over, as fractions of 1 or as percentages.
pub fn is_whole(sum: f64) -> bool {
    [1.0, 100.0].into_iter().any(|whole: f64| (sum / whole - 1.0).abs() < 0.006)
}

/// Whether numbers fall or make a whole, as weights tend to and prices do not. Two are too few to tell.
pub fn look_like_weights<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let values: Vec<f64> = cells.filter_map(rough_value).collect();
    values.len() < 3 || is_whole(values.iter().sum()) || values.is_sorted_by(|a, b| a >= b)
}

/// The value of `1/128`, `1 in 1,000`, `2-in-6` or `Always`. It may have a remark, as in `Rare (1/128)`.
pub fn fraction(cell: &str) -> Option<f64> {
    if cell.len() > LONGEST_NUMBER_BYTES {
        return None;
    }
    let (before, inside) = cell.strip_suffix(')').and_then(|cell| cell.split_once('(')).unwrap_or((cell, ""));
    let is_rarity = |word: &str| ["common", "rare"].iter().any(|rarity| word.trim().to_lowercase().ends_with(rarity));
    bare_fraction(before).or_else(|| bare_fraction(inside).filter(|_| is_rarity(before)))
}

/// As [`fraction`], without a remark.
pub fn bare_fraction(text: &str) -> Option<f64> {
    let text = text.trim().trim_start_matches(['~', '≈']).to_ascii_lowercase();
    let number = |text: &str| {
        let text = text.trim();
        let is_plain = text.chars().all(|letter| letter.is_ascii_digit() || ".,".contains(letter));
        Written::new(text).filter(|_| is_plain).and_then(|number| number.value('.').or(number.value(',')))
    };
    if matches!(&*text, "always" | "guaranteed") {
        return Some(1.0);
    }
    let (part, whole) = ["/", "⁄", "-in-", " in ", " out of "].iter().find_map(|sign| text.split_once(sign))?;
    Some(number(part)? / number(whole)?).filter(|value| value.is_finite())
}
