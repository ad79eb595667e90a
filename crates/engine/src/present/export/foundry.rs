//! Writes a roll table for Foundry VTT, in version 12's shape.

use serde_json::{Value, json};

use crate::base::escape;

/// A table for Foundry VTT 12 or later to import, from each row's plain text and whole weight.
///
/// Rows of weight 0 are left out, as Foundry refuses them.
///
/// ```
/// use lootwright_engine::import::{read, write_foundry};
///
/// let tables = read(&write_foundry("Pockets", &[("Lint", 3), ("A <small> key", 1)]))?;
/// assert_eq!(tables[0].rows[1].text, "A <small> key");
/// assert_eq!(tables[0].probabilities(), [0.75, 0.25]);
/// # Ok::<(), lootwright_engine::import::ImportError>(())
/// ```
pub fn write_foundry(name: &str, rows: &[(&str, u32)]) -> String {
    write_described(name, "", rows)
}

/// As [`write_foundry`], with plain text for the table's description.
pub(super) fn write_described(name: &str, description: &str, rows: &[(&str, u32)]) -> String {
    let mut faces = 0_u64;
    let result = |(text, weight): &(&str, u32)| {
        let low = faces + 1;
        faces += u64::from(*weight);
        // Version 12 reads `text`, and from version 15 only `description` counts.
        let text = escape::foundry(text);
        json!({ "type": "text", "text": text, "description": text, "weight": weight, "range": [low, faces], "drawn": false })
    };
    let results: Vec<Value> = rows.iter().filter(|(_, weight)| *weight > 0).map(result).collect();
    let table = json!({
        "name": if name.trim().is_empty() { "Table".to_owned() } else { escape::unlinked(name) },
        "description": escape::foundry(description),
        "formula": format!("1d{}", faces.max(1)),
        "replacement": true,
        "displayRoll": true,
        "results": results,
        "_stats": { "coreVersion": "12.331" },
    });
    format!("{table:#}")
}
