//! Parts and values that follow signals. Each hands its closure to one shared copy of the machinery.

use leptos::prelude::*;
use std::sync::Arc;

use super::{IntoNode, Node, nothing};

type Build<T> = Arc<dyn Fn(T) -> Node + Send + Sync>;

/// A part that is built again when a signal that it reads changes. Keep focusable controls outside it where possible.
pub fn live(build: impl Fn() -> Node + Send + Sync + 'static) -> Node {
    fn erased(build: Arc<dyn Fn() -> Node + Send + Sync>) -> Node {
        Node::new(move || build().view())
    }
    erased(Arc::new(build))
}

/// A part that is built again only when `key` gives another number, so that its controls keep the focus.
pub fn keyed(
    key: impl Fn() -> usize + Send + Sync + 'static,
    build: impl Fn(usize) -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(key: Box<dyn Fn() -> usize + Send + Sync>, build: Box<dyn Fn(usize) -> Node + Send + Sync>) -> Node {
        let key = Memo::new(move |_| key());
        live(move || {
            let key = key.get();
            untrack(|| build(key))
        })
    }
    erased(Box::new(key), Box::new(build))
}

/// A signal that is worked out on each read.
pub fn derive<T: Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    Signal::derive(Box::new(read) as Box<dyn Fn() -> T + Send + Sync>)
}

/// A derived value whose readers hear only of real changes.
pub fn memo<T: PartialEq + Send + Sync + 'static>(read: impl Fn() -> T + Send + Sync + 'static) -> Signal<T> {
    fn erased<T: PartialEq + Send + Sync + 'static>(read: Box<dyn Fn() -> T + Send + Sync>) -> Signal<T> {
        Memo::new(move |_| read()).into()
    }
    erased(Box::new(read))
}

/// Runs `act` now and whenever a signal that it reads changes.
pub fn effect(act: impl Fn() + 'static) {
    fn erased(act: Box<dyn Fn()>) {
        Effect::new(act);
    }
    erased(Box::new(act));
}

/// A row for each key. Rows stay, and keep the focus, for as long as their keys do.
pub fn each(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    row: impl Fn(String) -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(keys: Signal<Vec<String>>, row: Build<String>) -> Node {
        view! { <For each=move || keys.get() key=String::clone children=move |key| untrack(|| row(key).view()) /> }
            .node()
    }
    erased(memo(keys), Arc::new(row))
}

/// A part that is there while `holds`.
pub fn when(
    holds: impl Fn() -> bool + Send + Sync + 'static,
    build: impl Fn() -> Node + Send + Sync + 'static,
) -> Node {
    fn erased(holds: Signal<bool>, build: Box<dyn Fn() -> Node + Send + Sync>) -> Node {
        keyed(move || holds.get().into(), move |holds| if holds == 1 { build() } else { nothing() })
    }
    erased(derive(holds), Box::new(build))
}
