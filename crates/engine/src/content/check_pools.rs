//! Checks one source's pools and rows. What only shows between sources, such as a cycle, is found when one is used.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::collections::BTreeMap;

use super::check::{Fault, MAX_PROSE_CHARS, ensure, known, line};
use super::source::{Pool, Row};
use super::{Section, Shelves};
use crate::base::{Weight, grouped};

const MAX_POOLS: usize = 100;
const MAX_ROWS: usize = 10_000;
const MAX_STACK: u64 = 1_000_000;
const MAX_COINS: u64 = 100_000_000;
const MAX_WORTH: f64 = 1e9;
const FILTERS: &str = "kind, base, rarity, material, quality, make, theme or curse";

/// Where a value is in a pool or a row, whether it can be read, and what to say if not.
type Shape = (&'static str, fn(&Value) -> bool, &'static str);

/// The values that people type. Serde's own messages for these speak of Rust's types.
const SHAPES: [Shape; 7] = [
    ("/weight", Value::is_number, "a weight must be a number, such as 3 or 0.5"),
    ("/chance", Value::is_number, "a chance must be a number"),
    ("/worth", Value::is_number, "a worth must be a number of gold, such as 25 or 0.5"),
    ("/levels", reads_as::<(u32, u32)>, "levels must be a lowest and a highest, such as 5-10"),
    ("/item/level", reads_as::<u32>, "an item's level must be a whole number"),
    ("/item/tier", reads_as::<u8>, "a tier must be a whole number from 1 to 6"),
    ("/item/price", reads_as::<(u64, u64)>, "a price must be the least and the most in whole gold, such as 10-50"),
];

fn reads_as<T: DeserializeOwned>(value: &Value) -> bool {
    Option::<T>::deserialize(value).is_ok()
}

/// A fault is placed by its pool, or its pool and row, each from 1.
pub(super) fn check(pools: &Value, shelves: &Shelves) -> Result<(), Fault> {
    let pools = pools.as_array().ok_or((None, "this must be a list".to_owned()))?;
    ensure(pools.len() <= MAX_POOLS, "this has more than 100 pools")?;
    for (number, pool) in (1..).zip(pools) {
        let pool = Pool::deserialize(pool).map_err(|error| unreadable(number, pool, &error))?;
        check_pool(&pool).map_err(|fault| (Some(format!("{number}")), fault.1))?;
        for (place, row) in (1..).zip(&pool.rows) {
            check_row(row, shelves).map_err(|fault| (Some(format!("{number}/{place}")), fault.1))?;
        }
    }
    Ok(())
}

/// Finds the row and the value that kept a pool from being read.
fn unreadable(number: usize, pool: &Value, error: &serde_json::Error) -> Fault {
    let mut rows = (1..).zip(pool["rows"].as_array().into_iter().flatten());
    let (place, holder) = match rows.find(|(_, row)| Row::deserialize(*row).is_err()) {
        Some((place, row)) => (format!("{number}/{place}"), row),
        None => (format!("{number}"), pool),
    };
    let is_misshapen = |(pointer, is_sound, _): &&Shape| holder.pointer(pointer).is_some_and(|value| !is_sound(value));
    (Some(place), SHAPES.iter().find(is_misshapen).map_or_else(|| as_clause(error), |shape| shape.2.to_owned()))
}

fn as_clause(error: &serde_json::Error) -> String {
    format!("{:.300}", error.to_string().trim_end_matches('.'))
}

fn check_pool(pool: &Pool) -> Result<(), Fault> {
    ensure(pool.rows.len() <= MAX_ROWS, "this has more than 10,000 rows")?;
    check_chance(pool.chance)?;
    check_levels(pool.levels)
}

fn check_row(row: &Row, shelves: &Shelves) -> Result<(), Fault> {
    ensure(
        row.results() <= 1,
        "a row gives one of text, coins, an item or a source; put the others in rows of their own",
    )?;
    Weight::new(row.weight).map_err(|error| (None, error.to_string()))?;
    check_chance(row.chance)?;
    check_levels(row.levels)?;
    ensure((0.0..=MAX_WORTH).contains(&row.worth), "a worth must be from 0 to a billion gold")?;
    ensure(row.worth == 0.0 || row.text.is_some(), "only a row of text has a worth")?;
    ensure(row.with.is_empty() || row.source.is_some(), "only a row that names a source can hand filters down")?;
    for name in row.text.iter().chain(&row.source) {
        ensure(!line(name, MAX_PROSE_CHARS)?.trim().is_empty(), "this row has no name; write one, or make it nothing")?;
    }
    let most = if row.coins.is_some() { MAX_COINS } else { MAX_STACK };
    ensure(row.quantity.most() <= most, &format!("its quantity is too large; the limit is {}", grouped(most)))?;
    check_filters(&row.with, shelves)?;
    row.item.iter().try_for_each(|item| check_filters(&item.only, shelves))
}

fn check_chance(chance: f64) -> Result<(), Fault> {
    ensure((0.0..=1.0).contains(&chance), "a chance must be from 0 to 1, which is 100%")
}

fn check_levels(levels: Option<(u32, u32)>) -> Result<(), Fault> {
    ensure(levels.is_none_or(|(low, high)| low <= high), "the lowest level is above the highest")
}

fn check_filters(filters: &BTreeMap<String, String>, shelves: &Shelves) -> Result<(), Fault> {
    use Section::{Base, Kind, Material, Quality, Rarity, Theme};
    filters.iter().try_for_each(|(key, id)| match (key.as_str(), Section::from_key(key)) {
        ("make", _) => ensure(id == "soft" || id == "hard", "a make is soft or hard"),
        ("curse", _) => ensure(id == "cursed" || id == "uncursed", "a curse filter is cursed or uncursed"),
        (_, Some(section @ (Kind | Base | Rarity | Material | Quality | Theme))) => known(shelves, section, id),
        _ => Err((None, format!("there is no filter \"{key:.50}\"; use {FILTERS}"))),
    })
}
