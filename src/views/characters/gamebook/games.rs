//! The games to choose from, and the user's own: made in a form, or pasted from a script.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Game, Library, Rule};
use serde_json::Value;
use std::rc::Rc;

use super::{Desk, Remembered};
use crate::state::storage::use_store;
use crate::ui::browser::download;
use crate::ui::kit::{self, Look, Node, block, button, button_if, derive, element, keyed, live, nothing, text};
use crate::ui::{Choice, Glyph, confirm};
use crate::views::characters::edition;
use crate::views::characters::saved::{self, Keep};

const KINDS: [(&str, &str); 3] = [("counted", "Dice"), ("uncounted", "Dice, not in total"), ("list", "List")];

impl Keep for Game {
    const KIND: &str = "game";

    fn read(json: &Value) -> Option<Self> {
        Self::from_json(json["name"].as_str()?, &json["stats"]).ok()
    }

    fn write(&self) -> Value {
        saved::pair(["name", "stats"], self.name().into(), self.to_json())
    }
}

pub fn built_in() -> Vec<Game> {
    Library::built_in(&edition()).map(|library| library.games).unwrap_or_default()
}

fn own() -> Vec<Game> {
    saved::all::<Game>().iter().map(|record| record.data.0.clone()).collect()
}

/// The game that was last chosen, or else the first.
pub fn remembered(remembered: &Value) -> Option<Game> {
    let games = if remembered["own"] == true { own() } else { built_in() };
    games.into_iter().find(|game| remembered["game"] == game.name()).or_else(|| built_in().into_iter().next())
}

/// Every game on offer with a note on where it is from, and the position of the shown one.
fn offered(desk: Desk) -> (Vec<(Game, &'static str)>, usize) {
    let mut games: Vec<_> = built_in().into_iter().map(|game| (game, "")).collect();
    games.extend(own().into_iter().map(|game| (game, " (yours)")));
    let Some(shown) = desk.request().map(|request| request.game) else { return (games, 0) };
    let at = games.iter().position(|(game, _)| *game == shown).unwrap_or(games.len());
    if at == games.len() {
        games.push((shown, " (not saved)"));
    }
    (games, at)
}

pub fn picker(desk: Desk) -> Node {
    let choices = derive(move || {
        let games = offered(desk).0.into_iter().enumerate();
        games.map(|(at, (game, note))| Choice::new(at, format!("{}{note}", game.name()))).collect()
    });
    let value = derive(move || offered(desk).1.to_string());
    let choose = move |at: String| {
        if let Some((game, _)) = at.parse().ok().and_then(|at: usize| offered(desk).0.into_iter().nth(at)) {
            desk.choose(game);
        }
    };
    kit::select("Game", value, choices, choose.into())
}

/// Saves a game, unless the user has it already.
fn keep(game: &Game) -> bool {
    built_in().contains(game) || own().contains(game) || saved::put(None, game.clone())
}

/// A game as the form holds it.
#[derive(Clone, Default)]
struct Draft {
    /// The record that it replaces.
    id: Option<String>,
    name: String,
    /// Each stat's name, the id of its kind, and its dice or its entries, one a line.
    stats: Vec<[String; 3]>,
}

impl Draft {
    fn of(id: String, game: &Game) -> Self {
        let stats = game.stats().iter().map(|stat| {
            let (kind, value) = match &stat.rule {
                Rule::Pick(entries) => (2, entries.join("\n")),
                rule => (
                    usize::from(matches!(rule, Rule::Uncounted(_))),
                    rule.dice().map(ToString::to_string).unwrap_or_default(),
                ),
            };
            [stat.name.to_string(), KINDS[kind].0.to_owned(), value]
        });
        Self { id: Some(id), name: game.name().to_owned(), stats: stats.collect() }
    }

    fn add_stat(&mut self) {
        self.stats.push([String::new(), KINDS[0].0.to_owned(), String::new()]);
    }

    fn game(&self) -> Result<Game, String> {
        let filled = self.stats.iter().filter(|[name, _, value]| !name.trim().is_empty() || !value.trim().is_empty());
        let rules: Vec<(&str, Value)> = filled
            .map(|[name, kind, value]| match kind.as_str() {
                "list" => (name.as_str(), value.lines().filter(|line| !line.trim().is_empty()).collect()),
                "uncounted" => (name.as_str(), format!("!{value}").into()),
                _ => (name.as_str(), value.as_str().into()),
            })
            .collect();
        let stats: Vec<_> = rules.iter().map(|(name, rule)| (*name, rule)).collect();
        Game::new(&self.name, &stats).map_err(|error| error.to_string())
    }
}

pub fn panel(desk: Desk) -> Node {
    let (editing, pasting, draft) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(Draft::default()));
    let start = move || {
        // A new game that was closed by accident is still there.
        if draft.with(|draft| draft.id.is_some() || draft.stats.is_empty()) {
            draft.set(Draft::default());
            draft.update(Draft::add_stat);
        }
        editing.set(true);
    };
    let list = live(move || {
        let lines = saved::all::<Game>().into_iter().map(|record| {
            let (id, name) = (record.id.clone(), record.data.0.name().to_owned());
            let deleted = format!("Deleted {name}.");
            element(
                "li",
                "",
                vec![
                    text("div", "", &name),
                    button("icon quiet", Some(Glyph::Edit), &format!("Edit {name}"), move || {
                        draft.set(Draft::of(record.id.clone(), &record.data.0));
                        editing.set(true);
                    }),
                    button("icon quiet", Some(Glyph::Trash), &format!("Delete {name}"), move || {
                        use_store().remove_with_undo(Game::KIND, &id, &deleted);
                    }),
                ],
            )
        });
        element("ul", "shelf", lines.collect())
    });
    let unsaved = live(move || match desk.request().map(|request| request.game) {
        Some(game) if !built_in().contains(&game) && !own().contains(&game) => {
            button("link", None, &format!("Add {} to your games", game.name()), move || _ = keep(&game))
        }
        _ => nothing(),
    });
    let example = "var games = {\n  \"My Game\": {\n    Skill: \"1d6+6\",\n    Gold: \"!2d6\",\n    Weapon: [\"Axe\", \"Bow\"]\n  }\n};";
    let paste =
        move || kit::importer("Games as a script or JSON", example, pasting, Rc::new(move |text| import(desk, text)));
    block(
        "panel stack",
        vec![
            text("h2", "", "Your games"),
            text("p", "hint", "Add any gamebook: its stats are dice, or lists to pick from."),
            list,
            unsaved,
            block(
                "row",
                vec![
                    button("", Some(Glyph::Plus), "New game", start),
                    button("", Some(Glyph::Upload), "Import", move || pasting.set(true)),
                    button_if(derive(|| !own().is_empty()), "", Some(Glyph::Download), "Export", export),
                ],
            ),
            kit::dialog("Your game", editing, move || form(desk, draft, editing)),
            kit::dialog("Import games", pasting, paste),
        ],
    )
}

fn export() {
    let mut games = serde_json::Map::new();
    for game in own() {
        // Two saved games may share a name, but two keys may not.
        let mut names =
            (1..).map(|copy| if copy == 1 { game.name().to_owned() } else { format!("{} {copy}", game.name()) });
        let name = names.find(|name| !games.contains_key(name)).unwrap_or_default();
        games.insert(name, game.to_json());
    }
    download("games.json", "application/json", format!("{:#}\n", Value::Object(games)).as_bytes());
}

fn import(desk: Desk, text: &str) -> Result<(), String> {
    let Library { games, options, skipped_line, .. } = Library::parse(text).map_err(|error| error.to_string())?;
    let before = own().len();
    if !games.iter().rev().all(keep) {
        return Err("Not every game could be saved. Make room, then import them again.".to_owned());
    }
    let mut done = format!("Games read: {}. New to you: {}.", games.len(), own().len().saturating_sub(before));
    if let (Some(options), Some(mut request)) = (options, desk.fresh(None)) {
        request.options.apply(&options).map_err(|error| error.to_string())?;
        Remembered::set(|remembered| remembered["options"] = request.options.to_json());
        done.push_str(" Its options are now yours.");
    }
    if let Some(line) = skipped_line {
        done.push_str(&format!(" Other code, first on line {line}, was skipped."));
    }
    confirm(done);
    let built_in = built_in();
    games
        .iter()
        .find(|game| !built_in.contains(game))
        .or(games.first())
        .into_iter()
        .for_each(|game| desk.choose(game.clone()));
    Ok(())
}

fn form(desk: Desk, draft: RwSignal<Draft>, open: RwSignal<bool>) -> Node {
    let problem = RwSignal::new(None);
    let finish = move || match draft.with(Draft::game) {
        Ok(game) if saved::put(draft.get().id.as_deref(), game.clone()) => {
            open.set(false);
            draft.set(Draft::default());
            desk.choose(game);
        }
        Ok(_) => problem.set(Some("The game could not be saved in this browser.".to_owned())),
        Err(why) => problem.set(Some(why)),
    };
    let name = derive(move || draft.get().name);
    let rename = move |name: String| draft.update(|draft| draft.name = name);
    block(
        "stack",
        vec![
            kit::text_field("Name of the game", &Look::EAGER, name, rename),
            keyed(
                move || draft.with(|draft| draft.stats.len()),
                move |count| block("stack", (0..count).map(|at| stat(draft, at)).collect()),
            ),
            kit::problem(problem),
            block(
                "row",
                vec![
                    button("", Some(Glyph::Plus), "Add a stat", move || draft.update(Draft::add_stat)),
                    button("primary", None, "Save game", finish),
                ],
            ),
        ],
    )
}

fn stat(draft: RwSignal<Draft>, at: usize) -> Node {
    let value = move |part: usize| {
        derive(move || draft.with(|draft| draft.stats.get(at).map(|stat| stat[part].clone()).unwrap_or_default()))
    };
    let set = move |part: usize| {
        move |text: String| {
            draft.update(|draft| draft.stats.get_mut(at).into_iter().for_each(|stat| stat[part].clone_from(&text)))
        }
    };
    let field = move |label: String, placeholder, rows, part| {
        kit::text_field(&label, &Look { placeholder, rows, ..Look::EAGER }, value(part), set(part))
    };
    let (number, kind) = (at + 1, value(1));
    let choices: Vec<_> = KINDS.iter().map(|(id, label)| Choice::new(id, label)).collect();
    let rule = keyed(
        move || (kind.get() == "list").into(),
        move |is_list| match is_list {
            0 => field(format!("Dice {number}"), Some("2d6+6"), None, 2),
            _ => field(format!("Entries {number}, one a line"), None, Some(4), 2),
        },
    );
    let remove =
        move || draft.update(|draft| drop(draft.stats.drain(at.min(draft.stats.len())..number.min(draft.stats.len()))));
    block(
        "game-stat",
        vec![
            field(format!("Stat {number}"), Some("Skill"), None, 0),
            kit::select(&format!("Kind {number}"), kind, Signal::stored(choices), set(1).into()),
            rule,
            button("icon quiet", Some(Glyph::Trash), &format!("Remove stat {number}"), remove),
        ],
    )
}
