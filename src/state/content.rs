//! The editions and icons at hand: at first only the opening edition's, and all of them once they have been fetched.
//!
//! The starting wasm holds whatever it can reach, so its code goes through this module, and never calls
//! `Edition::get`, `Tables::new`, `Tables::revise` or `Generator::new`.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Problem};
use lootwright_engine::{Edition, EditionError, Error, Generator, Request, Tables};

use crate::ui::part;

/// Each icon's name and SVG. `build.rs` sorts them into the two lists.
type Icons = &'static [(&'static str, &'static str)];

const OPENING_ICONS: Icons = include!(concat!(env!("OUT_DIR"), "/opening_icons.rs"));

/// What the start does without.
#[derive(Clone, Copy)]
struct Rest {
    edition: fn(u32) -> Result<Edition, EditionError>,
    revise: fn(&Tables, &Overlay) -> Result<Tables, Problem>,
    generator: fn(Tables) -> Generator,
    icons: Icons,
}

part!(content: Rest = Rest {
    edition: Edition::get,
    revise: Tables::revise,
    generator: Generator::new,
    icons: include!(concat!(env!("OUT_DIR"), "/other_icons.rs")),
});

thread_local! {
    static FETCHED: ArcRwSignal<Option<Rest>> = ArcRwSignal::new(None);
}

fn rest() -> Option<Rest> {
    FETCHED.with(ArcRwSignal::get)
}

/// Whether everything is at hand. Reactive.
pub fn is_whole() -> bool {
    rest().is_some()
}

/// Fetches the rest, and says whether it came. After a failure, the next call tries again.
pub async fn fetch_whole() -> bool {
    let Ok(rest) = content().await else { return false };
    if !untrack(is_whole) {
        FETCHED.with(|fetched| fetched.set(Some(rest)));
    }
    true
}

/// Callers wait for [`fetch_whole`] first, so this shows only if one forgets.
fn not_fetched() -> Error {
    EditionError::Unreadable("it has not been fetched yet. Reload the page.".to_owned()).into()
}

/// Refuses a request that what is at hand would answer wrongly. Reactive.
pub fn check(request: &Request) -> Result<(), Error> {
    if is_whole() || request.fits_opening() { Ok(()) } else { Err(not_fetched()) }
}

/// An edition, or for now the opening of the newest. Reactive.
pub fn edition(number: u32) -> Result<Edition, Error> {
    match rest() {
        Some(rest) => Ok((rest.edition)(number)?),
        None if number == Edition::NEWEST => Ok(Edition::opening()?),
        None => Err(not_fetched()),
    }
}

/// `tables` under another overlay. Reactive.
pub fn revise(tables: Tables, overlay: &Overlay) -> Result<Tables, Error> {
    if tables.overlay() == overlay {
        return Ok(tables);
    }
    Ok((rest().ok_or_else(not_fetched)?.revise)(&tables, overlay)?)
}

/// A generator over `tables`. Only the opening edition's can be had before the rest has come.
pub fn generator(tables: Tables) -> Generator {
    untrack(rest).map_or(Generator::without_sources as fn(_) -> _, |rest| rest.generator)(tables)
}

/// The name and SVG of each icon at hand, which covers every card that can be on show.
pub fn icons() -> impl Iterator<Item = (&'static str, &'static str)> {
    OPENING_ICONS.iter().chain(untrack(rest).map_or(&[][..], |rest| rest.icons)).copied()
}
