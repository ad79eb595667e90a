//! A folder for each view. No view imports another.

pub mod backup;
pub mod characters;
pub mod collection;
pub mod handout;
pub mod items;
pub mod odds;
pub mod tables;
