//! The flags that say how to print items, and the printing.

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Generator, Purpose, Request, System};
use std::io::Write;

use crate::support::Out;

/// A Foundry table is built in memory, and Foundry itself struggles long before this.
const MAX_FOUNDRY_ROWS: u64 = 10_000;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum FormatName {
    Text,
    Json,
    Jsonl,
    Csv,
    Markdown,
    Foundry,
}

#[derive(Args)]
pub struct Output {
    /// How to print the items
    #[arg(long, value_enum, default_value = "text")]
    pub format: FormatName,
    /// Whose terms to write text, markdown and foundry in [default: the link's or the preset's]
    #[arg(long, value_parser = ["generic", "d20", "whitehack"])]
    terms: Option<String>,
}

impl Output {
    pub fn print(&self, request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
        let format = match self.format {
            FormatName::Text => Format::Text,
            FormatName::Json => Format::Json,
            FormatName::Jsonl => Format::JsonLines,
            FormatName::Csv => Format::Csv,
            FormatName::Markdown => Format::Markdown,
            FormatName::Foundry => Format::Foundry,
        };
        if self.terms.is_some() && matches!(format, Format::Json | Format::JsonLines | Format::Csv) {
            eprintln!("warning: --terms applies only to text, markdown and foundry");
        }
        let preset = generator.tables().presets().into_iter().find(|preset| *preset.id == request.recipe.preset);
        let asked = self.terms.as_deref().and_then(System::from_key).or(request.terms);
        let system = asked.or(preset.map(|preset| preset.terms)).unwrap_or_default();
        if request.purpose != Purpose::Items {
            let batch = generator.batch(request)?;
            for note in batch.note.as_deref().into_iter().chain(batch.price_warning(system)) {
                eprintln!("warning: {note}");
            }
            let export = Export::of(&batch).in_terms(system).with_columns_of(generator.tables());
            return Ok(out.write_all(export.to_text(format, &batch.cards).as_bytes())?);
        }
        if format == Format::JsonLines {
            return print_lines(request, generator, out);
        }
        let is_too_long = format == Format::Foundry && request.count > MAX_FOUNDRY_ROWS;
        ensure!(!is_too_long, "a Foundry table has {MAX_FOUNDRY_ROWS} rows at most; lower --count");
        let export = Export::default().in_terms(system).with_columns_of(generator.tables());
        Ok(export.write(format, &mut generator.cards(request)?, out)?)
    }
}

/// JSON needs no more than the item, which is much quicker to make than its card.
fn print_lines(request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
    let mut line = Vec::new();
    for item in generator.items(request)? {
        line.clear();
        item.write_json(&mut line);
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
