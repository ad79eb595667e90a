//! Fields that lose no typing, even if the page is left before the field is.

use leptos::prelude::*;

use crate::state::drafts::use_draft;
use crate::ui::{Handler, NumberField, TextField};

/// A whole number that is reported at each keystroke that leaves it sound.
#[component]
pub fn LiveNumber(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<i64>,
    min: i64,
    max: i64,
    #[prop(into)] on_change: Handler<i64>,
) -> impl IntoView {
    let report = move |number: i64| {
        if number != value.get_untracked() {
            on_change.run(number);
        }
    };
    view! { <NumberField label value min max on_input=report on_change=report /> }
}

/// The seed of what is shown. Typing is a draft until Enter, or leaving the field, rolls it.
#[component]
pub fn SeedField(
    draft_key: &'static str,
    #[prop(into)] seed: Signal<String>,
    #[prop(into)] on_roll: Handler<String>,
) -> impl IntoView {
    let draft = use_draft::<String>(draft_key);
    let roll = move || {
        if let Some(typed) = draft.get() {
            draft.clear();
            on_roll.run(typed);
        }
    };
    // A draft that a reload brought back raises no `change`.
    let pressed = move |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            roll();
        }
    };
    // It gives way to the seed of anything that is rolled later.
    Effect::new(move |before: Option<String>| {
        let now = seed.get();
        if before.is_some_and(|before| !before.is_empty() && before != now) {
            untrack(|| draft.clear());
        }
        now
    });
    view! {
        <TextField
            label="Seed"
            value=Signal::derive(move || draft.get().unwrap_or_else(|| seed.get()))
            on_input=move |typed: String| draft.set(typed)
            on_change=move |_: String| roll()
            on:keydown=pressed
        />
    }
}
