//! Rolling in one call. Each makes its own generator, so the tables cannot be the wrong ones.

use crate::compile::{Recipe, Tables};
use crate::content::{Edition, Overlay, Section, TablesFile};
use crate::drops::Kill;
use crate::items::roll::Rolled;
use crate::items::{Batch, Error, Generator, Item, Loot, Request};

impl TablesFile {
    /// The newest edition, with no changes.
    pub fn built_in() -> Self {
        Self::new("Built-in", Edition::NEWEST, Overlay::default())
    }

    /// Its edition with its changes applied and checked, as [`Generator::new`] takes them.
    pub fn to_tables(&self) -> Result<Tables, Error> {
        Ok(Tables::new(&Edition::get(self.edition)?, &self.overlay)?)
    }
}

impl Request {
    /// The same request, with the edition and the changes of a tables file. Blank tables lack the default preset, so
    /// their own first one takes its place.
    #[must_use]
    pub fn with_tables(mut self, tables: &TablesFile) -> Self {
        if tables.overlay.is_blank()
            && self.recipe.preset == Recipe::default().preset
            && let Some((_, first, _)) = tables.overlay.changes().find(|change| change.0 == Section::Preset)
        {
            self.recipe.preset = first.to_owned();
        }
        Self { edition: tables.edition, overlay: tables.overlay.clone(), ..self }
    }

    /// Its items, from the edition and overlay that it names: those that its link opens. Any number come in constant
    /// memory. For the coins of a hoard or an encounter too, use [`roll_batch`](Self::roll_batch).
    pub fn roll(&self) -> Result<impl Iterator<Item = Item> + use<>, Error> {
        Generator::stream(Generator::for_request(self)?, self, Rolled::item)
    }

    /// All that it gives, from the edition and overlay that it names: up to [`MAX_BATCH`](Self::MAX_BATCH) cards, with
    /// any coins, shop or finds.
    pub fn roll_batch(&self) -> Result<Batch, Error> {
        Generator::for_request(self)?.batch(self)
    }
}

impl Kill {
    /// What it drops under these tables, as `lootwright drop` rolls it. Its source may be given by id or by name.
    ///
    /// The same seed gives the same drop. For kill after kill, [`Generator::kills`] is quicker.
    pub fn roll(&self, tables: &TablesFile, seed: &str) -> Result<Vec<Loot>, Error> {
        let mut generator = Generator::new(tables.to_tables()?);
        let kill = Self { source: generator.tables().source_id(&self.source)?, ..self.clone() };
        Ok(generator.kills(&kill, seed)?.next().unwrap_or_default())
    }
}
