//! Rolls of a d20 against an attribute, the attack value or the saving throw.

use std::fmt;

use super::{Attribute, Character, Sheet, WhitehackError};
use crate::base::draw::Draws;
use crate::characters::script::value::tidy;

const FUMBLE: u32 = 20;

/// What a d20 is rolled against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// An attribute, for a task.
    Attribute(Attribute),
    /// The attack value.
    Attack,
    /// The saving throw.
    Save,
}

impl Target {
    /// The name on a sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Attribute(attribute) => attribute.name(),
            Self::Attack => "Attack value",
            Self::Save => "Saving throw",
        }
    }

    fn score(self, sheet: &Sheet) -> u32 {
        match self {
            Self::Attribute(attribute) => sheet.attribute(attribute).score,
            Self::Attack => sheet.av,
            Self::Save => sheet.st,
        }
    }
}

/// How a roll came out, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Outcome {
    /// A 20.
    Fumble,
    /// Over the score.
    Failure,
    /// Under the score.
    Success,
    /// Exactly the score.
    Critical,
}

impl Outcome {
    fn of(face: u32, score: u32) -> Self {
        match face {
            FUMBLE => Self::Fumble,
            _ if face > score => Self::Failure,
            _ if face == score => Self::Critical,
            _ => Self::Success,
        }
    }
}

/// One roll against a [`Target`]. It displays as its line in the log.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// What was rolled against.
    pub target: Target,
    /// Its figure at the time.
    pub score: u32,
    /// The group that applied, if one did.
    pub group: Option<String>,
    /// Each d20.
    pub faces: Vec<u32>,
    /// The one that counts. An attack hits any armor class below it.
    pub kept: u32,
    /// How it came out.
    pub outcome: Outcome,
    /// The weapon and its damage, if an attack may have hit.
    pub damage: Option<(String, i64)>,
}

impl fmt::Display for Check {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.target.name(), self.score)?;
        if let Some(group) = &self.group {
            write!(out, " with {group}")?;
        }
        write!(out, ": rolled {}", self.kept)?;
        if let [first, second] = self.faces[..] {
            write!(out, " (the better of {first} and {second})")?;
        }
        match (self.outcome, self.target) {
            (Outcome::Fumble, _) => write!(out, ", a fumble.")?,
            (Outcome::Failure, Target::Attack) => write!(out, ", a miss.")?,
            (Outcome::Failure, _) => write!(out, ", a failure.")?,
            (Outcome::Success, Target::Attack) => write!(out, ", a hit on AC {} or less.", self.kept - 1)?,
            (Outcome::Success, _) => write!(out, ", a success.")?,
            (Outcome::Critical, Target::Attack) => write!(out, ", a critical hit on AC {} or less.", self.kept - 1)?,
            (Outcome::Critical, _) => write!(out, ", a critical success.")?,
        }
        self.damage.iter().try_for_each(|(weapon, damage)| write!(out, " {weapon}: {damage} damage."))
    }
}

impl Character {
    /// Rolls a d20 into the log. Where a `group` applies, it rolls two and keeps the better, which of two successes is
    /// the higher. An attack that may hit also rolls its [`damage`](Self::damage), which is 1 at least.
    pub fn check(&mut self, target: Target, group: Option<&str>, draws: &mut Draws) -> Result<Check, WhitehackError> {
        let score = target.score(self.sheet());
        let mut d20 = || draws.below(20) as u32 + 1;
        let faces = if group.is_some() { vec![d20(), d20()] } else { vec![d20()] };
        let ranked = faces.iter().map(|&face| (Outcome::of(face, score), face));
        let (outcome, kept) = ranked.max().expect("a die was rolled");
        let armed =
            self.weapon().zip(self.damage()).filter(|_| target == Target::Attack && outcome >= Outcome::Success);
        let damage = armed.map(|(weapon, dice)| (weapon.name.clone(), dice.roll(draws).max(1)));
        let check = Check { target, score, group: group.map(tidy), faces, kept, outcome, damage };
        self.write_log(check.to_string())?;
        Ok(check)
    }
}
