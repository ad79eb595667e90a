//! A shop's price list, on which things are marked as sold.

use leptos::prelude::*;
use lootwright_engine::drops::in_money;
use lootwright_engine::{Staple, grouped};

use crate::ui::{Glyph, capital, glyph};
use crate::views::items::current::CurrentBatch;
use crate::widgets::card::Handover;

#[component]
pub fn Stock(current: CurrentBatch) -> impl IntoView {
    let cards = Memo::new(move |_| current.shown.get().batch.cards.len());
    let staples =
        Memo::new(move |_| current.shown.get().batch.shop.clone().map(|shop| shop.staples).unwrap_or_default());
    view! {
        <section class="listing finds stock">
            <Show when={move || cards.get() > 0}>
                <section class="panel find">
                    <h2><span>"For sale"</span><small class="no-print">"Tick what is sold"</small></h2>
                    <ul class="price-list">
                        <For each=move || 0..cards.get() key=|position| *position let:position><Good current position /></For>
                    </ul>
                </section>
            </Show>
            <Show when=move || !staples.read().is_empty()>
                <section class="panel find">
                    <h2>"Staples"</h2>
                    <ul class="staples">
                        <For each=move || 0..staples.read().len() key=|at| *at let:at>
                            <StapleLine
                                current
                                position=Signal::derive(move || cards.get() + at)
                                staple=Memo::new(move |_| staples.read().get(at).cloned())
                            />
                        </For>
                    </ul>
                </section>
            </Show>
        </section>
    }
}

#[component]
fn Good(current: CurrentBatch, position: usize) -> impl IntoView {
    let handover = expect_context::<Handover>();
    let item = Memo::new(move |_| {
        handover.on_show().cards.get(position).map(|card| (card.item.name.clone(), card.item.value))
    });
    let is_sold = move || current.is_sold(position);
    view! {
        <li class:sold=is_sold>
            <label class="check">
                <input
                    type="checkbox"
                    aria-label=move || item.get().map(|(name, _)| format!("Sold: {name}"))
                    prop:checked=is_sold
                    on:change=move |_| current.set_sold(position, u64::from(!untrack(is_sold)))
                />
                <span>{move || item.get().map(|(name, _)| name)}</span>
            </label>
            <span class="number">{move || item.get().map(|(_, price)| in_money(price as f64))}</span>
        </li>
    }
}

#[component]
fn StapleLine(current: CurrentBatch, position: Signal<usize>, staple: Memo<Option<Staple>>) -> impl IntoView {
    let name = move || staple.get().map(|staple| capital(&staple.name)).unwrap_or_default();
    let (left, sold) = (move || staple.get().map_or(0, |it| it.left), move || staple.get().map_or(0, |it| it.sold));
    let sell =
        move |change: i64| current.set_sold(position.get_untracked(), untrack(sold).saturating_add_signed(change));
    view! {
        <li class:sold=move || left() == 0>
            <span>{name}" "<small>{move || staple.get().map(|staple| in_money(staple.price))}</small></span>
            <span class="counter">
                <button class="icon quiet no-print" aria-label=move || format!("Sell one: {}", name()) disabled=move || left() == 0 on:click=move |_| sell(1)>
                    {glyph(Glyph::Minus)}
                </button>
                <span class="number">{move || grouped(left())}" left"</span>
                <button class="icon quiet no-print" aria-label=move || format!("Put one back: {}", name()) disabled=move || sold() == 0 on:click=move |_| sell(-1)>
                    {glyph(Glyph::Plus)}
                </button>
            </span>
        </li>
    }
}
