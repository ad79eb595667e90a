//! Reads and changes the set of tables in force, for Tables and Odds alike.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Problem, Revision, Section, TablesFile};
use lootwright_engine::{Error, Tables};
use std::fmt;

use super::storage::use_store;
use super::undo::{self, Change};
use super::workbench::{SETS, TableSet, Workbench, tables_of, with_generator};
use crate::ui::{Pause, confirm};

const SETTLE_MS: u64 = 200;

/// Names one entry of the tables.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EntryId {
    pub section: Section,
    pub id: String,
}

impl EntryId {
    pub fn new(section: Section, id: &str) -> Self {
        Self { section, id: id.to_owned() }
    }
}

/// Why a change was not made.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Invalid(Problem),
    NoRoom,
    Other(String),
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(problem) => problem.fmt(out),
            Self::NoRoom => out.write_str("There is no room in this browser's storage for this change."),
            Self::Other(why) => out.write_str(why),
        }
    }
}

/// Whether more keystrokes of a value may follow, and join the same step of Undo.
#[derive(Clone, Copy, PartialEq)]
pub enum Progress {
    Typing,
    Finished,
}

/// The tables in force. A set that cannot be used leaves the built-in ones.
pub fn in_force(workbench: Workbench, built_in: Tables) -> Memo<Tables> {
    Memo::new(move |_| workbench.tables.get().unwrap_or_else(|_| built_in.clone()))
}

/// Follows `tables` once edits pause, for work that must not hold up the odds.
pub fn settled(tables: Memo<Tables>) -> Memo<Tables> {
    let late = RwSignal::new(tables.get_untracked());
    let pause = Pause::new((move |_| late.set(tables.get_untracked())).into());
    Effect::new(move || {
        tables.track();
        pause.cue(SETTLE_MS, String::new());
    });
    Memo::new(move |_| late.get())
}

/// Everything that is switched on and cannot drop under any preset.
pub fn never_drops(settled: Memo<Tables>) -> Memo<Vec<EntryId>> {
    Memo::new(move |_| {
        let tables = settled.get();
        // Everything in an edition was proved to drop when it was frozen.
        if tables.overlay().is_empty() {
            return Vec::new();
        }
        let never = with_generator(&tables, |generator| generator.never_drops()).unwrap_or_default();
        never.iter().map(|(section, share)| EntryId::new(*section, &share.id)).collect()
    })
}

/// A name that no stored set has.
pub fn unused_name(stem: &str) -> String {
    let sets = use_store().list::<TableSet>(SETS);
    let mut names = (1..).map(|number| if number == 1 { stem.to_owned() } else { format!("{stem} {number}") });
    names.find(|name| sets.iter().all(|set| set.data.0.name != *name)).unwrap_or_default()
}

pub fn validate(edition: u32, overlay: &Overlay) -> Result<Tables, Refusal> {
    tables_of(edition, overlay).map_err(|error| match error {
        Error::Tables(problem) => Refusal::Invalid(problem),
        other => Refusal::Other(other.to_string()),
    })
}

/// Saves what was typed into a field. Keystrokes under one `label` are one step of Undo.
pub fn save_field(workbench: Workbench, overlay: &Overlay, label: &str, progress: Progress) -> Result<(), Refusal> {
    let reversal = store(workbench, overlay)?;
    undo::record_typing(label, reversal, progress);
    Ok(())
}

/// Saves the work of a button as one step, says so in `message`, and offers Undo.
pub fn save_step(workbench: Workbench, overlay: &Overlay, label: &str, message: &str) -> Result<(), Refusal> {
    if let Some(reversal) = store(workbench, overlay)? {
        undo::record(label, reversal).offer(workbench, message);
    }
    Ok(())
}

/// Stores `overlay` in the set in force, or in a new one. Returns what takes that back, if anything changed.
fn store(workbench: Workbench, overlay: &Overlay) -> Result<Option<Change>, Refusal> {
    let (edition, before) = workbench.own();
    if *overlay == before {
        return Ok(None);
    }
    validate(edition, overlay)?;
    // A set that cannot be used is left as it is.
    let set = match workbench.active.get().filter(|_| workbench.tables.with(Result::is_ok)) {
        Some(set) => {
            put_set(&set.id, TablesFile::new(&set.data.0.name, edition, overlay.clone()))?;
            set.id
        }
        None => start_set(workbench, edition, overlay)?,
    };
    Ok(Some(Change::Edit { set, revision: Revision::between(overlay, &before) }))
}

fn start_set(workbench: Workbench, edition: u32, overlay: &Overlay) -> Result<String, Refusal> {
    let name = unused_name("My tables");
    let id = workbench.add(TablesFile::new(&name, edition, overlay.clone()));
    let id = id.filter(|id| workbench.activate(Some(id))).ok_or(Refusal::NoRoom)?;
    confirm(format!("Your changes are kept as \"{name}\"."));
    Ok(id)
}

pub(super) fn put_set(id: &str, file: TablesFile) -> Result<(), Refusal> {
    let (store, set) = (use_store(), TableSet(file));
    // An edit that waits for room is in force meanwhile, and the store has said that it is not saved yet.
    let is_waiting = || store.get::<TableSet>(SETS, id).is_some_and(|stored| stored.data.0 == set.0);
    if store.put(SETS, id, &set) || is_waiting() { Ok(()) } else { Err(Refusal::NoRoom) }
}
