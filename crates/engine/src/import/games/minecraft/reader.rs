//! What is known while one table is read: its assumptions, its parts, and how much work it has taken.

use indexmap::IndexSet;
use serde_json::Value;
use std::collections::BTreeMap;

use super::{Found, Pack, Resource};
use crate::drops::{Pool, Row, Source};

const GROUP: &str = "Minecraft";
const MAX_WORK: u64 = 2_000_000;
const MAX_DEPTH: usize = 64;
/// What a part counts for toward the limit of work.
const PART_WORK: usize = 1000;

/// A result, or a clause on why the table cannot be read.
pub(super) type Reading<T> = Result<T, String>;

pub(super) struct Reader<'a> {
    pub pack: &'a Pack,
    /// The table in hand, and then those that are being copied into it.
    pub trail: Vec<&'a str>,
    /// For each property of the block or creature, whether it has each value that was asked about.
    pub states: BTreeMap<String, BTreeMap<String, bool>>,
    pub work: u64,
    assumes: IndexSet<String>,
    parts: Vec<Source>,
    depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(pack: &'a Pack, name: &'a str) -> Self {
        let (states, assumes, parts) = Default::default();
        Self { pack, trail: vec![name], states, work: 0, assumes, parts, depth: 0 }
    }

    pub fn assume(&mut self, sentence: impl Into<String>) {
        let sentence = sentence.into();
        self.work += sentence.len() as u64 / 10;
        self.assumes.insert(sentence);
    }

    pub fn spend(&mut self, steps: usize) -> Reading<()> {
        self.work = self.work.saturating_add(steps as u64).min(MAX_WORK + 1);
        if self.work > MAX_WORK {
            return Err("working it out exactly is past the limit of work; use smaller counts, or fewer entries".into());
        }
        Ok(())
    }

    /// Reads something inside something else. Files that name each other could otherwise lead on without end.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Reading<T>) -> Reading<T> {
        self.spend(1)?;
        if self.depth == MAX_DEPTH {
            return Err(format!("it nests more than {MAX_DEPTH} deep, or its files name each other in a cycle"));
        }
        self.depth += 1;
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }

    /// Another file of the pack. If it is missing, `instead` ends a sentence on what is assumed.
    pub fn file(&mut self, holds: Resource, id: &str, instead: &str) -> Option<&'a Value> {
        self.work += id.len() as u64 / 10;
        let json = self.pack.get(holds, id);
        if json.is_none() {
            self.assume(format!("\"{id:.200}\" is not among the files, so {instead}."));
        }
        json
    }

    /// A row that runs these pools.
    pub fn part(&mut self, pools: Vec<Pool>) -> Reading<Row> {
        self.spend(PART_WORK)?;
        let name = format!("{}, part {}", self.trail[0], self.parts.len() + 1);
        self.parts.push(Source::new(&name, pools));
        Ok(Row::source(&name))
    }

    pub fn finish(self, pools: Vec<Pool>, found: &mut Found) {
        let assumes = self.assumes.into_iter().collect();
        found.add(Source { group: GROUP.to_owned(), assumes, ..Source::new(self.trail[0], pools) }, self.parts);
    }
}

/// The list under `key`, which may be left out.
pub(super) fn list<'a>(value: &'a Value, key: &str) -> Reading<&'a [Value]> {
    match &value[key] {
        Value::Null => Ok(&[]),
        Value::Array(list) => Ok(list),
        _ => Err(format!("its \"{key}\" is not a list")),
    }
}

/// The value under the first of `keys` that is there. The game has renamed many.
pub(super) fn either<'a>(value: &'a Value, keys: &[&str]) -> &'a Value {
    keys.iter().find_map(|key| value.get(key)).unwrap_or(&Value::Null)
}

/// The id under one of `keys`.
pub(super) fn id_in<'a>(value: &'a Value, keys: &[&str]) -> Reading<&'a str> {
    let id = either(value, keys).as_str().filter(|id| !id.trim().is_empty() && id.len() <= super::MAX_ID_CHARS);
    id.ok_or_else(|| format!("\"{}\" is missing, or is not an id, in {}", keys[0], excerpt(value)))
}

/// The start of some JSON, for a message.
pub(super) fn excerpt(value: &Value) -> String {
    format!("{:.100}", value.to_string())
}
