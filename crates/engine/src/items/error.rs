//! Why a request gives no items.

use crate::content::{EditionError, Problem};
use crate::drops::SourceError;
use crate::items::{Request, Reroll};

/// Why items or odds cannot be had. Each message says what to do next.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The edition is not in this release.
    #[error(transparent)]
    Edition(#[from] EditionError),
    /// The custom tables are invalid.
    #[error(transparent)]
    Tables(#[from] Problem),
    /// A source cannot be rolled, or a question about it answered.
    #[error(transparent)]
    Source(#[from] SourceError),
    /// An id that the tables do not have.
    #[error("There is no {what} \"{id}\". Choose from: {choices}.")]
    Unknown {
        /// Such as `preset` or `rarity`.
        what: &'static str,
        /// What was asked for.
        id: String,
        /// The valid ids.
        choices: String,
    },
    /// A filter on something that the preset never drops.
    #[error("There is no {what} \"{id}\" in \"{preset}\". Choose from: {choices}.")]
    NotInPreset {
        /// Such as `base`.
        what: &'static str,
        /// What was asked for.
        id: String,
        /// The preset.
        preset: String,
        /// What the preset does drop.
        choices: String,
    },
    /// An imported row that names nothing in the tables.
    #[error("Row {number}, \"{text}\", is not the id or name of one {what}. Choose from: {choices}.")]
    UnknownRow {
        /// Its place among the rows, from 1.
        number: usize,
        /// What it says.
        text: String,
        /// What it should have named.
        what: &'static str,
        /// The valid ids.
        choices: String,
    },
    /// A parameter that the preset does not take.
    #[error("The {preset} preset takes no {parameter}. Leave it out, or choose a preset that does: {choices}.")]
    NotForPreset {
        /// `tier`, `variance` or `level`.
        parameter: &'static str,
        /// The preset that was asked for.
        preset: String,
        /// The presets that take it.
        choices: String,
    },
    /// A number outside its limits.
    #[error("The {what} must be from {low} to {high}.")]
    OutOfRange {
        /// Such as `tier` or `count`.
        what: &'static str,
        /// The least allowed.
        low: u64,
        /// The most allowed.
        high: u64,
    },
    /// The filters leave no rows.
    #[error("No item matches all of: {recipe}. {advice}")]
    NoMatch {
        /// What was asked for.
        recipe: String,
        /// What would match.
        advice: String,
    },
    /// No matching item is cheap enough for a hoard or a shop.
    #[error("No matching item costs {limit} gold or less; the cheapest is worth about {cheapest}. {advice}")]
    TooDear {
        /// The budget, or the most that the shop stocks.
        limit: u64,
        /// The price of the cheapest matching item.
        cheapest: u64,
        /// What to change.
        advice: &'static str,
    },
    /// Kept or rerolled items are worth more than the hoard.
    #[error("The locked and rerolled items would take the hoard past its {0} gold. Unlock one, or raise the budget.")]
    OverBudget(u64),
    /// Every reroll that was tried costs more than the hoard has left.
    #[error(
        "Rerolling the {aspect} gave only items that this hoard cannot afford: it has {} gold in coins to spare. Lock \
         this item and raise the budget, then try again.",
        crate::base::grouped(*spare)
    )]
    RerollTooDear {
        /// What was to be rerolled.
        aspect: &'static str,
        /// The worth of the hoard's coins.
        spare: u64,
    },
    /// Other rerolls have spent what this one saved.
    #[error("The hoard can no longer afford this item as it was. Undo the later rerolls of other items first.")]
    UndoTooDear,
    /// An item has had [`Reroll::LIMIT`] rerolls, or a batch [`Reroll::BATCH_LIMIT`].
    #[error(
        "An item can be rerolled {} times at most, and a batch {}. Undo some, or generate new items.",
        Reroll::LIMIT,
        Reroll::BATCH_LIMIT
    )]
    TooManyRerolls,
    /// The tables are so large that going through them for each kept item would take too long.
    #[error("Too many locked items have filters of their own for tables this large. Unlock some.")]
    TooManyLocks,
    /// A reroll would change nothing.
    #[error("This item has no other {0} to roll.")]
    NothingElse(&'static str),
    /// No weight gives the chance that was asked for.
    #[error(
        "No weight gives {0} that chance under this preset and these filters. Try a chance nearer its present one."
    )]
    Unreachable(String),
    /// No weight moves the chance at all.
    #[error(
        "No weight gives {0} another chance here: the preset, its tier or level, or the filters settle it. Loosen \
         them, or choose another outcome."
    )]
    Settled(String),
    /// There are too many groups of affixes to go through.
    #[error("Too many groups of affixes fit this base to work out exact odds. Narrow what some of them fit.")]
    TooManyGroups,
    /// A filter on a theme or a curse, where no item has one.
    #[error("No item has a {what} in \"{preset}\" with these tables. Try the adventure preset, from edition 2 on.")]
    NoMagic {
        /// `theme` or `curse`.
        what: &'static str,
        /// The preset.
        preset: String,
    },
    /// Blank tables that still [lack](crate::Tables::lacks) something.
    #[error("Nothing can drop from these tables yet: they have no {0}. Add one in the Tables view.")]
    Unfinished(&'static str),
    /// A new entry must name one of a section that has none.
    #[error("This needs a {0}, and these tables have none yet. Add one first.")]
    NeedsFirst(&'static str),
    /// Blank tables have no shops.
    #[error("These tables started empty, so they have no shops. Items or a hoard can stand in for one.")]
    NoShops,
}

impl Error {
    pub(crate) fn check_range(what: &'static str, value: u64, low: u64, high: u64) -> Result<(), Self> {
        if (low..=high).contains(&value) { Ok(()) } else { Err(Self::OutOfRange { what, low, high }) }
    }

    pub(crate) fn check_span(request: &Request, most: u64) -> Result<(), Self> {
        Self::check_range("count", request.count, 1, most)?;
        Self::check_range("start", request.start, 0, Request::MAX_INDEX - (request.count - 1))
    }

    pub(crate) fn unknown<'a>(what: &'static str, id: &str, choices: impl Iterator<Item = &'a str>) -> Self {
        Self::Unknown { what, id: id.chars().take(80).collect(), choices: choices.collect::<Vec<_>>().join(", ") }
    }
}
