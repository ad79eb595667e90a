//! Word of the tables that a batch came from, when they are not simply the built-in ones.

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::fragment::CHAT_SAFE_CHARS;

use super::current::CurrentBatch;
use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet};
use crate::ui::browser::{download, today};
use crate::ui::confirm;

#[derive(Clone, PartialEq)]
enum Source {
    BuiltIn,
    /// The user's stored tables cannot be used.
    Broken {
        why: String,
    },
    /// The set in force started empty, and has nothing to drop yet.
    Unfinished,
    /// The same tables as those in force, but in another edition.
    OtherEdition {
        theirs: u32,
        ours: u32,
    },
    OtherTables {
        is_new: bool,
    },
    Own {
        name: String,
        is_too_long_for_chat: bool,
    },
}

impl Source {
    fn of(current: CurrentBatch) -> Self {
        let (request, workbench) = (current.shown.get().request, current.workbench);
        if let Err(error) = workbench.tables.get() {
            return Self::Broken { why: error.to_string() };
        }
        if current.shown.get().batch.cards.is_empty()
            && workbench.tables.get().is_ok_and(|tables| tables.lacks().is_some())
        {
            return Self::Unfinished;
        }
        let (edition, overlay) = workbench.own();
        if overlay != request.overlay {
            let is_it = |set: &TablesFile| (set.edition, &set.overlay) == (request.edition, &request.overlay);
            let is_stored = || use_store().list::<TableSet>(SETS).iter().any(|set| is_it(&set.data.0));
            return Self::OtherTables { is_new: !request.overlay.is_empty() && !is_stored() };
        }
        if edition != request.edition {
            return Self::OtherEdition { theirs: request.edition, ours: edition };
        }
        match workbench.active.get().filter(|_| !request.overlay.is_empty()) {
            Some(set) => Self::Own {
                name: set.data.0.name.clone(),
                is_too_long_for_chat: request.to_string().len() > CHAT_SAFE_CHARS,
            },
            None => Self::BuiltIn,
        }
    }

    fn text(&self, locked: usize) -> Option<String> {
        let locks = if locked > 0 { ", and cannot keep the locked cards: save those first" } else { "" };
        Some(match self {
            Self::BuiltIn => return None,
            Self::Broken { why } => format!("Your tables cannot be used, so the built-in ones are. {why}"),
            Self::Unfinished => "Your tables started empty, and nothing can drop from them yet.".to_owned(),
            Self::OtherEdition { theirs, ours } => {
                format!(
                    "These items are from edition {theirs} of the tables. New batches will use edition {ours}{locks}."
                )
            }
            Self::OtherTables { .. } => format!(
                "These items come from other tables than the ones you are using. New batches will use yours{locks}."
            ),
            Self::Own { name, is_too_long_for_chat: false } => format!("Using your tables: {name}. Links carry them."),
            Self::Own { name, .. } => {
                format!("Using your tables: {name}. They make links longer than chat programs allow, so send the file.")
            }
        })
    }
}

#[component]
pub fn TablesNotice(current: CurrentBatch) -> impl IntoView {
    let source = Memo::new(move |_| Source::of(current));
    let text = Memo::new(move |_| source.get().text(current.shown.with(|shown| shown.request.locked.len())));
    let file = move |name: &str| TablesFile::new(name, current.request().edition, current.request().overlay);
    let keep = move |_| {
        if let Some(id) = current.workbench.add(file(&format!("From a link, {}", today()))) {
            confirm("A copy is in Tables.").action("Use it now", move || _ = current.workbench.activate(Some(&id)));
        }
    };
    let save = move |_| {
        if let Source::Own { name, .. } = source.get_untracked() {
            let json = format!("{:#}\n", file(&name).to_value());
            download("lootwright-tables.json", "application/json", json.as_bytes());
        }
    };
    view! {
        <Show when=move || text.with(Option::is_some)>
            <div class="banner">
                <p>{text}</p>
                <Show when=move || source.get() == Source::Unfinished><a class="button" href="#tables">"Finish them"</a></Show>
                <Show when=move || matches!(source.get(), Source::OtherTables { is_new: true })>
                    <button on:click=keep>"Keep a copy"</button>
                </Show>
                <Show when=move || matches!(source.get(), Source::Own { is_too_long_for_chat: true, .. })>
                    <button on:click=save>"Download the tables"</button>
                </Show>
            </div>
        </Show>
    }
}
