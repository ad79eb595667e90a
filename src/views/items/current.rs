//! What Items shows, which follows from the address bar, and every way to change it.

use leptos::prelude::*;
use lootwright_engine::drops::in_money;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Batch, Card, Error, Facet, Recipe, Request, Reroll, System};
use std::sync::Arc;

use super::checks::{filter_in_words, in_words, is_one_step, seed_fault};
use super::shown::{Shown, preset_terms, with_terms};
use crate::state::batches::{history, move_bookmark, remember};
use crate::state::content;
use crate::state::drafts::{Draft, use_draft};
use crate::state::route::{Router, use_router};
use crate::state::saved::save;
use crate::state::terms;
use crate::state::workbench::{Workbench, use_workbench, with_request};
use crate::ui::browser::new_seed;
use crate::ui::{alert, announce, confirm, counted, withdraw};

/// The topic of the toast that offers to undo a reroll.
const REROLLED: &str = "reroll";

/// The newest batch of the history, in the terms that the user has chosen since, if any.
fn last_generated() -> Option<Request> {
    let last = history().into_iter().next()?;
    let mut request = last.data.request()?;
    request.terms = request.terms.filter(|_| last.at > terms::chosen_at());
    Some(request)
}

/// Whether Items needs content that has not been fetched, for the link, the batch to resume or the user's tables.
/// Reactive.
pub fn must_wait(router: Router, workbench: Workbench) -> bool {
    if content::is_whole() {
        return false;
    }
    let linked = Request::from_fragment(&router.fragment.get()).ok();
    let earlier = untrack(|| workbench.shown.get().or_else(last_generated));
    workbench.active.with(Option::is_some) || !linked.iter().chain(&earlier).all(Request::fits_opening)
}

/// A seed that was typed, after the seed of the batch that it was typed over.
fn seed_draft() -> Draft<(String, String)> {
    use_draft("items/seed")
}

/// The batch, encounter, hoard or shop on show.
#[derive(Clone, Copy)]
pub struct CurrentBatch {
    pub shown: RwSignal<Shown>,
    /// A seed that has been typed and not yet generated with.
    typed: RwSignal<Option<String>>,
    /// Why the last change could not be made.
    pub refusal: RwSignal<Option<String>>,
    pub workbench: Workbench,
    router: Router,
}

impl CurrentBatch {
    pub fn new() -> Self {
        let nothing = Shown { request: Arc::new(Request::new("")), batch: Arc::default() };
        let current = Self {
            shown: RwSignal::new(nothing),
            typed: RwSignal::new(None),
            refusal: RwSignal::new(None),
            workbench: use_workbench(),
            router: use_router(),
        };
        on_cleanup(|| {
            withdraw(REROLLED);
            terms::impose(None);
        });
        untrack(|| current.follow(&current.router.fragment.get()));
        Effect::new(move || {
            let fragment = current.router.fragment.get();
            // Otherwise the frame is about to take the view down until the content has come.
            if !untrack(|| must_wait(current.router, current.workbench)) {
                untrack(|| current.follow(&fragment));
            }
        });
        current
    }

    /// Shows what a link names. A bare or broken one gives the last batch, or a new one.
    fn follow(self, fragment: &Fragment) {
        let before = self.shown.get();
        if *before.batch != Batch::default() && before.request.to_fragment("items") == *fragment {
            return;
        }
        self.refusal.set(None);
        match (!fragment.is_bare()).then(|| Shown::open(fragment)) {
            Some(Ok(shown)) => self.show(shown),
            Some(Err(why)) => {
                self.router.refuse(why);
                self.resume();
            }
            None => self.resume(),
        }
        let draft = seed_draft().get().filter(|(over, _)| *over == self.shown.get().request.seed);
        self.typed.set(draft.map(|(_, typed)| typed));
    }

    fn resume(self) {
        let fresh = || {
            let mut request = Request::new(&new_seed());
            (request.edition, request.overlay) = self.workbench.own();
            request.recipe = self.fit(request.recipe);
            request
        };
        // Someone who has just taken up a game of their own has no use for the last batch of this one.
        let is_apt = |last: &Request| last.overlay.is_blank() || !self.workbench.own().1.is_blank();
        let roll = |request| Shown::roll(with_terms(request)).ok();
        if let Some(shown) =
            self.workbench.shown.get().or_else(last_generated).filter(is_apt).and_then(roll).or_else(|| roll(fresh()))
        {
            self.router.replace(shown.request.to_fragment("items"));
            self.show(shown);
        }
    }

    /// `recipe`, unless the user's own tables lack its preset.
    fn fit(self, recipe: Recipe) -> Recipe {
        match self.workbench.tables.get_untracked() {
            Ok(tables) => tables.fit(recipe),
            Err(_) => recipe,
        }
    }

    fn show(self, shown: Shown) {
        let (last, request) = (self.request(), &*shown.request);
        if (&last.seed, &last.rerolls) != (&request.seed, &request.rerolls) {
            withdraw(REROLLED);
        }
        terms::suggest(preset_terms(request));
        terms::impose(request.terms.or_else(|| preset_terms(request)));
        self.workbench.shown.set(Some(request.clone()));
        self.shown.set(shown);
    }

    pub fn request(self) -> Request {
        (*self.shown.get_untracked().request).clone()
    }

    /// The request as a link to it should be, with the terms on show.
    pub fn shared(self) -> Request {
        with_terms(self.request())
    }

    /// One card, with the request for it alone.
    pub fn alone(self, position: usize) -> Option<(Arc<Card>, Request)> {
        let batch = self.shown.get_untracked().batch;
        let (card, origin) = batch.cards.get(position).zip(batch.origins.get(position))?;
        Some((Arc::new(card.clone()), self.shared().alone(origin)))
    }

    /// Whether the next batch will come from other tables than this one, or another edition of them. Reactive.
    pub fn is_from_other_tables(self) -> bool {
        let (request, (edition, overlay)) = (self.shown.get().request, self.workbench.own());
        (request.edition, &request.overlay) != (edition, &overlay)
    }

    /// What the Seed field holds. Reactive.
    pub fn seed_text(self) -> String {
        self.typed.get().unwrap_or_else(|| self.shown.get().request.seed.clone())
    }

    pub fn type_seed(self, text: String) {
        seed_draft().set((self.request().seed, text.clone()));
        self.typed.set(Some(text));
    }

    pub fn typed_seed(self) -> Option<String> {
        self.typed.get_untracked().filter(|seed| !seed.is_empty() && seed_fault(seed).is_none())
    }

    /// A seed that has been typed and not yet generated with. Reactive.
    pub fn waiting_seed(self) -> Option<String> {
        self.typed.get().filter(|seed| !seed.is_empty())
    }

    pub fn forget_typed_seed(self) {
        if self.typed.try_update(Option::take).flatten().is_some() {
            seed_draft().clear();
        }
    }

    /// Rolls with the seed that was typed, or else a new one. If that changes no card, it says why.
    pub fn generate(self, change: impl FnOnce(&mut Request)) {
        // The field says so too, but may be folded away.
        if let Some(fault) = seed_fault(&untrack(|| self.seed_text())) {
            return self.refusal.set(Some(fault));
        }
        let before = self.shown.get_untracked();
        if self.advance(&self.typed_seed().unwrap_or_else(new_seed), change) {
            self.forget_typed_seed();
            let after = self.shown.get_untracked();
            if after.holds_the_same(&before) && !after.is_all_locked() {
                confirm("That seed gives these same items. Press Generate again for new ones.");
            }
        }
    }

    /// Rolls the same seed under other settings, or the one that was typed.
    pub fn adjust(self, change: impl FnOnce(&mut Request)) {
        let typed = self.typed_seed();
        if self.advance(&typed.clone().unwrap_or_else(|| self.request().seed), change) && typed.is_some() {
            self.forget_typed_seed();
        }
    }

    /// A new batch from the user's own tables, after `change`. Locked cards stay if they came from those.
    fn advance(self, seed: &str, change: impl FnOnce(&mut Request)) -> bool {
        let before = self.shown.get_untracked();
        let mut request = before.request.next(&before.batch, seed);
        let mut lost = Vec::new();
        if untrack(|| self.is_from_other_tables()) {
            (request.edition, request.overlay) = untrack(|| self.workbench.own());
            lost.extend(before.request.locked.iter().filter_map(|&position| self.alone(position as usize)));
            request.kept.clear();
            request.locked.clear();
        }
        change(&mut request);
        if !request.has_sources() {
            request.recipe = self.fit(request.recipe);
        }
        if request.recipe.preset != before.request.recipe.preset && preset_terms(&request).is_some() {
            request.terms = None;
        }
        let shown = match roll_without_missing_filters(with_terms(request)) {
            Ok(shown) => shown,
            Err(error) => {
                self.refusal.set(Some(in_words(&error)));
                return false;
            }
        };
        if shown.holds_the_same(&before) && shown.is_all_locked() {
            confirm("Every card is locked, so none can change. Unlock one, or ask for more.");
        }
        if !lost.is_empty() {
            offer_to_save(lost, &before.request, &shown.request);
        }
        if is_one_step(&before.request, &shown.request) {
            self.replace(shown)
        } else {
            self.push(shown)
        }
        true
    }

    /// Shows a batch that has its own place in both histories, the page's and the browser's.
    fn push(self, shown: Shown) {
        let cards = &shown.batch.cards;
        let first = cards.first().map_or("", |card| &card.item.name);
        announce(match &shown.batch.haul {
            Some(haul) => format!("{}: {} in all.", haul.title, in_money(haul.total)),
            None => format!("{}, starting with {first}.", counted(cards.len(), "item")),
        });
        untrack(|| remember(&shown.request, &shown.batch, None));
        self.router.push(shown.request.to_fragment("items"));
        self.refusal.set(None);
        self.show(shown);
    }

    /// Shows a batch that takes this one's place in both histories.
    fn replace(self, shown: Shown) {
        untrack(|| remember(&shown.request, &shown.batch, Some(&self.request())));
        self.router.replace(shown.request.to_fragment("items"));
        self.refusal.set(None);
        self.show(shown);
    }

    /// Changes the batch in place. Returns whether that could be done.
    fn revise(self, revised: Result<Request, Error>) -> bool {
        let shown = revised.and_then(|request| Shown::roll(with_terms(request)));
        shown.map(|shown| self.replace(shown)).map_err(|error| alert(in_words(&error))).is_ok()
    }

    pub fn set_count(self, count: u64) {
        let Shown { request, batch } = self.shown.get_untracked();
        self.revise(Ok(request.with_count(&batch, count)));
    }

    pub fn set_terms(self, system: System) {
        let mut request = self.request();
        request.terms = Some(system).filter(|system| *system != preset_terms(&request).unwrap_or_default());
        self.revise(Ok(request));
    }

    pub fn toggle_lock(self, position: u64) {
        let mut request = self.request();
        if !request.locked.remove(&position) {
            request.locked.insert(position);
        }
        self.revise(Ok(request));
    }

    /// Whether a shop has sold the card at a position. Reactive.
    pub fn is_sold(self, position: usize) -> bool {
        self.shown.with(|shown| shown.batch.shop.as_ref().is_some_and(|shop| shop.sold.contains(&position)))
    }

    /// Sets how many a shop has sold of a card or a staple. A bookmark of the shop follows, so that it is the same on the
    /// party's next visit.
    pub fn set_sold(self, position: usize, count: u64) {
        let (before, mut request) = (self.shared(), self.request());
        request.sold.insert(position as u64, count);
        request.sold.retain(|_, count| *count > 0);
        if self.revise(Ok(request)) {
            untrack(|| move_bookmark(&before, &self.shared()));
        }
    }

    pub fn reroll(self, position: u64, aspect: Reroll) {
        let request = self.request();
        if self.revise(with_request(&request, |generator| generator.reroll(&request, position, aspect))) {
            confirm(format!("Rerolled the {}.", aspect.key())).about(REROLLED).undo(move || self.undo_reroll(position));
        }
    }

    pub fn undo_reroll(self, position: u64) {
        let request = self.request();
        self.revise(with_request(&request, |generator| generator.undo_reroll(&request, position)));
    }

    pub fn save(self, position: usize) {
        if let Some((card, _)) = self.alone(position).filter(|(card, request)| save(card, request)) {
            confirm(format!("{} is in your Collection.", card.item.name));
        }
    }
}

/// A filter can outlast the tables that it was chosen in. Its field no longer offers it, so it is taken off.
fn roll_without_missing_filters(mut request: Request) -> Result<Shown, Error> {
    let mut missing = Vec::new();
    let shown = loop {
        let outcome = Shown::roll(request.clone());
        let Err(Error::NotInPreset { what, id, .. }) = &outcome else { break outcome? };
        let Some(facet) = Facet::from_key(what).filter(|&facet| request.recipe.filter.get(facet).is_some()) else {
            break outcome?;
        };
        request.recipe.filter.set(facet, None);
        missing.push(filter_in_words(what, id));
    };
    if !missing.is_empty() {
        confirm(format!("The tables in use have no {}, so that filter is off.", missing.join(" or ")));
    }
    Ok(shown)
}

fn offer_to_save(lost: Vec<(Arc<Card>, Request)>, from: &Request, now: &Request) {
    let source = if from.overlay == now.overlay { "another edition of the tables" } else { "other tables" };
    alert(format!("The locked cards came from {source}, so they could not stay.")).action("Save them", move || {
        // Each is tried, so that all of those that do not fit wait for room.
        if lost.iter().filter(|(card, request)| save(card, request)).count() == lost.len() {
            confirm("They are in your Collection.");
        }
    });
}
