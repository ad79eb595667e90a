//! The table of a batch.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Batch, Game, Hero, Rule, Sheet, percent};
use lootwright_engine::grouped;
use std::sync::Arc;

use super::controls::EnemyFields;
use super::hero::CREST;
use super::state::{GamebookState, Rolls};
use crate::ui::browser::{copy_link, copy_text};
use crate::ui::{Glyph, IconButton, Meter, Scroller, printing};
use crate::views::characters::markup::{Emblem, GlyphButton};
use crate::views::characters::scroll_to_top;

/// More rows than this make the page slow, and nobody reads them. The copied text has them all.
const MAX_ROWS: usize = 200;
/// About a hundred pages. Laying out a whole batch of 100,000 would hang the browser.
const MAX_PRINTED_ROWS: usize = 5000;

pub fn summary(batch: &Batch) -> String {
    let Batch { heroes, average, options, .. } = batch;
    let (kept, rolled, tolerance) = (heroes.len(), options.total_rolls, options.average_tolerance);
    match kept {
        _ if rolled == 1 => format!("1 hero rolled, with a total of {average}."),
        _ if !options.only_allow_average => format!("All {rolled} rolled. The average total is {average}."),
        0 => format!("None of the {rolled} rolled is within {tolerance} of the average total, {average}."),
        _ => format!("{kept} of {rolled} rolled, within {tolerance} of the average total, {average}."),
    }
}

#[component]
pub fn RollsPanel(state: GamebookState) -> impl IntoView {
    let share = move |act: fn(&Rolls)| {
        move || {
            if let Some(rolls) = state.rolls.get() {
                act(&rolls);
            }
        }
    };
    let copy_table = share(|rolls| copy_text(&rolls.batch.to_string(), "Table copied."));
    let copy_address = share(|rolls| copy_link(&rolls.request.link()));
    let title = |rolls: Arc<Rolls>| {
        let enemy = rolls.request.enemy.map(|it| format!("Against Skill {}, Stamina {}.", it.skill(), it.stamina()));
        view! {
            <h2>{rolls.request.game.name().to_owned()}</h2>
            <p>{summary(&rolls.batch)}</p>
            {enemy.map(|enemy| view! { <p class="printed">{enemy}</p> })}
        }
    };
    let heroes = move |rolls: Arc<Rolls>| {
        if rolls.batch.heroes.is_empty() {
            view! { <WidenButton state least=rolls.batch.least_tolerance /> }.into_any()
        } else {
            view! { <HeroTable state rolls /> }.into_any()
        }
    };
    view! {
        <section class="sheet">
            <div class="sheet-head">
                <Emblem path=CREST />
                <div class="sheet-title">{move || state.rolls.get().map(title)}</div>
            </div>
            <Show when=move || state.rolls.get().is_some_and(|rolls| rolls.request.game.has_fights())>
                <EnemyFields state />
            </Show>
            {move || state.rolls.get().map(heroes)}
            <div class="row no-print">
                <GlyphButton icon=Glyph::Copy label="Copy table" on_click=copy_table />
                <GlyphButton icon=Glyph::Link label="Copy link" on_click=copy_address />
            </div>
        </section>
    }
}

/// Lets at least one hero through.
#[component]
fn WidenButton(state: GamebookState, least: u64) -> impl IntoView {
    let least = u32::try_from(least).ok();
    let widen = move |_| match least {
        Some(least) => state.set_option("average_tolerance", least.into()),
        None => state.set_option("only_allow_average", false.into()),
    };
    let label = least.map_or("Show them all".to_owned(), |least| format!("Widen the tolerance to {least}"));
    view! { <button type="button" class="primary" on:click=widen>{label}</button> }
}

fn column_class(rule: &Rule) -> &'static str {
    match rule {
        Rule::Counted(_) => "figure",
        Rule::Uncounted(_) => "figure muted",
        _ => "muted",
    }
}

#[component]
fn HeroTable(state: GamebookState, rolls: Arc<Rolls>) -> impl IntoView {
    let (count, has_enemy) = (rolls.batch.heroes.len(), rolls.request.enemy.is_some());
    let stats = rolls.request.game.stats().iter();
    let headings = stats.map(|stat| view! { <th class=column_class(&stat.rule)>{stat.name.to_string()}</th> });
    let headings = headings.collect_view();
    let is_printing = printing();
    let most = move || if is_printing.get() { MAX_PRINTED_ROWS } else { MAX_ROWS };
    let row = move |at: usize| view! { <HeroRow state game=rolls.request.game.clone() hero=rolls.batch.heroes[at].clone() /> };
    let rest = move || {
        let [shown, all] = [most(), count].map(|rows| grouped(rows as u64));
        (count > most()).then(|| format!("These are the first {shown} of {all}. Copy the table to get them all."))
    };
    view! {
        <div class="stack">
            <Scroller label="Heroes">
                <table class="heroes">
                    <thead>
                        <tr>
                            {headings}
                            <th class="figure">"Total"</th>
                            {has_enemy.then(|| view! { <th>"Wins"</th> })}
                            <th class="no-print"><span class="visually-hidden">"Actions"</span></th>
                        </tr>
                    </thead>
                    <tbody><For each=move || 0..count.min(most()) key=|at| *at children=row /></tbody>
                </table>
            </Scroller>
            {move || rest().map(|rest| view! { <p class="hint">{rest}</p> })}
        </div>
    }
}

#[component]
fn HeroRow(state: GamebookState, game: Game, hero: Hero) -> impl IntoView {
    let sheet = StoredValue::new(Sheet::new(game.name(), &hero));
    let scores = hero.stats.iter().zip(game.stats());
    let cells = scores.map(|((_, score), stat)| view! { <td class=column_class(&stat.rule)>{score.to_string()}</td> });
    let wins = |share: f64| view! { <td class="wins"><span>{percent(share)}</span><Meter share /></td> };
    let copy = move || copy_text(&sheet.read_value().to_string(), "Sheet copied.");
    let save = move |_| {
        state.start_playing(&sheet.get_value());
        scroll_to_top();
    };
    view! {
        <tr>
            {cells.collect_view()}
            <td class="figure total">{hero.total}</td>
            {hero.win_chance.map(wins)}
            <td class="hero-tools no-print">
                <IconButton glyph=Glyph::Copy label="Copy hero" on_click=copy />
                <button type="button" on:click=save>"Save"</button>
            </td>
        </tr>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::characters::edition;
    use lootwright_engine::gamebook::Request;
    use serde_json::json;

    #[test]
    fn the_summary_counts_heroes_in_plain_words() {
        let summary_of = |options| {
            let game = Game::from_json("Flat", &json!({ "Grit": "7" })).unwrap();
            let mut request = Request::new(&edition(), game, "owl").unwrap();
            request.options.apply(&options).unwrap();
            summary(&request.roll().unwrap())
        };
        assert_eq!(summary_of(json!({ "total_rolls": 1 })), "1 hero rolled, with a total of 7.");
        assert_eq!(summary_of(json!({ "total_rolls": 2 })), "2 of 2 rolled, within 1 of the average total, 7.");
        assert_eq!(summary_of(json!({ "only_allow_average": false })), "All 50 rolled. The average total is 7.");
    }
}
