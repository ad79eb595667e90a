//! A link to a kept batch, and the dialog that names a bookmark.

use leptos::prelude::*;
use web_sys::SubmitEvent;

use crate::state::batches::{KeptBatch, name_bookmark};
use crate::state::drafts::{Draft, use_draft};
use crate::state::storage::Record;
use crate::ui::browser::moment;
use crate::ui::{Dialog, TextField, over_limit};

const MOST_NAME_CHARS: usize = 100;

#[component]
pub fn BatchLink(record: Record<KeptBatch>) -> impl IntoView {
    let kept = &record.data;
    let about = if kept.name.is_empty() { &kept.prize } else { &kept.title };
    let details = format!("{about} · {}", moment(record.at));
    view! { <a class="batch-link" href=kept.href()>{kept.label().to_owned()}<small>{details}</small></a> }
}

/// Opens a view's one [`NameDialog`].
#[derive(Clone, Copy, Default)]
pub struct Naming {
    open: RwSignal<bool>,
    bookmark: RwSignal<Option<Record<KeptBatch>>>,
}

impl Naming {
    pub fn start(self, bookmark: Record<KeptBatch>) {
        self.bookmark.set(Some(bookmark));
        self.open.set(true);
    }
}

#[component]
pub fn NameDialog(naming: Naming) -> impl IntoView {
    view! {
        <Dialog open=naming.open title="Name the bookmark">
            {naming.bookmark.get().map(|bookmark| view! { <NameForm bookmark open=naming.open /> })}
        </Dialog>
    }
}

#[component]
fn NameForm(bookmark: Record<KeptBatch>, open: RwSignal<bool>) -> impl IntoView {
    let draft: Draft<String> = use_draft(format!("bookmark/{}", bookmark.id));
    let name = RwSignal::new(draft.get_untracked().unwrap_or_else(|| bookmark.data.name.clone()));
    let error = Signal::derive(move || over_limit(&name.get(), MOST_NAME_CHARS));
    let title = bookmark.data.title.clone();
    let typed = move |text: String| {
        name.set(text.clone());
        draft.set(text);
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if error.get_untracked().is_none() {
            if name_bookmark(&bookmark, name.get_untracked().trim()) {
                draft.clear();
            }
            open.set(false);
        }
    };
    let cancel = move |_| {
        draft.clear();
        open.set(false);
    };
    view! {
        <form class="stack" on:submit=submit>
            <p class="hint">{title}</p>
            <TextField label="Name" value=name placeholder="Such as: The mill's cellar" error on_input=typed />
            <div class="row">
                <button class="primary">"Keep the name"</button>
                <button type="button" on:click=cancel>"Cancel"</button>
            </div>
        </form>
    }
}
