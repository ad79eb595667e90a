//! What play does to a Whitehack character.

use lootwright_engine::Edition;
use lootwright_engine::whitehack::{Attribute, Character, Class, Config, Request, Sheet};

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
