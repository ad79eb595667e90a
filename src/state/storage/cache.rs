//! A copy of the stored records in memory, by kind. Each is parsed once, and readers hear when their kind changes.

use leptos::prelude::*;
use lootwright_engine::backup::{Envelope, RecordError};
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::time::Duration;

use super::{Data, Record, disk, kind_of, waiting};

/// Another tab's import arrives a record at a time, so readers hear of its changes this often at most.
const PACE: Duration = Duration::from_millis(250);

struct Cached {
    at: u64,
    json: String,
    parsed: Option<Arc<dyn std::any::Any + Send + Sync>>,
}

impl Cached {
    fn parse<T: Data>(&mut self) -> Option<Arc<T>> {
        if let Some(parsed) = self.parsed.clone().and_then(|parsed| parsed.downcast().ok()) {
            return Some(parsed);
        }
        let parsed = Arc::new(serde_json::from_str::<T>(&self.json).ok()?);
        self.parsed = Some(parsed.clone());
        Some(parsed)
    }
}

#[derive(Default)]
struct Kind {
    records: HashMap<String, Cached>,
    changed: ArcTrigger,
}

impl Kind {
    fn ids_newest_first(&self) -> Vec<String> {
        let mut by_time: Vec<_> = self.records.iter().map(|(id, record)| (record.at, id)).collect();
        by_time.sort_unstable();
        by_time.into_iter().rev().map(|(_, id)| id.clone()).collect()
    }
}

#[derive(Default)]
struct Cache {
    kinds: HashMap<String, Kind>,
    unreadable: BTreeMap<String, RecordError>,
}

impl Cache {
    /// Files the text of `key`, or its absence.
    fn file(&mut self, key: &str, text: Option<&str>) {
        let (kind, id) = key.split_once('/').unwrap_or((key, ""));
        let records = &mut self.kinds.entry(kind.to_owned()).or_default().records;
        records.remove(id);
        self.unreadable.remove(key);
        match text.map(Envelope::read) {
            Some(Ok(Envelope { at, data })) => {
                records.insert(id.to_owned(), Cached { at, json: data.to_owned(), parsed: None });
            }
            Some(Err(error)) => _ = self.unreadable.insert(key.to_owned(), error),
            None => {}
        }
    }
}

thread_local! {
    static CACHE: RefCell<Cache> = RefCell::default();
    static ANY_CHANGED: ArcTrigger = ArcTrigger::new();
    static UNREADABLE_CHANGED: ArcTrigger = ArcTrigger::new();
    /// While readers have just heard of another tab's change, the kinds that it has changed since.
    static UNTOLD: RefCell<Option<BTreeSet<String>>> = RefCell::default();
}

/// Reads everything from storage again.
pub fn reload() {
    let kinds: Vec<String> = CACHE.with_borrow_mut(|cache| {
        cache.unreadable.clear();
        cache.kinds.values_mut().for_each(|kind| kind.records.clear());
        for (key, text) in disk::entries() {
            cache.file(&key, Some(&waiting::text_of(&key).unwrap_or(text)));
        }
        cache.kinds.keys().cloned().collect()
    });
    kinds.iter().for_each(|kind| notify(kind));
}

/// The text that readers get. An edit that waits for room counts, so that further edits build on it.
pub fn text_of(key: &str) -> Option<String> {
    disk::get(key).map(|stored| waiting::text_of(key).unwrap_or(stored))
}

/// Reads one key from storage again.
pub fn refresh(key: &str) {
    CACHE.with_borrow_mut(|cache| cache.file(key, text_of(key).as_deref()));
    notify(kind_of(key));
}

/// As [`refresh`], for what may be one of thousands of changes in a row.
pub fn refresh_at_a_pace(key: &str) {
    CACHE.with_borrow_mut(|cache| cache.file(key, text_of(key).as_deref()));
    let is_first = UNTOLD.with_borrow(Option::is_none);
    UNTOLD.with_borrow_mut(|untold| untold.get_or_insert_default().insert(kind_of(key).to_owned()));
    if is_first {
        tell_readers();
    }
}

fn tell_readers() {
    let Some(kinds) = UNTOLD.take().filter(|kinds| !kinds.is_empty()) else { return };
    UNTOLD.set(Some(BTreeSet::new()));
    kinds.iter().for_each(|kind| notify(kind));
    set_timeout(tell_readers, PACE);
}

fn notify(kind: &str) {
    CACHE.with_borrow_mut(|cache| cache.kinds.entry(kind.to_owned()).or_default().changed.clone()).notify();
    ANY_CHANGED.with(Notify::notify);
    UNREADABLE_CHANGED.with(Notify::notify);
}

/// Each record of `kind`, or just `only`, last written first. Reactive.
pub fn read<T: Data>(kind: &str, only: Option<&str>) -> Vec<Record<T>> {
    let mut found = Vec::new();
    let changed = CACHE.with_borrow_mut(|Cache { kinds, unreadable }| {
        let of_kind = kinds.entry(kind.to_owned()).or_default();
        for id in only.map_or_else(|| of_kind.ids_newest_first(), |id| vec![id.to_owned()]) {
            let Some(cached) = of_kind.records.get_mut(&id) else { continue };
            if let Some(data) = cached.parse() {
                found.push(Record { id, at: cached.at, data });
            } else if unreadable.insert(format!("{kind}/{id}"), RecordError::Damaged).is_none() {
                // Later, because this read may be part of drawing the page.
                queue_microtask(|| UNREADABLE_CHANGED.with(Notify::notify));
            }
        }
        of_kind.changed.clone()
    });
    changed.track();
    found
}

/// Whether there is a record of `kind`, without parsing any. Reactive.
pub fn has_any(kind: &str) -> bool {
    CACHE.with_borrow_mut(|cache| cache.kinds.entry(kind.to_owned()).or_default().changed.clone()).track();
    !keys_newest_first(kind).is_empty()
}

/// The keys of the readable records of `kind`.
pub fn keys_newest_first(kind: &str) -> Vec<String> {
    let ids = CACHE.with_borrow(|cache| cache.kinds.get(kind).map(Kind::ids_newest_first));
    ids.iter().flatten().map(|id| format!("{kind}/{id}")).filter(|key| !is_unreadable(key)).collect()
}

/// Whether a record of `kind` that holds just `json` was written after `time`.
pub fn holds_since(kind: &str, json: &str, time: u64) -> bool {
    let is_it = |record: &Cached| record.at > time && record.json == json;
    CACHE.with_borrow(|cache| cache.kinds.get(kind).is_some_and(|kind| kind.records.values().any(is_it)))
}

pub fn is_unreadable(key: &str) -> bool {
    CACHE.with_borrow(|cache| cache.unreadable.contains_key(key))
}

pub fn unreadable() -> Vec<(String, RecordError)> {
    UNREADABLE_CHANGED.with(Track::track);
    CACHE.with_borrow(|cache| cache.unreadable.clone().into_iter().collect())
}

pub fn track_all() {
    ANY_CHANGED.with(Track::track);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn file(cache: &mut Cache, key: &str, at: u64) {
        cache.file(key, Some(&Envelope { at, data: "0" }.to_string()));
    }

    #[test]
    fn the_last_written_comes_first() {
        let mut cache = Cache::default();
        for (key, at) in [("item/a", 2), ("item/b", 1), ("item/c", 3), ("hero/d", 4), ("item/b", 5)] {
            file(&mut cache, key, at);
        }
        assert_eq!(cache.kinds["item"].ids_newest_first(), ["b", "c", "a"]);
    }

    #[test]
    fn a_record_is_unreadable_only_until_it_is_mended() {
        let mut cache = Cache::default();
        cache.file("item/a", Some("{oops"));
        assert_eq!(cache.unreadable.get("item/a"), Some(&RecordError::Damaged));
        file(&mut cache, "item/a", 1);
        assert!(cache.unreadable.is_empty());
    }
}
