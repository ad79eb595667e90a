//! What the controls ask for. It runs ahead of what is shown when the engine refuses it, so that a budget that is too
//! small, say, can be put right without starting over.

use leptos::prelude::*;
use lootwright_engine::drops::ItemOrder;
use lootwright_engine::{Encounter, Purpose, Recipe, Request, Tables};
use serde::{Deserialize, Serialize};

use super::current::CurrentBatch;
use crate::state::batches::history;
use crate::state::content;
use crate::state::drafts::{Draft, use_draft};
use crate::state::workbench::tables_of;
use crate::ui::{alert, confirm};

const FIRST_BUDGET: u64 = 500;
const FIRST_SOURCE: (&str, u32) = ("bandit", 3);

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
    /// It counts only while the purpose is a shop.
    pub trade: RwSignal<Option<String>>,
    /// The user's own tables, which the next batch comes from.
    pub tables: Memo<Option<Tables>>,
    /// The recipe of another preset that an encounter or a trade has taken the place of.
    set_aside: StoredValue<Option<Recipe>>,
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
            trade: RwSignal::default(),
            tables: Memo::new(move |_| {
                let (edition, overlay) = current.workbench.own();
                tables_of(edition, &overlay).ok()
            }),
            set_aside: StoredValue::default(),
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
        if matches!(request.purpose, Purpose::Shop(_)) {
            self.trade.set(request.trade.clone());
        }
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
        request.trade = self.trade.get_untracked().filter(|_| matches!(request.purpose, Purpose::Shop(_)));
        self.swap_recipe(request);
        let count = self.count.get_untracked().clamp(1, Request::MAX_BATCH);
        request.count = count;
        if request.purpose == Purpose::Items {
            request.resize(count);
        }
        explain_count(count, request.count);
    }

    /// Sources have a preset of their own. The one that they take the place of comes back afterward.
    fn swap_recipe(self, request: &mut Request) {
        if !request.has_sources() {
            let set_aside = self.set_aside.try_update_value(Option::take).flatten();
            request.recipe =
                set_aside.filter(|_| self.current.request().has_sources()).unwrap_or(request.recipe.clone());
            return;
        }
        if request.recipe.preset != ItemOrder::PRESET {
            self.set_aside.set_value(Some(std::mem::take(&mut request.recipe)));
        }
        request.fit_recipe_to_sources();
        if matches!(request.purpose, Purpose::Encounter(_)) {
            request.recipe.level = request.recipe.level.or_else(last_party_level).or(Some(1));
        } else {
            // A shop has no field for it.
            request.recipe.filter = Default::default();
        }
    }

    /// Whether it asks for an encounter, or a shop with a trade. Reactive.
    pub fn has_sources(self) -> bool {
        let mut request = Request::new("");
        (request.purpose, request.trade) = (self.purpose.get(), self.trade.get());
        request.has_sources()
    }

    /// Runs `then` now, or once the sources have been fetched if it asks for any.
    fn when_at_hand(self, then: fn(Self)) {
        if untrack(|| content::is_whole() || !self.has_sources()) {
            return then(self);
        }
        wasm_bindgen_futures::spawn_local(async move {
            let has_come = content::fetch_whole().await;
            // The user may have chosen again, or left the view.
            if self.purpose.is_disposed() || !untrack(|| self.has_sources()) {
                return;
            }
            if has_come {
                return untrack(|| then(self));
            }
            alert("The sources could not be fetched. Check your connection and choose again.");
            untrack(|| self.follow(&self.current.request()));
        });
    }

    fn adjust(self) {
        self.when_at_hand(|wish| wish.current.adjust(|request| wish.apply(request)));
    }

    pub fn generate(self) {
        self.when_at_hand(|wish| wish.current.generate(|request| wish.apply(request)));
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

    pub fn set_trade(self, trade: Option<String>) {
        self.trade.set(trade);
        self.adjust();
    }

    pub fn ask_for_encounter(self) {
        let blank = self.tables.get_untracked().filter(|tables| tables.overlay().is_blank());
        if let Some(own) = blank.and_then(|tables| tables.sources_offered().into_iter().next()) {
            return self.set_purpose(Purpose::Encounter(Encounter::of(&own.id, 1)));
        }
        let first = || Purpose::Encounter(Encounter::of(FIRST_SOURCE.0, FIRST_SOURCE.1));
        self.set_purpose(self.latest(|it| matches!(it, Purpose::Encounter(_))).unwrap_or_else(first));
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

fn last_party_level() -> Option<u32> {
    let mut recipes = untrack(history).into_iter().filter_map(|kept| Some(kept.data.request()?.recipe));
    recipes.find_map(|recipe| recipe.level.filter(|_| recipe.preset == ItemOrder::PRESET))
}

fn explain_count(asked: u64, given: u64) {
    if given > asked {
        confirm(format!("{given} cards are locked, so the count is {given}."));
    }
}
