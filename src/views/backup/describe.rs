//! Says in a user's words what a stored record is, and how two versions of one differ.

use lootwright_engine::backup::{Envelope, first_key};
use serde_json::Value;

const EXCERPT_CHARS: usize = 60;
const MOST_DIFFERENCES: usize = 3;
/// Fields that only hold the thing itself.
const WRAPPERS: [&str; 2] = ["item", "sheet"];

/// What the record under `key` is, such as "Saved item".
pub fn what(key: &str) -> &'static str {
    match first_key(key).split_once('/').unwrap_or_default() {
        ("item", _) => "Saved item",
        ("history", _) => "Batch in the history",
        ("batch", _) => "Bookmark",
        ("loadout", _) => "Loadout",
        ("tables", _) => "Set of tables",
        ("rolltable", _) => "Roll table",
        ("whitehack", _) => "Whitehack character",
        ("hero", _) => "Gamebook hero",
        ("game", _) => "Gamebook game",
        ("revealed", _) => "What the players know of an item",
        ("setting", "export") => "Last choice of export",
        ("setting", "list") => "Choice of cards or a list",
        ("setting", "terms") => "Choice of game terms",
        ("setting", "shortcuts") => "Switch for keyboard shortcuts",
        ("setting", "tables") => "Choice of the tables in use",
        ("setting", "whitehack") => "Whitehack options",
        ("setting", "gamebook") => "Gamebook options",
        ("setting", _) => "Setting",
        _ => "Record of another release",
    }
}

fn data_of(text: &str) -> Value {
    Envelope::read(text).ok().and_then(|envelope| serde_json::from_str(envelope.data).ok()).unwrap_or_default()
}

/// What it is, with its name if it has one.
pub fn title(key: &str, text: &str) -> String {
    let data = data_of(text);
    let name = ["/name", "/item/name", "/sheet/name", "/title"].into_iter().find_map(|at| data.pointer(at)?.as_str());
    match name.filter(|name| !name.is_empty()) {
        Some(name) => format!("{}: {}", what(key), excerpt(name)),
        None => what(key).to_owned(),
    }
}

/// How `text`, a second version, differs from the one in use.
pub fn difference(key: &str, text: &str, in_use: Option<&str>) -> String {
    let Some(in_use) = in_use else { return "The other version has been deleted.".to_owned() };
    if Envelope::read(in_use).is_err() {
        return "The other version cannot be read.".to_owned();
    }
    let (this, other) = (data_of(text), data_of(in_use));
    match first_key(key) {
        "loadout/current" => return "It has other items equipped.".to_owned(),
        "setting/tables" => return "It puts another set of tables in use.".to_owned(),
        "setting/terms" => {
            let terms = |value: &Value| match value.as_str() {
                Some("d20") => "d20 terms",
                Some("whitehack") => "Whitehack terms",
                _ => "generic stats",
            };
            return format!("It shows {} in place of {}.", terms(&this), terms(&other));
        }
        _ => {}
    }
    let mut found = Vec::new();
    compare("It", &this, &other, &mut found);
    let more = (found.len() > MOST_DIFFERENCES).then(|| "There are more differences.".to_owned());
    let told: Vec<_> = found.into_iter().take(MOST_DIFFERENCES).chain(more).collect();
    if told.is_empty() { "It was saved at another time.".to_owned() } else { told.join(" ") }
}

fn compare(subject: &str, this: &Value, other: &Value, found: &mut Vec<String>) {
    if this == other {
        return;
    }
    if let (Value::Object(ours), Value::Object(theirs), "It") = (this, other, subject) {
        for field in ours.keys().chain(theirs.keys().filter(|field| !ours.contains_key(*field))) {
            let subject = match field.as_str() {
                "saved" | "link" | "look" => continue,
                field if WRAPPERS.contains(&field) => "It".to_owned(),
                "changes" => "Its changes to the tables".to_owned(),
                field => format!("Its {}", excerpt(&field.replace('_', " "))),
            };
            compare(&subject, &this[field], &other[field], found);
        }
        return;
    }
    found.push(match (in_words(this), in_words(other)) {
        (Some(this), Some(other)) if this != other => format!("{subject}: {this} in place of {other}."),
        _ => format!("{subject}: not the same."),
    });
}

/// A value that is short enough to say.
fn in_words(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => "none".to_owned(),
        Value::String(text) if text.is_empty() => "none".to_owned(),
        Value::String(text) => format!("“{}”", excerpt(text)),
        Value::Bool(true) => "on".to_owned(),
        Value::Bool(false) => "off".to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Array(_) | Value::Object(_) => return None,
    })
}

fn excerpt(text: &str) -> String {
    let more = if text.chars().nth(EXCERPT_CHARS).is_some() { "…" } else { "" };
    text.chars().take(EXCERPT_CHARS).collect::<String>() + more
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(data: &str) -> String {
        Envelope { at: 1, data }.to_string()
    }

    #[test]
    fn a_record_is_named_by_its_kind_and_its_own_name() {
        assert_eq!(title("item/a~b", &record(r#"{"item":{"name":"Thorn"}}"#)), "Saved item: Thorn");
        assert_eq!(title("setting/terms~b", &record(r#""d20""#)), "Choice of game terms");
    }

    #[test]
    fn only_what_a_user_would_see_counts_as_a_difference() {
        let this = record(r#"{"item":{"name":"Thorn","stats":{"damage":2}},"note":"cursed","saved":1}"#);
        let other = record(r#"{"item":{"name":"Thorn","stats":{"damage":3}},"note":"","saved":2}"#);
        assert_eq!(
            difference("item/a~b", &this, Some(&other)),
            "Its stats: not the same. Its note: “cursed” in place of none."
        );
        assert_eq!(difference("item/a~b", &this, None), "The other version has been deleted.");
    }
}
