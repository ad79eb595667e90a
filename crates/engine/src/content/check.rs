//! Checks one entry's fields against the schema.

use serde_json::Value;

use super::{Entry, FieldKind, Problem, Section, Shelves, check_preset};
use crate::base::Weight;

const MAX_ID_CHARS: usize = 80;
const MAX_TEXT_CHARS: usize = 200;
pub(super) const MAX_PROSE_CHARS: usize = 1000;
const MAX_LIST_ROWS: usize = 100;
const MAX_MODIFIERS: usize = 20;
const MAX_CONDITION_FACTS: usize = 50;
const MAX_NUMBER: f64 = 1e6;

/// The row of the field that is at fault, if it has rows, and the message.
pub(super) type Fault = (Option<String>, String);

pub(super) fn ensure(holds: bool, message: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err((None, message.to_owned())) }
}

fn is_id(id: &str) -> bool {
    let plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    (1..=MAX_ID_CHARS).contains(&id.len()) && id.chars().all(plain)
}

pub(super) fn check(entry: &Entry, shelves: &Shelves) -> Result<(), Problem> {
    let own_id = match (entry.section, entry.id.split_once('/')) {
        (Section::Phrase, Some((bank, key))) if shelves.find(Section::Bank, bank).is_some() => key,
        (Section::Phrase, _) => return Err(entry.problem("", "a phrase's id is a bank's id, a slash and a key")),
        _ => &entry.id,
    };
    if !is_id(own_id) {
        return Err(entry.problem("", "an id is up to 80 lower-case letters, digits and hyphens"));
    }
    let schema = entry.section.fields();
    for (key, value) in &entry.fields {
        let kind = match schema.iter().find(|field| field.key == key) {
            Some(field) => field.kind,
            None if key == "off" && entry.section.can_switch_off() => FieldKind::Flag,
            None => {
                let keys: Vec<_> = schema.iter().map(|field| field.key).collect();
                return Err(entry.problem(key, format!("there is no such field; use {}", keys.join(", "))));
            }
        };
        check_value(kind, value, entry, shelves).map_err(|(row, message)| match row {
            Some(row) => entry.problem(&format!("{key}/{row}"), message),
            None => entry.problem(key, message),
        })?;
    }
    let is_blank = |value: &Value| value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty());
    match shelves.fields_of(entry).iter().find(|field| field.required && is_blank(entry.get(field.key))) {
        Some(field) => Err(entry.problem(field.key, "this cannot be left empty")),
        None => Ok(()),
    }
}

fn check_value(kind: FieldKind, value: &Value, entry: &Entry, shelves: &Shelves) -> Result<(), Fault> {
    let id_of = |section, value: &Value| known(shelves, section, text(value, MAX_TEXT_CHARS)?);
    match kind {
        FieldKind::Text => text(value, MAX_TEXT_CHARS).map(drop),
        FieldKind::Prose => text(value, MAX_PROSE_CHARS).map(drop),
        FieldKind::Condition => {
            let facts = text(value, MAX_PROSE_CHARS)?.split_whitespace().flat_map(|clause| clause.split('|'));
            ensure(
                facts.count() <= MAX_CONDITION_FACTS,
                "this tests more than 50 facts; give the entries a tag instead",
            )
        }
        FieldKind::Flag => ensure(value.is_boolean(), "this must be true or false"),
        FieldKind::Whole(low, high) => whole(value, low, high),
        FieldKind::Amount => ensure(number(value)? >= 0.0, "this cannot be negative"),
        FieldKind::Weight => weight(value),
        FieldKind::Color => {
            let digits = value.as_str().and_then(|color| color.strip_prefix('#')).unwrap_or_default();
            ensure(digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit()), "write a color as #rrggbb")
        }
        FieldKind::Tags => each_in_list(value, &|tag| {
            let tag = text(tag, MAX_ID_CHARS)?;
            ensure(!tag.is_empty() && !tag.contains([' ', '|', '!']), "a tag is one word, without | or !")
        }),
        FieldKind::Lines => each_in_list(value, &|line| text(line, MAX_PROSE_CHARS).map(drop)),
        FieldKind::Choice(words) => {
            let is_one = value.as_str().is_some_and(|word| words.contains(&word));
            ensure(is_one, &format!("this must be one of {}", words.join(", ")))
        }
        FieldKind::Made if value == "main" || value == "second" => Ok(()),
        FieldKind::Made => id_of(Section::Material, value),
        FieldKind::Id(section) => id_of(section, value),
        FieldKind::Ids(section) => each_in_list(value, &|id| {
            id_of(section, id)?;
            let times = value.as_array().into_iter().flatten().filter(|other| *other == id).count();
            ensure(times == 1, &format!("{id} is listed twice"))
        }),
        FieldKind::Numbers(section) => each_in_object(value, &|id, amount| {
            known(shelves, section, id)?;
            number(amount).map(drop)
        }),
        FieldKind::Weights => {
            let section = Section::from_key(entry.text("of")).unwrap_or(Section::Base);
            each_in_object(value, &|id, amount| known(shelves, section, id).and_then(|()| weight(amount)))?;
            some_weight(value)
        }
        FieldKind::Layouts => {
            each_in_object(value, &|layout, amount| {
                let is_layout = matches!(layout.as_bytes(), [b'0'..=b'3', b'+', b'0'..=b'3']);
                ensure(is_layout, "write prefixes+suffixes, each from 0 to 3, such as 2+1")?;
                weight(amount)
            })?;
            if value.as_object().is_some_and(|rows| rows.is_empty()) { Ok(()) } else { some_weight(value) }
        }
        FieldKind::Modifiers if value.as_array().is_some_and(|rows| rows.len() > MAX_MODIFIERS) => {
            ensure(false, "this has more than 20 rows")
        }
        FieldKind::Modifiers => each_in_list(value, &|row| {
            stat_row(row, &["stat", "min", "max", "percent"], shelves)?;
            ensure(number(&row["min"])? <= number(&row["max"])?, "the minimum is above the maximum")
        }),
        FieldKind::Pools => super::check_pools::check(value, shelves),
        FieldKind::Stages => check_preset::stages(value),
        FieldKind::Bands => check_preset::bands(value),
        FieldKind::Swing => check_preset::swing(value),
        FieldKind::Magic => check_preset::magic(value),
        FieldKind::Bonuses => each_in_list(value, &|row| {
            stat_row(row, &["pieces", "stat", "amount", "percent"], shelves)?;
            whole(&row["pieces"], 1, 10)?;
            number(&row["amount"]).map(drop)
        }),
    }
}

pub(super) fn text(value: &Value, limit: usize) -> Result<&str, Fault> {
    line(value.as_str().ok_or((None, "this must be text".to_owned()))?, limit)
}

pub(super) fn line(text: &str, limit: usize) -> Result<&str, Fault> {
    if text.chars().count() > limit {
        return Err((None, format!("this is longer than {limit} characters")));
    }
    ensure(!text.contains(char::is_control), "this must be one line, without tabs or control characters")?;
    Ok(text)
}

fn number(value: &Value) -> Result<f64, Fault> {
    let number = value.as_f64().ok_or((None, "this is not a number; write one such as 3 or 0.25".to_owned()))?;
    ensure(number.abs() <= MAX_NUMBER, "this is past the limit of a million")?;
    Ok(number)
}

pub(super) fn whole(value: &Value, low: u32, high: u32) -> Result<(), Fault> {
    let fits = |number: f64| number.fract() == 0.0 && (f64::from(low)..=f64::from(high)).contains(&number);
    ensure(value.as_f64().is_some_and(fits), &format!("this must be a whole number from {low} to {high}"))
}

fn weight(value: &Value) -> Result<(), Fault> {
    Weight::new(value.as_f64().unwrap_or(f64::NAN)).map(drop).map_err(|error| (None, error.to_string()))
}

fn some_weight(rows: &Value) -> Result<(), Fault> {
    let any = rows.as_object().into_iter().flatten().any(|row| row.1.as_f64() > Some(0.0));
    ensure(any, "all weights are zero; give at least one row a weight")
}

pub(super) fn known(shelves: &Shelves, section: Section, id: &str) -> Result<(), Fault> {
    if shelves.find(section, id).is_some() {
        return Ok(());
    }
    Err((None, format!("there is no {} \"{id:.100}\"; use one of {}", section.key(), shelves.some_ids(section))))
}

fn stat_row(row: &Value, keys: &[&str], shelves: &Shelves) -> Result<(), Fault> {
    let is_row = row.as_object().is_some_and(|row| row.keys().all(|key| keys.contains(&key.as_str())));
    ensure(is_row, &format!("a row has only {}", keys.join(", ")))?;
    ensure(row["percent"].is_null() || row["percent"].is_boolean(), "percent must be true or false")?;
    known(shelves, Section::Stat, row["stat"].as_str().unwrap_or_default())
}

pub(super) fn each_in_list(value: &Value, check: &dyn Fn(&Value) -> Result<(), Fault>) -> Result<(), Fault> {
    let rows = value.as_array().ok_or((None, "this must be a list".to_owned()))?;
    ensure(rows.len() <= MAX_LIST_ROWS, "this has more than 100 rows")?;
    (1..).zip(rows).try_for_each(|(at, row)| check(row).map_err(|fault| (Some(format!("{at}")), fault.1)))
}

pub(super) fn each_in_object(value: &Value, check: &dyn Fn(&str, &Value) -> Result<(), Fault>) -> Result<(), Fault> {
    let rows = value.as_object().ok_or((None, "this must be an object of ids and numbers".to_owned()))?;
    rows.iter().try_for_each(|(id, row)| check(id, row).map_err(|fault| (Some(id.clone()), fault.1)))
}
