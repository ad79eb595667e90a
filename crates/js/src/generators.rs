//! Keeps generators between calls, since checking a user's tables takes far longer than a roll.

use anyhow::Result;
use lootwright_engine::content::Overlay;
use lootwright_engine::{Edition, Generator, Tables};
use std::cell::RefCell;

const KEPT: usize = 4;

thread_local! {
    /// Most recently used first.
    static RECENT: RefCell<Vec<Generator>> = RefCell::default();
}

/// Lends out a generator over this edition and overlay.
pub fn with_generator<T>(edition: u32, overlay: &Overlay, work: impl FnOnce(&mut Generator) -> Result<T>) -> Result<T> {
    let suits = |tables: &Tables| tables.edition().number() == edition && tables.overlay() == overlay;
    let known = RECENT.with_borrow_mut(|recent| {
        recent.iter().position(|generator| suits(generator.tables())).map(|at| recent.remove(at))
    });
    let mut generator = match known {
        Some(generator) => generator,
        None => Generator::new(Tables::new(&Edition::get(edition)?, overlay)?),
    };
    let result = work(&mut generator);
    RECENT.with_borrow_mut(|recent| {
        recent.truncate(KEPT - 1);
        recent.insert(0, generator);
    });
    result
}
