//! The fields for a batch's seven options and for its enemy.

use leptos::prelude::*;
use lootwright_engine::gamebook::Enemy;
use serde_json::Value;

use super::preferences::Preferences;
use super::state::GamebookState;
use crate::state::drafts::use_draft;
use crate::ui::Checkbox;
use crate::views::characters::fields::{LiveNumber, SeedField};

/// The Skill and Stamina that the enemy's fields start with.
const FIRST_ENEMY: (u32, u32) = (10, 10);

#[component]
pub fn OptionsPanel(state: GamebookState) -> impl IntoView {
    let options = Memo::new(move |_| state.request().map_or(Value::Null, |request| request.options.to_json()));
    let switch = move |label: &'static str, key: &'static str| {
        let checked = Signal::derive(move || options.read()[key] == true);
        view! { <Checkbox label checked on_change=move |on: bool| state.set_option(key, on.into()) /> }
    };
    let number = move |label: &'static str, key: &'static str, min: i64, max: i64| {
        let value = Signal::derive(move || options.read()[key].as_i64().unwrap_or(0));
        view! { <LiveNumber label value min max on_change=move |to: i64| state.set_option(key, to.into()) /> }
    };
    let seed = Signal::derive(move || state.rolls.get().map(|rolls| rolls.request.seed.clone()).unwrap_or_default());
    view! {
        <details class="panel">
            <summary>"Options"</summary>
            <div class="stack">
                <div class="fields">
                    {number("Heroes to roll", "total_rolls", 1, 100_000)}
                    {number("Tolerance", "average_tolerance", 0, u32::MAX.into())}
                </div>
                {switch("Keep only totals near the average", "only_allow_average")}
                {switch("Weakest first", "ascending")}
                <SeedField draft_key="gamebook-seed" seed on_roll=move |seed: String| state.roll(seed) />
                <p class="hint">"When the table is copied as text:"</p>
                {switch("Stat names before values", "stat_names_first")}
                {switch("Maximum and current", "show_max")}
                {number("Pad numbers to", "pad_places", 0, 20)}
            </div>
        </details>
    }
}

/// Only the box turns sorting on. If typing did too, a tick that came next would turn it off again.
#[component]
pub fn EnemyFields(state: GamebookState) -> impl IntoView {
    let enemy = move || state.rolls.get().and_then(|rolls| rolls.request.enemy);
    let unused = use_draft::<(u32, u32)>("gamebook-enemy");
    let figures = move || enemy().map(|it| (it.skill(), it.stamina())).or_else(|| unused.get()).unwrap_or(FIRST_ENEMY);
    let sort_by = move |enemy: Option<Enemy>| {
        let is_set = state.adjust(|request| {
            request.enemy = enemy;
            Ok(())
        });
        if is_set {
            Preferences::update(|preferences| preferences.enemy = enemy.map(|enemy| enemy.to_string()));
        }
    };
    let typed = move |skill: u32, stamina: u32| match enemy() {
        Some(_) => sort_by(Enemy::new(skill, stamina).ok()),
        None => unused.set((skill, stamina)),
    };
    let ticked = move |on: bool| {
        let (skill, stamina) = figures();
        sort_by(Enemy::new(skill, stamina).ok().filter(|_| on));
        unused.set((skill, stamina));
    };
    view! {
        <div class="enemy no-print">
            <Checkbox
                label="Sort by the chance of beating an enemy"
                checked=Signal::derive(move || enemy().is_some())
                on_change=ticked
            />
            <LiveNumber
                label="Enemy Skill"
                value=Signal::derive(move || i64::from(figures().0))
                min=0
                max=999
                on_change=move |skill: i64| typed(skill as u32, figures().1)
            />
            <LiveNumber
                label="Enemy Stamina"
                value=Signal::derive(move || i64::from(figures().1))
                min=1
                max=999
                on_change=move |stamina: i64| typed(figures().0, stamina as u32)
            />
        </div>
    }
}
