//! Shows every built-in icon, for a base type to choose from.

use leptos::prelude::*;

use crate::state::search::searchable;
use crate::ui::{Handler, TextField};
use crate::widgets::card::{icon_names, plain_icon};

#[component]
pub fn IconPicker(chosen: Signal<String>, #[prop(into)] on_change: Handler<String>) -> impl IntoView {
    let (is_open, query) = (RwSignal::new(false), RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let query = searchable(&query.read());
        icon_names().filter(|name| query.split_whitespace().all(|word| name.contains(word))).collect::<Vec<_>>()
    });
    let option = move |name: &'static str| {
        let pressed = move || (chosen.get() == name).to_string();
        view! {
            <button type="button" aria-label=name title=name aria-pressed=pressed on:click=move |_| on_change.run(name.to_owned())>
                <span class="picture" aria-hidden="true" inner_html=plain_icon(name) />
            </button>
        }
    };
    let toggled = move |event| _ = is_open.try_set(event_target::<web_sys::HtmlDetailsElement>(&event).open());
    // Enter in the search must not send a form that the picker stands in.
    let stay = |event: web_sys::KeyboardEvent| {
        if event.key() == "Enter" {
            event.prevent_default();
        }
    };
    view! {
        <details on:toggle=toggled>
            <summary>
                <span class="row">
                    <span class="picture" aria-hidden="true" inner_html=move || plain_icon(&chosen.get()) />
                    "Choose an icon"
                </span>
            </summary>
            <Show when=move || is_open.get()>
                <div on:keydown=stay>
                    <TextField label="Find an icon" value=query search=true on_input=move |text: String| query.set(text) />
                </div>
                <div class="icon-picker"><For each=move || found.get() key=|name| *name children=option /></div>
                <Show when=move || found.read().is_empty()><p class="hint">"No icon has that name. Try fewer letters."</p></Show>
            </Show>
        </details>
    }
}
