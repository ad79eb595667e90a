//! Checks a preset's stages and settings. Whether anything can drop under them is for the validator to find.

use serde_json::Value;

use super::check::{Fault, each_in_list, each_in_object, ensure, text, whole};
use super::schema::GATES;

const MAX_STAGES: usize = 20;
const MAX_BANDS: usize = 10;
const MAX_SWINGS: usize = 6;
const MAX_PARTY_LEVEL: u32 = 100;
const MAX_WHOLE: u32 = 1_000_000;
const MAX_CHARS: usize = 200;

fn rows(value: &Value, most: usize, check: &dyn Fn(&Value) -> Result<(), Fault>) -> Result<(), Fault> {
    ensure(value.as_array().is_none_or(|rows| rows.len() <= most), &format!("this has more than {most} rows"))?;
    each_in_list(value, check)
}

fn only_keys(row: &Value, keys: &[&str]) -> Result<(), Fault> {
    let is_row = row.as_object().is_some_and(|row| row.keys().all(|key| keys.contains(&key.as_str())));
    ensure(is_row, &format!("a row has only {}", keys.join(", ")))
}

pub(super) fn stages(value: &Value) -> Result<(), Fault> {
    rows(value, MAX_STAGES, &|stage| {
        only_keys(stage, &["from", "when", "gate"])?;
        ensure(stage["from"].as_str().is_some_and(|from| !from.is_empty()), "choose the table that it draws from")?;
        text(&stage["from"], MAX_CHARS)?;
        stage.get("when").map_or(Ok(""), |when| text(when, MAX_CHARS))?;
        let is_gate = stage.get("gate").is_none_or(|gate| GATES.iter().any(|known| gate == known));
        ensure(is_gate, &format!("a gate is one of {}", GATES.join(", ")))
    })
}

pub(super) fn bands(value: &Value) -> Result<(), Fault> {
    rows(value, MAX_BANDS, &|band| {
        only_keys(band, &["to", "fact"])?;
        whole(&band["to"], 1, MAX_PARTY_LEVEL)?;
        text(&band["fact"], MAX_CHARS).map(drop)
    })?;
    let levels = value.as_array().into_iter().flatten().map(|band| band["to"].as_f64());
    ensure(levels.is_sorted_by(|one, next| one < next), "each band must end at a higher level than the one before")
}

pub(super) fn swing(value: &Value) -> Result<(), Fault> {
    ensure(value.as_array().is_none_or(|swings| !swings.is_empty()), "give at least one weight, or leave this out")?;
    rows(value, MAX_SWINGS, &|weight| whole(weight, 1, MAX_WHOLE))
}

pub(super) fn magic(value: &Value) -> Result<(), Fault> {
    each_in_object(value, &|key, setting| match key {
        "cursed" => whole(setting, 1, MAX_WHOLE),
        "lesser-powers" | "attune-affixes" => ensure(setting.is_boolean(), "this must be true or false"),
        _ => ensure(false, "there is no such setting; use cursed, lesser-powers, attune-affixes"),
    })
}
