//! The ways to get cards out of the page.

use leptos::prelude::*;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Card, Request, System};
use std::sync::Arc;
use wasm_bindgen_futures::spawn_local;

use super::{Why, picture};
use crate::state::terms::terms;
use crate::ui::browser::{copy_text, download};
use crate::ui::{Glyph, Menu, alert, confirm, menu_item, part, print};

const FILES: [(&str, Format, &str, &str); 5] = [
    ("Text file", Format::Text, "txt", "text/plain"),
    ("Markdown file", Format::Markdown, "md", "text/markdown"),
    ("JSON file", Format::Json, "json", "application/json"),
    ("CSV file", Format::Csv, "csv", "text/csv"),
    ("Foundry VTT roll table", Format::Foundry, "foundry.json", "application/json"),
];

/// What to export, asked for at the moment of exporting.
type Source = Arc<dyn Fn() -> (Export, Vec<Card>) + Send + Sync>;

/// A file name, without its extension, that every system accepts.
pub(super) fn file_stem(title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric() && c != '\'').filter(|word| !word.is_empty()).take(8);
    let stem: String = words.collect::<Vec<_>>().join("-").replace('\'', "").chars().take(80).collect();
    if stem.is_empty() { "loot".to_owned() } else { stem.to_ascii_lowercase() }
}

/// The code that writes files and pictures, which the first cards do not wait for.
struct Writers {
    text: fn(&Export, Format, &[Card]) -> String,
    picture: fn(Arc<Card>, System),
}

part!(writers: Writers = Writers { text: Export::to_text, picture: picture::download });

fn with_writers(work: impl FnOnce(Writers) + 'static) {
    spawn_local(async move {
        match writers().await {
            Ok(writers) => work(writers),
            Err(_) => _ = alert("The code for exports could not be fetched. Check your connection and try again."),
        }
    });
}

/// Writes what `source` has now, and hands `deliver` a file's stem and the text.
fn write(source: &Source, format: Format, deliver: impl FnOnce(String, String) + 'static) {
    let (export, cards) = source();
    let export = export.in_terms(untrack(terms));
    let title = if let ("", [card]) = (export.title.as_str(), &cards[..]) { &card.item.name } else { &export.title };
    let stem = file_stem(title);
    with_writers(move |writers| deliver(stem, (writers.text)(&export, format, &cards)));
}

fn export_items(source: &Source) -> Vec<AnyView> {
    // Fetched as the menu opens, since a browser allows copying only just after a click.
    spawn_local(async { drop(writers().await) });
    let copies = [("Copy as text", Format::Text), ("Copy as Markdown", Format::Markdown)].map(|(label, format)| {
        let source = source.clone();
        menu_item(label, move || write(&source, format, |_, text| copy_text(&text, "Copied.")))
    });
    let files = FILES.map(|(label, format, extension, media_type)| {
        let source = source.clone();
        let save = move |stem: String, text: String| {
            download(&format!("{stem}.{extension}"), &format!("{media_type};charset=utf-8"), text.as_bytes());
            if matches!(format, Format::Json | Format::Csv) && untrack(terms) != System::Generic {
                confirm("JSON and CSV files hold generic stats, whatever the game terms.");
            }
        };
        menu_item(label, move || write(&source, format, save))
    });
    copies.into_iter().chain([view! { <hr /> }.into_any()]).chain(files).collect()
}

/// The menu items that share one card. `request` is its link, if it still has one.
pub fn share_items(card: Arc<Card>, request: Option<Request>, why: Why) -> Vec<AnyView> {
    let mut items = Vec::new();
    if let Some(request) = request {
        items.push(menu_item("Why this item?", move || why.ask(&request)));
    }
    let pictured = card.clone();
    items.push(menu_item("PNG picture", move || {
        let (card, system) = (pictured.clone(), untrack(terms));
        with_writers(move |writers| (writers.picture)(card, system));
    }));
    items.extend(export_items(&(Arc::new(move || (Export::default(), vec![(*card).clone()])) as Source)));
    items
}

/// Exports or prints all the cards of a view.
#[component]
pub fn ExportMenu(source: impl Fn() -> (Export, Vec<Card>) + Send + Sync + 'static) -> impl IntoView {
    let source: Source = Arc::new(source);
    view! { <Menu label="Export" icon=Glyph::Download>{menu_item("Print cards", print)}{export_items(&source)}</Menu> }
}
