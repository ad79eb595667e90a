//! The chance that a condition passes. One that needs the game gets an ordinary answer, and is listed as assumed.

use serde_json::Value;

use super::reader::{Reader, Reading, either, excerpt, id_in, list};
use super::{Resource, type_of};

pub(super) const NO_ENCHANTMENT: &str = "The weapon or tool has no Looting, Fortune or other enchantment.";
pub(super) const NO_EXPLOSION: &str = "There is no explosion.";

/// Tests of the creature or hook itself that a table's ordinary drops hang on.
const OWN_STATES: [&str; 3] = ["in_open_water true", "sheared false", "size "];

/// What a condition decides.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Decides {
    /// Whether a pool or entry is used.
    Drop,
    /// Whether a function runs.
    Change,
}

/// JSON as a few words: `{"flags": {"is_on_fire": true}}` is `flags is_on_fire true`.
fn in_words(value: &Value) -> String {
    let words = match value {
        Value::Null => Vec::new(),
        Value::Object(fields) => fields.iter().map(|(key, value)| format!("{key} {}", in_words(value))).collect(),
        Value::Array(list) => list.iter().map(in_words).collect(),
        Value::String(text) => vec![text.clone()],
        other => vec![other.to_string()],
    };
    words.join(", ").replace("minecraft:", "")
}

/// Whether it asks for nothing, or only that things are not so.
fn asks_nothing(predicate: &Value) -> bool {
    match predicate {
        Value::Object(fields) => fields.values().all(asks_nothing),
        other => matches!(other, Value::Null | Value::Bool(false)),
    }
}

fn sure(passes: bool) -> f64 {
    u8::from(passes).into()
}

impl<'a> Reader<'a> {
    /// The chance that all the conditions of a pool, entry or function pass.
    pub fn passes(&mut self, owner: &'a Value, decides: Decides) -> Reading<f64> {
        self.condition(either(owner, &["conditions", "condition"]), decides)
    }

    /// It stops at the first that cannot pass, as the rest need no assumption.
    fn all(&mut self, terms: &'a [Value], decides: Decides, side: fn(f64) -> f64) -> Reading<f64> {
        let mut chance = 1.0;
        for term in terms {
            if chance > 0.0 {
                chance *= side(self.condition(term, decides)?);
            }
        }
        Ok(chance)
    }

    fn condition(&mut self, condition: &'a Value, decides: Decides) -> Reading<f64> {
        let chance = self.nested(|reader| match (condition, type_of(condition, "condition")) {
            (Value::Null, _) => Ok(1.0),
            (Value::Array(terms), _) => reader.all(terms, decides, |chance| chance),
            (Value::String(id), _) => reader.predicate(id, decides),
            (_, "") => Err(format!("the condition {} has no type", excerpt(condition))),
            (_, "reference") => reader.predicate(id_in(condition, &["name"])?, decides),
            (_, "all_of") => reader.all(list(condition, "terms")?, decides, |chance| chance),
            (_, "any_of" | "alternative") => {
                Ok(1.0 - reader.all(list(condition, "terms")?, decides, |chance| 1.0 - chance)?)
            }
            (_, "inverted") => Ok(1.0 - reader.condition(&condition["term"], decides)?),
            (_, "random_chance") => reader.mean(&condition["chance"]),
            (_, "random_chance_with_looting" | "random_chance_with_enchanted_bonus") => {
                reader.assume(NO_ENCHANTMENT);
                reader.mean(either(condition, &["unenchanted_chance", "chance"]))
            }
            (_, "table_bonus") => {
                reader.assume(NO_ENCHANTMENT);
                reader.mean(&condition["chances"][0])
            }
            (_, "value_check") => {
                let (odds, (low, high)) = (reader.whole(&condition["value"])?, reader.bounds(&condition["range"])?);
                Ok(odds.iter().filter(|(value, _)| (low..=high).contains(value)).map(|it| it.1).sum())
            }
            (_, kind) => reader.in_context(condition, kind, decides).map(sure),
        });
        Ok(chance?.clamp(0.0, 1.0))
    }

    fn predicate(&mut self, id: &str, decides: Decides) -> Reading<f64> {
        let predicate = self.file(Resource::Predicate, id, "that condition is taken as not met");
        predicate.map_or(Ok(0.0), |predicate| self.condition(predicate, decides))
    }

    fn in_context(&mut self, condition: &'a Value, kind: &str, decides: Decides) -> Reading<bool> {
        let fields = condition.as_object().into_iter().flatten();
        let fields = fields.filter(|(key, _)| !matches!(key.as_str(), "condition" | "type"));
        let asked: Vec<String> = fields.map(|(_, value)| in_words(value)).filter(|words| !words.is_empty()).collect();
        let asked = asked.join(": ");
        self.spend(asked.len())?;
        let (passes, assumption) = match kind {
            "killed_by_player" => (condition["inverse"] != true, "A player made the kill."),
            "survives_explosion" => (true, NO_EXPLOSION),
            "enchantment_active_check" => (condition["active"] == false, NO_ENCHANTMENT),
            "weather_check" => {
                (condition["raining"] != true && condition["thundering"] != true, "The weather is clear.")
            }
            "match_tool" if !asks_nothing(&condition["predicate"]) => {
                (false, "No tool that the table asks for is used, such as shears or one with Silk Touch.")
            }
            "block_state_property" | "match_block" if either(condition, &["properties", "state"]).is_object() => {
                return Ok(self.has_block_state(either(condition, &["properties", "state"]), decides));
            }
            _ => {
                let is_own = condition["entity"] == "this" && OWN_STATES.iter().any(|state| asked.contains(state));
                let test = either(condition, &["predicate", "properties"]);
                let passes =
                    if is_own { self.is_in_state("", &asked, decides) } else { test.is_object() && asks_nothing(test) };
                let verdict = if passes { "met" } else { "not met" };
                self.assume(format!("The condition {kind:.80} ({asked:.300}) is taken as {verdict}."));
                return Ok(passes);
            }
        };
        self.assume(assumption);
        Ok(passes)
    }

    fn has_block_state(&mut self, properties: &Value, decides: Decides) -> bool {
        properties.as_object().into_iter().flatten().all(|(property, value)| {
            let value = in_words(value);
            let has_it = self.is_in_state(property, &value, decides);
            // Once its value is known, all the others that it lacks go without saying.
            if has_it || !self.states[property].values().any(|&has| has) {
                self.assume(format!("The block's {property:.80} is {}{value:.80}.", if has_it { "" } else { "not " }));
            }
            has_it
        })
    }

    /// The first value that a drop asks for is taken to be the one: wheat is ripe, and a door has its lower half. One
    /// that only changes a drop is not, unless it is the least: a slab is single, and a stem is of age 0.
    fn is_in_state(&mut self, property: &str, value: &str, decides: Decides) -> bool {
        let values = self.states.entry(property.to_owned()).or_default();
        self.work += values.len() as u64;
        let is_open = !values.values().any(|&has| has);
        *values.entry(value.to_owned()).or_insert(is_open && (decides == Decides::Drop || ["0", "1"].contains(&value)))
    }
}
