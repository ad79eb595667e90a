//! The list that chooses a game, and the panel of the user's own.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Game, Library, Options};
use serde_json::Value;

use super::game_form::{GameEditor, form_draft};
use super::own_games::{self, StoredGame, built_in, own};
use super::preferences::Preferences;
use super::state::GamebookState;
use crate::state::storage::Record;
use crate::ui::browser::download;
use crate::ui::{Choice, Dialog, Glyph, IconButton, SelectField, confirm, counted};
use crate::views::characters::edition;
use crate::views::characters::markup::GlyphButton;
use crate::widgets::importer::Importer;

const EXAMPLE: &str = r#"var games = {
  "My Game": {
    Skill: "1d6+6",
    Gold: "!2d6",
    Weapon: ["Axe", "Bow"]
  }
};"#;

#[component]
pub fn GamePicker(state: GamebookState) -> impl IntoView {
    let shown = Memo::new(move |_| state.request().map(|request| request.game));
    // Every game on offer, with a note on where it is from.
    let offered = Memo::new(move |_| {
        let built_in = built_in().into_iter().map(|game| (game, ""));
        let own = own().into_iter().map(|game| (game, " (yours)"));
        let unsaved = shown.get().filter(|game| !own_games::is_known(game)).map(|game| (game, " (not saved)"));
        built_in.chain(own).chain(unsaved).collect::<Vec<_>>()
    });
    let choices = Signal::derive(move || {
        let games = offered.get().into_iter().enumerate();
        games.map(|(at, (game, note))| Choice::new(at, format!("{}{note}", game.name()))).collect::<Vec<_>>()
    });
    let value = Signal::derive(move || {
        let shown = shown.get();
        offered.read().iter().position(|(game, _)| Some(game) == shown.as_ref()).unwrap_or(0).to_string()
    });
    let choose = move |at: String| {
        if let Some((game, _)) = at.parse().ok().and_then(|at: usize| offered.get().into_iter().nth(at)) {
            state.choose(game);
        }
    };
    view! { <SelectField label="Game" value choices on_change=choose /> }
}

#[component]
pub fn GamesPanel(state: GamebookState) -> impl IntoView {
    let (editing, importing) = (RwSignal::new(false), RwSignal::new(false));
    // The game in the form; `None` for a new one.
    let edited = RwSignal::new(None::<Record<Game>>);
    let edit = move |record: Option<Record<Game>>| {
        edited.set(record);
        editing.set(true);
    };
    let line = move |record: Record<Game>| {
        let (game, draft) = (record.data.clone(), form_draft(Some(&record.id)));
        let name = game.name().to_owned();
        view! {
            <li>
                <div>
                    {name.clone()}
                    <Show when=move || draft.get().is_some()><p class="hint">"Has changes that are not saved"</p></Show>
                </div>
                <IconButton glyph=Glyph::Edit label=format!("Edit {name}") on_click=move || edit(Some(record.clone())) />
                <IconButton glyph=Glyph::Trash label=format!("Delete {name}") on_click=move || own_games::delete(&game) />
            </li>
        }
    };
    let unsaved = Memo::new(move |_| state.request().map(|it| it.game).filter(|game| !own_games::is_known(game)));
    let export =
        || download("games.json", "application/json", format!("{:#}\n", own_games::to_json(&own())).as_bytes());
    view! {
        <div class="panel stack">
            <h2>"Your games"</h2>
            <p class="hint">"Add any gamebook: its stats are dice, or lists to pick from."</p>
            <ul class="shelf">
                <For each=own_games::records key=|record| (record.id.clone(), record.at) children=line />
            </ul>
            {move || unsaved.get().map(|game| view! { <KeepButton game /> })}
            <div class="row">
                <GlyphButton icon=Glyph::Plus label="New game" on_click=move || edit(None) />
                <GlyphButton icon=Glyph::Upload label="Import" on_click=move || importing.set(true) />
                <GlyphButton icon=Glyph::Download label="Export" disabled=Signal::derive(|| own().is_empty()) on_click=export />
            </div>
            <Dialog open=editing title="Your game"><GameEditor state edited=edited.get() open=editing /></Dialog>
            <Dialog open=importing title="Import games">
                <Importer
                    label="Games as a script or JSON"
                    example=EXAMPLE
                    open=importing
                    on_import=move |text: &str| import(state, text)
                />
            </Dialog>
        </div>
    }
}

/// Saves a game that came in a link.
#[component]
fn KeepButton(game: Game) -> impl IntoView {
    let name = game.name().to_owned();
    let game = StoredValue::new(game);
    let namesake = move || own_games::namesake(&game.read_value());
    let label = move || match namesake() {
        Some(_) => format!("Replace your {name} with this one"),
        None => format!("Add {name} to your games"),
    };
    let keep = move |_| {
        let game = game.get_value();
        if let Some(stored) = own_games::store(&game, namesake()).filter(|stored| stored.replaced.is_some()) {
            confirm(format!("Replaced {}.", game.name())).undo(move || stored.undo());
        }
    };
    view! { <button type="button" class="link" on:click=keep>{label}</button> }
}

/// Reads games from a script. Each takes the place of the user's game of the same name.
fn import(state: GamebookState, text: &str) -> Result<(), String> {
    let Library { games, options, skipped_line, .. } = Library::parse(text).map_err(|error| error.to_string())?;
    let stored: Option<Vec<StoredGame>> = (games.iter().rev())
        .filter(|game| !own_games::is_known(game))
        .map(|game| own_games::store(game, own_games::namesake(game)))
        .collect();
    let stored = stored.ok_or("Not every game could be saved. Make room, then import them again.")?;
    let replaced = stored.iter().filter(|stored| stored.replaced.is_some()).count();
    let mut done = import_report(games.len(), stored.len() - replaced, replaced);

    let before = Preferences::get().options;
    if let Some(options) = &options {
        let mut merged = Options::new(&edition()).map_err(|error| error.to_string())?;
        for options in [&Value::Object(before.0.clone()), options] {
            merged.apply(options).map_err(|error| error.to_string())?;
        }
        Preferences::update(|it| it.options.0 = merged.to_json().as_object().cloned().unwrap_or_default());
        done.push_str(" Its options are now yours.");
    }
    let after = Preferences::get().options;
    if let Some(line) = skipped_line {
        done.push_str(&format!(" Other code, first on line {line}, was skipped."));
    }
    let notice = confirm(done);
    if !stored.is_empty() || options.is_some() {
        notice.undo(move || {
            stored.iter().for_each(StoredGame::undo);
            Preferences::update(|preferences| preferences.options.undo(&before, &after));
        });
    }
    let built_in = built_in();
    if let Some(game) = games.iter().find(|game| !built_in.contains(game)).or(games.first()) {
        state.choose(game.clone());
    }
    Ok(())
}

fn import_report(read: usize, new: usize, replaced: usize) -> String {
    let outcomes =
        [(new, "new"), (replaced, "in place of yours of the same name"), (read - new - replaced, "already here")];
    let outcomes = outcomes.iter().filter(|(count, _)| *count > 0).map(|(count, outcome)| format!("{count} {outcome}"));
    format!("Read {}: {}.", counted(read, "game"), outcomes.collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_says_what_became_of_each_game() {
        assert_eq!(import_report(1, 0, 0), "Read 1 game: 1 already here.");
        assert_eq!(import_report(3, 2, 1), "Read 3 games: 2 new, 1 in place of yours of the same name.");
    }
}
