//! Tells views when the page is being printed, so that a list shown in part can be whole on paper.

use leptos::prelude::*;
use std::time::Duration;

use super::browser::listen;

thread_local! {
    static PRINTING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

fn set_printing(now: bool) {
    PRINTING.with(|printing| printing.maybe_update(|before| std::mem::replace(before, now) != now));
}

/// Follows the browser's own Print. Leptos redraws in microtasks, which run as soon as the listener returns.
pub fn follow_printing() {
    listen("beforeprint", |_| set_printing(true));
    listen("afterprint", |_| set_printing(false));
}

/// True from `beforeprint` to `afterprint`.
pub fn printing() -> Signal<bool> {
    PRINTING.with(|printing| printing.clone().into())
}

/// Opens the browser's print dialog.
pub fn print() {
    // No microtask runs while a script is waiting on `print()`, so the views are redrawn first.
    set_printing(true);
    set_timeout(|| drop(window().print()), Duration::ZERO);
}
