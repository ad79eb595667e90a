//! Edits a saved item's name, description and note.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use web_sys::SubmitEvent;

use crate::state::drafts::{Draft, use_draft};
use crate::state::saved::{ITEMS, Saved};
use crate::state::storage::{Record, use_store};
use crate::ui::{Dialog, TextField, alert, confirm, over_limit};

/// Each field's label, its limit in characters, and its height if it is a text area.
const FIELDS: [(&str, usize, Option<u32>); 3] =
    [("Name", 200, None), ("Description", 5000, Some(6)), ("Note", 20_000, Some(4))];

/// In the order of [`FIELDS`].
type Texts = [String; 3];

fn texts_of(saved: &Saved) -> Texts {
    [&saved.card.item.name, &saved.card.item.description, &saved.card.note].map(String::clone)
}

fn with_texts(saved: &Saved, [name, description, note]: Texts) -> Saved {
    saved.edited(|card| (card.item.name, card.item.description, card.note) = (name, description, note))
}

/// A change to an item's texts.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Edit {
    before: Texts,
    after: Texts,
}

/// The edit that the user has begun on an item, unless the item says just that by now. Reactive.
pub fn unfinished_edit(record: &Record<Saved>) -> Option<Edit> {
    draft_of(&record.id).get().filter(|edit| edit.after != texts_of(&record.data))
}

fn draft_of(id: &str) -> Draft<Edit> {
    use_draft(format!("item/{id}"))
}

impl Edit {
    /// Carries the change over to the texts as they are `now`. Returns the fields that were changed there too.
    fn catch_up(&mut self, now: Texts) -> Vec<usize> {
        let mut clashes = Vec::new();
        for (field, theirs) in now.iter().enumerate() {
            if self.after[field] == self.before[field] {
                self.after[field].clone_from(theirs);
            } else if ![&self.before[field], &self.after[field]].contains(&theirs) {
                clashes.push(field);
            }
        }
        self.before = now;
        clashes
    }

    fn fault(&self, field: usize) -> Option<String> {
        let is_nameless = field == 0 && self.after[field].trim().is_empty();
        over_limit(&self.after[field], FIELDS[field].1).or(is_nameless.then(|| "An item needs a name.".to_owned()))
    }

    /// Takes the change back from the stored item, and leaves whatever else has happened to it.
    fn undo(self, id: &str) {
        let Some(now) = untrack(|| use_store().get::<Saved>(ITEMS, id)) else {
            alert("That item has been deleted since, so there is no edit to undo.");
            return;
        };
        let mut back = Self { before: self.after, after: self.before };
        if back.catch_up(texts_of(&now.data)).is_empty() {
            use_store().put(ITEMS, id, &with_texts(&now.data, back.after));
        } else {
            alert("Another tab has edited the same text since, so it was left as it is.");
        }
    }
}

/// Opens the view's one [`EditDialog`].
#[derive(Clone, Copy, Default)]
pub struct Editor {
    open: RwSignal<bool>,
    record: RwSignal<Option<Record<Saved>>>,
    edit: RwSignal<Edit>,
    /// What another tab wrote in fields that were changed here too.
    clashes: RwSignal<String>,
}

impl Editor {
    pub fn edit(self, record: Record<Saved>) {
        let texts = texts_of(&record.data);
        self.edit.set(untrack(|| unfinished_edit(&record)).unwrap_or(Edit { before: texts.clone(), after: texts }));
        self.record.set(Some(record));
        self.clashes.set(String::new());
        self.open.set(true);
    }

    fn change(self, change: impl FnOnce(&mut Edit)) {
        self.edit.update(change);
        let (Some(record), edit) = (self.record.get_untracked(), self.edit.get_untracked()) else { return };
        if edit.after == edit.before { draft_of(&record.id).clear() } else { draft_of(&record.id).set(edit) }
    }

    fn keep(self) {
        let mut edit = self.edit.get();
        let is_sound = (0..FIELDS.len()).all(|field| edit.fault(field).is_none());
        let Some(opened) = self.record.get().filter(|_| is_sound) else { return };
        // If another tab has deleted it, keeping the edit brings it back.
        let now = use_store().get::<Saved>(ITEMS, &opened.id).unwrap_or(opened);
        let clashes = edit.catch_up(texts_of(&now.data));
        if !clashes.is_empty() {
            let theirs: Vec<_> = clashes.iter().map(|&at| format!("{}: {}", FIELDS[at].0, edit.before[at])).collect();
            self.clashes.set(theirs.join("\n"));
            return self.change(|shown| *shown = edit);
        }
        edit.after = edit.after.map(|text| text.trim().to_owned());
        // Closed either way, since the notice that it did not fit cannot be reached from under a dialog.
        self.open.set(false);
        if use_store().put(ITEMS, &now.id, &with_texts(&now.data, edit.after.clone())) {
            draft_of(&now.id).clear();
            confirm("Changes kept.").undo(move || edit.undo(&now.id));
        } else {
            draft_of(&now.id).set(edit);
        }
    }

    fn cancel(self) {
        self.change(|edit| edit.after = edit.before.clone());
        self.open.set(false);
    }
}

#[component]
pub fn EditDialog(editor: Editor) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        untrack(|| editor.keep());
    };
    view! {
        <Dialog open=editor.open title="Edit item">
            <form class="stack" on:submit=submit>
                {(0..FIELDS.len()).map(|field| view! { <EditField editor field /> }).collect_view()}
                <Show when=move || editor.clashes.with(|clashes| !clashes.is_empty())>
                    <p class="error" role="alert">"Another tab has changed this too, as below. Keep changes again to replace that."</p>
                    <p class="note">{editor.clashes}</p>
                </Show>
                <div class="row">
                    <button class="primary">"Keep changes"</button>
                    <button type="button" on:click=move |_| editor.cancel()>"Cancel"</button>
                </div>
            </form>
        </Dialog>
    }
}

#[component]
fn EditField(editor: Editor, field: usize) -> impl IntoView {
    let (label, _, rows) = FIELDS[field];
    view! {
        <TextField
            label
            value=Signal::derive(move || editor.edit.with(|edit| edit.after[field].clone()))
            error=Signal::derive(move || editor.edit.with(|edit| edit.fault(field)))
            on_input=move |text: String| editor.change(|edit| edit.after[field] = text)
            nostrip:rows=rows
        />
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edit(before: [&str; 3], after: [&str; 3]) -> Edit {
        Edit { before: before.map(str::to_owned), after: after.map(str::to_owned) }
    }

    #[test]
    fn a_change_elsewhere_is_taken_in_and_one_to_the_same_field_is_a_clash() {
        let mut ours = edit(["Thorn", "Sharp.", ""], ["Thorn", "Dull.", "ours"]);
        assert_eq!(ours.catch_up(["Briar", "Dull.", "theirs"].map(str::to_owned)), [2]);
        assert_eq!(ours.after, ["Briar", "Dull.", "ours"]);
    }

    #[test]
    fn only_the_name_may_not_be_blank() {
        let blank = edit(["", "", ""], [" ", "", ""]);
        assert_eq!([0, 1, 2].map(|field| blank.fault(field).is_some()), [true, false, false]);
    }
}
