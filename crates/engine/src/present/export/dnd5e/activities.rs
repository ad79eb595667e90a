//! What can be done with a dnd5e Item: its attack, its powers, and the charges that those spend.

use serde_json::{Map, Value, json};

use super::item::bonuses;
use super::name;
use crate::items::{Card, Power};
use crate::present::export::d20::{Damage, Terms, Weapon};

/// A number in a formula field, where nothing is blank.
pub(super) fn formula(number: i64) -> String {
    if number == 0 { String::new() } else { number.to_string() }
}

pub(super) fn damage(damage: Damage, bonus: i64) -> Value {
    let (number, denomination) = damage.dice.unzip();
    let types = Vec::from_iter(damage.sort);
    json!({ "number": number, "denomination": denomination, "bonus": formula(damage.flat + bonus), "types": types })
}

/// The system has no weekly recovery, so that one is left to the description.
fn uses(power: &Power) -> Value {
    let period = match power.recovery.as_deref() {
        Some(period @ ("dawn" | "dusk")) => Some(period),
        Some("short-rest") => Some("sr"),
        Some("long-rest") => Some("lr"),
        _ => None,
    };
    let recovery = Vec::from_iter(period.map(|period| json!({ "period": period, "type": "recoverAll" })));
    json!({ "spent": 0, "max": formula(power.uses.unwrap_or_default().into()), "recovery": recovery })
}

fn attack(terms: Terms, weapon: &Weapon) -> Value {
    json!({
        "type": "attack",
        "activation": { "type": "action", "value": 1 },
        "attack": {
            "bonus": formula(bonuses(terms).1),
            "type": { "value": if weapon.is_ranged { "ranged" } else { "melee" }, "classification": "weapon" },
        },
        "damage": { "includeBase": true, "parts": weapon.extra.iter().map(|part| damage(*part, 0)).collect::<Vec<_>>() },
    })
}

/// The item's `uses` and `activities`. Its charges are those of its first limited power; any other counts its own.
pub(super) fn of(card: &Card, sort: &str) -> (Value, Value) {
    let (terms, powers) = (Terms(card), &card.item.powers);
    let is_used_up = matches!(&*card.item.kind, "potion" | "scroll");
    let charged = powers.iter().position(|power| is_used_up || power.uses.is_some());
    let mut charges = charged.map_or_else(|| json!({ "spent": 0, "max": "", "recovery": [] }), |at| uses(&powers[at]));
    if is_used_up && charges["max"] == "" {
        charges["max"] = "1".into();
    }
    if sort == "consumable" {
        charges["autoDestroy"] = is_used_up.into();
    }

    let of_power = |(at, power): (usize, &Power)| {
        let spends = if charged == Some(at) { Some("itemUses") } else { power.uses.map(|_| "activityUses") };
        let activation = match power.activation.as_deref() {
            Some(activation @ ("action" | "bonus" | "reaction")) => activation,
            None | Some("passive") if spends.is_none() => return None,
            _ => "special",
        };
        let targets = Vec::from_iter(spends.map(|pool| json!({ "type": pool, "target": "", "value": "1" })));
        let mut activity = json!({
            "type": "utility",
            "name": name(&power.name),
            "activation": { "type": activation },
            "consumption": { "targets": targets },
        });
        if spends == Some("activityUses") {
            activity["uses"] = uses(power);
        }
        Some(activity)
    };
    let attack = terms.weapon().map(|weapon| attack(terms, &weapon));
    let keyed = |(at, mut activity): (usize, Value)| {
        let id = format!("lootwright{at:06}");
        (activity["_id"], activity["sort"]) = (id.as_str().into(), at.into());
        (id, activity)
    };
    let activities = attack.into_iter().chain(powers.iter().enumerate().filter_map(of_power));
    (charges, activities.enumerate().map(keyed).collect::<Map<_, _>>().into())
}
