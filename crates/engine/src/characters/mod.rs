//! Whitehack characters, gamebook heroes and throws of dice. They share draws, links and editions with items.

mod aids;
pub mod gamebook;
pub mod script;
pub mod throw;
pub mod whitehack;

/// With this key the page adds a saved record's id to a sheet's link. The sheet is whole without it.
const RECORD_KEY: &str = "id";
/// With this key the page marks a sheet's link as a shared copy.
const SNAPSHOT_KEY: &str = "snapshot";
