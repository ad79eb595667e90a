//! Fills in an item's lines in each game's terms. `content/terms.toml` lists the placeholders.

use crate::base::{System, grouped, signed};
use crate::compile::Conversion;
use crate::compile::rules::Rules;
use crate::items::Item;
use crate::items::card::converted;

/// What the placeholders stand for on one item.
pub(super) struct Sums {
    value: u64,
    d20_price: u64,
    pounds: Option<f64>,
    bonus: i64,
    damage_bonus: i64,
    /// Such as ", +1d6 cold".
    extra: String,
}

impl Sums {
    pub fn new(rules: &Rules, item: &Item, conversions: &[Conversion], d20_price: u64, pounds: Option<f64>) -> Self {
        let bonus = i64::from(item.bonus.unwrap_or_default());
        let modifiers =
            item.affixes.iter().flat_map(|affix| converted(conversions, System::D20.key(), &affix.modifiers));
        let steps: Vec<_> = modifiers.filter_map(|(_, steps)| steps).collect();
        let mut damage_bonus = bonus;
        let mut extra: String =
            item.powers.iter().flat_map(|power| &power.damage).map(|dice| format!(", +{dice}")).collect();
        for stat in rules.stats.iter().filter(|stat| !stat.deals.is_empty()) {
            match steps.iter().filter(|(conversion, _)| conversion.stat == stat.head.name).map(|it| it.1).sum() {
                0 => {}
                sum if &*stat.deals == "plain" => damage_bonus += sum,
                sum => extra += &format!(", {} {}", signed(sum), stat.deals),
            }
        }
        Self { value: item.value, d20_price, pounds, bonus, damage_bonus, extra }
    }

    /// What a placeholder such as `14+bonus` or `-1+damage` comes to.
    fn sum(&self, placeholder: &str) -> Option<String> {
        let (number, added) = placeholder.rsplit_once('+')?;
        let number = i64::from(number.parse::<i32>().ok()?);
        match (added, number + self.damage_bonus - self.bonus) {
            ("bonus", _) => Some((number + self.bonus).to_string()),
            ("damage", 0) => Some(String::new()),
            ("damage", sum) => Some(format!("{sum:+}")),
            _ => None,
        }
    }

    /// The line, unless it has nothing to say of this item.
    pub fn fill(&self, text: &str) -> Option<String> {
        if self.bonus == 0 && text.starts_with("{bonus}") {
            return None;
        }
        let signed_or_nothing = |number| if number == 0 { String::new() } else { signed(number) };
        let (mut line, mut rest) = (String::new(), text);
        while let Some((before, (inside, after))) =
            rest.split_once('{').and_then(|it| Some((it.0, it.1.split_once('}')?)))
        {
            line += before;
            line += &match inside {
                "value" => grouped(self.value),
                "price" => grouped(self.d20_price),
                "pounds" => self.pounds?.to_string(),
                "bonus" => signed_or_nothing(self.bonus),
                "damage-bonus" => signed_or_nothing(self.damage_bonus),
                "extra" => self.extra.clone(),
                _ => self.sum(inside).unwrap_or_else(|| format!("{{{inside}}}")),
            };
            rest = after;
        }
        Some(line + rest)
    }
}
