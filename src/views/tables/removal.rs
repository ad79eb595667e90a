//! Switches entries off, deletes them and resets them, saying what else that touches.

use leptos::prelude::*;
use lootwright_engine::Tables;
use lootwright_engine::content::{Entry, Revision, Section};

use super::editor::Editor;
use super::spot::Spot;
use crate::state::editing::{Refusal, validate};
use crate::ui::alert;
use crate::widgets::entries::{bank_of, name_in, name_of, noun, some_of};

pub fn switch(editor: Editor, section: Section, id: &str) {
    let tables = editor.tables.get();
    let Some(entry) = tables.entry(section, id) else { return };
    let (mut fields, mut overlay, was_off) = (entry.fields.clone(), tables.overlay().clone(), entry.flag("off"));
    Spot::new(section, id, "off").write(&mut fields, (!was_off).then_some(true).into());
    overlay.put(tables.edition(), section, id, &fields);
    editor.attempt(&overlay, &format!("switched {} {:.60}", if was_off { "on" } else { "off" }, name_of(entry)));
}

/// Puts a built-in entry back as it was.
pub fn reset(editor: Editor, section: Section, id: &str) {
    let tables = editor.tables.get();
    if editor.attempt(&tables.without(section, id), &format!("reset {:.60}", name_in(&tables, section, id))) {
        editor.discard(|edit| edit.spot.section == section && edit.spot.id == id);
    }
}

/// Deletes an entry that the user added, with its rows in other entries, unless something cannot do without it.
pub fn delete(editor: Editor, section: Section, id: &str) -> bool {
    let tables = editor.tables.get();
    let (name, overlay) = (format!("{:.60}", name_in(&tables, section, id)), tables.without(section, id));
    let users = match validate(tables.edition().number(), &overlay) {
        Err(Refusal::Invalid(problem)) => match tables.users_of(section, id) {
            // It is needed to make up a number, as one of a base type's three parts is.
            users if users.is_empty() => tables.entry(problem.section, &problem.id).into_iter().collect(),
            users => users,
        },
        // Tables stay valid without a source that a row names, but that row could no longer be rolled.
        _ if section == Section::Source => tables.users_of(section, id),
        _ => Vec::new(),
    };
    if !users.is_empty() {
        alert(format!(
            "\"{name}\" was not deleted, because it is used by {}. Change or delete {} first.",
            mentions(&tables, &users),
            if users.len() == 1 { "that" } else { "those" },
        ));
        return false;
    }
    let revision = Revision::between(tables.overlay(), &overlay);
    let others = revision.entries().filter(|&entry| entry != (section, id) && entry.0 != Section::Phrase);
    let others: Vec<_> = others.filter_map(|(section, id)| tables.entry(section, id)).collect();
    let rows =
        if others.is_empty() { String::new() } else { format!(", and its row in {}", mentions(&tables, &others)) };
    editor.attempt(&overlay, &format!("deleted {name}{rows}"))
}

/// Such as `the affix "keen", the unique "Kindling"`.
fn mentions(tables: &Tables, entries: &[&Entry]) -> String {
    let mention = |entry: &&Entry| match entry.section {
        Section::Phrase => format!("the phrase \"{:.40}\" of the word bank \"{}\"", name_of(entry), bank_of(&entry.id)),
        section => format!("the {} \"{:.60}\"", noun(section), name_in(tables, section, &entry.id)),
    };
    some_of(&entries.iter().map(mention).collect::<Vec<_>>())
}
