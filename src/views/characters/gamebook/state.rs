//! What the Gamebooks tab shows, and the changes that keep it, its address and its records in step.

use leptos::prelude::*;
use lootwright_engine::draw::Draws;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::gamebook::{Batch, Game, GamebookError, Request, Shared, Sheet};
use serde_json::{Value, json};
use std::sync::Arc;

use super::preferences::Preferences;
use super::{own_games, rolls};
use crate::state::route::Router;
use crate::ui::announce;
use crate::ui::browser::new_seed;
use crate::views::characters::address::Mark;
use crate::views::characters::aids::fresh_draws;
use crate::views::characters::edition;
use crate::views::characters::saved::{self, NOT_HERE, SavedSheet};

/// How many stats the list of saved heroes shows.
const LISTED_STATS: usize = 4;

impl SavedSheet for Sheet {
    const KIND: &str = "hero";

    fn link(&self) -> Fragment {
        Sheet::link(self)
    }

    fn title(&self) -> String {
        Sheet::title(self)
    }

    fn summary(&self) -> String {
        let section = (!self.section.is_empty()).then(|| format!("Section {}", self.section));
        let stats = self.stats.iter().filter(|stat| stat.max.number().is_some()).take(LISTED_STATS);
        let figures = stats.map(|stat| format!("{} {}", stat.name, stat.current));
        section.into_iter().chain(figures).collect::<Vec<_>>().join(" · ")
    }
}

pub struct Rolls {
    pub request: Request,
    pub batch: Batch,
}

#[derive(Clone, Copy)]
pub struct GamebookState {
    pub router: Router,
    /// The latest batch, which stays while a hero's sheet is shown in its place.
    pub rolls: RwSignal<Option<Arc<Rolls>>>,
    pub hero: RwSignal<Option<Sheet>>,
    pub mark: RwSignal<Mark>,
    pub problem: RwSignal<Option<String>>,
}

impl GamebookState {
    pub fn new(router: Router) -> Self {
        Self {
            router,
            rolls: RwSignal::new(None),
            hero: RwSignal::new(None),
            mark: RwSignal::new(Mark::None),
            problem: RwSignal::new(None),
        }
    }

    pub fn open(self, address: &Fragment) -> Result<(), String> {
        self.problem.set(None);
        self.try_open(address).inspect_err(|_| {
            self.rolls.set(None);
            self.hero.set(None);
        })
    }

    fn try_open(self, address: &Fragment) -> Result<(), String> {
        let (mark, link) = (Mark::of(address), Mark::None.on(address));
        if let Some(record) = saved::find::<Sheet>(&mark) {
            self.show_hero(Sheet::clone(&record.data), mark);
            return Ok(());
        }
        // A link leaves out what could be undone, so the sheet that it was just made from stays.
        if mark == self.mark.get() && self.hero.read().as_ref().is_some_and(|sheet| sheet.link() == link) {
            return Ok(());
        }
        if link.is_bare() {
            return Err(NOT_HERE.to_owned());
        }
        match Shared::from_link(&link).map_err(|error| error.to_string())? {
            Shared::Rolls(request) => {
                let batch = request.roll().map_err(|error| error.to_string())?;
                self.rolls.set(Some(Arc::new(Rolls { request, batch })));
                self.hero.set(None);
            }
            Shared::Hero(sheet) if mark != Mark::None => self.show_hero(sheet, mark),
            Shared::Hero(sheet) => match saved::equal_to(&sheet) {
                Some(record) => self.router.replace(saved::address_of(&record)),
                None => self.show_hero(sheet, Mark::Snapshot),
            },
            _ => {}
        }
        Ok(())
    }

    fn show_hero(self, sheet: Sheet, mark: Mark) {
        self.hero.set(Some(sheet));
        self.mark.set(mark);
    }

    /// A new batch of `game`, or of the last game, as the user last set things.
    fn fresh(game: Option<Game>) -> Option<Request> {
        let preferences = Preferences::get();
        let game = game.or_else(|| own_games::preferred(&preferences))?;
        let mut request = Request::new(&edition(), game, &new_seed()).ok()?;
        request.options.apply(&Value::Object(preferences.options.0)).ok()?;
        request.enemy = preferences.enemy.and_then(|enemy| enemy.parse().ok()).filter(|_| request.game.has_fights());
        Some(request)
    }

    /// The link of a new batch, for a tab that has none to show.
    pub fn first_link(self) -> Option<Fragment> {
        self.checked(&Self::fresh(None)?)
    }

    pub fn request(self) -> Option<Request> {
        self.rolls.get().map(|rolls| rolls.request.clone()).or_else(|| Self::fresh(None))
    }

    /// The link of `request`, if it can be rolled; otherwise says why not.
    fn checked(self, request: &Request) -> Option<Fragment> {
        let batch = request.roll();
        self.problem.set(batch.as_ref().err().map(ToString::to_string));
        announce(rolls::summary(&batch.ok()?));
        Some(request.link())
    }

    pub fn show(self, request: Option<Request>) {
        if let Some(link) = request.and_then(|request| self.checked(&request)) {
            self.router.push(link);
        }
    }

    pub fn roll(self, seed: String) {
        self.show(self.request().map(|mut request| {
            request.seed = seed;
            request
        }));
    }

    /// Changes the shown batch in place. Returns whether that worked.
    pub fn adjust(self, change: impl FnOnce(&mut Request) -> Result<(), GamebookError>) -> bool {
        let Some(mut request) = self.request() else { return false };
        if let Err(error) = change(&mut request) {
            self.problem.set(Some(error.to_string()));
            return false;
        }
        self.checked(&request).map(|link| self.router.replace(link)).is_some()
    }

    pub fn set_option(self, key: &str, value: Value) {
        if self.adjust(|request| request.options.apply(&json!({ key: value }))) {
            Preferences::update(|preferences| _ = preferences.options.0.insert(key.to_owned(), value));
        }
    }

    pub fn choose(self, game: Game) {
        Preferences::update(|preferences| {
            preferences.game = Some(game.name().to_owned());
            preferences.own = !own_games::built_in().contains(&game);
        });
        self.show(Self::fresh(Some(game)));
    }

    /// Reads from the shown hero's sheet. While there is none, it reads as a blank one.
    pub fn read<T>(self, read: impl FnOnce(&Sheet) -> T) -> T {
        match &*self.hero.read() {
            Some(sheet) => read(sheet),
            None => read(&Sheet::default()),
        }
    }

    pub fn is_saved(self) -> bool {
        saved::find::<Sheet>(&self.mark.get()).is_some()
    }

    /// Changes the sheet, its address, and its record if it has one.
    pub fn play<T: Default>(self, change: impl FnOnce(&mut Sheet) -> T) -> T {
        let Some(mut sheet) = self.hero.get() else { return T::default() };
        let outcome = change(&mut sheet);
        saved::keep_change(self.router, &self.mark.get(), &sheet);
        self.hero.set(Some(sheet));
        outcome
    }

    /// As [`play`](Self::play), with fresh dice. Screen readers hear how they fell.
    pub fn throw<T: Default>(self, change: impl FnOnce(&mut Sheet, &mut Draws) -> T) -> T {
        let outcome = self.play(|sheet| change(sheet, &mut fresh_draws()));
        announce(self.read(|sheet| sheet.log.last().cloned()).unwrap_or_default());
        outcome
    }

    /// Saves the shown hero, unless it is saved.
    pub fn save(self) {
        if let Some(sheet) = self.hero.get().filter(|_| !self.is_saved()) {
            let address = saved::save(&self.mark.get(), &sheet);
            self.mark.set(Mark::of(&address));
            self.router.replace(address);
        }
    }

    /// Saves a hero of the batch and opens its sheet. One that is saved and not yet played is not saved again.
    pub fn start_playing(self, sheet: &Sheet) {
        let address = saved::equal_to(sheet).as_ref().map(saved::address_of);
        self.router.push(address.unwrap_or_else(|| saved::save(&Mark::None, sheet)));
    }
}
