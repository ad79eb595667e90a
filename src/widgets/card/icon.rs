//! An item's icon in its own colors. `docs/icons.md` has the layers.

use lootwright_engine::Card;

const ICONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/icons.rs"));

const LAYERS: [&str; 4] = ["#9aa5b1", "#8a5a33", "#c9a24a", "#e0245e"];
/// By tier: dull iron up to gilt.
const FITTINGS: [&str; 6] = ["#77706a", "#94908a", "#b08d4f", "#c9a24a", "#e6bb4c", "#f1d98a"];
const GEM: &str = "<g class=\"gem\">";

/// The names of all icons, without the overlays.
pub fn icon_names() -> impl Iterator<Item = &'static str> {
    ICONS.iter().map(|icon| icon.0).filter(|name| !name.starts_with("overlays/"))
}

/// An icon as it was drawn; a sack if there is none of that name.
pub fn plain(name: &str) -> &'static str {
    let find = |name| ICONS.iter().find(|icon| icon.0 == name);
    find(name).or_else(|| find("unknown")).map_or("", |icon| icon.1)
}

/// The color of the gem, on items that have one.
pub fn gem(card: &Card) -> Option<&'static str> {
    match (card.look.quality_leads, &*card.item.quality, card.item.tier) {
        (true, "magic", _) => Some("#6b74ff"),
        (true, "rare", _) => Some("#f5d83c"),
        (true, "unique", _) => Some("#f08a2c"),
        (true, "set", _) => Some("#35c75a"),
        (true, ..) | (false, _, 0..=3) => None,
        (false, _, 4) => Some("#3d8bff"),
        (false, _, 5) => Some("#ff8c1a"),
        (false, ..) => Some("#c45cff"),
    }
}

/// Saved items may come from any file, so only a plain color goes into the markup.
fn checked<'a>(color: &'a str, fallback: &'a str) -> &'a str {
    let digits = color.strip_prefix('#').unwrap_or_default();
    if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) { color } else { fallback }
}

/// A whole SVG document, safe to inline.
pub fn svg(card: &Card) -> String {
    let fittings = FITTINGS[usize::from(card.item.tier.clamp(1, 6)) - 1];
    let [main, second] = [0, 1].map(|layer| checked(&card.look.colors[layer], LAYERS[layer]));
    let colors = [main, second, fittings, gem(card).unwrap_or_default()];
    let drawn = plain(&card.look.icon);
    let (before, after) = match drawn.split_once(GEM).filter(|_| gem(card).is_none()) {
        Some((before, rest)) => (before, rest.split_once("</g>").map_or("", |rest| rest.1)),
        None => (drawn, ""),
    };
    // One pass, so that a material whose color is another layer's is not replaced twice.
    let mut svg = String::with_capacity(drawn.len());
    for mut rest in [before, after] {
        while let Some(at) = rest.find('#') {
            svg.push_str(&rest[..at]);
            let layer = LAYERS.iter().position(|layer| rest[at..].starts_with(layer));
            svg.push_str(layer.map_or("#", |layer| colors[layer]));
            rest = &rest[at + layer.map_or(1, |layer| LAYERS[layer].len())..];
        }
        svg.push_str(rest);
    }
    svg
}
