//! How items are printed: in which format, in whose terms, and for whom.

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::players::Revealed;
use lootwright_engine::{Batch, Card, Generator, Purpose, Request, System, Tables};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::support::Out;

/// Some formats are built in memory, and the tools that read them struggle long before this.
const MAX_HELD_CARDS: u64 = 10_000;
const ICONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum FormatName {
    Text,
    Json,
    Jsonl,
    Csv,
    Markdown,
    /// A roll table for Foundry VTT
    Foundry,
    /// A list of Items for Foundry VTT's dnd5e system
    FoundryItems,
    /// One dnd5e actor that holds the items and coins, for a single import
    FoundryActor,
    /// A homebrew file for 5etools
    #[value(name = "5etools")]
    FiveETools,
    /// A note with properties
    Obsidian,
    /// Messages of at most 2,000 characters
    Discord,
}

/// Whether the result is for the players, and what they know.
#[derive(Args)]
pub struct Audience {
    /// Leave out hooks and curses, and show magic items unidentified, except in a shop
    #[arg(long)]
    pub for_players: bool,
    /// Show the players the true names, powers and prices
    #[arg(long, requires = "for_players")]
    identified: bool,
    /// Show the players the curses
    #[arg(long, requires = "for_players")]
    reveal_curses: bool,
}

impl Audience {
    fn revealed(&self, mut at_first: Revealed) -> Revealed {
        at_first.identity |= self.identified;
        at_first.curse |= self.reveal_curses;
        at_first
    }

    /// A card that is in no shop, as this audience sees it.
    pub fn card(&self, card: Card) -> Card {
        if self.for_players { card.for_players(self.revealed(Revealed::NOTHING)) } else { card }
    }

    /// The batch as this audience sees it.
    pub fn view_of(&self, batch: Batch) -> Batch {
        if self.for_players { batch.for_players(&|_| self.revealed(batch.revealed_at_first())) } else { batch }
    }
}

#[derive(Args)]
pub struct Output {
    /// How to print the items
    #[arg(long, value_enum, default_value = "text")]
    pub format: FormatName,
    /// Whose terms to write text, markdown, foundry, obsidian and discord in [default: the link's or the preset's]
    #[arg(long, value_parser = ["generic", "d20", "whitehack"])]
    terms: Option<String>,
    /// Write an Obsidian note for each item into this folder, in place of printing them
    #[arg(long, value_name = "FOLDER")]
    notes: Option<PathBuf>,
    #[command(flatten)]
    pub audience: Audience,
}

/// The terms that a request opens in: its own, or else its preset's.
pub fn terms_of(request: &Request, tables: &Tables) -> System {
    let preset = tables.presets().into_iter().find(|preset| *preset.id == request.recipe.preset);
    request.terms.or(preset.map(|preset| preset.terms)).unwrap_or_default()
}

pub fn drawing(name: &str) -> Option<&'static str> {
    ICONS.iter().find(|icon| icon.0 == name).map(|icon| icon.1)
}

impl Output {
    pub fn print(&self, request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
        match request.purpose {
            Purpose::Items => self.print_items(request, generator, out),
            _ => self.print_batch(request, generator, out),
        }
    }

    fn format(&self) -> Format {
        match self.format {
            _ if self.notes.is_some() => Format::Obsidian,
            FormatName::Text => Format::Text,
            FormatName::Json => Format::Json,
            FormatName::Jsonl => Format::JsonLines,
            FormatName::Csv => Format::Csv,
            FormatName::Markdown => Format::Markdown,
            FormatName::Foundry => Format::Foundry,
            FormatName::FoundryItems => Format::FoundryItems,
            FormatName::FoundryActor => Format::FoundryActor,
            FormatName::FiveETools => Format::FiveETools,
            FormatName::Obsidian => Format::Obsidian,
            FormatName::Discord => Format::Discord,
        }
    }

    /// The terms to write in. It warns of flags that will have no effect.
    fn system(&self, request: &Request, tables: &Tables) -> System {
        let (asked, fixed) = (self.terms.as_deref().and_then(System::from_key), self.format().fixed_terms());
        if asked.is_some() && fixed.is_some() && asked != fixed {
            eprintln!("warning: --terms applies only to text, markdown and foundry, and to obsidian and discord");
        }
        if self.notes.is_some() && !matches!(self.format, FormatName::Text | FormatName::Obsidian) {
            eprintln!("warning: --notes writes Obsidian notes, whatever the --format");
        }
        fixed.or(asked).unwrap_or_else(|| terms_of(request, tables))
    }

    /// Prints all that a request gives, with its coins, keeper and the like.
    fn print_batch(&self, request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
        let system = self.system(request, generator.tables());
        let batch = generator.batch(request)?;
        batch.note.as_deref().into_iter().chain(batch.price_warning(system)).for_each(|it| eprintln!("warning: {it}"));
        if batch.coins.is_some() && self.format() == Format::FoundryItems {
            eprintln!("warning: a list of Items has no coins; --format foundry-actor holds both, in one import");
        }
        let batch = self.audience.view_of(batch);
        let export = Export::of(&batch).in_terms(system).with_columns_of(generator.tables()).with_drawings(drawing);
        match &self.notes {
            Some(folder) => write_notes(&export, &batch.cards, folder),
            None => Ok(out.write_all(export.to_text(self.format(), &batch.cards).as_bytes())?),
        }
    }

    /// Prints a request's items as they are rolled.
    fn print_items(&self, request: &Request, generator: &mut Generator, out: &mut Out) -> Result<()> {
        let (format, system) = (self.format(), self.system(request, generator.tables()));
        if format == Format::JsonLines && !self.audience.for_players {
            return print_lines(request, generator, out);
        }
        let is_too_long = !format.streams() && request.count > MAX_HELD_CARDS;
        let (what, unit) =
            if format == Format::Foundry { ("a Foundry table", "rows") } else { ("this format", "items") };
        ensure!(!is_too_long, "{what} has {MAX_HELD_CARDS} {unit} at most; lower --count");
        let export = Export::default().in_terms(system).with_columns_of(generator.tables()).with_drawings(drawing);
        let mut cards = generator.cards(request)?.map(|card| self.audience.card(card));
        match &self.notes {
            Some(folder) => write_notes(&export, &cards.collect::<Vec<_>>(), folder),
            None => Ok(export.write(format, &mut cards, out)?),
        }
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

/// Writes all the notes, or none if one would replace a file.
fn write_notes(export: &Export, cards: &[Card], folder: &Path) -> Result<()> {
    let notes = export.to_notes(cards);
    let paths: Vec<PathBuf> = notes.iter().map(|note| folder.join(format!("{}.md", note.name))).collect();
    for path in &paths {
        ensure!(!path.exists(), "{} is already there, so nothing was written; choose another folder", path.display());
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (path, note) in paths.iter().zip(&notes) {
        fs::write(path, &note.text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    eprintln!("notes written to {}: {}", folder.display(), notes.len());
    Ok(())
}
