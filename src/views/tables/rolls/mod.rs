//! Free-standing roll tables: the user's list of them, and the pages that roll and edit one.

mod form;
mod list;
mod sheet;

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::free_table::{FreeTable, Rolls};
use lootwright_engine::import::RollTable;

use super::editor::Editor;
use super::import::replace_pasted;
use super::pages::{Tab, Title};
use crate::state::editing::Refusal;
use crate::state::roll_tables::{self, StoredTable, Swap};
use crate::state::storage::{Record, use_store};
use crate::state::undo::{self, Change};
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::{Glyph, alert, confirm, glyph};
use crate::widgets::chart::Bar;
use crate::widgets::download::download_named;
use form::RollTableForm;
pub use list::{RollTableList, found};
use sheet::RollSheet;

/// The link to one new roll on a table, with those of the user's that it names.
pub fn first_roll(table: &FreeTable) -> Fragment {
    let mut rolls = Rolls::new(table.clone(), &new_seed(), 1);
    rolls.named = roll_tables::named_by(table);
    rolls.to_fragment()
}

/// The link to one of the user's tables. It works in this browser only, and leads on to one that can be shared.
fn link_to(id: &str) -> Fragment {
    Tab::RollTables.link().with("id", id)
}

/// Puts a table among the user's, with those of `others` that it names. Returns it as it was kept.
pub fn keep(editor: Editor, table: &FreeTable, others: &[FreeTable]) -> Result<FreeTable, Refusal> {
    keep_all(editor, table, &[], others)
}

/// As [`keep`], and in the same step keeps `more`.
pub fn keep_all(
    editor: Editor,
    table: &FreeTable,
    more: &[FreeTable],
    others: &[FreeTable],
) -> Result<FreeTable, Refusal> {
    let own: Vec<FreeTable> = roll_tables::list().iter().map(|kept| kept.data.0.clone()).collect();
    let (mut tables, mut named) = (Vec::new(), Vec::new());
    for table in [table].into_iter().chain(more) {
        // One that an earlier table names has come with it, perhaps under another name.
        if !named.contains(table) {
            named.extend(table.named_in(others));
            let mut brought = table.brought_among(others, &own).map_err(|error| Refusal::Other(error.to_string()))?;
            brought.retain(|table| !tables.contains(table));
            tables.extend(brought);
        }
    }
    let add = |table: &FreeTable| Swap { id: use_store().new_id(), from: None, to: Some(table.clone()) };
    let swaps: Vec<Swap> = tables.iter().rev().filter(|table| !own.contains(table)).map(add).collect();
    if !swaps.is_empty() {
        let rest = if more.is_empty() { String::new() } else { format!(" and {} more", more.len()) };
        let label = format!("saved the roll table \"{:.60}\"{rest}", table.table().name);
        undo::perform(editor.workbench, &label, Change::RollTables(swaps))?;
    }
    Ok(tables[0].clone())
}

fn delete(editor: Editor, table: FreeTable) {
    let Some(id) = roll_tables::id_of(&table) else { return };
    let label = format!("deleted the roll table \"{:.60}\"", table.table().name);
    match undo::perform(editor.workbench, &label, Change::RollTables(vec![Swap { id, from: Some(table), to: None }])) {
        Ok(step) => step.offer(editor.workbench, "Deleted the roll table."),
        Err(why) => _ = alert(why),
    }
}

fn named_in_link(rolls: Memo<Option<Rolls>>) -> Vec<FreeTable> {
    rolls.get().map(|rolls| rolls.named).unwrap_or_default()
}

/// Shows the same rolls on one of the user's tables.
fn show(editor: Editor, rolls: Memo<Option<Rolls>>, table: &FreeTable) {
    let Some(mut next) = rolls.get() else { return };
    (next.table, next.named) = (table.clone(), roll_tables::named_by(table));
    editor.router.replace(next.to_fragment());
}

/// A link holds its table whole, so it must be told when Undo or another tab changes the table that it was made from.
fn follow_changes(editor: Editor, rolls: Memo<Option<Rolls>>) {
    Effect::new(move |before: Option<Vec<Record<StoredTable>>>| {
        let now = roll_tables::list();
        let is_open = |kept: &&Record<StoredTable>| {
            rolls.with_untracked(|rolls| rolls.as_ref().is_some_and(|rolls| rolls.table == kept.data.0))
        };
        if let Some(open) = before.iter().flatten().find(is_open)
            && let Some(kept) = now.iter().find(|kept| kept.id == open.id)
        {
            untrack(|| show(editor, rolls, &kept.data.0));
        }
        now
    });
}

pub fn bars(table: &RollTable) -> Vec<Bar> {
    table.rows.iter().zip(table.probabilities()).map(|(row, chance)| Bar::new("", &row.text, chance)).collect()
}

#[component]
pub fn RollsPage(editor: Editor) -> impl IntoView {
    let router = editor.router;
    let linked = Memo::new(move |_| {
        let fragment = router.fragment.get();
        let names_a_table = fragment.view() == "table" && !fragment.is_bare();
        names_a_table.then(|| Rolls::from_fragment(&fragment).map_err(|error| error.to_string()))
    });
    let rolls = Memo::new(move |_| linked.get()?.ok());
    let edited = Memo::new(move |_| {
        let fragment = router.fragment.get();
        let id = fragment.get("id").filter(|_| fragment.get("edit").is_some())?;
        roll_tables::get(id).map(|_| id.to_owned())
    });
    Effect::new(move || {
        let fragment = router.fragment.get();
        let is_section = fragment.view() == "tables" && fragment.get("section") == Some("roll");
        if let Some(Err(why)) = linked.get() {
            router.refuse(why);
        } else if is_section && edited.get().is_none() {
            untrack(|| {
                let kept =
                    fragment.get("id").and_then(roll_tables::get).or_else(|| roll_tables::list().into_iter().next());
                kept.into_iter().for_each(|kept| router.replace(first_roll(&kept.data.0)));
            });
        }
    });
    follow_changes(editor, rolls);
    let none = || {
        view! {
            <div class="stack">
                <Title>"Roll tables"</Title>
                <p class="hint">
                    "A roll table stands by itself: rumors, weather, wandering beasts. "
                    "Paste one, then roll it, print it or share it."
                </p>
                <div class="row">
                    <a class="button primary" href=Tab::Import.link().to_string()>"Import a table"</a>
                </div>
            </div>
        }
    };
    // The sheet stays through each roll, and is built anew for another table.
    let table = move || rolls.get().map(|rolls| rolls.table);
    view! {
        <Show when=move || rolls.with(Option::is_some) || edited.with(Option::is_some) fallback=none>
            <For each=table key=|table| table.to_value().to_string() let:table><RollSheet editor table rolls /></For>
            <For each=move || edited.get() key=String::clone let:id><RollTableForm editor id /></For>
        </Show>
    }
}

#[component]
fn RollTableActions(editor: Editor, table: FreeTable, rolls: Memo<Option<Rolls>>) -> impl IntoView {
    let table = StoredValue::new(table);
    let download = move |_| {
        let table = table.get_value();
        download_named(&table.table().name, "csv", "text/csv", &table.table().to_csv());
    };
    let edit = move |_| {
        replace_pasted(table.get_value().table().to_csv());
        editor.router.push(Tab::Import.link());
    };
    let keep_button = move || {
        let keep = move |_| match keep(editor, &table.get_value(), &named_in_link(rolls)) {
            Ok(kept) => {
                confirm("It is among your roll tables.");
                show(editor, rolls, &kept);
            }
            Err(why) => _ = alert(why),
        };
        view! { <button type="button" on:click=keep>{glyph(Glyph::Chest)}"Keep a copy"</button> }
    };
    view! {
        <div class="row entry-actions no-print">
            <button type="button" class="quiet" on:click=move |_| copy_link(&editor.router.fragment.get())>
                {glyph(Glyph::Link)}"Copy link"
            </button>
            <button type="button" class="quiet" on:click=download>{glyph(Glyph::Download)}"Download"</button>
            <button type="button" class="quiet" on:click=edit>{glyph(Glyph::Copy)}"Edit a copy"</button>
            <Show when=move || table.with_value(roll_tables::id_of).is_some() fallback=keep_button>
                <button type="button" class="quiet danger" on:click=move |_| delete(editor, table.get_value())>
                    {glyph(Glyph::Trash)}"Delete"
                </button>
            </Show>
        </div>
    }
}
