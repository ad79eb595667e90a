//! The grid as it was read, with the controls that correct the guess.

use leptos::prelude::*;
use lootwright_engine::grouped;
use lootwright_engine::import::{Correction, GridReading, Odds, Role};

use super::plan::Plan;
use crate::ui::{Checkbox, Choice, Scroller, SelectField, TextField};

fn choices<T>(all: &[(T, &str, &str)]) -> Vec<Choice> {
    all.iter().map(|(_, id, label)| Choice::new(id, label)).collect()
}

fn id_of<T: PartialEq>(all: &[(T, &str, &str)], value: Option<T>) -> String {
    all.iter().filter(|(known, ..)| Some(known) == value.as_ref()).map(|(_, id, _)| *id).collect()
}

fn by_id<T: Copy>(all: &[(T, &str, &str)], chosen: &str) -> Option<T> {
    all.iter().find(|(_, id, _)| *id == chosen).map(|(value, ..)| *value)
}

#[component]
pub fn GridEditor(plan: Plan) -> impl IntoView {
    let columns = move || plan.grid.get().map(|grid| grid.columns).unwrap_or_default();
    let names = move || columns().into_iter().map(|(name, _)| name).enumerate().collect::<Vec<_>>();
    let rows = move || plan.grid.get().map(sample_rows);
    let has_weights = move || columns().iter().any(|(_, role)| *role == Role::Weight);
    let is_equal = Signal::derive(move || plan.correction().is_equal);
    let dice = Signal::derive(move || plan.grid.get().map(|grid| grid.dice).unwrap_or_default());
    let odds = Signal::derive(move || id_of(Odds::ALL, plan.grid.get().and_then(|grid| grid.odds)));
    let set_dice = move |typed: String| plan.correct(|correction| correction.dice = Some(typed));
    let set_odds = move |id: String| plan.correct(|correction| correction.odds = by_id(Odds::ALL, &id));
    let set_equal = move |is_ticked: bool| plan.correct(|correction| correction.is_equal = is_ticked);
    let forget = move |_| plan.correct(|correction| *correction = Correction::default());
    view! {
        <div class="stack import-grid">
            <h3>"How it was read"</h3>
            <Scroller label="The first rows">
                <table>
                    <thead>
                        <tr><For each=names key=Clone::clone let:column><ColumnHead plan at=column.0 name=column.1 /></For></tr>
                    </thead>
                    <tbody>{rows}</tbody>
                </table>
            </Scroller>
            <div class="row">
                <Show when=move || !is_equal.get() && !has_weights()>
                    <TextField label="Dice" value=dice placeholder="None" on_input=set_dice />
                </Show>
                <Show when=move || !is_equal.get() && has_weights()>
                    <SelectField label="The weights are" value=odds choices=choices(Odds::ALL) on_change=set_odds />
                </Show>
                <Checkbox label="All rows equally likely" checked=is_equal on_change=set_equal />
                <Show when=move || plan.correction() != Correction::default()>
                    <button type="button" class="quiet" on:click=forget>"Back to the guess"</button>
                </Show>
            </div>
        </div>
    }
}

#[component]
fn ColumnHead(plan: Plan, at: usize, name: String) -> impl IntoView {
    let role = Signal::derive(move || id_of(Role::ALL, plan.grid.with(|grid| Some(grid.as_ref()?.columns.get(at)?.1))));
    let choose = move |id: String| {
        plan.correct(|correction| correction.roles.extend(by_id(Role::ALL, &id).map(|role| (at, role))))
    };
    let label = if name.is_empty() { format!("Column {}", at + 1) } else { format!("{}. {name}", at + 1) };
    view! { <th scope="col"><SelectField label value=role choices=choices(Role::ALL) on_change=choose /></th> }
}

fn sample_rows(grid: GridReading) -> impl IntoView {
    let more = grid.row_count - grid.sample.len();
    let cell =
        |(text, (_, role)): (String, &(String, Role))| view! { <td class:ignored=*role == Role::Ignore>{text}</td> };
    let row = |cells: Vec<String>| view! { <tr>{cells.into_iter().zip(&grid.columns).map(cell).collect_view()}</tr> };
    let rows = grid.sample.into_iter().map(row).collect_view();
    let rest = format!("and {} more", grouped(more as u64));
    (rows, (more > 0).then(|| view! { <tr><td class="muted" colspan=grid.columns.len()>{rest}</td></tr> }))
}
