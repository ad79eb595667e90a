//! Offers a set that was made on an older edition a copy on the newest.

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::moving::{LeftBehind, Move};
use lootwright_engine::{Edition, Tables};

use super::editor::Editor;
use super::sets::{current, set_question};
use crate::state::workbench::tables_of;
use crate::ui::{alert, capital};
use crate::widgets::entries::{name_in, noun};

/// A line for each change that stays behind, and for each of the user's entries that hides a new one.
fn remarks(tables: &Tables, moved: &Move) -> Vec<String> {
    let named = |section, id: &str| format!("{} \"{:.60}\"", capital(noun(section)), name_in(tables, section, id));
    let left = moved.left.iter().map(|LeftBehind { section, id, field, reason, .. }| match field.as_str() {
        "" => format!("{} cannot move. {reason}", named(*section, id)),
        field => format!("{}: the change to \"{field}\" cannot move. {reason}", named(*section, id)),
    });
    let replacing = moved.replacing.iter().map(|(section, id)| {
        format!("{} moves, and takes the place of the new edition's \"{id}\".", named(*section, id))
    });
    left.chain(replacing).collect()
}

fn ask_to_move(editor: Editor) -> Result<(), String> {
    let tables = editor.tables.get();
    let newest = tables_of(Edition::NEWEST, &Default::default()).map_err(|why| why.to_string())?;
    let moved = tables.moved_to(newest.edition()).map_err(|why| why.to_string())?;
    let file = TablesFile::new(&current(editor).name, Edition::NEWEST, moved.overlay.clone());
    let mut question = set_question(editor, "Copy to the newest edition", file);
    question.note = if moved.left.is_empty() {
        "Every change moves to the copy. This set stays as it is, so its links keep their items."
    } else {
        "The copy has every change but those that cannot move. This set keeps them all, and stays as it is."
    };
    question.remarks = remarks(&tables, &moved);
    editor.asker.ask(question);
    Ok(())
}

/// A set stays on its edition, so that its links do not change. A copy of it can move on.
#[component]
pub fn OlderEdition(editor: Editor) -> impl IntoView {
    let edition = move || editor.built_in.get().edition().number();
    let copy = move |_| {
        if let Err(why) = ask_to_move(editor) {
            alert(format!("Too many of its changes do not suit edition {}. One of them: {why}", Edition::NEWEST));
        }
    };
    let is_older = move || edition() < Edition::NEWEST;
    view! {
        <Show when=is_older>
            <p class="hint older-edition no-print">
                "This set was made on edition "{edition}", and lacks what came later, such as powers. "
                <button type="button" class="link" on:click=copy>{format!("Copy it to edition {}", Edition::NEWEST)}</button>
            </p>
        </Show>
    }
}
