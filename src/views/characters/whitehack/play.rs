//! What changes in play: current hit points, gold, experience, dice, counters and notes.

use leptos::prelude::*;
use lootwright_engine::dice::Dice;
use lootwright_engine::whitehack::{MAX_CURRENT_HP, MAX_GOLD};

use super::state::WhitehackState;
use crate::state::drafts::use_draft;
use crate::ui::{Fold, Glyph, IconButton, TextField, announce};
use crate::views::characters::aids::{Counters, DiceTray, fresh_draws};
use crate::views::characters::fields::{Entry, LiveNumber, OneFieldForm};
use crate::views::characters::markup::SheetHeading;

const TRAY: [&str; 4] = ["1d6", "2d6", "3d6", "1d20"];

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
                <Experience state />
            </div>
        </Show>
    }
}

#[component]
fn Experience(state: WhitehackState) -> impl IntoView {
    let earn = move |typed: &str| {
        let xp = typed.replace([',', ' '], "").replace('−', "-").parse();
        let xp =
            xp.map_err(|_| "Enter the XP gained as a whole number of up to nine digits, such as 250.".to_owned())?;
        state.try_edit(|character| character.earn(xp))
    };
    let due = Memo::new(move |_| state.read(|sheet| sheet.is_level_due().then_some(sheet.level + 1)).flatten());
    view! {
        <OneFieldForm label="XP gained" placeholder="XP gained" button="Add XP" numeric=true on_submit=earn />
        <Show when=move || due.get().is_some()>
            <div class="row level-due">
                <p role="status">"Level "{move || due.get()}" is due."</p>
                <button type="button" class="primary" on:click=move |_| state.level_up()>"Take level "{move || due.get()}</button>
            </div>
        </Show>
    }
}

/// The dice tray and counters, which are folded away until the character is in play.
#[component]
pub fn Aids(state: WhitehackState) -> impl IntoView {
    let log = Memo::new(move |_| state.read(|sheet| sheet.log.clone()).unwrap_or_default());
    let counters = Memo::new(move |_| state.read(|sheet| sheet.counters.clone()).unwrap_or_default());
    let is_in_play = Memo::new(move |_| state.is_saved() || !log.read().is_empty() || !counters.read().is_empty());
    let open = RwSignal::new(is_in_play.get_untracked());
    Effect::new(move || {
        if is_in_play.get() {
            open.set(true);
        }
    });
    let roll = move |dice: Dice| {
        if state.edit(|character| character.roll(&dice, &mut fresh_draws()).map(drop)) {
            announce(state.last_roll());
        }
    };
    let add = move |name: &str| state.try_edit(|character| character.add_counter(name));
    let set = move |(at, to, _): (usize, i64, Entry)| _ = state.edit(|character| character.set_counter(at, to));
    let remove = move |at: usize| _ = state.edit(|character| character.remove_counter(at));
    view! {
        <Fold summary="Dice and counters" class="sheet-aids" open>
            <div class="sheet-columns">
                <DiceTray dice=TRAY log on_roll=roll />
                <Counters counters on_add=add on_set=set on_remove=remove />
            </div>
        </Fold>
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
