//! Cards for people to read: the labelled block, Markdown, and a roll table's row.

use super::Export;
use crate::base::escape::markdown as escape;
use crate::base::grouped;
use crate::items::{Affix, Bonus, Card, SetPiece};

/// Each stat or game term, as a label and its text.
fn figures(card: &Card, export: &Export) -> Vec<(String, String)> {
    match &export.terms {
        Some(system) => {
            card.look.terms_of(system).map(|(label, text)| (label.to_lowercase(), text.to_owned())).collect()
        }
        None => {
            let stats = card.item.stats.0.iter();
            stats.map(|(name, value)| (name.to_string(), format!("{value}{}", card.look.unit(name)))).collect()
        }
    }
}

/// Game terms state the price in their own way.
fn price(card: &Card, export: &Export) -> Option<String> {
    export.terms.is_none().then(|| format!("{} gold", grouped(card.item.value)))
}

fn system(export: &Export) -> &str {
    export.terms.as_deref().unwrap_or_default()
}

fn affixes(card: &Card, export: &Export) -> Vec<(String, String)> {
    let line = |affix: &Affix| (affix.name.to_string(), card.look.effect(system(export), &affix.modifiers));
    card.item.affixes.iter().map(line).collect()
}

fn bonuses(set: &SetPiece, card: &Card, export: &Export) -> Vec<(String, String)> {
    let line = |bonus: &Bonus, whose: &str| {
        (format!("{} pieces{whose}", bonus.pieces), card.look.bonus(system(export), bonus))
    };
    let own = set.piece_bonuses.iter().map(|bonus| line(bonus, ", on this one"));
    own.chain(set.set_bonuses.iter().map(|bonus| line(bonus, ""))).collect()
}

/// Keeps a user's line breaks from passing for labels, and control characters away from the terminal.
fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {}\n", line.replace(char::is_control, " "))).collect()
}

/// A hoard's coins or a shop's keeper.
pub(super) fn lead(export: &Export) -> Option<String> {
    let coins = export.coins.as_ref().map(|coins| format!("Coins worth {} gold: {coins}.", grouped(coins.worth)));
    coins.or_else(|| export.shop.as_ref().map(|shop| shop.keeper.clone()))
}

pub(super) fn opening(export: &Export, is_markdown: bool) -> String {
    match lead(export) {
        Some(lead) if is_markdown => format!("# {}\n\n{}\n\n", escape(&export.title), escape(&lead)),
        Some(lead) => format!("{}\n{lead}\n\n", export.title),
        None if is_markdown && !export.title.is_empty() => format!("# {}\n\n", escape(&export.title)),
        None => String::new(),
    }
}

pub(super) fn block(card: &Card, export: &Export) -> String {
    let Card { item, look, note } = card;
    let line = |label: &str, text: &str| format!("{label}: {}\n", text.replace(char::is_control, " "));
    let lines =
        |label: &str, text: &str| if text.is_empty() { String::new() } else { format!("{label}:\n{}", indented(text)) };
    let pairs = |pairs: Vec<(String, String)>| pairs.iter().map(|(label, text)| line(label, text)).collect::<String>();

    let mut block = line("name", &item.name) + &line("class", &item.class) + &line("type", &item.type_name);
    block += &line("rarity", &look.rarity);
    if look.quality_leads || &*item.quality != "normal" {
        block += &line("quality", &look.quality);
    }
    block += &if look.construction {
        line("material", &look.material) + &line("construction", &look.secondary)
    } else {
        line("materials", &format!("{}, {}", look.material, look.secondary))
    };
    block.extend(price(card, export).map(|price| line("value", &price)));
    block += &lines("stats", &pairs(figures(card, export)));
    block += &lines("affixes", &pairs(affixes(card, export)));
    if let Some(set) = &item.set {
        block += &(line("set", &set.name) + &indented(&pairs(bonuses(set, card, export))));
    }
    block += &lines("description", &item.description);
    block += &lines("lore", item.lore.as_deref().unwrap_or_default());
    block + &lines("note", note)
}

/// Such as "rare electrum brigandine, light armor [chest], 840 gold".
fn summary(card: &Card, export: &Export) -> String {
    let what = format!("{} {} {}, {}", card.badge().1, card.look.material, card.item.type_name, card.item.class);
    price(card, export).map_or(what.clone(), |price| format!("{what}, {price}"))
}

pub(super) fn markdown(card: &Card, export: &Export) -> String {
    let mut paragraphs =
        vec![format!("## {}", escape(&card.item.name)), format!("*{}*", escape(&summary(card, export)))];
    let list = |pairs: Vec<(String, String)>| {
        let lines = pairs.iter().map(|(label, text)| format!("- **{}:** {}", escape(label), escape(text)));
        lines.collect::<Vec<_>>().join("\n")
    };
    paragraphs.push(list([figures(card, export), affixes(card, export)].concat()));
    if let Some(set) = &card.item.set {
        paragraphs.extend([format!("Part of the set {}:", escape(&set.name)), list(bonuses(set, card, export))]);
    }
    paragraphs.push(escape(&card.item.description));
    paragraphs.extend(card.item.lore.as_deref().map(|lore| format!("> {}", escape(lore))));
    if !card.note.is_empty() {
        paragraphs.push(format!("**Note:** {}", escape(&card.note)));
    }
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n") + "\n"
}

pub(super) fn row(card: &Card, export: &Export) -> String {
    let list = |pairs: Vec<(String, String)>| {
        pairs.iter().map(|(label, text)| format!("{label}: {text}")).collect::<Vec<_>>().join("; ")
    };
    let set = |set: &SetPiece| format!("Part of the set {}. {}", set.name, list(bonuses(set, card, export)));
    let lines = [
        card.item.name.clone(),
        summary(card, export),
        list(figures(card, export)),
        list(affixes(card, export)),
        card.item.set.as_deref().map(set).unwrap_or_default(),
        card.item.description.clone(),
        card.item.lore.as_deref().unwrap_or_default().to_owned(),
        if card.note.is_empty() { String::new() } else { format!("Note: {}", card.note) },
    ];
    lines.into_iter().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
