//! What any sheet has for play: a dice tray with its log, counters, and the trail with its checkpoint.

use leptos::prelude::*;
use lootwright_engine::dice::Dice;
use lootwright_engine::gamebook::{Sheet, percent};

use super::hero::Stepper;
use super::state::GamebookState;
use crate::state::drafts::use_draft;
use crate::ui::{Glyph, IconButton, Problem, TextField};
use crate::views::characters::markup::{GlyphButton, SheetHeading};

const TRAY: [&str; 4] = ["1d6", "2d6", "3d6", "1d10-1"];

#[component]
pub fn DiceTray(state: GamebookState) -> impl IntoView {
    let draft = use_draft::<String>("gamebook-tray");
    let typed = Signal::derive(move || draft.get().unwrap_or_default());
    let problem = RwSignal::new(None);
    let roll = move |text: &str| {
        let rolled = text.parse::<Dice>().map(|dice| state.throw(|sheet, draws| sheet.roll(&dice, draws)));
        problem.set(rolled.err().map(|why| format!("These dice cannot be rolled: {why}.")));
    };
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        roll(&typed.get());
    };
    let log = Memo::new(move |_| state.read(|sheet| sheet.log.clone()));
    let lucky_chance = move || state.read(Sheet::lucky_chance);
    view! {
        <section class="stack tray no-print">
            <SheetHeading title="Dice" />
            <div class="row">
                {TRAY.map(|dice| view! { <button type="button" on:click=move |_| roll(dice)>{dice}</button> })}
                <Show when=move || lucky_chance().is_some()>
                    <button type="button" on:click=move |_| _ = state.throw(Sheet::test_luck)>"Test your Luck"</button>
                    <span class="hint">{move || lucky_chance().map(|chance| format!("{} lucky", percent(chance)))}</span>
                </Show>
            </div>
            <div class="play-log" role="region" aria-label="Log" tabindex="0">
                <Show when=move || log.read().is_empty()><p class="hint">"Rolls are listed here, the latest first."</p></Show>
                <ul>{move || log.get().into_iter().rev().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </div>
            <form class="inline-form" on:submit=submitted>
                <TextField
                    label="Other dice"
                    hide_label=true
                    placeholder="Or type: 2d6+3"
                    value=typed
                    on_input=move |text: String| draft.set(text)
                />
                <button>"Roll these"</button>
            </form>
            <Problem text=problem />
        </section>
    }
}

#[component]
pub fn Counters(state: GamebookState) -> impl IntoView {
    let draft = use_draft::<String>("gamebook-counter");
    let typed = Signal::derive(move || draft.get().unwrap_or_default());
    let problem = RwSignal::new(None);
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let error = state.play(|sheet| sheet.add_counter(&typed.get()).err());
        if error.is_none() {
            draft.clear();
        }
        problem.set(error.map(|error| error.to_string()));
    };
    let names =
        move || state.read(|sheet| sheet.counters.iter().map(|it| it.name.clone()).enumerate().collect::<Vec<_>>());
    let line = move |(at, name): (usize, String)| {
        let remove = move || state.play(|sheet| sheet.remove_counter(at));
        view! {
            <li>
                <span>{name.clone()}</span>
                <Stepper
                    state
                    name=name.clone()
                    value=Signal::derive(move || state.read(|sheet| sheet.counters.get(at).map_or(0, |it| it.value)))
                    set=move |sheet: &mut Sheet, to| _ = sheet.counters.get_mut(at).map(|it| it.value = to)
                />
                <IconButton class="icon quiet sheet-tool" glyph=Glyph::Close label=format!("Remove {name}") on_click=remove />
            </li>
        }
    };
    view! {
        <section class="stack counters" class:no-print=move || names().is_empty()>
            <SheetHeading title="Counters" />
            <ul><For each=names key=Clone::clone children=line /></ul>
            <form class="inline-form no-print" on:submit=add>
                <TextField
                    label="New counter"
                    hide_label=true
                    placeholder="Provisions, gold…"
                    value=typed
                    on_input=move |text: String| draft.set(text)
                />
                <button>"Add counter"</button>
            </form>
            <Problem text=problem />
        </section>
    }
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
