//! One piece of gear: where it is worn, and what it then adds.

use serde::{Deserialize, Serialize};

use super::WhitehackError;
use super::character::checked_name;
use crate::base::dice::Dice;
use crate::base::signed;
use crate::characters::script::value::tidy;

/// The most that one piece adds to a figure, or takes from it.
pub const MAX_GEAR_BONUS: i32 = 100;
/// The slot of a described item that helps, but is neither weapon, armor nor shield.
const TRINKET: &str = "trinket";

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A weapon, armor, a shield or a piece of treasure. Its figures count while it is equipped.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Gear {
    /// Its name.
    pub name: String,
    /// May be empty.
    #[serde(skip_serializing_if = "is_default")]
    pub description: String,
    /// Where it is equipped, such as [`Gear::WEAPON`] or `finger`; empty if it cannot be.
    #[serde(skip_serializing_if = "is_default")]
    pub slot: String,
    /// Whether it keeps a shield out.
    #[serde(rename = "two_handed", skip_serializing_if = "is_default")]
    pub is_two_handed: bool,
    /// A weapon's dice, or what anything else adds to them. May be empty.
    #[serde(skip_serializing_if = "is_default")]
    pub damage: String,
    /// What it adds to armor class.
    #[serde(skip_serializing_if = "is_default")]
    pub ac: i32,
    /// What it adds to attack value.
    #[serde(skip_serializing_if = "is_default")]
    pub av: i32,
    /// What it adds to saving throw.
    #[serde(skip_serializing_if = "is_default")]
    pub st: i32,
    /// Whether it is listed among [`Sheet::gifts`](super::Sheet::gifts).
    #[serde(rename = "gift", skip_serializing_if = "is_default")]
    pub is_gift: bool,
    /// Tells which piece of some loot it is, so that none is handed out twice. May be empty.
    #[serde(skip_serializing_if = "is_default")]
    pub tag: String,
    /// Whether it is in use. The character decides this when it is added.
    #[serde(skip)]
    pub is_equipped: bool,
}

/// Two expressions of dice as one. Either may be empty.
pub(super) fn plus(left: &str, right: &str) -> String {
    let needs_sign = !left.is_empty() && !right.is_empty() && !right.starts_with(['+', '-']);
    format!("{left}{}{right}", if needs_sign { "+" } else { "" })
}

impl Gear {
    /// The slot of a weapon.
    pub const WEAPON: &str = "weapon";
    /// The slot of body armor.
    pub const ARMOR: &str = "chest";
    /// The slot of a shield.
    pub const SHIELD: &str = "shield";

    /// Gear that adds nothing yet.
    pub fn new(name: &str, slot: &str) -> Self {
        Self { name: name.to_owned(), slot: slot.to_owned(), ..Self::default() }
    }

    /// A given item, with the figures that its description states in Whitehack terms: `Damage: d6+1, +2 fire.`,
    /// `Armor class: 4.` or `Bonus: +1 attack value.` Words are all that the gifts in older links have.
    pub fn gift(name: &str, description: &str) -> Self {
        let mut gear = Self { description: description.to_owned(), is_gift: true, ..Self::new(name, "") };
        for (label, text) in description.split(". ").filter_map(|sentence| sentence.rsplit_once(": ")) {
            gear.read_line(label, &text.trim_end_matches('.').replace('−', "-"));
        }
        if gear.slot.is_empty() && !gear.effect().is_empty() {
            TRINKET.clone_into(&mut gear.slot);
        }
        gear
    }

    fn read_line(&mut self, label: &str, text: &str) {
        let phrases = text.split(", ").map(|phrase| phrase.split_once(' ').unwrap_or((phrase, "")));
        let figure = |amount: &str| amount.parse::<i32>().ok();
        let raised = |figure: i32, by: i32| figure.saturating_add(by).clamp(-MAX_GEAR_BONUS, MAX_GEAR_BONUS);
        if label.ends_with("Damage") {
            let dice = phrases.fold(String::new(), |sum, (amount, _)| plus(&sum, amount));
            if let Ok(dice) = dice.parse::<Dice>() {
                (self.slot, self.damage) = (Self::WEAPON.to_owned(), dice.to_string());
            }
        } else if let Some(ac) = figure(text).filter(|_| label.ends_with("Armor class")) {
            self.slot = if text.starts_with('+') { Self::SHIELD } else { Self::ARMOR }.to_owned();
            self.ac = raised(self.ac, ac);
        } else if text.starts_with(['+', '-']) {
            // A bonus with a condition, such as "+1 saving throw against fire", is left to the player.
            for (amount, what) in phrases.filter_map(|(amount, what)| Some((figure(amount)?, what))) {
                match what {
                    "armor class" => self.ac = raised(self.ac, amount),
                    "attack value" => self.av = raised(self.av, amount),
                    "saving throw" => self.st = raised(self.st, amount),
                    // A weapon's own line has summed these.
                    _ if what.ends_with("damage") && !self.is_weapon() => {
                        self.damage = format!("{:+}", raised(figure(&self.damage).unwrap_or(0), amount));
                    }
                    _ => {}
                }
            }
        }
    }

    pub(super) fn is_weapon(&self) -> bool {
        self.slot == Self::WEAPON
    }

    /// Its figures in a few words, such as `1d6+1, AV +1`. Empty if it has none.
    pub fn effect(&self) -> String {
        let damage = self.damage.replace('-', "−");
        let damage = (!damage.is_empty()).then(|| if self.is_weapon() { damage } else { format!("damage {damage}") });
        let figures = [("AC", self.ac), ("AV", self.av), ("ST", self.st)].into_iter().filter(|figure| figure.1 != 0);
        let figures = figures.map(|(label, figure)| format!("{label} {}", signed(figure.into())));
        damage.into_iter().chain(figures).collect::<Vec<_>>().join(", ")
    }

    /// A tidy copy that is not equipped, unless something in it is unsound.
    pub(super) fn checked(&self) -> Result<Self, WhitehackError> {
        if [self.ac, self.av, self.st].iter().any(|figure| !(-MAX_GEAR_BONUS..=MAX_GEAR_BONUS).contains(figure)) {
            return Err(WhitehackError::TooLarge("Gear can change a figure by 100 at most."));
        }
        let (name, damage) = (checked_name(&self.name)?, tidy(&self.damage).replace('−', "-"));
        let rolled = plus(if self.is_weapon() { "" } else { "1d6" }, &damage);
        rolled.parse::<Dice>().map_err(|why| WhitehackError::Damage(why.to_string()))?;
        Ok(Self { name, damage, description: tidy(&self.description), is_equipped: false, ..self.clone() })
    }

    pub(super) fn text_bytes(&self) -> usize {
        [&self.name, &self.description, &self.slot, &self.damage, &self.tag].into_iter().map(String::len).sum()
    }
}
