//! The home page of a set that started empty: four steps to a first item, a sample of it, and what to add next.

mod form;
mod new_set;
mod steps;

use leptos::prelude::*;
use lootwright_engine::content::{Fields, Section};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Request, Tables};
use std::sync::Arc;

pub use new_set::ask_for_new_set;

use super::add::ask_for_entry;
use super::editor::Editor;
use super::pages::Title;
use crate::state::workbench::with_generator;
use crate::ui::browser::new_seed;
use crate::ui::{Glyph, IconButton, alert, capital, glyph};
use crate::widgets::card::ItemCard;
use crate::widgets::entries::{EntryLink, entry_link, noun};
use form::StepForm;
use steps::{STEPS, Step, next_step};

/// What is most worth adding to a set that works, and why.
const MORE: [(Section, &str); 7] = [
    (Section::Base, "More things to find."),
    (Section::Rarity, "Then set its odds under Where it drops."),
    (Section::Kind, "Then give it a base type."),
    (Section::Stat, "A number on each card, by rarity."),
    (Section::Material, "Then untick \"Has no material\" on a kind."),
    (Section::Affix, "Changes a stat. A quality says how many an item has."),
    (Section::Preset, "Other odds, for another place."),
];

/// The link to the guide, which stands where other sets show their first table.
fn home() -> Fragment {
    Fragment::new("tables")
}

/// Whether the guide is the page on show. Reactive.
pub fn is_open(editor: Editor) -> bool {
    let is_home = editor.router.fragment.with(|link| link.view() == "tables" && link.get("section").is_none());
    is_home && editor.tables.read().overlay().is_blank()
}

/// Leads back to the guide from the other pages of a set that started empty.
#[component]
pub fn GuideLink(editor: Editor) -> impl IntoView {
    let state = move || match editor.tables.read().lacks() {
        Some(section) => format!("Nothing can drop until this set has a {}. ", noun(section)),
        None => "This set started empty. ".to_owned(),
    };
    view! {
        <Show when=move || editor.tables.read().overlay().is_blank() && !is_open(editor)>
            <p class="hint guide-link no-print">{state}<a href=home().to_string()>"Open its guide"</a></p>
        </Show>
    }
}

#[component]
pub fn Guide(editor: Editor) -> impl IntoView {
    let next = Memo::new(move |_| next_step(&editor.tables.read()));
    // The tables as the step in hand would leave them.
    let trial = RwSignal::new(None::<Tables>);
    let in_hand = move || next.get().map(|step| (editor.set.get(), step));
    let progress = move |step: Step| {
        let section = step.section;
        let made = move || {
            let tables = editor.tables.read();
            let made = tables.entries(section).find(|entry| section != Section::Bank || entry.id == "name")?;
            Some(view! { {glyph(Glyph::Check)}<EntryLink tables=editor.tables section id=made.id.clone() /> })
        };
        view! { <li aria-current=move || (next.get() == Some(step)).then_some("step")><b>{step.title}</b>{made}</li> }
    };
    view! {
        <div class="tables-open guide">
            <section class="panel stack">
                <Title>{move || if next.get().is_some() { "Make your first item" } else { "Your game drops loot" }}</Title>
                <ol class="guide-steps">{STEPS.map(progress)}</ol>
                <For each=in_hand key=|(set, step)| (set.clone(), step.section) let:hand>
                    <StepForm editor step=hand.1 trial />
                </For>
                <Show when=move || next.get().is_none()><WhatNext editor /></Show>
            </section>
            <Sample tables=Signal::derive(move || next.get().and(trial.get()).unwrap_or_else(|| editor.tables.get())) />
        </div>
    }
}

fn request_for(tables: &Tables, seed: &str) -> Request {
    let mut request = Request::new(seed);
    (request.edition, request.overlay) = (tables.edition().number(), tables.overlay().clone());
    request.recipe = tables.default_recipe();
    request
}

#[component]
fn Sample(tables: Signal<Tables>) -> impl IntoView {
    let seed = RwSignal::new(new_seed());
    let card = Signal::derive(move || {
        let (tables, seed) = (tables.get(), seed.get());
        let request = request_for(&tables, &seed);
        with_generator(&tables, |generator| generator.cards(&request).ok()?.next().map(Arc::new))
    });
    let waiting = || view! { <p class="hint">"A card shows here once there is a kind, a base type and a rarity."</p> };
    view! {
        <section class="tables-samples no-print">
            <div class="row samples-head">
                <h2>"Sample"</h2>
                <IconButton glyph=Glyph::Dice label="New sample" on_click=move || seed.set(new_seed()) />
            </div>
            <Show when=move || card.get().is_some() fallback=waiting><ItemCard card /></Show>
        </section>
    }
}

#[component]
fn WhatNext(editor: Editor) -> impl IntoView {
    let roll = move |_| editor.router.push(request_for(&editor.tables.get(), &new_seed()).to_fragment("items"));
    let describe = move |_| {
        let (tables, id) = (editor.tables.get(), "description");
        if tables.entry(Section::Bank, id).is_none() {
            match tables.with_new(Section::Bank, id, id, Fields::new()) {
                Ok(described) => _ = editor.attempt(described.overlay(), "added descriptions"),
                Err(why) => _ = alert(why),
            }
        }
        editor.router.push(entry_link(Section::Bank, id));
    };
    let more = move |(section, why): (Section, &'static str)| {
        let add = move |_| ask_for_entry(editor, section);
        view! {
            <li><button type="button" on:click=add>{glyph(Glyph::Plus)}{capital(noun(section))}</button><span class="hint">{why}</span></li>
        }
    };
    let preset = move || entry_link(Section::Preset, &editor.tables.read().default_recipe().preset).to_string();
    view! {
        <div class="row"><button type="button" class="primary" on:click=roll>{glyph(Glyph::Dice)}"Roll some in Items"</button></div>
        <h3>"Add more"</h3>
        <ul class="guide-more">
            <li>
                <button type="button" on:click=describe>{glyph(Glyph::Edit)}"Descriptions"</button>
                <span class="hint">"What to read aloud."</span>
            </li>
            {MORE.map(more)}
        </ul>
        <p class="hint">"Name your game's money in "<a href=preset>"its preset"</a>"."</p>
    }
}
