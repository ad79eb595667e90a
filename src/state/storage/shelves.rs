//! A copy of the stored records in memory, by kind. Each is parsed once, and readers hear when their kind changes.

use leptos::prelude::*;
use lootwright_engine::backup::{Envelope, RecordError};
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::{BinaryHeap, HashMap};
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
    entries: HashMap<String, Entry>,
    changed: ArcTrigger,
}

#[derive(Default)]
struct Shelves {
    kinds: HashMap<String, Shelf>,
    unreadable: HashMap<String, RecordError>,
}

thread_local! {
    static SHELVES: RefCell<Shelves> = RefCell::default();
    static ANY_CHANGED: ArcTrigger = ArcTrigger::new();
    static UNREADABLE_CHANGED: ArcTrigger = ArcTrigger::new();
}

impl Shelf {
    fn ids_newest_first(&self) -> Vec<String> {
        let by_time = sorted(self.entries.iter().map(|(id, entry)| (entry.at, id.as_str())).collect());
        by_time.into_iter().rev().map(|(_, id)| id.to_owned()).collect()
    }
}

/// A heap sort, which adds far less to the wasm than a slice's.
fn sorted(pairs: Vec<(u64, &str)>) -> Vec<(u64, &str)> {
    BinaryHeap::from(pairs).into_sorted_vec()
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
        for id in only.map_or_else(|| shelf.ids_newest_first(), |id| vec![id.to_owned()]) {
            let Some(entry) = shelf.entries.get_mut(&id) else { continue };
            if entry.parsed.as_deref().is_none_or(|parsed| parsed.type_id() != parser.makes) {
                entry.parsed = (parser.parse)(&entry.json);
            }
            if let Some(parsed) = &entry.parsed {
                found.push((id, entry.at, parsed.clone()));
            } else if unreadable.insert(format!("{kind}/{id}"), RecordError::Damaged).is_none() {
                // Later, because this read may be part of drawing the page.
                queue_microtask(|| UNREADABLE_CHANGED.with(Notify::notify));
            }
        }
        shelf.changed.clone()
    });
    changed.track();
    found
}

/// The keys of the readable records of `kind`.
pub fn keys_newest_first(kind: &str) -> Vec<String> {
    let ids = SHELVES.with_borrow(|shelves| shelves.kinds.get(kind).map(Shelf::ids_newest_first));
    ids.iter().flatten().map(|id| format!("{kind}/{id}")).filter(|key| !is_unreadable(key)).collect()
}

pub fn is_unreadable(key: &str) -> bool {
    SHELVES.with_borrow(|shelves| shelves.unreadable.contains_key(key))
}

pub fn unreadable() -> Vec<(String, RecordError)> {
    UNREADABLE_CHANGED.with(Track::track);
    SHELVES.with_borrow(|Shelves { unreadable, .. }| {
        let keys = sorted(unreadable.keys().map(|key| (0, key.as_str())).collect());
        keys.into_iter().map(|(_, key)| (key.to_owned(), unreadable[key])).collect()
    })
}

pub fn track_all() {
    ANY_CHANGED.with(Track::track);
}
