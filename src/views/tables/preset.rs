//! A preset's form: its stages in order, and its other settings folded away.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Entry, GATES, Section};
use lootwright_engine::sheet::Notation;
use serde_json::{Value, json};

use super::controls::{Adder, Fault, RemoveButton, ValueBox, ValueFlag, ValueSelect};
use super::editor::Editor;
use super::fields::{EntryFields, revise_list};
use super::spot::Spot;
use super::weights::rows_are;
use crate::state::editing::EntryId;
use crate::ui::{Choice, Fold, SelectField};

/// What the form calls each of [`GATES`].
const GATE_LABELS: [&str; 4] =
    ["All rows", "The tier asked for", "Up to the level asked for", "Nearest the item's tier"];
const NOT_FIRST: &[&str] = &["stages", "second", "magic", "terms", "attributes", "tags", "swing", "bands"];
const NOT_FOLDED: &[&str] = &["stages", "second", "magic", "name", "note", "currency", "leads"];
const CURSE_ODDS: [u64; 6] = [2, 4, 6, 12, 20, 100];

/// Each family of tables whose rows are `wanted`, with what it draws.
fn families(tables: &Tables, wanted: fn(Section) -> bool) -> Vec<Choice> {
    let choice = |table: &Entry| {
        let family = if table.text("family").is_empty() { &table.id } else { table.text("family") };
        let of = table.text("of");
        Choice::new(family, if family == of { of.to_owned() } else { format!("{of}: {family}") })
    };
    let mut families: Vec<_> = tables.entries(Section::Table).filter(|it| wanted(rows_are(it))).map(choice).collect();
    families.sort_by(|one, other| one.label.cmp(&other.label));
    families.dedup();
    families
}

#[component]
pub fn PresetForm(editor: Editor, id: StoredValue<String>) -> impl IntoView {
    let entry = move || EntryId::new(Section::Preset, &id.get_value());
    let spot = move |key: &str| Spot::new(Section::Preset, &id.get_value(), key);
    let seconds = Memo::new(move |_| {
        let is_second = |of| matches!(of, Section::Material | Section::Construction);
        [vec![Choice::new("", "—")], families(&editor.settled.read(), is_second)].concat()
    });
    view! {
        <EntryFields editor entry=entry() except=NOT_FIRST />
        <Stages editor spot=StoredValue::new(spot("stages")) />
        <Fold summary="More settings">
            <div class="stack">
                <ValueSelect editor spot=spot("second") label="Second materials come from" choices=seconds />
                <CurseOdds editor spot=StoredValue::new(spot("magic").row("cursed")) />
                <ValueFlag editor spot=spot("magic").row("lesser-powers") label="Rarer items have lesser powers too" />
                <ValueFlag editor spot=spot("magic").row("attune-affixes") label="Affixes need attunement" />
                <EntryFields editor entry=entry() except=NOT_FOLDED />
            </div>
        </Fold>
    }
}

#[component]
fn Stages(editor: Editor, spot: StoredValue<Spot>) -> impl IntoView {
    let choices = Memo::new(move |_| families(&editor.settled.read(), |of| of != Section::Construction));
    let count = Memo::new(move |_| editor.rows(&spot.get_value()).len());
    let revise = move |change: &dyn Fn(&mut Vec<Value>)| revise_list(editor, &spot.get_value(), change);
    let stage = move |number: usize| {
        let cell = move |column: &str| spot.read_value().cell(&number.to_string(), column);
        // The first gate is the default, which is left out.
        let gate = |(at, gate): (usize, &&str)| Choice::new(if at == 0 { "" } else { gate }, GATE_LABELS[at]);
        let gates: Vec<_> = GATES.iter().enumerate().map(gate).collect();
        let is_listed = move |stages: &[Value]| number <= stages.len();
        let raise = move |_| {
            revise(&|stages| {
                if is_listed(stages) {
                    stages.swap(number - 2, number - 1)
                }
            })
        };
        let remove = move || {
            revise(&|stages| {
                if is_listed(stages) {
                    stages.remove(number - 1);
                }
            })
        };
        view! {
            <fieldset class="stage-row">
                <legend>{format!("Stage {number}")}</legend>
                <ValueSelect editor spot=cell("from") label="Draws from" choices />
                <ValueSelect editor spot=cell("gate") label="Keeps" choices=gates />
                <ValueBox editor spot=cell("when") notation=Notation::Text label="Only when" />
                <div class="row">
                    <button type="button" class="quiet" disabled=number == 1 on:click=raise>"Move up"</button>
                    <RemoveButton name=format!("stage {number}") on_click=remove />
                </div>
            </fieldset>
        }
    };
    let add = move |from: String| revise(&|stages| stages.push(json!({ "from": from })));
    view! {
        <fieldset class="rows">
            <legend>"Stages"</legend>
            <p class="hint">
                "Each draws one thing about the item from a table. For other odds, add a table under Weights, give it a "
                "family of its own, and choose it here."
            </p>
            <For each=move || 1..=count.get() key=|number| *number children=stage />
            <Fault editor spot=spot.get_value() />
            <Adder label="Another stage" choices on_add=add />
        </fieldset>
    }
}

#[component]
fn CurseOdds(editor: Editor, spot: StoredValue<Spot>) -> impl IntoView {
    let odds = Memo::new(move |_| editor.get(&spot.get_value()).as_u64());
    let choices = Memo::new(move |_| {
        let all = CURSE_ODDS.into_iter().chain(odds.get().filter(|odds| !CURSE_ODDS.contains(odds)));
        [Choice::new("", "Never")]
            .into_iter()
            .chain(all.map(|odds| Choice::new(odds, format!("1 in {odds}"))))
            .collect::<Vec<_>>()
    });
    let value = Signal::derive(move || odds.get().map(|odds| odds.to_string()).unwrap_or_default());
    let choose = move |odds: String| editor.set(&spot.get_value(), odds.parse::<u64>().ok().into());
    view! { <SelectField label="Magic items are cursed" value choices on_change=choose /> }
}
