//! Builds themes, powers and curses from their entries.

use super::Loader;
use crate::base::Weight;
use crate::compile::rules::{Curse, Fit, Power, Theme};
use crate::content::{Entry, Section};

impl Loader<'_> {
    pub(super) fn theme(&self, entry: &Entry) -> Theme {
        Theme {
            head: self.head(entry),
            weight: entry.weight(),
            color: entry.text_or("color", "#c9a24a").into(),
            overlay: entry.text_or("overlay", &entry.id).into(),
        }
    }

    fn fit(&self, entry: &Entry) -> Fit {
        Fit {
            when: self.condition(entry, "fits"),
            themes: entry.words("themes").filter_map(|id| self.shelves.position(Section::Theme, id)).collect(),
            from: self.shelves.position(Section::Rarity, entry.text("from")).unwrap_or_default(),
            weight: if entry.flag("off") { Weight::ZERO } else { entry.weight() },
        }
    }

    pub(super) fn power(&self, entry: &Entry) -> Power {
        let text = |key| entry.text(key).trim().into();
        Power {
            head: self.head(entry),
            fit: self.fit(entry),
            to: self.shelves.position(Section::Rarity, entry.text("to")),
            d20: text("d20"),
            neutral: entry.text_or("neutral", entry.text("d20")).trim().into(),
            uses: text("uses"),
            recovery: text("recovery"),
            activation: text("activation"),
            purpose: text("purpose"),
            damage: text("damage"),
            needs_attunement: entry.flag("attune"),
            is_strong: entry.flag("strong"),
            price: entry.get("price").as_f64(),
        }
    }

    pub(super) fn curse(&self, entry: &Entry) -> Curse {
        let text = |key| entry.text(key).trim().into();
        Curse {
            head: self.head(entry),
            fit: self.fit(entry),
            tell: text("tell"),
            effect: text("effect"),
            neutral: entry.text_or("neutral", entry.text("effect")).trim().into(),
            cure: text("cure"),
        }
    }
}
