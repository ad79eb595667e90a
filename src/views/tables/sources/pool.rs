//! A source's pools, each with its rows and their odds.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::Section;
use lootwright_engine::drops::{Pool, Source};
use lootwright_engine::sheet::Notation;
use serde::Deserialize;
use serde_json::{Value, json};

use super::super::controls::{Fault, ValueFlag, ValueSelect};
use super::super::spot::Spot;
use super::node::{Cell, DetailsButton, FoldedFaults, Node, NodeActions, Tree, pools_of, revise_list, spot_of};
use super::row::RowLine;
use crate::ui::{Choice, Glyph, Menu, Pager, PagerBar, focus, glyph, menu_item};
use crate::widgets::source::Assumptions;

const POOLS_TO_A_PAGE: usize = 12;
const ROWS_TO_A_PAGE: usize = 25;
/// The first is what a pool does if it names none.
const DRAWS: [(&str, &str); 3] = [("", "By weight"), ("no-repeats", "By weight, no repeats"), ("all", "Every row")];

/// The pools of the last source of `trail`, which holds the ids that lead to it from the page's own.
#[component]
pub fn Pools(tree: Tree, trail: Vec<String>) -> AnyView {
    let (editor, source) = (tree.editor, StoredValue::new(trail.last().cloned().unwrap_or_default()));
    let trail = StoredValue::new(trail);
    let field = move |key| editor.get(&Spot::new(Section::Source, &source.get_value(), key));
    let count = Memo::new(move |_| field("pools").as_array().map_or(0, Vec::len));
    let pager = Pager::new(POOLS_TO_A_PAGE, count.into());
    let assumes = Memo::new(move |_| Vec::<String>::deserialize(field("assumes")).unwrap_or_default());
    let cap = move || {
        let cap = field("cap").as_f64()?;
        Some(
            view! { <p class="hint">{format!("It stops after {cap} things, so later rows drop less often than they come up.")}</p> },
        )
    };
    let add = move |_| {
        revise_list(editor, &source.get_value(), None, |pools| pools.push(json!({ "rows": [new_text_row()] })));
        pager.page.set(usize::MAX);
    };
    view! {
        <div class="stack pools">
            <Assumptions sentences=assumes />
            {cap}
            <For each=move || pager.range() key=|at| *at let:at>
                <PoolBox node=Node::new(tree, &source.get_value(), at, None) at trail />
            </For>
            <PagerBar pager />
            <Fault editor spot=pools_of(&source.get_value()) />
            <div class="row no-print">
                <button type="button" class="quiet" on:click=add>{glyph(Glyph::Plus)}"Add a pool"</button>
            </div>
        </div>
    }
    .into_any()
}

/// Such as "50% of the time, 2d4 rolls, no repeats".
fn summary(node: Node) -> String {
    let rolls = node.shown("rolls", Notation::Count).filter(|rolls| rolls != "1");
    let draw = match (node.get("draw").as_str(), rolls) {
        (Some("all"), None) => "every row".to_owned(),
        (Some("all"), Some(rolls)) => format!("every row, {rolls} times"),
        (_, None) => "1 roll".to_owned(),
        (Some("no-repeats"), Some(rolls)) => format!("{rolls} rolls, no repeats"),
        (_, Some(rolls)) => format!("{rolls} rolls"),
    };
    let parts = [
        node.shown("chance", Notation::Percent).map(|chance| format!("{chance}% of the time")),
        Some(draw),
        node.shown("levels", Notation::Range).map(|levels| format!("at level {levels}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

#[component]
fn PoolBox(node: Node, at: usize, trail: StoredValue<Vec<String>>) -> impl IntoView {
    let (tree, title) = (node.tree, format!("Pool {}", at + 1));
    let count = Memo::new(move |_| node.value.read()["rows"].as_array().map_or(0, Vec::len));
    let pager = Pager::new(ROWS_TO_A_PAGE, count.into());
    // The odds follow each keystroke. While a box cannot be read, they are those of the pool as it is saved.
    let shares = Memo::new(move |_| {
        let saved = || {
            let source = Source::of(tree.editor.tables.get().entry(Section::Source, &node.source())?).ok()?;
            source.pools.into_iter().nth(at).filter(|pool| pool.rows.len() == count.get())
        };
        let typed = Pool::deserialize(&*node.value.read()).ok();
        let is_sound = |pool: &Pool| pool.rows.iter().all(|it| it.weight >= 0.0 && (0.0..=1.0).contains(&it.chance));
        let pool = typed.filter(is_sound).or_else(saved);
        pool.map(|pool| pool.shares(&tree.party.get().kill(&node.source()))).unwrap_or_default()
    });
    let is_weighed = Memo::new(move |_| node.get("draw") != "all");
    let odds_title = move || if node.get("draw") == "no-repeats" { "First roll" } else { "Each roll" };
    let row = move |row: usize| {
        let share = Memo::new(move |_| shares.read().get(row).copied());
        view! { <RowLine node=Node::new(tree, &node.source(), at, Some(row)) number=row + 1 share is_weighed trail /> }
    };
    view! {
        <div class="pool" role="group" aria-label=title.clone()>
            <div class="pool-head">
                <p><b>{title.clone()}</b>" "<span>{move || summary(node)}</span></p>
                <DetailsButton node label=format!("Edit pool {}", at + 1) />
            </div>
            <FoldedFaults node columns=&["chance", "rolls", "levels"] />
            <Show when=move || node.is_open()><PoolDetails node /></Show>
            <div class="source-columns" aria-hidden="true">
                <span>"Gives"</span>
                <span>"Quantity"</span>
                <span>{move || is_weighed.get().then_some("Weight")}</span>
                <span class="number">{odds_title}</span>
            </div>
            <For each=move || pager.range() key=|row| *row children=row />
            <PagerBar pager />
            <AddRow node at pager />
        </div>
    }
}

#[component]
fn PoolDetails(node: Node) -> impl IntoView {
    let editor = node.tree.editor;
    let draws = DRAWS.map(|(key, label)| Choice::new(key, label)).to_vec();
    view! {
        <div class="node-details">
            <div class="fields">
                <Cell node column="chance" notation=Notation::Percent label="Chance, in %" placeholder="100" />
                <Cell node column="rolls" notation=Notation::Count label="Rolls" placeholder="1" />
                <ValueSelect editor spot=node.cell("draw") label="Draw" choices=draws />
                <Cell node column="levels" notation=Notation::Range label="Levels" placeholder="any" />
            </div>
            <p class="hint">"Rolls may be a number, a range such as 2-5, or dice such as 2d4. Levels are the party's, such as 5-10."</p>
            <ValueFlag editor spot=node.cell("nothing-shrinks") label="A larger party gets nothing less often" />
            <NodeActions node />
        </div>
    }
}

fn new_text_row() -> Value {
    json!({ "text": "New thing" })
}

/// A source that a new row can name without making a cycle: another one, which rolls on none.
fn harmless_source(tables: &Tables, parent: &str) -> Option<String> {
    let is_leaf = |source: Source| source.rows().all(|row| row.source.is_none());
    let mut others = tables.entries(Section::Source).filter(|entry| entry.id != parent);
    others.find(|entry| Source::of(entry).is_ok_and(is_leaf)).map(|entry| entry.id.clone())
}

#[component]
fn AddRow(node: Node, at: usize, pager: Pager) -> impl IntoView {
    let editor = node.tree.editor;
    let add = move |row: Value| {
        let (place, needs_details) = (node.get("rows").as_array().map_or(0, Vec::len), row != json!({}));
        revise_list(editor, &node.source(), Some(at), |rows| rows.push(row));
        pager.page.set(usize::MAX);
        node.tree.opened.set(needs_details.then(|| spot_of(&node.source(), at, Some(place))));
        focus(
            ".source-row.open .gives :is(input, select), .source-row.open:not(:has(.gives .field)) .node-details select",
        );
    };
    let add_source = move || {
        let source = harmless_source(&editor.tables.get(), &node.source());
        add(json!({ "source": source.unwrap_or_else(|| node.source()) }));
    };
    view! {
        <div class="row no-print add-row">
            <Menu label="Add a row" icon=Glyph::Plus>
                {menu_item("A plain thing", move || add(new_text_row()))}
                {menu_item("Coins", move || add(json!({ "coins": "gold", "quantity": "2d6" })))}
                {menu_item("A generated item", move || add(json!({ "item": {} })))}
                {menu_item("Another source", add_source)}
                {menu_item("Nothing", move || add(json!({})))}
            </Menu>
        </div>
    }
}
