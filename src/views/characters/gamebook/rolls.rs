//! The table of a batch.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Batch, Hero, Rule, Sheet, percent};
use std::sync::Arc;

use super::{Desk, Rolls, controls, hero};
use crate::ui::Glyph;
use crate::ui::browser::{copy_link, copy_text};
use crate::ui::kit::{Node, block, button, element, keyed, live, meter, nothing, scroller, table, text};

/// More rows than this make the page slow, and nobody reads them. The copied text has them all.
const MAX_ROWS: usize = 200;

pub fn summary(batch: &Batch) -> String {
    let Batch { heroes, average, options, .. } = batch;
    let (kept, rolled, tolerance) = (heroes.len(), options.total_rolls, options.average_tolerance);
    match kept {
        _ if !options.only_allow_average => format!("All {rolled} rolled. The average total is {average}."),
        0 => format!("None of the {rolled} rolled is within {tolerance} of the average total, {average}."),
        _ => format!("{kept} of {rolled} rolled, within {tolerance} of the average total, {average}."),
    }
}

pub fn panel(desk: Desk) -> Node {
    let part = move |show: fn(Desk, Arc<Rolls>) -> Node| {
        live(move || desk.rolls.get().map_or_else(nothing, |rolls| show(desk, rolls)))
    };
    let share = move |label: &str, icon, act: fn(&Rolls)| {
        button("", Some(icon), label, move || desk.rolls.get().into_iter().for_each(|rolls| act(&rolls)))
    };
    let title = part(|_, rolls| {
        block("sheet-title", vec![text("h2", "", rolls.request.game.name()), text("p", "", &summary(&rolls.batch))])
    });
    let sharing = vec![
        share("Copy table", Glyph::Copy, |rolls| copy_text(&rolls.batch.to_string(), "Table copied.")),
        share("Copy link", Glyph::Link, |rolls| copy_link(&rolls.request.link())),
    ];
    let has_fights = move || desk.rolls.get().is_some_and(|rolls| rolls.request.game.has_fights()).into();
    element(
        "section",
        "sheet",
        vec![
            block("sheet-head", vec![hero::crest(), title]),
            keyed(has_fights, move |has_fights| if has_fights == 1 { controls::enemy(desk) } else { nothing() }),
            part(heroes),
            block("row no-print", sharing),
        ],
    )
}

fn heroes(desk: Desk, rolls: Arc<Rolls>) -> Node {
    let (game, batch) = (&rolls.request.game, &rolls.batch);
    if batch.heroes.is_empty() {
        let least = batch.least_tolerance;
        return match u32::try_from(least) {
            Ok(least) => button("primary", None, &format!("Widen the tolerance to {least}"), move || {
                desk.set_option("average_tolerance", least.into());
            }),
            Err(_) => {
                button("primary", None, "Show them all", move || desk.set_option("only_allow_average", false.into()))
            }
        };
    }
    let class = |rule: &Rule| match rule {
        Rule::Counted(_) => "figure",
        Rule::Uncounted(_) => "figure muted",
        _ => "muted",
    };
    let mut head: Vec<_> = game.stats().iter().map(|stat| text("th", class(&stat.rule), &stat.name)).collect();
    head.push(text("th", "figure", "Total"));
    head.extend(rolls.request.enemy.map(|_| text("th", "", "Wins")));
    head.push(element("th", "no-print", vec![text("span", "visually-hidden", "Actions")]));
    let row = |hero: &Hero| {
        let stats = hero.stats.iter().zip(game.stats());
        let mut cells: Vec<_> =
            stats.map(|((_, score), stat)| text("td", class(&stat.rule), &score.to_string())).collect();
        cells.push(text("td", "figure total", &hero.total.to_string()));
        cells.extend(
            hero.win_chance
                .map(|chance| element("td", "wins", vec![text("span", "", &percent(chance)), meter(chance)])),
        );
        let (copied, kept) = (Sheet::new(game.name(), hero), Sheet::new(game.name(), hero));
        cells.push(element(
            "td",
            "hero-tools no-print",
            vec![
                button("icon quiet", Some(Glyph::Copy), "Copy hero", move || {
                    copy_text(&copied.to_string(), "Sheet copied.")
                }),
                button("", None, "Save", move || {
                    hero::save(&kept);
                    desk.router.push(kept.link());
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }),
            ],
        ));
        element("tr", "", cells)
    };
    let rows = batch.heroes.iter().take(MAX_ROWS).map(row).collect();
    let more = if batch.heroes.len() > MAX_ROWS {
        text("p", "hint", "These are the first 200. Copy the table to get them all.")
    } else {
        nothing()
    };
    block("stack", vec![scroller("Heroes", table("heroes", head, rows)), more])
}
