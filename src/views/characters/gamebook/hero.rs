//! A hero's live sheet, which is saved as it is played.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Score, Sheet, SheetStat};
use serde_json::Value;
use std::sync::Arc;

use super::Desk;
use crate::ui::browser::{copy_link, copy_text};
use crate::ui::kit::{self, Look, Node, block, button, derive, element, emblem, fact, live, meter, text};
use crate::ui::{Glyph, confirm};
use crate::views::characters::saved::{self, Keep, Line};

/// The largest figure that dice can give.
const MAX_FIGURE: i64 = 1_000_000_000_000;

impl Keep for Sheet {
    const KIND: &str = "hero";

    fn read(json: &Value) -> Option<Self> {
        Self::from_json(json)
    }

    fn write(&self) -> Value {
        self.to_json()
    }
}

/// An open book with a sword standing in it.
pub fn crest() -> Node {
    emblem(
        "M24 42q-8-5-18-3V21q7-1 12 1m6 20q8-5 18-3V21q-7-1-12 1M21.5 15v15l2.5 6 2.5-6V15M17 15h14M24 15V8m0-4a2 2 0 1 0 .1 0zM10 27q4 0 7 1m-7 5q4 0 8 1m20-7q-4 0-7 1m7 5q-4 0-8 1",
    )
}

pub fn save(sheet: &Sheet) {
    if saved::id_of(sheet).is_none() && saved::put(None, sheet.clone()) {
        confirm("Hero saved. Changes are saved as you play.");
    }
}

impl Desk {
    fn sheet(self) -> Sheet {
        self.hero.get().unwrap_or_default()
    }

    /// Changes the sheet, its link, and its saved copy if it has one.
    fn play(self, change: &dyn Fn(&mut Sheet)) {
        let Some(mut sheet) = self.hero.get() else { return };
        let id = saved::id_of(&sheet);
        change(&mut sheet);
        if let Some(id) = id {
            saved::put(Some(&id), sheet.clone());
        }
        self.router.replace(sheet.link());
        self.hero.set(Some(sheet));
    }
}

pub fn page(desk: Desk) -> Node {
    let field = |label: &'static str, rows: u32, part: fn(&mut Sheet) -> &mut String| {
        let value = derive(move || std::mem::take(part(&mut desk.sheet())));
        let typed = move |text: String| desk.play(&|sheet| part(sheet).clone_from(&text));
        if rows == 1 {
            return kit::text_field(label, &Look::EAGER, value, typed);
        }
        // A text area prints only the lines that are scrolled into view.
        let printed = live(move || text("p", "printed", &value.get()));
        block("ruled", vec![kit::text_field(label, &Look { rows: Some(rows), ..Look::EAGER }, value, typed), printed])
    };
    let name = derive(move || desk.sheet().name);
    let rename = move |name: String| desk.play(&|sheet| sheet.name.clone_from(&name));
    let title = vec![
        live(move || text("h2", "visually-hidden", &desk.sheet().title())),
        kit::text_field(
            "Name",
            &Look { hide_label: true, placeholder: Some("Name your hero"), ..Look::EAGER },
            name,
            rename,
        ),
        live(move || text("p", "", &desk.sheet().game)),
    ];
    // The tiles keep the focus through play, and are built again only for a sheet with other stats.
    let layout = Memo::new(move |_| {
        desk.sheet().stats.into_iter().map(|stat| (stat.name, stat.max.number().is_some())).collect::<Vec<_>>()
    });
    let stats = live(move || {
        let tiles = layout.get().into_iter().enumerate();
        block("hero-stats", tiles.map(|(at, (name, is_number))| stat(desk, at, name, is_number)).collect())
    });
    let section = block("hero-section", vec![field("Section", 1, |sheet| &mut sheet.section)]);
    let lists =
        vec![field("Equipment", 6, |sheet| &mut sheet.equipment), field("Codewords", 6, |sheet| &mut sheet.codewords)];
    let parts = vec![
        block("sheet-head", vec![crest(), block("sheet-title", title), section]),
        stats,
        block("sheet-columns", lists),
        field("Notes", 6, |sheet| &mut sheet.notes),
    ];
    let sheet = element("article", "sheet hero", parts);
    block("stack", vec![actions(desk), kit::problem(desk.problem), sheet])
}

fn actions(desk: Desk) -> Node {
    let is_saved = derive(move || saved::id_of(&desk.sheet()).is_some());
    let save = kit::save_button(is_saved, Box::new(move || save(&desk.sheet())));
    let sharing = move || {
        vec![
            button("", Some(Glyph::Link), "Copy link", move || copy_link(&desk.sheet().link())),
            button("", Some(Glyph::Copy), "Copy as text", move || {
                copy_text(&desk.sheet().to_string(), "Sheet copied.")
            }),
            button("", Some(Glyph::Print), "Print", kit::print),
        ]
    };
    block(
        "row sheet-actions no-print",
        vec![
            button("", Some(Glyph::Undo), "Back to rolls", move || desk.show(desk.request())),
            save,
            kit::share_menu(Arc::new(sharing)),
        ],
    )
}

fn stat(desk: Desk, at: usize, name: String, is_number: bool) -> Node {
    let held = move || desk.hero.with(|sheet| sheet.as_ref()?.stats.get(at).cloned());
    let change =
        move |change: &dyn Fn(&mut SheetStat)| desk.play(&|sheet| sheet.stats.get_mut(at).into_iter().for_each(change));
    if !is_number {
        let pick = move || held().map(|stat| stat.max.to_string()).unwrap_or_default();
        return live(move || element("dl", "hero-stat pick", vec![fact("", &name, &pick())]));
    }
    let current = derive(move || held().map_or(0, |stat| stat.current));
    let most = derive(move || held().and_then(|stat| stat.max.number()).unwrap_or(0));
    let step = |label: &str, icon, by: i64| {
        button("icon sheet-tool", Some(icon), &format!("{label} {name}"), move || {
            change(&|stat| stat.current = stat.current.saturating_add(by));
        })
    };
    let number = |label: String, value, set: fn(&mut SheetStat, i64)| {
        let typed = move |to: i64| change(&|stat| set(stat, to));
        kit::number_field(&label, [-MAX_FIGURE, MAX_FIGURE], value, typed.into())
    };
    block(
        "hero-stat",
        vec![
            text("h3", "", &name),
            block(
                "now",
                vec![
                    step("Lower", Glyph::Minus, -1),
                    number(format!("Current {name}"), current, |stat, to| stat.current = to),
                    step("Raise", Glyph::Plus, 1),
                ],
            ),
            live(move || meter(current.get() as f64 / most.get().max(1) as f64)),
            block(
                "most",
                vec![
                    kit::words("of"),
                    number(format!("Maximum {name}"), most, |stat, to| stat.max = Score::Rolled(to)),
                ],
            ),
        ],
    )
}

pub fn shelf(desk: Desk) -> Node {
    let open = desk.hero.get();
    let lines = saved::all::<Sheet>().into_iter().map(|record| {
        let sheet = &record.data.0;
        let figures = sheet.stats.iter().filter(|stat| stat.max.number().is_some()).take(4);
        let section = (!sheet.section.is_empty()).then(|| format!("Section {}", sheet.section));
        let summary: Vec<_> =
            section.into_iter().chain(figures.map(|stat| format!("{} {}", stat.name, stat.current))).collect();
        Line {
            name: sheet.title(),
            summary: summary.join(" · "),
            is_open: open.as_ref() == Some(sheet),
            id: record.id,
            link: Box::new(move || record.data.0.link()),
        }
    });
    saved::shelf(
        desk.router,
        Sheet::KIND,
        "Saved heroes",
        "Save a hero to get a live sheet to play from.",
        lines.collect(),
    )
}
