//! The one switch between generic stats and a game's terms.

use leptos::prelude::*;
use lootwright_engine::System;

use crate::state::terms::{choose, terms};
use crate::state::workbench::use_workbench;
use crate::ui::{Choice, Handler, SelectField};

#[component]
pub fn TermsSwitch(
    /// For a view whose link holds the terms.
    #[prop(optional, into)]
    on_change: Option<Handler<System>>,
) -> impl IntoView {
    let last_batch = use_workbench().shown;
    let switch = move |key: String| {
        let system = System::from_key(&key).unwrap_or_default();
        choose(system);
        match on_change {
            Some(on_change) => on_change.run(system),
            // Items comes back to its last batch, and must not bring back the old terms with it.
            None => last_batch.update(|request| request.iter_mut().for_each(|request| request.terms = None)),
        }
    };
    view! {
        <SelectField
            label="Game terms"
            value=Signal::derive(|| terms().key().to_owned())
            choices={System::ALL.iter().map(|system| Choice::new(system.key(), system.label())).collect::<Vec<_>>()}
            on_change=switch
        />
    }
}
