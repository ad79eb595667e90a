//! Playing from a gamebook sheet: fights and their odds, Luck, counters, the trail, the checkpoint and undo.

use lootwright_engine::draw::{Address, Draws};
use lootwright_engine::gamebook::{Blow, Enemy, LuckUse, Shared, Sheet, percent};
use serde_json::{Value, json};
use std::collections::HashMap;

fn release_1(skill: i64, stamina: i64, luck: i64) -> Value {
    let stats = [("Skill", skill), ("Stamina", stamina), ("Luck", luck)];
    let stats = stats.map(|(name, figure)| json!({ "name": name, "max": figure, "current": figure }));
    json!({ "name": "", "game": "FF", "stats": stats, "section": "", "equipment": "", "codewords": "", "notes": "" })
}

fn fighting([skill, stamina, luck]: [i64; 3], enemies: &[(u32, u32)]) -> Sheet {
    let mut sheet = Sheet::from_json(&release_1(skill, stamina, luck)).unwrap();
    for (skill, stamina) in enemies {
        sheet.add_opponent("", Enemy::new(*skill, *stamina).unwrap()).unwrap();
    }
    sheet
}

fn draws(index: u64) -> Draws {
    Address::new("play").index(index).draws()
}

fn chances(sheet: &Sheet) -> (f64, f64) {
    let odds = sheet.fight_odds().unwrap();
    (odds.without_luck, odds.with_luck.unwrap().chance)
}

/// Each enemy's Skill and Stamina, then the hero's Stamina and Luck.
type Standing = (Vec<(i64, i64)>, i64, i64);

/// A separate calculation: from the top down, throwing every face of every die, and free to test on any blow.
struct Reckoner {
    skill: i64,
    known: HashMap<Standing, f64>,
}

impl Reckoner {
    fn chance(&mut self, enemies: &[(i64, i64)], stamina: i64, luck: i64) -> f64 {
        let Some(&(skill, left)) = enemies.first().filter(|_| stamina > 0) else { return f64::from(stamina > 0) };
        if left <= 0 {
            return self.chance(&enemies[1..], stamina, luck);
        }
        if let Some(known) = self.known.get(&(enemies.to_vec(), stamina, luck)) {
            return *known;
        }
        let throws = || (1..=6).flat_map(|first| (1..=6).map(move |second| first + second));
        let lucky = throws().filter(|throw| *throw <= luck).count() as f64 / 36.0;
        let leads: Vec<i64> = throws().flat_map(|own| throws().map(move |other| own - other)).collect();
        let [hits, wounds] =
            [1, -1].map(|sign| leads.iter().filter(|lead| (*lead + self.skill - skill) * sign > 0).count() as f64);
        let mut after = |dealt: i64, taken: i64, luck| {
            self.chance(&[&[(skill, left - dealt)], &enemies[1..]].concat(), stamina - taken, luck)
        };
        let (mut hit, mut wound) = (after(2, 0, luck), after(0, 2, luck));
        if luck > 0 {
            hit = hit.max(lucky * after(4, 0, luck - 1) + (1.0 - lucky) * after(1, 0, luck - 1));
            wound = wound.max(lucky * after(0, 1, luck - 1) + (1.0 - lucky) * after(0, 3, luck - 1));
        }
        let chance = (hits * hit + wounds * wound) / (hits + wounds);
        self.known.insert((enemies.to_vec(), stamina, luck), chance);
        chance
    }
}

#[test]
fn without_luck_the_chances_are_those_of_the_table_of_heroes() {
    assert_eq!(percent(chances(&fighting([7, 22, 9], &[(10, 10)])).0), "10.17%");
    assert_eq!(percent(chances(&fighting([12, 17, 9], &[(10, 10)])).0), "99.85%");
}

#[test]
fn the_chances_agree_with_a_separate_calculation_and_luck_never_lowers_them() {
    let fights: [&[(u32, u32)]; 5] =
        [&[(8, 1)], &[(10, 10)], &[(7, 5), (9, 6)], &[(6, 4), (12, 3), (5, 7)], &[(30, 2)]];
    for (enemies, skill) in fights.into_iter().flat_map(|enemies| [7, 10, 25].map(|skill| (enemies, skill))) {
        let mut reckoner = Reckoner { skill, known: HashMap::new() };
        let figures: Vec<_> = enemies.iter().map(|(skill, stamina)| (i64::from(*skill), i64::from(*stamina))).collect();
        for (stamina, luck) in
            [1, 2, 3, 8, 15].into_iter().flat_map(|stamina| (0..=13).map(move |luck| (stamina, luck)))
        {
            let (without, with) = chances(&fighting([skill, stamina, luck], enemies));
            assert!((without - reckoner.chance(&figures, stamina, 0)).abs() < 1e-9);
            assert!((with - reckoner.chance(&figures, stamina, luck)).abs() < 1e-9);
            assert!(with >= without - 1e-15, "{with} < {without}");
        }
    }
}

#[test]
fn at_two_stamina_each_a_sure_test_buys_a_second_round() {
    let odds = fighting([9, 2, 12], &[(9, 2)]).fight_odds().unwrap();
    let luck = odds.with_luck.unwrap();
    assert_eq!((odds.without_luck, luck.chance, luck.after_hit, luck.after_wound), (0.5, 0.75, false, true));
}

#[test]
fn fights_are_won_as_often_as_their_odds_say() {
    let start = fighting([8, 12, 10], &[(8, 7), (9, 5)]);
    let (without, with) = chances(&start);
    assert!(with > without + 0.1);
    for (luck, chance) in [(LuckUse::Never, without), (LuckUse::Best, with)] {
        let is_won = |index: &u64| {
            let mut sheet = start.clone();
            sheet.fight_to_the_end(luck, &mut draws(*index)).unwrap();
            assert!(!sheet.can_fight() && (luck == LuckUse::Best || sheet.luck() == Some(10)));
            sheet.fight.current().is_none()
        };
        let share = (0..3000).filter(is_won).count() as f64 / 3000.0;
        assert!((share - chance).abs() < 0.03, "{luck:?}: {share} against {chance}");
    }
}

#[test]
fn luck_makes_a_hit_4_or_1_and_a_wound_1_or_3_and_then_drops() {
    // A lead of 20 decides the round, Luck 12 is always lucky, and Luck 1 never.
    for (skill, luck, blow, left) in [
        (40, 12, Blow::Hit, (10, 6)),
        (40, 1, Blow::Hit, (10, 9)),
        (0, 12, Blow::Wound, (9, 10)),
        (0, 1, Blow::Wound, (7, 10)),
    ] {
        let mut sheet = fighting([skill, 10, luck], &[(20, 10)]);
        sheet.fight_round(&mut draws(0));
        assert_eq!(sheet.testable_blow(), Some(blow));
        (0..2).for_each(|index| sheet.test_luck_on_blow(&mut draws(index)));
        assert_eq!((sheet.stamina().unwrap(), sheet.fight.opponents[0].stamina), left);
        assert_eq!(sheet.luck(), Some(luck - 1));
    }
}

#[test]
fn a_test_of_luck_is_2d6_at_or_under_it() {
    let start = fighting([9, 9, 7], &[]);
    assert_eq!(start.lucky_chance(), Some(21.0 / 36.0));
    let lucky = (0..3600).filter(|index| start.clone().test_luck(&mut draws(*index)).unwrap()).count();
    assert!(lucky.abs_diff(2100) < 100, "{lucky}");
}

#[test]
fn the_advice_on_a_blow_is_what_testing_it_gives() {
    for index in 0..60 {
        let mut sheet = fighting([9, 2 + index as i64 % 5, 12], &[(9, 7), (8, 3)]);
        sheet.fight_round(&mut draws(index));
        let Some(advice) = sheet.fight_odds().unwrap().with_luck.unwrap().now else { continue };
        sheet.test_luck_on_blow(&mut draws(index));
        assert!((chances(&sheet).1 - advice.if_tested).abs() < 1e-12);
    }
}

#[test]
fn a_fight_too_large_to_work_out_says_so() {
    let mut sheet = fighting([9, 999, 999], &[(9, 999)]);
    assert_eq!(sheet.fight_odds().unwrap().with_luck, None);
    assert!(sheet.fight_to_the_end(LuckUse::Best, &mut draws(0)).is_err());
    let mut giant = fighting([i64::MIN, i64::MAX, i64::MAX], &[(9, 9)]);
    assert!(giant.fight_odds().is_none() && giant.fight_to_the_end(LuckUse::Never, &mut draws(0)).is_err());
}

#[test]
fn undo_and_the_checkpoint_go_back_but_leave_the_notes() {
    let mut sheet = fighting([7, 14, 9], &[(12, 12)]);
    sheet.add_counter("Provisions").unwrap();
    assert!(sheet.add_counter(" provisions").is_err() && sheet.add_counter("").is_err());
    "1".clone_into(&mut sheet.section);
    sheet.extend_trail();
    sheet.set_checkpoint();
    let start = sheet.clone();
    sheet.fight_to_the_end(LuckUse::Best, &mut draws(1)).unwrap();
    sheet.begin_change("the turn");
    (sheet.section, sheet.equipment, sheet.notes) = ("278".into(), "Key".into(), "Go left".into());
    (0..2).for_each(|_| sheet.extend_trail());
    let end = sheet.clone();
    assert_eq!(end.trail, ["1", "278"]);

    let adventure = |it: &Sheet| (it.stats.clone(), it.fight.clone(), it.trail.clone(), it.equipment.clone());
    sheet.return_to_checkpoint();
    assert_eq!(adventure(&sheet), adventure(&start));
    sheet.undo();
    assert_eq!(adventure(&sheet), adventure(&end));
    (0..2).for_each(|_| sheet.undo());
    assert_eq!((adventure(&sheet), &*sheet.notes), (adventure(&start), "Go left"));
    sheet.undo();
    assert_eq!(sheet.checkpoint_section(), None);
}

#[test]
fn play_is_stored_whole_and_shared_without_its_undo_and_release_1_is_written_as_it_was() {
    assert_eq!(fighting([9, 20, 9], &[]).to_json().to_string(), release_1(9, 20, 9).to_string());
    let mut sheet = fighting([9, 20, 9], &[(9, 9)]);
    sheet.set_checkpoint();
    for index in 0..100 {
        sheet.fight_round(&mut draws(index));
        sheet.roll(&"2d6".parse().unwrap(), &mut draws(index));
    }
    assert_eq!(Sheet::from_json(&sheet.to_json()).as_ref(), Some(&sheet));
    let Ok(Shared::Hero(shared)) = Shared::from_link(&sheet.link()) else { panic!("not a hero") };
    assert_eq!((&shared.fight, &shared.log, shared.last_change()), (&sheet.fight, &sheet.log, None));
}

#[test]
fn the_log_gives_each_die() {
    let mut sheet = fighting([9, 9, 9], &[]);
    assert_eq!(sheet.roll(&"2d1+3".parse().unwrap(), &mut draws(0)), 5);
    assert_eq!(sheet.log, ["2d1+3: 5 (1, 1)"]);
    let dice: lootwright_engine::dice::Dice = "4d6dl1x2-1d4".parse().unwrap();
    assert!((0..50).all(|index| sheet.roll(&dice, &mut draws(index)) == dice.roll(&mut draws(index))));
}
