//! What two views share.

pub mod batches;
pub mod card;
pub mod chart;
pub mod die_table;
pub mod download;
pub mod entries;
pub mod filters;
pub mod giving;
pub mod importer;
pub mod recipe;
pub mod source;
pub mod zip;
