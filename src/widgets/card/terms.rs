//! The one switch between generic stats and a game's terms.

use leptos::prelude::*;

use crate::state::storage::use_store;
use crate::ui::{Choice, SelectField};

const SETTING: &str = "terms";
const SYSTEMS: [(&str, &str); 3] = [("", "Generic stats"), ("d20", "d20 terms"), ("whitehack", "Whitehack terms")];

/// `d20`, `whitehack`, or empty for generic stats. Reactive.
pub fn terms() -> String {
    let stored = use_store().get::<String>("setting", SETTING);
    stored
        .map(|stored| (*stored.data).clone())
        .filter(|id| SYSTEMS.iter().any(|system| system.0 == id))
        .unwrap_or_default()
}

#[component]
pub fn TermsSwitch() -> impl IntoView {
    view! {
        <SelectField
            label="Game terms"
            hide_label=true
            value=Signal::derive(terms)
            choices=SYSTEMS.map(|(id, label)| Choice::new(id, label)).to_vec()
            on_change=|system: String| _ = use_store().put("setting", SETTING, &system)
        />
    }
}
