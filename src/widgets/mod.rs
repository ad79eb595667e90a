//! What two views share.

pub mod batches;
pub mod card;
pub mod filters;
pub mod importer;
pub mod recipe;
