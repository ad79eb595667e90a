//! The table that was read, and what the user has chosen to make of it.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::import::{Correction, GridReading, Import, Odds, RollTable};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Reading, pasted, read};
use crate::state::drafts::{Draft, use_draft};
use crate::ui::withdraw;
use crate::views::tables::editor::Editor;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Use {
    RollTable,
    Weights,
    Words,
}

/// What the user has said of each grid. It holds while the text opens as it did, so mending a row does not lose it.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Corrections {
    first_line: String,
    by_grid: BTreeMap<usize, Correction>,
}

fn first_line(text: &str) -> String {
    text.trim_start().chars().take(200).take_while(|letter| !letter.is_control() || *letter == '\t').collect()
}

/// The choices beside the preview.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// The position of the grid in a text that has several, and of the table among those that the grid gives.
    #[serde(default)]
    pub grid: usize,
    pub which: usize,
    #[serde(default)]
    corrections: Corrections,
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
    pub reading: Memo<Reading>,
    pub import: Memo<Option<Arc<Import>>>,
    pub grid: Memo<Option<GridReading>>,
    pub chosen: Memo<Option<RollTable>>,
    pub refusal: RwSignal<Option<String>>,
    place: Memo<(usize, usize)>,
    corrections: Memo<Corrections>,
    options: RwSignal<Options>,
    draft: Draft<Options>,
}

impl Plan {
    /// The link says what the import is for, if the user came from a table or a bank.
    pub fn new(editor: Editor, text: RwSignal<String>) -> Self {
        let fragment = editor.router.fragment.get_untracked();
        let (table, bank) = (fragment.get("table"), fragment.get("bank"));
        let draft = use_draft(format!("tables/import/for/{}/{}", table.unwrap_or_default(), bank.unwrap_or_default()));
        let options = RwSignal::new(draft.get_untracked().unwrap_or_else(|| Options {
            grid: 0,
            which: 0,
            corrections: Corrections::default(),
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
        let corrections = Memo::new(move |_| {
            let (kept, first_line) = (options.read().corrections.clone(), first_line(&text.read()));
            if kept.first_line == first_line { kept } else { Corrections { first_line, by_grid: BTreeMap::new() } }
        });
        // Weights and words have no use for a row of nothing.
        let needs_shares = Memo::new(move |_| matches!(options.read().used_as, Use::Weights | Use::Words));
        let reading = Memo::new(move |_| {
            let (corrections, odds) = (corrections.get(), needs_shares.get().then_some(Odds::Shares));
            read(&text.read(), &|at| {
                let mut correction = corrections.by_grid.get(&at).cloned().unwrap_or_default();
                correction.odds = correction.odds.or(odds);
                correction
            })
        });
        let import = Memo::new(move |_| if let Reading::Tables(import) = reading.get() { Some(import) } else { None });
        let place = Memo::new(move |_| {
            let (at, which) = options.with(|options| (options.grid, options.which));
            let count = import.get().and_then(|import| Some(import.grids.get(at)?.tables.len()));
            count.map_or((0, 0), |count| (at, if which < count { which } else { 0 }))
        });
        let grid = Memo::new(move |_| import.get()?.grids.get(place.get().0).cloned());
        let chosen = Memo::new(move |_| {
            let (import, (at, which)) = (import.get()?, place.get());
            import.tables.get(import.grids.get(at)?.tables.clone().nth(which)?).cloned()
        });
        Self { editor, reading, import, grid, chosen, refusal: RwSignal::new(None), place, corrections, options, draft }
    }

    /// The grid that is shown, and which of its tables.
    pub fn place(self) -> (usize, usize) {
        self.place.get()
    }

    /// What the user has said of the grid that is shown.
    pub fn correction(self) -> Correction {
        self.corrections.read().by_grid.get(&self.place().0).cloned().unwrap_or_default()
    }

    pub fn correct(self, change: impl FnOnce(&mut Correction)) {
        let mut corrections = self.corrections.get();
        change(corrections.by_grid.entry(self.place().0).or_default());
        self.revise(|options| options.corrections = corrections);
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
            self.options.try_update(|options| options.corrections = Corrections::default());
            withdraw("import");
        }
        self.refusal.try_set(done.err().map(|why| format!("Nothing was changed. {why}")));
    }

    /// Puts `overlay` in force, and opens the entry that it changed.
    pub fn apply(self, overlay: &Overlay, done: &str, section: Section, id: &str) {
        self.finish(self.editor.import(overlay, done, section, id));
    }
}
