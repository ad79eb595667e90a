//! Colors an item's icon. The drawings are the page's; `docs/icons.md` has their layers.

use crate::items::Card;

/// The placeholders for the main material, the second material, the fittings and the gem.
const LAYERS: [&str; 4] = ["#9aa5b1", "#8a5a33", "#c9a24a", "#e0245e"];
/// By tier: dull iron up to gilt.
const FITTINGS: [&str; 6] = ["#77706a", "#94908a", "#b08d4f", "#c9a24a", "#e6bb4c", "#f1d98a"];
const GEM: &str = "<g class=\"gem\">";

/// Saved items may come from any file, so only a plain color goes into the markup.
fn checked(color: &str) -> Option<&str> {
    let digits = color.strip_prefix('#')?;
    (digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit())).then_some(color)
}

/// The color of the gem, on items that have one: the theme's, or else the badge's.
pub fn gem(card: &Card) -> Option<&str> {
    if let Some((_, color)) = &card.look.theme {
        return checked(color);
    }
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

/// `drawing`, a whole SVG document, in the item's own colors.
pub fn paint(card: &Card, drawing: &str) -> String {
    let fittings = FITTINGS[usize::from(card.item.tier.clamp(1, 6)) - 1];
    let [main, second] = [0, 1].map(|layer| checked(&card.look.colors[layer]));
    let colors = [main, second, Some(fittings), gem(card)];
    let (before, after) = match drawing.split_once(GEM).filter(|_| gem(card).is_none()) {
        Some((before, rest)) => (before, rest.split_once("</g>").map_or("", |rest| rest.1)),
        None => (drawing, ""),
    };
    // One pass, so that a material whose color is another layer's is not replaced twice.
    let mut svg = String::with_capacity(drawing.len());
    for mut rest in [before, after] {
        while let Some(at) = rest.find('#') {
            svg.push_str(&rest[..at]);
            let layer = LAYERS.iter().position(|layer| rest[at..].starts_with(layer));
            svg.push_str(layer.map_or("#", |layer| colors[layer].unwrap_or(LAYERS[layer])));
            rest = &rest[at + layer.map_or(1, |layer| LAYERS[layer].len())..];
        }
        svg.push_str(rest);
    }
    svg
}

/// A painted icon under an overlay, such as rime. `id` names its silhouette, and must be unique on the page.
pub fn cover(icon: &str, overlay: &str, id: &str) -> String {
    let drawing = icon.split_once('>').map_or("", |(_, inside)| inside.trim_end_matches("</svg>"));
    let masked = format!("{drawing}<mask id=\"{id}\" mask-type=\"alpha\">{drawing}</mask><g mask=\"url(#{id})\"");
    overlay.replacen("<g class=\"on\"", &masked, 1)
}
