//! Adds an entry: a copy of another, or a blank one.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Fields, Overlay, Section};
use std::sync::Arc;

use super::ask::Question;
use super::editor::Editor;
use super::entry::LISTED;
use super::help;
use super::names::{bank_of, choices, name_in, noun, place};
use crate::ui::Choice;

/// Asks for a name, then adds a copy of `original`, or of what the user chooses to start from, and opens it.
pub fn ask_for_copy(editor: Editor, section: Section, original: Option<&str>) {
    let tables = editor.tables.get();
    let answer = move |name: &str, original: &str| {
        let stem = if section == Section::Phrase { bank_of(original) } else { name };
        add(editor, section, stem, name, &|tables, id| match help::blank(tables, section, name) {
            Some(fields) if original.is_empty() => Ok(with_entry(tables, section, id, &fields)),
            _ => tables.with_copy(section, original, id, name).map_err(|it| it.to_string()),
        })
    };
    let mut question = Question::new(&format!("New {}", noun(section)), "", Arc::new(answer));
    if let Some(original) = original {
        original.clone_into(&mut question.originals.1);
        question.name = format!("{} copy", name_in(&tables, section, original));
    } else {
        question.originals.0 = choices(&tables, section, &|_| true);
        if help::blank(&tables, section, "").is_none() {
            question.unchosen = Some(format!("Choose the {} that it is most like.", noun(section)));
        }
        let first = if question.unchosen.is_some() { "Choose…" } else { "Nothing" };
        question.originals.0.insert(0, Choice::new("", first));
    }
    question.note = match section {
        Section::Table => "It joins its original's family, and is used wherever no earlier table's condition holds.",
        _ if LISTED.contains(&section) || section == Section::Part => {
            "Write the name as it would stand in a sentence, such as \"war fan\". It will drop wherever its original does, \
             and take the same words. You can then change anything."
        }
        _ => "",
    };
    editor.asker.ask(question);
}

/// Asks for a name, then adds a blank piece to a set, and opens it.
pub fn ask_for_piece(editor: Editor, set: String) {
    let answer = move |name: &str, _: &str| {
        let mut fields = help::blank(&editor.tables.get(), Section::Unique, name).unwrap_or_default();
        fields.insert("set".to_owned(), set.as_str().into());
        add(editor, Section::Piece, name, name, &|tables, id| Ok(with_entry(tables, Section::Piece, id, &fields)))
    };
    editor.asker.ask(Question::new("New set piece", "", Arc::new(answer)));
}

fn with_entry(tables: &Tables, section: Section, id: &str, fields: &Fields) -> Overlay {
    let mut overlay = tables.overlay().clone();
    overlay.put(tables.edition(), section, id, fields);
    overlay
}

/// Gives the tables with a new entry of this id.
type Addition<'a> = &'a dyn Fn(&Tables, &str) -> Result<Overlay, String>;

/// Adds an entry whose id comes from `stem`, and opens it.
fn add(editor: Editor, section: Section, stem: &str, name: &str, addition: Addition) -> Result<(), String> {
    let tables = editor.tables.get();
    let id = tables.fresh_id(section, stem);
    editor.apply(addition(&tables, &id)?, &format!("added {name}"))?;
    editor.router.push(place(section, &id));
    Ok(())
}
