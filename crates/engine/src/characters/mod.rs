//! Whitehack characters, gamebook heroes and throws of dice. They share draws, links and editions with items.

pub mod gamebook;
pub mod script;
pub mod throw;
pub mod whitehack;
