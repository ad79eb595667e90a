//! What every kind of sheet has for play: a dice tray with its log, and counters.

use leptos::prelude::*;
use lootwright_engine::dice::Dice;
use lootwright_engine::draw::{Address, Draws};
use lootwright_engine::gamebook::Counter;

use super::fields::{Entry, OneFieldForm, Stepper};
use super::markup::SheetHeading;
use crate::ui::browser::new_seed;
use crate::ui::{Glyph, Handler, IconButton};

pub fn fresh_draws() -> Draws {
    Address::new(&new_seed()).draws()
}

/// Its children are further buttons.
#[component]
pub fn DiceTray(
    /// Those that get a button.
    dice: [&'static str; 4],
    log: Memo<Vec<String>>,
    #[prop(into)] on_roll: Handler<Dice>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let roll = move |text: &str| {
        text.parse().map(|dice| on_roll.run(dice)).map_err(|why| format!("These dice cannot be rolled: {why}."))
    };
    view! {
        <section class="stack tray no-print">
            <SheetHeading title="Dice" />
            <div class="row">
                {dice.map(|dice| view! { <button type="button" on:click=move |_| _ = roll(dice)>{dice}</button> })}
                {children.map(|children| children())}
            </div>
            <div class="play-log" role="region" aria-label="Log" tabindex="0">
                <Show when=move || log.read().is_empty()><p class="hint">"Rolls are listed here, the latest first."</p></Show>
                <ul>{move || log.get().into_iter().rev().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </div>
            <OneFieldForm label="Other dice" placeholder="Or type: 2d6+3" button="Roll these" keeps_text=true on_submit=roll />
        </section>
    }
}

/// Its handlers are given a counter's position.
#[component]
pub fn Counters(
    counters: Memo<Vec<Counter>>,
    on_add: impl Fn(&str) -> Result<(), String> + 'static,
    #[prop(into)] on_set: Handler<(usize, i64, Entry)>,
    #[prop(into)] on_remove: Handler<usize>,
) -> impl IntoView {
    let names = move || counters.get().into_iter().map(|counter| counter.name).enumerate().collect::<Vec<_>>();
    let line = move |(at, name): (usize, String)| {
        let value = Signal::derive(move || counters.read().get(at).map_or(0, |counter| counter.value));
        let remove = format!("Remove {name}");
        view! {
            <li>
                <span>{name.clone()}</span>
                <Stepper name value on_change=move |(to, entry): (i64, Entry)| on_set.run((at, to, entry)) />
                <IconButton class="icon quiet sheet-tool" glyph=Glyph::Close label=remove on_click=move || on_remove.run(at) />
            </li>
        }
    };
    view! {
        <section class="stack counters" class:no-print=move || counters.read().is_empty()>
            <SheetHeading title="Counters" />
            <ul><For each=names key=Clone::clone children=line /></ul>
            <OneFieldForm label="New counter" placeholder="Provisions, arrows…" button="Add counter" on_submit=on_add />
        </section>
    }
}
