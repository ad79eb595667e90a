//! The sample of stats and prices by level.

use lootwright_engine::{LevelSample, Measure, Request, Spread};

use crate::support::{built_in, recipe};

/// The finished sample, and how many steps it took.
fn sampled(words: &str) -> (LevelSample, usize) {
    let (mut sample, mut steps) = (LevelSample::new(built_in().tables(), &recipe(words)), 1);
    while sample.step().unwrap() {
        steps += 1;
    }
    (sample, steps)
}

fn levels(spreads: &[Spread]) -> Vec<u32> {
    spreads.iter().map(|spread| spread.level).collect()
}

#[test]
fn ten_levels_are_sampled_from_first_to_last_in_short_steps() {
    let (sample, steps) = sampled("adventure level=7");
    let prices = sample.spreads(&Measure::Price);
    assert_eq!(levels(&prices), [1, 3, 5, 7, 9, 12, 14, 16, 18, 20]);
    assert!(prices.iter().all(|spread| spread.count == 200));
    assert_eq!(steps, 40);
    assert!(prices[9].quartiles[2] > prices[0].quartiles[2]);
}

#[test]
fn the_figures_are_those_of_the_items_and_an_outlier_can_be_rolled_again() {
    let (sample, mut generator) = (sampled("arpg").0, built_in());
    let spreads = sample.spreads(&Measure::Stat("damage".into()));
    assert_eq!(spreads.len(), 10);
    for spread in spreads {
        let mut request = Request::new("").alone(&spread.highest.origin);
        let item = generator.items(&request).unwrap().next().unwrap();
        assert_eq!((item.stats.get("damage"), item.name), (Some(spread.highest.value), spread.highest.name));

        (request.start, request.count) = (0, 200);
        let all: Vec<f64> = generator.items(&request).unwrap().filter_map(|item| item.stats.get("damage")).collect();
        assert_eq!(all.len(), spread.count);
        assert!(all.iter().all(|damage| (spread.lowest.value..=spread.highest.value).contains(damage)));
        for (quartile, share) in spread.quartiles.into_iter().zip([0.25, 0.5, 0.75]) {
            let below = all.iter().filter(|&&damage| damage < quartile).count() as f64;
            let within = all.iter().filter(|&&damage| damage <= quartile).count() as f64;
            assert!(below < share * all.len() as f64 && within >= share * all.len() as f64);
        }
    }
}

#[test]
fn levels_at_which_the_filters_match_nothing_are_left_out() {
    let levels = levels(&sampled("adventure rarity=legendary").0.spreads(&Measure::Price));
    assert!(!levels.contains(&1) && levels.contains(&20), "{levels:?}");
}

#[test]
fn only_stats_that_came_up_are_offered() {
    assert!(sampled("arpg kind=weapon").0.stats().contains(&"damage".into()));
    assert!(sampled("adventure kind=gem").0.stats().is_empty());
}

#[test]
fn a_preset_without_levels_has_no_spread() {
    assert!(sampled("classic").0.spreads(&Measure::Price).is_empty());
}

#[test]
fn a_filter_that_the_preset_lacks_is_an_error() {
    assert!(LevelSample::new(built_in().tables(), &recipe("arpg base=spoon")).step().is_err());
}
