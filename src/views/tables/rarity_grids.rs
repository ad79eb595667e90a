//! A family of tables as grids, with a row for each rarity's table and a column for each thing that it may give.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::path::RarityGrid;
use lootwright_engine::percent;
use lootwright_engine::sheet::Notation;

use super::controls::{Adder, Emptied, Fault, ValueBox};
use super::editor::Editor;
use super::fields::unlisted;
use super::pages::Title;
use super::spot::Spot;
use super::weights::{chance_of, row_chances, rows_are};
use crate::ui::{Scroller, capital};
use crate::widgets::entries::{entry_link, full_name, name_in, noun};

fn weights(table: &str) -> Spot {
    Spot::new(Section::Table, table, "weights")
}

#[component]
pub fn GridsPage(editor: Editor, family: String) -> impl IntoView {
    let tables = editor.tables.get_untracked();
    let member = tables.entries(Section::Table).find(|table| tables.family_of(&table.id) == Some(&family));
    let section = member.map_or(Section::Material, rows_are);
    let grids = Memo::new(move |_| editor.tables.get().rarity_grids(&family));
    view! {
        <div class="stack">
            <Title>{format!("{} by rarity", capital(noun(section)))}</Title>
            <p class="hint">"Each row is a table of weights, with the chance that each gives. An empty cell never comes up."</p>
            <For each=move || grids.get() key=RarityGrid::clone let:grid><WeightGrid editor section grid /></For>
        </div>
    }
}

#[component]
fn WeightGrid(editor: Editor, section: Section, grid: RarityGrid) -> impl IntoView {
    let (title, rows) = (StoredValue::new(grid.title), StoredValue::new(grid.rows));
    let added = RwSignal::new(Vec::new());
    // A column stays once it is there, so that emptying its last cell does not take the cell away.
    let columns = Memo::new(move |last: Option<&Vec<String>>| {
        let mut columns = last.cloned().unwrap_or_default();
        for id in rows.get_value().iter().flat_map(|(_, table)| editor.rows(&weights(table))).chain(added.get()) {
            if !columns.contains(&id) {
                columns.push(id);
            }
        }
        columns
    });
    let name = move |id: &str| full_name(&editor.tables.get_untracked(), section, id);
    let row = move |(rarity, table): (String, String)| {
        let (rarity, table) =
            (name_in(&editor.tables.get_untracked(), Section::Rarity, &rarity), StoredValue::new(table));
        let chances = Memo::new(move |_| row_chances(editor, &editor.settled.get(), &table.get_value()));
        let heading = capital(&rarity);
        let cell = move |id: String| {
            let label = format!("Weight of {} in {rarity} {}", name(&id), title.get_value());
            let spot = weights(&table.get_value()).row(&id);
            let chance = Memo::new(move |_| chance_of(&chances.read(), &id));
            view! {
                <td style=("--share", move || chance.get().unwrap_or_default().to_string())>
                    <ValueBox editor spot notation=Notation::Weight label hide_label=true placeholder="" emptied=Emptied::RemovesRow />
                    <small>{move || chance.get().map(percent)}</small>
                </td>
            }
        };
        view! {
            <tr>
                <th scope="row"><a href=entry_link(Section::Table, &table.get_value()).to_string()>{heading}</a></th>
                <For each=move || columns.get() key=String::clone children=cell />
            </tr>
        }
    };
    let fault = move |(_, table): (String, String)| view! { <Fault editor spot=weights(&table) /> };
    let add = move |id: String| added.write().push(id);
    view! {
        <section class="rarity-grid">
            <h3>{capital(&title.get_value())}</h3>
            <Scroller label=format!("Weights for {}", title.get_value())>
                <table>
                    <thead>
                        <tr>
                            <th>"Rarity"</th>
                            <For each=move || columns.get() key=String::clone let:id><th>{capital(&name(&id))}</th></For>
                        </tr>
                    </thead>
                    <tbody>{rows.get_value().into_iter().map(row).collect_view()}</tbody>
                </table>
            </Scroller>
            {rows.get_value().into_iter().map(fault).collect_view()}
            <Adder
                label=format!("Another {} for {}", noun(section), title.get_value())
                choices=unlisted(editor, columns, section)
                on_add=add
            />
        </section>
    }
}
