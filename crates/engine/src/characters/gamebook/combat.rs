//! A fight on a hero's sheet: its enemies, its rounds, and tests of Luck. Enemies are fought one at a time, in order.

use serde::{Deserialize, Serialize};

use super::luck::{Advice, Blow, Chances, LOSS, Position, lucky_chance};
use super::{Enemy, GamebookError, Sheet};
use crate::base::draw::Draws;
use crate::characters::script::value::{at_most, read_line, tidy};

const MAX_OPPONENTS: usize = 20;
const MAX_NAME_CHARS: usize = 60;
const MAX_STAMINA: i64 = 999;
const SKILL: &str = "skill";
const STAMINA: &str = "stamina";
const LUCK: &str = "luck";

/// An enemy in a fight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Opponent {
    /// What the book calls it.
    #[serde(deserialize_with = "read_line")]
    pub name: String,
    /// Its Skill.
    pub skill: u16,
    /// Its Stamina at first.
    pub max_stamina: u16,
    /// Its Stamina now. At 0 it is beaten.
    pub stamina: u16,
}

/// One side's roll in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Attack {
    /// The two dice.
    pub dice: [u8; 2],
    /// What is added to them.
    pub skill: i64,
}

impl Attack {
    /// The dice and Skill together.
    pub fn total(self) -> i64 {
        self.skill.saturating_add(sum(self.dice))
    }
}

/// A round that has been fought.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Round {
    /// The enemy's position in [`Fight::opponents`].
    pub opponent: usize,
    /// The hero's roll.
    pub hero: Attack,
    /// The enemy's roll.
    pub enemy: Attack,
    /// How the test went, if Luck was tested on its blow.
    pub was_lucky: Option<bool>,
}

impl Round {
    /// Who lost it, unless it was a tie.
    pub fn blow(self) -> Option<Blow> {
        match self.hero.total().cmp(&self.enemy.total()) {
            std::cmp::Ordering::Greater => Some(Blow::Hit),
            std::cmp::Ordering::Less => Some(Blow::Wound),
            std::cmp::Ordering::Equal => None,
        }
    }

    /// The Stamina that its blow takes, after any test of Luck.
    pub fn loss(self) -> i64 {
        self.blow().map_or(0, |blow| {
            let [lucky, unlucky] = blow.tested_losses();
            self.was_lucky.map_or(LOSS, |was_lucky| if was_lucky { lucky } else { unlucky })
        })
    }
}

/// The enemies before a hero. It is empty between fights.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Fight {
    /// The enemies, in the order that they are fought.
    #[serde(deserialize_with = "at_most::<MAX_OPPONENTS, _, _>")]
    pub opponents: Vec<Opponent>,
    /// The latest round.
    pub last_round: Option<Round>,
}

impl Fight {
    /// Whether there are no enemies, beaten or not.
    pub fn is_empty(&self) -> bool {
        self.opponents.is_empty()
    }

    /// The position of the first enemy that still stands.
    pub fn current(&self) -> Option<usize> {
        self.opponents.iter().position(|opponent| opponent.stamina > 0)
    }
}

/// Whether Luck is spent in a fight that is fought to the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LuckUse {
    /// It is not.
    Never,
    /// Whenever that betters the chance of winning this fight.
    Best,
}

/// The exact chances of beating every enemy that still stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct FightOdds {
    /// With no more tests of Luck.
    pub without_luck: f64,
    /// `None` for a hero without a stat called Luck, or if the fight is too large to work out.
    pub with_luck: Option<LuckOdds>,
}

/// What the best use of Luck gives, and what that use is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LuckOdds {
    /// The chance of winning.
    pub chance: f64,
    /// On the blow that was just struck, while Luck can still be tested on it.
    pub now: Option<Advice>,
    /// Whether to test Luck if the next round is a hit.
    pub after_hit: bool,
    /// Whether to test Luck if the next round is a wound.
    pub after_wound: bool,
}

fn two_dice(draws: &mut Draws) -> [u8; 2] {
    [(); 2].map(|()| draws.below(6) as u8 + 1)
}

fn sum(dice: [u8; 2]) -> i64 {
    dice.into_iter().map(i64::from).sum()
}

fn written(attack: Attack) -> String {
    format!("{} + {} + {} = {}", attack.dice[0], attack.dice[1], attack.skill, attack.total())
}

impl Sheet {
    fn stat_position(&self, name: &str) -> Option<usize> {
        self.stats.iter().position(|stat| stat.name.eq_ignore_ascii_case(name) && stat.max.number().is_some())
    }

    fn figure(&self, name: &str) -> Option<i64> {
        Some(self.stats[self.stat_position(name)?].current)
    }

    fn lower(&mut self, name: &str, by: i64) {
        if let Some(at) = self.stat_position(name) {
            self.stats[at].current = self.stats[at].current.saturating_sub(by);
        }
    }

    /// The hero's Stamina now, if the game has it.
    pub fn stamina(&self) -> Option<i64> {
        self.figure(STAMINA)
    }

    /// The hero's Luck now, if the game has it.
    pub fn luck(&self) -> Option<i64> {
        self.figure(LUCK)
    }

    /// The chance of being lucky in the next test.
    pub fn lucky_chance(&self) -> Option<f64> {
        self.luck().map(lucky_chance)
    }

    /// Whether the game has Skill and Stamina, which fights take.
    pub fn has_fights(&self) -> bool {
        self.figure(SKILL).is_some() && self.stamina().is_some()
    }

    /// Whether both the hero and an enemy still stand.
    pub fn can_fight(&self) -> bool {
        self.has_fights() && self.fight.current().is_some() && self.stamina().is_some_and(|stamina| stamina > 0)
    }

    /// Adds an enemy after the others. If all of those are beaten, it starts a new fight.
    pub fn add_opponent(&mut self, name: &str, enemy: Enemy) -> Result<(), GamebookError> {
        let earlier = if self.fight.current().is_some() { self.fight.opponents.len() } else { 0 };
        let name = Some(tidy(name)).filter(|name| !name.is_empty()).unwrap_or_else(|| format!("Enemy {}", earlier + 1));
        if !self.has_fights() {
            return Err(GamebookError::NoFights);
        } else if earlier >= MAX_OPPONENTS {
            return Err(GamebookError::TooLarge("A fight can have 20 enemies. Beat these first."));
        } else if name.chars().count() > MAX_NAME_CHARS {
            return Err(GamebookError::TooLarge("An enemy's name can have 60 characters. Shorten it."));
        }
        self.begin_change(&format!("adding {name}"));
        if earlier == 0 {
            self.fight = Fight::default();
        }
        let (skill, stamina) = (enemy.skill() as u16, enemy.stamina() as u16);
        self.fight.opponents.push(Opponent { name, skill, max_stamina: stamina, stamina });
        Ok(())
    }

    /// Takes an enemy out of the fight, as when it flees.
    pub fn remove_opponent(&mut self, position: usize) {
        if let Some(opponent) = self.fight.opponents.get(position) {
            self.begin_change(&format!("removing {}", opponent.name));
            self.fight.opponents.remove(position);
            self.fight.last_round = None;
        }
    }

    /// Changes an enemy's Stamina outside a round, as a spell or an arrow does.
    pub fn adjust_opponent(&mut self, position: usize, by: i16) {
        if let Some(opponent) = self.fight.opponents.get(position) {
            let stamina = opponent.stamina.saturating_add_signed(by).min(MAX_STAMINA as u16);
            self.begin_change(&format!("the change to {}", opponent.name));
            self.fight.opponents[position].stamina = stamina;
            self.fight.last_round = None;
        }
    }

    /// Fights one round, if [there is one to fight](Self::can_fight).
    pub fn fight_round(&mut self, draws: &mut Draws) {
        if self.can_fight() {
            self.begin_change("the round");
            self.round(draws);
        }
    }

    fn round(&mut self, draws: &mut Draws) {
        let (Some(opponent), Some(skill)) = (self.fight.current(), self.figure(SKILL)) else { return };
        let hero = Attack { dice: two_dice(draws), skill };
        let enemy = Attack { dice: two_dice(draws), skill: self.fight.opponents[opponent].skill.into() };
        let round = Round { opponent, hero, enemy, was_lucky: None };
        self.fight.last_round = Some(round);
        let outcome = round.blow().map_or_else(|| "A tie.".to_owned(), |blow| self.strike(opponent, blow, LOSS));
        let name = &self.fight.opponents[opponent].name;
        self.write_log(format!("You {}, {name} {}. {outcome}", written(hero), written(enemy)));
    }

    /// Takes `loss` from the side that lost, and says how it stands.
    fn strike(&mut self, opponent: usize, blow: Blow, loss: i64) -> String {
        if blow == Blow::Wound {
            self.lower(STAMINA, loss);
            return format!("You are wounded: Stamina {}.", self.stamina().unwrap_or(0));
        }
        let opponent = &mut self.fight.opponents[opponent];
        opponent.stamina = opponent.stamina.saturating_add_signed(-loss as i16);
        match opponent.stamina {
            0 => format!("{} is beaten.", opponent.name),
            left => format!("{} is hit: Stamina {left}.", opponent.name),
        }
    }

    /// The blow that was just struck, while Luck can be tested on it: even a wound that left the hero at 0.
    pub fn testable_blow(&self) -> Option<Blow> {
        let round = self.fight.last_round.filter(|round| round.was_lucky.is_none())?;
        let is_open = self.fight.current() == Some(round.opponent) && self.luck()? > 0 && self.stamina()? > -LOSS;
        round.blow().filter(|blow| is_open && (*blow == Blow::Wound || self.can_fight()))
    }

    /// Rolls 2d6 against Luck, which then drops by 1. Gives whether the hero was lucky, and the roll in words.
    fn roll_luck(&mut self, draws: &mut Draws) -> (bool, String) {
        let (luck, dice) = (self.luck().unwrap_or(0), two_dice(draws));
        let is_lucky = sum(dice) <= luck;
        self.lower(LUCK, luck.clamp(0, 1));
        let verdict = if is_lucky { "Lucky" } else { "Unlucky" };
        (is_lucky, format!("{verdict}: {} + {} = {} against Luck {luck}.", dice[0], dice[1], sum(dice)))
    }

    /// Tests the hero's Luck because the book says so. Gives whether they were lucky; `None` in a game without Luck.
    pub fn test_luck(&mut self, draws: &mut Draws) -> Option<bool> {
        self.luck()?;
        self.begin_change("the test of Luck");
        let (is_lucky, words) = self.roll_luck(draws);
        self.write_log(words);
        Some(is_lucky)
    }

    /// Tests Luck on the [last blow](Self::testable_blow): a hit then takes 4 if lucky and 1 if not, a wound 1 or 3.
    pub fn test_luck_on_blow(&mut self, draws: &mut Draws) {
        if self.testable_blow().is_some() {
            self.begin_change("the test of Luck");
            self.amend_blow(draws);
        }
    }

    fn amend_blow(&mut self, draws: &mut Draws) {
        let (Some(blow), Some(round)) = (self.testable_blow(), self.fight.last_round) else { return };
        let (is_lucky, words) = self.roll_luck(draws);
        let round = Round { was_lucky: Some(is_lucky), ..round };
        let outcome = self.strike(round.opponent, blow, round.loss() - LOSS);
        self.fight.last_round = Some(round);
        self.write_log(format!("{words} {outcome}"));
    }

    /// Fights until the hero or every enemy has fallen. One undo takes it all back.
    pub fn fight_to_the_end(&mut self, luck: LuckUse, draws: &mut Draws) -> Result<(), GamebookError> {
        if self.stamina().is_some_and(|stamina| stamina > MAX_STAMINA) {
            return Err(GamebookError::TooLarge("With a Stamina above 999, fight round by round."));
        }
        let too_large = GamebookError::TooLarge("This fight is too large to work out the best use of Luck.");
        let chances = match luck {
            LuckUse::Best => Some(self.chances(self.luck().unwrap_or(0)).ok_or(too_large)?),
            LuckUse::Never => None,
        };
        let should_test =
            |sheet: &Self| chances.as_ref().and_then(|it| sheet.advice(it)).is_some_and(Advice::is_worth_testing);
        if self.can_fight() || should_test(self) {
            self.begin_change("the fight");
        }
        loop {
            if should_test(self) {
                self.amend_blow(draws);
            }
            if !self.can_fight() {
                return Ok(());
            }
            self.round(draws);
        }
    }

    fn position(&self) -> Option<Position> {
        let enemy = self.fight.current()?;
        let enemy_stamina = self.fight.opponents[enemy].stamina.into();
        Some(Position { enemy, enemy_stamina, stamina: self.stamina()?, luck: self.luck().unwrap_or(0) })
    }

    /// The chances from here on, for up to this much Luck. They reach back one blow, which a test may lessen.
    fn chances(&self, luck: i64) -> Option<Chances> {
        let (skill, current) = (self.figure(SKILL)?, self.fight.current());
        let enemy = |(at, opponent): (usize, &Opponent)| {
            let regained = if current == Some(at) { LOSS } else { 0 };
            (skill.saturating_sub(opponent.skill.into()), i64::from(opponent.stamina) + regained)
        };
        let enemies: Vec<_> = self.fight.opponents.iter().enumerate().map(enemy).collect();
        Chances::new(&enemies, self.stamina()?.saturating_add(LOSS), luck)
    }

    fn advice(&self, chances: &Chances) -> Option<Advice> {
        let blow = self.testable_blow()?;
        Some(chances.advice(self.position()?.after(blow, -LOSS), blow))
    }

    /// The chances of winning the fight. `None` if no enemy stands, or if the fight is too large to work out.
    pub fn fight_odds(&self) -> Option<FightOdds> {
        let at = self.position()?;
        let luck_odds = |chances: Chances| {
            let now = self.advice(&chances);
            let is_worth_testing = |blow| at.stamina > 0 && chances.advice(at, blow).is_worth_testing();
            let chance = now.map_or_else(|| chances.at(at), Advice::best);
            LuckOdds { chance, now, after_hit: is_worth_testing(Blow::Hit), after_wound: is_worth_testing(Blow::Wound) }
        };
        Some(FightOdds {
            without_luck: self.chances(0)?.at(Position { luck: 0, ..at }),
            with_luck: self.luck().and_then(|luck| self.chances(luck)).map(luck_odds),
        })
    }
}
