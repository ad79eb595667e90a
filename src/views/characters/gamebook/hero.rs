//! A hero's live sheet, which is saved as it is played.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Score, Sheet, SheetStat};

use super::aids::{HeroCounters, HeroDice, Trail, begin_entry};
use super::fight::FightSection;
use super::state::GamebookState;
use crate::ui::{Meter, Problem, TextField};
use crate::views::characters::actions::{ShareMenu, UndoButton};
use crate::views::characters::fields::{Entry, LiveNumber, MAX_FIGURE, Stepper};
use crate::views::characters::markup::Emblem;
use crate::views::characters::saved::{self, CopyNotice, SaveButton};

/// An open book with a sword standing in it.
pub const CREST: &str = "M24 42q-8-5-18-3V21q7-1 12 1m6 20q8-5 18-3V21q-7-1-12 1M21.5 15v15l2.5 6 2.5-6V15M17 15h14M24 15V8m0-4a2 2 0 1 0 .1 0zM10 27q4 0 7 1m-7 5q4 0 8 1m20-7q-4 0-7 1m7 5q-4 0-8 1";

/// Whether two sheets are likely one hero's, at different times.
fn is_same_hero(left: &Sheet, right: &Sheet) -> bool {
    let has_same_rolls = left.stats.iter().map(|stat| &stat.max).eq(right.stats.iter().map(|stat| &stat.max));
    left.game == right.game && (has_same_rolls || (!left.name.is_empty() && left.name == right.name))
}

#[component]
pub fn HeroPage(state: GamebookState) -> impl IntoView {
    let original = Signal::derive(move || {
        saved::all::<Sheet>().into_iter().find(|record| state.read(|sheet| is_same_hero(sheet, &record.data)))
    });
    let last_change = Signal::derive(move || state.read(|sheet| sheet.last_change().map(str::to_owned)));
    let undo = move || {
        state.play(Sheet::undo);
        true
    };
    view! {
        <div class="stack">
            <div class="row sheet-actions hero-actions no-print">
                <button type="button" on:click=move |_| state.show(state.request())>"Back to rolls"</button>
                <UndoButton last_change on_undo=undo />
                <SaveButton is_saved=Signal::derive(move || state.is_saved()) on_save=move || state.save() />
                <ShareMenu sheet=Signal::derive(move || state.read(|sheet| Some((sheet.link(), sheet.to_string())))) />
            </div>
            <CopyNotice mark=state.mark original />
            <Problem text=state.problem />
            <HeroSheet state />
        </div>
    }
}

#[component]
fn HeroSheet(state: GamebookState) -> impl IntoView {
    let name = Memo::new(move |_| state.read(|sheet| sheet.name.clone()));
    let section = Memo::new(move |_| state.read(|sheet| sheet.section.clone()));
    // A section is saved at each keystroke, but is one change, and joins the trail once it is whole.
    let is_turning = StoredValue::new(false);
    let turn = move |section: String| {
        state.play(|sheet| {
            if !is_turning.get_value() {
                sheet.extend_trail();
                sheet.begin_change("the turn to another section");
            }
            sheet.section = section;
        });
        is_turning.set_value(true);
    };
    let arrive = move |_: String| {
        is_turning.set_value(false);
        state.play(Sheet::extend_trail);
    };
    // A tile keeps the focus through play, and is built again only for a sheet with other stats.
    let tiles = move || {
        let tile = |(at, stat): (usize, &SheetStat)| (at, stat.name.clone(), stat.max.number().is_some());
        state.read(|sheet| sheet.stats.iter().enumerate().map(tile).collect::<Vec<_>>())
    };
    let tile = move |(at, name, is_rolled): (usize, String, bool)| {
        if is_rolled {
            view! { <RolledStat state at name /> }.into_any()
        } else {
            let pick = move || state.read(|sheet| sheet.stats.get(at).map(|stat| stat.max.to_string()));
            view! { <dl class="hero-stat pick"><div><dt>{name}</dt><dd>{pick}</dd></div></dl> }.into_any()
        }
    };
    view! {
        <article class="sheet hero">
            <div class="sheet-head">
                <Emblem path=CREST />
                <div class="sheet-title">
                    <h2 class="visually-hidden">{move || state.read(Sheet::title)}</h2>
                    <TextField
                        label="Name"
                        hide_label=true
                        placeholder="Name your hero"
                        value=name
                        on_input=move |name: String| state.play(|sheet| sheet.name = name)
                    />
                    // A field prints only as much as fits on its one line.
                    <div class="printed">{name}</div>
                    <p>{move || state.read(|sheet| sheet.game.clone())}</p>
                </div>
                <div class="hero-section">
                    <TextField label="Section" value=section on_input=turn on_change=arrive on:focusout=move |_| _ = is_turning.try_set_value(false) />
                    <div class="printed">{section}</div>
                </div>
            </div>
            <div class="hero-stats"><For each=tiles key=Clone::clone children=tile /></div>
            <Show when=move || state.read(Sheet::has_fights)><FightSection state /></Show>
            <div class="sheet-columns"><HeroDice state /><div class="stack"><HeroCounters state /><Trail state /></div></div>
            <div class="sheet-columns">
                <RuledText state label="Equipment" get=|sheet| &sheet.equipment set=set_equipment />
                <RuledText state label="Codewords" get=|sheet| &sheet.codewords set=set_codewords />
            </div>
            <RuledText state label="Notes" get=|sheet| &sheet.notes set=|sheet, text| sheet.notes = text />
        </article>
    }
}

fn set_equipment(sheet: &mut Sheet, text: String) {
    sheet.continue_change("the typing in Equipment");
    sheet.equipment = text;
}

fn set_codewords(sheet: &mut Sheet, text: String) {
    sheet.continue_change("the typing in Codewords");
    sheet.codewords = text;
}

#[component]
fn RuledText(
    state: GamebookState,
    label: &'static str,
    get: fn(&Sheet) -> &String,
    set: fn(&mut Sheet, String),
) -> impl IntoView {
    let value = Memo::new(move |_| state.read(|sheet| get(sheet).clone()));
    view! {
        <div class="ruled">
            <TextField label rows=6 value on_input=move |text: String| state.play(|sheet| set(sheet, text)) />
            // A text area prints only the lines that are scrolled into view.
            <p class="printed">{value}</p>
        </div>
    }
}

#[component]
fn RolledStat(state: GamebookState, at: usize, name: String) -> impl IntoView {
    let current = Memo::new(move |_| state.read(|sheet| sheet.stats.get(at).map_or(0, |stat| stat.current)));
    let most = Memo::new(move |_| state.read(|sheet| sheet.stats.get(at)?.max.number()).unwrap_or(0));
    let stepped = name.clone();
    let set_current = move |(to, entry): (i64, Entry)| {
        state.play(|sheet| {
            begin_entry(sheet, &stepped, entry);
            if let Some(stat) = sheet.stats.get_mut(at) {
                stat.current = to;
            }
        });
    };
    let typing = format!("the typing in Maximum {name}");
    let set_most = move |to: i64| {
        state.play(|sheet| {
            sheet.continue_change(&typing);
            if let Some(stat) = sheet.stats.get_mut(at) {
                stat.max = Score::Rolled(to);
            }
        });
    };
    view! {
        <div class="hero-stat">
            <h3>{name.clone()}</h3>
            <Stepper name=name.clone() value=current on_change=set_current />
            <Meter share=Signal::derive(move || current.get() as f64 / most.get().max(1) as f64) />
            <div class="most">
                "of"
                <LiveNumber label=format!("Maximum {name}") value=most min=-MAX_FIGURE max=MAX_FIGURE on_change=set_most />
            </div>
        </div>
    }
}
