//! The fields for a batch's seven options and for its enemy.

use leptos::prelude::*;
use lootwright_engine::gamebook::Enemy;
use serde_json::Value;

use super::{Desk, Remembered};
use crate::ui::Handler;
use crate::ui::kit::{self, Look, Node, block, derive, fold, text, words};

/// The Skill and Stamina that the enemy's fields start with.
const FIRST_ENEMY: [u32; 2] = [10, 10];

pub fn options(desk: Desk) -> Node {
    let option = move |key: &str| desk.request().map_or(Value::Null, |request| request.options.to_json()[key].take());
    let switch = |label: &'static str, key: &'static str| {
        let checked = derive(move || option(key) == true);
        kit::checkbox(label, checked, Handler::from(move |on: bool| desk.set_option(key, on.into())))
    };
    let number = |label: &'static str, key: &'static str, min, max| {
        let value = derive(move || option(key).as_i64().unwrap_or(0));
        kit::number_field(label, [min, max], value, Handler::from(move |to: i64| desk.set_option(key, to.into())))
    };
    let seed = derive(move || desk.rolls.get().map(|rolls| rolls.request.seed.clone()).unwrap_or_default());
    fold(
        "panel",
        words("Options"),
        vec![
            block(
                "fields",
                vec![
                    number("Heroes to roll", "total_rolls", 1, 100_000),
                    number("Tolerance", "average_tolerance", 0, u32::MAX.into()),
                ],
            ),
            switch("Keep only totals near the average", "only_allow_average"),
            switch("Weakest first", "ascending"),
            kit::text_field("Seed", &Look::PATIENT, seed, move |seed| desk.roll(seed)),
            text("p", "hint", "When the table is copied as text:"),
            switch("Stat names before values", "stat_names_first"),
            switch("Maximum and current", "show_max"),
            number("Pad numbers to", "pad_places", 0, 20),
        ],
    )
}

pub fn enemy(desk: Desk) -> Node {
    let current = move || desk.rolls.get().and_then(|rolls| rolls.request.enemy);
    let figures = move || current().map_or(FIRST_ENEMY, |enemy| [enemy.skill(), enemy.stamina()]);
    let set = move |figures: Option<[u32; 2]>| {
        let enemy = figures.and_then(|[skill, stamina]| Enemy::new(skill, stamina).ok());
        let is_set = desk.adjust(&|request| {
            request.enemy = enemy;
            Ok(())
        });
        if is_set {
            Remembered::set(|remembered| remembered["enemy"] = enemy.map(|enemy| enemy.to_string()).into());
        }
    };
    let field = |at: usize, label: &'static str, min| {
        let change = move |figure: i64| {
            let mut figures = figures();
            figures[at] = figure as u32;
            set(Some(figures));
        };
        let value = derive(move || i64::from(figures()[at]));
        kit::number_field(label, [min, 999], value, change.into())
    };
    let checked = derive(move || current().is_some());
    let switch = kit::checkbox(
        "Sort by the chance of beating an enemy",
        checked,
        Handler::from(move |on: bool| set(on.then(figures))),
    );
    block("enemy no-print", vec![switch, field(0, "Enemy Skill", 0), field(1, "Enemy Stamina", 1)])
}
