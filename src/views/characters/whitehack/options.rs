//! The user's own Whitehack configuration, and the panel that edits it.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Config, Setting, SettingKind};
use serde_json::Value;

use super::Desk;
use crate::ui::browser::download;
use crate::ui::kit::{self, Look, Node, block, button, button_if, derive, fold, live, nothing, text, words};
use crate::ui::{Glyph, Handler, confirm};
use crate::views::characters::edition;
use crate::views::characters::saved::{self, Keep};

const ID: &str = "whitehack";

impl Keep for Config {
    const KIND: &str = "setting";

    fn read(json: &Value) -> Option<Self> {
        let mut config = defaults();
        config.apply(json).ok().map(|()| config)
    }

    fn write(&self) -> Value {
        self.changes()
    }
}

fn defaults() -> Config {
    thread_local!(static DEFAULTS: Config = Config::new(&edition()).expect("the built-in lists are sound"));
    DEFAULTS.with(Config::clone)
}

/// What new characters are rolled with.
pub fn own() -> Config {
    saved::get(ID).unwrap_or_else(defaults)
}

/// Stores `config`, and shows its effect if that costs no work: the shown character is neither saved nor changed.
fn keep(desk: Desk, config: Config) -> bool {
    let is_kept = saved::put(Some(ID), config.clone());
    if is_kept
        && desk.is_disposable()
        && let Some(character) = desk.rolled(&desk.seed(), &config)
    {
        desk.router.replace(character.link());
    }
    is_kept
}

fn keep_with_undo(desk: Desk, config: Config, done: &str) {
    let before = own();
    if keep(desk, config) {
        confirm(done).about("options").action("Undo", move || {
            // The tab may be gone by now.
            if desk.shown.is_disposed() {
                saved::put(Some(ID), before.clone())
            } else {
                keep(desk, before.clone())
            };
        });
    }
}

/// An option's label, and how to fill it in.
fn wording(setting: Setting) -> (&'static str, &'static str) {
    const LINES: &str = "One a line";
    match setting {
        Setting::NonDefaultSpeciesChance => ("Chance of another species (0 to 1)", ""),
        Setting::HybridSpeciesChance => ("Chance that it is a hybrid (0 to 1)", ""),
        Setting::DefaultSpecies => ("Default species | its language", ""),
        Setting::OtherSpecies => ("Other species", "One a line: species | language"),
        Setting::Languages => ("Languages", LINES),
        Setting::Vocations => ("Vocations", LINES),
        Setting::Affiliations => ("Affiliations", LINES),
        Setting::Attunements => ("Attunements", "One a line: name | category, then | item if it is carried"),
        Setting::PreventDuplicateAttunementCategories => ("No two attunements of one category", ""),
        Setting::Abilities => ("Abilities", LINES),
        Setting::Miracles => ("Miracles", LINES),
        Setting::DefaultInventory => ("What everyone carries", LINES),
        Setting::NamePrefixes => ("Name prefixes", LINES),
        Setting::NamePrimaries => ("Names", LINES),
        Setting::NameSuffixes => ("Name suffixes", LINES),
        Setting::Descriptors => ("Traits", "One a line: trait | category"),
        Setting::PreventDuplicateDescriptorCategories => ("No two traits of one category", ""),
        Setting::DescriptorsCount => ("Number of traits", ""),
        other => (other.key(), ""),
    }
}

pub fn panel(desk: Desk) -> Node {
    let (editing, importing) = (RwSignal::new(false), RwSignal::new(false));
    let seed = derive(move || desk.character().map(|character| character.request().seed.clone()).unwrap_or_default());
    let foreign = live(move || match desk.character() {
        Some(character) if character.config().changes() != own().changes() => block(
            "",
            vec![
                text("p", "hint", "This character has other options than yours. Roll uses yours."),
                button("link", None, "Make these options mine", move || {
                    Config::read(&character.config().changes())
                        .into_iter()
                        .for_each(|config| keep_with_undo(desk, config, "These options are now yours."));
                }),
            ],
        ),
        _ => nothing(),
    });
    let is_changed = derive(|| own() != defaults());
    let export =
        || download("whitehack-options.json", "application/json", format!("{:#}\n", own().to_json()).as_bytes());
    let reset = move || keep_with_undo(desk, defaults(), "Options reset.");
    block(
        "panel stack",
        vec![
            text("h2", "", "Your setting"),
            text("p", "hint", "Bring your own species, vocations, miracles and names. Links carry them along."),
            foreign,
            block(
                "row",
                vec![
                    button("", Some(Glyph::Edit), "Edit options", move || editing.set(true)),
                    button("", Some(Glyph::Upload), "Import", move || importing.set(true)),
                    button("", Some(Glyph::Download), "Export", export),
                    button_if(is_changed, "", Some(Glyph::Undo), "Reset", reset),
                ],
            ),
            kit::text_field("Seed", &Look::PATIENT, seed, move |seed| desk.roll(&seed)),
            kit::dialog("Whitehack options", editing, move || editor(desk)),
            kit::dialog("Import options", importing, move || importer(desk, importing)),
        ],
    )
}

fn editor(desk: Desk) -> Node {
    let fields = |lists: bool| {
        let settings = Setting::all().filter(|setting| (setting.kind() == SettingKind::List) == lists);
        settings.map(|setting| field(desk, setting)).collect()
    };
    block("stack", vec![kit::problem(desk.problem), block("stack", fields(false)), block("option-lists", fields(true))])
}

fn field(desk: Desk, setting: Setting) -> Node {
    let ((label, hint), error) = (wording(setting), RwSignal::new(None));
    // A refused entry stays in its field to be mended, even when another option changes.
    let refused = RwSignal::new(None::<String>);
    let value = derive(move || refused.get().unwrap_or_else(|| own().text(setting)));
    let set = move |typed: String| {
        let mut config = own();
        error.set(config.set_text(setting, &typed).err().map(|error| error.to_string().replace(setting.key(), label)));
        let is_kept = error.get().is_none() && keep(desk, config);
        refused.set((!is_kept).then_some(typed));
    };
    let look = Look { error: Some(error), ..Look::PATIENT };
    match setting.kind() {
        SettingKind::Switch => {
            let checked = derive(move || value.get() == "true");
            kit::checkbox(label, checked, Handler::from(move |on: bool| set(on.to_string())))
        }
        SettingKind::List => {
            let is_changed = derive(move || own().is_changed(setting));
            let note = live(move || {
                let count = own().text(setting).lines().count();
                text("span", "hint", &format!("{count}{}", if is_changed.get() { ", changed" } else { "" }))
            });
            let restore = move || {
                let mut config = own();
                config.reset(setting);
                error.set(None);
                refused.set(None);
                keep_with_undo(desk, config, "List restored.");
            };
            fold(
                "",
                kit::element("span", "row", vec![words(label), note]),
                vec![
                    text("p", "hint", hint),
                    kit::text_field(label, &Look { hide_label: true, rows: Some(10), ..look }, value, set),
                    button_if(is_changed, "quiet", Some(Glyph::Undo), "Restore the built-in list", restore),
                ],
            )
        }
        _ => kit::text_field(label, &look, value, set),
    }
}

fn importer(desk: Desk, open: RwSignal<bool>) -> Node {
    let import = move |text: &str| {
        let mut config = own();
        config.import(text).map_err(|error| error.to_string())?;
        keep_with_undo(desk, config, "Options imported.");
        Ok(())
    };
    kit::importer("Options as JSON", "{ \"vocations\": [\"Ranger\", \"Smith\"] }", open, std::rc::Rc::new(import))
}
