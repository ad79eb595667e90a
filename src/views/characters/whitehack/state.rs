//! What the Whitehack tab shows, and the changes that keep the sheet, its address and its record in step.

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::whitehack::{Character, Class, Config, Request, Sheet, Target, WhitehackError};
use std::sync::Arc;

use super::options;
use crate::state::party::{SavedCharacter, WHITEHACK};
use crate::state::route::Router;
use crate::state::storage::Record;
use crate::ui::browser::new_seed;
use crate::ui::{announce, confirm};
use crate::views::characters::address::Mark;
use crate::views::characters::aids::fresh_draws;
use crate::views::characters::saved::{self, NOT_HERE, SavedSheet};

/// The topic of the notice that offers the last character back.
pub const REPLACED: &str = "character";
/// The topic of the notice that says how a roll came out.
pub const ROLLED: &str = "roll";

impl SavedSheet for SavedCharacter {
    const KIND: &str = WHITEHACK;

    fn link(&self) -> Fragment {
        self.link.clone()
    }

    fn title(&self) -> String {
        self.sheet.name.clone()
    }

    fn summary(&self) -> String {
        self.sheet.summary()
    }
}

/// What stays the same through every change to a character: its seed, index, class and first level.
fn birth(link: &Fragment) -> String {
    ["i", "k", "l", "s"].map(|key| link.get(key).unwrap_or_default()).join("-")
}

pub struct Shown {
    pub saved: SavedCharacter,
    /// `None` for a saved sheet that this release cannot roll again, and so cannot change.
    pub character: Option<Character>,
}

#[derive(Clone, Copy)]
pub struct WhitehackState {
    pub router: Router,
    pub shown: RwSignal<Option<Arc<Shown>>>,
    pub mark: RwSignal<Mark>,
    /// The class and level to roll; `None` for any.
    pub class: RwSignal<Option<Class>>,
    pub level: RwSignal<Option<u32>>,
    /// Whether a tap on a figure rolls twice.
    pub group_applies: RwSignal<bool>,
    pub problem: RwSignal<Option<String>>,
}

impl WhitehackState {
    pub fn new(router: Router) -> Self {
        Self {
            router,
            shown: RwSignal::new(None),
            mark: RwSignal::new(Mark::None),
            class: RwSignal::new(None),
            level: RwSignal::new(Some(1)),
            group_applies: RwSignal::new(false),
            problem: RwSignal::new(None),
        }
    }

    pub fn has_sheet(self) -> bool {
        self.shown.read().is_some()
    }

    /// Reads from the shown sheet, if there is one.
    pub fn read<T>(self, read: impl FnOnce(&Sheet) -> T) -> Option<T> {
        self.shown.get().map(|shown| read(&shown.saved.sheet))
    }

    pub fn character(self) -> Option<Character> {
        self.shown.get()?.character.clone()
    }

    /// Whether there is a character to change, and `test` holds for it.
    pub fn can(self, test: impl FnOnce(&Character) -> bool) -> bool {
        self.shown.get().is_some_and(|shown| shown.character.as_ref().is_some_and(test))
    }

    pub fn is_editable(self) -> bool {
        self.can(|_| true)
    }

    pub fn is_saved(self) -> bool {
        saved::find::<SavedCharacter>(&self.mark.get()).is_some()
    }

    /// Tells the shown character's drafts from those of others.
    pub fn birth(self) -> String {
        self.shown.get().map(|shown| birth(&shown.saved.link)).unwrap_or_default()
    }

    /// The saved character that was born as the shown one was.
    pub fn original(self) -> Option<Record<SavedCharacter>> {
        let born = self.birth();
        saved::all::<SavedCharacter>().into_iter().find(|record| birth(&record.data.link) == born)
    }

    pub fn open(self, address: &Fragment) -> Result<(), String> {
        let (mut mark, link) = (Mark::of(address), Mark::None.on(address));
        let record = match mark {
            Mark::None => saved::all::<SavedCharacter>().into_iter().find(|record| record.data.link == link),
            _ => saved::find(&mark),
        };
        let shown = match &record {
            Some(record) => {
                Ok(Shown { saved: SavedCharacter::clone(&record.data), character: record.data.character() })
            }
            None if link.is_bare() => Err(NOT_HERE.to_owned()),
            None => Character::from_link(&link).map_err(|error| error.to_string()).map(|character| Shown {
                saved: SavedCharacter { link, sheet: character.sheet().clone() },
                character: Some(character),
            }),
        };
        let shown = shown.inspect_err(|_| self.shown.set(None))?;
        if let Some(request) = shown.character.as_ref().map(Character::request) {
            self.class.set(request.class);
            self.level.set(request.level);
        }
        self.shown.set(Some(Arc::new(shown)));
        if let Some(record) = record {
            self.router.replace(saved::address_of(&record));
            mark = Mark::Record(record.id);
        } else if mark == Mark::None && self.original().is_some() {
            // An address from before the character was saved, or from before there were marks.
            mark = Mark::Snapshot;
        }
        self.mark.set(mark);
        self.problem.set(None);
        Ok(())
    }

    fn checked(self, character: Result<Character, WhitehackError>) -> Option<Character> {
        self.problem.set(character.as_ref().err().map(ToString::to_string));
        character.ok()
    }

    fn rolled(self, seed: &str, config: &Config) -> Option<Character> {
        self.checked(Request::new(seed).class(self.class.get()).level(self.level.get()).roll(config))
    }

    /// The link of a new character, for a tab that has none to show.
    pub fn first_link(self) -> Option<Fragment> {
        self.rolled(&new_seed(), &options::own()).map(|character| character.link())
    }

    /// Rolls a new character. Returns whether that worked.
    fn try_roll(self, seed: &str) -> bool {
        let Some(character) = self.rolled(seed, &options::own()) else { return false };
        announce(format!("{}, {}", character.sheet().name, character.sheet().summary()));
        self.router.push(character.link());
        true
    }

    pub fn roll(self, seed: &str) {
        self.try_roll(seed);
    }

    fn seed(self) -> String {
        self.character().map_or_else(new_seed, |character| character.request().seed.clone())
    }

    /// Whether the shown character is neither saved nor changed, so that rolling over it costs no work.
    pub fn is_disposable(self) -> bool {
        !self.is_saved() && !self.can(Character::is_changed)
    }

    /// Shows the same roll at another class or level. A character that has been saved or changed is someone by now, so
    /// it gives way to a stranger and not to a namesake.
    pub fn roll_as_chosen(self) {
        let (router, last) = (self.router, self.router.fragment.get());
        if self.is_disposable() {
            self.roll(&self.seed());
        } else if self.try_roll(&new_seed()) {
            confirm("Rolled a new character.").about(REPLACED).undo(move || router.push(last));
        }
    }

    /// Shows the same roll with the user's options as they are now, if that costs no work.
    pub fn show_options(self) {
        if self.is_disposable()
            && let Some(character) = self.rolled(&self.seed(), &options::own())
        {
            self.router.replace(character.link());
        }
    }

    /// Changes the character and its record, or else leaves both and says why.
    pub fn try_edit(self, change: impl FnOnce(&mut Character) -> Result<(), WhitehackError>) -> Result<(), String> {
        let mut character = self.character().ok_or("This character cannot be changed.")?;
        change(&mut character).map_err(|error| error.to_string())?;
        let saved = SavedCharacter::of(&character);
        saved::keep_change(self.router, &self.mark.get(), &saved);
        self.shown.set(Some(Arc::new(Shown { saved, character: Some(character) })));
        Ok(())
    }

    /// As [`try_edit`](Self::try_edit), with any problem shown above the sheet. Returns whether it worked.
    pub fn edit(self, change: impl FnOnce(&mut Character) -> Result<(), WhitehackError>) -> bool {
        let problem = self.try_edit(change).err();
        let has_worked = problem.is_none();
        self.problem.set(problem);
        has_worked
    }

    /// Rolls into the log. That may be off a phone's screen, so a notice says how the roll came out.
    pub fn check(self, target: Target, group: Option<&str>) {
        if self.edit(|character| character.check(target, group, &mut fresh_draws()).map(drop)) {
            confirm(self.last_roll()).about(ROLLED);
        }
    }

    pub fn last_roll(self) -> String {
        self.read(|sheet| sheet.log.last().cloned()).flatten().unwrap_or_default()
    }

    pub fn level_up(self) {
        if self.edit(Character::level_up) {
            announce(self.read(Sheet::summary).unwrap_or_default());
        }
    }

    pub fn save(self) {
        if let Some(shown) = self.shown.get().filter(|_| !self.is_saved()) {
            let address = saved::save(&self.mark.get(), &shown.saved);
            self.mark.set(Mark::of(&address));
            self.router.replace(address);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::views::characters::edition;

    fn rolled(request: &Request) -> Character {
        request.roll(&Config::new(&edition()).unwrap()).unwrap()
    }

    #[test]
    fn a_character_keeps_its_birth_through_changes_and_shares_it_with_no_other_roll() {
        let mut character = rolled(&Request::new("owl"));
        let born = birth(&character.link());
        character.level_up().unwrap();
        character.rename("Ilse").unwrap();
        assert_eq!(birth(&character.link()), born);
        for other in [Request::new("elk"), Request::new("owl").level(2), Request::new("owl").class(Class::Deft)] {
            assert_ne!(birth(&rolled(&other).link()), born);
        }
    }

    #[test]
    fn a_record_reads_back_unless_its_link_leads_elsewhere() {
        let saved = SavedCharacter::of(&rolled(&Request::new("owl")));
        let mut json = serde_json::to_value(&saved).unwrap();
        assert!(serde_json::from_value::<SavedCharacter>(json.clone()).unwrap() == saved);
        json["link"] = "#items".into();
        assert!(serde_json::from_value::<SavedCharacter>(json).is_err());
    }
}
