//! Toasts for errors and confirmations, and announcements for screen readers. Each can be raised from anywhere.

use leptos::prelude::*;
use std::rc::Rc;
use std::time::Duration;

use super::{Glyph, glyph, serial, shortcut};

const MOST_SHOWN: usize = 4;
const PLAIN_SECONDS: u64 = 4;
const ACTION_SECONDS: u64 = 15;

type Action = Rc<dyn Fn()>;

#[derive(Clone)]
struct Toast {
    id: u32,
    is_error: bool,
    text: String,
    action: Option<(&'static str, Action)>,
    topic: &'static str,
}

thread_local! {
    static TOASTS: std::cell::RefCell<Vec<Toast>> = const { std::cell::RefCell::new(Vec::new()) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static ANNOUNCED: ArcRwSignal<String> = ArcRwSignal::default();
}

/// A toast that was just raised.
pub struct Notice(u32);

impl Notice {
    /// Adds a button, which also closes the toast. The toast may outlive the view that raised it.
    pub fn action(self, label: &'static str, action: impl Fn() + 'static) {
        self.attach(label, Rc::new(action));
    }

    /// Takes the place of any earlier toast on this topic, and can be taken down by [`withdraw`].
    pub fn about(self, topic: &'static str) -> Self {
        withdraw(topic);
        self.edit(&|toast| toast.topic = topic);
        self
    }

    fn attach(self, label: &'static str, action: Action) {
        self.edit(&|toast| toast.action = Some((label, action.clone())));
    }

    fn edit(&self, change: &dyn Fn(&mut Toast)) {
        TOASTS.with_borrow_mut(|toasts| toasts.iter_mut().filter(|toast| toast.id == self.0).for_each(change));
    }
}

/// Takes down the toast on a topic, once what it offers can no longer be done.
pub fn withdraw(topic: &str) {
    remove(&|toast| toast.topic == topic);
}

/// Takes down the errors that only tell of what was on the screen. One with a button may be the way to save something.
pub fn dismiss_errors() {
    remove(&|toast| toast.is_error && toast.action.is_none());
}

/// Shows an error until it is dismissed.
pub fn alert(text: impl ToString) -> Notice {
    raise(text.to_string(), true)
}

/// Shows for a few seconds that something was done.
pub fn confirm(text: impl ToString) -> Notice {
    raise(text.to_string(), false)
}

/// Tells screen readers about a new result.
pub fn announce(text: impl ToString) {
    let mut text = text.to_string();
    ANNOUNCED.with(|announced| {
        // A live region is silent when its text stays the same.
        if announced.with_untracked(|last| *last == text) {
            text.push('\u{a0}');
        }
        announced.set(text);
    });
}

fn raise(text: String, is_error: bool) -> Notice {
    let id = serial();
    // Long text gets time to be read.
    let seconds = PLAIN_SECONDS + text.len() as u64 / 25;
    TOASTS.with_borrow_mut(|toasts| {
        toasts.retain(|old| if old.is_error { old.text != text } else { old.action.is_some() });
        if toasts.len() >= MOST_SHOWN {
            toasts.remove(toasts.iter().position(|old| !old.is_error).unwrap_or(0));
        }
        toasts.push(Toast { id, is_error, text, action: None, topic: "" });
    });
    CHANGED.with(Notify::notify);
    if !is_error {
        let expire = move || match find(id).and_then(|toast| toast.action) {
            Some(_) => set_timeout(move || expire_when_left(id), Duration::from_secs(ACTION_SECONDS - PLAIN_SECONDS)),
            None => dismiss(id),
        };
        set_timeout(expire, Duration::from_secs(seconds));
    }
    Notice(id)
}

/// A button does not vanish from under the pointer or the focus.
fn expire_when_left(id: u32) {
    if matches!(document().query_selector(".toast:hover, .toast:focus-within"), Ok(Some(_))) {
        set_timeout(move || expire_when_left(id), Duration::from_secs(PLAIN_SECONDS));
    } else {
        dismiss(id);
    }
}

fn find(id: u32) -> Option<Toast> {
    TOASTS.with_borrow(|toasts| toasts.iter().find(|toast| toast.id == id).cloned())
}

fn dismiss(id: u32) {
    remove(&|toast| toast.id == id);
}

fn remove(is_done: &dyn Fn(&Toast) -> bool) {
    TOASTS.with_borrow_mut(|toasts| toasts.retain(|toast| !is_done(toast)));
    CHANGED.with(Notify::notify);
}

fn act(id: u32) {
    let action = find(id).and_then(|toast| toast.action);
    dismiss(id);
    if let Some((_, action)) = action {
        action();
    }
}

fn undo_latest() {
    let undoes = |toast: &&Toast| matches!(toast.action, Some(("Undo", _)));
    TOASTS.with_borrow(|toasts| toasts.iter().rfind(undoes).map(|toast| toast.id)).into_iter().for_each(act);
}

fn toast_view(id: u32) -> Option<impl IntoView> {
    let Toast { is_error, text, action, .. } = find(id)?;
    Some(view! {
        <div class="toast" class:danger=is_error>
            <p role=is_error.then_some("alert")>{text}</p>
            {action.map(|(label, _)| view! { <button on:click=move |_| act(id)>{label}</button> })}
            <button class="icon quiet" aria-label="Dismiss" on:click=move |_| dismiss(id)>{glyph(Glyph::Close)}</button>
        </div>
    })
}

/// Where notices appear.
#[component]
pub fn Notices() -> impl IntoView {
    // A toast is many presses of Tab away.
    shortcut("z", "Undo, while a notice offers it", undo_latest);
    let list = |errors: bool| {
        let ids = move || {
            CHANGED.with(Track::track);
            TOASTS.with_borrow(|toasts| {
                toasts.iter().filter(|toast| toast.is_error == errors).map(|toast| toast.id).collect::<Vec<_>>()
            })
        };
        view! { <For each=ids key=|id| *id children=toast_view /> }
    };
    view! {
        <section class="notices" aria-label="Notices">
            <div>{list(true)}</div>
            <div role="status" aria-atomic="false">{list(false)}</div>
            <p class="visually-hidden" id="announcer" aria-live="polite">{|| ANNOUNCED.with(Get::get)}</p>
        </section>
    }
}
