//! Rows of weights, each with the chance that it gave before this visit and the chance that it gives now.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, FieldKind, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Tables, one_in, percent};
use serde_json::Value;
use std::sync::Arc;

use super::controls::{fault_line, input, show};
use super::editor::Editor;
use super::form::{adder, remover, unlisted};
use super::names::{choices, full_name, place};
use super::spot::Spot;
use crate::state::workbench::with_generator;
use crate::ui::kit::{
    IntoNode, Node, block, button, capital, derive, each, element, headings, hint, keyed, live, memo, nothing,
    row_head, table, text, views,
};
use crate::ui::{Choice, Glyph};
use crate::views::odds::{Bar, bar, die_fold, tint};

/// The chance of each row under some tables. A row that is switched off is left out.
type Chances = Arc<dyn Fn(&Tables) -> Vec<Bar> + Send + Sync>;

/// The preset to show a table under: the one that Items last showed, if it uses the table.
pub fn preset_for(editor: Editor, table: &str) -> Option<String> {
    let shown = editor.workbench.shown.get_untracked().map(|request| request.recipe.preset);
    let mut users = editor.tables.get_untracked().presets();
    users.retain(|preset| preset.tables.iter().any(|used| **used == *table));
    users.iter().find(|preset| Some(&*preset.id) == shown.as_deref()).or(users.first()).map(|it| it.id.to_string())
}

pub fn row_chances(tables: &Tables, preset: Option<&str>, table: &str) -> Vec<Bar> {
    let shares = with_generator(tables, |generator| generator.row_shares(preset.unwrap_or("classic"), table));
    shares.unwrap_or_default().iter().map(Bar::from).collect()
}

/// The weight of an entry that carries its own; 0 if it is switched off.
pub fn weight(entry: &Entry) -> f64 {
    if entry.flag("off") { 0.0 } else { entry.fields.get("weight").and_then(Value::as_f64).unwrap_or(1.0) }
}

pub fn rows_are(table: &Entry) -> Section {
    Section::from_key(table.text("of")).unwrap_or(Section::Base)
}

fn find(bars: &[Bar], id: &str) -> Option<f64> {
    bars.iter().find(|bar| bar.id == id).map(|bar| bar.chance)
}

/// A link that Tab passes over, so that it goes from one weight to the next. The search reaches the same places.
fn aside_link(label: &str, to: &Fragment) -> Node {
    view! { <a href=to.to_string() tabindex="-1">{label.to_owned()}</a> }.node()
}

/// What one row is: where its weight is kept, its name, and its heading.
struct Row {
    cell: Spot,
    name: String,
    head: Node,
    tint: String,
}

/// Puts a built-in weight back, or removes a row that the user added.
fn row_action(editor: Editor, cell: &Spot, name: &str) -> Node {
    let built_in = editor.built_in.get().entry(cell.section, &cell.id).map_or(Value::Null, |it| cell.read(&it.fields));
    let (cell, name, was) = (StoredValue::new(cell.clone()), name.to_owned(), show(&built_in));
    let (is_added, label) = (built_in.is_null(), format!("Reset {name} to {was}"));
    keyed(
        move || usize::from(show(&editor.get(&cell.get_value())) != was || is_added),
        move |differs| {
            let built_in = built_in.clone();
            let reset = move || editor.set(&cell.get_value(), built_in.clone(), false);
            match differs {
                0 => nothing(),
                _ if is_added => remover(&name, reset),
                _ => button("icon quiet", Some(Glyph::Undo), &label, reset),
            }
        },
    )
}

/// A table of weights with a row for each of `keys`, and the chances now.
fn weight_table(
    editor: Editor,
    title: &str,
    keys: Signal<Vec<String>>,
    chances: Chances,
    describe: Arc<dyn Fn(&str) -> Row + Send + Sync>,
) -> (Node, Signal<Vec<Bar>>) {
    let before = chances(&editor.tables.get_untracked());
    let after = memo(move || chances(&editor.tables.get()));
    let top = memo(move || after.with(|bars| bars.iter().map(|bar| bar.chance).fold(0.0, f64::max)));
    let row = move |key: String| {
        let (Row { cell, name, head, tint }, was) = (describe(&key), find(&before, &key));
        let id = key.clone();
        let now = derive(move || after.with(|bars| find(bars, &id)));
        let result = memo(move || match now.get() {
            None => "off\n".to_owned(),
            Some(chance) => format!("{}\n{}", percent(chance), one_in(chance)),
        });
        let result = live(move || {
            let result = result.get();
            let (chance, odds) = result.split_once('\n').unwrap_or_default();
            let class = match (was.unwrap_or_default(), now.get_untracked().unwrap_or_default()) {
                (was, _) if percent(was) == chance => "",
                (was, now) if now > was => "up",
                _ => "down",
            };
            block("", vec![text("b", class, chance), text("small", if odds == "never" { "error" } else { "" }, odds)])
        });
        let cells = vec![
            row_head(vec![head, bar(derive(move || now.get().unwrap_or_default() / top.get()), tint)]),
            element(
                "td",
                "weight",
                vec![input(editor, &cell, FieldKind::Weight, &format!("Weight of {name}"), "field bare")],
            ),
            text("td", "number muted", &was.map_or("—".to_owned(), percent)),
            element("td", "number", vec![result]),
            element("td", "no-print", vec![row_action(editor, &cell, &name)]),
        ];
        let is_sought = move || editor.router.fragment.with(|fragment| fragment.get("row") == Some(&key));
        view! { <tr class:sought=is_sought>{views(cells)}</tr> }.node()
    };
    let mut head = headings(&[title, "Weight", "Before", "After"]);
    head.push(element("th", "no-print", vec![text("span", "visually-hidden", "Reset")]));
    (table("weights", head, vec![each(move || keys.get(), row)]), after)
}

/// One of the presets' tables.
pub fn of_table(editor: Editor, entry: &Entry) -> Node {
    let (section, spot, preset) =
        (rows_are(entry), Spot::new(Section::Table, &entry.id, "weights"), preset_for(editor, &entry.id));
    let (others, fault, spot) = (unlisted(editor, &spot, section), fault_line(editor, &spot), StoredValue::new(spot));
    let unused =
        if preset.is_some() { "" } else { "No preset uses this table. Give it the family of one that is used." };
    let chances = move |tables: &Tables| row_chances(tables, preset.as_deref(), &spot.get_value().id);
    let describe = move |id: &str| {
        let tables = editor.tables.get();
        let name = full_name(&tables, section, id);
        let head = aside_link(&capital(&name), &place(section, id));
        Row { cell: spot.get_value().at(id, ""), head, name, tint: tint(&tables, section, id) }
    };
    let keys = memo(move || editor.rows(&spot.get_value()));
    let (table, after) = weight_table(editor, &capital(section.key()), keys, Arc::new(chances), Arc::new(describe));
    let add = move |id: &str| editor.set(&spot.get_value().at(id, ""), 1.into(), false);
    let add = adder("Another row", others, Arc::new(add));
    block("stack", vec![hint(unused), table, fault, add, die_fold(entry.text("name"), after)])
}

/// The odds of each number of prefixes and suffixes on a quality.
pub fn layouts(editor: Editor, spot: &Spot) -> Node {
    let spot = StoredValue::new(spot.clone());
    let chances = move |tables: &Tables| {
        let spot = spot.get_value();
        let rows = tables.entry(spot.section, &spot.id).map_or(Value::Null, |entry| spot.read(&entry.fields));
        let rows = rows.as_object().into_iter().flatten().map(|(id, weight)| (id, weight.as_f64().unwrap_or_default()));
        let total: f64 = rows.clone().map(|row| row.1).sum();
        rows.map(|(id, weight)| Bar::new(id, id, weight / total)).collect()
    };
    let describe = move |id: &str| Row {
        cell: spot.get_value().at(id, ""),
        name: id.to_owned(),
        head: text("span", "", id),
        tint: String::new(),
    };
    let keys = memo(move || editor.rows(&spot.get_value()));
    let others = memo(move || {
        let all = (0..16_usize).map(|layout| format!("{}+{}", layout / 4, layout % 4));
        all.filter(|id| !keys.get().contains(id)).map(|id| Choice::new(&id, &id)).collect::<Vec<_>>()
    });
    let add = move |id: &str| editor.set(&spot.get_value().at(id, ""), 1.into(), false);
    let table = weight_table(editor, "Affixes", keys, Arc::new(chances), Arc::new(describe)).0;
    block("stack", vec![table, adder("Another mix", others, Arc::new(add))])
}

/// The tables that list a base, material or the like, with its weight in each.
pub fn listings(editor: Editor, section: Section, id: &str) -> Node {
    let id = StoredValue::new(id.to_owned());
    let cell = move |table: &str| Spot::new(Section::Table, table, "weights").at(&id.get_value(), "");
    let tables_where = move |tables: &Tables, is_listed: bool| {
        let wanted =
            |table: &Entry| rows_are(table) == section && cell(&table.id).read(&table.fields).is_null() != is_listed;
        choices(tables, Section::Table, &wanted)
    };
    let chances = move |tables: &Tables| {
        let chance = |table: Choice| {
            let rows = row_chances(tables, preset_for(editor, &table.value).as_deref(), &table.value);
            Some(Bar::new(&table.value, "", find(&rows, &id.get_value())?))
        };
        tables_where(tables, true).into_iter().filter_map(chance).collect()
    };
    let describe = move |table: &str| {
        let name = full_name(&editor.tables.get(), Section::Table, table);
        let head = aside_link(&name, &place(Section::Table, table).with("row", id.get_value()));
        Row { cell: cell(table), head, name, tint: String::new() }
    };
    let keys =
        memo(move || tables_where(&editor.tables.get(), true).into_iter().map(|it| it.value).collect::<Vec<_>>());
    let others = memo(move || tables_where(&editor.settled.get(), false));
    let add = move |table: &str| editor.set(&cell(table), 1.into(), false);
    let faults = each(
        move || editor.tables.get().entries(Section::Table).map(|table| table.id.clone()).collect(),
        move |table| fault_line(editor, &Spot::new(Section::Table, &table, "weights")),
    );
    let table = weight_table(editor, "Table", keys, Arc::new(chances), Arc::new(describe)).0;
    let children =
        vec![text("legend", "", "Where it drops"), table, faults, adder("Another table", others, Arc::new(add))];
    element("fieldset", "rows", children)
}
