//! All that a source drops: each thing's chance and mean quantity, and what a kill is worth.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::drops::in_money;
use lootwright_engine::{DropChance, DropOdds, Error, one_in, percent};

use super::answer::figure;
use super::scene::Scene;
use crate::ui::{Pager, PagerBar, Problem};
use crate::widgets::chart::Gauge;
use crate::widgets::entries::{entry_link, name_in};
use crate::widgets::source::Assumptions;

const PAGE: usize = 20;

#[component]
pub fn SourcePanel(scene: Scene, odds: Memo<Option<Result<DropOdds, Error>>>) -> impl IntoView {
    let id = move || scene.source.get().unwrap_or_default();
    let title = move || format!("All that {:.80} drops", name_in(&scene.tables.get(), Section::Source, &id()));
    let body = move || match odds.get()? {
        Ok(odds) => Some(view! { <Drops scene odds /> }.into_any()),
        Err(why) => Some(view! { <Problem text=Some(why.to_string()) /> }.into_any()),
    };
    view! {
        <section class="panel stack source-odds">
            <h2>{title}</h2>
            {body}
            <Show when=move || scene.foreign.with(Option::is_none)>
                <p class="hint no-print">
                    <a href=move || entry_link(Section::Source, &id()).to_string()>"Edit it in Tables"</a>
                </p>
            </Show>
        </section>
    }
}

/// A name that becomes the question when it is pressed.
#[component]
fn Asks(scene: Scene, name: String) -> impl IntoView {
    let label = name.clone();
    let ask = move |_| {
        scene.drop.set(name.clone());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    view! { <button type="button" class="link" on:click=ask>{label}</button> }
}

#[component]
fn Drops(scene: Scene, odds: DropOdds) -> impl IntoView {
    let DropOdds { drops, gold, is_gold_exact, assumes, sets, .. } = odds;
    let worth = match (drops.is_empty(), is_gold_exact) {
        (true, _) => "It drops nothing for this party.".to_owned(),
        _ if gold == 0.0 => "Nothing that it drops has a worth in gold.".to_owned(),
        (_, true) => format!("A kill is worth {} on average.", in_money(gold)),
        (_, false) => format!(
            "A kill is worth {} on average, counting items at their list price, before affixes and the spread of stats.",
            in_money(gold)
        ),
    };
    let sets = (!sets.is_empty()).then(|| {
        let sets = sets.into_iter().map(|name| view! { <Asks scene name /> }).collect_view();
        view! { <div class="row sets"><span class="muted">"Item sets that it can finish:"</span>{sets}</div> }
    });
    view! {
        <p class="worth">{worth}</p>
        <Assumptions sentences=assumes />
        {sets}
        {(!drops.is_empty()).then(|| view! { <DropTable scene drops /> })}
    }
}

#[component]
fn DropTable(scene: Scene, drops: Vec<DropChance>) -> impl IntoView {
    let pager = Pager::new(PAGE, drops.len().into());
    let row = move |drop: &DropChance| {
        let (name, chance, mean) = (drop.name.clone(), drop.chance, drop.mean);
        view! {
            <tr>
                <th scope="row"><Asks scene name /><Gauge share=chance.into() tint=String::new() /></th>
                <td class="number"><span>{percent(chance)}</span></td>
                <td class="number muted"><span>{one_in(chance)}</span></td>
                <td class="number"><span>{figure(mean)}</span></td>
            </tr>
        }
    };
    view! {
        <table class="chart">
            <thead>
                <tr>
                    <th>"Drop"</th>
                    <th class="number">"At least one"</th>
                    <th class="number">"Odds"</th>
                    <th class="number">"Mean quantity"</th>
                </tr>
            </thead>
            <tbody><For each=move || pager.range() key=|at| *at children=move |at| row(&drops[at]) /></tbody>
        </table>
        <PagerBar pager />
    }
}
