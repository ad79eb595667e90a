//! Brings in a table that the user already has, with a preview before anything changes.

use leptos::prelude::*;
use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::fragment::MAX_UNPACKED_BYTES;
use lootwright_engine::free_table::FreeTable;
use lootwright_engine::import::{self, RollTable};
use lootwright_engine::percent;
use std::sync::Arc;

use super::editor::Editor;
use super::history::validate;
use super::names::{choices, full_name, place};
use super::weights::{preset_for, row_chances, rows_are};
use super::{rolls, sets, title};
use crate::ui::kit::{
    IntoNode, Look, Node, Pause, block, bound_field, button, button_if, counted, derive, effect, element, error,
    headings, hint, keep, live, memo, nothing, problem, row_head, segments, select, table, text, text_box, tick_box,
    when, words,
};
use crate::ui::{Choice, FilePicker, PickedFile};
use crate::views::odds::{Bar, Rows, chart};

const EXAMPLE: &str = "01-60 Copper\n61-99 Silver\n00 Crown";

/// What the text holds.
#[derive(Clone, PartialEq)]
enum Reading {
    Nothing,
    Unreadable(String),
    /// A whole set, as Export set writes it.
    Set(lootwright_engine::content::TablesFile),
    Tables(Arc<Vec<RollTable>>),
}

fn read(text: &str) -> Reading {
    let reading = if text.trim().is_empty() {
        Ok(Reading::Nothing)
    } else if text.trim_start().starts_with('{') && text.contains("\"lootwright\"") && text.contains("\"changes\"") {
        sets::read_set(text).map(Reading::Set)
    } else {
        import::read(text).map(|tables| Reading::Tables(Arc::new(tables))).map_err(|error| error.to_string())
    };
    reading.unwrap_or_else(Reading::Unreadable)
}

/// The table that was read, and what the user has chosen to make of it.
#[derive(Clone, Copy)]
struct Plan {
    editor: Editor,
    reading: RwSignal<Reading>,
    which: RwSignal<String>,
    name: RwSignal<String>,
    table: RwSignal<String>,
    bank: RwSignal<String>,
    refusal: RwSignal<Option<String>>,
}

impl Plan {
    fn chosen(self) -> Option<RollTable> {
        let Reading::Tables(tables) = self.reading.get() else { return None };
        tables.get(self.which.get().parse::<usize>().unwrap_or_default()).or(tables.first()).cloned()
    }

    fn finish(self, done: Result<(), String>) {
        if done.is_ok() {
            self.editor.pasted.set(String::new());
        }
        self.refusal.try_set(done.err().map(|why| format!("Nothing was changed. {why}")));
    }

    fn apply(self, overlay: Overlay, done: &str, section: Section, id: &str) {
        self.finish(if overlay.to_string().len() > MAX_UNPACKED_BYTES {
            Err("The tables would be larger than the limit of 4 MB. Import fewer rows.".to_owned())
        } else {
            self.editor.apply(overlay, done).map(|()| self.editor.router.push(place(section, id)))
        });
    }

    fn as_roll_table(self) -> Node {
        let save = move || {
            let table = FreeTable::new(self.name.get().trim(), self.chosen().map(|it| it.rows).unwrap_or_default());
            self.finish(table.map_err(|error| error.to_string()).and_then(|table| rolls::keep(self.editor, table)));
        };
        let note = hint("It stands by itself, to be rolled, printed and shared.");
        block(
            "stack",
            vec![
                note,
                text_box("Name", self.name, RwSignal::new(None)),
                block("row", vec![button("primary", None, "Save roll table", save)]),
            ],
        )
    }

    fn as_weights(self) -> Node {
        let editor = self.editor;
        let revised = move || {
            let (tables, read) = (editor.tables.get(), self.chosen().ok_or_else(String::new)?);
            let overlay = tables.reweigh(&self.table.get(), &read).map_err(|error| error.to_string())?;
            validate(tables.edition().number(), &overlay).map_err(|refusal| editor.explain(refusal, &overlay))
        };
        let preview = move || {
            let (after, id) = match revised() {
                Ok(tables) => (tables, self.table.get()),
                Err(why) => return error(&why),
            };
            let (preset, section) =
                (preset_for(editor, &id), after.entry(Section::Table, &id).map_or(Section::Base, rows_are));
            let before = row_chances(&editor.tables.get(), preset.as_deref(), &id);
            let row = |bar: Bar| {
                let was = before.iter().find(|was| was.id == bar.id).map_or(0.0, |was| was.chance);
                let name = row_head(vec![words(&full_name(&after, section, &bar.id))]);
                element(
                    "tr",
                    "",
                    vec![name, text("td", "number muted", &percent(was)), text("td", "number", &percent(bar.chance))],
                )
            };
            table(
                "reweighed",
                headings(&["Row", "Before", "After"]),
                row_chances(&after, preset.as_deref(), &id).into_iter().map(row).collect(),
            )
        };
        let save = move || {
            if let Ok(tables) = revised() {
                self.apply(tables.overlay().clone(), "imported the weights", Section::Table, &self.table.get());
            }
        };
        let tables = memo(move || choices(&editor.tables.get(), Section::Table, &|_| true));
        block(
            "stack",
            vec![
                hint("Rows are matched by name or id, and rows left out get weight 0."),
                select("Table to reweigh", self.table.into(), tables, keep(self.table)),
                live(preview),
                block(
                    "row",
                    vec![button_if(memo(move || revised().is_ok()), "primary", None, "Replace the weights", save)],
                ),
            ],
        )
    }

    fn as_words(self) -> Node {
        let (editor, as_patterns) = (self.editor, RwSignal::new(false));
        let banks = memo(move || {
            [vec![Choice::new("", "A new bank")], choices(&editor.tables.get(), Section::Bank, &|_| true)].concat()
        });
        let save = move |replace: bool| {
            let (tables, rows) = (editor.tables.get(), self.chosen().map(|it| it.rows).unwrap_or_default());
            let bank = Some(self.bank.get())
                .filter(|id| !id.is_empty())
                .unwrap_or_else(|| tables.fresh_id(Section::Bank, &self.name.get()));
            let done = format!("imported {}", counted(rows.len(), "phrase"));
            self.apply(tables.with_phrases(&bank, &rows, as_patterns.get(), replace), &done, Section::Bank, &bank);
        };
        let is_new = move || self.bank.get().is_empty();
        let note = move || {
            let tables = editor.tables.get();
            let note = tables.entry(Section::Bank, &self.bank.get()).map(|bank| {
                format!("{} It has {}.", bank.text("note"), counted(tables.phrase_ids(&bank.id).len(), "phrase"))
            });
            hint(&note.unwrap_or_default())
        };
        let buttons = vec![
            button("primary", None, "Add to the bank", move || save(false)),
            button_if(derive(move || !is_new()), "", None, "Replace its phrases", move || save(true)),
        ];
        block(
            "stack",
            vec![
                select("Word bank", self.bank.into(), banks, keep(self.bank)),
                live(note),
                when(is_new, move || text_box("Name", self.name, RwSignal::new(None))),
                tick_box("These are patterns: fill in {braces}", as_patterns),
                block("row", buttons),
            ],
        )
    }

    fn preview(self, purpose: RwSignal<String>) -> Node {
        let names = memo(move || match self.reading.get() {
            Reading::Tables(tables) => tables.iter().enumerate().map(|(at, it)| Choice::new(at, &it.name)).collect(),
            _ => Vec::new(),
        });
        let bars = memo(move || self.chosen().as_ref().map(rolls::bars).unwrap_or_default());
        let summary = move || {
            let Some(table) = self.chosen() else { return nothing() };
            let warnings = table.warnings.iter().map(|warning| text("li", "", warning)).collect();
            let heading = format!("Preview: {}, {}", table.name, counted(table.rows.len(), "row"));
            block("stack", vec![text("h3", "", &heading), element("ul", "warnings", warnings)])
        };
        effect(move || self.name.set(self.chosen().map(|table| table.name).unwrap_or_default()));
        let purposes = [("roll", "Roll table"), ("weights", "Weights"), ("words", "Word bank")];
        let options = live(move || {
            let purpose = purpose.get();
            self.refusal.set(None);
            untrack(|| match purpose.as_str() {
                "weights" => self.as_weights(),
                "words" => self.as_words(),
                _ => self.as_roll_table(),
            })
        });
        let read = vec![
            when(
                move || names.with(Vec::len) > 1,
                move || select("Table in the text", self.which.into(), names, keep(self.which)),
            ),
            live(summary),
            chart("Row", bars, Rows::Results),
        ];
        let target = vec![
            text("h3", "", "Use it as"),
            segments("Use it as", purpose, &purposes),
            options,
            problem(self.refusal),
        ];
        block("import-plan", vec![block("stack", read), block("stack", target)])
    }
}

pub fn view(editor: Editor) -> Node {
    let fragment = editor.router.fragment.get();
    let given = |key, or: &str| RwSignal::new(fragment.get(key).unwrap_or(or).to_owned());
    let plan = Plan {
        editor,
        reading: RwSignal::new(Reading::Nothing),
        which: RwSignal::default(),
        name: RwSignal::default(),
        table: given("table", "rarity"),
        bank: given("bank", ""),
        refusal: RwSignal::new(None),
    };
    let purpose = [("table", "weights"), ("bank", "words")].into_iter().find(|it| fragment.get(it.0).is_some());
    let purpose = RwSignal::new(purpose.map_or("roll", |it| it.1).to_owned());
    let pause = Pause::new((move |text: String| plan.reading.set(read(&text))).into());
    effect(move || {
        let text = editor.pasted.get();
        plan.refusal.set(None);
        // Short texts are read at once, so that the buttons never act on an older one.
        if text.len() < 50_000 {
            pause.cancel();
            plan.reading.set(untrack(|| read(&text)));
        } else {
            plan.reading.set(Reading::Nothing);
            pause.cue(200, text);
        }
    });
    let on_file = move |file: PickedFile| match import::decode_with_warning(&file.bytes) {
        Ok((text, warning)) => {
            editor.pasted.set(text);
            warning.map(crate::ui::alert);
        }
        Err(why) => plan.reading.set(Reading::Unreadable(format!("\"{}\": {why}", file.name))),
    };
    let other = move || match plan.reading.get() {
        Reading::Unreadable(why) => error(&why),
        Reading::Set(file) => {
            let about = format!(
                "This is the set of tables \"{}\", with {}.",
                file.name,
                counted(file.overlay.changes().count(), "change")
            );
            let adopt = button("primary", None, "Add it to my sets", move || {
                plan.finish(sets::import_set(editor, file.clone()))
            });
            block("row", vec![text("p", "", &about), adopt, problem(plan.refusal)])
        }
        _ => nothing(),
    };
    let paste =
        bound_field("Paste a table", &Look { rows: Some(7), placeholder: Some(EXAMPLE), ..Look::EAGER }, editor.pasted);
    block(
        "stack import-page",
        vec![
            title(words("Import")),
            hint(
                "A list, text ^weight, dice ranges, CSV, a Markdown table or a Foundry VTT table. Nothing changes until you say so.",
            ),
            paste,
            block("row", vec![view! { <FilePicker label="Open a file" on_file /> }.node()]),
            live(other),
            when(move || matches!(plan.reading.get(), Reading::Tables(_)), move || plan.preview(purpose)),
        ],
    )
}
