//! Plain controls and notices, which know nothing of loot or storage.

pub mod browser;
mod dialog;
mod double_tap;
mod fields;
mod file;
mod focus;
mod glyphs;
mod keys;
mod menu;
mod notices;
mod pager;
mod part;
mod pause;
mod pieces;
mod printing;
mod wording;

use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

pub use dialog::{Dialog, close_dialogs};
pub use double_tap::guard_double_taps;
pub use fields::{Checkbox, Choice, NumberField, Segmented, SelectField, TextField};
pub use file::{FilePicker, FilesPicker, PickedFile, bytes_of, path_of};
pub use focus::{focus, keep_focus, reveal_current};
pub use glyphs::{Glyph, glyph};
pub use keys::{KeyList, shortcut};
pub use menu::{Menu, MenuItem, menu_item, watch_menus};
pub use notices::{Notice, Notices, alert, announce, confirm, dismiss_errors, withdraw};
pub use pager::{Pager, PagerBar};
pub(crate) use part::part;
pub use pause::Pause;
pub use pieces::{Empty, Fold, IconButton, Meter, Problem, Scroller};
pub use printing::{follow_printing, print, printing};
pub use wording::{capital, counted, over_limit};

/// Any closure that takes a `T`. Unlike Leptos's `UnsyncCallback`, it may be run after its owner has gone.
pub struct Handler<T: 'static>(StoredValue<Rc<dyn Fn(T)>, LocalStorage>);

impl<T> Handler<T> {
    /// Does nothing once the component that owns it is gone.
    pub fn run(self, value: T) {
        if let Some(handler) = self.0.try_get_value() {
            handler(value);
        }
    }
}

impl<T> Clone for Handler<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handler<T> {}

impl<T, F: Fn(T) + 'static> From<F> for Handler<T> {
    fn from(handler: F) -> Self {
        Self(StoredValue::new_local(Rc::new(handler)))
    }
}

/// An element id that is used nowhere else on the page.
pub fn unique_id() -> String {
    format!("ui-{}", serial())
}

fn serial() -> u32 {
    thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
    LAST.set(LAST.get().wrapping_add(1));
    LAST.get()
}
