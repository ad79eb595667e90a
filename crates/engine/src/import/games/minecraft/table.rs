//! Turns a table's pools and entries into pools and rows.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::conditions::Decides;
use super::functions::{Function, Stacks};
use super::numbers::ranges;
use super::offers::{Offers, Order};
use super::reader::{Reader, Reading, excerpt, id_in, list};
use super::{Resource, full_id, type_of};
use crate::base::Weight;
use crate::drops::{Amount, Draw, Pool, Row};

const NO_LUCK: &str = "The player's luck is 0.";
/// What a row counts for toward the limit of work.
const ROW_WORK: usize = 100;

/// An entry that a roll can pick.
struct Leaf<'a> {
    entry: &'a Value,
    /// Which item it is, of a tag that offers each by itself.
    item: Option<String>,
    /// The entries around it, outermost first.
    within: Vec<&'a Value>,
}

/// Weights keep nine decimals, so any that need more are all scaled up.
fn pool_of(mut rows: Vec<Row>) -> Pool {
    let stored = |weight: f64| Weight::new(weight).map_or(0.0, Weight::get);
    let is_exact = rows.iter().all(|row| (stored(row.weight) - row.weight).abs() <= row.weight * 1e-13);
    let largest = rows.iter().map(|row| row.weight).fold(0.0, f64::max);
    let scales = [1e9, 1e8, 1e7, 1e6, 1e5, 1e4, 1e3, 1e2, 1e1, 1.0, 0.1];
    let scale = if is_exact { 1.0 } else { scales.into_iter().find(|scale| largest * scale <= 1e9).unwrap_or(0.0) };
    rows.iter_mut().for_each(|row| row.weight = stored(row.weight * scale));
    rows.retain(|row| row.weight > 0.0);
    Pool::new(Draw::Repeats, rows)
}

impl<'a> Reader<'a> {
    /// `outer` are the functions of whatever rolls on this table, which run after its own.
    pub fn pools(&mut self, table: &'a Value, outer: &[&Function]) -> Reading<Vec<Pool>> {
        if !table.is_object() {
            return Err(format!("{} is not a loot table", excerpt(table)));
        }
        let own = self.functions(table)?;
        let mut pools = Vec::new();
        for pool in list(table, "pools")? {
            let chance = self.passes(pool, Decides::Drop)?;
            if chance > 0.0 {
                let functions = self.functions(pool)?;
                self.spend(own.len() + outer.len())?;
                let functions: Vec<&Function> = functions.iter().chain(&own).chain(outer.iter().copied()).collect();
                pools.push(Pool { chance, ..self.pool(pool, &functions)? });
            }
        }
        pools.retain(|pool| !pool.rows.iter().all(Row::is_nothing));
        Ok(pools)
    }

    fn pool(&mut self, pool: &'a Value, functions: &[&Function]) -> Reading<Pool> {
        let mut rolls = ranges(self.whole(&pool["rolls"])?);
        if pool.get("bonus_rolls").is_some_and(|bonus| bonus.as_f64() != Some(0.0)) {
            self.assume(NO_LUCK);
        }
        let mut leaves = Vec::new();
        let offers = self.children(list(pool, "entries")?, Order::All, &[], &mut leaves)?;
        let (weights, nothing) = offers.effective_weights();
        let mut rows = Vec::new();
        for (leaf, weight) in leaves.iter().zip(weights).filter(|(_, weight)| *weight > 0.0) {
            let outcomes = self.outcomes(leaf, functions)?;
            rows.extend(outcomes.into_iter().map(|row| Row { weight: row.weight * weight, ..row }));
        }
        rows.extend((nothing > 0.0).then(|| Row { weight: nothing, ..Row::default() }));
        self.spend(rows.len().saturating_add(rolls.len()).saturating_mul(ROW_WORK))?;
        if rolls.len() == 1 {
            return Ok(Pool { rolls: rolls.remove(0).0, ..pool_of(rows) });
        }
        // Rolls that are no plain range are drawn first, as a number of runs of a part that is one roll.
        let roll = self.part(vec![pool_of(rows)])?;
        Ok(pool_of(rolls.into_iter().map(|(quantity, weight)| Row { quantity, weight, ..roll.clone() }).collect()))
    }

    fn children(
        &mut self,
        entries: &'a [Value],
        order: Order,
        within: &[&'a Value],
        leaves: &mut Vec<Leaf<'a>>,
    ) -> Reading<Offers> {
        let offers = entries.iter().map(|entry| self.nested(|reader| reader.entry(entry, within, leaves)));
        let offers = offers.collect::<Reading<_>>()?;
        self.in_order(offers, order)
    }

    fn entry(&mut self, entry: &'a Value, within: &[&'a Value], leaves: &mut Vec<Leaf<'a>>) -> Reading<Offers> {
        let chance = self.passes(entry, Decides::Drop)?;
        let order = match type_of(entry, "type") {
            _ if chance == 0.0 => return Ok(Offers::always(Vec::new()).behind(0.0)),
            "group" => Order::All,
            "alternatives" => Order::Alternatives,
            "sequence" => Order::Sequence,
            kind => {
                let expands = kind == "tag" && entry["expand"] == true;
                let items = if expands { self.tagged(entry)?.into_iter().map(Some).collect() } else { vec![None] };
                let weights = vec![self.weight(entry)?; items.len()];
                self.spend(items.len() * (10 + within.len()))?;
                leaves.extend(items.into_iter().map(|item| Leaf { entry, item, within: within.to_vec() }));
                return Ok(Offers::always(weights).behind(chance));
            }
        };
        if entry.get("functions").is_some() {
            self.assume("The \"functions\" of a group, sequence or alternatives are not run, as in the game.");
        }
        let within = [within, &[entry]].concat();
        Ok(self.children(list(entry, "children")?, order, &within, leaves)?.behind(chance))
    }

    fn weight(&mut self, entry: &Value) -> Reading<u64> {
        if entry["quality"].as_f64().is_some_and(|quality| quality != 0.0) {
            self.assume(NO_LUCK);
        }
        let weight = entry.get("weight").map_or(Some(1.0), Value::as_f64).filter(|it| *it <= i32::MAX.into());
        let fault = || format!("{} is not a weight; write a whole number", excerpt(&entry["weight"]));
        weight.map(|weight| weight as u64).ok_or_else(fault)
    }

    /// The rows that a leaf comes to, each with its chance as its weight.
    fn outcomes(&mut self, leaf: &Leaf<'a>, outer: &[&Function]) -> Reading<Vec<Row>> {
        let entry = leaf.entry;
        let mut own = self.functions(entry)?;
        for parent in leaf.within.iter().rev().filter(|parent| parent.get("functions").is_none()) {
            own.extend(self.functions(parent)?);
        }
        self.spend(outer.len())?;
        let functions: Vec<&Function> = own.iter().chain(outer.iter().copied()).collect();
        let row = match (&leaf.item, type_of(entry, "type")) {
            (Some(item), _) => return self.stacks(item, &functions),
            (_, "item") => return self.stacks(&full_id(id_in(entry, &["name"])?), &functions),
            (_, "empty") => Row::default(),
            (_, "loot_table") => self.nested(|reader| reader.other_table(entry, &functions))?,
            (_, "tag") => {
                let mut pools = Vec::new();
                for item in self.tagged(entry)? {
                    pools.push(pool_of(self.stacks(&item, &functions)?));
                    self.spend(pools[pools.len() - 1].rows.len().saturating_mul(ROW_WORK))?;
                }
                self.all_of(pools)?
            }
            (_, "") => return Err(format!("the entry {} has no type", excerpt(entry))),
            (_, "dynamic" | "slots") => {
                self.assume("The block or creature holds nothing of its own, such as a chest's contents.");
                Row::default()
            }
            (_, kind) => {
                self.assume(format!("An entry of the type {kind:.80} is not known, and is taken to give nothing."));
                Row::default()
            }
        };
        Ok(vec![row])
    }

    /// A row that runs all of many pools, which one source might not have room for.
    fn all_of(&mut self, pools: Vec<Pool>) -> Reading<Row> {
        let as_row =
            |mut pool: Pool| if pool.rows.len() == 1 { Ok(pool.rows.remove(0)) } else { self.part(vec![pool]) };
        let rows = pools.into_iter().map(as_row).collect::<Reading<_>>()?;
        self.part(vec![Pool::new(Draw::All, rows)])
    }

    fn stacks(&mut self, item: &str, functions: &[&Function]) -> Reading<Vec<Row>> {
        let mut stacks = Stacks::from([((item.to_owned(), 1), 1.0)]);
        for function in functions {
            stacks = self.apply(function, stacks)?;
        }
        let mut counts: IndexMap<String, Vec<(i64, f64)>> = IndexMap::new();
        for ((item, count), chance) in stacks {
            let count = if item == "minecraft:air" { 0 } else { count };
            counts.entry(item).or_default().push((count, chance));
        }
        let mut rows = Vec::new();
        for (item, odds) in counts {
            for (quantity, weight) in ranges(odds) {
                let row =
                    if quantity == Amount::exactly(0) { Row::default() } else { Row { quantity, ..Row::text(&item) } };
                rows.push(Row { weight, ..row });
            }
        }
        // Checked before they pile up; the pool that takes them pays for them.
        self.spend(rows.len().saturating_mul(ROW_WORK / 10)).map(|()| rows)
    }

    fn other_table(&mut self, entry: &'a Value, functions: &[&Function]) -> Reading<Row> {
        if entry["value"].is_object() {
            let pools = self.pools(&entry["value"], functions)?;
            return self.part(pools);
        }
        let id = id_in(entry, &["value", "name"])?;
        let Some((name, table)) = self.pack.table(id) else {
            if full_id(id) == "minecraft:empty" {
                return Ok(Row::default());
            }
            if !functions.is_empty() {
                self.assume(format!("No function is run on what \"{id}\" drops, as it is not among the files."));
            }
            return Ok(Row::source(&full_id(id)));
        };
        if name != full_id(id) {
            self.assume(format!("\"{id}\" is taken to be the file \"{name}\"."));
        }
        // A cycle is left in, to be named when it is used.
        if functions.is_empty() || self.trail.contains(&name) {
            return Ok(Row::source(name));
        }
        // The functions change what the other table drops, so it takes a copy of that table.
        self.trail.push(name);
        let pools = self.pools(table, functions)?;
        self.trail.pop();
        self.part(pools)
    }

    fn tagged(&mut self, entry: &'a Value) -> Reading<Vec<String>> {
        match &entry["items"] {
            Value::Null => self.tag(id_in(entry, &["name"])?),
            items => self.items(items),
        }
    }

    fn tag(&mut self, id: &str) -> Reading<Vec<String>> {
        let id = full_id(id.trim_start_matches('#'));
        match self.file(Resource::Tag, &id, "that tag is taken as one item") {
            Some(tag) => self.items(&tag["values"]),
            None => Ok(vec![format!("#{id}")]),
        }
    }

    /// The items that an id, a `#tag` or a list of them stands for, each once.
    pub fn items(&mut self, items: &'a Value) -> Reading<Vec<String>> {
        self.nested(|reader| match items {
            Value::Array(list) => {
                let mut all = IndexSet::new();
                for items in list {
                    let items = reader.items(items)?;
                    reader.spend(items.len() * 10)?;
                    all.extend(items);
                }
                Ok(all.into_iter().collect())
            }
            Value::Object(_) => reader.items(&items["id"]),
            Value::String(id) if id.len() > super::MAX_ID_CHARS => Err(format!("\"{id:.40}…\" is too long")),
            Value::String(id) if id.starts_with('#') => reader.tag(id),
            Value::String(id) => Ok(vec![full_id(id)]),
            _ => Err(format!("{} is not an item or a tag", excerpt(items))),
        })
    }
}
