//! Lists of the records that need the user's eye: unreadable ones, and those that an import kept in two versions.

use leptos::prelude::*;
use lootwright_engine::backup::{Backup, Envelope, first_key};

use super::describe::{difference, title, what};
use crate::state::storage::use_store;
use crate::ui::browser::moment;
use crate::ui::{Pager, PagerBar};

const PAGE: usize = 100;

#[component]
pub fn Unreadable() -> impl IntoView {
    let records = Memo::new(|_| use_store().unreadable());
    let pager = Pager::new(PAGE, Signal::derive(move || records.with(Vec::len)));
    let rows = move || records.with(|records| records[pager.range()].to_vec());
    view! {
        <Show when=move || records.with(|records| !records.is_empty())>
            <RecordList title="Unreadable records" about="These are left as they are, and every backup includes them." pager>
                <For each=rows key=|(key, why)| (key.clone(), why.to_string()) let((key, why))>
                    <li>
                        <div><p>{what(&key)}" "<code>{key.clone()}</code></p><p class="hint">{why.to_string()}</p></div>
                        <DeleteButton key />
                    </li>
                </For>
            </RecordList>
        </Show>
    }
}

#[component]
pub fn SecondVersions(everything: Memo<Backup>) -> impl IntoView {
    let is_second = |(key, text): &(&str, &str)| first_key(key) != *key && Envelope::read(text).is_ok();
    let keys = Memo::new(move |_| {
        everything.with(|all| all.records().filter(is_second).map(|(key, _)| key.to_owned()).collect::<Vec<_>>())
    });
    let pager = Pager::new(PAGE, Signal::derive(move || keys.with(Vec::len)));
    let rows = move || keys.with(|keys| keys[pager.range()].to_vec());
    let about = "An import found these in two versions. Saved items and characters show both; for anything else, swap \
                 to use the version below.";
    view! {
        <Show when=move || keys.with(|keys| !keys.is_empty())>
            <RecordList title="Second versions" about pager>
                <For each=rows key=String::clone let:key><SecondVersion key everything /></For>
            </RecordList>
        </Show>
    }
}

#[component]
fn SecondVersion(key: String, everything: Memo<Backup>) -> impl IntoView {
    let (described, to_swap) = (key.clone(), key.clone());
    let words = move || {
        everything.with(|all| {
            let text = all.get(&described)?;
            let written = moment(Envelope::read(text).ok()?.at);
            let differs = difference(&described, text, all.get(first_key(&described)));
            Some(
                view! { <p>{title(&described, text)}</p><p class="hint">{format!("{differs} Written {written}.")}</p> },
            )
        })
    };
    view! {
        <li>
            <div>{words}</div>
            <button class="no-print" on:click=move |_| use_store().swap_back(&to_swap)>"Swap"</button>
            <DeleteButton key />
        </li>
    }
}

#[component]
fn DeleteButton(key: String) -> impl IntoView {
    view! { <button class="danger no-print" on:click=move |_| use_store().discard(&key)>"Delete"</button> }
}

#[component]
fn RecordList(title: &'static str, about: &'static str, pager: Pager, children: Children) -> impl IntoView {
    view! {
        <section class="panel stack" aria-label=title>
            <h2>{title}</h2>
            <p class="hint">{about}</p>
            <ul class="backup-records">{children()}</ul>
            <PagerBar pager />
        </section>
    }
}
