//! An item's card, wherever it is shown.

mod icon;
mod lines;
mod menu;
mod picture;
mod set;
mod terms;
mod why;

use leptos::prelude::*;
use lootwright_engine::Card;
use std::sync::Arc;

pub use icon::{icon_names, plain as plain_icon, svg as icon_svg};
pub use lines::{number, tint};
pub use menu::{ExportMenu, share_items};
pub use terms::{TermsSwitch, terms};
pub use why::{Why, WhyDialog};

/// `children` go at the foot of the card. They stay, and keep the focus, when the item changes.
#[component]
pub fn ItemCard(
    #[prop(into)] card: Signal<Option<Arc<Card>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let system = Memo::new(|_| terms());
    let of = move |read: fn(&Card) -> String| move || card.get().map(|card| read(&card)).unwrap_or_default();
    let print_size = move || format!("{}pt", card.get().map_or(9.0, |card| lines::print_size(&card, &system.get())));
    view! {
        <article
            class="card"
            data-kind=of(|card| card.item.kind.to_string())
            data-base=of(|card| card.item.base.to_string())
            data-rarity=of(|card| card.item.rarity.to_string())
            data-quality=of(|card| card.item.quality.to_string())
            style=("--tint", of(lines::tint))
            style=("--print-size", print_size)
        >
            {move || card.get().map(|card| face(&card, &system.get()))}
            {children.map(|children| view! { <div class="card-foot no-print">{children()}</div> })}
        </article>
    }
    .into_any()
}

fn face(card: &Card, system: &str) -> AnyView {
    let item = &card.item;
    let affix = |affix: &lootwright_engine::Affix| view! { <li><b>{affix.name.to_string()}</b>" "{card.look.effect(system, &affix.modifiers)}</li> };
    let affixes = (!item.affixes.is_empty())
        .then(|| view! { <ul class="affixes">{item.affixes.iter().map(affix).collect_view()}</ul> });
    view! {
        <div class="card-head">
            <div class=if icon::gem(card).is_some() { "tile gemmed" } else { "tile" } aria-hidden="true" inner_html=icon::svg(card) />
            <div>
                <h2>{item.name.clone()}</h2>
                <p class="grade">
                    <span class="badge">{card.badge().1.to_owned()}</span>
                    {lines::aside(card).map(|aside| view! { <span>{aside}</span> })}
                    {system.is_empty().then(|| view! { <span class="price">{lines::price(card)}</span> })}
                </p>
                <p class="kind">{lines::makeup(card)}</p>
                <p class="kind">{item.class.to_string()}</p>
            </div>
        </div>
        {stat_block(card, system)}
        {affixes}
        {item.set.as_deref().map(|set| set::set_block(set, &card.look, system))}
        <p class="prose">{item.description.clone()}</p>
        {item.lore.as_deref().map(|lore| view! { <p class="prose lore">{lore.to_owned()}</p> })}
        {(!card.note.is_empty()).then(|| view! { <p class="note">{card.note.clone()}</p> })}
    }
    .into_any()
}

fn stat_block(card: &Card, system: &str) -> AnyView {
    let figure = |lines::Figure { label, text, change }| {
        let class = change.as_ref().map(|change| if change.0 { "better" } else { "worse" });
        let was = change.map(|(_, before)| format!("Changed by affixes from {before}"));
        let title = was.clone();
        view! {
            <div class=class title=title>
                <dt>{label}</dt>
                <dd>{text}{was.map(|was| view! { <span class="visually-hidden">". "{was}</span> })}</dd>
            </div>
        }
    };
    let figures = lines::figures(card, system).into_iter().map(figure).collect_view();
    view! { <dl class=if system.is_empty() { "stats" } else { "terms" }>{figures}</dl> }.into_any()
}
