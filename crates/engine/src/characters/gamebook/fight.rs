//! The exact chance of winning a Fighting Fantasy fight, without Luck.
//!
//! Each round both sides roll 2d6 + Skill, and the lower loses 2 Stamina. A tie does nothing, so ties drop out of the
//! odds, and the fight is a race to land enough wounds.

use std::fmt;
use std::str::FromStr;

use super::{Game, GamebookError};

const MAX_FIGURE: u32 = 999;
/// With a lead in Skill of this or more, one side wins every round.
const SURE_LEAD: i64 = 11;

/// An enemy to measure heroes against. It reads and prints as `SKILL/STAMINA`.
///
/// ```
/// use lootwright_engine::gamebook::{Enemy, percent};
///
/// let enemy: Enemy = "10/10".parse()?;
/// assert_eq!(enemy.win_chance(7, 22).map(percent).as_deref(), Some("10.17%"));
/// # Ok::<(), lootwright_engine::gamebook::GamebookError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    skill: u32,
    stamina: u32,
}

impl Enemy {
    /// An enemy with a Skill from 0 to 999 and a Stamina from 1 to 999.
    pub fn new(skill: u32, stamina: u32) -> Result<Self, GamebookError> {
        let is_sound = skill <= MAX_FIGURE && (1..=MAX_FIGURE).contains(&stamina);
        is_sound.then_some(Self { skill, stamina }).ok_or(GamebookError::BadEnemy)
    }

    /// Its Skill.
    pub fn skill(self) -> u32 {
        self.skill
    }

    /// Its Stamina.
    pub fn stamina(self) -> u32 {
        self.stamina
    }

    /// The chance, from 0 to 1, that a hero beats it; `None` for a Stamina above 999.
    pub fn win_chance(self, skill: i64, stamina: i64) -> Option<f64> {
        (stamina <= MAX_FIGURE.into()).then(|| Fights::new(self, stamina).win_chance(skill, stamina))
    }
}

impl FromStr for Enemy {
    type Err = GamebookError;

    fn from_str(text: &str) -> Result<Self, GamebookError> {
        let figure = |text: &str| text.trim().parse().map_err(|_| GamebookError::BadEnemy);
        let (skill, stamina) = text.split_once('/').ok_or(GamebookError::BadEnemy)?;
        Self::new(figure(skill)?, figure(stamina)?)
    }
}

impl fmt::Display for Enemy {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}", self.skill, self.stamina)
    }
}

impl Game {
    /// Whether its heroes can be measured against an [`Enemy`]: it has dice for Skill and for Stamina.
    pub fn has_fights(&self) -> bool {
        self.fight_stats().is_some()
    }

    /// The positions of Skill and Stamina, and the highest Stamina.
    pub(super) fn fight_stats(&self) -> Option<(usize, usize, i64)> {
        let find = |name: &str| {
            let at = self.stats().iter().position(|stat| stat.name.eq_ignore_ascii_case(name))?;
            Some((at, self.stats()[at].rule.dice()?.max()))
        };
        let ((skill, _), (stamina, most)) = (find("skill")?, find("stamina")?);
        (most <= MAX_FIGURE.into()).then_some((skill, stamina, most))
    }
}

/// Win chances against one enemy, by lead in Skill and then by the wounds that a hero can take.
pub(super) struct Fights {
    enemy_skill: i64,
    chances: Vec<Vec<f64>>,
}

fn wounds(stamina: i64) -> usize {
    (stamina.clamp(0, MAX_FIGURE.into()) as usize).div_ceil(2)
}

/// Of the 1,296 ways that a round's four dice fall, in how many a hero with this lead in Skill wins it, and loses it.
pub(super) fn round_ways(lead: i64) -> (f64, f64) {
    let lead = lead.clamp(-SURE_LEAD, SURE_LEAD);
    let ways = |sum: i64| (6 - (sum - 7).abs()) as f64;
    let (mut won, mut lost) = (0.0, 0.0);
    for (own, other) in (2..=12).flat_map(|own| (2..=12).map(move |other| (own, other))) {
        if own + lead > other {
            won += ways(own) * ways(other);
        } else if own + lead < other {
            lost += ways(own) * ways(other);
        }
    }
    (won, lost)
}

impl Fights {
    pub fn new(enemy: Enemy, most_stamina: i64) -> Self {
        let race = |lead: i64| {
            let (won, lost) = round_ways(lead);
            // Against a beaten enemy any living hero has won; each pass gives the enemy one more wound to take.
            let mut chances = vec![1.0; wounds(most_stamina) + 1];
            chances[0] = 0.0;
            for _ in 0..wounds(enemy.stamina.into()) {
                for left in 1..chances.len() {
                    chances[left] = (won * chances[left] + lost * chances[left - 1]) / (won + lost);
                }
            }
            chances
        };
        Self { enemy_skill: enemy.skill.into(), chances: (-SURE_LEAD..=SURE_LEAD).map(race).collect() }
    }

    /// `stamina` is at most what [`new`](Self::new) was given.
    pub fn win_chance(&self, skill: i64, stamina: i64) -> f64 {
        let lead = skill.saturating_sub(self.enemy_skill).clamp(-SURE_LEAD, SURE_LEAD);
        self.chances[(lead + SURE_LEAD) as usize][wounds(stamina)]
    }
}
