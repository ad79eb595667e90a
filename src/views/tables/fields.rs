//! One form for every section, built from the engine's description of its fields.

use leptos::prelude::*;
use lootwright_engine::content::{Field, FieldKind, Fields, Section};
use lootwright_engine::sheet::Notation;
use serde_json::Value;

use super::controls::{Adder, Fault, RemoveButton, ValueBox, ValueFlag, ValueSelect};
use super::editor::Editor;
use super::help::{self, Help};
use super::icons::IconPicker;
use super::spot::Spot;
use super::weights::Layouts;
use crate::state::editing::EntryId;
use crate::state::workbench::with_generator;
use crate::ui::{Choice, Glyph, capital, glyph};
use crate::widgets::entries::{EntryLink, choices, full_name};

/// A longer label would wrap many times over a narrow control.
const LONG_LABEL: usize = 24;

/// Whether a field is shown as rows under a heading, and not as one control.
fn has_rows(field: &Field) -> bool {
    use FieldKind::{Bonuses, Ids, Layouts, Lines, Modifiers, Numbers};
    field.key == "icon" || matches!(field.kind, Ids(_) | Numbers(_) | Layouts | Lines | Modifiers | Bonuses)
}

/// The fields that apply to an entry, but for those in `except`: single values first, and then lists.
#[component]
pub fn EntryFields(editor: Editor, entry: EntryId, #[prop(optional)] except: &'static [&'static str]) -> impl IntoView {
    let (section, id) = (entry.section, StoredValue::new(entry.id));
    let fields = Memo::new(move |_| {
        let mut fields = editor.fields_of(section, &id.get_value());
        fields.retain(|field| !except.contains(&field.key));
        fields
    });
    let those = move |wanted: fn(&Field) -> bool| move || fields.get().into_iter().filter(wanted).collect::<Vec<_>>();
    let spot = move |field: Field| Spot::new(section, &id.get_value(), field.key);
    view! {
        <div class="stack">
            <div class="fields">
                <For each=those(|field| !has_rows(field)) key=|field| field.key let:field>
                    <SingleField editor spot=spot(field) field />
                </For>
            </div>
            <For each=those(has_rows) key=|field| field.key let:field>
                <RowsField editor spot=spot(field) field />
            </For>
        </div>
    }
}

/// How much room a field takes in the grid.
fn width_class(section: Section, field: &Field) -> Option<&'static str> {
    match (field.kind, field.key) {
        // "Why this item?" leads to these for the sake of their weight.
        (_, "weight") if matches!(section, Section::Unique | Section::Piece | Section::Theme) => Some("sought-field"),
        (FieldKind::Prose | FieldKind::Tags | FieldKind::Condition, _) | (_, "pattern") => Some("wide"),
        (_, "name" | "class" | "base" | "set" | "made" | "text" | "short" | "attribute" | "price") => Some("double"),
        _ if field.label.len() > LONG_LABEL || matches!(section, Section::Power | Section::Curse) => Some("double"),
        _ => None,
    }
}

/// The entries of a section to choose from, after `first`.
fn entry_choices(editor: Editor, section: Section, first: Vec<Choice>) -> Memo<Vec<Choice>> {
    Memo::new(move |_| [first.clone(), choices(&editor.settled.get(), section, |_| true)].concat())
}

#[component]
fn SingleField(editor: Editor, spot: Spot, field: Field) -> impl IntoView {
    let (label, class, help) = (field.label, width_class(spot.section, &field), help::field(spot.section, &field));
    let none: Vec<_> = (!field.required).then(|| Choice::new("", "—")).into_iter().collect();
    let control = match field.kind {
        FieldKind::Flag => view! { <ValueFlag editor spot label /> }.into_any(),
        FieldKind::Choice(words) => {
            let choices: Vec<_> =
                none.into_iter().chain(words.iter().map(|word| Choice::new(word, word.replace('-', " ")))).collect();
            view! { <ValueSelect editor spot label choices /> }.into_any()
        }
        FieldKind::Id(section) => {
            view! { <ValueSelect editor spot label choices=entry_choices(editor, section, none) /> }.into_any()
        }
        FieldKind::Made => {
            let main = if editor.text(&spot) == "main" { "main" } else { "" };
            let first = vec![Choice::new(main, "the main material"), Choice::new("second", "the second material")];
            let choices = entry_choices(editor, Section::Material, first);
            view! { <ValueSelect editor spot label choices /> }.into_any()
        }
        kind => view! { <ValueBox editor spot label notation=Notation::of(kind) /> }.into_any(),
    };
    view! { <div class=class>{control}<Help text=help /></div> }
}

#[component]
fn RowsField(editor: Editor, spot: Spot, field: Field) -> impl IntoView {
    let (help, spot) = (help::field(spot.section, &field), StoredValue::new(spot));
    let rows = match field.kind {
        FieldKind::Ids(section) => view! { <Chips editor spot section /> }.into_any(),
        FieldKind::Numbers(section) => view! { <NumberRows editor spot section /> }.into_any(),
        FieldKind::Lines => view! {
            <ValueBox editor spot=spot.get_value() notation=Notation::Lines label=field.label hide_label=true />
        }
        .into_any(),
        FieldKind::Layouts => view! { <Layouts editor spot /> }.into_any(),
        FieldKind::Modifiers => view! { <StatRows editor spot columns=MODIFIER_COLUMNS /> }.into_any(),
        FieldKind::Bonuses => view! { <StatRows editor spot columns=BONUS_COLUMNS /> }.into_any(),
        _ => view! { <IconField editor spot /> }.into_any(),
    };
    view! {
        <fieldset class="rows">
            <legend>{field.label}</legend>
            <Help text=help />
            {rows}
            <Show when=move || field.kind != FieldKind::Lines><Fault editor spot=spot.get_value() /></Show>
        </fieldset>
    }
}

/// The entries of `section` that a field does not list yet.
pub fn unlisted(editor: Editor, listed: Memo<Vec<String>>, section: Section) -> Memo<Vec<Choice>> {
    Memo::new(move |_| choices(&editor.settled.get(), section, |entry| !listed.read().contains(&entry.id)))
}

/// Those of `affixes` that can go on the base type of the unique or set piece at `spot`.
fn fitting(editor: Editor, spot: &Spot, affixes: Memo<Vec<Choice>>) -> Memo<Vec<Choice>> {
    let base = Spot::new(spot.section, &spot.id, "base");
    let base = Memo::new(move |_| editor.text(&base));
    Memo::new(move |_| {
        let base = base.get();
        let fitting = with_generator(&editor.settled.get(), |it| it.affixes_for(&base)).unwrap_or_default();
        affixes.get().into_iter().filter(|choice| fitting.iter().any(|id| **id == choice.value)).collect()
    })
}

pub fn revise_list(editor: Editor, spot: &Spot, revise: impl FnOnce(&mut Vec<Value>)) {
    let mut rows = editor.get(spot).as_array().cloned().unwrap_or_default();
    revise(&mut rows);
    editor.set(spot, rows.into());
}

/// A list of ids.
#[component]
fn Chips(editor: Editor, spot: StoredValue<Spot>, section: Section) -> impl IntoView {
    let ids = Memo::new(move |_| editor.rows(&spot.get_value()));
    let others = unlisted(editor, ids, section);
    let others = if section == Section::Affix { fitting(editor, &spot.get_value(), others) } else { others };
    let chip = move |id: String| {
        let (name, removed) = (full_name(&editor.tables.get_untracked(), section, &id), id.clone());
        let remove = move || revise_list(editor, &spot.get_value(), |ids| ids.retain(|id| *id != *removed));
        view! { <li><EntryLink tables=editor.tables section id /><RemoveButton name on_click=remove /></li> }
    };
    let add = move |id: String| revise_list(editor, &spot.get_value(), |ids| ids.push(id.into()));
    view! {
        <div class="stack">
            <ul class="chips"><For each=move || ids.get() key=String::clone children=chip /></ul>
            <Adder label=format!("Another {}", section.key()) choices=others on_add=add />
        </div>
    }
}

/// A number for each of some entries.
#[component]
fn NumberRows(editor: Editor, spot: StoredValue<Spot>, section: Section) -> impl IntoView {
    let ids = Memo::new(move |_| editor.rows(&spot.get_value()));
    let row = move |id: String| {
        let name = full_name(&editor.tables.get_untracked(), section, &id);
        let (label, cell) = (capital(&name), spot.read_value().row(&id));
        let remove = move || editor.set(&spot.get_value().row(&id), Value::Null);
        view! {
            <div class="number-row">
                <ValueBox editor spot=cell notation=Notation::Amount label />
                <RemoveButton name on_click=remove />
            </div>
        }
    };
    let add = move |id: String| editor.set(&spot.get_value().row(&id), 1.into());
    view! {
        <div class="stack">
            <div class="fields"><For each=move || ids.get() key=String::clone children=row /></div>
            <Adder label=format!("Another {}", section.key()) choices=unlisted(editor, ids, section) on_add=add />
        </div>
    }
}

/// The key and label of each number in a row.
type Columns = [(&'static str, &'static str); 2];
const MODIFIER_COLUMNS: Columns = [("min", "Least"), ("max", "Most")];
const BONUS_COLUMNS: Columns = [("pieces", "Pieces"), ("amount", "Amount")];

/// Modifiers or bonuses: rows of a stat, two numbers, and whether they are percentages.
#[component]
fn StatRows(editor: Editor, spot: StoredValue<Spot>, columns: Columns) -> impl IntoView {
    let stats = entry_choices(editor, Section::Stat, Vec::new());
    let count = Memo::new(move |_| editor.rows(&spot.get_value()).len());
    let row = move |number: usize| {
        let cell = move |column: &str| spot.read_value().cell(&number.to_string(), column);
        let amount = move |(column, label): (&str, &'static str)| {
            view! { <ValueBox editor spot=cell(column) notation=Notation::Amount label /> }
        };
        let remove = move || {
            revise_list(editor, &spot.get_value(), |rows| {
                if number <= rows.len() {
                    rows.remove(number - 1);
                }
            });
        };
        view! {
            <fieldset class="stat-row">
                <legend class="visually-hidden">{format!("Row {number}")}</legend>
                <ValueSelect editor spot=cell("stat") label="Stat" choices=stats />
                {columns.into_iter().map(amount).collect_view()}
                <ValueFlag editor spot=cell("percent") label="Percent" />
                <RemoveButton name=format!("row {number}") on_click=remove />
            </fieldset>
        }
    };
    let add = move |_| {
        let mut row = Fields::new();
        let stats = stats.get();
        let stat = stats.iter().find(|stat| stat.value == "luck").or(stats.first());
        row.insert("stat".to_owned(), stat.map_or("", |stat| &stat.value).into());
        row.extend(columns.map(|(column, _)| (column.to_owned(), 2.into())));
        revise_list(editor, &spot.get_value(), |rows| rows.push(row.into()));
    };
    view! {
        <div class="stack">
            <For each=move || 1..=count.get() key=|number| *number children=row />
            <div class="row"><button type="button" on:click=add>{glyph(Glyph::Plus)}"Add a row"</button></div>
        </div>
    }
}

#[component]
fn IconField(editor: Editor, spot: StoredValue<Spot>) -> impl IntoView {
    let chosen = Memo::new(move |_| match editor.text(&spot.get_value()) {
        icon if icon.is_empty() => spot.get_value().id,
        icon => icon,
    });
    let choose = move |name: String| editor.set(&spot.get_value(), name.into());
    view! { <IconPicker chosen=chosen.into() on_change=choose /> }
}
