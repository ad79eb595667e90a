//! Edits a saved item's name, description and note.

use leptos::prelude::*;
use std::sync::Arc;

use crate::state::saved::{ITEMS, Saved};
use crate::state::storage::{Record, use_store};
use crate::ui::{Dialog, TextField, confirm};

/// Each field's label, its limit in characters, and its height.
const FIELDS: [(&str, usize, u32); 3] = [("Name", 200, 1), ("Description", 5000, 6), ("Note", 20_000, 4)];

/// Opens the view's one [`EditDialog`].
#[derive(Clone, Copy)]
pub struct Editor {
    open: RwSignal<bool>,
    record: RwSignal<Option<Record<Saved>>>,
    texts: [RwSignal<String>; 3],
    /// What another tab wrote in fields that were changed here too.
    clashes: RwSignal<Vec<String>>,
}

fn texts_of(saved: &Saved) -> [&String; 3] {
    [&saved.card.item.name, &saved.card.item.description, &saved.card.note]
}

impl Editor {
    pub fn new() -> Self {
        Self {
            open: RwSignal::new(false),
            record: RwSignal::new(None),
            texts: [(); 3].map(|()| RwSignal::default()),
            clashes: RwSignal::default(),
        }
    }

    pub fn edit(self, record: &Record<Saved>) {
        // A draft that was closed by accident is still there when the same item is opened again.
        if self.record.with_untracked(|last| last.as_ref() != Some(record)) {
            self.texts.iter().zip(texts_of(&record.data)).for_each(|(signal, text)| signal.set(text.clone()));
            self.record.set(Some(record.clone()));
            self.clashes.set(Vec::new());
        }
        self.open.set(true);
    }

    fn error(self, field: usize) -> Option<String> {
        let limit = FIELDS[field].1;
        self.texts[field].with(|text| match text.chars().count() {
            count if count > limit => Some(format!("This is {} characters over the limit of {limit}.", count - limit)),
            _ if field == 0 && text.trim().is_empty() => Some("An item needs a name.".to_owned()),
            _ => None,
        })
    }

    fn keep(self) {
        let Some(opened) = self.record.get_untracked().filter(|_| (0..3).all(|field| self.error(field).is_none()))
        else {
            return;
        };
        let now = use_store().get::<Saved>(ITEMS, &opened.id).unwrap_or_else(|| opened.clone());
        if !self.catch_up(&opened.data, &now) {
            return;
        }
        let mut saved = (*now.data).clone();
        let card = Arc::make_mut(&mut saved.card);
        for (field, signal) in
            [&mut card.item.name, &mut card.item.description, &mut card.note].into_iter().zip(self.texts)
        {
            signal.get_untracked().trim().clone_into(field);
        }
        if use_store().put(ITEMS, &now.id, &saved) {
            self.open.set(false);
            confirm("Changes kept.").action("Undo", move || _ = use_store().put(ITEMS, &now.id, &*now.data));
        }
    }

    /// Takes in what another tab has changed since `opened`. Returns false, and shows that text, if a field was changed in both.
    fn catch_up(self, opened: &Saved, now: &Record<Saved>) -> bool {
        let mut clashes = Vec::new();
        for (at, (before, theirs)) in texts_of(opened).into_iter().zip(texts_of(&now.data)).enumerate() {
            match self.texts[at].get_untracked() {
                ours if ours == *before => self.texts[at].set(theirs.clone()),
                ours if theirs != before && *theirs != ours => clashes.push(format!("{}: {theirs}", FIELDS[at].0)),
                _ => {}
            }
        }
        let is_clear = clashes.is_empty();
        self.clashes.set(clashes);
        self.record.set(Some(now.clone()));
        is_clear
    }
}

#[component]
pub fn EditDialog(editor: Editor) -> impl IntoView {
    let field = move |at: usize| {
        let ((label, _, rows), value) = (FIELDS[at], editor.texts[at]);
        let (error, on_input) = (Signal::derive(move || editor.error(at)), move |text: String| value.set(text));
        if rows == 1 {
            view! { <TextField label value error on_input /> }.into_any()
        } else {
            view! { <TextField label value error on_input rows /> }.into_any()
        }
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        untrack(|| editor.keep());
    };
    let cancel = move |_| {
        editor.record.set(None);
        editor.open.set(false);
    };
    let clashes = move || {
        let theirs = Some(editor.clashes.get()).filter(|theirs| !theirs.is_empty())?.join("\n");
        Some(view! {
            <p class="error" role="alert">"Another tab has changed this too, as below. Keep changes again to replace that."</p>
            <p class="note">{theirs}</p>
        })
    };
    view! {
        <Dialog open=editor.open title="Edit item">
            <form class="stack" on:submit=submit>
                {[0, 1, 2].map(field)}
                {clashes}
                <div class="row">
                    <button class="primary">"Keep changes"</button>
                    <button type="button" on:click=cancel>"Cancel"</button>
                </div>
            </form>
        </Dialog>
    }
}
