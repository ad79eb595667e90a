//! Lists of the records that need the user's eye: unreadable ones, and those that an import kept in two versions.

use leptos::prelude::*;
use lootwright_engine::backup::{Backup, Envelope, first_key};

use crate::state::storage::use_store;

/// More than anyone would go through one by one.
const MOST_LISTED: usize = 100;
const EXCERPT_CHARS: usize = 120;

#[component]
pub fn Unreadable() -> impl IntoView {
    || {
        let rows = use_store().unreadable().into_iter().map(|(key, why)| (key, why.to_string()));
        list("Unreadable records", "These are left as they are, and every backup includes them.", false, rows.collect())
    }
}

#[component]
pub fn SecondVersions(everything: Memo<Backup>) -> impl IntoView {
    let row = |(key, text): (&str, &str)| {
        let data = (first_key(key) != key).then(|| Envelope::read(text).ok())??.data;
        let more = if data.chars().nth(EXCERPT_CHARS).is_some() { "…" } else { "" };
        Some((key.to_owned(), data.chars().take(EXCERPT_CHARS).collect::<String>() + more))
    };
    move || {
        let about = "An import found these in two versions. Saved items and characters show both; for anything else, \
                     swap to use the version below.";
        list("Second versions", about, true, everything.with(|all| all.records().filter_map(row).collect()))
    }
}

fn list(title: &'static str, about: &'static str, swappable: bool, rows: Vec<(String, String)>) -> Option<AnyView> {
    if rows.is_empty() {
        return None;
    }
    let unlisted = rows.len().saturating_sub(MOST_LISTED);
    let row = |(key, note): (String, String)| {
        let (to_swap, to_delete) = (key.clone(), key.clone());
        let swap =
            swappable.then(|| view! { <button on:click=move |_| use_store().swap_back(&to_swap)>"Swap"</button> });
        view! {
            <li>
                <div><code>{key}</code><p class="hint">{note}</p></div>
                {swap}
                <button class="danger" on:click=move |_| use_store().discard(&to_delete)>"Delete"</button>
            </li>
        }
    };
    let panel = view! {
        <section class="panel stack" aria-label=title>
            <h2>{title}</h2>
            <p class="hint">{about}</p>
            <ul class="backup-records">{rows.into_iter().take(MOST_LISTED).map(row).collect_view()}</ul>
            {(unlisted > 0).then(|| format!("And {unlisted} more."))}
        </section>
    };
    Some(panel.into_any())
}
