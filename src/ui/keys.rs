//! Single-key shortcuts, and the dialog that lists them.

use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{Checkbox, Dialog, Handler, serial};
use crate::ui::browser::listen;

/// Where a key press is text, or picks from a list.
const TYPING: &str = "textarea, select, [contenteditable], input:not([type=radio], [type=checkbox], [type=range])";

#[derive(Clone)]
struct Shortcut {
    id: u32,
    key: &'static str,
    label: &'static str,
    action: Rc<dyn Fn()>,
}

thread_local! {
    static SHORTCUTS: RefCell<Vec<Shortcut>> = RefCell::default();
}

/// Runs `action` on `key` (lower case, such as "g") for as long as the calling component is mounted.
pub fn shortcut(key: &'static str, label: &'static str, action: impl Fn() + 'static) {
    register(Shortcut { id: serial(), key, label, action: Rc::new(action) });
}

fn register(shortcut: Shortcut) {
    let id = shortcut.id;
    SHORTCUTS.with_borrow_mut(|all| all.push(shortcut));
    on_cleanup(move || SHORTCUTS.with_borrow_mut(|all| all.retain(|shortcut| shortcut.id != id)));
}

fn pressed(event: &KeyboardEvent) {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|target| matches!(target.closest(TYPING), Ok(Some(_))));
    let in_dialog = matches!(document().query_selector("dialog[open]"), Ok(Some(_)));
    if typing || in_dialog || event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat() {
        return;
    }
    let key = event.key();
    let found = SHORTCUTS.with_borrow(|all| all.iter().rfind(|one| one.key.eq_ignore_ascii_case(&key)).cloned());
    if let Some(shortcut) = found {
        event.prevent_default();
        (shortcut.action)();
    }
}

/// Listens for shortcuts, and shows the button that lists them.
#[component]
pub fn KeyList(
    /// Speech input and some screen readers send stray letters, so shortcuts can be turned off.
    enabled: Signal<bool>,
    #[prop(into)] on_switch: Handler<bool>,
) -> impl IntoView {
    let open = RwSignal::new(false);
    shortcut("?", "List these keys", move || open.set(true));
    // Autofill sends key events that are not keyboard events.
    listen("keydown", move |event| event.dyn_ref().filter(|_| enabled.get_untracked()).into_iter().for_each(pressed));
    let rows = || {
        let row = |one: &Shortcut| view! { <dt><kbd>{one.key}</kbd></dt><dd>{one.label}</dd> };
        SHORTCUTS.with_borrow(|all| all.iter().map(row).collect_view())
    };
    view! {
        <button class="link" on:click=move |_| open.set(true)>"Keyboard shortcuts"</button>
        <Dialog open title="Keyboard shortcuts">
            <dl class="keys">{rows()}</dl>
            <Checkbox label="Use single-key shortcuts" checked=enabled on_change=on_switch />
        </Dialog>
    }
}
