//! The Dice tab: one roll, and the exact chance of every total.

use leptos::prelude::*;
use lootwright_engine::dice::{Dice, Face, Throw, Total, range_hint};
use lootwright_engine::fragment::Fragment;
use lootwright_engine::gamebook::percent;

use super::markup::{Fact, GlyphButton};
use super::{Tab, edition, follow_links};
use crate::state::drafts::use_draft;
use crate::state::route::use_router;
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::{Glyph, IconButton, Meter, TextField, announce, shortcut};

const EXAMPLES: [&str; 9] = ["1d20", "2d6", "4d6dl1", "2d20kh1+5", "3d6x10", "2d6!", "2d6r1", "d%", "d66"];
const FIRST_DICE: &str = "2d6";
/// With more totals than this, neighbors share a bar.
const MOST_SINGLE_TOTALS: usize = 200;
const SHARED_BARS: usize = 40;

#[component]
pub fn DiceTab() -> impl IntoView {
    let router = use_router();
    let shown = RwSignal::new(None::<Throw>);
    // The shown dice as the user spelled them.
    let spelling = RwSignal::new(FIRST_DICE.to_owned());
    let draft = use_draft::<String>("dice");
    let typed = Signal::derive(move || draft.get().unwrap_or_else(|| spelling.get()));
    let error = RwSignal::new(None::<String>);

    let open = move |link: &Fragment| {
        let throw = Throw::from_link(link).map_err(|error| error.to_string());
        shown.set(throw.clone().ok());
        let dice = throw?.dice;
        if spelling.get().parse().as_ref() != Ok(&dice) {
            spelling.set(dice.to_string());
        }
        error.set(None);
        Ok(())
    };
    let throw = |dice: Dice| Throw::new(&edition(), dice, &new_seed());
    follow_links(Tab::Dice, open, move || FIRST_DICE.parse().ok().map(|dice| throw(dice).link()));

    let roll = move |text: String| match text.parse() {
        Ok(dice) => {
            let throw = throw(dice);
            spelling.set(text);
            draft.clear();
            error.set(None);
            announce(format!("Rolled {}.", throw.roll()));
            router.push(throw.link());
        }
        Err(why) => error.set(Some(format!("These dice cannot be rolled: {why}."))),
    };
    shortcut("g", "Roll the dice", move || roll(typed.get()));
    let submitted = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        roll(typed.get());
    };
    let example = move |dice: &'static str| {
        view! { <button type="button" class="quiet" on:click=move |_| roll(dice.to_owned())>{dice}</button> }
    };
    view! {
        <div class="stack dice">
            <form class="dice-bar no-print" on:submit=submitted>
                <TextField label="Dice" value=typed error on_input=move |text: String| draft.set(text) />
                <GlyphButton class="primary" icon=Glyph::Dice label="Roll" on_click=move || roll(typed.get()) />
                <IconButton class="icon" glyph=Glyph::Link label="Copy link" on_click=move || copy_link(&router.fragment.get()) />
            </form>
            <div class="row no-print">{EXAMPLES.map(example)}</div>
            {move || range_hint(&spelling.get()).map(|hint| view! { <p class="banner" role="status">{hint}</p> })}
            {move || shown.get().map(|throw| view! { <Outcome throw /> })}
        </div>
    }
}

/// One row of the chart: a total, or a run of them.
#[derive(Debug, PartialEq)]
struct Bar {
    low: i64,
    high: i64,
    chance: f64,
    at_least: f64,
    at_most: f64,
}

fn bars(dice: &Dice) -> Vec<Bar> {
    let totals = dice.totals();
    let bar = |run: &[Total]| {
        let (first, last, chance) = (run[0], run[run.len() - 1], run.iter().map(|total| total.chance).sum());
        Bar { low: first.total, high: last.total, chance, at_least: first.at_least, at_most: last.at_most }
    };
    let width = if totals.len() > MOST_SINGLE_TOTALS { totals.len().div_ceil(SHARED_BARS) } else { 1 };
    totals.chunks(width).map(bar).collect()
}

#[component]
fn Outcome(throw: Throw) -> impl IntoView {
    let (dice, roll) = (&throw.dice, throw.roll());
    let bars = bars(dice);
    let tallest = bars.iter().map(|bar| bar.chance).fold(0.0, f64::max);
    let row = |Bar { low, high, chance, at_least, at_most }| {
        view! {
            <tr class:rolled=(low..=high).contains(&roll)>
                <th class="number">{if low == high { low.to_string() } else { format!("{low} to {high}") }}</th>
                <td class="bar"><Meter share=chance / tallest /><span class="number">{percent(chance)}</span></td>
                <td class="number">{percent(at_least)}</td>
                <td class="number">{percent(at_most)}</td>
            </tr>
        }
    };
    let face = |face: Face| {
        let dropped = (!face.is_counted).then(|| view! { <span class="visually-hidden">", not counted"</span> });
        view! { <li class:dropped=!face.is_counted>{face.value}{dropped}</li> }
    };
    let note = |note: String| view! { <p class="hint">{note}</p> };
    let (min, mean, max) = (dice.min(), (dice.mean() * 1e4).round() / 1e4, dice.max());
    view! {
        <div class="panel stack">
            <dl class="dice-figures">
                <div class="dice-roll"><dt>{dice.to_string()}</dt><dd>{roll}</dd></div>
                <Fact label="Minimum" value=min.to_string() />
                <Fact label="Mean" value=mean.to_string() />
                <Fact label="Maximum" value=max.to_string() />
            </dl>
            <ul class="dice-faces" aria-label="The dice as they fell">{throw.faces().into_iter().map(face).collect_view()}</ul>
            {dice.notes().into_iter().map(note).collect_view()}
            <table class="dice-odds">
                <thead>
                    <tr>
                        <th class="number">"Total"</th>
                        <th>"Chance"</th>
                        <th class="number">"At least"</th>
                        <th class="number">"At most"</th>
                    </tr>
                </thead>
                <tbody>{bars.into_iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_total_has_a_bar_with_the_chance_of_at_least_that() {
        let bars = bars(&"1d4".parse().unwrap());
        assert_eq!(bars.iter().map(|bar| bar.at_least).collect::<Vec<_>>(), [1.0, 0.75, 0.5, 0.25]);
        assert_eq!(bars[1], Bar { low: 2, high: 2, chance: 0.25, at_least: 0.75, at_most: 0.5 });
    }

    #[test]
    fn many_totals_share_bars_and_only_the_first_is_certain() {
        let bars = bars(&"100d6".parse().unwrap());
        assert_eq!((bars.len(), bars[0].low, bars[0].high, bars[38].high), (39, 100, 112, 600));
        assert!(bars[1].at_least < 1.0);
    }
}
