//! Does the work of each way out. Nothing here is in the starting wasm.

mod key;
mod messages;
mod picture;
mod zip;

use leptos::prelude::*;
use lootwright_engine::export::{Export, Format};
use lootwright_engine::fragment::CHAT_SAFE_CHARS;
use lootwright_engine::handout::Handout;
use lootwright_engine::{Batch, Card, System, grouped};

use super::icon::drawing;
use super::ways::{Parcel, Way};
use crate::ui::browser::{copy_text, download, url_of};
use crate::ui::{alert, confirm};
use crate::widgets::download::{download_named, file_name};

pub fn send(way: Way, Parcel { loot, shown, system }: Parcel) {
    let cards = &shown.cards;
    if cards.is_empty() && shown.coins.is_none() && shown.shop.is_none() {
        alert("There are no cards to export.");
        return;
    }
    let mut export = Export::of(&shown).in_terms(system).with_drawings(drawing);
    if let Some(tables) = &loot.tables {
        export = export.with_columns_of(tables);
    }
    if export.title.is_empty() {
        loot.title.clone_into(&mut export.title);
    }
    match way {
        Way::Print => crate::ui::print(),
        Way::Key => key::print(&export, &loot.batch.cards, cards, system),
        Way::PlayersLink => copy_players_link(&export, &shown),
        Way::Picture => cards.iter().for_each(|card| picture::download(card.clone(), system)),
        Way::Copy(Format::Discord) => messages::copy(export.to_messages(cards)),
        Way::Copy(format) => copy_text(&export.to_text(format, cards), "Copied."),
        Way::File(Format::Obsidian) => save_notes(&export, cards),
        Way::File(format) => save(&export, format, cards, system),
    }
}

/// What a file is named after.
fn title<'a>(export: &'a Export, cards: &'a [Card]) -> &'a str {
    match (export.title.as_str(), cards) {
        ("", [card]) => &card.item.name,
        ("", _) => "loot",
        (title, _) => title,
    }
}

fn save(export: &Export, format: Format, cards: &[Card], system: System) {
    let (extension, media_type) = match format {
        Format::Text => ("txt", "text/plain"),
        Format::Markdown => ("md", "text/markdown"),
        Format::Csv => ("csv", "text/csv"),
        Format::Foundry => ("foundry.json", "application/json"),
        Format::FoundryItemLines => ("foundry-item.json", "application/json"),
        Format::FoundryActor => ("foundry-actor.json", "application/json"),
        Format::FiveETools => ("5etools.json", "application/json"),
        _ => ("json", "application/json"),
    };
    let media_type = format!("{media_type};charset=utf-8");
    download_named(title(export, cards), extension, &media_type, &export.to_text(format, cards));
    let advice = match format {
        Format::Json | Format::Csv if system != System::Generic => {
            "JSON and CSV files hold generic stats, whatever the game terms."
        }
        Format::FoundryItemLines => {
            "In Foundry, create an item of the same type, right-click it and choose Import Data."
        }
        Format::FoundryActor => "In Foundry, create an NPC, right-click it and choose Import Data.",
        _ => return,
    };
    confirm(advice);
}

/// One note as it is, and several in an archive.
fn save_notes(export: &Export, cards: &[Card]) {
    let files: Vec<_> = export.to_notes(cards).into_iter().map(|note| (note.name + ".md", note.text)).collect();
    if let [(name, text)] = &files[..] {
        return download(name, "text/markdown;charset=utf-8", text.as_bytes());
    }
    download(&file_name(title(export, cards), "zip"), "application/zip", &zip::archive(&files));
    confirm("Unzip the notes into a folder of your vault.");
}

fn copy_players_link(export: &Export, batch: &Batch) {
    match Handout::new(export, batch).to_fragment().map(|link| url_of(&link)) {
        Ok(url) if url.len() > CHAT_SAFE_CHARS => {
            let length = grouped(url.len() as u64);
            let advice = "chat programs may cut it. Send it by email, or a card at a time.";
            copy_text(&url, &format!("Players' link copied, but at {length} characters {advice}"));
        }
        Ok(url) => copy_text(&url, "Players' link copied. It holds no secrets and no seed."),
        Err(error) => _ = alert(error),
    }
}

/// Adds a view to the end of the page, until what is returned is dropped.
fn append(view: impl FnOnce() -> AnyView + 'static) -> Option<Box<dyn std::any::Any>> {
    Some(Box::new(leptos::mount::mount_to(document().body()?, view)))
}
