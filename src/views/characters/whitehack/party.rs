//! The party strip: every saved character's hit points, and the way to each sheet.

use leptos::prelude::*;

use super::state::WhitehackState;
use crate::state::party::{SavedCharacter, members};
use crate::ui::Meter;
use crate::views::characters::address::Mark;
use crate::views::characters::saved;

#[component]
pub fn PartyStrip(state: WhitehackState) -> impl IntoView {
    let ids = Memo::new(|_| members().into_iter().map(|record| record.id).collect::<Vec<_>>());
    view! {
        <Show when=move || !ids.read().is_empty()>
            <nav class="party no-print" aria-label="Party">
                <For each=move || ids.get() key=String::clone let:id><Member state id /></For>
            </nav>
        </Show>
    }
}

#[component]
fn Member(state: WhitehackState, id: String) -> impl IntoView {
    let mark = StoredValue::new(Mark::Record(id));
    let record = Memo::new(move |_| saved::find::<SavedCharacter>(&mark.read_value()));
    let is_shown = move || state.has_sheet() && state.mark.get() == mark.get_value();
    // The page does not scroll, so the same part of the next sheet is under the finger.
    let open = move |_| {
        if let Some(record) = record.get().filter(|_| !is_shown()) {
            state.router.push(saved::address_of(&record));
        }
    };
    let figures = move || {
        let record = record.get()?;
        let sheet = &record.data.sheet;
        Some(view! {
            <strong title=sheet.name.clone()>{sheet.name.clone()}</strong>
            " "
            <span class:error={sheet.current_hp <= 0}>
                {format!("{}/{} HP", sheet.current_hp, sheet.hp)}
                {sheet.is_level_due().then(|| view! { <span class="due" role="img" aria-label="a level is due" title="A level is due">" ▲"</span> })}
            </span>
            <Meter share=f64::from(sheet.current_hp) / f64::from(sheet.hp.max(1)) />
        })
    };
    view! { <button type="button" aria-current=move || is_shown().then_some("true") on:click=open>{figures}</button> }
}
