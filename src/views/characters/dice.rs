//! The Dice tab: one roll, and the exact chance of every total.

use leptos::prelude::*;
use lootwright_engine::dice::{Dice, Throw};
use lootwright_engine::gamebook::percent;

use super::{edition, follow};
use crate::state::route::Router;
use crate::ui::browser::{copy_link, new_seed};
use crate::ui::kit::{self, Look, Node, block, button, element, fact, form, live, meter, nothing, table, text};
use crate::ui::{Glyph, announce, shortcut};

const EXAMPLES: [&str; 7] = ["1d20", "2d6", "4d6dl1", "2d20kh1+5", "3d6x10", "d%", "d66"];
/// With more totals than this, neighbors share a bar.
const MAX_BARS: usize = 40;

pub fn tab(router: Router) -> Node {
    let shown = RwSignal::new(None::<Throw>);
    let (typed, error) = (RwSignal::new(String::from(EXAMPLES[1])), RwSignal::new(None::<String>));
    let throw = move || {
        let dice = typed.get_untracked().parse::<Dice>();
        error.set(dice.as_ref().err().map(|error| format!("These dice cannot be rolled: {error}.")));
        Some(Throw::new(&edition(), dice.ok()?, &new_seed()))
    };
    let open = move |link: &_| {
        let throw = Throw::from_link(link).map_err(|error| error.to_string());
        shown.set(throw.clone().ok());
        let dice = throw?.dice;
        if typed.get().parse().as_ref() != Ok(&dice) {
            typed.set(dice.to_string());
        }
        error.set(None);
        Ok(())
    };
    follow(router, Box::new(open), Box::new(move || throw().map(|throw| throw.link())));
    let roll = move || {
        if let Some(throw) = throw() {
            announce(format!("Rolled {}.", throw.roll()));
            router.push(throw.link());
        }
    };
    shortcut("g", "Roll the dice", roll);
    let example = |dice: &'static str| {
        button("quiet", None, dice, move || {
            typed.set(dice.to_owned());
            roll();
        })
    };
    let controls = vec![
        kit::bound_field("Dice", &Look { error: Some(error), ..Look::EAGER }, typed),
        button("primary", Some(Glyph::Dice), "Roll", roll),
        button("icon", Some(Glyph::Link), "Copy link", move || copy_link(&router.fragment.get_untracked())),
    ];
    let result = live(move || shown.with(|throw| throw.as_ref().map_or_else(nothing, result)));
    block("stack dice", vec![form("dice-bar", roll, controls), block("row", EXAMPLES.map(example).into()), result])
}

fn result(throw: &Throw) -> Node {
    let (dice, roll) = (&throw.dice, throw.roll());
    let totals = dice.distribution();
    let bars: Vec<_> = totals
        .chunks(totals.len().div_ceil(MAX_BARS).max(1))
        .map(|bar| (bar[0].0, bar[bar.len() - 1].0, bar.iter().map(|total| total.1).sum::<f64>()))
        .collect();
    let tallest = bars.iter().map(|bar| bar.2).fold(0.0, f64::max);
    let row = |(at, &(low, high, chance)): (usize, &(i64, i64, f64))| {
        let at_least = if at == 0 { 1.0 } else { bars[at..].iter().map(|bar| bar.2).sum::<f64>().min(1.0 - 1e-9) };
        let cells = vec![
            text("th", "number", &if low == high { low.to_string() } else { format!("{low} to {high}") }),
            element("td", "bar", vec![meter(chance / tallest), text("span", "number", &percent(chance))]),
            text("td", "number", &percent(at_least)),
        ];
        element("tr", if (low..=high).contains(&roll) { "rolled" } else { "" }, cells)
    };
    let figures = vec![
        fact("dice-roll", &dice.to_string(), &roll.to_string()),
        fact("", "Minimum", &dice.min().to_string()),
        fact("", "Mean", &((dice.mean() * 1e4).round() / 1e4).to_string()),
        fact("", "Maximum", &dice.max().to_string()),
    ];
    let head = vec![text("th", "number", "Total"), text("th", "", "Chance"), text("th", "number", "At least")];
    let rows = bars.iter().enumerate().map(row).collect();
    block("panel stack", vec![element("dl", "dice-figures", figures), table("dice-odds", head, rows)])
}
