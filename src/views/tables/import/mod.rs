//! Brings in a table that the user already has, with a preview before anything changes.

mod grid;
mod plan;
mod uses;

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::import::{self, Correction, Import, RollTable};
use std::sync::Arc;

use super::editor::Editor;
use super::games::ImportGame;
use super::pages::Title;
use super::sets::{import_set, read_set};
use crate::state::drafts::{Draft, use_draft};
use crate::ui::{Choice, FilePicker, Pause, PickedFile, Problem, SelectField, TextField, alert, confirm, counted};
use crate::widgets::chart::{Bar, Chart, Rows};
use grid::GridEditor;
use plan::Plan;
use uses::Uses;

const EXAMPLE: &str = "01-60 Copper\n61-99 Silver\n00 Crown";
/// A shorter text is read at once, so that the buttons never act on an older one.
const SLOW_BYTES: usize = 50_000;
const PAUSE_MS: u64 = 200;

/// The text in the importer.
fn pasted() -> Draft<String> {
    use_draft("tables/import/text")
}

/// Puts `text` in the importer. What was there can be had back.
pub fn replace_pasted(text: String) {
    if let Some(before) = pasted().get_untracked().filter(|before| !before.trim().is_empty() && *before != text) {
        confirm("This took the place of the text that was in Import.").about("import").undo(|| pasted().set(before));
    }
    pasted().set(text);
}

/// What the text holds.
#[derive(Clone, PartialEq)]
pub enum Reading {
    Nothing,
    Unreadable(String),
    /// A whole set, as Export set writes it.
    Set(TablesFile),
    Tables(Arc<Import>),
}

fn read(text: &str, correction: &dyn Fn(usize) -> Correction) -> Reading {
    let reading = if text.trim().is_empty() {
        Ok(Reading::Nothing)
    } else if text.trim_start().starts_with('{') && text.contains("\"lootwright\"") && text.contains("\"changes\"") {
        read_set(text).map(Reading::Set)
    } else {
        Import::new(text, correction).map(|import| Reading::Tables(Arc::new(import))).map_err(|error| error.to_string())
    };
    reading.unwrap_or_else(Reading::Unreadable)
}

#[component]
pub fn ImportPage(editor: Editor) -> impl IntoView {
    let text = Memo::new(|_| pasted().get().unwrap_or_default());
    let (settled, file_fault) = (RwSignal::new(String::new()), RwSignal::new(None::<String>));
    let plan = Plan::new(editor, settled);
    let pause = Pause::new((move |text: String| settled.set(text)).into());
    Effect::new(move || {
        let text = text.get();
        plan.refusal.set(None);
        file_fault.set(None);
        if text.len() < SLOW_BYTES {
            pause.cancel();
            settled.set(text);
        } else {
            settled.set(String::new());
            pause.cue(PAUSE_MS, text);
        }
    });
    let open_file = move |file: PickedFile| match import::decode_with_warning(&file.bytes) {
        Ok((text, warning)) => {
            file_fault.set(None);
            replace_pasted(text);
            if let Some(warning) = warning {
                alert(warning);
            }
        }
        Err(why) => file_fault.set(Some(format!("\"{}\": {why}", file.name))),
    };
    let names = Memo::new(move |_| plan.import.with(|import| import.as_deref().map(table_choices).unwrap_or_default()));
    let has_several = move || names.with(Vec::len) > 1;
    let which = Signal::derive(move || format!("{} {}", plan.place().0, plan.place().1));
    let choose = move |place: String| {
        let (grid, which) = place.split_once(' ').unwrap_or_default();
        plan.revise(|options| (options.grid, options.which) = (grid.parse().unwrap_or(0), which.parse().unwrap_or(0)));
    };
    let unread = Signal::derive(move || {
        plan.grid.with(|grid| Some(grid.as_ref().filter(|grid| grid.tables.is_empty())?.unread.first()?.1.to_string()))
    });
    let other = move || match plan.reading.get() {
        Reading::Unreadable(why) => Some(view! { <Problem text=Some(why) /> }.into_any()),
        Reading::Set(file) => Some(view! { <WholeSet plan file /> }.into_any()),
        Reading::Nothing | Reading::Tables(_) => None,
    };
    view! {
        <div class="stack import-page">
            <Title>"Import"</Title>
            <p class="hint">
                "A list, text ^weight, dice ranges, CSV, Markdown, or a table from Foundry VTT, Obsidian, Perchance or Roll20. "
                "Nothing changes until you say so."
            </p>
            <TextField label="Paste a table" rows=7 placeholder=EXAMPLE value=text on_input=|text: String| pasted().set(text) />
            <div class="row"><FilePicker label="Open a file" on_file=open_file /><ImportGame editor /></div>
            <Problem text=file_fault />
            {other}
            <Show when=has_several>
                <SelectField label="Table in the text" value=which choices=names on_change=choose />
            </Show>
            <Show when=move || plan.grid.with(|grid| grid.as_ref().is_some_and(|grid| grid.row_count > 0))>
                <GridEditor plan />
            </Show>
            <Problem text=unread />
            <Show when=move || plan.chosen.with(Option::is_some)>
                <div class="import-plan">
                    <Preview plan />
                    <Uses plan />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn WholeSet(plan: Plan, file: TablesFile) -> impl IntoView {
    let changes = counted(file.overlay.changes().count(), "change");
    let about = format!("This is the set of tables \"{}\", with {changes}.", file.name);
    let adopt = move |_| plan.finish(import_set(plan.editor, file.clone()));
    view! {
        <div class="row">
            <p>{about}</p>
            <button type="button" class="primary" on:click=adopt>"Add it to my sets"</button>
            <Problem text=plan.refusal />
        </div>
    }
}

/// Each table by its grid and its place there, and each grid that gave none.
fn table_choices(import: &Import) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (at, grid) in import.grids.iter().enumerate() {
        let tables = import.tables[grid.tables.clone()].iter().enumerate();
        choices.extend(tables.map(|(which, table)| Choice::new(format!("{at} {which}"), &table.name)));
        if grid.tables.is_empty() {
            let name = if grid.name.is_empty() { "Table" } else { &grid.name };
            choices.push(Choice::new(format!("{at} 0"), format!("{name} (not read)")));
        }
    }
    choices
}

fn bars(table: &RollTable) -> Vec<Bar> {
    table
        .rows_with_quantities()
        .iter()
        .zip(table.chances())
        .map(|(row, chance)| Bar::new("", &row.text, chance))
        .collect()
}

#[component]
fn Preview(plan: Plan) -> impl IntoView {
    let bars = Memo::new(move |_| plan.chosen.with(|table| table.as_ref().map(bars).unwrap_or_default()));
    let summary = move || {
        let table = plan.chosen.get()?;
        let heading = format!("Preview: {}, {}", table.name, counted(table.rows.len(), "row"));
        let warnings = table.warnings.into_iter().map(|warning| view! { <li>{warning}</li> }).collect_view();
        Some(view! { <div class="stack"><h3>{heading}</h3><ul class="warnings">{warnings}</ul></div> })
    };
    view! { <div class="stack">{summary}<Chart heading="Row" bars rows=Rows::Results /></div> }
}
