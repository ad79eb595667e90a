//! One row of a pool: what it gives, how much and how often. A row that names a source unfolds into that source.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::drops::Metal;
use lootwright_engine::sheet::Notation;
use lootwright_engine::{one_in, percent};

use super::super::controls::{ValueBox, ValueSelect};
use super::details::{Gives, RowDetails, item_name, notes};
use super::node::{Cell, DetailsButton, FoldedFaults, Node};
use super::pool::Pools;
use crate::ui::{Choice, capital};
use crate::widgets::chart::Gauge;
use crate::widgets::entries::{EntryLink, name_in};

/// `share` is its chance on a roll, and `trail` holds the sources that it is shown inside.
#[component]
pub fn RowLine(
    node: Node,
    number: usize,
    share: Memo<Option<f64>>,
    is_weighed: Memo<bool>,
    trail: StoredValue<Vec<String>>,
) -> impl IntoView {
    let gives = Memo::new(move |_| Gives::of(&node.value.read()));
    let named = Memo::new(move |_| node.get("source").as_str().map(str::to_owned));
    let is_unfolded = RwSignal::new(false);
    let chance = Signal::derive(move || share.get().unwrap_or_default());
    let notes = Memo::new(move |_| notes(node));
    let nested = move || named.get().filter(|_| is_unfolded.get());
    view! {
        <div class="source-row" class:open=move || node.is_open() role="group" aria-label=format!("Row {number}")>
            <div class="gives">
                <For each=move || [gives.get()] key=|gives| *gives let:gives><What node gives is_unfolded /></For>
            </div>
            <div class="quantity">
                <Show when=move || gives.get() != Gives::Nothing>
                    <Cell node column="quantity" notation=Notation::Count label="Quantity" placeholder="1" />
                </Show>
            </div>
            <div class="row-weight">
                <Show when=move || is_weighed.get()>
                    <Cell node column="weight" notation=Notation::Weight label="Weight" placeholder="1" />
                </Show>
            </div>
            <div class="share number" title=move || one_in(chance.get())>
                <b>{move || share.get().map_or("—".to_owned(), percent)}</b>
                <Gauge share=chance tint=String::new() />
            </div>
            <DetailsButton node label=format!("Edit row {number}") />
            <Show when=move || !node.is_open() && !notes.with(String::is_empty)>
                <p class="hint row-notes">{notes}</p>
            </Show>
            <FoldedFaults node columns=&["chance", "levels", "worth", "item/level", "item/tier", "item/price"] />
            <Show when=move || node.is_open()><RowDetails node gives /></Show>
        </div>
        <For each=nested key=String::clone let:id><Nested node id trail=trail.get_value() /></For>
    }
}

#[component]
fn What(node: Node, gives: Gives, is_unfolded: RwSignal<bool>) -> AnyView {
    let editor = node.tree.editor;
    match gives {
        Gives::Nothing => view! { <span class="muted">"Nothing"</span> }.into_any(),
        Gives::Text => {
            view! { <ValueBox editor spot=node.cell("text") notation=Notation::Text label="Thing" /> }.into_any()
        }
        Gives::Coins => {
            let metals = Metal::ALL.map(|metal| Choice::new(metal.name(), capital(&format!("{} coins", metal.name()))));
            view! { <ValueSelect editor spot=node.cell("coins") label="Coins" choices=metals.to_vec() /> }.into_any()
        }
        Gives::Item => view! { <span>{move || item_name(node)}</span> }.into_any(),
        Gives::Source => {
            let name = move || {
                let (tables, id) = (editor.tables.get(), editor.text(&node.cell("source")));
                let mark = if tables.entry(Section::Source, &id).is_some() { "" } else { " (missing)" };
                name_in(&tables, Section::Source, &id) + mark
            };
            let expanded = move || is_unfolded.get().to_string();
            let toggle = move |_| is_unfolded.set(!is_unfolded.get());
            view! { <button type="button" class="unfold" aria-expanded=expanded on:click=toggle>{name}</button> }
                .into_any()
        }
    }
}

/// The source that a row names, to be read and edited in place.
#[component]
fn Nested(node: Node, id: String, trail: Vec<String>) -> AnyView {
    let (tree, tables) = (node.tree, node.tree.editor.tables);
    if trail.contains(&id) {
        return view! { <p class="hint nested">"This leads back to a source above, which makes a cycle."</p> }
            .into_any();
    }
    let (trail, id) = (StoredValue::new([trail, vec![id.clone()]].concat()), StoredValue::new(id));
    let missing = || view! { <p class="hint">"These tables have no such source. Edit the row to choose another."</p> };
    view! {
        <div class="nested stack">
            <Show when=move || tables.get().entry(Section::Source, &id.get_value()).is_some() fallback=missing>
                <p class="hint">
                    "A change here holds wherever "<EntryLink tables section=Section::Source id=id.get_value() />
                    " is used."
                </p>
                <Pools tree trail=trail.get_value() />
            </Show>
        </div>
    }
    .into_any()
}
