//! Narrows the grid's rows, and changes all the selected ones at once.

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use lootwright_engine::sheet::Sheet;

use super::grid::Grid;
use crate::state::drafts::use_draft;
use crate::ui::{Choice, Dialog, SelectField, TextField, alert, confirm, counted};

/// Puts `text` in a column of each selected row. `verb` says what that does, as in "switched off".
fn fill(grid: Grid, key: &str, text: &str, verb: &str) -> Result<(), String> {
    let (tables, ids) = (grid.editor.tables.get(), grid.selected());
    let preview = Sheet::new(&tables, grid.section).fill(&ids, key, text).map_err(|faults| faults.0[0].to_string())?;
    if preview.changes.is_empty() {
        confirm("No changes: they are like that already.");
        return Ok(());
    }
    grid.editor.apply(&preview.overlay, &format!("{verb} {}", counted(preview.changes.len(), "row")))?;
    grid.editor
        .discard(|edit| edit.spot.section == grid.section && edit.spot.key == key && ids.contains(&edit.spot.id));
    Ok(())
}

#[component]
pub fn SelectionBar(grid: Grid) -> impl IntoView {
    let count = Memo::new(move |_| grid.selected().len());
    let (has_none, is_asking) = (move || count.get() == 0, RwSignal::new(false));
    let switch = move |verb: &'static str, label: &'static str, text: &'static str| {
        let press = move |_| {
            if let Err(why) = fill(grid, "off", text, verb) {
                alert(format!("Nothing was changed. {why}"));
            }
        };
        let button = view! { <button type="button" disabled=has_none on:click=press>{label}</button> };
        grid.section.can_switch_off().then_some(button)
    };
    let narrow = move |text: String| {
        grid.query.set(text);
        grid.pager.page.set(0);
    };
    let title = Signal::derive(move || format!("Set a column in {}", counted(count.get(), "row")));
    view! {
        <div class="row selection no-print">
            <TextField label="Filter rows" placeholder="Filter rows" hide_label=true search=true value=grid.query on_input=narrow />
            <span class="hint" role="status">{move || format!("{} selected", count.get())}</span>
            <div class="row">
                {switch("switched off", "Switch off", "yes")}
                {switch("switched on", "Switch on", "")}
                <button type="button" disabled=has_none on:click=move |_| is_asking.set(true)>"Set a column"</button>
            </div>
            <Dialog open=is_asking title><FillForm grid is_asking /></Dialog>
        </div>
    }
}

#[component]
fn FillForm(grid: Grid, is_asking: RwSignal<bool>) -> impl IntoView {
    let columns = grid.columns();
    let choices: Vec<_> = columns.iter().map(|column| Choice::new(column.key, column.label)).collect();
    let draft = use_draft::<(String, String)>(format!("tables/fill/{}", grid.section.key()));
    let typed = Memo::new(move |_| draft.get().unwrap_or_else(|| (columns[0].key.to_owned(), String::new())));
    let error = RwSignal::new(None);
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let (key, text) = typed.get();
        let done = fill(grid, &key, &text, &format!("set {key} in"));
        is_asking.set(done.is_err());
        error.set(done.map(|()| draft.clear()).err());
    };
    view! {
        <form class="stack" on:submit=submit>
            <SelectField
                label="Column"
                value=Signal::derive(move || typed.get().0)
                choices
                on_change=move |key: String| draft.set((key, typed.get().1))
            />
            <TextField
                label="Value"
                value=Signal::derive(move || typed.get().1)
                error
                on_input=move |text: String| draft.set((typed.get().0, text))
            />
            <button class="primary">"Set"</button>
        </form>
    }
}
