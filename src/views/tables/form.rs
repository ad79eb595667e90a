//! One form for every section, built from the engine's description of its fields.

use leptos::prelude::*;
use lootwright_engine::content::{Field, FieldKind, Fields, Section};
use serde_json::Value;
use std::sync::Arc;

use super::controls::{choice, fault_line, flag, input};
use super::editor::Editor;
use super::names::{choices, entry_link, full_name};
use super::spot::Spot;
use super::{help, weights};
use crate::state::workbench::with_generator;
use crate::ui::kit::{
    IntoNode, Node, block, button, capital, derive, each, element, hint, keep, lazy_fold, live, memo, select, text,
    when, words,
};
use crate::ui::{Choice, Glyph};
use crate::widgets::card::{icon_names, plain_icon};

/// The fields of an entry for which `wanted` holds: single values first, and then lists.
pub fn fields(editor: Editor, section: Section, id: &str, wanted: fn(&Field) -> bool) -> Node {
    let (mut values, mut lists) = (Vec::new(), Vec::new());
    for field in section.fields().iter().filter(|field| wanted(field)) {
        let (spot, hint) = (Spot::new(section, id, field.key), hint(help::field(section, field)));
        match list(editor, &spot, field) {
            Some(rows) => {
                let children = vec![text("legend", "", field.label), hint, rows, fault_line(editor, &spot)];
                lists.push(element("fieldset", "rows", children));
            }
            None => {
                let is_wide = matches!(field.kind, FieldKind::Prose | FieldKind::Tags | FieldKind::Condition);
                let class = match field.key {
                    // "Why this item?" leads to a unique or set piece for the sake of its weight.
                    "weight" if matches!(section, Section::Unique | Section::Piece) => "sought-field",
                    key if is_wide || key == "pattern" => "wide",
                    "name" | "class" | "base" | "set" | "made" | "text" | "short" | "attribute" | "price" => "double",
                    _ => "",
                };
                values.push(block(class, vec![value(editor, &spot, field), hint]));
            }
        }
    }
    lists.insert(0, block("fields", values));
    block("stack", lists)
}

fn entries(editor: Editor, section: Section, first: Vec<Choice>) -> Signal<Vec<Choice>> {
    memo(move || [first.clone(), choices(&editor.settled.get(), section, &|_| true)].concat())
}

fn value(editor: Editor, spot: &Spot, field: &Field) -> Node {
    let choices = match field.kind {
        FieldKind::Flag => return flag(editor, spot, field.label),
        FieldKind::Choice(words) => {
            let none = (!field.required).then(|| Choice::new("", "—"));
            none.into_iter().chain(words.iter().map(|word| Choice::new(word, word))).collect::<Vec<_>>().into()
        }
        FieldKind::Id(section) => entries(editor, section, Vec::new()),
        FieldKind::Made => {
            let main = if editor.text(spot) == "main" { "main" } else { "" };
            let first = vec![Choice::new(main, "the main material"), Choice::new("second", "the second material")];
            entries(editor, Section::Material, first)
        }
        kind => return input(editor, spot, kind, field.label, "field"),
    };
    choice(editor, spot, field.label, choices)
}

fn list(editor: Editor, spot: &Spot, field: &Field) -> Option<Node> {
    Some(match field.kind {
        FieldKind::Text if field.key == "icon" => icons(editor, spot),
        FieldKind::Ids(section) => ids(editor, spot, section),
        FieldKind::Numbers(section) => numbers(editor, spot, section),
        FieldKind::Layouts => weights::layouts(editor, spot),
        FieldKind::Modifiers => stat_rows(editor, spot, &[("min", "Least"), ("max", "Most")]),
        FieldKind::Bonuses => stat_rows(editor, spot, &[("pieces", "Pieces"), ("amount", "Amount")]),
        _ => return None,
    })
}

/// A list to choose from, and a button that adds the choice.
pub fn adder(label: &str, choices: Signal<Vec<Choice>>, add: Arc<dyn Fn(&str) + Send + Sync>) -> Node {
    let (picked, label) = (RwSignal::new(String::new()), label.to_owned());
    let value = derive(move || {
        let choices = choices.get();
        let found = choices.iter().find(|choice| choice.value == picked.get()).or(choices.first());
        found.map(|choice| choice.value.clone()).unwrap_or_default()
    });
    when(
        move || !choices.with(Vec::is_empty),
        move || {
            let add = add.clone();
            let add = button("", Some(Glyph::Plus), "Add", move || add(&value.get()));
            block("adder no-print", vec![select(&label, value, choices, keep(picked)), add])
        },
    )
}

/// The entries of `section` that the field at `spot` does not list yet.
pub fn unlisted(editor: Editor, spot: &Spot, section: Section) -> Signal<Vec<Choice>> {
    let spot = spot.clone();
    let listed = memo(move || editor.rows(&spot));
    memo(move || {
        let listed = listed.get();
        choices(&editor.settled.get(), section, &|entry| !listed.contains(&entry.id))
    })
}

/// Those of `affixes` that can go on the base type of the unique or set piece at `spot`.
fn fitting(editor: Editor, spot: &Spot, affixes: Signal<Vec<Choice>>) -> Signal<Vec<Choice>> {
    let base = Spot::new(spot.section, &spot.id, "base");
    memo(move || {
        let base = editor.text(&base);
        let fitting =
            with_generator(&editor.settled.get(), |generator| generator.affixes_for(&base)).unwrap_or_default();
        affixes.get().into_iter().filter(|choice| fitting.iter().any(|id| **id == choice.value)).collect()
    })
}

pub fn remover(name: &str, remove: impl Fn() + 'static) -> Node {
    button("icon quiet", Some(Glyph::Close), &format!("Remove {name}"), remove)
}

fn revise_list(editor: Editor, spot: &Spot, revise: &dyn Fn(&mut Vec<Value>)) {
    let mut rows = editor.get(spot).as_array().cloned().unwrap_or_default();
    revise(&mut rows);
    editor.set(spot, rows.into(), false);
}

fn ids(editor: Editor, spot: &Spot, section: Section) -> Node {
    let others = unlisted(editor, spot, section);
    let others = if section == Section::Affix { fitting(editor, spot, others) } else { others };
    let spot = StoredValue::new(spot.clone());
    let chip = move |id: String| {
        let (link, name) =
            (entry_link(&editor.tables.get(), section, &id), full_name(&editor.tables.get(), section, &id));
        let remove = move || revise_list(editor, &spot.get_value(), &|ids| ids.retain(|listed| *listed != *id));
        element("li", "", vec![link, remover(&name, remove)])
    };
    let add = move |id: &str| revise_list(editor, &spot.get_value(), &|ids| ids.push(id.into()));
    let chips = element("ul", "chips", vec![each(move || editor.rows(&spot.get_value()), chip)]);
    block("stack", vec![chips, adder(&format!("Another {}", section.key()), others, Arc::new(add))])
}

fn numbers(editor: Editor, spot: &Spot, section: Section) -> Node {
    let (others, spot) = (unlisted(editor, spot, section), StoredValue::new(spot.clone()));
    let row = move |id: String| {
        let (cell, name) = (spot.get_value().at(&id, ""), full_name(&editor.tables.get(), section, &id));
        let number = input(editor, &cell, FieldKind::Amount, &capital(&name), "field");
        block("number-row", vec![number, remover(&name, move || editor.set(&cell, Value::Null, false))])
    };
    let add = move |id: &str| editor.set(&spot.get_value().at(id, ""), 1.into(), false);
    let rows = block("fields", vec![each(move || editor.rows(&spot.get_value()), row)]);
    block("stack", vec![rows, adder(&format!("Another {}", section.key()), others, Arc::new(add))])
}

/// Modifiers or bonuses: rows of a stat, two numbers, and whether they are percentages.
fn stat_rows(editor: Editor, spot: &Spot, columns: &'static [(&'static str, &'static str); 2]) -> Node {
    let (stats, spot) = (entries(editor, Section::Stat, Vec::new()), StoredValue::new(spot.clone()));
    let row = move |at: String| {
        let cell = |column| spot.get_value().at(&at, column);
        let index = at.parse::<usize>().unwrap_or(1) - 1;
        let remove =
            move || revise_list(editor, &spot.get_value(), &|rows| drop(rows.drain(index..rows.len().min(index + 1))));
        let mut cells =
            vec![text("legend", "visually-hidden", &format!("Row {at}")), choice(editor, &cell("stat"), "Stat", stats)];
        cells.extend(columns.map(|(column, label)| input(editor, &cell(column), FieldKind::Amount, label, "field")));
        cells.extend([flag(editor, &cell("percent"), "Percent"), remover(&format!("row {at}"), remove)]);
        element("fieldset", "stat-row", cells)
    };
    let add = move || {
        let mut row = Fields::new();
        row.insert("stat".to_owned(), "luck".into());
        row.extend(columns.map(|(column, _)| (column.to_owned(), 2.into())));
        revise_list(editor, &spot.get_value(), &|rows| rows.push(row.clone().into()));
    };
    let add = block("row", vec![button("", Some(Glyph::Plus), "Add a row", add)]);
    block("stack", vec![each(move || editor.rows(&spot.get_value()), row), add])
}

fn icons(editor: Editor, spot: &Spot) -> Node {
    let spot = StoredValue::new(spot.clone());
    let chosen =
        memo(move || Some(editor.text(&spot.get_value())).filter(|it| !it.is_empty()).unwrap_or(spot.get_value().id));
    let picture = |name: &str| view! { <span class="picture" aria-hidden="true" inner_html=plain_icon(name) /> }.node();
    let option = move |name: &'static str| {
        let pressed = move || if chosen.get() == name { "true" } else { "false" };
        let choose = move |_| editor.set(&spot.get_value(), name.into(), false);
        view! { <button aria-label=name title=name aria-pressed=pressed on:click=choose>{picture(name).view()}</button> }.node()
    };
    let summary = live(move || element("span", "row", vec![picture(&chosen.get()), words("Choose an icon")]));
    lazy_fold(summary, RwSignal::new(false), move || block("icon-picker", icon_names().map(option).collect()))
}
