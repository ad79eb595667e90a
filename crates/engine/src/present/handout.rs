//! The players' link. It holds the words and icons on show and no seed, so nothing more can be worked out of it.
//!
//! It needs no edition and no tables. The names of the fields here, in [`Blocks`], [`List`] and [`Icon`] are its format, so
//! they are only ever added to.

use serde::{Deserialize, Serialize};

use super::blocks::{Block, Blocks, Change, Reader};
use super::export::Export;
use super::icon::Icon;
use super::listing::{List, Listing};
use crate::base::fragment::{Fragment, LinkError, MAX_LINK_BYTES, MAX_UNPACKED_BYTES};
use crate::items::{Batch, Card, Request};

/// The view that a players' link names.
pub const VIEW: &str = "handout";
/// The most cards in one link.
pub const MAX_CARDS: usize = Request::MAX_BATCH as usize;
/// The most blocks, lines and rows in one link.
const MAX_LINES: usize = 30_000;
/// The key that holds this version of the format. Another version would take another key.
const VERSION_1: &str = "v1";

/// Why a players' link cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "That is too much for one players' link, which holds {MAX_CARDS} cards and 2 MB at most. Share fewer at a time."
)]
#[non_exhaustive]
pub struct TooMuch;

/// All that a players' link shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Handout {
    /// Such as a shop's name. It may be empty.
    pub title: String,
    /// A hoard's coins or a shop's keeper.
    pub lead: String,
    /// A shop's prices, or what each body and container held.
    pub lists: Vec<List>,
    /// The cards, in order.
    pub cards: Vec<Face>,
}

/// One card, as it is shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Face {
    /// Its kind's id.
    pub kind: String,
    /// Its icon.
    pub icon: Icon,
    /// Its words.
    pub blocks: Blocks,
}

impl Face {
    fn of(card: &Card, export: &Export) -> Self {
        let mut blocks = card.compose(export.system(), Reader::GameMaster);
        blocks.facts.clear();
        blocks.body.retain(|block| !matches!(block, Block::Hook(_) | Block::Note(_)));
        for block in &mut blocks.body {
            if let Block::Stats(stats) = block {
                stats.retain(|stat| stat.change != Change::Added);
                // A link does not hold it.
                stats.iter_mut().for_each(|stat| stat.standing = None);
            }
        }
        Self { kind: card.item.kind.to_string(), icon: Icon::of(card), blocks }
    }
}

impl Handout {
    /// A handout of a batch that [`Batch::for_players`] gave, under the title and in the terms of its `export`.
    pub fn new(export: &Export, batch: &Batch) -> Self {
        Self {
            title: export.title.clone(),
            lead: export.lead().unwrap_or_default(),
            lists: Listing::of(batch).unwrap_or_default().lists,
            cards: batch
                .cards
                .iter()
                .filter(|card| export.shows_card(card))
                .map(|card| Face::of(card, export))
                .collect(),
        }
    }

    /// Its link.
    pub fn to_fragment(&self) -> Result<Fragment, TooMuch> {
        let json = serde_json::to_string(self).unwrap_or_default();
        if self.check_size().is_err() || json.len() > MAX_UNPACKED_BYTES {
            return Err(TooMuch);
        }
        let link = Fragment::new(VIEW).with_packed(VERSION_1, &json);
        if link.to_string().len() > MAX_LINK_BYTES { Err(TooMuch) } else { Ok(link) }
    }

    /// Reads a players' link.
    pub fn from_fragment(link: &Fragment) -> Result<Self, LinkError> {
        link.only(&[VERSION_1])?;
        let read = link.unpack(VERSION_1)?.and_then(|json| serde_json::from_str::<Self>(&json).ok());
        let handout = read.ok_or_else(|| LinkError::BadPart(VERSION_1.to_owned()))?;
        handout.check_size()?;
        Ok(handout)
    }

    fn check_size(&self) -> Result<(), LinkError> {
        let of_block = |block: &Block| match block {
            Block::Set(set) => set.pieces.len() + set.bonuses.len(),
            _ => block.lines().len(),
        };
        let of_card = |Face { blocks, .. }: &Face| {
            blocks.asides.len() + blocks.body.len() + blocks.body.iter().map(of_block).sum::<usize>()
        };
        let lines: usize = self.cards.iter().map(of_card).chain(self.lists.iter().map(|it| 1 + it.entries.len())).sum();
        match (self.cards.len(), lines) {
            (cards, _) if cards > MAX_CARDS => Err(LinkError::OverLimit { what: "cards", most: MAX_CARDS }),
            (_, lines) if lines > MAX_LINES => Err(LinkError::OverLimit { what: "lines", most: MAX_LINES }),
            _ => Ok(()),
        }
    }
}
