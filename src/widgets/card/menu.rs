//! The ways to get cards out of the page.

use leptos::prelude::*;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::{Card, Request, System};
use std::sync::Arc;

use super::{Why, picture};
use crate::state::terms::terms;
use crate::ui::browser::{copy_text, download};
use crate::ui::{Glyph, Menu, confirm, menu_item, print};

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

fn export_items(source: &Source) -> Vec<AnyView> {
    let write = |format: Format| {
        let source = source.clone();
        move || {
            let (export, cards) = source();
            let export = export.in_terms(untrack(terms));
            let title =
                if let ("", [card]) = (export.title.as_str(), &cards[..]) { &card.item.name } else { &export.title };
            (file_stem(title), export.to_text(format, &cards))
        }
    };
    let copies = [("Copy as text", Format::Text), ("Copy as Markdown", Format::Markdown)].map(|(label, format)| {
        let write = write(format);
        menu_item(label, move || copy_text(&write().1, "Copied."))
    });
    let files = FILES.map(|(label, format, extension, media_type)| {
        let write = write(format);
        menu_item(label, move || {
            let (stem, text) = write();
            download(&format!("{stem}.{extension}"), &format!("{media_type};charset=utf-8"), text.as_bytes());
            if matches!(format, Format::Json | Format::Csv) && untrack(terms) != System::Generic {
                confirm("JSON and CSV files hold generic stats, whatever the game terms.");
            }
        })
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
    items.push(menu_item("PNG picture", move || picture::download(pictured.clone(), untrack(terms))));
    items.extend(export_items(&(Arc::new(move || (Export::default(), vec![(*card).clone()])) as Source)));
    items
}

/// Exports or prints all the cards of a view.
#[component]
pub fn ExportMenu(source: impl Fn() -> (Export, Vec<Card>) + Send + Sync + 'static) -> impl IntoView {
    let source: Source = Arc::new(source);
    view! { <Menu label="Export" icon=Glyph::Download>{menu_item("Print cards", print)}{export_items(&source)}</Menu> }
}
