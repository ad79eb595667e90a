//! What play does to a Whitehack character.

use lootwright_engine::draw::{Address, Draws};
use lootwright_engine::whitehack::{
    Attribute, Character, Class, Config, Gear, Outcome, Part, Request, Sheet, Target, split_coins,
};
use lootwright_engine::{Card, Edition, Facet, Generator, Recipe};
use serde_json::json;

/// AV 11, ST 5, Strength 8 and 32 gold, with a scimitar, a shortbow, chainmail and a shield.
fn hero() -> Character {
    let config = Config::new(&Edition::get(1).unwrap()).unwrap();
    Request::new("play").class(Class::Strong).roll(&config).unwrap()
}

fn wounds(hero: &Character) -> i64 {
    i64::from(hero.sheet().hp) - i64::from(hero.sheet().current_hp)
}

#[test]
fn wounds_stay_when_the_maximum_changes_and_are_not_undone() {
    let mut hero = hero();
    assert_eq!((wounds(&hero), hero.is_changed()), (0, false));
    hero.set_attribute(Attribute::Constitution, 10).unwrap();
    let hp = hero.sheet().hp;
    hero.set_current_hp(hp as i32 - 3).unwrap();
    hero.set_attribute(Attribute::Constitution, 16).unwrap();
    assert_eq!((hero.sheet().hp, wounds(&hero)), (hp + 2, 3));
    hero.undo().unwrap();
    hero.undo().unwrap();
    assert_eq!((wounds(&hero), hero.can_undo(), hero.is_changed()), (3, false, true));
}

#[test]
fn play_travels_in_the_link_the_json_and_the_text() {
    let mut hero = hero();
    hero.set_current_hp(-2).unwrap();
    hero.set_gold(1234).unwrap();
    hero.set_notes("Owes <b>Zoë</b>\n\u{1b}a mule & 100%").unwrap();
    let sheet = hero.sheet();
    assert_eq!((sheet.current_hp, sheet.gold, &*sheet.notes), (-2, 1234, "Owes <b>Zoë</b>\na mule & 100%"));
    assert_eq!(Character::from_link(&hero.link().to_string().parse().unwrap()).unwrap(), hero);
    assert_eq!(Sheet::from_json(&sheet.to_json()).as_ref(), Some(sheet));
    let text = sheet.to_string();
    assert!(text.contains("HP -2 of ") && text.ends_with("Notes\nOwes <b>Zoë</b>\na mule & 100%\n"), "{text}");
}

#[test]
fn a_figure_or_note_past_its_limit_is_refused_and_changes_nothing() {
    let mut changed = hero();
    let refusals = [
        (changed.set_current_hp(1000), "-999 to 999"),
        (changed.set_current_hp(i32::MIN), "-999 to 999"),
        (changed.set_gold(1_000_000_000), "999,999,999"),
        (changed.set_notes(&"é".repeat(20_001)), "20,000"),
    ];
    for (refusal, words) in refusals {
        assert!(refusal.unwrap_err().to_string().contains(words));
    }
    assert_eq!(changed, hero());
    changed.set_notes(&"é".repeat(20_000)).unwrap();
}

#[test]
fn a_link_with_absurd_play_is_refused_or_held_to_the_limits() {
    let open = |play: &str| Character::from_link(&hero().link().with_packed("p", play));
    assert_eq!(open(r#"{"wounds":-2147483648,"notes":""}"#).unwrap().sheet().current_hp, 999);
    for play in ["[]", r#"{"wounds":1e30,"notes":""}"#, r#"{"wounds":0,"gold":4000000000,"notes":""}"#] {
        assert!(open(play).is_err(), "{play}");
    }
}

fn draws(index: u64) -> Draws {
    Address::new("owl").index(index).draws()
}

fn reopened(hero: &Character) -> Character {
    Character::from_link(&hero.link().to_string().parse().unwrap()).unwrap()
}

/// Armor class, attack value, saving throw and damage.
fn figures(hero: &Character) -> (u32, u32, u32, String) {
    let sheet = hero.sheet();
    (sheet.ac, sheet.av, sheet.st, hero.damage().map(|dice| dice.to_string()).unwrap_or_default())
}

fn equipped(hero: &Character) -> Vec<&str> {
    hero.gear().iter().filter(|gear| gear.is_equipped).map(|gear| gear.name.as_str()).collect()
}

fn cards(preset: &str, filters: &[(Facet, &str)]) -> Vec<Card> {
    let mut request = lootwright_engine::Request::new("gifts");
    (request.recipe, request.count) = (Recipe::new(preset), 200);
    filters.iter().for_each(|(facet, id)| request.recipe.filter.set(*facet, Some(id)));
    Generator::for_request(&request).unwrap().batch(&request).unwrap().cards
}

#[test]
fn a_d20_succeeds_at_or_under_the_score_and_a_group_keeps_the_better_of_two() {
    // Against 8, from best to worst.
    let ranking = [8, 7, 6, 5, 4, 3, 2, 1, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 20];
    for (group, dice, chance) in [(None, 1, 0.4), (Some("Butcher"), 2, 0.64)] {
        let (mut hero, mut successes) = (hero(), 0);
        for index in 0..1000 {
            let check = hero.check(Target::Attribute(Attribute::Strength), group, &mut draws(index)).unwrap();
            assert_eq!((check.faces.len(), &check.damage), (dice, &None));
            assert_eq!(Some(&check.kept), ranking.iter().find(|face| check.faces.contains(face)));
            let outcome = match check.kept {
                1..=7 => Outcome::Success,
                8 => Outcome::Critical,
                20 => Outcome::Fumble,
                _ => Outcome::Failure,
            };
            assert_eq!(check.outcome, outcome);
            successes += u32::from(check.kept <= 8);
        }
        assert!((f64::from(successes) / 1000.0 - chance).abs() < 0.05, "{successes}");
        assert_eq!((hero.sheet().log.len(), hero.can_undo()), (60, false));
    }
}

#[test]
fn an_attack_says_what_it_hits_and_rolls_the_damage_of_the_weapon_in_hand() {
    let mut hero = hero();
    hero.equip(1).unwrap();
    let mut dealt = std::collections::BTreeSet::new();
    for index in 0..200 {
        let check = hero.check(Target::Attack, None, &mut draws(index)).unwrap();
        assert_eq!(check.damage.is_some(), check.kept <= 11);
        if let Some((_, damage)) = check.damage.filter(|_| check.kept < 11) {
            let (face, ac) = (check.kept, check.kept - 1);
            let line = format!("Attack value 11: rolled {face}, a hit on AC {ac} or less. Shortbow: {damage} damage.");
            assert_eq!(hero.sheet().log.last(), Some(&line));
            dealt.insert(damage);
        }
    }
    assert_eq!(Vec::from_iter(dealt), [1, 2, 3, 4, 5]);
    assert_eq!(hero.check(Target::Save, None, &mut draws(0)).unwrap().score, 5);
}

#[test]
fn a_level_is_due_at_the_figure_of_the_class_table() {
    for (class, needed) in [(Class::Deft, 1500), (Class::Strong, 2000), (Class::Wise, 2500)] {
        let mut hero = Request::new("play").class(class).roll(hero().config()).unwrap();
        hero.earn(needed - 1).unwrap();
        assert!(!hero.sheet().is_level_due());
        hero.earn(1).unwrap();
        assert!(hero.sheet().is_level_due() && hero.sheet().to_string().contains("(a level is due)"));
        hero.earn(needed).unwrap();
        for is_due in [true, false] {
            hero.level_up().unwrap();
            assert_eq!((hero.sheet().experience(), hero.sheet().is_level_due()), (2 * needed as u32, is_due));
        }
    }
}

#[test]
fn experience_starts_from_the_level_and_never_falls_below_it() {
    let mut hero = hero();
    hero.earn(100).unwrap();
    hero.level_up().unwrap();
    hero.earn(1250).unwrap();
    assert_eq!((hero.sheet().experience(), hero.last_change().unwrap()), (3250, "the gain of 1,250 XP".to_owned()));
    for absurd in [-1251, i32::MIN, i32::MAX] {
        assert!(hero.earn(absurd).unwrap_err().to_string().contains("between 2000"));
    }
    hero.earn(-250).unwrap();
    assert_eq!(hero.sheet().experience(), 3000);
    hero.earn(900_000).unwrap();
    (2..10).for_each(|_| hero.level_up().unwrap());
    assert!(!hero.sheet().is_level_due());
}

#[test]
fn only_what_is_equipped_counts_and_each_change_can_be_undone() {
    let mut hero = hero();
    assert_eq!((figures(&hero), equipped(&hero)), ((5, 11, 5, "1d6".into()), vec!["Scimitar", "Chainmail", "Shield"]));
    for name in ["Full plate", "Greatsword"] {
        let (gear, _) = hero.wares().into_iter().find(|ware| ware.0.name == name).unwrap();
        hero.add_gear(&gear).unwrap();
    }
    assert_eq!((figures(&hero), &hero.sheet().stowed), ((5, 11, 5, "1d6".into()), &vec!["Full plate".to_owned()]));
    hero.equip(4).unwrap();
    assert_eq!((hero.sheet().ac, hero.sheet().armor.as_deref()), (7, Some("Full plate")));
    hero.equip(5).unwrap();
    hero.set_attribute(Attribute::Strength, 16).unwrap();
    assert_eq!((figures(&hero), equipped(&hero)), ((6, 12, 5, "1d6+3".into()), vec!["Full plate", "Greatsword"]));
    assert!(hero.sheet().to_string().contains("Weapons    Greatsword (1d6+2), Scimitar (1d6), Shortbow (1d6-1)\nArmor      Full plate\nStowed     Chainmail, Shield"));
    hero.equip(3).unwrap();
    hero.remove_gear(4).unwrap();
    assert_eq!(
        (figures(&hero), hero.last_change().unwrap()),
        ((1, 12, 5, String::new()), "removing Full plate".into())
    );
    hero.unequip(3).unwrap();
    assert_eq!((hero.sheet().ac, reopened(&hero)), (0, hero.clone()));
    (0..8).for_each(|_| hero.undo().unwrap());
    assert_eq!(hero, self::hero());
}

#[test]
fn the_pack_keeps_its_changes_through_rerolls_and_levels() {
    let mut hero = hero();
    hero.pack(" Rope ").unwrap();
    hero.pack("Bedroll").unwrap();
    hero.unpack(0).unwrap();
    hero.unpack(0).unwrap();
    hero.reroll(Part::Slots).unwrap();
    hero.level_up().unwrap();
    assert_eq!(
        reopened(&hero).sheet().inventory,
        ["Bedroll", "Waterskin", "Rations for three days", "Tinderbox", "Three torches", "Rope"]
    );
}

#[test]
fn a_gift_counts_for_what_its_words_say_without_conditions() {
    let mut hero = hero();
    let ring = "Plain. Bonus: +1 saving throw. Keen: +2 fire damage, +1 attack value, +3 saving throw against fire.";
    for name in ["Left", "Right", "Spare"] {
        let mut gear = Gear::gift(name, ring);
        gear.slot = "finger".to_owned();
        hero.add_gear(&gear).unwrap();
    }
    assert_eq!(figures(&hero), (5, 13, 7, "1d6+4".into()));
    assert_eq!(hero.sheet().worn, ["Left", "Right"]);
    for (words, slot, effect) in [
        (
            "Damage: d6-1, +1d6 cold, +2 fire. Bonus: +1 attack value. Hot: +2 fire damage.",
            "weapon",
            "1d6+1d6+1, AV +1",
        ),
        ("It says \"Mine.\" Armor class: 4. Bonus: -1 armor class.", "chest", "AC +3"),
        ("Armor class: +1. Bonus: +2 armor class. Firm: +1 armor class against one attack a round.", "shield", "AC +3"),
        ("Armor class: none by itself. Damage: terrible.", "", ""),
    ] {
        let gear = Gear::gift("Thing", words);
        assert_eq!((&*gear.slot, &*gear.effect()), (slot, effect));
    }
}

#[test]
fn a_gift_in_an_older_link_changes_nothing_until_it_is_equipped() {
    let steps =
        json!([["give", "Coat", "Stiff. Armor class: 6. Bonus: +1 armor class."], ["give", "Fang", "Damage: d6-2."]]);
    let mut old = Character::from_link(&hero().link().with_packed("x", &steps.to_string())).unwrap();
    let mut json = old.sheet().to_json();
    json["gifts"] = json!([]);
    assert_eq!(json, hero().sheet().to_json());
    old.equip(4).unwrap();
    old.equip(5).unwrap();
    assert_eq!(figures(&old), (8, 11, 5, "1d6-2".into()));
    old.take_back(0).unwrap();
    assert_eq!(old.sheet().ac, 1);
}

#[test]
fn a_card_in_whitehack_terms_sums_the_damage_of_its_affixes() {
    let (mut raised, mut plain) = (0, 0);
    for card in cards("arpg", &[(Facet::Base, "dagger"), (Facet::Quality, "rare")]) {
        let effects: Vec<_> =
            card.item.affixes.iter().map(|affix| card.look.effect("whitehack", &affix.modifiers)).collect();
        let phrases =
            || effects.iter().flat_map(|effect| effect.split(", ")).filter_map(|it| it.strip_suffix(" damage"));
        let flat: i64 = phrases().filter_map(|amount| amount.parse::<i64>().ok()).sum();
        let all: i64 = phrases().filter_map(|amount| amount.split(' ').next()?.parse::<i64>().ok()).sum();
        let line = card.look.terms_of("whitehack").find(|term| term.0 == "Damage").unwrap().1;
        assert_eq!(
            line.split(", ").next(),
            Some(["d6-2", "d6-1", "d6", "d6+1", "d6+2", "d6+3", "d6+4"][flat as usize])
        );
        assert_eq!(Gear::from(&card).damage.parse::<lootwright_engine::dice::Dice>().unwrap().max(), 4 + all);
        *if flat > 0 { &mut raised } else { &mut plain } += 1;
    }
    assert!(raised > 10 && plain > 10, "{raised} and {plain}");
}

#[test]
fn any_card_can_be_given_and_every_weapon_and_armor_has_its_figure() {
    for card in ["adventure", "classic", "roguelike", "arpg"].iter().flat_map(|preset| cards(preset, &[])) {
        let (mut hero, gear) = (hero(), Gear::from(&card));
        hero.add_gear(&gear).unwrap();
        match &*card.look.slot {
            "" => {}
            slot => {
                hero.equip(4).unwrap();
                assert_eq!(gear.slot, slot);
                assert!(hero.damage().is_some() || slot == "shield", "{gear:?}");
                assert!(slot != "weapon" || gear.damage.contains("d6"), "{gear:?}");
                assert!(slot != "chest" || gear.ac > 0 || &*card.item.rarity == "crude", "{gear:?}");
            }
        }
        assert_eq!(reopened(&hero), hero);
    }
}

#[test]
fn coins_are_split_whole_once_and_can_be_taken_back() {
    let gold = |party: &[Character]| party.iter().map(|member| member.sheet().gold).collect::<Vec<_>>();
    let mut party = [hero(), hero(), hero()];
    for _ in 0..2 {
        split_coins(&mut party, 101, "ogre").unwrap();
        assert_eq!(gold(&party), [66, 66, 65]);
    }
    assert_eq!((reopened(&party[2]).share("ogre"), party[2].share("troll")), (Some(33), None));
    party[1].set_gold(10).unwrap();
    party.iter_mut().for_each(|member| member.return_share("ogre").unwrap());
    assert_eq!(gold(&party), [32, 0, 32]);
    party[2].set_gold(999_999_999).unwrap();
    assert!(split_coins(&mut party, 3, "dragon").is_err() && split_coins(&mut [], 3, "dragon").is_err());
    assert_eq!(gold(&party), [32, 0, 999_999_999]);
}

#[test]
fn counters_and_the_log_travel_in_the_link_and_a_removed_counter_comes_back_whole() {
    let mut hero = hero();
    hero.add_counter("Arrows").unwrap();
    hero.set_counter(0, 20).unwrap();
    assert!(hero.add_counter("arrows").is_err() && hero.set_counter(1, 1).is_err());
    let total = hero.roll(&"1d20".parse().unwrap(), &mut draws(0)).unwrap();
    hero.remove_counter(0).unwrap();
    let mut hero = reopened(&hero);
    hero.undo().unwrap();
    assert_eq!((hero.sheet().counters[0].value, &hero.sheet().log), (20, &vec![format!("1d20: {total}")]));
    assert_eq!(Sheet::from_json(&hero.sheet().to_json()).as_ref(), Some(hero.sheet()));
}

#[test]
fn a_link_with_unsound_gear_is_refused_with_its_cause() {
    for (step, words) in [
        (json!(["add", { "name": "Axe", "slot": "weapon", "damage": "lots" }]), "must be dice"),
        (json!(["add", { "name": "Axe", "slot": "weapon" }]), "must be dice"),
        (json!(["add", { "name": "Coat", "ac": i32::MIN }]), "100 at most"),
        (json!(["add", { "name": " " }]), "cannot be empty"),
        (json!(["equip", 4]), "no such gear"),
        (json!(["remove", 4_000_000_000_u32]), "no such gear"),
        (json!(["xp", -1]), "XP must stay"),
    ] {
        let refusal = Character::from_link(&hero().link().with_packed("x", &json!([step]).to_string())).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}
