//! A row's rarely used fields, and the words that stand for them while they are folded away.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::sheet::Notation;
use lootwright_engine::{Facet, Recipe};
use serde_json::{Value, json};

use super::super::controls::ValueSelect;
use super::node::{Cell, Node, NodeActions};
use crate::state::workbench::with_generator;
use crate::ui::{Choice, Fold, SelectField, capital};
use crate::widgets::entries::{choices, name_in};

/// The filters, with their labels, in the order in which they stand in "cursed rare frost steel weapon".
const FILTERS: [(Facet, &str); 8] = [
    (Facet::Curse, "Curse"),
    (Facet::Rarity, "Rarity"),
    (Facet::Quality, "Quality"),
    (Facet::Theme, "Theme"),
    (Facet::Make, "Make"),
    (Facet::Material, "Material"),
    (Facet::Kind, "Kind"),
    (Facet::Base, "Type"),
];

/// Which sort of result a row has.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Gives {
    Nothing,
    Text,
    Coins,
    Item,
    Source,
}

impl Gives {
    pub fn of(row: &Value) -> Self {
        let sorts = [("text", Self::Text), ("coins", Self::Coins), ("item", Self::Item), ("source", Self::Source)];
        sorts.into_iter().find(|(key, _)| !row[key].is_null()).map_or(Self::Nothing, |(_, sort)| sort)
    }
}

/// The filters under `column`, in words.
fn filter_words(node: Node, column: &str) -> Vec<String> {
    let (tables, filters) = (node.tree.editor.tables.get(), node.get(column));
    let word = |(facet, _): &(Facet, &str)| {
        let id = filters[facet.key()].as_str()?;
        Some(Section::from_key(facet.key()).map_or(id.to_owned(), |section| name_in(&tables, section, id)))
    };
    FILTERS.iter().filter_map(word).collect()
}

/// Such as "Any rare weapon".
pub fn item_name(node: Node) -> String {
    let mut words = filter_words(node, "item/only");
    if node.get("item/only/kind").is_null() && node.get("item/only/base").is_null() {
        words.push("item".to_owned());
    }
    format!("Any {}", words.join(" "))
}

/// All that is set among a row's folded fields.
pub fn notes(node: Node) -> String {
    let handed_down = Some(filter_words(node, "with").join(" ")).filter(|words| !words.is_empty());
    let notes = [
        node.shown("worth", Notation::Amount).map(|worth| format!("worth {worth} gold")),
        node.shown("item/preset", Notation::Text).map(|preset| format!("{preset} preset")),
        node.shown("item/level", Notation::Whole).map(|level| format!("item level {level}")),
        node.shown("item/tier", Notation::Whole).map(|tier| format!("tier {tier}")),
        node.shown("item/price", Notation::Range).map(|price| format!("priced at {price} gold")),
        handed_down.map(|words| format!("its items are {words}")),
        node.shown("chance", Notation::Percent).map(|chance| format!("{chance}% of the times that it comes up")),
        node.shown("levels", Notation::Range).map(|levels| format!("at level {levels}")),
    ];
    capital(&notes.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

/// `choices`, and the value in force if they lack it: a file may name what these tables do not have.
fn with_current(mut choices: Vec<Choice>, current: &Value) -> Vec<Choice> {
    let unknown = current.as_str().filter(|id| choices.iter().all(|choice| choice.value != *id));
    choices.extend(unknown.map(|id| Choice::new(id, format!("{id} (missing)"))));
    choices
}

#[component]
pub fn RowDetails(node: Node, gives: Memo<Gives>) -> impl IntoView {
    let own_fields = move |gives| match gives {
        Gives::Text => {
            view! { <Cell node column="worth" notation=Notation::Amount label="Worth, in gold" placeholder="0" /> }
                .into_any()
        }
        Gives::Item => view! { <ItemFields node /> }.into_any(),
        Gives::Source => view! { <SourceField node /> }.into_any(),
        Gives::Nothing | Gives::Coins => ().into_any(),
    };
    let is_handing_down = RwSignal::new(!filter_words(node, "with").is_empty());
    view! {
        <div class="node-details">
            <div class="fields">
                <For each=move || [gives.get()] key=|gives| *gives children=own_fields />
                <Show when=move || gives.get() != Gives::Nothing>
                    <Cell node column="chance" notation=Notation::Percent label="Own chance, in %" placeholder="100" />
                </Show>
                <Cell node column="levels" notation=Notation::Range label="Levels" placeholder="any" />
            </div>
            <Show when=move || gives.get() == Gives::Source>
                <Fold summary="Filters for its items" open=is_handing_down>
                    <div class="fields"><Filters node column="with" preset=usual_preset(node) /></div>
                </Fold>
            </Show>
            <NodeActions node />
        </div>
    }
}

/// The preset of an item that names none.
fn usual_preset(node: Node) -> String {
    node.tree.editor.settled.get().source_preset().to_owned()
}

#[component]
fn SourceField(node: Node) -> impl IntoView {
    let editor = node.tree.editor;
    let sources = Memo::new(move |_| choices(&editor.settled.get(), Section::Source, |_| true));
    let choices = Memo::new(move |_| with_current(sources.get(), &node.get("source")));
    view! { <div class="double"><ValueSelect editor spot=node.cell("source") label="Source" choices /></div> }
}

#[component]
fn ItemFields(node: Node) -> impl IntoView {
    let editor = node.tree.editor;
    let preset = Memo::new(move |_| node.shown("item/preset", Notation::Text).unwrap_or_else(|| usual_preset(node)));
    let presets = Memo::new(move |_| editor.settled.get().presets());
    let choices = Memo::new(move |_| {
        let known = presets.get().into_iter().map(|it| Choice::new(it.id, it.name));
        with_current(known.collect(), &preset.get().into())
    });
    let is_tiered = Memo::new(move |_| presets.read().iter().any(|it| it.tiered && *it.id == preset.get()));
    // One preset's filters mean nothing to another.
    let choose = move |id: String| {
        editor.set(&node.cell("item"), if id == usual_preset(node) { json!({}) } else { json!({ "preset": id }) });
    };
    let level = move || {
        view! { <Cell node column="item/level" notation=Notation::Whole label="Item level" placeholder="the party's" /> }
    };
    view! {
        <Filters node column="item/only" preset />
        <SelectField label="Preset" value=preset choices on_change=choose />
        <Show when=move || is_tiered.get() fallback=level>
            <Cell node column="item/tier" notation=Notation::Whole label="Tier" placeholder="any" />
        </Show>
        <Cell node column="item/price" notation=Notation::Range label="Price, in gold" placeholder="any, or 10-50" />
    }
}

/// A list for each filter under `column` that the preset leaves a choice in, or that is set.
#[component]
fn Filters(node: Node, column: &'static str, #[prop(into)] preset: Signal<String>) -> impl IntoView {
    let editor = node.tree.editor;
    let filter = move |(facet, label): (Facet, &'static str)| {
        let column = StoredValue::new(format!("{column}/{}", facet.key()));
        let offered = Memo::new(move |_| {
            let recipe = Recipe::new(&preset.get());
            let shares = with_generator(&editor.settled.get(), |it| it.choices(&recipe, facet)).unwrap_or_default();
            let mut choices: Vec<_> = shares.into_iter().map(|share| Choice::new(share.id, share.name)).collect();
            if matches!(facet, Facet::Base | Facet::Material | Facet::Theme) {
                choices.sort_by_key(|choice| choice.label.to_lowercase());
            }
            choices
        });
        let current = Memo::new(move |_| node.get(&column.get_value()));
        let choices =
            Memo::new(move |_| with_current([vec![Choice::new("", "Any")], offered.get()].concat(), &current.get()));
        let is_shown = move || offered.read().len() > 1 || !current.read().is_null();
        view! {
            <Show when=is_shown>
                <ValueSelect editor spot=node.cell(&column.get_value()) label choices />
            </Show>
        }
    };
    let mut filters = FILTERS;
    filters.sort_by_key(|(facet, _)| Facet::FILTERS.iter().position(|known| known == facet));
    filters.into_iter().map(filter).collect_view()
}
