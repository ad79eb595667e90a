//! The Odds view.

use leptos::prelude::*;

#[component]
pub fn OddsView() -> impl IntoView {
    view! { <h1>"Odds"</h1> }
}
