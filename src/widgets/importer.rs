//! The inside of a dialog that takes pasted text or a file.

use leptos::prelude::*;
use lootwright_engine::import::decode;
use std::rc::Rc;

use crate::state::drafts::use_draft;
use crate::ui::{FilePicker, PickedFile, TextField};

/// Closes its dialog once `on_import` accepts the text. Until then, what was pasted is kept as a draft.
#[component]
pub fn Importer(
    label: &'static str,
    example: &'static str,
    open: RwSignal<bool>,
    on_import: impl Fn(&str) -> Result<(), String> + 'static,
) -> impl IntoView {
    let draft = use_draft::<String>(format!("import/{label}"));
    let typed = Signal::derive(move || draft.get().unwrap_or_default());
    let error = RwSignal::new(None);
    let on_import = Rc::new(on_import);
    let import_file = on_import.clone();
    let finish = move |outcome: Result<(), String>| match outcome {
        Ok(()) => _ = open.try_set(false),
        Err(why) => error.set(Some(why)),
    };
    let from_field = move |_| finish(on_import(&typed.get_untracked()).inspect(|()| draft.clear()));
    let from_file = move |file: PickedFile| {
        finish(decode(&file.bytes).map_err(|error| error.to_string()).and_then(|text| import_file(&text)));
    };
    view! {
        <div class="stack importer">
            <TextField label value=typed rows=10 placeholder=example error on_input=move |text: String| draft.set(text) />
            <div class="row">
                <button type="button" class="primary" on:click=from_field>"Import text"</button>
                <FilePicker label="Open a file" on_file=from_file />
            </div>
        </div>
    }
}
