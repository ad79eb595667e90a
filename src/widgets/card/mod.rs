//! An item's card, wherever it is shown, and the ways to hand it over.

mod face;
mod icon;
mod list;
mod loot;
mod menu;
mod players;
mod print;
mod set;
mod terms;
mod ways;
mod why;
mod writers;

use leptos::prelude::*;
use lootwright_engine::Card;
use lootwright_engine::blocks::{Block, Blocks, Reader};
use lootwright_engine::icon::Icon;
use std::sync::Arc;

use crate::state::players::is_for_players;
use crate::state::terms::terms;
use face::Face;
pub use icon::{drawing, icon_names, plain as plain_icon, svg as icon_svg};
pub use list::ListSwitch;
pub use loot::{Handover, Loot};
pub use menu::{ShareMenu, share_items};
pub use players::PlayersBar;
use players::PlayersFoot;
pub use terms::TermsSwitch;
pub use why::{Why, WhyDialog};

/// `children` go at the foot of the game master's card. They stay, and keep the focus, when the item changes.
#[component]
pub fn ItemCard(
    #[prop(into)] card: Signal<Option<Arc<Card>>>,
    /// Whether it is a row while the user has chosen the list.
    #[prop(optional)]
    folds: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let handover = use_context::<Handover>();
    let for_players = move || handover.filter(|_| is_for_players());
    let shown = Memo::new(move |_| match (card.get()?, for_players()) {
        (card, Some(handover)) => Some(Arc::new(card.for_players(handover.revealed(&card)))),
        (card, None) => Some(card),
    });
    let system = Memo::new(|_| terms());
    let face =
        Memo::new(move |_| shown.get().map(|card| (Icon::of(&card), card.compose(system.get(), Reader::GameMaster))));
    let fit = Memo::new(move |_| face.read().as_ref().map(|(_, blocks)| print::fit(blocks)));
    let of = move |read: fn(&Card) -> String| move || shown.get().map(|card| read(&card)).unwrap_or_default();
    let piece = move || shown.get()?.item.set.as_ref().map(|set| (set.id.clone(), set.piece.clone()));
    let is_open = RwSignal::new(false);
    let fold = Memo::new(move |_| (folds && list::is_listed()).then_some(is_open));
    view! {
        <article
            class="card"
            class:listed=move || fold.get().is_some()
            class:folded=move || fold.get().is_some_and(|is_open| !is_open.get())
            class:for-players=move || for_players().is_some()
            class:gemmed=move || face.read().as_ref().is_some_and(|(icon, _)| icon.gem().is_some())
            class:powerful=move || face.read().as_ref().is_some_and(|(_, blocks)| has_powers(blocks))
            class:wide=move || fit.get().is_some_and(|fit| fit.is_wide)
            data-kind=of(|card| card.item.kind.to_string())
            data-base=of(|card| card.item.base.to_string())
            data-rarity=of(|card| card.item.rarity.to_string())
            data-quality=of(|card| card.item.quality.to_string())
            data-theme=move || shown.get().and_then(|card| card.item.theme.as_deref().map(str::to_owned))
            data-tint=move || face.read().as_ref().map(|(icon, _)| icon.tint.clone())
            style=("--tint", of(tint))
            style=("--print-size", move || format!("{}pt", fit.get().map_or(9.0, |fit| fit.points)))
        >
            {move || face.get().map(|(icon, blocks)| view! { <Face icon blocks piece=piece() fold=fold.get() /> })}
            {move || for_players().zip(card.get()).map(|(handover, card)| view! { <PlayersFoot handover card /> })}
            {children.map(|children| view! { <div class="card-foot no-print" hidden=move || for_players().is_some()>{children()}</div> })}
        </article>
    }
}

/// A card of a players' link, which has words and an icon but no item behind them.
#[component]
pub fn HandoutCard(kind: String, icon: Icon, blocks: Blocks) -> impl IntoView {
    let (fit, color, tint) = (print::fit(&blocks), color_of(&icon), icon.tint.clone());
    let (is_gemmed, is_powerful) = (icon.gem().is_some(), has_powers(&blocks));
    view! {
        <article
            class="card for-players"
            class:gemmed=is_gemmed
            class:powerful=is_powerful
            class:wide=fit.is_wide
            data-kind=kind
            data-tint=tint
            style=("--tint", color)
            style=("--print-size", format!("{}pt", fit.points))
        >
            <Face icon blocks piece=None fold=None />
        </article>
    }
}

fn has_powers(blocks: &Blocks) -> bool {
    blocks.body.iter().any(|block| matches!(block, Block::Powers(_)))
}

/// With a true minus sign.
pub fn number(value: f64) -> String {
    value.to_string().replace('-', "−")
}

/// The CSS color of the badge.
pub fn tint(card: &Card) -> String {
    color_of(&Icon::of(card))
}

/// An icon may come from a link, so only a plain name goes into a style.
fn color_of(icon: &Icon) -> String {
    let name = icon.tint.replace(|letter: char| !letter.is_ascii_lowercase() && letter != '-', "");
    format!("var(--{name}, var(--rarity-common))")
}
