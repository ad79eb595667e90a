//! The tables in force, the user's named sets of them, and the generators that the views share.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, TablesFile};
use lootwright_engine::{Edition, Error, Generator, Request, Tables};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::cell::RefCell;

use crate::state::content;
use crate::state::storage::{Record, use_store};

/// The kind of record that holds a set of tables.
pub const SETS: &str = "tables";
/// The setting that holds the id of the set in force.
const ACTIVE: &str = "tables";
/// The user's own tables, a link's, and one more for a preview.
const GENERATORS: usize = 3;

/// A named set of tables as it is stored: the same JSON as its exported file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
pub struct TableSet(pub TablesFile);

impl TryFrom<Value> for TableSet {
    type Error = lootwright_engine::content::TablesFileError;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        TablesFile::from_value(value).map(Self)
    }
}

impl From<TableSet> for Value {
    fn from(set: TableSet) -> Self {
        set.0.to_value()
    }
}

thread_local! {
    /// Most recently used last.
    static RECENT: RefCell<Vec<Generator>> = RefCell::default();
}

/// Applies an overlay, reusing whatever recent tables have already proved.
pub fn tables_of(edition: u32, overlay: &Overlay) -> Result<Tables, Error> {
    let built_in = Tables::built_in(&content::edition(edition)?)?;
    let nearest = RECENT.with_borrow(|recent| {
        let known = recent.iter().map(Generator::tables);
        let known = known.filter(|tables| tables.edition().number() == edition && !tables.overlay().is_empty());
        known.clone().find(|tables| tables.overlay() == overlay).or(known.clone().next_back()).cloned()
    });
    let tables = content::revise(nearest.unwrap_or(built_in), overlay)?;
    with_generator(&tables, |_| ());
    Ok(tables)
}

/// Lends out the generator for these tables, which keeps what it has compiled between calls.
pub fn with_generator<T>(tables: &Tables, work: impl FnOnce(&mut Generator) -> T) -> T {
    let mut generator = take_generator(tables);
    let result = work(&mut generator);
    RECENT.with_borrow_mut(|recent| recent.push(generator));
    result
}

fn take_generator(tables: &Tables) -> Generator {
    RECENT.with_borrow_mut(|recent| match recent.iter().position(|generator| generator.tables() == tables) {
        Some(at) => recent.remove(at),
        None => {
            recent.drain(..(recent.len() + 1).saturating_sub(GENERATORS));
            content::generator(tables.clone())
        }
    })
}

/// As [`with_generator`], over the tables that a request names.
pub fn with_request<T>(request: &Request, work: impl FnOnce(&mut Generator) -> Result<T, Error>) -> Result<T, Error> {
    content::check(request)?;
    with_generator(&tables_of(request.edition, &request.overlay)?, work)
}

/// What outlasts a change of view.
#[derive(Clone, Copy)]
pub struct Workbench {
    /// The set of tables in force; `None` for the built-in ones.
    pub active: Memo<Option<Record<TableSet>>>,
    /// Its tables. The error says why the stored set cannot be used.
    pub tables: Memo<Result<Tables, Error>>,
    /// What Items last showed. Odds and Tables follow its preset and filters.
    pub shown: RwSignal<Option<Request>>,
}

pub fn use_workbench() -> Workbench {
    expect_context()
}

impl Workbench {
    pub fn provide() {
        let store = use_store();
        let active = Memo::new(move |_| store.get::<TableSet>(SETS, &store.get::<String>("setting", ACTIVE)?.data));
        let tables = Memo::new(move |_| match active.get() {
            Some(set) => tables_of(set.data.0.edition, &set.data.0.overlay),
            None => tables_of(Edition::NEWEST, &Overlay::default()),
        });
        provide_context(Self { active, tables, shown: RwSignal::new(None) });
    }

    /// Puts a stored set in force, or the built-in tables.
    pub fn activate(self, id: Option<&str>) -> bool {
        use_store().put("setting", ACTIVE, &id.unwrap_or_default().to_owned())
    }

    /// Stores a new set and returns its id. It is not put in force.
    pub fn add(self, file: TablesFile) -> Option<String> {
        let id = use_store().new_id();
        use_store().put(SETS, &id, &TableSet(file)).then_some(id)
    }

    /// The edition and overlay that new batches use. A set that cannot be used leaves the built-in tables in force.
    pub fn own(self) -> (u32, Overlay) {
        match self.tables.get() {
            Ok(tables) => (tables.edition().number(), tables.overlay().clone()),
            Err(_) => (Edition::NEWEST, Overlay::default()),
        }
    }
}
