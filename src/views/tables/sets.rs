//! The bar that switches, names, exports and imports sets of tables, and has Undo and Redo.

use leptos::prelude::*;
use lootwright_engine::content::TablesFile;
use lootwright_engine::import;

use super::ask::{Answer, Question};
use super::editor::Editor;
use super::other_engines::OtherEngines;
use super::pages::Tab;
use super::start::ask_for_new_set;
use crate::state::editing::unused_name;
use crate::state::storage::use_store;
use crate::state::undo::{self, Change, Way};
use crate::state::workbench::{SETS, TableSet, tables_of};
use crate::ui::{
    Choice, FilePicker, Glyph, IconButton, Menu, PickedFile, SelectField, alert, confirm, glyph, shortcut,
};
use crate::widgets::download::download_named;

/// The set in force as a file. For the built-in tables it holds no changes.
pub fn current(editor: Editor) -> TablesFile {
    match editor.workbench.active.get() {
        Some(set) => set.data.0.clone(),
        None => TablesFile::built_in(),
    }
}

pub fn export(editor: Editor) {
    let file = current(editor);
    download_named(&file.name, "json", "application/json", &format!("{:#}\n", file.to_value()));
}

/// Stores a set beside the others and puts it in force.
pub fn adopt(editor: Editor, mut file: TablesFile) -> Result<(), String> {
    file.name = unused_name(&format!("{:.200}", file.name));
    let (name, other) = (file.name.clone(), editor.workbench.active.get().map(|set| set.id));
    let change = Change::AddSet { set: use_store().new_id(), file, other };
    undo::perform(editor.workbench, &format!("added the set \"{name}\""), change).map_err(|why| why.to_string())?;
    confirm(format!("Now using \"{name}\"."));
    Ok(())
}

/// As [`adopt`], but a set that the user has already, under this name and with these changes, is not stored again.
pub fn import_set(editor: Editor, file: TablesFile) -> Result<(), String> {
    let Some(set) = use_store().list::<TableSet>(SETS).into_iter().find(|set| is_copy(&set.data.0, &file)) else {
        return adopt(editor, file);
    };
    editor.workbench.activate(Some(&set.id));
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

fn ask_for_set(editor: Editor, title: &str, from: TablesFile) {
    editor.asker.ask(set_question(editor, title, from));
}

/// Asks for a name, then starts a set that is like `from`.
pub fn set_question(editor: Editor, title: &str, from: TablesFile) -> Question {
    let name = unused_name(&from.name);
    let act = move |answer: &Answer| adopt(editor, TablesFile::new(&answer.name, from.edition, from.overlay.clone()));
    Question::new(title, &name, act)
}

fn rename(editor: Editor, name: &str) -> Result<(), String> {
    let set = editor.workbench.active.get().ok_or("This set is gone.")?;
    let from = set.data.0.name.clone();
    if from == name {
        return Ok(());
    }
    if unused_name(name) != name {
        return Err("Another set has this name.".to_owned());
    }
    let (label, to) = (format!("renamed \"{from}\" to \"{name}\""), name.to_owned());
    undo::perform(editor.workbench, &label, Change::Rename { set: set.id, from, to }).map_err(|why| why.to_string())?;
    Ok(())
}

fn delete(editor: Editor) {
    let Some(set) = editor.workbench.active.get() else { return };
    let (file, name) = (set.data.0.clone(), &set.data.0.name);
    let change = Change::RemoveSet { set: set.id, file, other: None };
    match undo::perform(editor.workbench, &format!("deleted the set \"{name}\""), change) {
        Ok(step) => step.offer(editor.workbench, &format!("Deleted \"{name}\".")),
        Err(why) => _ = alert(why),
    }
}

#[component]
pub fn SetsBar(editor: Editor) -> impl IntoView {
    let choices = Memo::new(move |_| {
        let mut sets = use_store().list::<TableSet>(SETS);
        // Ids sort by age, so an edit does not move its set.
        sets.sort_by(|one, other| one.id.cmp(&other.id));
        let sets = sets.iter().map(|set| Choice::new(&set.id, &set.data.0.name));
        [Choice::new("", "Built-in")].into_iter().chain(sets).collect::<Vec<_>>()
    });
    let choose = move |id: String| _ = editor.workbench.activate(Some(id.as_str()).filter(|id| !id.is_empty()));
    let exporting = RwSignal::new(false);
    view! {
        <div class="tables-bar no-print">
            <h1>"Tables"</h1>
            <div class="row sets">
                <SelectField label="Tables in use" value=editor.set choices on_change=choose />
                <Menu label="Manage sets" icon=Glyph::Dots><SetActions editor exporting /></Menu>
            </div>
            <div class="row">
                <UndoButtons editor />
                <a class="button" href=Tab::Changes.link().to_string()>"Changes"</a>
                <a class="button" href=Tab::Import.link().to_string()>"Import"</a>
            </div>
        </div>
        <OtherEngines editor open=exporting />
    }
}

#[component]
fn SetActions(editor: Editor, exporting: RwSignal<bool>) -> impl IntoView {
    let create = move |_| ask_for_new_set(editor);
    let duplicate = move |_| ask_for_set(editor, "Duplicate this set", current(editor));
    let ask_to_rename = move |_| {
        let act = move |answer: &Answer| rename(editor, &answer.name);
        editor.asker.ask(Question::new("Rename this set", &current(editor).name, act));
    };
    let import = move |file: PickedFile| {
        let text = import::decode(&file.bytes).map_err(|error| error.to_string());
        if let Err(why) = text.and_then(|text| import_set(editor, read_set(&text)?)) {
            alert(format!("\"{}\" was not imported. {why}", file.name));
        }
    };
    let is_built_in = move || editor.workbench.active.with(Option::is_none);
    view! {
        <div>
            <button type="button" on:click=create>{glyph(Glyph::Plus)}"New set"</button>
            <button type="button" disabled=is_built_in on:click=ask_to_rename>{glyph(Glyph::Edit)}"Rename set"</button>
            <button type="button" on:click=duplicate>{glyph(Glyph::Copy)}"Duplicate set"</button>
            <button type="button" on:click=move |_| export(editor)>{glyph(Glyph::Download)}"Export set"</button>
            <button type="button" on:click=move |_| exporting.set(true)>{glyph(Glyph::Download)}"For other engines"</button>
            <FilePicker label="Import set" accept=".json" on_file=import />
            <button type="button" class="danger" disabled=is_built_in on:click=move |_| delete(editor)>
                {glyph(Glyph::Trash)}"Delete set"
            </button>
        </div>
    }
}

#[component]
fn UndoButtons(editor: Editor) -> impl IntoView {
    let undo = move || match editor.just_refused() {
        Some(spot) => editor.discard(|edit| edit.spot == spot),
        None => undo::travel(editor.workbench, Way::Undo),
    };
    let redo = move || undo::travel(editor.workbench, Way::Redo);
    shortcut("u", "Undo the last change", undo);
    shortcut("r", "Redo it", redo);
    let next = Memo::new(move |_| match editor.just_refused() {
        Some(_) => Some("Undo: the edit that was not saved".to_owned()),
        None => undo::next_label(Way::Undo).map(|label| format!("Undo: {label}")),
    });
    let cannot_redo = Signal::derive(|| undo::next_label(Way::Redo).is_none());
    view! {
        <button type="button" title=move || next.get() disabled=move || next.with(Option::is_none) on:click=move |_| undo()>
            {glyph(Glyph::Undo)}"Undo"
        </button>
        <IconButton glyph=Glyph::Undo label="Redo" class="icon redo" disabled=cannot_redo on_click=redo />
    }
}
