//! A hero's dice tray and counters, and the trail with its checkpoint.

use leptos::prelude::*;
use lootwright_engine::dice::Dice;
use lootwright_engine::gamebook::{Sheet, percent};

use super::state::GamebookState;
use crate::ui::Glyph;
use crate::views::characters::aids::{Counters, DiceTray};
use crate::views::characters::fields::Entry;
use crate::views::characters::markup::{GlyphButton, SheetHeading};

const TRAY: [&str; 4] = ["1d6", "2d6", "3d6", "1d10-1"];

/// Makes each press of a stepper one step to undo, and all typing in it one.
pub fn begin_entry(sheet: &mut Sheet, name: &str, entry: Entry) {
    match entry {
        Entry::Stepped => sheet.begin_change(&format!("the change to {name}")),
        Entry::Typed => sheet.continue_change(&format!("the typing in {name}")),
    }
}

#[component]
pub fn HeroDice(state: GamebookState) -> impl IntoView {
    let log = Memo::new(move |_| state.read(|sheet| sheet.log.clone()));
    let lucky_chance = move || state.read(Sheet::lucky_chance);
    view! {
        <DiceTray dice=TRAY log on_roll=move |dice: Dice| _ = state.throw(|sheet, draws| sheet.roll(&dice, draws))>
            <Show when=move || lucky_chance().is_some()>
                <button type="button" on:click=move |_| _ = state.throw(Sheet::test_luck)>"Test your Luck"</button>
                <span class="hint">{move || lucky_chance().map(|chance| format!("{} lucky", percent(chance)))}</span>
            </Show>
        </DiceTray>
    }
}

#[component]
pub fn HeroCounters(state: GamebookState) -> impl IntoView {
    let counters = Memo::new(move |_| state.read(|sheet| sheet.counters.clone()));
    let add =
        move |name: &str| state.play(|sheet| sheet.add_counter(name).err()).map_or(Ok(()), |why| Err(why.to_string()));
    let set = move |(at, to, entry): (usize, i64, Entry)| {
        state.play(|sheet| {
            if let Some(counter) = sheet.counters.get(at).cloned() {
                begin_entry(sheet, &counter.name, entry);
                sheet.counters[at].value = to;
            }
        });
    };
    view! { <Counters counters on_add=add on_set=set on_remove=move |at: usize| state.play(|sheet| sheet.remove_counter(at)) /> }
}

#[component]
pub fn Trail(state: GamebookState) -> impl IntoView {
    let trail = Memo::new(move |_| state.read(|sheet| sheet.trail.join(" → ")));
    let checkpoint = Memo::new(move |_| state.read(|sheet| sheet.checkpoint_section().map(str::to_owned)));
    let about_checkpoint = move || match checkpoint.get().as_deref() {
        None => "A checkpoint keeps everything but your notes, to go back to.".to_owned(),
        Some("") => "A checkpoint is set.".to_owned(),
        Some(section) => format!("The checkpoint is at section {section}."),
    };
    let none_yet = || view! { <p class="hint">"Each section that you enter at the top is listed here."</p> };
    view! {
        <section class="stack" class:no-print=move || trail.read().is_empty()>
            <SheetHeading title="Trail" />
            <Show when=move || !trail.read().is_empty() fallback=none_yet><p class="trail">{trail}</p></Show>
            <div class="row no-print">
                <GlyphButton icon=Glyph::Bookmark label="Set checkpoint" on_click=move || state.play(Sheet::set_checkpoint) />
                <GlyphButton
                    icon=Glyph::Clock
                    label="Go back to it"
                    disabled=Signal::derive(move || checkpoint.read().is_none())
                    on_click=move || state.play(Sheet::return_to_checkpoint)
                />
                <p class="hint">{about_checkpoint}</p>
            </div>
        </section>
    }
}
