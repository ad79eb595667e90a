//! The `sheet` command: a section of the tables out as CSV, and back.

use anyhow::{Context, Result};
use clap::Args;
use lootwright_engine::content::{Overlay, Section, TablesFile};
use lootwright_engine::sheet::{Preview, Sheet};
use lootwright_engine::{Edition, Tables, import};
use std::io::Write;
use std::path::PathBuf;

use crate::support::{self, Out, as_id};

#[derive(Args)]
pub struct Arguments {
    /// Such as base, material, affix or power
    #[arg(value_parser = section)]
    section: Section,
    /// Tables exported from the page's Tables view [default: the built-in ones]
    #[arg(long, value_name = "EXPORTED-FILE")]
    tables: Option<PathBuf>,
    /// Print the tables file with this CSV's changes made; - is standard input
    #[arg(long, value_name = "CSV")]
    apply: Option<PathBuf>,
    /// Print only what would change
    #[arg(long, requires = "apply")]
    preview: bool,
}

fn section(typed: &str) -> Result<Section, String> {
    let keys = || Section::ALL.iter().map(|section| section.key()).collect::<Vec<_>>().join(", ");
    Section::from_key(&as_id(typed)).ok_or_else(|| format!("choose from: {}", keys()))
}

pub fn run(arguments: Arguments, out: &mut Out) -> Result<()> {
    let mut file = match &arguments.tables {
        Some(path) => support::read_tables(path)?,
        None => TablesFile::new("My tables", Edition::NEWEST, Overlay::default()),
    };
    let tables = Tables::new(&Edition::get(file.edition)?, &file.overlay)?;
    let sheet = Sheet::new(&tables, arguments.section);
    let Some(path) = &arguments.apply else { return Ok(out.write_all(sheet.csv().as_bytes())?) };

    let cannot = || format!("cannot apply {}", path.display());
    let (text, guess) = import::decode_with_warning(&support::read_file(path)?).with_context(cannot)?;
    let preview = sheet.read(&text).with_context(cannot)?;
    for warning in guess.iter().chain(&preview.warnings) {
        eprintln!("warning: {warning}");
    }
    if arguments.preview {
        return describe(&preview, out);
    }
    eprintln!("{}", preview.summary());
    file.overlay = preview.overlay;
    Ok(writeln!(out, "{:#}", file.to_value())?)
}

fn describe(preview: &Preview, out: &mut Out) -> Result<()> {
    for change in &preview.changes {
        writeln!(out, "{}{}", change.id, if change.is_new { " (new)" } else { "" })?;
        for cell in &change.cells {
            writeln!(out, "  {}: {:?} -> {:?}", cell.column, cell.before, cell.after)?;
        }
    }
    Ok(writeln!(out, "{}", preview.summary())?)
}
