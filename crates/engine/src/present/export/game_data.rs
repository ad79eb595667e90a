//! Content and items as JSON, and icons as SVG files, for other game engines. `public/schemas` describes the JSON.

use serde::Serialize;
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::{Export, extras};
use crate::base::draw::{hash, mix, spell};
use crate::compile::Tables;
use crate::content::{Entry, Fields, Section};
use crate::items::{Card, Error, Generator, Item, Purpose, Request};
use crate::present::icon::{Drawings, Icon};

/// Of the two documents' format. Adding a field does not raise it.
const VERSION: u32 = 1;
/// The lists of an edition that bear on items, but are no [`Section`] because users cannot change them.
const FIXED_LISTS: [&str; 4] = ["shop", "trade", "bonus", "magic-price"];

/// Why items cannot be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The request gives none. Nothing has been written.
    #[error(transparent)]
    Request(#[from] Error),
    /// The writer failed.
    #[error("The items cannot be written")]
    Io(#[from] io::Error),
}

/// Icons, each under the name of its file.
#[derive(Clone, Debug, Default)]
pub struct IconFiles(BTreeMap<String, Icon>);

impl IconFiles {
    /// Each base type's icon as `ID.svg`, in the colors that it was drawn in.
    pub fn of_bases(tables: &Tables) -> Self {
        let file = |base: &Entry| (format!("{}.svg", base.id), Icon::plain(base.text_or("icon", &base.id)));
        Self(tables.entries(Section::Base).filter(|base| !base.flag("off")).map(file).collect())
    }

    /// The name and text of each file. A name is a plain one, with no folder in it.
    pub fn draw(&self, drawings: Drawings) -> impl ExactSizeIterator<Item = (&str, String)> {
        // Engines turn an SVG into a texture of the size that it states.
        let svg =
            move |icon: &Icon| icon.svg(drawings, "shape").replacen("<svg", "<svg width=\"256\" height=\"256\"", 1);
        self.0.iter().map(move |(name, icon)| (name.as_str(), svg(icon)))
    }

    /// Adds a card's icon, and returns its file's name. Items of one base that look alike share a file.
    fn add(&mut self, card: &Card) -> String {
        let icon = Icon::of(card);
        let look = [&*icon.name, &icon.colors.join(" "), &icon.overlay].join(" ");
        let name = format!("{}-{}.svg", card.item.base, spell(mix(hash(look.as_bytes())), 8));
        self.0.insert(name.clone(), icon);
        name
    }
}

/// Every entry of `tables` by section, with the user's changes applied. One that is switched off has `"off": true`.
pub fn content(tables: &Tables) -> Value {
    let with_id = |entry: &Entry| {
        let mut fields = Fields::from_iter([("id".to_owned(), entry.id.as_str().into())]);
        fields.extend(entry.fields.clone());
        Value::Object(fields)
    };
    let mut sections = Map::new();
    for &section in Section::ALL {
        sections.insert(section.key().to_owned(), tables.entries(section).map(with_id).collect());
    }
    let edition = tables.edition().under(tables.overlay());
    for key in FIXED_LISTS {
        sections.insert(key.to_owned(), edition.part(key).as_array().cloned().unwrap_or_default().into());
    }
    json!({ "lootwright": "content", "version": VERSION, "edition": tables.edition().number(), "sections": sections })
}

/// Writes any number of a request's items as they are rolled, each with the name of its `icon`, and returns those icons.
pub fn write_items(request: &Request, out: &mut dyn Write) -> Result<IconFiles, WriteError> {
    let mut generator = Generator::for_request(request)?;
    let mut head =
        json!({ "lootwright": "items", "version": VERSION, "edition": request.edition, "link": request.to_string() });
    if request.purpose == Purpose::Items {
        return Ok(write_document(&head, &mut generator.cards(request)?, out)?);
    }
    let batch = generator.batch(request)?;
    if let (Some(head), Value::Object(extras)) = (head.as_object_mut(), extras::json(&Export::of(&batch))) {
        head.extend(extras);
    }
    Ok(write_document(&head, &mut batch.cards.into_iter(), out)?)
}

#[derive(Serialize)]
struct Pictured<'a> {
    #[serde(flatten)]
    item: &'a Item,
    icon: String,
}

/// The fields of `head`, then `items`, one to a line.
fn write_document(head: &Value, cards: &mut dyn Iterator<Item = Card>, out: &mut dyn Write) -> io::Result<IconFiles> {
    let head = head.to_string();
    write!(out, "{},\"items\":[", head.strip_suffix('}').unwrap_or(&head))?;
    let mut icons = IconFiles::default();
    for (position, card) in cards.enumerate() {
        let line = serde_json::to_string(&Pictured { item: &card.item, icon: icons.add(&card) })?;
        write!(out, "{}\n{line}", if position == 0 { "" } else { "," })?;
    }
    out.write_all(b"\n]}\n")?;
    Ok(icons)
}
