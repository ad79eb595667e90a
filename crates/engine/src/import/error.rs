//! Why a table cannot be read, and where.

use std::fmt;

use crate::base::WeightError;
use crate::base::dice::DiceError;

/// Where a row is in what was read, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// A line of the text.
    Line(usize),
    /// A result of a table in JSON.
    Result(usize),
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(out, "line {number}"),
            Self::Result(number) => write!(out, "result {number}"),
        }
    }
}

/// Why a file or some text cannot be read. In each, `at` is the place and `found` is the start of what stood there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are described once, above")]
pub enum ImportError {
    /// There are no rows.
    #[error("there are no rows to read; put each result on a line of its own")]
    Empty,
    /// It is past the limit given.
    #[error("this is past the limit of {0}; split it into smaller parts")]
    TooLarge(&'static str),
    /// The bytes are not text.
    #[error("this is {0}, not text; save it as CSV or plain text, or copy the table and paste it")]
    Binary(&'static str),
    /// The bytes are text, but damaged or in an encoding that is not read.
    #[error("{0} has characters that cannot be read; save the file again as UTF-8 (in Excel, \"CSV UTF-8\")")]
    Encoding(Location),
    /// It is in a format that is not read.
    #[error("{at} looks like {format}, which cannot be read; copy the table as it is shown and paste it, or use CSV")]
    OtherFormat { at: Location, format: &'static str },
    /// It starts as JSON, but is not valid.
    #[error("this JSON is damaged or cut short ({0}); export it again")]
    Json(String),
    /// It is JSON of some other kind.
    #[error(
        "this JSON is not a Foundry VTT roll table, as it has no list of \"results\"; use Export Data on the table"
    )]
    NotFoundry,
    /// A Foundry table's formula, or the dice that a user gave, cannot be counted.
    #[error("the formula \"{found}\" cannot be used: {cause}")]
    Formula { found: String, cause: DiceError },
    /// A weight is missing, negative or not a number.
    #[error("{at} (\"{row}\") has \"{found}\": {cause}")]
    Weight { at: Location, row: String, found: String, cause: WeightError },
    /// A weight such as `1,200` has two readings.
    #[error("{at}: \"{found}\" could be thousands or a decimal; drop the separator, or add a fourth decimal place")]
    AmbiguousNumber { at: Location, found: String },
    /// Only some weights are percentages.
    #[error("{at}: \"{found}\" has no % sign, but other weights do; write them all the same way")]
    MixedPercents { at: Location, found: String },
    /// No row can come up.
    #[error("all weights are zero from {0} on, or no range can be rolled; give at least one row a chance")]
    AllZero(Location),
    /// A range is missing, backwards or not a range.
    #[error("{at}: \"{found}\" is not a range; write one such as 7 or 3-11, lowest first")]
    Range { at: Location, found: String },
    /// A spreadsheet took a range for a date.
    #[error(
        "{at}: \"{found}\" looks like a range that a spreadsheet made into a date; format the column as text and retype it"
    )]
    Date { at: Location, found: String },
    /// A row has a weight or a range, and nothing else.
    #[error("{0} has no text; write its result, or delete the row")]
    NoText(Location),
    /// The layout has more than one reading.
    #[error("{at}: {advice}")]
    Layout { at: Location, advice: &'static str },
}

/// The start of some text, short enough for a message.
pub(super) fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(40).collect();
    if letters.next().is_some() { start + "…" } else { start }
}
