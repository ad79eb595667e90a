//! Remembers what has been compiled from each edition as it is, so that all its [`Tables`](super::Tables) share that.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::grammar::Grammar;
use super::rules::Rules;
use super::tables::Compiled;
use crate::content::{Edition, Overlay, Problem};

/// A program that reads draft after draft must not keep them all.
const REMEMBERED: usize = 8;

struct Cached {
    edition: Edition,
    grammar: OnceLock<Result<Arc<Grammar>, Problem>>,
    compiled: OnceLock<Result<Arc<Compiled>, Problem>>,
}

impl Cached {
    fn of(edition: &Edition) -> Arc<Self> {
        static CACHE: Mutex<Vec<Arc<Cached>>> = Mutex::new(Vec::new());
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = match cache.iter().position(|cached| cached.edition.is(edition)) {
            Some(at) => cache.remove(at),
            None => Arc::new(Self { edition: edition.clone(), grammar: OnceLock::new(), compiled: OnceLock::new() }),
        };
        cache.insert(0, cached.clone());
        cache.truncate(REMEMBERED);
        cached
    }

    fn grammar(&self) -> Result<Arc<Grammar>, Problem> {
        self.grammar.get_or_init(|| Grammar::load(&self.edition, self.edition.shelves()).map(Arc::new)).clone()
    }
}

/// An edition with no overlay. It was validated when it was frozen.
pub(super) fn built_in(edition: &Edition) -> Result<Arc<Compiled>, Problem> {
    let cached = Cached::of(edition);
    let compile = || {
        let (shelves, grammar) = (edition.shelves().clone(), cached.grammar()?);
        let rules = Rules::load(edition, &shelves, &grammar)?;
        Ok(Arc::new(Compiled { overlay: Overlay::default(), shelves, rules, grammar }))
    };
    cached.compiled.get_or_init(compile).clone()
}

impl Edition {
    /// Does one step of the work that the first roll would otherwise do all at once, so that a page can stay responsive
    /// in between. Returns whether steps remain. Any fault is left for that roll to report.
    pub fn prepare(&self) -> bool {
        let cached = Cached::of(self);
        if self.read_next_section() {
            return true;
        }
        if cached.grammar.get().is_none() {
            drop(cached.grammar());
            return true;
        }
        drop(built_in(self));
        false
    }
}
