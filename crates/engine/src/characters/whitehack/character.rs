//! A character as a document: the request that rolled it, and each change since.

use serde_json::Value;

use super::belongings::{Belongings, Move};
use super::build::{self, Hand, LOW_SCORE, d6};
use super::play::Play;
use super::{Attribute, Class, Config, Counter, MAX_LEVEL, Sheet, WhitehackError};
use crate::base::draw::{Address, MAX_SEED_CHARS};
use crate::base::grouped;
use crate::characters::aids::{MAX_COUNTERS, TOO_MANY_COUNTERS};
use crate::characters::script::MAX_SCRIPT_BYTES;
use crate::characters::script::value::tidy;

const MAX_STEPS: usize = 2000;
const MAX_STEP_TEXT_BYTES: usize = 150_000;
const MAX_TAKE_UPS: usize = 50;
const MAX_NAME_CHARS: usize = 200;
const MAX_SCORE: u32 = 18;
const MAX_XP: u32 = 999_999_999;

/// Which character to roll.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Any text.
    pub seed: String,
    /// Which character of the seed's batch, from 0.
    pub index: u64,
    /// The class, or `None` to roll it.
    pub class: Option<Class>,
    /// The level, or `None` to roll it.
    pub level: Option<u32>,
}

impl Request {
    /// The first character of a seed, at level 1, of a rolled class.
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned(), index: 0, class: None, level: Some(1) }
    }

    /// Chooses the position in the batch.
    #[must_use]
    pub fn index(self, index: u64) -> Self {
        Self { index, ..self }
    }

    /// Chooses the class, or with `None` rolls it.
    #[must_use]
    pub fn class(self, class: impl Into<Option<Class>>) -> Self {
        Self { class: class.into(), ..self }
    }

    /// Chooses the level, or with `None` rolls it.
    #[must_use]
    pub fn level(self, level: impl Into<Option<u32>>) -> Self {
        Self { level: level.into(), ..self }
    }

    /// Rolls the character. One rolled at level 3 is the one rolled at level 1 and leveled up twice.
    pub fn roll(&self, config: &Config) -> Result<Character, WhitehackError> {
        Character::replay(self.clone(), config.clone(), Vec::new(), Play::default())
    }
}

/// A part of a character that can be rerolled alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// Species, vocation and affiliations, and where they are marked. The species' language follows.
    Groups,
    /// Attunements, abilities or miracles. Attuned items follow.
    Slots,
    /// The name.
    Name,
}

impl Part {
    pub(super) const ALL: [Self; 3] = [Self::Groups, Self::Slots, Self::Name];

    pub(super) fn id(self) -> &'static str {
        ["groups", "slots", "name"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    LevelUp,
    Set(Attribute, u32),
    Reroll(Part),
    Rename(String),
    Move(Move),
    Earn(i32),
    AddCounter(String),
    RemoveCounter(String),
    /// New options, as their changes from the defaults.
    TakeUp(Value),
}

impl Step {
    fn text_bytes(&self) -> usize {
        match self {
            Self::Rename(name) | Self::RemoveCounter(name) | Self::Move(Move::Pack(name) | Move::Unpack(name)) => {
                name.len()
            }
            Self::Move(Move::Give(gift)) => gift.name.len() + gift.description.len(),
            Self::Move(Move::Add(gear)) => gear.text_bytes(),
            _ => 0,
        }
    }

    fn options(&self) -> Option<&Value> {
        match self {
            Self::TakeUp(options) => Some(options),
            _ => None,
        }
    }
}

fn check_size(steps: &[Step]) -> Result<(), WhitehackError> {
    let options: Vec<_> = steps.iter().filter_map(Step::options).map(|options| options.to_string().len()).collect();
    if steps.len() > MAX_STEPS || steps.iter().map(Step::text_bytes).sum::<usize>() > MAX_STEP_TEXT_BYTES {
        let limit = "This character has reached the limit of 2,000 changes or 150 KB of given items. Undo some.";
        Err(WhitehackError::TooLarge(limit))
    } else if options.len() > MAX_TAKE_UPS || options.iter().sum::<usize>() > MAX_SCRIPT_BYTES {
        Err(WhitehackError::TooLarge("A character can take up new options 50 times, and 1 MB of them in all."))
    } else {
        Ok(())
    }
}

/// All that a sheet depends on.
pub(super) struct Facts {
    pub config: Config,
    /// What was dealt from earlier options.
    pub kept: Hand,
    pub address: Address,
    pub class: Class,
    pub level: u32,
    pub scores: [u32; 6],
    pub salts: [u32; 3],
    pub name: Option<String>,
    pub earned_xp: Option<u32>,
    /// What was left after buying gear.
    pub gold: u32,
    pub belongings: Belongings,
    pub counters: Vec<Counter>,
}

impl Facts {
    fn roll(request: &Request, config: &Config) -> Result<Self, WhitehackError> {
        if request.seed.chars().count() > MAX_SEED_CHARS {
            return Err(WhitehackError::TooLarge("The seed is longer than the limit of 1,000 characters."));
        }
        let address = Address::new(&request.seed).path("whitehack").index(request.index);
        let level = request.level.unwrap_or_else(|| address.path("level").draws().below(MAX_LEVEL.into()) as u32 + 1);
        if !(1..=MAX_LEVEL).contains(&level) {
            return Err(WhitehackError::Level(level));
        }
        let class = request.class.unwrap_or_else(|| Class::ALL[address.path("class").draws().below(3) as usize]);
        let scores = Attribute::ALL.map(|attribute| d6(address.path("attribute").path(attribute.id()), 3));
        let kit = config.rules.shop.outfit(class, address.path("gear"));
        let mut facts = Self {
            config: config.clone(),
            kept: Hand::default(),
            address,
            class,
            level: 0,
            scores,
            salts: [0; 3],
            name: None,
            earned_xp: None,
            gold: kit.gold,
            belongings: Belongings::new(kit.gear),
            counters: Vec::new(),
        };
        (0..level).try_for_each(|_| facts.level_up())?;
        Ok(facts)
    }

    fn level_up(&mut self) -> Result<(), WhitehackError> {
        let table = self.config.rules.table(self.class);
        let next = table.get(self.level as usize).ok_or(WhitehackError::Level(self.level + 1))?;
        let raised = table[..self.level as usize].last().map_or(0, |row| row.raises);
        for raise in raised..next.raises {
            let mut open: Vec<_> = self.scores.iter_mut().filter(|score| **score < MAX_SCORE).collect();
            // Raising a 5 would cost an affiliation, and a new level should take nothing away.
            if open.iter().any(|score| **score != LOW_SCORE) {
                open.retain(|score| **score != LOW_SCORE);
            }
            let at = self.address.path("raise").index(raise.into()).draws().below(open.len() as u64);
            if let Some(score) = open.get_mut(at as usize) {
                **score += 1;
            }
        }
        self.level += 1;
        Ok(())
    }

    fn earn(&mut self, amount: i32) -> Result<(), WhitehackError> {
        let least = self.config.rules.table(self.class)[self.level as usize - 1].xp;
        let total = self.earned_xp.unwrap_or(0).max(least).checked_add_signed(amount);
        let total = total.filter(|total| (least..=MAX_XP).contains(total));
        self.earned_xp = Some(total.ok_or(WhitehackError::Experience(least))?);
        Ok(())
    }

    fn take(&mut self, step: &Step) -> Result<(), WhitehackError> {
        match step {
            Step::LevelUp => self.level_up()?,
            Step::Set(attribute, score @ 3..=MAX_SCORE) => self.scores[*attribute as usize] = *score,
            Step::Set(..) => return Err(WhitehackError::Score),
            Step::Reroll(part) => {
                self.salts[*part as usize] += 1;
                self.kept.give_up(*part);
                self.name.take_if(|_| *part == Part::Name);
            }
            Step::Rename(name) => self.name = Some(checked_name(name)?),
            Step::Move(change) => self.belongings.make(change)?,
            Step::Earn(amount) => self.earn(*amount)?,
            Step::AddCounter(_) if self.counters.len() >= MAX_COUNTERS => {
                return Err(WhitehackError::TooLarge(TOO_MANY_COUNTERS));
            }
            Step::AddCounter(name) => {
                let counter = Counter::new(name, self.counters.iter().map(|counter| &counter.name));
                self.counters.push(counter.map_err(WhitehackError::BadCounter)?);
            }
            Step::RemoveCounter(name) => self.counters.retain(|counter| counter.name != *name),
            Step::TakeUp(options) => {
                self.kept = build::hand(self)?;
                self.config = self.config.with_only(options)?;
            }
        }
        Ok(())
    }
}

pub(super) fn checked_name(name: &str) -> Result<String, WhitehackError> {
    let name = tidy(name);
    match name.chars().count() {
        0 => Err(WhitehackError::EmptyName),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(WhitehackError::TooLarge("The name is longer than the limit of 200 characters. Shorten it.")),
    }
}

/// A character that can be changed, and that remembers each change for [`undo`](Self::undo) and its link.
///
/// A change that fails leaves the character as it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Character {
    request: Request,
    /// What it was rolled with.
    pub(super) first_config: Config,
    config: Config,
    pub(super) steps: Vec<Step>,
    pub(super) play: Play,
    pub(super) belongings: Belongings,
    sheet: Sheet,
}

impl Character {
    pub(super) fn replay(
        request: Request,
        first_config: Config,
        steps: Vec<Step>,
        play: Play,
    ) -> Result<Self, WhitehackError> {
        check_size(&steps)?;
        let mut facts = Facts::roll(&request, &first_config)?;
        steps.iter().try_for_each(|step| facts.take(step))?;
        let mut sheet = build::sheet(&facts)?;
        play.mark(&mut sheet)?;
        Ok(Self { request, first_config, config: facts.config, steps, play, belongings: facts.belongings, sheet })
    }

    fn rewrite(&mut self, steps: Vec<Step>) -> Result<(), WhitehackError> {
        *self = Self::replay(self.request.clone(), self.first_config.clone(), steps, self.play.clone())?;
        Ok(())
    }

    pub(super) fn take(&mut self, step: Step) -> Result<(), WhitehackError> {
        let mut steps = self.steps.clone();
        steps.push(step);
        self.rewrite(steps)
    }

    /// The character as it stands.
    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// What it was rolled from.
    pub fn request(&self) -> &Request {
        &self.request
    }

    /// The configuration that later changes roll from: the one that it was rolled with, or that it last took up.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Gains a level: hit dice are rerolled and the higher total kept, and new raises, groups and slots are rolled.
    pub fn level_up(&mut self) -> Result<(), WhitehackError> {
        self.take(Step::LevelUp)
    }

    /// Sets a score from 3 to 18. Bonuses, languages, miracles and affiliations that depend on it follow.
    pub fn set_attribute(&mut self, attribute: Attribute, score: u32) -> Result<(), WhitehackError> {
        self.take(Step::Set(attribute, score))
    }

    /// Rolls one part again.
    pub fn reroll(&mut self, part: Part) -> Result<(), WhitehackError> {
        self.take(Step::Reroll(part))
    }

    /// Replaces the rolled name.
    pub fn rename(&mut self, name: &str) -> Result<(), WhitehackError> {
        self.take(Step::Rename(name.to_owned()))
    }

    /// Adds experience, or takes some away. [`Sheet::is_level_due`] says when there is enough for a level.
    pub fn earn(&mut self, xp: i32) -> Result<(), WhitehackError> {
        self.take(Step::Earn(xp))
    }

    /// Rolls from the options of `config` from now on. The character keeps all that it has, and its edition.
    pub fn take_up(&mut self, config: &Config) -> Result<(), WhitehackError> {
        self.take(Step::TakeUp(config.changes()))
    }

    /// What [`undo`](Self::undo) would take back, such as `the new level`.
    pub fn last_change(&self) -> Option<String> {
        Some(match self.steps.last()? {
            Step::LevelUp => "the new level".to_owned(),
            Step::Set(attribute, _) => format!("the change to {}", attribute.name()),
            Step::Reroll(part) => format!("the reroll of the {}", part.id()),
            Step::Rename(_) => "the new name".to_owned(),
            Step::Move(_) => self.belongings.last_move.clone(),
            Step::Earn(xp) => {
                format!("the {} of {} XP", if *xp < 0 { "loss" } else { "gain" }, grouped(xp.unsigned_abs().into()))
            }
            Step::AddCounter(name) => format!("adding {}", tidy(name)),
            Step::RemoveCounter(name) => format!("removing {}", tidy(name)),
            Step::TakeUp(_) => "the new options".to_owned(),
        })
    }

    /// Whether there is a change to undo.
    pub fn can_undo(&self) -> bool {
        !self.steps.is_empty()
    }

    /// Takes back the last change, if there is one. Wounds, gold, counts, notes and the log stay as they are.
    pub fn undo(&mut self) -> Result<(), WhitehackError> {
        self.rewrite(self.steps[..self.steps.len().saturating_sub(1)].to_vec())
    }
}
