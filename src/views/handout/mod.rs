//! The Handout view: what a players' link shows, and nothing else.

use leptos::prelude::*;
use lootwright_engine::handout::{Face, Handout};
use lootwright_engine::listing::{Entry, List};

use crate::state::route::use_router;
use crate::ui::Empty;
use crate::widgets::card::HandoutCard;

#[component]
pub fn HandoutView() -> impl IntoView {
    let router = use_router();
    move || {
        let link = router.fragment.get();
        match (!link.is_bare()).then(|| Handout::from_fragment(&link)) {
            Some(Ok(handout)) => view! { <Sheet handout /> }.into_any(),
            failure => {
                let why = failure
                    .and_then(Result::err)
                    .map(|error| view! { <p class="error" role="alert">{error.to_string()}</p> });
                view! {
                    <h1 class="visually-hidden">"Handout"</h1>
                    <Empty title="No handout to show">{why}"Ask your game master for the whole players' link."</Empty>
                }
                .into_any()
            }
        }
    }
}

#[component]
fn Sheet(handout: Handout) -> impl IntoView {
    let Handout { title, lead, lists, cards, .. } = handout;
    let row = |Entry { name, detail, worth, .. }| {
        view! { <li><span>{name}" "<small class="muted">{detail}</small></span><span class="number">{worth}</span></li> }
    };
    let list = |list: List| {
        let (title, nothing) = (list.title(), list.entries.is_empty().then(|| view! { <li>"Nothing"</li> }));
        view! { <h2>{title}</h2><ul>{list.entries.into_iter().map(row).collect_view()}{nothing}</ul> }
    };
    let card = |Face { kind, icon, blocks, .. }| view! { <HandoutCard kind icon blocks /> };
    view! {
        <div class="handout stack">
            <h1>{if title.is_empty() { "What you found".to_owned() } else { title }}</h1>
            {(!lead.is_empty()).then(|| view! { <p class="prose">{lead}</p> })}
            {(!lists.is_empty()).then(|| view! { <section class="panel">{lists.into_iter().map(list).collect_view()}</section> })}
        </div>
        <div class="cards sheet">{cards.into_iter().map(card).collect_view()}</div>
    }
}
