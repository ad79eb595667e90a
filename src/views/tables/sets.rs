//! The bar that switches, names, exports and imports sets of tables.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, TablesFile};
use lootwright_engine::{Edition, import};
use std::sync::Arc;

use super::ask::Question;
use super::editor::Editor;
use super::history::{self, unused_name};
use super::names::page;
use crate::state::storage::use_store;
use crate::state::workbench::{SETS, TableSet, tables_of};
use crate::ui::browser::download;
use crate::ui::kit::{IntoNode, Node, block, button, button_if, derive, link, memo, select, text};
use crate::ui::{Choice, FilePicker, Glyph, Menu, PickedFile, alert, confirm};

/// The set in force as a file. For the built-in tables it holds no changes.
fn current(editor: Editor) -> TablesFile {
    match editor.workbench.active.get() {
        Some(set) => set.data.0.clone(),
        None => TablesFile::new("Built-in", Edition::NEWEST, Overlay::default()),
    }
}

/// Hands the user a file that is named after `name`.
pub fn download_named(name: &str, extension: &str, media_type: &str, text: &str) {
    let words: Vec<_> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "lootwright".to_owned() } else { words.join("-").to_lowercase() };
    download(&format!("{stem:.60}.{extension}"), media_type, text.as_bytes());
}

pub fn export(editor: Editor) {
    let file = current(editor);
    download_named(&file.name, "json", "application/json", &format!("{:#}\n", file.to_value()));
}

fn switch(editor: Editor, id: Option<&str>) {
    editor.workbench.activate(id);
    editor.discard();
    editor.switches.update(|switches| *switches += 1);
}

/// Stores a set beside the others and puts it in force.
pub fn adopt(editor: Editor, mut file: TablesFile) -> Result<(), String> {
    file.name = unused_name(&format!("{:.200}", file.name));
    let done = format!("Now using \"{}\".", file.name);
    let id = editor.workbench.add(file).ok_or("There is no room for it in this browser's storage.")?;
    switch(editor, Some(&id));
    confirm(done);
    Ok(())
}

/// As [`adopt`], but a set that the user has already, under this name and with these changes, is not stored again.
pub fn import_set(editor: Editor, file: TablesFile) -> Result<(), String> {
    let Some(set) = use_store().list::<TableSet>(SETS).into_iter().find(|set| is_copy(&set.data.0, &file)) else {
        return adopt(editor, file);
    };
    switch(editor, Some(&set.id));
    confirm(format!("You have these tables already. Now using \"{}\".", set.data.0.name));
    Ok(())
}

/// A stored copy may have had a number added to its name.
fn is_copy(stored: &TablesFile, file: &TablesFile) -> bool {
    stored.name.starts_with(&file.name) && (stored.edition, &stored.overlay) == (file.edition, &file.overlay)
}

pub fn read_set(text: &str) -> Result<TablesFile, String> {
    let file = TablesFile::read(text).map_err(|error| error.to_string())?;
    tables_of(file.edition, &file.overlay).map_err(|error| error.to_string())?;
    Ok(file)
}

fn menu(editor: Editor) -> Node {
    let start = move |title: &str, name: &str, from: TablesFile| {
        let answer =
            move |name: &str, _: &str| adopt(editor, TablesFile::new(name, from.edition, from.overlay.clone()));
        editor.asker.ask(Question::new(title, &unused_name(name), Arc::new(answer)));
    };
    let create =
        move || start("New set of tables", "My tables", TablesFile::new("", Edition::NEWEST, Overlay::default()));
    let duplicate = move || start("Duplicate this set", &current(editor).name, current(editor));
    let rename = move || {
        let answer = move |name: &str, _: &str| {
            let (mut file, set) = (current(editor), editor.workbench.active.get().ok_or("This set is gone.")?);
            if file.name != name && unused_name(name) != name {
                return Err("Another set has this name.".to_owned());
            }
            file.name = name.to_owned();
            use_store().put(SETS, &set.id, &TableSet(file));
            Ok(())
        };
        editor.asker.ask(Question::new("Rename this set", &current(editor).name, Arc::new(answer)));
    };
    // The setting still names the set, so Undo puts it back in force.
    let delete = move || {
        if let Some(set) = editor.workbench.active.get() {
            use_store().remove_with_undo(SETS, &set.id, &format!("Deleted \"{}\".", set.data.0.name));
            editor.discard();
            editor.switches.update(|switches| *switches += 1);
        }
    };
    let is_own = derive(move || editor.workbench.active.get().is_some());
    let on_file = move |file: PickedFile| {
        let text = import::decode(&file.bytes).map_err(|error| error.to_string());
        if let Err(why) = text.and_then(|text| import_set(editor, read_set(&text)?)) {
            alert(format!("\"{}\" was not imported. {why}", file.name));
        }
    };
    block(
        "",
        vec![
            button("", Some(Glyph::Plus), "New set", create),
            button_if(is_own, "", Some(Glyph::Edit), "Rename set", rename),
            button("", Some(Glyph::Copy), "Duplicate set", duplicate),
            button("", Some(Glyph::Download), "Export set", move || export(editor)),
            view! { <FilePicker label="Import set" accept=".json" on_file /> }.node(),
            button_if(is_own, "danger", Some(Glyph::Trash), "Delete set", delete),
        ],
    )
}

pub fn bar(editor: Editor) -> Node {
    let value = derive(move || editor.workbench.active.get().map(|set| set.id).unwrap_or_default());
    let choices = memo(move || {
        let mut choices = vec![Choice::new("", "Built-in")];
        for set in use_store().list::<TableSet>(SETS) {
            choices.insert(
                choices.partition_point(|earlier| earlier.value < set.id),
                Choice::new(&set.id, &set.data.0.name),
            );
        }
        choices
    });
    let choose = move |id: String| switch(editor, Some(id.as_str()).filter(|id| !id.is_empty()));
    let [undo, redo] = history::buttons(editor.workbench, derive(move || editor.has_draft()), move || editor.discard());
    let sets = vec![
        select("Tables in use", value, choices, choose.into()),
        view! { <Menu label="Manage sets" icon=Glyph::Dots>{menu(editor).view()}</Menu> }.node(),
    ];
    let actions =
        vec![undo, redo, link("button", "Changes", &page("changes")), link("button", "Import", &page("import"))];
    block("tables-bar no-print", vec![text("h1", "", "Tables"), block("row sets", sets), block("row", actions)])
}
