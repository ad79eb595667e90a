//! Adds an entry: a copy of another, or a blank one.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Fields, Overlay, Section};
use serde_json::json;

use super::ask::{Answer, Question};
use super::editor::Editor;
use super::help;
use super::weights::is_weighed;
use crate::ui::Choice;
use crate::widgets::entries::{bank_of, choices, entry_link, name_in, noun};

/// Asks for a name and what to start from, then adds the entry and opens it.
pub fn ask_for_entry(editor: Editor, section: Section) {
    let (tables, mut question) = (editor.tables.get(), new_entry(editor, section, ""));
    if help::blank(&tables, section, "").is_none() && !tables.overlay().is_blank() {
        question.unchosen = Some(format!("Choose the {} that it is most like.", noun(section)));
    }
    question.originals = vec![Choice::new("", if question.unchosen.is_some() { "Choose…" } else { "Nothing" })];
    question.originals.extend(choices(&tables, section, |_| true));
    editor.asker.ask(question);
}

/// Asks for a name, then adds a copy of `original` and opens it.
pub fn ask_for_copy(editor: Editor, section: Section, original: &str) {
    let name = format!("{} copy", name_in(&editor.tables.get(), section, original));
    let mut question = new_entry(editor, section, &name);
    question.offered.original = original.to_owned();
    editor.asker.ask(question);
}

/// Asks for a name, then adds a blank piece to a set or a blank power to a theme, and opens it.
pub fn ask_for_member(editor: Editor, section: Section, owner: String) {
    let act = move |Answer { name, .. }: &Answer| {
        let tables = editor.tables.get();
        let id = tables.fresh_id(section, name);
        let (like, key, value) = match section {
            Section::Piece => (Section::Unique, "set", json!(owner)),
            _ => (section, "themes", json!([owner])),
        };
        if tables.overlay().is_blank() {
            let overlay = from_nothing(&tables, section, &id, name, Fields::from_iter([(key.to_owned(), value)]))?;
            return add(editor, &overlay, section, &id, name);
        }
        let mut fields = help::blank(&tables, like, name).unwrap_or_default();
        fields.insert(key.to_owned(), value);
        add(editor, &with_entry(&tables, section, &id, &fields), section, &id, name)
    };
    editor.asker.ask(Question::new(&format!("New {}", noun(section)), "", act));
}

fn new_entry(editor: Editor, section: Section, name: &str) -> Question {
    let act = move |Answer { name, original }: &Answer| {
        let tables = editor.tables.get();
        let id = tables.fresh_id(section, if section == Section::Phrase { bank_of(original) } else { name });
        let overlay = match help::blank(&tables, section, name) {
            _ if original.is_empty() && tables.overlay().is_blank() => {
                from_nothing(&tables, section, &id, name, Fields::new())?
            }
            Some(fields) if original.is_empty() => with_entry(&tables, section, &id, &fields),
            _ => tables.with_copy(section, original, &id, name).map_err(|error| error.to_string())?,
        };
        add(editor, &overlay, section, &id, name)
    };
    let mut question = Question::new(&format!("New {}", noun(section)), name, act);
    if section == Section::Preset {
        question.note = "It starts with the stages of its original, which you can then change.";
    } else if editor.tables.read().overlay().is_blank() {
        question.note = "A copy drops wherever its original does. Either way, you can then change anything.";
    } else if section == Section::Table {
        question.note = "It joins its original's family, and is used wherever no earlier table's condition holds.";
    } else if section == Section::Theme {
        question.note =
            "A copy shares the powers of its original. One that starts from nothing needs powers of its own.";
    } else if section == Section::Part || is_weighed(&editor.tables.get(), section) {
        question.note = "Write the name as it would stand in a sentence, such as \"war fan\". It will drop wherever its \
                         original does, and take the same words. You can then change anything.";
    }
    question
}

fn from_nothing(tables: &Tables, section: Section, id: &str, name: &str, given: Fields) -> Result<Overlay, String> {
    tables.with_new(section, id, name, given).map(|tables| tables.overlay().clone()).map_err(|error| error.to_string())
}

fn with_entry(tables: &Tables, section: Section, id: &str, fields: &Fields) -> Overlay {
    let mut overlay = tables.overlay().clone();
    overlay.put(tables.edition(), section, id, fields);
    overlay
}

fn add(editor: Editor, overlay: &Overlay, section: Section, id: &str, name: &str) -> Result<(), String> {
    editor.apply(overlay, &format!("added {name}"))?;
    editor.router.push(entry_link(section, id));
    Ok(())
}
