//! Brings in another game's drop tables as sources, with a preview before anything changes.

use futures::future::try_join_all;
use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::drops::Source;
use lootwright_engine::import::games::{self, GameFile, Read};
use std::collections::BTreeMap;
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::editor::Editor;
use crate::ui::{Dialog, FilesPicker, Fold, Glyph, Pager, PagerBar, Problem, bytes_of, counted, glyph, path_of};

const PAGE: usize = 8;

#[derive(Clone)]
enum Reading {
    Nothing,
    Busy,
    Unreadable(String),
    Found(Arc<Read>),
}

async fn read(files: Vec<File>) -> Result<Read, String> {
    let size: f64 = files.iter().map(|file| file.size()).sum();
    games::check_size(files.len(), size as u64).map_err(|error| error.to_string())?;
    let contents = try_join_all(files.iter().map(bytes_of)).await?;
    let files: Vec<_> = files.iter().zip(contents).map(|(file, bytes)| GameFile::new(&path_of(file), bytes)).collect();
    games::read(&files).map_err(|error| error.to_string())
}

/// The sources that are not just parts of others.
fn tables_in(read: &Read) -> impl Iterator<Item = &(String, Source)> {
    read.sources.iter().filter(|(_, source)| !source.group.is_empty())
}

/// Each assumption once, with the tables that make it. Those of the most tables come first.
fn assumptions_in(read: &Read) -> Vec<String> {
    let mut makers: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (_, source) in &read.sources {
        source.assumes.iter().for_each(|sentence| makers.entry(sentence).or_default().push(&source.name));
    }
    let mut makers: Vec<_> = makers.into_iter().collect();
    makers.sort_by_key(|(_, names)| std::cmp::Reverse(names.len()));
    let line = |(sentence, names): (&str, Vec<&str>)| match names[..] {
        [name] => format!("{sentence} ({name})"),
        _ => format!("{sentence} ({})", counted(names.len(), "table")),
    };
    makers.into_iter().map(line).collect()
}

#[component]
pub fn ImportGame(editor: Editor) -> impl IntoView {
    let (open, reading) = (RwSignal::new(false), RwSignal::new(Reading::Nothing));
    // Counts choices of files, so that a slow one cannot take the place of a later one.
    let turn = StoredValue::new(0);
    let open_files = move |files: Vec<File>| {
        let own_turn = turn.get_value() + 1;
        turn.set_value(own_turn);
        reading.set(Reading::Busy);
        spawn_local(async move {
            let read = read(files).await;
            if turn.try_get_value() == Some(own_turn) {
                reading.set(read.map_or_else(Reading::Unreadable, |read| Reading::Found(Arc::new(read))));
            }
        });
    };
    let open_folder = move |mut files: Vec<File>| {
        games::keep_wanted(&mut files, path_of);
        open_files(files);
    };
    let finish = move || {
        open.set(false);
        reading.set(Reading::Nothing);
    };
    let preview = move || match reading.get() {
        Reading::Nothing => None,
        Reading::Busy => Some(view! { <p role="status">"Reading…"</p> }.into_any()),
        Reading::Unreadable(why) => Some(view! { <Problem text=Some(why) /> }.into_any()),
        Reading::Found(read) => Some(untrack(|| view! { <Preview editor read on_added=finish /> }.into_any())),
    };
    view! {
        <button type="button" on:click=move |_| open.set(true)>{glyph(Glyph::Upload)}"Import a game's drops"</button>
        <Dialog open title="Import a game's drops">
            <div class="stack game-import">
                <p class="hint">
                    "Minecraft loot tables or a pack's folder, Diablo II's TreasureClassEx.txt, or a file of roll "
                    "tables. The files stay on this device, and nothing changes until you say so."
                </p>
                <div class="row">
                    <FilesPicker label="Open files" on_files=open_files />
                    <FilesPicker label="Open a folder" folder=true on_files=open_folder />
                </div>
                {preview}
            </div>
        </Dialog>
    }
}

#[component]
fn Preview(editor: Editor, read: Arc<Read>, on_added: impl Fn() + 'static) -> impl IntoView {
    let tables = editor.tables.get_untracked();
    let line = |(_, source): &(String, Source)| format!("{} ({})", source.name, source.group);
    let names: Vec<String> = tables_in(&read).map(line).collect();
    let (found, assumptions) = (counted(names.len(), "source"), assumptions_in(&read));
    let missing = read.missing(&tables).into_iter().map(|name| {
        format!("\"{name}\" is not among the files. A source that rolls on it cannot be used until it is imported too.")
    });
    let warnings: Vec<String> = read.warnings.iter().cloned().chain(missing).collect();
    let replaced = tables_in(&read).filter(|(id, _)| tables.entry(Section::Source, id).is_some()).count();
    let replaces = (replaced > 0).then(|| {
        let note = format!("This replaces {} of the same name in your tables.", counted(replaced, "source"));
        view! { <p class="hint">{note}</p> }
    });
    let (refusal, done) = (RwSignal::new(None), format!("imported {found}"));
    let add = move |_| {
        let overlay = read.added_to(&editor.tables.get());
        match editor.import(&overlay, &done, Section::Source, &read.sources[0].0) {
            Ok(()) => on_added(),
            Err(why) => refusal.set(Some(format!("Nothing was changed. {why}"))),
        }
    };
    view! {
        <div class="stack">
            <Lines summary=format!("Found {found}") lines=names />
            <Lines summary=counted(warnings.len(), "warning") lines=warnings />
            <Lines summary=counted(assumptions.len(), "assumption") lines=assumptions />
            {replaces}
            <div class="row"><button type="button" class="primary" on:click=add>{format!("Add {found}")}</button></div>
            <Problem text=refusal />
        </div>
    }
}

/// A list that starts open if it is short, and is absent if it is empty.
#[component]
fn Lines(summary: String, lines: Vec<String>) -> impl IntoView {
    let (count, lines) = (lines.len(), StoredValue::new(lines));
    let (pager, open) = (Pager::new(PAGE, Signal::stored(count)), RwSignal::new(count <= PAGE));
    let shown =
        move || lines.read_value()[pager.range()].iter().map(|line| view! { <li>{line.clone()}</li> }).collect_view();
    (count > 0).then(|| view! { <Fold summary open><ul>{shown}</ul><PagerBar pager /></Fold> })
}
