//! The menus that offer the ways out, grouped by where things are going, under the last one that was chosen.

use leptos::prelude::*;
use lootwright_engine::export::Format;
use lootwright_engine::{Card, Request};
use std::sync::Arc;

use super::Why;
use super::loot::{Handover, Loot};
use super::players::PlayersSwitch;
use super::ways::{Way, fetch_writers};
use crate::state::storage::use_store;
use crate::ui::{Glyph, Menu, menu_item};

const LAST_CHOICE: (&str, &str) = ("setting", "export");

/// Which menus offer a way.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Card,
    View,
    Both,
}

/// Its word within its group, its whole name, which is also what is remembered, its way and its menus.
type Entry = (&'static str, &'static str, Way, Scope);

const GROUPS: [(&str, &[Entry]); 5] = [
    (
        "At the table",
        &[
            ("Print", "Print cards", Way::Print, Scope::View),
            ("Key", "Print the game master's key", Way::Key, Scope::View),
            ("Picture", "PNG picture", Way::Picture, Scope::Card),
            ("Players' link", "Copy a players' link", Way::PlayersLink, Scope::Both),
        ],
    ),
    (
        "Copy",
        &[
            ("For Discord", "Copy for Discord", Way::Copy(Format::Discord), Scope::Both),
            ("Text", "Copy as text", Way::Copy(Format::Text), Scope::Both),
            ("Markdown", "Copy as Markdown", Way::Copy(Format::Markdown), Scope::Both),
        ],
    ),
    (
        "Foundry VTT",
        &[
            ("Item", "Foundry VTT item", Way::File(Format::FoundryItemLines), Scope::Card),
            ("Actor with items", "Foundry VTT actor with items", Way::File(Format::FoundryActor), Scope::View),
            ("Roll table", "Foundry VTT roll table", Way::File(Format::Foundry), Scope::View),
        ],
    ),
    (
        "Other tools",
        &[
            ("5etools", "5etools homebrew", Way::File(Format::FiveETools), Scope::Both),
            ("Obsidian", "Obsidian notes", Way::File(Format::Obsidian), Scope::Both),
        ],
    ),
    (
        "Files",
        &[
            ("Text", "Text file", Way::File(Format::Text), Scope::Both),
            ("Markdown", "Markdown file", Way::File(Format::Markdown), Scope::Both),
            ("JSON", "JSON file", Way::File(Format::Json), Scope::Both),
            ("CSV", "CSV file", Way::File(Format::Csv), Scope::Both),
        ],
    ),
];

/// The ways to send `card`, or without one, all of the view's cards.
#[component]
fn Ways(handover: Handover, card: Option<Arc<Card>>) -> impl IntoView {
    let is_fetching = fetch_writers();
    let waits = move |entry: &'static Entry| move || entry.2.copies() && is_fetching.get();
    let scope = if card.is_some() { Scope::Card } else { Scope::View };
    let is_offered = move |entry: &&Entry| entry.3 == scope || entry.3 == Scope::Both;
    let card = StoredValue::new(card);
    let choose = move |&(_, name, way, _): &Entry| {
        handover.send(way, card.get_value().map_or_else(|| handover.loot(), |card| Loot::of(vec![(*card).clone()])));
        use_store().put(LAST_CHOICE.0, LAST_CHOICE.1, &name.to_owned());
    };
    let again = move || {
        let last = use_store().get::<String>(LAST_CHOICE.0, LAST_CHOICE.1)?;
        let entry = GROUPS.iter().flat_map(|group| group.1).filter(is_offered).find(|entry| entry.1 == *last.data)?;
        Some(
            view! { <button type="button" class="again" disabled=waits(entry) on:click=move |_| choose(entry)>"Again: "{entry.1}</button> },
        )
    };
    let button = move |entry: &'static Entry| {
        view! { <button type="button" aria-label=entry.1 title=entry.1 disabled=waits(entry) on:click=move |_| choose(entry)>{entry.0}</button> }
    };
    let group = move |(heading, entries): (&'static str, &'static [Entry])| {
        view! { <div class="ways"><p class="hint">{heading}</p>{entries.iter().filter(is_offered).map(button).collect_view()}</div> }
    };
    (again, GROUPS.map(group))
}

pub(super) fn card_ways(handover: Handover, card: Arc<Card>) -> AnyView {
    view! { <Ways handover card=Some(card) /> }.into_any()
}

/// The menu items that share one card. `request` is its link, if it still has one.
pub fn share_items(card: Arc<Card>, request: Option<Request>, why: Why) -> Vec<AnyView> {
    let why = request.map(|request| menu_item("Why this item?", move || why.ask(&request)));
    why.into_iter().chain(use_context().map(|handover| card_ways(handover, card))).collect()
}

/// Shows, sends, prints or exports all the cards of a view. `children` are the view's own first buttons.
#[component]
pub fn ShareMenu(#[prop(optional)] children: Option<ChildrenFn>) -> impl IntoView {
    let handover = expect_context::<Handover>();
    view! {
        <Menu label="Share" icon=Glyph::Share>
            <div class="ways first">{children.as_ref().map(|children| children())}<PlayersSwitch /></div>
            <Ways handover card=None />
        </Menu>
    }
}
