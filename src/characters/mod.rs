//! The Characters view.

use leptos::prelude::*;

#[component]
pub fn CharactersView() -> impl IntoView {
    view! { <h1>"Characters"</h1> }
}
