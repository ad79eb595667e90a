//! The grid: a row for each entry, and in each cell the box that its form has.

use leptos::prelude::*;
use lootwright_engine::content::{Entry, Field, FieldKind, Section};
use lootwright_engine::sheet::{self, Notation, Order, Sheet};
use std::collections::HashSet;
use web_sys::{ClipboardEvent, MouseEvent};

use super::incoming::{Incoming, Source};
use crate::state::search::searchable;
use crate::ui::{Pager, PagerBar, Scroller, printing};
use crate::views::tables::controls::{ValueBox, ValueFlag};
use crate::views::tables::editor::Editor;
use crate::views::tables::spot::Spot;
use crate::widgets::entries::entry_link;

const PAGE: usize = 20;

/// What the grid shows, and what is selected in it.
#[derive(Clone, Copy)]
pub struct Grid {
    pub editor: Editor,
    pub section: Section,
    pub query: RwSignal<String>,
    pub pager: Pager,
    sort: RwSignal<Option<(&'static str, Order)>>,
    /// The ids of the rows that match the query, in order, on all pages.
    rows: Memo<Vec<String>>,
    ticked: RwSignal<HashSet<String>>,
    /// Where a range of ticks starts.
    last_ticked: StoredValue<Option<String>>,
}

fn matches(entry: &Entry, columns: &[Field], query: &str) -> bool {
    let cells = columns.iter().map(|column| sheet::cell(entry, column)).chain([entry.id.clone()]);
    let text = searchable(&cells.collect::<Vec<_>>().join(" "));
    query.split_whitespace().all(|word| text.contains(word))
}

impl Grid {
    pub fn new(editor: Editor, section: Section) -> Self {
        let (query, sort) = (RwSignal::new(String::new()), RwSignal::new(None));
        let count = Memo::new(move |_| editor.tables.get().entries(section).len());
        let rows = Memo::new(move |_| {
            // It follows only the count, since an edit must not move its row away from under the user's hands.
            _ = count.get();
            let (tables, query, columns) =
                (editor.tables.get_untracked(), searchable(&query.read()), sheet::columns(section));
            let entries = match sort.get() {
                Some((key, order)) => Sheet::new(&tables, section).sorted(key, order),
                None => tables.entries(section).collect(),
            };
            let found = entries.into_iter().filter(|entry| query.is_empty() || matches(entry, &columns, &query));
            found.map(|entry| entry.id.clone()).collect::<Vec<_>>()
        });
        let pager = Pager::new(PAGE, Signal::derive(move || rows.with(Vec::len)));
        Self {
            editor,
            section,
            query,
            pager,
            sort,
            rows,
            ticked: RwSignal::default(),
            last_ticked: StoredValue::default(),
        }
    }

    /// The columns, under the labels that the forms give them in these tables.
    pub fn columns(self) -> Vec<Field> {
        let tables = self.editor.tables.get_untracked();
        let own = tables.entries(self.section).next().map(|entry| tables.fields_of(entry)).unwrap_or_default();
        let labeled = |column: Field| own.iter().copied().find(|field| field.key == column.key).unwrap_or(column);
        sheet::columns(self.section).into_iter().map(labeled).collect()
    }

    /// The ticked rows, but for those that the query hides.
    pub fn selected(self) -> Vec<String> {
        let ticked = self.ticked.read();
        self.rows.read().iter().filter(|id| ticked.contains(*id)).cloned().collect()
    }

    /// Ticks or clears a row. With Shift, the rows between it and the last go the same way.
    fn tick(self, id: &str, click: &MouseEvent) {
        let rows = self.rows.get();
        let position = |id: &str| rows.iter().position(|row| row == id);
        let Some(at) = position(id) else { return };
        let from =
            self.last_ticked.get_value().filter(|_| click.shift_key()).and_then(|id| position(&id)).unwrap_or(at);
        self.last_ticked.set_value(Some(id.to_owned()));
        self.ticked.update(|ticked| {
            let (range, was_ticked) = (&rows[from.min(at)..=from.max(at)], ticked.contains(id));
            if was_ticked {
                ticked.retain(|id| !range.contains(id));
            } else {
                ticked.extend(range.iter().cloned());
            }
        });
    }

    /// Takes over a paste of several cells, and leaves any other to its box.
    fn paste(self, id: &str, column: Field, event: &ClipboardEvent) {
        let text = event.clipboard_data().and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        let holds_lines = matches!(Notation::of(column.kind), Notation::Lines | Notation::Json);
        if text.contains('\t') || !holds_lines && text.trim().contains('\n') {
            event.prevent_default();
            let ids = self.rows.get().into_iter().skip_while(|row| row != id).take(text.lines().count()).collect();
            Incoming { text, source: Source::Cell { ids, key: column.key.to_owned() } }.offer(self.section);
        }
    }
}

/// How much room a column takes.
fn width_class(column: &Field) -> &'static str {
    match Notation::of(column.kind) {
        Notation::Flag | Notation::Color | Notation::Weight | Notation::Whole | Notation::Amount => "narrow",
        Notation::Text | Notation::Id => "medium",
        _ => "wide",
    }
}

#[component]
pub fn GridTable(grid: Grid) -> impl IntoView {
    let are_all_ticked =
        Memo::new(move |_| grid.rows.with(|rows| !rows.is_empty() && rows.len() == grid.selected().len()));
    let tick_all = move |_| {
        grid.ticked.set(if are_all_ticked.get() { HashSet::new() } else { grid.rows.get().into_iter().collect() });
    };
    // Paper has a list of its own.
    let shown = Memo::new(move |last: Option<&Vec<String>>| match last {
        Some(last) if printing().get() => last.clone(),
        _ => grid.rows.read()[grid.pager.range()].to_vec(),
    });
    let heading = move |column| view! { <Heading grid column /> };
    view! {
        <div class="stack no-print">
            <Scroller label="Grid">
                <table class="sheet">
                    <thead>
                        <tr>
                            <th>
                                <label class="check">
                                    <input type="checkbox" prop:checked=are_all_ticked on:change=tick_all />
                                    "Select all"
                                </label>
                            </th>
                            {grid.columns().into_iter().map(heading).collect_view()}
                        </tr>
                    </thead>
                    <tbody><For each=move || shown.get() key=String::clone let:id><GridRow grid id /></For></tbody>
                </table>
            </Scroller>
            <Show when=move || grid.rows.with(Vec::is_empty)>
                <p class="hint">"There is no row to show. Try fewer letters, or add some with Paste rows."</p>
            </Show>
            <PagerBar pager=grid.pager />
            <p class="hint">"Cells that you copy from a spreadsheet can be pasted into any cell here. You will see what they change first."</p>
        </div>
        <Show when=move || printing().get()><PrintedRows grid /></Show>
    }
}

#[component]
fn Heading(grid: Grid, column: Field) -> impl IntoView {
    let order = move || grid.sort.get().filter(|sort| sort.0 == column.key).map(|sort| sort.1);
    let sort = move |_| {
        let next = if order() == Some(Order::Ascending) { Order::Descending } else { Order::Ascending };
        grid.sort.set(Some((column.key, next)));
        grid.pager.page.set(0);
    };
    let sorted = move || order().map(|order| if order == Order::Ascending { "ascending" } else { "descending" });
    view! { <th class=width_class(&column) aria-sort=sorted><button type="button" on:click=sort>{column.label}</button></th> }
}

#[component]
fn GridRow(grid: Grid, id: String) -> impl IntoView {
    let Grid { editor, section, .. } = grid;
    let row = StoredValue::new(id.clone());
    let cell = |column: Field| {
        let (spot, label) = (Spot::new(section, &id, column.key), format!("{} of {id}", column.label));
        let control = match column.kind {
            FieldKind::Flag => view! { <ValueFlag editor spot label /> }.into_any(),
            kind => view! { <ValueBox editor spot notation=Notation::of(kind) label hide_label=true /> }.into_any(),
        };
        view! { <td on:paste=move |event| grid.paste(&row.get_value(), column, &event)>{control}</td> }
    };
    let cells = grid.columns().into_iter().map(cell).collect_view();
    let is_ticked = Memo::new(move |_| grid.ticked.read().contains(&row.get_value()));
    let is_off = move || editor.tables.get().entry(section, &row.get_value()).is_some_and(|entry| entry.flag("off"));
    let (label, href) = (format!("Select {id}"), entry_link(section, &id).to_string());
    view! {
        <tr class:selected=is_ticked class:off=is_off>
            <th scope="row">
                <div class="check">
                    <label>
                        <input
                            type="checkbox"
                            aria-label=label
                            prop:checked=is_ticked
                            on:click=move |click| grid.tick(&row.get_value(), &click)
                        />
                    </label>
                    <a href=href>{id}</a>
                </div>
            </th>
            {cells}
        </tr>
    }
}

/// Every row as a paragraph, since the grid is wider than any paper.
#[component]
fn PrintedRows(grid: Grid) -> impl IntoView {
    let (tables, columns) = (grid.editor.tables.get(), grid.columns());
    let row = |entry: &Entry| {
        let cells = columns.iter().map(|column| (column.label, sheet::cell(entry, column)));
        let cells: Vec<_> =
            cells.filter(|cell| !cell.1.is_empty()).map(|(label, text)| format!("{label}: {text}")).collect();
        view! { <li><b>{entry.id.clone()}</b>" "{cells.join(" · ")}</li> }
    };
    let rows = grid.rows.get().iter().filter_map(|id| tables.entry(grid.section, id)).map(row).collect_view();
    view! { <ul class="printed-rows">{rows}</ul> }
}
