//! Checks that the stages of a user's preset can make an item, and says which stage is at fault.

use crate::compile::rules::{Preset, Rules};
use crate::content::{Entry, Problem, Section};

/// `entry` is `preset` as it is written.
pub(super) fn check(rules: &Rules, preset: &Preset, entry: &Entry) -> Result<(), Problem> {
    let (mut drawn, mut always_drawn) = (Vec::new(), Vec::new());
    for ((number, stage), written) in (1..).zip(&preset.stages).zip(entry.list("stages")) {
        let refuse = |message: String| Err(entry.problem(&format!("stages/{number}"), message));
        let from = written["from"].as_str().unwrap_or_default();
        let Some(slot) = stage.family.first().map(|&table| rules.tables[table].of) else {
            return refuse(format!("there is no table or family of tables \"{from}\""));
        };
        if slot == Section::Construction {
            return refuse("a construction is not a stage; choose its table as the second material".to_owned());
        }
        if always_drawn.contains(&slot) {
            return refuse(format!("an earlier stage has drawn the {} already; remove one of the two", slot.key()));
        }
        if slot == Section::Kind && always_drawn.contains(&Section::Base) {
            return refuse("the kind must come before the base, which it narrows".to_owned());
        }
        drawn.push(slot);
        always_drawn.extend(written["when"].as_str().is_none_or(|when| when.trim().is_empty()).then_some(slot));
    }
    if let Some(slot) = [Section::Base, Section::Rarity, Section::Quality].iter().find(|slot| !drawn.contains(slot)) {
        return Err(entry.problem("stages", format!("every item has a {}, so one stage must draw it", slot.key())));
    }
    if preset.second.is_empty() && !entry.text("second").is_empty() {
        return Err(entry.problem("second", "there is no table or family of tables of this name"));
    }
    Ok(())
}
