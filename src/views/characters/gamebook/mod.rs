//! The Gamebooks tab: a batch of heroes to choose from, or one hero's live sheet.

mod controls;
mod games;
mod hero;
mod rolls;

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::gamebook::{Batch, Game, GamebookError, Request, Shared, Sheet};
use serde_json::Value;
use std::sync::Arc;

use super::saved::{self, Keep};
use super::{edition, follow};
use crate::state::route::Router;
use crate::ui::browser::new_seed;
use crate::ui::kit::{self, Node, block, button, keyed, live};
use crate::ui::{Glyph, announce, shortcut};

/// The last game, the enemy, and the options that the user has set.
#[derive(Clone)]
struct Remembered(Value);

impl Remembered {
    const ID: &str = "gamebook";

    fn get() -> Value {
        saved::get::<Self>(Self::ID).map_or(Value::Null, |remembered| remembered.0)
    }

    /// Changes one thing only, so that the rest of a shared link's settings do not become the reader's.
    fn set(change: impl FnOnce(&mut Value)) {
        let mut json = Self::get();
        change(&mut json);
        saved::put(Some(Self::ID), Self(json));
    }
}

impl Keep for Remembered {
    const KIND: &str = "setting";

    fn read(json: &Value) -> Option<Self> {
        let options = &json["options"];
        let is_sound =
            options.is_null() || lootwright_engine::gamebook::Options::new(&edition()).ok()?.apply(options).is_ok();
        (json.is_object() && is_sound).then(|| Self(json.clone()))
    }

    fn write(&self) -> Value {
        self.0.clone()
    }
}

struct Rolls {
    request: Request,
    batch: Batch,
}

#[derive(Clone, Copy)]
struct Desk {
    router: Router,
    /// The latest batch, which stays while a hero's sheet is shown in its place.
    rolls: RwSignal<Option<Arc<Rolls>>>,
    hero: RwSignal<Option<Sheet>>,
    problem: RwSignal<Option<String>>,
}

impl Desk {
    fn open(self, link: &Fragment) -> Result<(), GamebookError> {
        match Shared::from_link(link)? {
            Shared::Rolls(request) => {
                self.rolls.set(Some(Arc::new(Rolls { batch: request.roll()?, request })));
                self.hero.set(None);
            }
            Shared::Hero(sheet) => self.hero.set(Some(sheet)),
            _ => {}
        }
        self.problem.set(None);
        Ok(())
    }

    /// A new batch of `game`, or of the last game, as the user last set things.
    fn fresh(self, game: Option<Game>) -> Option<Request> {
        let remembered = Remembered::get();
        let game = game.or_else(|| games::remembered(&remembered))?;
        let mut request = Request::new(&edition(), game, &new_seed()).ok()?;
        if !remembered["options"].is_null() {
            request.options.apply(&remembered["options"]).ok()?;
        }
        request.enemy =
            remembered["enemy"].as_str().and_then(|enemy| enemy.parse().ok()).filter(|_| request.game.has_fights());
        Some(request)
    }

    fn request(self) -> Option<Request> {
        self.rolls.get().map(|rolls| rolls.request.clone()).or_else(|| self.fresh(None))
    }

    /// The link of `request`, if it can be rolled; otherwise says why not.
    fn checked(self, request: &Request) -> Option<Fragment> {
        let batch = request.roll();
        self.problem.set(batch.as_ref().err().map(ToString::to_string));
        announce(rolls::summary(&batch.ok()?));
        Some(request.link())
    }

    fn show(self, request: Option<Request>) {
        request.and_then(|request| self.checked(&request)).into_iter().for_each(|link| self.router.push(link));
    }

    fn roll(self, seed: String) {
        let mut request = self.request();
        request.iter_mut().for_each(|request| request.seed.clone_from(&seed));
        self.show(request);
    }

    /// Changes the shown batch in place. Returns whether that worked.
    fn adjust(self, change: &dyn Fn(&mut Request) -> Result<(), GamebookError>) -> bool {
        let Some(mut request) = self.request() else { return false };
        if let Err(error) = change(&mut request) {
            self.problem.set(Some(error.to_string()));
            return false;
        }
        self.checked(&request).map(|link| self.router.replace(link)).is_some()
    }

    fn set_option(self, key: &str, value: Value) {
        let option = Value::Object([(key.to_owned(), value.clone())].into_iter().collect());
        if self.adjust(&|request| request.options.apply(&option)) {
            Remembered::set(|remembered| remembered["options"][key] = value);
        }
    }

    fn choose(self, game: Game) {
        let is_own = !games::built_in().contains(&game);
        Remembered::set(|remembered| {
            remembered["game"] = game.name().into();
            remembered["own"] = is_own.into();
        });
        self.show(self.fresh(Some(game)));
    }
}

pub fn tab(router: Router) -> Node {
    let desk = Desk { router, rolls: RwSignal::new(None), hero: RwSignal::new(None), problem: RwSignal::new(None) };
    let open = move |link: &_| {
        desk.open(link).map_err(|error| {
            desk.rolls.set(None);
            desk.hero.set(None);
            error.to_string()
        })
    };
    follow(router, Box::new(open), Box::new(move || desk.checked(&desk.fresh(None)?)));
    saved::keep_up(router, move || desk.hero.get(), Sheet::link);
    shortcut("g", "Roll heroes", move || desk.roll(new_seed()));

    let is_playing = move || usize::from(desk.hero.with(Option::is_some));
    let batch = move |is_rolled| match is_rolled {
        0 => kit::empty("No heroes yet", "Choose a game, then press Roll."),
        _ => rolls::panel(desk),
    };
    let main = keyed(is_playing, move |is_playing| match is_playing {
        0 => {
            let roll = button("primary", Some(Glyph::Dice), "Roll", move || desk.roll(new_seed()));
            block(
                "stack",
                vec![
                    block("character-bar no-print", vec![roll, games::picker(desk), saved::resume::<Sheet>()]),
                    kit::problem(desk.problem),
                    keyed(move || desk.rolls.with(Option::is_some).into(), batch),
                ],
            )
        }
        _ => hero::page(desk),
    });
    let settings = keyed(is_playing, move |is_playing| match is_playing {
        0 => block("stack", vec![controls::options(desk), games::panel(desk)]),
        _ => kit::nothing(),
    });
    block("character-layout", vec![main, block("stack no-print", vec![live(move || hero::shelf(desk)), settings])])
}
