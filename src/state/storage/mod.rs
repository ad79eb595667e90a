//! Typed, reactive access to the user's records, one localStorage key each.

mod cache;
mod disk;
mod waiting;
mod writing;

use lootwright_engine::backup::{Backup, Envelope, Merge, RecordError, first_key};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::sync::Arc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use crate::ui::browser::{has, listen, new_seed, now};
use crate::ui::{alert, confirm};
pub use disk::{QUOTA, cost};
use writing::write_all;

/// The kind of record that gives way when storage is full.
pub const HISTORY: &str = "history";

/// What a record can hold.
pub trait Data: Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> Data for T {}

/// A stored value. Cloning and comparing it are cheap whatever `T` is.
pub struct Record<T> {
    pub id: String,
    /// When it was last written, in milliseconds since 1970.
    pub at: u64,
    pub data: Arc<T>,
}

impl<T> Clone for Record<T> {
    fn clone(&self) -> Self {
        Self { id: self.id.clone(), at: self.at, data: self.data.clone() }
    }
}

impl<T> PartialEq for Record<T> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && Arc::ptr_eq(&self.data, &other.data)
    }
}

/// A record that has been deleted, and can be put back.
pub struct Removed {
    key: String,
    text: String,
    when: u64,
}

/// The user's records. Reads are tracked by kind; write only when the user acts.
#[derive(Clone, Copy)]
pub struct Store(());

/// The store. It may be called anywhere.
pub fn use_store() -> Store {
    Store(())
}

impl Store {
    /// Loads the records, and follows what other tabs do to them.
    pub fn open() {
        cache::reload();
        listen("storage", |event| {
            let event = event.unchecked_into::<StorageEvent>();
            match event.key() {
                Some(key) => key.strip_prefix(disk::PREFIX).into_iter().for_each(cache::refresh_at_a_pace),
                None => cache::reload(),
            }
            let length = |text: Option<String>| text.map_or(0, |text| text.len());
            if event.key().is_none() || length(event.new_value()) < length(event.old_value()) {
                waiting::retry();
            }
        });
        // A page that comes back from the back-forward cache has missed its events.
        listen("pageshow", |event| {
            if has(&event, "persisted") {
                cache::reload();
            }
        });
        // What waits for room is lost with the page, so it gets a last try.
        listen("pagehide", |_| waiting::retry());
    }

    /// Every readable record of `kind`, last written first.
    pub fn list<T: Data>(self, kind: &str) -> Vec<Record<T>> {
        cache::read(kind, None)
    }

    /// Whether there is a record of `kind`. It needs none of the code that reads one.
    pub fn has_any(self, kind: &str) -> bool {
        cache::has_any(kind)
    }

    pub fn get<T: Data>(self, kind: &str, id: &str) -> Option<Record<T>> {
        cache::read(kind, Some(id)).pop()
    }

    /// Saves a record. On failure the user has been told, and offered the record as a file.
    ///
    /// One that does not fit is saved once there is room. Until then readers get it if it is an edit of a stored
    /// record, and not if it is new.
    pub fn put<T: Data>(self, kind: &str, id: &str, data: &T) -> bool {
        let Ok(data) = serde_json::to_string(data) else {
            alert("This was not saved, because it cannot be written as JSON.");
            return false;
        };
        let key = format!("{kind}/{id}");
        let text = Envelope { at: tick(), data: &data }.to_string();
        let old = disk::get(&key);
        let is_readable = |old: &str| Envelope::read(old).is_ok_and(|old| serde_json::from_str::<T>(old.data).is_ok());
        if old.as_deref().is_none_or(is_readable) {
            return write(&key, &text, old);
        }
        alert(
            "This was not saved: a record that cannot be read is in its place. See the Backup page. You can download \
             it now and import it later.",
        )
        .action("Download", move || waiting::download_unsaved(&backup_of(&key, &text)));
        false
    }

    /// Deletes a record, unless it is unreadable.
    pub fn remove(self, kind: &str, id: &str) {
        self.take(kind, id);
    }

    /// As [`remove`](Self::remove), giving what [`restore`](Self::restore) needs.
    pub fn take(self, kind: &str, id: &str) -> Option<Removed> {
        let key = format!("{kind}/{id}");
        if cache::is_unreadable(&key) { None } else { take(&key) }
    }

    /// Puts a deleted record back, unless the same has been saved again since. If its key holds something else by
    /// now, both are kept.
    pub fn restore(self, Removed { key, text, when }: Removed) {
        if Envelope::read(&text).is_ok_and(|old| cache::holds_since(kind_of(&key), old.data, when)) {
            return;
        }
        if writing::merge_in(&backup_of(&key, &text)).is_none() {
            waiting::hold(&key, &text, None);
        }
    }

    /// Deletes a record, and shows `message` with an Undo button.
    pub fn remove_with_undo(self, kind: &str, id: &str, message: &str) {
        if let Some(removed) = self.take(kind, id) {
            confirm(message).undo(move || self.restore(removed));
        }
    }

    /// An id that no other tab will make. Ids sort in the order they were made.
    pub fn new_id(self) -> String {
        format!("{:011x}{}", tick(), new_seed())
    }

    /// Whether the browser refuses storage, so that records last only as long as the tab.
    pub fn is_blocked(self) -> bool {
        disk::is_blocked()
    }

    /// The keys of records that cannot be used, with the reason.
    pub fn unreadable(self) -> Vec<(String, RecordError)> {
        cache::unreadable()
    }

    /// Every record, readable or not, and those that wait for room.
    pub fn everything(self) -> Backup {
        cache::track_all();
        waiting::added_to(writing::stored())
    }

    /// Merges `backup` in, whole or not at all. `None` means that it does not fit.
    pub fn import(self, backup: &Backup) -> Option<Merge> {
        writing::merge_in(backup).inspect(|_| waiting::retry())
    }

    /// Deletes a record even if it is unreadable, which only the user may decide to do.
    pub fn discard(self, key: &str) {
        if let Some(removed) = take(key) {
            confirm("Record deleted.").undo(move || self.restore(removed));
        }
    }

    /// Makes a record that a clash moved aside change places with the one that kept its key.
    pub fn swap_back(self, aside: &str) {
        let key = first_key(aside);
        let Some(text) = disk::get(aside) else { return };
        let other = disk::get(key);
        let mut writes = vec![(key.to_owned(), text)];
        writes.extend(other.clone().map(|other| (aside.to_owned(), other)));
        if !write_all(&writes) {
            alert("Nothing was changed: this browser's storage is full. Delete something to make room.");
            return;
        }
        if other.is_none() {
            disk::remove(aside);
            cache::refresh(aside);
        }
        confirm("That version is now the one in use.");
    }
}

fn kind_of(key: &str) -> &str {
    key.split_once('/').map_or(key, |(kind, _)| kind)
}

fn backup_of(key: &str, text: &str) -> Backup {
    let mut backup = Backup::default();
    backup.insert(key, text);
    backup
}

/// The time, made to rise with each call so that records written together keep their order.
fn tick() -> u64 {
    thread_local!(static LAST: Cell<u64> = const { Cell::new(0) });
    LAST.set(now().max(LAST.get() + 1));
    LAST.get()
}

fn write(key: &str, text: &str, old: Option<String>) -> bool {
    let fits = write_all(&[(key.to_owned(), text.to_owned())]);
    if fits {
        waiting::forget(key);
        cache::refresh(key);
        waiting::retry();
    } else if kind_of(key) != HISTORY {
        // The user did not ask for history to be kept, so its loss is no reason to interrupt.
        waiting::hold(key, text, old);
    }
    fits
}

fn take(key: &str) -> Option<Removed> {
    let text = cache::text_of(key)?;
    disk::remove(key);
    waiting::forget(key);
    cache::refresh(key);
    waiting::retry();
    Some(Removed { key: key.to_owned(), text, when: tick() })
}
