//! The files of editions in a checkout, and the rules for changing them.

use anyhow::{Context, Result, bail, ensure};
use lootwright_engine::Edition;
use std::fs;
use std::path::PathBuf;

use crate::opening::Opening;
use crate::{catalog, content, sha256};

const EDITIONS: &str = "crates/engine/editions";
/// In the format of `sha256sum`, so that it can be checked without this program.
const RELEASED: &str = "released.sha256";
const OPENING: &str = "opening.json";
const OPENING_ICONS: &str = "opening.icons";

/// The root of a checkout.
pub struct Checkout(pub PathBuf);

fn file_names(number: u32) -> [String; 2] {
    [format!("{number}.json"), format!("{number}.catalog.jsonl")]
}

impl Checkout {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(EDITIONS).join(name)
    }

    fn read(&self, name: &str) -> Result<String> {
        fs::read_to_string(self.path(name)).with_context(|| format!("cannot read {EDITIONS}/{name}"))
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        fs::write(self.path(name), text).with_context(|| format!("cannot write {EDITIONS}/{name}"))
    }

    fn checksums(&self) -> Result<String> {
        if self.path(RELEASED).exists() { self.read(RELEASED) } else { Ok(String::new()) }
    }

    fn is_released(&self, number: u32) -> Result<bool> {
        let ending = format!("  {}", file_names(number)[0]);
        Ok(self.checksums()?.lines().any(|line| line.ends_with(&ending)))
    }

    /// What `content/` holds now, and its JSON.
    pub fn draft(&self) -> Result<(Edition, String)> {
        let json = content::read(&self.0.join("content"))?.to_string();
        Ok((Edition::from_json(&json)?, json))
    }

    /// An edition as it was frozen.
    pub fn edition(&self, number: u32) -> Result<Edition> {
        Ok(Edition::from_json(&self.read(&file_names(number)[0])?)?)
    }

    /// An edition's catalog.
    pub fn catalog(&self, number: u32) -> Result<String> {
        self.read(&file_names(number)[1])
    }

    /// Fails with every problem that `content/` has.
    pub fn check(&self) -> Result<()> {
        let problems: Vec<String> = self.draft()?.0.audit().iter().map(ToString::to_string).collect();
        ensure!(problems.is_empty(), "content/ has {} problems:\n{}", problems.len(), problems.join("\n"));
        Ok(())
    }

    /// Writes the edition that `content/` names, its catalog and its opening. Nothing is written unless all is well.
    pub fn freeze(&self) -> Result<u32> {
        let (edition, json) = self.draft()?;
        let number = edition.number();
        ensure!(
            !self.is_released(number)?,
            "edition {number} is released and never changes; set edition = {} in content/edition.toml",
            number + 1
        );
        ensure!(
            number == 1 || self.is_released(number.saturating_sub(1))?,
            "edition {number} does not follow a released edition; correct content/edition.toml"
        );
        self.check()?;
        let catalog = catalog::write(&edition)?;
        let [edition_name, catalog_name] = file_names(number);
        self.write_opening(&json)?;
        self.write(&edition_name, &json)?;
        self.write(&catalog_name, &catalog)?;
        Ok(number)
    }

    fn write_opening(&self, whole: &str) -> Result<()> {
        let Opening { json, icons } = Opening::of(whole)?;
        self.write(OPENING, &json)?;
        self.write(OPENING_ICONS, &icons)
    }

    /// Derives the opening anew from an edition as it was frozen, released or not.
    pub fn renew_opening(&self, number: u32) -> Result<()> {
        self.write_opening(&self.read(&file_names(number)[0])?)
    }

    /// Fails unless the opening is that of this edition.
    pub fn verify_opening(&self, number: u32) -> Result<()> {
        let Opening { json, icons } = Opening::of(&self.read(&file_names(number)[0])?)?;
        ensure!(
            self.read(OPENING)? == json && self.read(OPENING_ICONS)? == icons,
            "the opening is not that of edition {number}; run: cargo run -p lootwright-freeze -- opening"
        );
        Ok(())
    }

    /// The number of the newest edition, provided that it is `content/` exactly.
    pub fn verify_frozen(&self) -> Result<u32> {
        let (edition, json) = self.draft()?;
        let number = edition.number();
        if self.read(&file_names(number)[0]).ok() != Some(json) {
            bail!(
                "content/ differs from edition {number}; see docs/editions.md, and run: cargo run -p lootwright-freeze"
            );
        }
        ensure!(
            !self.path(&file_names(number + 1)[0]).exists(),
            "content/edition.toml does not name the newest edition"
        );
        Ok(number)
    }

    /// Fails if a released file has changed, or an edition before the newest is not marked as released.
    pub fn verify_released(&self) -> Result<()> {
        for line in self.checksums()?.lines() {
            let (sum, name) = line.split_once("  ").with_context(|| format!("{RELEASED} is damaged"))?;
            ensure!(sha256(self.read(name)?.as_bytes()) == sum, "{name} has changed since its release; restore it");
        }
        for number in 1..self.draft()?.0.number() {
            ensure!(self.is_released(number)?, "edition {number} is missing from {RELEASED}; restore it");
        }
        Ok(())
    }

    /// Marks the newest edition and its catalog as never to change.
    pub fn release(&self) -> Result<u32> {
        self.verify_released()?;
        let number = self.verify_frozen()?;
        ensure!(!self.is_released(number)?, "edition {number} is already released");
        let is_current = self.catalog(number).ok() == Some(catalog::write(&self.edition(number)?)?);
        ensure!(is_current, "the catalog of edition {number} is out of date; run: cargo run -p lootwright-freeze");
        let mut checksums = self.checksums()?;
        for name in file_names(number) {
            checksums += &format!("{}  {name}\n", sha256(self.read(&name)?.as_bytes()));
        }
        self.write(RELEASED, &checksums)?;
        Ok(number)
    }
}
