//! Asks before a reload or a closed tab throws away what has been typed into a dialog.

use leptos::prelude::*;
use web_sys::Element;

use crate::ui::browser::listen;

/// A dialog's fields are built anew each time that it opens, so the mark goes with them.
const MARK: &str = "data-typed";

pub fn guard_typing() {
    listen("input", |event| {
        let field = event_target::<Element>(&event);
        if field.matches("dialog :is(textarea, input[type=text])") == Ok(true) {
            let _ = field.set_attribute(MARK, "");
        }
    });
    listen("beforeunload", |event| {
        if matches!(document().query_selector(&format!("dialog[open] [{MARK}]")), Ok(Some(_))) {
            event.prevent_default();
        }
    });
}
