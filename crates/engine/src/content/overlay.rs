//! A user's difference from an edition.

use indexmap::IndexMap;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;
use std::fmt;
use std::sync::Arc;

use super::{Fields, Section, TablesFileError};
use crate::content::Edition;

/// Marks an entry that the user added, so that a mistyped id is an error and not a new entry.
pub(super) const NEW: &str = "new";
/// Marks an overlay that takes nothing from its edition.
const BLANK: &str = "blank";

/// Changes by section and id. Each is a JSON merge patch on the entry's fields: `null` removes a field or a row.
///
/// It displays as JSON. Cloning is cheap, and an edited clone shares all that was not edited.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    pub(super) sections: IndexMap<Section, Changes>,
    is_blank: bool,
}

/// The changes to one section, by id.
#[derive(Clone, Debug, Default)]
pub(super) struct Changes(pub Arc<IndexMap<Arc<str>, Arc<Fields>>>);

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

pub(super) fn same_fields(one: &Fields, other: &Fields) -> bool {
    let all_same = || one.iter().zip(other).all(|(one, other)| one.0 == other.0 && same(one.1, other.1));
    std::ptr::eq(one, other) || one.len() == other.len() && all_same()
}

impl PartialEq for Changes {
    fn eq(&self, other: &Self) -> bool {
        let all_same =
            || self.0.iter().zip(&*other.0).all(|(one, other)| one.0 == other.0 && same_fields(one.1, other.1));
        Arc::ptr_eq(&self.0, &other.0) || self.0.len() == other.0.len() && all_same()
    }
}

impl PartialEq for Overlay {
    fn eq(&self, other: &Self) -> bool {
        self.is_blank == other.is_blank && self.sections.iter().eq(&other.sections)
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
    /// An overlay that takes nothing from its edition: the tables have only the entries that it adds.
    pub fn blank() -> Self {
        Self { is_blank: true, ..Self::default() }
    }

    /// Whether it started as [`blank`](Self::blank).
    pub fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// It as it was before any change: blank, or the edition as it is.
    #[must_use]
    pub fn cleared(&self) -> Self {
        Self { is_blank: self.is_blank, ..Self::default() }
    }

    /// Reads the JSON form. Whether its changes make sense is for [`Tables::new`](crate::Tables::new) to say.
    pub fn from_value(value: Value) -> Result<Self, TablesFileError> {
        let Value::Object(sections) = value else {
            return Err(TablesFileError::Shape("the changes".to_owned()));
        };
        let mut overlay = Self::default();
        for (key, entries) in sections {
            if let (BLANK, Value::Bool(is_blank)) = (key.as_str(), &entries) {
                overlay.is_blank = *is_blank;
                continue;
            }
            let section = Section::from_key(&key).ok_or_else(|| TablesFileError::Section(key.clone()))?;
            let Value::Object(entries) = entries else { return Err(TablesFileError::Shape(format!("\"{key}\""))) };
            let changes = entries.into_iter().map(|(id, change)| match change {
                Value::Object(change) => Ok((id.into(), Arc::new(change))),
                _ => Err(TablesFileError::Shape(format!("{key} \"{id}\""))),
            });
            overlay.sections.insert(section, Changes(Arc::new(changes.collect::<Result<_, _>>()?)));
        }
        Ok(overlay)
    }

    /// The JSON form.
    pub fn to_value(&self) -> Value {
        serde_json::to_value(self).unwrap_or_default()
    }

    /// Whether it leaves the edition as it is, which a blank one does not.
    pub fn is_empty(&self) -> bool {
        !self.is_blank && self.changes().next().is_none()
    }

    /// Every entry that it changes or adds, with the change.
    pub fn changes(&self) -> impl Iterator<Item = (Section, &str, &Fields)> {
        self.sections
            .iter()
            .flat_map(|(&section, changes)| changes.0.iter().map(move |(id, it)| (section, &**id, &**it)))
    }

    /// Its change to one entry, if it has one.
    pub fn change(&self, section: Section, id: &str) -> Option<&Fields> {
        self.sections.get(&section)?.0.get(id).map(|change| &**change)
    }

    /// The fields that it leaves an entry with; none if neither it nor the edition has the entry.
    pub(crate) fn fields(&self, edition: &Edition, section: Section, id: &str) -> Fields {
        let none = Fields::new();
        let change = self.change(section, id).unwrap_or(&none);
        let built_in = edition.under(self).shelves().find(section, id).filter(|_| !change.contains_key(NEW));
        patch(built_in.map_or(&none, |entry| &entry.fields), change)
    }

    /// Gives an entry exactly these fields, adding it if the edition lacks it. Only the difference is kept.
    pub fn put(&mut self, edition: &Edition, section: Section, id: &str, fields: &Fields) {
        let change = match edition.under(self).shelves().find(section, id) {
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
        Arc::make_mut(&mut self.sections.entry(section).or_default().0).insert(id.into(), Arc::new(change));
    }

    /// Puts a built-in entry back as it was, or removes one that was added.
    pub fn reset(&mut self, section: Section, id: &str) {
        if let Some(changes) = self.sections.get_mut(&section) {
            Arc::make_mut(&mut changes.0).shift_remove(id);
            if changes.0.is_empty() {
                self.sections.shift_remove(&section);
            }
        }
    }

    /// Whether it does the same to these sections as `other` does.
    pub(crate) fn agrees(&self, other: &Self, sections: &[Section]) -> bool {
        sections.iter().all(|section| self.sections.get(section) == other.sections.get(section))
    }
}

impl Serialize for Changes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(&*self.0)
    }
}

impl Serialize for Overlay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.is_blank {
            map.serialize_entry(BLANK, &true)?;
        }
        self.sections.iter().try_for_each(|(section, changes)| map.serialize_entry(section, changes))?;
        map.end()
    }
}

impl fmt::Display for Overlay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
