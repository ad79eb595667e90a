//! Gamebook batches, fights, sheets and links.

use lootwright_engine::Edition;
use lootwright_engine::fragment::Fragment;
use lootwright_engine::gamebook::{Enemy, Game, GamebookError, Library, Request, Shared, Sheet, percent};
use serde_json::json;
use std::collections::BTreeSet;

fn built_in(name: &str) -> Game {
    Library::built_in(&Edition::get(1).unwrap()).unwrap().find(name).unwrap().clone()
}

fn request(game: Game, options: serde_json::Value) -> Request {
    let mut request = Request::new(&Edition::get(1).unwrap(), game, "tavern").unwrap();
    request.options.apply(&options).unwrap();
    request
}

fn own(stats: serde_json::Value) -> Game {
    Game::from_json("Mine", &stats).unwrap()
}

#[test]
fn the_built_in_games_roll_the_ranges_of_their_books() {
    let games: [(&str, &[(i64, i64)]); 4] = [
        ("fighting-fantasy", &[(7, 12), (14, 24), (7, 12)]),
        ("Lone Wolf", &[(10, 19), (20, 29), (0, 9)]),
        ("isle of doctor moreau", &[(8, 18), (8, 18), (14, 24), (8, 18), (8, 18)]),
        ("Entram", &[(3, 8), (3, 8), (3, 8), (6, 11)]),
    ];
    for (name, ranges) in games {
        let batch =
            request(built_in(name), json!({ "total_rolls": 1000, "only_allow_average": false })).roll().unwrap();
        assert_eq!(batch.heroes.len(), 1000);
        for (at, (low, high)) in ranges.iter().enumerate() {
            let seen: BTreeSet<_> = batch.heroes.iter().map(|hero| hero.stats[at].1.number().unwrap()).collect();
            assert_eq!(seen, (*low..=*high).collect(), "{name} {at}");
        }
    }
}

#[test]
fn marked_dice_and_lists_stay_out_of_the_total_and_a_repeated_entry_counts_twice() {
    let options = json!({ "total_rolls": 5000, "only_allow_average": false });
    let heroes = request(built_in("Lone Wolf"), options).roll().unwrap().heroes;
    assert!(
        heroes.iter().all(|hero| hero.total == hero.stats[..2].iter().filter_map(|stat| stat.1.number()).sum::<i64>())
    );
    assert!(heroes.iter().filter(|hero| hero.stats[3].1.to_string() == "Sword").count().abs_diff(1000) < 110);
}

#[test]
fn the_heroes_kept_are_exactly_those_near_the_rounded_mean() {
    for (rolls, dice) in (1..60).flat_map(|rolls| [(rolls, "3d6"), (rolls, "1d6-9")]) {
        let mut request = request(own(json!({ "A": dice })), json!({ "total_rolls": rolls }));
        let kept = request.roll().unwrap();
        request.options.only_allow_average = false;
        let mut all = request.roll().unwrap().heroes;
        assert!(all.is_sorted_by(|first, next| first.total >= next.total));
        let mean = (all.iter().map(|hero| hero.total).sum::<i64>() as f64 / f64::from(rolls) + 0.5).floor() as i64;
        all.retain(|hero| (hero.total - mean).abs() <= 1);
        assert_eq!((kept.average, kept.heroes), (mean, all));
    }
}

#[test]
fn an_empty_batch_knows_the_least_tolerance_that_keeps_someone() {
    let mut request = request(own(json!({ "A": "1d2x100" })), json!({}));
    let least = request.roll().unwrap().least_tolerance as u32;
    request.options.average_tolerance = least - 1;
    assert!(request.roll().unwrap().heroes.is_empty());
    request.options.average_tolerance = least;
    assert!(!request.roll().unwrap().heroes.is_empty());
}

#[test]
fn equal_totals_do_not_make_equal_heroes() {
    let chance = |enemy: &str, skill, stamina| enemy.parse::<Enemy>().unwrap().win_chance(skill, stamina).unwrap();
    assert_eq!(percent(chance("10/10", 7, 22)), "10.17%");
    assert_eq!(percent(chance("10/10", 12, 17)), "99.85%");
    assert!((chance("9/14", 9, 13) - 0.5).abs() < 1e-12);
    assert_eq!([chance("0/999", 10, 1), chance("999/1", 12, 999), chance("1/1", 12, 0)], [1.0, 0.0, 0.0]);
    assert_eq!([percent(1e-9), percent(1.0 - 1e-9), percent(1.0)], ["<0.01%", ">99.99%", "100.00%"]);
    for enemy in ["", "10", "10/0", "-1/5", "10/1000", "1/2/3"] {
        assert_eq!(enemy.parse::<Enemy>(), Err(GamebookError::BadEnemy));
    }
}

#[test]
fn an_enemy_sorts_heroes_by_their_chance_in_either_direction() {
    let mut fight = request(built_in("Fighting Fantasy"), json!({ "only_allow_average": false }));
    fight.enemy = Enemy::new(10, 10).ok();
    assert!(fight.roll().unwrap().heroes.is_sorted_by(|first, next| first.win_chance >= next.win_chance));
    fight.options.ascending = true;
    let heroes = fight.roll().unwrap().heroes;
    assert!(heroes.is_sorted_by_key(|hero| hero.win_chance) && heroes[0].win_chance < heroes[49].win_chance);
    fight.game = built_in("Entram");
    assert_eq!(fight.roll(), Err(GamebookError::NoFights));
}

#[test]
fn the_text_options_shape_each_line() {
    let line = |mut options: serde_json::Value| {
        options["total_rolls"] = 1.into();
        request(own(json!({ "Skill": "7", "Gold": "!12", "Arm": ["Axe"] })), options).roll().unwrap().to_string()
    };
    assert_eq!(line(json!({})), "Skill:  7/ 7   Gold: 12/12   Arm: Axe   Total:  7\n");
    assert_eq!(line(json!({ "show_max": false, "pad_places": 3 })), "Skill:   7   Gold:  12   Arm: Axe   Total:   7\n");
    assert_eq!(
        line(json!({ "stat_names_first": false, "pad_places": 0 })),
        "7/7 Skill   12/12 Gold   Axe Arm   7 Total\n"
    );
    let text = request(built_in("Lone Wolf"), json!({ "only_allow_average": false })).roll().unwrap().to_string();
    assert_eq!(text.lines().map(|line| line.find("Total")).collect::<BTreeSet<_>>().len(), 1);
}

#[test]
fn a_sheet_prints_maximum_and_current_and_reads_back() {
    let batch = request(own(json!({ "Stamina": "20", "Arm": ["12"] })), json!({})).roll().unwrap();
    let mut sheet = Sheet::new("Mine", &batch.heroes[0]);
    (sheet.stats[0].current, sheet.section, sheet.notes) = (6, "212".into(), "Left door\nis trapped".into());
    let expected = "Mine hero\nSection: 212\n\nStats    Max  Current\nStamina   20        6\nArm      12\n\n\
                    Equipment\n\nCodewords\n\nNotes\n  Left door\n  is trapped\n";
    assert_eq!(sheet.to_string(), expected);
    assert_eq!(Shared::from_link(&sheet.link().to_string().parse().unwrap()), Ok(Shared::Hero(sheet)));
}

#[test]
fn a_link_carries_the_game_the_changed_options_and_the_enemy() {
    let plain = request(built_in("Entram"), json!({}));
    assert_eq!(plain.link().pairs().map(|pair| pair.0).collect::<Vec<_>>(), ["e", "s", "g"]);
    let namesake = Game::from_json("Entram", &json!({ "Skill": "9+d6", "Stamina": "!4d6dl1", "É&": ["#"] })).unwrap();
    let mut custom = request(namesake, json!({ "ascending": true, "total_rolls": 7 }));
    custom.enemy = Enemy::new(8, 9).ok();
    for request in [plain, custom] {
        assert_eq!(Shared::from_link(&request.link().to_string().parse().unwrap()), Ok(Shared::Rolls(request)));
    }
}

#[test]
fn a_link_with_nonsense_in_it_is_refused() {
    let link = |edition, game| Fragment::new("gamebook").with("e", edition).with("s", "a").with("g", game);
    let links = [
        link(99, "Entram"),
        link(1, "Unheard Of"),
        link(1, "Entram").with("v", "x"),
        link(1, "Entram").with("z", 1),
        link(1, "Entram").with_packed("o", r#"{"total_rolls":1e12}"#),
        link(1, "Mine").with_packed("d", "[]"),
        Fragment::new("gamebook").with("e", 1).with_packed("h", "{}"),
    ];
    links.iter().for_each(|link| assert!(Shared::from_link(link).is_err(), "{link}"));
}

#[test]
fn an_absurd_batch_is_refused_before_it_is_rolled() {
    let mut request = request(own(json!({ "A": "500d6" })), json!({ "total_rolls": 100_000 }));
    assert!(matches!(request.roll(), Err(GamebookError::TooLarge(_))));
    request.options.total_rolls = 0;
    assert!(matches!(request.roll(), Err(GamebookError::BadOption { .. })));
}
