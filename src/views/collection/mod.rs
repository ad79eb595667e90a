//! The Collection view: saved items, with search, filters, sorting and the loadout.

mod bookmarks;
mod card;
mod edit;
mod loadout;
mod query;

use leptos::prelude::*;
use lootwright_engine::players::Revealed;
use lootwright_engine::{Facet, grouped};
use std::collections::BTreeMap;
use std::sync::Arc;

use crate::state::inventory::use_inventory;
use crate::state::players::is_for_players;
use crate::state::route::use_router;
use crate::state::saved::Saved;
use crate::state::storage::Record;
use crate::ui::browser::is_wide;
use crate::ui::{Choice, Empty, SelectField, TextField, counted, printing};
use crate::widgets::card::{Handover, ListSwitch, Loot, PlayersBar, ShareMenu, TermsSwitch, Why, WhyDialog};
use crate::widgets::filters::FacetField;
use bookmarks::Bookmarks;
use card::SavedCard;
use edit::{EditDialog, Editor};
use loadout::LoadoutPanel;
use query::{Order, Query, choices};

/// Cards are added a page at a time, so the work of drawing does not grow with the Collection.
const PAGE: usize = 24;

thread_local! {
    /// The id of the order, which outlasts the view. A search does not: it would hide the item that was just saved.
    static ORDER: ArcRwSignal<String> = ArcRwSignal::new(Order::ALL[0].1.to_owned());
}

#[component]
pub fn CollectionView() -> impl IntoView {
    let items = use_inventory().items;
    // Out here, so that a note being typed outlasts the last item.
    let editor = Editor::default();
    let advice = || {
        view! {
            <Empty title="Nothing saved yet">
                "Press Save on any card in "<a href="#items">"the generator"</a>", and it will be kept here."
            </Empty>
        }
    };
    view! {
        <h1 class="visually-hidden">"Collection"</h1>
        <Bookmarks />
        <Show when=move || items.with(|items| !items.is_empty()) fallback=advice><SavedItems editor /></Show>
        <EditDialog editor />
    }
}

fn summary(found: &[Record<Saved>], all: usize) -> String {
    let mut sums = BTreeMap::new();
    for card in found.iter().map(|record| &record.data.card) {
        let sum = sums.entry(card.look.currency()).or_insert(0_u64);
        *sum = sum.saturating_add(card.item.value);
    }
    let sums: Vec<_> = sums.into_iter().map(|(currency, sum)| format!("{} {currency}", grouped(sum))).collect();
    let worth = if sums.is_empty() { "0 gold".to_owned() } else { sums.join(" and ") };
    let of = if found.len() == all { String::new() } else { format!("{} of ", grouped(found.len() as u64)) };
    let worth = if is_for_players() { String::new() } else { format!(", worth {worth}") };
    format!("{of}{}{worth}", counted(all, "item"))
}

#[component]
fn SavedItems(editor: Editor) -> impl IntoView {
    let (items, router, why) = (use_inventory().items, use_router(), Why::new());
    let query = Memo::new(move |_| router.fragment.with(Query::from_link));
    let order = ORDER.with(|order| RwSignal::from(order.clone()));
    let found = Memo::new(move |_| {
        let mut found = items.with(|items| query.get().find(items));
        Order::from_id(&order.get()).sort(&mut found);
        found
    });
    let limit = RwSignal::new(PAGE);
    let ask = move |query: Query| {
        limit.set(PAGE);
        router.replace(query.link());
    };
    let shown = move || {
        let limit = if printing().get() { usize::MAX } else { limit.get() };
        found.with(|found| found.iter().take(limit).cloned().collect::<Vec<_>>())
    };
    let summary = move || found.with(|found| summary(found, items.with(Vec::len)));
    let cards = move || found.with(|found| found.iter().map(|record| (*record.data.card).clone()).collect());
    Handover::provide(
        Signal::derive(move || Loot { title: "Collection", ..Loot::of(cards()) }),
        Revealed::NOTHING.into(),
    );
    let unshown = Memo::new(move |_| found.with(Vec::len).saturating_sub(limit.get()));
    let is_narrowed = move || found.with(Vec::len) != items.with(Vec::len);
    view! {
        <div class="controls no-print">
            <div class="row search-row">
                <TextField
                    label="Search"
                    hide_label=true
                    search=true
                    placeholder="Search names, words and notes"
                    value=Signal::derive(move || query.get().search)
                    on_input=move |search: String| ask(Query { search, ..query.get_untracked() })
                />
                <FilterField facet=Facet::Kind query ask />
            </div>
            <details class="panel options" open=is_wide()>
                <summary>"Filters and sorting"</summary>
                <div class="fields">
                    <For each=move || facets(items, query) key=|facet| facet.key() let:facet>
                        <FilterField facet query ask />
                    </For>
                    <SelectField
                        label="Sort"
                        value=order
                        choices=Order::ALL.map(|(_, id, label)| Choice::new(id, label)).to_vec()
                        on_change=move |id: String| order.set(id)
                    />
                    <TermsSwitch />
                </div>
            </details>
            <Show when=|| !is_for_players()><LoadoutPanel /></Show>
            <div class="row toolbar">
                <p class="hint grow" role="status">{summary}</p>
                <ListSwitch />
                <ShareMenu />
            </div>
        </div>
        <PlayersBar />
        <div class="cards sheet">
            <For each=shown key=|record| (record.id.clone(), Arc::as_ptr(&record.data) as usize) let:record>
                <SavedCard record why editor />
            </For>
        </div>
        <Show when=move || printing().get() && is_narrowed()>
            <p class="hint">"Left by the search and filters: "{summary}</p>
        </Show>
        <Show when=move || found.with(Vec::is_empty)>
            <Empty title="Nothing matches">
                <button on:click=move |_| ask(Query::default())>"Clear the search and filters"</button>
            </Empty>
        </Show>
        <p class="more no-print" hidden=move || unshown.get() == 0>
            <button on:click=move |_| limit.update(|limit| *limit += 2 * PAGE)>
                {move || format!("Show more ({} left)", grouped(unshown.get() as u64))}
            </button>
        </p>
        <WhyDialog why />
    }
}

/// The filters beside the kind. Theme is offered only if it is set, or if some item has one.
fn facets(items: Memo<Vec<Record<Saved>>>, query: Memo<Query>) -> Vec<Facet> {
    let has_theme = query.with(|query| query.filter.get(Facet::Theme).is_some())
        || items.with(|items| items.iter().any(|record| record.data.card.facet(Facet::Theme).is_some()));
    let usual = [Facet::Base, Facet::Rarity, Facet::Material, Facet::Quality];
    usual.into_iter().chain(has_theme.then_some(Facet::Theme)).collect()
}

#[component]
fn FilterField(facet: Facet, query: Memo<Query>, ask: impl Fn(Query) + 'static) -> impl IntoView {
    let items = use_inventory().items;
    let filter = Memo::new(move |_| query.get().filter);
    let value = Signal::derive(move || filter.with(|filter| filter.get(facet).unwrap_or_default().to_owned()));
    let choices = Memo::new(move |_| items.with(|items| choices(&filter.get(), items, facet)));
    let choose = move |id: String| {
        let mut query = query.get_untracked();
        query.filter.set(facet, Some(id.as_str()).filter(|id| !id.is_empty()));
        ask(query);
    };
    view! { <FacetField facet value choices on_change=choose /> }
}
