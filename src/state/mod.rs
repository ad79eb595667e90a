//! What outlasts a view: storage, the route and the tables in use.

pub mod drafts;
pub mod route;
pub mod saved;
pub mod storage;
pub mod workbench;
