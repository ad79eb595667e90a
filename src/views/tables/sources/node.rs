//! A pool or a row in the tree: where its values are, and the edits that add, move and remove it.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::sheet::Notation;
use serde_json::{Value, json};

use super::super::controls::{Fault, ValueBox};
use super::super::editor::Editor;
use super::super::spot::Spot;
use crate::ui::{Glyph, glyph};
use crate::widgets::source::Party;

/// What all of one page's pools and rows share.
#[derive(Clone, Copy)]
pub struct Tree {
    pub editor: Editor,
    pub party: Memo<Party>,
    /// The one pool or row whose details are unfolded.
    pub opened: RwSignal<Option<Spot>>,
}

/// A source's pools, whole.
pub fn pools_of(source: &str) -> Spot {
    Spot::new(Section::Source, source, "pools")
}

#[derive(Clone, Copy)]
pub struct Node {
    pub tree: Tree,
    spot: StoredValue<Spot>,
    /// Both count from 0.
    pool: usize,
    row: Option<usize>,
    /// As it was last typed, valid or not.
    pub value: Memo<Value>,
}

/// Where a pool or a row is, as problems name it.
pub fn spot_of(source: &str, pool: usize, row: Option<usize>) -> Spot {
    pools_of(source).row(&row.map_or(format!("{}", pool + 1), |row| format!("{}/{}", pool + 1, row + 1)))
}

/// Changes the list of a source's pools, or with `pool` that pool's list of rows.
pub fn revise_list(editor: Editor, source: &str, pool: Option<usize>, revise: impl FnOnce(&mut Vec<Value>)) {
    let mut pools = Some(editor.get(&pools_of(source))).filter(Value::is_array).unwrap_or(json!([]));
    let list = match pool {
        Some(at) => pools.get_mut(at).and_then(Value::as_object_mut).map(|it| it.entry("rows").or_insert(json!([]))),
        None => Some(&mut pools),
    };
    if let Some(Value::Array(list)) = list {
        revise(list);
        editor.set(&pools_of(source), pools);
    }
}

impl Node {
    pub fn new(tree: Tree, source: &str, pool: usize, row: Option<usize>) -> Self {
        let spot = StoredValue::new(spot_of(source, pool, row));
        Self { tree, spot, pool, row, value: Memo::new(move |_| tree.editor.get(&spot.get_value())) }
    }

    /// The id of the source that it is in.
    pub fn source(self) -> String {
        self.spot.get_value().id
    }

    /// One of its values, such as `weight` or `item/level`.
    pub fn cell(self, column: &str) -> Spot {
        Spot { column: column.to_owned(), ..self.spot.get_value() }
    }

    pub fn get(self, column: &str) -> Value {
        self.value.read().pointer(&format!("/{column}")).cloned().unwrap_or_default()
    }

    /// One of its values as its box shows it; `None` if it is left out.
    pub fn shown(self, column: &str, notation: Notation) -> Option<String> {
        Some(notation.show(&self.get(column))).filter(|text| !text.is_empty())
    }

    pub fn is_open(self) -> bool {
        self.tree.opened.with(|opened| opened.as_ref() == Some(&self.spot.get_value()))
    }

    pub fn toggle(self) {
        self.tree.opened.set((!self.is_open()).then(|| self.spot.get_value()));
    }

    /// Changes the list that it is in, given its place there.
    fn revise_siblings(self, revise: impl FnOnce(&mut Vec<Value>, usize)) {
        let at = self.row.unwrap_or(self.pool);
        revise_list(self.tree.editor, &self.source(), self.row.map(|_| self.pool), |list| {
            if at < list.len() {
                revise(list, at);
            }
        });
    }

    fn remove(self) {
        self.revise_siblings(|list, at| drop(list.remove(at)));
        self.tree.opened.set(None);
    }

    fn move_up(self) {
        self.revise_siblings(|list, at| list.swap(at, at.saturating_sub(1)));
        let pool = if self.row.is_some() { self.pool } else { self.pool.saturating_sub(1) };
        self.tree.opened.set(Some(spot_of(&self.source(), pool, self.row.map(|row| row.saturating_sub(1)))));
    }
}

/// A box for one of a node's values. `placeholder` is what an empty one means.
#[component]
pub fn Cell(
    node: Node,
    column: &'static str,
    notation: Notation,
    label: &'static str,
    placeholder: &'static str,
) -> impl IntoView {
    view! { <ValueBox editor=node.tree.editor spot=node.cell(column) notation label placeholder /> }
}

/// The faults of `columns` while their boxes are folded away.
#[component]
pub fn FoldedFaults(node: Node, columns: &'static [&'static str]) -> impl IntoView {
    let fault = move |column: &&str| view! { <Fault editor=node.tree.editor spot=node.cell(column) /> };
    view! { <Show when=move || !node.is_open()>{columns.iter().map(fault).collect_view()}</Show> }
}

#[component]
pub fn NodeActions(node: Node) -> impl IntoView {
    let noun = if node.row.is_some() { "row" } else { "pool" };
    let is_first = node.row.unwrap_or(node.pool) == 0;
    view! {
        <div class="row node-actions no-print">
            <button type="button" class="quiet" disabled=is_first on:click=move |_| node.move_up()>"Move up"</button>
            <button type="button" class="quiet danger" on:click=move |_| node.remove()>
                {glyph(Glyph::Trash)}{format!("Remove {noun}")}
            </button>
        </div>
    }
}

/// The button that unfolds a node's rarely used fields.
#[component]
pub fn DetailsButton(node: Node, label: String) -> impl IntoView {
    let expanded = move || node.is_open().to_string();
    view! {
        <button
            type="button"
            class="icon quiet no-print"
            aria-label=label.clone()
            title=label
            aria-expanded=expanded
            on:click=move |_| node.toggle()
        >
            {glyph(Glyph::Edit)}
        </button>
    }
}
