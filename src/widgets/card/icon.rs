//! An item's icon in its own colors. `docs/icons.md` has the layers.

use lootwright_engine::{Card, icon};

use crate::state::content::icons;
use crate::ui::unique_id;

/// The names of all icons, without the overlays.
pub fn icon_names() -> impl Iterator<Item = &'static str> {
    let mut names: Vec<_> = icons().map(|icon| icon.0).filter(|name| !name.starts_with("overlays/")).collect();
    names.sort_unstable();
    names.into_iter()
}

/// An icon as it was drawn; a sack if there is none of that name.
pub fn plain(name: &str) -> &'static str {
    let find = |name| icons().find(|icon| icon.0 == name);
    find(name).or_else(|| find("unknown")).map_or("", |icon| icon.1)
}

/// A whole SVG document, safe to inline: the item's icon in its own colors, under its overlay.
pub fn svg(card: &Card) -> String {
    let painted = icon::paint(card, plain(&card.look.icon));
    let name = card.look.overlay.as_ref().map(|overlay| format!("overlays/{overlay}"));
    match icons().find(|drawing| Some(drawing.0) == name.as_deref()) {
        Some((_, overlay)) => icon::cover(&painted, overlay, &unique_id()),
        None => painted,
    }
}
