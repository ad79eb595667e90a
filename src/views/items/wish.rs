//! What the controls ask for. It runs ahead of what is shown when the engine refuses it, so that a budget that is too
//! small, say, can be put right without starting over.

use leptos::prelude::*;
use lootwright_engine::{Purpose, Recipe, Request};
use serde::{Deserialize, Serialize};

use super::current::CurrentBatch;
use crate::state::batches::history;
use crate::state::drafts::{Draft, use_draft};
use crate::ui::confirm;

const FIRST_BUDGET: u64 = 500;

/// A number as it stands in its field.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Amount {
    Count(u64),
    Budget(u64),
}

/// An amount that was typed and not yet entered, after the seed of the batch that it was typed over.
fn amount_draft() -> Draft<(String, Amount)> {
    use_draft("items/amount")
}

#[derive(Clone, Copy)]
pub struct Wish {
    current: CurrentBatch,
    pub recipe: RwSignal<Recipe>,
    pub purpose: RwSignal<Purpose>,
    pub count: RwSignal<u64>,
    /// The purposes that have been left, latest last, so that coming back to one finds its budget or size.
    left: StoredValue<Vec<Purpose>>,
}

impl Wish {
    pub fn new(current: CurrentBatch) -> Self {
        let wish = Self {
            current,
            recipe: RwSignal::default(),
            purpose: RwSignal::default(),
            count: RwSignal::default(),
            left: StoredValue::default(),
        };
        wish.follow(&current.request());
        Effect::new(move || wish.follow(&current.shown.get().request));
        wish
    }

    fn follow(self, request: &Request) {
        self.recipe.set(request.recipe.clone());
        self.leave_for(request.purpose.clone());
        self.count.set(request.count);
        match (amount_draft().get_untracked().filter(|(over, _)| *over == request.seed), &request.purpose) {
            (Some((_, Amount::Count(count))), Purpose::Items) => self.count.set(count),
            (Some((_, Amount::Budget(budget))), Purpose::Hoard(_)) => self.purpose.set(Purpose::Hoard(budget)),
            _ => {}
        }
    }

    fn leave_for(self, purpose: Purpose) {
        let last = self.purpose.get_untracked();
        self.left.update_value(|left| {
            left.retain(|earlier| std::mem::discriminant(earlier) != std::mem::discriminant(&last));
            left.push(last);
        });
        self.purpose.set(purpose);
    }

    /// The latest purpose of a sort, from this visit or from the history.
    fn latest(self, is_of_sort: fn(&Purpose) -> bool) -> Option<Purpose> {
        let earlier = || history().iter().filter_map(|kept| Some(kept.data.request()?.purpose)).find(is_of_sort);
        self.left.get_value().into_iter().rfind(is_of_sort).or_else(earlier)
    }

    fn apply(self, request: &mut Request) {
        amount_draft().clear();
        request.recipe = self.recipe.get_untracked();
        request.recipe.filter.price = None;
        request.purpose = self.purpose.get_untracked();
        let count = self.count.get_untracked().clamp(1, Request::MAX_BATCH);
        request.count = count;
        if request.purpose == Purpose::Items {
            request.resize(count);
        }
        explain_count(count, request.count);
    }

    fn adjust(self) {
        self.current.adjust(|request| self.apply(request));
    }

    pub fn generate(self) {
        self.current.generate(|request| self.apply(request));
    }

    pub fn set_recipe(self, recipe: Recipe) {
        self.recipe.set(recipe);
        self.adjust();
    }

    pub fn set_purpose(self, purpose: Purpose) {
        self.leave_for(purpose);
        self.adjust();
    }

    pub fn ask_for_hoard(self) {
        self.set_purpose(self.latest(|it| matches!(it, Purpose::Hoard(_))).unwrap_or(Purpose::Hoard(FIRST_BUDGET)));
    }

    /// The last size, if it is among `sizes`, or else a middling one.
    pub fn ask_for_shop(self, sizes: &[String]) {
        let last = self.latest(|it| matches!(it, Purpose::Shop(_)));
        let last = last.filter(|it| matches!(it, Purpose::Shop(size) if sizes.contains(size)));
        self.set_purpose(
            last.unwrap_or_else(|| Purpose::Shop(sizes.get(1).or(sizes.first()).cloned().unwrap_or_default())),
        );
    }

    pub fn type_amount(self, amount: Amount) {
        amount_draft().set((self.current.request().seed, amount));
    }

    pub fn set_amount(self, amount: Amount) {
        amount_draft().clear();
        match amount {
            Amount::Budget(budget) => self.set_purpose(Purpose::Hoard(budget)),
            Amount::Count(count) => self.set_count(count),
        }
    }

    /// Enters an amount that a reload has put back in its field.
    pub fn enter_draft(self) {
        if let Some((_, amount)) = amount_draft().get_untracked().filter(|it| it.0 == self.current.request().seed) {
            self.set_amount(amount);
        }
    }

    fn set_count(self, count: u64) {
        self.count.set(count);
        if self.current.refusal.get_untracked().is_some() || self.current.typed_seed().is_some() {
            return self.adjust();
        }
        self.current.set_count(count);
        explain_count(count, self.current.request().count);
    }
}

fn explain_count(asked: u64, given: u64) {
    if given > asked {
        confirm(format!("{given} cards are locked, so the count is {given}."));
    }
}
