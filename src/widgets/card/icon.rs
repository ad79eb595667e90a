//! An item's icon in its own colors. `docs/icons.md` has the layers.

use lootwright_engine::Card;
use lootwright_engine::icon::Icon;

use crate::state::content::icons;
use crate::ui::unique_id;

/// The names of all icons, without the overlays.
pub fn icon_names() -> impl Iterator<Item = &'static str> {
    let mut names: Vec<_> = icons().map(|icon| icon.0).filter(|name| !name.starts_with("overlays/")).collect();
    names.sort_unstable();
    names.into_iter()
}

pub fn drawing(name: &str) -> Option<&'static str> {
    icons().find(|icon| icon.0 == name).map(|icon| icon.1)
}

/// An icon as it was drawn; a sack if there is none of that name.
pub fn plain(name: &str) -> &'static str {
    drawing(name).or_else(|| drawing("unknown")).unwrap_or_default()
}

/// A whole SVG document, safe to inline: the item's icon in its own colors, under its overlay.
pub fn svg(card: &Card) -> String {
    inline(&Icon::of(card))
}

pub fn inline(icon: &Icon) -> String {
    icon.svg(drawing, &unique_id())
}
