//! One entry of content, and readers for fields that have been checked.

use serde_json::{Map, Value};

use super::{FieldKind, Problem, Section};
use crate::base::Weight;

/// An entry's fields by key, as [`Section::fields`] describes them.
pub type Fields = Map<String, Value>;

/// A table, base type, affix, phrase or the like.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// What kind of entry it is.
    pub section: Section,
    /// Its id, which never changes.
    pub id: String,
    /// Its fields. One that is left out has its default.
    pub fields: Fields,
}

impl Entry {
    /// The text of a field; empty if there is none.
    pub fn text(&self, key: &str) -> &str {
        self.get(key).as_str().unwrap_or_default()
    }

    /// Whether a flag, such as `off`, is set.
    pub fn flag(&self, key: &str) -> bool {
        self.get(key).as_bool().unwrap_or_default()
    }

    /// What its patterns have in braces. Those that are ids of banks draw from them.
    pub fn banks_named(&self) -> impl Iterator<Item = &str> {
        let lists = self
            .section
            .fields()
            .iter()
            .filter(|field| field.kind == FieldKind::Lines && self.section != Section::Source);
        let lines = lists.flat_map(|field| self.words(field.key));
        let patterns = self.flag("pattern").then(|| self.text("text")).into_iter().chain(lines);
        patterns.flat_map(|pattern| pattern.split('{').skip(1)).filter_map(|rest| rest.split(['}', '@']).next())
    }

    pub(crate) fn get(&self, key: &str) -> &Value {
        // Entries have a handful of fields, so looking along them beats hashing the key.
        self.fields.iter().find(|field| field.0 == key).map_or(&Value::Null, |field| field.1)
    }

    pub(crate) fn text_or<'a>(&'a self, key: &str, default: &'a str) -> &'a str {
        Some(self.text(key)).filter(|text| !text.is_empty()).unwrap_or(default)
    }

    pub(crate) fn number(&self, key: &str, default: f64) -> f64 {
        self.get(key).as_f64().unwrap_or(default)
    }

    pub(crate) fn weight(&self) -> Weight {
        Weight::new(self.number("weight", 1.0)).unwrap_or_default()
    }

    pub(crate) fn list(&self, key: &str) -> &[Value] {
        self.get(key).as_array().map_or(&[], Vec::as_slice)
    }

    pub(crate) fn words(&self, key: &str) -> impl Iterator<Item = &str> {
        self.list(key).iter().filter_map(Value::as_str)
    }

    pub(crate) fn numbers(&self, key: &str) -> impl Iterator<Item = (&str, f64)> {
        let pairs = self.get(key).as_object().into_iter().flatten();
        pairs.filter_map(|(id, number)| Some((id.as_str(), number.as_f64()?)))
    }

    pub(crate) fn problem(&self, field: &str, message: impl Into<String>) -> Problem {
        Problem::new(self.section, &self.id, field, message.into())
    }
}
