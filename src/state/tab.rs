//! Switches that belong to one tab: they outlast a reload, but no other tab and no later visit sees them.

use leptos::prelude::*;

/// A switch that is kept in sessionStorage, where the browser allows that.
pub struct TabSwitch {
    key: &'static str,
    is_on: ArcRwSignal<bool>,
}

fn storage() -> Option<web_sys::Storage> {
    window().session_storage().ok()?
}

impl TabSwitch {
    pub fn new(key: &'static str) -> Self {
        let is_on = storage().is_some_and(|tab| matches!(tab.get_item(key), Ok(Some(_))));
        Self { key, is_on: ArcRwSignal::new(is_on) }
    }

    /// Reactive.
    pub fn is_on(&self) -> bool {
        self.is_on.get()
    }

    pub fn toggle(&self) {
        let is_on = !self.is_on.get_untracked();
        if let Some(tab) = storage() {
            let _ = if is_on { tab.set_item(self.key, "on") } else { tab.remove_item(self.key) };
        }
        self.is_on.set(is_on);
    }
}
