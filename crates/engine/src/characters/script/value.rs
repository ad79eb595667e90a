//! Takes text, numbers and switches out of JSON values, in the spellings that people use.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// One line with single spaces and no control characters, so that it is safe in a terminal and in a table.
pub fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Lines of text without the control characters that, from a link, would reach the reader's terminal.
pub fn prose(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "")
}

/// The start of some text in quotes, for a message.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!("“{}{}”", tidy(&start), if start.len() < text.len() { "…" } else { "" })
}

/// Whether two keys differ only in letter case and separators.
pub fn same_key(left: &str, right: &str) -> bool {
    let letters = |key: &str| key.to_ascii_lowercase().replace(['_', '-', ' '], "");
    letters(left) == letters(right)
}

/// Tidy text, from a string or a number.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(tidy(text)),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

/// A number, bare or in quotes.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

/// A whole number from `least` to `most`.
pub fn count(value: &Value, least: u32, most: u32) -> Option<u32> {
    let number = number(value).filter(|number| number.fract() == 0.0)?;
    (f64::from(least)..=f64::from(most)).contains(&number).then_some(number as u32)
}

/// True or false, bare or in quotes.
pub fn switch(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| match text(value)?.to_ascii_lowercase().as_str() {
        "true" | "yes" | "1" => Some(true),
        "false" | "no" | "0" => Some(false),
        _ => None,
    })
}

/// Every element of a list, if all can be read.
pub fn list<T>(value: &Value, read: fn(&Value) -> Option<T>) -> Option<Vec<T>> {
    value.as_array()?.iter().map(read).collect()
}

/// Deserializes a line as [`tidy`] leaves it.
pub fn read_line<'de, D: Deserializer<'de>, T: From<String>>(deserializer: D) -> Result<T, D::Error> {
    Ok(tidy(&String::deserialize(deserializer)?).into())
}

/// Deserializes lines as [`prose`] leaves them.
pub fn read_prose<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(prose(&String::deserialize(deserializer)?))
}

/// Deserializes a list of no more than `MOST`.
pub fn at_most<'de, const MOST: usize, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(deserializer)?;
    if list.len() <= MOST { Ok(list) } else { Err(D::Error::custom(format!("a list has more than {MOST} entries"))) }
}

/// Deserializes no more than `MOST` lines, each as [`tidy`] leaves it.
pub fn read_lines<'de, const MOST: usize, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    Ok(at_most::<MOST, D, String>(deserializer)?.iter().map(|line| tidy(line)).collect())
}
