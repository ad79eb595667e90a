//! Free-standing roll tables: the user's list of them, and the page that rolls one.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::free_table::{FreeTable, Rolls};
use lootwright_engine::import::RollTable;

use super::editor::Editor;
use super::import::replace_pasted;
use super::pages::{Tab, Title};
use crate::state::editing::Refusal;
use crate::state::roll_tables::{self, StoredTable};
use crate::state::storage::{Record, use_store};
use crate::state::undo::{self, Change};
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::{Glyph, NumberField, alert, announce, confirm, counted, glyph, shortcut};
use crate::widgets::chart::{Bar, Chart, Rows};
use crate::widgets::die_table::{DieFold, DiePrinter, PrintButton};
use crate::widgets::download::download_named;

/// The link to one new roll on a table.
pub fn first_roll(table: &FreeTable) -> Fragment {
    Rolls::new(table.clone(), &new_seed(), 1).to_fragment()
}

/// Puts a table among the user's, unless it is there.
pub fn keep(editor: Editor, table: &FreeTable) -> Result<(), Refusal> {
    if roll_tables::id_of(table).is_none() {
        let change = Change::AddRollTable { id: use_store().new_id(), table: table.clone() };
        undo::perform(editor.workbench, &format!("saved the roll table \"{:.60}\"", table.table().name), change)?;
    }
    Ok(())
}

fn delete(editor: Editor, table: FreeTable) {
    let Some(id) = roll_tables::id_of(&table) else { return };
    let label = format!("deleted the roll table \"{:.60}\"", table.table().name);
    match undo::perform(editor.workbench, &label, Change::RemoveRollTable { id, table }) {
        Ok(step) => step.offer(editor.workbench, "Deleted the roll table."),
        Err(why) => _ = alert(why),
    }
}

pub fn bars(table: &RollTable) -> Vec<Bar> {
    table.rows.iter().zip(table.probabilities()).map(|(row, chance)| Bar::new("", &row.text, chance)).collect()
}

#[component]
pub fn RollTableList(editor: Editor) -> impl IntoView {
    let line = move |kept: Record<StoredTable>| {
        let (table, link) = (kept.data.0.table(), first_roll(&kept.data.0));
        let (name, size, href) = (table.name.clone(), counted(table.rows.len(), "row"), link.to_string());
        let current = move || editor.router.fragment.with(|open| open.get("t") == link.get("t")).then_some("true");
        view! { <li><a href=href aria-current=current><span>{name}</span><small>{size}</small></a></li> }
    };
    view! {
        <div class="stack">
            <ul class="entries"><For each=roll_tables::list key=|kept| kept.id.clone() children=line /></ul>
            <a class="button" href=Tab::Import.link().to_string()>"New roll table"</a>
        </div>
    }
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
    Effect::new(move || {
        let is_section = router.fragment.with(|it| it.view() == "tables" && it.get("section") == Some("roll"));
        if let Some(Err(why)) = linked.get() {
            router.refuse(why);
        } else if is_section && let Some(kept) = untrack(roll_tables::list).first() {
            router.replace(first_roll(&kept.data.0));
        }
    });
    let none = || {
        view! {
            <div class="stack">
                <Title>"Roll tables"</Title>
                <p class="hint">
                    "A roll table stands by itself: rumors, weather, wandering beasts. "
                    "Paste one, then roll it, print it or share it."
                </p>
                <div class="row"><a class="button primary" href=Tab::Import.link().to_string()>"Import a table"</a></div>
            </div>
        }
    };
    // The sheet stays through each roll, and is built anew for another table.
    let table = move || rolls.get().map(|rolls| rolls.table);
    view! {
        <Show when=move || rolls.with(Option::is_some) fallback=none>
            <For each=table key=|table| table.to_value().to_string() let:table><RollSheet editor table rolls /></For>
        </Show>
    }
}

#[component]
fn RollSheet(editor: Editor, table: FreeTable, rolls: Memo<Option<Rolls>>) -> impl IntoView {
    let revise = move |change: &dyn Fn(&mut Rolls)| {
        let Some(mut next) = rolls.get() else { return };
        change(&mut next);
        announce(next.results().join("; "));
        editor.router.replace(next.to_fragment());
    };
    let roll = move || revise(&|rolls| rolls.seed = new_seed());
    let recount = move |count: i64| revise(&|rolls| rolls.count = count as u32);
    shortcut("g", "Roll", roll);
    let count = Signal::derive(move || rolls.with(|rolls| rolls.as_ref().map_or(1, |rolls| i64::from(rolls.count))));
    let results = move || {
        let result = |text: &str| view! { <li>{text.to_owned()}</li> };
        rolls.with(|rolls| rolls.iter().flat_map(Rolls::results).map(result).collect_view())
    };
    let (name, bars) = (table.table().name.clone(), Signal::stored(bars(table.table())));
    let title = name.clone();
    let (printer, numbering) = (DiePrinter::default(), table.table().numbering.clone());
    view! {
        <div class="stack">
            <div class="entry-head">
                <Title>{title}</Title>
                <RollTableActions editor table />
            </div>
            <div class="row roll-controls no-print">
                <button type="button" class="primary" on:click=move |_| roll()>{glyph(Glyph::Dice)}"Roll"</button>
                <NumberField label="Rolls" value=count min=1 max=Rolls::MAX_COUNT.into() on_change=recount />
                <PrintButton printer />
            </div>
            <ol class="roll-results">{results}</ol>
            <Chart heading="Row" bars rows=Rows::Results />
            <DieFold name bars numbering printer />
        </div>
    }
}

#[component]
fn RollTableActions(editor: Editor, table: FreeTable) -> impl IntoView {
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
        let keep = move |_| match keep(editor, &table.get_value()) {
            Ok(()) => _ = confirm("It is among your roll tables."),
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
            <button type="button" class="quiet" on:click=edit>{glyph(Glyph::Edit)}"Edit a copy"</button>
            <Show when=move || table.with_value(roll_tables::id_of).is_some() fallback=keep_button>
                <button type="button" class="quiet danger" on:click=move |_| delete(editor, table.get_value())>
                    {glyph(Glyph::Trash)}"Delete"
                </button>
            </Show>
        </div>
    }
}
