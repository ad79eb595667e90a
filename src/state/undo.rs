//! One history of all that was done to sets of tables and to roll tables, for Undo and Redo.
//!
//! A step holds only what it changed, so it costs the size of the change and cannot take back anything else.

use leptos::prelude::*;
use lootwright_engine::content::{Revision, TablesFile};

use super::editing::{Progress, Refusal, put_set, validate};
use super::roll_tables::Swap;
use super::storage::use_store;
use super::workbench::{SETS, TableSet, Workbench};
use crate::ui::{Notice, alert, confirm};

const MOST_STEPS: usize = 100;

/// Something to do to what is stored. Sets and roll tables are named by their records' ids.
#[derive(Clone)]
pub enum Change {
    Edit {
        set: String,
        revision: Revision,
    },
    Rename {
        set: String,
        from: String,
        to: String,
    },
    /// It is put in force, in place of `other`.
    AddSet {
        set: String,
        file: TablesFile,
        other: Option<String>,
    },
    /// `other` is put in force.
    RemoveSet {
        set: String,
        file: TablesFile,
        other: Option<String>,
    },
    RollTables(Vec<Swap>),
}

fn stored_set(id: &str) -> Option<TablesFile> {
    use_store().get::<TableSet>(SETS, id).map(|set| set.data.0.clone())
}

fn overtaken() -> Refusal {
    Refusal::Other("It has been changed again since then.".to_owned())
}

impl Change {
    fn inverse(self) -> Self {
        match self {
            Self::Edit { set, revision } => Self::Edit { set, revision: revision.inverse() },
            Self::Rename { set, from, to } => Self::Rename { set, from: to, to: from },
            Self::AddSet { set, file, other } => Self::RemoveSet { set, file, other },
            Self::RemoveSet { set, file, other } => Self::AddSet { set, file, other },
            Self::RollTables(swaps) => Self::RollTables(swaps.into_iter().map(Swap::inverse).collect()),
        }
    }

    /// Whether what it changes is still as it expects. A later change, perhaps in another tab, would else be lost.
    fn is_possible(&self) -> bool {
        match self {
            Self::Edit { set, revision } => stored_set(set).is_some_and(|file| revision.fits(&file.overlay)),
            Self::Rename { set, from, .. } => stored_set(set).is_some_and(|file| file.name == *from),
            Self::AddSet { set, .. } => stored_set(set).is_none(),
            Self::RemoveSet { set, file, .. } => stored_set(set).as_ref() == Some(file),
            Self::RollTables(swaps) => swaps.iter().all(Swap::is_possible),
        }
    }

    /// Makes it, and puts the set that it concerns in force, so that the user sees what happened.
    fn make(&self, workbench: Workbench) -> Result<(), Refusal> {
        if !self.is_possible() {
            return Err(overtaken());
        }
        let save = |id: &str, file| {
            put_set(id, file)?;
            if workbench.active.get().is_none_or(|active| active.id != id) {
                workbench.activate(Some(id));
            }
            Ok(())
        };
        match self {
            Self::Edit { set, revision } => {
                let mut file = stored_set(set).ok_or_else(overtaken)?;
                file.overlay = revision.apply(&file.overlay).ok_or_else(overtaken)?;
                validate(file.edition, &file.overlay)?;
                save(set, file)
            }
            Self::Rename { set, to, .. } => {
                let mut file = stored_set(set).ok_or_else(overtaken)?;
                file.name.clone_from(to);
                save(set, file)
            }
            Self::AddSet { set, file, .. } => save(set, file.clone()),
            Self::RemoveSet { set, other, .. } => {
                use_store().remove(SETS, set);
                workbench.activate(other.as_deref());
                Ok(())
            }
            Self::RollTables(swaps) => swaps.iter().try_for_each(Swap::make),
        }
    }
}

/// Names a step of the history.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct StepId(u64);

#[derive(Clone)]
struct Step {
    id: StepId,
    label: String,
    /// What takes it back, or does it again once it has been undone.
    reversal: Change,
    progress: Progress,
    /// The notice that offers to undo it.
    notice: Option<Notice>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Undo,
    Redo,
}

#[derive(Default)]
struct History {
    done: Vec<Step>,
    undone: Vec<Step>,
    last_id: StepId,
}

impl History {
    fn steps(&self, way: Way) -> &[Step] {
        match way {
            Way::Undo => &self.done,
            Way::Redo => &self.undone,
        }
    }

    fn push(&mut self, label: &str, reversal: Change, progress: Progress) -> StepId {
        self.last_id.0 += 1;
        self.undone.clear();
        if self.done.len() == MOST_STEPS {
            self.done.remove(0).notice.into_iter().for_each(Notice::withdraw);
        }
        self.done.push(Step { id: self.last_id, label: label.to_owned(), reversal, progress, notice: None });
        self.last_id
    }

    /// The last step, if more keystrokes under `label` may join it.
    fn open_step(&mut self, label: &str) -> Option<&mut Step> {
        self.done.last_mut().filter(|last| last.progress == Progress::Typing && last.label == label)
    }

    /// Moves a step whose reversal has been made to the other side.
    fn reverse(&mut self, way: Way, id: StepId) {
        let (from, to) = match way {
            Way::Undo => (&mut self.done, &mut self.undone),
            Way::Redo => (&mut self.undone, &mut self.done),
        };
        if let Some(at) = from.iter().position(|step| step.id == id) {
            let step = from.remove(at);
            to.push(Step { reversal: step.reversal.inverse(), progress: Progress::Finished, notice: None, ..step });
        }
    }

    fn add_typing(&mut self, label: &str, reversal: Option<Change>, progress: Progress) {
        match (self.open_step(label), reversal) {
            (Some(step), None) => step.progress = progress,
            (None, None) => {}
            (step, Some(reversal)) => match step.and_then(|step| Some((joined(&reversal, &step.reversal)?, step))) {
                Some((both, step)) => (step.reversal, step.progress) = (both, progress),
                None => _ = self.push(label, reversal, progress),
            },
        }
    }
}

/// One change that does both, if they are edits of one set or roll table and the second starts where the first ends.
fn joined(first: &Change, second: &Change) -> Option<Change> {
    match (first, second) {
        (Change::Edit { set, revision }, Change::Edit { set: same, revision: next }) if set == same => {
            Some(Change::Edit { set: set.clone(), revision: revision.then(next)? })
        }
        (Change::RollTables(first), Change::RollTables(second)) => match (&first[..], &second[..]) {
            ([first], [second]) if first.id == second.id && first.to == second.from => {
                Some(Change::RollTables(vec![Swap { from: first.from.clone(), ..second.clone() }]))
            }
            _ => None,
        },
        _ => None,
    }
}

thread_local! {
    static HISTORY: ArcRwSignal<History> = ArcRwSignal::default();
}

fn history() -> ArcRwSignal<History> {
    HISTORY.with(Clone::clone)
}

/// Makes a change as one step.
pub fn perform(workbench: Workbench, label: &str, change: Change) -> Result<StepId, Refusal> {
    change.make(workbench)?;
    Ok(record(label, change.inverse()))
}

/// As [`perform`], for a keystroke. Those under one `label` are one step, until one is `Finished`.
pub fn perform_typing(
    workbench: Workbench,
    label: &str,
    change: Option<Change>,
    progress: Progress,
) -> Result<(), Refusal> {
    change.iter().try_for_each(|change| change.make(workbench))?;
    record_typing(label, change.map(Change::inverse), progress);
    Ok(())
}

/// Adds a step that has just been made.
pub(super) fn record(label: &str, reversal: Change) -> StepId {
    history().write().push(label, reversal, Progress::Finished)
}

/// As [`record`], for a keystroke. It has no `reversal` if it changed nothing.
pub(super) fn record_typing(label: &str, reversal: Option<Change>, progress: Progress) {
    history().update(|history| {
        history.add_typing(label, reversal, progress);
        for step in &mut history.done {
            step.notice.take_if(|_| !step.reversal.is_possible()).into_iter().for_each(Notice::withdraw);
        }
    });
}

/// Takes back what the keystrokes under `label` have saved so far, since the value that they led to was refused.
pub fn abandon_typing(workbench: Workbench, label: &str) {
    let reversal = history().write_untracked().open_step(label).map(|step| step.reversal.clone());
    if reversal.is_some_and(|reversal| reversal.make(workbench).is_ok()) {
        history().write().done.pop();
    }
}

/// The step that was made last, even if it can no longer be undone.
pub fn latest() -> Option<StepId> {
    history().with(|history| history.done.last().map(|step| step.id))
}

/// The label of the step that Undo or Redo would act on, if it can.
pub fn next_label(way: Way) -> Option<String> {
    history()
        .with(|history| history.steps(way).last().filter(|it| it.reversal.is_possible()).map(|it| it.label.clone()))
}

/// Undoes or redoes one step.
pub fn travel(workbench: Workbench, way: Way) {
    if let Some(id) = history().with_untracked(|history| history.steps(way).last().map(|step| step.id)) {
        reverse(workbench, way, id);
    }
}

fn reverse(workbench: Workbench, way: Way, id: StepId) {
    let step = history().with_untracked(|history| history.steps(way).iter().find(|step| step.id == id).cloned());
    let Some(Step { label, reversal, notice, .. }) = step else { return };
    let (done, failed) = match way {
        Way::Undo => ("Undone", "Not undone"),
        Way::Redo => ("Redone", "Not redone"),
    };
    match reversal.make(workbench) {
        Ok(()) => {
            notice.into_iter().for_each(Notice::withdraw);
            history().update(|history| history.reverse(way, id));
            confirm(format!("{done}: {label}."));
        }
        Err(why) => _ = alert(format!("{failed}: {label}. {why}")),
    }
}

impl StepId {
    /// Shows `message`, with a button that undoes this step and no other.
    pub fn offer(self, workbench: Workbench, message: &str) {
        let notice = confirm(message);
        notice.undo(move || reverse(workbench, Way::Undo, self));
        if let Some(step) = history().write().done.iter_mut().find(|step| step.id == self) {
            step.notice = Some(notice);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::content::Overlay;
    use serde_json::json;

    fn weighing(weight: u32) -> Overlay {
        Overlay::from_value(json!({ "table": { "rarity": { "weights": { "rare": weight } } } })).unwrap()
    }

    fn type_weight(history: &mut History, from: u32, to: u32, progress: Progress) {
        let revision = Revision::between(&weighing(to), &weighing(from));
        history.add_typing("rare", Some(Change::Edit { set: "mine".to_owned(), revision }), progress);
    }

    #[test]
    fn keystrokes_are_one_step_until_the_field_is_left() {
        let mut history = History::default();
        type_weight(&mut history, 6, 1, Progress::Typing);
        type_weight(&mut history, 1, 12, Progress::Typing);
        history.add_typing("rare", None, Progress::Finished);
        type_weight(&mut history, 12, 3, Progress::Typing);
        assert_eq!(history.done.len(), 2);
        let Change::Edit { revision, .. } = &history.done[0].reversal else { panic!("not an edit") };
        assert_eq!(revision.apply(&weighing(12)), Some(weighing(6)));
    }

    #[test]
    fn a_keystroke_after_another_tabs_edit_starts_a_new_step() {
        let mut history = History::default();
        type_weight(&mut history, 6, 1, Progress::Typing);
        type_weight(&mut history, 40, 41, Progress::Typing);
        assert_eq!(history.done.len(), 2);
    }

    #[test]
    fn a_hundred_steps_are_kept_and_a_new_one_ends_redo() {
        let mut history = History::default();
        (0..150).for_each(|weight| type_weight(&mut history, weight, weight + 1, Progress::Finished));
        history.reverse(Way::Undo, history.last_id);
        assert_eq!((history.done.len(), history.undone.len()), (99, 1));
        type_weight(&mut history, 149, 7, Progress::Finished);
        assert_eq!((history.done.len(), history.undone.len()), (100, 0));
    }
}
