//! The game master's key: for each numbered card that the players hold, all that it leaves out.

use leptos::prelude::*;
use lootwright_engine::blocks::{Block, Blocks, Line, Reader};
use lootwright_engine::export::Export;
use lootwright_engine::{Card, System};
use std::any::Any;
use std::cell::RefCell;

use super::append;
use crate::ui::browser::listen;

thread_local! {
    /// The key that is being printed. While it is on the page, nothing else is on paper.
    static ON_PAPER: RefCell<Option<Box<dyn Any>>> = {
        listen("afterprint", |_| drop(ON_PAPER.take()));
        RefCell::default()
    };
}

/// Prints the key to `theirs`, which are the players' cards of `cards`.
pub fn print(export: &Export, cards: &[Card], theirs: &[Card], system: System) {
    let compose = |card: &Card| card.compose(system, Reader::GameMaster);
    let entries: Vec<_> = cards
        .iter()
        .zip(theirs)
        .filter(|(card, _)| export.shows_card(card))
        .map(|(card, theirs)| (compose(card), compose(theirs)))
        .collect();
    let title = &export.title;
    let heading = if title.is_empty() { "Game master's key".to_owned() } else { format!("Game master's key: {title}") };
    let entry = |(whole, theirs)| view! { <Entry whole theirs /> };
    let key = move || view! { <section class="key"><h2>{heading}</h2><ol>{entries.into_iter().map(entry).collect_view()}</ol></section> };
    ON_PAPER.with(|shown| shown.replace(append(move || key().into_any())));
    crate::ui::print();
}

#[component]
fn Entry(whole: Blocks, theirs: Blocks) -> impl IntoView {
    let alias = (theirs.title != whole.title).then(|| format!("shown as {}", theirs.title));
    let about: Vec<String> = [whole.badge].into_iter().chain(whole.asides).chain(whole.price).chain(alias).collect();
    let paragraph = |block: &Block| {
        let label = match block {
            Block::Curse(..) => "Curse: ",
            Block::Hook(_) => "Hook: ",
            Block::Note(_) => "Note: ",
            Block::Quirk(_) => "Quirk: ",
            Block::Set(_) => "Set: ",
            _ => "",
        };
        let line = |line: &Line| view! { " "<b>{line.label.clone()}":"</b>" "{line.text.clone()} };
        view! { <p><b>{label}</b>{block.text().to_owned()}{block.lines().into_iter().map(line).collect_view()}</p> }
    };
    let hidden = whole.body.iter().filter(|block| !theirs.body.contains(block));
    view! { <li><h3>{whole.title}</h3><p><i>{about.join(", ")}</i></p>{hidden.map(paragraph).collect_view()}</li> }
}
