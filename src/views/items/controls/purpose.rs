//! What to make, and the few things that it cannot be made without.

use leptos::prelude::*;
use lootwright_engine::{Purpose, Request};
use web_sys::SubmitEvent;

use crate::state::content;
use crate::ui::{Choice, NumberField, Segmented, SelectField};
use crate::views::items::sourced::{Piece, Sourced};
use crate::views::items::wish::{Amount, Wish};

const PURPOSES: [(&str, &str); 4] =
    [("items", "Items"), ("encounter", "Encounter"), ("hoard", "Hoard"), ("shop", "Shop")];

fn purpose_id(wish: Wish) -> Memo<String> {
    Memo::new(move |_| match wish.purpose.get() {
        Purpose::Hoard(_) => "hoard".to_owned(),
        Purpose::Shop(_) => "shop".to_owned(),
        Purpose::Encounter(_) => "encounter".to_owned(),
        _ => "items".to_owned(),
    })
}

fn shop_sizes(wish: Wish) -> Vec<String> {
    wish.tables.get().iter().flat_map(|tables| tables.shop_sizes()).map(|size| size.to_string()).collect()
}

#[component]
pub fn PurposeButtons(wish: Wish) -> impl IntoView {
    let choose = move |id: String| match id.as_str() {
        "encounter" => untrack(|| wish.ask_for_encounter()),
        "hoard" => untrack(|| wish.ask_for_hoard()),
        "shop" => untrack(|| wish.ask_for_shop(&shop_sizes(wish))),
        _ => wish.set_purpose(Purpose::Items),
    };
    // An edition has sources and trades, or neither. A set that started empty may have sources of its own.
    let has_sources =
        move || wish.tables.get().is_some_and(|it| !it.trades().is_empty() || !it.sources_offered().is_empty());
    let purposes = Signal::derive(move || {
        PURPOSES.map(|(id, label)| Choice::new(id, label).disabled(id == "encounter" && !has_sources())).to_vec()
    });
    view! { <Segmented label="What to make" value=purpose_id(wish) choices=purposes on_change=choose /> }
}

/// An encounter's sources, a hoard's budget, or a shop's size and trade.
#[component]
pub fn Particulars(wish: Wish) -> impl IntoView {
    let purpose = purpose_id(wish);
    let budget = Signal::derive(move || if let Purpose::Hoard(budget) = wish.purpose.get() { budget } else { 0 });
    view! {
        <Show when=move || purpose.get() == "encounter" && content::is_whole()><Sourced piece=Piece::Groups(wish) /></Show>
        <Show when=move || purpose.get() == "hoard">
            <div class="inline amount">
                <AmountField label="Budget" value=budget most=Request::MAX_BUDGET amount=Amount::Budget wish />
            </div>
        </Show>
        <Show when=move || purpose.get() == "shop"><ShopFields wish /></Show>
    }
}

#[component]
fn ShopFields(wish: Wish) -> impl IntoView {
    let size = Signal::derive(move || if let Purpose::Shop(size) = wish.purpose.get() { size } else { String::new() });
    let sizes = Signal::derive(move || shop_sizes(wish).iter().map(|size| Choice::new(size, size)).collect());
    let trades = Memo::new(move |_| {
        let trades = wish.tables.get().map(|tables| tables.trades()).unwrap_or_default();
        trades.iter().map(|(id, name)| Choice::new(id, name)).collect::<Vec<_>>()
    });
    view! {
        <div class="inline amount">
            <SelectField label="Size" value=size choices=sizes on_change=move |size: String| wish.set_purpose(Purpose::Shop(size)) />
        </div>
        <Show when=move || !trades.read().is_empty()>
            <div class="inline trade">
                <SelectField
                    label="Trade"
                    value=Signal::derive(move || wish.trade.get().unwrap_or_default())
                    choices=Signal::derive(move || [vec![Choice::new("", "Any goods")], trades.get()].concat())
                    on_change=move |id: String| wish.set_trade(Some(id).filter(|id| !id.is_empty()))
                />
            </div>
        </Show>
    }
}

/// A count or a budget.
#[component]
pub fn AmountField(
    label: &'static str,
    #[prop(into)] value: Signal<u64>,
    most: u64,
    amount: fn(u64) -> Amount,
    wish: Wish,
) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        wish.enter_draft();
    };
    view! {
        <form novalidate on:submit=submit>
            <NumberField
                label
                value=Signal::derive(move || value.get() as i64)
                min=1
                max={most as i64}
                on_input=move |number: i64| wish.type_amount(amount(number as u64))
                on_change=move |number: i64| wish.set_amount(amount(number as u64))
            />
        </form>
    }
}
