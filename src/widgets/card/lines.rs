//! A card's wording, shared by the page, the printed sheet and the picture.

use lootwright_engine::{Affix, Card, grouped};

/// One figure of the stat block.
pub struct Figure {
    pub label: String,
    pub text: String,
    /// If modifiers moved it: whether for the better, and what it was before.
    pub change: Option<(bool, String)>,
}

/// With a true minus sign.
pub fn number(value: f64) -> String {
    value.to_string().replace('-', "−")
}

/// The stat block in generic stats, or in the terms of `system` if that is not empty.
pub fn figures(card: &Card, system: &str) -> Vec<Figure> {
    if !system.is_empty() {
        let terms = card.look.terms_of(system);
        return terms.map(|(label, text)| Figure { label: label.into(), text: text.into(), change: None }).collect();
    }
    // What only affixes give is already in their lines.
    let figure = |(name, before): &(std::sync::Arc<str>, f64)| {
        let value = card.item.stats.get(name).unwrap_or(*before);
        let is_better = (value > *before) != card.look.lower_is_better.contains(name);
        Figure {
            label: name.to_string(),
            text: number(value) + card.look.unit(name),
            change: (value != *before).then(|| (is_better, number(*before))),
        }
    };
    card.look.plain_stats.0.iter().map(figure).collect()
}

/// Such as "halberd · iron, cracked wood".
pub fn makeup(card: &Card) -> String {
    format!("{} · {}, {}", card.item.type_name, card.look.material, card.look.secondary)
}

/// What else belongs beside the badge: an arpg item's level, or the quality that sets another item apart.
pub fn aside(card: &Card) -> Option<String> {
    match &*card.item.quality {
        _ if card.look.quality_leads => Some(format!("level {}", card.item.level)),
        // The affix lines say it, and "rare" would mean two things at once.
        "normal" | "magic" | "rare" => None,
        "set" => Some("set piece".to_owned()),
        _ => Some(card.look.quality.to_string()),
    }
}

pub fn price(card: &Card) -> String {
    format!("{} gold", grouped(card.item.value))
}

/// The CSS color of the badge. A rarity or quality of the user's own goes by the item's tier.
pub fn tint(card: &Card) -> String {
    const RARITIES: [&str; 6] = ["crude", "common", "uncommon", "rare", "legendary", "mythical"];
    const QUALITIES: [&str; 6] = ["normal", "superior", "magic", "rare", "unique", "set"];
    match QUALITIES.into_iter().find(|quality| card.look.quality_leads && *quality == &*card.item.quality) {
        Some(quality) => format!("var(--quality-{quality})"),
        None => format!("var(--rarity-{})", RARITIES[usize::from(card.item.tier.clamp(1, 6)) - 1]),
    }
}

/// The largest type size, in points, at which the card fits a ninth of a page. The measures are those of `print.css`.
pub fn print_size(card: &Card, system: &str) -> f64 {
    const WIDTH: f64 = 166.0;
    const HEIGHT: f64 = 226.0;
    const ICON: f64 = 40.0;
    let item = &card.item;
    let figures = figures(card, system);
    let height = |size: f64| {
        // A letter is about half as wide as it is high; the rest allows for ragged line ends.
        let lines = |text: &str, width: f64, scale: f64| {
            (text.chars().count() as f64 * size * scale * 0.56 / width).ceil() * scale
        };
        let full = |text: &str| lines(text, WIDTH, 1.0);
        let head = lines(&item.name, WIDTH - ICON, 1.35)
            + 1.2
            + lines(&item.class, WIDTH - ICON, 1.0)
            + lines(&makeup(card), WIDTH - ICON, 1.0);
        let mut body = if system.is_empty() {
            2.3 * figures.len().div_ceil(5) as f64
        } else {
            figures.iter().map(|figure| lines(&figure.text, WIDTH * 0.6, 1.0)).sum()
        };
        let effect = |affix: &Affix| format!("{} {}", affix.name, card.look.effect(system, &affix.modifiers));
        body += item.affixes.iter().map(|affix| full(&effect(affix))).sum::<f64>();
        if let Some(set) = &item.set {
            let pieces: Vec<&str> = set.pieces.iter().map(|piece| &*piece.1).collect();
            let bonuses = set.piece_bonuses.iter().chain(&set.set_bonuses);
            body += 1.5
                + full(&pieces.join(", "))
                + bonuses
                    .map(|bonus| full(&format!("This piece, with 2: {}", card.look.bonus(system, bonus))))
                    .sum::<f64>();
        }
        // The serif face is narrower.
        body += [&item.description, item.lore.as_deref().unwrap_or_default()]
            .map(|text| lines(text, WIDTH * 1.12, 1.0))
            .iter()
            .sum::<f64>();
        body += card.note.lines().map(|line| full(line).max(1.0)).sum::<f64>();
        (head * size * 1.2).max(ICON) + (body + 1.5) * size * 1.2
    };
    (16..=36).rev().map(|quarters| f64::from(quarters) / 4.0).find(|&size| height(size) <= HEIGHT).unwrap_or(4.0)
}
