//! The character sheet. Its controls are built once and its text follows the character, so an edit keeps the focus.

use leptos::prelude::*;
use lootwright_engine::whitehack::{Attribute, Class, Part, Sheet, Slot};

use super::{Desk, actions, play};
use crate::ui::Glyph;
use crate::ui::kit::{self, Node, block, button, derive, element, emblem, fact, live, nothing, section, text, words};

/// A key crossed with a dagger, a shield with a hammer, and an open eye among rays.
const DEFT: &str = "M10 38l6-6m-4-4l8 8m-6-6L31 12l8-3-3 8-18 17M8 40a1.5 1.5 0 1 0 0-.1M13 8a5 5 0 1 0 .1 0zM17 17l5 5m6 6l11 11m-4-4l-4 4m0-8l-3 3";
const STRONG: &str = "M24 5l15 5v13c0 10-7 16-15 20C16 39 9 33 9 23V10zM16 15h16v8H16zM22 23v12h4V23M22 15v-3h4v3";
const WISE: &str = "M5 24q19-19 38 0Q24 43 5 24zM24 18a6 6 0 1 0 .1 0zM24 23a1 1 0 1 0 .1 0zM24 4v6m0 28v6M11 9l3 5m23-5l-3 5M11 39l3-5m23 5l-3-5";

pub fn sheet(desk: Desk, is_editable: bool) -> Node {
    let part = move |show: fn(&Sheet) -> Node| {
        live(move || desk.shown.get().map_or_else(nothing, |shown| show(&shown.snapshot.sheet)))
    };
    let tool = |build: &dyn Fn() -> Node| if is_editable { block("sheet-tool", vec![build()]) } else { nothing() };
    let reroll = |label, part| {
        tool(&|| button("icon quiet", Some(Glyph::Dice), label, move || _ = desk.edit(&|hero| hero.reroll(part))))
    };
    let title = block(
        "sheet-title",
        vec![element("h2", "", vec![part(|sheet| words(&sheet.name))]), part(|sheet| text("p", "", &sheet.summary()))],
    );
    let crest = part(|sheet| {
        emblem(match sheet.class {
            Class::Deft => DEFT,
            Class::Strong => STRONG,
            _ => WISE,
        })
    });
    let naming = block("sheet-naming", vec![reroll("Reroll name", Part::Name), tool(&|| actions::rename(desk))]);
    let attributes = Attribute::ALL.map(|attribute| score(desk, attribute, is_editable));
    let slot_heading = part(|sheet| words(sheet.class.slot_heading()));
    let left = vec![
        section("", slot_heading, reroll("Reroll slots", Part::Slots), part(slots)),
        section("", words("Groups"), reroll("Reroll groups", Part::Groups), part(groups)),
    ];
    let right = vec![
        part(traits),
        section("", words("Arms and armor"), nothing(), part(arms)),
        section("", words("Pack"), nothing(), part(pack)),
        section("", words("Treasure"), tool(&|| actions::give(desk)), live(move || gifts(desk, is_editable))),
    ];
    let read_only = "This release cannot rebuild this character, so it is shown as it was saved and cannot be changed.";
    let children = vec![
        block("sheet-head", vec![crest, title, naming]),
        if is_editable { nothing() } else { text("p", "hint no-print", read_only) },
        part(vitals),
        play::tallies(desk, is_editable),
        block("sheet-scores", attributes.into()),
        block("sheet-columns", vec![block("stack", left), block("stack", right)]),
        play::notes(desk, is_editable),
        text("p", "sheet-credit", "Whitehack is by Christian Mehrstam. This sheet is unofficial."),
    ];
    let class = derive(move || desk.shown.get().map_or("", |shown| shown.snapshot.sheet.class.id()).to_owned());
    Node::new(view! { <article class="sheet" data-class=move || class.get()>{kit::views(children)}</article> })
}

fn score(desk: Desk, attribute: Attribute, is_editable: bool) -> Node {
    let held = move || desk.shown.get().map(|shown| shown.snapshot.sheet.attribute(attribute).clone());
    let value = derive(move || held().map_or(0, |held| i64::from(held.score)));
    let set = move |score: i64| _ = desk.edit(&|character| character.set_attribute(attribute, score as u32));
    let number = if is_editable {
        kit::number_field(attribute.name(), [3, 18], value, set.into())
    } else {
        live(move || element("dl", "", vec![fact("field", attribute.name(), &value.get().to_string())]))
    };
    block("sheet-score", vec![number, live(move || list("", &held().map(|held| held.groups).unwrap_or_default()))])
}

fn list(class: &'static str, lines: &[String]) -> Node {
    element("ul", class, lines.iter().map(|line| text("li", "", line)).collect())
}

fn grouped(number: u32) -> String {
    if number < 1000 { number.to_string() } else { format!("{},{:03}", grouped(number / 1000), number % 1000) }
}

fn vitals(sheet: &Sheet) -> Node {
    let main =
        [("Hit points", sheet.hp), ("Attack value", sheet.av), ("Saving throw", sheet.st), ("Armor class", sheet.ac)];
    let experience = [sheet.xp].into_iter().chain(sheet.next_xp).map(grouped).collect::<Vec<_>>().join(" / ");
    let minor = vec![
        fact("", "Hit dice", &sheet.hit_dice),
        fact("", "Initiative", &format!("+{}", sheet.initiative)),
        fact("", "Damage", &format!("+{}", sheet.damage_bonus)),
        fact("", "XP", &experience),
    ];
    block(
        "sheet-vitals",
        vec![
            element("dl", "major", main.map(|(label, value)| fact("", label, &value.to_string())).into()),
            element("dl", "minor", minor),
        ],
    )
}

fn slots(sheet: &Sheet) -> Node {
    let slot = |slot: &Slot| {
        // An ability is written as its name, a colon and what it does.
        let (name, effect) = slot.active.split_once(": ").unwrap_or((&slot.active, ""));
        let inactive = slot.inactive.iter().map(|name| text("p", "inactive", &format!("{name} (inactive)")));
        element("li", "", [text("strong", "", name), text("p", "effect", effect)].into_iter().chain(inactive).collect())
    };
    element("ul", "sheet-slots", sheet.slots.iter().map(slot).collect())
}

fn groups(sheet: &Sheet) -> Node {
    let mut facts = vec![fact("", "Species", &sheet.kin()), fact("", "Vocation", &sheet.vocation)];
    if !sheet.affiliations.is_empty() {
        let each = sheet.affiliations.iter().map(|name| text("dd", "", name));
        facts.push(block("", [text("dt", "", "Affiliations")].into_iter().chain(each).collect()));
    }
    facts.push(fact("", "Languages", &sheet.languages.join(", ")));
    element("dl", "sheet-facts", facts)
}

fn traits(sheet: &Sheet) -> Node {
    let facts: Vec<_> = sheet.descriptors.iter().map(|quirk| fact("", &quirk.category, &quirk.value)).collect();
    if facts.is_empty() {
        nothing()
    } else {
        section("", words("Traits"), nothing(), element("dl", "sheet-facts", facts))
    }
}

fn arms(sheet: &Sheet) -> Node {
    let weapons = sheet.weapons.iter().map(|weapon| fact("", &weapon.name, &weapon.damage.replace('-', "−")));
    let worn = sheet.armor.iter().chain(&sheet.shield).map(String::as_str).collect::<Vec<_>>().join(" and ");
    let armor = fact("", if worn.is_empty() { "No armor" } else { &worn }, &format!("AC {}", sheet.ac));
    element("dl", "sheet-ledger", weapons.chain([armor]).collect())
}

fn pack(sheet: &Sheet) -> Node {
    list("sheet-pack", &sheet.inventory)
}

fn gifts(desk: Desk, is_editable: bool) -> Node {
    let Some(shown) = desk.shown.get() else { return nothing() };
    let sheet = &shown.snapshot.sheet;
    let lines = sheet.gifts.iter().enumerate().map(|(at, gift)| {
        let take = move || _ = desk.edit(&|character| character.take_back(at));
        let label = format!("Take back {}", gift.name);
        element(
            "li",
            "",
            vec![
                block("", vec![text("strong", "", &gift.name), text("p", "", &gift.description)]),
                if is_editable { button("icon quiet sheet-tool", Some(Glyph::Close), &label, take) } else { nothing() },
            ],
        )
    });
    let gold = element("dl", "sheet-ledger", vec![fact("", "Gold", &grouped(sheet.gold))]);
    block("", vec![gold, element("ul", "sheet-gifts", lines.collect())])
}
