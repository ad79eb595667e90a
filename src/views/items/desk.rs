//! What Items shows, which follows from the address bar, and every way to change it.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::{Batch, Error, Request, Reroll};
use std::sync::Arc;

use super::history;
use crate::state::route::{Router, use_router};
use crate::state::saved::save;
use crate::state::workbench::{Workbench, use_workbench, with_request};
use crate::ui::browser::new_seed;
use crate::ui::{alert, announce, confirm, withdraw};

/// The topic of the toast that offers to undo a reroll.
const REROLLED: &str = "reroll";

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

fn roll(request: Request) -> Result<Shown, Error> {
    let batch = with_request(&request, |generator| generator.batch(&request))?;
    Ok(Shown { request: Arc::new(request), batch: Arc::new(batch) })
}

fn open(fragment: &Fragment) -> Result<Shown, String> {
    roll(Request::from_fragment(fragment).map_err(|error| error.to_string())?).map_err(|error| error.to_string())
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub shown: RwSignal<Shown>,
    /// A seed that has been typed and not yet generated with.
    pub typed: RwSignal<Option<String>>,
    /// Why the last change could not be made.
    pub refusal: RwSignal<Option<String>>,
    pub workbench: Workbench,
    router: Router,
}

impl Desk {
    pub fn new() -> Self {
        let nothing = Shown { request: Arc::new(Request::new("")), batch: Arc::default() };
        let desk = Self {
            shown: RwSignal::new(nothing),
            typed: RwSignal::new(None),
            refusal: RwSignal::new(None),
            workbench: use_workbench(),
            router: use_router(),
        };
        on_cleanup(|| withdraw(REROLLED));
        untrack(|| desk.follow(&desk.router.fragment.get()));
        Effect::new(move || {
            let fragment = desk.router.fragment.get();
            untrack(|| desk.follow(&fragment));
        });
        desk
    }

    /// Shows what a link names. A bare or broken one gives the last batch, or a new one.
    fn follow(self, fragment: &Fragment) {
        let current = self.shown.get();
        if !current.batch.cards.is_empty() && current.request.to_fragment("items") == *fragment {
            return;
        }
        self.typed.set(None);
        self.refusal.set(None);
        if !fragment.is_bare() {
            match open(fragment) {
                Ok(shown) => return self.show(shown),
                Err(why) => self.router.refuse(why),
            }
        }
        let fresh = |(edition, overlay)| {
            let mut request = Request::new(&new_seed());
            (request.edition, request.overlay) = (edition, overlay);
            request
        };
        let earlier = self.workbench.shown.get().or_else(history::last);
        if let Some(shown) =
            earlier.and_then(|request| roll(request).ok()).or_else(|| roll(fresh(self.workbench.own())).ok())
        {
            let fragment = shown.request.to_fragment("items");
            self.show(shown);
            self.router.replace(fragment);
        }
    }

    fn show(self, shown: Shown) {
        if self.shown.with_untracked(|last| {
            (&last.request.seed, &last.request.rerolls) != (&shown.request.seed, &shown.request.rerolls)
        }) {
            withdraw(REROLLED);
        }
        self.workbench.shown.set(Some((*shown.request).clone()));
        self.shown.set(shown);
    }

    /// A new batch from the user's own tables, after `change`. Locked cards stay.
    fn advance(self, seed: &str, change: impl FnOnce(&mut Request)) -> bool {
        let Shown { request: last, batch } = self.shown.get_untracked();
        let mut request = last.next(&batch, seed);
        let own = untrack(|| self.workbench.own());
        let mut lost = Vec::new();
        if (request.edition, &request.overlay) != (own.0, &own.1) {
            (request.edition, request.overlay) = own;
            lost.extend(last.locked.iter().filter_map(|&position| self.alone(position as usize)));
            request.kept.clear();
            request.locked.clear();
        }
        change(&mut request);
        let is_shown = self.commit(request);
        if is_shown && !lost.is_empty() {
            alert("The locked cards came from other tables, so they could not stay.").action("Save them", move || {
                if lost.iter().all(|(card, request)| save(card, request)) {
                    confirm("They are in your Collection.");
                }
            });
        }
        is_shown
    }

    fn commit(self, request: Request) -> bool {
        let shown = match roll(request) {
            Ok(shown) => shown,
            Err(error) => {
                self.refusal.set(Some(error.to_string()));
                return false;
            }
        };
        let cards = &shown.batch.cards;
        announce(format!("{} items, starting with {}.", cards.len(), cards.first().map_or("", |card| &card.item.name)));
        untrack(|| history::remember(&shown.request, &shown.batch, None));
        let fragment = shown.request.to_fragment("items");
        self.refusal.set(None);
        self.show(shown);
        self.router.push(fragment);
        true
    }

    fn typed_seed(self) -> Option<String> {
        self.typed.get_untracked().filter(|seed| !seed.is_empty() && seed_fault(seed).is_none())
    }

    /// Rolls with the seed that was typed, or else a new one.
    pub fn generate(self, change: impl FnOnce(&mut Request)) {
        if self.typed.with_untracked(|typed| typed.as_deref().and_then(seed_fault).is_some()) {
            return;
        }
        if self.advance(&self.typed_seed().unwrap_or_else(new_seed), change) {
            self.typed.set(None);
        }
    }

    /// Rolls the same seed under other settings.
    pub fn adjust(self, change: impl FnOnce(&mut Request)) -> bool {
        self.advance(&self.typed_seed().unwrap_or_else(|| self.shown.get_untracked().request.seed.clone()), change)
    }

    /// Changes the batch in place: the browser's history moves between batches, not between rerolls.
    fn revise(self, revised: Result<Request, Error>) -> bool {
        let shown = match revised.and_then(roll) {
            Ok(shown) => shown,
            Err(error) => {
                alert(error);
                return false;
            }
        };
        untrack(|| history::remember(&shown.request, &shown.batch, Some(&self.shown.get().request)));
        let fragment = shown.request.to_fragment("items");
        self.show(shown);
        self.router.replace(fragment);
        true
    }

    pub fn request(self) -> Request {
        (*self.shown.get_untracked().request).clone()
    }

    pub fn toggle_lock(self, position: u64) {
        let mut request = self.request();
        if !request.locked.remove(&position) {
            request.locked.insert(position);
        }
        self.revise(Ok(request));
    }

    pub fn reroll(self, position: u64, aspect: Reroll) {
        let request = self.request();
        if !self.revise(with_request(&request, |generator| generator.reroll(&request, position, aspect))) {
            return;
        }
        confirm(format!("Rerolled the {}.", aspect.key()))
            .about(REROLLED)
            .action("Undo", move || self.undo_reroll(position));
    }

    pub fn undo_reroll(self, position: u64) {
        let mut request = self.request();
        request.rerolls.entry(position).or_default().pop();
        request.rerolls.retain(|_, rerolls| !rerolls.is_empty());
        self.revise(Ok(request));
    }
}

pub fn seed_fault(seed: &str) -> Option<String> {
    let limit = lootwright_engine::draw::MAX_SEED_CHARS;
    (seed.chars().count() > limit).then(|| format!("A seed has {limit} characters at most."))
}
