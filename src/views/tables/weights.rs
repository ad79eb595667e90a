//! Rows of weights, each with the chance that it gave before this visit and the chance that it gives now.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::sheet::Notation;
use lootwright_engine::{PresetInfo, Tables, one_in, percent};
use serde_json::Value;

use super::controls::{Adder, Fault, RemoveButton, ValueBox};
use super::editor::Editor;
use super::fields::unlisted;
use super::spot::Spot;
use crate::state::workbench::with_generator;
use crate::ui::{Choice, Glyph, IconButton, capital};
use crate::widgets::chart::{Bar, Gauge, tint, top_chance};
use crate::widgets::die_table::DieFold;
use crate::widgets::entries::{EntryLink, choices, entry_link, full_name, name_in};

/// The most prefixes, or suffixes, that an item can have.
const MOST_PER_SIDE: usize = 3;

/// The presets, with the one that Items last showed first.
pub fn likely_presets(editor: Editor, tables: &Tables) -> Vec<PresetInfo> {
    let mut presets = tables.presets();
    presets.sort_by_key(|preset| *preset.id != *editor.recipe.read_value().preset);
    presets
}

/// The preset to show a table under, if any uses it.
pub fn preset_for(editor: Editor, table: &str) -> Option<String> {
    let mut presets = likely_presets(editor, &editor.tables.get_untracked()).into_iter();
    presets.find(|preset| preset.tables.iter().any(|used| **used == *table)).map(|preset| preset.id.to_string())
}

/// The chance of each row of a table. A row that is switched off is left out.
pub fn row_chances(editor: Editor, tables: &Tables, table: &str) -> Vec<Bar> {
    let preset = preset_for(editor, table).unwrap_or_else(|| "classic".to_owned());
    let shares = with_generator(tables, |generator| generator.row_shares(&preset, table));
    shares.unwrap_or_default().iter().map(Bar::from).collect()
}

/// The weight of an entry that carries its own; 0 if it is switched off.
pub fn weight(entry: &Entry) -> f64 {
    if entry.flag("off") { 0.0 } else { entry.fields.get("weight").and_then(Value::as_f64).unwrap_or(1.0) }
}

pub fn rows_are(table: &Entry) -> Section {
    Section::from_key(table.text("of")).unwrap_or(Section::Base)
}

/// Whether a section's entries drop only if a table lists them.
pub fn is_weighed(tables: &Tables, section: Section) -> bool {
    tables.entries(Section::Table).any(|table| rows_are(table) == section)
}

pub fn chance_of(bars: &[Bar], id: &str) -> Option<f64> {
    bars.iter().find(|bar| bar.id == id).map(|bar| bar.chance)
}

/// One row of a [`WeightTable`].
#[derive(Clone, PartialEq)]
struct WeightRow {
    /// The id of its bar among the chances.
    id: String,
    /// Where its weight is kept.
    cell: Spot,
    name: String,
    link: Option<Fragment>,
    tint: String,
}

#[component]
fn WeightTable(editor: Editor, heading: String, rows: Memo<Vec<WeightRow>>, chances: Memo<Vec<Bar>>) -> impl IntoView {
    let first_chances = chances.get_untracked();
    let top = Memo::new(move |_| top_chance(&chances.read()));
    let row = move |row: WeightRow| {
        let (before, id) = (chance_of(&first_chances, &row.id), row.id.clone());
        let after = Memo::new(move |_| chance_of(&chances.read(), &id));
        view! { <WeightLine editor row before after top /> }
    };
    view! {
        <table class="weights">
            <thead>
                <tr>
                    <th>{heading}</th>
                    <th class="number">"Weight"</th>
                    <th class="number">"Before"</th>
                    <th class="number">"After"</th>
                    <th class="no-print"><span class="visually-hidden">"Reset"</span></th>
                </tr>
            </thead>
            <tbody><For each=move || rows.get() key=|row| row.id.clone() children=row /></tbody>
        </table>
    }
}

/// The class that marks a chance which reads higher or lower than it did.
fn trend(before: f64, after: f64) -> Option<&'static str> {
    (percent(before) != percent(after)).then_some(if after > before { "up" } else { "down" })
}

/// The chances are `None` while the row is switched off, or absent.
#[component]
fn WeightLine(
    editor: Editor,
    row: WeightRow,
    before: Option<f64>,
    after: Memo<Option<f64>>,
    top: Memo<f64>,
) -> impl IntoView {
    let WeightRow { id, cell, name, link, tint } = row;
    let is_sought = move || editor.router.fragment.with(|fragment| fragment.get("row") == Some(&id));
    let head = match link {
        // Tab passes over it, and goes from one weight to the next. The search reaches the same places.
        Some(link) => view! { <a href=link.to_string() tabindex="-1">{capital(&name)}</a> }.into_any(),
        None => view! { <span>{name.clone()}</span> }.into_any(),
    };
    let share = Signal::derive(move || after.get().unwrap_or_default() / top.get());
    let trend = move || trend(before.unwrap_or_default(), after.get()?);
    let (label, spot) = (format!("Weight of {name}"), cell.clone());
    view! {
        <tr class:sought=is_sought>
            <th scope="row">{head}<Gauge share tint /></th>
            <td class="weight"><ValueBox editor spot notation=Notation::Weight label hide_label=true /></td>
            <td class="number muted">{before.map_or("—".to_owned(), percent)}</td>
            <td class="number">
                <b class=trend>{move || after.get().map_or("off".to_owned(), percent)}</b>
                <small class:error=move || after.get() == Some(0.0)>{move || after.get().map(one_in)}</small>
            </td>
            <td class="no-print"><RowReset editor cell name /></td>
        </tr>
    }
}

/// Puts a built-in weight back, or removes a row that the user added.
#[component]
fn RowReset(editor: Editor, cell: Spot, name: String) -> impl IntoView {
    let built_in = editor.built_in.get().entry(cell.section, &cell.id).map_or(Value::Null, |it| cell.read(&it.fields));
    let (is_added, was) = (built_in.is_null(), Notation::Weight.show(&built_in));
    let (cell, built_in) = (StoredValue::new(cell), StoredValue::new(built_in));
    let reset = move || editor.set(&cell.get_value(), built_in.get_value());
    if is_added {
        return view! { <RemoveButton name on_click=reset /> }.into_any();
    }
    let label = Signal::stored(format!("Reset {name} to {was}"));
    let differs = move || Notation::Weight.show(&editor.get(&cell.get_value())) != was;
    view! { <Show when=differs><IconButton glyph=Glyph::Undo label on_click=reset /></Show> }.into_any()
}

/// One of the presets' tables.
#[component]
pub fn TableWeights(editor: Editor, id: StoredValue<String>) -> impl IntoView {
    let tables = editor.tables.get();
    let section = tables.entry(Section::Table, &id.get_value()).map_or(Section::Base, rows_are);
    let spot = move || Spot::new(Section::Table, &id.get_value(), "weights");
    let ids = Memo::new(move |_| editor.rows(&spot()));
    let rows = Memo::new(move |_| {
        let tables = editor.tables.get_untracked();
        let row = |id: String| WeightRow {
            cell: spot().row(&id),
            name: full_name(&tables, section, &id),
            link: Some(entry_link(section, &id)),
            tint: tint(&tables, section, &id),
            id,
        };
        ids.get().into_iter().map(row).collect()
    });
    let chances = Memo::new(move |_| row_chances(editor, &editor.tables.get(), &id.get_value()));
    let add = move |id: String| editor.set(&spot().row(&id), 1.into());
    view! {
        <div class="stack">
            <IdleNote editor id />
            <WeightTable editor heading=capital(section.key()) rows chances />
            <Fault editor spot=spot() />
            <Adder label="Another row" choices=unlisted(editor, ids, section) on_add=add />
            <DieFold name=name_in(&tables, Section::Table, &id.get_value()) bars=chances />
        </div>
    }
}

/// Says so where a table's weights change nothing, and leads to the tables whose weights do.
#[component]
fn IdleNote(editor: Editor, id: StoredValue<String>) -> impl IntoView {
    let link = move |id: &std::sync::Arc<str>| {
        view! { " "<EntryLink tables=editor.settled section=Section::Table id=id.to_string() />"." }
    };
    move || {
        let (tables, id) = (editor.settled.get(), id.get_value());
        let Some(preset) = preset_for(editor, &id) else {
            let note = "No preset uses this table. Give it the family of one that is used.";
            return Some(view! { <p class="hint">{note}</p> }.into_any());
        };
        let deciders = with_generator(&tables, |generator| generator.deciding_tables(&preset, &id)).ok()?;
        let has_rivals = editor.rows(&Spot::new(Section::Table, &id, "weights")).len() > 1;
        let is_idle = has_rivals && !deciders.is_empty() && deciders.iter().all(|decider| **decider != id);
        is_idle.then(|| {
            view! {
                <div class="banner">
                    <p>
                        "Each item has only one row open to it here, so any weight above 0 gives the same odds. "
                        "They are set in:"{deciders.iter().map(link).collect_view()}
                    </p>
                </div>
            }
            .into_any()
        })
    }
}

/// The odds of each number of prefixes and suffixes on a quality.
#[component]
pub fn Layouts(editor: Editor, spot: StoredValue<Spot>) -> impl IntoView {
    let ids = Memo::new(move |_| editor.rows(&spot.get_value()));
    let rows = Memo::new(move |_| {
        let cell = |id: &str| spot.read_value().row(id);
        let row = |id: String| WeightRow { cell: cell(&id), name: id.clone(), link: None, tint: String::new(), id };
        ids.get().into_iter().map(row).collect()
    });
    let chances = Memo::new(move |_| {
        let (tables, spot) = (editor.tables.get(), spot.get_value());
        let rows = tables.entry(spot.section, &spot.id).map_or(Value::Null, |entry| spot.read(&entry.fields));
        let rows = rows.as_object().into_iter().flatten().map(|(id, weight)| (id, weight.as_f64().unwrap_or_default()));
        let total: f64 = rows.clone().map(|(_, weight)| weight).sum();
        rows.map(|(id, weight)| Bar::new(id, id, weight / total)).collect()
    });
    let others = Memo::new(move |_| {
        let counts = || 0..=MOST_PER_SIDE;
        let all = counts().flat_map(|prefixes| counts().map(move |suffixes| format!("{prefixes}+{suffixes}")));
        all.filter(|id| !ids.read().contains(id)).map(|id| Choice::new(&id, &id)).collect()
    });
    let add = move |id: String| editor.set(&spot.get_value().row(&id), 1.into());
    view! {
        <div class="stack">
            <WeightTable editor heading="Affixes".to_owned() rows chances />
            <Adder label="Another mix" choices=others on_add=add />
        </div>
    }
}

/// The tables that list a base, material or the like, with its weight in each.
#[component]
pub fn Listings(editor: Editor, section: Section, id: StoredValue<String>) -> impl IntoView {
    let cell = move |table: &str| Spot::new(Section::Table, table, "weights").row(&id.get_value());
    let lists_it = move |table: &Entry| !cell(&table.id).read(&table.fields).is_null();
    let rows = Memo::new(move |_| {
        let row = |table: Choice| WeightRow {
            cell: cell(&table.value),
            link: Some(entry_link(Section::Table, &table.value).with("row", id.get_value())),
            name: table.label,
            tint: String::new(),
            id: table.value,
        };
        let tables = choices(&editor.tables.get(), Section::Table, |it| rows_are(it) == section && lists_it(it));
        tables.into_iter().map(row).collect::<Vec<_>>()
    });
    let chances = Memo::new(move |_| {
        let tables = editor.tables.get();
        let bar = |row: &WeightRow| {
            let chance = chance_of(&row_chances(editor, &tables, &row.id), &id.get_value())?;
            Some(Bar::new(&row.id, "", chance))
        };
        rows.get().iter().filter_map(bar).collect()
    });
    let others = Memo::new(move |_| {
        choices(&editor.settled.get(), Section::Table, |table| rows_are(table) == section && !lists_it(table))
    });
    let add = move |table: String| editor.set(&cell(&table), 1.into());
    view! {
        <fieldset class="rows">
            <legend>"Where it drops"</legend>
            <WeightTable editor heading="Table".to_owned() rows chances />
            <For each=move || rows.get() key=|row| row.id.clone() let:row><Fault editor spot=row.cell.field() /></For>
            <For each=move || others.get() key=|table| table.value.clone() let:table>
                <Fault editor spot=cell(&table.value) />
            </For>
            <Adder label="Another table" choices=others on_add=add />
        </fieldset>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_too_small_to_read_is_no_trend() {
        assert_eq!([0.6, 0.4, 0.500_000_1].map(|after| trend(0.5, after)), [Some("up"), Some("down"), None]);
    }
}
