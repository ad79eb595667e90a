//! The page that edits one of the user's roll tables. What is valid is saved as it is typed, and the rest is a draft.

use leptos::prelude::*;
use lootwright_engine::free_table::{FreeTable, Roller};
use lootwright_engine::import::Row;
use lootwright_engine::{Weight, percent};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

use super::link_to;
use crate::state::drafts::{Draft, use_draft};
use crate::state::editing::Progress;
use crate::state::roll_tables::{self, StoredTable, Swap};
use crate::state::storage::Record;
use crate::state::undo::{self, Change};
use crate::ui::{Glyph, IconButton, Pager, PagerBar, Problem, TextField, alert, capital, focus, glyph, over_limit};
use crate::views::tables::editor::Editor;
use crate::views::tables::pages::Title;

const PAGE: usize = 20;
const MAX_NAME_CHARS: usize = 200;

/// What has been typed and not saved.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Unsaved {
    name: Option<String>,
    /// By row: a weight that was refused, and why.
    weights: BTreeMap<usize, (String, String)>,
}

#[derive(Clone, Copy)]
struct Form {
    editor: Editor,
    kept: Memo<Option<Record<StoredTable>>>,
    chances: Memo<Vec<f64>>,
    draft: Draft<Unsaved>,
}

impl Form {
    fn row(self, at: usize) -> Option<Row> {
        self.kept.get()?.data.0.table().rows.get(at).cloned()
    }

    fn name(self) -> String {
        self.kept.get().map(|kept| kept.data.0.table().name.clone()).unwrap_or_default()
    }

    fn unsaved(self) -> Unsaved {
        self.draft.get().unwrap_or_default()
    }

    fn note(self, revise: &dyn Fn(&mut Unsaved)) {
        let mut unsaved = self.unsaved();
        revise(&mut unsaved);
        if unsaved == Unsaved::default() { self.draft.clear() } else { self.draft.set(unsaved) }
    }

    /// What Undo calls a change, such as "row 3 of the roll table".
    fn label(self, part: &str) -> String {
        format!("{part} the roll table \"{:.60}\"", self.name())
    }

    /// The change that `revise` makes to the rows, if it makes any.
    fn change(self, revise: &dyn Fn(&mut Vec<Row>)) -> Result<Option<Change>, String> {
        let Some(kept) = self.kept.get() else { return Ok(None) };
        let (from, mut rows) = (kept.data.0.clone(), kept.data.0.table().rows.clone());
        revise(&mut rows);
        let to = from.with_rows(rows).map_err(|error| error.to_string())?;
        Ok((to != from).then(|| Change::RollTables(vec![Swap { id: kept.id, from: Some(from), to: Some(to) }])))
    }

    fn save(self, part: &str, progress: Progress, revise: &dyn Fn(&mut Vec<Row>)) -> Result<(), String> {
        undo::perform_typing(self.editor.workbench, &self.label(part), self.change(revise)?, progress)
            .map_err(|refusal| refusal.to_string())
    }

    fn write(self, at: usize, text: &str, progress: Progress) {
        let write = |rows: &mut Vec<Row>| rows.iter_mut().skip(at).take(1).for_each(|row| row.text = text.to_owned());
        if let Err(why) = self.save(&format!("row {} of", at + 1), progress, &write) {
            alert(why);
        }
    }

    fn weigh(self, at: usize, typed: &str, progress: Progress) {
        let part = format!("the weight of row {} of", at + 1);
        let saved = typed.parse::<Weight>().map_err(|error| capital(&format!("{error}."))).and_then(|weight| {
            self.save(&part, progress, &|rows| rows.iter_mut().skip(at).take(1).for_each(|row| row.weight = weight))
        });
        if saved.is_err() {
            // The 1 of a refused 1,000 was never meant.
            undo::abandon_typing(self.editor.workbench, &self.label(&part));
        }
        self.note(&|unsaved| match &saved {
            Ok(()) => _ = unsaved.weights.remove(&at),
            Err(why) => _ = unsaved.weights.insert(at, (typed.to_owned(), format!("{why} Not saved."))),
        });
    }

    fn remove(self, at: usize) -> Result<(), String> {
        if self.chances.with(Vec::len) == 1 {
            return Err("A roll table needs one row at least. To be rid of it, press Done and then Delete.".to_owned());
        }
        let Some(change) = self.change(&|rows| _ = (at < rows.len()).then(|| rows.remove(at)))? else { return Ok(()) };
        let step = undo::perform(self.editor.workbench, &self.label("removed a row of"), change);
        step.map_err(|refusal| refusal.to_string())?.offer(self.editor.workbench, "Removed the row.");
        self.note(&|unsaved| {
            let kept = std::mem::take(&mut unsaved.weights).into_iter().filter(|(row, _)| *row != at);
            unsaved.weights = kept.map(|(row, typed)| (row - usize::from(row > at), typed)).collect();
        });
        Ok(())
    }

    /// Why the table cannot have this name.
    fn name_fault(self, name: &str) -> Option<String> {
        let own = self.kept.get()?;
        let is_taken = || roll_tables::list().iter().any(|other| other.id != own.id && other.data.0.is_called(name));
        let fault = if name.trim().is_empty() {
            "Give it a name."
        } else if name.contains(['[', ']']) {
            "A name cannot have square brackets, since rows name a table between them."
        } else if !own.data.0.is_called(name) && is_taken() {
            "Another of your roll tables has that name."
        } else {
            return over_limit(name, MAX_NAME_CHARS);
        };
        Some(format!("{fault} Not saved."))
    }

    /// Saves the name that was typed, in the rows that name this table too.
    fn rename(self) -> Result<(), String> {
        let (Some(name), Some(own)) = (self.unsaved().name, self.kept.get()) else { return Ok(()) };
        if self.name_fault(&name).is_some() {
            return Ok(());
        }
        let (old, name, all) = (self.name(), name.trim(), roll_tables::list());
        let has_older_twin = all.iter().any(|other| other.id < own.id && other.data.0.is_called(&old));
        let mut swaps = Vec::new();
        for kept in all.iter().rev() {
            let from = &kept.data.0;
            let to = if has_older_twin { Ok(from.clone()) } else { from.following_rename(&old, name) };
            let to = if kept.id == own.id { to.and_then(|to| to.renamed(name)) } else { to };
            let to = Some(to.map_err(|error| error.to_string())?).filter(|to| to != from);
            swaps.extend(to.map(|to| Swap { id: kept.id.clone(), from: Some(from.clone()), to: Some(to) }));
        }
        if !swaps.is_empty() {
            undo::perform(self.editor.workbench, &self.label("renamed"), Change::RollTables(swaps))
                .map_err(|refusal| refusal.to_string())?;
        }
        self.note(&|unsaved| unsaved.name = None);
        Ok(())
    }
}

fn fault_of(table: &FreeTable) -> Option<String> {
    let named = roll_tables::named_by(table);
    let roller = Roller::new([table].into_iter().chain(&named).map(FreeTable::table));
    roller.table(0, 0).fault().map(ToString::to_string)
}

fn report(outcome: Result<(), String>) {
    outcome.unwrap_or_else(|why| _ = alert(why));
}

#[component]
pub fn RollTableForm(editor: Editor, id: String) -> impl IntoView {
    let (draft, id) = (use_draft(format!("rolltable/{id}")), StoredValue::new(id));
    let kept = Memo::new(move |_| roll_tables::get(&id.read_value()));
    let chances = Memo::new(move |_| kept.get().map(|kept| kept.data.0.table().probabilities()).unwrap_or_default());
    let form = Form { editor, kept, chances, draft };
    let pager = Pager::new(PAGE, Signal::derive(move || chances.with(Vec::len)));
    focus("#open-title");

    let name = Signal::derive(move || form.unsaved().name.unwrap_or_else(|| form.name()));
    let name_fault = Signal::derive(move || form.name_fault(&form.unsaved().name?));
    let type_name = move |name: String| form.note(&|unsaved| unsaved.name = Some(name.clone()));
    let rename = move |_: String| report(form.rename());
    let add = move |_| {
        let row = Row { text: String::new(), weight: Weight::ONE };
        report(form.save("added a row to", Progress::Finished, &|rows| rows.push(row.clone())));
        pager.page.set(chances.with(Vec::len).saturating_sub(1) / PAGE);
        focus(".roll-rows li:last-child textarea");
    };
    let done = move |_| {
        report(form.rename());
        editor.router.replace(link_to(&id.get_value()));
    };
    let own_dice = move || {
        let dice = kept.get()?.data.0.table().numbering.as_ref()?.dice.to_string();
        Some(format!(" It is rolled on {dice} until you change a weight, or add or remove a row."))
    };
    view! {
        <div class="stack">
            <div class="entry-head">
                <Title>{move || form.name()}</Title>
                <button type="button" class="primary no-print" on:click=done>{glyph(Glyph::Check)}"Done"</button>
            </div>
            <TextField label="Name" value=name error=name_fault on_input=type_name on_change=rename />
            <p class="hint">
                "Dice such as 2d6 are rolled, and [[Name]] rolls on your table of that name. "
                "Changes are saved as you type."
                {own_dice}
            </p>
            <div class="roll-row roll-heads" aria-hidden="true">
                <span>"Row"</span><span>"Weight"</span><span class="number">"Chance"</span>
            </div>
            <ol class="roll-rows"><For each=move || pager.range() key=|at| *at let:at><RowFields form at /></For></ol>
            <PagerBar pager />
            <div class="row no-print">
                <button type="button" on:click=add>{glyph(Glyph::Plus)}"Add a row"</button>
                <Show when=move || name_fault.with(Option::is_some) || !form.unsaved().weights.is_empty()>
                    <button type="button" class="quiet" on:click=move |_| draft.clear()>
                        "Discard what is not saved"
                    </button>
                </Show>
            </div>
            <Problem text=Memo::new(move |_| fault_of(&kept.get()?.data.0)) />
        </div>
    }
}

#[component]
fn RowFields(form: Form, at: usize) -> impl IntoView {
    let text = Memo::new(move |_| form.row(at).map(|row| row.text).unwrap_or_default());
    let refused = Memo::new(move |_| form.unsaved().weights.remove(&at));
    // A weight keeps its spelling, such as "1." on the way to "1.5".
    let typed = RwSignal::new(String::new());
    let weight = Memo::new(move |_| {
        let saved = form.row(at).map(|row| row.weight).unwrap_or_default();
        let spelled = || if typed.read().parse::<Weight>() == Ok(saved) { typed.get() } else { saved.to_string() };
        refused.get().map_or_else(spelled, |refused| refused.0)
    });
    let type_weight = move |text: String| {
        form.weigh(at, &text, Progress::Typing);
        typed.set(text);
    };
    view! {
        <li class="roll-row">
            <TextField
                label=format!("Row {}", at + 1)
                hide_label=true
                rows=1
                value=text
                on_input=move |text: String| form.write(at, &text, Progress::Typing)
                on_change=move |text: String| form.write(at, &text, Progress::Finished)
            />
            <TextField
                label=format!("Weight of row {}", at + 1)
                hide_label=true
                value=weight
                error=Signal::derive(move || refused.get().map(|refused| refused.1))
                on_input=type_weight
                on_change=move |text: String| form.weigh(at, &text, Progress::Finished)
            />
            <span class="number">{move || form.chances.read().get(at).copied().map(percent)}</span>
            <IconButton
                glyph=Glyph::Trash
                label=Signal::derive(move || format!("Remove row {} of {}", at + 1, form.chances.with(Vec::len)))
                on_click=move || report(form.remove(at))
            />
        </li>
    }
}
