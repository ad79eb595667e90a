//! A user's difference from an edition.

use serde_json::Value;
use std::fmt;
use std::sync::Arc;

use super::{Fields, Section, TablesFileError};
use crate::content::Edition;

/// Marks an entry that the user added, so that a mistyped id is an error and not a new entry.
pub(super) const NEW: &str = "new";

/// Changes by section and id. Each is a JSON merge patch on the entry's fields: `null` removes a field or a row.
///
/// It displays as JSON. Cloning is cheap.
#[derive(Clone, Debug, Default)]
pub struct Overlay(Arc<Fields>);

/// Rows are drawn in the order in which they were added, so order is part of an overlay's meaning.
fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Object(one), Value::Object(other)) => same_fields(one, other),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| same(one, other))
        }
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        _ => one == other,
    }
}

fn same_fields(one: &Fields, other: &Fields) -> bool {
    one.len() == other.len() && one.iter().zip(other).all(|(one, other)| one.0 == other.0 && same(one.1, other.1))
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || same_fields(&self.0, &other.0)
    }
}

fn merge(fields: &mut Fields, change: &Fields) {
    for (key, value) in change {
        match (fields.get_mut(key), value) {
            (_, Value::Null) => drop(fields.shift_remove(key)),
            (Some(Value::Object(rows)), Value::Object(change)) => merge(rows, change),
            _ => drop(fields.insert(key.clone(), value.clone())),
        }
    }
}

pub(super) fn patch(fields: &Fields, change: &Fields) -> Fields {
    let mut patched = fields.clone();
    merge(&mut patched, change);
    patched.shift_remove(NEW);
    patched
}

/// Writes 25.0 as 25, which keeps links short.
fn shorten(value: &Value) -> Value {
    match value.as_f64() {
        Some(number) if number.fract() == 0.0 && number.abs() < 1e15 => Value::from(number as i64),
        _ => value.clone(),
    }
}

fn difference(from: &Fields, to: &Fields) -> Fields {
    let gone = from.keys().filter(|key| !to.contains_key(*key));
    let mut change: Fields = gone.map(|key| (key.clone(), Value::Null)).collect();
    for (key, value) in to {
        let changed = match (from.get(key), value) {
            (Some(Value::Object(from)), Value::Object(to)) => {
                Some(difference(from, to)).filter(|rows| !rows.is_empty()).map(Value::Object)
            }
            (Some(old), new) if same(old, new) => None,
            (None, Value::Null | Value::Bool(false)) => None,
            _ => Some(shorten(value)),
        };
        change.extend(changed.map(|changed| (key.clone(), changed)));
    }
    change
}

impl Overlay {
    /// Reads the JSON form. Whether its changes make sense is for [`Tables::new`](crate::Tables::new) to say.
    pub fn from_value(value: Value) -> Result<Self, TablesFileError> {
        let Value::Object(sections) = value else {
            return Err(TablesFileError::Shape("the changes".to_owned()));
        };
        for (key, entries) in &sections {
            Section::from_key(key).ok_or_else(|| TablesFileError::Section(key.clone()))?;
            let entries = entries.as_object().ok_or_else(|| TablesFileError::Shape(format!("\"{key}\"")))?;
            if let Some((id, _)) = entries.iter().find(|entry| !entry.1.is_object()) {
                return Err(TablesFileError::Shape(format!("{key} \"{id}\"")));
            }
        }
        Ok(Self(Arc::new(sections)))
    }

    /// The JSON form.
    pub fn to_value(&self) -> Value {
        Value::Object((*self.0).clone())
    }

    /// Whether it changes nothing.
    pub fn is_empty(&self) -> bool {
        self.changes().next().is_none()
    }

    /// Every entry that it changes or adds, with the change.
    pub fn changes(&self) -> impl Iterator<Item = (Section, &str, &Fields)> {
        let sections = self.0.iter().filter_map(|(key, entries)| Section::from_key(key).zip(entries.as_object()));
        sections.flat_map(|(section, entries)| {
            entries.iter().filter_map(move |(id, change)| Some((section, id.as_str(), change.as_object()?)))
        })
    }

    /// Its change to one entry, if it has one.
    pub fn change(&self, section: Section, id: &str) -> Option<&Fields> {
        self.0.get(section.key())?.get(id)?.as_object()
    }

    /// Gives an entry exactly these fields, adding it if the edition lacks it. Only the difference is kept.
    pub fn put(&mut self, edition: &Edition, section: Section, id: &str, fields: &Fields) {
        let change = match edition.source().find(section, id) {
            Some(built_in) => difference(&built_in.fields, fields),
            None => {
                let mut change = difference(&Fields::new(), fields);
                change.insert(NEW.to_owned(), true.into());
                change
            }
        };
        if change.is_empty() {
            return self.reset(section, id);
        }
        let entries = Arc::make_mut(&mut self.0).entry(section.key()).or_insert_with(|| Fields::new().into());
        entries[id] = Value::Object(change);
    }

    /// Puts a built-in entry back as it was, or removes one that was added.
    pub fn reset(&mut self, section: Section, id: &str) {
        let sections = Arc::make_mut(&mut self.0);
        if let Some(Value::Object(entries)) = sections.get_mut(section.key()) {
            entries.shift_remove(id);
            if entries.is_empty() {
                sections.shift_remove(section.key());
            }
        }
    }

    /// Whether it does the same to these sections as `other` does.
    pub(crate) fn agrees(&self, other: &Self, sections: &[Section]) -> bool {
        sections.iter().all(|section| {
            let of = |overlay: &'_ Self| overlay.0.get(section.key()).is_some();
            of(self) == of(other) && (!of(self) || same(&self.0[section.key()], &other.0[section.key()]))
        })
    }
}

impl fmt::Display for Overlay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&serde_json::to_string(&*self.0).map_err(|_| fmt::Error)?)
    }
}
