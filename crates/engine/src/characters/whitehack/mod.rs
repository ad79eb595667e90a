//! Characters for Whitehack, 2nd edition: rolled from a seed, leveled up, edited, played and shared by link.
//!
//! Whitehack is Christian Mehrstam's game, and its 2nd-edition mechanisms are Open Game Content. This is unofficial.
//!
//! ```
//! use lootwright_engine::Edition;
//! use lootwright_engine::whitehack::{Attribute, Character, Class, Config, Part, Request, Setting};
//!
//! let mut config = Config::new(&Edition::get(1)?)?;
//! config.import(r#"{ "vocations": ["Ranger", "Smith"] }"#)?;
//! config.set_text(Setting::DescriptorsCount, "2")?;
//!
//! let mut character = Request::new("tavern").class(Class::Strong).level(2).roll(&config)?;
//! character.level_up()?;
//! character.set_attribute(Attribute::Strength, 16)?;
//! character.reroll(Part::Name)?;
//! assert_eq!((character.sheet().level, character.sheet().av), (3, 13));
//!
//! let opened = Character::from_link(&character.link().to_string().parse()?)?;
//! assert_eq!(opened.sheet(), character.sheet());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod belongings;
mod build;
mod character;
mod check;
mod config;
mod error;
mod gear;
mod link;
mod loot;
mod play;
mod rules;
mod setting;
mod sheet;
mod shop;
mod shortage;
mod text;

pub use super::aids::Counter;
pub use character::{Character, Part, Request};
pub use check::{Check, Outcome, Target};
pub use config::Config;
pub use error::WhitehackError;
pub use gear::{Gear, MAX_GEAR_BONUS};
pub use loot::split_coins;
pub use play::{MAX_CURRENT_HP, MAX_GOLD};
pub use rules::{Attribute, Class, MAX_LEVEL};
pub use setting::{Setting, SettingKind};
pub use sheet::{Descriptor, Gift, Score, Sheet, Slot, Weapon};
pub use shortage::Shortage;
