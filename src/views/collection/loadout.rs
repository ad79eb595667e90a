//! The loadout: its slots, its totals, and the difference that another item would make.

use leptos::either::Either;
use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::loadout::{Loadout, SLOTS};
use std::sync::Arc;

use crate::state::inventory::use_inventory;
use crate::state::saved::Saved;
use crate::state::storage::Record;
use crate::ui::browser::is_wide;
use crate::ui::{Glyph, IconButton};
use crate::widgets::card::{icon_svg, number, tint};

/// The cards that may know a stat's unit, and which way is up.
fn describe<'a>(cards: impl Iterator<Item = &'a Card> + Clone, stat: &str) -> (&'a str, bool) {
    let unit = cards.clone().map(|card| card.look.unit(stat)).find(|unit| !unit.is_empty());
    let bonuses = cards.clone().filter_map(|card| card.item.set.as_deref());
    let mut bonuses =
        bonuses.flat_map(|set| set.piece_bonuses.iter().chain(&set.set_bonuses)).map(|bonus| &bonus.modifier);
    let unit = unit.or_else(|| Some(&*bonuses.find(|modifier| &*modifier.stat == stat && !modifier.percent)?.unit));
    (
        unit.unwrap_or_default(),
        cards.into_iter().any(|card| card.look.lower_is_better.iter().any(|lower| &**lower == stat)),
    )
}

/// What equipping an item would do to the totals.
#[component]
pub fn Difference(record: Record<Saved>) -> impl IntoView {
    let loadout = use_inventory().loadout;
    let changes = move || {
        let (loadout, card) = (loadout.read(), &*record.data.card);
        let cards: Vec<&Card> = loadout.equipped().map(|worn| worn.1).chain([card]).collect();
        let change = |(stat, amount): (Arc<str>, f64)| {
            let (unit, is_lower_better) = describe(cards.iter().copied(), &stat);
            let class = if (amount > 0.0) == is_lower_better { "worse" } else { "better" };
            let sign = if amount > 0.0 { "+" } else { "" };
            view! { " "<span class=class>{format!("{sign}{}{unit} {stat}", number(amount))}</span> }
        };
        let changes: Vec<_> = loadout.difference(&record.id, card).0.into_iter().map(change).collect();
        (changes.is_empty().then_some(" no change"), changes)
    };
    view! { <p class="difference">"If equipped:"{changes}</p> }
}

#[component]
pub fn LoadoutPanel() -> impl IntoView {
    let loadout = use_inventory().loadout;
    let count = Memo::new(move |_| loadout.with(|loadout| loadout.equipped().count()));
    let starts_open = count.get_untracked() > 0 && is_wide();
    view! {
        <details class="panel loadout" open=starts_open>
            <summary>"Loadout"<span class="hint">{move || format!("{} equipped", count.get())}</span></summary>
            <div class="stack">
                <ul class="slots">{(0..SLOTS.len()).map(|place| view! { <Slot place /> }).collect_view()}</ul>
                <Totals />
            </div>
        </details>
    }
}

/// The slot at `place` in [`SLOTS`].
#[component]
fn Slot(place: usize) -> impl IntoView {
    let (inventory, slot) = (use_inventory(), SLOTS[place]);
    let nth = SLOTS[..place].iter().filter(|earlier| **earlier == slot).count();
    let worn = Memo::new(move |_| {
        let loadout = inventory.loadout.read();
        let (id, card) = loadout.equipped().filter(|worn| &*worn.1.look.slot == slot).nth(nth)?;
        Some((id.to_owned(), card.clone()))
    });
    let is_blocked =
        move || slot == "shield" && inventory.loadout.with(|loadout| loadout.equipped().any(|it| it.1.look.two_handed));
    let content = move || match worn.get() {
        Some((id, card)) => Either::Left(view! {
            <div class="tile" aria-hidden="true" inner_html=icon_svg(&card) />
            <p><small>{slot}</small><span style=("color", tint(&card))>{card.item.name.clone()}</span></p>
            <IconButton glyph=Glyph::Close label=format!("Take off {}", card.item.name) on_click=move || inventory.unequip(&id) />
        }),
        None => Either::Right(view! {
            <div class="tile vacant" />
            <p><small>{slot}</small><span class="muted">{if is_blocked() { "both hands are full" } else { "empty" }}</span></p>
        }),
    };
    view! { <li data-slot=slot>{content}</li> }
}

#[component]
fn Totals() -> impl IntoView {
    let loadout = use_inventory().loadout;
    let totals = move || {
        let loadout = loadout.read();
        let cards: Vec<&Card> = loadout.equipped().map(|worn| worn.1).collect();
        let total = |(stat, value): (Arc<str>, f64)| {
            let text = number(value) + describe(cards.iter().copied(), &stat).0;
            view! { <div><dt>{stat.to_string()}</dt><dd>{text}</dd></div> }
        };
        loadout.totals().0.into_iter().map(total).collect_view()
    };
    let hint = Memo::new(move |_| loadout.with(hint));
    view! {
        <dl class="stats totals" hidden=move || loadout.with(|loadout| loadout.equipped().next().is_none())>{totals}</dl>
        <p class="hint" hidden=move || hint.with(String::is_empty)>{hint}</p>
    }
}

/// How far each set has come and what it gives, or what to do with an empty loadout.
fn hint(loadout: &Loadout) -> String {
    if loadout.equipped().next().is_none() {
        return "Press Equip on a card below to see what it adds up to.".to_owned();
    }
    let mut lines: Vec<String> = Vec::new();
    for set in loadout.equipped().filter_map(|worn| worn.1.item.set.as_deref()) {
        let line = format!("{}: {} of {} pieces.", set.name, loadout.pieces_of(&set.id).len(), set.pieces.len());
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    let bonuses: Vec<String> = loadout.bonuses().iter().map(|bonus| bonus.modifier.to_string()).collect();
    if !bonuses.is_empty() {
        lines.push(format!("The totals include these set bonuses: {}.", bonuses.join(", ")));
    }
    lines.join(" ")
}
