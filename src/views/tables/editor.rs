//! What the Tables view shows, and how an edit is tried: saved if the tables stay valid, and else kept as a draft.

use leptos::prelude::*;
use lootwright_engine::content::{Field, FieldKind, Overlay, Section};
use lootwright_engine::fragment::MAX_UNPACKED_BYTES;
use lootwright_engine::{Recipe, Tables};
use serde_json::Value;

use super::ask::Asker;
use super::spot::Spot;
use super::unsaved::{Edit, Unsaved};
use crate::state::batches::history;
use crate::state::drafts::{Draft, use_draft};
use crate::state::editing::{EntryId, Progress, Refusal, in_force, never_drops, save_field, save_step, settled};
use crate::state::route::{Router, use_router};
use crate::state::undo::{self, StepId};
use crate::state::workbench::{Workbench, use_workbench};
use crate::ui::{alert, capital};
use crate::widgets::entries::{bank_of, entry_link, name_in};

#[derive(Clone, Copy)]
pub struct Editor {
    pub workbench: Workbench,
    pub router: Router,
    pub asker: Asker,
    /// What Items last showed, in this visit or an earlier one.
    pub recipe: StoredValue<Recipe>,
    /// What the set in force started from: its edition, or nothing.
    pub built_in: Memo<Tables>,
    pub tables: Memo<Tables>,
    pub settled: Memo<Tables>,
    pub never: Memo<Vec<EntryId>>,
    /// The id of the set in force; empty for the built-in tables.
    pub set: Memo<String>,
    /// The set that a first edit has just started, which is no switch of sets to the user.
    started: StoredValue<Option<String>>,
    unsaved: Memo<Unsaved>,
    /// If the user's last edit was refused, the step of Undo that came before it.
    refused_after: RwSignal<Option<Option<StepId>>>,
}

fn draft_of(set: &str) -> Draft<Unsaved> {
    use_draft(format!("tables/edits/{set}"))
}

impl Editor {
    pub fn new(newest: Tables) -> Self {
        let workbench = use_workbench();
        let tables = in_force(workbench, newest.clone());
        let settled = settled(tables);
        let set = Memo::new(move |_| workbench.active.get().map(|set| set.id).unwrap_or_default());
        let unsaved = Memo::new(move |_| {
            let (mut unsaved, tables) = (draft_of(&set.get()).get().unwrap_or_default(), tables.get());
            unsaved.0.retain(|edit| tables.entry(edit.spot.section, &edit.spot.id).is_some());
            unsaved
        });
        let built_in = Memo::new(move |_| tables.get().unchanged().unwrap_or_else(|_| newest.clone()));
        let shown = untrack(|| workbench.shown.get().or_else(|| history().first()?.data.request()));
        Self {
            recipe: StoredValue::new(shown.map(|request| request.recipe).unwrap_or_default()),
            workbench,
            router: use_router(),
            asker: Asker::new(),
            built_in,
            tables,
            settled,
            never: never_drops(settled),
            set,
            started: StoredValue::new(None),
            unsaved,
            refused_after: RwSignal::new(None),
        }
    }

    /// Counts the user's switches of sets, each of which starts the open page afresh.
    pub fn switches(self) -> Signal<usize> {
        let counted = Memo::new(move |last: Option<&(String, usize)>| {
            let set = self.set.get();
            let is_started = self.started.write_value().take().is_some_and(|started| started == set);
            let count = last.map_or(0, |(before, count)| count + usize::from(*before != set && !is_started));
            (set, count)
        });
        Signal::derive(move || counted.read().1)
    }

    /// Whether the user added this entry.
    pub fn is_own(self, section: Section, id: &str) -> bool {
        self.built_in.get().entry(section, id).is_none()
    }

    /// The value at `spot` as it was last typed, valid or not.
    pub fn get(self, spot: &Spot) -> Value {
        let tables = self.tables.get();
        let Some(entry) = tables.entry(spot.section, &spot.id) else { return Value::Null };
        self.unsaved.with(|unsaved| {
            if unsaved.0.is_empty() { spot.read(&entry.fields) } else { spot.read(&unsaved.fields(entry)) }
        })
    }

    /// The fields that apply to an entry as it was last typed: a new kind may need more before it can be saved.
    pub fn fields_of(self, section: Section, id: &str) -> Vec<Field> {
        let tables = self.tables.get();
        let Some(mut entry) = tables.entry(section, id).cloned() else { return Vec::new() };
        entry.fields = self.unsaved.read().fields(&entry);
        let mut fields = tables.fields_of(&entry);
        // An older edition has nothing that some fields could name.
        fields.retain(|field| !matches!(field.kind, FieldKind::Id(of) if tables.entries(of).len() == 0));
        fields
    }

    pub fn text(self, spot: &Spot) -> String {
        self.get(spot).as_str().unwrap_or_default().to_owned()
    }

    /// The keys of a field with rows, the ids in a list, or else the positions of its rows.
    pub fn rows(self, spot: &Spot) -> Vec<String> {
        match self.get(spot) {
            Value::Object(rows) => rows.keys().cloned().collect(),
            Value::Array(rows) => {
                (1_usize..).zip(&rows).map(|(at, row)| row.as_str().map_or(at.to_string(), str::to_owned)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Keeps a value as a draft, without trying it yet.
    pub fn note(self, spot: &Spot, value: Value) {
        self.revise_unsaved(|unsaved| unsaved.record(spot.clone(), value));
    }

    /// Tries a value that the user has finished with.
    pub fn set(self, spot: &Spot, value: Value) {
        self.note(spot, value);
        self.commit(Progress::Finished);
    }

    /// Saves all unsaved edits that leave the tables valid, and gives the others their faults.
    pub fn commit(self, progress: Progress) {
        let (tables, unsaved) = (self.tables.get(), self.unsaved.get());
        let Some(latest) = unsaved.0.last().map(|edit| edit.spot.clone()) else { return };
        let label = |spot: &Spot| {
            let part = if spot.column.is_empty() && !spot.row.is_empty() { &spot.row } else { &spot.key };
            // Its id, unlike its name, stays the same while it is being typed.
            format!("{part} of {} {}", spot.section.key(), spot.id)
        };
        let save = |overlay: &Overlay, spot: &Spot| {
            self.following_set(|| save_field(self.workbench, overlay, &label(spot), progress))
        };
        let refused = unsaved.settle(&tables, save, |refusal, overlay| self.explain(refusal, overlay));
        let is_refused = refused.0.iter().any(|edit| edit.spot == latest);
        // Weights are saved at every keystroke, and the 1 of a refused 1,000 was never meant.
        if is_refused && latest.key == "weights" {
            undo::abandon_typing(self.workbench, &label(&latest));
        }
        self.refused_after.set(is_refused.then(undo::latest));
        self.revise_unsaved(|unsaved| *unsaved = refused);
    }

    /// Tries what was still being typed when its field went away.
    pub fn commit_untried(self) {
        if self.unsaved.with(|unsaved| unsaved.0.iter().any(|edit| edit.fault.is_none())) {
            self.commit(Progress::Finished);
        }
    }

    /// Runs `save`. If that starts a set, the unsaved edits go with it.
    fn following_set(self, save: impl FnOnce() -> Result<(), Refusal>) -> Result<(), Refusal> {
        let (before, unsaved) = (self.set.get(), self.unsaved.get());
        save()?;
        if self.set.get() != before {
            self.started.set_value(Some(self.set.get()));
            draft_of(&before).clear();
            self.revise_unsaved(|moved| *moved = unsaved);
        }
        Ok(())
    }

    fn revise_unsaved(self, revise: impl FnOnce(&mut Unsaved)) {
        let (mut unsaved, draft) = (self.unsaved.get(), draft_of(&self.set.get()));
        revise(&mut unsaved);
        if unsaved.0.is_empty() { draft.clear() } else { draft.set(unsaved) }
    }

    /// A refusal in words. A phrase is named by its text, since its id means nothing to the user.
    pub fn explain(self, refusal: &Refusal, overlay: &Overlay) -> String {
        match refusal {
            Refusal::Invalid(problem) if problem.section == Section::Phrase => {
                let typed =
                    overlay.change(Section::Phrase, &problem.id).and_then(|change| change.get("text")?.as_str());
                let text = typed.map_or_else(|| name_in(&self.tables.get(), Section::Phrase, &problem.id), Into::into);
                format!("In bank \"{}\", row \"{text:.80}\": {}.", bank_of(&problem.id), problem.message)
            }
            other => other.to_string(),
        }
    }

    /// Makes a whole edit or none of it, and offers Undo. `done` says what it did, as in "added dirk".
    pub fn apply(self, overlay: &Overlay, done: &str) -> Result<(), String> {
        self.following_set(|| save_step(self.workbench, overlay, done, &format!("{}.", capital(done))))
            .map_err(|refusal| self.explain(&refusal, overlay))
    }

    /// As [`apply`](Self::apply), for what may be large. It then opens an entry that it changed.
    pub fn import(self, overlay: &Overlay, done: &str, section: Section, id: &str) -> Result<(), String> {
        if overlay.to_string().len() > MAX_UNPACKED_BYTES {
            return Err("The tables would be larger than the limit of 4 MB. Import fewer rows.".to_owned());
        }
        self.apply(overlay, done).map(|()| self.router.push(entry_link(section, id)))
    }

    /// As [`apply`](Self::apply), for a button that has no field to show an error at.
    pub fn attempt(self, overlay: &Overlay, done: &str) -> bool {
        self.apply(overlay, done).map_err(|why| alert(format!("Nothing was changed. {why}"))).is_ok()
    }

    /// Why the edit at `spot` was refused, if it was.
    pub fn fault(self, spot: &Spot) -> Option<String> {
        self.unsaved.with(|unsaved| {
            let fault = unsaved.0.iter().filter(|edit| edit.shown_at() == *spot).find_map(|edit| edit.fault.as_ref());
            fault.map(|fault| format!("{fault} Not saved."))
        })
    }

    /// The entries that have a refused edit.
    pub fn refused(self) -> Vec<EntryId> {
        let mut entries = Vec::new();
        for edit in self.unsaved.get().0.iter().filter(|edit| edit.fault.is_some()) {
            if !entries.contains(&edit.spot.entry()) {
                entries.push(edit.spot.entry());
            }
        }
        entries
    }

    /// Drops the unsaved edits for which `is_unwanted` holds.
    pub fn discard(self, is_unwanted: impl Fn(&Edit) -> bool) {
        self.refused_after.set(None);
        self.revise_unsaved(|unsaved| unsaved.0.retain(|edit| !is_unwanted(edit)));
    }

    /// The spot of a refused edit, while that is the last thing that the user did.
    pub fn just_refused(self) -> Option<Spot> {
        let is_last = self.refused_after.get() == Some(undo::latest());
        self.unsaved.with(|unsaved| unsaved.0.last().filter(|_| is_last).map(|edit| edit.spot.clone()))
    }
}
