//! How much storage the records use, and whether the browser has promised to keep them.

use leptos::prelude::*;
use lootwright_engine::backup::Backup;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::StorageManager;

use crate::state::storage::{QUOTA, cost};
use crate::ui::browser::has;

/// Each heading with the kinds under it. The last takes every other kind too.
const GROUPS: [(&str, &[&str]); 7] = [
    ("Items", &["item"]),
    ("History and bookmarks", &["history", "batch"]),
    ("Loadout", &["loadout"]),
    ("Tables", &["tables", "rolltable"]),
    ("Characters", &["whitehack", "hero"]),
    ("Games", &["game"]),
    ("Settings and other", &[]),
];

#[derive(Clone, Copy, PartialEq)]
enum Persistence {
    NotAsked,
    Refused,
    Granted,
}

#[component]
pub fn Room(everything: Memo<Backup>) -> impl IntoView {
    let usage = move || {
        let totals = everything.with(tally);
        let used: usize = totals.iter().map(|(_, size)| size).sum();
        let rows = GROUPS.iter().zip(totals).filter(|(_, (count, _))| *count > 0).map(|((name, _), (count, size))| {
            view! { <tr><th scope="row">{*name}</th><td class="number">{count}</td><td class="number">{kilobytes(size)}</td></tr> }
        });
        view! {
            <label class="backup-meter">
                {format!("{} of about 5 MB used", kilobytes(used))}
                <progress max=QUOTA value=used />
            </label>
            <table hidden=used == 0>
                <thead><tr><th>"Kind"</th><th class="number">"Records"</th><th class="number">"Size"</th></tr></thead>
                <tbody>{rows.collect_view()}</tbody>
            </table>
        }
    };
    let persistence = RwSignal::new(Persistence::NotAsked);
    spawn_local(async move {
        if is_granted(StorageManager::persisted).await {
            persistence.try_set(Persistence::Granted);
        }
    });
    let promise = move || match persistence.get() {
        Persistence::NotAsked => {
            "A browser may clear storage to free space, and Safari does after 7 days without a visit."
        }
        Persistence::Refused => {
            "The browser made no promise. Installing or bookmarking the page may sway it; a backup is surer."
        }
        Persistence::Granted => "The browser has promised to keep this storage until you clear it.",
    };
    view! {
        <section class="panel stack" aria-label="Storage">
            <h2>"Storage"</h2>
            {usage}
            <p class="hint" role="status">{promise}</p>
            <p class="hint">
                "On an iPhone or iPad, the app that Add to Home Screen installs has storage of its own, and starts empty. "
                "Export a backup before installing it, then import that in the app."
            </p>
            <div class="no-print" hidden=move || persistence.get() == Persistence::Granted>
                <button on:click=move |_| ask(persistence)>"Ask the browser to keep my data"</button>
            </div>
        </section>
    }
}

/// The number of records in each group, and their size.
fn tally(everything: &Backup) -> [(usize, usize); GROUPS.len()] {
    let mut totals = [(0, 0); GROUPS.len()];
    for (key, text) in everything.records() {
        let kind = key.split('/').next().unwrap_or_default();
        let group = GROUPS.iter().position(|(_, kinds)| kinds.contains(&kind)).unwrap_or(GROUPS.len() - 1);
        totals[group].0 += 1;
        totals[group].1 += cost(key, text);
    }
    totals
}

fn kilobytes(size: usize) -> String {
    format!("{} KB", size.div_ceil(1024))
}

/// Asks for persistent storage. Firefox puts the question to the user.
fn ask(persistence: RwSignal<Persistence>) {
    spawn_local(async move {
        let is_granted = is_granted(StorageManager::persist).await;
        persistence.try_set(if is_granted { Persistence::Granted } else { Persistence::Refused });
    });
}

async fn is_granted(question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) -> bool {
    let navigator = window().navigator();
    let Some(Ok(answer)) = has(&navigator, "storage").then(|| question(&navigator.storage())) else { return false };
    JsFuture::from(answer).await.is_ok_and(|granted| granted.is_truthy())
}
