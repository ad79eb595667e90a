//! One roll of some dice, and its link: `#dice?e=edition&d=dice&s=seed`.

use crate::base::dice::{Dice, Face};
use crate::base::draw::{Address, Draws};
use crate::base::fragment::{Fragment, LinkError};
use crate::content::{Edition, EditionError};

const VIEW: &str = "dice";

/// Why a link to a roll cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ThrowError {
    /// The link cannot be read.
    #[error(transparent)]
    Link(#[from] LinkError),
    /// The edition is unknown.
    #[error(transparent)]
    Edition(#[from] EditionError),
}

/// Dice with the seed that rolls them.
///
/// ```
/// use lootwright_engine::{Edition, dice::Throw};
///
/// let throw = Throw::new(&Edition::get(1)?, "2d6+3".parse()?, "tavern");
/// assert_eq!(Throw::from_link(&throw.link().to_string().parse()?)?.roll(), throw.roll());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    edition: u32,
    /// The dice.
    pub dice: Dice,
    /// Any text.
    pub seed: String,
}

impl Throw {
    /// A roll of `dice` that links to `edition`.
    pub fn new(edition: &Edition, dice: Dice, seed: &str) -> Self {
        Self { edition: edition.number(), dice, seed: seed.to_owned() }
    }

    /// The total, which is the same each time.
    pub fn roll(&self) -> i64 {
        self.dice.roll(&mut self.draws())
    }

    /// The dice that make up the total, as they fell.
    pub fn faces(&self) -> Vec<Face> {
        self.dice.throw(&mut self.draws()).1
    }

    fn draws(&self) -> Draws {
        Address::new(&self.seed).path(VIEW).draws()
    }

    /// The link that shows this roll.
    pub fn link(&self) -> Fragment {
        Fragment::new(VIEW).with("e", self.edition).with("d", &self.dice).with("s", &self.seed)
    }

    /// Opens what [`link`](Self::link) gave.
    pub fn from_link(link: &Fragment) -> Result<Self, ThrowError> {
        if link.view() != VIEW {
            return Err(LinkError::BadPart(VIEW.to_owned()).into());
        }
        let edition = Edition::get(link.required("e")?)?;
        link.only(&["e", "d", "s"])?;
        Ok(Self::new(&edition, link.required("d")?, &link.required::<String>("s")?))
    }
}
