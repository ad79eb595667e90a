//! Heroes for gamebooks: a batch is rolled, cut down to those near the average, and sorted. A hero is then
//! played from a [`Sheet`].
//!
//! ```
//! use lootwright_engine::Edition;
//! use lootwright_engine::gamebook::{Enemy, Library, Request};
//!
//! let edition = Edition::get(1)?;
//! let mine = Library::parse(r#"var games = { Crypt: { Skill: "1d6+6", Stamina: "2d6+12", Gold: "!3d6" } };"#)?;
//! let mut request = Request::new(&edition, mine.games[0].clone(), "tavern")?;
//! request.enemy = Some(Enemy::new(10, 10)?);
//!
//! let batch = request.roll()?;
//! assert!(batch.heroes.iter().all(|hero| hero.total.abs_diff(batch.average) <= 1));
//! assert!(batch.heroes.is_sorted_by(|better, worse| better.win_chance >= worse.win_chance));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod combat;
mod error;
mod fight;
mod game;
mod library;
mod link;
mod luck;
mod options;
mod play;
mod sheet;
mod text;

pub use super::aids::Counter;
pub use batch::{Batch, Hero, Request, Score};
pub use combat::{Attack, Fight, FightOdds, LuckOdds, LuckUse, Opponent, Round};
pub use error::GamebookError;
pub use fight::Enemy;
pub use game::{Game, Rule, Stat};
pub use library::Library;
pub use link::Shared;
pub use luck::{Advice, Blow};
pub use options::Options;
pub use sheet::{Sheet, SheetStat};
pub use text::percent;
