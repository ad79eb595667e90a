//! Colors an item's icon. The drawings are the page's; `docs/icons.md` has their layers.

use serde::{Deserialize, Serialize};

use crate::items::Card;

/// The placeholders for the main material, the second material, the fittings and the gem.
const LAYERS: [&str; 4] = ["#9aa5b1", "#8a5a33", "#c9a24a", "#e0245e"];
/// By tier: dull iron up to gilt.
const FITTINGS: [&str; 6] = ["#77706a", "#94908a", "#b08d4f", "#c9a24a", "#e6bb4c", "#f1d98a"];
const TIERS: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];
const QUALITIES: [&str; 6] = ["normal", "superior", "magic", "rare", "unique", "set"];
const GEM: &str = "<g class=\"gem\">";

/// Saved items and links may come from anywhere, so only a plain color goes into the markup.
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

/// Finds one of the drawings in `public/icons` by its name, such as `longsword` or `overlays/frost`.
pub type Drawings = fn(&str) -> Option<&'static str>;

/// All that decides an item's icon. It holds names and colors, and never a drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Icon {
    /// The drawing's name.
    pub name: String,
    /// The colors of the main material, the second material, the fittings and the gem; empty for one that it lacks.
    pub colors: [String; 4],
    /// The name of the drawing that goes over it; empty if none does.
    pub overlay: String,
    /// The name of the color of its badge, such as `rarity-rare` or `quality-set`.
    pub tint: String,
}

impl Icon {
    /// A card's icon.
    pub fn of(card: &Card) -> Self {
        let tier = usize::from(card.item.tier.clamp(1, 6)) - 1;
        let [main, second] = &card.look.colors;
        // A rarity or quality that has no color of its own goes by the item's tier.
        let tint = match card.badge().0 {
            quality if card.look.quality_leads && QUALITIES.contains(&quality) => format!("quality-{quality}"),
            "very-rare" => "rarity-very-rare".to_owned(),
            _ => format!("rarity-{}", TIERS[tier]),
        };
        Self {
            name: card.look.icon.to_string(),
            colors: [&**main, &**second, FITTINGS[tier], gem(card).unwrap_or_default()].map(str::to_owned),
            overlay: card.look.overlay.as_deref().unwrap_or_default().to_owned(),
            tint,
        }
    }

    /// A drawing in the colors that it was drawn in.
    pub fn plain(name: &str) -> Self {
        Self { name: name.to_owned(), colors: LAYERS.map(str::to_owned), ..Self::default() }
    }

    /// The color of its gem, if it has one.
    pub fn gem(&self) -> Option<&str> {
        checked(&self.colors[3])
    }

    /// A whole SVG document, safe to inline; a sack if there is no such drawing. `id` is as for [`cover`].
    pub fn svg(&self, drawings: Drawings, id: &str) -> String {
        let painted = painted(self, drawings(&self.name).or_else(|| drawings("unknown")).unwrap_or_default());
        match drawings(&format!("overlays/{}", self.overlay)) {
            Some(overlay) => cover(&painted, overlay, id),
            None => painted,
        }
    }
}

/// `drawing`, a whole SVG document, in the item's own colors.
pub fn paint(card: &Card, drawing: &str) -> String {
    painted(&Icon::of(card), drawing)
}

fn painted(icon: &Icon, drawing: &str) -> String {
    let colors = icon.colors.each_ref().map(|color| checked(color));
    let (before, after) = match drawing.split_once(GEM).filter(|_| icon.gem().is_none()) {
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
