//! Saves edits to the set of tables in force, and takes them back.

use leptos::prelude::*;
use lootwright_engine::Error;
use lootwright_engine::content::{Overlay, Problem, TablesFile};

use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet, Workbench, tables_of};
use crate::ui::kit::{Node, button_if, derive};
use crate::ui::{Glyph, alert, confirm, shortcut, withdraw};

/// The topic of the toast that offers to undo the last step.
const UNDO: &str = "tables";
const MOST_STEPS: usize = 100;

/// Why an edit was not made.
#[derive(Clone, PartialEq)]
pub enum Refusal {
    Invalid(Problem),
    Other(String),
}

#[derive(Clone)]
struct Step {
    set: String,
    label: String,
    /// The overlay on either side of it: what it leads from, and what it leads to.
    sides: [Overlay; 2],
    /// Whether the user is still typing this value.
    is_open: bool,
}

thread_local! {
    /// The steps to undo, and the steps to redo.
    static STEPS: ArcRwSignal<[Vec<Step>; 2]> = ArcRwSignal::default();
}

/// A name that no stored set has.
pub fn unused_name(stem: &str) -> String {
    let sets = use_store().list::<TableSet>(SETS);
    let mut names = (1..).map(|number| if number == 1 { stem.to_owned() } else { format!("{stem} {number}") });
    names.find(|name| sets.iter().all(|set| set.data.0.name != *name)).unwrap_or_default()
}

pub fn validate(edition: u32, overlay: &Overlay) -> Result<lootwright_engine::Tables, Refusal> {
    tables_of(edition, overlay).map_err(|error| match error {
        Error::Tables(problem) => Refusal::Invalid(problem),
        other => Refusal::Other(other.to_string()),
    })
}

/// Stores `overlay` in the set in force, or in a new one, and returns the set's id.
fn store(workbench: Workbench, overlay: &Overlay) -> Result<String, Refusal> {
    let edition = workbench.own().0;
    validate(edition, overlay)?;
    // A set that cannot be used is left as it is.
    let stored = match workbench.active.get().filter(|_| workbench.tables.get().is_ok()) {
        Some(set) => {
            let file = TablesFile::new(&set.data.0.name, edition, overlay.clone());
            use_store().put(SETS, &set.id, &TableSet(file)).then_some(set.id)
        }
        None => {
            let name = unused_name("My tables");
            let id = workbench.add(TablesFile::new(&name, edition, overlay.clone()));
            let id = id.filter(|id| workbench.activate(Some(id)));
            id.inspect(|_| _ = confirm(format!("Your changes are kept as \"{name}\".")))
        }
    };
    stored.ok_or_else(|| Refusal::Other("There is no room in this browser's storage for this change.".to_owned()))
}

/// Puts `overlay` in force as one step. Keystrokes under one `label` join up, until one is not `is_typing`.
pub fn save(workbench: Workbench, overlay: Overlay, label: &str, is_typing: bool) -> Result<(), Refusal> {
    withdraw(UNDO);
    let before = workbench.own().1;
    let set = if overlay == before { None } else { Some(store(workbench, &overlay)?) };
    STEPS.with(Clone::clone).update(|[done, undone]| {
        let open = done.last_mut().filter(|last| last.is_open && last.label == label && last.sides[1] == before);
        match (open, set) {
            (Some(last), _) => (last.sides[1], last.is_open) = (overlay, is_typing),
            (None, Some(set)) => {
                undone.retain(|step| step.set != set);
                done.drain(..(done.len() + 1).saturating_sub(MOST_STEPS));
                done.push(Step { set, label: label.to_owned(), sides: [before, overlay], is_open: is_typing });
            }
            (None, None) => {}
        }
    });
    Ok(())
}

/// Takes back what the keystrokes under `label` have saved so far, since the value that they led to was refused.
pub fn abandon(workbench: Workbench, label: &str) {
    let Some((at, step)) = next(workbench, 0).filter(|(_, step)| step.is_open && step.label == label) else { return };
    if store(workbench, &step.sides[0]).is_ok() {
        STEPS.with(Clone::clone).update(|steps| drop(steps[0].remove(at)));
    }
}

/// The step that can be undone (0) or redone (1). After an edit in another tab there is none: it would be lost.
fn next(workbench: Workbench, way: usize) -> Option<(usize, Step)> {
    let set = workbench.active.get()?;
    STEPS.with(Clone::clone).with(|steps| {
        let at = steps[way].iter().rposition(|step| step.set == set.id)?;
        Some((at, steps[way][at].clone())).filter(|(_, step)| step.sides[1 - way] == set.data.0.overlay)
    })
}

fn travel(workbench: Workbench, way: usize) {
    let Some((at, step)) = next(workbench, way) else { return };
    if store(workbench, &step.sides[way]).is_ok() {
        confirm(format!("{}: {}.", ["Undone", "Redone"][way], step.label));
        STEPS.with(Clone::clone).update(|steps| {
            steps[way].remove(at);
            steps[1 - way].push(Step { is_open: false, ..step });
        });
    }
}

/// Says what was just saved, and offers to take it back.
pub fn offer_undo(workbench: Workbench, message: &str) {
    let saved = workbench.own().1;
    confirm(message).about(UNDO).action("Undo", move || {
        if workbench.own().1 == saved {
            travel(workbench, 0);
        } else {
            alert("The tables have changed since then. Use Undo in Tables to go back a step at a time.");
        }
    });
}

/// Undo and Redo. While `has_draft`, Undo calls `discard` instead.
pub fn buttons(workbench: Workbench, has_draft: Signal<bool>, discard: impl Fn() + Copy + 'static) -> [Node; 2] {
    let undo = move || if has_draft.get() { discard() } else { travel(workbench, 0) };
    let redo = move || {
        discard();
        travel(workbench, 1);
    };
    shortcut("u", "Undo the last edit", undo);
    shortcut("r", "Redo it", redo);
    [
        button_if(derive(move || has_draft.get() || next(workbench, 0).is_some()), "", Some(Glyph::Undo), "Undo", undo),
        button_if(derive(move || next(workbench, 1).is_some()), "icon redo", Some(Glyph::Undo), "Redo", redo),
    ]
}
