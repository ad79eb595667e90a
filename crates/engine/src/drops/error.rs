//! Why a source cannot be rolled, or a question about it answered.

use super::Hunt;
use super::plan::{MAX_DEPTH, MAX_ITEM_TABLES, MAX_ORDERS, MAX_THINGS};
use crate::base::grouped;
use crate::content::Problem;

/// A fault of a source, or a limit that it is past. Each message names the source.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SourceError {
    /// Its fields cannot be read.
    #[error(transparent)]
    Invalid(#[from] Problem),
    /// A row names a source that the tables lack.
    #[error("\"{parent}\" rolls on \"{missing}\", which is missing. Add that table, or take the row out.")]
    Missing {
        /// The source that has the row.
        parent: String,
        /// What the row names.
        missing: String,
    },
    /// Sources roll on each other. The first is named again at the end.
    #[error("These roll on each other in a cycle, without end: {}. Take one of those rows out.", .0.join(" → "))]
    Cycle(Vec<String>),
    /// It is past the limit of nesting.
    #[error("\"{0}\" nests more than {MAX_DEPTH} tables deep, which is the limit. Join some of them.")]
    TooDeep(String),
    /// It could drop more than the limit.
    #[error(
        "\"{0}\" could drop too many things at once: the limit is {things}. Lower its rolls or quantities.",
        things = grouped(MAX_THINGS as u64)
    )]
    TooMany(String),
    /// Rolling it could take too long.
    #[error("\"{0}\" could take too many rolls. Lower its rolls, or those of the tables that it rolls on.")]
    TooSlow(String),
    /// One result of a roll table could grow past the limit.
    #[error(
        "One result of \"{0}\" could grow past the limit of 1,000 rolls, or 20,000 bytes from other tables. Name \
         fewer tables and dice in its rows."
    )]
    TooLong(String),
    /// An exact answer would take too long.
    #[error(
        "An exact answer for \"{0}\" is past the limit of work, and none is guessed. Ask about fewer drops, or draw fewer \
         times without repeats."
    )]
    TooHard(String),
    /// It asks for more sorts of item than the limit.
    #[error(
        "\"{0}\" asks for more than {MAX_ORDERS} different sorts of item, or for items of more than {MAX_ITEM_TABLES} different levels. Split it up."
    )]
    TooManyOrders(String),
    /// An encounter has more generated items than a batch holds.
    #[error("This comes to more than 500 generated items, which is the limit. Ask for fewer of \"{0}\".")]
    TooManyItems(String),
    /// A question names something that it never drops.
    #[error("\"{name}\" never drops \"{wanted}\". It drops: {choices}.")]
    Never {
        /// The source.
        name: String,
        /// What was asked for.
        wanted: String,
        /// Some of what it does drop.
        choices: String,
    },
    /// A hunt is for no drop, or for too many.
    #[error("Name from 1 to {} drops to collect; an exact answer for more is past the limit.", Hunt::MAX_WANTED)]
    WantedCount,
    /// A row asks for an item that cannot be had.
    #[error("\"{name}\" asks for an item that these tables cannot give. {why}")]
    NoSuchItem {
        /// The source that has the row.
        name: String,
        /// What the item table said.
        why: String,
    },
}
