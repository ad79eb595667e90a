//! The Items view.

use leptos::prelude::*;

#[component]
pub fn ItemsView() -> impl IntoView {
    view! { <h1>"Items"</h1> }
}
