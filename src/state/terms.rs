//! Whose terms cards are shown in: those of the link or preset on show, or else the user's last choice.

use leptos::prelude::*;
use lootwright_engine::System;

use super::storage::use_store;

const SETTING: &str = "terms";

thread_local! {
    static IMPOSED: ArcRwSignal<Option<System>> = ArcRwSignal::default();
    static SUGGESTED: ArcRwSignal<Option<System>> = ArcRwSignal::default();
}

/// The terms on show. Reactive.
pub fn terms() -> System {
    IMPOSED.with(Get::get).or_else(stored).or_else(|| SUGGESTED.with(Get::get)).unwrap_or_default()
}

fn stored() -> Option<System> {
    use_store().get::<String>("setting", SETTING).and_then(|stored| System::from_key(&stored.data))
}

/// What the user last chose. Reactive.
pub fn chosen() -> System {
    stored().unwrap_or_default()
}

/// When the user last chose, in milliseconds since 1970.
pub fn chosen_at() -> u64 {
    use_store().get::<String>("setting", SETTING).map_or(0, |stored| stored.at)
}

pub fn choose(system: System) {
    use_store().put("setting", SETTING, &system.key().to_owned());
}

/// Shows other terms than the user's without changing that choice, as opening a link must not.
pub fn impose(system: Option<System>) {
    IMPOSED.with(|imposed| imposed.maybe_update(|before| std::mem::replace(before, system) != system));
}

/// Gives the other views the terms of the last batch's preset, until the user chooses any.
pub fn suggest(system: Option<System>) {
    SUGGESTED.with(|suggested| suggested.maybe_update(|before| std::mem::replace(before, system) != system));
}
