//! The choice between whole cards and a compact list whose rows open into them.

use leptos::prelude::*;

use crate::state::storage::use_store;
use crate::ui::{Glyph, glyph};

const SETTING: &str = "list";

/// Whether the user has chosen the list. Reactive.
pub fn is_listed() -> bool {
    use_store().get::<bool>("setting", SETTING).is_some_and(|setting| *setting.data)
}

#[component]
pub fn ListSwitch() -> impl IntoView {
    view! {
        <button
            type="button"
            class="switch"
            title="Show a line for each item"
            aria-pressed=|| is_listed().to_string()
            on:click=|_| _ = use_store().put("setting", SETTING, &!untrack(is_listed))
        >
            {glyph(Glyph::List)}"List"
        </button>
    }
}
