//! The menu of the last batches.

use leptos::prelude::*;

use crate::state::batches::history;
use crate::ui::{Glyph, Menu};
use crate::widgets::batches::BatchLink;

#[component]
pub fn HistoryMenu() -> impl IntoView {
    let batches = Memo::new(|_| history());
    view! {
        <Menu label="History" icon=Glyph::Clock compact=true>
            <Show when=move || batches.with(Vec::is_empty)>
                <p class="hint">"Batches that you generate are listed here."</p>
            </Show>
            <For each=move || batches.get() key=|record| record.id.clone() let:record><BatchLink record /></For>
        </Menu>
    }
}
