//! Fields that lose no typing, even if the page is left before the field is.

use leptos::prelude::*;

use crate::state::drafts::use_draft;
use crate::ui::{Glyph, Handler, IconButton, NumberField, Problem, TextField};

/// The largest figure that dice can give.
pub const MAX_FIGURE: i64 = 1_000_000_000_000;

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

/// How a [`Stepper`] was changed.
#[derive(Clone, Copy)]
pub enum Entry {
    Stepped,
    Typed,
}

/// A number of a sheet, between a minus and a plus.
#[component]
pub fn Stepper(
    name: String,
    #[prop(into)] value: Signal<i64>,
    #[prop(into)] on_change: Handler<(i64, Entry)>,
) -> impl IntoView {
    let step = |by: i64| move || on_change.run((value.get().saturating_add(by), Entry::Stepped));
    let (lower, raise) = (step(-1), step(1));
    let typed = move |to: i64| on_change.run((to, Entry::Typed));
    view! {
        <div class="now">
            <IconButton class="icon sheet-tool" glyph=Glyph::Minus label=format!("Lower {name}") on_click=lower />
            <LiveNumber label=format!("Current {name}") value min=-MAX_FIGURE max=MAX_FIGURE on_change=typed />
            <IconButton class="icon sheet-tool" glyph=Glyph::Plus label=format!("Raise {name}") on_click=raise />
        </div>
    }
}

/// A field and its button. The text is a draft until `on_submit` takes it, or says why not.
#[component]
pub fn OneFieldForm(
    label: &'static str,
    placeholder: &'static str,
    button: &'static str,
    /// Leaves the text in the field, to be used again.
    #[prop(optional)]
    keeps_text: bool,
    #[prop(optional)] numeric: bool,
    on_submit: impl Fn(&str) -> Result<(), String> + 'static,
) -> impl IntoView {
    let draft = use_draft::<String>(format!("characters/{label}"));
    let typed = Signal::derive(move || draft.get().unwrap_or_default());
    let problem = RwSignal::new(None);
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let refusal = on_submit(&typed.get()).err();
        if refusal.is_none() && !keeps_text {
            draft.clear();
        }
        problem.set(refusal);
    };
    let typing = move |text: String| {
        draft.set(text);
        problem.set(None);
    };
    view! {
        <form class="inline-form no-print" on:submit=submitted>
            <TextField label hide_label=true placeholder numeric value=typed on_input=typing />
            <button disabled=move || typed.read().is_empty()>{button}</button>
            <Problem text=problem />
        </form>
    }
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
