//! What functions do to a stack's item and count. The rest, such as names and damage, do not change the odds.

use serde_json::Value;
use std::collections::BTreeMap;

use super::conditions::{Decides, NO_ENCHANTMENT, NO_EXPLOSION};
use super::numbers::{Odds, certain};
use super::reader::{Reader, Reading, either, excerpt, id_in};
use super::{Resource, full_id, type_of};

const SAME_ITEM: &str = "Items that differ only in enchantments, damage, potion, name or other data are one drop.";
const OF_DATA: [&str; 5] = ["set_", "copy_", "fill_player_head", "toggle_tooltips", "modify_contents"];

/// From an item and its count to their chance.
pub(super) type Stacks = BTreeMap<(String, i64), f64>;

pub(super) struct Function {
    chance: f64,
    effect: Effect,
}

enum Effect {
    SetCount(Odds),
    AddCount(Odds),
    LimitCount(i64, i64),
    SetItem(String),
    Enchant,
    /// `passed` runs on these items, or on all if there is no list, and `failed` on the others.
    Branch {
        items: Option<Vec<String>>,
        passed: Vec<Function>,
        failed: Vec<Function>,
    },
}

impl<'a> Reader<'a> {
    /// Those functions of a table, pool or entry that can change an item or its count.
    pub fn functions(&mut self, owner: &'a Value) -> Reading<Vec<Function>> {
        self.modifier(either(owner, &["functions", "modifier"]))
    }

    fn modifier(&mut self, modifier: &'a Value) -> Reading<Vec<Function>> {
        self.nested(|reader| match modifier {
            Value::Null => Ok(Vec::new()),
            Value::Array(list) => {
                let lists = list.iter().map(|modifier| reader.modifier(modifier)).collect::<Reading<Vec<_>>>()?;
                Ok(lists.into_iter().flatten().collect())
            }
            Value::String(id) => reader.named_modifier(id),
            _ => {
                let chance = reader.passes(modifier, Decides::Change)?;
                let effect = if chance > 0.0 { reader.effect(modifier)? } else { None };
                Ok(effect.map(|effect| Function { chance, effect }).into_iter().collect())
            }
        })
    }

    fn named_modifier(&mut self, id: &str) -> Reading<Vec<Function>> {
        let modifier = self.file(Resource::Modifier, id, "that function is taken to change nothing");
        self.modifier(modifier.unwrap_or(&Value::Null))
    }

    fn effect(&mut self, function: &'a Value) -> Reading<Option<Effect>> {
        let in_turn = |passed| Some(Effect::Branch { items: None, passed, failed: Vec::new() });
        let (assumption, effect) = match type_of(function, "function") {
            "" => return Err(format!("the function {} has no type", excerpt(function))),
            "set_count" => {
                let count = self.whole(&function["count"])?;
                return Ok(Some(if function["add"] == true {
                    Effect::AddCount(count)
                } else {
                    Effect::SetCount(count)
                }));
            }
            "limit_count" => {
                return self.bounds(&function["limit"]).map(|(low, high)| Some(Effect::LimitCount(low, high)));
            }
            "discard" => return Ok(Some(Effect::SetCount(certain(0)))),
            "set_item" => return Ok(Some(Effect::SetItem(full_id(id_in(function, &["item"])?)))),
            "sequence" => return self.modifier(&function["functions"]).map(in_turn),
            "reference" => return self.named_modifier(id_in(function, &["name"])?).map(in_turn),
            "filtered" => return self.filtered(function).map(Some),
            // This one formula gives its extra tries even without Fortune.
            "apply_bonus" if type_of(function, "formula") == "binomial_with_bonus_count" => {
                let parameters = &function["parameters"];
                let (tries, chance) = (self.whole(&parameters["extra"])?, self.mean(&parameters["probability"])?);
                (NO_ENCHANTMENT, Some(Effect::AddCount(self.binomial(&tries, chance.clamp(0.0, 1.0))?)))
            }
            "apply_bonus" | "looting_enchant" | "enchanted_count_increase" => (NO_ENCHANTMENT, None),
            "explosion_decay" => (NO_EXPLOSION, None),
            "enchant_randomly" | "enchant_with_levels" | "set_enchantments" => (SAME_ITEM, Some(Effect::Enchant)),
            "furnace_smelt" => ("What is smelted keeps its raw name, since recipes are not read.", None),
            "exploration_map" => ("An explorer's map keeps the name that its entry gives, whatever it leads to.", None),
            "set_contents" | "set_loot_table" => ("What is inside a dropped container is not counted.", None),
            kind if OF_DATA.iter().any(|start| kind.starts_with(start)) => (SAME_ITEM, None),
            kind => {
                self.assume(format!("The function {kind:.80} is not known, and is taken to change no item or count."));
                return Ok(None);
            }
        };
        self.assume(assumption);
        Ok(effect)
    }

    fn filtered(&mut self, function: &'a Value) -> Reading<Effect> {
        let filter = &function["item_filter"];
        if filter.as_object().is_some_and(|tests| tests.keys().any(|key| key != "items")) {
            self.assume("An item is taken to pass a filter on its data or count.");
        }
        let items = filter.get("items").map(|items| self.items(items)).transpose()?;
        let (passed, failed) = (either(function, &["on_pass", "modifier"]), &function["on_fail"]);
        Ok(Effect::Branch { items, passed: self.modifier(passed)?, failed: self.modifier(failed)? })
    }

    pub fn apply(&mut self, function: &Function, stacks: Stacks) -> Reading<Stacks> {
        let mut after = Stacks::new();
        for ((item, count), chance) in stacks {
            self.spend(1)?;
            for (stack, share) in self.changed(&function.effect, &item, count)? {
                *after.entry(stack).or_default() += chance * function.chance * share;
            }
            if function.chance < 1.0 {
                *after.entry((item, count)).or_default() += chance * (1.0 - function.chance);
            }
        }
        Ok(after)
    }

    fn changed(&mut self, effect: &Effect, item: &str, count: i64) -> Reading<Vec<((String, i64), f64)>> {
        let stack = |item: &str, count: i64| (item.to_owned(), count.max(0));
        let only = |item: &str, count: i64| vec![(stack(item, count), 1.0)];
        Ok(match effect {
            Effect::SetCount(odds) | Effect::AddCount(odds) => {
                self.spend(odds.len().saturating_mul(2 + item.len() / 20))?;
                let start = if matches!(effect, Effect::AddCount(_)) { count } else { 0 };
                odds.iter().map(|(more, chance)| (stack(item, start + more), *chance)).collect()
            }
            Effect::LimitCount(low, high) => only(item, count.min(*high).max(*low)),
            Effect::SetItem(other) => only(other, count),
            Effect::Enchant => only(if item == "minecraft:book" { "minecraft:enchanted_book" } else { item }, count),
            Effect::Branch { items, passed, failed } => {
                self.spend(items.as_ref().map_or(0, Vec::len))?;
                let passes = items.as_ref().is_none_or(|items| items.iter().any(|listed| listed == item));
                let mut stacks: Stacks = only(item, count).into_iter().collect();
                for function in if passes { passed } else { failed } {
                    stacks = self.apply(function, stacks)?;
                }
                stacks.into_iter().collect()
            }
        })
    }
}
