//! The form in which a game is made or changed. What it holds is a draft until it is saved or discarded.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Game, GamebookError, Rule, Stat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::own_games;
use super::state::GamebookState;
use crate::state::drafts::{Draft, use_draft};
use crate::state::storage::Record;
use crate::ui::{Choice, Glyph, IconButton, Problem, SelectField, TextField, confirm};
use crate::views::characters::markup::GlyphButton;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
enum StatKind {
    #[default]
    Counted,
    Uncounted,
    List,
}

impl StatKind {
    const ALL: [Self; 3] = [Self::Counted, Self::Uncounted, Self::List];

    fn choice(self) -> Choice {
        match self {
            Self::Counted => Choice::new("counted", "Dice"),
            Self::Uncounted => Choice::new("uncounted", "Dice, not in total"),
            Self::List => Choice::new("list", "List"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct StatForm {
    name: String,
    kind: StatKind,
    /// Its dice, or its entries, one a line.
    text: String,
}

impl StatForm {
    fn of(stat: &Stat) -> Self {
        let (kind, text) = match &stat.rule {
            Rule::Pick(entries) => (StatKind::List, entries.join("\n")),
            Rule::Uncounted(dice) => (StatKind::Uncounted, dice.to_string()),
            rule => (StatKind::Counted, rule.dice().map(ToString::to_string).unwrap_or_default()),
        };
        Self { name: stat.name.to_string(), kind, text }
    }

    fn is_blank(&self) -> bool {
        self.name.trim().is_empty() && self.text.trim().is_empty()
    }

    fn rule(&self) -> Value {
        match self.kind {
            StatKind::Counted => self.text.as_str().into(),
            StatKind::Uncounted => format!("!{}", self.text).into(),
            StatKind::List => self.text.lines().filter(|line| !line.trim().is_empty()).collect(),
        }
    }
}

/// A game as the form holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameForm {
    name: String,
    stats: Vec<StatForm>,
}

impl GameForm {
    fn blank() -> Self {
        Self { name: String::new(), stats: vec![StatForm::default()] }
    }

    fn of(game: &Game) -> Self {
        Self { name: game.name().to_owned(), stats: game.stats().iter().map(StatForm::of).collect() }
    }

    fn game(&self) -> Result<Game, GamebookError> {
        let stats = self.stats.iter().filter(|stat| !stat.is_blank());
        let rules: Vec<_> = stats.map(|stat| (stat.name.as_str(), stat.rule())).collect();
        Game::new(&self.name, &rules.iter().map(|(name, rule)| (*name, rule)).collect::<Vec<_>>())
    }
}

/// What was typed for the game with this id, or for a new one.
pub fn form_draft(id: Option<&str>) -> Draft<GameForm> {
    use_draft(format!("game/{}", id.unwrap_or("new")))
}

/// The form's content, which is the saved game until something is typed.
#[derive(Clone, Copy)]
struct Editing {
    saved: StoredValue<GameForm>,
    draft: Draft<GameForm>,
}

impl Editing {
    fn form(self) -> GameForm {
        self.draft.get().unwrap_or_else(|| self.saved.get_value())
    }

    fn update(self, change: impl FnOnce(&mut GameForm)) {
        let mut form = self.form();
        change(&mut form);
        if form == *self.saved.read_value() { self.draft.clear() } else { self.draft.set(form) }
    }

    fn update_stat(self, at: usize, change: impl FnOnce(&mut StatForm)) {
        self.update(|form| _ = form.stats.get_mut(at).map(change));
    }
}

#[component]
pub fn GameEditor(state: GamebookState, edited: Option<Record<Game>>, open: RwSignal<bool>) -> impl IntoView {
    let id = edited.as_ref().map(|record| record.id.clone());
    let saved = edited.as_ref().map_or_else(GameForm::blank, |record| GameForm::of(&record.data));
    let editing = Editing { saved: StoredValue::new(saved), draft: form_draft(id.as_deref()) };
    let problem = RwSignal::new(None);
    let store = move || {
        let game = editing.form().game().map_err(|error| error.to_string())?;
        if edited.as_ref().is_none_or(|record| record.data.name() != game.name())
            && own_games::namesake(&game).is_some()
        {
            return Err(format!("You already have a game called “{}”. Give this one another name.", game.name()));
        }
        own_games::store(&game, edited.clone()).ok_or("The game could not be saved in this browser.")?;
        Ok(game)
    };
    let save = move |_| match store() {
        Ok(game) => {
            editing.draft.clear();
            open.set(false);
            state.choose(game);
        }
        Err(why) => problem.set(Some(why)),
    };
    let discard = move |_| {
        let (id, typed) = (id.clone(), editing.form());
        editing.draft.clear();
        open.set(false);
        confirm("Changes discarded.").undo(move || form_draft(id.as_deref()).set(typed));
    };
    let add_stat = move || editing.update(|form| form.stats.push(StatForm::default()));
    view! {
        <div class="stack">
            <TextField
                label="Name of the game"
                value=Signal::derive(move || editing.form().name)
                on_input=move |name: String| editing.update(|form| form.name = name)
            />
            <div class="stack">
                <For each=move || 0..editing.form().stats.len() key=|at| *at let:at><StatFields editing at /></For>
            </div>
            <Problem text=problem />
            <div class="row">
                <GlyphButton icon=Glyph::Plus label="Add a stat" on_click=add_stat />
                <button type="button" class="primary" on:click=save>"Save game"</button>
                <button type="button" class="quiet" disabled=move || editing.draft.get().is_none() on:click=discard>
                    "Discard changes"
                </button>
            </div>
        </div>
    }
}

#[component]
fn StatFields(editing: Editing, at: usize) -> impl IntoView {
    let number = at + 1;
    let stat = Memo::new(move |_| editing.form().stats.get(at).cloned().unwrap_or_default());
    let text = Signal::derive(move || stat.get().text);
    let set_text = move |text: String| editing.update_stat(at, |stat| stat.text = text);
    let set_kind = move |id: String| {
        let kind = StatKind::ALL.into_iter().find(|kind| kind.choice().value == id).unwrap_or_default();
        editing.update_stat(at, |stat| stat.kind = kind);
    };
    let remove = move || {
        editing.update(|form| {
            if at < form.stats.len() {
                form.stats.remove(at);
            }
        });
    };
    let dice =
        move || view! { <TextField label=format!("Dice {number}") placeholder="2d6+6" value=text on_input=set_text /> };
    view! {
        <div class="game-stat">
            <TextField
                label=format!("Stat {number}")
                placeholder="Skill"
                value=Signal::derive(move || stat.get().name)
                on_input=move |name: String| editing.update_stat(at, |stat| stat.name = name)
            />
            <SelectField
                label=format!("Kind {number}")
                value=Signal::derive(move || stat.read().kind.choice().value)
                choices=StatKind::ALL.map(StatKind::choice).to_vec()
                on_change=set_kind
            />
            <Show when=move || stat.read().kind == StatKind::List fallback=dice>
                <TextField label=format!("Entries {number}, one a line") rows=4 value=text on_input=set_text />
            </Show>
            <IconButton glyph=Glyph::Trash label=format!("Remove stat {number}") on_click=remove />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn a_game_comes_out_of_the_form_as_it_went_in_and_blank_rows_are_passed_over() {
        let game =
            Game::from_json("Marsh", &json!({ "Grit": "2d6", "Gold": "!3d6", "Boat": ["Punt", "Raft"] })).unwrap();
        let mut form = GameForm::of(&game);
        form.stats.insert(1, StatForm::default());
        assert_eq!(form.game(), Ok(game));
    }
}
