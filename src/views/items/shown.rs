//! A request with the batch that it gave, and the game terms that it is shown in.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Batch, Error, Request, System};
use std::sync::Arc;

use super::checks::in_words;
use crate::state::terms;
use crate::state::workbench::with_request;

#[derive(Clone)]
pub struct Shown {
    pub request: Arc<Request>,
    pub batch: Arc<Batch>,
}

impl PartialEq for Shown {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.batch, &other.batch)
    }
}

impl Shown {
    pub fn roll(request: Request) -> Result<Self, Error> {
        let batch = with_request(&request, |generator| generator.batch(&request))?;
        Ok(Self { request: Arc::new(request), batch: Arc::new(batch) })
    }

    pub fn open(fragment: &Fragment) -> Result<Self, String> {
        Self::roll(Request::from_fragment(fragment).map_err(|error| error.to_string())?)
            .map_err(|error| in_words(&error))
    }

    pub fn is_all_locked(&self) -> bool {
        let mut positions = 0..self.batch.cards.len() as u64;
        !positions.is_empty() && positions.all(|position| self.request.locked.contains(&position))
    }

    pub fn holds_the_same(&self, other: &Self) -> bool {
        let staples = |shown: &Self| shown.batch.shop.clone().map(|shop| shop.staples).unwrap_or_default();
        (&self.batch.cards, &self.batch.haul) == (&other.batch.cards, &other.batch.haul)
            && staples(self) == staples(other)
    }
}

/// The terms that the request's preset opens in, if they are a game's.
pub fn preset_terms(request: &Request) -> Option<System> {
    let presets = with_request(request, |generator| Ok(generator.tables().presets())).ok()?;
    let preset = presets.into_iter().find(|preset| *preset.id == request.recipe.preset)?;
    Some(preset.terms).filter(|terms| *terms != System::Generic)
}

/// Writes the user's own terms into a request that would be shown in them, so that its link keeps them.
pub fn with_terms(mut request: Request) -> Request {
    if request.terms.is_none() && preset_terms(&request).is_none() {
        request.terms = Some(untrack(terms::chosen)).filter(|terms| *terms != System::Generic);
    }
    request
}
