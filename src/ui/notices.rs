//! Toasts for errors and confirmations, and announcements for screen readers. Each can be raised from anywhere.

use leptos::prelude::*;
use std::cell::{Cell, RefCell};
use std::time::Duration;

use super::{Glyph, glyph, serial, shortcut};

/// More would cover too much of a phone.
const MOST_ERRORS: usize = 2;
const PLAIN_SECONDS: u64 = 4;
const ACTION_SECONDS: u64 = 15;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Error,
    Confirmation,
    /// Only the newest is shown. The others wait behind it.
    Undo,
}

struct Toast {
    id: u32,
    kind: Kind,
    text: String,
    button: Option<Button>,
    topic: &'static str,
}

struct Button {
    label: &'static str,
    action: Box<dyn FnOnce()>,
}

thread_local! {
    /// Oldest first.
    static TOASTS: RefCell<Vec<Toast>> = RefCell::default();
    static CHANGED: ArcTrigger = ArcTrigger::new();
    static ANNOUNCED: ArcRwSignal<String> = ArcRwSignal::default();
    /// Names the last use of the Undo notice, from which its time runs.
    static UNDO_TURN: Cell<u32> = const { Cell::new(0) };
}

/// A toast that was just raised. It may outlive the view that raised it.
#[derive(Clone, Copy)]
pub struct Notice(u32);

impl Notice {
    /// Adds a button, which also closes the toast.
    pub fn action(self, label: &'static str, action: impl FnOnce() + 'static) {
        self.edit(|toast| toast.button = Some(Button { label, action: Box::new(action) }));
    }

    /// Offers Undo. `undo` must take back its own change and no other, whatever has happened since.
    pub fn undo(self, undo: impl FnOnce() + 'static) {
        self.edit(|toast| {
            toast.kind = Kind::Undo;
            toast.button = Some(Button { label: "Undo", action: Box::new(undo) });
        });
        renew_undo();
    }

    /// Takes the place of any earlier toast on this topic, and can be taken down by [`withdraw`].
    pub fn about(self, topic: &'static str) -> Self {
        withdraw(topic);
        self.edit(|toast| toast.topic = topic);
        self
    }

    /// Takes it down, once what it offers can no longer be done.
    pub fn withdraw(self) {
        remove(|toast| toast.id == self.0);
    }

    fn edit(&self, change: impl FnOnce(&mut Toast)) {
        TOASTS.with_borrow_mut(|toasts| toasts.iter_mut().find(|toast| toast.id == self.0).map(change));
    }
}

/// Takes down the toast on a topic, once what it offers can no longer be done.
pub fn withdraw(topic: &str) {
    remove(|toast| toast.topic == topic);
}

/// Takes down the errors that only tell of what was on the screen. One with a button may be the way to save something.
pub fn dismiss_errors() {
    remove(|toast| toast.kind == Kind::Error && toast.button.is_none());
}

/// Shows an error until it is dismissed.
pub fn alert(text: impl ToString) -> Notice {
    raise(text.to_string(), Kind::Error)
}

/// Shows for a few seconds that something was done.
pub fn confirm(text: impl ToString) -> Notice {
    let text = text.to_string();
    // Long text gets time to be read.
    let seconds = PLAIN_SECONDS + text.len() as u64 / 25;
    let Notice(id) = raise(text, Kind::Confirmation);
    let is_this = move |toast: &Toast| toast.id == id && toast.kind == Kind::Confirmation;
    set_timeout(move || remove(|toast| is_this(toast) && toast.button.is_none()), Duration::from_secs(seconds));
    after_being_left(seconds + ACTION_SECONDS - PLAIN_SECONDS, move || remove(is_this));
    Notice(id)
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

fn raise(text: String, kind: Kind) -> Notice {
    let id = serial();
    TOASTS.with_borrow_mut(|toasts| add(toasts, Toast { id, kind, text, button: None, topic: "" }));
    CHANGED.with(Notify::notify);
    Notice(id)
}

/// Adds a toast, and drops those that it makes needless. No Undo is ever dropped.
fn add(toasts: &mut Vec<Toast>, new: Toast) {
    toasts.retain(|old| match old.kind {
        Kind::Error => old.text != new.text,
        Kind::Confirmation => old.button.is_some() && new.kind == Kind::Error,
        Kind::Undo => true,
    });
    let errors = || toasts.iter().filter(|old| old.kind == Kind::Error);
    if new.kind == Kind::Error && errors().count() >= MOST_ERRORS {
        let least_needed = errors().min_by_key(|old| old.button.is_some()).map(|old| old.id);
        toasts.retain(|old| Some(old.id) != least_needed);
    }
    toasts.push(new);
}

/// Gives every waiting Undo its full time again.
fn renew_undo() {
    let turn = serial();
    UNDO_TURN.set(turn);
    after_being_left(ACTION_SECONDS, move || remove(|toast| toast.kind == Kind::Undo && UNDO_TURN.get() == turn));
}

/// A button does not vanish from under the pointer or the focus.
fn after_being_left(seconds: u64, expire: impl FnOnce() + 'static) {
    let check = move || match document().query_selector(".toast:hover, .toast:focus-within") {
        Ok(Some(_)) => after_being_left(PLAIN_SECONDS, expire),
        _ => expire(),
    };
    set_timeout(check, Duration::from_secs(seconds));
}

fn remove(is_done: impl Fn(&Toast) -> bool) {
    TOASTS.with_borrow_mut(|toasts| toasts.retain(|toast| !is_done(toast)));
    CHANGED.with(Notify::notify);
}

fn press(id: u32) {
    let toast = TOASTS.with_borrow_mut(|toasts| Some(toasts.remove(toasts.iter().position(|toast| toast.id == id)?)));
    CHANGED.with(Notify::notify);
    let Some(Toast { kind, button: Some(button), .. }) = toast else { return };
    if kind == Kind::Undo {
        renew_undo();
    }
    (button.action)();
}

/// Oldest first. Reactive.
fn ids_of(kind: Kind) -> Vec<u32> {
    CHANGED.with(Track::track);
    TOASTS.with_borrow(|toasts| toasts.iter().filter(|toast| toast.kind == kind).map(|toast| toast.id).collect())
}

#[component]
fn ToastBar(id: u32) -> impl IntoView {
    let shown = |toast: &Toast| (toast.kind, toast.text.clone(), toast.button.as_ref().map(|button| button.label));
    let (kind, text, label) = TOASTS.with_borrow(|toasts| toasts.iter().find(|toast| toast.id == id).map(shown))?;
    let earlier = move || {
        let count = ids_of(Kind::Undo).len().saturating_sub(1);
        (kind == Kind::Undo && count > 0).then(|| view! { <span class="hint">{format!("+{count} earlier")}</span> })
    };
    let dismiss = move |_| remove(|toast| toast.id == id || (kind == Kind::Undo && toast.kind == kind));
    let is_error = kind == Kind::Error;
    Some(view! {
        <div class="toast" class:danger=is_error>
            <p role=is_error.then_some("alert")>{text}</p>
            {earlier}
            {label.map(|label| view! { <button on:click=move |_| press(id)>{label}</button> })}
            <button class="icon quiet" aria-label="Dismiss" on:click=dismiss>{glyph(Glyph::Close)}</button>
        </div>
    })
}

/// Where notices appear.
#[component]
pub fn Notices() -> impl IntoView {
    let newest_undo = || ids_of(Kind::Undo).pop();
    // A toast is many presses of Tab away.
    shortcut("z", "Undo, while a notice offers it", move || newest_undo().into_iter().for_each(press));
    let confirmations = move || ids_of(Kind::Confirmation).into_iter().chain(newest_undo());
    view! {
        <section class="notices" aria-label="Notices">
            <div><For each=|| ids_of(Kind::Error) key=|id| *id let:id><ToastBar id /></For></div>
            <div role="status" aria-atomic="false"><For each=confirmations key=|id| *id let:id><ToastBar id /></For></div>
            <p class="visually-hidden" id="announcer" aria-live="polite">{|| ANNOUNCED.with(Get::get)}</p>
        </section>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_after(raised: &[(Kind, &str)]) -> Vec<String> {
        let mut toasts = Vec::new();
        for (id, &(kind, text)) in (0..).zip(raised) {
            let button = (text == "rescue").then(|| Button { label: "Download", action: Box::new(|| ()) });
            add(&mut toasts, Toast { id, kind, text: text.to_owned(), button, topic: "" });
        }
        toasts.into_iter().map(|toast| toast.text).collect()
    }

    #[test]
    fn no_undo_gives_way() {
        assert_eq!(left_after(&[(Kind::Undo, "deleted"); 9]).len(), 9);
    }

    #[test]
    fn an_error_with_a_button_outlasts_plain_ones() {
        let raised = [(Kind::Error, "rescue"), (Kind::Error, "first"), (Kind::Error, "second")];
        assert_eq!(left_after(&raised), ["rescue", "second"]);
    }

    #[test]
    fn a_confirmation_replaces_the_last() {
        assert_eq!(left_after(&[(Kind::Confirmation, "first"), (Kind::Confirmation, "second")]), ["second"]);
    }
}
