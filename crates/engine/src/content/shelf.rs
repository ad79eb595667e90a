//! One section's entries, as an edition has them.

use rustc_hash::FxHashMap;
use serde_json::Value;
use std::sync::Arc;

use super::{Entry, Fields, Section};
use crate::base::draw::{hash, mix, spell};
use crate::content::Edition;

#[derive(Clone, Debug, Default)]
pub(crate) struct Shelf {
    pub(super) entries: Vec<Arc<Entry>>,
    pub(super) positions: FxHashMap<String, usize>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn without(entry: &Value, keys: &[&str]) -> Fields {
    let kept = entry.as_object().into_iter().flatten().filter(|field| !keys.contains(&field.0.as_str()));
    kept.map(|(key, value)| (key.clone(), value.clone())).collect()
}

impl Shelf {
    pub fn read(edition: &Edition, section: Section) -> Self {
        let mut shelf = Self::default();
        if matches!(section, Section::Bank | Section::Phrase) {
            for bank in list(edition.part("bank")) {
                let id = bank["id"].as_str().unwrap_or_default();
                if section == Section::Bank {
                    shelf.add(section, id.to_owned(), without(bank, &["id", "group"]));
                } else {
                    list(&bank["group"]).iter().for_each(|group| shelf.add_phrases(id, group));
                }
            }
        } else if let Value::Array(entries) = edition.own_part(section.key()) {
            for entry in entries {
                let mut fields = if let Value::Object(fields) = entry { fields } else { Fields::new() };
                let id = fields.shift_remove("id").unwrap_or_default();
                shelf.add(section, id.as_str().unwrap_or_default().to_owned(), fields);
            }
        }
        shelf
    }

    fn add(&mut self, section: Section, id: String, fields: Fields) {
        self.push(Arc::new(Entry { section, id, fields }));
    }

    pub(super) fn push(&mut self, entry: Arc<Entry>) {
        self.positions.entry(entry.id.clone()).or_insert(self.entries.len());
        self.entries.push(entry);
    }

    /// Banks are written as groups of phrases, and edited a phrase at a time.
    fn add_phrases(&mut self, bank: &str, group: &Value) {
        let when = mix(hash(group["when"].as_str().unwrap_or_default().as_bytes()));
        // Copying these costs far less than building a map for each of thousands of phrases.
        let mut plain = without(group, &["say", "text"]);
        let text_at = plain.len();
        plain.insert("text".to_owned(), Value::Null);
        let mut pattern = plain.clone();
        pattern.insert("pattern".to_owned(), true.into());
        for text in list(&group["say"]) {
            let words = text.as_str().unwrap_or_default();
            let mut fields = if words.contains('{') { pattern.clone() } else { plain.clone() };
            if let Some(slot) = fields.values_mut().nth(text_at) {
                *slot = text.clone();
            }
            self.add(Section::Phrase, [bank, "/", &spell(mix(when ^ hash(words.as_bytes())), 6)].concat(), fields);
        }
    }
}
