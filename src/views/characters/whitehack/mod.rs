//! The Whitehack tab: rolls a character, and keeps the sheet, its link and its saved copy in step.

mod actions;
mod options;
mod play;
mod sheet;

use leptos::prelude::*;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::whitehack::{Character, Class, Config, MAX_LEVEL, Request, Sheet, WhitehackError};
use serde_json::Value;
use std::sync::Arc;

use super::follow;
use super::saved::{self, Keep, Line};
use crate::state::route::Router;
use crate::ui::browser::new_seed;
use crate::ui::kit::{self, Node, block, button, derive, element, keyed, live, text};
use crate::ui::{Choice, Glyph, announce, confirm, shortcut, withdraw};

/// The topic of the toast that offers the last character back.
const REPLACED: &str = "character";

/// A saved character: the whole sheet, and the link from which it can be changed further.
#[derive(Clone, PartialEq)]
struct Snapshot {
    link: Fragment,
    sheet: Sheet,
}

impl Keep for Snapshot {
    const KIND: &str = "whitehack";

    fn read(json: &Value) -> Option<Self> {
        let link = json["link"].as_str()?.parse::<Fragment>().ok().filter(|link| link.view() == Self::KIND)?;
        Some(Self { link, sheet: Sheet::from_json(&json["sheet"])? })
    }

    fn write(&self) -> Value {
        saved::pair(["link", "sheet"], self.link.to_string().into(), self.sheet.to_json())
    }
}

struct Shown {
    snapshot: Snapshot,
    /// `None` for a saved sheet that this release cannot roll again, and so cannot change.
    character: Option<Character>,
}

#[derive(Clone, Copy)]
struct Desk {
    router: Router,
    shown: RwSignal<Option<Arc<Shown>>>,
    /// The ids of the class and level to roll; empty for any.
    class: RwSignal<String>,
    level: RwSignal<String>,
    problem: RwSignal<Option<String>>,
}

impl Desk {
    fn character(self) -> Option<Character> {
        self.shown.get()?.character.clone()
    }

    /// The id of the saved character that is exactly what is shown.
    fn saved_id(self) -> Option<String> {
        saved::id_of(&self.shown.get()?.snapshot)
    }

    fn open(self, link: &Fragment) -> Result<(), String> {
        let stored = saved::all::<Snapshot>().into_iter().find(|record| record.data.0.link == *link);
        let (sheet, character) = match (Character::from_link(link), stored.map(|record| record.data.0.sheet.clone())) {
            (Ok(character), Some(sheet)) if *character.sheet() != sheet => (sheet, None),
            (Ok(character), _) => (character.sheet().clone(), Some(character)),
            (Err(_), Some(sheet)) => (sheet, None),
            (Err(error), None) => {
                self.shown.set(None);
                return Err(error.to_string());
            }
        };
        if let Some(request) = character.as_ref().map(Character::request) {
            self.class.set(request.class.map_or("", Class::id).to_owned());
            self.level.set(request.level.map(|level| level.to_string()).unwrap_or_default());
        }
        self.shown.set(Some(Arc::new(Shown { snapshot: Snapshot { link: link.clone(), sheet }, character })));
        self.problem.set(None);
        Ok(())
    }

    fn checked(self, character: Result<Character, WhitehackError>) -> Option<Character> {
        self.problem.set(character.as_ref().err().map(ToString::to_string));
        character.ok()
    }

    fn rolled(self, seed: &str, config: &Config) -> Option<Character> {
        let request = Request::new(seed).class(self.class.get_untracked().parse::<Class>().ok());
        self.checked(request.level(self.level.get_untracked().parse::<u32>().ok()).roll(config))
    }

    fn roll(self, seed: &str) {
        if let Some(character) = self.rolled(seed, &options::own()) {
            announce(format!("{}, {}", character.sheet().name, character.sheet().summary()));
            self.router.push(character.link());
        }
    }

    fn seed(self) -> String {
        self.character().map_or_else(new_seed, |character| character.request().seed.clone())
    }

    /// Whether the shown character is neither saved nor changed, so that rolling over it costs no work.
    fn is_disposable(self) -> bool {
        self.saved_id().is_none() && self.character().is_none_or(|character| !character.is_changed())
    }

    /// Shows the same roll at another class or level. A character that has been saved or changed is someone by now, so
    /// it gives way to a stranger and not to a namesake.
    fn roll_as_chosen(self) {
        if self.is_disposable() {
            return self.roll(&self.seed());
        }
        let (router, last) = (self.router, self.router.fragment.get_untracked());
        self.roll(&new_seed());
        confirm("Rolled a new character.").about(REPLACED).action("Undo", move || router.push(last.clone()));
    }

    /// Changes the character, and its saved copy if it has one. Returns whether that worked.
    fn edit(self, change: &dyn Fn(&mut Character) -> Result<(), WhitehackError>) -> bool {
        let Some(mut character) = self.character() else { return false };
        let Some(character) = self.checked(change(&mut character).map(|()| character)) else { return false };
        let snapshot = Snapshot { link: character.link(), sheet: character.sheet().clone() };
        if let Some(id) = self.saved_id() {
            saved::put(Some(&id), snapshot.clone());
        }
        self.router.replace(snapshot.link.clone());
        self.shown.set(Some(Arc::new(Shown { snapshot, character: Some(character) })));
        true
    }

    fn save(self) {
        if let (Some(shown), None) = (self.shown.get(), self.saved_id())
            && saved::put(None, shown.snapshot.clone())
        {
            confirm(format!("Saved {}. Changes are saved as you make them.", shown.snapshot.sheet.name));
        }
    }
}

pub fn tab(router: Router) -> Node {
    let desk = Desk {
        router,
        shown: RwSignal::new(None),
        class: RwSignal::new(String::new()),
        level: RwSignal::new("1".to_owned()),
        problem: RwSignal::new(None),
    };
    let start = move || desk.rolled(&new_seed(), &options::own()).map(|character| character.link());
    follow(router, Box::new(move |link| desk.open(link)), Box::new(start));
    saved::keep_up(router, move || Some(desk.shown.get()?.snapshot.clone()), |snapshot| snapshot.link.clone());
    on_cleanup(|| withdraw(REPLACED));
    shortcut("g", "Roll a character", move || desk.roll(&new_seed()));
    shortcut("s", "Save the character", move || desk.save());

    let state =
        move || desk.shown.with(|shown| shown.as_ref().map_or(0, |shown| 1 + usize::from(shown.character.is_some())));
    let page = keyed(state, move |state| match state {
        0 => kit::empty("No character yet", "Choose a class and level, then press Roll."),
        _ => block("stack", vec![actions::bar(desk), kit::problem(desk.problem), sheet::sheet(desk, state == 2)]),
    });
    let early_problem = keyed(state, move |state| if state == 0 { kit::problem(desk.problem) } else { kit::nothing() });
    let credit = "An unofficial tool for Whitehack, 2nd edition, by Christian Mehrstam. The game's mechanisms are Open \
                  Game Content.";
    let side = vec![live(move || shelf(desk)), options::panel(desk), text("p", "hint", credit)];
    block(
        "character-layout",
        vec![block("stack", vec![bar(desk), early_problem, page]), element("div", "stack no-print", side)],
    )
}

fn bar(desk: Desk) -> Node {
    let any = || [Choice::new("", "Any")].into_iter();
    let classes: Vec<_> = any().chain(Class::ALL.iter().map(|class| Choice::new(class.id(), class.name()))).collect();
    let levels = (1..=MAX_LEVEL).map(|level| Choice::new(level, format!("Level {level}")));
    let levels: Vec<_> = levels.chain([Choice::new("", "Any level")]).collect();
    let choose = move |choice: RwSignal<String>| {
        move |id: String| {
            choice.set(id);
            desk.roll_as_chosen();
        }
    };
    let value = |choice: RwSignal<String>| derive(move || choice.get());
    block(
        "character-bar no-print",
        vec![
            button("primary", Some(Glyph::Dice), "Roll", move || desk.roll(&new_seed())),
            kit::select("Level", value(desk.level), Signal::stored(levels), choose(desk.level).into()),
            kit::segmented("Class", value(desk.class), Signal::stored(classes), choose(desk.class).into()),
            saved::resume::<Snapshot>(),
        ],
    )
}

fn shelf(desk: Desk) -> Node {
    let open = desk.saved_id();
    let lines = saved::all::<Snapshot>().into_iter().map(|record| Line {
        name: record.data.0.sheet.name.clone(),
        summary: record.data.0.sheet.summary(),
        is_open: open.as_ref() == Some(&record.id),
        id: record.id,
        link: Box::new(move || record.data.0.link.clone()),
    });
    saved::shelf(
        desk.router,
        Snapshot::KIND,
        "Saved characters",
        "Press Save to keep a character here.",
        lines.collect(),
    )
}
