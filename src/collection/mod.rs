//! The Collection view.

use leptos::prelude::*;

#[component]
pub fn CollectionView() -> impl IntoView {
    view! { <h1>"Collection"</h1> }
}
