//! The Tables view.

use leptos::prelude::*;

#[component]
pub fn TablesView() -> impl IntoView {
    view! { <h1>"Tables"</h1> }
}
