//! A character's link: `#whitehack?e=edition&s=seed&i=index&k=class&l=level&o=options&x=changes&p=play`.

use serde::Deserialize;
use serde_json::{Value, json};

use super::belongings::Move;
use super::character::Step;
use super::play::Play;
use super::{Attribute, Character, Class, Config, Gear, Gift, Part, Request, WhitehackError};
use crate::base::fragment::{Fragment, LinkError};
use crate::characters::script::value::{count, list};
use crate::characters::{RECORD_KEY, SNAPSHOT_KEY};
use crate::content::Edition;

const VIEW: &str = "whitehack";

/// A step is a list, a verb and then its arguments, which no derived form of an enum gives.
impl Step {
    fn write(&self) -> Value {
        match self {
            Self::LevelUp => json!(["up"]),
            Self::Set(attribute, score) => json!(["set", attribute.id(), score]),
            Self::Reroll(part) => json!(["reroll", part.id()]),
            Self::Rename(name) => json!(["name", name]),
            Self::Move(Move::Give(gift)) => json!(["give", gift.name, gift.description]),
            Self::Move(Move::TakeBack(at)) => json!(["take", at]),
            Self::Move(Move::Add(gear)) => json!(["add", gear]),
            Self::Move(Move::Remove(at)) => json!(["remove", at]),
            Self::Move(Move::Equip(at)) => json!(["equip", at]),
            Self::Move(Move::Unequip(at)) => json!(["unequip", at]),
            Self::Move(Move::Pack(name)) => json!(["pack", name]),
            Self::Move(Move::Unpack(name)) => json!(["unpack", name]),
            Self::Earn(xp) => json!(["xp", xp]),
            Self::AddCounter(name) => json!(["count", name]),
            Self::RemoveCounter(name) => json!(["uncount", name]),
            Self::TakeUp(options) => json!(["options", options]),
        }
    }

    fn read(step: &Value) -> Option<Self> {
        let (verb, more) = step.as_array()?.split_first()?;
        let position = |at: &Value| Some(count(at, 0, u32::MAX)? as usize);
        Some(match (verb.as_str()?, more) {
            ("up", []) => Self::LevelUp,
            ("set", [id, score]) => {
                Self::Set(Attribute::ALL.into_iter().find(|attribute| id == attribute.id())?, count(score, 0, 99)?)
            }
            ("reroll", [id]) => Self::Reroll(Part::ALL.into_iter().find(|part| id == part.id())?),
            ("name", [Value::String(name)]) => Self::Rename(name.clone()),
            ("give", [Value::String(name), Value::String(text)]) => {
                Self::Move(Move::Give(Gift { name: name.clone(), description: text.clone() }))
            }
            ("take", [at]) => Self::Move(Move::TakeBack(position(at)?)),
            ("add", [gear]) => Self::Move(Move::Add(Gear::deserialize(gear).ok()?)),
            ("remove", [at]) => Self::Move(Move::Remove(position(at)?)),
            ("equip", [at]) => Self::Move(Move::Equip(position(at)?)),
            ("unequip", [at]) => Self::Move(Move::Unequip(position(at)?)),
            ("pack", [Value::String(name)]) => Self::Move(Move::Pack(name.clone())),
            ("unpack", [Value::String(name)]) => Self::Move(Move::Unpack(name.clone())),
            ("xp", [xp]) => Self::Earn(xp.as_i64()?.try_into().ok()?),
            ("count", [Value::String(name)]) => Self::AddCounter(name.clone()),
            ("uncount", [Value::String(name)]) => Self::RemoveCounter(name.clone()),
            ("options", [options]) => Self::TakeUp(options.clone()),
            _ => return None,
        })
    }
}

impl Character {
    /// The link that opens this character, with its configuration and every change.
    pub fn link(&self) -> Fragment {
        let request = self.request();
        let mut link = Fragment::new(VIEW)
            .with("e", self.config().edition())
            .with("s", &request.seed)
            .with_some("i", Some(request.index).filter(|index| *index > 0))
            .with_some("k", request.class.map(Class::id))
            .with_some("l", request.level);
        let options = self.first_config.changes();
        if options.as_object().is_some_and(|options| !options.is_empty()) {
            link = link.with_packed("o", &options.to_string());
        }
        if self.can_undo() {
            link = link.with_packed("x", &self.steps.iter().map(Step::write).collect::<Value>().to_string());
        }
        if self.play != Play::default() {
            link = link.with_packed("p", &json!(self.play).to_string());
        }
        link
    }

    /// Opens what [`link`](Self::link) gave.
    pub fn from_link(link: &Fragment) -> Result<Self, WhitehackError> {
        let bad = |key: &str| LinkError::BadPart(key.to_owned());
        if link.view() != VIEW {
            return Err(bad(VIEW).into());
        }
        let mut config = Config::new(&Edition::get(link.required("e")?)?)?;
        link.only(&["e", "s", "i", "k", "l", "o", "x", "p", RECORD_KEY, SNAPSHOT_KEY])?;
        let json = |key: &str| {
            let parse = |text: String| serde_json::from_str::<Value>(&text).map_err(|_| bad(key));
            link.unpack(key)?.map(parse).transpose()
        };
        if let Some(options) = json("o")? {
            config.apply(&options)?;
        }
        let steps = json("x")?.map_or(Some(Vec::new()), |steps| list(&steps, Step::read)).ok_or_else(|| bad("x"))?;
        let play = json("p")?.map_or(Ok(Play::default()), serde_json::from_value).map_err(|_| bad("p"))?;
        let request = Request {
            seed: link.required("s")?,
            index: link.optional("i")?.unwrap_or(0),
            class: link.optional("k")?,
            level: link.optional("l")?,
        };
        Self::replay(request, config, steps, play)
    }
}
