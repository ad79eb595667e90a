//! The part of a sheet where enemies are entered and fought, with the chance of winning.

use leptos::prelude::*;
use lootwright_engine::gamebook::{Attack, Blow, Enemy, Fight, FightOdds, LuckOdds, LuckUse, Round, Sheet, percent};
use serde::{Deserialize, Serialize};

use super::state::GamebookState;
use crate::state::drafts::use_draft;
use crate::ui::{Glyph, IconButton, Meter, Problem, TextField};
use crate::views::characters::fields::LiveNumber;
use crate::views::characters::markup::{GlyphButton, SheetHeading};

#[component]
pub fn FightSection(state: GamebookState) -> impl IntoView {
    let fight = Memo::new(move |_| state.read(|sheet| sheet.fight.clone()));
    view! {
        <section class="fight" class:no-print=move || fight.read().is_empty()>
            <SheetHeading title="Fight" />
            <Show when=move || !fight.read().is_empty()>
                <ul class="opponents">
                    <For each=move || 0..fight.read().opponents.len() key=|at| *at let:at><OpponentLine state fight at /></For>
                </ul>
                <Rounds state fight />
            </Show>
            <OpponentForm state />
        </section>
    }
}

#[component]
fn OpponentLine(state: GamebookState, fight: Memo<Fight>, at: usize) -> impl IntoView {
    let opponent = move || fight.read().opponents.get(at).cloned();
    let name = move || opponent().map(|it| it.name).unwrap_or_default();
    let figures =
        move || opponent().map(|it| format!("Skill {} · Stamina {} of {}", it.skill, it.stamina, it.max_stamina));
    let share =
        Signal::derive(move || opponent().map_or(0.0, |it| f64::from(it.stamina) / f64::from(it.max_stamina.max(1))));
    let tool = move |glyph: Glyph, verb: &'static str, act: fn(&mut Sheet, usize)| {
        let label = Signal::derive(move || format!("{verb} {}", name()));
        view! { <IconButton class="icon quiet sheet-tool" glyph label on_click=move || state.play(|sheet| act(sheet, at)) /> }
    };
    view! {
        <li class:current=move || fight.read().current() == Some(at) class:beaten=move || share.get() == 0.0>
            <div><strong>{name}</strong><p>{figures}</p><Meter share /></div>
            {tool(Glyph::Minus, "Weaken", |sheet, at| sheet.adjust_opponent(at, -1))}
            {tool(Glyph::Plus, "Heal", |sheet, at| sheet.adjust_opponent(at, 1))}
            {tool(Glyph::Close, "Remove", Sheet::remove_opponent)}
        </li>
    }
}

fn outcome(round: Round) -> String {
    let luck = round.was_lucky.map_or("", |was_lucky| if was_lucky { "Lucky! " } else { "Unlucky. " });
    match round.blow() {
        Some(Blow::Hit) => format!("{luck}You hit for {}.", round.loss()),
        Some(Blow::Wound) => format!("{luck}You are wounded for {}.", round.loss()),
        None => "A tie.".to_owned(),
    }
}

/// When to test Luck, in words.
fn advice(odds: LuckOdds) -> String {
    if let Some(now) = odds.now {
        let verdict = if now.is_worth_testing() { "Test your Luck now" } else { "Keep your Luck" };
        return format!("{verdict}: you win {} with a test, {} without.", percent(now.if_tested), percent(now.if_not));
    }
    match (odds.after_hit, odds.after_wound) {
        (true, true) => "Next round, test your Luck after a hit or a wound.",
        (true, false) => "Next round, test your Luck after a hit, but not after a wound.",
        (false, true) => "Next round, test your Luck after a wound, but not after a hit.",
        (false, false) => "Next round, keep your Luck.",
    }
    .to_owned()
}

/// How the fight stands, and what to do about it.
fn standing(sheet: &Sheet, odds: Option<FightOdds>) -> String {
    let luck = odds.and_then(|odds| odds.with_luck);
    let can_be_saved = luck.is_some_and(|luck| luck.chance > 0.0);
    match luck {
        _ if sheet.fight.current().is_none() => "You have won.".to_owned(),
        _ if !sheet.can_fight() && !can_be_saved => "You have fallen.".to_owned(),
        Some(luck) => advice(luck),
        None if odds.is_none() => "This fight is too large to work out its odds.".to_owned(),
        None if sheet.luck().is_some() => "This fight is too large to work out the best use of Luck.".to_owned(),
        None => String::new(),
    }
}

#[component]
fn Rounds(state: GamebookState, fight: Memo<Fight>) -> impl IntoView {
    // The odds take work, so typing elsewhere on the sheet does not ask for them again.
    let figures = Memo::new(move |_| (fight.get(), state.read(|sheet| sheet.stats.clone())));
    let odds = Memo::new(move |_| figures.with(|_| untrack(|| state.read(Sheet::fight_odds))));
    let luck_odds = move || odds.get()?.with_luck;
    let is_over = Signal::derive(move || !state.read(Sheet::can_fight));
    let has_luck = move || state.read(Sheet::luck).is_some();
    let problem = RwSignal::new(None);
    let finish = move |luck: LuckUse| {
        problem.set(state.throw(|sheet, draws| sheet.fight_to_the_end(luck, draws).err().map(|why| why.to_string())));
    };
    let own_figures = move || {
        let figures = [("Stamina", state.read(Sheet::stamina)), ("Luck", state.read(Sheet::luck))];
        figures
            .into_iter()
            .filter_map(|(name, figure)| Some(format!("{name} {}", figure?)))
            .collect::<Vec<_>>()
            .join(" · ")
    };
    let last_round = move || {
        let fight = fight.get();
        let round = fight.last_round?;
        let name = fight.opponents.get(round.opponent)?.name.clone();
        Some(view! {
            <AttackLine name="You".to_owned() attack=round.hero class:won=round.blow() == Some(Blow::Hit) />
            <AttackLine name attack=round.enemy class:won=round.blow() == Some(Blow::Wound) />
            <p class="hint">{outcome(round)}</p>
        })
    };
    // The buttons come before anything that changes its height, so they stay under the finger.
    view! {
        <div class="stack no-print">
            <div class="fight-buttons">
                <GlyphButton
                    class="primary"
                    icon=Glyph::Dice
                    label="Fight a round"
                    disabled=is_over
                    on_click=move || state.throw(Sheet::fight_round)
                />
                <Show when=has_luck>
                    <button
                        type="button"
                        class:advised=move || luck_odds().and_then(|odds| odds.now).is_some_and(|now| now.is_worth_testing())
                        disabled=move || state.read(Sheet::testable_blow).is_none()
                        on:click=move |_| state.throw(Sheet::test_luck_on_blow)
                    >
                        "Use Luck"
                    </button>
                </Show>
                <button type="button" disabled=is_over on:click=move |_| finish(LuckUse::Never)>"Fight to the end"</button>
                <Show when=has_luck>
                    <button
                        type="button"
                        disabled=move || is_over.get() || luck_odds().is_none()
                        on:click=move |_| finish(LuckUse::Best)
                    >
                        "To the end, with Luck"
                    </button>
                </Show>
            </div>
            <Problem text=problem />
            <div class="fight-report">
                <div>{last_round}</div>
                <dl class="sheet-ledger">
                    <div><dt>"You"</dt><dd>{own_figures}</dd></div>
                    {move || odds.get().map(|odds| view! { <div><dt>"Chance to win"</dt><dd>{percent(odds.without_luck)}</dd></div> })}
                    {move || luck_odds().map(|odds| view! { <div><dt>"With the best use of Luck"</dt><dd>{percent(odds.chance)}</dd></div> })}
                </dl>
            </div>
            <p class="fight-standing">{move || state.read(|sheet| standing(sheet, odds.get()))}</p>
        </div>
    }
}

#[component]
fn AttackLine(name: String, attack: Attack) -> impl IntoView {
    view! {
        <p class="attack">
            <span class="who">{name}</span>
            {attack.dice.map(|face| view! { <span class="die-face">{face}</span> })}
            <span>{format!("+ {} = ", attack.skill)}<strong>{attack.total()}</strong></span>
        </p>
    }
}

/// The next enemy, as its fields hold it.
#[derive(Clone, Serialize, Deserialize)]
struct NextEnemy {
    name: String,
    skill: u32,
    stamina: u32,
}

#[component]
fn OpponentForm(state: GamebookState) -> impl IntoView {
    let draft = use_draft::<NextEnemy>("gamebook-opponent");
    let next = move || draft.get().unwrap_or(NextEnemy { name: String::new(), skill: 7, stamina: 7 });
    let problem = RwSignal::new(None);
    let add = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        let NextEnemy { name, skill, stamina } = next();
        let error = state.play(|sheet| Enemy::new(skill, stamina).and_then(|it| sheet.add_opponent(&name, it)).err());
        // The figures stay, since enemies often come in packs.
        if error.is_none() {
            draft.set(NextEnemy { name: String::new(), skill, stamina });
        }
        problem.set(error.map(|error| error.to_string()));
    };
    view! {
        <form class="opponent-form no-print" on:submit=add>
            <TextField
                label="Enemy"
                placeholder="Orc"
                value=Signal::derive(move || next().name)
                on_input=move |name: String| draft.set(NextEnemy { name, ..next() })
            />
            <LiveNumber
                label="Its Skill"
                value=Signal::derive(move || i64::from(next().skill))
                min=0
                max=999
                on_change=move |skill: i64| draft.set(NextEnemy { skill: skill as u32, ..next() })
            />
            <LiveNumber
                label="Its Stamina"
                value=Signal::derive(move || i64::from(next().stamina))
                min=1
                max=999
                on_change=move |stamina: i64| draft.set(NextEnemy { stamina: stamina as u32, ..next() })
            />
            <button>"Add enemy"</button>
        </form>
        <Problem text=problem />
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use lootwright_engine::draw::Address;
    use serde_json::json;

    #[test]
    fn a_hero_at_no_stamina_has_not_fallen_while_luck_can_save_them() {
        let stats = [("Skill", 9), ("Stamina", 2), ("Luck", 12)]
            .map(|(name, n)| json!({ "name": name, "max": n, "current": n }));
        let json = json!({ "name": "", "game": "", "stats": stats, "section": "", "equipment": "", "codewords": "", "notes": "" });
        let mut start = Sheet::from_json(&json).unwrap();
        start.add_opponent("Orc", Enemy::new(9, 2).unwrap()).unwrap();
        let words = |sheet: &Sheet| standing(sheet, sheet.fight_odds());
        assert_eq!(words(&start), "Next round, test your Luck after a wound, but not after a hit.");
        let after = |blow| {
            let fought = (0..).map(|index| {
                let mut sheet = start.clone();
                sheet.fight_round(&mut Address::new("owl").index(index).draws());
                sheet
            });
            words(&fought.into_iter().find(|sheet| sheet.fight.last_round.unwrap().blow() == Some(blow)).unwrap())
        };
        assert_eq!(after(Blow::Hit), "You have won.");
        assert_eq!(after(Blow::Wound), "Test your Luck now: you win 50.00% with a test, 0.00% without.");
    }
}
