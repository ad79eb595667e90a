//! The loadout: its slots, its totals, and the difference that another item would make.

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::loadout::{Loadout, SLOTS};

use crate::state::saved::use_wardrobe;
use crate::ui::{Glyph, glyph};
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

/// What equipping a card would do to the totals.
pub fn changes(loadout: &Loadout, id: &str, card: &Card) -> AnyView {
    let cards: Vec<&Card> = loadout.equipped().map(|worn| worn.1).chain([card]).collect();
    let change = |(stat, amount): (std::sync::Arc<str>, f64)| {
        let (unit, is_lower_better) = describe(cards.iter().copied(), &stat);
        let class = if (amount > 0.0) == is_lower_better { "worse" } else { "better" };
        view! { " "<span class=class>{format!("{}{}{unit} {stat}", if amount > 0.0 { "+" } else { "" }, number(amount))}</span> }
    };
    let changes: Vec<_> = loadout.difference(id, card).0.into_iter().map(change).collect();
    view! { <p class="difference">"If equipped:"{changes.is_empty().then_some(" no change")}{changes}</p> }.into_any()
}

#[component]
pub fn LoadoutPanel() -> impl IntoView {
    let wardrobe = use_wardrobe();
    let slots = move || {
        let loadout = wardrobe.loadout.get();
        let is_two_handed = loadout.equipped().any(|worn| worn.1.look.two_handed);
        let slot = |(at, &slot): (usize, &&'static str)| {
            let nth = SLOTS[..at].iter().filter(|earlier| **earlier == slot).count();
            let content = match loadout.equipped().filter(|worn| &*worn.1.look.slot == slot).nth(nth) {
                Some((id, card)) => {
                    let (id, name) = (id.to_owned(), card.item.name.clone());
                    let label = format!("Take off {name}");
                    view! {
                        <div class="tile" aria-hidden="true" inner_html=icon_svg(card) />
                        <p><small>{slot}</small><span style=("color", tint(card))>{name}</span></p>
                        <button class="icon quiet" aria-label=label on:click=move |_| _ = wardrobe.change(|loadout| loadout.unequip(&id))>
                            {glyph(Glyph::Close)}
                        </button>
                    }
                    .into_any()
                }
                None => {
                    let why = if slot == "shield" && is_two_handed { "both hands are full" } else { "empty" };
                    view! { <div class="tile vacant" /><p><small>{slot}</small><span class="muted">{why}</span></p> }
                        .into_any()
                }
            };
            view! { <li data-slot=slot>{content}</li> }
        };
        SLOTS.iter().enumerate().map(slot).collect_view()
    };
    let totals = move || {
        let loadout = wardrobe.loadout.get();
        let cards: Vec<&Card> = loadout.equipped().map(|worn| worn.1).collect();
        let total = |(stat, value): (std::sync::Arc<str>, f64)| {
            let text = number(value) + describe(cards.iter().copied(), &stat).0;
            view! { <div><dt>{stat.to_string()}</dt><dd>{text}</dd></div> }
        };
        let bonuses: Vec<String> = loadout.bonuses().iter().map(|bonus| bonus.modifier.to_string()).collect();
        let hint = match bonuses.as_slice() {
            _ if cards.is_empty() => "Press Equip on a card below to see what it adds up to.".to_owned(),
            [] => String::new(),
            bonuses => format!("The totals include these set bonuses: {}.", bonuses.join(", ")),
        };
        let mut sets: Vec<String> = Vec::new();
        for set in cards.iter().filter_map(|card| card.item.set.as_deref()) {
            let line = format!("{}: {} of {} pieces.", set.name, loadout.pieces_of(&set.id).len(), set.pieces.len());
            if !sets.contains(&line) {
                sets.push(line);
            }
        }
        let hint = format!("{} {hint}", sets.join(" ")).trim().to_owned();
        view! {
            <dl class="stats totals" hidden=cards.is_empty()>{loadout.totals().0.into_iter().map(total).collect_view()}</dl>
            <p class="hint" hidden=hint.is_empty()>{hint.clone()}</p>
        }
    };
    let count = Memo::new(move |_| wardrobe.loadout.with(|loadout| loadout.equipped().count()));
    view! {
        <details class="panel loadout" open={count.get_untracked() > 0 && crate::ui::browser::is_wide()}>
            <summary>"Loadout"<span class="hint">{move || format!("{} equipped", count.get())}</span></summary>
            <div class="stack"><ul class="slots">{slots}</ul>{totals}</div>
        </details>
    }
}
