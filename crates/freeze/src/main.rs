//! Checks `content/` and freezes it into `crates/engine/editions/N.json`.

mod content;

use anyhow::Result;
use lootwright_engine::Edition;
use std::path::Path;

fn main() -> Result<()> {
    let json = content::read(Path::new("content"))?.to_string();
    let edition = Edition::from_json(&json)?;
    std::fs::write(format!("crates/engine/editions/{}.json", edition.number()), json)?;
    Ok(())
}
