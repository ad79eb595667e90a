//! Brings in a table that the user already has, with a preview before anything changes.

mod plan;
mod uses;

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::import::{self, RollTable};
use std::sync::Arc;

use super::editor::Editor;
use super::pages::Title;
use super::rolls;
use super::sets::{import_set, read_set};
use crate::state::drafts::{Draft, use_draft};
use crate::ui::{Choice, FilePicker, Pause, PickedFile, Problem, SelectField, TextField, alert, confirm, counted};
use crate::widgets::chart::{Chart, Rows};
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
enum Reading {
    Nothing,
    Unreadable(String),
    /// A whole set, as Export set writes it.
    Set(TablesFile),
    Tables(Arc<Vec<RollTable>>),
}

fn read(text: &str) -> Reading {
    let reading = if text.trim().is_empty() {
        Ok(Reading::Nothing)
    } else if text.trim_start().starts_with('{') && text.contains("\"lootwright\"") && text.contains("\"changes\"") {
        read_set(text).map(Reading::Set)
    } else {
        import::read(text).map(|tables| Reading::Tables(Arc::new(tables))).map_err(|error| error.to_string())
    };
    reading.unwrap_or_else(Reading::Unreadable)
}

#[component]
pub fn ImportPage(editor: Editor) -> impl IntoView {
    let text = Memo::new(|_| pasted().get().unwrap_or_default());
    let reading = RwSignal::new(Reading::Nothing);
    let tables = Memo::new(move |_| match reading.get() {
        Reading::Tables(tables) => tables,
        _ => Arc::default(),
    });
    let plan = Plan::new(editor, tables);
    let pause = Pause::new((move |text: String| reading.set(read(&text))).into());
    Effect::new(move || {
        let text = text.get();
        plan.refusal.set(None);
        if text.len() < SLOW_BYTES {
            pause.cancel();
            reading.set(untrack(|| read(&text)));
        } else {
            reading.set(Reading::Nothing);
            pause.cue(PAUSE_MS, text);
        }
    });
    let open_file = move |file: PickedFile| match import::decode_with_warning(&file.bytes) {
        Ok((text, warning)) => {
            replace_pasted(text);
            if let Some(warning) = warning {
                alert(warning);
            }
        }
        Err(why) => reading.set(Reading::Unreadable(format!("\"{}\": {why}", file.name))),
    };
    let other = move || match reading.get() {
        Reading::Unreadable(why) => Some(view! { <Problem text=Some(why) /> }.into_any()),
        Reading::Set(file) => Some(view! { <WholeSet plan file /> }.into_any()),
        Reading::Nothing | Reading::Tables(_) => None,
    };
    view! {
        <div class="stack import-page">
            <Title>"Import"</Title>
            <p class="hint">
                "A list, text ^weight, dice ranges, CSV, a Markdown table or a Foundry VTT table. "
                "Nothing changes until you say so."
            </p>
            <TextField label="Paste a table" rows=7 placeholder=EXAMPLE value=text on_input=|text: String| pasted().set(text) />
            <div class="row"><FilePicker label="Open a file" on_file=open_file /></div>
            {other}
            <Show when=move || plan.chosen.with(Option::is_some)>
                <div class="import-plan">
                    <Preview plan tables />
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

#[component]
fn Preview(plan: Plan, tables: Memo<Arc<Vec<RollTable>>>) -> impl IntoView {
    let names = Memo::new(move |_| {
        tables.get().iter().enumerate().map(|(at, table)| Choice::new(at, &table.name)).collect::<Vec<_>>()
    });
    let has_several = move || names.with(Vec::len) > 1;
    let which = Signal::derive(move || plan.options().which.to_string());
    let choose = move |at: String| plan.revise(|options| options.which = at.parse().unwrap_or_default());
    let bars = Memo::new(move |_| plan.chosen.with(|table| table.as_ref().map(rolls::bars).unwrap_or_default()));
    let summary = move || {
        let table = plan.chosen.get()?;
        let heading = format!("Preview: {}, {}", table.name, counted(table.rows.len(), "row"));
        let warnings = table.warnings.into_iter().map(|warning| view! { <li>{warning}</li> }).collect_view();
        Some(view! { <div class="stack"><h3>{heading}</h3><ul class="warnings">{warnings}</ul></div> })
    };
    view! {
        <div class="stack">
            <Show when=has_several>
                <SelectField label="Table in the text" value=which choices=names on_change=choose />
            </Show>
            {summary}
            <Chart heading="Row" bars rows=Rows::Results />
        </div>
    }
}
