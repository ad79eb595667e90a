//! The choice of what a new set starts from.

use lootwright_engine::Edition;
use lootwright_engine::content::{Overlay, TablesFile};

use super::super::ask::{Answer, Question};
use super::super::editor::Editor;
use super::super::sets::{adopt, read_set};
use super::home;
use crate::state::editing::unused_name;
use crate::ui::Choice;

const STARTER: &str = include_str!("../../../../content/starters/derelict.json");

/// Asks for a name and a starting point, then puts the new set in force.
pub fn ask_for_new_set(editor: Editor) {
    let act = move |Answer { name, original }: &Answer| {
        let mut file = match original.as_str() {
            "empty" => TablesFile::new("", Edition::NEWEST, Overlay::blank()),
            "starter" => read_set(STARTER)?,
            _ => TablesFile::new("", Edition::NEWEST, Overlay::default()),
        };
        file.name.clone_from(name);
        let has_guide = file.overlay.is_blank();
        adopt(editor, file)?;
        if has_guide {
            editor.router.push(home());
        }
        Ok(())
    };
    let mut question = Question::new("New set of tables", &unused_name("My tables"), act);
    question.originals = vec![
        Choice::new("", "A copy of the built-in tables"),
        Choice::new("empty", "Empty, for your own game"),
        Choice::new("starter", "Derelict, a science-fiction starter"),
    ];
    editor.asker.ask(question);
}
