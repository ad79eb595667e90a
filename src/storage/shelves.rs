//! A copy of the stored records in memory, by kind. Each is parsed once, and readers hear when their kind changes.

use leptos::prelude::*;
use lootwright_engine::backup::{Envelope, RecordError};
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Data, disk};

pub type Parsed = Arc<dyn Any + Send + Sync>;

/// Reads one type of record. Erasing the type here keeps a single copy of this module in the wasm.
#[derive(Clone, Copy)]
pub struct Parser {
    makes: TypeId,
    pub parse: fn(&str) -> Option<Parsed>,
}

impl Parser {
    pub fn of<T: Data>() -> Self {
        Self { makes: TypeId::of::<T>(), parse: |json| Some(Arc::new(serde_json::from_str::<T>(json).ok()?)) }
    }
}

struct Entry {
    at: u64,
    json: String,
    parsed: Option<Parsed>,
}

#[derive(Default)]
struct Shelf {
    entries: BTreeMap<String, Entry>,
    changed: ArcTrigger,
}

#[derive(Default)]
struct Shelves {
    kinds: BTreeMap<String, Shelf>,
    unreadable: BTreeMap<String, RecordError>,
}

thread_local! {
    static SHELVES: RefCell<Shelves> = RefCell::default();
    static ANY_CHANGED: ArcTrigger = ArcTrigger::new();
    static UNREADABLE_CHANGED: ArcTrigger = ArcTrigger::new();
}

impl Shelves {
    /// Files the text of `key`, or its absence, and returns the trigger of its kind.
    fn file(&mut self, key: &str, text: Option<&str>) -> ArcTrigger {
        let (kind, id) = key.split_once('/').unwrap_or((key, ""));
        let shelf = self.kinds.entry(kind.to_owned()).or_default();
        shelf.entries.remove(id);
        self.unreadable.remove(key);
        match text.map(Envelope::read) {
            Some(Ok(Envelope { at, data })) => {
                shelf.entries.insert(id.to_owned(), Entry { at, json: data.to_owned(), parsed: None });
            }
            Some(Err(error)) => _ = self.unreadable.insert(key.to_owned(), error),
            None => {}
        }
        shelf.changed.clone()
    }
}

/// Reads everything from storage again.
pub fn reload() {
    let triggers: Vec<_> = SHELVES.with_borrow_mut(|shelves| {
        shelves.unreadable.clear();
        shelves.kinds.values_mut().for_each(|shelf| shelf.entries.clear());
        for (key, text) in disk::entries() {
            shelves.file(&key, Some(&text));
        }
        shelves.kinds.values().map(|shelf| shelf.changed.clone()).collect()
    });
    notify(&triggers);
}

/// Reads one key from storage again.
pub fn refresh(key: &str) {
    notify(&[SHELVES.with_borrow_mut(|shelves| shelves.file(key, disk::get(key).as_deref()))]);
}

fn notify(kinds: &[ArcTrigger]) {
    kinds.iter().for_each(Notify::notify);
    ANY_CHANGED.with(Notify::notify);
    UNREADABLE_CHANGED.with(Notify::notify);
}

/// The id, time and value of each record of `kind`, or of just `only`, last written first.
pub fn read(kind: &str, only: Option<&str>, parser: Parser) -> Vec<(String, u64, Parsed)> {
    let mut found = Vec::new();
    let changed = SHELVES.with_borrow_mut(|Shelves { kinds, unreadable }| {
        let shelf = kinds.entry(kind.to_owned()).or_default();
        let mut visit = |id: &str, entry: &mut Entry| {
            if entry.parsed.as_deref().is_none_or(|parsed| parsed.type_id() != parser.makes) {
                entry.parsed = (parser.parse)(&entry.json);
            }
            if let Some(parsed) = &entry.parsed {
                found.push((id.to_owned(), entry.at, parsed.clone()));
            } else if unreadable.insert(format!("{kind}/{id}"), RecordError::Damaged).is_none() {
                // Later, because this read may be part of drawing the page.
                queue_microtask(|| UNREADABLE_CHANGED.with(Notify::notify));
            }
        };
        match only {
            Some(id) => shelf.entries.get_mut(id).into_iter().for_each(|entry| visit(id, entry)),
            None => shelf.entries.iter_mut().for_each(|(id, entry)| visit(id, entry)),
        }
        shelf.changed.clone()
    });
    changed.track();
    found.sort_unstable_by(|a, b| (b.1, &b.0).cmp(&(a.1, &a.0)));
    found
}

/// The keys of the readable records of `kind`.
pub fn keys_newest_first(kind: &str) -> Vec<String> {
    SHELVES.with_borrow(|shelves| {
        let entries = shelves.kinds.get(kind).into_iter().flat_map(|shelf| &shelf.entries);
        let mut by_time = BTreeMap::new();
        for (id, entry) in entries {
            by_time.insert(format!("{:020}{id}", entry.at), format!("{kind}/{id}"));
        }
        by_time.into_values().rev().filter(|key| !shelves.unreadable.contains_key(key)).collect()
    })
}

pub fn is_unreadable(key: &str) -> bool {
    SHELVES.with_borrow(|shelves| shelves.unreadable.contains_key(key))
}

pub fn unreadable() -> Vec<(String, RecordError)> {
    UNREADABLE_CHANGED.with(Track::track);
    SHELVES.with_borrow(|shelves| shelves.unreadable.iter().map(|(key, error)| (key.clone(), *error)).collect())
}

pub fn track_all() {
    ANY_CHANGED.with(Track::track);
}
