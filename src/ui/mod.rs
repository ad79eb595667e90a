//! The controls and notices that every view shares.

pub mod browser;
mod dialog;
mod fields;
mod file;
mod focus;
mod glyphs;
mod keys;
pub mod kit;
mod menu;
mod notices;
mod unsaved;

use leptos::prelude::*;
use std::cell::Cell;
use std::rc::Rc;

pub use dialog::{Dialog, close_dialogs};
pub use fields::{Checkbox, Choice, NumberField, Segmented, SelectField, TextField};
pub use file::{FilePicker, PickedFile};
pub use focus::keep_focus;
pub use glyphs::{Glyph, glyph};
pub use keys::{KeyList, shortcut};
pub use menu::{Menu, menu_item};
pub use notices::{Notices, alert, announce, confirm, dismiss_errors, withdraw};
pub use unsaved::guard_typing;

/// Any closure that takes a `T`. Components take this so that the wasm holds one copy of each.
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

/// Stands where there is nothing to show yet. Its children say what to do next.
#[component]
pub fn Empty(#[prop(into)] title: String, children: Children) -> impl IntoView {
    view! { <div class="empty">{glyph(Glyph::Chest)}<h2>{title}</h2><div>{children()}</div></div> }
}
