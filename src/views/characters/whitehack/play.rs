//! The fields of a sheet that change in play: current hit points, gold and notes.

use leptos::prelude::*;
use lootwright_engine::whitehack::{MAX_CURRENT_HP, MAX_GOLD};

use super::state::WhitehackState;
use crate::state::drafts::use_draft;
use crate::ui::{Glyph, IconButton, TextField};
use crate::views::characters::fields::LiveNumber;
use crate::views::characters::markup::SheetHeading;

#[component]
pub fn Tallies(state: WhitehackState) -> impl IntoView {
    let hp = Signal::derive(move || state.read(|sheet| i64::from(sheet.current_hp)).unwrap_or(0));
    let gold = Signal::derive(move || state.read(|sheet| i64::from(sheet.gold)).unwrap_or(0));
    let set_hp = move |hp: i64| _ = state.edit(|character| character.set_current_hp(hp as i32));
    let set_gold = move |gold: i64| _ = state.edit(|character| character.set_gold(gold as u32));
    let most = i64::from(MAX_CURRENT_HP);
    let as_saved =
        move || view! { <dl class="sheet-ledger"><div><dt>"Current hit points"</dt><dd>{hp}</dd></div></dl> };
    view! {
        <Show when=move || state.is_editable() fallback=as_saved>
            <div class="sheet-tallies sheet-tool">
                <div class="now">
                    <IconButton class="icon sheet-tool" glyph=Glyph::Minus label="Lose a hit point" on_click=move || set_hp(hp.get() - 1) />
                    <LiveNumber label="Current HP" value=hp min=-most max=most on_change=set_hp />
                    <IconButton class="icon sheet-tool" glyph=Glyph::Plus label="Regain a hit point" on_click=move || set_hp(hp.get() + 1) />
                </div>
                <LiveNumber label="Gold" value=gold min=0 max=MAX_GOLD.into() on_change=set_gold />
            </div>
        </Show>
    }
}

#[component]
pub fn Notes(state: WhitehackState) -> impl IntoView {
    let notes = Memo::new(move |_| state.read(|sheet| sheet.notes.clone()).unwrap_or_default());
    let birth = Memo::new(move |_| state.birth());
    view! {
        <section class="sheet-notes">
            <SheetHeading title="Notes" />
            <div class="ruled">
                <Show when=move || state.is_editable() fallback=move || view! { <p class="written">{notes}</p> }>
                    <For each=move || [birth.get()] key=String::clone let:birth><NotesField state notes birth /></For>
                    // A text area prints only the lines that are scrolled into view.
                    <p class="printed">{notes}</p>
                </Show>
            </div>
        </section>
    }
}

#[component]
fn NotesField(state: WhitehackState, notes: Memo<String>, birth: String) -> impl IntoView {
    // Notes that were refused stay in the field, with the reason, until they are mended.
    let refused = use_draft::<(String, String)>(format!("whitehack/notes/{birth}"));
    let typed = move |text: String| match state.try_edit(|character| character.set_notes(&text)) {
        Ok(()) => refused.clear(),
        Err(why) => refused.set((text, why)),
    };
    let value = Signal::derive(move || refused.get().map_or_else(|| notes.get(), |(text, _)| text));
    let error = Signal::derive(move || refused.get().map(|(_, why)| why));
    view! { <TextField label="Notes" hide_label=true rows=4 value error on_input=typed /> }
}
