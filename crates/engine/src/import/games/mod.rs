//! Reads other games' drop tables, and ordinary roll tables, as sources. `docs/games.md` describes each format.
//!
//! ```
//! use lootwright_engine::drops::Kill;
//! use lootwright_engine::import::games::{self, GameFile};
//! use lootwright_engine::{Edition, Generator, Tables};
//!
//! let table = r#"{"pools": [{"rolls": 2, "entries": [{"type": "item", "name": "bread"}, {"type": "empty"}]}]}"#;
//! let read = games::read(&[GameFile::new("data/inn/loot_table/larder.json", table)])?;
//! let built_in = Tables::new(&Edition::get(Edition::NEWEST)?, &Default::default())?;
//! let tables = Tables::new(built_in.edition(), &read.added_to(&built_in))?;
//!
//! let kill = Kill::new(&tables.source_id("inn:larder")?);
//! assert_eq!(Generator::new(tables).drop_chance(&kill, "minecraft:bread")?.chance, 0.75);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod diablo;
mod minecraft;
mod roll_tables;
mod sources;

use super::{ImportError, RollTable};
use minecraft::Pack;
pub use sources::Read;

/// The most files that [`read`] takes.
pub const MAX_FILES: usize = 10_000;
/// The most bytes that they may have together.
pub const MAX_TOTAL_BYTES: usize = 16_000_000;

const TABLE_ENDINGS: [&str; 5] = [".json", ".txt", ".md", ".csv", ".tsv"];

/// Why nothing can be read. A fault in one table among others is only one of the [`Read::warnings`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// No file is a table.
    #[error(
        "There are no drop tables here. Choose Minecraft loot tables or a pack's folder, Diablo II's \
         TreasureClassEx.txt, or a file of roll tables."
    )]
    Nothing,
    /// Every table has a fault. This is the first.
    #[error("{0}")]
    Unreadable(String),
    /// The files together are past the limit given.
    #[error("These files are past the limit of {0}. Choose fewer at once.")]
    TooLarge(&'static str),
}

/// A file as it was opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameFile {
    path: String,
    bytes: Vec<u8>,
}

impl GameFile {
    /// Give as much of the path as is known: a Minecraft table's name comes from its folders.
    pub fn new(path: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { path: path.replace('\\', "/"), bytes: bytes.into() }
    }

    fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }
}

/// Keeps those of a folder's files that are worth opening: a pack's tables and what they refer to, or else Diablo II's
/// one file, or else whatever could be a table.
pub fn keep_wanted<T>(files: &mut Vec<T>, path_of: impl Fn(&T) -> String) {
    let path_of = |file: &T| path_of(file).replace('\\', "/");
    let is_classes = |file: &T| path_of(file).to_lowercase().ends_with("treasureclassex.txt");
    files.retain(|file| !path_of(file).rsplit('/').next().unwrap_or_default().starts_with('.'));
    if files.iter().any(|file| Pack::is_table_path(&path_of(file))) {
        files.retain(|file| Pack::is_used_path(&path_of(file)));
    } else if files.iter().any(is_classes) {
        files.retain(is_classes);
    } else {
        files.retain(|file| TABLE_ENDINGS.iter().any(|ending| path_of(file).to_lowercase().ends_with(ending)));
    }
}

/// Checks the number and size of files, which a caller can do before it opens them.
pub fn check_size(files: usize, bytes: u64) -> Result<(), GameError> {
    if files > MAX_FILES {
        Err(GameError::TooLarge("10,000 files"))
    } else if bytes > MAX_TOTAL_BYTES as u64 {
        Err(GameError::TooLarge("16 MB"))
    } else {
        Ok(())
    }
}

/// Finds the format of each file, and reads them together, so that a table can roll on one in another file.
pub fn read(files: &[GameFile]) -> Result<Read, GameError> {
    check_size(files.len(), files.iter().map(|file| file.bytes.len() as u64).sum())?;
    // Of two tables with one name the first is kept, and a pack's own comes before that of a pack inside it.
    let mut files: Vec<&GameFile> = files.iter().collect();
    files.sort_by_key(|file| (file.path.matches('/').count(), file.path.as_str()));

    let (mut found, mut pack, mut tables) = (sources::Found::default(), Pack::default(), Vec::new());
    for file in files {
        let outcome = decode(file, &mut found).and_then(|text| {
            if text.trim_start().starts_with('{') && text.contains("\"lootwright\"") && text.contains("\"changes\"") {
                Err("it is a set of Lootwright's own tables; import it as a set, or pass it as --tables".to_owned())
            } else if Pack::takes(&file.path, &text) {
                pack.add(&file.path, &text, &mut found)
            } else if diablo::is_classes(&text) {
                diablo::read(&text, &mut found)
            } else {
                super::read(&text).map(|read| tables.extend(read)).map_err(|error| error.to_string())
            }
        });
        outcome.unwrap_or_else(|why| found.leave_out(file.name(), &why));
    }
    pack.read(&mut found)?;
    roll_tables::read(&tables.iter().collect::<Vec<_>>(), &mut found);
    found.finish()
}

/// Makes a source of each roll table, the first coming first. Where names are the same, `[[Name]]` means the earlier.
pub fn from_roll_tables(tables: &[&RollTable]) -> Result<Read, GameError> {
    let mut found = sources::Found::default();
    roll_tables::read(tables, &mut found);
    found.finish()
}

fn decode(file: &GameFile, found: &mut sources::Found) -> Result<String, String> {
    let name = file.name().to_lowercase();
    match super::decode_with_warning(&file.bytes) {
        Ok((text, warning)) => {
            warning.into_iter().for_each(|warning| found.warn(file.name(), &warning));
            Ok(text)
        }
        Err(ImportError::Binary(_)) if name.ends_with(".zip") || name.ends_with(".jar") => {
            Err("it is an archive; unzip it, and choose the folder".to_owned())
        }
        Err(error) => Err(error.to_string()),
    }
}
