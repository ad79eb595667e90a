//! The exact chance of beating enemies one after another, and when Luck betters it.
//!
//! Every round that is not a tie lowers someone's Stamina, so each state's chance follows from those of lower ones.

use super::fight::round_ways;

/// A table of chances may have this many cells, so that the odds keep up with each tap.
const MAX_CELLS: usize = 3_000_000;
/// A gain below this is rounding, and not worth a point of Luck.
const LEAST_GAIN: f64 = 1e-12;
/// What a blow takes from Stamina, unless Luck is tested.
pub(super) const LOSS: i64 = 2;

/// Who lost a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    /// The hero hit the enemy.
    Hit,
    /// The enemy wounded the hero.
    Wound,
}

impl Blow {
    /// What it takes from Stamina after a test that is lucky, and after one that is not.
    pub(super) fn tested_losses(self) -> [i64; 2] {
        match self {
            Self::Hit => [4, 1],
            Self::Wound => [1, 3],
        }
    }
}

/// The chance of winning the whole fight, either way, with the best use of Luck afterwards.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// If Luck is tested on this blow.
    pub if_tested: f64,
    /// If it is not.
    pub if_not: f64,
}

impl Advice {
    /// Whether testing betters the chance.
    pub fn is_worth_testing(self) -> bool {
        self.if_tested > self.if_not + LEAST_GAIN
    }

    /// The chance that following the advice gives.
    pub fn best(self) -> f64 {
        if self.is_worth_testing() { self.if_tested } else { self.if_not }
    }
}

/// Where a fight stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// Which enemy is being fought.
    pub enemy: usize,
    pub enemy_stamina: i64,
    pub stamina: i64,
    pub luck: i64,
}

impl Position {
    pub fn after(self, blow: Blow, loss: i64) -> Self {
        match blow {
            Blow::Hit => Self { enemy_stamina: self.enemy_stamina - loss, ..self },
            Blow::Wound => Self { stamina: self.stamina - loss, ..self },
        }
    }
}

/// The chance that 2d6 is at or under `luck`.
pub(super) fn lucky_chance(luck: i64) -> f64 {
    (2..=luck.min(12)).map(|sum| 6 - (sum - 7).abs()).sum::<i64>() as f64 / 36.0
}

/// The chance of winning from every position at or below a first one.
pub(super) struct Chances {
    most_stamina: usize,
    most_luck: usize,
    /// Each enemy's Stamina at first.
    staminas: Vec<i64>,
    /// For each enemy: by its Stamina, then the hero's, then Luck.
    tables: Vec<Vec<f64>>,
}

impl Chances {
    /// `enemies` has the hero's lead in Skill over each, and its Stamina. `None` if there is too much to work out.
    pub fn new(enemies: &[(i64, i64)], stamina: i64, luck: i64) -> Option<Self> {
        let (most_stamina, most_luck) = (usize::try_from(stamina.max(0)).ok()?, usize::try_from(luck.max(0)).ok()?);
        let staminas: Vec<_> = enemies.iter().map(|(_, stamina)| (*stamina).max(0)).collect();
        let rows = usize::try_from(staminas.iter().sum::<i64>()).ok()?;
        rows.checked_mul(most_stamina)?.checked_mul(most_luck.checked_add(1)?).filter(|cells| *cells <= MAX_CELLS)?;
        let mut chances = Self { most_stamina, most_luck, staminas, tables: vec![Vec::new(); enemies.len()] };
        for (enemy, (lead, _)) in enemies.iter().enumerate().rev() {
            chances.fill(enemy, *lead);
        }
        Some(chances)
    }

    fn fill(&mut self, enemy: usize, lead: i64) {
        // A tie does nothing, so ties drop out.
        let (won, lost) = round_ways(lead);
        for enemy_stamina in 1..=self.staminas[enemy] {
            for stamina in 1..=self.most_stamina as i64 {
                for luck in 0..=self.most_luck as i64 {
                    let at = Position { enemy, enemy_stamina, stamina, luck };
                    let [hit, wound] = [Blow::Hit, Blow::Wound].map(|blow| self.advice(at, blow).best());
                    self.tables[enemy].push((won * hit + lost * wound) / (won + lost));
                }
            }
        }
    }

    /// The chance of winning, before a round.
    pub fn at(&self, at: Position) -> f64 {
        if at.stamina <= 0 {
            return 0.0;
        }
        if at.enemy_stamina <= 0 {
            let next = |&enemy_stamina| self.at(Position { enemy: at.enemy + 1, enemy_stamina, ..at });
            return self.staminas.get(at.enemy + 1).map_or(1.0, next);
        }
        let row = (at.enemy_stamina as usize - 1) * self.most_stamina + at.stamina as usize - 1;
        self.tables[at.enemy][row * (self.most_luck + 1) + at.luck.max(0) as usize]
    }

    /// Whether to test Luck on `blow`, which was struck at `before`.
    pub fn advice(&self, before: Position, blow: Blow) -> Advice {
        let if_not = self.at(before.after(blow, LOSS));
        let has_felled = blow == Blow::Hit && before.enemy_stamina <= LOSS;
        if before.luck <= 0 || has_felled {
            return Advice { if_tested: if_not, if_not };
        }
        let spent = Position { luck: before.luck - 1, ..before };
        let [lucky, unlucky] = blow.tested_losses().map(|loss| self.at(spent.after(blow, loss)));
        let chance = lucky_chance(before.luck);
        Advice { if_tested: chance * lucky + (1.0 - chance) * unlucky, if_not }
    }
}
