//! The page that rolls a table: its results, and its odds under a modifier.

use leptos::prelude::*;
use lootwright_engine::content::Section;
use lootwright_engine::free_table::{FreeTable, Outcome, Rolls};
use lootwright_engine::import::{RollTable, games};

use super::{RollTableActions, bars, link_to};
use crate::state::roll_tables;
use crate::ui::browser::new_seed;
use crate::ui::{Glyph, NumberField, Problem, alert, announce, glyph, shortcut};
use crate::views::tables::editor::Editor;
use crate::views::tables::pages::Title;
use crate::widgets::chart::{Bar, Chart, Rows};
use crate::widgets::die_table::{DieFold, DiePrinter, PrintButton};

/// All that a link's rolls come to.
#[derive(Default, PartialEq)]
struct Rolled {
    /// Each result, with its row as it is written if that is different.
    results: Vec<(String, Option<String>)>,
    bars: Vec<Bar>,
    fault: Option<String>,
}

impl Rolled {
    fn of(rolls: &Rolls) -> Self {
        let roller = rolls.roller();
        let table = roller.table(0, rolls.modifier);
        let result = |Outcome { row, text, .. }| (text.to_string(), (text != row).then(|| row.to_owned()));
        let rows = rolls.table.table().rows.iter().zip(table.chances());
        Self {
            results: (0..rolls.count.into()).filter_map(|number| table.roll(&rolls.seed, number)).map(result).collect(),
            bars: rows.map(|(row, chance)| Bar::new("", &row.text, chance)).collect(),
            fault: table.fault().map(ToString::to_string),
        }
    }
}

/// What a modifier is added to.
fn die_of(table: &RollTable) -> String {
    let total: f64 = table.rows.iter().map(|row| row.weight.get()).sum();
    match &table.numbering {
        Some(numbering) => numbering.dice.to_string(),
        None if total.fract() == 0.0 => format!("1d{total}"),
        None => format!("a roll from 0 to {}", (total * 1e6).round() / 1e6),
    }
}

fn make_source(editor: Editor, rolls: &Rolls) -> Result<(), String> {
    let tables: Vec<&RollTable> = [&rolls.table].into_iter().chain(&rolls.named).map(FreeTable::table).collect();
    let read = games::from_roll_tables(&tables).map_err(|error| error.to_string())?;
    if let Some(why) = read.warnings.first() {
        return Err(why.clone());
    }
    let (tables, (id, source)) = (editor.tables.get(), &read.sources[0]);
    let done = if tables.entry(Section::Source, id).is_some() { "replaced" } else { "made" };
    editor.import(&read.added_to(&tables), &format!("{done} the source \"{:.60}\"", source.name), Section::Source, id)
}

#[component]
pub fn RollSheet(editor: Editor, table: FreeTable, rolls: Memo<Option<Rolls>>) -> impl IntoView {
    let rolled = Memo::new(move |_| rolls.with(|rolls| rolls.as_ref().map(Rolled::of).unwrap_or_default()));
    let revise = move |change: &dyn Fn(&mut Rolls)| {
        let Some(mut next) = rolls.get() else { return };
        change(&mut next);
        editor.router.replace(next.to_fragment());
        announce(rolled.read().results.iter().map(|result| result.0.as_str()).collect::<Vec<_>>().join("; "));
    };
    let roll = move || revise(&|rolls| rolls.seed = new_seed());
    let recount = move |count: i64| revise(&|rolls| rolls.count = count as u32);
    let modify = move |modifier: i64| revise(&|rolls| rolls.modifier = modifier as i32);
    shortcut("g", "Roll", roll);
    let count = Signal::derive(move || rolls.with(|rolls| rolls.as_ref().map_or(1, |rolls| i64::from(rolls.count))));
    let modifier = Signal::derive(move || rolls.with(|rolls| rolls.as_ref().map_or(0, |it| i64::from(it.modifier))));
    let results = move || {
        let result = |(text, row): (String, Option<String>)| {
            view! { <li>{text}{row.map(|row| view! { <small>{row}</small> })}</li> }
        };
        rolled.read().results.iter().cloned().map(result).collect_view()
    };
    let die = die_of(table.table());
    let modified = move || {
        let note = format!("Odds for {die} {:+}. A total past either end gives the first or last row.", modifier.get());
        (modifier.get() != 0).then(|| view! { <p class="hint">{note}</p> })
    };
    let (name, bars) = (table.table().name.clone(), Signal::stored(bars(table.table())));
    let (title, own) = (name.clone(), table.clone());
    let id = Memo::new(move |_| roll_tables::id_of(&own));
    let edit = move |_| id.get().into_iter().for_each(|id| editor.router.replace(link_to(&id).with("edit", 1)));
    let (printer, numbering) = (DiePrinter::default(), table.table().numbering.clone());
    let to_source = move |_| {
        if let Some(Err(why)) = rolls.get().map(|rolls| make_source(editor, &rolls)) {
            alert(format!("No source was made. {why}"));
        }
    };
    let most = i64::from(Rolls::MAX_MODIFIER);
    view! {
        <div class="stack">
            <div class="entry-head">
                <Title>{title}</Title>
                <RollTableActions editor table rolls />
            </div>
            <div class="row roll-controls no-print">
                <button type="button" class="primary" on:click=move |_| roll()>{glyph(Glyph::Dice)}"Roll"</button>
                <NumberField label="Rolls" value=count min=1 max=Rolls::MAX_COUNT.into() on_change=recount />
                <NumberField label="Modifier" value=modifier min=-most max=most on_change=modify />
                <Show when=move || id.with(Option::is_some)>
                    <button type="button" class="quiet" on:click=edit>{glyph(Glyph::Edit)}"Edit"</button>
                </Show>
                <PrintButton printer />
            </div>
            <Problem text=Signal::derive(move || rolled.read().fault.clone()) />
            <ol class="roll-results">{results}</ol>
            {modified}
            <Chart heading="Row" bars=Signal::derive(move || rolled.read().bars.clone()) rows=Rows::Results />
            <DieFold name bars numbering printer />
            <div class="row no-print">
                <button type="button" on:click=to_source>"Make a source of it"</button>
                <span class="hint">"A source has exact odds for every drop, and can join an encounter."</span>
            </div>
        </div>
    }
}
