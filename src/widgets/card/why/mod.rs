//! "Why this item?": a dialog whose code the first cards do not wait for.

mod chain;

use leptos::prelude::*;
use lootwright_engine::{Error, Request};
use wasm_bindgen_futures::spawn_local;

use crate::state::workbench::{Workbench, use_workbench};
use crate::ui::{Dialog, alert, part};

type Answer = fn(&Request, Workbench) -> Result<ViewFn, Error>;

part!(explanation: Answer = chain::answer);

/// Opens the view's one [`WhyDialog`].
#[derive(Clone, Copy)]
pub struct Why {
    open: RwSignal<bool>,
    answer: RwSignal<ViewFn>,
    workbench: Workbench,
}

impl Why {
    pub fn new() -> Self {
        Self { open: RwSignal::new(false), answer: RwSignal::default(), workbench: use_workbench() }
    }

    /// Explains the first item of a request.
    pub fn ask(self, request: &Request) {
        let request = request.clone();
        spawn_local(async move {
            match explanation().await.map(|answer| untrack(|| answer(&request, self.workbench))) {
                // The view may have gone by then.
                Ok(Ok(answer)) => {
                    self.answer.try_set(answer);
                    self.open.try_set(true);
                }
                Ok(Err(error)) => _ = alert(error),
                Err(_) => _ = alert("The explanation could not be fetched. Check your connection and try again."),
            }
        });
    }
}

#[component]
pub fn WhyDialog(why: Why) -> impl IntoView {
    view! { <Dialog open=why.open title="Why this item?">{move || why.answer.get().run()}</Dialog> }
}
