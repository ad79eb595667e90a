//! Rolls a batch of heroes, keeps those near the average, and sorts them.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Value, json};
use std::fmt;
use std::sync::Arc;

use super::fight::Fights;
use super::{Enemy, Game, GamebookError, Options, Rule, Stat};
use crate::base::dice::Dice;
use crate::base::draw::{Address, MAX_SEED_CHARS};
use crate::characters::script::value::read_line;
use crate::content::Edition;

const MAX_VALUES: u64 = 1_000_000;
const MAX_DICE: u64 = 20_000_000;

/// Which heroes to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    pub(super) edition: u32,
    /// The game.
    pub game: Game,
    /// Any text.
    pub seed: String,
    /// The options.
    pub options: Options,
    /// If set, heroes are sorted by their chance of beating it.
    pub enemy: Option<Enemy>,
}

/// The value of one stat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Score {
    /// What dice gave.
    Rolled(i64),
    /// An entry of a list.
    Picked(#[serde(deserialize_with = "read_line")] Arc<str>),
}

impl Score {
    /// The number, unless it was picked from a list.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Rolled(number) => Some(*number),
            Self::Picked(_) => None,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rolled(number) => number.fmt(out),
            Self::Picked(entry) => entry.fmt(out),
        }
    }
}

/// One rolled hero.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hero {
    /// Which roll of the batch it was, from 0.
    pub index: u32,
    /// Each stat's name and value, in the game's order.
    #[serde(serialize_with = "by_name")]
    pub stats: Vec<(Arc<str>, Score)>,
    /// The sum of the stats that count.
    pub total: i64,
    /// The chance of beating the request's enemy, from 0 to 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<f64>,
}

fn by_name<S: Serializer>(stats: &[(Arc<str>, Score)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(stats.iter().map(|(name, score)| (name, score)))
}

impl Hero {
    /// The hero as the terminal prints it: `index`, `stats`, `total`, and `win_chance` if there is an enemy.
    pub fn to_json(&self) -> Value {
        json!(self)
    }
}

/// The heroes that were kept. `Display` gives them as aligned text, a hero a line.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Batch {
    /// The heroes, sorted. Empty if no total was within the tolerance.
    pub heroes: Vec<Hero>,
    /// The mean of every total that was rolled, rounded with halves going up.
    pub average: i64,
    /// The least tolerance that keeps a hero.
    pub least_tolerance: u64,
    /// The options that it was rolled with.
    pub options: Options,
}

/// How many dice one roll throws, read from the notation, where each count stands before a `d`.
fn thrown(dice: &Dice) -> u64 {
    let notation = dice.to_string().replace("dl", "k").replace("dh", "k");
    let count = |before: &str| before.rsplit(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u64>().ok();
    notation.split('d').rev().skip(1).map(|before| count(before).unwrap_or(1)).sum()
}

impl Request {
    /// A request with the edition's default options and no enemy.
    pub fn new(edition: &Edition, game: Game, seed: &str) -> Result<Self, GamebookError> {
        Ok(Self {
            edition: edition.number(),
            game,
            seed: seed.to_owned(),
            options: Options::new(edition)?,
            enemy: None,
        })
    }

    /// Rolls the batch. A hero's stats depend only on the seed, its index and each stat's name and rule.
    pub fn roll(&self) -> Result<Batch, GamebookError> {
        let mut options = self.options;
        options.apply(&self.options.to_json())?;
        self.check_size()?;
        let at = Address::new(&self.seed).path("gamebook");
        let mut heroes: Vec<_> = (0..options.total_rolls).map(|index| self.hero(at, index)).collect();

        let (sum, count) = (heroes.iter().map(|hero| i128::from(hero.total)).sum::<i128>(), heroes.len() as i128);
        let average = (2 * sum + count).div_euclid(2 * count) as i64;
        let least_tolerance = heroes.iter().map(|hero| hero.total.abs_diff(average)).min().unwrap_or(0);
        if options.only_allow_average {
            heroes.retain(|hero| hero.total.abs_diff(average) <= options.average_tolerance.into());
        }
        if let Some(enemy) = self.enemy {
            let (skill, stamina, most) = self.game.fight_stats().ok_or(GamebookError::NoFights)?;
            let fights = Fights::new(enemy, most);
            for hero in &mut heroes {
                let number = |at: usize| hero.stats[at].1.number().unwrap_or(0);
                hero.win_chance = Some(fights.win_chance(number(skill), number(stamina)));
            }
        }
        // The sort is stable, so equals stay in the order that they were rolled.
        heroes.sort_by(|left, right| {
            let [left_chance, right_chance] = [left, right].map(|hero| hero.win_chance.unwrap_or(0.0));
            let order = left_chance.total_cmp(&right_chance).then(left.total.cmp(&right.total));
            if options.ascending { order } else { order.reverse() }
        });
        Ok(Batch { heroes, average, least_tolerance, options })
    }

    fn check_size(&self) -> Result<(), GamebookError> {
        let (rolls, stats) = (u64::from(self.options.total_rolls), self.game.stats());
        let dice: u64 = stats.iter().filter_map(|stat| stat.rule.dice()).map(thrown).sum();
        if self.seed.chars().count() > MAX_SEED_CHARS {
            Err(GamebookError::TooLarge("The seed is longer than the limit of 1,000 characters."))
        } else if rolls * stats.len() as u64 > MAX_VALUES || rolls.saturating_mul(dice) > MAX_DICE {
            Err(GamebookError::TooLarge(
                "A batch may hold a million stats and throw 20 million dice. Roll fewer heroes.",
            ))
        } else {
            Ok(())
        }
    }

    fn hero(&self, at: Address, index: u32) -> Hero {
        let mut total = 0_i64;
        let roll = |stat: &Stat| {
            let mut draws = at.index(index.into()).path(&stat.name).draws();
            let score = match &stat.rule {
                Rule::Counted(dice) | Rule::Uncounted(dice) => Score::Rolled(dice.roll(&mut draws)),
                Rule::Pick(entries) => Score::Picked(draws.pick(entries).cloned().unwrap_or_default()),
            };
            if let (Rule::Counted(_), Score::Rolled(number)) = (&stat.rule, &score) {
                total = total.saturating_add(*number);
            }
            (stat.name.clone(), score)
        };
        let stats = self.game.stats().iter().map(roll).collect();
        Hero { index, stats, total, win_chance: None }
    }
}
