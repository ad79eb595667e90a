//! Writes cards as text, Markdown, JSON, CSV or a Foundry VTT roll table.
//!
//! ```
//! use lootwright_engine::export::{Export, Format};
//! use lootwright_engine::{Generator, Request};
//!
//! let request = Request::new("tonight");
//! let batch = Generator::for_request(&request)?.batch(&request)?;
//! let text = Export::of(&batch).to_text(Format::Text, &batch.cards);
//! assert!(text.starts_with(&format!("name: {}\nclass: ", batch.cards[0].item.name)));
//! # Ok::<(), lootwright_engine::Error>(())
//! ```

mod csv;
mod extras;
pub(crate) mod foundry;
mod prose;

use std::borrow::Borrow;
use std::io::{self, Write};
use std::sync::Arc;

use super::blocks::{Blocks, Reader};
use super::listing::Listing;
use crate::base::{System, grouped};
use crate::compile::Tables;
use crate::content::Section;
use crate::items::{Batch, Card, Coins, Haul, Shop};

/// A way to write cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A labelled block for each item.
    Text,
    /// A heading and a few lines for each item.
    Markdown,
    /// A list of items; for a hoard or shop, an object with `items`.
    Json,
    /// One item to a line; for a hoard or shop, a last line has the rest.
    JsonLines,
    /// With a byte-order mark, so that Excel reads accents.
    Csv,
    /// A roll table in Foundry VTT's v12 shape, at equal odds.
    Foundry,
}

/// What goes around the cards.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Export {
    /// The heading in Markdown and the table's name in Foundry.
    pub title: String,
    /// `d20` or `whitehack`, to write that game's terms in place of stats in text, Markdown and Foundry.
    pub terms: Option<String>,
    /// The stats that get a column in CSV. [`to_text`](Self::to_text) fills this in from the cards.
    pub stats: Vec<Arc<str>>,
    /// Whether CSV has columns for themes, powers and curses. [`to_text`](Self::to_text) sets this if a card has one.
    pub has_magic: bool,
    /// A hoard's coins.
    pub coins: Option<Coins>,
    /// A shop's sign and keeper.
    pub shop: Option<Shop>,
    /// What each body or container of an encounter held.
    pub haul: Option<Haul>,
    /// The list that text and Markdown open with: for an encounter, or a shop that has a trade or has sold something.
    pub listing: Option<Listing>,
}

impl Export {
    /// What goes around a batch's cards.
    pub fn of(batch: &Batch) -> Self {
        let in_items: u64 = batch.cards.iter().map(|card| card.item.value).sum();
        let title = match (&batch.haul, &batch.coins, &batch.shop) {
            (Some(haul), ..) => haul.title.clone(),
            (_, Some(coins), _) => format!("A hoard worth {} gold", grouped(in_items + coins.worth)),
            (.., Some(shop)) => shop.name.clone(),
            _ => String::new(),
        };
        let says_more = batch.shop.as_ref().is_none_or(|shop| shop.trade.is_some() || !shop.sold.is_empty());
        let (coins, shop, haul) = (batch.coins.clone(), batch.shop.clone(), batch.haul.clone());
        Self { title, coins, shop, haul, listing: Listing::of(batch).filter(|_| says_more), ..Self::default() }
    }

    /// The whole export.
    pub fn to_text(&self, format: Format, cards: &[Card]) -> String {
        let mut export = self.clone();
        export.has_magic |= cards.iter().any(|card| card.item.theme.is_some());
        for (name, _) in cards.iter().flat_map(|card| &card.item.stats.0) {
            if !export.stats.contains(name) {
                export.stats.push(name.clone());
            }
        }
        let mut bytes = Vec::new();
        // Writing to memory cannot fail.
        let _ = export.write(format, &mut cards.iter(), &mut bytes);
        String::from_utf8(bytes).unwrap_or_default()
    }

    /// Writes each card as it comes. Only [`Format::Foundry`] holds them all in memory.
    pub fn write<C: Borrow<Card>>(
        &self,
        format: Format,
        cards: &mut dyn Iterator<Item = C>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if format == Format::Foundry {
            let rows: Vec<String> = cards.map(|card| prose::row(card.borrow(), &self.compose(card.borrow()))).collect();
            let rows: Vec<(&str, u32)> = rows.iter().map(|row| (row.as_str(), 1)).collect();
            let name = if self.title.is_empty() { "Loot" } else { &self.title };
            return writeln!(out, "{}", foundry::write_described(name, &prose::lead(self).unwrap_or_default(), &rows));
        }
        out.write_all(self.opening(format).as_bytes())?;
        // An encounter's list says enough of its mundane things.
        let is_short = self.haul.is_some() && matches!(format, Format::Text | Format::Markdown);
        for (position, card) in cards.filter(|card| !is_short || card.borrow().item.is_magic()).enumerate() {
            let card = card.borrow();
            let (between, text) = match format {
                Format::Markdown => ("\n", prose::markdown(card, &self.compose(card))),
                Format::Json => (",\n", json(card)?),
                Format::JsonLines => ("", json(card)? + "\n"),
                Format::Csv => ("", csv::row(card, self)),
                _ => ("\n", prose::labelled(&self.compose(card))),
            };
            write!(out, "{}{text}", if position == 0 { "" } else { between })?;
        }
        out.write_all(self.closing(format).as_bytes())
    }

    /// The same, written in the terms of `system`.
    #[must_use]
    pub fn in_terms(self, system: System) -> Self {
        Self { terms: (system != System::Generic).then(|| system.key().to_owned()), ..self }
    }

    /// The same, with a column in CSV for all that `tables` can give, so that the header does not depend on the seed.
    #[must_use]
    pub fn with_columns_of(self, tables: &Tables) -> Self {
        Self { stats: tables.stat_names(), has_magic: tables.entries(Section::Power).len() > 0, ..self }
    }

    fn compose(&self, card: &Card) -> Blocks {
        card.compose(self.terms.as_deref().and_then(System::from_key).unwrap_or_default(), Reader::GameMaster)
    }

    fn is_plain(&self) -> bool {
        self.coins.is_none() && self.shop.is_none()
    }

    fn opening(&self, format: Format) -> String {
        match format {
            Format::Text | Format::Markdown => prose::opening(self, format),
            Format::Json if self.is_plain() => "[\n".to_owned(),
            Format::Json => "{\"items\":[\n".to_owned(),
            Format::Csv => csv::header(self),
            _ => String::new(),
        }
    }

    fn closing(&self, format: Format) -> String {
        let extras = extras::json(self).to_string();
        match format {
            Format::Json if self.is_plain() => "\n]\n".to_owned(),
            Format::Json => format!("\n],{}\n", &extras[1..]),
            Format::JsonLines if !self.is_plain() => extras + "\n",
            Format::Csv => csv::extras(self),
            _ => String::new(),
        }
    }
}

fn json(card: &Card) -> io::Result<String> {
    let mut json = serde_json::to_string(&card.item)?;
    if !card.note.is_empty() {
        json.pop();
        json += &format!(",\"note\":{}}}", serde_json::to_string(&card.note)?);
    }
    Ok(json)
}
