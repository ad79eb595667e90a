//! The `export` command: content, items and icons for other game engines.

mod schema;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use lootwright_engine::Tables;
use lootwright_engine::content::TablesFile;
use lootwright_engine::export::game_data::{self, IconFiles};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::output::drawing;
use crate::request::RequestFlags;
use crate::support::{self, Out};

#[derive(Args)]
#[command(after_help = "Examples:
  lootwright export content --tables mine.json > content.json
  lootwright export items --preset arpg --count 5000 --icons icons > items.json
  lootwright export icons base-icons")]
pub struct Arguments {
    #[command(subcommand)]
    what: What,
}

#[derive(Subcommand)]
enum What {
    /// Prints every entry of the tables as JSON, with your changes applied
    Content {
        /// Print its JSON Schema instead
        #[arg(long, conflicts_with_all = ["tables", "edition"])]
        schema: bool,
        #[command(flatten)]
        from: TablesFlags,
    },
    /// Prints rolled items as JSON, each with the name of its icon's file
    Items {
        /// Write those icons into this folder, in the items' own colors
        #[arg(long, value_name = "FOLDER")]
        icons: Option<PathBuf>,
        #[command(flatten)]
        request: Box<RequestFlags>,
    },
    /// Writes each base type's icon into a folder, as ID.svg
    Icons {
        /// It is made if it is not there
        folder: PathBuf,
        #[command(flatten)]
        from: TablesFlags,
    },
}

#[derive(Args)]
struct TablesFlags {
    /// Tables exported from the page's Tables view
    #[arg(long, value_name = "EXPORTED-FILE")]
    tables: Option<PathBuf>,
    /// The edition of the content [default: the newest, or that of --tables]
    #[arg(long, value_name = "N")]
    edition: Option<u32>,
}

impl TablesFlags {
    fn load(&self) -> Result<Tables> {
        let mut file = self.tables.as_deref().map_or_else(|| Ok(TablesFile::built_in()), support::read_tables)?;
        file.edition = self.edition.unwrap_or(file.edition);
        Ok(file.to_tables()?)
    }
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    match arguments.what {
        What::Content { schema: true, .. } => Ok(writeln!(out, "{:#}", schema::of_content()?)?),
        What::Content { from, .. } => Ok(writeln!(out, "{:#}", game_data::content(&from.load()?))?),
        What::Icons { folder, from } => write_icons(&IconFiles::of_bases(&from.load()?), &folder),
        What::Items { icons: folder, request } => {
            let icons = game_data::write_items(&request.load()?.0, out)?;
            folder.map_or(Ok(()), |folder| write_icons(&icons, &folder))
        }
    }
}

/// Writes them all, or none if one would replace a file that differs from it.
fn write_icons(icons: &IconFiles, folder: &Path) -> Result<()> {
    for (name, svg) in icons.draw(drawing) {
        let path = folder.join(name);
        let differs = fs::read(&path).is_ok_and(|there| there != svg.as_bytes());
        ensure!(!differs, "{} holds another picture, so no icon was written; choose another folder", path.display());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (name, svg) in icons.draw(drawing) {
        let path = folder.join(name);
        fs::write(&path, svg).with_context(|| format!("cannot write {}", path.display()))?;
    }
    eprintln!("icons written to {}: {}", folder.display(), icons.draw(drawing).len());
    Ok(())
}
