//! What calls gave in release 1. `answers.txt` was written by that release; edition 1's catalog covers its links.

use lootwright_engine::content::{Overlay, Section};
use lootwright_engine::die_table::{Die, DieTable};
use lootwright_engine::export::{Export, Format};
use lootwright_engine::*;

type Answers = Result<Vec<String>, Box<dyn std::error::Error>>;

/// Each expression beside its value.
macro_rules! answers {
    ($($call:expr),* $(,)?) => { vec![$(format!("{} => {:?}", stringify!($call).replace(char::is_whitespace, ""), $call)),*] };
}

fn plain_calls() -> Answers {
    let mut draws = draw::Address::new("mill").index(7).path("name").draws();
    let dice: dice::Dice = "4d6kh3+1".parse()?;
    let table = import::read("Beasts (2d6)\n2 Imp\n3-11 Rat\n12 Elk")?.remove(0);
    Ok(answers![
        (grouped(1_234_567), percent(0.00123), one_in(0.004), drops_needed(0.01, 0.9), read_chance("1 in 8")),
        (Weight::ZERO.get(), Weight::ONE.get(), Weight::new(0.25)?.to_string(), Weight::new(-1.0).is_err()),
        (draw::mint_seed(99), draws.below(1000), draws.between(-5, 5), draws.pick(&[1, 2, 3, 4])),
        (dice.min(), dice.max(), dice.mean(), dice.roll(&mut draws), dice.to_string()),
        fragment::Fragment::new("dice").with("roll", "2d6 + 1").to_string(),
        (&table.name, table.probabilities(), table.roll(&mut draws).map(|row| &row.text)),
        DieTable::new(Die::D20, &[("Imp", 1.0), ("Rat", 6.0)]).to_markdown("Beasts"),
        import::write_foundry("Pockets", &[("Lint", 3), ("A <small> key", 1)]),
    ])
}

fn item_calls(preset: &str) -> Answers {
    let mut generator = Generator::new(Tables::new(&Edition::get(1)?, &Overlay::default())?);
    let mut request = Request::new("mill");
    (request.edition, request.count, request.recipe) = (1, 2, Recipe::new(preset));
    let batch = generator.batch(&request)?;
    let (card, recipe) = (&batch.cards[0], &request.recipe);
    let shares = |shares: Vec<Share>| -> Vec<String> {
        shares.iter().map(|share| format!("{} {} {:.9}", share.id, share.name, share.chance)).collect()
    };
    let mut loadout = loadout::Loadout::default();
    loadout.equip("first", card);
    let csv = Export::of(&batch).to_text(Format::Csv, &batch.cards);
    Ok(answers![
        (request.to_string(), recipe.to_string(), recipe.tier_in_force()),
        (&card.item.name, &card.item.description, card.badge()),
        ["", "d20", "whitehack"].map(|system| card.in_brief(system)),
        ["", "d20", "whitehack"].map(|system| card.look.terms_of(system).collect::<Vec<_>>()),
        generator.card(&batch.origins[0])? == *card,
        request.alone(&batch.origins[1]).to_string(),
        generator.reroll(&request, 0, Reroll::Description)?.to_string(),
        shares(generator.odds(recipe, Facet::Rarity)?),
        shares(generator.choices(recipe, Facet::Kind)?),
        serde_json::to_string(&loadout.totals())?,
        csv,
        generator.tables().presets().iter().map(|preset| &preset.id).collect::<Vec<_>>(),
        (generator.tables().shop_sizes(), generator.tables().entries(Section::Base).len()),
    ])
}

#[test]
fn calls_give_what_they_gave() {
    let answers = [plain_calls(), item_calls("classic"), item_calls("roguelike"), item_calls("arpg")];
    let answers: Vec<String> = answers.into_iter().flat_map(Result::unwrap).collect();
    let recorded: Vec<&str> = include_str!("answers.txt").lines().collect();
    assert_eq!(answers.len(), recorded.len());
    for (answer, recorded) in answers.iter().zip(recorded) {
        assert_eq!(answer, recorded);
    }
}

#[test]
fn no_limit_is_lower() {
    assert!(backup::MAX_BACKUP_BYTES >= 32_000_000 && backup::MAX_BACKUP_RECORDS >= 100_000);
    assert!(fragment::MAX_LINK_BYTES >= 2_000_000 && fragment::MAX_UNPACKED_BYTES >= 4_000_000);
    assert!(import::MAX_BYTES >= 8_000_000 && import::MAX_ROWS >= 100_000 && script::MAX_SCRIPT_BYTES >= 1_000_000);
    assert!(draw::MAX_SEED_CHARS >= 1000 && free_table::Rolls::MAX_COUNT >= 100);
    assert!(whitehack::MAX_CURRENT_HP >= 999 && whitehack::MAX_GOLD >= 999_999_999 && whitehack::MAX_LEVEL >= 10);
    assert!(Request::MAX_BATCH >= 500 && Request::MAX_INDEX >= (1 << 53) - 1 && Request::MAX_BUDGET >= 10_000_000);
    assert!(Reroll::LIMIT >= 200 && Reroll::BATCH_LIMIT >= 2000);
}
