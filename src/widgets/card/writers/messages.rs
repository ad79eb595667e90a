//! Copies cards for Discord, a message at a time.

use leptos::prelude::*;
use std::any::Any;
use std::cell::RefCell;

use super::append;
use crate::ui::Dialog;
use crate::ui::browser::copy_text;

thread_local! {
    /// The last dialog, which stays on the page, closed, until the next takes its place.
    static DIALOG: RefCell<Option<Box<dyn Any>>> = RefCell::default();
}

/// Copies the one message, or offers each of several.
pub fn copy(messages: Vec<String>) {
    if let [message] = &messages[..] {
        return copy_text(message, "Copied for Discord.");
    }
    DIALOG.set(append(move || view! { <Parts messages /> }.into_any()));
}

#[component]
fn Parts(messages: Vec<String>) -> impl IntoView {
    let count = messages.len();
    let part = move |(number, message): (usize, String)| {
        let is_copied = RwSignal::new(false);
        let copy = move |_| {
            copy_text(&message, &format!("Part {number} of {count} copied."));
            is_copied.set(true);
        };
        view! {
            <button type="button" class:on=is_copied on:click=copy>
                {move || format!("{} part {number}", if is_copied.get() { "Copied" } else { "Copy" })}
            </button>
        }
    };
    view! {
        <Dialog open=RwSignal::new(true) title="Copy for Discord">
            <div class="stack">
                <p>"Discord takes 2,000 characters at a time, so this is in "{count}" parts. Paste each as a message."</p>
                <div class="fields message-parts">{(1..).zip(messages.clone()).map(part).collect_view()}</div>
            </div>
        </Dialog>
    }
}
