//! The table that was read, and what the user has chosen to make of it.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::fragment::MAX_UNPACKED_BYTES;
use lootwright_engine::import::RollTable;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

use super::pasted;
use crate::state::drafts::{Draft, use_draft};
use crate::ui::withdraw;
use crate::views::tables::editor::Editor;
use crate::widgets::entries::entry_link;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Use {
    RollTable,
    Weights,
    Words,
}

/// The choices beside the preview.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The position of the table, in a text that has several.
    pub which: usize,
    /// The name that was typed, after the one in the text that it stands in for.
    pub renamed: Option<(String, String)>,
    pub used_as: Use,
    pub table: String,
    /// Empty for a new bank.
    pub bank: String,
    pub as_patterns: bool,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub editor: Editor,
    pub chosen: Memo<Option<RollTable>>,
    pub refusal: RwSignal<Option<String>>,
    options: RwSignal<Options>,
    draft: Draft<Options>,
}

impl Plan {
    /// The link says what the import is for, if the user came from a table or a bank.
    pub fn new(editor: Editor, tables: Memo<Arc<Vec<RollTable>>>) -> Self {
        let fragment = editor.router.fragment.get_untracked();
        let (table, bank) = (fragment.get("table"), fragment.get("bank"));
        let draft = use_draft(format!("tables/import/for/{}/{}", table.unwrap_or_default(), bank.unwrap_or_default()));
        let options = RwSignal::new(draft.get_untracked().unwrap_or_else(|| Options {
            which: 0,
            renamed: None,
            used_as: match (table, bank) {
                (Some(_), _) => Use::Weights,
                (_, Some(_)) => Use::Words,
                _ => Use::RollTable,
            },
            table: table.unwrap_or("rarity").to_owned(),
            bank: bank.unwrap_or_default().to_owned(),
            as_patterns: false,
        }));
        let which = Memo::new(move |_| options.read().which);
        let chosen = Memo::new(move |_| tables.with(|tables| tables.get(which.get()).or(tables.first()).cloned()));
        Self { editor, chosen, refusal: RwSignal::new(None), options, draft }
    }

    pub fn options(self) -> Options {
        self.options.get()
    }

    pub fn revise(self, change: impl FnOnce(&mut Options)) {
        self.options.update(change);
        self.draft.set(self.options.get_untracked());
        self.refusal.set(None);
    }

    fn name_in_text(self) -> String {
        self.chosen.with(|table| table.as_ref().map(|table| table.name.clone()).unwrap_or_default())
    }

    /// What the table is to be called.
    pub fn name(self) -> String {
        match (self.options().renamed, self.name_in_text()) {
            (Some((original, typed)), name) if original == name => typed,
            (_, name) => name,
        }
    }

    pub fn rename(self, typed: String) {
        let renamed = Some((self.name_in_text(), typed));
        self.revise(|options| options.renamed = renamed);
    }

    /// Empties the importer once its work is done, or else says why it is not.
    pub fn finish(self, done: Result<(), String>) {
        if done.is_ok() {
            pasted().clear();
            self.draft.clear();
            withdraw("import");
        }
        self.refusal.try_set(done.err().map(|why| format!("Nothing was changed. {why}")));
    }

    /// Puts `overlay` in force, and opens the entry that it changed.
    pub fn apply(self, overlay: &Overlay, done: &str, section: Section, id: &str) {
        self.finish(if overlay.to_string().len() > MAX_UNPACKED_BYTES {
            Err("The tables would be larger than the limit of 4 MB. Import fewer rows.".to_owned())
        } else {
            self.editor.apply(overlay, done).map(|()| self.editor.router.push(entry_link(section, id)))
        });
    }
}
