//! Writes cards as text, Markdown, JSON or CSV, or for Foundry VTT, 5etools, Obsidian or Discord.
//!
//! An export holds whatever its cards do. For the players, hand it those of [`Batch::for_players`].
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

pub(crate) mod csv;
mod d20;
mod discord;
mod dnd5e;
mod extras;
pub(crate) mod foundry;
pub mod game_data;
mod homebrew;
mod obsidian;
mod prose;

use indexmap::IndexMap;
use std::borrow::Borrow;
use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::Arc;

use super::blocks::{Blocks, Reader};
use super::icon::Drawings;
use super::listing::{List, Listing};
use crate::base::{System, grouped};
use crate::compile::Tables;
use crate::content::Section;
use crate::items::{Batch, Card, Coins, Haul, Shop, Thing};
pub use obsidian::Note;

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
    /// A list of Items for Foundry VTT's dnd5e system.
    FoundryItems,
    /// The same, one to a line. One Item alone is what Foundry's Import Data takes.
    FoundryItemLines,
    /// One dnd5e actor that holds the items and coins.
    FoundryActor,
    /// A homebrew file for 5etools.
    FiveETools,
    /// One note for Obsidian. [`Export::to_notes`] gives one for each card.
    Obsidian,
    /// The messages of [`Export::to_messages`], each after a line that numbers it if there are several.
    Discord,
}

impl Format {
    /// Whether it is written a card at a time, so that any number of them take no more memory.
    pub fn streams(self) -> bool {
        matches!(self, Self::Text | Self::Markdown | Self::Json | Self::JsonLines | Self::Csv)
    }

    /// The terms that it is written in whatever the export's are, if there are such.
    pub fn fixed_terms(self) -> Option<System> {
        match self {
            Self::Json | Self::JsonLines | Self::Csv => Some(System::Generic),
            Self::FoundryItems | Self::FoundryItemLines | Self::FoundryActor | Self::FiveETools => Some(System::D20),
            _ => None,
        }
    }
}

/// What goes around the cards.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Export {
    /// The heading in Markdown and the table's name in Foundry.
    pub title: String,
    /// `d20` or `whitehack`, to write that game's terms in place of stats where the format has no [terms of its own](Format::fixed_terms).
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
    /// The drawings for the icons of Foundry VTT's Items. Without them, those get Foundry's own.
    pub drawings: Option<Drawings>,
}

impl Export {
    /// What goes around a batch's cards.
    pub fn of(batch: &Batch) -> Self {
        let in_items: u64 = batch.cards.iter().map(|card| card.item.value).sum();
        let title = match (&batch.haul, &batch.coins, &batch.shop) {
            (Some(haul), ..) => haul.title.clone(),
            (_, Some(_), _) if !batch.cards.iter().all(Card::shows_price) => "A hoard".to_owned(),
            (_, Some(coins), _) => format!("A hoard worth {} {}", grouped(in_items + coins.worth), batch.currency()),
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
        export.has_magic |= cards.iter().any(|card| card.item.theme.is_some() || card.item.curse.is_some());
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

    /// Writes each card as it comes. A format that does not [stream](Format::streams) holds them all in memory.
    pub fn write<C: Borrow<Card>>(
        &self,
        format: Format,
        cards: &mut dyn Iterator<Item = C>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        if !format.streams() {
            let cards: Vec<Card> = cards.map(|card| card.borrow().clone()).collect();
            return out.write_all(self.whole(format, &cards).as_bytes());
        }
        out.write_all(self.opening(format).as_bytes())?;
        let is_short = matches!(format, Format::Text | Format::Markdown);
        for (position, card) in cards.filter(|card| !is_short || self.shows_card(card.borrow())).enumerate() {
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

    /// The same, with icons from `drawings`.
    #[must_use]
    pub fn with_drawings(self, drawings: Drawings) -> Self {
        Self { drawings: Some(drawings), ..self }
    }

    /// Whether people are shown the whole card. An encounter's list says enough of its mundane things.
    pub fn shows_card(&self, card: &Card) -> bool {
        self.haul.is_none() || card.item.is_magic()
    }

    pub(super) fn lead(&self) -> Option<String> {
        prose::lead(self).filter(|lead| !lead.is_empty())
    }

    fn lists(&self) -> &[List] {
        self.listing.as_ref().map_or(&[], |listing| &listing.lists)
    }

    /// What has no card: an encounter's plain things with like added to like, and the staples that a shop has left.
    fn things(&self) -> Vec<Thing> {
        let mut stacks = IndexMap::new();
        for thing in self.haul.iter().flat_map(|haul| &haul.finds).flat_map(|find| &find.things) {
            let stack =
                stacks.entry((&thing.name, thing.worth.to_bits())).or_insert(Thing { quantity: 0, ..thing.clone() });
            stack.quantity = stack.quantity.saturating_add(thing.quantity);
        }
        let staples = self.shop.iter().flat_map(|shop| &shop.staples).filter(|staple| staple.left > 0);
        let staples =
            staples.map(|staple| Thing { name: staple.name.clone(), quantity: staple.left, worth: staple.price });
        stacks.into_values().chain(staples).collect()
    }

    /// The cards that can still be had, which leaves out what a shop has sold.
    fn unsold<'a>(&self, cards: &'a [Card]) -> Vec<&'a Card> {
        let is_sold = |position| self.shop.as_ref().is_some_and(|shop| shop.sold.contains(&position));
        cards.iter().enumerate().filter(|(position, _)| !is_sold(*position)).map(|(_, card)| card).collect()
    }

    pub(super) fn system(&self) -> System {
        self.terms.as_deref().and_then(System::from_key).unwrap_or_default()
    }

    fn compose(&self, card: &Card) -> Blocks {
        card.compose(self.system(), Reader::GameMaster)
    }

    /// A format that does not stream.
    fn whole(&self, format: Format, cards: &[Card]) -> String {
        match format {
            Format::FoundryItems => format!("{:#}\n", serde_json::Value::from(dnd5e::items(self, cards))),
            Format::FoundryItemLines => dnd5e::items(self, cards).iter().map(|item| format!("{item}\n")).collect(),
            Format::FoundryActor => format!("{:#}\n", dnd5e::actor(self, cards)),
            Format::FiveETools => format!("{:#}\n", homebrew::file(self, cards)),
            Format::Obsidian => obsidian::whole(self, cards),
            Format::Discord => discord::numbered(&self.to_messages(cards)),
            _ => self.roll_table(cards) + "\n",
        }
    }

    fn roll_table(&self, cards: &[Card]) -> String {
        let rows: Vec<String> = self
            .unsold(cards)
            .into_iter()
            .map(|card| prose::row(card, &self.compose(card)))
            .chain(self.things().iter().map(Thing::to_string))
            .collect();
        let rows: Vec<(&str, u32)> = rows.iter().map(|row| (row.as_str(), 1)).collect();
        let name = if self.title.is_empty() { "Loot" } else { &self.title };
        foundry::write_described(name, &self.lead().unwrap_or_default(), &rows)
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

/// Numbers the second and later of names that differ only in case, as "Vial (2)".
fn distinct(names: Vec<String>) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let free = |name: String| {
        let mut numbered = [name.clone()].into_iter().chain((2_u32..).map(|number| format!("{name} ({number})")));
        numbered.find(|name| taken.insert(name.to_lowercase())).unwrap_or_default()
    };
    names.into_iter().map(free).collect()
}

fn json(card: &Card) -> io::Result<String> {
    let mut json = serde_json::to_string(&card.item)?;
    if !card.note.is_empty() {
        json.pop();
        json += &format!(",\"note\":{}}}", serde_json::to_string(&card.note)?);
    }
    Ok(json)
}
