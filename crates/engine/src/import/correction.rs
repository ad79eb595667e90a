//! What a user may say about a grid, where the importer's guess is wrong.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a column is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Role {
    /// The result. Several such columns are joined row by row.
    Text,
    /// Weights or chances: `3`, `25%`, `1/128` or `1 in 128`.
    Weight,
    /// The rolls that lead to the row.
    Range,
    /// The highest roll, where the range's column has only the lowest.
    RangeEnd,
    /// How many of the result there are.
    Quantity,
    /// Rows that have the same cell here make a table.
    Group,
    /// Results that are rolled for apart from the other columns.
    Table,
    /// Left out.
    Ignore,
}

impl Role {
    /// Every role, with its id and its name for a user.
    pub const ALL: &[(Self, &str, &str)] = &[
        (Self::Text, "text", "Text"),
        (Self::Weight, "weight", "Weight"),
        (Self::Range, "range", "Range"),
        (Self::RangeEnd, "range-end", "End of range"),
        (Self::Quantity, "quantity", "Quantity"),
        (Self::Group, "group", "Group"),
        (Self::Table, "table", "Own table"),
        (Self::Ignore, "ignore", "Ignore"),
    ];
}

/// What the numbers in a column of weights mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Odds {
    /// One row comes up, and each has its share of their sum.
    Shares,
    /// They are chances of which one at most comes up. A last row, "Nothing", has the rest.
    RestIsNothing,
    /// They are chances, and each row drops or not by itself.
    Independent,
}

impl Odds {
    /// Every meaning, with its id and its name for a user.
    pub const ALL: &[(Self, &str, &str)] = &[
        (Self::Shares, "shares", "Shares of one roll"),
        (Self::RestIsNothing, "rest-nothing", "Chances, and the rest is nothing"),
        (Self::Independent, "independent", "Chances of independent drops"),
    ];
}

/// A user's word on one grid. Whatever it leaves open is guessed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Correction {
    /// Roles by column, counting from 0.
    pub roles: BTreeMap<usize, Role>,
    /// The dice, as typed. If it is blank, the table has none but those that its ranges suggest.
    pub dice: Option<String>,
    /// What the weights mean.
    pub odds: Option<Odds>,
    /// All rows are equally likely, whatever their weights or ranges.
    pub is_equal: bool,
}
