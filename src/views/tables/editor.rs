//! What the Tables view shows, and how an edit is tried: saved if the tables stay valid, and else kept as a draft.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Fields, Overlay, Section};
use serde_json::Value;

use super::ask::Asker;
use super::history::{Refusal, abandon, offer_undo, save};
use super::names::{name_in, sentence};
use super::spot::Spot;
use crate::state::route::{Router, use_router};
use crate::state::workbench::{Workbench, use_workbench, with_generator};
use crate::ui::alert;
use crate::ui::kit::{Pause, effect, memo};

/// Edits that are not valid yet. Some take two steps, such as raising a minimum and then its maximum.
#[derive(Clone, Default)]
struct Draft {
    edits: Vec<(Spot, Value)>,
    /// The spot at which to explain why, and the explanation.
    fault: Option<(Spot, String)>,
}

/// The tables in force. A set that cannot be used leaves the built-in ones.
pub fn in_force(workbench: Workbench, built_in: Tables) -> Signal<Tables> {
    memo(move || workbench.tables.get().unwrap_or_else(|_| built_in.clone()))
}

/// Follows `tables` once edits pause, for work that must not hold up the odds.
pub fn settled(tables: Signal<Tables>) -> Signal<Tables> {
    let late = RwSignal::new(tables.get_untracked());
    let pause = Pause::new((move |_| late.set(tables.get_untracked())).into());
    effect(move || {
        tables.track();
        pause.cue(200, String::new());
    });
    memo(move || late.get())
}

/// `SECTION/ID` for everything that is switched on and cannot drop under any preset.
pub fn never_drops(settled: Signal<Tables>) -> Signal<Vec<String>> {
    memo(move || {
        let tables = settled.get();
        // Everything in an edition was proved to drop when it was frozen.
        if tables.overlay().is_empty() {
            return Vec::new();
        }
        let never = with_generator(&tables, |generator| generator.never_drops()).unwrap_or_default();
        never.iter().map(|(section, share)| format!("{}/{}", section.key(), share.id)).collect()
    })
}

#[derive(Clone, Copy)]
pub struct Editor {
    pub workbench: Workbench,
    pub router: Router,
    pub asker: Asker,
    pub built_in: Signal<Tables>,
    pub tables: Signal<Tables>,
    pub settled: Signal<Tables>,
    pub never: Signal<Vec<String>>,
    /// Goes up when the user switches sets, which starts the open page afresh.
    pub switches: RwSignal<usize>,
    /// The text in the importer.
    pub pasted: RwSignal<String>,
    draft: RwSignal<Draft>,
}

thread_local! {
    /// Outlasts the view, so that a look at Odds does not cost what was pasted.
    static PASTED: ArcRwSignal<String> = ArcRwSignal::default();
}

impl Editor {
    pub fn new(built_in: Tables) -> Self {
        let workbench = use_workbench();
        let tables = in_force(workbench, built_in.clone());
        let settled = settled(tables);
        Self {
            workbench,
            router: use_router(),
            asker: Asker::new(),
            built_in: memo(move || {
                Tables::new(tables.get().edition(), &Overlay::default()).unwrap_or_else(|_| built_in.clone())
            }),
            tables,
            settled,
            never: never_drops(settled),
            switches: RwSignal::new(0),
            pasted: PASTED.with(|pasted| pasted.clone().into()),
            draft: RwSignal::default(),
        }
    }

    /// The value at `spot` as it was last typed, valid or not.
    pub fn get(self, spot: &Spot) -> Value {
        let tables = self.tables.get();
        let Some(entry) = tables.entry(spot.section, &spot.id) else { return Value::Null };
        self.draft.with(|draft| {
            if draft.edits.is_empty() { spot.read(&entry.fields) } else { spot.read(&draft.apply(&tables, spot)) }
        })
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

    pub fn set(self, spot: &Spot, value: Value, is_typing: bool) {
        let (tables, mut draft) = (self.tables.get(), self.draft.get());
        if tables.entry(spot.section, &spot.id).is_none() {
            return;
        }
        draft.edits.pop_if(|last| last.0 == *spot);
        draft.edits.push((spot.clone(), value));
        let mut overlay = tables.overlay().clone();
        for (spot, _) in &draft.edits {
            overlay.put(tables.edition(), spot.section, &spot.id, &draft.apply(&tables, spot));
        }
        let part = if spot.column.is_empty() && !spot.row.is_empty() { &spot.row } else { spot.key };
        let label = format!("{part} of {}", name_in(&tables, spot.section, &spot.id));
        let Err(refusal) = save(self.workbench, overlay.clone(), &label, is_typing) else { return self.discard() };
        // Weights are saved at every keystroke, and the 1 of a refused 1,000 was never meant.
        if spot.key == "weights" {
            abandon(self.workbench, &label);
        }
        let blamed = match &refusal {
            Refusal::Invalid(problem) => {
                draft.edits.iter().rfind(|edit| edit.0.is_blamed_by(problem)).zip(Some(problem))
            }
            Refusal::Other(_) => None,
        };
        draft.fault = Some(match blamed {
            Some(((spot, _), problem)) => match problem.field.split_once('/') {
                Some((_, row)) => (spot.clone(), format!("Row \"{row}\": {}.", problem.message)),
                None => (spot.clone(), sentence(&problem.message)),
            },
            None => (spot.clone(), self.explain(refusal, &overlay)),
        });
        // A row that was removed has no control left to show the message.
        if let Some((at, _)) = &mut draft.fault
            && at.column.is_empty()
            && draft.edits.iter().rfind(|edit| edit.0 == *at).is_some_and(|edit| edit.1.is_null())
        {
            at.row.clear();
        }
        draft.fault.iter_mut().for_each(|fault| fault.1 += " Not saved.");
        self.draft.set(draft);
    }

    /// A refusal in words. A phrase is named by its text, since its id means nothing to the user.
    pub fn explain(self, refusal: Refusal, overlay: &Overlay) -> String {
        match refusal {
            Refusal::Invalid(problem) if problem.section == Section::Phrase => {
                let typed =
                    overlay.change(Section::Phrase, &problem.id).and_then(|change| change.get("text")?.as_str());
                let text = typed.map_or_else(|| name_in(&self.tables.get(), Section::Phrase, &problem.id), Into::into);
                let bank = problem.id.split('/').next().unwrap_or_default();
                format!("In bank \"{bank}\", row \"{text:.80}\": {}.", problem.message)
            }
            Refusal::Invalid(problem) => problem.to_string(),
            Refusal::Other(why) => why,
        }
    }

    /// Makes a whole edit or none of it, and offers Undo.
    pub fn apply(self, overlay: Overlay, done: &str) -> Result<(), String> {
        if overlay != *self.tables.get().overlay() {
            save(self.workbench, overlay.clone(), done, false).map_err(|refusal| self.explain(refusal, &overlay))?;
            offer_undo(self.workbench, &sentence(done));
        }
        self.discard();
        Ok(())
    }

    /// As [`apply`](Self::apply), for a button that has no field to show an error at.
    pub fn attempt(self, overlay: Overlay, done: &str) -> bool {
        self.apply(overlay, done).map_err(|why| alert(format!("Nothing was changed. {why}"))).is_ok()
    }

    pub fn fault(self, spot: &Spot) -> Option<String> {
        self.draft.with(|draft| draft.fault.as_ref().filter(|fault| fault.0 == *spot).map(|fault| fault.1.clone()))
    }

    pub fn has_draft(self) -> bool {
        self.draft.with(|draft| !draft.edits.is_empty())
    }

    pub fn discard(self) {
        if untrack(|| self.has_draft()) {
            self.draft.set(Draft::default());
        }
    }
}

impl Draft {
    /// The fields of `spot`'s entry, with these edits made.
    fn apply(&self, tables: &Tables, spot: &Spot) -> Fields {
        let mut fields = tables.entry(spot.section, &spot.id).map(|entry| entry.fields.clone()).unwrap_or_default();
        for (edited, value) in self.edits.iter().filter(|edit| edit.0.section == spot.section && edit.0.id == spot.id) {
            edited.write(&mut fields, value.clone());
        }
        fields
    }
}
