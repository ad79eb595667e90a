//! Our part of localStorage, or a stand-in for it in memory when the browser blocks it.

use leptos::prelude::window;
use std::cell::RefCell;
use std::collections::HashMap;
use web_sys::Storage;

pub const PREFIX: &str = "lootwright/";
/// What browsers allow an origin, in the units of [`cost`].
pub const QUOTA: usize = 5 * 1024 * 1024;

thread_local! {
    static LOCAL: Option<Storage> = window().local_storage().ok().flatten().filter(|local| local.length().is_ok());
    static MEMORY: RefCell<HashMap<String, String>> = RefCell::default();
}

fn local() -> Option<Storage> {
    LOCAL.with(Clone::clone)
}

pub fn is_blocked() -> bool {
    local().is_none()
}

pub fn get(key: &str) -> Option<String> {
    match local() {
        Some(local) => local.get_item(&format!("{PREFIX}{key}")).ok().flatten(),
        None => MEMORY.with_borrow(|memory| memory.get(key).cloned()),
    }
}

/// Returns whether there was room.
pub fn set(key: &str, text: &str) -> bool {
    match local() {
        Some(local) => local.set_item(&format!("{PREFIX}{key}"), text).is_ok(),
        None => {
            MEMORY.with_borrow_mut(|memory| memory.insert(key.to_owned(), text.to_owned()));
            true
        }
    }
}

pub fn remove(key: &str) {
    match local() {
        Some(local) => drop(local.remove_item(&format!("{PREFIX}{key}"))),
        None => drop(MEMORY.with_borrow_mut(|memory| memory.remove(key))),
    }
}

/// Every key, without the prefix, and its text.
pub fn entries() -> Vec<(String, String)> {
    let Some(local) = local() else {
        return MEMORY.with_borrow(|memory| memory.iter().map(|(key, text)| (key.clone(), text.clone())).collect());
    };
    let entry = |index| {
        let key = local.key(index).ok()??;
        Some((key.strip_prefix(PREFIX)?.to_owned(), local.get_item(&key).ok()??))
    };
    (0..local.length().unwrap_or(0)).filter_map(entry).collect()
}

/// What a record counts against the quota: its UTF-16 units.
pub fn cost(key: &str, text: &str) -> usize {
    [PREFIX, key, text].into_iter().flat_map(str::encode_utf16).count()
}
