//! The Collection view: saved items, with search, filters, sorting and the loadout.

mod card;
mod edit;
mod loadout;
mod sift;

use leptos::prelude::*;
use lootwright_engine::export::Export;
use lootwright_engine::{Facet, grouped};
use std::sync::Arc;

use crate::state::saved::use_wardrobe;

use crate::ui::{Choice, Empty, SelectField, TextField};
use crate::views::items::Bookmarks;
use crate::widgets::card::{ExportMenu, TermsSwitch, Why, WhyDialog};
use crate::widgets::filters::FacetField;
use sift::{ORDERS, Sieve};

/// Cards are added a page at a time, so the work of drawing does not grow with the Collection.
const PAGE: usize = 24;

#[component]
pub fn CollectionView() -> impl IntoView {
    let items = use_wardrobe().items;
    // Out here, so that a note being typed outlasts the last item.
    let editor = edit::Editor::new();
    let is_empty = Memo::new(move |_| items.with(Vec::is_empty));
    let body = move || {
        if is_empty.get() {
            let advice =
                view! { "Press Save on any card in "<a href="#items">"the generator"</a>", and it will be kept here." };
            return view! { <Empty title="Nothing saved yet">{advice}</Empty> }.into_any();
        }
        untrack(|| shelves(editor))
    };
    view! { <h1 class="visually-hidden">"Collection"</h1><Bookmarks />{body}<edit::EditDialog editor /> }
}

fn shelves(editor: edit::Editor) -> AnyView {
    let items = use_wardrobe().items;
    let (sieve, why) = (Sieve::new(), Why::new());
    let found = Memo::new(move |_| items.with(|items| sieve.sift(items)));
    let limit = RwSignal::new(PAGE);
    let facet = move |facet: Facet| {
        let value =
            Signal::derive(move || sieve.filter.with(|filter| filter.get(facet).unwrap_or_default().to_owned()));
        let choices = Memo::new(move |_| items.with(|items| sieve.choices(items, facet)));
        let choose = move |id: String| {
            limit.set(PAGE);
            sieve.filter.update(|filter| filter.set(facet, Some(id.as_str()).filter(|id| !id.is_empty())));
        };
        view! { <FacetField facet value choices on_change=choose /> }
    };
    let search = move |text: String| {
        limit.set(PAGE);
        sieve.search.set(text);
    };
    let summary = move || {
        let (count, worth) = found.with(|found| {
            (found.len(), found.iter().fold(0_u64, |sum, record| sum.saturating_add(record.data.card.item.value)))
        });
        let all = items.with(Vec::len);
        let of = if count == all { String::new() } else { format!("{} of ", grouped(count as u64)) };
        format!("{of}{} item{}, worth {} gold", grouped(all as u64), if all == 1 { "" } else { "s" }, grouped(worth))
    };
    let source = move || {
        let mut export = Export::default();
        export.title = "Collection".to_owned();
        (export, found.with_untracked(|found| found.iter().map(|record| (*record.data.card).clone()).collect()))
    };
    let hidden = Memo::new(move |_| found.with(Vec::len).saturating_sub(limit.get()));
    view! {
        <div class="controls no-print">
            <div class="row search-row">
                <TextField label="Search" hide_label=true search=true placeholder="Search names, words and notes" value=sieve.search on_input=search />
                {facet(Facet::Kind)}
            </div>
            <details class="panel options" open=crate::ui::browser::is_wide()>
                <summary>"Filters and sorting"</summary>
                <div class="fields">
                    {[Facet::Base, Facet::Rarity, Facet::Material, Facet::Quality].map(facet)}
                    <SelectField
                        label="Sort"
                        value=sieve.order
                        choices=ORDERS.map(|(id, label)| Choice::new(id, label)).to_vec()
                        on_change=move |order: String| sieve.order.set(order)
                    />
                </div>
            </details>
            <loadout::LoadoutPanel />
            <div class="row toolbar">
                <p class="hint grow" role="status">{summary}</p>
                <TermsSwitch />
                <ExportMenu source before_print=move |()| limit.set(usize::MAX) />
            </div>
        </div>
        <div class="cards sheet">
            <For
                each=move || found.with(|found| found.iter().take(limit.get()).cloned().collect::<Vec<_>>())
                key=|record| (record.id.clone(), Arc::as_ptr(&record.data) as usize)
                children=move |record| card::saved_card(record, why, editor)
            />
        </div>
        <Show when=move || found.with(Vec::is_empty)>
            <Empty title="Nothing matches">
                <button on:click=move |_| sieve.clear()>"Clear the search and filters"</button>
            </Empty>
        </Show>
        <p class="more no-print" hidden=move || hidden.get() == 0>
            <button on:click=move |_| limit.update(|limit| *limit += 2 * PAGE)>
                {move || format!("Show more ({} left)", grouped(hidden.get() as u64))}
            </button>
        </p>
        <WhyDialog why />
    }
    .into_any()
}
