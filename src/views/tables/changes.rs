//! All that the set in force changes, what can never drop, and how long its links are.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::{Request, grouped};

use super::browse::list;
use super::editor::Editor;
use super::names::bank_of;
use super::{sets, title};
use crate::ui::Glyph;
use crate::ui::browser::url_of;
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::kit::{Node, banner, block, button, hint, live, memo, text, when, words};

pub fn view(editor: Editor) -> Node {
    let changed = memo(move || {
        let mut keys: Vec<String> = Vec::new();
        for (section, id, _) in editor.settled.get().overlay().changes() {
            let key = match section {
                Section::Phrase => format!("bank/{}", bank_of(id)),
                _ => format!("{}/{id}", section.key()),
            };
            if !keys.contains(&key) {
                keys.push(key);
            }
        }
        keys
    });
    let link = move || {
        let mut request = Request::new(&new_seed());
        (request.edition, request.overlay) = editor.workbench.own();
        request.to_fragment("items")
    };
    let export = move || button("", Some(Glyph::Download), "Export set", move || sets::export(editor));
    let sharing = move || {
        let length = url_of(&link()).len();
        let size = format!("A link with these tables has about {} characters", grouped(length as u64));
        if length > CHAT_SAFE_CHARS {
            return banner(&format!("{size}. Chat programs cut links past 2,000, so send the file."), export());
        }
        let copy = button("", Some(Glyph::Link), "Copy link", move || copy_link(&link()));
        block(
            "stack",
            vec![hint(&format!("{size}, and gives anyone the same items.")), block("row", vec![copy, export()])],
        )
    };
    let entries = move |keys| list(editor, keys, true.into(), String::new().into());
    let is_changed = move || !editor.tables.get().overlay().is_empty();
    let changes = move || {
        let reset = move || _ = editor.attempt(Overlay::default(), "reset everything");
        let reset = block("row", vec![button("danger", Some(Glyph::Undo), "Reset everything", reset)]);
        block("stack", vec![entries(changed), live(sharing), reset])
    };
    block(
        "stack",
        vec![
            title(words("Changes")),
            when(
                move || !is_changed(),
                || hint("These are the built-in tables. Change any weight or word, and it is listed here."),
            ),
            when(is_changed, changes),
            when(
                move || !editor.never.with(Vec::is_empty),
                move || block("stack", vec![text("h3", "", "Can never drop"), entries(editor.never)]),
            ),
        ],
    )
}
