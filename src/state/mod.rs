//! What outlasts a view: storage, the route and the tables in use.

pub mod batches;
pub mod content;
pub mod drafts;
pub mod editing;
pub mod inventory;
pub mod party;
pub mod players;
pub mod roll_tables;
pub mod route;
pub mod saved;
pub mod search;
pub mod storage;
pub mod tab;
pub mod terms;
pub mod undo;
pub mod workbench;
