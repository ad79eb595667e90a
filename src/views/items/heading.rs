//! What stands between the controls and the cards: a hoard's coins, a shop's keeper, and word of other tables.

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::export::Export;
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::{Batch, grouped};

use super::desk::Desk;
use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet};
use crate::ui::browser::download;
use crate::ui::confirm;
use crate::widgets::card::plain_icon;

pub fn heading(batch: &Batch) -> Option<AnyView> {
    let (icon, text) = match (&batch.coins, &batch.shop) {
        (Some(coins), _) => {
            let (count, worth) = (batch.cards.len(), batch.cards.iter().map(|card| card.item.value).sum());
            let items = format!("{count} item{} worth {} gold", if count == 1 { "" } else { "s" }, grouped(worth));
            let coins = match coins.pieces[..] {
                [] => "no coins".to_owned(),
                [(_, "gold")] => format!("{coins} in coins"),
                _ => format!("{} gold in coins ({coins})", grouped(coins.worth)),
            };
            ("hoard-coins", format!("{items}, and {coins}."))
        }
        (_, Some(shop)) => ("unknown", shop.keeper.clone()),
        _ => return None,
    };
    let price = |card: &lootwright_engine::Card| {
        view! { <li><span>{card.item.name.clone()}</span><span class="number">{grouped(card.item.value)}" gold"</span></li> }
    };
    let list = batch
        .shop
        .is_some()
        .then(|| view! { <ul class="price-list">{batch.cards.iter().map(price).collect_view()}</ul> });
    let heading = view! {
        <section class="panel heading">
            <div class="tile" aria-hidden="true" inner_html=plain_icon(icon) />
            <div>
                <h2>{Export::of(batch).title}</h2>
                <p>{text}</p>
                {batch.note.clone().map(|note| view! { <p class="hint">{note}</p> })}
            </div>
            {list}
        </section>
    };
    Some(heading.into_any())
}

#[derive(Clone, PartialEq)]
enum Notice {
    None,
    /// The user's stored tables cannot be used.
    Broken(String),
    /// The batch came from other tables; `true` if the user has no copy of them.
    Other(bool),
    /// The batch came from the user's own set, which has this name; `true` if it makes the link too long for chat.
    Own(String, bool),
}

#[component]
pub fn TablesNotice(desk: Desk) -> impl IntoView {
    let workbench = desk.workbench;
    let notice = Memo::new(move |_| {
        let request = desk.shown.get().request;
        if let Err(error) = workbench.tables.get() {
            return Notice::Broken(error.to_string());
        }
        if workbench.own().1 != request.overlay {
            let is_stored =
                || use_store().list::<TableSet>(SETS).iter().any(|set| set.data.0.overlay == request.overlay);
            return Notice::Other(!request.overlay.is_empty() && !is_stored());
        }
        match workbench.active.get().filter(|_| !request.overlay.is_empty()) {
            Some(set) => Notice::Own(set.data.0.name.clone(), request.to_string().len() > CHAT_SAFE_CHARS),
            None => Notice::None,
        }
    });
    let has_locks = Memo::new(move |_| desk.shown.with(|shown| !shown.request.locked.is_empty()));
    let file = move |name: &str| TablesFile::new(name, desk.request().edition, desk.request().overlay);
    let keep = move |_| {
        if let Some(id) = workbench.add(file(&format!("From a link, {}", crate::ui::browser::today()))) {
            confirm("A copy is in Tables.").action("Use it now", move || _ = workbench.activate(Some(&id)));
        }
    };
    move || {
        let (text, action) = match notice.get() {
            Notice::None => return None,
            Notice::Broken(why) => (format!("Your tables cannot be used, so the built-in ones are. {why}"), None),
            Notice::Other(is_new) => (
                format!(
                    "These items come from other tables than the ones you are using. New batches will use yours{}.",
                    if has_locks.get() { ", and cannot keep the locked cards: save those first" } else { "" }
                ),
                is_new.then(|| view! { <button on:click=keep>"Keep a copy"</button> }.into_any()),
            ),
            Notice::Own(name, false) => (format!("Using your tables: {name}. Links carry them."), None),
            Notice::Own(name, true) => {
                let text = format!(
                    "Using your tables: {name}. They make links longer than chat programs allow, so send the file."
                );
                let save = move |_| {
                    let json = format!("{:#}\n", file(&name).to_value());
                    download("lootwright-tables.json", "application/json", json.as_bytes());
                };
                (text, Some(view! { <button on:click=save>"Download the tables"</button> }.into_any()))
            }
        };
        Some(view! { <div class="banner"><p>{text}</p>{action}</div> })
    }
}
