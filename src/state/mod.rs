//! What outlasts a view: storage, the route and the tables in use.

pub mod batches;
pub mod drafts;
pub mod inventory;
pub mod search;
pub mod terms;
pub mod route;
pub mod saved;
pub mod storage;
pub mod workbench;
