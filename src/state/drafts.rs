//! Typing that is not yet saved, or not yet valid. It outlasts a reload, Back, Escape and a change of view.
//!
//! A draft is not a record: it has a prefix of its own, and no backup holds it.

use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::marker::PhantomData;
use web_sys::Storage;

const PREFIX: &str = "lootwright-draft/";
/// A longer draft would take the room that records need, so it lasts only as long as its tab.
const MOST_LASTING_BYTES: usize = 100_000;

struct Slot {
    key: String,
    /// The draft's JSON, if the browser would not store it.
    unstored: Option<String>,
    changed: ArcTrigger,
}

thread_local! {
    static SLOTS: RefCell<Vec<Slot>> = RefCell::default();
}

/// What has been typed under one key. It stays usable after its view has gone, as in an Undo.
pub struct Draft<T> {
    slot: usize,
    holds: PhantomData<fn() -> T>,
}

impl<T> Clone for Draft<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Draft<T> {}

/// The draft under `key`, such as `item/ID`. It may be called anywhere.
pub fn use_draft<T>(key: impl AsRef<str>) -> Draft<T> {
    let key = format!("{PREFIX}{}", key.as_ref());
    let slot = SLOTS.with_borrow_mut(|slots| {
        slots.iter().position(|slot| slot.key == key).unwrap_or_else(|| {
            slots.push(Slot { key, unstored: None, changed: ArcTrigger::new() });
            slots.len() - 1
        })
    });
    Draft { slot, holds: PhantomData }
}

impl<T: Serialize + DeserializeOwned> Draft<T> {
    /// Reactive.
    pub fn get(self) -> Option<T> {
        SLOTS.with_borrow(|slots| slots[self.slot].changed.clone()).track();
        self.get_untracked()
    }

    pub fn get_untracked(self) -> Option<T> {
        serde_json::from_str(&SLOTS.with_borrow(|slots| slots[self.slot].read())?).ok()
    }

    pub fn set(self, value: T) {
        write(self.slot, serde_json::to_string(&value).ok());
    }

    /// Call it when the thing is saved, or when the user discards it.
    pub fn clear(self) {
        write(self.slot, None);
    }
}

fn write(slot: usize, json: Option<String>) {
    SLOTS.with_borrow_mut(|slots| slots[slot].write(json)).notify();
}

fn lasting() -> Option<Storage> {
    window().local_storage().ok()?
}

/// It has a quota of its own, so it has room when the lasting storage is full.
fn of_this_tab() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Slot {
    fn read(&self) -> Option<String> {
        let stored = || [of_this_tab(), lasting()].iter().flatten().find_map(|place| place.get_item(&self.key).ok()?);
        self.unstored.clone().or_else(stored)
    }

    fn write(&mut self, json: Option<String>) -> ArcTrigger {
        for place in [lasting(), of_this_tab()].iter().flatten() {
            let _ = place.remove_item(&self.key);
        }
        self.unstored = json.filter(|json| {
            let places = [lasting().filter(|_| json.len() <= MOST_LASTING_BYTES), of_this_tab()];
            !places.iter().flatten().any(|place| place.set_item(&self.key, json).is_ok())
        });
        self.changed.clone()
    }
}
