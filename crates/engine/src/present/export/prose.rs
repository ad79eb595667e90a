//! Lays a card's blocks out for people to read: the labelled block, Markdown, and a roll table's row.

use super::{Export, Format};
use crate::base::escape::markdown as escape;
use crate::base::grouped;
use crate::items::Card;
use crate::present::blocks::{Block, Blocks, Line, joined};
use crate::present::listing::List;

/// Keeps a user's line breaks from passing for labels, and control characters away from the terminal.
fn indented(text: &str) -> String {
    text.lines().map(|line| format!("  {}\n", line.replace(char::is_control, " "))).collect()
}

/// An encounter's total, a hoard's coins or a shop's keeper.
pub(super) fn lead(export: &Export) -> Option<String> {
    let summary = export.haul.as_ref().and(export.listing.as_ref()).map(|listing| listing.summary.join(" "));
    let coins = export.coins.as_ref().map(|coins| match coins.currency {
        Some(_) => format!("Money: {coins}."),
        None => format!("Coins worth {} gold: {coins}.", grouped(coins.worth)),
    });
    summary.or(coins).or_else(|| export.shop.as_ref().map(|shop| shop.keeper.clone()))
}

pub(super) fn list(list: &List, format: Format) -> String {
    let (heading, lines) = (list.title(), list.lines().into_iter());
    if format == Format::Markdown {
        format!(
            "## {}\n\n{}\n",
            escape(&heading),
            lines.map(|line| format!("- {}\n", escape(&line))).collect::<String>()
        )
    } else {
        format!("{heading}\n{}\n", lines.map(|line| indented(&line)).collect::<String>())
    }
}

pub(super) fn opening(export: &Export, format: Format) -> String {
    let is_markdown = format == Format::Markdown;
    let head = match export.lead() {
        Some(lead) if is_markdown => format!("# {}\n\n{}\n\n", escape(&export.title), escape(&lead)),
        Some(lead) => format!("{}\n{lead}\n\n", export.title),
        None if is_markdown && !export.title.is_empty() => format!("# {}\n\n", escape(&export.title)),
        None => String::new(),
    };
    export.lists().iter().fold(head, |text, next| text + &list(next, format))
}

/// A block's lines. The labels of figures are in lower case here, as the card's facts are.
fn lines(block: &Block) -> Vec<Line> {
    let line = |line: &Line| match block {
        Block::Terms { .. } | Block::Curse(..) => Line { label: line.label.to_lowercase(), text: line.text.clone() },
        _ => line.clone(),
    };
    block.lines().into_iter().map(line).collect()
}

pub(super) fn labelled(blocks: &Blocks) -> String {
    let line = |line: &Line| line.to_string().replace(char::is_control, " ") + "\n";
    let mut text: String = blocks.facts.iter().map(line).collect();
    for block in &blocks.body {
        let listed = || lines(block).iter().map(line).collect::<String>();
        let (heading, inside) = match block {
            Block::Stats(_) | Block::Terms { .. } => ("stats:".to_owned(), listed()),
            Block::Powers(_) => ("powers:".to_owned(), listed()),
            Block::Quirk(quirk) => ("quirk:".to_owned(), quirk.clone()),
            Block::Hook(hook) => ("hook:".to_owned(), hook.clone()),
            Block::Curse(name, _) => (format!("curse: {}", name.replace(char::is_control, " ")), listed()),
            Block::Affixes(_) => ("affixes:".to_owned(), listed()),
            Block::Set(set) => (format!("set: {}", set.name.replace(char::is_control, " ")), listed()),
            Block::Prose(prose) => ("description:".to_owned(), prose.clone()),
            Block::Lore(lore) => ("lore:".to_owned(), lore.clone()),
            Block::Note(note) => ("note:".to_owned(), note.clone()),
        };
        text += &format!("{heading}\n{}", indented(&inside));
    }
    text
}

/// Such as "rare electrum brigandine, light armor [chest], 840 gold".
pub(super) fn summary(card: &Card, blocks: &Blocks) -> String {
    let what = joined(&[&blocks.badge, &card.look.material, &card.item.type_name], " ");
    joined(&[&what, &blocks.class, &blocks.asides.join(", "), blocks.price.as_deref().unwrap_or_default()], ", ")
}

pub(super) fn markdown(card: &Card, blocks: &Blocks) -> String {
    let mut text = format!("## {}\n\n*{}*\n", escape(&blocks.title), escape(&summary(card, blocks)));
    let mut is_in_list = false;
    for block in &blocks.body {
        let item = |line: &Line| format!("- **{}:** {}\n", escape(&line.label), escape(&line.text));
        let list = || lines(block).iter().map(item).collect::<String>();
        let is_list = matches!(block, Block::Stats(_) | Block::Terms { .. } | Block::Powers(_) | Block::Affixes(_));
        if !(is_list && is_in_list) {
            text.push('\n');
        }
        is_in_list = is_list;
        text += &match block {
            Block::Stats(_) | Block::Terms { .. } | Block::Powers(_) | Block::Affixes(_) => list(),
            Block::Set(set) => format!("Part of the set {}:\n\n{}", escape(&set.name), list()),
            Block::Prose(prose) => format!("{}\n", escape(prose)),
            Block::Lore(lore) => format!("> {}\n", escape(lore)),
            Block::Quirk(quirk) => format!("**Quirk:** {}\n", escape(quirk)),
            Block::Hook(hook) => format!("**Hook:** {}\n", escape(hook)),
            Block::Curse(name, _) => format!("**Curse:** {}\n\n{}", escape(name), list()),
            Block::Note(note) => format!("**Note:** {}\n", escape(note)),
        };
    }
    text
}

pub(super) fn row(card: &Card, blocks: &Blocks) -> String {
    let paragraph = |block: &Block| {
        let list = lines(block).iter().map(Line::to_string).collect::<Vec<_>>().join("; ");
        match block {
            Block::Stats(_) | Block::Terms { .. } | Block::Powers(_) | Block::Affixes(_) => list,
            Block::Set(set) => format!("Part of the set {}. {list}", set.name),
            Block::Prose(text) | Block::Lore(text) => text.clone(),
            Block::Quirk(quirk) => format!("Quirk: {quirk}"),
            Block::Hook(hook) => format!("Hook: {hook}"),
            Block::Curse(name, _) => format!("Curse: {name}. {list}"),
            Block::Note(note) => format!("Note: {note}"),
        }
    };
    let head = [blocks.title.clone(), summary(card, blocks)];
    head.into_iter().chain(blocks.body.iter().map(paragraph)).collect::<Vec<_>>().join("\n")
}
