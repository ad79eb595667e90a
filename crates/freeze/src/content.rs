//! Reads a folder of TOML files as one JSON object.

use anyhow::{Context, Result, bail};
use serde_json::{Map, Value};
use std::fs;
use std::path::Path;

/// Merges every `.toml` file below `folder`, in order of name: lists are joined and tables merged.
pub fn read(folder: &Path) -> Result<Value> {
    let listing = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    let mut merged = Value::Object(Map::new());
    for path in paths {
        let within = || format!("in {}", path.display());
        let more = if path.is_dir() {
            read(&path)?
        } else if path.extension().is_some_and(|extension| extension == "toml") {
            toml::from_str(&fs::read_to_string(&path).with_context(within)?).with_context(within)?
        } else {
            continue;
        };
        merge(&mut merged, more, "content").with_context(within)?;
    }
    Ok(merged)
}

fn merge(into: &mut Value, more: Value, key: &str) -> Result<()> {
    match (into, more) {
        (Value::Array(list), Value::Array(more)) => list.extend(more),
        (Value::Object(table), Value::Object(more)) => {
            for (key, value) in more {
                match table.get_mut(&key) {
                    Some(existing) => merge(existing, value, &key)?,
                    None => drop(table.insert(key, value)),
                }
            }
        }
        _ => bail!("\"{key}\" is already set in another file"),
    }
    Ok(())
}
