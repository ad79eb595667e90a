//! Cards as notes for Obsidian, which open with their properties.

use serde_json::{Value, json};

use super::d20::Terms;
use super::{Export, Format, distinct, prose};
use crate::base::{System, escape};
use crate::items::Card;

/// Short enough for a file's name in any script.
const MAX_NAME_CHARS: usize = 60;

/// One file of a vault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Without `.md`. Obsidian can link to it, and every system can store it.
    pub name: String,
    /// Its properties and its Markdown.
    pub text: String,
}

fn note_name(title: &str) -> String {
    let kept = title.replace(|letter: char| !letter.is_alphanumeric() && !"'’-+,()".contains(letter), " ");
    let name: String = kept.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_NAME_CHARS).collect();
    if name.is_empty() { "Loot".to_owned() } else { name.trim_end().to_owned() }
}

/// Flat YAML, without the properties that are null or empty.
fn properties(properties: &Value) -> String {
    let scalar = |value: &Value| value.as_str().map_or_else(|| value.to_string(), escape::yaml);
    let line = |(key, value): (&String, &Value)| match value {
        Value::Null => None,
        Value::String(text) if text.is_empty() => None,
        Value::Array(list) if list.is_empty() => None,
        Value::Array(list) => {
            Some(format!("{key}:\n") + &list.iter().map(|it| format!("  - {}\n", scalar(it))).collect::<String>())
        }
        _ => Some(format!("{key}: {}\n", scalar(value))),
    };
    format!("---\n{}---\n\n", properties.as_object().into_iter().flatten().filter_map(line).collect::<String>())
}

fn price(export: &Export, card: &Card) -> Option<u64> {
    if export.system() == System::D20 { Terms(card).price() } else { card.shows_price().then_some(card.item.value) }
}

fn of_card(export: &Export, card: &Card) -> String {
    let Card { item, look, .. } = card;
    let kind_tag = format!("loot/{}", item.kind.replace(|letter: char| !letter.is_alphanumeric(), "-"));
    let own = json!({
        "name": item.name,
        "kind": item.kind,
        "type": item.type_name,
        "rarity": look.rarity,
        "material": look.material,
        "theme": look.theme.as_ref().map(|theme| &theme.0),
        "value": price(export, card),
        "bonus": item.bonus,
        "attunement": item.attunement,
        "powers": item.powers.iter().map(|power| &power.name).collect::<Vec<_>>(),
        "cursed": item.curse.as_ref().map(|_| true),
        "tags": ["loot", kind_tag],
    });
    properties(&own) + &prose::markdown(card, &export.compose(card))
}

/// The properties and the opening of a note about all the cards.
fn overview(export: &Export, cards: &[Card]) -> String {
    let worth = cards.iter().try_fold(0_u64, |sum, card| Some(sum.saturating_add(price(export, card)?)));
    let title = if export.title.is_empty() { "Loot" } else { &export.title };
    let own = json!({
        "name": title,
        "items": cards.iter().map(|card| &card.item.name).collect::<Vec<_>>(),
        "value": worth,
        "coins": export.coins.as_ref().map(|coins| coins.worth),
        "tags": ["loot"],
    });
    let lead = export.lead().map(|lead| format!("{}\n\n", escape::markdown(&lead))).unwrap_or_default();
    let lists: String = export.lists().iter().map(|list| prose::list(list, Format::Markdown)).collect();
    format!("{}# {}\n\n{lead}{lists}", properties(&own), escape::markdown(title))
}

/// One note that holds everything.
pub(super) fn whole(export: &Export, cards: &[Card]) -> String {
    if let ([card], true) = (cards, export.is_plain()) {
        return of_card(export, card);
    }
    let sections: Vec<String> = cards
        .iter()
        .filter(|card| export.shows_card(card))
        .map(|card| prose::markdown(card, &export.compose(card)))
        .collect();
    overview(export, cards) + &sections.join("\n")
}

impl Export {
    /// A note for each card, after one that links to them all unless there is only a card to tell of.
    pub fn to_notes(&self, cards: &[Card]) -> Vec<Note> {
        if let ([card], true) = (cards, self.is_plain()) {
            return vec![Note { name: note_name(&card.item.name), text: of_card(self, card) }];
        }
        let shown = || cards.iter().filter(|card| self.shows_card(card));
        let titles = [&self.title].into_iter().chain(shown().map(|card| &card.item.name));
        let names = distinct(titles.map(|title| note_name(title)).collect());
        let links: String = names[1..].iter().map(|name| format!("- [[{name}]]\n")).collect();
        let texts = [overview(self, cards) + &links].into_iter().chain(shown().map(|card| of_card(self, card)));
        names.into_iter().zip(texts).map(|(name, text)| Note { name, text }).collect()
    }
}
