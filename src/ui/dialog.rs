//! A modal dialog.

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::{Glyph, glyph};

/// Closes whichever dialog is open.
pub fn close_dialogs() {
    while let Ok(Some(dialog)) = document().query_selector("dialog[open]") {
        dialog.unchecked_ref::<web_sys::HtmlDialogElement>().close();
    }
}

/// Shows its children over the page while `open` is true. Escape and the Close button set it to false.
#[component]
pub fn Dialog(open: RwSignal<bool>, #[prop(into)] title: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let element = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match (element.get(), is_open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let content = move || {
        is_open.get().then(|| {
            view! {
                <div class="dialog-head">
                    <h2>{title}</h2>
                    <button class="icon quiet" aria-label="Close" on:click=move |_| open.set(false)>
                        {glyph(Glyph::Close)}
                    </button>
                </div>
                {untrack(|| children())}
            }
        })
    };
    // The event comes late, by which time the dialog may have been opened again.
    let closed = move |_: web_sys::Event| {
        if element.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            open.try_set(false);
        }
    };
    view! { <dialog node_ref=element aria-label=title on:close=closed>{content}</dialog> }
}
