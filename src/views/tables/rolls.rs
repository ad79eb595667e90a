//! Free-standing roll tables: the user's list of them, and the page that rolls one.

use leptos::prelude::*;
use lootwright_engine::free_table::{FreeTable, FreeTableError, Rolls};
use lootwright_engine::import::RollTable;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::browse::nav_link;
use super::editor::Editor;
use super::names::page;
use super::title;
use crate::state::storage::{Record, use_store};
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::kit::{
    Node, block, button, counted, derive, each, effect, element, hint, link, live, memo, number_field, text, words,
};
use crate::ui::{Glyph, announce, confirm, shortcut};
use crate::views::odds::{Bar, Rows, chart, die_fold};

/// The kind of record that holds one.
const KIND: &str = "rolltable";

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
struct Stored(FreeTable);

impl TryFrom<Value> for Stored {
    type Error = FreeTableError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        FreeTable::from_value(&value).map(Self)
    }
}

impl From<Stored> for Value {
    fn from(stored: Stored) -> Self {
        stored.0.to_value()
    }
}

fn stored() -> Vec<Record<Stored>> {
    use_store().list(KIND)
}

fn store(table: &FreeTable) -> bool {
    stored().iter().any(|kept| kept.data.0 == *table)
        || use_store().put(KIND, &use_store().new_id(), &Stored(table.clone()))
}

/// Stores a table and opens it.
pub fn keep(editor: Editor, table: FreeTable) -> Result<(), String> {
    if !store(&table) {
        return Err("There is no room for it in this browser's storage.".to_owned());
    }
    editor.router.push(Rolls::new(table, &new_seed(), 1).to_fragment());
    Ok(())
}

pub fn bars(table: &RollTable) -> Vec<Bar> {
    table.rows.iter().zip(table.probabilities()).map(|(row, chance)| Bar::new("", &row.text, chance)).collect()
}

pub fn list(editor: Editor) -> Node {
    let row = move |id: String| {
        let Some(kept) = stored().into_iter().find(|kept| kept.id == id) else { return words("") };
        let (table, to) = (kept.data.0.table(), Rolls::new(kept.data.0.clone(), &new_seed(), 1).to_fragment());
        let children = vec![text("span", "", &table.name), text("small", "", &counted(table.rows.len(), "row"))];
        let packed = to.get("t").map(str::to_owned);
        let is_open = derive(move || editor.router.fragment.with(|open| open.get("t") == packed.as_deref()));
        element("li", "", vec![nav_link(&to, is_open, children)])
    };
    let rows = each(|| stored().into_iter().map(|kept| kept.id).collect(), row);
    block("stack", vec![element("ul", "entries", vec![rows]), link("button", "New roll table", &page("import"))])
}

/// The table as CSV, which the importer reads back. `guard` goes before text that a spreadsheet would run.
fn as_csv(table: &RollTable, guard: &str) -> String {
    let quoted = |text: &str| {
        let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
        format!("\"{}{}\"", if is_formula { guard } else { "" }, text.replace('"', "\"\""))
    };
    let rows = table.rows.iter().map(|row| format!("{},{}\n", quoted(&row.text), row.weight));
    format!("{},\ntext,weight\n{}", quoted(&table.name), rows.collect::<String>())
}

fn sheet(editor: Editor, rolls: Memo<Option<Rolls>>, table: FreeTable) -> Node {
    let roll = move |seed: Option<String>, count: Option<u32>| {
        let Some(mut next) = rolls.get() else { return };
        (next.seed, next.count) = (seed.unwrap_or(next.seed), count.unwrap_or(next.count));
        announce(next.results().join("; "));
        editor.router.replace(next.to_fragment());
    };
    shortcut("g", "Roll", move || roll(Some(new_seed()), None));
    let count = derive(move || rolls.with(|rolls| rolls.as_ref().map_or(1, |rolls| i64::from(rolls.count))));
    let recount = move |count: i64| roll(None, Some(count as u32));
    let results = live(move || {
        let results =
            |rolls: &Option<Rolls>| rolls.iter().flat_map(Rolls::results).map(|it| text("li", "", it)).collect();
        element("ol", "roll-results", rolls.with(results))
    });
    let (name, bars) = (table.table().name.clone(), bars(table.table()));
    let (bars, table) = (memo(move || bars.clone()), StoredValue::new(table));
    let own_id =
        move || stored().into_iter().find(|kept| table.with_value(|table| kept.data.0 == *table)).map(|it| it.id);
    let ownership = live(move || match own_id() {
        Some(id) => button("quiet danger", Some(Glyph::Trash), "Delete", move || {
            use_store().remove_with_undo(KIND, &id, "Deleted the roll table.");
        }),
        None => button("", Some(Glyph::Chest), "Keep a copy", move || {
            if store(&table.get_value()) {
                confirm("It is among your roll tables.");
            }
        }),
    });
    let edit = move || {
        editor.pasted.set(as_csv(table.get_value().table(), ""));
        editor.router.push(page("import"));
    };
    let save = move || {
        let table = table.get_value();
        super::sets::download_named(&table.table().name, "csv", "text/csv", &as_csv(table.table(), "'"));
    };
    let actions = vec![
        button("quiet", Some(Glyph::Link), "Copy link", move || copy_link(&editor.router.fragment.get())),
        button("quiet", Some(Glyph::Download), "Download", save),
        button("quiet", Some(Glyph::Edit), "Edit a copy", edit),
        ownership,
    ];
    let controls = vec![
        button("primary", Some(Glyph::Dice), "Roll", move || roll(Some(new_seed()), None)),
        number_field("Rolls", [1, Rolls::MAX_COUNT.into()], count, recount.into()),
    ];
    let head = block("entry-head", vec![title(words(&name)), block("row entry-actions no-print", actions)]);
    block(
        "stack",
        vec![
            head,
            block("row roll-controls no-print", controls),
            results,
            chart("Row", bars, Rows::Results),
            die_fold(&name, bars),
        ],
    )
}

pub fn view(editor: Editor) -> Node {
    let rolls = Memo::new(move |_| {
        let fragment = editor.router.fragment.get();
        if fragment.view() != "table" || fragment.is_bare() {
            return None;
        }
        Rolls::from_fragment(&fragment).ok()
    });
    effect(move || {
        let fragment = editor.router.fragment.get();
        if rolls.with(Option::is_some) || fragment.view() == "tables" && fragment.get("section") != Some("roll") {
            return;
        }
        untrack(|| match (Rolls::from_fragment(&fragment), stored().first()) {
            (Err(why), _) if fragment.view() == "table" && !fragment.is_bare() => editor.router.refuse(why),
            (_, Some(kept)) if fragment.view() == "tables" => {
                editor.router.replace(Rolls::new(kept.data.0.clone(), &new_seed(), 1).to_fragment());
            }
            _ => {}
        });
    });
    let packed = move || vec![editor.router.fragment.with(|fragment| fragment.get("t").unwrap_or_default().to_owned())];
    each(packed, move |_| match rolls.get() {
        Some(rolls_now) => sheet(editor, rolls, rolls_now.table),
        None => {
            let about = "A roll table stands by itself: rumors, weather, wandering beasts. Paste one, then roll it, print it or share it.";
            block(
                "stack",
                vec![
                    title(words("Roll tables")),
                    hint(about),
                    block("row", vec![link("button primary", "Import a table", &page("import"))]),
                ],
            )
        }
    })
}
