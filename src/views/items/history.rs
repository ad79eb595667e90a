//! Whole batches, kept as links: the last ones generated, and those that the user bookmarked.

use leptos::prelude::*;
use lootwright_engine::{Batch, Purpose, Request, grouped};
use serde::{Deserialize, Serialize};

use crate::state::storage::{Record, use_store};
use crate::ui::browser::moment;
use crate::ui::{Glyph, Menu, glyph};

const HISTORY: &str = "history";
const LIMIT: usize = 40;
const BATCHES: &str = "batch";

/// A batch in the history, or a bookmarked one.
#[derive(Serialize, Deserialize)]
struct Entry {
    link: String,
    /// Such as "A hoard worth 500 gold".
    title: String,
    /// The name of its most valuable item.
    prize: String,
}

impl Entry {
    fn new(request: &Request, batch: &Batch) -> Self {
        let title = match (&request.purpose, &batch.shop) {
            (Purpose::Hoard(budget), _) => format!("A hoard worth {} gold", grouped(*budget)),
            (_, Some(shop)) => shop.name.clone(),
            _ => format!("{} item{}: {}", request.count, if request.count == 1 { "" } else { "s" }, request.recipe),
        };
        let prize = batch.cards.iter().max_by_key(|card| card.item.value).map(|card| card.item.name.clone());
        Self { link: request.to_string(), title, prize: prize.unwrap_or_default() }
    }

    /// Whatever a record says, a link built from it stays inside the page.
    fn href(&self) -> String {
        format!("#{}", self.link.trim_start_matches('#'))
    }
}

pub fn last() -> Option<Request> {
    use_store().list::<Entry>(HISTORY).first()?.data.link.parse().ok()
}

/// Adds a batch. One that only revises `revised`, by a lock or a reroll, takes its place.
pub fn remember(request: &Request, batch: &Batch, revised: Option<&Request>) {
    let (store, entry) = (use_store(), Entry::new(request, batch));
    let revised = revised.map(Request::to_string);
    let is_stale = |old: &Record<Entry>| old.data.link == entry.link || Some(&old.data.link) == revised.as_ref();
    let (stale, rest): (Vec<_>, Vec<_>) = store.list::<Entry>(HISTORY).into_iter().partition(is_stale);
    if store.put(HISTORY, &store.new_id(), &entry) {
        stale.iter().chain(rest.iter().skip(LIMIT - 1)).for_each(|old| store.remove(HISTORY, &old.id));
    }
}

/// Keeps a batch for good, beyond the history's limit.
pub fn keep(request: &Request, batch: &Batch) -> bool {
    let (store, entry) = (use_store(), Entry::new(request, batch));
    kept().iter().any(|old| old.data.link == entry.link) || store.put(BATCHES, &store.new_id(), &entry)
}

fn kept() -> Vec<Record<Entry>> {
    use_store().list(BATCHES)
}

fn discard(record: &Record<Entry>) {
    use_store().remove_with_undo(BATCHES, &record.id, &format!("Deleted the bookmark: {}.", record.data.title));
}

fn entry_link(Record { at, data: entry, .. }: &Record<Entry>) -> AnyView {
    let details = format!("{} · {}", entry.prize, moment(*at));
    view! { <a class="batch-link" href=entry.href()>{entry.title.clone()}<small>{details}</small></a> }.into_any()
}

#[component]
pub fn HistoryMenu() -> impl IntoView {
    let entries = move || {
        let entries = use_store().list::<Entry>(HISTORY);
        let hint =
            entries.is_empty().then(|| view! { <p class="hint">"Batches that you generate are listed here."</p> });
        (hint, entries.iter().map(entry_link).collect_view())
    };
    view! { <Menu label="History" icon=Glyph::Clock compact=true>{entries}</Menu> }
}

/// The bookmarked batches, hoards and shops, for the Collection.
#[component]
pub fn Bookmarks() -> impl IntoView {
    let records = Memo::new(|_| kept());
    let row = |record: Record<Entry>| {
        let label = format!("Delete the bookmark: {}", record.data.title);
        view! {
            <li>
                {entry_link(&record)}
                <button class="icon quiet" aria-label=label on:click=move |_| discard(&record)>{glyph(Glyph::Trash)}</button>
            </li>
        }
    };
    view! {
        <details class="panel bookmarks no-print" open hidden=move || records.with(Vec::is_empty)>
            <summary>"Bookmarked batches, hoards and shops"</summary>
            <ul>{move || records.get().into_iter().map(row).collect_view()}</ul>
        </details>
    }
}
