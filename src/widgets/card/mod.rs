//! An item's card, wherever it is shown.

mod face;
mod icon;
mod menu;
mod picture;
mod print;
mod set;
mod terms;
mod why;

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::blocks::Reader;
use std::sync::Arc;

use crate::state::terms::terms;
use face::Face;
pub use icon::{icon_names, plain as plain_icon, svg as icon_svg};
pub use menu::{ExportMenu, share_items};
pub use terms::TermsSwitch;
pub use why::{Why, WhyDialog};

/// `children` go at the foot of the card. They stay, and keep the focus, when the item changes.
#[component]
pub fn ItemCard(
    #[prop(into)] card: Signal<Option<Arc<Card>>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let system = Memo::new(|_| terms());
    let blocks = Memo::new(move |_| card.get().map(|card| card.compose(system.get(), Reader::GameMaster)));
    let of = move |read: fn(&Card) -> String| move || card.get().map(|card| read(&card)).unwrap_or_default();
    let print_size = move || format!("{}pt", blocks.read().as_ref().map_or(9.0, print::type_size));
    view! {
        <article
            class="card"
            data-kind=of(|card| card.item.kind.to_string())
            data-base=of(|card| card.item.base.to_string())
            data-rarity=of(|card| card.item.rarity.to_string())
            data-quality=of(|card| card.item.quality.to_string())
            data-theme=move || card.get().and_then(|card| card.item.theme.as_deref().map(str::to_owned))
            style=("--tint", of(tint))
            style=("--print-size", print_size)
        >
            {move || card.get().zip(blocks.get()).map(|(card, blocks)| view! { <Face card blocks /> })}
            {children.map(|children| view! { <div class="card-foot no-print">{children()}</div> })}
        </article>
    }
}

/// With a true minus sign.
pub fn number(value: f64) -> String {
    value.to_string().replace('-', "−")
}

/// The CSS color of the badge. A rarity or quality that has no color of its own goes by the item's tier.
pub fn tint(card: &Card) -> String {
    const TIERS: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];
    const QUALITIES: [&str; 6] = ["normal", "superior", "magic", "rare", "unique", "set"];
    match card.badge().0 {
        quality if card.look.quality_leads && QUALITIES.contains(&quality) => format!("var(--quality-{quality})"),
        "very-rare" => "var(--rarity-very-rare)".to_owned(),
        _ => format!("var(--rarity-{})", TIERS[usize::from(card.item.tier.clamp(1, 6)) - 1]),
    }
}
