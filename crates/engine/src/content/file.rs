//! A named set of tables as a file.

use serde_json::{Value, json};

use super::{Overlay, Section};
use crate::base::fragment::MAX_UNPACKED_BYTES;

/// Format 2 adds blank tables and presets. A file that needs neither is written as format 1, which older releases read.
const VERSION: u64 = 2;

/// Why a file of tables cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TablesFileError {
    /// It is past the size limit.
    #[error("The tables are larger than the limit of 4 MB.")]
    TooLarge,
    /// It is not JSON.
    #[error("The tables are not valid JSON: {0}.")]
    Syntax(String),
    /// It is JSON of some other kind.
    #[error(
        "This is not a file of Lootwright tables: its \"{0}\" is missing or wrong. Export one from the Tables view."
    )]
    NotTables(&'static str),
    /// A later release wrote it.
    #[error("These tables are in format {0}, which is newer than this release. Update Lootwright and try again.")]
    Newer(u64),
    /// Something that must be a JSON object is not.
    #[error("In the tables, {0} must be a JSON object.")]
    Shape(String),
    /// It names a section that does not exist.
    #[error("The tables have an unknown section \"{0}\"; use {keys}.", keys = section_keys())]
    Section(String),
}

fn section_keys() -> String {
    Section::ALL.iter().map(|section| section.key()).collect::<Vec<_>>().join(", ")
}

/// What the Tables view exports and `--tables` reads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TablesFile {
    /// What the user calls it.
    pub name: String,
    /// The edition that the overlay was made on.
    pub edition: u32,
    /// The changes.
    pub overlay: Overlay,
}

impl TablesFile {
    /// Gathers the three fields.
    pub fn new(name: &str, edition: u32, overlay: Overlay) -> Self {
        Self { name: name.to_owned(), edition, overlay }
    }

    /// Reads the file's text.
    pub fn read(text: &str) -> Result<Self, TablesFileError> {
        // Indentation makes a file larger than the same tables in a link.
        if text.len() > 2 * MAX_UNPACKED_BYTES {
            return Err(TablesFileError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        let file = serde_json::from_str(text).map_err(|error| TablesFileError::Syntax(error.to_string()))?;
        let read = Self::from_value(file)?;
        if read.overlay.to_string().len() > MAX_UNPACKED_BYTES { Err(TablesFileError::TooLarge) } else { Ok(read) }
    }

    /// Reads the file's JSON.
    pub fn from_value(mut file: Value) -> Result<Self, TablesFileError> {
        if file["lootwright"] != "tables" {
            return Err(TablesFileError::NotTables("lootwright"));
        }
        let whole = |key| {
            let number = file[key].as_f64().filter(|number| number.fract() == 0.0 && *number >= 1.0);
            number.ok_or(TablesFileError::NotTables(key))
        };
        let version = whole("version")? as u64;
        if version > VERSION {
            return Err(TablesFileError::Newer(version));
        }
        let edition = whole("edition")? as u32;
        let overlay = Overlay::from_value(file["changes"].take())?;
        Ok(Self::new(file["name"].as_str().unwrap_or("Imported tables"), edition, overlay))
    }

    /// The file's JSON.
    pub fn to_value(&self) -> Value {
        let has_presets = self.overlay.changes().any(|(section, ..)| section == Section::Preset);
        json!({
            "lootwright": "tables",
            "version": if self.overlay.is_blank() || has_presets { VERSION } else { 1 },
            "name": self.name,
            "edition": self.edition,
            "changes": self.overlay,
        })
    }
}
