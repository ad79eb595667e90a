//! The Backup view.

use leptos::prelude::*;

#[component]
pub fn BackupView() -> impl IntoView {
    view! { <h1>"Backup"</h1> }
}
