//! The user's own Whitehack options: how they are stored, undone and offered to a character.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Config, Setting, SettingKind};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::HashSet;

use super::editor::{OptionsEditor, refused, wording};
use super::state::WhitehackState;
use crate::state::storage::use_store;
use crate::ui::browser::download;
use crate::ui::{Dialog, Glyph, confirm};
use crate::views::characters::edition;
use crate::views::characters::fields::SeedField;
use crate::views::characters::markup::GlyphButton;
use crate::widgets::importer::Importer;

const KIND: &str = "setting";
const ID: &str = "whitehack";
const EXAMPLE: &str = r#"{ "vocations": ["Ranger", "Smith"] }"#;

/// Options that are stored as their changes from the defaults.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value", into = "Value")]
struct OwnOptions(Config);

impl TryFrom<Value> for OwnOptions {
    type Error = lootwright_engine::whitehack::WhitehackError;

    fn try_from(changes: Value) -> Result<Self, Self::Error> {
        let mut config = defaults();
        config.apply(&changes)?;
        Ok(Self(config))
    }
}

impl From<OwnOptions> for Value {
    fn from(OwnOptions(config): OwnOptions) -> Self {
        config.changes()
    }
}

fn defaults() -> Config {
    thread_local!(static DEFAULTS: Config = Config::new(&edition()).expect("the built-in lists are sound"));
    DEFAULTS.with(Config::clone)
}

/// What new characters are rolled with.
pub fn own() -> Config {
    use_store().get::<OwnOptions>(KIND, ID).map_or_else(defaults, |record| record.data.0.clone())
}

/// Stores `config`, and returns whether that worked.
pub fn keep(state: WhitehackState, config: &Config) -> bool {
    let is_kept = use_store().put(KIND, ID, &OwnOptions(config.clone()));
    // An Undo may come after the tab has gone.
    if is_kept && !state.shown.is_disposed() {
        state.show_options();
    }
    is_kept
}

/// Stores `config` in place of the options and of any refused typing for `replaced`, and offers to undo both.
pub fn keep_with_undo(state: WhitehackState, config: &Config, replaced: &[Setting], done: &str) {
    let (before, after) = (own(), config.clone());
    if !keep(state, config) {
        return;
    }
    let typing: Vec<_> = replaced.iter().filter_map(|&setting| Some((setting, refused(setting).get()?))).collect();
    for (setting, _) in &typing {
        refused(*setting).clear();
    }
    confirm(done).undo(move || {
        keep(state, &undone(&before, &after, own()));
        for (setting, text) in typing.iter().filter(|(setting, _)| refused(*setting).get().is_none()) {
            refused(*setting).set(text.clone());
        }
    });
}

/// `now` without the change from `before` to `after`, but with whatever was changed since.
fn undone(before: &Config, after: &Config, mut now: Config) -> Config {
    for setting in Setting::all() {
        let [was, became, is] = [before, after, &now].map(|config| config.text(setting));
        let text = match setting.kind() {
            _ if was == became => continue,
            _ if is == became => was,
            SettingKind::List => undone_list(&was, &became, &is),
            _ => continue,
        };
        // Only a list that has outgrown its limit can fail, and then it stays as it is.
        _ = now.set_text(setting, &text);
    }
    now
}

fn undone_list(was: &str, became: &str, is: &str) -> String {
    let [in_was, in_became, in_is] = [was, became, is].map(|list| list.lines().collect::<HashSet<_>>());
    let not_removed_since = was.lines().filter(|line| in_is.contains(line) || !in_became.contains(line));
    let added_since = is.lines().filter(|line| !in_became.contains(line) && !in_was.contains(line));
    not_removed_since.chain(added_since).collect::<Vec<_>>().join("\n")
}

fn has_other_options(state: WhitehackState) -> bool {
    state.can(|character| character.config().changes() != own().changes())
}

fn take_up(state: WhitehackState) {
    if state.edit(|character| character.take_up(&own())) {
        confirm("This character keeps all that it has, and rolls anything new from your options.");
    }
}

/// The way out when a character's own lists have run short, next to the message that says so.
#[component]
pub fn NewOptionsOffer(state: WhitehackState) -> impl IntoView {
    let would_help = move || {
        let levels_up = |mut character: lootwright_engine::whitehack::Character| {
            character.clone().level_up().is_err() && character.take_up(&own()).is_ok() && character.level_up().is_ok()
        };
        has_other_options(state) && state.character().is_some_and(levels_up)
    };
    view! {
        <Show when=would_help>
            <div class="banner copy-notice">
                <p role="status">"This character's lists are too short for its next level, and yours are long enough."</p>
                <button type="button" on:click=move |_| take_up(state)>"Take up my options"</button>
            </div>
        </Show>
    }
}

#[component]
pub fn OptionsPanel(state: WhitehackState) -> impl IntoView {
    let (editing, importing) = (RwSignal::new(false), RwSignal::new(false));
    let seed = Signal::derive(move || state.character().map(|it| it.request().seed.clone()).unwrap_or_default());
    let make_mine = move |_| {
        if let Some(Ok(OwnOptions(config))) = state.character().map(|it| it.config().changes().try_into()) {
            keep_with_undo(state, &config, &[], "These options are now yours.");
        }
    };
    let import = move |text: &str| {
        let mut config = own();
        config.import(text).map_err(|error| error.to_string())?;
        keep_with_undo(state, &config, &[], "Options imported.");
        Ok(())
    };
    let export =
        || download("whitehack-options.json", "application/json", format!("{:#}\n", own().to_json()).as_bytes());
    let reset = move || keep_with_undo(state, &defaults(), &Setting::all().collect::<Vec<_>>(), "Options reset.");
    let is_default = Signal::derive(|| own() == defaults() && Setting::all().all(|it| refused(it).get().is_none()));
    view! {
        <div class="panel stack">
            <h2>"Your setting"</h2>
            <p class="hint">"Bring your own species, vocations, miracles and names. Links carry them along."</p>
            <Warning start="Too short for some characters" applies=|setting| own().shortage(setting).is_some() />
            <Warning start="Not in use until you mend what you typed" applies=|setting| refused(setting).get().is_some() />
            <Show when=move || has_other_options(state)>
                <div class="other-options">
                    <p class="hint">"This character has other options than yours. Roll uses yours."</p>
                    <button type="button" class="link" on:click=move |_| take_up(state)>"Give this character my options"</button>
                    <button type="button" class="link" on:click=make_mine>"Make these options mine"</button>
                </div>
            </Show>
            <div class="row">
                <GlyphButton icon=Glyph::Edit label="Edit options" on_click=move || editing.set(true) />
                <GlyphButton icon=Glyph::Upload label="Import" on_click=move || importing.set(true) />
                <GlyphButton icon=Glyph::Download label="Export" on_click=export />
                <GlyphButton icon=Glyph::Undo label="Reset" disabled=is_default on_click=reset />
            </div>
            <SeedField draft_key="whitehack-seed" seed on_roll=move |seed: String| state.roll(&seed) />
            <Dialog open=editing title="Whitehack options"><OptionsEditor state /></Dialog>
            <Dialog open=importing title="Import options">
                <Importer label="Options as JSON" example=EXAMPLE open=importing on_import=import />
            </Dialog>
        </div>
    }
}

/// Names the options that something applies to, if there are any.
#[component]
fn Warning(start: &'static str, applies: fn(Setting) -> bool) -> impl IntoView {
    move || {
        let labels: Vec<_> = Setting::all().filter(|setting| applies(*setting)).map(|it| wording(it).0).collect();
        (!labels.is_empty()).then(|| view! { <p class="shortage">{format!("{start}: {}.", labels.join(", "))}</p> })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn config(json: &str) -> Config {
        let mut config = defaults();
        config.import(json).unwrap();
        config
    }

    #[test]
    fn undo_takes_back_its_own_change_and_leaves_later_ones() {
        let before = config("{ vocations: ['Smith'], descriptorsCount: 1 }");
        let after = config("{ vocations: ['Monk'], descriptorsCount: 2 }");
        let now = config("{ vocations: ['Monk'], descriptorsCount: 4, miracles: ['Rain'] }");
        assert_eq!(
            undone(&before, &after, now),
            config("{ vocations: ['Smith'], descriptorsCount: 4, miracles: ['Rain'] }")
        );
    }

    #[test]
    fn undo_in_a_list_keeps_lines_added_since_and_brings_back_none_removed_since() {
        assert_eq!(undone_list("Smith\nMonk", "Monk\nThief", "Thief\nCook"), "Smith\nCook");
    }
}
